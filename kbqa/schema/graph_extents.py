"""Find the sets of nodes that make classes: by their types or, failing that, by the predicates that they have."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace

from kbqa.language.wordnet import is_verbal
from kbqa.resources import ontology
from kbqa.schema.graph_phrases import class_phrases, role_phrase, unique
from kbqa.schema.graph_triples import Node, Triples, reverse, terms
from kbqa.schema.graph_vocabulary import Predicate, Vocabulary
from kbqa.schema.storage import Arc, Instances


@dataclass(frozen=True, eq=False, kw_only=True)
class Extent:
    """A class with its entities, before it has a name and a place among the others."""

    phrases: tuple[str, ...]
    storage: Instances
    nodes: frozenset[Node]
    iris: frozenset[str] = frozenset()  # the classes of the graph for which it stands
    ancestors: frozenset[str] = frozenset()  # those, and all that are declared to contain them
    abstract: bool = False  # it has entities only by way of its subclasses
    unnamed: bool = False
    auxiliary: bool = False

    @property
    def depth(self) -> int:
        """How many other classes are declared to contain it."""
        return len(self.ancestors - self.iris)


def typed_extents(vocabulary: Vocabulary) -> list[Extent]:
    """The graph's own classes. Equivalent ones make one extent, and so do namesakes that have the same entities."""
    triples = vocabulary.triples
    asserted = {cls for _, cls in _types_in_use(vocabulary)}
    ancestors = {cls: frozenset(vocabulary.superclasses(cls)) for cls in vocabulary.classes}
    types, roles = defaultdict(list), defaultdict(list)
    for predicate, cls in _types_in_use(vocabulary):
        for ancestor in ancestors[cls]:
            types[ancestor].append((predicate, cls))
    for arc, cls in _implied_types(vocabulary):
        for ancestor in ancestors.get(cls, ()):
            roles[ancestor].append(arc)

    equivalents = defaultdict(list)
    for cls in sorted(ancestors, key=lambda cls: (cls not in asserted, not triples.texts(cls, terms("label")))):
        equivalents[ancestors[cls]].append(cls)
    extents: dict[tuple[str, frozenset[Node]], Extent] = {}
    for above, iris in equivalents.items():
        own, implied = tuple(types[iris[0]]), tuple(roles[iris[0]])
        storage = Instances(own, implied) if own or implied else Instances(((vocabulary.typing[0], iris[0]),))
        extent = Extent(
            phrases=unique(phrase for iri in iris for phrase in class_phrases(triples, iri)),
            storage=storage,
            nodes=frozenset(triples.instances(storage)),
            iris=frozenset(iris),
            ancestors=above,
            abstract=asserted.isdisjoint(iris),
        )
        key = extent.phrases[0], extent.nodes
        extents[key] = _merge(extents[key], extent) if key in extents else extent
    return list(extents.values())


def untyped_extents(vocabulary: Vocabulary, predicates: Sequence[Predicate], typed: Set[Node]) -> list[Extent]:
    """One extent for each cluster of predicates that share subjects without a class."""
    triples = vocabulary.triples
    subjects = {arc: triples.starts([arc]) for predicate in predicates for arc in predicate.arcs}
    untyped = {arc: left for arc, nodes in subjects.items() if (left := nodes - typed - vocabulary.machinery)}
    # An arc brings its typed subjects into the class too, so those with the fewest are tried first.
    order = sorted(untyped, key=lambda arc: (len(subjects[arc]) - len(untyped[arc]), -len(untyped[arc])))
    clusters = _clusters({arc: untyped[arc] for arc in order})
    objects = {each: nodes for each in predicates if clusters and (nodes := triples.starts(reverse(each.arcs)))}
    return [_cluster_extent(triples, roles, objects) for roles in clusters]


def role_extents(triples: Triples, predicates: Iterable[Predicate]) -> dict[Predicate, Extent]:
    """An extent for the objects of each predicate. Roles with the same phrase share one."""
    namesakes = defaultdict(list)
    for predicate in predicates:
        namesakes[role_phrase(predicate.phrases[0])].append(predicate)
    extents: dict[Predicate, Extent] = {}
    for phrase, sharing in namesakes.items():
        roles = dict.fromkeys(arc for each in sharing for arc in reverse(each.arcs) if triples.follow(arc))
        extents |= dict.fromkeys(sharing, replace(_extent(triples, phrase, roles), auxiliary=True))
    return extents


def _types_in_use(vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    for predicate in vocabulary.typing:
        for cls in sorted(vocabulary.triples.follow(Arc(predicate, inverse=True))):
            if not vocabulary.is_hidden(cls):
                yield predicate, cls


def _implied_types(vocabulary: Vocabulary) -> Iterator[tuple[Arc, str]]:
    """The arcs that lead from untyped nodes, each with the class that its declaration gives them."""
    triples = vocabulary.triples
    known = triples.instances(Instances(tuple(_types_in_use(vocabulary)))) | vocabulary.machinery
    arcs = dict.fromkeys(arc for each in vocabulary.predicates for arc in each.arcs + reverse(each.arcs))
    for arc in arcs:
        if (classes := vocabulary.implied(arc)) and not triples.starts([arc]) <= known:
            yield arc, classes[0]


def _merge(first: Extent, second: Extent) -> Extent:
    return replace(
        first,
        phrases=unique(first.phrases + second.phrases),
        iris=first.iris | second.iris,
        ancestors=first.ancestors | second.ancestors,
        abstract=first.abstract and second.abstract,
    )


def _clusters(subjects: Mapping[Arc, set[Node]]) -> list[list[Arc]]:
    """Group the arcs that share subjects, leaving out each that adds none to those before it."""
    clusters: dict[Arc, tuple[list[Arc], set[Node]]] = {}  # by the last arc to touch each
    for arc, nodes in subjects.items():
        touched = [
            clusters.pop(key) for key in [key for key, each in clusters.items() if not nodes.isdisjoint(each[1])]
        ]
        arcs = [each for cluster in touched for each in cluster[0]]
        covered, *others = sorted((cluster[1] for cluster in touched), key=len, reverse=True) or [set()]
        covered.update(*others)
        clusters[arc] = arcs if nodes <= covered else [*arcs, arc], covered
        covered.update(nodes)
    return [arcs for arcs, _ in clusters.values()]


def _cluster_extent(triples: Triples, roles: list[Arc], objects: Mapping[Predicate, set[Node]]) -> Extent:
    """The subjects of some arcs, named after a relation that leads to all of them, if one does: a noun for choice."""
    extent = _extent(triples, ontology("rdf")["unnamed_class"], roles)
    covering = [each for each in objects if extent.nodes <= objects[each] and not set(each.arcs) & set(roles)]
    if not covering:
        return replace(extent, unnamed=True)
    incoming = min(covering, key=lambda each: (is_verbal(role_phrase(each.phrases[0])), len(objects[each])))
    if objects[incoming] != extent.nodes:
        roles = list(reverse(incoming.arcs))
    return _extent(triples, role_phrase(incoming.phrases[0]), roles)


def _extent(triples: Triples, phrase: str, roles: Iterable[Arc]) -> Extent:
    storage = Instances(roles=tuple(roles))
    return Extent(phrases=(phrase,), storage=storage, nodes=frozenset(triples.instances(storage)))
