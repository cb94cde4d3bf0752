"""A series of questions, each of which may build on the one before."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from kbqa.answer import Answer, Candidate
from kbqa.data import Data, Verdict
from kbqa.dialogue.focus import Focus
from kbqa.dialogue.offers import either, inviting, number_in, offers_of
from kbqa.dialogue.resolving import Resolver, Turn
from kbqa.errors import OptionError
from kbqa.language.asked import cleaned
from kbqa.language.languages import detect

UNDERSTOOD = 0.4  # a reading that was declined only for doubt, and is so likely, may be what the next one speaks of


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
        self._answered: Focus | None = None
        self._doubted: Focus | None = None  # the best reading of a later question, which was declined

    def ask(self, question: str) -> Answer:
        """Answer a new question, a follow-up, or a reply that takes one of the `offers` by its number from 1."""
        text = cleaned(question)
        if self._last and self.offers and (number := number_in(text, len(self.offers))) is not None:
            known = 1 <= number <= len(self.offers)
            return self.pick(self.offers[number - 1]) if known else inviting(self._last.verdict.answer, self.offers)
        turn = self._turn(text)
        answer, self.offers, self.followed_up = turn.verdict.answer, offers_of(turn.verdict), turn.followed_up
        if self.offers and not answer.answered:
            answer = inviting(answer, self.offers)
        self._last = turn = turn._replace(verdict=replace(turn.verdict, answer=answer))
        if answer.answered:
            self._settle(turn, answer.candidates[0])
        elif answer.candidates:
            certainty = answer.confidence if turn.verdict.allowed else 0.0
            if certainty >= UNDERSTOOD or self.offers or not self._answered:
                self._doubted = self._focus(turn, answer.candidates[0], certainty)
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
        self._settle(self._last, picked := last.candidates[index])
        return Answer(**vars(picked), answered=True, question=last.question, candidates=last.candidates)

    def _turn(self, text: str) -> Turn:
        """After a question that was declined in doubt, a follow-up may build on that or on the one before."""
        focuses = [] if detect(text).segmenter else [each for each in (self._doubted, self._answered) if each]
        turns = (Resolver(self._data, self._verdict, focus, self._today()).noted(text) for focus in focuses)
        latest = next(turns, None) or Turn(self._verdict(text), False, text)
        earlier = next(turns, None) if latest.followed_up else None
        if not (earlier and earlier.followed_up and earlier.verdict.answer.answered):
            return latest
        return latest._replace(verdict=either(latest.verdict, earlier.verdict)) if latest.verdict.allowed else earlier

    def _settle(self, turn: Turn, candidate: Candidate) -> None:
        self._answered, self._doubted = self._focus(turn, candidate, 1.0), None

    def _focus(self, turn: Turn, candidate: Candidate, certainty: float) -> Focus:
        asked, trial = turn.verdict.answer.question, turn.verdict.trials.get(candidate.query or "")
        return Focus(asked, turn.whole, turn.pronominal, candidate, trial, self._data.sources, certainty)
