"""An answer, for people to read: the rows, then how they were found."""

from collections.abc import Iterable, Iterator

from kbqa.answer import Answer, Candidate
from kbqa.cli.options import with_flags
from kbqa.cli.query_text import query_lines
from kbqa.cli.table import table_lines
from kbqa.display import value_text

LABEL_WIDTH = 14
PREVIEW_ROWS = 3
FOR_MORE = "pipe the output, or use --csv, for all"


def answer_lines(answer: Answer, *, explain: bool, limit: int | None) -> Iterator[str]:
    """With `limit`, at most that many rows are shown."""
    if answer.answered:
        yield from row_lines(answer, limit)
        if limit is not None and len(answer.rows) > limit:
            yield f"(showing {limit} of {len(answer.rows):,} rows: {FOR_MORE})"
        yield ""
    yield from account_lines(answer, explain=explain)


def account_lines(answer: Answer, *, explain: bool) -> Iterator[str]:
    """All that comes after the rows."""
    if answer.answered:
        yield from reading_lines(answer)
        yield from _field("Query", query_lines(answer.query or ""))
    else:
        yield from _field("Declined", [answer.reason])
        yield from _field("Best reading", [best.reading for best in answer.candidates[:1]])
    if explain and answer.candidates:
        best, *others = answer.candidates
        yield from explanation_lines(best)
        yield from _field("Candidates", (line for other in others for line in _alternative(other)))


def row_lines(candidate: Candidate, limit: int | None) -> list[str]:
    match candidate.rows:
        case []:
            return ["None"]
        case [(value,)]:
            return [value_text(value)]
    return [*table_lines(candidate.columns, candidate.rows[:limit])]


def reading_lines(candidate: Candidate) -> Iterator[str]:
    yield from _field("Reading", [candidate.reading])
    yield from _field("Notes", map(with_flags, candidate.notes))
    yield from _field("Sources", _citations(candidate))


def explanation_lines(candidate: Candidate, *, query: bool = False) -> Iterator[str]:
    yield from _field("Query", query_lines(candidate.query or "") if query else ())
    yield from _field("Logical form", [candidate.logical_form])
    yield from _field("Evidence", candidate.evidence)
    yield from _field("Confidence", [f"{candidate.confidence:.2f}"])


def preview(candidate: Candidate) -> str:
    shown = "; ".join(", ".join(map(value_text, row)) for row in candidate.rows[:PREVIEW_ROWS]) or "None"
    return shown + (f"; ... ({len(candidate.rows):,} rows)" if len(candidate.rows) > PREVIEW_ROWS else "")


def _citations(candidate: Candidate) -> Iterator[str]:
    for each in candidate.citations:
        yield f"{each.place} (row {each.row + 1})" if candidate.rows[1:] else each.place
        yield f"  {each.sentence}"


def _alternative(candidate: Candidate) -> list[str]:
    return [
        f"{candidate.confidence:.2f}  {candidate.reading}",
        *(f"      {each}" for each in [candidate.logical_form] if each),
        *(f"      {each.place}" for each in candidate.citations[:1]),
        f"      gives {preview(candidate)}",
    ]


def _field(label: str, lines: Iterable[str | None]) -> Iterator[str]:
    for at, line in enumerate(filter(None, lines)):
        yield ("" if at else f"{label}:").ljust(LABEL_WIDTH) + line
