"""Tables from any source, in DuckDB: loaded into memory, or attached from the cache."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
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
from kbqa.stores.deadlines import Watchdog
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
        self._watchdog = Watchdog()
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
            with self._connection.cursor() as cursor, self._watchdog.watch(cursor.interrupt, timeout):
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
