"""CSV and TSV files, loaded into DuckDB in memory."""

import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, datetime
from datetime import time as time_of_day
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

import duckdb

from kbqa.errors import QueryError, QueryTimeoutError
from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.schema import tables
from kbqa.schema.model import Property, Schema
from kbqa.schema.profile import MAX_VALUES, ColumnProfile, TableProfile
from kbqa.schema.storage import Column
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.delimited import load_sheet
from kbqa.stores.sheets import create_table, quoted, unique_names
from kbqa.stores.store import Row

_SCALARS = {
    "BIGINT": Scalar.NUMBER,
    "DOUBLE": Scalar.NUMBER,
    "DATE": Scalar.DATE,
    "TIMESTAMP": Scalar.DATE,
    "BOOLEAN": Scalar.FLAG,
    "VARCHAR": Scalar.TEXT,
}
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
    """One table for each file, named after its stem."""

    dialect = "duckdb"

    def __init__(self, paths: Sequence[Path], types: ColumnTypes | None = None) -> None:
        self._connection = duckdb.connect(config=_OPENING)
        self._watchdog = _Watchdog()
        try:
            names = unique_names(path.stem.encode(errors="replace").decode() for path in paths)
            self.profiles = tuple(self._load(*each, types or {}) for each in zip(paths, names, strict=True))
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
                rows = cursor.execute(f"BEGIN READ ONLY; {query}").fetchmany(limit)
        except duckdb.InterruptException as error:
            raise QueryTimeoutError(timeout) from error
        except duckdb.Error as error:
            raise QueryError(str(error).splitlines()[0]) from error
        return [tuple(map(_plain, row)) for row in rows]

    def close(self) -> None:
        self._connection.close()

    def _load(self, path: Path, table: str, types: ColumnTypes) -> TableProfile:
        self._connection.execute("CREATE SCHEMA staging")
        sheet = load_sheet(self._connection, path, "staging.sheet")
        typed = create_table(self._connection, sheet, table, types)
        self._connection.execute("DROP SCHEMA staging CASCADE")
        profile = _profile(self._connection, table)
        columns = (
            replace(each, doubt=read.doubt, unit=read.reading.unit if read.reading else None)
            if (read := typed.get(each.column.name))
            else each
            for each in profile.columns
        )
        return replace(profile, columns=tuple(columns))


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


def _profile(connection: duckdb.DuckDBPyConnection, table: str) -> TableProfile:
    [(size,)] = connection.execute(f"SELECT count(*) FROM {quoted(table)}").fetchall()
    described = connection.execute(f"FROM {quoted(table)} LIMIT 0").description
    columns = tuple(_profile_column(connection, table, name, str(type)) for name, type, *_ in described)
    return TableProfile(name=table, size=size, columns=columns, row_id=("rowid",))


def _profile_column(connection: duckdb.DuckDBPyConnection, table: str, name: str, type: str) -> ColumnProfile:
    scalar = _SCALARS[type]
    bounds = "min(v), max(v)" if scalar is Scalar.NUMBER else "NULL, NULL"
    values = f"min(v, {MAX_VALUES})" if type in ("VARCHAR", "BIGINT") else "NULL"
    [(present, distinct, least, greatest, kept)] = connection.execute(f"""
        SELECT sum(n), count(*), {bounds}, {values}
        FROM (SELECT {quoted(name)} AS v, count(*) AS n FROM {quoted(table)} GROUP BY 1)
        WHERE v IS NOT NULL
    """).fetchall()
    return ColumnProfile(
        column=Column(name),
        type=scalar,
        present=present or 0,
        distinct=distinct,
        values=frozenset(kept or ()),
        bounds=None if least is None else (least, greatest),
        whole=type == "BIGINT",
    )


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
