"""Whether rows are what someone else wrote down as the answer, as a person would judge it."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice, product
from typing import Any

from kbqa.language.canonical import canonical
from kbqa.language.tokens import words
from kbqa.project.cells import figure, truth

Rows = Sequence[Sequence[Any]]

EXTRA_COLUMNS = 2
MAX_PICKS = 64  # ways to choose among columns that hold the same values
_NUMERAL = re.compile(r"-?\d+(\.\d+)?")
_SPELT_DAY = re.compile(r"\w+ \w+,? \d{4}")


def plain(cell: Any) -> float | str | None:
    """Without what a person would not notice: case, punctuation, the last digits of a fraction."""
    if isinstance(cell, int | float) or (isinstance(cell, str) and _NUMERAL.fullmatch(cell)):
        number = float(f"{float(cell):.12g}")
        return number if number.is_integer() else float(f"{number:.8g}")
    return None if cell is None else " ".join(words(cell)) or cell


def gives(wanted: Rows, rows: Rows, *, ordered: bool = False) -> bool:
    """Whether the rows are the wanted ones, as sets, with their columns in any order and perhaps two more."""
    if not (wanted and rows):
        return not (wanted or rows)
    if not 0 <= len(rows[0]) - len(wanted[0]) <= EXTRA_COLUMNS:
        return False
    gold, got = _plain_rows(wanted), _plain_rows(rows)
    columns = _columns(got)
    fitting = [
        sorted((at for at, column in enumerate(columns) if column == values), key=lambda at: at != own)
        for own, values in enumerate(_columns(gold))
    ]
    picked = (dict.fromkeys(tuple(row[at] for at in pick) for row in got) for pick in product(*fitting))
    return any([*each] == gold if ordered else each.keys() == set(gold) for each in islice(picked, MAX_PICKS))


def gives_exactly(wanted: Rows, rows: Rows) -> bool:
    """Also with no further column, and each row as often."""
    return gives(wanted, rows) and len(wanted) == len(rows) and all(len(row) == len(wanted[0]) for row in rows[:1])


def resembles(wanted: Rows, rows: Rows, *, ordered: bool) -> bool:
    """`gives`, however dates, truths and full names are spelt. But to offer two figures for one is to hedge."""
    wanted, rows = _respelt(wanted), _respelt(rows)
    if len(wanted) == len(wanted[0] if wanted else ()) == _figures(wanted) == 1 and _figures(rows) > 1:
        return False
    pairs = [(wanted, rows), *((each, rows) for each in _joined(wanted)), *((wanted, each) for each in _joined(rows))]
    return any(gives(*pair, ordered=ordered) for pair in pairs)


def shared(wanted: Rows, rows: Rows) -> tuple[int, int, int]:
    """How many different rows are in both, wanted and given, if each wanted column is sought in its likest."""
    gold, got = _plain_rows(_respelt(wanted)), _plain_rows(_respelt(rows))
    if not (gold and got):
        return 0, len(gold), len(got)
    columns = _columns(got)
    pick = [max(range(len(columns)), key=lambda at: len(columns[at] & values)) for values in _columns(gold)]
    picked = {tuple(row[at] for at in pick) for row in got}
    return len(picked.intersection(gold)), len(gold), len(picked)


def _plain_rows(rows: Rows) -> list[tuple[Any, ...]]:
    return [*dict.fromkeys(tuple(map(plain, row)) for row in rows)]


def _columns(rows: Rows) -> list[set[Any]]:
    return [*map(set, zip(*rows, strict=True))]


def _figures(rows: Rows) -> int:
    return sum(isinstance(plain(cell), float) for row in rows[:1] for cell in row)


def _respelt(rows: Rows) -> Rows:
    return [[_usual(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]


def _usual(text: str) -> Any:
    if number := figure(text.lstrip("$€£").removesuffix("%")):
        return number.value
    match _SPELT_DAY.fullmatch(text) and canonical(text):
        case (date() as first, last) if first == last:
            return first.isoformat()
    return text.removesuffix(" 00:00:00") if truth(text) is None else truth(text)


def _joined(rows: Rows) -> Iterator[Rows]:
    """With two neighbouring columns of texts as one, as a first and a last name may be."""
    for at in range(len(rows[0]) - 1 if rows else 0):
        if all(isinstance(row[at], str) and isinstance(row[at + 1], str) for row in rows):
            yield [[*row[:at], f"{row[at]} {row[at + 1]}", *row[at + 2 :]] for row in rows]
