"""The choices that elaboration makes: which join path, which date, which aggregate."""

from collections.abc import Hashable, Sequence
from operator import itemgetter
from typing import TypeVar

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.parsing.affinity import Affinity
from kbqa.schema.model import Class
from kbqa.schema.paths import Step

T = TypeVar("T")
Deviation = tuple[Hashable, int]  # what is chosen otherwise, and which option is taken

SECOND_BEST = 0.15  # the least that a deviation costs


class Choices:
    """Takes the first option of every choice but at most one, and remembers the others. The same choice, met again,
    is made alike, so one form never joins two classes in two ways by accident."""

    def __init__(self, affinity: Affinity, sketch: s.Sketch, deviation: Deviation | None = None) -> None:
        self._affinity, self._sketch, self._deviation = affinity, sketch, deviation
        self.passed_over: dict[Deviation, float] = {}

    def choose(self, what: Hashable, options: Sequence[tuple[T, float]]) -> T:
        if not options:
            raise FormError("the data has nothing of that kind")
        for position, (option, cost) in enumerate(options[1:], start=1):
            if self._deviation == (what, position):
                return option
            self.passed_over[what, position] = SECOND_BEST + cost - options[0][1]
        return options[0][0]

    def settle(self, measure: s.Measure, cls: Class, against: s.Operand | None = None) -> s.Measure:
        if isinstance(measure, s.When | s.Size):
            options = self._affinity.defaults.options(measure, cls, against)
            if isinstance(measure, s.When) and options[1:]:  # a date that the question mentions is the one meant
                mentioned = [node for node in s.walk(self._sketch) if isinstance(node, s.Field)]
                options = sorted(
                    ((field, cost + 1.5 * (field not in mentioned)) for field, cost in options), key=itemgetter(1)
                )
            return self.choose((measure, cls), options)
        return measure

    def occurrences(self, cls: Class) -> s.Set:
        options = [(each, float(rank)) for rank, each in enumerate(self._affinity.defaults.referring(cls))]
        return s.Things(self.choose(("occurs in", cls), options))

    def route(
        self, source: Class, target: Class, role: Step | None = None, *, moving: bool = False
    ) -> tuple[Step, ...]:
        """From something in a role, what is nearer to the role's other end is reached through it."""
        apart = self._affinity.apart
        if role and apart(role.source, target) < apart(source, target, moving=moving):
            return (role.reverse, *self.route(role.source, target))
        paths = self._affinity.paths.between(source, target, moving=moving)
        return self.choose((source, target, moving), [(path.steps, path.length) for path in paths])

    def route_of(self, test: s.Related, source: Class, role: Step | None) -> tuple[Step, ...]:
        """The steps from an entity to the members of the test's set."""
        goal, arrival = s.class_of(test.set), s.role_of(test.set)
        if test.step:
            return (*self.route(source, test.step.source, role), test.step, *self.route(test.step.target, goal))
        apart = self._affinity.apart
        if arrival and (test.other or apart(source, goal) > 0 or apart(source, arrival.source) == 0):
            return (*self.route(source, arrival.source, role), arrival)
        return self.route(source, goal, role, moving=test.other)
