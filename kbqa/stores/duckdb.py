"""Tables from any source, in DuckDB: loaded into memory, or attached from the cache."""

import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime
from datetime import time as time_of_day
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

import duckdb

from kbqa import cache
from kbqa.errors import QueryError, QueryTimeoutError
from kbqa.logic.terms import Value
from kbqa.schema import tables
from kbqa.schema.model import Property, Schema
from kbqa.schema.profile import TableProfile
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.readings import literal
from kbqa.stores.snapshots import load_profiles, save_profiles
from kbqa.stores.sqlite import with_journals
from kbqa.stores.store import Row
from kbqa.stores.table import Table

_DATABASE = "tables.duckdb"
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
        self._watchdog = _Watchdog()
        self._catalog = "memory"
        try:
            self.profiles = self._open(
                [each if isinstance(each, Table) else Table(each) for each in sources], types or {}
            )
            self._connection.execute(_SEALING)
        except BaseException:
            self.close()
            raise

    @cached_property
    def schema(self) -> Schema:
        return tables.induce(self.profiles)

    def names(self) -> Iterable[tuple[Property, str]]:
        return tables.names(self.schema, self.profiles)

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        try:
            with self._connection.cursor() as cursor, self._watchdog.watch(cursor, timeout):
                rows = cursor.execute(f"USE {self._catalog}; BEGIN READ ONLY; {query}").fetchmany(limit)
        except duckdb.InterruptException as error:
            raise QueryTimeoutError(timeout) from error
        except duckdb.Error as error:
            raise QueryError(str(error).splitlines()[0]) from error
        return [tuple(map(_plain, row)) for row in rows]

    def close(self) -> None:
        self._connection.close()

    def _open(self, sources: Sequence[Table], types: ColumnTypes) -> list[TableProfile]:
        key = _cache_key(sources, types)
        if entry := cache.find(key):
            with suppress(OSError, duckdb.Error):  # another process may evict it at any moment
                profiles = load_profiles(entry)
                self._connection.execute(f"ATTACH {literal(str(entry / _DATABASE))} AS cached (READ_ONLY)")
                self._catalog = "cached"
                return profiles
        from kbqa.stores.loading import load  # late, since opening from the cache needs none of the readers

        profiles = load(self._connection, sources, types)
        if key == _cache_key(sources, types):  # or a source changed while it was read
            cache.save(key, lambda folder: self._save(folder, profiles))
        return profiles

    def _save(self, folder: Path, profiles: Sequence[TableProfile]) -> None:
        save_profiles(folder, profiles)
        small = sum(table.size for table in profiles) < 50_000
        block = 2**14 if small else 2**18  # small blocks waste less room, and large ones are written faster
        try:
            self._connection.execute(f"ATTACH {literal(str(folder / _DATABASE))} AS saved (BLOCK_SIZE {block})")
            try:
                self._connection.execute("COPY FROM DATABASE memory TO saved; CHECKPOINT saved")
            finally:
                self._connection.execute("DETACH saved")
        except (duckdb.Error, UnicodeError) as error:
            raise OSError(error) from error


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


class _Watchdog:
    """Interrupts the queries that outrun their deadlines. One thread serves them all, and ends when none is left."""

    _TICK = 0.01

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._deadlines: dict[duckdb.DuckDBPyConnection, float] = {}
        self._patrolling = False

    @contextmanager
    def watch(self, cursor: duckdb.DuckDBPyConnection, timeout: float) -> Iterator[None]:
        with self._lock:
            self._deadlines[cursor] = time.monotonic() + timeout
            if not self._patrolling:
                threading.Thread(target=self._patrol, name="kbqa-deadlines", daemon=True).start()
                self._patrolling = True
        try:
            yield
        finally:
            with self._lock:
                del self._deadlines[cursor]

    def _patrol(self) -> None:
        while True:
            time.sleep(self._TICK)
            with self._lock:
                if not self._deadlines:
                    self._patrolling = False
                    return
                for cursor, deadline in self._deadlines.items():
                    if deadline <= time.monotonic():
                        cursor.interrupt()  # at every tick: one that comes before the query starts is lost
