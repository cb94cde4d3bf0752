"""Answer from data and documents, asking the documents only what the data cannot settle."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from kbqa.answer import Answer, Candidate, accept, decline, unsure_of
from kbqa.data import Data, Verdict
from kbqa.documents import Index
from kbqa.hybrid import decomposition, pool, strangers, supervision
from kbqa.hybrid.completion import Completer
from kbqa.hybrid.entities import named_in
from kbqa.hybrid.scorers import SCORERS, Scorer
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.source import Result, Source
from kbqa.text.library import SURE, Library
from kbqa.text.question import Question, analyse

NEGLIGIBLE = 0.15  # documents that are no surer of anything than this have no say
REFUTED = -0.5  # with such evidence against the answer at which the reader stopped, it reads on
HOLDS = 0.5  # a source that is so sure of an answer is taken to give it


class Answerer:
    def __init__(self, data: Data, index: Index | None, scorers: Mapping[str, Scorer]) -> None:
        """With `scorers` of the user's, all candidates are weighed, however sure the data or the documents are."""
        self._data, self._weighs_all, disabled = data, bool(scorers), data.disabled
        self._embeddings = "embeddings" not in disabled
        self.library = None if index is None else Library(index, disabled)
        self._scorers = {name: each for name, each in (SCORERS | dict(scorers)).items() if name not in disabled}
        self._completers: dict[Source, Completer] = {}
        if index is not None and "completion" not in disabled:
            self._completers = {source: _supervised(source, index) for source in data.sources}

    def ask(self, text: str, today: date) -> Verdict:
        verdict = self.verdict(text, today)
        return replace(verdict, answer=self._chained(text, today, self._weighed(text, verdict)))

    def _chained(self, text: str, today: date, whole: Answer) -> Answer:
        if not (self._data.sources and self.library) or (whole.answered and whole.query):
            return whole
        chain = decomposition.chained(text, lambda part: self._weighed(part, self.verdict(part, today)))
        if not chain or (whole.answered and chain.confidence < self._data.min_confidence):
            return whole
        others = (replace(each, confidence=min(each.confidence, 1 - chain.confidence)) for each in whole.candidates)
        return self._decided([chain, *others])

    def _weighed(self, text: str, verdict: Verdict) -> Answer:
        answer = verdict.answer
        if verdict.settles and not self._weighs_all:
            return answer
        question = self.analyse(text)
        from_text = [] if verdict.settles else self.from_text(question, verdict)
        if not self._weighs_all and not (
            self._data.sources and any(each.confidence >= NEGLIGIBLE for each in from_text)
        ):
            return answer if answer.candidates else self._decided(from_text, answer.reason)
        entries = self.entries(question, verdict, from_text)
        refuted = (
            min(each.evidence.values(), default=0) < REFUTED for each in entries if each.hypothesis.from_text >= SURE
        )
        if self.library and any(refuted):
            entries = self.entries(question, verdict, from_text := self.library.candidates(question, thorough=True))
        ranked = pool.ranked(entries)
        candidates = [candidate for _, candidate in ranked]
        # A reading that the data would not give needs the documents to say the same, and not merely to mention it.
        if not ranked or candidates[0].query in (None, verdict.allowed) or ranked[0][0].hypothesis.from_text >= HOLDS:
            return self._decided(
                [*(_with_conflict(each, answer, from_text) for each in candidates[:1]), *candidates[1:]], answer.reason
            )
        return decline(answer.reason or "the evidence is against the best reading", candidates)

    def analyse(self, text: str) -> Question:
        return analyse(text, embeddings=self._embeddings)

    def verdict(self, text: str, today: date) -> Verdict:
        return self._data.ask(text, today, self._completed)

    def from_text(self, question: Question, verdict: Verdict) -> list[Candidate]:
        stated = [
            each
            for source, own in self._completers.items()
            for each in strangers.looked_up(verdict.lattices[source], own)
        ]
        return stated or (self.library.candidates(question) if self.library else [])

    def entries(self, question: Question, verdict: Verdict, from_text: Sequence[Candidate]) -> list[pool.Entry]:
        topics = [each for pair in verdict.lattices.items() for _, each in named_in(*pair)]
        retriever = self.library.retriever if self.library else None
        return pool.Pool(question, topics, self._data.sources, retriever, self._scorers, self._embeddings).entries(
            verdict.answer.candidates, from_text
        )

    def _completed(self, source: Source, result: Result) -> Result:
        if self.library and any(isinstance(each, t.Aggregate) for each in walk(result.form)):
            return replace(result, notes=["computed from the data alone, without the documents"])
        return self._completers[source](result) if source in self._completers else result

    def _decided(self, candidates: list[Candidate], of_data: str | None = None) -> Answer:
        """`of_data` is why the data has no answer."""
        best = candidates[0] if candidates else None
        if best and best.confidence >= self._data.min_confidence:
            return accept(candidates)
        if not best:
            reasons = [of_data, "the documents have nothing on it" if self.library else None]
        elif best.query:
            reasons = [unsure_of(best)]
        else:
            reasons = [of_data, unsure_of(best, "the best answer in the documents", f'"{best.rows[0][0]}"')]
        return decline("; ".join(filter(None, reasons)), candidates)


def _supervised(source: Source, index: Index) -> Completer:
    patterns = supervision.learn(source, index)
    for each in patterns:
        source.linker.learn(each.terms())
    return Completer(source, index, patterns)


def _with_conflict(best: Candidate, of_data: Answer, from_text: Sequence[Candidate]) -> Candidate:
    """If the other kind of source has an answer of its own, that is shown too."""
    for rival in (from_text if best.query else of_data.candidates)[:1]:
        if rival.confidence >= HOLDS and rival.rows and best.rows and not (best.query and best.citations):
            where = rival.citations[0].place if best.query else "the data"
            return replace(best, notes=[*best.notes, f"{where} gives {rival.rows[0][0]} instead"])
    return best
