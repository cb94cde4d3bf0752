"""GROUP BY and DISTINCT. The keys become the variables, and each aggregate ranges over the rows that have them.

Until then an aggregate is *open*: its set has no variables yet, and holds only the condition of a FILTER.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from kbqa.compile.lift.joins import determined, equalities, identified, mentions
from kbqa.compile.lift.naming import var_for
from kbqa.compile.lift.outer_joins import UNSAYABLE, needs
from kbqa.compile.lift.scope import Scope
from kbqa.compile.lift.selection import Selection
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.traverse import children, free_vars, map_children
from kbqa.logic.types import Sort
from kbqa.schema.model import Schema

DISTINCT = "distinct "
_BARE = "bare "  # a column that is neither a key nor aggregated
_EXTREMES = ("min", "max")
_NOTHING = Selection()


def open_aggregate(function: str, value: t.Term | None, conditions: Iterable[t.Term] = ()) -> t.Aggregate:
    return t.Aggregate(function, t.Lambda((), t.conjoin(conditions)), t.Lambda((), value) if value else None)


def open_aggregates(terms: Iterable[t.Term]) -> Iterator[t.Aggregate]:
    for term in terms:
        yield from [term] if isinstance(term, t.Aggregate) and not term.set.vars else open_aggregates(children(term))


def distinct(rows: Selection, scope: Scope) -> Selection:
    return group(rows, rows.columns, scope) if rows.vars else rows


def group(
    rows: Selection, by: Sequence[t.Term], scope: Scope, having: Sequence[t.Term] = (), optional: Selection = _NOTHING
) -> Selection:
    """`optional` is what a LEFT JOIN adds to the rows: aggregates see it, but a group is there without it."""
    if not by and not having and (best := _best_row(rows, scope.schema)):
        return best
    keys = _find_keys(rows, by, [*rows.outputs, *having], scope.schema)
    loose = tuple(var for var in rows.vars if var not in keys.vars)
    conditions = (*rows.conditions, *keys.definitions)
    members = Selection(loose, tuple(each for each in conditions if not by or mentions(each, loose)))
    groups = Selection(keys.vars, tuple(each for each in conditions if each not in members.conditions))

    columns = [keys.express(column, loose, "min") for column in rows.columns]
    order = [(keys.express(key, loose, _EXTREMES[descending]), descending) for key, descending in rows.order]
    tests = [keys.express(test, loose, "min") for test in having]
    groups = replace(groups, columns=tuple(columns), names=rows.names, order=tuple(order))
    aggregates = list(dict.fromkeys(open_aggregates([*groups.outputs, *tests])))
    if optional.vars and not all(each.measure and needs(each.measure.body, optional.vars[-1]) for each in aggregates):
        raise LiftError(UNSAYABLE)

    aggregated = members.times(optional)
    folder = _Folder(aggregated if aggregated.vars else alone(keys.vars), aggregates, scope)
    if by and loose:
        alike = folder.shared.as_set()
        reusable = isinstance(alike, t.Lambda) and not optional.vars and any(map(_is_plain, aggregates))
        groups = groups.where(
            t.Exists(alike.vars, t.conjoin(folder.shared.conditions)) if reusable else members.has_row(scope.schema)
        )
    groups = groups.map_outputs(folder.close).where(*map(folder.close, tests))
    if any(mentions(term, optional.vars) for term in (*groups.outputs, *groups.conditions)):
        raise LiftError(UNSAYABLE)
    return groups


def _best_row(rows: Selection, schema: Schema) -> Selection | None:
    """Beside a lone MIN or MAX, SQLite gives the other columns of the row that attains it."""
    match list(open_aggregates(rows.columns)):
        case [t.Aggregate("min" | "max" as function, t.Lambda(body=t.And(())), t.Lambda(body=value)) as extreme]:
            if extreme in rows.columns and any(mentions(each, rows.vars) for each in rows.columns if each != extreme):
                columns = tuple(value if column == extreme else column for column in rows.columns)
                return replace(rows, columns=columns, order=((value, function == "max"),)).first(1, schema)
    return None


def alone(keys: Sequence[t.Var]) -> Selection:
    """The rows of a group that has only the one row which its keys name."""
    if not keys:
        return Selection()
    twin = var_for(keys[0])
    classes = (t.Is(twin.type, twin),) if isinstance(twin.type, Sort) else ()
    return Selection((twin,), (*classes, t.Compare("=", twin, keys[0])))


@dataclass(frozen=True, slots=True)
class _Keys:
    vars: tuple[t.Var, ...]
    definitions: tuple[t.Term, ...]  # of the variables that are new
    values: Mapping[t.Term, t.Term]  # what stands, in a group, for each value that all its rows share

    def express(self, term: t.Term, loose: Sequence[t.Var], pick: str) -> t.Term:
        """In terms of the keys and of open aggregates. `pick` chooses among the values of a bare column."""
        if not mentions(term, loose) or (isinstance(term, t.Aggregate) and not term.set.vars):
            return term
        if term in self.values:
            return self.values[term]
        if isinstance(term, t.Var | t.Get):
            return open_aggregate(_BARE + pick, term)
        return map_children(term, lambda child: self.express(child, loose, pick))


def _find_keys(rows: Selection, by: Sequence[t.Term], shown: Sequence[t.Term], schema: Schema) -> _Keys:
    """A key that identifies an entity gives way to the entity, and brings along whatever that determines."""
    equals = {key: _equals(key, rows.conditions, schema) for key in by}
    values: dict[t.Term, t.Term] = {}
    chosen: dict[t.Var, None] = {}
    for key, alike in equals.items():
        for each in alike:
            if key not in values and (var := identified(each, schema)) and var in rows.vars:
                chosen[var] = None
                values |= {other: each for other in alike if t.type_of(other) is t.type_of(each)} | {key: each}
    fixed = determined(chosen, rows.conditions, schema)
    definitions = []
    for key, alike in equals.items():
        own = [var for var in free_vars(key) if var in rows.vars]
        if key not in values and not (own and fixed.issuperset(own)):
            chosen[var := var_for(key)] = None
            definitions.append(t.Compare("=", key, var))
            values |= {other: var for other in alike if t.type_of(other) is var.type}
    used = {var for term in shown for var in _unaggregated(term, values)}
    chosen |= {var: None for var in rows.vars if var in fixed & used}
    return _Keys(tuple(chosen), tuple(definitions), values)


def _equals(value: t.Term, conditions: Sequence[t.Term], schema: Schema) -> list[t.Term]:
    """The value and all that the conditions make equal to it, the columns that are referred to first."""
    pairs = [pair for condition in conditions for pair in equalities(condition, schema)]
    found = [value]
    for known in found:
        found += [b for pair in pairs for a, b in (pair, pair[::-1]) if a == known and b not in found]
    return sorted(found, key=lambda each: all(each != target for _, target in pairs))


def _unaggregated(term: t.Term, values: Mapping[t.Term, t.Term]) -> Iterator[t.Var]:
    if isinstance(term, t.Var):
        yield term
    elif term not in values and not (isinstance(term, t.Aggregate) and not term.set.vars):
        for child in children(term):
            yield from _unaggregated(child, values)


def _is_plain(aggregate: t.Aggregate) -> bool:
    return not aggregate.function.startswith(DISTINCT)


def _leader(aggregates: Sequence[t.Aggregate], scope: Scope) -> tuple[str, t.Term] | None:
    """The extreme whose row gives all the bare columns: a lone MIN or MAX as in SQLite, or else one of their own."""
    measured = [(each.function, each.measure.body) for each in aggregates if each.measure]
    extremes = [(function, value) for function, value in measured if function in _EXTREMES]
    if len(extremes) == 1:
        return extremes[0]
    bare = [(function.removeprefix(_BARE), value) for function, value in measured if function.startswith(_BARE)]
    return next(((function, value) for function, value in reversed(bare) if not scope.can_be_missing(value)), None)


class _Folder:
    """Closes the aggregates of one group, over literally the same set where it can: the planner then makes one pass."""

    def __init__(self, members: Selection, aggregates: Sequence[t.Aggregate], scope: Scope) -> None:
        self._members, self._scope = members, replace(scope, optional=scope.optional.difference(members.vars))
        self._leader = _leader(aggregates, scope)
        plain = [each for each in aggregates if _is_plain(each)]
        needed = [each for each in plain if self._needs_value(each)] + [each.set for each in plain]
        counted = any(not each.function.endswith(_EXTREMES) for each in plain)
        self.shared = members.narrowed(needed, scope.schema, counted=counted)

    def _needs_value(self, aggregate: t.Aggregate) -> bool:
        measure = aggregate.measure
        return bool(measure and (aggregate.function != "count" or self._scope.can_be_missing(measure.body)))

    def close(self, term: t.Term) -> t.Term:
        match term:
            case t.Aggregate(function, t.Lambda((), condition), measure):
                if not self._members.vars:
                    raise LiftError("an aggregate needs a table to range over")
                return self._fold(function, condition, measure and measure.body)
        return map_children(term, self.close)

    def _fold(self, function: str, condition: t.Term, value: t.Term | None) -> t.Aggregate:
        rows = self.shared.where(condition)
        if value is None:
            return t.Aggregate("count", rows.as_set())
        if function == "count":
            return t.Aggregate("count", rows.where(*self._scope.present(value)).as_set())
        if function.startswith(DISTINCT):
            rows = distinct(replace(self._members, columns=(value,)).where(condition), self._scope)
            function = function.removeprefix(DISTINCT)
            return t.Aggregate(function, rows.as_set(), None if function == "count" else rows.measure(rows.columns[0]))
        if function.startswith(_BARE) and self._leader:
            extreme, key = self._leader
            if key == value:
                return t.Aggregate(extreme, rows.as_set(), rows.measure(value))
            best = t.Top(rows.as_set(), rows.measure(key), descending=extreme == "max")
            return t.Aggregate("min", best, rows.measure(value))
        return t.Aggregate(function.removeprefix(_BARE), rows.as_set(), rows.measure(value))
