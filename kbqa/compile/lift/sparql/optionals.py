"""Do away with OPTIONAL. A form's variable always has a value, so each use of one needs an idiom of its own.

A *match* is the selection that an OPTIONAL's group lifts to. Its columns are the values that it always has.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rdflib import Variable

from kbqa.compile.lift.grouping import alone
from kbqa.compile.lift.joins import determined, mentions
from kbqa.compile.lift.outer_joins import needs
from kbqa.compile.lift.selection import Selection
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, substitute, walk
from kbqa.logic.types import Scalar
from kbqa.schema.model import Schema

UNSAYABLE = "no form can list the rows that this OPTIONAL matches together with those that it does not"

_Values = Mapping[Variable, t.Term]


def outer_vars(rows: Selection) -> list[t.Var]:
    return [var for var in free_vars(t.And((*rows.conditions, *rows.columns))) if var not in rows.vars]


def matches_once(rows: Selection, schema: Schema) -> bool:
    """Whether the rows around it leave it at most one of its own."""
    return determined(outer_vars(rows), rows.conditions, schema).issuperset(rows.vars)


def as_functions(match: Selection, wanted: _Values, schema: Schema) -> _Values | None:
    """The wanted values of an OPTIONAL that matches at most once, as terms that are missing where it does not."""
    if not matches_once(match, schema):
        return None
    if (followed := _followed(match, wanted)) is not None:
        return followed
    rows = match if match.vars else alone(outer_vars(match)).times(match)
    if not rows.vars or not all(isinstance(t.type_of(value), Scalar) for value in wanted.values()):
        return None
    return {name: t.Aggregate("min", rows.as_set(), rows.measure(value)) for name, value in wanted.items()}


def _followed(match: Selection, wanted: _Values) -> _Values | None:
    """Plain functions will do if each wanted value rests on every step that can fail."""
    found: dict[t.Var, t.Term] = {}
    steps: list[t.Term] = []
    for condition in match.conditions:
        match condition:
            case t.Holds(relation, subject, t.Var() as var) if (
                relation.single and var in match.vars and var not in found and var.type is relation.range
            ):
                found[var] = t.Get(relation, substitute(subject, found))
                steps.append(found[var])
            case t.Not(t.Missing(value)):
                steps.append(substitute(value, found))
            case t.Is(cls, t.Var() as var) if var in match.vars and var.type is cls:
                pass
            case _:
                return None
    values = {name: substitute(value, found) for name, value in wanted.items()}
    plain = all(isinstance(value, t.Get) and not mentions(value, match.vars) for value in values.values())
    return values if plain and all(step in walk(value) for value in values.values() for step in steps) else None


def settle(rows: Selection, match: Selection, schema: Schema) -> Selection | None:
    """The rows without the OPTIONAL, if their conditions ask that it match, or that it not."""
    match [condition for condition in rows.conditions if mentions(condition, match.vars)]:
        case []:
            return None
        case tests if any(needs(test, var) for test in tests for var in match.vars):
            return rows.times(match)
        case [t.Missing(value) as test] if value in match.columns:
            others = tuple(condition for condition in rows.conditions if condition != test)
            return replace(rows, conditions=others).where(t.Not(match.has_row(schema)))
    raise LiftError(UNSAYABLE)


def for_aggregates(matches: Sequence[Selection], aggregates: Sequence[t.Aggregate]) -> Selection:
    """What `group` takes: the one match that is left, ending in a variable without which no aggregate sees a row."""
    if not matches:
        return Selection()
    for var in matches[0].vars if aggregates and not matches[1:] else ():
        if all(each.measure and needs(each.measure.body, var) for each in aggregates):
            return Selection((*(each for each in matches[0].vars if each != var), var), matches[0].conditions)
    raise LiftError(UNSAYABLE)
