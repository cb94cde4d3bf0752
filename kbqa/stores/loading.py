"""Load tabular sources into DuckDB: read each as sheets, type them, derive what they imply, and survey the whole."""

import csv
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from kbqa.errors import SourceError
from kbqa.resources import ontology
from kbqa.schema.naming import phrase_of
from kbqa.schema.profile import Reference, TableProfile
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.delimited import read_delimited
from kbqa.stores.derived import derive
from kbqa.stores.duckdb_profile import ROW_ID, profile_table
from kbqa.stores.formats import format_of
from kbqa.stores.frames import read_frame, read_parquet
from kbqa.stores.names import column_name, free_name
from kbqa.stores.records import read_json
from kbqa.stores.sheets import create_table
from kbqa.stores.sqlite_sheets import read_sqlite
from kbqa.stores.staging import OWNER, Sheet
from kbqa.stores.structure import Engine, survey
from kbqa.stores.table import Table


def load(connection: DuckDBPyConnection, sources: Sequence[Table], types: ColumnTypes) -> list[TableProfile]:
    tables: list[TableProfile] = []
    for source in sources:
        try:
            tables += list(_load_source(connection, source, [each.name for each in tables], types))
        except OSError as error:
            raise SourceError(f"cannot read {_describe(source)}: {error.strerror or error}") from error
        except (SourceError, csv.Error, sqlite3.Error, duckdb.Error) as error:
            raise SourceError(f"cannot read {_describe(source)}: {str(error).splitlines()[0]}") from error
    every: list[TableProfile] = []
    for table in tables:
        plain = [column for (name, column), declared in types.items() if name == table.name and declared == "text"]
        every += derive(connection, table, [each.name for each in (*tables, *every)], plain)
    connection.execute("DROP SCHEMA IF EXISTS staging CASCADE")
    return survey(Engine("duckdb", lambda query: connection.execute(query).fetchall()), every)


def _describe(source: Table) -> str:
    return str(source.path or f"the {type(source.source).__name__} {source.name or ''}".strip())


def _load_source(
    connection: DuckDBPyConnection, source: Table, taken: list[str], types: ColumnTypes
) -> Iterator[TableProfile]:
    sheets = _read_file(connection, source.path) if source.path else read_frame(connection, source.source)
    origin = _printable(source.name or (source.path.stem if source.path else "rows"))
    nouns = {sheet.name: origin if source.name and len(sheets) == 1 else _noun(sheet, origin) for sheet in sheets}
    names: dict[str, str] = {}
    for key, noun in nouns.items():
        others = [name.lower() for name in (*taken, *names.values())]
        names[key] = free_name(f"{origin} {noun}" if noun.lower() in others and noun != origin else noun, others)
    for sheet in sheets:
        yield replace(_load_sheet(connection, sheet, names, types), noun=nouns[sheet.name])


def _read_file(connection: DuckDBPyConnection, path: Path) -> list[Sheet]:
    match format_of(path):
        case "workbook":
            from kbqa.stores.workbooks import read_workbook  # late, as only workbooks need calamine

            return read_workbook(connection, path)
        case "json":
            return read_json(connection, path)
        case "parquet":
            return read_parquet(connection, path)
        case "sqlite":
            return read_sqlite(connection, path)
    return read_delimited(connection, path)


def _noun(sheet: Sheet, origin: str) -> str:
    """What the rows of a sheet are. Where its own name says nothing, that of its file must."""
    own = _printable(sheet.name if sheet.owner is None else sheet.name.rpartition("/")[2])
    if not own or phrase_of(own).rstrip("0123456789 ") in ontology("identifiers")["default_sheet_names"]:
        return f"{origin} {own}" if own else origin
    return own


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()


def _load_sheet(
    connection: DuckDBPyConnection, sheet: Sheet, names: Mapping[str, str], types: ColumnTypes
) -> TableProfile:
    name = names[sheet.name]
    typed = create_table(connection, sheet, name, types)
    connection.execute(f"DROP TABLE {sheet.table}")
    owners = () if sheet.owner is None else (Reference((OWNER,), names[sheet.owner], ROW_ID),)
    table = profile_table(connection, name, hidden=[OWNER] * len(owners))
    columns = (
        replace(each, doubt=read.doubt, unit=read.unit) if (read := typed.get(each.name)) else each
        for each in table.columns
    )
    references = (
        Reference(_renamed(each.columns), names[each.table], _renamed(each.targets)) for each in sheet.references
    )
    key = _renamed(sheet.primary_key)
    return replace(table, columns=tuple(columns), primary_key=key, references=tuple(references), owners=owners)


def _renamed(headings: Sequence[str]) -> tuple[str, ...]:
    return tuple(map(column_name, headings))
