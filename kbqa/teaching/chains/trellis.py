"""Sums and searches over all the ways in which chains of moves can take in the words of a question.

A state is a stretch of words, with the move that took in its latest word. That move takes words to the right, then to
the left, and then gives way to the next. Arrays are by the length of the stretch, then by its start, then by move.
"""

import heapq
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

import numpy as np

from kbqa.scoring.rank import Floats

Path = tuple[int, ...]  # the moves of a chain, by number
BLOCKS = 5  # the factors that have a row for each word


class Factors(NamedTuple):
    """Views of one table that has a column for each move. The same shape holds how often each factor is expected."""

    take: Floats  # a word
    right: Floats  # to open with this word, on the right
    left: Floats
    before: Floats  # to open on the right while the word before this one waits
    after: Floats  # and on the left while the word after this one does
    first: Floats  # to start a chain
    last: Floats
    follow: Floats  # the move of this row

    @staticmethod
    def of(table: Floats, words: int) -> "Factors":
        rest = table[BLOCKS * words :]
        take, right, left, before, after = table[: BLOCKS * words].reshape(BLOCKS, words, -1)
        return Factors(take, right, left, before, after, rest[0], rest[1], rest[2:])


class _Ends(NamedTuple):
    """The sums from the states of one length to the end."""

    right: Floats  # while the move may take words on the right
    left: Floats  # once it may not
    opens_right: Floats  # if this move opens next, on the right
    opens_left: Floats


class Trellis:
    def __init__(self, table: Floats, words: int) -> None:
        self._table, self._words, self._factors = table, words, Factors.of(table, words)

    def expected(self) -> tuple[float, Floats]:
        """The sum over all chains, and how often each factor is used in the mean."""
        f, n, (rights, alls), ends = self._factors, self._words, self._forward, self._backward
        counts = Factors.of(table := np.zeros_like(self._table), n)
        counts.first[:] = (starts := rights[0] * ends[0].right).sum(0)
        counts.right[:] = counts.take[:] = starts
        counts.last[:] = alls[-1][0] * f.last
        for size in range(1, n):
            ready, rest = alls[size - 1] @ f.follow, n - size
            opened_right, opened_left = (
                (ready * ends[size - 1].opens_right)[:-1],
                (ready * ends[size - 1].opens_left)[1:],
            )
            counts.right[size:] += opened_right
            counts.before[:rest] += opened_right
            counts.left[:rest] += opened_left
            counts.after[size:] += opened_left
            counts.take[size:] += rights[size] * ends[size].right
            counts.take[:rest] += (alls[size] - rights[size]) * ends[size].left
        counts.follow[:] = f.follow * (np.concatenate(alls).T @ self._onward)
        return self.total, table / (self.total or 1.0)

    @cached_property
    def total(self) -> float:
        return float((self._backward[0].right * self._starts).sum())

    def only(self, paths: Sequence[Path]) -> tuple[float, Floats]:
        """Like `expected`, but over just these chains."""
        prefixes = list(dict.fromkeys(path[: at + 1] for path in paths for at in range(len(path))))
        moves, top = [prefix[-1] for prefix in prefixes], BLOCKS * self._words + 2
        rows = [*range(top), *(top + move for move in moves)]
        factors = Factors.of(table := self._table[np.ix_(rows, moves)], self._words)
        factors.first[:] *= [len(prefix) == 1 for prefix in prefixes]
        factors.last[:] *= [prefix in paths for prefix in prefixes]
        factors.follow[:] *= [[later[:-1] == earlier for later in prefixes] for earlier in prefixes]
        total, own = Trellis(table, self._words).expected()
        np.add.at(counts := np.zeros_like(self._table), np.ix_(rows, moves), own)
        return total, counts

    def likeliest(self, longest: int, width: int) -> Iterator[tuple[Path, float]]:
        """Chains with their sums, greatest first. Of each length, only the `width` best prefixes are pursued."""
        f, order, room = self._factors, count(), [width] * (longest + 1)
        sums = (self._backward[0].right * self._starts).sum(0)
        queue: list[tuple[float, int, Path, Floats | None, bool]]
        queue = [(-sums[move], next(order), (move,), None, False) for move in np.flatnonzero(sums).tolist()]
        heapq.heapify(queue)
        while queue:
            promise, _, path, before, whole = heapq.heappop(queue)
            if whole:
                yield path, -promise
                continue
            if not room[len(path)]:
                continue
            room[len(path)] -= 1
            reached = self._extended(path, before)
            if ended := reached[-1] * f.last[path[-1]]:
                heapq.heappush(queue, (-ended, next(order), path, None, True))
            sums = (reached @ self._onward) * f.follow[path[-1]] * (len(path) < longest)
            for move in (move for move in np.argsort(-sums)[:width].tolist() if sums[move]):
                heapq.heappush(queue, (-sums[move], next(order), (*path, move), reached, False))

    def _extended(self, path: Path, before: Floats | None) -> Floats:
        """The sums for each stretch of a prefix, from those of the prefix without its last move."""
        f, n, move = self._factors, self._words, path[-1]
        take, right, left, waits_before, waits_after = (each[:, move].tolist() for each in f[:BLOCKS])
        ready = (before * f.follow[path[-2], move]).tolist() if before is not None else [0.0] * len(self._onward)
        rights = self._starts[:, move].tolist() if before is None else [0.0] * n
        found, at = rights.copy(), 0
        for size in range(1, n):
            starts = range(n - size)
            rights = [(ready[at + i] * waits_before[i] * right[i + size] + rights[i]) * take[i + size] for i in starts]
            found += [
                rights[i] + (ready[at + i + 1] * waits_after[i + size] * left[i] + found[at + i + 1]) * take[i]
                for i in starts
            ]
            at += n - size + 1
        return np.array(found)

    @cached_property
    def _starts(self) -> Floats:
        return self._factors.first * self._factors.right * self._factors.take

    @cached_property
    def _forward(self) -> tuple[list[Floats], list[Floats]]:
        """The sums up to each state: of those that may still take words on the right, and of all."""
        f, rights, alls = self._factors, [self._starts], [self._starts]
        for size in range(1, self._words):
            ready, rest = alls[-1] @ f.follow, self._words - size
            rights.append((ready[:-1] * f.before[:rest] * f.right[size:] + rights[-1][:-1]) * f.take[size:])
            alls.append(rights[-1] + (ready[1:] * f.after[size:] * f.left[:rest] + alls[-1][1:]) * f.take[:rest])
        return rights, alls

    @cached_property
    def _backward(self) -> list[_Ends]:
        f, nothing = self._factors, np.zeros((1, len(self._factors.last)))
        found = [_Ends(f.last[None], f.last[None], nothing, nothing)]
        for size in range(self._words - 1, 0, -1):
            rest = self._words - size
            right = np.concatenate([found[-1].right * f.take[size:], nothing])
            left = np.concatenate([nothing, found[-1].left * f.take[:rest]])
            opens_right, opens_left = right.copy(), left.copy()
            opens_right[:-1] *= f.before[:rest] * f.right[size:]
            opens_left[1:] *= f.after[size:] * f.left[:rest]
            left += (opens_right + opens_left) @ f.follow.T
            found.append(_Ends(left + right, left, opens_right, opens_left))
        return found[::-1]

    @cached_property
    def _onward(self) -> Floats:
        """For each stretch and move: the sum from opening that move there to the end."""
        return np.concatenate([each.opens_right + each.opens_left for each in self._backward])
