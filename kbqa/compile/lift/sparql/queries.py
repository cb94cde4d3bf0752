"""Lift what stands around a query's patterns: columns, groups, DISTINCT, order and limit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rdflib import Variable
from rdflib.plugins.sparql.parserutils import CompValue

from kbqa.compile.lift.grouping import distinct, group, open_aggregates
from kbqa.compile.lift.selection import Selection
from kbqa.compile.lift.sparql.graph import Graph
from kbqa.compile.lift.sparql.optionals import for_aggregates
from kbqa.compile.lift.sparql.patterns import Expression, Query, mentioned
from kbqa.compile.lift.sparql.solutions import Context, Solutions
from kbqa.compile.lift.sparql.syntax import spell
from kbqa.compile.lift.sparql.truth import ALWAYS, NEVER, all_of, any_of
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.schema.model import Class

_COUNTING = ("count", "sum", "mean")  # the aggregates that a repeated row changes


def lift_ask(query: Query, graph: Graph) -> t.Term:
    if query.keys or query.having:
        raise LiftError("no form can say an ASK with GROUP BY or HAVING: put them in a subquery")
    if (formula := _solve(replace(query, columns=()), graph).exist()) == ALWAYS:
        raise LiftError("the query asks nothing of the data")
    return formula


def lift_select(query: Query, graph: Graph) -> Selection:
    return _select(query, graph)[0]


def _solve(query: Query, graph: Graph) -> Solutions:
    uses = Counter(mentioned((query.where, query.columns, query.keys, query.having, query.order)))
    solutions = Solutions(query.where, Context(graph, partial(_select, graph=graph), uses))
    if NEVER in solutions.rows.conditions:
        raise LiftError("the query's conditions can never hold: it compares things of different classes")
    if any(open_aggregates(solutions.rows.conditions)):
        raise LiftError("an aggregate cannot stand in WHERE")
    return solutions


def _select(query: Query, graph: Graph) -> tuple[Selection, list[t.Term]]:
    """The rows, and the conditions under which one of them stands for several."""
    if not query.columns:
        raise LiftError("the query selects nothing")
    solutions, named = _solve(query, graph), dict[Variable, t.Term]()
    for each in (*query.keys, *query.columns):
        named[each.name] = solutions.expressions(named).value(each.value)
    expressions, scope = solutions.expressions(named), solutions.scope()
    order = tuple((_sortable(expressions.value(key), graph), descending) for key, descending in query.order)
    having = t.conjuncts(all_of(map(expressions.condition, query.having)))
    rows = replace(solutions.rows, columns=tuple(named[each.name] for each in query.columns), order=order)
    aggregates, repeats = list(open_aggregates([*rows.outputs, *having])), solutions.repeats
    optional = for_aggregates(solutions.matches, aggregates)
    unbound = [solutions.values[name] for name in solutions.uncertain if name in solutions.values]
    if query.keys or aggregates or having:
        _require_grouped(query)
        if any(each.function in _COUNTING for each in aggregates):
            _require_no_repeats(rows.times(optional), repeats, graph)
        keys = [named[each.name] for each in query.keys]
        rows, repeats = _keeping(unbound, keys, group(rows, keys, scope, having, optional)), []
    if query.distinct:
        rows, repeats = _keeping(unbound, rows.columns, distinct(rows, scope)), []
    return rows.first(query.limit, graph.schema) if query.limit else rows, repeats


def _sortable(key: t.Term, graph: Graph) -> t.Term:
    label = graph.schema.label(cls) if isinstance(cls := t.type_of(key), Class) else None
    return t.Get(label, key) if label else key


def _require_grouped(query: Query) -> None:
    known = {key.name for key in query.keys}
    for column in query.columns:
        for name in (name for name in _outside_aggregates(column.value) if name not in known):
            raise LiftError(f"{spell(name)} is neither grouped by nor aggregated")
        known.add(column.name)


def _outside_aggregates(node: Expression) -> Iterator[Variable]:
    if isinstance(node, Variable):
        yield node
    elif isinstance(node, list) or (isinstance(node, CompValue) and not node.name.startswith("Aggregate")):
        for child in node if isinstance(node, list) else node.values():
            yield from _outside_aggregates(child)


def _require_no_repeats(rows: Selection, repeats: Sequence[t.Term], graph: Graph) -> None:
    """A set has each member once, however many branches of a UNION find it."""
    if (repeated := any_of(repeats)) != NEVER and graph.holds(rows.has_row(graph.schema, repeated)):
        raise LiftError(
            "no form can count a row again for each way in which a UNION or OPTIONAL finds it: use DISTINCT"
        )


def _keeping(unbound: Sequence[t.Term], keys: Sequence[t.Term], grouped: Selection) -> Selection:
    """Grouping gives a variable to each key that no entity determines, and so would lose the rows that lack it."""
    defined = {each.left for each in _comparisons(grouped.conditions) if each.right in grouped.vars}
    if any(key in defined and key in unbound for key in keys):
        raise LiftError("no form can group by, or take the DISTINCT values of, what an OPTIONAL may leave unbound")
    return grouped


def _comparisons(conditions: Sequence[t.Term]) -> Iterator[t.Compare]:
    for condition in conditions:
        if isinstance(condition, t.Exists):
            yield from _comparisons(t.conjuncts(condition.body))
        elif isinstance(condition, t.Compare) and condition.operator == "=":
            yield condition
