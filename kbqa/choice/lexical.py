"""Scorers that compare the words of each claim with those of the documents."""

import math
from collections.abc import Sequence

import numpy as np

from kbqa.choice.entailment import Algorithm, Floats, ordered, similarities, unordered, weights
from kbqa.choice.excerpts import Excerpts, sentences_of, terms_of
from kbqa.choice.research import FOR_CLAIM, Hits, Research

ENTAILING, ASSOCIATING = 5, 30  # passages
FOCUS = 6  # the power of its search score by which a passage counts as being on the question
ACROSS_CLAUSES = 0.5  # what a sentence is worth if no one clause of it has everything


def statement(research: Research) -> Floats:
    """How nearly one clause or sentence holds both the question and the claim, and denies only if they do."""
    question = research.question
    denying = np.array([bool(question.wording.denial.search(f"{question.stem} {claim}")) for claim in question.claims])

    def best(excerpts: Excerpts) -> Floats:
        agreeing = denying[:, None] == [each.denies for each in excerpts]
        found: Floats = (excerpts.support**2 * agreeing).max(axis=1) / (excerpts.asked.max() or 1)
        return found

    return np.maximum(best(research.clauses), ACROSS_CLAUSES * best(research.sentences))


def search(research: Research) -> Floats:
    """The score of the best passage for the question with the claim, beside that for the best claim."""
    scores = np.array([hits[0][1] if hits else 0 for hits in research.for_claims], np.float64)
    return scores / (scores.max() or 1)


def association(research: Research) -> Floats:
    """How much more often the terms of the claim occur in passages on the stem than in any."""
    found = _information(research, research.for_stem[:ASSOCIATING])
    return np.array([sum(each) / math.sqrt(len(each) or 1) / 10 for each in found])


def setting(research: Research) -> Floats:
    """The same of its average term, in passages on the scenario as much as on the stem."""
    hits = research.index.search(
        [(word, 1.0) for word in dict.fromkeys(research.scenario + research.stem)], ASSOCIATING
    )
    return np.array([sum(each) / (len(each) or 1) / 4 for each in _information(research, hits)])


def converse(research: Research) -> Floats:
    """How well the passages that are found for the claim alone score for the question."""
    scores = dict(research.for_stem)
    found = (
        research.index.search([(word, 1.0) for word in claim if word not in research.stem], FOR_CLAIM)
        for claim in research.claims
    )
    totals = np.array([sum(scores.get(passage, 0) for passage, _ in hits) for hits in found], np.float64)
    return totals / FOR_CLAIM / max(scores.values(), default=1)


def entailment(research: Research) -> Floats:
    """The strength with which the passages on the question entail the claim alone."""
    wording, passages = research.question.wording, research.for_stem[:ENTAILING]
    text = [word for passage, _ in passages for each in sentences_of(passage, wording) for word in each.words]
    algorithm = unordered if research.question.has_phrases else ordered
    return np.array([_entailed(research, algorithm, claim, text) for claim in research.claims])


def alignment(research: Research) -> Floats:
    """The strength with which one sentence entails the stem and then the claim."""
    pairs = zip(research.claims, research.nearest, strict=True)
    return np.array(
        [max(_entailed(research, ordered, research.stem + claim, each.words) for each in near) for claim, near in pairs]
    )


def restatement(research: Research) -> Floats:
    """The strength with which the question and the claim entail one whole sentence."""
    found, told = research.sentences, research.scenario + research.stem
    central = found.best(found.asked + found.support.max(axis=0), 3)
    return np.array(
        [
            max(_entailed(research, unordered, each.words, told + claim) for each in near + central)
            for claim, near in zip(research.claims, research.nearest, strict=True)
        ]
    )


def echo(research: Research) -> Floats:
    """The strength with which the question itself entails the claim."""
    told = research.scenario + research.stem
    return np.array([_entailed(research, unordered, claim, told) for claim in research.claims])


def _information(research: Research, hits: Hits) -> list[list[float]]:
    """For each claim, the smoothed mutual information of the passages with each term that the claim adds."""
    chances, held = np.array([score for _, score in hits]) ** FOCUS, [terms_of(passage) for passage, _ in hits]

    def information(term: str) -> float:
        there = chances @ [term in each for each in held] / (chances.sum() or 1)
        return math.log((1 + there * math.exp(research.rarity(term))) / 2)

    return [[information(term) for term in claim if term not in research.asked] for claim in research.claimed]


def _entailed(research: Research, algorithm: Algorithm, hypothesis: Sequence[str], text: Sequence[str]) -> float:
    return algorithm(similarities(hypothesis, text, research.table), weights(hypothesis, research.rarity))
