"""Prepositional phrases, relative clauses and predicates. Each means a test."""

from calendar import monthrange
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, Season
from kbqa.language.units import Unit, spellings
from kbqa.linking.degrees import Degree
from kbqa.linking.kinds import adds_up, is_amount, is_category, is_flag, is_quantity, is_year
from kbqa.logic.types import Scalar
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


# Being related


def somehow(a: Affinity, link: str, target: s.Set) -> Readings:
    """ "The city of Austin" is Austin, but "rivers in Ohio" and "employees under Ada" are not Ohio or Ada."""
    head, cls = s.head(target), s.class_of(target)
    if link in ("with", "at") and (some := _some_of(target)):
        yield some, 0.05 if link == "with" else 0.3
    named = a.is_individual(target)
    among_own = any(step.target is cls and not shift for shift, step in a.paths.steps_from(cls))
    yield s.Related(target), (0.15 if link == "is" else 0.05) + 0.7 * (named and link in ("at", "by"))
    if not isinstance(head, s.Values) and (named or (among_own and link != "is")):
        yield s.Related(target, other=True), 0.2 if link == "is" else 0.05


def _some_of(target: s.Set) -> s.Compare | None:
    """To have children, where a column counts them, is to have more than none."""
    prop = s.property_of(target.field) if isinstance(target, s.Values) else None
    counts = prop and is_quantity(prop) and prop.bounds and prop.bounds[0] <= 0 and not is_flag(prop)
    return s.Compare(">", s.Field(prop), Number(0)) if prop and counts else None


def beside(a: Affinity, target: s.Set) -> Readings:
    """A flag's name may be a verb: "women survived"."""
    flag = isinstance(target, s.Named) and is_flag(target.property)
    yield s.Related(target), 0.05 if flag else 0.3 if isinstance(target, s.Named) else 0.7


def having(a: Affinity, link: str, step: Step, target: s.Set) -> Readings:
    return a.related(step.reverse, target) if link == "with" and not step.relation.verbal else ()


def subject_gap(a: Affinity, step: Step, link: str | None, target: s.Set) -> Readings:
    return a.related(step.reverse if link == "by" else step, target)


def object_gap(a: Affinity, subject: s.Set, step: Step) -> Readings:
    return ((test, cost + 0.05) for test, cost in a.related(step.reverse, subject))


def called(a: Affinity, step: Step | None, name: s.Named) -> Readings:
    return a.related(step.reverse, name) if step else [(s.Related(name), 0.0)]


def all_of(a: Affinity, link: str | None, target: s.Set) -> Readings:
    yield s.Every(s.Related(_whole(target))), 0.2


def to_all(a: Affinity, step: Step, target: s.Set) -> Readings:
    return ((s.Every(test), cost) for test, cost in a.related(step, _whole(target)))


def _whole(target: s.Set) -> s.Set:
    """ "All three islands" are all the islands."""
    return target.set if isinstance(target, s.Top) and target.descending is None else target


def to_none(a: Affinity, step: Step, target: s.Set) -> Readings:
    return ((s.Not(test), cost) for test, cost in a.related(step, target))


# Connectives


def negated(a: Affinity, link: str | None, test: s.Test) -> Readings:
    if not isinstance(test, s.Not):
        yield s.Not(test), 0.0


def without(a: Affinity, link: str | None, target: s.Set) -> Readings:
    prop = s.property_of(target.field) if isinstance(target, s.Values) else None
    if some := _some_of(target):
        yield s.Compare("=", some.left, Number(0)), 0.05 + 0.2 * (prop is not None and prop.present < prop.domain.size)
    yield s.Not(s.Related(target)), 0.15 if some else 0.05


def run_out(a: Affinity, field: s.Measure) -> Readings:
    if isinstance(field, s.Field) and _some_of(s.Values(field)):
        yield s.Compare("=", field, Number(0)), 0.0


def further(a: Affinity, test: s.Test) -> Readings:
    bare = isinstance(test, s.Related) and not test.step and isinstance(test.set, s.Values | s.Things)
    yield test, 0.8 if bare else 0.02


def either(a: Affinity, first: s.Test, second: s.Test) -> Readings:
    match first, second:
        case s.Compare(_, left), s.Compare(operator, s.When() | s.Size(), right) if comparable(left, right):
            second = s.Compare(operator, left, right)  # "older than 60 or under 20"
    yield s.AnyOf((*(first.tests if isinstance(first, s.AnyOf) else (first,)), second)), 0.05


# Values


def not_valued(a: Affinity, field: s.Field, name: s.Named) -> Readings:
    if s.property_of(field) is name.property:
        yield s.Not(s.Related(name)), 0.0


def missing(a: Affinity, what: s.Set) -> Readings:
    if isinstance(what, s.Values | s.Things):
        yield s.Not(s.Related(what)), 0.0


def signed(a: Affinity, operator: str, measure: s.Measure) -> Readings:
    return bounded(a, measure, Bound(((operator, Number(0)),)))


def signed_last(a: Affinity, measure: s.Measure, operator: str) -> Readings:
    return signed(a, operator, measure)


def matching(a: Affinity, field: s.Field | None, first: str, second: str | None, text: str) -> Readings:
    if field is None or s.type_of(field) is Scalar.TEXT:
        yield s.Compare(first, field or s.Label(), text), 0.0 if field else 0.2


def label(a: Affinity) -> Readings:
    yield s.Label(), 0.3


def matching_in(a: Affinity, test: str | None, text: str, field: s.Measure) -> Readings:
    prop = s.property_of(field)
    unlikely = prop is not None and is_category(prop) and prop.name != prop.domain.label
    return ((found, cost + 0.1 + 0.5 * unlikely) for found, cost in matching(a, field, test or "contains", None, text))


# Bounds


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
    if plain and not isinstance(noun, s.Top) and not _is_amount(noun):
        for way, cost in a.orientations(step) if step else [(None, 0.0)]:
            yield from ((test, cost + more + 0.1) for test, more in bounded(a, s.Count(noun, way), limits))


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
