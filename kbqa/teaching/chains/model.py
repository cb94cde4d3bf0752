"""The weights of the chain parser: one for each feature of a word and trait of a move. They are fitted by AdaGrad."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from kbqa.scoring.rank import Floats
from kbqa.teaching.chains.moves import Chain
from kbqa.teaching.chains.scene import CUES, Scene
from kbqa.teaching.chains.trellis import Factors, Path, Trellis

MAX_MOVES = 7
RATE, DAMPING, DECAY = 0.25, 0.1, 0.003
LEARNT = 0.98  # an example that is so likely already changes nothing
_CUE_WEIGHTS = {"class": 3.0, "member": 4.0, "way": 2.0, "kind": 2.5, "name": 4.0}

Example = tuple[Scene, Sequence[Path]]  # with the chains that may be meant


class Model:
    def __init__(self) -> None:
        self._features: dict[str, int] = {}
        self._traits: dict[str, int] = {}
        self._weights = np.zeros((2, 1, 1), np.float32)  # and their squared gradients; row and column 0 are the unknown
        self._cues = np.array([[_CUE_WEIGHTS[cue] for cue in CUES], [1.0] * len(CUES)])

    def likeliest(self, scene: Scene, ends: Sequence[bool] | None = None) -> Iterator[tuple[Chain, float]]:
        """Chains with their probabilities. With `ends`, just those that end in a move that it allows."""
        table = self._table(scene, self._weights[0][self._place(scene)], *scene.design())
        trellis = Trellis(table, scene.words)
        total = trellis.total
        if ends is not None:
            Factors.of(table := table.copy(), scene.words).last[:] *= ends
            trellis = Trellis(table, scene.words)
        for path, weight in trellis.likeliest(MAX_MOVES):
            yield tuple(scene.moves[at] for at in path), weight / total

    def fit(self, examples: Sequence[Example], rounds: int) -> None:
        for scene, _ in examples:
            _enter(self._features, scene.features)
            _enter(self._traits, scene.traits)
        _, features, traits = self._weights.shape
        more = (0, 0), (0, len(self._features) + 1 - features), (0, len(self._traits) + 1 - traits)
        self._weights, shuffler = np.pad(self._weights, more), random.Random(len(examples))
        for _ in range(rounds):
            for example in shuffler.sample(examples, len(examples)):
                self._step(*example)

    def _step(self, scene: Scene, paths: Sequence[Path]) -> None:
        place, (seen, held, cued) = self._place(scene), scene.design()
        weights = self._weights[0][place]
        trellis = Trellis(self._table(scene, weights, seen, held, cued), scene.words)
        right, wanted = trellis.only(paths)
        if not 0 < right < LEARNT * trellis.total:
            return
        excess = wanted - trellis.expected()[1]
        slope = seen.T @ (excess @ held)
        squares = self._weights[1][place] + slope**2
        self._weights[1][place] = squares
        slope -= DECAY * weights
        self._weights[0][place] = weights + RATE * slope / np.sqrt(squares + DAMPING)
        slope = (cued * excess[: scene.words]).sum((1, 2))
        self._cues[1] += slope**2
        self._cues[0] += RATE * slope / np.sqrt(self._cues[1])

    def _place(self, scene: Scene) -> tuple[NDArray[np.intp], ...]:
        return np.ix_(
            [self._features.get(each, 0) for each in scene.features],
            [self._traits.get(each, 0) for each in scene.traits],
        )

    def _table(self, scene: Scene, weights: NDArray[np.float32], seen: Floats, held: Floats, cued: Floats) -> Floats:
        scores = (seen @ weights) @ held.T
        takes = scores[: scene.words]
        takes += np.tensordot(self._cues[0], cued, 1)
        takes -= takes.max(1, keepdims=True)  # every chain takes every word once, so this only averts an overflow
        found: Floats = np.exp(scores) * scene.allowed()
        return found


def _enter(numbers: dict[str, int], names: Sequence[str]) -> None:
    for name in names:
        numbers.setdefault(name, len(numbers) + 1)
