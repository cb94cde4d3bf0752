"""The sheet: a table of text in DuckDB. Every kind of source becomes sheets, so that all are understood alike."""

import csv
import glob
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

from duckdb import DuckDBPyConnection

from kbqa import cache
from kbqa.errors import SourceError
from kbqa.schema.profile import Reference
from kbqa.stores.readings import Convention, literal

MAX_COLUMNS = 2_000
MAX_ROW_BYTES = 2**22
OWNER = "owner row"  # the heading of the hidden column that refers to a sheet's owner

_WIDE_DIGITS = re.compile("－?[０-９]+(?:．[０-９]+)?")
_numbers = count()


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Trimmed text in the source's order. Empty cells are NULL."""

    table: str  # in the schema `staging`; `cell_column` names its columns
    headings: Sequence[str]  # may be empty or repeated
    name: str = ""  # among the sheets of its source; empty for the main or only one
    units: Sequence[str | None] = ()  # from a row under the headings
    presumed: Convention | None = "decimal point"  # of numbers that could be read in two ways
    pointed: frozenset[int] = frozenset()  # the columns in which fractions were numbers before they were text
    flags: frozenset[int] = frozenset()  # the columns that the source declares as flags
    closed: bool = True  # totals or notes may follow the data
    primary_key: tuple[str, ...] = ()
    references: tuple[Reference, ...] = ()  # to the sheets of the same source
    owner: str | None = None  # the sheet in whose rows its own were nested; the first column holds their positions


def cell_column(position: int) -> str:
    return f"c{position}"


def tidy(text: str) -> str:
    """Without the differences that nobody sees, or means."""
    if text.isascii():
        return text.replace("\0", "")
    for unseen, seen in (("\0", ""), ("\ufeff", ""), ("\xa0", " "), ("\u202f", " ")):
        text = text.replace(unseen, seen)
    if any(digit in text for digit in "０１２３４５６７８９"):  # many times faster than the pattern
        text = _WIDE_DIGITS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text)


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    output = io.StringIO()
    csv.writer(output, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    return tidy(output.getvalue())


def in_blocks(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """As CSV, without ever holding it all."""
    rest = iter(rows)
    while block := as_csv(islice(rest, 10_000)):
        yield block


def file_literal(path: Path) -> str:
    """DuckDB takes the name of a file for a pattern."""
    return literal(glob.escape(str(path.absolute())))


def stage_query(connection: DuckDBPyConnection, values: Sequence[str], rows: str, *, skip_empty: bool = False) -> str:
    """Create a table from SQL for its texts and for their rows, and return its name."""
    if len(values) > MAX_COLUMNS:
        raise SourceError(f"it has {len(values):,} columns, and the limit is {MAX_COLUMNS:,}")
    if not values:
        raise SourceError("it has no columns")
    table, columns = f"staging.sheet{next(_numbers)}", [*map(cell_column, range(len(values)))]
    trimmed = ", ".join(f"nullif(trim({value}), '') AS {name}" for value, name in zip(values, columns, strict=True))
    kept = f"coalesce({', '.join(columns)}) IS NOT NULL" if skip_empty else "true"
    connection.execute("CREATE SCHEMA IF NOT EXISTS staging")
    connection.execute(f"CREATE TABLE {table} AS FROM (SELECT {trimmed} FROM {rows}) WHERE {kept}")
    return table


def stage_csv(
    connection: DuckDBPyConnection, blocks: Iterable[str], width: int, delimiter: str = ",", *, skip_empty: bool = False
) -> str:
    with cache.scratch() as folder:
        copy = folder / "rows.csv"
        with copy.open("wb") as file:
            file.writelines(block.encode(errors="replace") for block in blocks)
        return stage_file(connection, copy, width, delimiter, header=False, skip_empty=skip_empty)


def stage_file(
    connection: DuckDBPyConnection, path: Path, width: int, delimiter: str, *, header: bool, skip_empty: bool
) -> str:
    """Every option is spelt out, because what DuckDB guesses it may guess wrong in silence."""
    columns = [*map(cell_column, range(width))]
    rows = f"""read_csv(
        {file_literal(path)}, columns = {{{", ".join(f"{column}: 'VARCHAR'" for column in columns)}}},
        delim = {literal(delimiter)}, quote = '"', escape = '"', new_line = '\\n', header = {header},
        auto_detect = false, strict_mode = true, hive_partitioning = false, compression = 'none',
        max_line_size = {MAX_ROW_BYTES}
    )"""
    return stage_query(connection, columns, rows, skip_empty=skip_empty)


def stage_rows(connection: DuckDBPyConnection, rows: Iterable[Iterable[object]], width: int) -> str:
    return stage_csv(connection, in_blocks(rows), width)
