"""Sketches: small trees without variables that hold only what a question says.

They leave open how classes are joined, which date or amount is meant, and whether a bare amount is to be totalled.
`kbqa.parsing.elaborate` settles those.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar, get_args

from kbqa.errors import FormError
from kbqa.language.literals import Number, Period, Season, Weekdays
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar, Type
from kbqa.schema.model import Class, Property
from kbqa.schema.paths import Step

# Sets of things


@dataclass(frozen=True, slots=True)
class Things:
    cls: Class
    implied: bool = False  # the question does not name the class
    role: Step | None = None  # just those to which the step leads: "directors", "destinations"


@dataclass(frozen=True, slots=True)
class Named:
    """The things that have one of these values: "Texas", "Texas or Utah", "jazz", "cancelled"."""

    property: Property
    values: tuple[t.Value, ...]
    partly: bool = False  # as part of their own
    jointly: bool = False  # "and": all of them, if one thing can be related to several


@dataclass(frozen=True, slots=True)
class Values:
    """The different values of a field, spoken of as things: "countries", where there is only a column of them."""

    field: Field | Part


@dataclass(frozen=True, slots=True)
class Where:
    set: Set
    tests: tuple[Test, ...]


@dataclass(frozen=True, slots=True)
class Top:
    set: Set
    measure: Measure
    k: int = 1
    descending: bool | None = True  # None in "the 3 states", until "with the most rivers" is read


@dataclass(frozen=True, slots=True)
class Given:
    """A term of the form being built. Only the elaborator writes these, to tie an inner part to an outer one."""

    term: t.Term
    cls: Class
    role: Step | None = None


Set = Things | Named | Values | Where | Top | Given


# Tests


@dataclass(frozen=True, slots=True)
class Related:
    """Is related to one of the set: by the step, or else somehow, which may be by being one of them."""

    set: Set
    step: Step | None = None
    other: bool = False  # not by being one of them


@dataclass(frozen=True, slots=True)
class Every:
    """Is related to all of the set."""

    related: Related


@dataclass(frozen=True, slots=True)
class Compare:
    operator: str  # a comparison or a text test of the logic
    left: Measure
    right: Operand


@dataclass(frozen=True, slots=True)
class Not:
    test: Test


@dataclass(frozen=True, slots=True)
class AnyOf:
    tests: tuple[Test, ...]


@dataclass(frozen=True, slots=True)
class AllOf:
    tests: tuple[Test, ...]


@dataclass(frozen=True, slots=True)
class Also:
    """Passes on some row, which need not be the row of the other tests: "who ordered both tea and coffee"."""

    test: Test


Test = Related | Every | Compare | Not | AnyOf | AllOf | Also


# Measures of one thing


@dataclass(frozen=True, slots=True)
class Field:
    member: Property | Step


@dataclass(frozen=True, slots=True)
class Part:
    """A part of a date."""

    part: str
    field: Field


@dataclass(frozen=True, slots=True)
class Defined:
    """A measure or, if it is a flag, a filter that the user has written as a form."""

    name: str
    cls: Class
    function: t.Lambda


@dataclass(frozen=True, slots=True)
class Arithmetic:
    operator: str  # one of the logic's, "%" for the left as a percentage of the right, or "days" for those between
    left: Measure
    right: Measure


@dataclass(frozen=True, slots=True)
class Constant:
    """The right side of some arithmetic, such as the factor between two units."""

    value: float


@dataclass(frozen=True, slots=True)
class When:
    """Whichever date or year is meant."""


@dataclass(frozen=True, slots=True)
class Size:
    """Whichever amount is meant, as in "orders over $50" or "the top 5 products"."""


@dataclass(frozen=True, slots=True)
class Label:
    """Whatever names the thing."""


@dataclass(frozen=True, slots=True)
class Position:
    """Where a row stands in its table."""

    cls: Class


@dataclass(frozen=True, slots=True)
class Everything:
    """All that there is to show of the thing."""


# Measures of many


@dataclass(frozen=True, slots=True)
class Frequency:
    """How many of whatever it occurs in: "the most common", "at least twice"."""


@dataclass(frozen=True, slots=True)
class Count:
    set: Set
    step: Step | None = None  # from what it is a measure of


@dataclass(frozen=True, slots=True)
class Fold:
    function: str  # an aggregate of the logic, or "total": a sum, unless the question is about one thing
    measure: Measure  # itself an aggregate in "the average number of books per author"
    over: Set | None = None  # if not over what it is a measure of


@dataclass(frozen=True, slots=True)
class Under:
    """A measure of just the rows that pass: "sales in 2023"."""

    measure: Measure
    test: Test


@dataclass(frozen=True, slots=True)
class Overall:
    """A measure of all the rows that pass, whichever group or thing is being measured."""

    measure: Measure
    tests: tuple[Test, ...] = ()


@dataclass(frozen=True, slots=True)
class Peers:
    """A measure of the things that have the same value of a field: "the average of their own department"."""

    measure: Measure
    field: Field | Part


@dataclass(frozen=True, slots=True)
class Change:
    """How a measure differs from one condition to another; without any, from the earliest time to the latest."""

    kind: str  # "difference", "gap" (without a sign), "growth" (in percent) or "ratio"
    measure: Measure
    ends: tuple[Test, Test] | None = None
    falling: bool = False  # asked as a loss, so that a fall is positive


Measure = (
    Field
    | Part
    | Defined
    | Arithmetic
    | Constant
    | When
    | Size
    | Label
    | Position
    | Everything
    | Frequency
    | Count
    | Fold
    | Under
    | Overall
    | Peers
    | Change
)
Time = Period | Season | Weekdays
Literal = Number | Time
Operand = Measure | Literal | Given | str | bool


# Questions


@dataclass(frozen=True, slots=True)
class Question:
    """The subject itself; or its measures, for each of it or, if they aggregate, for each value of the keys."""

    subject: Set
    measures: tuple[Measure, ...] = ()
    keys: tuple[Set, ...] = ()
    order: tuple[tuple[Measure | None, bool], ...] = ()  # with whether each is descending; None is the first column
    distinct: bool = False


@dataclass(frozen=True, slots=True)
class Whether:
    """Whether the set has any member or, given a test on aggregates, whether its members together pass that."""

    set: Set
    test: Test | None = None


Sketch = Question | Whether

_NODES = frozenset(get_args(Sketch | Set | Test | Measure)) - {Given, Defined, Field, Named, Position, Things}
Node = TypeVar("Node")


def walk(node: object) -> Iterator[object]:
    """A sketch and everything in it."""
    yield node
    if type(node) is tuple:
        for item in node:
            yield from walk(item)
    elif type(node) in _NODES:
        for name in node.__match_args__:  # type: ignore[attr-defined]
            yield from walk(getattr(node, name))


def rewrite(node: Node, change: Callable[[Any], Any]) -> Node:
    """Change everything in a sketch, innermost first."""
    if isinstance(node, tuple) and type(node) is tuple:
        return tuple(rewrite(item, change) for item in node)  # type: ignore[return-value]
    if type(node) in _NODES:
        node = type(node)(*(rewrite(getattr(node, name), change) for name in node.__match_args__))  # type: ignore[attr-defined]
    changed: Node = change(node)
    return changed


def head(of: Set) -> Things | Named | Values | Given:
    """What is left of a set without its tests and rankings."""
    while isinstance(of, Where | Top):
        of = of.set
    return of


def tests_of(of: Set) -> tuple[Test, ...]:
    if isinstance(of, Where):
        return tests_of(of.set) + of.tests
    return tests_of(of.set) if isinstance(of, Top) else ()


def where(of: Set, *tests: Test) -> Set:
    """Those of the set that pass."""
    if not tests:
        return of
    return Where(of.set, of.tests + tests) if isinstance(of, Where) else Where(of, tests)


def among(of: Set, *tests: Test) -> Set:
    """Like `where`, but before any ranking: "the largest city in Texas" is the largest of those in Texas."""
    return replace(of, set=among(of.set, *tests)) if isinstance(of, Top) else where(of, *tests)


def targets(step: Step, sources: Set) -> Set:
    """What the step leads to from the sources."""
    return Where(Things(step.target), (Related(sources, step.reverse),))


def flipped(flag: Named) -> Named:
    """The other state of a flag that is stored as true and false, or as 1 and 0."""
    [state] = flag.values
    return replace(flag, values=(type(state)(not state),))


def sharing(field: Field | Part, other: Set) -> Test:
    """Having what the other has, without being the other."""
    if isinstance(field, Field) and isinstance(step := field.member, Step):
        shared = Related(targets(step, other), step)
    else:
        shared = Related(Where(Values(field), (Also(Related(other)),)))
    return AllOf((shared, Not(Related(other))))


def class_of(node: Set | Measure) -> Class:
    """The class of a set's members, or the class that has a measure or the values."""
    while not isinstance(node, Named | Field):
        match node:
            case Things(cls) | Given(_, cls) | Defined(_, cls) | Position(cls):
                return cls
            case Where(inner) | Top(inner) | Count(inner):
                node = inner
            case Values(field) | Part(_, field):
                node = field
            case Fold(_, measure) | Change(_, measure) | Arithmetic(_, measure):
                node = measure
            case Under(measure) | Overall(measure) | Peers(measure):
                node = measure
            case _:
                raise FormError("the question does not say what is measured")
    member = node.property if isinstance(node, Named) else node.member
    return member.source if isinstance(member, Step) else member.domain


