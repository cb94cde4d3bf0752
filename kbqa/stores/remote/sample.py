"""The first rows of a table, profiled as a SQLite file's would be. Of a small table they are all, and tell all."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from sqlglot import exp

from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.schema.profile import ColumnProfile
from kbqa.stores.names import quoted, unique_names
from kbqa.stores.remote.calls import OPENING
from kbqa.stores.remote.catalog import Declaration, Field, value_of
from kbqa.stores.remote.server import Rows, Server
from kbqa.stores.sqlite_profile import profile_tables
from kbqa.stores.structure import Engine, survey

SAMPLE_ROWS = 10_000
_KEPT = 200  # characters of a text: enough to tell that it is no name
_AFFINITIES = {Scalar.NUMBER: "NUMERIC", Scalar.FLAG: "BOOLEAN", Scalar.DATE: "TEXT", Scalar.TEXT: "TEXT"}


def plain(value: Any) -> Value | None:
    """A moment is given in the server's time zone, in which queries take it apart and compare it."""
    match value:
        case None | str() | int() | float():
            return value
        case Decimal():
            return int(value) if value.is_finite() and value.as_tuple().exponent == 0 else float(value)
        case datetime():
            return value.replace(tzinfo=None).isoformat(" ")
        case date():
            return value.isoformat()
        case bytes():
            return value.hex().upper()
    return str(value)


def shortened(field: Field, server: Server) -> exp.Expr:
    """A field's value, of a bounded length. A date comes as text, since servers have some that Python lacks."""
    value = value_of(field.column, server)
    if field.type is Scalar.DATE:
        return exp.cast(value, "text")
    return exp.func("SUBSTRING", value, 1, _KEPT) if field.type is Scalar.TEXT else value


def first_rows(server: Server, table: Declaration) -> Rows:
    """One more than the sample, if there are so many."""
    return server.rows(
        table.select(*(shortened(each, server) for each in table.fields)).limit(SAMPLE_ROWS + 1), OPENING
    )


def profile_rows(fields: Sequence[Field], rows: Rows) -> list[ColumnProfile]:
    names = dict(zip(unique_names(each.name for each in fields), fields, strict=True))
    columns = (
        f"{quoted(name)} {'BOOLEAN' if each.flaglike else _AFFINITIES[each.type]}" for name, each in names.items()
    )
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(f"CREATE TABLE sample ({', '.join(columns)})")
        db.executemany(
            f"INSERT INTO sample VALUES ({', '.join('?' * len(names))})", ([*map(_cell, row)] for row in rows)
        )
        [copy] = profile_tables(db)
        [surveyed] = survey(Engine("sqlite", lambda query: db.execute(query).fetchall()), [copy])
    profiles = []
    for at, (field, found, tied) in enumerate(zip(fields, copy.columns, surveyed.columns, strict=True)):
        if field.literal:
            found = replace(as_text(field, found, [row[at] for row in rows]), doubt=None)
        profiles.append(replace(_as_stored(field, found), depends_on=tuple(names[key].name for key in tied.depends_on)))
    return profiles


def as_text(field: Field, found: ColumnProfile, texts: Sequence[Any]) -> ColumnProfile:
    """The profile of a text column that is not to be read as the numbers or dates that these of its texts are."""
    if field.type is not Scalar.TEXT or found.type is Scalar.TEXT:
        return found
    kept = [text for text in texts if text is not None and text not in found.column.blanks]
    return ColumnProfile(
        column=replace(field.column, blanks=found.column.blanks),
        type=Scalar.TEXT,
        present=len(kept),
        distinct=len(set(kept)),
        values=frozenset(kept),
        doubt=f"values such as {min(kept, default='')!r} are stored as text",
    )


def _as_stored(field: Field, found: ColumnProfile) -> ColumnProfile:
    """Only a text is open to interpretation: any other column is what the server says."""
    if field.type is not Scalar.TEXT:
        kind = found.type if field.flaglike else field.type
        return replace(found, column=field.column, type=kind, doubt=None)
    reading = replace(field.column, blanks=found.column.blanks)
    if found.type is Scalar.NUMBER:
        reading = replace(reading, cast="number")
    elif found.type is Scalar.DATE:
        reading = replace(reading, cast="moment" if any(len(str(each)) > 10 for each in found.values) else "date")
    return replace(found, column=reading)


def _cell(value: Any) -> Value | None:
    cell = plain(value)
    return float(cell) if isinstance(cell, int) and abs(cell) >= 2**63 else cell
