"""From a sheet of text to a typed table, with a name for every column and without the rows that only close it."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from duckdb import DuckDBPyConnection

from kbqa.resources import ontology
from kbqa.stores.cells import Cells, Typed, type_columns
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.layout import is_note
from kbqa.stores.names import column_name, free_name, quoted, unique_names
from kbqa.stores.readings import any_of
from kbqa.stores.staging import Sheet, cell_column

_Row = tuple[str | None, ...]


def create_table(connection: DuckDBPyConnection, sheet: Sheet, table: str, types: ColumnTypes) -> dict[str, Typed]:
    """Create `table` from a sheet, and return how its columns were read, by name."""
    columns = {typed.cells.name: typed for typed in _type_data(_columns(connection, sheet, table, types), sheet)}
    values = ", ".join(f"{typed.sql} AS {quoted(name)}" for name, typed in columns.items())
    for name, typed in columns.items():
        if typed.year:
            values += (
                f", year({typed.year.checked(typed.cells.column)}) AS {quoted(free_name(f'{name} year', columns))}"
            )
    rows = next(iter(columns.values())).cells.rows
    connection.execute(f"CREATE TABLE {quoted(table)} AS SELECT {values} FROM {rows}")
    return columns


def _columns(connection: DuckDBPyConnection, sheet: Sheet, table: str, types: ColumnTypes) -> list[Cells]:
    """Leaves out the columns that have neither a heading nor a value."""
    kept = {
        position: column_name(heading) or f"column {position + 1}"
        for position, heading in enumerate(sheet.headings)
        if heading or Cells(connection, sheet.table, cell_column(position)).first("true")
    }
    return [
        Cells(
            connection,
            sheet.table,
            cell_column(position),
            name,
            declared=types.get((table, name), "flag" if position in sheet.flags else None),
            pointed=position in sheet.pointed,
            unit=sheet.units[position] if position < len(sheet.units) else None,
        )
        for position, name in zip(kept, unique_names(kept.values()), strict=True)
    ]


def _type_data(untyped: Sequence[Cells], sheet: Sheet) -> list[Typed]:
    """The columns, without the notes and the totals under them."""
    if not sheet.closed:
        return type_columns(untyped, sheet.presumed)
    size, last = _without_notes(untyped)
    position, label = _totals_label(last)
    if label and _adds_up(last, above := _type_rows(untyped, sheet, size - 1)):
        return above
    columns = _type_rows(untyped, sheet, size)
    if label.lower().rstrip(": ") in ontology("cells")["totals"]:
        doubt = f"the last row, {label!r}, is kept as data because it is not the sum of the others"
        columns[position] = replace(columns[position], doubt=doubt)
    return columns


def _type_rows(untyped: Sequence[Cells], sheet: Sheet, size: int) -> list[Typed]:
    columns = (replace(cells, rows=f"(FROM {sheet.table} WHERE rowid < {size})") for cells in untyped)
    return type_columns(columns, sheet.presumed)


def _without_notes(columns: Sequence[Cells]) -> tuple[int, _Row]:
    """How many rows come before any notes under the table, and the last of them."""
    connection, table, cells = columns[0].connection, columns[0].rows, ", ".join(each.column for each in columns)
    [(size,)] = connection.execute(f"SELECT count(*) FROM {table}").fetchall()
    while size:
        [row] = connection.execute(f"SELECT {cells} FROM {table} WHERE rowid = {size - 1}").fetchall()
        if len(row) == 1 or any(row[1:]) or not is_note(row[0] or ""):
            return size, row
        size -= 1
    return 0, ()


def _totals_label(row: _Row) -> tuple[int, str]:
    """The first cell with any letters, and its position. The text is empty unless it opens like a total."""
    worded = ((position, cell) for position, cell in enumerate(row) if cell and any(map(str.isalpha, cell)))
    position, text = next(worded, (0, ""))
    return position, text if re.match(any_of(ontology("cells")["totals"]) + r"\b", text, re.IGNORECASE) else ""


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
