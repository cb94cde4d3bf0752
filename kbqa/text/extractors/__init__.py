"""The extractors. Each finds candidate answers in the retrieved sentences, in a way of its own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from kbqa.text.question import Question
from kbqa.text.snippets import Snippet


@dataclass(frozen=True, eq=False)
class Finding:
    """An answer, at some offsets of a snippet's passage."""

    snippet: Snippet
    start: int
    end: int
    score: float  # from 0 to 1, by the extractor's own lights
    clues: Mapping[str, float] = field(default_factory=dict)  # anything else that it knows, for the ranker
    inferred: str = ""  # the answer, if it only follows from those words

    @property
    def said(self) -> str:
        return self.snippet.passage.text[self.start : self.end]

    @property
    def text(self) -> str:
        return self.inferred or self.said


class Extractor(Protocol):
    def __call__(self, question: Question, snippets: Sequence[Snippet], /) -> Iterable[Finding]: ...
