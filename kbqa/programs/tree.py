"""A program is a tree of operators. Its leaves are things of the schema and literals of the question."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntFlag, auto

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, Season, Weekdays
from kbqa.language.units import Unit
from kbqa.linking.kinds import is_flag, is_year
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property, Relation


@dataclass(frozen=True, slots=True)
class Call:
    operator: str
    args: tuple[Program, ...] = ()


Leaf = (
    Class | Property | Relation | s.Defined | s.Arithmetic | s.Named | Number | Period | Season | Weekdays | Unit | str
)
Program = Call | Leaf


class Kind(IntFlag):
    """What a program can serve as. Most are of several kinds, and most slots accept several."""

    QUESTION = auto()
    CLAUSE = auto()  # of a question: a key, an order
    SET = auto()
    VALUE = auto()
    TEST = auto()
    STEP = auto()
    # Measures
    NUMBER = auto()
    DATE = auto()
    TEXT = auto()
    FLAG = auto()
    COLUMN = auto()  # one whose values can be spoken of as things
    MOMENT = auto()  # a stored date
    YEAR = auto()  # a stored year
    AGGREGATE = auto()
    # Literals
    FIGURE = auto()
    PERIOD = auto()
    QUOTE = auto()
    UNIT = auto()


ORDERED = Kind.NUMBER | Kind.DATE | Kind.TEXT
_SCALARS = {Scalar.NUMBER: Kind.NUMBER, Scalar.DATE: Kind.DATE, Scalar.TEXT: Kind.TEXT, Scalar.FLAG: Kind.FLAG}


def call(operator: str, *args: Program) -> Call:
    return Call(operator, args)


def where(of: Program, *tests: Program) -> Program:
    return call("where", of, *tests) if tests else of


def kind_of_leaf(leaf: Leaf) -> Kind:
    match leaf:
        case Class():
            return Kind.SET
        case s.Named():
            return Kind.SET | Kind.VALUE
        case Property(range=scalar):
            timely = Kind.MOMENT if scalar is Scalar.DATE else Kind.YEAR if is_year(leaf) else Kind(0)
            return _SCALARS[scalar] | Kind.COLUMN | timely | (Kind.FLAG if is_flag(leaf) else 0)
        case Relation():
            return Kind.STEP
        case s.Defined():
            kind = s.type_of(leaf)
            return Kind.TEST if kind is Scalar.FLAG else _SCALARS[kind] if isinstance(kind, Scalar) else Kind.TEXT
        case s.Arithmetic():
            return Kind.NUMBER
        case Number():
            return Kind.FIGURE
        case Unit():
            return Kind.UNIT
        case str():
            return Kind.QUOTE
    return Kind.PERIOD


def walk(program: Program) -> Iterator[Program]:
    """Each operator before its arguments, which is the order in which a program is written."""
    yield program
    for arg in program.args if isinstance(program, Call) else ():
        yield from walk(arg)


def leaves(program: Program) -> list[Leaf]:
    return [node for node in walk(program) if not isinstance(node, Call)]


def rewrite(program: Program, change: Callable[[Program], Program]) -> Program:
    """Change everything in a program, innermost first."""
    if isinstance(program, Call):
        program = Call(program.operator, tuple(rewrite(arg, change) for arg in program.args))
    return change(program)
