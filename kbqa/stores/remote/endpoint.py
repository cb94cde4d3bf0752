"""A graph behind a SPARQL endpoint."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pyoxigraph

from kbqa.compile.sparql_expressions import iri
from kbqa.errors import QueryTimeoutError
from kbqa.logic.terms import Value
from kbqa.schema.graph_labels import Labels
from kbqa.schema.graph_triples import Literal, Node, Triples, is_blank, terms
from kbqa.schema.graphs import induce
from kbqa.schema.model import Class, Property
from kbqa.schema.storage import Instances
from kbqa.schema.tables import MAX_NAME_LENGTH
from kbqa.stores.rdf_functions import value_of
from kbqa.stores.rdf_loading import names_in
from kbqa.stores.remote.address import Address
from kbqa.stores.remote.calls import FINDING, opening
from kbqa.stores.remote.graph_census import GraphCensus, select, values_pattern
from kbqa.stores.remote.graph_sample import batches, choose_graphs, sample, triples_in
from kbqa.stores.remote.protocol import Endpoint, Term
from kbqa.stores.remote.revision import revised
from kbqa.stores.remote.spellings import searchable, spellings
from kbqa.stores.store import Row

_MAX_FOUND, _MAX_LABELS = 1_000, 200_000  # in one reply
_LASTING = 10  # the length of a blank node's name, below which it may hold for only one reply, as `b0` does


class EndpointStore:
    dialect = "sparql"

    def __init__(self, address: Address) -> None:
        self._endpoint = Endpoint(address)
        with opening(address):
            choose_graphs(self._endpoint)
            found, whole = sample(self._endpoint)
            triples = Triples(found)
            self.schema = revised(induce(triples, {}), self._placed)
            self._names = list(names_in(triples, self.schema))
            self.unindexed: list[Property] = []
            if not whole:
                census = GraphCensus(self._endpoint, self.schema)
                self.schema = census.schema
                self._names = [
                    some if full is None else full for some, full in zip(self._names, census.names, strict=True)
                ]
                self.unindexed = [
                    p for p, full in zip(self.schema.properties, census.names, strict=True) if full is None
                ]
        labels = Labels(triples)
        self._shown, self._naming, self._label_predicates = labels.shown(), labels.sources, labels.predicates

    def names(self) -> Iterator[tuple[Property, str]]:
        for prop, texts in zip(self.schema.properties, self._names, strict=True):
            yield from ((prop, text) for text in texts if text.strip() and len(text) <= MAX_NAME_LENGTH)

    def find(self, phrases: Sequence[str]) -> list[tuple[Property, str]]:
        if not (self.unindexed and (wanted := spellings(searchable(phrases)))):
            return []
        branches = (f"{{ {values_pattern(prop, wanted)} BIND({at} AS ?at) }}" for at, prop in enumerate(self.unindexed))
        rows = self._endpoint.measure(select("DISTINCT ?at ?v", " UNION ".join(branches)), _MAX_FOUND, FINDING)
        found = sorted(
            (int(at.text), v.text) for at, v in rows or () if isinstance(at, Literal) and isinstance(v, Literal)
        )
        return [(self.unindexed[at], text) for at, text in found]

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        began = time.monotonic()
        rows = self._endpoint.select(query, timeout, limit)
        nodes = {term for row in rows for term in row if isinstance(term, str)}
        try:
            labels = self._labels_of(nodes, began + timeout)
        except QueryTimeoutError:
            raise QueryTimeoutError(timeout) from None
        return [tuple(_value(term, labels) for term in row) for row in rows]

    def close(self) -> None:
        self._endpoint.closed = True

    def _placed(self, cls: Class) -> Class:
        assert isinstance(cls.storage, Instances)
        return replace(
            cls, storage=replace(cls.storage, endpoint="virtuoso" if self._endpoint.is_virtuoso else "standard")
        )

    def _labels_of(self, nodes: set[Node], deadline: float) -> dict[Node, str]:
        """Those that were seen on opening need no query. No query can name a blank node."""
        labels = {
            node: self._shown[node] for node in nodes & self._shown.keys() if not is_blank(node) or len(node) > _LASTING
        }
        unknown = sorted(node for node in nodes - labels.keys() if not is_blank(node) and self._naming)
        for batch in batches(unknown):
            pattern = f"VALUES ?s {{ {batch} }} " + " UNION ".join(
                f"{{ ?s {iri(each)} ?o BIND({iri(each)} AS ?p) }}" for each in self._naming
            )
            rows = self._endpoint.select(
                select("?s ?p ?o", pattern), max(deadline - time.monotonic(), 0.001), _MAX_LABELS
            )
            labels |= Labels(Triples(triples_in(rows)), self._label_predicates).shown()
        return labels


def _value(term: Term | None, labels: dict[Node, str]) -> Value | None:
    if isinstance(term, Literal):
        typed = term.shape in terms("integer") + terms("fraction") + terms("flag")
        return (
            value_of(pyoxigraph.Literal(term.text, datatype=pyoxigraph.NamedNode(term.shape))) if typed else term.text
        )
    return None if term is None else labels.get(term, term)
