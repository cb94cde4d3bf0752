"""Ctrl-C ends a command at once, unless there is something to clear up or a shell to go back to."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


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
    """Ctrl-C comes out as a `KeyboardInterrupt`, from any store, and the process lives on."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
