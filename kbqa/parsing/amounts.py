"""Rewrite the measures of a sketch into plain aggregates: how amounts add up, and what a change is."""

from kbqa import sketch as s
from kbqa.language.literals import Number, tidy
from kbqa.language.units import Unit
from kbqa.linking.kinds import adds_up, counts_people, is_flag, is_quantity, is_stock, names_a
from kbqa.parsing.choices import Choices


def folded(measure: s.Measure, otherwise: str) -> s.Measure:
    """One value for several rows: the total if it adds up, a ratio of totals for a ratio, or else `otherwise`."""
    if s.is_aggregate(measure):
        return measure
    if (
        isinstance(measure, s.Arithmetic)
        and measure.operator in "/%"
        and (adds_up(measure.left) or _is_head_count(measure.left))
        and not isinstance(measure.right, s.Constant)
    ):
        return s.Arithmetic(measure.operator, s.Fold("sum", measure.left), s.Fold("sum", measure.right))
    prop = s.property_of(measure)
    if prop and names_a("mean", prop.phrase):
        return s.Fold("mean", measure)
    counts_heads = otherwise == "mean" and (_is_head_count(measure) or (prop is not None and is_stock(prop.phrase)))
    return s.Fold("sum" if adds_up(measure) or counts_heads else otherwise, measure)


def _is_head_count(measure: s.Measure) -> bool:
    return (prop := s.property_of(measure)) is not None and counts_people(prop.phrase) and not is_flag(prop)


def some_of(target: s.Set) -> s.Compare | None:
    """To have children, where a column counts them, is to have more than none."""
    prop = s.property_of(target.field) if isinstance(target, s.Values) else None
    counts = prop and is_quantity(prop) and prop.bounds and prop.bounds[0] <= 0 and not is_flag(prop)
    return s.Compare(">", s.Field(prop), Number(0)) if prop and counts else None


def in_unit(measure: s.Measure, stored: Unit, wanted: Unit) -> s.Measure:
    if wanted.size > stored.size:
        return s.Arithmetic("/", measure, s.Constant(tidy(wanted.size / stored.size)))
    return measure if wanted == stored else s.Arithmetic("*", measure, s.Constant(tidy(stored.size / wanted.size)))


def spelt_out(change: s.Change, choices: Choices) -> s.Measure:
    before, after = (s.Under(change.measure, end) for end in change.ends or _earliest_and_latest(change, choices))
    if change.kind == "ratio":
        return s.Arithmetic("/", after, before)
    difference = s.Arithmetic("-", before, after) if change.falling else s.Arithmetic("-", after, before)
    return s.Arithmetic("%", difference, before) if change.kind == "growth" else difference


def _earliest_and_latest(change: s.Change, choices: Choices) -> tuple[s.Test, s.Test]:
    time = choices.settle(s.When(), s.class_of(change))
    assert isinstance(time, s.Field)
    year = s.Part("year", time) if s.type_of(time) is s.type_of(s.When()) else time
    return at_extreme(year, "min"), at_extreme(year, "max")


def at_extreme(measure: s.Measure, function: str) -> s.Test:
    return s.Compare("=", measure, s.Fold(function, measure, s.Things(s.class_of(measure))))
