"""From a sheet of text to a typed table, with a name for every column and without the rows that only close it."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import count

from duckdb import DuckDBPyConnection
from sqlglot import exp

from kbqa.resources import ontology
from kbqa.stores.cells import Cells, Typed, type_columns
from kbqa.stores.delimited import Sheet
from kbqa.stores.readings import any_of

_Row = tuple[str | None, ...]


def create_table(connection: DuckDBPyConnection, sheet: Sheet, table: str) -> dict[str, str]:
    """Create `table` from a sheet, and return the doubts about its columns, by name."""
    size, last = _without_notes(connection, sheet)
    label = _totals_label(last)
    if label is not None and _adds_up(last, typed := _type(connection, sheet, size - 1)):
        size, label = size - 1, None
    else:
        typed = _type(connection, sheet, size)

    headings = {
        each.cells.column: sheet.columns[each.cells.column] or f"column {position}"
        for position, each in enumerate(typed, 1)
        if sheet.columns[each.cells.column] or each.cells.first("true")
    }
    names = dict(zip(headings, unique_names(map(_column_name, headings.values())), strict=True))
    kept = {names[each.cells.column]: each for each in typed if each.cells.column in names}
    values = ", ".join(f"{each.sql} AS {quoted(name)}" for name, each in kept.items())
    connection.execute(f"CREATE TABLE {quoted(table)} AS SELECT {values} FROM {_first_rows(sheet, size)}")

    doubts = {name: each.doubt for name, each in kept.items() if each.doubt}
    if label is not None:
        doubt = f"the last row, {last[label]!r}, is kept as data because it is not the sum of the others"
        doubts[names[typed[label].cells.column]] = doubt
    return doubts


def quoted(name: str) -> str:
    return exp.to_identifier(name, quoted=True).sql("duckdb")


def unique_names(names: Iterable[str]) -> list[str]:
    """The names, with repeats numbered. DuckDB ignores letter case, even in quotes."""
    wanted = list(names)
    reserved = {name.lower() for name in wanted}
    given: dict[str, str] = {}
    for name in wanted:
        if name.lower() in given:
            numbered = (f"{name} {number}" for number in count(2))
            name = next(each for each in numbered if each.lower() not in reserved and each.lower() not in given)
        given[name.lower()] = name
    return list(given.values())


def _column_name(heading: str) -> str:
    """A column called rowid would hide the engine's own."""
    return f"{heading}_" if heading.lower() == "rowid" else " ".join(heading.split())


def _first_rows(sheet: Sheet, size: int) -> str:
    return f"(FROM {sheet.table} WHERE rowid < {size})"


def _type(connection: DuckDBPyConnection, sheet: Sheet, size: int) -> list[Typed]:
    """Where commas separate the cells, they are presumed not to mark decimals."""
    columns = (Cells(connection, _first_rows(sheet, size), column) for column in sheet.columns)
    return type_columns(columns, "decimal point" if sheet.delimiter == "," else None)


def _without_notes(connection: DuckDBPyConnection, sheet: Sheet) -> tuple[int, _Row]:
    """How many rows come before any notes under the table, and the last of them."""
    [(size,)] = connection.execute(f"SELECT count(*) FROM {sheet.table}").fetchall()
    openings = tuple(ontology("cells")["notes"])
    while size:
        [row] = connection.execute(f"FROM {sheet.table} WHERE rowid = {size - 1}").fetchall()
        if len(row) == 1 or any(row[1:]) or not row[0].lower().startswith(openings):
            return size, row
        size -= 1
    return 0, ()


def _totals_label(row: _Row) -> int | None:
    """The position of the cell that calls a row a total: the first with any letters."""
    label = re.compile(any_of(ontology("cells")["totals"]) + r"\b", re.IGNORECASE)
    worded = (index for index, cell in enumerate(row) if cell and any(map(str.isalpha, cell)))
    index = next(worded, None)
    return index if index is not None and label.match(row[index] or "") else None


def _adds_up(row: _Row, above: Sequence[Typed]) -> bool:
    """Whether at least half of a row's numbers are the sums of their columns. The others may be means or rates."""
    verdicts = [
        _is_sum(cell, typed)
        for cell, typed in zip(row, above, strict=True)
        if cell and typed.type in ("BIGINT", "DOUBLE") and re.search("[1-9]", cell)
    ]
    return any(verdicts) and 2 * sum(verdicts) >= len(verdicts)


def _is_sum(cell: str, typed: Typed) -> bool:
    """A total is often formatted unlike its column, and rounded apart from it."""
    cells = typed.cells
    [(total,)] = cells.connection.execute(f"SELECT abs(sum({typed.sql})) FROM {cells.rows}").fetchall()
    for mark in ".,":
        whole, _, fraction = re.sub(f"[^0-9{mark}]", "", cell).partition(mark)
        slack = 0 if typed.type == "BIGINT" else 10 ** -len(fraction)
        if mark not in fraction and math.isclose(float(f"{whole}.{fraction}"), total, abs_tol=1.5 * slack):
            return True
    return False
