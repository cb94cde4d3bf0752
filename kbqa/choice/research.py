"""Gather what the documents have on a question and on its claims. Each part is fetched when a scorer first wants it."""

import math
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np

from kbqa.choice.excerpts import Excerpt, Excerpts, clauses_of, sentences_of
from kbqa.choice.question import Question
from kbqa.documents import Index, Passage
from kbqa.language import vectors
from kbqa.language.encoder import Encoder, Vectors

FOR_STEM, FOR_CLAIM = 150, 5  # passages that are sought
READ = 8  # of those for the stem, by the sentence
SHORT_STEM = 3  # words. Beside those of such a stem, the scenario's count half, and less beside a longer one.
SHARED = 0.2  # the weight of a word of a claim that the stem or all the claims have
IMAGINED = 200  # passages that hold no term. Among very few, a word that occurs at all would count as common.

Hits = list[tuple[Passage, float]]


class Research:
    def __init__(self, question: Question, index: Index, *, embeddings: bool) -> None:
        self.question, self.index, self._embeddings = question, index, embeddings
        self.rarity = cache(self._rarity)
        self.scenario, self.stem = question.wording.words(question.scenario), question.wording.words(question.stem)
        self.claims = [*map(question.wording.words, question.claims)]
        self._background = SHORT_STEM / (SHORT_STEM + len(self.stem))
        self._sought = dict.fromkeys(self.scenario, self._background) | dict.fromkeys(self.stem, 1.0)
        self.for_stem = index.search([*self._sought.items()], FOR_STEM)

    @property
    def is_fruitful(self) -> bool:
        """Sentences can be checked on their own, but phrases only against something that is said of the stem."""
        return bool(self.for_stem or ((not self._sought or not self.question.has_phrases) and self.sentences))

    @cached_property
    def for_claims(self) -> list[Hits]:
        """The passages for the stem and each claim together."""
        wanted = (self._sought | dict.fromkeys(claim, 1.0) for claim in self.claims)
        return [self.index.search([*each.items()], FOR_CLAIM) for each in wanted]

    @cached_property
    def asked(self) -> dict[str, float]:
        """The terms of the question, with their weights."""
        return self._weighted(self.scenario, self._background) | self._weighted(self.stem) if self.for_stem else {}

    @cached_property
    def claimed(self) -> list[dict[str, float]]:
        claims = [*map(self._weighted, self.claims)]
        shared = {*self._weighted(self.stem), *set(claims[0]).intersection(*claims)}
        return [{term: weight * (SHARED if term in shared else 1) for term, weight in c.items()} for c in claims]

    @cached_property
    def sentences(self) -> Excerpts:
        found = (each for passage in self._read for each in sentences_of(passage, self.question.wording))
        return Excerpts(found, self.asked, self.claimed)

    @cached_property
    def clauses(self) -> Excerpts:
        found = (each for passage in self._read for each in clauses_of(passage, self.question.wording))
        return Excerpts(found, self.asked, self.claimed)

    @cached_property
    def nearest(self) -> list[list[Excerpt]]:
        """For each claim, the few sentences that come nearest to making it."""
        found = self.sentences
        return [found.best(each, 3) for each in found.support + 0.3 * found.asked + 0.05 * found.claimed]

    @cached_property
    def table(self) -> vectors.WordVectors | None:
        return vectors.load(self.question.wording.language.embeddings) if self.encoder else None

    @cached_property
    def encoder(self) -> Encoder | None:
        return self.question.wording.language.encoder() if self._embeddings else None

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Only if there is an `encoder`."""
        return np.array([_encoded(self.encoder, text) for text in texts])

    @cached_property
    def _read(self) -> list[Passage]:
        return [*dict.fromkeys(passage for hits in (self.for_stem[:READ], *self.for_claims) for passage, _ in hits)]

    def _rarity(self, term: str) -> float:
        return self.index.rarity(term) + math.log(1 + IMAGINED / (len(self.index) + 1))

    def _weighted(self, words: Sequence[str], weight: float = 1.0) -> dict[str, float]:
        return {term: weight * self.rarity(term) for word in words for term in self.index.terms(word)}


@lru_cache(maxsize=10_000)
def _encoded(encoder: Encoder, text: str) -> Vectors:
    vector: Vectors = encoder.encode([text])[0]
    return vector
