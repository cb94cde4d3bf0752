"""Do away with LEFT JOIN. A variable always has a value, so each use of one needs an idiom of its own."""

from collections.abc import Sequence
from dataclasses import replace

from kbqa.compile.lift.joins import equalities, mentions
from kbqa.compile.lift.scope import Scope
from kbqa.compile.lift.selection import Selection
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.traverse import children, substitute

UNSAYABLE = "no form can list the rows that a LEFT JOIN matches together with those that it does not"


def needs(term: t.Term, var: t.Var) -> bool:
    """Whether the term is missing or false wherever the variable has no value."""
    match term:
        case t.Not(t.Missing(value)):
            return needs(value, var)
        case t.Or(parts):
            return all(needs(part, var) for part in parts)
        case t.Get() | t.Call() | t.Compare() | t.Holds() | t.And() | t.Exists():
            return any(needs(child, var) for child in children(term))
    return term == var


def resolve_left_joins(rows: Selection, joins: Sequence[Selection], scope: Scope) -> tuple[Selection, Selection]:
    """Each join is one table with its ON conditions. Also gives those that only aggregates can take care of."""
    left = Selection()
    for join in reversed(joins):
        (var,) = join.vars
        if any(needs(condition, var) for condition in rows.conditions):
            rows = rows.times(join)
        elif not any(mentions(condition, [var]) for condition in left.conditions) and (
            resolved := _follow(rows, join) or _exclude(rows, join, scope)
        ):
            rows = resolved
        elif any(mentions(condition, [var]) for condition in rows.conditions) or (
            left.vars and not any(needs(condition, var) for condition in left.conditions)
        ):
            raise LiftError(UNSAYABLE)
        else:
            left = join.times(left)
    return rows, left


def _follow(rows: Selection, join: Selection) -> Selection | None:
    """A join that finds at most one row is a function, whose value may be missing."""
    match join.conditions:
        case (t.Is(), t.Holds(relation, subject, t.Var() as var)) if relation.single and var in join.vars:
            found = {var: t.Get(relation, subject)}
            conditions = tuple(substitute(condition, found) for condition in rows.conditions)
            return replace(rows, conditions=conditions).map_outputs(lambda value: substitute(value, found))
    return None


def _exclude(rows: Selection, join: Selection, scope: Scope) -> Selection | None:
    """To ask for NULL in a column that every match has is to ask that there be no match."""
    joined_on = {side for part in join.conditions for pair in equalities(part, scope.schema) for side in pair}
    matched = replace(scope, optional=frozenset())
    match [term for term in (*rows.conditions, *rows.outputs) if mentions(term, join.vars)]:
        case [t.Missing(t.Get() as value) as test] if test in rows.conditions and (
            value in joined_on or not matched.can_be_missing(value)
        ):
            others = tuple(condition for condition in rows.conditions if condition != test)
            return replace(rows, conditions=others).where(t.Not(join.has_row(scope.schema)))
    return None
