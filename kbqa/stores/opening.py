"""From what the user names to open stores."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Protocol, TypeAlias, get_args

from kbqa.errors import SourceError
from kbqa.settings import DOCUMENTS, READABLE
from kbqa.stores.declared import ColumnType, ColumnTypes
from kbqa.stores.formats import format_of, is_frame, is_instance
from kbqa.stores.rdf import RdfStore, is_rdf
from kbqa.stores.remote import open_remote
from kbqa.stores.remote.address import Address, is_url
from kbqa.stores.sqlite import SqliteStore
from kbqa.stores.store import Store
from kbqa.stores.table import Table

MAX_FILE_BYTES = 4 * 2**30  # of a file that is loaded into memory
MAX_COPIED_BYTES = 2**28  # of a SQLite file that could also be read in place
MAX_FILES = 1_000

_KINDS = f"{READABLE}; as documents, {DOCUMENTS}"
HIDDEN = (".", "~$")  # the second marks a workbook as open in Excel


class InMemory(Protocol):
    """A pandas, Polars or Arrow frame, or an rdflib graph."""

    def __getitem__(self, key: Any, /) -> Any: ...


Openable: TypeAlias = "str | os.PathLike[str] | Table | InMemory"


def open_stores(sources: Sequence[Openable], types: ColumnTypes | None = None) -> list[Store]:
    """As a rule, one store for all the tables, one for all RDF, and one for each server.

    `types` overrides what the values of some columns suggest. A key that names no column is ignored.
    """
    if not sources:
        raise SourceError("no source was given")
    if unknown := [each for each in (types or {}).values() if each not in get_args(ColumnType)]:
        raise SourceError(f"{unknown[0]!r} is no type of column; the types are {', '.join(get_args(ColumnType))}")
    addresses = dict.fromkeys(Address.parse(str(each)) for each in sources if is_url(each))
    with reading_sources():
        tables, databases, graphs = _sort([each for each in sources if not is_url(each)])

    with ExitStack() as on_failure:
        in_place = {each: on_failure.enter_context(closing(SqliteStore(each.source))) for each in databases}
        stores: list[Store] = []
        for first, *others in _groups(tables, in_place):
            if first in in_place and not others and not _needs_copying(first, in_place[first], types or {}):
                stores.append(in_place.pop(first))
            else:
                stores.append(on_failure.enter_context(closing(_load([first, *others], types))))
        if graphs:
            stores.append(on_failure.enter_context(closing(RdfStore(graphs))))
        stores += (on_failure.enter_context(closing(open_remote(each, types or {}))) for each in addresses)
        on_failure.pop_all()
    for copied in in_place.values():
        copied.close()
    return stores


@contextmanager
def reading_sources() -> Iterator[None]:
    """Whatever is wrong with a path becomes a `SourceError`."""
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        what, why = getattr(error, "filename", "a source"), getattr(error, "strerror", error)
        raise SourceError(f"cannot read {what}: {why}") from error


def _groups(tables: Sequence[Table], databases: Mapping[Table, SqliteStore]) -> list[list[Table]]:
    """Sources share a store so that they can be joined. A SQLite file that is large or has namesakes is kept apart."""
    names = {each: [each.name or (each.path.stem if each.path else "")] for each in tables}
    names |= {each: [table.name for table in store.profiles] for each, store in databases.items() if not each.name}
    uses = Counter(name.casefold() for own in names.values() for name in own)
    apart = [each for each in databases if _is_large(each) or any(uses[name.casefold()] > 1 for name in names[each])]
    together = [each for each in tables if each not in apart]
    return [[each] for each in apart] + [together] * bool(together)


def _needs_copying(database: Table, store: SqliteStore, types: ColumnTypes) -> bool:
    if database.name or any((table.name, each.name) in types for table in store.profiles for each in table.columns):
        return True
    return any(table.untidy for table in store.profiles) and not _is_large(database)


def _is_large(database: Table) -> bool:
    return Path(database.source).stat().st_size > MAX_COPIED_BYTES


def _load(tables: Sequence[Table], types: ColumnTypes | None) -> Store:
    if huge := [each.path for each in tables if each.path and each.path.stat().st_size > MAX_FILE_BYTES]:
        raise SourceError(f"{huge[0]} is too large to load: the limit is {MAX_FILE_BYTES // 2**30} GiB")
    from kbqa.stores.duckdb import DuckDbStore  # late, since DuckDB is slow to import

    return DuckDbStore(tables, types)


def _sort(sources: Sequence[Openable]) -> tuple[list[Table], list[Table], list[Any]]:
    """The tabular sources, those of them that are SQLite files, and the graphs. A file counts only once."""
    found: dict[object, Any] = {}
    for each in (each for source in sources for each in _expand(source)):
        path = each.path if isinstance(each, Table) else each if isinstance(each, Path) else None
        key = path.resolve() if path else id(each)
        if key not in found or (isinstance(each, Table) and each.name):
            found[key] = each
    if len(found) > MAX_FILES:
        raise SourceError(f"there are {len(found):,} sources, and the limit is {MAX_FILES:,}")
    tables = [each for each in found.values() if isinstance(each, Table)]
    databases = [each for each in tables if each.path and format_of(each.path) == "sqlite"]
    return tables, databases, [each for each in found.values() if not isinstance(each, Table)]


def _expand(source: Openable) -> Iterator[object]:
    """Tables, paths of RDF files and rdflib graphs."""
    if isinstance(source, str | os.PathLike):
        for path in _files(Path(source).expanduser()):
            yield path if is_rdf(path) and format_of(path) != "sqlite" else Table(path)
    elif isinstance(source, Table) and source.path:
        yield Table(_checked(source.path.expanduser()), source.name)
    elif is_instance(source, "rdflib", "Graph"):
        yield source
    elif is_frame((table := source if isinstance(source, Table) else Table(source)).source):
        yield table
    else:
        kind = type(table.source).__name__
        raise SourceError(
            f"cannot open a {kind}: give a path, a URL, a pandas, Polars or Arrow frame, or an rdflib graph"
        )


def _files(path: Path) -> list[Path]:
    """The file itself, or the readable files directly in the folder."""
    if not path.is_dir():
        if not is_data(_checked(path)):
            raise SourceError(f"{path} is of no kind that kbqa reads ({_KINDS})")
        return [path]
    visible = [each for each in sorted(path.iterdir()) if each.is_file() and not each.name.startswith(HIDDEN)]
    if found := list(filter(is_data, visible)):
        return found
    raise SourceError(f"{path} holds no file that kbqa reads ({_KINDS})")


def _checked(path: Path) -> Path:
    if not path.exists():
        raise SourceError(f"{path} does not exist")
    if not path.is_file():
        raise SourceError(f"{path} is not a regular file")
    if not path.stat().st_size:
        raise SourceError(f"{path} is empty")
    return path


def is_data(path: Path) -> bool:
    return is_rdf(path) or format_of(path) is not None
