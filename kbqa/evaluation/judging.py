"""Hold a candidate against what a case expects."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from kbqa.answer import Answer, Candidate
from kbqa.errors import FormError
from kbqa.evaluation.cases import Case
from kbqa.evaluation.differences import difference
from kbqa.evaluation.factoids import Factoid
from kbqa.evaluation.forms import same_form
from kbqa.matching import Rows, resembles, shared
from kbqa.source import Source
from kbqa.text.words import gist


def rank_of(case: Case, answer: Answer, sources: Sequence[Source]) -> int | None:
    """That of the first right candidate, from 1."""
    ranked = enumerate(answer.candidates if case.answerable else (), 1)
    return next((at for at, each in ranked if has_form(case, each, sources) and has_rows(case, each.rows)), None)


def has_form(case: Case, candidate: Candidate, sources: Sequence[Source]) -> bool:
    if not case.form:
        return True
    try:
        return same_form(case.form.text, candidate.logical_form, sources)
    except FormError as error:
        raise case.form.error(f"the form does not fit the data: {error}") from None


def has_rows(case: Case, rows: Rows) -> bool:
    if case.texts:
        return bool(rows) and factoid(case).is_right(str(rows[0][0]))
    if case.answer is None:
        return True
    if case.typed:
        return not difference(case.answer, rows, ordered=case.ordered)
    if case.options:  # which may differ in a mere sign
        return [*map(list, rows)] == case.answer
    return any(resembles(wanted, rows, ordered=case.ordered) for wanted in _answers(case))


def partial_credit(case: Case, rows: Rows) -> float:
    """The F1 of a wrong candidate: over its rows or, for an answer from documents, over its words."""
    if case.texts:
        said = Counter(gist(str(rows[0][0])) if rows else ())
        wordings = (Counter(gist(each)) for each in case.texts)
        return max(_f1((said & each).total(), each.total(), said.total()) for each in wordings)
    if case.answer is None or case.options:
        return 0.0
    if case.typed:
        return _f1(len(difference(case.answer, rows, ordered=False).pairs), len(case.answer), len(rows))
    return max(_f1(*shared(wanted, rows)) for wanted in _answers(case))


def factoid(case: Case) -> Factoid:
    """The case as a question about documents, where any cell of its answer is worth finding."""
    cells = [str(cell) for row in case.answer or () for cell in row]
    return Factoid("", case.question, Path(), case.texts or cells, case.patterns)


def _answers(case: Case) -> Iterator[Rows]:
    for rows in (case.answer or (), *case.alternatives):
        yield rows
        if "percent" in case.tags:  # a fraction will do
            yield [[*row[:-1], row[-1] / 100 if isinstance(row[-1], int | float) else row[-1]] for row in rows]


def _f1(both: int, wanted: int, given: int) -> float:
    return 2 * both / (wanted + given) if both else 0.0
