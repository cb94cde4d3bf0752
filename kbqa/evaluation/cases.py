"""A suite: questions, what to ask them of, and what is expected."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kbqa.matching import Rows
from kbqa.project.nodes import Text
from kbqa.stores.remote.address import is_url

Place = tuple[int, ...]  # in a YAML suite: the entry's index, and that of the turn if it is a dialogue


@dataclass(frozen=True)
class Case:
    question: str
    answer: Rows | None = None
    query: str | None = None  # SQL or SPARQL that gives the answer; it is lifted, and never run as written

    id: str = ""
    line: int = 0
    place: Place = ()
    tags: tuple[str, ...] = ()
    sources: tuple[Text, ...] = ()
    history: tuple[str, ...] = ()  # the earlier turns of its dialogue
    options: tuple[str, ...] = ()  # of a multiple-choice question

    answerable: bool = True
    ordered: bool = False
    typed: bool = False  # the answer's cells are as typed in YAML, and the rows must be just those
    alternatives: Sequence[Rows] = ()  # answers that are as good
    texts: Sequence[str] = ()  # wordings of an answer from documents
    patterns: Sequence[str] = ()  # regular expressions for more of those
    form: Text | None = None
    reading: str | None = None  # as it was recorded; it is shown, and never compared

    @property
    def expects_something(self) -> bool:
        return self.answer is not None or bool(self.texts or self.form) or not self.answerable


@dataclass(frozen=True)
class Suite:
    path: Path
    cases: Sequence[Case]
    options: Mapping[str, Any] = field(default_factory=dict)  # for `kbqa.open`


def locate(source: Text) -> Path | str:
    """A path starts from the folder of the suite that names it."""
    return source.text if is_url(source.text) else source.path.parent / Path(source.text).expanduser()


def distinct(name: str, seen: dict[str, int]) -> str:
    """The name, with a number from its second use on."""
    seen[name] = seen.get(name, 0) + 1
    return name if seen[name] == 1 else distinct(f"{name} ({seen[name]})", seen)
