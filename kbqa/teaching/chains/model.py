"""The weights of the chain parser: one for each feature of a word and trait of a move. They are fitted by AdaGrad."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from kbqa.scoring.rank import Floats
from kbqa.teaching.chains.cues import FAMILIES
from kbqa.teaching.chains.moves import Chain
from kbqa.teaching.chains.scene import Scene
from kbqa.teaching.chains.trellis import Factors, Path, Trellis

MAX_MOVES, MIN_WIDTH = 7, 8
RATE, DAMPING = 0.2, 0.03
AVERAGED, SNAPSHOTS = 0.6, 16  # the weights are the mean of some from this last share of the steps
LEARNT = 0.98  # an example that is so likely already changes nothing
# What each kind of cue adds at first, to take a word and to open with it.
_CUE_WEIGHTS = {"class": (3, 1), "member": (2.5, 4), "way": (2.5, 1), "kind": (2.5, 1), "name": (4, 0)}

Example = tuple[Scene, Sequence[Path]]  # with the chains that may be meant


class Model:
    def __init__(self) -> None:
        self._features: dict[str, int] = {}
        self._traits: dict[str, int] = {}
        self._weights = np.zeros((2, 1, 1), np.float32)  # and their squared gradients; row and column 0 are the unknown
        self._cues = np.array([[_CUE_WEIGHTS[cue] for cue in FAMILIES], np.ones((len(FAMILIES), 2))])

    def likeliest(self, scene: Scene, count: int, ends: Sequence[bool] | None = None) -> Iterator[tuple[Chain, float]]:
        """Chains with their probabilities. With `ends`, just those that end in a move that it allows."""
        table = self._table(scene, self._weights[0][self._place(scene)], *scene.design())
        trellis = Trellis(table, scene.words)
        total = trellis.total
        if ends is not None:
            Factors.of(table := table.copy(), scene.words).last[:] *= ends
            trellis = Trellis(table, scene.words)
        for path, weight in islice(trellis.likeliest(MAX_MOVES, max(count, MIN_WIDTH)), count):
            yield tuple(scene.moves[at] for at in path), float(weight / total)

    def fit(self, examples: Sequence[Example], rounds: int) -> None:
        for scene, _ in examples:
            _enter(self._features, scene.features)
            _enter(self._traits, scene.traits)
        _, features, traits = self._weights.shape
        more = (0, 0), (0, len(self._features) + 1 - features), (0, len(self._traits) + 1 - traits)
        self._weights, shuffler = np.pad(self._weights, more), random.Random(len(examples))
        order = [each for _ in range(rounds) for each in shuffler.sample(examples, len(examples))]
        snapshots = []
        for left, example in zip(reversed(range(len(order))), order, strict=True):
            self._step(*example)
            if left < len(order) * AVERAGED and not left % (len(order) // SNAPSHOTS + 1):
                snapshots.append(self._weights[0].copy())
        if snapshots:
            self._weights[0] = sum(snapshots) / len(snapshots)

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
        self._weights[0][place] = weights + RATE * slope / np.sqrt(squares + DAMPING)
        by_word = Factors.of(excess, scene.words)
        slope = np.tensordot(cued, [by_word.take, by_word.right + by_word.left], ((1, 2), (1, 2)))
        self._cues[1] += slope**2
        self._cues[0] += RATE * slope / np.sqrt(self._cues[1])

    def _place(self, scene: Scene) -> tuple[NDArray[np.intp], ...]:
        return np.ix_(
            [self._features.get(each, 0) for each in scene.features],
            [self._traits.get(each, 0) for each in scene.traits],
        )

    def _table(self, scene: Scene, weights: NDArray[np.float32], seen: Floats, held: Floats, cued: Floats) -> Floats:
        scores = (seen @ weights) @ held.T
        factors, (taking, opening) = Factors.of(scores, scene.words), np.tensordot(self._cues[0].T, cued, 1)
        factors.take[:] += taking
        factors.take[:] -= factors.take.max(1, keepdims=True)  # each word is taken once, so this only averts overflow
        factors.right[:] += opening
        factors.left[:] += opening
        found: Floats = np.exp(scores) * scene.allowed()
        return found


def _enter(numbers: dict[str, int], names: Iterable[str]) -> None:
    for name in names:
        numbers.setdefault(name, len(numbers) + 1)
