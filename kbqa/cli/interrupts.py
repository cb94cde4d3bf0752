"""Ctrl-C. A `KeyboardInterrupt` would wait for an engine to return, or come out of it as a failed query."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_AGAIN = 0.05  # seconds


def end_at_once() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def unwinding_first() -> Iterator[None]:
    """For work that has temporary files to remove. The process still ends quietly, whatever the work then raises."""
    pressed = False

    def unwind(*_: object) -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    previous = signal.getsignal(signal.SIGINT)
    if previous is signal.SIG_DFL:
        signal.signal(signal.SIGINT, unwind)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
        if pressed:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def ignored() -> Iterator[None]:
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


@contextmanager
def stopping_the_work() -> Iterator[None]:
    """Ctrl-C comes out as a `KeyboardInterrupt`, and the process lives on.

    An engine turns the first into a failed query, after which the next reading would be run. So it is raised again
    and again until the work has ended, though never in the midst of cleaning up.
    """
    pressed, ended = False, threading.Event()

    def insist() -> None:
        while not ended.wait(_AGAIN):
            _thread.interrupt_main()

    insisting = threading.Thread(target=insist, daemon=True)

    def stop(*_: object) -> None:
        nonlocal pressed
        if ended.is_set() or (pressed and sys.exception()):
            return
        if not pressed:
            pressed = True
            insisting.start()
        raise KeyboardInterrupt

    previous = signal.signal(signal.SIGINT, stop)
    try:
        yield
    except Exception:
        if not pressed:
            raise
    finally:
        ended.set()
        if pressed:
            insisting.join()
        signal.signal(signal.SIGINT, previous)
    if pressed:
        raise KeyboardInterrupt
