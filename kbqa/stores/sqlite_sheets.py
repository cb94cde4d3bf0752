"""From a SQLite file to sheets, when its text needs cleaning or its tables are to be joined with other sources."""

import sqlite3
from contextlib import closing
from pathlib import Path

from duckdb import DuckDBPyConnection

from kbqa.logic.types import Scalar
from kbqa.schema.profile import TableProfile
from kbqa.stores.names import quoted
from kbqa.stores.sqlite import connect, read_profiles
from kbqa.stores.staging import Sheet, stage_rows


def read_sqlite(connection: DuckDBPyConnection, path: Path) -> list[Sheet]:
    tables = read_profiles(path)
    with closing(connect(path)) as db:
        db.execute("BEGIN")  # all tables as of one moment
        return [_stage(connection, db, table) for table in tables if table.columns]


def _stage(connection: DuckDBPyConnection, db: sqlite3.Connection, table: TableProfile) -> Sheet:
    headings = [each.name for each in table.columns]
    rows = db.execute(f"SELECT {', '.join(map(quoted, headings))} FROM {quoted(table.name)} NOT INDEXED")

    def of_type(wanted: Scalar) -> frozenset[int]:
        return frozenset(position for position, each in enumerate(table.columns) if each.type is wanted)

    return Sheet(
        table=stage_rows(connection, rows, len(headings)),
        headings=headings,
        name=table.name,
        pointed=of_type(Scalar.NUMBER),
        flags=of_type(Scalar.FLAG),
        closed=False,
        primary_key=table.primary_key,
        references=tuple(each for each in table.references if each.declared),
    )
