"""Read RDF files and rdflib graphs as quads of one default graph, the same on every run."""

from __future__ import annotations

import codecs
import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from pyoxigraph import BlankNode, CanonicalizationAlgorithm, Dataset, Literal, NamedNode, Quad, RdfFormat, parse

from kbqa.errors import SourceError

if TYPE_CHECKING:
    import rdflib

_FORMATS = {
    ".jsonld": RdfFormat.JSON_LD,
    ".nq": RdfFormat.N_QUADS,
    ".nt": RdfFormat.N_TRIPLES,
    ".owl": RdfFormat.RDF_XML,
    ".rdf": RdfFormat.RDF_XML,
    ".trig": RdfFormat.TRIG,
    ".ttl": RdfFormat.TURTLE,
    ".xml": RdfFormat.RDF_XML,
}
_TURTLE_START = re.compile(rb"\s*(#|@?prefix\b|@?base\b)", re.IGNORECASE)
_NOT_IN_IRIS = re.compile(r"[\x00-\x20\x7f<>\"{}|\\^`\[\]]|%(?![0-9A-Fa-f]{2})")


def is_rdf(path: Path) -> bool:
    return _suffix(path) in _FORMATS


def read(sources: Iterable[Path | rdflib.Graph]) -> Iterator[Quad]:
    """The triples of all the sources. Blank nodes are numbered as they come, and no two sources share one."""
    numbers = count(1)
    for source in sources:
        quads = _read_file(source) if isinstance(source, Path) else _read_graph(source)
        if not quads:
            raise SourceError(f"{source if isinstance(source, Path) else 'the rdflib graph'} holds no triples")
        yield from _normalise(quads, numbers)


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _read_file(path: Path) -> list[Quad]:
    if not is_rdf(path):
        raise SourceError(f"{path} is not named as an RDF file; its name should end in one of {' '.join(_FORMATS)}")
    content, syntax = _content(path), _FORMATS[_suffix(path)]
    if syntax == RdfFormat.RDF_XML and _TURTLE_START.match(content):  # ontology editors save any syntax as .owl
        syntax = RdfFormat.TURTLE
    try:
        return list(parse(content, syntax, base_iri=path.resolve().as_uri(), lenient=True)) if content else []
    except SyntaxError as error:
        raise SourceError(f"{path} is not valid {syntax.name}: {' '.join(error.msg.split())}") from error


def _content(path: Path) -> bytes:
    try:
        content = path.read_bytes()
        if path.suffix.lower() == ".gz":
            content = gzip.decompress(content)
    except (OSError, EOFError, zlib.error) as error:
        raise SourceError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error
    return content.removeprefix(codecs.BOM_UTF8)


def _read_graph(graph: rdflib.Graph) -> list[Quad]:
    """The triples of a graph or of all graphs of a data set, free of rdflib's random order and blank node names."""
    import rdflib

    @cache
    def blank(_: rdflib.BNode) -> BlankNode:
        return BlankNode()

    def convert(term: rdflib.term.Node) -> Any:
        if isinstance(term, rdflib.Literal):
            datatype = _named(str(term.datatype)) if term.datatype else None
            return Literal(str(term), language=term.language, datatype=datatype)
        return blank(term) if isinstance(term, rdflib.BNode) else _named(str(term))

    statements = graph.quads() if isinstance(graph, rdflib.ConjunctiveGraph) else graph
    try:
        dataset = Dataset(Quad(*map(convert, statement[:3])) for statement in statements)
    except (TypeError, ValueError) as error:
        raise SourceError(f"the rdflib graph is not valid RDF: {error}") from error
    dataset.canonicalize(CanonicalizationAlgorithm.RDFC_1_0)
    return sorted(dataset, key=str)


def _normalise(quads: Iterable[Quad], numbers: Iterator[int]) -> Iterator[Quad]:
    @cache
    def mend(term: Any) -> Any:
        if isinstance(term, BlankNode):
            return BlankNode(f"n{next(numbers)}")
        return _named(term.value) if isinstance(term, NamedNode) else term

    return (Quad(mend(quad.subject), mend(quad.predicate), mend(quad.object)) for quad in quads)


def _named(iri: str) -> NamedNode:
    """The node for an IRI, percent-encoded as far as it must be for a query to spell it."""
    try:
        return NamedNode(iri)
    except ValueError:
        pass
    try:
        return NamedNode(_NOT_IN_IRIS.sub(lambda match: quote(match[0]), iri))
    except ValueError:
        return NamedNode(f"urn:kbqa:iri:{quote(iri)}")
