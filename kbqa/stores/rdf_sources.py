"""Read RDF files and rdflib graphs as quads of one default graph, the same on every run."""

from __future__ import annotations

import codecs
import gzip
import re
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urljoin
from xml.parsers import expat

from pyoxigraph import BlankNode, CanonicalizationAlgorithm, Dataset, Literal, NamedNode, Quad, RdfFormat, Triple, parse

from kbqa import unpacking
from kbqa.errors import SourceError

if TYPE_CHECKING:
    import rdflib

MAX_TRIPLES = 20_000_000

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
_XML_ENCODING = re.compile(rb"<\?xml[^>]*encoding=[\"']([\w.-]+)[^>]*>")
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:")
_LANGUAGE = re.compile(r"[A-Za-z]+(-[A-Za-z0-9]+)*")
_GRAPH_BASE = "file:///"  # an rdflib graph has no address for its relative IRIs
_NOT_IN_IRIS = re.compile(r"[\x00-\x20\x7f<>\"{}|\\^`\[\]]|%(?![0-9A-Fa-f]{2})")


def is_rdf(path: Path) -> bool:
    return _suffix(path) in _FORMATS


def read(sources: Iterable[Path | rdflib.Graph]) -> Iterator[Quad]:
    """The triples of all the sources. Blank nodes are numbered as they come, and no two sources share one."""
    numbers, total = count(1), 0
    for source in sources:
        name, before = source if isinstance(source, Path) else "the rdflib graph", total
        quads = _read_file(source) if isinstance(source, Path) else _read_graph(source)
        try:
            for quad in _normalise(quads, _base(source), numbers):
                if (total := total + 1) > MAX_TRIPLES:
                    raise SourceError(f"{name} takes the graph past the limit of {MAX_TRIPLES:,} triples")
                yield quad
        except RecursionError:
            raise SourceError(f"cannot read {name}: its triples are nested too deeply") from None
        if total == before:
            raise SourceError(f"{name} holds no triples")


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _read_file(path: Path) -> Iterator[Quad]:
    if not is_rdf(path):
        raise SourceError(f"{path} is not named as an RDF file; its name should end in one of {' '.join(_FORMATS)}")
    content, syntax = _content(path), _FORMATS[_suffix(path)]
    if not content or content.isspace():
        return
    if syntax == RdfFormat.RDF_XML and _TURTLE_START.match(content):  # ontology editors save any syntax as .owl
        syntax = RdfFormat.TURTLE
    try:
        yield from parse(_checked(content, syntax), syntax, base_iri=_base(path), lenient=True)
    except SourceError as error:
        raise SourceError(f"cannot read {path}: {error}") from error
    except (SyntaxError, ValueError, LookupError, expat.ExpatError) as error:
        reason = " ".join(getattr(error, "msg", str(error)).split())
        if "remote contexts" in reason:
            raise SourceError(f"{path} has a remote @context, which kbqa does not fetch; put it in the file") from error
        raise SourceError(f"{path} is not valid {syntax.name}: {reason}") from error


def _checked(content: bytes, syntax: RdfFormat) -> bytes:
    """XML is well-formed and in UTF-8: pyoxigraph reads no other encoding, and takes part of a document for all."""
    if syntax != RdfFormat.RDF_XML:
        (unpacking.check_json if syntax == RdfFormat.JSON_LD else unpacking.check_turtle)(content)
        return content
    unpacking.check_xml(content)
    declaration = _XML_ENCODING.match(content)
    return content[declaration.end() :].decode(declaration[1].decode()).encode() if declaration else content


def _base(source: Path | rdflib.Graph) -> str:
    return source.resolve().as_uri() if isinstance(source, Path) else _GRAPH_BASE


def _content(path: Path) -> bytes:
    try:
        size, is_packed = path.stat().st_size, path.suffix.lower() == ".gz"
        if size > unpacking.MAX_BYTES:
            raise SourceError(f"it is too large: the limit is {unpacking.MAX_BYTES // 2**20:,} MiB")
        with gzip.open(path) if is_packed else path.open("rb") as file:
            if is_packed:
                deque(unpacking.Allowance(size).blocks(file), maxlen=0)
                file.seek(0)
            content = file.read()
    except (OSError, EOFError, zlib.error, SourceError) as error:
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
            datatype = _named(str(term.datatype), _GRAPH_BASE) if term.datatype else None
            return Literal(str(term), language=term.language, datatype=datatype)
        return blank(term) if isinstance(term, rdflib.BNode) else _named(str(term), _GRAPH_BASE)

    statements = graph.quads() if isinstance(graph, rdflib.ConjunctiveGraph) else graph
    try:
        dataset = Dataset(Quad(*map(convert, statement[:3])) for statement in statements)
    except (TypeError, ValueError) as error:
        raise SourceError(f"the rdflib graph is not valid RDF: {error}") from error
    dataset.canonicalize(CanonicalizationAlgorithm.RDFC_1_0)
    return sorted(dataset, key=str)


def _normalise(quads: Iterable[Quad], base: str, numbers: Iterator[int]) -> Iterator[Quad]:
    @cache
    def mend(term: Any) -> Any:
        if isinstance(term, BlankNode):
            return BlankNode(f"n{next(numbers)}")
        if isinstance(term, Triple):
            return Triple(*map(mend, term))
        return _named(term.value, base) if isinstance(term, NamedNode) else _literal(term, base)

    return (Quad(mend(quad.subject), mend(quad.predicate), mend(quad.object)) for quad in quads)


def _literal(literal: Literal, base: str) -> Literal:
    """With a datatype or a language that a query can spell: "en_GB" is "en-gb", and what is no language is none."""
    if literal.language is None:
        datatype = _named(literal.datatype.value, base)
        return literal if datatype == literal.datatype else Literal(literal.value, datatype=datatype)
    if _LANGUAGE.fullmatch(literal.language):
        return literal
    with suppress(ValueError):
        return Literal(literal.value, language=literal.language.strip().replace("_", "-"))
    return Literal(literal.value)


def _named(iri: str, base: str) -> NamedNode:
    """The node for an IRI, made absolute and percent-encoded as far as it must be for a query to spell it."""
    with suppress(ValueError):
        return NamedNode(iri)
    with suppress(ValueError):
        escaped = _NOT_IN_IRIS.sub(lambda match: quote(match[0]), iri)
        head, mark, fragment = (escaped if _SCHEME.match(escaped) else urljoin(base, escaped)).partition("#")
        return NamedNode(head + mark + fragment.replace("#", "%23"))
    return NamedNode(f"urn:kbqa:iri:{quote(iri)}")
