"""Join paths: the likeliest ways in which the entities of two classes are related."""

import heapq
import math
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from kbqa.schema.model import Class, Relation, Schema

MAX_STEPS = 4
HUB = 20  # a table with more joins than this relates nearly anything to anything
MAX_PATHS = 3  # kept between two classes
MARGIN = 0.6  # how much longer than the shortest a kept path may be
SHIFT = 0.25  # to treat an entity as a member of another class, which only some of its own class are
SHARED_PARENT = 0.8  # up one key and down another relates things that merely have something in common


class Step(NamedTuple):
    """A relation, followed forwards or backwards."""

    relation: Relation
    forward: bool = True

    @property
    def source(self) -> Class:
        return self.relation.domain if self.forward else self.relation.range

    @property
    def target(self) -> Class:
        return self.relation.range if self.forward else self.relation.domain

    @property
    def to_one(self) -> bool:
        return self.relation.single if self.forward else self.relation.exclusive

    @property
    def reverse(self) -> "Step":
        return Step(self.relation, not self.forward)


class Path(NamedTuple):
    length: float
    steps: tuple[Step, ...] = ()


class Paths:
    """Searches outwards from a class when first asked about it, so the cost follows what questions mention."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._steps: dict[Class, list[Step]] = defaultdict(list)
        for relation in schema.relations:
            self._steps[relation.domain].append(Step(relation))
            self._steps[relation.range].append(Step(relation, forward=False))
        self._found: dict[Class, dict[Class, list[Path]]] = {}
        self._kin: dict[Class, dict[Class, float]] = {}

    def kin(self, cls: Class) -> dict[Class, float]:
        """The classes to which an entity of this one may belong, each with the cost of assuming that it does."""
        if cls not in self._kin:
            others = [self.schema.classes[name] for name in sorted(cls.overlaps)]
            above = {ancestor for parent in cls.parents for ancestor in self._lineage(parent)}
            self._kin[cls] = {cls: 0.0} | {other: 0.0 if other.name in above else SHIFT for other in others}
        return self._kin[cls]

    def _lineage(self, name: str) -> list[str]:
        line = [name]
        for each in line:
            line += [parent for parent in self.schema.classes[each].parents if parent not in line]
        return line

    def steps_from(self, cls: Class) -> list[tuple[float, Step]]:
        return [(shift, step) for kin, shift in self.kin(cls).items() for step in self._steps.get(kin, ())]

    def between(self, source: Class, target: Class, *, moving: bool = False) -> list[Path]:
        """Shortest first. Unless `moving`, staying put is a path between classes that share entities."""
        if not moving and (shift := self.kin(source).get(target)) is not None:
            return [Path(shift)]
        return self._from(source).get(target, [])

    def around(self, source: Class) -> list[tuple[Class, float]]:
        """Every class within reach, the class itself first, with the length of the shortest path to it.

        In a large schema that leaves out the many tables that refer to a hub.
        """
        found = self._search(source, widest=HUB) if self.schema.is_large else self._from(source)
        return [*(self.kin(source) | {cls: paths[0].length for cls, paths in found.items()} | self.kin(source)).items()]

    def _from(self, source: Class) -> dict[Class, list[Path]]:
        if source not in self._found:
            self._found[source] = self._search(source)
        return self._found[source]

    def _search(self, source: Class, widest: float = math.inf) -> dict[Class, list[Path]]:
        found: dict[Class, list[Path]] = defaultdict(list)
        order = count()
        frontier = [(0.0, next(order), Path(0.0))]
        while frontier:
            path = heapq.heappop(frontier)[2]
            here = path.steps[-1].target if path.steps else source
            if path.steps and not self._keep(path, found[here]):
                continue
            for kin, shift in self.kin(here).items() if path.steps else ():
                if kin is not here:
                    self._keep(Path(path.length + shift, path.steps), found[kin])
            if len(path.steps) < MAX_STEPS and not (path.steps and here is source):
                for shift, step in (steps := self.steps_from(here)):
                    if (step.forward or len(steps) <= widest) and (not path.steps or step != path.steps[-1].reverse):
                        longer = Path(path.length + shift + _length(step, path.steps), (*path.steps, step))
                        heapq.heappush(frontier, (longer.length, next(order), longer))
        return dict(found)

    @staticmethod
    def _keep(path: Path, best: list[Path]) -> bool:
        best.append(path)
        best.sort(key=lambda each: each.length)
        best[:] = [each for each in best[:MAX_PATHS] if each.length <= best[0].length + MARGIN]
        return path in best


def _length(step: Step, before: tuple[Step, ...]) -> float:
    relation = step.relation
    length = (
        1.0
        + 0.1 * (relation.phrase != relation.range.phrase)
        + 0.05 * (not relation.declared)
        + 0.01 * (not step.forward)
    )
    if before and before[-1].forward and before[-1].to_one and not step.forward and not step.to_one:
        length += SHARED_PARENT
    return length
