"""From a CSV or TSV file, as people save or type it, to a table of text cells in DuckDB."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import charset_normalizer
import duckdb

from kbqa.errors import SourceError
from kbqa.stores.layout import Layout, find_layout
from kbqa.stores.readings import literal

_SUFFIXES = {".csv", ".tsv", ".tab"}
# More candidates mean more wrong guesses. With "ascii" among them, the search ends at sound UTF-8.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "gb2312"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_LONGEST_ROW = 2**22


@dataclass(frozen=True)
class Sheet:
    """A table of trimmed text, in the file's order. Empty cells are NULL, and empty rows are left out."""

    table: str
    columns: dict[str, str]  # from each column of `table` to its heading, which may be empty or repeated
    delimiter: str


def is_delimited(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def load_sheet(connection: duckdb.DuckDBPyConnection, path: Path, table: str) -> Sheet:
    """Create `table` from a file."""
    try:
        text = _read_text(path)
        layout = find_layout(text)
        columns = {f"c{index}": heading for index, heading in enumerate(layout.header)}
        sheet = Sheet(table, columns, layout.delimiter)
        if not _load_as_it_is(connection, sheet, text[layout.start :]):
            _load(connection, sheet, _regularise(text, layout), ",")
    except OSError as error:
        raise SourceError(f"cannot read {path}: {error.strerror}") from error
    except (SourceError, csv.Error, duckdb.Error) as error:
        raise SourceError(f"cannot read {path}: {str(error).splitlines()[0]}") from error
    return sheet


def _read_text(path: Path) -> str:
    decoded = charset_normalizer.from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=0.5).best()
    if decoded is None:
        raise SourceError("it is not text in a known encoding; save it as CSV in UTF-8")
    text = str(decoded)
    head = text[:4096]
    if 20 * len(_CONTROL.findall(head)) > len(head):
        raise SourceError("it is binary, not text; save it as CSV in UTF-8")
    for unseen, seen in (("\0", ""), ("\ufeff", ""), ("\xa0", " "), ("\u202f", " ")):
        text = text.replace(unseen, seen)
    return unicodedata.normalize("NFC", text)


def _load_as_it_is(connection: duckdb.DuckDBPyConnection, sheet: Sheet, rows: str) -> bool:
    """The fast way, for rows that are standard CSV already."""
    if '  "' in rows:  # DuckDB would keep these quotes as part of the value
        return False
    try:
        _load(connection, sheet, _with_line_feeds(rows), sheet.delimiter)
    except duckdb.InvalidInputException:
        return False
    return True


def _with_line_feeds(rows: str) -> str:
    """End each row with LF alone. Told to expect CRLF, DuckDB can lose the rows after a quoted LF."""
    if "\r" not in rows:
        return rows
    pieces = rows.split('"')
    pieces[::2] = '"'.join(pieces[::2]).replace("\r\n", "\n").replace("\r", "\n").split('"')
    return '"'.join(pieces)


def _load(connection: duckdb.DuckDBPyConnection, sheet: Sheet, rows: str, delimiter: str) -> None:
    """Every option is spelt out, because what DuckDB guesses it may guess wrong in silence."""
    types = ", ".join(f"{column}: 'VARCHAR'" for column in sheet.columns)
    trimmed = ", ".join(f"nullif(trim({column}), '') AS {column}" for column in sheet.columns)
    with TemporaryDirectory(prefix="kbqa-") as folder:
        copy = Path(folder, "rows.csv")
        copy.write_bytes(rows.encode())
        connection.execute(f"""
            CREATE OR REPLACE TABLE {sheet.table} AS
            FROM (
                SELECT {trimmed} FROM read_csv(
                    {literal(str(copy))}, columns = {{{types}}}, delim = {literal(delimiter)}, quote = '"',
                    escape = '"', new_line = '\\n', header = false, auto_detect = false, strict_mode = true,
                    max_line_size = {_LONGEST_ROW}
                )
            )
            WHERE coalesce({", ".join(sheet.columns)}) IS NOT NULL
        """)


def _regularise(text: str, layout: Layout) -> str:
    """The rows as standard CSV, from a file with short rows or loose quotes."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_ROW))
    try:
        return _write(_records(text, layout, quoted=True), layout)
    except csv.Error:
        if layout.delimiter != "\t":
            raise
        return _write(_records(text, layout, quoted=False), layout)  # in many a TSV a quote is just a character


def _write(records: Iterable[tuple[int, list[str]]], layout: Layout) -> str:
    """Make each row as wide as the header."""
    width = len(layout.header)
    output = io.StringIO()
    writer = csv.writer(output, quoting=csv.QUOTE_ALL, lineterminator="\n")
    for line, record in records:
        if len(record) > width and any(map(str.strip, record[width:])):
            raise SourceError(
                f"line {line} has {len(record)} cells but the header has {width}; "
                f"put quotes around any value that contains {layout.delimiter!r}"
            )
        writer.writerow(record if len(record) == width else (record + [""] * width)[:width])
    return output.getvalue()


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
