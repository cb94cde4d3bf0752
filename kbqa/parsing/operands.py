"""Compare a measure with a literal of the question: a number in some unit, a period, a text."""

from kbqa import sketch as s
from kbqa.language.literals import Month, Number, Period
from kbqa.language.units import unit_of
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar


def compare_literal(operator: str, measure: s.Measure, value: t.Term, literal: Number | Period | Month | str | bool) -> t.Term:
    is_date = t.type_of(value) is Scalar.DATE
    match literal:
        case Number():
            return t.Compare(operator, value, t.Const(_in_stored_unit(literal, measure)))
        case Month(number):
            return t.Compare(operator, t.Call("month", (value,)) if is_date else value, t.Const(number))
        case Period(first, last) if literal.whole_years:
            return _within(operator, t.Call("year", (value,)) if is_date else value, first.year, last.year)
        case Period(first, last):
            return _within(operator, value, first.isoformat(), last.isoformat())
    return t.Compare(operator, value, t.Const(literal))


def _in_stored_unit(number: Number, measure: s.Measure) -> float:
    prop = s.property_of(measure.field if isinstance(measure, s.Fold) else measure)
    stored = unit_of(prop.phrase) if prop else None
    if not (number.unit and stored) or number.unit == stored:
        return number.value
    converted = float(f"{number.value * number.unit.size / stored.size:.12g}")
    return int(converted) if converted.is_integer() and abs(converted) < 2**63 else converted


def _within(operator: str, value: t.Term, first: t.Value, last: t.Value) -> t.Term:
    """ "After 2020" is after its end, and "since 2020" is from its start."""
    if operator in ("=", "≠") and first != last:
        inside = t.And((t.Compare("≥", value, t.Const(first)), t.Compare("≤", value, t.Const(last))))
        return inside if operator == "=" else t.Not(inside)
    return t.Compare(operator, value, t.Const(last if operator in (">", "≤") else first))
