"""RDF files and rdflib graphs, merged into one graph in memory and queried with pyoxigraph."""

from __future__ import annotations

import gc
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache, cached_property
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
from kbqa.schema.graph_literals import reads_as
from kbqa.schema.graph_triples import Node, Triples, is_blank, terms
from kbqa.schema.graphs import induce
from kbqa.schema.model import Class, Member, Property
from kbqa.schema.storage import Edges, Instances, Literals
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
        self._bearers = cache(self._index_bearers)
        self.schema = induce(self._triples, remarks)

    def names(self) -> Iterator[tuple[Property, str]]:
        instances = cache(self._instances)
        for member in self.schema.properties:
            if member.range is Scalar.TEXT and member.present:
                texts = self._texts(member, instances(member.domain))
                yield from ((member, text) for text in texts if len(text) <= MAX_NAME_LENGTH)

    def facts(self, label: Property, name: str) -> dict[Member, list[str]]:
        """The members that the things of this name have, each with its literals."""
        assert isinstance(label.storage, Literals)
        found: dict[Member, list[str]] = {}
        classes = {label.domain.name, *label.domain.overlaps}
        for node in (node for iri in label.storage.iris for node in self._bearers(iri).get(name, ())):
            for quad in self._store.quads_for_pattern(_subject(node), None, None) if self._store else ():
                value = _term(quad.object)
                for member in self._members.get(quad.predicate.value, ()):
                    if member.domain.name in classes and _counts(member, value):
                        found.setdefault(member, []).extend([] if isinstance(value, str) else [value.text])
        return dict(sorted(found.items(), key=lambda item: item[0].name))

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        """Run a SELECT or an ASK query.

        pyoxigraph cannot be interrupted, so the query has a thread of its own. At the deadline that is left behind, and
        works on until its next row.
        """
        deadline, outcome = time.monotonic() + timeout, Future[list[Row]]()

        def work() -> None:
            try:
                outcome.set_result(self._rows(query, deadline, limit))
            except BaseException as error:
                outcome.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            rows = outcome.result(min(timeout, threading.TIMEOUT_MAX))
        except TimeoutError:
            raise QueryTimeoutError(timeout) from None
        except (SyntaxError, OSError, RuntimeError, ValueError) as error:
            raise QueryError(f"the SPARQL query failed: {' '.join(str(error).split())}") from error
        if time.monotonic() >= deadline:
            raise QueryTimeoutError(timeout)
        return rows

    def close(self) -> None:
        self._store = None

    @cached_property
    def _members(self) -> dict[str, list[Member]]:
        """By the predicates that lead from a thing to them."""
        found = defaultdict(list)
        for member in self.schema.members:
            arcs = member.storage.arcs if isinstance(member.storage, Edges) else ()
            iris = member.storage.iris if isinstance(member.storage, Literals) else ()
            for iri in (*iris, *(arc.iri for arc in arcs if not arc.inverse)):
                found[iri].append(member)
        return found

    def _index_bearers(self, iri: str) -> dict[str, list[Node]]:
        found = defaultdict(list)
        for node, literals in self._triples.literals.get(iri, {}).items():
            for literal in literals:
                found[literal.text].append(node)
        return found

    def _instances(self, cls: Class) -> set[Node]:
        assert isinstance(cls.storage, Instances)
        return self._triples.instances(cls.storage)

    def _texts(self, member: Property, subjects: set[Node]) -> list[str]:
        assert isinstance(member.storage, Literals)
        values = self._triples.values(member.storage.iris, subjects)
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
        label = Literal(name)
        store.add(Quad(_subject(node), NamedNode(predicate), label))
        triples.add(node, predicate, graph_triples.Literal(name, label.datatype.value))


def _counts(member: Member, value: Node | graph_triples.Literal) -> bool:
    """A text among the numbers of a property is missing to its queries."""
    if isinstance(value, str) or not isinstance(member.range, Scalar):
        return isinstance(value, str) != isinstance(member.range, Scalar)
    return member.range is Scalar.TEXT or reads_as(member.range, value)


def _subject(node: Node) -> BlankNode | NamedNode:
    return BlankNode(node.removeprefix("_:")) if is_blank(node) else NamedNode(node)


def _node(term: object) -> Node:
    return term.value if isinstance(term, NamedNode) else str(term)


def _term(term: object) -> Node | graph_triples.Literal:
    if isinstance(term, Literal):
        return graph_triples.Literal(term.value, f"@{term.language}" if term.language else term.datatype.value)
    return _node(term)
