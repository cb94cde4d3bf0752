"""The predicates that name the entities of a graph, and the name to show for a node."""

from collections.abc import Iterator, Sequence, Set

from kbqa.resources import ontology
from kbqa.schema.graph_literals import is_foreign, texts_that_count
from kbqa.schema.graph_phrases import local_phrase
from kbqa.schema.graph_triples import Literal, Node, Triples, terms


class Labels:
    def __init__(self, triples: Triples, predicates: Sequence[str] | None = None) -> None:
        """`predicates` are those of the whole graph, if these triples are a part of one."""
        self._triples = triples
        self._phrases = {iri: local_phrase(iri) for iri in sorted(triples.literals)}
        doubtful = [iri for iri in self._called("doubtful_label") if not self._tells_apart(iri)]
        found = dict.fromkeys([*terms("label"), *self._called("label")])
        own = [iri for iri in found if iri in triples.literals and iri not in doubtful]
        self.predicates = own if predicates is None else [*predicates]  # best first

    @property
    def sources(self) -> list[str]:
        """All the predicates from which `shown` takes its texts."""
        return [*self.predicates, *self._called("given_name"), *self._called("family_name")]

    def shown(self) -> dict[Node, str]:
        """The name of each node that has one."""
        labelled = {node for iri in self.predicates for node in self._triples.literals.get(iri, ())}
        return {node: self.of(node) for node in labelled} | dict(self.composed())

    def covering(self, nodes: Set[Node]) -> tuple[str, ...]:
        """The predicate that labels most of the nodes, and then those needed for the rest."""
        labelled = {iri: self._labelled(iri, nodes) for iri in self.predicates}
        chosen: list[str] = []
        while any(labelled.values()):
            chosen.append(max(labelled, key=lambda iri: len(labelled[iri])))
            covered = labelled.pop(chosen[-1])
            labelled = {iri: subjects - covered for iri, subjects in labelled.items()}
        return tuple(chosen)

    def phrase(self, iri: str) -> str:
        """What to call a label property that rests on this predicate."""
        return self._phrases[iri] if iri not in terms("label") else local_phrase(terms("label")[0])

    def of(self, node: Node) -> str:
        """The best label of a node, or else its IRI."""
        return _best(self._triples.texts(node, self.predicates)) or node

    def composed(self) -> Iterator[tuple[Node, str]]:
        """A label for each node that has only a given or a family name, or both. A person's title is no label."""
        parts = (self._called("given_name"), self._called("family_name"))
        titles = self._called("doubtful_label")
        proper = [iri for iri in self.predicates if iri not in titles]
        for node in sorted({node for iris in parts for iri in iris for node in self._triples.literals[iri]}):
            name = " ".join(filter(None, (_best(self._triples.texts(node, iris)) for iris in parts)))
            if name and not _best(self._triples.texts(node, proper)):
                yield node, name

    def _called(self, group: str) -> list[str]:
        wanted = ontology("rdf")["phrases"][group]
        return [iri for each in wanted for iri, phrase in self._phrases.items() if phrase == each]

    def _tells_apart(self, iri: str) -> bool:
        literals = self._triples.literals[iri]
        return 2 * len({literal for each in literals.values() for literal in each}) > len(literals)

    def _labelled(self, iri: str, nodes: Set[Node]) -> set[Node]:
        return {subject for subject, _ in texts_that_count(self._triples.values([iri], nodes))}


def is_naming(iri: str) -> bool:
    """Whether the literals of a predicate are names, or remarks on things or on a vocabulary."""
    phrases = ontology("rdf")["phrases"]
    if local_phrase(iri) in phrases["label"] + phrases["given_name"] + phrases["family_name"]:
        return True
    machinery = iri.startswith(terms("machinery")) and iri not in terms("ordinary")
    return machinery or iri in terms("label") + terms("annotation")


def _best(labels: list[Literal]) -> str | None:
    written = (label for label in labels if label.text.strip())
    best = min(written, key=lambda label: (is_foreign(label.shape), "-" in label.language), default=None)
    return best.text if best else None
