"""A SQLite file, read where it lies."""

import sqlite3
import statistics
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import cached_property, partial
from pathlib import Path

from kbqa import cache
from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from kbqa.schema import tables
from kbqa.schema.model import Property, Schema
from kbqa.schema.profile import TableProfile
from kbqa.stores.name_index import NameIndex, thinned
from kbqa.stores.snapshots import load_profiles, save_profiles
from kbqa.stores.sqlite_profile import profile_tables
from kbqa.stores.store import Row
from kbqa.stores.structure import Engine, survey

_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)
_STEPS_BETWEEN_CHECKS = 20_000


class SqliteStore:
    dialect = "sqlite"

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        try:
            self.profiles = read_profiles(path)
            self._db = connect(path)
        except sqlite3.Error as error:
            raise SourceError(f"{path} cannot be read as a SQLite database: {error}") from error
        self._db.set_authorizer(lambda action, *_: sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY)

    @cached_property
    def schema(self) -> Schema:
        return tables.induce(self.profiles)

    def names(self) -> Iterator[tuple[Property, str]]:
        return tables.names(self.schema, self.profiles)

    @property
    def unindexed(self) -> Sequence[Property]:
        return self._names.properties

    def find(self, phrases: Sequence[str]) -> Iterable[tuple[Property, str]]:
        return self._names.find(phrases)

    @cached_property
    def _names(self) -> NameIndex:
        """Made late, since a file that is copied needs none."""
        try:
            with closing(connect(self._path)) as db:
                return NameIndex(self.schema, self.profiles, self.dialect, db.execute, partial(_cache_key, self._path))
        except sqlite3.Error as error:
            raise SourceError(f"{self._path} cannot be read as a SQLite database: {error}") from error

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        with self._lock:
            deadline = time.monotonic() + timeout
            try:
                self._db.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_BETWEEN_CHECKS)
                cursor = self._db.execute(query)
                rows = cursor.fetchmany(limit)
                cursor.close()  # or a cut result would keep the file locked against its owner
                return rows
            except sqlite3.Error as error:
                if time.monotonic() > deadline:
                    raise QueryTimeoutError(timeout) from error
                if getattr(error, "sqlite_errorname", "") == "SQLITE_INTERRUPT":  # Ctrl-C, within the handler
                    raise KeyboardInterrupt from None
                raise QueryError(f"SQLite could not run the query: {error}") from error

    def close(self) -> None:
        with self._lock:
            self._db.close()


def read_profiles(path: Path) -> list[TableProfile]:
    key = _cache_key(path)
    if entry := cache.find(key):
        with suppress(OSError):  # another process may evict it at any moment
            return load_profiles(entry)
    with closing(connect(path)) as db:
        profiles = thinned(survey(Engine("sqlite", lambda query: db.execute(query).fetchall()), profile_tables(db)))
    if not profiles:
        raise SourceError(f"{path} has no tables")
    if key == _cache_key(path):  # or it changed while it was read
        cache.save(key, lambda folder: save_profiles(folder, profiles))
    return profiles


def _cache_key(path: Path) -> str | None:
    return cache.key_of(with_journals([path]), "in place")


def with_journals(paths: Iterable[Path]) -> Iterator[Path]:
    """The latest changes to a database may be only in its write-ahead log."""
    for path in paths:
        yield path
        if (log := Path(f"{path.resolve()}-wal")).exists() and log.stat().st_size:
            yield log


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)
    db.text_factory = lambda data: data.decode(errors="replace")
    db.create_aggregate("median", 1, _Median)  # type: ignore[arg-type]  # typeshed wants integers
    db.create_function("lower", 1, _lower, deterministic=True)
    return db


def _lower(text: object) -> str | None:
    """SQLite's own folds ASCII letters only."""
    return None if text is None else str(text).lower()


class _Median:
    def __init__(self) -> None:
        self._numbers: list[float] = []

    def step(self, number: float | None) -> None:
        if number is not None:
            self._numbers.append(number)

    def finalize(self) -> float | None:
        return statistics.median(self._numbers) if self._numbers else None
