"""RDF files and rdflib graphs, merged into one graph in memory and queried with pyoxigraph."""

from __future__ import annotations

import gc
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING

import pyoxigraph
from pyoxigraph import BlankNode, Literal, NamedNode, Quad, QuerySolutions

from kbqa.errors import QueryError, QueryTimeoutError
from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.schema import graph_triples
from kbqa.schema.graph_labels import Labels
from kbqa.schema.graph_triples import Node, Triples, is_blank, terms
from kbqa.schema.graphs import induce
from kbqa.schema.model import Property
from kbqa.schema.storage import Instances, Literals
from kbqa.stores.rdf_functions import FUNCTIONS, aggregates, value_of
from kbqa.stores.rdf_literals import interpret
from kbqa.stores.rdf_sources import is_rdf, read
from kbqa.stores.store import Row

if TYPE_CHECKING:
    import rdflib

__all__ = ["RdfStore", "is_rdf"]

MAX_NAME_LENGTH = 120


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Indexing makes many small containers and no cycles; looking for some would add a third to its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class RdfStore:
    dialect = "sparql"

    @_collector_paused()
    def __init__(self, sources: Sequence[Path | rdflib.Graph]) -> None:
        store = pyoxigraph.Store()
        quads, remarks = interpret(list(read(sources)))
        store.extend(quads)
        self._store: pyoxigraph.Store | None = store
        # Indexed from the store, not the sources, as it rewrites literals: 1.50 is 1.5, and xsd:int is xsd:integer.
        self._triples = Triples((_node(quad.subject), quad.predicate.value, _term(quad.object)) for quad in store)
        _add_labels(store, self._triples)
        self._labels = Labels(self._triples)
        self.schema = induce(self._triples, remarks)

    def names(self) -> Iterator[tuple[Property, str]]:
        for member in self.schema.properties:
            if member.range is Scalar.TEXT and member.present:
                yield from ((member, text) for text in self._texts(member) if len(text) <= MAX_NAME_LENGTH)

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        """Run a SELECT or an ASK query.

        pyoxigraph cannot be interrupted, so the deadline is checked only between rows. A query that sorts or groups
        does all its work before the first, and overruns by as long as that takes.
        """
        deadline = time.monotonic() + timeout
        try:
            rows = self._rows(query, deadline, limit)
        except (SyntaxError, OSError, RuntimeError, ValueError) as error:
            raise QueryError(f"the SPARQL query failed: {' '.join(str(error).split())}") from error
        if time.monotonic() >= deadline:
            raise QueryTimeoutError(timeout)
        return rows

    def close(self) -> None:
        self._store = None

    def _texts(self, member: Property) -> list[str]:
        assert isinstance(member.storage, Literals) and isinstance(member.domain.storage, Instances)
        values = self._triples.values(member.storage.iris, self._triples.instances(member.domain.storage))
        return sorted({text for _, (text, shape) in values if shape in member.storage.shapes and text.strip()})

    def _rows(self, query: str, deadline: float, limit: int) -> list[Row]:
        if self._store is None:
            raise QueryError("the graph is closed")
        result = self._store.query(query, custom_functions=FUNCTIONS, custom_aggregate_functions=aggregates(query))
        if not isinstance(result, QuerySolutions):
            return [(bool(result),)]
        solutions = takewhile(lambda _: time.monotonic() < deadline, islice(result, limit))
        return [tuple(map(self._value, solution)) for solution in solutions]

    def _value(self, term: object) -> Value | None:
        if term is None:
            return None
        return value_of(term) if isinstance(term, Literal) else self._labels.of(_node(term))


def _add_labels(store: pyoxigraph.Store, triples: Triples) -> None:
    """So that a person is found by a full name, as well as shown by it."""
    predicate = terms("label")[0]
    for node, name in list(Labels(triples).composed()):
        subject, label = BlankNode(node.removeprefix("_:")) if is_blank(node) else NamedNode(node), Literal(name)
        store.add(Quad(subject, NamedNode(predicate), label))
        triples.add(node, predicate, graph_triples.Literal(name, label.datatype.value))


def _node(term: object) -> Node:
    return term.value if isinstance(term, NamedNode) else str(term)


def _term(term: object) -> Node | graph_triples.Literal:
    if isinstance(term, Literal):
        return graph_triples.Literal(term.value, f"@{term.language}" if term.language else term.datatype.value)
    return _node(term)
