"""Fields and aggregates. Each means a measure."""

from kbqa import sketch as s
from kbqa.language.units import Unit
from kbqa.linking.degrees import Degree
from kbqa.linking.kinds import adds_up, is_amount, is_category, is_flag, is_money, names_a, stored_unit
from kbqa.logic.types import Scalar
from kbqa.parsing import amounts
from kbqa.parsing.actions.rankings import against_its_name
from kbqa.parsing.affinity import HOP, Affinity
from kbqa.parsing.amounts import folded
from kbqa.parsing.chart import Readings
from kbqa.parsing.defaults import is_of_kind
from kbqa.schema.model import Class
from kbqa.schema.paths import Step


def own_field(a: Affinity, cls: Class, field: s.Measure) -> Readings:
    if a.are_kin(cls, s.class_of(field)):
        yield field, a.apart(cls, s.class_of(field))


def field_of_class(a: Affinity, field: s.Measure, cls: Class) -> Readings:
    return ((found, cost + 0.3) for found, cost in own_field(a, cls, field))


def field_of(a: Affinity, field: s.Measure, cls: Class) -> Readings:
    if is_amount(field) and a.determines(s.class_of(field), cls):
        yield field, 0.3


def narrower_field(a: Affinity, first: s.Measure, second: s.Measure) -> Readings:
    if first == second:
        yield second, 0.1
    elif s.class_of(first) is s.class_of(second) and is_amount(first) and is_amount(second):
        prop = s.property_of(second)
        yield second, 0.2 if prop and names_a("level", prop.phrase) and not is_money(prop) else 1.2


def quantity(a: Affinity, field: s.Measure) -> Readings:
    if is_amount(field):
        yield field, 0.1 + 0.4 * ((prop := s.property_of(field)) is not None and is_money(prop))


def in_unit(a: Affinity, field: s.Measure, unit: Unit) -> Readings:
    stored = stored_unit(field)
    bounds = getattr(s.property_of(field), "bounds", None)
    if unit.dimension == "percent" and not stored and not (bounds and bounds[1] <= 100):
        return
    if not stored and unit.dimension == "age" and adds_up(field):  # "sales by year" are not in years
        return
    if is_amount(field) and stored in (None, unit):
        yield field, 0.05 if stored else 0.2
    elif stored and stored.dimension == unit.dimension:
        yield amounts.in_unit(field, stored, unit), 0.05


def unit_first(a: Affinity, unit: Unit, field: s.Measure) -> Readings:
    """ "Days to ship" are those from the row's first date."""
    start = a.defaults.start_of(field)
    return elapsed(a, unit, start, field) if start else in_unit(a, field, unit)


def elapsed(a: Affinity, unit: Unit, start: s.Measure, end: s.Measure) -> Readings:
    if s.type_of(start) is s.type_of(end) is Scalar.DATE and start != end and unit.dimension == "duration":
        far = a.apart(s.class_of(start), s.class_of(end))
        yield from ((days, cost + far) for days, cost in in_unit(a, s.Arithmetic("days", start, end), unit))


def arithmetic(a: Affinity, left: s.Measure, operator: str, right: s.Measure) -> Readings:
    if is_amount(left) and is_amount(right) and left != right and a.determines(s.class_of(left), s.class_of(right)):
        prop = s.property_of(right)
        groups = operator == "/" and prop is not None and is_category(prop)  # "the mean price per size"
        yield s.Arithmetic(operator, left, right), 0.05 + 0.7 * groups + a.apart(s.class_of(left), s.class_of(right))


def contrasted_fields(a: Affinity, word: str, left: s.Measure, right: s.Measure) -> Readings:
    if s.type_of(left) is s.type_of(right) is Scalar.DATE:
        return [(s.Arithmetic("days", left, right), a.apart(s.class_of(left), s.class_of(right)))]
    return arithmetic(a, left, "/" if word == "ratio" else "-", right) if word in ("ratio", "gap") else ()


