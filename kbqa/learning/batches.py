"""Which lessons are taught in which order, and each batch of them as tensors."""

import random
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from kbqa.learning.lessons import Lesson, Question

BATCH, POOL = 24, 40  # lessons of like length are batched, out of so many batches' worth
ROUND = 4
MIX = {"written": 1.0, "spider": 1.0, "tables": 0.6, "generated": 0.2, "wikisql": 0.15}  # of each part, in an epoch

Batch = dict[str, Tensor]


def schedule(questions: Sequence[Question], epochs: int, chance: random.Random) -> list[list[Lesson]]:
    batches = []
    for _ in range(epochs):
        drawn = [
            chance.choice(each.variants) for each in questions for _ in range(int(MIX[each.part] + chance.random()))
        ]
        chance.shuffle(drawn)
        for start in range(0, len(drawn), BATCH * POOL):
            cut = by_length(drawn[start : start + BATCH * POOL])
            batches += chance.sample(cut, len(cut))
    return batches


def by_length(lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    ordered = sorted(lessons, key=lambda each: len(each.scene.pieces) + len(each.scene.nodes) / 2)
    return [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]


def stacked(lessons: Sequence[Lesson]) -> Batch:
    """The encoder's inputs, and the lessons' "steps", "kinds" and "lacking"."""
    scenes = [each.scene.inputs() for each in lessons]
    inputs = {name: _padded([each[name] for each in scenes], 1 if name == "nodes" else 2) for name in scenes[0]}
    return inputs | {
        "steps": _padded([each.steps if len(each.steps) else np.zeros((1, 3), np.int32) for each in lessons]).long(),
        "kinds": _padded([each.kinds for each in lessons], extra=ROUND),
        "lacking": _padded([np.pad(each.lacking, (0, len(each.scene.nodes) - each.scene.words)) for each in lessons]),
    }


def _padded(arrays: Sequence[np.ndarray], varying: int = 1, extra: int = 0) -> Tensor:
    """Sizes that vary are rounded up, since kernels are compiled anew for each shape."""
    sizes = np.max([each.shape for each in arrays], axis=0)
    shape = [-(-size // ROUND) * ROUND + extra if at < varying else size for at, size in enumerate(sizes)]
    whole = np.zeros((len(arrays), *shape), arrays[0].dtype)
    for row, each in zip(whole, arrays, strict=True):
        row[tuple(map(slice, each.shape))] = each
    return torch.from_numpy(whole)
