"""The conversations of a server's clients. Each is reached only by an id that cannot be guessed."""

import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus

from kbqa.answer import Answer
from kbqa.dialogue import Conversation
from kbqa.server.access import Refusal

MAX_CONVERSATIONS = 200
MAX_IDLE_SECONDS = 3_600


@dataclass
class Session:
    conversation: Conversation
    used: float
    last: Answer | None = None
    turn: threading.Lock = field(default_factory=threading.Lock)


class Conversations:
    """One ends when it has been idle too long, or when it is the idlest of too many."""

    def __init__(self, start: Callable[[], Conversation], clock: Callable[[], float] = time.monotonic) -> None:
        self._start, self._clock = start, clock
        self._sessions = OrderedDict[str, Session]()  # the idlest first
        self._lock = threading.Lock()

    def start(self) -> str:
        key, conversation = secrets.token_urlsafe(18), self._start()
        with self._lock:
            self._sessions[key] = Session(conversation, self._clock())
            self._expire()
        return key

    def end(self, key: str) -> None:
        with self._lock:
            self._sessions.pop(key, None)

    @contextmanager
    def turn(self, key: str) -> Iterator[Session]:
        """A conversation takes one request at a time."""
        with self._lock:
            self._expire()
            if key not in self._sessions:
                raise Refusal(HTTPStatus.NOT_FOUND, "this conversation has ended; start another")
            self._sessions.move_to_end(key)
            session = self._sessions[key]
            session.used = self._clock()
        with session.turn:
            yield session

    def _expire(self) -> None:
        sessions, deadline = self._sessions, self._clock() - MAX_IDLE_SECONDS
        while sessions and (len(sessions) > MAX_CONVERSATIONS or next(iter(sessions.values())).used < deadline):
            sessions.popitem(last=False)
