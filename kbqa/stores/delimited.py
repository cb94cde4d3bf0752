"""From a CSV or TSV file, as people save or type it, to a sheet."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer
import duckdb

from kbqa.errors import SourceError
from kbqa.stores.layout import Layout, find_layout
from kbqa.stores.staging import MAX_ROW_BYTES, Sheet, as_csv, stage_csv, tidy

# More candidates mean more wrong guesses. With "ascii" among them, the search ends at sound UTF-8.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "gb2312"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")


def read_delimited(connection: duckdb.DuckDBPyConnection, path: Path) -> list[Sheet]:
    return [stage_text(connection, read_text(path))]


def read_text(path: Path) -> str:
    decoded = charset_normalizer.from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=0.5).best()
    if decoded is None:
        raise SourceError("it is not text in a known encoding; save it in UTF-8")
    text = str(decoded)
    head = text[:4096]
    if 20 * len(_CONTROL.findall(head)) > len(head):
        raise SourceError("it is binary, not text; save it as text in UTF-8")
    return tidy(text)


def stage_text(connection: duckdb.DuckDBPyConnection, text: str) -> Sheet:
    """Empty rows are left out. Where commas separate the cells, they are presumed not to mark decimals."""
    layout = find_layout(text)
    table = _stage_as_it_is(connection, text, layout)
    return Sheet(
        table=table or stage_csv(connection, _regularise(text, layout), len(layout.header), skip_empty=True),
        headings=layout.header,
        units=layout.units,
        presumed="decimal point" if layout.delimiter == "," else None,
    )


def _stage_as_it_is(connection: duckdb.DuckDBPyConnection, text: str, layout: Layout) -> str | None:
    """The fast way, for rows that are standard CSV already."""
    rows = text[layout.start :]
    if '  "' in rows:  # DuckDB would keep these quotes as part of the value
        return None
    try:
        return stage_csv(connection, _with_line_feeds(rows), len(layout.header), layout.delimiter, skip_empty=True)
    except duckdb.InvalidInputException:
        return None


def _with_line_feeds(rows: str) -> str:
    """End each row with LF alone. Told to expect CRLF, DuckDB can lose the rows after a quoted LF."""
    if "\r" not in rows:
        return rows
    pieces = rows.split('"')
    pieces[::2] = '"'.join(pieces[::2]).replace("\r\n", "\n").replace("\r", "\n").split('"')
    return '"'.join(pieces)


def _regularise(text: str, layout: Layout) -> str:
    """The rows as standard CSV, from a file with short rows or loose quotes."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))
    try:
        return as_csv(_padded(text, layout, quoted=True))
    except csv.Error:
        if layout.delimiter != "\t":
            raise
        return as_csv(_padded(text, layout, quoted=False))  # in many a TSV a quote is just a character


def _padded(text: str, layout: Layout, *, quoted: bool) -> Iterator[list[str]]:
    """Each row, as wide as the header."""
    width = len(layout.header)
    for line, record in _records(text, layout, quoted=quoted):
        if len(record) > width and any(map(str.strip, record[width:])):
            raise SourceError(
                f"line {line} has {len(record)} cells but the header has {width}; "
                f"put quotes around any value that contains {layout.delimiter!r}"
            )
        yield record if len(record) == width else (record + [""] * width)[:width]


def _records(text: str, layout: Layout, *, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of the line on which it starts."""
    rows = text[layout.start :]
    if quoted and '" ' in rows:
        inside = rf"[^{re.escape(layout.delimiter)}\r\n]"
        rows = re.sub(rf'(?<!{inside}) *("(?:[^"]|"")*+") *(?!{inside})', r"\1", rows)
    reader = csv.reader(
        io.StringIO(rows, newline=""),
        delimiter=layout.delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = first_line = len(re.findall(r"\r\n?|\n", text[: layout.start])) + 1
    try:
        for record in reader:
            yield line, record
            line = first_line + reader.line_num
    except csv.Error as error:
        raise csv.Error(f"line {line} has a quote that does not close at the end of its cell") from error
