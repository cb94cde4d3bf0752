"""The phrases of a sentence that could be answers, and how well each is of the wanted type."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from kbqa.language.wordnet import entry, lemmas
from kbqa.text.question import Question
from kbqa.text.words import function_words, gist, known

NAME = "<name>"
WEAK = 0.45  # a name may be anything's, and a bare number of any unit
LIKELY = 0.03  # a type with a smaller chance is not considered


class Phrase(NamedTuple):
    start: int
    end: int
    marks: frozenset[str]  # as in `ontology/answer_types.yaml`


@cache
def _shapes() -> dict[str, re.Pattern[str]]:
    parts: dict[str, str] = {}

    def filled(pattern: str) -> str:
        return re.sub(r"\{([a-z]+)\}", lambda found: f"(?:{parts[found[1]]})", pattern)

    for name, pattern in known("parts").items():
        parts[name] = filled(pattern)
    return {f"<{name}>": re.compile(rf"(?<![\w.])(?:{filled(each)})(?!\w)") for name, each in known("shapes").items()}


def shaped(text: str, start: int, end: int, shapes: Iterable[str] | None = None) -> Iterator[Phrase]:
    """Dates, amounts and names, found by their spelling alone."""
    for shape in _shapes() if shapes is None else shapes:
        for found in _shapes()[shape].finditer(text, start, end):
            first, _, rest = found[0].partition(" ")
            if shape != NAME or first.lower() not in function_words():
                yield Phrase(*found.span(), frozenset([shape]))
            elif rest[:1].isupper():  # "In Paris"
                yield Phrase(found.end() - len(rest), found.end(), frozenset([shape]))


@lru_cache(maxsize=20_000)
def marks_of(text: str) -> frozenset[str]:
    """Its shapes, and what WordNet says that it, or else its last word, is a kind of."""
    words = gist(text)
    shapes = {shape for shape, pattern in _shapes().items() if pattern.fullmatch(text)}
    nouns = [*lemmas(" ".join(words), "n"), *(lemmas(words[-1], "n") if words[1:] else ())]
    if NAME in shapes:  # "Baker" is no baker, though "Lake Eyre" is a lake
        nouns = [noun for noun in nouns if "P" in entry(noun).pos]
    if "<year>" in shapes:
        shapes.discard("<number>")
    return frozenset({*shapes, *(entry(nouns[0]).kinds if nouns else ())})


def type_fit(question: Question, marks: frozenset[str]) -> float:
    """The chance that a phrase with these marks is of the wanted type. It is a half for types that take any."""

    def fit(wanted: Iterable[str]) -> float:
        return max((_strength(mark, marks) * (mark in marks) for mark in wanted), default=0.5)

    return sum(chance * fit(each.marks) for each, chance in question.types.items() if chance > LIKELY)


def _strength(mark: str, marks: frozenset[str]) -> float:
    return WEAK if mark == NAME or (mark == "<number>" and "<year>" in marks) else 1.0


def wanted_shapes(question: Question) -> list[str]:
    return [mark for mark in question.answer_type.marks if mark in _shapes()]
