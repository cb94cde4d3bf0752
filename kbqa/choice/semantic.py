"""Scorers that compare the sentence embeddings of the question, the claims and the sentences found."""

import numpy as np

from kbqa.choice.entailment import Floats
from kbqa.choice.research import Research


def similarity(research: Research) -> Floats | None:
    """Of the claim to the question."""
    if not research.encoder:
        return None
    return _cosines(research, [*research.question.claims], [research.question.text])[:, 0]


def paraphrase(research: Research) -> Floats | None:
    """The likeness of the question with the claim to one sentence."""
    if not (sentences := _sentences(research)):
        return None
    found: Floats = 2 * _cosines(research, _completed(research), sentences).max(axis=1)
    return found


def bridge(research: Research) -> Floats | None:
    """How much one sentence is like the question, and also like the claim."""
    if not (sentences := _sentences(research)):
        return None
    likeness = _cosines(research, [research.question.text, *research.question.claims], sentences).clip(min=0)
    found: Floats = 2 * (likeness[0] * likeness[1:]).max(axis=1)
    return found


def remainder(research: Research) -> Floats | None:
    """The likeness of the claim to what the most fitting sentence says beyond the question."""
    if not (sentences := _sentences(research)):
        return None
    fitting = sentences[_cosines(research, _completed(research), sentences).mean(axis=0).argmax()]
    words = research.question.wording.words(fitting)
    new = [word for word in words if not research.asked.keys() >= set(research.index.terms(word))]
    return _cosines(research, [*research.question.claims], [" ".join(new) or fitting])[:, 0]


def _sentences(research: Research) -> list[str]:
    found, count = research.sentences, research.question.wording.embedded if research.encoder else 0
    return [each.text for each in found.best(found.asked + found.support.max(axis=0), count)]


def _completed(research: Research) -> list[str]:
    return [f"{research.question.text} {claim}" for claim in research.question.claims]


def _cosines(research: Research, rows: list[str], columns: list[str]) -> Floats:
    return (research.encode(rows) @ research.encode(columns).T).astype(np.float64)
