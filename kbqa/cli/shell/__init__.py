"""`kbqa shell`: a conversation in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain

from kbqa.cli import interrupts
from kbqa.cli.options import with_flags
from kbqa.cli.screen import Screen
from kbqa.cli.shell.prompt import typed_lines
from kbqa.cli.shell.session import COMMANDS, Session
from kbqa.errors import KbqaError
from kbqa.knowledge_base import KnowledgeBase


def converse(kb: KnowledgeBase) -> None:
    """Until the input ends. From a pipe or a file, each line is carried out as if it were typed."""
    screen = Screen()
    session = Session(kb, screen)
    with suppress(EOFError):
        if sys.stdin and sys.stdin.isatty():
            _from_keyboard(kb, session, screen)
        elif sys.stdin:
            _from_file(session, screen)


def _from_keyboard(kb: KnowledgeBase, session: Session, screen: Screen) -> None:
    steps = (partial(session.obey, line) for line in typed_lines(kb, COMMANDS))
    with interrupts.ignored():
        for step in chain([partial(session.welcome)], steps):
            try:
                with _reporting(screen), interrupts.stopping_the_work():
                    step()
            except KeyboardInterrupt:
                screen.stopped()


def _from_file(session: Session, screen: Screen) -> None:
    for line in filter(None, (each.decode("utf-8-sig", "replace").strip() for each in sys.stdin.buffer)):
        screen.echo(line)
        with _reporting(screen):
            session.obey(line)


@contextmanager
def _reporting(screen: Screen) -> Iterator[None]:
    try:
        yield
    except KbqaError as error:
        screen.problem("Error", with_flags(str(error)))
    screen.lines([""])
