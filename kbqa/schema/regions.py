"""The part of a large schema that lies around the tables of which a question speaks."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from kbqa.schema.model import Class, Schema
from kbqa.schema.paths import HUB, MAX_STEPS

MAX_CLASSES = 14  # a region is filled up to so many
MAX_CENTRES, MAX_PER_WORD = 4, 3
DECAY = 0.85  # what a word's evidence is still worth one join away
RIVAL = 0.25  # a table that scores at most this much less than the best is as likely to be meant

Evidence = NDArray[np.float64]  # for each word and class, from 0 to 1: how well something of the class fits the word


class Regions:
    """All that grows with the schema is done on arrays, so a thousand tables take little longer than ten."""

    def __init__(self, schema: Schema) -> None:
        self.classes = list(schema.classes.values())
        self.numbers = {cls: at for at, cls in enumerate(self.classes)}
        keys = sorted({(self.numbers[each.domain], self.numbers[each.range]) for each in schema.relations})
        ends = np.array(sorted({*keys, *(key[::-1] for key in keys), *((at, at) for at in self.numbers.values())}))
        self._to, self._starts = ends[:, 1], np.searchsorted(ends[:, 0], range(len(self.classes)))
        self._joined: list[list[int]] = [each.tolist() for each in np.split(self._to, self._starts[1:])]
        self._parents: list[list[int]] = [[] for _ in self.classes]
        for child, parent in keys:
            self._parents[child].append(parent)
        self._main = self.numbers[schema.main]

    def choose(self, evidence: Evidence, kept: Sequence[Class] = ()) -> tuple[Class, ...]:
        """The tables near which most of the words are found, those that have the words, and then their neighbours."""
        scores = self._spread(evidence).sum(axis=0)
        likely = np.flatnonzero(scores >= scores.max() - RIVAL) if scores.any() else np.array([self._main])
        centres = likely[np.argsort(-scores[likely], kind="stable")][:MAX_CENTRES].tolist()
        chosen = dict.fromkeys(each for centre in centres for each in self._needed(centre, evidence))
        chosen |= dict.fromkeys(self.numbers[cls] for cls in kept)
        neighbours = islice(self._around([*chosen]), max(MAX_CLASSES - len(chosen), 0))
        return tuple(self.classes[at] for at in sorted(chain(chosen, neighbours)))

    def _spread(self, evidence: Evidence) -> Evidence:
        for _ in range(MAX_STEPS):
            evidence = np.maximum(evidence, DECAY * np.maximum.reduceat(evidence[:, self._to], self._starts, axis=1))
        return evidence

    def _needed(self, centre: int, evidence: Evidence) -> Iterator[int]:
        """The centre, the tables that best have each word as seen from there, and those on the way to them."""
        yield centre
        [nearness] = self._spread(np.eye(1, len(self.classes), centre))
        for worth in evidence * nearness:
            good = np.flatnonzero((worth > 0) & (worth >= worth.max() - RIVAL))
            best = good[np.argsort(-worth[good], kind="stable")].tolist()
            for at in best if len(best) <= MAX_PER_WORD else best[:1]:
                while at != centre:
                    yield at
                    at = self._joined[at][nearness[self._joined[at]].argmax()]

    def _around(self, region: list[int]) -> Iterator[int]:
        """Nearest first. Of the many tables that refer to a hub, none is likelier than another."""
        seen = set(region)
        for at in region:
            for other in self._joined[at] if len(self._joined[at]) <= HUB else self._parents[at]:
                if other not in seen:
                    seen.add(other)
                    region.append(other)
                    yield other
