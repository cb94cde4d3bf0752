"""Read public suites: JSON Lines files of questions, each with its sources, its answer and perhaps its SQL."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kbqa.language.tokens import words

Rows = Sequence[Sequence[Any]]
EXTRA_COLUMNS = 2
_NUMERAL = re.compile(r"-?\d+(\.\d+)?")


@dataclass(frozen=True)
class Case:
    question: str
    answer: Rows | None
    query: str | None = None


def by_source(suite: Path) -> dict[Path, list[Case]]:
    cases = defaultdict(list)
    for line in map(json.loads, suite.read_text(encoding="utf-8").splitlines()):
        cases[suite.parent / line["sources"][0]].append(Case(line["question"], line["answer"], line.get("query")))
    return dict(cases)


def plain(cell: Any) -> float | str | None:
    """Without what a person would not notice: case, punctuation, the last digits."""
    if isinstance(cell, int | float) or (isinstance(cell, str) and _NUMERAL.fullmatch(cell)):
        return float(f"{float(cell):.8g}")
    return None if cell is None else " ".join(words(cell)) or cell


def gives(wanted: Rows, rows: Rows) -> bool:
    """Whether the rows are the wanted ones, as sets, with their columns in any order and perhaps two more."""
    if not (wanted and rows):
        return not (wanted or rows)
    if not 0 <= len(rows[0]) - len(wanted[0]) <= EXTRA_COLUMNS:
        return False
    gold, got = ([tuple(map(plain, row)) for row in each] for each in (wanted, rows))
    columns = {frozenset(column): at for at, column in reversed(list(enumerate(zip(*got, strict=True))))}
    picks = [columns.get(frozenset(column)) for column in zip(*gold, strict=True)]
    if None in picks:
        return False
    return set(gold) <= set(got) or set(gold) == {tuple(row[at] for at in picks if at is not None) for row in got}


def gives_exactly(wanted: Rows, rows: Rows) -> bool:
    """Also with no further column, and each row as often."""
    return gives(wanted, rows) and len(wanted) == len(rows) and all(len(row) == len(wanted[0]) for row in rows[:1])
