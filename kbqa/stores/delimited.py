"""From a CSV or TSV file, as people save or type it, to a table of text cells in DuckDB."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import charset_normalizer
import duckdb

from kbqa.errors import SourceError
from kbqa.stores.layout import Layout, find_layout
from kbqa.stores.readings import literal

_SUFFIXES = {".csv", ".tsv", ".tab"}
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252", "gb18030"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_LONGEST_CELL = 2**24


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
        try:
            _load(connection, sheet, text[layout.start :], layout.delimiter)
        except duckdb.InvalidInputException:
            _load(connection, sheet, _regularise(text, layout), ",")
    except OSError as error:
        raise SourceError(f"cannot read {path}: {error.strerror}") from error
    except (csv.Error, duckdb.Error) as error:
        raise SourceError(f"cannot read {path}: {str(error).splitlines()[0]}") from error
    return sheet


def _read_text(path: Path) -> str:
    decoded = charset_normalizer.from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS).best()
    if decoded is None:
        raise csv.Error("it is not text in a known encoding; save it as CSV in UTF-8")
    text = str(decoded)
    head = text[:4096]
    if 20 * len(_CONTROL.findall(head)) > len(head):
        raise csv.Error("it is binary, not text; save it as CSV in UTF-8")
    for unseen, seen in (("\0", ""), ("\ufeff", ""), ("\xa0", " "), ("\u202f", " ")):
        text = text.replace(unseen, seen)
    return unicodedata.normalize("NFC", text)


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
                    escape = '"', header = false, auto_detect = false, strict_mode = true
                )
            )
            WHERE coalesce({", ".join(sheet.columns)}) IS NOT NULL
        """)


def _regularise(text: str, layout: Layout) -> str:
    """The rows as standard CSV, for a file that DuckDB refuses: short rows, mixed line ends, loose quotes."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    try:
        return _write(_records(text, layout, quoted=True))
    except csv.Error:
        if layout.delimiter != "\t":
            raise
        return _write(_records(text, layout, quoted=False))  # to many writers of TSV a quote is just a character


def _write(records: Iterator[list[str]]) -> str:
    output = io.StringIO()
    csv.writer(output).writerows(records)
    return output.getvalue()


def _records(text: str, layout: Layout, *, quoted: bool) -> Iterator[list[str]]:
    """Each row, as wide as the header."""
    width, delimiter = len(layout.header), re.escape(layout.delimiter)
    rows = text[layout.start :]
    if '" ' in rows:
        rows = re.sub(rf'(?<![^{delimiter}\r\n]) *("(?:[^"]|"")*+") *(?![^{delimiter}\r\n])', r"\1", rows)
    reader = csv.reader(
        io.StringIO(rows, newline=""),
        delimiter=layout.delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    first_line = len(re.findall(r"\r\n?|\n", text[: layout.start])) + 1
    line = first_line
    try:
        for record in reader:
            if len(record) > width and any(map(str.strip, record[width:])):
                break
            yield record if len(record) == width else (record + [""] * width)[:width]
            line = first_line + reader.line_num
        else:
            return
    except csv.Error as error:
        raise csv.Error(f"line {line} has a quote that does not close at the end of its cell") from error
    raise csv.Error(
        f"line {line} has {len(record)} cells but the header has {width}; "
        f"put quotes around any value that contains {layout.delimiter!r}"
    )
