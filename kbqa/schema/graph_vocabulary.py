"""What a graph declares in RDFS and OWL, and which of its nodes are there only to declare it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from kbqa.resources import ontology
from kbqa.schema.graph_literals import datatypes
from kbqa.schema.graph_phrases import predicate_phrases, unique
from kbqa.schema.graph_triples import Node, Triples, forward, is_blank, reverse, terms
from kbqa.schema.storage import Arc

T = TypeVar("T", bound=Hashable)


@dataclass(frozen=True, eq=False, kw_only=True)
class Predicate:
    """A predicate, together with those declared to be its equivalents and inverses."""

    iri: str
    phrases: tuple[str, ...]
    inverse_phrases: tuple[str, ...] = ()
    arcs: tuple[Arc, ...]  # all that imply it and have triples
    domains: tuple[str, ...] = ()  # the declared classes, any of which a subject may have
    ranges: tuple[str, ...] = ()  # the declared classes or datatypes, any of which an object may have

    @property
    def iris(self) -> tuple[str, ...]:
        """The predicates whose literals it has."""
        return tuple(arc.iri for arc in self.arcs if not arc.inverse)


class Vocabulary:
    def __init__(self, triples: Triples) -> None:
        self.triples = triples
        self.typing = self._predicates_for("type")
        self._subclassing = self._predicates_for("subclass")
        self._generated = triples.starts(reverse(forward(terms("generates"))))
        self._symmetric = self.declared_as("symmetric_property")

    def declared_as(self, group: str) -> set[Node]:
        return {node for cls in terms(group) for node in self.triples.subjects(terms("type"), cls)}

    def is_hidden(self, iri: str) -> bool:
        """Whether a class or predicate has no place in a schema."""
        standard = iri.startswith(terms("machinery")) and iri not in terms("ordinary")
        return standard or is_blank(iri) or iri in self._generated or iri in datatypes()

    @cached_property
    def machinery(self) -> set[Node]:
        """The nodes that are no entities: classes, predicates, restrictions, lists, reified statements."""
        triples = self.triples
        types = triples.starts(reverse(forward(terms("type"))))
        nodes = {*types, *triples.predicates, *triples.starts(forward(filter(self._marks, triples.predicates)))}
        nodes.update(node for cls in filter(self._marks, types) for node in triples.subjects(terms("type"), cls))
        entities = (triples.subjects(terms("type"), cls) for cls in types if not self.is_hidden(cls))
        return nodes.difference(*entities)

    @cached_property
    def classes(self) -> list[str]:
        """The classes that are declared, or have instances."""
        used = self.triples.starts(reverse(forward(self.typing)))
        related = forward(terms("subclass"))
        found = self.declared_as("class") | self.triples.starts(related + reverse(related))
        found.update(cls for each in used for cls in self.superclasses(each))
        found.update(cls for each in self._predicates for cls in each.domains + each.ranges)
        return sorted(cls for cls in found if not self.is_hidden(cls))

    def superclasses(self, cls: str) -> list[str]:
        """The class and all that are declared to contain it."""
        return _reach(cls, self._parents)

    @cached_property
    def predicates(self) -> list[Predicate]:
        """The predicates that say something of entities, or are declared and unused."""
        structures = self.machinery.difference(self.classes)
        return [each for each in self._predicates if not each.arcs or self._is_about_entities(each, structures)]

    def implied(self, arc: Arc) -> list[str]:
        """The class that the rdfs:domain or rdfs:range gives to each node from which an arc leads."""
        declared = self.triples.objects(arc.iri, terms("range" if arc.inverse else "domain"))
        # Several are meant as alternatives more often than as RDFS reads them.
        return declared if len(declared) == 1 else []

    def _predicates_for(self, group: str) -> tuple[str, ...]:
        phrases = ontology("rdf")["phrases"][group]
        alike = (iri for iri in self.triples.links if predicate_phrases(self.triples, iri)[0] in phrases)
        return unique([*terms(group), *sorted(alike)])

    def _parents(self, cls: Node) -> list[Node]:
        equivalent = terms("equivalent_class")
        named = self.triples.objects(cls, self._subclassing + equivalent) + self.triples.subjects(equivalent, cls)
        return named + self._operands(cls, "intersection")

    def _marks(self, iri: str) -> bool:
        """Whether having this class or predicate makes a node machinery."""
        return iri.startswith(terms("machinery")) and iri not in terms("ordinary") + terms("neutral")

    def _is_about_entities(self, predicate: Predicate, structures: set[Node]) -> bool:
        triples = self.triples
        if triples.starts(predicate.arcs) <= self.machinery:
            return False
        has_literals = any(iri in triples.literals for iri in predicate.iris)
        return has_literals or not triples.starts(reverse(predicate.arcs)) <= structures

    @cached_property
    def _predicates(self) -> list[Predicate]:
        triples = self.triples
        relating = forward(terms("subproperty") + terms("inverse"))
        declaring = forward(terms("domain") + terms("possible_domain")) + relating + reverse(relating)
        iris = triples.starts(declaring).union(triples.predicates)
        predicates, seen = [], set(self.typing)
        for iri in sorted(iris, key=self._precedence):
            if iri not in seen and not self.is_hidden(iri):
                synonyms = _reach(Arc(iri), self._synonyms)
                seen.update(arc.iri for arc in synonyms)
                predicates.append(self._predicate(iri, synonyms))
        return predicates

    def _precedence(self, iri: str) -> tuple[int, bool, str]:
        """Of a predicate and its inverse, the one with more facts stands for both."""
        facts = sum(map(len, self.triples.links.get(iri, {}).values())) + len(self.triples.literals.get(iri, ()))
        return -facts, not self.triples.objects(iri, terms("domain") + terms("possible_domain")), iri

    def _predicate(self, iri: str, synonyms: list[Arc]) -> Predicate:
        triples = self.triples
        implying = _reach(Arc(iri), lambda arc: [*self._synonyms(arc), *self._subproperties(arc)])
        phrases = {arc: predicate_phrases(triples, arc.iri) for arc in synonyms if not is_blank(arc.iri)}
        ahead = unique(phrase for arc in phrases if not arc.inverse for phrase in phrases[arc])
        back = unique(phrase for arc in phrases if arc.inverse for phrase in phrases[arc] if phrase not in ahead)
        return Predicate(
            iri=iri,
            phrases=ahead,
            inverse_phrases=back,
            arcs=tuple(arc for arc in implying if triples.follow(arc) or self._has_literals(arc)),
            domains=self._domains(Arc(iri)),
            ranges=self._domains(Arc(iri, inverse=True)),
        )

    def _has_literals(self, arc: Arc) -> bool:
        return not arc.inverse and arc.iri in self.triples.literals

    def _synonyms(self, arc: Arc) -> Iterator[Arc]:
        for group, inverse in (("equivalent_property", arc.inverse), ("inverse", not arc.inverse)):
            for iri in self.triples.objects(arc.iri, terms(group)) + self.triples.subjects(terms(group), arc.iri):
                yield Arc(iri, inverse)
        if arc.iri in self._symmetric:
            yield Arc(arc.iri, not arc.inverse)

    def _subproperties(self, arc: Arc) -> list[Arc]:
        return [Arc(iri, arc.inverse) for iri in self.triples.subjects(terms("subproperty"), arc.iri)]

    def _superproperties(self, arc: Arc) -> list[Arc]:
        return [Arc(iri, arc.inverse) for iri in self.triples.objects(arc.iri, terms("subproperty"))]

    def _domains(self, start: Arc) -> tuple[str, ...]:
        """Where an arc is declared to lead from: by its own declaration, or else by the nearest that it inherits."""
        for arc in _reach(start, lambda each: [*self._synonyms(each), *self._superproperties(each)]):
            side = "range" if arc.inverse else "domain"
            if declared := self.triples.objects(arc.iri, terms(side) + terms(f"possible_{side}")):
                return unique(cls for each in declared for cls in self._alternatives(each))
        return ()

    def _alternatives(self, cls: Node) -> list[Node]:
        """The members of an anonymous union; any other class stands for itself."""
        return self._operands(cls, "union") if is_blank(cls) else [cls]

    def _operands(self, cls: Node, operator: str) -> list[Node]:
        triples = self.triples
        heads = triples.objects(cls, terms(operator))
        cells = (cell for head in heads for cell in _reach(head, lambda node: triples.objects(node, terms("rest"))))
        return [operand for cell in cells for operand in triples.objects(cell, terms("first"))]


def _reach(start: T, neighbours: Callable[[T], Iterable[T]]) -> list[T]:
    """Everything that can be reached from `start`, nearest first."""
    found, seen = [start], {start}
    for current in found:
        for neighbour in neighbours(current):
            if neighbour not in seen:
                seen.add(neighbour)
                found.append(neighbour)
    return found
