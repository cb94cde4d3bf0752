"""Compare a measure with a literal of the question: a number in some unit, a period, a text."""

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, Season, Weekdays, tidy
from kbqa.linking.kinds import presumed_unit
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar


def compare_literal(operator: str, measure: s.Measure, value: t.Term, literal: s.Literal | str | bool) -> t.Term:
    def part(name: str) -> t.Term:
        return t.Call(name, (value,)) if t.type_of(value) is Scalar.DATE else value

    match literal:
        case Number(number, unit=unit):
            stored = presumed_unit(measure, literal)
            return t.Compare(
                operator, value, t.Const(tidy(number * unit.size / stored.size) if unit and stored else number)
            )
        case Season(first, last, None):
            return _within(operator, part("month"), first, last)
        case Season(month, _, int(day)):
            day_of_year = t.Call("+", (t.Call("*", (t.Const(100), part("month"))), part("day")))
            return t.Compare(operator, day_of_year, t.Const(100 * month + day))
        case Weekdays(names):
            return t.disjoin(t.Compare("=", part("weekday"), t.Const(name)) for name in names)
        case Period(start, end) if literal.whole_years:
            return _within(operator, part("year"), start.year, end.year)
        case Period(start, end):
            return _within(operator, value, start.isoformat(), end.isoformat())
        case True if not isinstance(value, t.Get | t.Var):
            return value
    assert isinstance(literal, str | bool)
    return t.Compare(operator, value, t.Const(literal))


def _within(operator: str, value: t.Term, first: t.Value, last: t.Value) -> t.Term:
    """ "After 2020" is after its end, and "since 2020" is from its start."""
    if operator in ("=", "≠") and first != last:
        inside = t.And((t.Compare("≥", value, t.Const(first)), t.Compare("≤", value, t.Const(last))))
        return inside if operator == "=" else t.Not(inside)
    return t.Compare(operator, value, t.Const(last if operator in (">", "≤") else first))
