"""The parts of a sketch that operators stand for, where that is more than one node."""

from dataclasses import dataclass, replace
from typing import Any

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.language.literals import Number, Period
from kbqa.language.units import Unit
from kbqa.linking.kinds import is_amount, is_flag, names_a, stored_unit
from kbqa.logic.types import Scalar
from kbqa.parsing.amounts import at_extreme, in_unit, some_of
from kbqa.parsing.defaults import comparable
from kbqa.schema.model import Class, Property, Relation
from kbqa.schema.paths import Step

# An argument, as its slot reads it


def as_set(meaning: Any) -> s.Set:
    match meaning:
        case Class():
            return s.Things(meaning)
        case Relation() | Step():
            step = as_step(meaning)
            return s.Things(step.target, role=step)
        case Property() | s.Part():
            return s.Values(as_measure(meaning))
    found: s.Set = meaning
    return found


def as_test(meaning: Any) -> s.Test:
    """A flag is set, any other field has a value, and a set has a member that is related somehow."""
    match meaning:
        case Property() if is_flag(meaning):
            return s.Related(s.Named(meaning, (True if meaning.range is Scalar.FLAG else 1,)))
        case Property() if meaning.present == meaning.domain.size and (some := some_of(as_set(meaning))):
            return some
        case s.Defined():
            return s.Compare("=", meaning, True)
        case Relation() | Step():
            return s.Related(s.Things(as_step(meaning).target), as_step(meaning))
    return meaning if isinstance(meaning, s.Test) else s.Related(as_set(meaning))


def as_measure(meaning: Any) -> Any:
    return s.Constant(meaning.value) if isinstance(meaning, Number) else as_operand(meaning)


def as_operand(meaning: Any) -> Any:
    if isinstance(meaning, Relation | Step):
        return s.Field(as_step(meaning))
    return s.Field(meaning) if isinstance(meaning, Property) else meaning


def as_step(meaning: Relation | Step) -> Step:
    return meaning if isinstance(meaning, Step) else Step(meaning)


def as_counted(meaning: Any) -> s.Set | Step:
    return as_step(meaning) if isinstance(meaning, Relation | Step) else as_set(meaning)


def as_size(number: Number) -> int:
    if not isinstance(number.value, int) or number.value < 1:
        raise FormError(f"there is no top {number.value}")
    return number.value


# Questions


@dataclass(frozen=True)
class Key:
    set: s.Set


@dataclass(frozen=True)
class Order:
    descending: bool
    measure: s.Measure


class Distinct:
    pass


def question(subject: s.Set, *items: Any) -> s.Question:
    return s.Question(
        subject,
        tuple(item for item in items if not isinstance(item, Key | Order | Distinct)),
        tuple(item.set for item in items if isinstance(item, Key)),
        tuple((item.measure, item.descending) for item in items if isinstance(item, Order)),
        any(isinstance(item, Distinct) for item in items),
    )


def whether(subject: s.Set, *tests: s.Test) -> s.Whether:
    return s.Whether(subject, both(*tests) if tests else None)


# Sets


def where(of: s.Set, *tests: s.Test) -> s.Set:
    """Things that are picked out by name alone are those names, as they are for the grammar."""
    match of, tests[0]:
        case s.Things(cls, role=None), s.Related(s.Named(prop) as named, None) if (
            prop.domain is cls and prop.name == cls.label
        ):
            return s.where(named, *tests[1:])
    return s.where(of, *tests)


def back(step: Step) -> Step:
    return step.reverse


def listed(of: s.Set, k: int, *, last: bool) -> s.Set:
    return s.Top(of, s.Position(s.class_of(of)), k, last)


def beside(operator: str, of: s.Set) -> s.Set:
    """The row just after some rows, or just before."""
    return listed(s.Where(s.Things(s.class_of(of)), (past(operator, of),)), 1, last=operator == "<")


# Tests


def past(operator: str, of: s.Set) -> s.Test:
    position = s.Position(s.class_of(of))
    return s.Compare(operator, position, s.Fold("max" if operator == ">" else "min", position, of))


def related(step: Step, of: s.Set) -> s.Test:
    return s.Related(of, step)


def negated(test: s.Test) -> s.Test:
    """A flag that is missing is neither set nor unset."""
    match test:
        case s.Related(s.Named(prop, (state,)) as named, None) if is_flag(prop) and not isinstance(state, str):
            return s.Related(s.flipped(named))
    return s.Not(test)


