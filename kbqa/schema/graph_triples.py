"""The triples of a graph, indexed so that a schema can be measured against them."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from kbqa.resources import ontology
from kbqa.schema.storage import Arc, Instances

Node = str  # an IRI, or "_:" and the name of a blank node


class Literal(NamedTuple):
    text: str
    shape: str  # a datatype IRI, or "@" and a language

    @property
    def language(self) -> str:
        return self.shape[1:] if self.shape.startswith("@") else ""


@cache
def terms(group: str) -> tuple[str, ...]:
    """The IRIs that `ontology/rdf.yaml` lists under this heading."""
    known = ontology("rdf")
    names = (term.split(":") for term in known["terms"][group])
    return tuple(namespace + local for prefix, local in names for namespace in known["prefixes"][prefix])


def is_blank(node: Node) -> bool:
    return node.startswith("_:")


class Triples:
    """Objects by predicate and then by subject: nodes in `links`, the rest in `literals`."""

    def __init__(self, triples: Iterable[tuple[Node, str, Node | Literal]]) -> None:
        links: dict[str, dict[Node, list[Node]]] = defaultdict(dict)
        literals: dict[str, dict[Node, list[Literal]]] = defaultdict(dict)
        for subject, predicate, value in triples:
            if isinstance(value, Literal):
                literals[predicate].setdefault(subject, []).append(value)
            else:
                links[predicate].setdefault(subject, []).append(value)
        self.links: Mapping[str, Mapping[Node, Sequence[Node]]] = dict(links)
        self.literals = dict(literals)
        self.predicates = sorted(links.keys() | literals.keys())
        self._backlinks: dict[str, Mapping[Node, Sequence[Node]]] = {}

    def add(self, subject: Node, predicate: str, literal: Literal) -> None:
        if predicate not in self.predicates:
            insort(self.predicates, predicate)
        self.literals.setdefault(predicate, {}).setdefault(subject, []).append(literal)

    def follow(self, arc: Arc) -> Mapping[Node, Sequence[Node]]:
        """The nodes to which an arc leads from each node."""
        links = self.links.get(arc.iri, {})
        if not arc.inverse:
            return links
        if arc.iri not in self._backlinks:
            backlinks = defaultdict(list)
            for subject, targets in links.items():
                for target in targets:
                    backlinks[target].append(subject)
            self._backlinks[arc.iri] = dict(backlinks)
        return self._backlinks[arc.iri]

    def starts(self, arcs: Iterable[Arc]) -> set[Node]:
        """The nodes from which any of the arcs leads, be it to a node or to a literal."""
        nodes: set[Node] = set()
        for arc in arcs:
            nodes.update(self.follow(arc), () if arc.inverse else self.literals.get(arc.iri, ()))
        return nodes

    def instances(self, storage: Instances) -> set[Node]:
        typed = (self.follow(Arc(predicate, inverse=True)).get(cls, ()) for predicate, cls in storage.types)
        return self.starts(storage.roles).union(*typed)

    def pairs(self, arcs: Iterable[Arc], subjects: Set[Node]) -> set[tuple[Node, Node]]:
        """The pairs of nodes that any of the arcs joins, starting from these subjects."""
        return {
            (subject, target)
            for links in map(self.follow, arcs)
            for subject in links.keys() & subjects
            for target in links[subject]
        }

    def values(self, iris: Iterable[str], subjects: Set[Node]) -> set[tuple[Node, Literal]]:
        """The literals that these subjects have for any of the predicates."""
        return {
            (subject, literal)
            for literals in (self.literals.get(iri, {}) for iri in iris)
            for subject in literals.keys() & subjects
            for literal in literals[subject]
        }

    def objects(self, subject: Node, predicates: Iterable[str]) -> list[Node]:
        return sorted(target for iri in predicates for target in self.links.get(iri, {}).get(subject, ()))

    def subjects(self, predicates: Iterable[str], target: Node) -> list[Node]:
        return sorted(subject for iri in predicates for subject in self.follow(Arc(iri, inverse=True)).get(target, ()))

    def texts(self, subject: Node, predicates: Iterable[str]) -> list[Literal]:
        """The subject's literals, in the order of the predicates."""
        return [literal for iri in predicates for literal in sorted(self.literals.get(iri, {}).get(subject, ()))]


def forward(iris: Iterable[str]) -> tuple[Arc, ...]:
    return tuple(Arc(iri) for iri in iris)


def reverse(arcs: Iterable[Arc]) -> tuple[Arc, ...]:
    return tuple(Arc(arc.iri, not arc.inverse) for arc in arcs)
