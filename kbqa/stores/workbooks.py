"""From an Excel or OpenDocument workbook to sheets."""

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from kbqa.errors import SourceError
from kbqa.stores.delimited import stage_text
from kbqa.stores.staging import Sheet, as_csv
from kbqa.stores.workbook_limits import check_workbook


def read_workbook(connection: DuckDBPyConnection, path: Path) -> list[Sheet]:
    """The sheets that are visible and hold something."""
    try:
        check_workbook(path)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:  # by content, not by suffix
            grids = dict(_grids(workbook))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError) as error:
        raise SourceError(f"it is damaged, locked with a password or no workbook ({error})") from error
    tables = {name: rows for name, rows in grids.items() if len(rows) > 1}  # a lone row beside tables is a remark
    sheets = [_stage(connection, name, rows) for name, rows in (tables or grids).items()]
    if not sheets:
        raise SourceError("it is empty")
    return sheets if len(sheets) > 1 else [replace(sheets[0], name="")]


def _grids(workbook: CalamineWorkbook) -> Iterator[tuple[str, list[list[Any]]]]:
    for each in workbook.sheets_metadata:
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible:
            try:
                rows = _unmerged(workbook.get_sheet_by_name(each.name, load_merged_cells=True))
            except MergedCellsNotSupported:
                rows = workbook.get_sheet_by_name(each.name, load_merged_cells=False).to_python()
            if any(str(cell).strip() for row in rows for cell in row):
                yield each.name, rows


def _unmerged(sheet: CalamineSheet) -> list[list[Any]]:
    """A name or a date that is merged down a column belongs to each of its rows. An amount counts only once."""
    rows: list[list[Any]] = sheet.to_python()
    top, left = sheet.start or (0, 0)
    for (first, column), (last, end) in sheet.merged_cell_ranges or ():
        first, last, across, column = first - top, last - top, end > column, column - left
        if not across and 0 <= first < len(rows) and 0 <= column < len(rows[first]):
            value = rows[first][column]
            if column == 0 or not isinstance(value, int | float):
                for row in rows[first : last + 1]:
                    row[column] = value
    return rows


def _stage(connection: DuckDBPyConnection, name: str, rows: Sequence[Sequence[Any]]) -> Sheet:
    try:
        sheet = stage_text(connection, "sep=,\n" + as_csv(map(_text, row) for row in rows))
    except SourceError as error:
        raise SourceError(f"in the sheet {name!r}, {error}") from error
    columns = enumerate(zip(*rows, strict=True))
    pointed = frozenset(at for at, cells in columns if any(isinstance(cell, float) and cell % 1 for cell in cells))
    return replace(sheet, name=name, presumed=None, pointed=pointed)


def _text(cell: object) -> str:
    match cell:
        case float() if cell.is_integer() and abs(cell) < 1e18:
            return str(int(cell))
        case float():
            return f"{cell:.15g}"  # the digits that a spreadsheet keeps
        case timedelta():
            minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
            return f"{'-' * (cell.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(cell)
