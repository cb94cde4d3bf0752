"""An answer, for people to read: the rows, then how they were found."""

from collections.abc import Iterable, Iterator, Sequence

from kbqa.answer import Answer, Candidate
from kbqa.cli.options import with_flags
from kbqa.cli.query_text import query_lines
from kbqa.cli.table import table_lines
from kbqa.display import value_text

LABEL_WIDTH = 14
PREVIEW_ROWS = 3


def answer_lines(answer: Answer, *, explain: bool, limit: int | None) -> Iterator[str]:
    """With `limit`, at most that many rows are shown."""
    if answer.answered:
        yield from _rows(answer, limit)
        yield ""
        yield from _field("Reading", [answer.reading])
        yield from _field("Notes", map(with_flags, answer.notes))
        yield from _field("Sources", _citations(answer))
        yield from _field("Query", query_lines(answer.query or ""))
    else:
        yield from _field("Declined", [answer.reason])
        yield from _field("Best reading", [best.reading for best in answer.candidates[:1]])
    if explain and answer.candidates:
        yield from _explanation(answer.candidates[0], answer.candidates[1:])


def _rows(answer: Answer, limit: int | None) -> Iterator[str]:
    match answer.rows:
        case []:
            yield "None"
        case [(value,)]:
            yield value_text(value)
        case rows:
            yield from table_lines(answer.columns, rows[:limit])
            if limit is not None and len(rows) > limit:
                yield f"(showing {limit} of {len(rows):,} rows: pipe the output, or use --csv, for all)"


def _citations(candidate: Candidate) -> Iterator[str]:
    for each in candidate.citations:
        yield f"{each.place} (row {each.row + 1})" if candidate.rows[1:] else each.place
        yield f"  {each.sentence}"


def _explanation(best: Candidate, others: Sequence[Candidate]) -> Iterator[str]:
    yield from _field("Logical form", [best.logical_form])
    yield from _field("Evidence", best.evidence)
    yield from _field("Confidence", [f"{best.confidence:.2f}"])
    yield from _field("Candidates", (line for other in others for line in _alternative(other)))


def _alternative(candidate: Candidate) -> list[str]:
    shown = "; ".join(", ".join(map(value_text, row)) for row in candidate.rows[:PREVIEW_ROWS]) or "None"
    count = f"; ... ({len(candidate.rows):,} rows)" if len(candidate.rows) > PREVIEW_ROWS else ""
    return [
        f"{candidate.confidence:.2f}  {candidate.reading}",
        *(f"      {each}" for each in [candidate.logical_form] if each),
        *(f"      {each.place}" for each in candidate.citations[:1]),
        f"      gives {shown}{count}",
    ]


def _field(label: str, lines: Iterable[str | None]) -> Iterator[str]:
    for at, line in enumerate(filter(None, lines)):
        yield ("" if at else f"{label}:").ljust(LABEL_WIDTH) + line
