"""The strength with which a text entails a hypothesis: the share of the hypothesis's information that is in the text.

The two algorithms are those of a paper on answering multiple-choice questions by textual entailment strength. Both
take the similarity of each word of the hypothesis (rows) to each of the text (columns), and weights that sum to 1.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from kbqa.choice.wording import wording_of
from kbqa.documents.analysis import terms
from kbqa.language import vectors
from kbqa.language.languages import detect
from kbqa.language.vectors import WordVectors

Floats = NDArray[np.float64]
Rarity = Callable[[str], float]
Algorithm = Callable[[Floats, Floats], float]

BEST_STEP, SPREAD = 1, 5
REACH = 6 * SPREAD  # a longer step earns less than a millionth
_STEPS = np.arange(REACH, -REACH - 1, -1)
_CLOSENESS = np.exp(-((_STEPS - BEST_STEP) ** 2) / (2 * SPREAD**2))

_terms = lru_cache(maxsize=100_000)(terms)


def strength(hypothesis: str, text: str, rarity: Rarity, *, embeddings: bool = True) -> float:
    """From 0 to 1. Word order counts if the hypothesis is a sentence.

    Args:
        rarity: The weight of a term of the index, such as `Index.rarity` gives.
        embeddings: Without them, only words with one stem are alike.
    """
    wording = wording_of(detect(hypothesis))
    words, table = wording.words(hypothesis), vectors.load(wording.language.embeddings) if embeddings else None
    algorithm = unordered if wording.is_phrase(hypothesis) else ordered
    return algorithm(similarities(words, wording.words(text), table), weights(words, rarity))


def unordered(similar: Floats, weights: Floats) -> float:
    """Algorithm 1: each word takes its best match."""
    return float(weights @ similar.max(axis=1, initial=0))


def ordered(similar: Floats, weights: Floats) -> float:
    """Algorithm 2: a match earns less, the further it is from that of the word before."""
    if not similar.size:
        return 0.0
    padded = np.full(similar.shape[1] + 2 * REACH, -np.inf)
    best, nearby = padded[REACH:-REACH], sliding_window_view(padded, len(_STEPS))  # both are views
    best[:] = 0
    for gains in weights[:, None] * similar:
        best[:] = (nearby + gains[:, None] * _CLOSENESS).max(axis=1).clip(min=best.max())
    return float(best.max())


def similarities(hypothesis: Sequence[str], text: Sequence[str], table: WordVectors | None) -> Floats:
    """1 for words with one stem, and else their cosine, if it is positive."""
    stems: dict[str, int] = {}
    rows, columns = (
        np.array([stems.setdefault(" ".join(_terms(word)), len(stems)) for word in words])
        for words in (hypothesis, text)
    )
    same = (rows[:, None] == columns).astype(np.float64)
    return (table(hypothesis) @ table(text).T).clip(same, 1) if table else same


def weights(words: Sequence[str], rarity: Rarity) -> Floats:
    """Normalised inverse document frequencies. A word is as rare as the rarest of its terms."""
    found = np.array([max(map(rarity, _terms(word)), default=0) for word in words], np.float64)
    return found / (found.sum() or 1)
