"""Calls to a server: under time limits that hold even if it falls silent or trickles, and a few at a time."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from kbqa.stores.remote.address import Address

S = TypeVar("S")
T = TypeVar("T")

CONNECTING = 10  # seconds for a server to accept a connection
OPENING = 60.0  # for each query without which a source cannot be opened
MEASURING = 10.0  # for each that only tells more of the data, and may be given up
FINDING = 2.0  # for a look-up of names, for which a question waits
LONGEST = 2_000_000.0  # servers count a time limit in milliseconds, in 32 bits
_GRACE = 0.5  # for the server to report that it has stopped, which leaves the connection fit for use
_AT_ONCE = 4


class UnreachableError(QueryError):
    """The fault is with the server or the way to it, not with one query."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """A blocked socket cannot be interrupted, so the work has a thread of its own, which may be left behind."""
    outcome = Future[T]()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="kbqa-remote", daemon=True).start()
    try:
        return outcome.result(min(seconds, LONGEST) + _GRACE)
    except TimeoutError:
        raise QueryTimeoutError(seconds) from None


def if_possible(work: Callable[[], T]) -> T | None:
    """None if a query is too slow, or fails on this data."""
    try:
        return work()
    except UnreachableError:
        raise
    except QueryError:
        return None


def in_parallel(work: Callable[[S], T], items: Iterable[S]) -> list[T]:
    pool = ThreadPoolExecutor(_AT_ONCE, "kbqa-opening")
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


@contextmanager
def opening(address: Address) -> Iterator[None]:
    try:
        yield
    except QueryTimeoutError:
        raise SourceError(f"{address} took too long to answer") from None
    except QueryError as error:
        raise SourceError(str(error)) from None
