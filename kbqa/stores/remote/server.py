"""A pool of connections to a SQL server, through which only reading is done, and that under a deadline."""

import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import unquote

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError
from sqlglot import exp

from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from kbqa.stores.remote.address import Address
from kbqa.stores.remote.calls import LONGEST, MEASURING, UnreachableError, if_possible, within
from kbqa.stores.remote.engines import ENGINES, Statistics

T = TypeVar("T")
Rows = Sequence[Sequence[Any]]

_VERBATIM = {"no_parameters": True}  # or a driver would take % for a placeholder
_READING = re.compile(r"\s*(SELECT|WITH|SHOW STATS)\b")


class Server:
    def __init__(self, address: Address) -> None:
        self.address, self.engine = address, ENGINES[address.kind]
        self.dialect, self._closed = self.engine.dialect, False
        parts, options = address.parts, {name: value for name, value in address.options if name != "schema"}
        url = URL.create(
            self.engine.driver,
            username=address.user or None,
            password=address.password or None,
            host=unquote(parts.hostname or "") or None,
            port=parts.port,
            database=(parts.path[1:] if address.kind == "trino" else unquote(parts.path[1:])) or None,
            query=options,
        )
        try:
            self._pool = create_engine(
                url,
                connect_args=self.engine.arguments(address),
                max_overflow=-1,  # a connection that was left behind must not keep the next query waiting
            )
        except (ValueError, TypeError) as error:
            raise SourceError(f"cannot open {address}: {address.scrubbed(error)}") from None
        event.listen(self._pool, "connect", lambda connection, _: self.engine.prepare(connection))

    def rows(self, query: str | exp.Expr, seconds: float) -> Rows:
        text = query if isinstance(query, str) else query.sql(self.dialect)
        if not _READING.match(text):
            raise QueryError("only a SELECT is sent to a server")
        return self.using(lambda connection: connection.exec_driver_sql(text, None, _VERBATIM).fetchall(), seconds)

    def measure(self, query: str | exp.Expr, seconds: float = MEASURING) -> Rows | None:
        return if_possible(lambda: self.rows(query, seconds))

    def statistics(self, schema: str, table: str) -> Statistics:
        found = if_possible(lambda: self.engine.statistics(lambda query: self.rows(query, MEASURING), schema, table))
        return found or Statistics(None, {})

    def using(self, work: Callable[[Connection], T], seconds: float) -> T:
        """A connection may have died while it lay in the pool, so one that is lost is replaced once."""
        if self._closed:
            raise QueryError(f"{self.address} is closed")
        deadline = time.monotonic() + min(seconds, LONGEST)

        def attempts() -> T:
            with suppress(UnreachableError):
                return self._attempt(work, deadline)
            return self._attempt(work, deadline)

        try:
            return within(seconds, attempts)
        except QueryError:
            if time.monotonic() >= deadline:
                raise QueryTimeoutError(seconds) from None
            raise

    def close(self) -> None:
        self._closed = True
        self._pool.dispose()

    def _attempt(self, work: Callable[[Connection], T], deadline: float) -> T:
        """Drivers raise much that is no error of the DB-API. None of it is chained, as it may hold the password."""
        connected = False
        try:
            with self._pool.connect() as connection:
                connected = True
                self.engine.restrain(connection, max(deadline - time.monotonic(), 0.001))
                found = work(connection)
            if time.monotonic() < deadline:  # MySQL may end a query that it interrupted without an error
                return found
            failure = QueryError("the time is up")
        except Exception as error:
            failure = self._failure(error, connected)
        raise failure

    def _failure(self, error: Exception, connected: bool) -> QueryError:
        cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
        said = self.address.scrubbed(self.engine.message(cause))
        if not connected:
            return UnreachableError(f"cannot connect to {self.address}: {said}")
        if getattr(error, "connection_invalidated", False) or self.engine.is_unreachable(cause):
            return UnreachableError(f"the connection to {self.address} failed: {said}")
        return QueryError(f"{self.address} could not run the query: {said}")
