"""Take one question in the light of the last: as a new one, as a follow-up about the data, or as one about a name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from kbqa import sketch as s
from kbqa.answer import Answer
from kbqa.data import Data, Verdict
from kbqa.dialogue import naming
from kbqa.dialogue import referents as r
from kbqa.dialogue.anaphors import Kind
from kbqa.dialogue.cues import Cue, Mode, cue_of
from kbqa.dialogue.ellipsis import lacks_an_owner
from kbqa.dialogue.focus import Basis, Focus
from kbqa.dialogue.following import decided, follow
from kbqa.dialogue.restating import Restatement, restate
from kbqa.dialogue.trying import Option
from kbqa.dialogue.wording import Wording, words_of
from kbqa.scoring.objections import to_question

FAR_FETCHED = 0.3  # a follow-up that can stand alone does so, if it is no likelier than this to be an edit


class Turn(NamedTuple):
    verdict: Verdict
    followed_up: bool
    whole: str  # the question as it could be asked alone, if it can
    pronominal: bool = False  # it has a pronoun in the singular


@dataclass(frozen=True)
class Resolver:
    data: Data
    verdict: Callable[[str], Verdict]
    focus: Focus
    today: date

    def noted(self, text: str) -> Turn:
        """The turn, with a note on each candidate if it builds on the focus."""
        turn = self._turn(text)
        if not turn.followed_up:
            return turn
        answer, note = turn.verdict.answer, f'builds on the last question, "{self.focus.asked}"'
        candidates = [replace(each, notes=[note, *each.notes]) for each in answer.candidates]
        answer = replace(answer, question=text, notes=[note, *answer.notes], candidates=candidates)
        return turn._replace(verdict=replace(turn.verdict, answer=answer))

    def _turn(self, text: str) -> Turn:
        basis = self.focus.basis
        lattice = basis.link(text, self.today) if basis else None
        cue = cue_of(Wording(text, lattice.links if lattice else ()))
        if basis and not cue.follows and self._is_of_one_thing(basis) and lacks_an_owner(cue.wording, cue.start):
            cue = replace(cue, mode=Mode.ONLY)
        if not cue.follows or (basis and (_has_its_own_rows(cue, basis) or _has_its_own_noun(cue, basis))):
            return self._alone(cue)
        if restated := naming.with_value(cue, self.focus):
            turn = self._turn(restated.text)
            return Turn(restated.answered(turn.verdict), True, turn.whole)
        if not (basis and lattice):
            return self._about_a_name(cue)
        if not (cue.markers or cue.wording.is_own(0)) and (refusal := to_question([lattice])):
            return Turn(Verdict(Answer(answered=False, reason=refusal), {}), True, text)
        return self._about_data(cue, basis)

    def _is_of_one_thing(self, basis: Basis) -> bool:
        return len(self.focus.candidate.rows) == 1 and not r.is_total(basis.source.affinity, basis.question)

    def _about_data(self, cue: Cue, basis: Basis) -> Turn:
        options = follow(self.data, self.focus, basis, cue, self.today)
        if not _finds_something(options) and cue.singular and (restated := naming.with_name(cue, self.focus)):
            named = self._restated(restated)
            if named.answer.answered and named.answer.citations:
                return Turn(named, True, restated.text)
        if _may_stand_alone(cue) and not (options and not options[0].reason and options[0].confidence >= FAR_FETCHED):
            alone = self._alone(cue)
            if alone.verdict.answer.answered or not options:
                return alone
        if not options:
            return self._unfit(cue)
        verdict = decided(options, self.focus.certainty, self.data.min_confidence)
        return Turn(verdict, True, cue.wording.text, cue.singular)

    def _about_a_name(self, cue: Cue) -> Turn:
        if restated := naming.with_name(cue, self.focus):
            return Turn(self._restated(restated), True, restated.text)
        if whole := naming.with_other_name(cue, self.focus):
            verdict = self.verdict(whole)
            candidates = [replace(each, mentions=[]) for each in verdict.answer.candidates]
            return Turn(
                replace(verdict, answer=replace(verdict.answer, mentions=[], candidates=candidates)), True, whole
            )
        return self._unfit(cue) if cue.pointing or not cue.wording.nouns else self._alone(cue)

    def _alone(self, cue: Cue) -> Turn:
        """If it is declined, that may be for words that only lead up to it: "ok, now ..."."""
        text = cue.wording.text
        verdict = self.verdict(text)
        if not verdict.answer.answered and cue.markers and cue.mode in (Mode.PLAIN, Mode.INSTEAD):
            verdict = max(
                verdict, self._restated(restate(cue)), key=lambda each: (each.answer.answered, bool(each.allowed))
            )
        return Turn(verdict, False, text)

    def _restated(self, restated: Restatement) -> Verdict:
        return restated.answered(self.verdict(restated.text))

    def _unfit(self, cue: Cue) -> Turn:
        reason = f'could not fit that to the last question, "{self.focus.asked}"; ask it in full'
        return Turn(Verdict(Answer(answered=False, reason=reason), {}), True, cue.wording.text)


def _has_its_own_rows(cue: Cue, basis: Basis) -> bool:
    """ "How many survived" may pick among things that were listed or counted, but not among sums and averages."""
    a, question = basis.source.affinity, basis.question
    if not cue.anaphor or cue.pointing or cue.mode is not Mode.PLAIN or cue.each:
        return False
    counted = r.is_total(a, question) and all(isinstance(each, s.Count) for each in question.measures)
    summary = r.is_table(a, question) or (r.is_total(a, question) and not counted)
    said = {link.terminal for link in cue.wording.links if link.start >= cue.anaphor.end}
    ranks = said & {"EXTREME", "UTMOST", "SUPERLATIVE"}
    return summary and bool(said & {"VALUE", "FIELD", "RELATION"}) and not ranks


def _has_its_own_noun(cue: Cue, basis: Basis) -> bool:
    """In "the product name of the one that ...", that is a product, unless the last answer had some to pick from."""
    wording, anaphor = cue.wording, cue.anaphor
    if not anaphor or cue.mode is not Mode.PLAIN or wording[anaphor.start] not in words_of("ones", "demonstratives"):
        return False
    if not (wording[anaphor.end].isalpha() and wording[anaphor.end] in words_of("boundaries")):
        return False
    before = (link for link in wording.links if link.terminal == "CLASS" and link.end < anaphor.start)
    owners = [s.Things(link.meaning) for link in before if link.end in wording.nouns]
    last = [each.subject for each, _ in r.referents(basis.source.affinity, basis.question, aggregated=True)]
    return bool(owners) and not any(r.are_alike(owner, each) for owner in owners for each in last)


def _may_stand_alone(cue: Cue) -> bool:
    """ "What about rivers in Ohio" may be a new question. "By month" may not."""
    wording = cue.wording
    if cue.pointing or cue.mode is Mode.WITHOUT or wording.after(cue.start, words_of("prepositions", "reshaping")):
        return False
    named = any(link.terminal == "VALUE" for link in wording.links)
    return (
        bool(wording.nouns) or named or (cue.kind is Kind.ELIDED and any(map(wording.is_content, range(len(wording)))))
    )


def _finds_something(options: list[Option]) -> bool:
    return any(not (each.reason or each.trial.found_nothing) for each in options[:1])
