"""UNION, INTERSECT and EXCEPT are ∨, ∧ and ∧ ¬: of entities where both sides list the same ones, or else of values."""

from collections.abc import Sequence
from dataclasses import replace

from kbqa.compile.lift.grouping import distinct
from kbqa.compile.lift.joins import identified
from kbqa.compile.lift.naming import var_for
from kbqa.compile.lift.scope import Scope
from kbqa.compile.lift.selection import Selection
from kbqa.logic import terms as t
from kbqa.logic.traverse import substitute


def intersect(left: Selection, right: Selection, scope: Scope) -> Selection:
    rows = _different(left, scope)
    return rows.where(_includes(right, rows.columns, scope))


def subtract(left: Selection, right: Selection, scope: Scope) -> Selection:
    rows = _different(left, scope)
    return rows.where(t.Not(_includes(right, rows.columns, scope)))


def unite(left: Selection, right: Selection, scope: Scope) -> Selection:
    rows = distinct(left, scope)
    same = _same_entities(rows.columns, right.columns, scope)
    if {*same.values()} == {*rows.vars} and tuple(substitute(each, same) for each in right.columns) == rows.columns:
        classes = tuple(each for each in rows.conditions if isinstance(each, t.Is))
        own = [each for each in rows.conditions if each not in classes]
        if own:
            either = t.disjoin([t.conjoin(own), _includes(right, rows.columns, scope)])
            return replace(rows, conditions=(*classes, either))
        if classes:
            return rows
    values = tuple(map(var_for, left.columns))
    either = t.disjoin(_includes(side, values, scope) for side in (left, right))
    return Selection(values, (either,), values, left.names)


def _different(rows: Selection, scope: Scope) -> Selection:
    if rows.vars:
        return distinct(rows, scope)
    values = tuple(map(var_for, rows.columns))
    return Selection(values, (), values, rows.names).where(_includes(rows, values, scope))


def _same_entities(row: Sequence[t.Term], other: Sequence[t.Term], scope: Scope) -> dict[t.Var, t.Term]:
    """The entities of the other row that are those of the first if the rows are equal."""
    return {
        var: mine.subject
        for mine, theirs in zip(row, other, strict=True)
        if isinstance(mine, t.Get) and isinstance(theirs, t.Get) and mine.symbol is theirs.symbol
        if identified(mine, scope.schema) and (var := identified(theirs, scope.schema))
    }


def _includes(rows: Selection, row: Sequence[t.Term], scope: Scope) -> t.Term:
    same = _same_entities(row, rows.columns, scope)
    pairs = zip(row, rows.columns, strict=True)
    equal = [_not_distinct(mine, theirs, scope) for mine, theirs in pairs if substitute(theirs, same) != mine]
    return rows.has_row(scope.schema, *(t.Compare("=", mine, var) for var, mine in same.items()), *equal)


def _not_distinct(mine: t.Term, theirs: t.Term, scope: Scope) -> t.Term:
    equal = t.Compare("=", mine, theirs) if isinstance(theirs, t.Var) else t.Compare("=", theirs, mine)
    if scope.can_be_missing(mine) and scope.can_be_missing(theirs):
        return t.Or((equal, t.And((t.Missing(theirs), t.Missing(mine)))))
    return equal
