"""A query with its paths spelt out, and its classes and predicates looked up. Expressions stay rdflib's trees."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from itertools import count, groupby, pairwise
from typing import Any

from rdflib import URIRef, Variable
from rdflib.paths import AlternativePath, InvPath, MulPath, SequencePath
from rdflib.plugins.sparql.algebra import traverse
from rdflib.plugins.sparql.parserutils import CompValue

from kbqa.compile.lift.sparql.graph import Graph
from kbqa.compile.lift.sparql.syntax import BLANK, Literal, Node, spell
from kbqa.errors import LiftError
from kbqa.schema.graph_triples import terms
from kbqa.schema.model import Class, Member

Expression = Any  # a `Node`, an `Exists`, or a tree of them


@dataclass(frozen=True, slots=True)
class Typed:
    node: Node
    cls: Class


@dataclass(frozen=True, slots=True)
class Triple:
    subject: Node
    members: tuple[Member, ...]  # one for each class that has the predicate
    object: Node


@dataclass(frozen=True, slots=True)
class Union:
    branches: tuple[Group, ...]  # just one, for a group within a group


@dataclass(frozen=True, slots=True)
class Values:
    names: tuple[Variable, ...]
    rows: tuple[tuple[URIRef | Literal | None, ...], ...]


@dataclass(frozen=True, slots=True)
class Optional:
    group: Group


@dataclass(frozen=True, slots=True)
class Minus:
    group: Group


@dataclass(frozen=True, slots=True)
class Exists:
    group: Group
    wanted: bool


@dataclass(frozen=True, slots=True)
class Bind:
    name: Variable
    value: Expression


@dataclass(frozen=True, slots=True)
class Group:
    parts: tuple[Part, ...]
    filters: tuple[Expression, ...] = ()


@dataclass(frozen=True, slots=True)
class Query:
    where: Group
    columns: tuple[Bind, ...]
    keys: tuple[Bind, ...]
    having: tuple[Expression, ...]
    order: tuple[tuple[Expression, bool], ...]  # with whether each key is descending
    limit: int | None
    distinct: bool


Part = Typed | Triple | Query | Union | Values | Optional | Minus | Bind
_JOINED = (Typed, Triple, Query, Union, Values)  # these commute, and make the plainest form in this order


def mentioned(tree: object) -> Iterator[Variable]:
    """Each occurrence of a variable. Of a subquery only the columns show."""
    match tree:
        case Variable():
            yield tree
        case Query(columns=columns):
            yield from (column.name for column in columns)
        case Triple(subject, _, target):
            yield from mentioned((subject, target))
        case Typed(node):
            yield from mentioned(node)
        case dict():
            yield from mentioned([*tree.values()])
        case list() | tuple():
            for each in tree:
                yield from mentioned(each)
        case _ if is_dataclass(tree):
            yield from mentioned([getattr(tree, field.name) for field in fields(tree)])


def bound(group: Group) -> list[Variable]:
    """The variables that may have a value in its solutions."""
    names: list[Variable] = []
    for part in group.parts:
        match part:
            case Union(branches):
                names += (name for branch in branches for name in bound(branch))
            case Optional(inner):
                names += bound(inner)
            case Bind(name):
                names.append(name)
            case Typed() | Triple() | Query() | Values():
                names += mentioned(part)
    return list(dict.fromkeys(names))


def read_query(tree: CompValue, graph: Graph) -> Query:
    return _Reader(graph).query(tree)


class _Reader:
    def __init__(self, graph: Graph) -> None:
        self._graph, self._numbers = graph, count()

    def query(self, tree: CompValue) -> Query:
        where = self._group(tree.where)
        keys = tuple(map(self._key, tree.groupby.condition if tree.groupby else ()))
        if tree.valuesClause is not None:
            where = Group((*where.parts, _values(tree.valuesClause)), where.filters)
        columns = [
            Bind(each.var or each.evar, self._expression(each.var or each.expr)) for each in tree.projection or ()
        ]
        columns = columns or [Bind(name, name) for name in bound(where) if not name.startswith(BLANK)]
        having = tuple(map(self._expression, tree.having.condition if tree.having else ()))
        sorting = tree.orderby.condition if tree.orderby else ()
        order = tuple((self._expression(each.expr), each.order == "DESC") for each in sorting)
        cut = tree.limitoffset or CompValue("")
        if cut.offset and cut.offset.value:
            raise LiftError("no form can say OFFSET")
        if cut.limit and not cut.limit.value:
            raise LiftError("no form can say LIMIT 0")
        return Query(where, tuple(columns), keys, having, order, cut.limit and cut.limit.value, bool(tree.modifier))

    def _key(self, key: Expression) -> Bind:
        if isinstance(key, CompValue) and key.name == "GroupAs":
            return Bind(key.var, self._expression(key.expr)) if key.var else self._key(key.expr)
        return Bind(key if isinstance(key, Variable) else self._unnamed(), self._expression(key))

    def _expression(self, tree: Expression) -> Expression:
        def read(node: object) -> Exists | None:
            if isinstance(node, CompValue) and node.name in ("Builtin_EXISTS", "Builtin_NOTEXISTS"):
                return Exists(self._group(node.graph), node.name == "Builtin_EXISTS")
            return None

        return traverse(tree, visitPre=read)

    def _group(self, tree: CompValue) -> Group:
        if tree.name == "SubSelect":
            return Group((self.query(tree),))
        written = tree.part or ()
        parts = [part for each in written if each.name != "Filter" for part in self._parts(each)]
        filters = (self._expression(each.expr) for each in written if each.name == "Filter")
        return Group(_ordered(parts), tuple(filters))

    def _parts(self, tree: CompValue) -> Iterator[Part]:
        match tree.name:
            case "TriplesBlock":
                nodes = [node for each in tree.triples for node in each]
                for at in range(0, len(nodes), 3):
                    yield from self._path(*nodes[at : at + 3])
            case "GroupOrUnionGraphPattern":
                first, *others = branches = tuple(map(self._group, tree.graph))
                plain = not (others or first.filters) and all(isinstance(each, _JOINED) for each in first.parts)
                yield from first.parts if plain else [Union(branches)]
            case "OptionalGraphPattern":
                yield Optional(self._group(tree.graph))
            case "MinusGraphPattern":
                yield Minus(self._group(tree.graph))
            case "InlineData":
                yield _values(tree)
            case _ if isinstance(tree.expr, URIRef):
                yield Values((tree.var,), ((tree.expr,),))
            case _:
                yield Bind(tree.var, self._expression(tree.expr))

    def _path(self, subject: Node, path: Any, target: Node) -> Iterator[Part]:
        match path:
            case URIRef():
                yield self._triple(subject, path, target)
            case InvPath():
                yield from self._path(target, path.arg, subject)
            case SequencePath(args=[URIRef() as typing, MulPath(mod="*", path=up)]) if str(up) in terms("subclass"):
                yield self._typed(subject, typing, target)
            case SequencePath():
                nodes = [subject, *(self._unnamed() for _ in path.args[1:]), target]
                for step, (start, end) in zip(path.args, pairwise(nodes), strict=True):
                    yield from self._path(start, step, end)
            case AlternativePath():
                yield Union(tuple(Group(_ordered([*self._path(subject, each, target)])) for each in path.args))
            case MulPath():
                raise LiftError(f"no form can say a path with `{path.mod}`: spell its steps out")
            case _:
                raise LiftError(f"no form can say a variable for a predicate, as {spell(path)} is")

    def _triple(self, subject: Node, predicate: URIRef, target: Node) -> Typed | Triple:
        if str(predicate) in self._graph.vocabulary.typing:
            return self._typed(subject, predicate, target)
        members, backwards = self._graph.vocabulary.predicate(str(predicate))
        if not members:
            raise LiftError(f"the graph has no predicate {spell(predicate)}")
        return Triple(target, members, subject) if backwards else Triple(subject, members, target)

    def _typed(self, subject: Node, predicate: URIRef, cls: Node) -> Typed:
        if not isinstance(cls, URIRef):
            raise LiftError(f"no form can say {spell(cls)} for a class: name the class by its IRI")
        return Typed(subject, self._graph.class_of(str(predicate), cls))

    def _unnamed(self) -> Variable:
        return Variable(f"{BLANK}#{next(self._numbers)}")


def _ordered(parts: list[Part]) -> tuple[Part, ...]:
    def rank(part: Part) -> int:
        return _JOINED.index(type(part)) if isinstance(part, _JOINED) else 0

    runs = groupby(parts, lambda part: isinstance(part, _JOINED))
    return tuple(part for _, run in runs for part in sorted(run, key=rank))


def _values(tree: CompValue) -> Values:
    rows = [row if isinstance(row, list) else [row] for row in tree.value or ()]
    if not rows or any(len(row) != len(tree.var or ()) for row in rows):
        raise LiftError("VALUES needs some rows, each with a value for every variable")
    cells = (tuple(cell if isinstance(cell, URIRef | Literal) else None for cell in row) for row in rows)
    return Values(tuple(tree.var or ()), tuple(cells))
