"""From RDF sources to one graph that the engine can load, and its summary."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from sys import intern
from typing import TYPE_CHECKING

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, Store, serialize

from kbqa.logic.types import Scalar
from kbqa.schema import graph_triples
from kbqa.schema.graph_labels import Labels
from kbqa.schema.graph_triples import Node, Triples, is_blank, terms
from kbqa.schema.graphs import induce
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.storage import Instances, Literals
from kbqa.stores.rdf_functions import node_of
from kbqa.stores.rdf_literals import interpret
from kbqa.stores.rdf_sources import read
from kbqa.stores.rdf_summary import Summary

if TYPE_CHECKING:
    import rdflib

MAX_NAME_LENGTH = 120
MAX_IN_MEMORY = 500_000  # triples. From disk a join is slower, but no worker has to load the graph or hold it
BATCH = 100_000  # triples. The loader would take a million for each thread, at about 750 bytes each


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


@_collector_paused()
def load(sources: Sequence[Path | rdflib.Graph], folder: Path | None) -> tuple[bytes | Path, Summary]:
    """The graph is N-Quads or, if it is large and the disk has room, a store in the folder."""
    quads = list(read(sources))
    typed, remarks = interpret(quads)
    quads[:] = typed
    graph: bytes | Path
    if folder and len(quads) > MAX_IN_MEMORY:
        graph, triples = folder, _on_disk(quads, folder)
    else:
        graph, triples = _in_memory(quads)
    if triples is None:
        return load(sources, None)
    schema, labels = induce(triples, remarks), Labels(triples)
    shown = {node: labels.of(node) for iri in labels.predicates for node in triples.literals[iri]}
    return graph, Summary(schema, [*names_in(triples, schema)], shown)


def names_in(triples: Triples, schema: Schema) -> Iterator[list[str]]:
    """For each property, the texts that a question might mention."""

    @cache
    def instances(cls: Class) -> set[Node]:
        assert isinstance(cls.storage, Instances)
        return triples.instances(cls.storage)

    def texts(prop: Property) -> Iterator[str]:
        assert isinstance(prop.storage, Literals)
        for _, (text, shape) in triples.values(prop.storage.iris, instances(prop.domain)):
            if shape in prop.storage.shapes and text.strip() and len(text) <= MAX_NAME_LENGTH:
                yield text

    return (sorted({*texts(prop)}) if prop.range is Scalar.TEXT and prop.present else [] for prop in schema.properties)


def _in_memory(quads: list[Quad]) -> tuple[bytes, Triples]:
    store = Store()
    store.extend(quads)
    triples = _indexed(store)
    return serialize([*quads, *_composed_labels(triples)], format=RdfFormat.N_QUADS) or b"", triples


def _on_disk(quads: list[Quad], folder: Path) -> Triples | None:
    """None if the disk fails. The list is emptied, to make room for the triples."""
    try:
        store = Store(folder)
        while quads:
            store.bulk_extend(quads[-BATCH:])
            del quads[-BATCH:]
        store.optimize()  # before it is read, or each batch would be read apart
        if labels := list(_composed_labels(triples := _indexed(store))):
            store.bulk_extend(labels)
            store.optimize()
    except (OSError, RuntimeError):
        quads.clear()
        return None
    return triples


def _indexed(store: Store) -> Triples:
    """From a store and not the sources, as it rewrites literals: 1.50 is 1.5, and xsd:int is xsd:integer."""
    return Triples((intern(node_of(quad.subject)), quad.predicate.value, _term(quad.object)) for quad in store)


def _term(term: object) -> Node | graph_triples.Literal:
    if isinstance(term, Literal):
        return graph_triples.Literal(term.value, intern(f"@{term.language}" if term.language else term.datatype.value))
    return intern(node_of(term))


def _composed_labels(triples: Triples) -> Iterator[Quad]:
    """So that a person is found by a full name, as well as shown by it. They are added to the triples too."""
    predicate = terms("label")[0]
    for node, name in list(Labels(triples).composed()):
        label = Literal(name)
        triples.add(node, predicate, graph_triples.Literal(name, label.datatype.value))
        subject = BlankNode(node.removeprefix("_:")) if is_blank(node) else NamedNode(node)
        yield Quad(subject, NamedNode(predicate), label)
