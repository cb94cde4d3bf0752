"""Beam search over actions. Only those that keep a program well typed are ever considered."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kbqa.parsing.learned.network import MAX_ACTIONS, Memory, Network
from kbqa.programs.partial import KEYWORDS, Partial, kinds_of_actions, wanted
from kbqa.programs.tree import Leaf, Program

WIDTH = 6
NEVER = -1e9
MARGIN = 5.0  # a program that costs this much more than the best is dropped


class _Hypothesis(NamedTuple):
    cost: float  # a negative log probability
    partial: Partial
    last: int  # the number of its last action


def search(network: Network, memory: Memory, offered: Sequence[Leaf]) -> list[tuple[Program, float]]:
    """The likeliest programs, each with its cost. The offered leaves are the scene's last nodes."""
    first = len(memory.written) - len(offered)
    kinds = kinds_of_actions(offered, first - len(KEYWORDS))
    beam, past, done = [_Hypothesis(0.0, Partial(), 0)], network.begin(memory), list[tuple[Program, float]]()
    for _ in range(MAX_ACTIONS):
        logits, past = network.step(memory, past, [each.last for each in beam], [each.partial.place for each in beam])
        logits = np.where(kinds & np.array([[wanted(each.partial)] for each in beam]), logits, NEVER)
        costs = np.logaddexp.reduce(logits, axis=1, keepdims=True) - logits + np.array([[each.cost] for each in beam])
        costs[logits == NEVER] = np.inf  # where nothing may come next, such as a text when none is offered
        limit = min([costs.min(), *(cost for _, cost in done)]) + MARGIN
        grown, parents = [], []
        for best in np.argsort(costs, axis=None, kind="stable")[: WIDTH - len(done)].tolist():
            parent, action = divmod(best, costs.shape[1])
            if (cost := float(costs[parent, action])) > limit or cost == np.inf:
                break
            partial = beam[parent].partial.then(offered[action - first] if action >= first else KEYWORDS[action])
            if partial.program:
                done.append((partial.program, cost))
            else:
                grown.append(_Hypothesis(cost, partial, action))
                parents.append(parent)
        if not grown:
            break
        beam, past = grown, past[:, parents]
    return sorted(done, key=lambda pair: pair[1])
