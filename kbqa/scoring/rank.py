"""Run the likeliest readings, price each by what it finds, and turn the prices into confidences."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from kbqa.stores.store import Row

MAX_RUNS = 5
NOTHING_FOUND = 0.3  # "none" is an answer, so this only breaks near ties
BARRED = 0.15
RIVAL = 0.25  # a reading this close to the best is worth running, to offer it
TEMPERATURE = 0.25
HALF_SURE = 0.85  # the cost, for each link used, at which a reading is as likely wrong as right
STEEPNESS = 6.0
DROPS_WORDS = 0.1  # what is left of the confidence for each word left unexplained

T = TypeVar("T")


@dataclass(frozen=True)
class Outcome(Generic[T]):
    reading: T
    rows: Sequence[Row]
    cost: float
    links: int
    unexplained: int
    barred: bool = False  # the data cannot answer it, so any likely rival goes first

    @property
    def found_nothing(self) -> bool:
        return not self.rows or (len(self.rows) == 1 and all(cell is None or cell == 0 for cell in self.rows[0]))

    @property
    def price(self) -> float:
        return self.cost + (BARRED if self.barred else NOTHING_FOUND * self.found_nothing)


def worth_running(outcomes: Sequence[Outcome[T]]) -> float:
    """The most that another reading may cost, given the outcomes so far."""
    return min((outcome.price + RIVAL for outcome in outcomes), default=math.inf) if len(outcomes) < MAX_RUNS else -1.0


def rank(outcomes: Sequence[Outcome[T]]) -> Iterator[tuple[Outcome[T], float]]:
    """Best first, one for each different result, with its confidence. Readings that agree support each other."""
    agreeing: dict[frozenset[Row], list[Outcome[T]]] = {}
    for outcome in sorted(outcomes, key=lambda each: each.price):
        agreeing.setdefault(frozenset(outcome.rows), []).append(outcome)
    best = min((outcome.price for outcome in outcomes), default=0.0)
    weights = [sum(math.exp((best - each.price) / TEMPERATURE) for each in group) for group in agreeing.values()]
    ceiling = 1.0
    for (first, *_), weight in zip(agreeing.values(), weights, strict=True):
        strain = first.cost / math.sqrt(max(first.links, 1))
        plausibility = 1 / (1 + math.exp(min(STEEPNESS * (strain - HALF_SURE), 50)))
        ceiling = min(ceiling, plausibility * weight / sum(weights) * DROPS_WORDS**first.unexplained)
        yield first, ceiling
