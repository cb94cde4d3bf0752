"""From what the user names to open stores."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, Union

from kbqa.errors import SourceError
from kbqa.stores import sqlite
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.delimited import is_delimited
from kbqa.stores.rdf import RdfStore, is_rdf
from kbqa.stores.store import Store

if TYPE_CHECKING:
    import rdflib

Openable: TypeAlias = Union[str, "os.PathLike[str]", "rdflib.Graph"]

_READABLE = "SQLite, CSV, TSV, Turtle, N-Triples, N-Quads, TriG, RDF/XML and JSON-LD"


def open_stores(sources: Sequence[Openable], types: ColumnTypes | None = None) -> list[Store]:
    """Each SQLite file is a store. All delimited files share one, so that they can be joined, and so does all RDF."""
    if not sources:
        raise SourceError("no source was given")
    graphs = [source for source in sources if not isinstance(source, str | os.PathLike)]
    for graph in graphs:
        if not ("rdflib" in sys.modules and isinstance(graph, sys.modules["rdflib"].Graph)):
            raise SourceError(f"cannot open a {type(graph).__name__}: give a path or an rdflib graph")
    named = (path for source in sources if isinstance(source, str | os.PathLike) for path in _files(Path(source)))
    try:
        paths = list({path.resolve(): path for path in named}.values())
        databases = [path for path in paths if sqlite.is_sqlite(path)]
    except (OSError, ValueError) as error:
        raise SourceError(
            f"cannot read {getattr(error, 'filename', 'a source')}: {getattr(error, 'strerror', error)}"
        ) from error
    tables = [path for path in paths if is_delimited(path) and path not in databases]
    triples = [*(path for path in paths if is_rdf(path) and path not in databases), *graphs]

    stores: list[Store] = []
    with ExitStack() as on_failure:
        on_failure.callback(lambda: [store.close() for store in stores])
        stores.extend(map(sqlite.SqliteStore, databases))
        if tables:
            from kbqa.stores.duckdb import DuckDbStore  # late, since DuckDB is slow to import

            stores.append(DuckDbStore(tables, types))
        if triples:
            stores.append(RdfStore(triples))
        on_failure.pop_all()
    return stores


def _files(path: Path) -> Iterator[Path]:
    """The file itself, or the readable files directly in the folder."""
    path = path.expanduser()
    if path.is_dir():
        found = [
            each for each in sorted(path.iterdir()) if each.is_file() and each.name[0] != "." and _is_readable(each)
        ]
        if not found:
            raise SourceError(f"{path} holds no file that kbqa reads ({_READABLE})")
        yield from found
    elif not path.exists():
        raise SourceError(f"{path} does not exist")
    elif not path.is_file():
        raise SourceError(f"{path} is not a regular file")
    elif not path.stat().st_size:
        raise SourceError(f"{path} is empty")
    elif not _is_readable(path):
        raise SourceError(f"{path} is of no kind that kbqa reads ({_READABLE})")
    else:
        yield path


def _is_readable(path: Path) -> bool:
    return is_delimited(path) or is_rdf(path) or sqlite.is_sqlite(path)
