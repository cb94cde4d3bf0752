"""Lift a group of patterns, part by part."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations

from rdflib import URIRef, Variable

from kbqa.compile.lift.comparisons import compare
from kbqa.compile.lift.joins import mentions
from kbqa.compile.lift.naming import new_var, var_for
from kbqa.compile.lift.scope import Scope
from kbqa.compile.lift.selection import Selection
from kbqa.compile.lift.sparql import optionals
from kbqa.compile.lift.sparql import patterns as p
from kbqa.compile.lift.sparql.classes import Classes
from kbqa.compile.lift.sparql.expressions import Expressions
from kbqa.compile.lift.sparql.graph import Graph
from kbqa.compile.lift.sparql.syntax import Literal, Node, spell
from kbqa.compile.lift.sparql.texts import require_language
from kbqa.compile.lift.sparql.truth import ALWAYS, NEVER, all_of, any_of, signed
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.types import Symbol
from kbqa.schema.model import Class, Relation

_Values = Mapping[Variable, t.Term]


@dataclass(frozen=True, slots=True)
class Context:
    """What all the groups of one query share."""

    graph: Graph
    subquery: Callable[[p.Query], tuple[Selection, list[t.Term]]]  # its rows, and their `Solutions.repeats`
    uses: Counter[Variable]  # how often the query mentions each variable
    origins: dict[t.Term, Symbol] = field(default_factory=dict)


class Solutions:
    """The solutions of a group that is joined to the `outer` values. Only a `correlated` one may filter by those."""

    def __init__(
        self,
        group: p.Group,
        context: Context,
        outer: _Values | None = None,
        *,
        correlated: bool = False,
        known: Mapping[Node, Class] | None = None,
    ) -> None:
        self.rows = Selection()
        self.values: dict[Variable, t.Term] = {}
        self.uncertain: set[Variable] = set()  # those that may be unbound
        self.matches: list[Selection] = []  # the OPTIONALs that only aggregates can take care of
        self.repeats: list[t.Term] = []  # a row for which one of these holds may stand for several solutions
        self._context, self._graph, self._schema = context, context.graph, context.graph.schema
        self._outer, self._correlated = outer or {}, correlated
        self._holders: dict[Node, t.Var] = {}
        given = dict(known or {})
        given.update((name, cls) for name, value in self._outer.items() if isinstance(cls := t.type_of(value), Class))
        self._classes = Classes(group, given, self._graph)
        for part in group.parts:
            self._add(part)
        self._require(*(self.expressions().condition(each) for each in group.filters))
        self._settle_optionals()
        self._drop_needless_guards()

    def expressions(self, added: _Values | None = None) -> Expressions:
        values = {**(self._outer if self._correlated else {}), **self.values, **(added or {})}

        def matches(group: p.Group) -> t.Term:
            self._require_certain(p.bound(group))
            return Solutions(group, self._context, values, correlated=True).exist()

        return Expressions(self._graph, self.scope(), values, self._context.origins, matches)

    def scope(self) -> Scope:
        return Scope(self._schema, optional=frozenset(var for match in self.matches for var in match.vars))

    def exist(self, *conditions: t.Term) -> t.Term:
        return NEVER if NEVER in self.rows.conditions else self.rows.has_row(self._schema, *conditions)

    def _add(self, part: p.Part) -> None:
        match part:
            case p.Typed(node, cls):
                self._require(t.Is(cls, self._holder(node)))
            case p.Triple():
                self._triple(part)
            case p.Query():
                rows, repeats = self._context.subquery(part)
                self.rows, self.repeats = self.rows.times(rows), self.repeats + repeats
                for column, value in zip(part.columns, rows.columns, strict=True):
                    self._bind(column.name, value)
            case p.Union():
                self._union(part)
            case p.Values():
                self._list(part)
            case p.Bind(name, value):
                self._bind(name, self.expressions().value(value))
                self.uncertain.update([name] if self.uncertain.intersection(p.mentioned(value)) else [])
            case p.Optional(group):
                self._optional(group)
            case p.Minus(group) if shared := [name for name in p.bound(group) if name in self.values]:
                self._require_certain(shared)
                self._require(signed(Solutions(group, self._context, self.values).exist(), False))

    # Variables

    def _require(self, *conditions: t.Term) -> None:
        self.rows = self.rows.where(*conditions)

    def _require_certain(self, names: Iterable[Node]) -> None:
        for name in (name for name in names if name in self.uncertain):
            raise LiftError(f"no form can join on {spell(name)}, which an OPTIONAL may leave unbound")

    def _find(self, name: Variable) -> t.Term | None:
        """The value that a pattern must agree with, if the variable has one already."""
        self._require_certain([name])
        if name in self._outer:
            self.values.setdefault(name, self._outer[name])
        return self.values.get(name)

    def _bind(self, name: Variable, value: t.Term) -> None:
        if known := self._find(name):
            self._require(compare("=", value, known))
        else:
            self.values[name] = value

    def _declare(self, var: t.Var) -> t.Var:
        self.rows = replace(self.rows, vars=(*self.rows.vars, var))
        if isinstance(var.type, Class):
            self._require(t.Is(var.type, var))
        return var

    def _entity(self, node: Node) -> t.Term:
        cls = self._classes.of(node)
        if isinstance(node, URIRef):
            if name := self._graph.name(node, cls):
                return name
            raise LiftError(f"{spell(node)} is not of the class {cls.phrase!r}, as the query needs it to be")
        assert isinstance(node, Variable)
        if not self._find(node):
            self.values[node] = self._declare(new_var(cls.name, cls))
        if not isinstance(t.type_of(self.values[node]), Class):
            raise LiftError(f"{spell(node)} is a value, where an entity is needed")
        return self.values[node]

    def _holder(self, node: Node) -> t.Term:
        """An entity whose values may be shown, as those of a name may not."""
        if not isinstance(entity := self._entity(node), t.Name):
            return entity
        if node not in self._holders:
            self._holders[node] = self._declare(new_var(entity.sort.name, entity.sort))
            self._require(t.Compare("=", self._holders[node], entity))
        return self._holders[node]

    def _used_beyond(self, part: object) -> set[Variable]:
        return {name for name, times in Counter(p.mentioned(part)).items() if times < self._context.uses[name]}

    # Parts

    def _triple(self, triple: p.Triple) -> None:
        first, *others = members = self._classes.members(triple)
        target = triple.object
        if isinstance(first, Relation):
            ends = self._entity(triple.subject), self._entity(target)
            self._require(t.disjoin(t.Holds(each, *ends) for each in members))
            return
        if isinstance(target, URIRef):
            raise LiftError(f"`{first.name}` has values, and {spell(target)} is an entity")
        subject, cls = self._holder(triple.subject), self._classes.of(triple.subject)
        if isinstance(target, Literal) and first is self._schema.label(cls):
            require_language(first, target.language)
            self._require(t.Compare("=", subject, t.Name(str(target.value), cls)))
            return
        value: t.Term
        if first.single and not others:
            value = t.Get(first, subject)
            self._require(*self.scope().present(value))
        else:
            value = self._declare(new_var(first.name, first.range))
            self._context.origins[value] = first
            self._require(t.disjoin(t.Holds(each, subject, value) for each in members))
        if isinstance(target, Literal):
            self._require(self.expressions().against("=", value, target))
        else:
            self._bind(target, value)

    def _union(self, union: p.Union) -> None:
        """The variables that are used beyond it become columns of all its branches. The others go under an ∃."""
        beyond = self._used_beyond(union)
        bound = [p.bound(branch) for branch in union.branches]
        names = [name for name in dict.fromkeys(name for each in bound for name in each) if name in beyond]
        for name in (name for name in names if not self._find(name)):
            if not all(name in each for each in bound):
                raise LiftError(f"no form can say a UNION that binds {spell(name)} in some of its branches only")
            if name in self._classes:
                self._entity(name)
        joined, known = {name: self.values[name] for name in names if name in self.values}, self._classes.certain()
        branches = [Solutions(branch, self._context, joined, known=known) for branch in union.branches]
        new = [name for name in names if name not in joined]
        if any(branch.matches or branch.uncertain.intersection(new) for branch in branches):
            raise LiftError("no form can say an OPTIONAL within a UNION")
        for name in new:
            self.values[name] = self._declare(var_for(branches[0].values[name]))
        equal = [[t.Compare("=", each.values[name], self.values[name]) for name in new] for each in branches]
        ways = [branch.exist(*conditions) for branch, conditions in zip(branches, equal, strict=True)]
        self._require(any_of(ways))
        self.repeats += map(all_of, combinations(ways, 2))
        for branch, conditions, way in zip(branches, equal, ways, strict=True):
            if branch.repeats or not optionals.matches_once(branch.rows.where(*conditions), self._schema):
                self.repeats.append(way)

    def _list(self, values: p.Values) -> None:
        for name, cells in zip(values.names, zip(*values.rows, strict=True), strict=True):
            if self._find(name):
                continue
            if all(isinstance(cell, Literal) for cell in cells):
                self.values[name] = self._declare(new_var("value", t.type_of(t.Const(cells[0].value))))
            elif None in cells:
                raise LiftError(f"no form can say UNDEF for {spell(name)}, which nothing else binds")
            else:
                self._entity(name)
        same = self.expressions().compare
        ways = [
            all_of(same("=", name, cell) for name, cell in zip(values.names, row, strict=True) if cell is not None)
            for row in values.rows
        ]
        self._require(any_of(ways))
        if len({*ways}) < len(ways) or any(None in row for row in values.rows):
            self.repeats.append(ALWAYS)

    def _optional(self, group: p.Group) -> None:
        """One may go on from an entity that another has found, as if it stood within that."""
        self._require_certain(part.object for part in group.parts if isinstance(part, p.Triple))
        inner = Solutions(group, self._context, self.values, correlated=True)
        beyond = self._used_beyond(group)
        wanted = {name: value for name, value in inner.values.items() if name in beyond and name not in self.values}
        certain = tuple(value for name, value in wanted.items() if name not in inner.uncertain)
        match = replace(inner.rows, columns=certain)
        if inner.matches or not self._outer.keys().isdisjoint(wanted):
            raise LiftError(optionals.UNSAYABLE)
        if (functions := optionals.as_functions(match, wanted, self._schema)) is not None:
            wanted = dict(functions)
        elif not all(mentions(value, match.vars) for value in wanted.values()):
            raise LiftError(optionals.UNSAYABLE)
        elif wanted:
            self.matches.append(match)
        if inner.repeats or (functions is None and not wanted):
            self.repeats.append(ALWAYS)
        self.values |= wanted
        self.uncertain.update(wanted)

    def _settle_optionals(self) -> None:
        for match in self.matches[::-1]:
            if rows := optionals.settle(self.rows, match, self._schema):
                self.rows = rows
                self.matches.remove(match)
                gone = [var for var in match.vars if var not in rows.vars]
                self.values = {name: value for name, value in self.values.items() if not mentions(value, gone)}

    def _drop_needless_guards(self) -> None:
        """A value that is compared is there."""
        parts = self.rows.conditions
        sides = [side for part in parts if isinstance(part, t.Compare) for side in (part.left, part.right)]
        needless = {t.Not(t.Missing(side)) for side in sides}
        self.rows = replace(self.rows, conditions=tuple(part for part in parts if part not in needless))
