"""Order the results of an inquiry, and say how likely each is to be the right one.

A small network scores each result by its features. The results compete with each other and with "none of them", whose
score is 0, so a confidence is a probability. `kbqa.learning.ranker` fits the weights.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kbqa import resources
from kbqa.inquiry import Trial
from kbqa.scoring.features import Describer

Floats = NDArray[np.float64]


class Ranked(NamedTuple):
    trial: Trial
    confidence: float


@dataclass(frozen=True)
class Ranker:
    names: Sequence[str]  # of the features
    direct: Floats
    inward: Floats
    biases: Floats
    outward: Floats

    def scores(self, described: Sequence[Mapping[str, float]]) -> Floats:
        rows = np.array([[each.get(name, 0.0) for name in self.names] for each in described], np.float64)
        found: Floats = rows @ self.direct + np.tanh(rows @ self.inward + self.biases) @ self.outward
        return found


@cache
def load() -> Ranker:
    saved = json.loads(Path(resources.model("ranker.json")).read_bytes())
    return Ranker(saved.pop("names"), **{name: np.array(weights) for name, weights in saved.items()})


def rank(describer: Describer) -> list[Ranked]:
    """Best first, one for each different result. Results that differ only by an added column share their chances."""
    results = describer.results()
    if not results:
        return []
    groups, scores = [group for group, _ in results], load().scores([features for _, features in results])
    chances = np.exp(scores - np.logaddexp.reduce([0.0, *scores]))
    shared = [
        sum(chance for other, chance in zip(groups, chances, strict=True) if group.resembles(other)) for group in groups
    ]
    order = sorted(range(len(groups)), key=lambda at: (-round(shared[at], 9), -chances[at]))
    return [Ranked(groups[at].trials[0], round(float(shared[at]), 4)) for at in order]
