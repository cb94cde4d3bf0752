"""A progress bar on a terminal's stderr, which appears only once the work has proved slow."""

from __future__ import annotations

import sys
import time
from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING, Self, TypeVar

if TYPE_CHECKING:
    import rich.progress

PATIENCE = 0.5  # seconds

_REFRESH = 0.1  # seconds
_Item = TypeVar("_Item")


class Progress:
    def __init__(self) -> None:
        self._due = time.monotonic() + PATIENCE if sys.stderr and sys.stderr.isatty() else float("inf")
        self._bar: rich.progress.Progress | None = None
        self._stage, self._done, self._total = "", 0, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def track(self, items: Iterable[_Item], stage: str, total: int) -> Generator[_Item]:
        self._stage, self._done, self._total = stage, 0, total
        for item in items:
            self.show_if_slow()
            yield item
            self._done += 1

    def show_if_slow(self) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + _REFRESH
            self._bar = self._bar or _start_bar()
            [task] = self._bar.task_ids
            self._bar.update(task, description=self._stage, completed=self._done, total=self._total, refresh=True)


def _start_bar() -> rich.progress.Progress:
    from rich import console, progress

    columns = "{task.description}", progress.BarColumn(), progress.MofNCompleteColumn()
    bar = progress.Progress(*columns, console=console.Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task("")
    bar.start()
    return bar
