"""The terms of the calculus. `docs/forms.md` gives their meaning; `traverse` walks and rewrites them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from kbqa.logic.types import Scalar, Sort, Symbol, Type

Value = str | int | float | bool

COMPARISONS = ("=", "≠", "<", "≤", ">", "≥")
ARITHMETIC = ("+", "-", "*", "/")
TEXT_TESTS = ("contains", "starts-with", "ends-with")
DATE_PARTS = {
    "year": Scalar.NUMBER,
    "quarter": Scalar.NUMBER,
    "month": Scalar.NUMBER,
    "day": Scalar.NUMBER,
    "hour": Scalar.NUMBER,
    "year-quarter": Scalar.TEXT,
    "year-month": Scalar.TEXT,
    "weekday": Scalar.TEXT,
    "date": Scalar.DATE,
}
FUNCTIONS: dict[str, tuple[Scalar, ...]] = {  # with what each takes; all but the date parts give a number
    **dict.fromkeys(DATE_PARTS, (Scalar.DATE,)),
    "abs": (Scalar.NUMBER,),
    "decade": (Scalar.NUMBER,),
    "days": (Scalar.DATE, Scalar.DATE),
}
AGGREGATES = ("count", "sum", "mean", "median", "stdev", "min", "max")
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


# Values


@dataclass(frozen=True, slots=True)
class Var:
    name: str
    type: Type | None = field(default=None, compare=False)  # the type check fills it in


@dataclass(frozen=True, slots=True)
class Const:
    value: Value


@dataclass(frozen=True, slots=True)
class Name:
    """Some entity that bears a label. Labels need not be unique: an atom holds if it holds of any bearer."""

    label: str
    sort: Sort


@dataclass(frozen=True, slots=True)
class Get:
    """A single-valued property or relation used as a function. Its value may be missing."""

    symbol: Symbol
    subject: Term


@dataclass(frozen=True, slots=True)
class Call:
    """Arithmetic or one of `FUNCTIONS`. Missing if an argument is."""

    function: str
    args: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Aggregate:
    """One value for a set. Missing measures are skipped; with none left the result is missing. A count never is."""

    function: str
    set: Set
    measure: Lambda | None = None


# Formulas


@dataclass(frozen=True, slots=True)
class Is:
    sort: Sort
    subject: Term


@dataclass(frozen=True, slots=True)
class Holds:
    symbol: Symbol
    subject: Term
    object: Term


@dataclass(frozen=True, slots=True)
class Compare:
    """A comparison or a text test. False if either side is missing."""

    operator: str
    left: Term
    right: Term


@dataclass(frozen=True, slots=True)
class Missing:
    subject: Term


@dataclass(frozen=True, slots=True)
class In:
    items: tuple[Term, ...]
    set: Set


@dataclass(frozen=True, slots=True)
class Not:
    body: Term


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Exists:
    vars: tuple[Var, ...]
    body: Term


@dataclass(frozen=True, slots=True)
class ForAll:
    vars: tuple[Var, ...]
    body: Term


# Sets and listings


@dataclass(frozen=True, slots=True)
class Lambda:
    """A set of tuples if the body is a formula; a measure of such tuples if it is a value."""

    vars: tuple[Var, ...]
    body: Term


@dataclass(frozen=True, slots=True)
class Top:
    """The members of a set that have a measure, and that fewer than `k` others beat. So ties are kept."""

    set: Set
    measure: Lambda
    k: int = 1
    descending: bool = True

    @property
    def vars(self) -> tuple[Var, ...]:
        return self.set.vars


@dataclass(frozen=True, slots=True)
class SortKey:
    measure: Lambda
    descending: bool = False


@dataclass(frozen=True, slots=True)
class Listing:
    """One row for each member of a set: its measures or, without any, the member itself. Missing keys sort last."""

    set: Set
    columns: tuple[Lambda, ...] = ()
    order: tuple[SortKey, ...] = ()


@dataclass(frozen=True, slots=True)
class Row:
    """Several values side by side, such as the least and the greatest of something."""

    values: tuple[Term, ...]


# What the notation yields before the type check has looked its words up


@dataclass(frozen=True, slots=True)
class Apply:
    word: str
    args: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Qualified:
    """`state:"Texas"`: a label and the name of its bearer's class."""

    word: str
    label: str


Set = Lambda | Top
Formula = Is | Holds | Compare | Missing | In | Not | And | Or | Exists | ForAll
Binder = Lambda | Exists | ForAll
Term = Var | Const | Name | Get | Call | Aggregate | Formula | Set | SortKey | Listing | Row | Apply | Qualified


def conjuncts(formula: Term) -> tuple[Term, ...]:
    return formula.parts if isinstance(formula, And) else (formula,)


def conjoin(parts: Iterable[Term]) -> Term:
    flat = tuple(dict.fromkeys(conjunct for part in parts for conjunct in conjuncts(part)))
    return flat[0] if len(flat) == 1 else And(flat)


def disjoin(parts: Iterable[Term]) -> Term:
    flat = tuple(dict.fromkeys(each for part in parts for each in (part.parts if isinstance(part, Or) else (part,))))
    return flat[0] if len(flat) == 1 else Or(flat)


def exists(variables: Iterable[Var], body: Term) -> Term:
    bound = tuple(variables)
    return Exists(bound, body) if bound else body


def type_of(term: Term) -> Type:
    """The type of a value in a checked form. A formula shown as an answer is a flag."""
    match term:
        case Var(type=Scalar() | Sort() as known) | Name(sort=known) | Get(symbol=Symbol(range=known)):
            return known
        case Const(value):
            return Scalar.FLAG if isinstance(value, bool) else Scalar.TEXT if isinstance(value, str) else Scalar.NUMBER
        case Call(function):
            return DATE_PARTS.get(function, Scalar.NUMBER)
        case Aggregate("min" | "max", measure=Lambda(body=body)):
            return type_of(body)
        case Aggregate():
            return Scalar.NUMBER
    assert isinstance(term, Formula), f"{term} is not a checked value"
    return Scalar.FLAG
