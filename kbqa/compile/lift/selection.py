"""What every query and subquery is lifted to, before it is known whether a set, a value or a condition is wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from kbqa.compile.lift.joins import determined, mentions, skip_link_rows, some
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.traverse import apply, free_vars
from kbqa.schema.model import Schema


@dataclass(frozen=True, slots=True)
class Selection:
    """One row for each way to give the variables values that meet the conditions."""

    vars: tuple[t.Var, ...] = ()
    conditions: tuple[t.Term, ...] = ()
    columns: tuple[t.Term, ...] = ()
    names: tuple[str, ...] = ()  # of the columns
    order: tuple[tuple[t.Term, bool], ...] = ()  # with whether each key is descending

    @property
    def outputs(self) -> tuple[t.Term, ...]:
        return (*self.columns, *(key for key, _ in self.order))

    def where(self, *conditions: t.Term) -> Selection:
        return replace(self, conditions=t.conjuncts(t.conjoin([*self.conditions, *conditions])))

    def times(self, other: Selection) -> Selection:
        return replace(self, vars=self.vars + other.vars).where(*other.conditions)

    def map_outputs(self, change: Callable[[t.Term], t.Term]) -> Selection:
        order = tuple((change(key), descending) for key, descending in self.order)
        return replace(self, columns=tuple(map(change, self.columns)), order=order)

    def measure(self, value: t.Term) -> t.Lambda:
        return t.Lambda(self.vars, value)

    def as_set(self) -> t.Set:
        match self.conditions:
            case (t.In(items, members),) if items == self.vars:
                return members
        return t.Lambda(self.vars, t.conjoin(self.conditions))

    def has_row(self, schema: Schema, *conditions: t.Term) -> t.Term:
        return some(self.vars, (*self.conditions, *conditions), schema)

    def narrowed(self, needed: Iterable[t.Term], schema: Schema, *, counted: bool) -> Selection:
        """Move under an ∃ the variables that no needed value uses. If rows are `counted`, as many must remain."""
        used = {var for value in needed for var in free_vars(value)}
        spare = [var for var in self.vars if var not in used]
        if not spare or isinstance(self.as_set(), t.Top):
            return self
        skipped, conditions = skip_link_rows(spare, self.conditions, schema, counted=counted)
        outer = {var for condition in conditions for var in free_vars(condition)}.difference(self.vars)
        kept, hidden = [var for var in self.vars if var not in skipped], list[t.Var]()
        for var in reversed(spare):
            others = [each for each in kept if each != var]
            if var in kept and others and (not counted or var in determined([*others, *outer], conditions, schema)):
                kept, hidden = others, [var, *hidden]
        inside = [condition for condition in conditions if mentions(condition, hidden)]
        outside = tuple(condition for condition in conditions if condition not in inside)
        return replace(self, vars=tuple(kept), conditions=outside).where(some(hidden, inside, schema))

    def first(self, k: int, schema: Schema) -> Selection:
        """The first `k` rows, and those that tie with the last."""
        if not self.vars:
            return self
        if not self.order:
            raise LiftError("LIMIT without ORDER BY picks no definite rows")
        if k > 1 and self.order[1:]:
            raise LiftError("no form can rank by several keys to take more than one row")
        rows = self.narrowed(self.outputs, schema, counted=k > 1)
        best = rows.as_set()
        for key, descending in rows.order:
            best = t.Top(best, rows.measure(key), k, descending)
        return replace(rows, conditions=(t.In(rows.vars, best),), order=rows.order if k > 1 else ())

    def as_value(self) -> t.Term | None:
        """The value of the only column, if there plainly is just one."""
        if not self.vars and not self.conditions:
            return self.columns[0]
        match self.as_set():
            case t.Top(members, measure, 1, descending) if apply(measure, self.vars) == self.columns[0]:
                return t.Aggregate("max" if descending else "min", members, measure)
        return None
