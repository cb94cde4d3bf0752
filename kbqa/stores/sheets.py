"""From a sheet of text to a typed table, with a name for every column and without the rows that only close it."""

from duckdb import DuckDBPyConnection

from kbqa.errors import SourceError
from kbqa.stores.cells import Cells, Typed, type_columns
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.names import column_name, free_name, quoted, unique_names
from kbqa.stores.staging import Sheet, cell_column
from kbqa.stores.totals import type_data


def create_table(connection: DuckDBPyConnection, sheet: Sheet, table: str, types: ColumnTypes) -> dict[str, Typed]:
    """Create `table` from a sheet, and return how its columns were read, by name."""
    untyped = _columns(connection, sheet, table, types)
    if not untyped:
        raise SourceError("it is empty")
    columns = {each.cells.name: each for each in (type_data if sheet.closed else type_columns)(untyped, sheet.presumed)}
    values = ", ".join(f"{typed.sql} AS {quoted(name)}" for name, typed in columns.items())
    for name, typed in columns.items():
        if typed.year:
            values += (
                f", year({typed.year.checked(typed.cells.column)}) AS {quoted(free_name(f'{name} year', columns))}"
            )
    kept = next(iter(columns.values())).cells.kept
    connection.execute(f"CREATE TABLE {quoted(table)} AS SELECT {values} FROM {sheet.table} WHERE {kept}")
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
