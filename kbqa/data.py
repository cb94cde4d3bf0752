"""The tables and graphs of a knowledge base: their answer to a question, or why they have none."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from kbqa.answer import Answer, Candidate, accept, decline, unsure_of
from kbqa.inquiry import Completion, Trial
from kbqa.linking.links import LOOSE, Lattice
from kbqa.parsing.accounts import Ledger
from kbqa.scoring import explain, objections
from kbqa.scoring.features import Describer
from kbqa.scoring.groups import Group
from kbqa.scoring.rank import Ranked, rank
from kbqa.sketch import Sketch
from kbqa.source import Source
from kbqa.thrift import ThriftyInquiry

SURE = 0.88  # the grammar is so sure of a reading that the network is not asked


@dataclass(frozen=True)
class Verdict:
    answer: Answer
    lattices: Mapping[Source, Lattice]
    allowed: str = ""  # the query of the best reading, unless more than a lack of confidence speaks against that
    trials: Mapping[str, Trial] = field(default_factory=dict)  # what lies behind the candidates, by their queries
    scores: Mapping[str, float] = field(default_factory=dict)  # and the log of their odds against "none of them"
    taught: bool = False  # a lesson is on this very question

    @property
    def settles(self) -> bool:
        """Whether the documents need not be asked. They may know more than "none"."""
        return self.taught or (bool(self.answer.query) and self.answer.rows not in ([], [(None,)]))


class Data:
    def __init__(self, sources: Sequence[Source], min_confidence: float, disabled: Collection[str]) -> None:
        self.sources, self.min_confidence, self.disabled = sources, min_confidence, disabled
        self.review: Callable[[Verdict, date], Verdict] | None = None  # by what was taught

    def ask(self, text: str, today: date, completion: Completion | None = None) -> Verdict:
        verdict = self.read({source: source.link(text, today) for source in self.sources}, completion)
        return self.review(verdict, today) if self.review else verdict

    def read(self, lattices: Mapping[Source, Lattice], completion: Completion | None = None) -> Verdict:
        """By the shipped parsers and their ranker."""
        if not lattices:
            return Verdict(Answer(answered=False), lattices)
        ledgers = {source: Ledger(lattice) for source, lattice in lattices.items()}
        ranked = self._ranked(ThriftyInquiry(ledgers, completion=completion, needed=self.min_confidence))
        candidates = [
            candidate_of(each.group.trials[0], each.confidence, best=not at) for at, each in enumerate(ranked)
        ]
        trials = {each.group.trials[0].result.query: each.group.trials[0] for each in ranked}
        scores = {each.group.trials[0].result.query: each.score for each in ranked}
        refusal = objections.to_question([*lattices.values()]) or objections.to_emptiness([*lattices.values()])
        if not ranked:
            reason = refusal or _doubt(lattices, None) or _no_reading(lattices)
            return Verdict(Answer(answered=False, reason=reason), lattices)
        trial, best = ranked[0].group.trials[0], candidates[0]
        reading = trial.reading
        account = ledgers[reading.source].account(reading.parse.sketch)
        unexplained = reading.parse.unexplained or account.passed_over * reading.parse.learned
        sure = not unexplained and best.confidence >= self.min_confidence
        objection = (
            _doubt({reading.source: reading.lattice}, reading.parse.sketch, understood=sure) or reading.objection
        )
        if refusal:
            reason = f"{refusal}; the nearest that it can give is {best.reading}"
        elif objection and (objection != reading.objection or not unexplained):
            reason = objection
        elif unexplained:
            reason = unknown_words(reading.source, reading.lattice, unexplained)
        elif best.confidence < self.min_confidence:
            reason = unsure_of(best)
        else:
            return Verdict(accept(candidates), lattices, trial.result.query, trials, scores)
        if refusal or objection:
            candidates = [replace(candidate, confidence=0.0) for candidate in candidates]
        allowed = "" if refusal or objection or unexplained else trial.result.query
        return Verdict(decline(reason, candidates), lattices, allowed, trials, scores)

    def _ranked(self, inquiry: ThriftyInquiry) -> list[Ranked[Group]]:
        describer, language = Describer(inquiry), next(iter(inquiry.ledgers.values())).lattice.language
        if "grammar" not in self.disabled:
            inquiry.ask_grammar()

        def ranking() -> list[Ranked[Group]]:
            return rank(language.ranker, describer.results())

        if "learned" not in self.disabled and language.learned:
            if (ranked := inquiry.confirmed(ranking, worth=SURE)) and ranked[0].confidence >= SURE:
                return ranked
            inquiry.ask_network()
        return inquiry.confirmed(ranking)


def candidate_of(trial: Trial, confidence: float, *, best: bool) -> Candidate:
    reading, result = trial.reading, trial.result
    notes = [*reading.notes(), *(reading.source.namesakes(reading) if best else ())]
    found = result.candidate(confidence, explain.evidence(reading.lattice, reading.parse.links), notes)
    return replace(found, mentions=explain.mentions(reading.lattice, reading.parse.links))


def _doubt(lattices: Mapping[Source, Lattice], sketch: Sketch | None, *, understood: bool = False) -> str | None:
    doubts = (
        objections.doubt(lattice, (lattice.region or source).schema, sketch, understood=understood)
        for source, lattice in lattices.items()
    )
    return next(filter(None, doubts), None)


def _no_reading(lattices: Mapping[Source, Lattice]) -> str:
    def unknown(lattice: Lattice) -> list[int]:
        linked = {at for link in lattice.links if link.terminal not in LOOSE and not link.guessed for at in link.span}
        return [at for at in lattice.content if at not in linked]

    source, lattice = min(lattices.items(), key=lambda item: len(unknown(item[1])))
    if positions := unknown(lattice):
        return unknown_words(source, lattice, positions)
    return "found no reading of the question that fits the data"


def unknown_words(source: Source, lattice: Lattice, positions: Sequence[int]) -> str:
    spans = explain.runs(positions)
    quoted = ", ".join(f'"{lattice.quote(span.start, span.stop)}"' for span in spans)
    strange = [
        span
        for span in spans
        if not any(link.span == span and link.terminal not in LOOSE and link.cost <= 1 for link in lattice.links)
    ]
    if not strange:
        return f"could not fit {quoted} into a reading of the question"
    nearest = explain.name_of(source.nearest(lattice, strange[0]))
    return f"could not relate {quoted} to the data" + (f"; the nearest that it has is {nearest}" if nearest else "")
