"""Sketches: small trees without variables that hold only what a question says.

They leave open how classes are joined, which date or measure is meant, and whether a bare amount is to be totalled.
`elaborate` settles those.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kbqa.language.literals import Month, Number, Period
from kbqa.logic.terms import Term, Value
from kbqa.logic.types import Scalar, Type
from kbqa.schema.model import Class, Property
from kbqa.schema.paths import Step

# Sets of things


@dataclass(frozen=True, slots=True)
class Things:
    cls: Class
    implied: bool = False  # the question does not name the class


@dataclass(frozen=True, slots=True)
class Named:
    """The things that have one of these values: "Texas", "Texas or Utah", "jazz"."""

    property: Property
    values: tuple[Value, ...]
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

    term: Term
    cls: Class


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
    apart: bool = False  # each may hold of a different related thing


Test = Related | Every | Compare | Not | AnyOf | AllOf


# Measures


@dataclass(frozen=True, slots=True)
class Field:
    member: Property | Step


@dataclass(frozen=True, slots=True)
class Part:
    """A part of a date."""

    part: str
    field: Field


@dataclass(frozen=True, slots=True)
class When:
    """Whichever date or year is meant."""


@dataclass(frozen=True, slots=True)
class Size:
    """Whichever amount is meant, as in "orders over $50" or "the top 5 products"."""


@dataclass(frozen=True, slots=True)
class Label:
    """Whichever property names the thing."""


@dataclass(frozen=True, slots=True)
class Frequency:
    """How many of whatever it occurs in: "the most common", "at least twice"."""


@dataclass(frozen=True, slots=True)
class Count:
    set: Set
    step: Step | None = None  # from what it is a measure of


@dataclass(frozen=True, slots=True)
class Fold:
    function: str  # an aggregate of the logic, or "total": a sum, unless the question is about one named thing
    field: Field | Part
    over: Set | None = None  # if not over what it is a measure of


@dataclass(frozen=True, slots=True)
class Share:
    """The percentage of a set that passes a test."""

    set: Set
    test: Test


Measure = Field | Part | When | Size | Label | Frequency | Count | Fold | Share
Aggregate = Frequency | Count | Fold | Share
Operand = Measure | Number | Period | Month | Given | str | bool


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
    """Whether the set has any member."""

    set: Set


Sketch = Question | Whether


def walk(node: object) -> Iterator[object]:
    """A sketch and every node in it."""
    if isinstance(node, tuple) and not isinstance(node, Step):
        for item in node:
            yield from walk(item)
    elif isinstance(node, Sketch | Set | Test | Aggregate):
        yield node
        for name in node.__match_args__:
            yield from walk(getattr(node, name))


def head(of: Set) -> Things | Named | Values | Given:
    """What is left of a set without its tests and rankings."""
    while isinstance(of, Where | Top):
        of = of.set
    return of


def tests_of(of: Set) -> tuple[Test, ...]:
    return (*tests_of(of.set), *(of.tests if isinstance(of, Where) else ())) if isinstance(of, Where | Top) else ()


def where(of: Set, *tests: Test) -> Set:
    """Those of the set that pass."""
    if not tests:
        return of
    return Where(of.set, of.tests + tests) if isinstance(of, Where) else Where(of, tests)


def among(of: Set, *tests: Test) -> Set:
    """Like `where`, but before any ranking: "the largest city in Texas" is the largest of those in Texas."""
    return replace(of, set=among(of.set, *tests)) if isinstance(of, Top) else where(of, *tests)


def class_of(node: Set | Measure) -> Class:
    """The class of a set's members, or the class that has a measure or the values."""
    match node:
        case Things(cls) | Given(_, cls) | Named(Property(domain=cls)) | Field(Property(domain=cls) | Step(source=cls)):
            return cls
        case Values(Field(Step(target=cls))):
            return cls
        case Where(inner) | Top(inner) | Count(inner) | Share(inner) | Values(inner) | Part(_, inner) | Fold(_, inner):
            return class_of(inner)
    raise AssertionError(f"{node} is of no class")


def type_of(measure: Measure) -> Type:
    match measure:
        case Field(Property(range=kind) | Step(target=kind)):
            return kind
        case Part(part):
            return {"year-month": Scalar.TEXT, "date": Scalar.DATE}.get(part, Scalar.NUMBER)
        case Fold("min" | "max", field):
            return type_of(field)
        case When():
            return Scalar.DATE
        case Label():
            return Scalar.TEXT
    return Scalar.NUMBER


def property_of(measure: Measure | None) -> Property | None:
    """The property, if the measure is just that."""
    return measure.member if isinstance(measure, Field) and isinstance(measure.member, Property) else None


def anchors(of: Set) -> tuple[Class, ...]:
    """The classes of which tests on a set may speak. Those on "directors" may be about the films."""
    match head(of):
        case Values(Field(Step(source=source, target=target))):
            return target, source
    return (class_of(of),)
