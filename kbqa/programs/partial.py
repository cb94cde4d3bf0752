"""A program being written from left to right. It tells what may come next, so that only well-typed ones are written."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kbqa.language.literals import Number
from kbqa.programs.operators import OPERATORS, kind_of, slot_after
from kbqa.programs.tree import ORDERED, Call, Kind, Leaf, Program

STOP = Call("stop")  # ends the arguments of an operator that takes any number
CONSTANTS = tuple(Number(value) for value in (0, 1, 2, 3, 5, 7, 10, 12, 13, 18, 24, 50, 60, 65, 100, 1000))
Action = Call | Leaf  # a call without its arguments, `STOP`, or a leaf
KEYWORDS: tuple[Action, ...] = (STOP, *map(Call, OPERATORS), *CONSTANTS)  # the actions that every question offers

_PLACES = [(name, at) for name, each in OPERATORS.items() for at in range(len(each.takes) + 2 * bool(each.rest))]
_PLACE_NUMBERS = {place: number for number, place in enumerate(_PLACES, start=1)}
PLACES = len(_PLACES) + 1
_STOPS = 1 << len(Kind)
_KEYWORD_KINDS = (_STOPS, *map(kind_of, KEYWORDS[1:]))


class Partial(NamedTuple):
    """The innermost call that lacks arguments. At the top there is no operator, and in the end one argument."""

    operator: str | None = None
    args: tuple[Program, ...] = ()
    outer: Partial | None = None

    @property
    def program(self) -> Program | None:
        """The whole of it, if it is complete."""
        return self.args[0] if self.args and not self.operator else None

    @property
    def accepts(self) -> Kind:
        if not (self.operator and self.outer):
            return Kind.QUESTION
        operator = OPERATORS[self.operator]
        slot = slot_after(operator, self.args)
        assert slot
        if operator.transparent and not self.args:
            return self.outer.accepts & ORDERED or Kind.NUMBER
        return slot.accepts

    @property
    def may_stop(self) -> bool:
        return self.operator is not None and len(self.args) >= len(OPERATORS[self.operator].takes)

    @property
    def place(self) -> int:
        """A number for the operator and the argument that is due."""
        if not self.operator:
            return 0
        return _PLACE_NUMBERS[self.operator, min(len(self.args), len(OPERATORS[self.operator].takes) + 1)]

    def then(self, action: Action) -> Partial:
        if action is STOP:
            return self._closed()
        after = Partial(action.operator, (), self) if isinstance(action, Call) else self._with(action)
        return after._settled()

    def _with(self, arg: Program) -> Partial:
        return Partial(self.operator, (*self.args, arg), self.outer)

    def _settled(self) -> Partial:
        full = self.operator and not OPERATORS[self.operator].rest and self.may_stop
        return self._closed() if full else self

    def _closed(self) -> Partial:
        assert self.operator and self.outer
        return self.outer._with(Call(self.operator, self.args))._settled()


def actions(program: Program) -> Iterator[Action]:
    """What writes the program."""
    if not isinstance(program, Call):
        yield program
        return
    yield Call(program.operator)
    for arg in program.args:
        yield from actions(arg)
    if OPERATORS[program.operator].rest:
        yield STOP


def wanted(partial: Partial) -> int:
    """An action may come next if this shares a bit with its entry in `kinds_of_actions`."""
    return int(partial.accepts) | (_STOPS if partial.may_stop else 0)


def kinds_of_actions(offered: Sequence[Leaf], unused: int = 0) -> NDArray[np.int32]:
    """For the keywords, then for some nodes that are no actions, then for the offered leaves."""
    return np.array([*_KEYWORD_KINDS, *[0] * unused, *map(kind_of, offered)], np.int32)
