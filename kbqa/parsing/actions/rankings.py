"""Superlatives, grouping and order."""

from math import inf
from typing import Any, NamedTuple

from kbqa import sketch as s
from kbqa.language.literals import Number
from kbqa.linking.degrees import Degree
from kbqa.linking.kinds import is_amount, is_category, names_a
from kbqa.logic.types import Scalar
from kbqa.parsing.affinity import OF_ITSELF, Affinity
from kbqa.parsing.chart import Readings
from kbqa.schema.paths import Step


class Ranking(NamedTuple):
    measure: s.Measure
    k: int | None
    descending: bool
    in_all: bool = False  # by the total, if each has several


def rank(a: Affinity, noun: s.Set, ranking: Ranking) -> Readings:
    """The best of a set. The noun may have said how many, and which end: "the top 3 states with the most rivers"."""
    measure, k = ranking.measure, ranking.k
    if isinstance(noun, s.Top):
        if not isinstance(noun.measure, s.Size):
            return
        k, noun = k or noun.k, noun.set
    if s.type_of(measure) not in (Scalar.NUMBER, Scalar.DATE) or a.is_individual(noun):
        return
    head = s.head(noun)
    if isinstance(head, s.Values) and is_amount(head.field) and isinstance(measure, s.Size):
        measure = head.field
    if ranking.in_all and (isinstance(head, s.Values) or not a.determines(s.class_of(head), s.class_of(measure))):
        measure = s.Fold("sum", measure)
    cost = 0.0 if isinstance(measure, s.Size) else min(a.of_measure(cls, measure) for cls in s.anchors(noun))
    if isinstance(measure, s.Count) and not measure.step:
        counted = s.class_of(measure)
        if s.head(measure.set) == head:
            cost = a.apart(counted, counted, moving=True)
        elif (
            isinstance(head, s.Things)
            and not head.role
            and a.determines(head.cls, counted)
            and not a.are_kin(head.cls, counted)
        ):
            label = a.schema.label(head.cls)  # each has just one, so it is their names that recur
            noun, cost = (s.where(s.Values(s.Field(label)), *s.tests_of(noun)), cost + 0.1) if label else (noun, inf)
    if isinstance(head, s.Values) and is_amount(head.field):
        cost += 0.0 if isinstance(measure, s.Count | s.Frequency) else 0.6  # "the highest price" is a number, not a set
    cost += OF_ITSELF * a.has_one(head, measure)
    cost += against_its_name(measure, descending=ranking.descending)
    if cost < inf:
        yield s.Top(noun, measure, k or 1, ranking.descending), cost


def against_its_name(measure: s.Measure, *, descending: bool) -> float:
    """With a `temp_min` and a `temp_max`, "the lowest temperature" is of the first."""
    prop = s.measured_property(measure)
    return 0.25 * (prop is not None and names_a("minimum" if descending else "maximum", prop.phrase))


def by_measure(a: Affinity, before: int | None, extreme: str, after: Number | None, measure: s.Measure) -> Readings:
    if not after or (isinstance(after.value, int) and after.value > 0):
        yield Ranking(measure, before or (int(after.value) if after else None), extreme == "most"), 0.02


def by_total(a: Affinity, extreme: str, field: s.Measure) -> Readings:
    prop = s.property_of(field)
    if prop and is_amount(field) and not names_a("level", prop.phrase):
        yield Ranking(field, None, extreme == "most", in_all=True), 0.0


def by_degree(a: Affinity, k: int | None, degree: Degree, measure: s.Measure | None) -> Readings:
    if measure is None or s.measured_property(measure) is degree.field.member:
        yield Ranking(measure or degree.field, k, degree.grows), 0.0


def by_ranked_name(a: Affinity, meaning: tuple[object, Degree]) -> Readings:
    return by_degree(a, None, meaning[1], None)


def by_count(a: Affinity, step: Step | None, extreme: str, counted: s.Set) -> Readings:
    head = s.head(counted)
    amount = isinstance(head, s.Values) and is_amount(head.field)
    if not amount and not isinstance(counted, s.Top) and not a.is_individual(counted):
        for way, cost in a.orientations(step) if step else [(None, 0.0)]:
            yield Ranking(s.Count(counted, way), None, extreme == "most"), cost


def by_field_first(a: Affinity, field: s.Measure, extreme: str) -> Readings:
    yield Ranking(field, None, extreme == "most"), 0.15


def by_whatever(a: Affinity, extreme: str) -> Readings:
    yield Ranking(s.Size(), None, extreme == "most"), 0.3


def by_frequency(a: Affinity, extreme: str) -> Readings:
    yield Ranking(s.Frequency(), None, extreme == "most"), 0.0


def key(a: Affinity, noun: s.Set) -> Readings:
    head = s.head(noun)
    prop = s.property_of(head.field) if isinstance(head, s.Values) else None
    if not isinstance(noun, s.Top):
        continuous = prop is not None and is_amount(s.Field(prop)) and not is_category(prop)
        yield noun, 0.3 * continuous + 0.7 * isinstance(head, s.Named) + 0.15 * bool(s.tests_of(noun))


def one(a: Affinity, item: Any) -> Readings:
    yield (item,), 0.0


def two(a: Affinity, first: Any, second: Any) -> Readings:
    yield (first, second), 0.0


def another(a: Affinity, items: tuple[Any, ...], item: Any) -> Readings:
    if item not in items:
        yield (*items, item), 0.0 if isinstance(item, str) else a.apart(s.class_of(items[-1]), s.class_of(item))
