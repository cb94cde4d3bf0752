"""Parse a query with rdflib, and leave in its tree only whole IRIs, plain values and paths."""

import re
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import urljoin

import rdflib
from pyparsing import ParseBaseException
from rdflib import URIRef, Variable
from rdflib.plugins.sparql.algebra import translatePath, traverse
from rdflib.plugins.sparql.parser import parseQuery, parseUpdate
from rdflib.plugins.sparql.parserutils import CompValue

from kbqa.compile.lift.comparisons import number
from kbqa.compile.lift.scope import excerpt
from kbqa.errors import LiftError
from kbqa.logic.terms import Value
from kbqa.resources import ontology
from kbqa.schema.graph_triples import terms

MAX_LENGTH = 50_000
BLANK = "_:"  # starts the name of a variable that stands for a blank node, or for a step of a path

_REFUSED = {
    "ConstructQuery": "CONSTRUCT cannot be lifted: write SELECT or ASK",
    "DescribeQuery": "DESCRIBE cannot be lifted: write SELECT or ASK",
    "DatasetClause": "no form can say FROM: only the open graph is asked",
    "ServiceGraphPattern": "no form can say SERVICE: only the open graph is asked",
    "GraphGraphPattern": "no form can say GRAPH: named graphs are merged when they are opened",
    "PathNegatedPropertySet": "no form can say a path with `!`",
    "DistinctPath": "no form can say a path with DISTINCT",
}
# rdflib cannot parse -1.5 in a triple, but it can -1.5e0. The other choices pass over texts, IRIs and comments.
_NEGATIVE = re.compile(r"""(?<![\w-])(-\d*\.\d+)(?![\deE])|(["'])(?:\\.|[^\\])*?\2|<[^\s<>]*>|\\.|#.*""")
_PARSING = threading.Lock()  # pyparsing finds out by trial how to call each action, which threads can upset


@dataclass(frozen=True, slots=True)
class Literal:
    value: Value
    language: str = ""


Node = Variable | URIRef | Literal


def spell(node: Node) -> str:
    """For a message."""
    if isinstance(node, Variable):
        return "an unnamed node" if node.startswith(BLANK) else excerpt(f"?{node}")
    return excerpt(repr(node.value) if isinstance(node, Literal) else f"<{'…' * (len(node) > 57)}{node[-56:]}>")


def parse(query: str, namespaces: Sequence[str]) -> CompValue:
    """`namespaces` are those of the graph's vocabulary, the commonest first. That one is `:`, unless it is declared."""
    prologue, tree = _parse(query)
    prefixes = {prefix: next((each for each in known if each in namespaces), known[0]) for prefix, known in _known()}
    prefixes |= {"": namespaces[0]} if namespaces else {}
    base = ""

    def absolute(iri: str) -> URIRef:
        return URIRef(iri if ":" in iri else urljoin(base, iri) + "#" * iri.endswith("#"))

    for declaration in prologue:
        if declaration.name == "Base":
            base = str(absolute(declaration.iri))
        else:
            prefixes[declaration.prefix or ""] = str(absolute(declaration.iri))

    def tidy(node: Any) -> Any:
        match node:
            case URIRef():
                return absolute(str(node))
            case rdflib.BNode():
                return Variable(f"{BLANK}{node}")
            case rdflib.Literal():
                return _literal(str(node), node.datatype)
            case CompValue(name="literal"):
                return Literal(_literal(node.string.value, node.datatype).value, (node.lang or "").lower())
            case CompValue(name="pname"):
                if (prefix := node.prefix or "") not in prefixes:
                    raise LiftError(f"the prefix {excerpt(prefix + ':')} is not declared")
                return URIRef(
                    prefixes[prefix] + re.sub(r"\\([^\"])", r"\1", node.localname or "").replace('\\"', "%22")
                )
            case CompValue(name=name) if name in _REFUSED:
                raise LiftError(_REFUSED[name])
            case CompValue(name=name):
                return node.expr if name.endswith("Expression") and node.other is None else translatePath(node)
        return None

    if tree.name in _REFUSED:
        raise LiftError(_REFUSED[tree.name])
    tidied: CompValue = traverse(tree, visitPost=tidy)
    return tidied


def _parse(query: str) -> Any:
    if len(query) > MAX_LENGTH:
        raise LiftError(f"the query has more than {MAX_LENGTH:,} characters")
    with _PARSING:
        try:
            return parseQuery(_NEGATIVE.sub(lambda found: found[0] + "e0" * bool(found[1]), query))
        except ParseBaseException as error:
            reason = f"at line {error.lineno}, near {excerpt(error.line[error.column - 1 :] or 'the end')}"
        except (ValueError, TypeError) as error:  # from the actions of rdflib's grammar
            reason = f"for {excerpt(str(error))}"
        with suppress(ParseBaseException, ValueError, TypeError):
            if parseUpdate(query).request:
                raise LiftError("an update cannot be lifted: write SELECT or ASK")
    raise LiftError(f"the SPARQL cannot be parsed {reason}")


@cache
def _known() -> list[tuple[str, list[str]]]:
    """The prefixes that people leave undeclared, each with the namespaces that it may stand for."""
    known = {prefix: [str(namespace)] for prefix, namespace in rdflib.Graph().namespaces()}
    return list((known | ontology("rdf")["prefixes"]).items())


def _literal(text: str, datatype: URIRef | None) -> Literal:
    if str(datatype) in terms("flag"):
        return Literal(text in ("true", "1"))
    numeric = str(datatype) in terms("integer") + terms("fraction") + terms("other_number")
    return Literal(number(text) if numeric else text)
