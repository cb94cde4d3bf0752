"""Tell the data of a sheet from the totals among it and the notes under it."""

import math
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from kbqa.resources import ontology
from kbqa.stores.cells import Cells, Typed, type_columns
from kbqa.stores.layout import is_note
from kbqa.stores.readings import Convention, any_of, literal

MAX_SUBTOTALS = 500
MAX_ROWS_WITH_SUBTOTALS = 100_000
_LABEL_COLUMNS = 3

_Row = Sequence[str | None]


def type_data(untyped: Sequence[Cells], presumed: Convention | None) -> list[Typed]:
    """The columns, over the rows of data only. A row is a total if it is both called one and adds up."""
    size, last = _without_notes(untyped)

    def without(rows: Collection[int]) -> list[Typed]:
        kept = f"rowid < {size}" + f" AND rowid NOT IN ({', '.join(map(str, rows))})" * bool(rows)
        return type_columns((replace(cells, kept=kept) for cells in untyped), presumed)

    called = _called_totals(untyped, size)
    if called.keys() - {size - 1} and _all_add_up(called, rest := without(called)):
        return rest
    position, label = _totals_label(last)
    if label and _adds_up(last, rest := without([size - 1])):
        return rest
    columns = without(())
    if label.lower().rstrip(": ") in ontology("cells")["totals"]:
        doubt = f"the last row, {label!r}, is kept as data because it is not the sum of the others"
        columns[position] = replace(columns[position], doubt=doubt)
    return columns


def _without_notes(columns: Sequence[Cells]) -> tuple[int, _Row]:
    """How many rows come before any notes under the table, and the last of them."""
    [(size,)] = columns[0].connection.execute(f"SELECT count(*) FROM {columns[0].rows}").fetchall()
    while size:
        row = _rows(columns, f"rowid = {size - 1}")[size - 1]
        if len(row) == 1 or any(row[1:]) or not is_note(row[0] or ""):
            return size, row
        size -= 1
    return 0, ()


def _called_totals(columns: Sequence[Cells], size: int) -> dict[int, _Row]:
    """The rows with a label such as "Total", "Subtotal: ink" or "North total", by position."""
    if size > MAX_ROWS_WITH_SUBTOTALS:
        return {}
    word = any_of(ontology("cells")["subtotals"])
    pattern = literal(rf"(?i)^{word}($|[ :])| {word}:?$")
    labelled = " OR ".join(f"regexp_matches({cells.column}, {pattern})" for cells in columns[:_LABEL_COLUMNS])
    rows = _rows(columns, f"rowid < {size} AND ({labelled})")
    return rows if len(rows) <= MAX_SUBTOTALS else {}


def _rows(columns: Sequence[Cells], condition: str) -> dict[int, _Row]:
    query = f"SELECT rowid, {', '.join(each.column for each in columns)} FROM {columns[0].rows} WHERE {condition}"
    return {position: row for position, *row in columns[0].connection.execute(query).fetchall()}


def _totals_label(row: _Row) -> tuple[int, str]:
    """The first cell with any letters, and its position. The text is empty unless it opens like a total."""
    worded = ((position, cell) for position, cell in enumerate(row) if cell and any(map(str.isalpha, cell)))
    position, text = next(worded, (0, ""))
    return position, text if re.match(any_of(ontology("cells")["totals"]) + r"\b", text, re.IGNORECASE) else ""


def _all_add_up(totals: Mapping[int, _Row], data: Sequence[Typed]) -> bool:
    """Whether each row sums the data since the one before, or else all the data."""
    return all(
        _adds_up(totals[end], data, f"rowid BETWEEN {start} AND {end}") or _adds_up(totals[end], data)
        for start, end in pairwise([0, *sorted(totals)])
    )


def _adds_up(row: _Row, data: Sequence[Typed], among: str = "true") -> bool:
    """Whether at least half of a row's numbers are the sums of their columns. The others may be means or rates."""
    numbers = [
        (cell, typed)
        for cell, typed in zip(row, data, strict=True)
        if cell and typed.type in ("BIGINT", "DOUBLE") and re.search("[1-9]", cell)
    ]
    if not numbers:
        return False
    sums = ", ".join(f"coalesce(abs(sum({typed.sql})), 0)" for _, typed in numbers)
    cells = data[0].cells
    [totals] = cells.connection.execute(f"SELECT {sums} FROM {cells.rows} WHERE {cells.kept} AND {among}").fetchall()
    right = sum(
        _shows(cell, total, typed.type == "BIGINT") for (cell, typed), total in zip(numbers, totals, strict=True)
    )
    return 2 * right >= len(numbers)


def _shows(cell: str, total: float, whole_only: bool) -> bool:
    """A total is often formatted unlike its column, and rounded apart from it."""
    for mark in ".,":
        whole, _, fraction = re.sub(f"[^0-9{mark}]", "", cell).partition(mark)
        slack = 0 if whole_only else 10 ** -len(fraction)
        if mark not in fraction and math.isclose(float(f"{whole}.{fraction}"), total, abs_tol=1.5 * slack):
            return True
    return False
