"""The triples from which an endpoint's schema is induced: all, if they are few, and else some of every kind."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from kbqa.compile.sparql_expressions import iri
from kbqa.errors import SourceError
from kbqa.schema.graph_triples import Literal, Node, is_blank, terms
from kbqa.stores.remote.calls import OPENING, in_parallel
from kbqa.stores.remote.protocol import GRAPH_OPTION, Endpoint, Solution, Term

MAX_TRIPLES = 100_000  # of a graph that is read whole
MAX_GRAPHS = 100
MAX_KINDS = 300  # classes, and predicates, that are sampled

Triple = tuple[Node, str, Term]

_EXAMPLES, _MAX_DESCRIBED, _BATCH = 100, 10_000, 500
_EVERYTHING = "SELECT ?s ?p ?o WHERE { ?s ?p ?o }"
_VIRTUOSO_GRAPH = re.compile(
    r"http://www\.openlinksw\.com/|http://www\.w3\.org/(ns/ldp|2002/07/owl)#$|urn:(activitystreams-owl|core:services):"
    r"|http://[^/]+/(DAV/|sparql)$"
)


def choose_graphs(endpoint: Endpoint) -> None:
    """Unless the URL names some: the default graph or, if that is empty or has the server's own, the named ones."""
    found = endpoint.select(_EVERYTHING, OPENING, 1)
    if not endpoint.graphs and (endpoint.is_virtuoso or not found):
        listed = endpoint.measure("SELECT DISTINCT ?g WHERE { GRAPH ?g { ?s ?p ?o } }", MAX_GRAPHS + 1)
        if listed is None or len(listed) > MAX_GRAPHS:
            raise SourceError(
                f"{endpoint.address} has too many graphs to list: add ?{GRAPH_OPTION}= and the IRI of one"
            )
        endpoint.graphs = [
            each for each in _nodes(listed) if not (endpoint.is_virtuoso and _VIRTUOSO_GRAPH.match(each))
        ]
        found = endpoint.select(_EVERYTHING, OPENING, 1) if endpoint.graphs else []
    if not found:
        raise SourceError(f"{endpoint.address} holds no triples")


def sample(endpoint: Endpoint) -> tuple[list[Triple], bool]:
    """Some triples, and whether they are all. Pages may overlap, so the endpoint's own count must agree."""
    head = triples_in(endpoint.select(_EVERYTHING, OPENING, MAX_TRIPLES + 1))
    if len(head) <= MAX_TRIPLES:
        found = endpoint.measure("SELECT (COUNT(*) AS ?n) WHERE { SELECT DISTINCT ?s ?p ?o WHERE { ?s ?p ?o } }", 1)
        if found and count_in(found[0][0]) == len(distinct := _in_order(head)):
            return distinct, True
    head = head[: MAX_TRIPLES // 10]
    classes = _kinds(endpoint, "?s a ?kind", (o for _, p, o in head if p in terms("type")))
    predicates = _kinds(endpoint, "?s ?kind ?o", (p for _, p, _ in head))
    patterns = [*(f"?s a {iri(each)}" for each in classes), *(f"?s {iri(each)} []" for each in predicates)]
    examples = [*chain(*in_parallel(lambda pattern: _examples(endpoint, pattern), patterns))]
    described = {subject for subject, _, _ in examples}
    objects = [each for each in _nodes((value,) for _, _, value in examples) if each not in described]
    further = [*classes, *predicates, *objects[:: len(objects) // _MAX_DESCRIBED + 1]]
    descriptions = in_parallel(lambda nodes: _described(endpoint, nodes), batches(further))
    triples = _in_order(chain(examples, *descriptions))
    known, seen = {subject for subject, _, _ in triples}, set(objects) - set(further)
    return [each for each in triples if each[2] not in seen or each[2] in known] or _in_order(head), False


def count_in(term: Term | None) -> int:
    return int(term.text) if isinstance(term, Literal) and term.text.isdecimal() else 0


def batches(nodes: Sequence[Node]) -> Iterator[str]:
    """As the contents of a VALUES clause."""
    return (" ".join(map(iri, nodes[start : start + _BATCH])) for start in range(0, len(nodes), _BATCH))


def _kinds(endpoint: Endpoint, pattern: str, seen: Iterable[Term]) -> list[Node]:
    listed = endpoint.measure(f"SELECT DISTINCT ?kind WHERE {{ {pattern} }}", MAX_KINDS)
    return _nodes(listed or ((each,) for each in seen))[:MAX_KINDS]


def _examples(endpoint: Endpoint, pattern: str) -> list[Triple]:
    subjects = f"{{ SELECT DISTINCT ?s WHERE {{ {pattern} }} LIMIT {_EXAMPLES} }}"
    return triples_in(endpoint.measure(f"SELECT ?s ?p ?o WHERE {{ {subjects} ?s ?p ?o }}", 50 * _EXAMPLES) or ())


def _described(endpoint: Endpoint, nodes: str) -> list[Triple]:
    query = f"SELECT ?s ?p ?o WHERE {{ VALUES ?s {{ {nodes} }} ?s ?p ?o }}"
    return triples_in(endpoint.measure(query, 50 * _BATCH) or ())


def _nodes(rows: Iterable[Solution]) -> list[Node]:
    """Those that a query can name."""
    return sorted({each for (each,) in rows if isinstance(each, str) and not is_blank(each)})


def triples_in(rows: Iterable[Solution]) -> list[Triple]:
    return [(s, p, o) for s, p, o in rows if isinstance(s, str) and isinstance(p, str) and o is not None]


def _in_order(triples: Iterable[Triple]) -> list[Triple]:
    return sorted(set(triples), key=lambda each: (each[0], each[1], str(each[2])))
