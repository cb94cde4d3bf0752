"""RDF files and rdflib graphs, merged into one graph and queried with pyoxigraph."""

from __future__ import annotations

import weakref
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pyoxigraph

from kbqa import cache
from kbqa.logic.types import Scalar
from kbqa.schema.graph_literals import reads_as
from kbqa.schema.graph_triples import Literal
from kbqa.schema.model import Member, Property
from kbqa.schema.storage import Edges, Literals
from kbqa.stores.rdf_engine import Engine
from kbqa.stores.rdf_sources import is_rdf
from kbqa.stores.rdf_summary import Summary
from kbqa.stores.store import Row

if TYPE_CHECKING:
    import rdflib

__all__ = ["RdfStore", "is_rdf"]

SHELF = "graphs"
MAX_FACTS, PATIENCE = 1_000_000, 30.0  # the triples and the seconds in which the things of one name are looked up

_SUMMARY, _QUADS = "summary.json", "graph.nq"


class RdfStore:
    """The graph as it was when it was opened."""

    dialect = "sparql"

    def __init__(self, sources: Sequence[Path | rdflib.Graph]) -> None:
        with ExitStack() as stack:
            graph, self._summary = _open(sources, stack)
            self._engine = Engine(graph)
            stack.callback(self._engine.close)
            self._close = weakref.finalize(self, stack.pop_all().close)
        self.schema = self._summary.schema

    def names(self) -> Iterator[tuple[Property, str]]:
        for prop, texts in zip(self.schema.properties, self._summary.names, strict=True):
            yield from ((prop, text) for text in texts)

    def facts(self, label: Property, name: str) -> dict[Member, list[str]]:
        """The members that the things of this name have, each with its literals."""
        found: dict[Member, list[str]] = {}
        classes = {label.domain.name, *label.domain.overlaps}
        for predicate, text, datatype in self._engine.run(_facts_query(label, name), PATIENCE, MAX_FACTS):
            value = Literal(text, datatype) if datatype else None
            for member in self._members.get(predicate, ()):
                if member.domain.name in classes and _counts(member, value):
                    found.setdefault(member, []).extend([text] if value else [])
        return dict(sorted(found.items(), key=lambda item: item[0].name))

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        """Run a SELECT or an ASK query."""
        label = self._summary.labels.get
        return [
            tuple([label(cell[0], cell[0]) if isinstance(cell, tuple) else cell for cell in row])
            for row in self._engine.run(query, timeout, limit)
        ]

    def close(self) -> None:
        self._close()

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


def _open(sources: Sequence[Path | rdflib.Graph], stack: ExitStack) -> tuple[bytes | Path, Summary]:
    """A graph on disk lies in a folder of its own, which lasts as long as the stack."""
    key = _cache_key(sources)
    if entry := cache.find(key, SHELF):
        with suppress(OSError):  # another process may evict it at any moment
            files, summary = [*entry.iterdir()], Summary.from_json((entry / _SUMMARY).read_bytes())
            if entry / _QUADS in files:
                return (entry / _QUADS).read_bytes(), summary
            folder = stack.enter_context(cache.scratch(SHELF))
            for file in files:
                cache.share(file, folder)
            return folder, summary
    from kbqa.stores.rdf_loading import load  # late, since opening from the cache needs none of it

    with ExitStack() as unless_used:
        room = None
        with suppress(OSError):
            room = unless_used.enter_context(cache.scratch(SHELF))
        graph, summary = load(sources, room)
        if graph is room:
            stack.push(unless_used.pop_all())
    if key == _cache_key(sources):  # or a source changed while it was read
        cache.save(key, partial(_save, graph, summary), SHELF)
    return graph, summary


def _cache_key(sources: Sequence[Path | rdflib.Graph]) -> str | None:
    """rdflib graphs are not cached. The place of a file is the base of its relative IRIs."""
    paths = [source for source in sources if isinstance(source, Path)]
    places = [(path.name, str(path.resolve())) for path in paths]
    return cache.key_of(paths, places, pyoxigraph.__version__) if len(paths) == len(sources) else None


def _save(graph: bytes | Path, summary: Summary, entry: Path) -> None:
    (entry / _SUMMARY).write_text(summary.to_json(), encoding="ascii")
    if isinstance(graph, bytes):
        (entry / _QUADS).write_bytes(graph)
    else:
        for file in graph.iterdir():
            cache.share(file, entry)


def _facts_query(label: Property, name: str) -> str:
    """For the predicate, the text and the datatype of all that is said of the things of this name."""
    assert isinstance(label.storage, Literals)
    text = str(pyoxigraph.Literal(name))
    spellings = (text + (shape if shape[0] == "@" else f"^^<{shape}>") for shape in sorted(label.storage.shapes))
    ways = (f"{{ ?s <{iri}> {spelling} . ?s ?p ?o }}" for spelling in spellings for iri in label.storage.iris)
    return f"SELECT (STR(?p) AS ?iri) (STR(?o) AS ?text) (STR(DATATYPE(?o)) AS ?type) {{ {' UNION '.join(ways)} }}"


def _counts(member: Member, literal: Literal | None) -> bool:
    """Of a literal, or else of a node. A text among the numbers of a property is missing to its queries."""
    if not isinstance(member.range, Scalar):
        return literal is None
    return literal is not None and reads_as(member.range, literal)
