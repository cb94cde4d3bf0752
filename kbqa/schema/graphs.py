"""Induce the schema of an RDF graph from its triples.

Queries run on the raw triples, so all that the graph's RDFS and OWL declarations imply is spelled out in the storage
records, and every count is measured through those records.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from kbqa.language.wordnet import is_verbal
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.graph_extents import Extent, role_extents, typed_extents, untyped_extents
from kbqa.schema.graph_hierarchy import Hierarchy
from kbqa.schema.graph_labels import Labels
from kbqa.schema.graph_literals import Remarks, is_marker, reads_as, texts_that_count
from kbqa.schema.graph_members import Use, annotation_uses, declared_uses, label_use, observed_uses, with_ranges
from kbqa.schema.graph_triples import Literal, Node, Triples, reverse, terms
from kbqa.schema.graph_vocabulary import Predicate, Vocabulary
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.naming import name_of
from kbqa.schema.storage import Arc, Edges, Literals


def induce(triples: Triples, remarks: Mapping[str, Remarks]) -> Schema:
    """Classes come from types, then from the predicates of untyped subjects, then from the roles of untyped objects."""
    vocabulary, labels = Vocabulary(triples), Labels(triples)
    annotations = [each for each in vocabulary.predicates if each.iri in (*labels.predicates, *terms("annotation"))]
    core = Hierarchy(_subject_extents(vocabulary, annotations))
    uses = [
        use
        for each in vocabulary.predicates
        for use in (observed_uses(triples, core, each) if each.arcs else declared_uses(vocabulary, core, each))
    ]

    role_of = role_extents(triples, dict.fromkeys(use.predicate for use in uses if use.range is None))
    roles = list(dict.fromkeys(role_of.values()))
    uses = with_ranges(uses, role_of) + [use for each in annotations for use in annotation_uses(triples, each, roles)]

    label_of = {extent: use for extent in core.maximal + roles if (use := label_use(labels, extent))}
    label_uses = list(label_of.values())
    label_of |= _inherited_labels(triples, core, label_of)
    uses = label_uses + [use for use in uses if not _repeats_label(use, label_of.get(use.domain))]
    return _assemble(triples, Hierarchy(core.extents + roles), uses, label_of, remarks)


def _subject_extents(vocabulary: Vocabulary, annotations: list[Predicate]) -> list[Extent]:
    typed = typed_extents(vocabulary)
    nodes = {node for extent in typed for node in extent.nodes}
    telling = [predicate for predicate in vocabulary.predicates if predicate not in annotations]
    return typed + untyped_extents(vocabulary, telling, nodes) or untyped_extents(vocabulary, annotations, nodes)


def _inherited_labels(triples: Triples, hierarchy: Hierarchy, label_of: dict[Extent, Use]) -> dict[Extent, Use]:
    return {
        extent: label_of[container]
        for extent in hierarchy.extents
        for container in reversed(hierarchy.above[extent])
        if container in label_of and triples.values(label_of[container].predicate.iris, extent.nodes)
    }


def _repeats_label(use: Use, label: Use | None) -> bool:
    repeated = terms("label") + ((label.predicate.iri,) if label else ())
    return isinstance(use.range, Scalar) and use.predicate.iri in repeated


def _assemble(
    triples: Triples, hierarchy: Hierarchy, uses: list[Use], label_of: dict[Extent, Use], remarks: Mapping[str, Remarks]
) -> Schema:
    overlaps = hierarchy.overlaps()
    class_names = _class_names(hierarchy.extents)
    member_names = _member_names(uses, overlaps)
    classes = {
        extent: Class(
            name=class_names[extent],
            phrase=extent.phrases[0],
            aliases=extent.phrases[1:],
            storage=extent.storage,
            size=len(extent.nodes),
            label=member_names[label_of[extent]] if extent in label_of else None,
            parents=tuple(class_names[parent] for parent in hierarchy.parents(extent)),
            overlaps=frozenset(class_names[other] for other in overlaps[extent]),
            unnamed=extent.unnamed,
            auxiliary=extent.auxiliary,
        )
        for extent in hierarchy.extents
    }
    measurer = _Measurer(triples, hierarchy, classes, remarks)
    return Schema(classes.values(), (measurer.member(use, member_names[use]) for use in uses))


def _class_names(extents: Iterable[Extent]) -> dict[Extent, str]:
    named: dict[str, Extent] = {}
    for extent in sorted(extents, key=lambda extent: (extent.auxiliary, extent.unnamed)):
        named[name_of(extent.phrases[0], named)] = extent
    return {extent: name for name, extent in named.items()}


def _member_names(uses: list[Use], overlaps: dict[Extent, set[Extent]]) -> dict[Use, str]:
    """The uses of a predicate share a name, which no other predicate has on an overlapping class."""
    namesakes: dict[tuple[str, bool], list[Use]] = defaultdict(list)
    for use in uses:
        iri = terms("label")[0] if use.predicate.iri in terms("label") else use.predicate.iri
        namesakes[iri, isinstance(use.range, Scalar)].append(use)
    names: dict[Use, str] = {}
    taken: dict[Extent, set[str]] = defaultdict(set)
    for sharing in namesakes.values():
        near = {extent for use in sharing for extent in (use.domain, *overlaps[use.domain])}
        name = name_of(sharing[0].predicate.phrases[0], {name for extent in near for name in taken[extent]})
        for use in sharing:
            names[use] = name
            taken[use.domain].add(name)
    return names


@dataclass(frozen=True)
class _Measurer:
    triples: Triples
    hierarchy: Hierarchy
    classes: dict[Extent, Class]
    remarks: Mapping[str, Remarks]

    def member(self, use: Use, name: str) -> Member:
        if isinstance(use.range, Scalar):
            return self._property(use, name, use.range)
        assert use.range is not None
        return self._relation(use, name, self.classes[use.range])

    def _property(self, use: Use, name: str, scalar: Scalar) -> Property:
        predicate, nodes = use.predicate, use.domain.nodes
        phrase, iris = predicate.phrases[0], predicate.iris or (predicate.iri,)
        values = self.triples.values(iris, nodes)
        if scalar is Scalar.TEXT:
            counted = texts_that_count(values)
        else:
            counted = [(subject, literal) for subject, literal in values if reads_as(scalar, literal)]
        texts = {literal.text for _, literal in counted}
        numbers = {float(text) for text in texts} if scalar is Scalar.NUMBER else set()
        present = len({subject for subject, _ in counted})
        units = {unit for iri in iris if (unit := self.remarks.get(iri, Remarks()).unit)}
        return Property(
            name=name,
            phrase=phrase,
            aliases=predicate.phrases[1:],
            verbal=is_verbal(phrase),
            domain=self.classes[use.domain],
            range=scalar,
            storage=Literals(
                iris,
                shapes=frozenset(literal.shape for _, literal in counted),
                partial=len(counted) < len(values) or bool(self.triples.pairs(predicate.arcs, nodes)),
                subjects=self._holding(self.triples.starts(predicate.arcs)),
            ),
            single=len(counted) == present and predicate.iri not in terms("alternative_label"),
            present=present,
            distinct=len(numbers or texts),
            bounds=(min(numbers), max(numbers)) if numbers else None,
            whole=bool(numbers) and all(number.is_integer() for number in numbers),
            identifier=phrase.rpartition(" ")[2] in ontology("rdf")["identifiers"],
            unit=next(iter(units)) if len(units) == 1 else None,
            doubt=self._doubt(iris, scalar, {literal for _, literal in values}, units),
        )

    def _doubt(self, iris: Iterable[str], scalar: Scalar, literals: Set[Literal], units: Set[str]) -> str | None:
        if scalar is Scalar.TEXT:
            return next(filter(None, (self.remarks.get(iri, Remarks()).doubt for iri in iris)), None)
        if len(units) > 1:
            return f"its values are in different units: {', '.join(sorted(units))}"
        odd = min(
            (each.text for each in literals if not (reads_as(scalar, each) or is_marker(each.text))), default=None
        )
        return odd and f"{odd[:40]!r} is not a {scalar}, and counts as missing"

    def _relation(self, use: Use, name: str, target: Class) -> Relation:
        predicate, triples = use.predicate, self.triples
        pairs = triples.pairs(predicate.arcs, use.domain.nodes)
        return Relation(
            name=name,
            phrase=predicate.phrases[0],
            aliases=predicate.phrases[1:],
            inverse_aliases=predicate.inverse_phrases,
            verbal=is_verbal(predicate.phrases[0]),
            domain=self.classes[use.domain],
            range=target,
            storage=Edges(
                predicate.arcs or (Arc(predicate.iri),),
                subjects=self._holding(triples.starts(predicate.arcs)),
                objects=self._holding({node for arc in reverse(predicate.arcs) for node in triples.follow(arc)}),
                mixed=any(arc.iri in triples.literals for arc in predicate.arcs),
            ),
            single=len({subject for subject, _ in pairs}) == len(pairs),
            exclusive=len({each for _, each in pairs}) == len(pairs),
        )

    def _holding(self, nodes: Set[Node]) -> frozenset[str]:
        return frozenset(self.classes[extent].name for extent in self.hierarchy.holding(nodes))
