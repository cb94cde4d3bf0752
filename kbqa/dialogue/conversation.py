"""A series of questions, each of which may build on the one before."""

from collections.abc import Callable
from datetime import date

from kbqa.answer import Answer
from kbqa.data import Data, Verdict
from kbqa.errors import OptionError


class Conversation:
    """Make one with `KnowledgeBase.conversation`."""

    def __init__(self, data: Data, verdict: Callable[[str], Verdict], today: Callable[[], date]) -> None:
        self._verdict = verdict
        self.reset()

    def reset(self) -> None:
        """Forget all that was asked."""
        self.offers: list[int] = []
        self.followed_up = False
        self._last: Answer | None = None

    def ask(self, question: str) -> Answer:
        self._last = self._verdict(question).answer
        return self._last

    def pick(self, index: int) -> Answer:
        """Take one of the last answer's candidates, counted from 0, as the answer."""
        if self._last is None or not 0 <= index < len(self._last.candidates):
            raise OptionError(f"the last answer has no candidate {index}")
        last = self._last
        return Answer(**vars(last.candidates[index]), answered=True, question=last.question, candidates=last.candidates)
