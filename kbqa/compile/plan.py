"""The relational plan from which both SQL and SPARQL are printed.

No part of a plan refers to the part around it: whatever was correlated in the form has become a join on shared
variables. SPARQL has no correlated subqueries, and SQL engines run them slowly.

An expression here is a `Var`, `Const`, `Call`, `Compare`, `Missing`, `Not`, `And` or `Or` over the variables bound so
far. `Call` has more functions than in a form: "label" shows an entity, "or-zero" fills in a missing count,
"week-order" gives a number by which the names of weekdays sort, and "key" gives a value to join on, which matches
nothing where it is missing.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass

from kbqa.logic.terms import Call, Term, Var
from kbqa.schema.model import Class, Property, Relation

# Steps. Each binds the variables that it names and that are not yet bound, and constrains those that are.


@dataclass(frozen=True, slots=True)
class Scan:
    cls: Class
    var: Var


@dataclass(frozen=True, slots=True)
class Link:
    relation: Relation
    subject: Var
    object: Var
    optional: bool = False  # keep a row whose subject leads nowhere


@dataclass(frozen=True, slots=True)
class Fetch:
    property: Property
    subject: Var
    value: Var  # always new
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Bind:
    var: Var  # always new
    value: Term


@dataclass(frozen=True, slots=True)
class Filter:
    condition: Term


@dataclass(frozen=True, slots=True)
class Join:
    table: Table
    optional: bool = False


Step = Scan | Link | Fetch | Bind | Filter | Join


# Tables. In each, `keys` are columns that determine the others.


@dataclass(frozen=True, slots=True)
class Rows:
    """The different values that the steps give to the columns."""

    steps: tuple[Step, ...]
    keys: tuple[Var, ...]
    values: tuple[Var, ...]
    repeats: bool  # whether the steps can give one row twice, so that the printer must make them distinct
    nullable: frozenset[Var]  # the variables of the steps that may be missing

    @property
    def columns(self) -> tuple[Var, ...]:
        return self.keys + self.values


@dataclass(frozen=True, slots=True)
class Fold:
    var: Var
    function: str
    of: Var | None


@dataclass(frozen=True, slots=True)
class Group:
    """One row for each value of the keys; exactly one row if there are none."""

    rows: Rows
    keys: tuple[Var, ...]
    folds: tuple[Fold, ...]

    @property
    def columns(self) -> tuple[Var, ...]:
        return self.keys + tuple(fold.var for fold in self.folds)


@dataclass(frozen=True, slots=True)
class Best:
    """The rows that fewer than `k` others in their partition beat. The measure is never missing."""

    rows: Rows
    partition: tuple[Var, ...]
    measure: Var
    k: int
    descending: bool

    @property
    def keys(self) -> tuple[Var, ...]:
        return self.rows.keys

    @property
    def columns(self) -> tuple[Var, ...]:
        return self.rows.columns


@dataclass(frozen=True, slots=True)
class Union:
    branches: tuple[Rows, ...]
    keys: tuple[Var, ...]

    @property
    def columns(self) -> tuple[Var, ...]:
        return self.keys


Table = Rows | Group | Best | Union


@dataclass(frozen=True, slots=True)
class Result:
    rows: Rows
    outputs: tuple[Var, ...]
    order: tuple[tuple[Var, bool], ...]  # with whether each is descending; it ends in enough keys to be total


def may_be_missing(value: Term, nullable: Container[Var]) -> bool:
    match value:
        case Call("or-zero"):
            return False
        case Call(function, args):
            return function == "/" or any(may_be_missing(arg, nullable) for arg in args)
    return isinstance(value, Var) and value in nullable


class Names:
    """Identifiers that need no escaping: a different one for each thing, and as like its hint as can be."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._given: dict[object, str] = {}
        self._taken = set(reserved)

    def of(self, var: Var) -> str:
        if var not in self._given:
            self._given[var] = self.new(var.name.partition("#")[0])
        return self._given[var]

    def new(self, hint: str) -> str:
        stem = name = "_".join(re.findall("[a-z][a-z0-9]*", hint.lower()))[:40] or "v"
        number = 1
        while name in self._taken:
            name = f"{stem}_{(number := number + 1)}"
        self._taken.add(name)
        return name
