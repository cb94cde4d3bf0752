"""Profile the tables of a SQLite database. Its declared types are mere hints, so the values decide."""

import re
import sqlite3
from collections import defaultdict
from dataclasses import replace
from typing import Any

from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.labels import is_digits
from kbqa.schema.profile import MAX_VALUES, ColumnProfile, Reference, TableProfile
from kbqa.schema.storage import Column
from kbqa.stores.guesses import is_readable, near_miss, text_blanks, without_markers
from kbqa.stores.headings import split_dates, year_families
from kbqa.stores.lists import find_splitter
from kbqa.stores.names import quoted

_NUMERAL = re.compile(r"\s*[-+]?((0|[1-9]\d{0,14})(\.\d*)?|\.\d+)\s*")  # a leading zero marks an identifier
_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])-[0-3]\d( \d\d:\d\d(:\d\d(\.\d+)?)?)?")
_NUMERIC_DECLARATION = re.compile("INT|REAL|FLOA|DOUB|NUM|DEC", re.IGNORECASE)
_SAMPLE = 100


def profile_tables(db: sqlite3.Connection) -> list[TableProfile]:
    """Ordinary tables only: the rows of a view have no identity, and a virtual table needs its module."""
    listed = db.execute(
        "SELECT list.name, list.wr FROM pragma_table_list AS list JOIN sqlite_schema AS own USING (name) "
        r"WHERE list.type = 'table' AND own.type = 'table' AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY own.rowid"
    )
    return [_table(db, name, without_rowid) for name, without_rowid in listed.fetchall()]


def _table(db: sqlite3.Connection, name: str, without_rowid: bool) -> TableProfile:
    declared = db.execute("SELECT name, type, pk FROM pragma_table_xinfo(?)", (name,)).fetchall()
    primary_key = tuple(column for column, _, position in sorted(declared, key=lambda row: row[2]) if position)
    shadowed = {column.lower() for column, _, _ in declared}
    row_ids = [alias for alias in ("rowid", "_rowid_", "oid") if alias not in shadowed]
    columns = [each for column, declaration, _ in declared if (each := _column(db, name, column, declaration))]
    examined = [_examine(each) for each in columns]
    derivable = [*year_families(columns), *split_dates(columns), *filter(find_splitter, columns)]
    return TableProfile(
        name=name,
        size=db.execute(f"SELECT count(*) FROM {quoted(name)}").fetchone()[0],
        columns=tuple(column for column, _ in examined),
        row_id=primary_key if without_rowid else tuple(row_ids[:1]),
        primary_key=primary_key,
        references=_references(db, name),
        untidy=bool(derivable) or any(misread for _, misread in examined),
    )


def _examine(column: ColumnProfile) -> tuple[ColumnProfile, bool]:
    """The column with any doubt about it, and whether it holds numbers, dates or flags that SQLite takes for text."""
    if column.type is not Scalar.TEXT or is_digits(column):
        return column, False
    texts = sorted(map(str, column.values))
    sample = without_markers(text.strip() for text in texts[:: len(texts) // _SAMPLE + 1])
    if is_readable(sample):
        return replace(column, doubt=f"values such as {sample[0]!r} are stored as text"), True
    return replace(column, doubt=near_miss(sample)), False


def _references(db: sqlite3.Connection, name: str) -> tuple[Reference, ...]:
    parts = defaultdict(list)
    query = 'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq'
    for number, target, *pair in db.execute(query, (name,)):
        parts[number, target].append(pair)
    return tuple(
        Reference(tuple(column for column, _ in pairs), target, tuple(key for _, key in pairs if key))
        for (_, target), pairs in parts.items()
    )


def _column(db: sqlite3.Connection, table: str, name: str, declaration: str) -> ColumnProfile | None:
    """None for binary data."""
    column = quoted(name)
    counts: dict[Any, int] = {}
    for value, rows in db.execute(f"SELECT {column}, count(*) FROM {quoted(table)} WHERE {column} NOT NULL GROUP BY 1"):
        if isinstance(value, bytes):
            return None
        counts[value] = rows
    texts = [value for value in counts if isinstance(value, str)]
    markers = set(ontology("cells")["blanks"])
    blanks = [text for text in texts if text.strip().lower() in markers or not text.strip()]
    kept = [text for text in texts if text not in blanks]
    has_numbers = len(texts) < len(counts)

    values: set[Any] = counts.keys() - blanks
    if "BOOL" in declaration.upper() and values <= {0, 1}:
        kind, reading = Scalar.FLAG, Column(name, tuple(blanks))
    elif all(map(_NUMERAL.fullmatch, kept)) and (values or _NUMERIC_DECLARATION.search(declaration)):
        kind, reading = Scalar.NUMBER, Column(name, tuple(blanks), "number" if texts else None)
        values = {_number(value) for value in values}
    elif kept and not has_numbers and all(map(_DATE.fullmatch, kept)):
        times = {text[10:].strip(" 0:.") for text in kept if text[10:]}
        kind, reading = Scalar.DATE, Column(name, tuple(blanks), "date" if times == {""} else None)
        values = {text[:10] for text in kept} if reading.cast else values
    else:
        blanks = text_blanks(blanks, kept)
        kind, reading = Scalar.TEXT, Column(name, tuple(blanks), "text" if has_numbers else None)
        values = {str(value) for value in counts.keys() - blanks}

    numeric = kind is Scalar.NUMBER and bool(values)
    return ColumnProfile(
        column=reading,
        type=kind,
        present=sum(counts.values()) - sum(counts[text] for text in blanks),
        distinct=len(values),
        values=frozenset(values if len(values) <= MAX_VALUES else sorted(values)[:MAX_VALUES]),
        bounds=(min(values), max(values)) if numeric else None,
        whole=numeric and all(float(value).is_integer() for value in values),
    )


def _number(value: str | float) -> float:
    return float(value) if isinstance(value, str) else value
