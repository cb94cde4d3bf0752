"""Stop the queries that outrun their deadlines."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_TICK = 0.01  # seconds


class Watchdog:
    """One thread serves all its queries, and ends when there has been none for `linger` seconds."""

    def __init__(self, linger: float = 0.0) -> None:
        self._linger, self._last = linger, 0.0
        self._lock = threading.Lock()
        self._deadlines: dict[Callable[[], object], float] = {}
        self._patrolling = False

    @contextmanager
    def watch(self, interrupt: Callable[[], object], timeout: float) -> Iterator[None]:
        with self._lock:
            self._deadlines[interrupt] = time.monotonic() + timeout
            if not self._patrolling:
                threading.Thread(target=self._patrol, name="kbqa-deadlines", daemon=True).start()
                self._patrolling = True
        try:
            yield
        finally:
            with self._lock:
                del self._deadlines[interrupt]
                self._last = time.monotonic()

    def _patrol(self) -> None:
        while True:
            time.sleep(_TICK)
            with self._lock:
                if not self._deadlines and time.monotonic() >= self._last + self._linger:
                    self._patrolling = False
                    return
                for interrupt, deadline in self._deadlines.items():
                    if deadline <= time.monotonic():
                        interrupt()  # at every tick: one that comes before the query starts is lost
