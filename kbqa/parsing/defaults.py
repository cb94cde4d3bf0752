"""What a question most likely means when it does not say: which date, which amount, which person or place."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, Season, Weekdays
from kbqa.linking.kinds import (
    counts_people,
    is_category,
    is_flag,
    is_flow,
    is_money,
    is_month,
    is_quantity,
    is_repeated_key,
    is_stock,
    is_time,
    is_year,
    names_a,
    stored_unit,
)
from kbqa.linking.senses import senses
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.paths import Paths, Step
from kbqa.schema.storage import Instances, Joined

FAR = 3.5  # no default lies at the end of a longer path
MAX_OPTIONS = 3
LIFE = 1.3  # "in 2020" is seldom said of a birth or a death without saying so
MAX_TICKS = 300
MAX_OPTIONAL = 100  # properties of a graph in one row: a query with thousands takes minutes
Options = list[tuple[s.Field, float]]  # best first, each with its distance from the class and its rank


class Defaults:
    def __init__(self, schema: Schema, paths: Paths) -> None:
        self.schema, self.paths = schema, paths
        self._nearest = lru_cache(maxsize=4096)(self._search)

    def options(self, vague: s.When | s.Size, cls: Class, against: s.Operand | None = None) -> Options:
        """The fields that a vague measure of this class might be, given what it is compared against."""
        if isinstance(vague, s.When):
            if isinstance(against, Season) and not against.day:
                return self._nearest(cls, _month)
            finer = isinstance(against, Season | Weekdays) or (isinstance(against, Period) and not against.whole_years)
            return self._nearest(cls, _day if finer else _time)
        if isinstance(against, Number) and against.unit and not against.unit.is_money:
            dimension = against.unit.dimension
            return self._nearest(cls, _age if dimension == "age" else _measured_in(dimension))
        if isinstance(against, Number) and (against.money or against.unit):
            return self._nearest(cls, _money)
        if not isinstance(against, Number):
            return self._nearest(cls, _amount)
        ages = [option for option in self._nearest(cls, _age) if option[1] < 1 and _spans(option[0], against)]
        return ages or self._search(cls, partial(_amount_like, against)) or self._nearest(cls, _amount)

    def of_kind(self, kind: str, cls: Class) -> Options:
        """The fields that answer "who" (a person), "where" (a place), "when" (a time) or "how much" (an amount)."""
        if kind in ("time", "amount"):
            return self._nearest(cls, _time if kind == "time" else _amount)
        found = [(s.Field(step), shift + 0.1 * (not step.to_one)) for shift, step in self.paths.steps_from(cls)]
        found += [(s.Field(prop), shift + 0.2) for prop, shift in self.properties(cls) if prop.name != cls.label]
        return _ranked((field, cost) for field, cost in found if is_of_kind(kind, field) and _varies(field))

    def clock(self, cls: Class) -> s.Field | None:
        """The time at which each thing was measured anew, in a table of such series: not the time of an event."""
        for prop in self.schema.properties_of(cls):
            label = self.schema.label(cls)
            repeats = prop.distinct > 1 and cls.size >= 2 * prop.distinct and not (label and label.unique)
            if repeats and is_time(prop) and prop.phrase in senses("kinds")["time"] and prop.distinct <= MAX_TICKS:
                return s.Field(prop)
        return None

    def start_of(self, end: s.Measure) -> s.Field | None:
        """The date from which the time until another of the same row is counted."""
        prop = s.property_of(end)
        if prop is None or prop.range is not Scalar.DATE:
            return None
        first = next(each for each in self.schema.properties_of(prop.domain) if each.range is Scalar.DATE)
        return s.Field(first) if first is not prop else None

    def referring(self, cls: Class) -> list[Class]:
        """What an entity occurs in: the things that refer to it, the most numerous first."""
        targets = {step.target: None for shift, step in self.paths.steps_from(cls) if not shift and not step.to_one}
        return sorted(targets, key=lambda each: -each.size)

    def whole_of(self, prop: Property | None) -> s.Field | None:
        """What an amount belongs to, if it is repeated on the rows of that: an order, or a town with a population."""
        if prop is None or not prop.depends_on:
            return None
        keys = (each for each in self.schema.properties_of(prop.domain) if each.name in prop.depends_on)
        wholes = [
            key for key in keys if is_stock(prop.phrase) or (is_repeated_key(key) and names_a("deal", key.phrase))
        ]
        return s.Field(min(wholes, key=lambda key: key.distinct)) if wholes else None

    def properties(self, cls: Class) -> list[tuple[Property, float]]:
        return [(prop, shift) for kin, shift in self.paths.kin(cls).items() for prop in self.schema.properties_of(kin)]

    def columns(self, cls: Class) -> list[Property]:
        """All that there is to show of one thing, in one row."""
        own = [prop for prop, shift in self.properties(cls) if not shift and prop.single]
        if len(own) > MAX_OPTIONAL and isinstance(cls.storage, Instances):
            own = sorted(own, key=lambda prop: -prop.present)[:MAX_OPTIONAL]
        return list({prop.name: prop for prop in own if not isinstance(prop.storage, Joined)}.values())

    def _search(self, cls: Class, fit: Callable[[Property], float | None]) -> Options:
        return _ranked(
            (s.Field(prop), length + cost)
            for other, length in self.paths.around(cls)
            if length <= FAR
            for prop in self.schema.properties_of(other)
            if not prop.superseded and (cost := fit(prop)) is not None
        )


def _ranked(options: Iterable[tuple[s.Field, float]]) -> Options:
    best = sorted(options, key=lambda option: option[1])[:MAX_OPTIONS]
    return [(field, cost + 0.3 * rank) for rank, (field, cost) in enumerate(best)]


def _varies(field: s.Field) -> bool:
    return isinstance(field.member, Step) or field.member.distinct != 1


def is_of_kind(kind: str, measure: s.Measure) -> bool:
    """Whether the measure's values are persons, places, times or amounts."""
    match measure:
        case s.Field(Step() as step):
            phrases = [step.target.phrase, *([step.relation.phrase] if step.forward else [])]
            return kind in ("person", "place") and any(names_a(kind, phrase) for phrase in phrases)
        case s.Field(Property() as prop) if kind == "time":
            return _time(prop) is not None or (prop.range is Scalar.TEXT and names_a(kind, prop.phrase))
        case s.Field(Property() as prop) if kind != "amount":
            return prop.range is Scalar.TEXT and names_a(kind, prop.phrase)
        case s.Fold("min" | "max", field):
            return is_of_kind(kind, field)
    return kind == ("time" if isinstance(measure, s.Part) else "amount") and s.type_of(measure) is not Scalar.FLAG


