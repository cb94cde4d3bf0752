"""One pool of the data's and the documents' candidates: merged, scored by the evidence, and ranked."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice

from kbqa.answer import Candidate
from kbqa.hybrid.entities import Entity, bearers
from kbqa.hybrid.scorers import Hypothesis, Scorer
from kbqa.language.canonical import canonical
from kbqa.scoring import rank
from kbqa.source import Source
from kbqa.text.question import Question
from kbqa.text.retrieval import Retriever
from kbqa.text.words import gist

MAX_FROM_DATA, MAX_FROM_TEXT = 3, 4
MAX_COMPARED = 50  # rows
BY_CHANCE = 0.25  # a reading that is less likely than this has the same rows as the text only by chance
UNFITTED = 3.0  # the weight, in log odds, of a scorer that the merger was not fitted with
_LIMIT = 0.002  # no confidence is taken to be nearer to 0 or 1

_Bearers = Callable[[str], list[Entity]]


@dataclass(frozen=True, eq=False)
class Entry:
    hypothesis: Hypothesis
    evidence: Mapping[str, float]  # by scorer

    @property
    def features(self) -> dict[str, float]:
        each, rows = self.hypothesis, self.hypothesis.candidate.rows
        found = {"no rows": float(not each.answer), "several rows": float(len(rows) > 1), **self.evidence}
        for origin, confidence in (("data", each.from_data), ("text", each.from_text)):
            if confidence:
                chance = min(max(confidence, _LIMIT), 1 - _LIMIT)
                found |= {
                    origin: 1.0,
                    f"{origin} odds": rank.logit(chance) / 2,
                    f"{origin} chance": chance,
                }
        return found | {"cited data": float(bool(each.from_data and each.candidate.citations))}


@dataclass(frozen=True)
class Pool:
    question: Question
    topics: Sequence[Entity]
    sources: Sequence[Source]
    retriever: Retriever | None
    scorers: Mapping[str, Scorer]
    embeddings: bool

    def entries(self, from_data: Sequence[Candidate], from_text: Sequence[Candidate]) -> list[Entry]:
        told = [*islice(_apart(from_text), MAX_FROM_TEXT)]
        named = cache(partial(bearers, sources=self.sources))
        hypotheses = self._merged(from_data[:MAX_FROM_DATA], [_linked(each, named) for each in told], named)
        return [
            Entry(each, {name: _bounded(scorer(each)) for name, scorer in self.scorers.items()}) for each in hypotheses
        ]

    def _merged(
        self, from_data: Sequence[Candidate], from_text: Sequence[Candidate], named: _Bearers
    ) -> Iterator[Hypothesis]:
        alike: dict[Hashable, tuple[list[Candidate], list[Candidate]]] = {}
        for origin, candidates in enumerate((from_data, from_text)):
            for each in candidates:
                key = (
                    len(each.rows),
                    frozenset(tuple(canonical(str(cell)) for cell in row) for row in each.rows[:MAX_COMPARED]),
                )
                alike.setdefault(key, ([], []))[origin].append(each)
        for given, text in alike.values():
            data = [each for each in given if each.confidence >= BY_CHANCE or not text]
            shown, *others = *data, *text
            cited = shown.citations or next(
                (each.citations for each in others if each.citations and not shown.rows[1:]), []
            )
            entities = [each for row in shown.rows[:1] if isinstance(row[0], str) for each in named(row[0])]
            yield Hypothesis(
                self.question,
                replace(shown, citations=cited),
                max((max(each.confidence, _LIMIT) for each in data), default=0),
                min(sum(max(each.confidence, _LIMIT) for each in text), 1),
                from_text if data else from_data,
                entities,
                self.topics,
                self.retriever,
                self.embeddings,
            )


def _linked(candidate: Candidate, named: _Bearers) -> Candidate:
    """With the data's name for each thing that it knows."""
    pairs = [(str(text), next((each.name for each in named(str(text))), text)) for (text,) in candidate.rows]
    notes = [f'"{text}" in the documents was taken for "{name}"' for text, name in pairs if text != name]
    return replace(candidate, rows=[(name,) for _, name in pairs], notes=[*candidate.notes, *notes])


def _apart(candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """Without those that are part of a better one, or the other way round: its confidence includes theirs."""
    taken: list[set[str]] = []
    for each in candidates:
        own = {word for row in each.rows for word in gist(str(row[0]))}
        if not any(own <= other or other <= own for other in taken):
            taken.append(own)
            yield each


def ranked(entries: Sequence[Entry]) -> list[tuple[Entry, Candidate]]:
    """Best first. Each candidate has the merger's confidence, and in its evidence what each scorer added to that."""
    merger = rank.load("merger")

    def score(features: Mapping[str, float], evidence: Mapping[str, float]) -> float:
        unfitted = sum(features[name] for name in evidence if name not in merger.names)
        return float(merger.scores([features])[0]) + UNFITTED * unfitted

    scores = [score(each.features, each.evidence) for each in entries]
    found = []
    for entry, total, chance in zip(entries, scores, rank.chances(scores), strict=True):
        added = {name: total - score(entry.features | {name: 0.0}, entry.evidence) for name in entry.evidence}
        lines = [
            f"{name.replace('_', ' ')}: {entry.evidence[name]:.2f}, which adds {gain:+.2f} to the log odds"
            for name, gain in added.items()
        ]
        candidate = entry.hypothesis.candidate
        found.append((entry, replace(candidate, confidence=round(chance, 4), evidence=[*candidate.evidence, *lines])))
    return sorted(found, key=lambda pair: -pair[1].confidence)


def _bounded(score: float) -> float:
    return 0.0 if math.isnan(score) else max(-1.0, min(float(score), 1.0))
