"""Comparisons: with a number, a time, another thing or the average. Each means a test, or the bound of one."""

from calendar import monthrange
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, Season
from kbqa.language.units import Unit, spellings
from kbqa.linking.degrees import Degree
from kbqa.linking.kinds import adds_up, is_amount, is_quantity, is_year
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.chart import Readings
from kbqa.parsing.defaults import comparable
from kbqa.schema.paths import Step


class Like(NamedTuple):
    """An operand that leaves its field to the comparison: "the average", or "the Nile" in "longer than the Nile"."""

    function: str | None
    over: s.Set | None


class Bound(NamedTuple):
    limits: tuple[tuple[str, s.Operand | Like], ...]
    either: bool = False


def signed(a: Affinity, operator: str, measure: s.Measure) -> Readings:
    return bounded(a, measure, Bound(((operator, Number(0)),)))


def signed_last(a: Affinity, measure: s.Measure, operator: str) -> Readings:
    return signed(a, operator, measure)


def number(a: Affinity, value: Number, unit: Unit | None) -> Readings:
    yield replace(value, unit=unit) if unit else value, 0.0


def bound(a: Affinity, operator: str, operand: s.Operand | Like | s.Set) -> Readings:
    if isinstance(operand, s.Set):
        yield Bound(((operator, Like(None, operand)),)), 0.2 if a.is_individual(operand) else 0.6
    else:
        yield Bound(((operator, operand),)), 0.0


def exact_bound(a: Affinity, literal: s.Literal, or_more: str | None) -> Readings:
    yield Bound(((or_more or "=", literal),)), 0.0 if or_more else 0.05


def between(a: Affinity, low: s.Literal, high: s.Literal) -> Readings:
    if isinstance(low, Number) and isinstance(high, Number):
        low, high = sorted((replace(low, unit=low.unit or high.unit), high), key=lambda end: end.value)
    if isinstance(low, Season) and isinstance(high, Period):  # "March to May 2020"
        year = high.last.year - (low.first > high.last.month)
        low = Period(date(year, low.first, min(low.day or 1, monthrange(year, low.first)[1])), high.first)
    if type(low) is type(high) and not (
        isinstance(low, Period) and isinstance(high, Period) and low.first > high.first
    ):
        yield Bound((("≥", low), ("≤", high))), 0.0


def ages(a: Affinity, decade: str) -> Readings:
    years = spellings()["year"]
    yield Bound((("≥", Number(int(decade), unit=years)), ("<", Number(int(decade) + 10, unit=years)))), 0.0


def either_literal(a: Affinity, first: s.Literal, second: s.Literal) -> Readings:
    if type(first) is type(second):
        yield Bound((("=", first), ("=", second)), either=True), 0.1


def fold_operand(a: Affinity, function: str, field: s.Field | None, over: s.Set | None) -> Readings:
    yield s.Fold(function, field, over or s.Things(s.class_of(field))) if field else Like(function, over), 0.0


def typical_member(a: Affinity, function: str, over: s.Set) -> Readings:
    if not (isinstance(over, s.Values) and is_amount(over.field)):
        yield Like(function, over), 0.05


def field_operand(a: Affinity, field: s.Field, over: s.Set) -> Readings:
    yield Like(None, over), a.of_measure(s.class_of(over), field)


def bounded(a: Affinity, measure: s.Measure, limits: Bound) -> Readings:
    tests, cost = [], 0.0
    lasting = all(
        isinstance(each, Number) and each.unit and each.unit.dimension == "duration" for _, each in limits.limits
    )
    if lasting and (start := a.defaults.start_of(measure)):  # "over 5 days to ship"
        measure = s.Arithmetic("days", start, measure)
    for operator, operand in limits.limits:
        if isinstance(operand, Like):
            if operator == "=" or not isinstance(measure, s.Field | s.Arithmetic | s.Defined | s.Fold | s.Count):
                return
            if s.is_aggregate(measure) and not operand.over:
                own = isinstance(measure, s.Fold) and measure.function == operand.function
                tests.append(
                    s.Compare(
                        operator, measure, s.Overall(measure) if own else s.Fold(operand.function or "mean", measure)
                    )
                )
                continue
            over = operand.over or s.Things(s.class_of(measure))
            cost += 2 * a.of_measure(s.class_of(over), measure) * (not adds_up(measure) and not s.is_aggregate(measure))
            several = adds_up(measure) and not a.determines(s.class_of(over), s.class_of(measure))
            measure = s.Fold("sum", measure) if several else measure
            operand = s.Fold(operand.function or ("max" if operator in (">", "≥") else "min"), measure, over)
        elif isinstance(operand, s.Field | s.Arithmetic | s.Defined):
            if operand == measure or not isinstance(measure, s.Field) or operator == "=":
                return
            cost += 0.1 + 2 * a.apart(s.class_of(measure), s.class_of(operand))
        if not (isinstance(measure, s.When | s.Size) or comparable(measure, operand)):
            return
        cost += _implausibility(measure, operator, operand)
        tests.append(s.Compare(operator, measure, operand))
    yield tests[0] if len(tests) == 1 else s.AnyOf(tuple(tests)) if limits.either else s.AllOf(tuple(tests)), cost