def comparable(measure: s.Measure, operand: s.Operand) -> bool:
    """Whether it makes sense to compare the measure against the operand."""
    kind, prop = s.type_of(measure), s.measured_property(measure)
    match operand:
        case Number(unit=unit):
            stored = stored_unit(measure)
            return kind is Scalar.NUMBER and not (unit and stored and unit.dimension != stored.dimension)
        case Season(day=None):
            return prop is not None and _month(prop) is not None
        case Season() | Weekdays():
            return kind is Scalar.DATE
        case Period():
            yearly = measure.part == "year" if isinstance(measure, s.Part) else prop is not None and is_year(prop)
            return kind is Scalar.DATE or (operand.whole_years and yearly)
    return isinstance(operand, s.Measure) and kind is s.type_of(operand) and kind in (Scalar.NUMBER, Scalar.DATE)


# How well a property serves as a default of each kind, if it does


def _day(prop: Property) -> float | None:
    return _time(prop) if prop.range is Scalar.DATE else None


def _time(prop: Property) -> float | None:
    return LIFE * names_a("life", prop.phrase) if is_time(prop) else None


def _month(prop: Property) -> float | None:
    return 0.0 if is_month(prop) else 0.05 if prop.range is Scalar.DATE else None


def _age(prop: Property) -> float | None:
    return 0.0 if is_quantity(prop) and names_a("age", prop.phrase) else None


@cache
def _measured_in(dimension: str) -> Callable[[Property], float | None]:
    """A property whose unit is not known will do if its name is of that dimension."""

    def fit(prop: Property) -> float | None:
        if not is_quantity(prop):
            return None
        if unit := stored_unit(s.Field(prop)):
            return 0.0 if unit.dimension == dimension else None
        return 0.5 if dimension in senses("kinds") and names_a(dimension, prop.phrase) else None

    return fit


def _money(prop: Property) -> float | None:
    if not is_money(prop):
        return None
    return (
        0.0
        if prop.phrase == prop.domain.phrase
        else 0.02 + 0.1 * (not is_flow(prop.phrase)) + 0.1 * (not names_a("takings", prop.phrase))
    )


def _amount(prop: Property) -> float | None:
    if not is_quantity(prop) or is_flag(prop) or (prop.whole and names_a("calendar", prop.phrase)):
        return None
    if (money := _money(prop)) is not None:
        return 3 * money
    additive = is_stock(prop.phrase) or is_flow(prop.phrase) or counts_people(prop.phrase)
    return 1.0 if additive else 1.5 + 0.5 * is_category(prop)


def _amount_like(number: Number, prop: Property) -> float | None:
    """A bare number is of a property among whose values it lies, and better still in the middle of them."""
    cost = _amount(prop) if _spans(s.Field(prop), number) else None
    if cost is None or not prop.bounds:
        return cost
    lost = abs(number.value) * 100 < prop.bounds[1] - prop.bounds[0]
    return min(cost, 1.0) + 0.5 * lost + 1.0 * (prop.whole and isinstance(number.value, float))


def _spans(field: s.Field, number: Number) -> bool:
    bounds = getattr(field.member, "bounds", None)
    return not bounds or bounds[0] - abs(bounds[0]) / 2 <= number.value <= bounds[1] + abs(bounds[1]) / 2
