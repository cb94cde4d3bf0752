"""Lift a query clause by clause, in the order in which SQL evaluates them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlglot import exp

from kbqa.compile.lift.comparisons import compare
from kbqa.compile.lift.expressions import Expressions
from kbqa.compile.lift.grouping import distinct, group, open_aggregates
from kbqa.compile.lift.joins import link
from kbqa.compile.lift.naming import new_var
from kbqa.compile.lift.outer_joins import UNSAYABLE, resolve_left_joins
from kbqa.compile.lift.scope import Scope, Source, only, quote, stored_columns, unsayable
from kbqa.compile.lift.selection import Selection
from kbqa.compile.lift.set_operations import intersect, subtract, unite
from kbqa.errors import LiftError
from kbqa.logic import terms as t

_SET_OPERATIONS = {exp.Union: unite, exp.Intersect: intersect, exp.Except: subtract}
_MODIFIERS = ("with_", "order", "limit")


def lift_query(node: exp.Expr, outer: Scope) -> Selection:
    scope = _with_views(node, outer).inner()
    match node:
        case exp.Subquery():
            only(node, "this", "alias")
            return lift_query(node.this, outer)
        case exp.Select():
            rows = _select(node, scope)
        case exp.SetOperation():
            rows = _combine(node, scope)
        case _:
            raise unsayable(node)
    if limit := node.args.get("limit"):
        only(limit, "expression")
        if not limit.expression.is_int or limit.expression.to_py() < 1:
            raise unsayable(limit)
        return rows.first(limit.expression.to_py(), scope.schema)
    return rows


def _with_views(node: exp.Expr, scope: Scope) -> Scope:
    if clause := node.args.get("with_"):
        if clause.args.get("recursive"):
            raise LiftError("no form can say a recursive query")
        for view in clause.expressions:
            scope = replace(scope, views={**scope.views, view.alias.lower(): (view, scope)})
    return scope


def _combine(node: exp.SetOperation, scope: Scope) -> Selection:
    only(node, "this", "expression", "distinct", *_MODIFIERS)
    if not node.args.get("distinct"):
        raise LiftError(f"no form can say {node.key.upper()} ALL: a set has no repeats")
    left, right = (replace(lift_query(side, scope), order=()) for side in (node.this, node.expression))
    if len(left.columns) != len(right.columns):
        raise LiftError(f"the two sides of {node.key.upper()} have different numbers of columns")
    rows = _SET_OPERATIONS[type(node)](left, right, scope)
    return _ordered(rows, node, replace(scope, aliases=dict(zip(rows.names, rows.columns, strict=True))))


def _select(node: exp.Select, scope: Scope) -> Selection:
    only(node, "expressions", "distinct", "from_", "joins", "where", "group", "having", *_MODIFIERS)
    rows, left_joins, scope = _from(node, scope)
    selected = [column for each in node.expressions for column in _columns(each, scope)]
    if not selected:
        raise LiftError("the query selects nothing")
    scope = replace(scope, aliases=dict(reversed(selected)))
    names, columns = zip(*selected, strict=True)
    rows = _ordered(replace(rows, columns=columns, names=names), node, scope)
    rows = rows.where(*_conditions(node.args.get("where"), scope))
    rows = _grouped(replace(rows, conditions=link(rows.conditions, scope.schema)), node, left_joins, scope)
    if clause := node.args.get("distinct"):
        only(clause)
        return distinct(rows, scope)
    return rows


def _grouped(rows: Selection, node: exp.Select, left_joins: Sequence[Selection], scope: Scope) -> Selection:
    keys = []
    if clause := node.args.get("group"):
        only(clause, "expressions")
        keys = [_key(each, rows, scope) for each in clause.expressions]
    having = _conditions(node.args.get("having"), scope)
    if any(open_aggregates([*rows.conditions, *keys])):
        raise LiftError("an aggregate cannot stand in WHERE, ON or GROUP BY")

    # The keys and the tests ride along as columns, since they too may speak of a left-joined table.
    width, split = len(rows.columns), len(rows.columns) + len(keys)
    wide, optional = resolve_left_joins(replace(rows, columns=(*rows.columns, *keys, *having)), left_joins, scope)
    rows = replace(wide, columns=wide.columns[:width])
    if keys or having or any(open_aggregates(rows.outputs)):
        return group(rows, wide.columns[width:split], scope, wide.columns[split:], optional)
    if optional.vars:
        raise LiftError(UNSAYABLE)
    return rows


def _conditions(clause: exp.Expr | None, scope: Scope) -> tuple[t.Term, ...]:
    return t.conjuncts(Expressions(scope, lift_query).condition(clause.this)) if clause else ()


def _columns(node: exp.Expr, scope: Scope) -> list[tuple[str, t.Term]]:
    if not (isinstance(node, exp.Star | exp.Column) and node.is_star):
        return [(node.output_name.lower(), Expressions(scope, lift_query).value(node))]
    only(node if isinstance(node, exp.Star) else node.this)
    if found := scope.columns(node.text("table")):
        return found
    raise LiftError(f"{quote(node)} stands for no table's columns")


def _ordered(rows: Selection, node: exp.Expr, scope: Scope) -> Selection:
    def keys() -> Iterator[tuple[t.Term, bool]]:
        for each in node.args["order"].expressions:
            key = each.this
            # Only here does the name of a selected column come before a stored one.
            named = isinstance(key, exp.Column) and not key.table and scope.aliases.get(key.name.lower())
            yield named or _key(key, rows, scope), bool(each.args.get("desc"))

    return replace(rows, order=tuple(keys())) if node.args.get("order") else rows


def _key(node: exp.Expr, rows: Selection, scope: Scope) -> t.Term:
    if not node.is_int:
        return Expressions(scope, lift_query).value(node)
    if not 1 <= (position := int(node.to_py())) <= len(rows.columns):
        raise LiftError(f"there is no column number {position}")
    return rows.columns[position - 1]


def _from(node: exp.Select, scope: Scope) -> tuple[Selection, list[Selection], Scope]:
    """The rows of the inner joins, each left-joined table with its conditions, and the names that they all bring."""
    first = node.args.get("from_")
    joins = [exp.Join(this=first.this.copy()), *(node.args.get("joins") or ())] if first else []
    tables = []
    for join in joins:
        table, scope = _joined(join, scope)
        tables.append(table)
    rows, left_joins = Selection(), []
    for join, table in zip(joins, tables, strict=True):  # only now, as an ON may name a table further right
        if (on := join.args.get("on")) and on != exp.true():
            table = table.where(Expressions(scope, lift_query).condition(on))
        if join.side:
            left_joins.append(table)
        else:
            rows = rows.times(table)
    return rows, left_joins, scope


def _joined(join: exp.Join, scope: Scope) -> tuple[Selection, Scope]:
    only(join, "this", "on", "using", "side", "kind", "method")
    if join.side not in ("", "LEFT") or join.kind not in ("", "INNER", "CROSS", "OUTER"):
        raise LiftError(f"no form can say a {join.side or join.kind} JOIN")
    if join.side and (not isinstance(join.this, exp.Table) or join.this.name.lower() in scope.views):
        raise LiftError("no form can say a LEFT JOIN to a subquery")
    table, earlier = _table(join.this, scope), dict(scope.columns())
    columns = tuple(zip(table.names, table.columns, strict=True))
    shared = _shared(join, [name for name in table.names if name in earlier])
    equal = link((compare("=", earlier[name], value) for name, value in columns if name in shared), scope.schema)
    source = Source(join.this.alias_or_name.lower(), columns, shared)
    optional = scope.optional.union(table.vars if join.side else ())
    return table.where(*equal), replace(scope, sources=(*scope.sources, source), optional=optional)


def _shared(join: exp.Join, common: Sequence[str]) -> frozenset[str]:
    """The columns of a USING or a NATURAL JOIN."""
    if join.method == "NATURAL":
        return frozenset(common)
    if join.method:
        raise unsayable(join)
    listed = frozenset(each.name.lower() for each in join.args.get("using") or ())
    if stray := listed.difference(common):
        raise LiftError(f"the column `{min(stray)}` is not on both sides of its join")
    return listed


def _table(node: exp.Expr, scope: Scope) -> Selection:
    if isinstance(node, exp.Subquery):
        return _renamed(lift_query(node, replace(scope, sources=())), node)
    if not (isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier)):
        raise unsayable(node)
    only(node, "this", "alias", "db", "catalog")
    if node.name.lower() in scope.views:
        view, around = scope.views[node.name.lower()]
        return _renamed(_renamed(lift_query(view.this, around), view), node)
    cls = scope.table(node)
    row, stored = new_var(cls.name, cls), stored_columns(scope.schema, cls)
    columns = tuple(t.Get(prop, row) for prop in stored.values())
    return _renamed(Selection((row,), (t.Is(cls, row),), columns, tuple(map(str.lower, stored))), node)


def _renamed(rows: Selection, node: exp.Expr) -> Selection:
    given = [name.lower() for name in node.alias_column_names]
    return replace(rows, names=(*given, *rows.names[len(given) :])[: len(rows.names)])
