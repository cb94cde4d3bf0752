"""What linking yields: a lattice of everything that each stretch of a question might mean."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kbqa.language.languages import Language, languages
from kbqa.language.tokens import Token
from kbqa.schema.model import Class
from kbqa.schema.paths import Paths

UNEXPLAINED = 3.0  # the cost of a content word for which a reading has no use
GUESS = 2.0  # the least that a guess costs
INITIALS, INITIAL = 0.55, 1.5  # that of a link by the first letters of several words, and of one
LOOSE = ("LINK", "TEXT", "UNIT")  # terminals that say little of what their words mean


class Link(NamedTuple):
    """Costs, here and in parsing, are like negative log probabilities: 0 is certain, and 1 is a stretch."""

    start: int  # in tokens
    end: int
    terminal: str  # of the grammar
    meaning: Any
    cost: float = 0.0
    about: Class | None = None
    note: str | None = None  # for the user, if the words were taken for something else
    initials: bool = False  # the data has only the words' first letters
    guessed: bool = False  # it only keeps the place of an unknown word, which stays unexplained
    claims: tuple[int, ...] = ()  # tokens elsewhere that it accounts for too

    @property
    def span(self) -> range:
        return range(self.start, self.end)


@dataclass(frozen=True)
class Lattice:
    text: str
    tokens: list[Token]
    links: list[Link]
    skips: list[float]  # the cost of passing over each token
    content: tuple[int, ...]  # the tokens that a reading must account for
    corrections: frozenset[int]  # the tokens whose spelling was corrected
    language: Language = field(default_factory=lambda: languages()[0])
    region: Paths | None = None  # of a large schema: the part that the links keep to

    def quote(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]
