"""Decide on which classes each predicate of a graph is declared, and whether as a property or as a relation."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kbqa.logic.types import Scalar
from kbqa.schema.graph_extents import Extent
from kbqa.schema.graph_hierarchy import Hierarchy
from kbqa.schema.graph_labels import Labels
from kbqa.schema.graph_literals import MISSING, datatypes, type_of
from kbqa.schema.graph_triples import Node, Triples, forward, is_blank, terms
from kbqa.schema.graph_vocabulary import Predicate, Vocabulary


@dataclass(frozen=True, eq=False)
class Use:
    """A predicate as the entities of one class have it. A range of None is yet to be made from the objects."""

    predicate: Predicate
    domain: Extent
    range: Scalar | Extent | None


def observed_uses(triples: Triples, hierarchy: Hierarchy, predicate: Predicate) -> Iterator[Use]:
    """A use for each maximal class that has subjects of the predicate, narrowed to a declared domain that fits."""
    subjects = triples.starts(predicate.arcs)
    declared = hierarchy.declared(predicate.domains)
    domains: dict[Extent, None] = {}
    for maximal in hierarchy.maximal:
        if held := subjects & maximal.nodes:
            narrower = [each for each in declared if maximal in hierarchy.above[each] and held <= each.nodes]
            domains[narrower[-1] if narrower else maximal] = None
    for domain in domains:
        pairs, values = triples.pairs(predicate.arcs, domain.nodes), triples.values(predicate.iris, domain.nodes)
        if not pairs or sum(literal.shape != MISSING for _, literal in values) > len(pairs):
            yield Use(predicate, domain, type_of([literal for _, literal in values]))
        else:
            yield Use(predicate, domain, _smallest(hierarchy, {target for _, target in pairs}, predicate))


def declared_uses(vocabulary: Vocabulary, hierarchy: Hierarchy, predicate: Predicate) -> list[Use]:
    """The uses of a predicate that has no triples: one for each declared domain, if the range is known."""
    scalars = [iri for iri in predicate.ranges if vocabulary.is_hidden(iri) and not is_blank(iri)]
    classes = hierarchy.declared(predicate.ranges)
    result: Scalar | Extent
    if classes and len(classes) >= len(scalars):
        result = _common_class(hierarchy, classes)
    elif set(vocabulary.triples.objects(predicate.iri, terms("type"))).isdisjoint(terms("object_property")):
        result = datatypes().get(scalars[0], Scalar.TEXT) if scalars else Scalar.TEXT
    else:
        return []
    domains = hierarchy.declared(predicate.domains)
    return [Use(predicate, domain, result) for domain in domains if set(hierarchy.above[domain]).isdisjoint(domains)]


def label_use(labels: Labels, extent: Extent) -> Use | None:
    """The property that names the entities of a class, if any has a name."""
    iris = labels.covering(extent.nodes)
    if not iris:
        return None
    predicate = Predicate(iri=iris[0], phrases=(labels.phrase(iris[0]),), arcs=forward(iris))
    return Use(predicate, extent, Scalar.TEXT)


def annotation_uses(triples: Triples, predicate: Predicate, roles: list[Extent]) -> list[Use]:
    """The uses on role classes of a predicate that anything can have, such as a comment."""
    subjects = {subject for iri in predicate.iris for subject in triples.literals.get(iri, ())}
    return [Use(predicate, role, Scalar.TEXT) for role in roles if not subjects.isdisjoint(role.nodes)]


def with_ranges(uses: list[Use], roles: dict[Predicate, Extent]) -> list[Use]:
    return [use if use.range else replace(use, range=roles[use.predicate]) for use in uses]


def _smallest(hierarchy: Hierarchy, objects: set[Node], predicate: Predicate) -> Extent | None:
    """The smallest class that holds the objects. Among equals, the declared range, or one that they have as a type."""
    declared = hierarchy.declared(predicate.ranges)
    return min(
        hierarchy.holding(objects),
        key=lambda extent: (len(extent.nodes), extent not in declared, extent.abstract, -extent.depth),
        default=None,
    )


def _common_class(hierarchy: Hierarchy, classes: list[Extent]) -> Extent:
    """The most specific class that contains all these, or else the most general of them."""
    lineages = [[*hierarchy.above[extent], extent] for extent in classes]
    return next((each for each in reversed(lineages[0]) if all(each in other for other in lineages)), classes[0])
