"""Score candidates by their preferences, with a small network. `kbqa.learning.pronouns` fits the weights."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kbqa import resources
from kbqa.errors import ModelError

FORMAT = 1
MODEL = "pronouns.json"


class Ranker:
    """Each feature has a row of weights: first its direct one, then one for each hidden unit."""

    def __init__(self, saved: Mapping[str, Any]) -> None:
        if saved.get("format") != FORMAT:
            raise ModelError(f"{MODEL} is not in format {FORMAT}; reinstall kbqa")
        self._rows = {name: at for at, name in enumerate(saved["features"])}
        self._weights = np.array(list(saved["features"].values()))
        self._outward = np.array(saved["outward"])

    def scores(self, described: Sequence[Sequence[str]]) -> NDArray[np.float64]:
        rows = self._rows
        known = [[rows[name] for name in features if name in rows] for features in described]
        starts = np.cumsum([0, *map(len, known[:-1])])
        sums = np.add.reduceat(self._weights[[row for each in known for row in each]], starts)
        found: NDArray[np.float64] = sums[:, 0] + np.tanh(sums[:, 1:]) @ self._outward
        return found


@cache
def load() -> Ranker:
    return Ranker(json.loads(Path(resources.model(MODEL)).read_bytes()))
