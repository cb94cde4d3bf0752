"""A series of questions, each of which may build on the one before."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from kbqa.answer import Answer, Candidate
from kbqa.data import Data, Verdict
from kbqa.dialogue.focus import Focus
from kbqa.dialogue.offers import inviting, number_in, offers_of
from kbqa.dialogue.resolving import Resolver, Turn
from kbqa.errors import OptionError
from kbqa.language.asked import cleaned
from kbqa.language.languages import detect

UNDERSTOOD = 0.3  # a reading that was declined only for doubt, and is so likely, is what the next question speaks of


class Conversation:
    """Make one with `KnowledgeBase.conversation`. It is for one thread at a time, and shares nothing with others."""

    offers: list[int]  # the indices of the last answer's candidates that are rival readings, if there are several
    followed_up: bool  # whether the last answer built on an earlier question

    def __init__(self, data: Data, verdict: Callable[[str], Verdict], today: Callable[[], date]) -> None:
        self._data, self._verdict, self._today = data, verdict, today
        self.reset()

    def reset(self) -> None:
        """Forget all that was asked."""
        self.offers, self.followed_up = [], False
        self._last: Turn | None = None
        self._focus: Focus | None = None

    def ask(self, question: str) -> Answer:
        """Answer a new question, a follow-up, or a reply that takes one of the `offers` by its number from 1."""
        text = cleaned(question)
        if self._last and self.offers and (number := number_in(text, len(self.offers))) is not None:
            known = 1 <= number <= len(self.offers)
            return self.pick(self.offers[number - 1]) if known else inviting(self._last.verdict.answer, self.offers)
        turn = self._turn(text)
        answer, self.offers, self.followed_up = turn.verdict.answer, offers_of(turn.verdict), turn.followed_up
        if self._focus and turn.followed_up:
            answer = _noted(replace(answer, question=text), f'builds on the last question, "{self._focus.asked}"')
        if self.offers and not answer.answered:
            answer = inviting(answer, self.offers)
        self._last = turn = turn._replace(verdict=replace(turn.verdict, answer=answer))
        if answer.answered:
            self._attend(turn, answer.candidates[0], 1.0)
        elif answer.candidates:
            certainty = answer.confidence if turn.verdict.allowed else 0.0
            if certainty >= UNDERSTOOD or self.offers or not (self._focus and self._focus.certainty == 1):
                self._attend(turn, answer.candidates[0], certainty)
        return answer

    def pick(self, index: int) -> Answer:
        """Take one of the last answer's candidates, counted from 0, as the answer and as what follow-ups build on."""
        if not self._last:
            raise OptionError("there is no candidate to pick: ask a question first")
        last = self._last.verdict.answer
        if type(index) is not int or not 0 <= index < len(last.candidates):
            known = f"its candidates are 0 to {len(last.candidates) - 1}" if last.candidates else "it has none"
            raise OptionError(f"the last answer has no candidate {index!r}: {known}")
        self.offers = []
        self._attend(self._last, picked := last.candidates[index], 1.0)
        return Answer(**vars(picked), answered=True, question=last.question, candidates=last.candidates)

    def _turn(self, text: str) -> Turn:
        if self._focus is None or detect(text).segmenter:
            return Turn(self._verdict(text), False, text)
        return Resolver(self._data, self._verdict, self._focus, self._today()).turn(text)

    def _attend(self, turn: Turn, candidate: Candidate, certainty: float) -> None:
        trial = turn.verdict.trials.get(candidate.query or "")
        self._focus = Focus(turn.verdict.answer.question, turn.whole, candidate, trial, self._data.sources, certainty)


def _noted(answer: Answer, note: str) -> Answer:
    candidates = [replace(each, notes=[note, *each.notes]) for each in answer.candidates]
    return replace(answer, notes=[note, *answer.notes], candidates=candidates)
