"""Work out the class of each node of a group. A form's variable has one, while a query's may be anything.

Each pattern says that a node is in one of some classes. A class drops out if it shares no entity with all that another
pattern allows, until nothing changes.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from rdflib import URIRef

from kbqa.compile.lift.sparql.graph import Graph
from kbqa.compile.lift.sparql.patterns import Group, Query, Triple, Typed, Union, Values
from kbqa.compile.lift.sparql.syntax import Literal, Node, spell
from kbqa.compile.lift.sparql.vocabulary import lineage
from kbqa.errors import LiftError
from kbqa.schema.model import Class, Member, Relation

_Choice = tuple[Class, ...]  # a node is in one of these at least


class Classes:
    def __init__(self, group: Group, given: Mapping[Node, Class], graph: Graph) -> None:
        self._graph, self._schema, self._given = graph, graph.schema, given
        self._stated: dict[Node, list[_Choice]] = defaultdict(list, {node: [(cls,)] for node, cls in given.items()})
        self._members: dict[Triple, tuple[Member, ...]] = {}
        self._listed: dict[Node, list[URIRef]] = {}
        for part in group.parts:
            self._note(part)
        self._settle()
        for node in self._nodes():
            if len(choice := self._choice(node)) > 1 and (found := tuple(self._with_bearers(node, choice))):
                self._stated[node].append(found)
                self._settle()

    def __contains__(self, node: Node) -> bool:
        return any(self._choices(node))

    def certain(self) -> dict[Node, Class]:
        return {node: cls for node in self._nodes() if (cls := self._holding(node))}

    def of(self, node: Node) -> Class:
        """One that holds whatever the node can be."""
        if isinstance(node, Literal) or node not in self:
            raise LiftError(f"{spell(node)} is a value, where an entity is needed")
        if found := self._holding(node):
            return found
        first, second, *_ = (cls.phrase for cls in self._choice(node))
        raise LiftError(f"{spell(node)} may be of the class {first!r} or {second!r}, and a form needs one: say which")

    def members(self, triple: Triple) -> tuple[Member, ...]:
        """Those that the subject may have: just one, if that is declared on all its class."""
        cls = self.of(triple.subject)
        found = tuple(each for each in self._members[triple] if self._schema.overlap(cls, each.domain))
        if (label := self._schema.label(cls)) and label in triple.members:
            return (label,)
        own = next((each for holder in lineage(cls, self._schema) for each in found if each.domain is holder), None)
        return (own,) if own else found or self._members[triple]

    def _note(self, part: object) -> None:
        match part:
            case Typed(node, cls):
                self._stated[node].append((cls,))
            case Triple():
                self._members[part] = part.members
            case Union(branches):
                first, *others = inner = [Classes(branch, self._given, self._graph) for branch in branches]
                for node in first._nodes():
                    if all(node in other for other in others):
                        either = (cls for each in inner for cls in each._choice(node))
                        self._stated[node].append(tuple(dict.fromkeys(either)))
            case Query(where, columns):
                inside = Classes(where, {}, self._graph)
                for column in columns:
                    if isinstance(column.value, Node) and column.value in inside:
                        self._stated[column.name].append(inside._choice(column.value))
            case Values(names, rows):
                for name, cells in zip(names, zip(*rows, strict=True), strict=True):
                    if len(iris := [cell for cell in cells if isinstance(cell, URIRef)]) == len(cells):
                        self._listed[name] = iris
                        self._stated[name].append(tuple(self._schema.classes.values()))

    def _nodes(self) -> list[Node]:
        ends = (node for triple in self._members for node in (triple.subject, triple.object))
        return [node for node in dict.fromkeys([*self._stated, *ends]) if node in self]

    def _choices(self, node: Node) -> Iterator[_Choice]:
        yield from self._stated.get(node, ())
        for triple, members in self._members.items():
            if triple.subject == node:
                yield tuple(dict.fromkeys(each.domain for each in members))
            if triple.object == node and all(isinstance(each, Relation) for each in members):
                yield tuple(dict.fromkeys(each.range for each in members if isinstance(each, Relation)))

    def _fits(self, cls: Class, choices: Collection[_Choice]) -> bool:
        return all(any(self._schema.overlap(cls, other) for other in choice) for choice in choices)

    def _settle(self) -> None:
        before = None
        while before != self._members:
            before = dict(self._members)
            for triple, members in before.items():
                subjects, objects = [*self._choices(triple.subject)], [*self._choices(triple.object)]
                self._members[triple] = tuple(
                    each
                    for each in members
                    if self._fits(each.domain, subjects)
                    if not isinstance(each, Relation) or self._fits(each.range, objects)
                )
                if not self._members[triple]:
                    ends = f"{spell(triple.subject)} and {spell(triple.object)}"
                    raise LiftError(f"`{members[0].name}` never joins such things as {ends} are")

    def _choice(self, node: Node) -> _Choice:
        """The shortest, and of those the first: what was stated comes before what follows from a predicate."""
        choices = [*self._choices(node)]
        return min((tuple(cls for cls in each if self._fits(cls, choices)) or each for each in choices), key=len)

    def _with_bearers(self, node: Node, choice: _Choice) -> Iterator[Class]:
        """The classes that are left once the data is asked about the node's IRI or label."""
        iris = [node] if isinstance(node, URIRef) else self._listed.get(node, [])
        labels = [
            (str(triple.object.value), members)
            for triple, members in self._members.items()
            if triple.subject == node and isinstance(triple.object, Literal)
        ]
        for cls in choice:
            texts = [text for text, members in labels if self._schema.label(cls) in members]
            holds_one = not iris or any(self._graph.label(each, cls) is not None for each in iris)
            if holds_one and all(self._graph.bearers(text, cls) for text in texts):
                yield cls

    def _holding(self, node: Node) -> Class | None:
        choice = self._choice(node)
        if isinstance(node, URIRef):
            return choice[0]
        first, *others = (lineage(cls, self._schema) for cls in choice)
        return next((cls for cls in first if all(cls in other for other in others)), None)
