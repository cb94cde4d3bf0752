"""What a failed test says: how the answer differs from what was expected, and how the question was read."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from kbqa.answer import Answer
from kbqa.evaluation.cases import Case
from kbqa.evaluation.differences import difference
from kbqa.evaluation.judging import has_form
from kbqa.matching import Rows
from kbqa.project.cells import retype_row, spell_row
from kbqa.source import Source

SHOWN = 20  # rows of each kind
LABEL_WIDTH = 18


def complaint(case: Case, answer: Answer, sources: Sequence[Source]) -> list[str]:
    """No lines if the answer is as expected."""
    if not (lines := [*_faults(case, answer, sources)]):
        return []
    best = answer.candidates[0] if answer.candidates else answer
    same = case.reading and case.reading == best.reading
    return [
        *lines,
        "",
        *field("Recorded reading", case.reading or "(none)"),
        *field("Present reading", "the same" if same else best.reading or "(none)"),
        *field("Expected form", case.form.text if case.form else None),
        *field("Present form", best.logical_form),
        *(line for note in best.notes for line in field("Note", note)),
    ]


def field(label: str, text: str | None) -> Iterator[str]:
    if text:
        yield f"{label}:".ljust(LABEL_WIDTH) + text.strip()


def _faults(case: Case, answer: Answer, sources: Sequence[Source]) -> Iterator[str]:
    if not case.expects_something:
        yield "Nothing is expected yet. Give `rows`, `form` or `declined`, or run pytest with --kbqa-record."
        yield from _listed(" ", answer.rows, spell_row) if answer.answered else field("Declined", answer.reason)
    elif not answer.answered:
        yield from [f"It was declined: {answer.reason}"] * case.answerable
    elif not case.answerable:
        yield "It should be declined, and was answered:"
        yield from _listed("+", answer.rows, spell_row)
    else:
        if not has_form(case, answer, sources):
            yield "The logical form differs."
        if case.answer is not None:
            yield from _of_rows(case.answer, answer, ordered=case.ordered)


def _of_rows(typed: Rows, answer: Answer, *, ordered: bool) -> Iterator[str]:
    rows = answer.rows
    found = difference(typed, rows, ordered=ordered)
    if (at := found.misplaced) is not None:
        yield f"The rows are in another order, from row {at + 1} on (- expected, + present):"
        yield from _listed("-", typed[at:], retype_row)
        yield from _listed("+", rows[at:], spell_row)
    elif found:
        yield f"The rows differ (- missing, + unexpected; {len(found.pairs):,} as expected):"
        yield from _listed("-", found.missing, retype_row)
        yield from _listed("+", found.unexpected, spell_row)
        if typed and rows and len(typed[0]) != len(rows[0]):
            yield f"The answer's columns are: {', '.join(answer.columns)}."
            if len(rows) == len(typed[0]) == 1 and len(typed) == len(rows[0]):
                yield "A plain list is one column. One row of several cells needs two brackets: [[a, b]]."


def _listed(sign: str, rows: Rows, spelling: Callable[[Sequence[Any]], str]) -> Iterator[str]:
    yield from (f"  {sign} {spelling(row)}" for row in rows[:SHOWN])
    if len(rows) > SHOWN:
        yield f"  {sign} ... and {len(rows) - SHOWN:,} more"
