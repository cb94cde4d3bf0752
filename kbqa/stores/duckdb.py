"""Tables from any source, in DuckDB: loaded into memory, or attached from the cache."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from datetime import date, datetime
from datetime import time as time_of_day
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

import duckdb

from kbqa import cache
from kbqa.errors import QueryError, QueryTimeoutError
from kbqa.logic.terms import Value
from kbqa.schema import tables
from kbqa.schema.model import Property
from kbqa.schema.profile import TableProfile
from kbqa.stores.deadlines import Watchdog
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.name_index import NameIndex, thinned
from kbqa.stores.names import quoted
from kbqa.stores.readings import literal
from kbqa.stores.snapshots import load_profiles, save_profiles
from kbqa.stores.sqlite import with_journals
from kbqa.stores.store import Row
from kbqa.stores.table import Table

_DATABASE = "tables.duckdb"
_LARGE = 250_000  # rows
_RECURRING = 20_000  # so few different texts recur within each of DuckDB's groups of rows
_OPENING: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "temp_directory": "",
}
# With one thread a query, floats are summed and groups are listed in the same order every time.
# The optimizer that shares subplans can take two different ones for the same, and then gives wrong rows.
_SEALING = """
    SET threads = 1;
    SET disabled_optimizers = 'common_subplan';
    SET enable_external_access = false;
    SET lock_configuration = true;
"""


class DuckDbStore:
    dialect = "duckdb"

    def __init__(self, sources: Sequence[Table | Path], types: ColumnTypes | None = None) -> None:
        self._connection = duckdb.connect(config=_OPENING)
        self._watchdog = Watchdog()
        self._catalog, self._idle = "memory", list[duckdb.DuckDBPyConnection]()
        try:
            self._connection.execute("SET enable_progress_bar = false")
            named = [each if isinstance(each, Table) else Table(each) for each in sources]
            with self._opening(named, types or {}) as (self.profiles, key):
                self.schema = tables.induce(self.profiles)
                names = NameIndex(self.schema, self.profiles, self.dialect, self._streamed, lambda: key)
            self.unindexed, self.find = names.properties, names.find
            self._connection.execute(_SEALING)
        except BaseException:
            self.close()
            raise

    def names(self) -> Iterable[tuple[Property, str]]:
        return tables.names(self.schema, self.profiles)

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        try:
            with ExitStack() as closing:
                cursor = closing.enter_context(self._cursor())
                with self._watchdog.watch(cursor.interrupt, timeout):
                    rows = cursor.execute(query).fetchmany(limit)
                if len(rows) < limit and query.startswith(("SELECT", "WITH")) and ";" not in query:
                    closing.pop_all()
                    self._idle.append(cursor)
        except duckdb.InterruptException as error:
            raise QueryTimeoutError(timeout) from error
        except duckdb.Error as error:
            raise QueryError(str(error).splitlines()[0]) from error
        except RuntimeError as error:
            if str(error) == "Query interrupted":  # as DuckDB passes on Ctrl-C
                raise KeyboardInterrupt from None
            raise
        return [tuple(map(_plain, row)) for row in rows]

    def close(self) -> None:
        self._connection.close()

    def _cursor(self) -> duckdb.DuckDBPyConnection:
        """To make one takes as long as a quick query, so it is kept if its query cannot have ended its transaction."""
        with suppress(IndexError):
            return self._idle.pop()
        return self._connection.cursor().execute(f"USE {self._catalog}; BEGIN READ ONLY")

    @contextmanager
    def _opening(self, sources: Sequence[Table], types: ColumnTypes) -> Iterator[tuple[list[TableProfile], str | None]]:
        """The profiles, and the key under which the cache may keep what is worked out from the same data.

        Tables that were just loaded go into the cache meanwhile, which takes about as long as to index their names.
        """
        key = _cache_key(sources, types)
        if profiles := self._attach(key):
            yield profiles, key
            return
        from kbqa.stores.loading import load  # late, since opening from the cache needs none of the readers

        profiles = thinned(load(self._connection, sources, types))
        if key != _cache_key(sources, types):  # a source changed while it was read
            key = None
        with self._connection.cursor() as cursor, ThreadPoolExecutor(1) as meanwhile:
            saving = meanwhile.submit(cache.save, key, partial(_save, cursor, profiles))
            try:
                yield profiles, key
                saving.result()
            except BaseException:
                cursor.interrupt()
                raise
        if any(table.size >= _LARGE for table in profiles) and self._attach(key):  # smaller, and read as needed
            self._connection.execute("".join(f"DROP TABLE memory.{quoted(table.name)};" for table in profiles))

    def _attach(self, key: str | None) -> list[TableProfile] | None:
        if entry := cache.find(key):
            with suppress(OSError, duckdb.Error):  # another process may evict it at any moment
                profiles = load_profiles(entry)
                self._connection.execute(f"ATTACH {literal(str(entry / _DATABASE))} AS cached (READ_ONLY)")
                self._catalog = "cached"
                return profiles
        return None

    def _streamed(self, query: str) -> Iterator[tuple[str]]:
        self._connection.execute(f"USE {self._catalog}; {query}")
        while rows := self._connection.fetchmany(10_000):
            yield from rows


def _save(cursor: duckdb.DuckDBPyConnection, profiles: Sequence[TableProfile], folder: Path) -> None:
    save_profiles(folder, profiles)
    small = sum(table.size for table in profiles) < 50_000
    block = 2**14 if small else 2**18  # small blocks waste less room, and large ones are written faster
    try:
        cursor.execute(f"ATTACH {literal(str(folder / _DATABASE))} AS saved (BLOCK_SIZE {block})")
        try:
            cursor.execute("".join(_copying(cursor, table) for table in profiles) + "CHECKPOINT saved")
        finally:
            cursor.execute("DETACH saved")
    except (duckdb.Error, UnicodeError) as error:
        raise OSError(error) from error


def _copying(cursor: duckdb.DuckDBPyConnection, table: TableProfile) -> str:
    """To try every compression on a large table takes as long as to write it, and may choose a slow one to read."""
    name, distinct = quoted(table.name), {each.name: each.distinct for each in table.columns}
    if table.size < _LARGE:
        return f"CREATE TABLE saved.{name} AS FROM {name};"
    described = cursor.execute(f"FROM {name} LIMIT 0").description
    columns = (
        f"{quoted(column)} {type} USING COMPRESSION {_compression(str(type), distinct.get(column, 0))}"
        for column, type, *_ in described
    )
    return f"CREATE TABLE saved.{name} ({', '.join(columns)}); INSERT INTO saved.{name} FROM {name};"


def _compression(type: str, distinct: int) -> str:
    if type == "VARCHAR":
        return "dict_fsst" if distinct <= _RECURRING else "uncompressed"
    return "uncompressed" if type in ("DOUBLE", "BOOLEAN") else "bitpacking"


def _cache_key(sources: Sequence[Table], types: ColumnTypes) -> str | None:
    """Data frames are not cached."""
    paths = [source.path for source in sources if source.path]
    if len(paths) < len(sources):
        return None
    names = [(path.name, source.name) for path, source in zip(paths, sources, strict=True)]
    return cache.key_of(with_journals(paths), names, sorted(types.items()), duckdb.__version__)


def _plain(value: Any) -> Value | None:
    match value:
        case None | str() | int() | float():
            return value
        case Decimal():
            return float(value)
        case datetime():
            return value.isoformat(" ")
        case date() | time_of_day():
            return value.isoformat()
    return str(value)
