"""Readings that give the same rows are one candidate, and support each other."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kbqa import sketch as s
from kbqa.inquiry import Trial
from kbqa.stores.store import Row

MAX_COMPARED = 1_000  # of longer results, only the length and so many first rows are compared


@dataclass(frozen=True, eq=False)
class Group:
    trials: Sequence[Trial]  # the one to show first
    size: int  # how many different rows
    columns: frozenset[frozenset[object]]
    order: tuple[Row, ...] | None  # its rows, if they are sorted

    def resembles(self, other: "Group") -> bool:
        """Whether one only adds columns to the other, repeats rows, or sorts those that the other does not."""
        if self.order and other.order and len(self.order[0]) == len(other.order[0]):
            return self is other or list(dict.fromkeys(self.order)) == list(dict.fromkeys(other.order))
        nested = self.columns <= other.columns or other.columns <= self.columns
        return self is other or (nested and self.size == other.size > 0)


def groups_of(trials: Sequence[Trial]) -> list[Group]:
    found: dict[tuple[tuple[Row, ...] | frozenset[object], int], tuple[list[Row], list[Trial]]] = {}
    for trial in sorted(trials, key=_precedence):
        rows, sketch = list(map(_rounded, trial.result.rows[:MAX_COMPARED])), trial.reading.parse.sketch
        ordered = isinstance(sketch, s.Question) and sketch.order and not isinstance(sketch.subject, s.Top)
        key = (
            tuple(rows) if ordered and rows[1:] else frozenset(Counter(rows).items()),
            max(len(trial.result.rows), MAX_COMPARED),
        )
        found.setdefault(key, (rows, []))[1].append(trial)
    return [
        Group(
            alike,
            len(set(rows)),
            frozenset(map(frozenset, zip(*rows, strict=True))),
            key if isinstance(key, tuple) else None,
        )
        for (key, _), (rows, alike) in found.items()
    ]


def _precedence(trial: Trial) -> tuple[int, bool, float]:
    """The grammar's links say exactly what each word was taken for, so its reading is shown if it is whole."""
    return len(trial.reading.parse.unexplained), trial.reading.parse.learned, trial.reading.cost


def _rounded(row: Row) -> Row:
    """Two ways to add up the same numbers may differ in the last digits."""
    return tuple(float(f"{cell:.9g}") if type(cell) is float else cell for cell in row)
