"""What `ask` and `query` return."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from kbqa.stores.store import Row

if TYPE_CHECKING:
    import pandas  # type: ignore[import-untyped]
    import polars

    from kbqa.charts import Chart

ColumnKind = Literal["amount", "time", "name"]

UNSURE = "not sure enough"  # in the reason of whatever is declined for want of confidence alone


@dataclass(frozen=True)
class Citation:
    """A sentence of a document that gives one of the rows."""

    row: int  # counted from 0
    path: str
    place: str  # the file and the position, for people: "notes/firms.md, line 3"
    sentence: str
    start: int  # of the answer in the sentence
    end: int


@dataclass(frozen=True)
class Mention:
    """Some words of the question, and what they were taken for."""

    start: int  # in characters
    end: int
    kind: Literal["class", "property", "relation", "value"]
    meaning: str


@dataclass(frozen=True, kw_only=True, repr=False)
class Candidate:
    """One reading of a question, and what the data or the documents say to it."""

    rows: list[Row] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    kinds: list[ColumnKind] = field(default_factory=list)  # of the columns: a year or a key is no amount
    confidence: float = 0.0  # from 0 to 1
    reading: str | None = None  # the logical form in English
    logical_form: str | None = None  # `KnowledgeBase.query` takes it
    query: str | None = None  # the SQL or SPARQL that was run
    evidence: list[str] = field(default_factory=list)  # what each of the question's words was taken for
    mentions: list[Mention] = field(default_factory=list)  # the same, by position
    notes: list[str] = field(default_factory=list)  # substitutions, and whatever was left out or cut
    citations: list[Citation] = field(default_factory=list)  # none for rows that the data alone gives

    @property
    def chart(self) -> Chart | None:
        """The chart that fits the rows, if any does."""
        from kbqa.charts import chart_of

        return chart_of(self.columns, self.kinds, self.rows)

    def to_pandas(self) -> pandas.DataFrame:
        """The rows as a frame. Columns of one name are numbered. A declined answer has none, and raises."""
        from kbqa.dataframes import to_pandas

        return to_pandas(self)

    def to_polars(self) -> polars.DataFrame:
        """As `to_pandas`."""
        from kbqa.dataframes import to_polars

        return to_polars(self)

    def __repr__(self) -> str:
        from kbqa.notebook import summary

        return summary(self)

    def _repr_html_(self) -> str:
        from kbqa.notebook import html_of

        return html_of(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class Answer(Candidate):
    """The best candidate, unless it was declined: then `rows` is empty and `reason` says why."""

    answered: bool
    question: str = ""  # as it was read, with its spaces evened out; `mentions` count in this
    reason: str | None = None
    candidates: list[Candidate] = field(default_factory=list)  # best first, also when declined


def accept(candidates: list[Candidate]) -> Answer:
    """Answer with the first."""
    return Answer(**vars(candidates[0]), answered=True, candidates=candidates)


def decline(reason: str, candidates: list[Candidate]) -> Answer:
    confidence = candidates[0].confidence if candidates else 0.0
    return Answer(answered=False, reason=reason, confidence=confidence, candidates=candidates)


def unsure_of(best: Candidate, what: str = "the best reading", shown: str | None = None) -> str:
    """Why a candidate below the threshold is declined. It is shown by its reading, unless that would tell little."""
    return f"{UNSURE} ({best.confidence:.2f}) of {what}: {shown or best.reading}"
