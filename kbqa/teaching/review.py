"""Answer a question again, with what the lessons say."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

from kbqa.answer import Candidate, accept, decline, unsure_of
from kbqa.data import Verdict
from kbqa.errors import FormError, QueryError
from kbqa.inquiry import PATIENCE
from kbqa.scoring import explain, notes, objections
from kbqa.scoring.rank import chances
from kbqa.source import Reading, Result, Source
from kbqa.stores.store import Row
from kbqa.teaching.judge import PARSERS
from kbqa.teaching.knowledge import Knowledge
from kbqa.teaching.lexicon import TAUGHT
from kbqa.teaching.proposals import Proposal, Proposer

UNPARSED, SUREST = -2.5, 4.0  # the range of the parsers' scores; the first is also that of what they do not propose


@dataclass
class Entrant:
    """All the readings that give some rows."""

    candidate: Candidate
    source: Source
    features: dict[str, float] = field(default_factory=dict)
    allowed: bool = False  # one of them accounts for every word
    taught: bool = False  # a template is among them
    objection: str | None = None  # why the rows would be no answer


def entrants(verdict: Verdict, taught: Mapping[Source, Knowledge], today: date) -> list[Entrant]:
    found: dict[frozenset[object], Entrant] = {}
    readings = (trial.reading for trial in verdict.trials.values())
    cheapest = min((each for each in readings if not each.parse.learned), key=lambda each: each.cost, default=None)
    for candidate in verdict.answer.candidates:
        reading, score = verdict.trials[candidate.query or ""].reading, verdict.scores[candidate.query or ""]
        best = candidate is verdict.answer.candidates[0]
        allowed = bool(verdict.allowed) if best else not (reading.parse.unexplained or reading.objection)
        own = found.setdefault(frozenset(candidate.rows), Entrant(candidate, reading.source, allowed=allowed))
        odds = math.exp(own.features.get(PARSERS, -math.inf)) + math.exp(score)
        if (words := _taught_words(reading)) and own.candidate is candidate:
            own.features |= {"taught words": words > 0 and reading is cheapest, "drops taught words": words < 0}
            own.allowed = own.allowed and words > 0
        own.features[PARSERS] = min(max(math.log(odds), UNPARSED), SUREST)
    for source, knowledge in taught.items():
        for proposal, result in _results(Proposer(knowledge, source, today), verdict):
            candidate, by_template = _candidate(proposal, result, verdict, source), bool(proposal.note)
            entrant = Entrant(candidate, source, {PARSERS: UNPARSED, "unparsed": knowledge.maturity})
            own = found.setdefault(frozenset(result.rows), entrant)
            if objection := _is_nothing(result.rows) and objections.absent_period(result.form, source.times_of):
                own.objection = objection
            if not (by_template and own.taught):
                _add(own.features, proposal.features)
            if (by_template and not own.taught) or (proposal.whole and not own.allowed):
                own.candidate, own.source = candidate, source
            own.allowed, own.taught = own.allowed or proposal.whole, own.taught or by_template
    for own in found.values():
        if own.features.get("composed"):
            own.features["composed needlessly"] = verdict.answer.answered
            own.features["composed in vain"] = _is_nothing(own.candidate.rows)
        own.features["nothing"] = taught.get(own.source, _NONE).maturity * _is_nothing(own.candidate.rows)
    return [*found.values()]


def reviewed(verdict: Verdict, taught: Mapping[Source, Knowledge], today: date, min_confidence: float) -> Verdict:
    """Unchanged, if the lessons have nothing to say on the question."""
    for source, knowledge in taught.items():
        if form := Proposer(knowledge, source, today).taught(verdict.lattices[source]):
            return _as_taught(source.run(form), verdict)
    found = entrants(verdict, taught, today)
    if all(each.features.keys() <= {PARSERS, "nothing"} for each in found):
        return verdict
    odds = chances([taught.get(each.source, _NONE).judge.score(each.features) for each in found])
    ranked = sorted(zip(found, odds, strict=True), key=lambda pair: -pair[1])
    best, *_ = candidates = [replace(each.candidate, confidence=round(chance, 4)) for each, chance in ranked]
    winner = ranked[0][0]
    refusal = None if winner.taught else objections.to_question([*verdict.lattices.values()])
    if winner.objection:
        return replace(verdict, answer=decline(winner.objection, candidates), allowed="")
    if refusal or not winner.allowed:
        reason = (
            not verdict.allowed and verdict.answer.reason
        ) or f"the best reading leaves out a word: {best.reading}"
        return replace(verdict, answer=decline(reason, candidates), allowed="")
    answer = accept(candidates) if best.confidence >= min_confidence else decline(unsure_of(best), candidates)
    return replace(verdict, answer=answer, allowed=best.query or "")


def _is_nothing(rows: Sequence[Row]) -> bool:
    return rows in ([], [(0,)], [(None,)])


def _taught_words(reading: Reading) -> float:
    """1 for a whole reading of the grammar's with all the taught words, and -1 for any that leaves one out."""
    taught = {at for link in reading.lattice.links if link.cost == TAUGHT for at in link.span}
    used = {at for link in reading.parse.links if link.cost == TAUGHT for at in link.span}
    if not taught <= used:
        return -1.0
    return float(bool(taught) and not (reading.parse.learned or reading.parse.unexplained))


def _as_taught(result: Result, verdict: Verdict) -> Verdict:
    others = [each for each in verdict.answer.candidates if each.query != result.query]
    same = next((each for each in verdict.answer.candidates if each.query == result.query), result.candidate(1.0))
    best = replace(same, confidence=1.0, notes=["answered as you taught it", *same.notes])
    answer = accept([best, *(replace(each, confidence=0.0) for each in others)])
    return replace(verdict, answer=answer, allowed=result.query, taught=True)


def _results(proposer: Proposer, verdict: Verdict) -> Iterator[tuple[Proposal, Result]]:
    known = {trial.reading.form: trial.result for trial in verdict.trials.values()}
    for at, proposal in enumerate(proposer.proposals(verdict.lattices[proposer.source])):
        with suppress(FormError, *[QueryError] * bool(at)):
            yield proposal, known.get(proposal.form) or proposer.source.run(proposal.form, PATIENCE if at else math.inf)


def _candidate(proposal: Proposal, result: Result, verdict: Verdict, source: Source) -> Candidate:
    lattice = verdict.lattices[source]
    said = [*filter(None, [proposal.note]), *notes.substitutions(lattice, proposal.links)]
    found = result.candidate(0.0, explain.evidence(lattice, proposal.links), said)
    return replace(found, mentions=explain.mentions(lattice, proposal.links))


def _add(features: dict[str, float], more: Mapping[str, float]) -> None:
    """The probabilities of several chains add up."""
    for name, value in more.items():
        features[name] = value + (features.get(name, 0.0) if name in ("chain", "chain in part") else 0.0)


_NONE = Knowledge()
