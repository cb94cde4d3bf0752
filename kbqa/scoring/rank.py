"""Order some candidates, and say how likely each is to be the right one. Data and documents are ranked alike.

A small network scores each candidate by its features. The candidates compete with each other and with "none of them",
whose score is 0, so a confidence is a probability. `kbqa.learning.fitting` fits the weights.
"""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from kbqa import resources

Floats = NDArray[np.float64]
Features = Iterator[tuple[str, float]]


class Merged(Protocol):
    """Candidates that are one answer."""

    def resembles(self, other: Self, /) -> bool:
        """Whether a user who wants the one would be content with the other."""


M = TypeVar("M", bound=Merged)


class Ranked(NamedTuple, Generic[M]):
    group: M
    confidence: float
    score: float  # the log of its odds against "none of them"


@dataclass(frozen=True)
class Ranker:
    names: Sequence[str]  # of the features
    direct: Floats
    inward: Floats
    biases: Floats
    outward: Floats

    def scores(self, described: Sequence[Mapping[str, float]]) -> Floats:
        rows = np.array([[each.get(name, 0.0) for name in self.names] for each in described], np.float64)
        rows = rows.reshape(-1, len(self.names))
        found: Floats = rows @ self.direct + np.tanh(rows @ self.inward + self.biases) @ self.outward
        return found


@cache
def load(model: str) -> Ranker:
    saved = json.loads(Path(resources.model(f"{model}.json")).read_bytes())
    return Ranker(saved.pop("names"), **{name: np.array(weights) for name, weights in saved.items()})


def log_chances(model: str, described: Sequence[Mapping[str, float]]) -> list[float]:
    return _normalised(load(model).scores(described))


def logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


def chances(scores: Sequence[float]) -> list[float]:
    return [math.exp(each) for each in _normalised(np.array(scores))]


def rank(model: str, results: Sequence[tuple[M, Mapping[str, float]]]) -> list[Ranked[M]]:
    """Best first. Those that resemble each other share their chances."""
    groups, scores = [group for group, _ in results], load(model).scores([features for _, features in results])
    own = chances(scores.tolist())
    shared = [
        sum(chance for other, chance in zip(groups, own, strict=True) if group.resembles(other)) for group in groups
    ]
    order = sorted(range(len(groups)), key=lambda at: (-round(shared[at], 9), -own[at]))
    return [Ranked(groups[at], round(float(shared[at]), 4), float(scores[at])) for at in order]


def _normalised(scores: Floats) -> list[float]:
    found: list[float] = (scores - np.logaddexp.reduce([0.0, *scores])).tolist()
    return found
