"""Passages, sentences and clauses, and how much of a question and of its claims each of them holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from kbqa.choice.entailment import Floats
from kbqa.choice.wording import Wording
from kbqa.documents import Passage
from kbqa.documents.analysis import terms
from kbqa.documents.sentences import sentences

SHORTEST_CLAUSE = 3  # words. Less is an item of a list, or an aside.

Weighted = Mapping[str, float]  # terms


@dataclass(frozen=True)
class Excerpt:
    passage: Passage
    start: int
    text: str
    words: Sequence[str]
    terms: frozenset[str]
    around: frozenset[str]  # with those of the title, and of the excerpt before
    denies: bool


class Excerpts(list[Excerpt]):
    """Excerpts of one size.

    Attributes:
        asked: The share of the question that each holds. What is only around it counts half.
        claimed: For each claim, the share of it that each holds.
        support: For each claim, the product of the two.
    """

    def __init__(self, excerpts: Iterable[Excerpt], asked: Weighted, claims: Sequence[Weighted]) -> None:
        super().__init__(excerpts)
        held = [(_share(asked, each.terms) + _share(asked, each.around)) / 2 if asked else 1 for each in self]
        self.asked: Floats = np.array(held, np.float64)
        self.claimed: Floats = np.array([[_share(claim, each.terms) for each in self] for claim in claims])
        self.support: Floats = self.asked * self.claimed

    def best(self, scores: Floats, count: int) -> list[Excerpt]:
        return [self[at] for at in np.argsort(-scores, kind="stable")[:count]]


def _share(wanted: Weighted, held: frozenset[str]) -> float:
    return sum(weight for term, weight in wanted.items() if term in held) / (sum(wanted.values()) or 1)


@lru_cache(maxsize=4_000)
def terms_of(passage: Passage) -> frozenset[str]:
    return frozenset(terms(f"{passage.title} {passage.text}"))


@lru_cache(maxsize=1_000)
def sentences_of(passage: Passage, wording: Wording) -> list[Excerpt]:
    return _excerpts(passage, sentences(passage.text), wording)


@lru_cache(maxsize=1_000)
def clauses_of(passage: Passage, wording: Wording) -> list[Excerpt]:
    spans: list[tuple[int, int]] = []
    for start, end in sentences(passage.text):
        cuts = [start, *(mark.end() for mark in wording.clause_end.finditer(passage.text, start, end)), end]
        later = (at for at, to in pairwise(cuts[1:]) if len(wording.words(passage.text[at:to])) >= SHORTEST_CLAUSE)
        spans += pairwise([start, *later, end])
    return _excerpts(passage, spans, wording)


def _excerpts(passage: Passage, spans: Iterable[tuple[int, int]], wording: Wording) -> list[Excerpt]:
    title, before, found = frozenset(terms(passage.title)), frozenset[str](), []
    for start, end in spans:
        text = passage.text[start:end]
        own, denies = frozenset(terms(text)), bool(wording.denial.search(text))
        found.append(Excerpt(passage, start, text, wording.words(text), own, title | before | own, denies))
        before = own
    return found