def percent_field(a: Affinity, field: s.Measure) -> Readings:
    """A percentage as it is stored, or else a sum of money as a percentage of the takings."""
    prop = s.property_of(field)
    if prop and is_amount(field) and not is_flag(prop):
        wholes = [whole for whole, far in a.defaults.of_kind("amount", prop.domain) if whole != field and far < 1]
        derived = is_money(prop) and bool(wholes) and not names_a("level", prop.phrase)
        yield s.Arithmetic("%", field, wholes[0]) if derived else field, 0.3 if derived else 0.4


def role_column(a: Affinity, step: Step) -> Readings:
    yield s.Field(step.reverse), 0.35


def extreme(a: Affinity, end: str) -> Readings:
    yield "max" if end == "most" else "min", 0.0


def fold_one(a: Affinity, function: str, field: s.Measure) -> Readings:
    kind, prop = s.type_of(field), s.property_of(field)
    if isinstance(field, s.Fold):  # "revenue", where that is the total of the prices
        yield s.Fold(function, field.measure), 0.0
    elif function in ("min", "max"):
        if kind in (Scalar.NUMBER, Scalar.DATE):
            yield (
                s.Fold(function, field),
                against_its_name(field, descending=function == "max") + 1.0 * bool(prop and prop.identifier),
            )
    elif function == "sum" and isinstance(field, s.Arithmetic) and field.operator in "/%":
        yield folded(field, function), 0.0
    elif kind is Scalar.NUMBER and not (function == "sum" and isinstance(field, s.Part)):
        yield s.Fold(function, field), 0.0 if is_amount(field) else 1.2 if prop and prop.identifier else 0.5


def fold_whatever(a: Affinity, function: str) -> Readings:
    for field, far in a.defaults.of_kind("amount", a.schema.main):
        yield s.Fold(function, field), 0.45 + HOP * far


def dated(a: Affinity, time: s.Time, measure: s.Measure) -> Readings:
    if is_amount(measure) or isinstance(measure, s.Fold):
        yield s.Under(measure, s.Compare("=", s.When(), time)), a.of_measure(s.class_of(measure), s.When(), time) + 0.4


def fold_each(a: Affinity, functions: tuple[str, ...], field: s.Measure) -> Readings:
    folds = [reading for function in functions for reading in fold_one(a, function, field)]
    if len(folds) == len(functions):
        yield tuple(fold for fold, _ in folds), max(cost for _, cost in folds)


def fold_alike(a: Affinity, columns: tuple[s.Measure, ...], field: s.Measure) -> Readings:
    if isinstance(last := columns[-1], s.Fold) and is_amount(field) and field != last.measure:
        yield (*columns, s.Fold(last.function, field)), a.apart(s.class_of(last), s.class_of(field))


def fold_count(a: Affinity, function: str, counted: s.Count) -> Readings:
    yield (counted, 0.02) if function == "sum" else (s.Fold(function, counted), 0.1)


def fold_degree(a: Affinity, degree: Degree, field: s.Measure | None) -> Readings:
    if (
        field is None
        or degree.field == field
        or (is_of_kind("time", degree.field) and is_of_kind("time", field) and s.type_of(field) is not Scalar.TEXT)
    ):
        cost = against_its_name(degree.field, descending=degree.grows) + 0.4 * (field is None)
        yield s.Fold("max" if degree.grows else "min", field or degree.field), cost


def count(a: Affinity, counted: s.Set) -> Readings:
    head = s.head(counted)
    amounts = isinstance(head, s.Values) and is_amount(head.field)
    yield s.Count(counted), 0.6 * amounts + 0.8 * a.is_individual(counted) + 0.5 * isinstance(counted, s.Top)


def count_rows(a: Affinity) -> Readings:
    yield s.Count(s.Things(a.schema.main, implied=True)), 0.6