def _implausibility(measure: s.Measure, operator: str, operand: s.Operand) -> float:
    """ "Sales in 2023" are not sales of exactly 2,023."""
    prop = s.measured_property(measure)
    if isinstance(operand, Number) and operand.times and not isinstance(measure, s.Frequency | s.Count):
        return 1.5
    if operator != "=" or not isinstance(operand, Number):
        return 0.0
    if prop is None or isinstance(measure, s.Fold):
        return 0.1 if operand.value < 100 else 1.2
    if is_year(prop):
        return 0.05
    outside = prop.bounds is not None and not prop.bounds[0] <= operand.value <= prop.bounds[1]
    return 0.5 * outside + 0.5 * (is_quantity(prop) and 1900 <= operand.value <= 2100)


def not_bounded(a: Affinity, measure: s.Measure, limits: Bound) -> Readings:
    return ((s.Not(test), cost) for test, cost in bounded(a, measure, limits))


def bound_first(a: Affinity, limits: Bound, field: s.Measure) -> Readings:
    if all(isinstance(operand, Number | Like) for _, operand in limits.limits):
        yield from ((test, cost + 0.1) for test, cost in bounded(a, field, limits))


def bound_folded(a: Affinity, function: str, limits: Bound, field: s.Measure) -> Readings:
    return bound_first(a, limits, s.Fold(function, field)) if is_amount(field) else ()


def counted(a: Affinity, step: Step | None, limits: Bound, noun: s.Set) -> Readings:
    plain = all(isinstance(each, Number) and not (each.ordinal or each.money) for _, each in limits.limits)
    if plain and not isinstance(noun, s.Top) and not _is_amount(noun) and not _is_one_period(limits, noun):
        for way, cost in a.orientations(step) if step else [(None, 0.0)]:
            yield from ((test, cost + more + 0.1) for test, more in bounded(a, s.Count(noun, way), limits))


def _is_one_period(limits: Bound, noun: s.Set) -> bool:
    """ "The most in one month" counts no months."""
    return limits.limits == (("=", Number(1)),) and isinstance(noun, s.Values) and isinstance(noun.field, s.Part)


def _is_amount(noun: s.Set) -> bool:
    head = s.head(noun)
    return isinstance(head, s.Values) and is_amount(head.field)


def bare_bound(a: Affinity, limits: Bound) -> Readings:
    operator, operand = limits.limits[0]
    if isinstance(operand, Number) and operand.times:
        yield from how_often(a, limits)
    elif isinstance(operand, s.Time):
        yield from ((test, cost + 0.05) for test, cost in bounded(a, s.When(), limits))
    elif isinstance(operand, Number) and (operator != "=" or operand.unit or operand.money):
        yield from (
            (test, cost + (0.15 if operand.unit or operand.money else 0.4))
            for test, cost in bounded(a, s.Size(), limits)
        )


def how_often(a: Affinity, limits: Bound) -> Readings:
    return bounded(a, s.Frequency(), limits)


def comparative(a: Affinity, field: s.Field | None, degree: Degree, operand: s.Operand | Like | s.Set) -> Readings:
    if field in (None, degree.field):
        yield from more_than(a, ">" if degree.grows else "<", degree.field, operand)


def more_than(a: Affinity, operator: str, measure: s.Measure, operand: s.Operand | Like | s.Set) -> Readings:
    for limits, cost in bound(a, operator, operand):
        yield from ((test, cost + more) for test, more in bounded(a, measure, limits))