def other(name: s.Named) -> s.Test:
    """Having some other value, where `not` would ask that no related row has this one."""
    if name.partly:
        return s.Not(s.Related(name))
    return both(*(s.Compare("≠", s.Field(name.property), str(value)) for value in name.values))


def either(*tests: s.Test) -> s.Test:
    names = [test.set for test in tests if isinstance(test, s.Related) and not test.step]
    alike = [name for name in names if isinstance(name, s.Named) and not name.partly]
    if len(alike) == len(tests) and len({name.property for name in alike}) == 1:
        return s.Related(s.Named(alike[0].property, tuple(value for name in alike for value in name.values)))
    return s.AnyOf(tests)


def both(*tests: s.Test) -> s.Test:
    return s.AllOf(tests) if tests[1:] else tests[0]


def every(of: s.Set) -> s.Test:
    return s.Every(s.Related(of))


def missing(field: s.Field) -> s.Test:
    return s.Not(
        as_test(field.member)
        if isinstance(field, s.Field) and isinstance(field.member, Step)
        else s.Related(s.Values(field))
    )


def at_end(function: str, field: s.Measure) -> s.Test:
    return at_extreme(field, function)


def compare(operator: str, left: s.Measure, right: s.Operand) -> s.Test:
    """An aggregate that one thing is held against is of all things: "above the average"."""
    if isinstance(right, s.Literal) and not (comparable(left, right) or _is_of_years(left, right)):
        raise FormError("the two cannot be compared")
    if isinstance(right, s.Measure) and s.is_aggregate(right) and (left == right or not s.is_aggregate(left)):
        right = s.rewrite(right, _of_all) if isinstance(right, s.Arithmetic) else _of_all(right)
    return s.Compare(operator, left, right)


def _is_of_years(measure: s.Measure, literal: s.Literal) -> bool:
    return isinstance(literal, Period) and literal.whole_years and s.type_of(measure) is Scalar.NUMBER


def _of_all(node: Any) -> Any:
    free = isinstance(node, s.Count | s.Under) or (isinstance(node, s.Fold) and not node.over)
    return s.Overall(node) if free else node


def between(measure: s.Measure, low: s.Operand, high: s.Operand) -> s.Test:
    if isinstance(low, Number) and isinstance(high, Number):  # "between 5 and 10 kg"
        low = replace(low, unit=low.unit or high.unit)
    return s.AllOf((compare("≥", measure, low), compare("≤", measure, high)))


# Measures


def arithmetic(operator: str, left: s.Measure, right: s.Measure) -> s.Measure:
    if operator in "*/" and isinstance(right, s.Arithmetic) and (right.operator, right.left) == (operator, left):
        raise FormError("the formula is applied twice")
    return s.Arithmetic(operator, left, right)


def converted(measure: s.Measure, unit: Unit) -> s.Measure:
    stored = stored_unit(measure)
    if not stored or stored.dimension != unit.dimension:
        raise FormError(f"the data does not say how to convert to {unit.name}")
    return in_unit(measure, stored, unit)


def count(counted: s.Set | Step) -> s.Measure:
    return s.Count(s.Things(counted.target), counted) if isinstance(counted, Step) else s.Count(counted)


def fold(function: str, measure: s.Measure) -> s.Measure:
    if function == "sum" and s.property_of(measure) and not is_amount(measure):
        raise FormError("keys and years do not add up")
    return s.Fold(function, measure)


def per(figure: s.Measure, each: s.Set) -> s.Measure:
    if not (isinstance(figure, s.Fold) and s.is_aggregate(figure.measure)):
        raise FormError("`per` takes an aggregate of an aggregate")
    return replace(figure, over=each)


def share(whole: s.Measure, test: s.Test) -> s.Measure:
    return s.Arithmetic("%", s.Under(whole, test), whole)


def part(measure: s.Measure) -> s.Measure:
    return s.Arithmetic("%", measure, s.Overall(measure))


def change(name: str, measure: s.Measure, first: s.Test, second: s.Test) -> s.Measure:
    """A rise and a growth are from the first to the second. An excess and a ratio are of the first over the second."""
    prop = s.measured_property(measure)
    if isinstance(measure, s.Fold) and measure.function == "sum" and prop and names_a("trait", prop.phrase):
        measure = measure.measure  # one kind of thing is not heavier for having more rows
    kind = "difference" if name in ("excess", "rise") else name
    return s.Change(kind, measure, (second, first) if name in ("excess", "ratio") else (first, second))
