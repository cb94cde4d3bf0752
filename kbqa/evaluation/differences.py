"""How a result differs from the rows that a user typed. Columns keep their order, and each row counts."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile, zip_longest
from typing import Any, NamedTuple

from kbqa.matching import Rows
from kbqa.project.cells import Figure, figure, truth


@dataclass(frozen=True)
class Difference:
    pairs: dict[int, int]  # for each row of the result that was expected, the index of the expected row
    missing: Rows
    unexpected: Rows
    misplaced: int | None = None  # the first row that is out of order, if the order counts and nothing else differs

    def __bool__(self) -> bool:
        return bool(self.missing or self.unexpected) or self.misplaced is not None


class _Row(NamedTuple):
    figures: tuple[Figure, ...]
    at: int
    others: tuple[Any, ...]  # the cells that must be equal, with `...` for each of the figures


def difference(typed: Rows, rows: Rows, *, ordered: bool) -> Difference:
    if not (typed and rows) or len(typed[0]) != len(rows[0]):
        return Difference({}, typed, rows)
    kinds = [*map(_kinds, zip(*rows, strict=True))]
    wanted, got = ([_read(row, at, kinds) for at, row in enumerate(each)] for each in (typed, rows))
    pairs = dict(_pairs(wanted, got))
    taken = set(pairs.values())
    missing = [row for at, row in enumerate(typed) if at not in taken]
    unexpected = [row for at, row in enumerate(rows) if at not in pairs]
    if missing or unexpected or not ordered:
        return Difference(pairs, missing, unexpected)
    misplaced = (one.at for one, other in zip(wanted, got, strict=True) if not _matches(one, other))
    return Difference(pairs, [], [], next(misplaced, None))


def _kinds(column: Sequence[Any]) -> set[type]:
    """Here a float is a number that may be inexact, which a whole one is not."""
    return {int if isinstance(cell, float) and cell.is_integer() else type(cell) for cell in column}


def _read(row: Sequence[Any], index: int, kinds: Sequence[set[type]]) -> _Row:
    figures, others = list[Figure](), list[Any]()
    for cell, own in zip(map(_cell, row, kinds), kinds, strict=True):
        if isinstance(cell, Figure) and float in own:
            figures.append(cell)
            others.append(...)
        else:
            others.append(Figure(cell.value) if isinstance(cell, Figure) else cell)
    return _Row(tuple(figures), index, tuple(others))


def _cell(cell: Any, kinds: set[type]) -> Any:
    """A text is a number or a truth only in a column in which the result has those."""
    if isinstance(cell, str):
        if bool in kinds and truth(cell) is not None:
            return truth(cell)
        return (figure(cell) or cell) if kinds & {int, float} else cell
    if type(cell) in (int, float):
        return Figure(cell) if math.isfinite(cell) else str(cell)
    return cell


def _matches(wanted: _Row, got: _Row) -> bool:
    figures = zip(wanted.figures, got.figures, strict=True)
    return wanted.others == got.others and all(one.stands_for(other.value) for one, other in figures)


def _pairs(wanted: Sequence[_Row], got: Sequence[_Row]) -> Iterator[tuple[int, int]]:
    """Each expected row, the most precise first, takes a row that matches. Only those near it are tried."""
    free: dict[tuple[Any, ...], list[_Row]] = defaultdict(list)
    for row in sorted(got):
        free[row.others].append(row)
    for row in sorted(wanted, key=lambda each: (sum(one.slack for one in each.figures), each)):
        alike = free[row.others]
        for at in _nearest_first(row, alike):
            if _matches(row, alike[at]):
                yield alike.pop(at).at, row.at
                break


def _nearest_first(row: _Row, alike: Sequence[_Row]) -> Iterator[int]:
    if not row.figures:
        yield from islice(range(len(alike)), 1)
        return
    first, middle = row.figures[0], bisect_left(alike, [each.value for each in row.figures], key=_values)

    def is_near(at: int) -> bool:
        return abs(alike[at].figures[0].value - first.value) <= first.reach

    sides = takewhile(is_near, range(middle, len(alike))), takewhile(is_near, range(middle - 1, -1, -1))
    yield from (at for both in zip_longest(*sides) for at in both if at is not None)


def _values(row: _Row) -> list[float]:
    return [each.value for each in row.figures]