def role_of(of: Set) -> Step | None:
    found = head(of)
    return found.role if isinstance(found, Things | Given) else None


def anchors(of: Set) -> tuple[Class, ...]:
    """The classes of which tests on a set may speak. Those on "directors" may be about the films."""
    role = role_of(of)
    return (role.target, role.source) if role else (class_of(of),)


def type_of(measure: Measure) -> Type:
    match measure:
        case Field(Property(range=kind) | Step(target=kind)):
            return kind
        case Part(part):
            return t.DATE_PARTS.get(part, Scalar.NUMBER)
        case Defined(function=function):
            return t.type_of(function.body)
        case Fold("min" | "max", inner) | Under(inner) | Overall(inner):
            return type_of(inner)
        case When():
            return Scalar.DATE
        case Label():
            return Scalar.TEXT
    return Scalar.NUMBER


def property_of(measure: Measure | None) -> Property | None:
    """The property, if the measure is just that."""
    return measure.member if isinstance(measure, Field) and isinstance(measure.member, Property) else None


def measured_property(measure: Measure) -> Property | None:
    """The property in whose unit the measure is."""
    while isinstance(measure, Fold | Under | Overall) or (
        isinstance(measure, Change) and measure.kind in ("difference", "gap")
    ):
        measure = measure.measure
    return property_of(measure)


