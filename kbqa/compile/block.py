"""The steps of a plan as they are gathered, with what is known of the variables that they bind."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, Self, TypeVar

from kbqa.compile import plan as p
from kbqa.compile.repeats import can_repeat
from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.types import Symbol, Type
from kbqa.schema.model import Class, Property, Relation
from kbqa.schema.storage import LinkTable, Literals

B = TypeVar("B", bound="Block")


@dataclass
class Grouping(Generic[B]):
    """A join to a `Group` that is still open, so that all aggregates of one set share one pass over it."""

    inner: B
    keys: tuple[t.Var, ...]
    members: tuple[t.Var, ...]
    optional: bool
    folds: list[p.Fold] = field(default_factory=list)

    def close(self) -> p.Join:
        rows = self.inner.rows(self.keys + self.members, [fold.of for fold in self.folds if fold.of])
        return p.Join(p.Group(rows, self.keys, tuple(self.folds)), self.optional)


class Block:
    """The steps for one conjunction. Within another, it is joined to that on the variables that it imports."""

    def __init__(self, numbers: Iterator[int], outer: Block | None = None, imported: Sequence[t.Var] = ()) -> None:
        self._numbers, self._outer, self._imported = numbers, outer, tuple(imported)
        self._steps: list[p.Step | Grouping[Self]] = []
        self._bound: dict[t.Var, int] = {}  # with how many steps it took
        self._nullable: set[t.Var] = set()
        self._scanned: set[t.Term] = set()
        self._computed: dict[t.Term, t.Term] = {}
        self._groupings: dict[tuple[t.Set, frozenset[t.Var]], Grouping[Self]] = {}

    def rows(self, keys: Sequence[t.Var], values: Iterable[t.Var] = (), *, stop: int | None = None) -> p.Rows:
        steps = tuple(step.close() if isinstance(step, Grouping) else step for step in self._steps[:stop])
        others = tuple(value for value in dict.fromkeys(values) if value not in keys)
        return p.Rows(steps, tuple(keys), others, can_repeat(steps, keys), frozenset(self._nullable))

    def _new(self, hint: str, kind: Type) -> t.Var:
        return t.Var(f"{hint}#{next(self._numbers)}", kind)

    def _add(self, step: p.Step | Grouping[Self], *bound: t.Var) -> None:
        self._steps.append(step)
        for var in bound:
            self._bound.setdefault(var, len(self._steps))

    def _bind(self, hint: str, expression: t.Term, kind: Type) -> t.Var:
        var = self._new(hint, kind)
        if p.may_be_missing(expression, self._nullable):
            self._nullable.add(var)
        self._add(p.Bind(var, expression), var)
        return var

    def _link(self, relation: Relation, subject: t.Var, target: t.Var) -> None:
        if isinstance(through := relation.storage, LinkTable):
            row = self._new(through.to_subject.domain.name, through.to_subject.domain)
            ends = [(through.to_subject, subject), (through.to_object, target)]
            for end, var in sorted(ends, key=lambda pair: pair[1] not in self._bound):
                self._link(end, row, var)
            return
        self._add(p.Link(relation, subject, target), subject, target)
        if relation.single:
            self._computed.setdefault(t.Get(relation, subject), target)

    def _get(self, symbol: Symbol, subject: t.Term, required: bool) -> t.Var:
        assert isinstance(subject, t.Var) and isinstance(symbol, Property | Relation)
        var = self._new(symbol.name, symbol.range)
        optional = not required or subject in self._nullable
        if subject in self._nullable or _may_lack(symbol, optional):
            self._nullable.add(var)
        if isinstance(symbol, Relation):
            self._add(p.Link(symbol, subject, var, optional), var)
        else:
            self._add(p.Fetch(symbol, subject, var, optional), var)
        return var

    def _supply(self, needed: Sequence[t.Var]) -> None:
        """Bind a variable that no part can: to the values that it has outside, or else to its whole class."""
        unbound = [var for var in dict.fromkeys(needed) if var not in self._bound]
        block, visible = self, unbound
        while block._outer and (visible := [var for var in visible if var in block._imported]):
            block = block._outer
            if known := [var for var in visible if var in block._bound]:
                self._add(p.Join(block._values_of(known)), *known)
                return
        for var in unbound:
            if isinstance(var.type, Class):
                self._add(p.Scan(var.type, var), var)
                return
        raise FormError(f"`{unbound[0].name}` could be any {unbound[0].type}: make it equal to something in the data")

    def _values_of(self, variables: Sequence[t.Var]) -> p.Rows:
        """All that they can take, and perhaps more: later subqueries are left out, as copying them would cost more."""
        later = range(max(self._bound[var] for var in variables), len(self._steps))
        return self.rows(
            variables, stop=next((i for i in later if isinstance(self._steps[i], p.Join | Grouping)), None)
        )


def _may_lack(member: Property | Relation, optional: bool) -> bool:
    """A link or a triple that is required is there, but a cell may hold NULL unless its column is full."""
    if isinstance(member, Relation) or isinstance(member.storage, Literals):
        return optional
    return member.present < member.domain.size
