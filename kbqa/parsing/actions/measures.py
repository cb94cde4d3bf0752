"""Fields and aggregates. Each means a measure."""

from kbqa import sketch as s
from kbqa.language.units import Unit, unit_of
from kbqa.linking.degrees import Degree
from kbqa.linking.kinds import is_quantity
from kbqa.logic.types import Scalar
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.chart import Readings
from kbqa.schema.model import Class
from kbqa.schema.paths import Step


def own_field(a: Affinity, cls: Class, field: s.Field | s.Part) -> Readings:
    if a.are_kin(cls, s.class_of(field)):
        yield field, a.apart(cls, s.class_of(field))


def narrower_field(a: Affinity, first: s.Field | s.Part, second: s.Field | s.Part) -> Readings:
    if first == second:
        yield second, 0.1
    elif s.class_of(first) is s.class_of(second) and _is_quantity(first) and _is_quantity(second):
        yield second, 0.8


def quantity(a: Affinity, field: s.Field | s.Part) -> Readings:
    if _is_quantity(field):
        yield field, 0.05


def in_unit(a: Affinity, field: s.Field | s.Part, unit: Unit) -> Readings:
    if (prop := s.property_of(field)) and is_quantity(prop) and unit_of(prop.phrase) in (None, unit):
        yield field, 0.1


def _is_quantity(measure: s.Measure) -> bool:
    return (prop := s.property_of(measure)) is not None and is_quantity(prop)


def role_column(a: Affinity, step: Step) -> Readings:
    yield s.Field(step.reverse), 0.35


def extreme(a: Affinity, end: str) -> Readings:
    yield "max" if end == "most" else "min", 0.0


def fold_one(a: Affinity, function: str, field: s.Field | s.Part) -> Readings:
    kind, prop = s.type_of(field), s.property_of(field)
    if function in ("min", "max"):
        if kind in (Scalar.NUMBER, Scalar.DATE):
            yield s.Fold(function, field), 0.0
    elif kind is Scalar.NUMBER:
        yield s.Fold(function, field), 0.0 if _is_quantity(field) else 1.2 if prop and prop.identifier else 0.5


def fold_each(a: Affinity, functions: tuple[str, ...], field: s.Field | s.Part) -> Readings:
    folds = [reading for function in functions for reading in fold_one(a, function, field)]
    if len(folds) == len(functions):
        yield tuple(fold for fold, _ in folds), max(cost for _, cost in folds)


def fold_degree(a: Affinity, degree: Degree, field: s.Field | s.Part) -> Readings:
    if degree.field in (field, isinstance(field, s.Part) and field.field):
        yield s.Fold("max" if degree.grows else "min", field), 0.0


def count(a: Affinity, counted: s.Set) -> Readings:
    head = s.head(counted)
    amounts = isinstance(head, s.Values) and _is_quantity(head.field)
    yield s.Count(counted), 0.3 * amounts + 0.8 * a.is_individual(counted) + 0.5 * isinstance(counted, s.Top)


def count_rows(a: Affinity) -> Readings:
    yield s.Count(s.Things(a.defaults.main, implied=True)), 0.6


def share(a: Affinity, whole: s.Set, test: s.Test) -> Readings:
    if not isinstance(whole, s.Top):
        yield s.Share(whole, test), a.of_test(s.class_of(whole), test) + 0.1