def is_aggregate(measure: Measure) -> bool:
    if isinstance(measure, Arithmetic):
        return is_aggregate(measure.left) or is_aggregate(measure.right)
    return isinstance(measure, Frequency | Count | Fold | Under | Overall | Peers | Change)


def aggregates_itself(of: Set) -> bool:
    """Whether the set's rows are ranked or tested by an aggregate over their own class, by no named relation."""
    measures = [of.measure] if isinstance(of, Top) else []
    measures += [each.left for test in tests_of(of) for each in compared(test)]
    own = (each for each in measures if is_aggregate(each) and not isinstance(each, Frequency))
    return any(class_of(each) is class_of(of) and not (isinstance(each, Count) and each.step) for each in own)


def compared(test: Test) -> list[Compare]:
    """The comparisons that a test makes, not counting those of the sets in it."""
    match test:
        case Compare():
            return [test]
        case Not(inner) | Also(inner):
            return compared(inner)
        case AnyOf(tests) | AllOf(tests):
            return [comparison for each in tests for comparison in compared(each)]
    return []


def rehome(measure: Measure, cls: Class) -> Measure:
    """A bare "count" counts whatever else the question is about."""
    bare = isinstance(measure, Count) and isinstance(measure.set, Things) and measure.set.implied
    return Count(Things(cls, implied=True)) if bare else measure
