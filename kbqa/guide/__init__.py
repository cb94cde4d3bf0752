"""Help in asking: example questions, completion, and the look-up of stored values. It sees only what a question can."""

import threading
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from kbqa.answer import Answer
from kbqa.errors import OptionError, QuestionError
from kbqa.guide.completion import complete, find
from kbqa.guide.examples import examples
from kbqa.guide.vocabulary import Suggestion, Vocabulary
from kbqa.language.asked import MAX_QUESTION_LENGTH
from kbqa.source import Source

__all__ = ["Guide", "Suggestion"]


class Guide:
    def __init__(self, sources: Sequence[Source], ask: Callable[[str], Answer]) -> None:
        self._sources = sources
        self._examples = lru_cache(maxsize=8)(partial(examples, sources, ask))
        self._lock = threading.Lock()
        self._known: Vocabulary | None = None

    def examples(self, count: int) -> list[str]:
        """At most so many: little data gives fewer."""
        return [*self._examples(_checked(count, "count"))]

    def complete(self, text: str, limit: int) -> list[Suggestion]:
        return complete(self._vocabulary(), _short(text), _checked(limit, "limit"))

    def find(self, text: str, limit: int) -> list[Suggestion]:
        return find(self._vocabulary(), _short(text), _checked(limit, "limit"))

    def _vocabulary(self) -> Vocabulary:
        with self._lock:  # each key that is pressed while it is built would build another
            self._known = self._known or Vocabulary(self._sources)
            return self._known


def _checked(number: int, name: str) -> int:
    if not isinstance(number, int) or number < 0:
        raise OptionError(f"`{name}` must be a whole number, and not negative")
    return number


def _short(text: str) -> str:
    if len(text) > MAX_QUESTION_LENGTH:
        raise QuestionError(f"the text is longer than {MAX_QUESTION_LENGTH:,} characters")
    return text
