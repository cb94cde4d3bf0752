"""What kind of thing a question asks for, in the taxonomy of Li and Roth (2002).

A linear classifier reads the words, the headword with its kinds in WordNet, and the question's embedding.
`kbqa.learning.answer_types` fits it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from kbqa import resources
from kbqa.language.encoder import Encoder
from kbqa.language.wordnet import entry, lemmas
from kbqa.text.focus import parts_of
from kbqa.text.words import Word, split

FILE = "answer_types.npz"


@dataclass(frozen=True)
class AnswerType:
    """Prints as "HUM:ind"."""

    coarse: str
    fine: str

    def __str__(self) -> str:
        return f"{self.coarse}:{self.fine}"

    @property
    def description(self) -> str:
        """Such as "a person"."""
        return str(resources.ontology("answer_types")[self.coarse][self.fine][0])

    @property
    def marks(self) -> Sequence[str]:
        """Those of a phrase that would be such an answer."""
        found: Sequence[str] = resources.ontology("answer_types")[self.coarse][self.fine][1:]
        return found


@cache
def taxonomy() -> list[AnswerType]:
    return [AnswerType(coarse, fine) for coarse, fines in resources.ontology("answer_types").items() for fine in fines]


def classify(question: str, encoder: Encoder | None) -> dict[AnswerType, float]:
    """The probability of each type, likeliest first."""
    rows, weights, dense = _model()
    scores = weights[[rows[name] for name in set(features(question)) if name in rows]].sum(axis=0, dtype=np.float64)
    if encoder:
        scores += encoder.encode([question])[0] @ dense
    chances = np.exp(scores - np.logaddexp.reduce(scores))
    return {taxonomy()[at]: float(chances[at]) for at in np.argsort(-chances, kind="stable")}


def features(question: str) -> Iterator[str]:
    words = split(question)
    asks, focus, verb = parts_of(words)
    plain = ["<", *map(_generalised, words), ">"]
    yield from ("", f"asks {asks}", f"asks {asks} {bool(focus)} {verb is None}")
    yield f"{plain[1]} of length {min(sum(word.is_content for word in words), 4)}"
    yield from (_lemma(word.folded, "nv") for word in words)
    yield from map(" ".join, pairwise(plain))
    yield " ".join(plain[:4])
    yield " ".join(plain[-4:])
    if verb is not None:
        yield f"asks {asks} verb {_lemma(words[verb].folded, 'v')}"
    if focus:
        head = words[focus[-1]]
        noun = _lemma(head.folded, "n")
        yield from (f"head {noun}", f"kind {noun}")
        closing = not any(word.is_content for word in words[focus.stop :])
        yield f"asks {asks} head {'lower' if head.text.islower() else _generalised(head)} {closing}"
        yield from (f"kind {kind}" for kind in entry(noun).kinds if not closing or focus.start < 2)


def _generalised(word: Word) -> str:
    if word.text[0].isdigit():
        return "0"
    return "AA" if word.is_acronym else "Aa" if word.start and word.text[0].isupper() else word.folded


def _lemma(word: str, parts: str) -> str:
    return next(iter(lemmas(word, parts)), word)


@cache
def _model() -> tuple[Mapping[str, int], NDArray[np.float16], NDArray[np.float16]]:
    with np.load(resources.model(FILE)) as saved:
        names = saved["names"].tobytes().decode().split("\n")
        return {name: at for at, name in enumerate(names)}, saved["weights"], saved["dense"]
