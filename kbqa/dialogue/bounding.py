"""Edits by a number, a date or a comparison that does not say what it is of."""

from calendar import monthrange
from dataclasses import replace
from datetime import date, timedelta

from kbqa import sketch as s
from kbqa.dialogue import referents as r
from kbqa.dialogue.cues import Mode
from kbqa.dialogue.editor import AMISS, OTHERWISE, Edited, Editor, dearer
from kbqa.dialogue.selecting import narrowed
from kbqa.dialogue.substitution import EARLIER, exchanged, tests_in
from kbqa.language.literals import YEARS, Number, Period
from kbqa.parsing.actions.bounds import Bound, bounded
from kbqa.resources import ontology

RECENT = range(1500, 2100)  # a bare number among these is more likely a year than an amount


def rebounded(e: Editor, question: s.Question, limits: Bound) -> Edited:
    """A bound is of what was bounded before, or of what was measured. A bare number keeps the old comparison."""
    (operator, operand), *others = limits.limits
    bare = operator == "=" and not others and not e.cue.wording.linked(e.cue.start, "LINK", "OPERATOR")
    if bare and question != e.last:
        return
    anew = e.mode is Mode.INSTEAD or (bare and e.mode is Mode.PLAIN)
    figure, found = _measured(e, question), False
    for rank, (old, comparison) in enumerate(_bounds(question)):
        if isinstance(comparison.left, s.When | s.Size) and isinstance(comparison.right, s.Time) != isinstance(
            operand, s.Time
        ):
            continue
        own = Bound(((comparison.operator, operand),)) if bare and old == comparison else limits
        for test, cost in bounded(e.a, comparison.left, own):
            found, cost = True, cost + EARLIER * rank + AMISS * (_is_year(comparison.right) != _is_year(operand))
            if anew:
                yield exchanged(question, comparison if isinstance(old, s.Not) else old, test), cost
            else:
                yield from dearer(
                    narrowed(e, question, test), cost + OTHERWISE * (figure not in (None, comparison.left))
                )
    alone = set(tests_in(question)) == set(tests_in(e.last))  # in "children under 12", it is of the children
    if figure and alone and isinstance(operand, Number) and (e.cue.asks or not bare):
        for test, cost in bounded(e.a, figure, limits):
            yield from dearer(narrowed(e, question, test), cost + OTHERWISE * (found and anew))
    match question.subject, operand:
        case s.Top(k=k) as top, Number(int(new)) if bare and k > 1 and new > 0 and not _is_year(operand):
            yield replace(question, subject=replace(top, k=new)), 0.1


def turned(e: Editor, question: s.Question, operator: str, figure: s.Measure | None) -> Edited:
    """ "What about after", after "before 2010"."""
    for rank, (old, comparison) in enumerate(_bounds(question)):
        if old == comparison and comparison.operator != operator:
            cost = 0.2 + EARLIER * rank + 0.3 * (comparison.operator == "=")
            yield exchanged(question, old, replace(comparison, operator=operator)), cost


def shifted(e: Editor, question: s.Question, steps: str) -> Edited:
    """ "The year before" is counted from the last question's time, and not from today."""
    words = set(e.cue.wording.words)
    months = next((int(count) for noun, count in _months().items() if noun in words), None)
    for _, comparison in _bounds(question):
        match comparison.right:
            case Period() as period if period.first.year in YEARS and (moved := _moved(period, int(steps), months)):
                yield exchanged(question, period, moved), 0.0
            case Number(int(year)) as number if _is_year(number) and months in (None, 12):
                yield exchanged(question, number, replace(number, value=year + int(steps))), 0.0


def _measured(e: Editor, question: s.Question) -> s.Measure | None:
    """After an average, "how many are over 100" is about each value."""
    figure = r.figure(e.a, question)
    if not r.is_total(e.a, question):
        return figure
    last = r.figure(e.a, e.last)
    return last.measure if isinstance(last, s.Fold) and r.is_total(e.a, e.last) else None


def _bounds(question: s.Question) -> list[tuple[s.Test, s.Compare]]:
    """The tests that compare with something, the last first, each with its first comparison."""
    return [(test, compared[0]) for test in reversed(tests_in(question)) if (compared := s.compared(test))]


def _is_year(operand: object) -> bool:
    return isinstance(operand, s.Time) or (
        isinstance(operand, Number) and operand.value in RECENT and not operand.money
    )


def _months() -> dict[str, int]:
    """How many months each unit of time has: none, for days and weeks."""
    return {noun: int(count) * (kind == "months") for noun, (kind, count) in ontology("english")["time_units"].items()}


def _moved(period: Period, steps: int, months: int | None) -> Period | None:
    """By so many times some months, or else by its own length."""
    first, last = period.first, period.last
    if first.day != 1 or last.day != monthrange(last.year, last.month)[1]:
        days = steps * (last - first + timedelta(1))
        return None if months else Period(first + days, last + days)
    start, end = (each.year * 12 + each.month - 1 for each in (first, last))
    if months is not None and months < end - start + 1:
        return None
    shift = steps * (months or end - start + 1)
    (year, month), (last_year, last_month) = divmod(start + shift, 12), divmod(end + shift, 12)
    return Period(date(year, month + 1, 1), date(last_year, last_month + 1, monthrange(last_year, last_month + 1)[1]))
