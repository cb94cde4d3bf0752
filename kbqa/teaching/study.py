"""What has been found out about one lesson."""

from dataclasses import dataclass, field

from kbqa.logic import terms as t
from kbqa.stores.store import Row
from kbqa.teaching.chains.moves import Chain
from kbqa.teaching.lessons import Lesson
from kbqa.teaching.lexicon import Entry, Evidence
from kbqa.teaching.templates import Template


@dataclass(eq=False)
class Study:
    lesson: Lesson
    wanted: list[Row]  # the rows of its form, or else its answer
    form: t.Term | None = None
    given: bool = False  # the form is the user's own, and was not searched for
    doubt: str | None = None  # why the form may give the answer only by chance; it then teaches nothing
    chains: list[Chain] = field(default_factory=list)  # that give the answer, likeliest first
    template: Template | None = None
    entries: tuple[Entry, ...] = ()
    legible: bool | None = None
    evidence: Evidence | None = None
    unsaid: dict[str, frozenset[str]] = field(default_factory=dict)  # words that its chain has no link for, and what
    contest: list[tuple[dict[str, float], bool]] = field(default_factory=list)  # its candidates before it was taught
