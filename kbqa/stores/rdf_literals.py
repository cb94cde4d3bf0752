"""Give the loosely written literals of a graph the meaning that they would have as cells of a table.

The values of one predicate are a column. "1,358" becomes a number, "3 May 2021" a date and "n/a" a missing value.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date, datetime

import duckdb
from pyoxigraph import Literal, NamedNode, Quad

from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema import graph_triples
from kbqa.schema.graph_labels import is_naming
from kbqa.schema.graph_literals import MISSING, PLAIN_NUMERAL, Remarks, datatypes, is_foreign, is_marker, reads_as
from kbqa.schema.graph_triples import terms
from kbqa.stores.cells import Cells, Typed, type_columns
from kbqa.stores.readings import propose

_SAMPLE = 40
_OFFLINE: dict[str, str | bool | int | float | list[str]] = {"autoinstall_known_extensions": False, "threads": 1}


def interpret(quads: Sequence[Quad]) -> tuple[Iterator[Quad], dict[str, Remarks]]:
    """The quads with their literals typed, and what was learnt of each predicate."""
    columns = _loose_columns(quads)
    meanings: dict[tuple[NamedNode, object], Literal] = {}
    remarks: dict[str, Remarks] = {}
    if columns:
        with closing(duckdb.connect(config=_OFFLINE)) as connection:
            typed_columns = type_columns(_as_cells(connection, columns, _declared_texts(quads)), "decimal point")
            for (predicate, literals), typed in zip(columns.items(), typed_columns, strict=True):
                remarks[predicate.value] = Remarks(typed.reading.unit if typed.reading else None, typed.doubt)
                meanings |= {(predicate, written): meant for written, meant in _meanings(typed, literals)}
    return (_rewritten(quad, meanings) for quad in quads), remarks


def _rewritten(quad: Quad, meanings: Mapping[tuple[NamedNode, object], Literal]) -> Quad:
    meant = meanings.get((quad.predicate, quad.object))
    return quad if meant is None else Quad(quad.subject, quad.predicate, meant)


def _loose_columns(quads: Sequence[Quad]) -> dict[NamedNode, list[Literal]]:
    """The different literals of each predicate that has loose ones. A name such as "1984" means only itself."""
    found: dict[NamedNode, dict[Literal, None]] = defaultdict(dict)
    for quad in quads:
        if isinstance(value := quad.object, Literal) and not (value.language and is_foreign(f"@{value.language}")):
            found[quad.predicate][value] = None
    return {
        predicate: list(literals)
        for predicate, literals in found.items()
        if not is_naming(predicate.value) and _needs_reading([*filter(_is_loose, literals)])
    }


def _needs_reading(literals: Sequence[Literal]) -> bool:
    """A quick test that spares most predicates of a wide graph: queries read plain numerals and words as they are."""
    texts = [" ".join(literal.value.split()) for literal in literals]
    if any(map(is_marker, texts)):
        return True
    sample = texts[:_SAMPLE]
    return not all(map(PLAIN_NUMERAL.fullmatch, texts)) and any(any(map(each.fits, sample)) for each in propose(sample))


def _is_loose(literal: Literal) -> bool:
    """Whether its datatype leaves its meaning open, or does not fit it."""
    scalar = datatypes().get(literal.datatype.value, Scalar.TEXT)
    return scalar is Scalar.TEXT or not reads_as(scalar, graph_triples.Literal(literal.value, literal.datatype.value))


def _declared_texts(quads: Sequence[Quad]) -> set[object]:
    """The predicates whose declared range is xsd:string."""
    ranging, string = set(map(NamedNode, terms("range"))), Literal("").datatype
    return {quad.subject for quad in quads if quad.predicate in ranging and quad.object == string}


def _as_cells(
    connection: duckdb.DuckDBPyConnection, columns: Mapping[NamedNode, list[Literal]], texts: Collection[object]
) -> Iterator[Cells]:
    for number, (predicate, literals) in enumerate(columns.items()):
        cells = json.dumps([" ".join(literal.value.split()) for literal in literals])
        connection.execute(f"""CREATE TABLE t{number} AS SELECT unnest(from_json(?, '["TEXT"]')) AS written""", [cells])
        yield Cells(connection, f"t{number}", "written", predicate.value, "text" if predicate in texts else None)


def _meanings(typed: Typed, literals: Sequence[Literal]) -> Iterator[tuple[Literal, Literal]]:
    if not (typed.reading or typed.blanks):
        return
    values = typed.cells.connection.execute(f"SELECT {typed.sql} FROM {typed.cells.rows}").fetchall()
    for literal, (value,) in zip(literals, values, strict=True):
        if value is None:  # the triple stays, as it may be all that puts its subject in a class
            yield literal, Literal("", language=MISSING[1:])
        elif typed.reading and _is_loose(literal):
            yield literal, _literal(value)


def _literal(value: bool | float | date) -> Literal:
    if not isinstance(value, date):
        return Literal(value)
    [xsd] = ontology("rdf")["prefixes"]["xsd"]
    return Literal(value.isoformat(), datatype=NamedNode(xsd + ("dateTime" if isinstance(value, datetime) else "date")))
