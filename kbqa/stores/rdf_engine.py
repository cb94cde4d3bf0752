"""Run SPARQL under a deadline. Nothing interrupts pyoxigraph, so it runs in processes that can be killed.

All open graphs share them. There is one for each query that runs at the same time, and none after the last graph is
closed. They are started afresh: a fork is unsafe among threads, and `multiprocessing` runs the user's script again.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from kbqa.errors import QueryError, QueryTimeoutError
from kbqa.stores.deadlines import Watchdog

MAX_WORKERS = 4

_START = "import sys; sys.path[:] = sys.argv[1:]; from kbqa.stores.rdf_worker import serve; serve()"
_CLOSED = "the graph is closed"
_numbers = count()


class Engine:
    """For one graph: N-Quads, or the folder of a pyoxigraph store. It is loaded while the caller goes on."""

    def __init__(self, graph: bytes | Path) -> None:
        self._graph, self._number = graph if isinstance(graph, bytes) else str(graph), next(_numbers)
        _pool.graphs.add(self._number)
        self.close = weakref.finalize(self, _pool.release, self._number)
        with suppress(QueryError), _pool.lend(self._number, patient=False) as worker:  # the first query will tell
            worker.load(self._number, self._graph)

    def run(self, query: str, timeout: float, limit: int) -> list[tuple[Any, ...]]:
        """A node comes as a tuple of itself alone. The time to load the graph does not count."""
        with _pool.lend(self._number) as worker:
            worker.load(self._number, self._graph)
            worker.receive()
            with self._timed(timeout):
                worker.send("query", self._number, query, limit)  # first: the watchdog may have a thread to start
                with _pool.watchdog.watch(worker.kill, timeout):
                    reply = worker.receive()
        if isinstance(reply, str):
            raise QueryError(f"the SPARQL query failed: {reply}")
        return reply

    @contextmanager
    def _timed(self, timeout: float) -> Iterator[None]:
        """Tells why a worker was killed."""
        deadline = time.monotonic() + timeout
        try:
            yield
        except QueryError:
            if not self.close.alive:
                raise QueryError(_CLOSED) from None
            if time.monotonic() < deadline:
                raise
        if time.monotonic() >= deadline:
            raise QueryTimeoutError(timeout)


class _Worker:
    def __init__(self) -> None:
        paths = [*filter(None, sys.path), str(Path(__file__).parents[2])]
        try:
            self._process: Any = subprocess.Popen(
                [sys.executable, "-c", _START, *paths],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # so that Ctrl-C reaches only the parent
            )
        except OSError as error:
            raise QueryError(f"cannot start the process that runs SPARQL: {error}") from error
        self.graphs: set[int] = set()
        self._unanswered: list[object] = []

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def load(self, number: int, graph: bytes | str) -> None:
        for closed in self.graphs - _pool.graphs:
            self.graphs.remove(closed)
            self.send("drop", closed)
        if number not in self.graphs:
            self.graphs.add(number)
            self.send("load", number, graph)

    def send(self, *request: object) -> None:
        with self._talking():
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
        self._unanswered.append(request[0])

    def receive(self) -> list[tuple[Any, ...]] | str:
        """Waits until all the requests are carried out, and gives the last reply."""
        reply: list[tuple[Any, ...]] | str = []
        while self._unanswered:
            with self._talking():
                reply = pickle.load(self._process.stdout)
            if self._unanswered.pop(0) == "load" and reply:
                raise QueryError(f"the graph could not be loaded: {reply}; open it again")
        return reply

    def kill(self) -> None:
        self._process.kill()

    def stop(self) -> None:
        self.kill()
        self._process.wait()
        self.forsake()

    def forsake(self) -> None:
        """Close the pipes, without sending what is left in their buffers."""
        self._process.stdin.raw.close()
        self._process.stdout.raw.close()
        self._process.poll()

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise QueryError("the process that runs SPARQL has ended, perhaps for lack of memory") from error


class _Pool:
    def __init__(self) -> None:
        self.graphs: set[int] = set()
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, int] = {}  # each with the graph that it works on
        self.start_afresh()

    def start_afresh(self) -> None:
        """The child of a fork must neither use its parent's workers nor keep them alive."""
        for worker in (*self._idle, *self._busy):
            worker.forsake()
        self._idle, self._busy, self._changed, self.watchdog = [], {}, threading.Condition(), Watchdog()

    @contextmanager
    def lend(self, number: int, *, patient: bool = True) -> Iterator[_Worker]:
        """After any error, Ctrl-C too, the worker may be in the midst of something, and is stopped."""
        worker, sound = self._take(number, patient), False
        try:
            yield worker
            sound = True
        finally:
            with self._changed:
                del self._busy[worker]
                if sound and number in self.graphs:
                    self._idle.append(worker)
                else:
                    worker.stop()
                self._changed.notify_all()

    def release(self, number: int) -> None:
        with self._changed:
            self.graphs.discard(number)
            for worker in [worker for worker, graph in self._busy.items() if graph == number]:
                worker.kill()
            while self._idle and not self.graphs:
                self._idle.pop().stop()

    def _take(self, number: int, patient: bool) -> _Worker:
        with self._changed:
            if not self._changed.wait_for(lambda: len(self._busy) < MAX_WORKERS, None if patient else 0):
                raise QueryError("all the processes that run SPARQL are busy")
            if number not in self.graphs:
                raise QueryError(_CLOSED)
            self._idle.sort(key=lambda worker: number in worker.graphs)
            while self._idle and not self._idle[-1].is_alive:
                self._idle.pop().stop()
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy[worker] = number
            return worker


_pool = _Pool()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_pool.start_afresh)
