"""Stop the queries that outrun their deadlines."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_TICK = 0.01  # seconds
_LINGER = 1.0  # to start a thread takes as long as a look-up


class Watchdog:
    """One thread serves all its queries, and ends when there has been none for a while."""

    def __init__(self) -> None:
        self._last = 0.0
        self._lock = threading.Lock()
        self._deadlines: dict[Callable[[], object], float] = {}
        self._thread: threading.Thread | None = None

    @contextmanager
    def watch(self, interrupt: Callable[[], object], timeout: float) -> Iterator[None]:
        with self._lock:
            self._deadlines[interrupt] = time.monotonic() + timeout
            if not (self._thread and self._thread.is_alive()):  # it does not survive a fork
                self._thread = threading.Thread(target=self._patrol, name="kbqa-deadlines", daemon=True)
                self._thread.start()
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
                if not self._deadlines and time.monotonic() >= self._last + _LINGER:
                    self._thread = None
                    return
                for interrupt, deadline in self._deadlines.items():
                    if deadline <= time.monotonic():
                        interrupt()  # at every tick: one that comes before the query starts is lost
