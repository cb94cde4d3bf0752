"""From a CSV or TSV file, as people save or type it, to a sheet."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

import charset_normalizer
import duckdb

from kbqa.errors import SourceError
from kbqa.stores.layout import Layout, find_layout
from kbqa.stores.readings import Convention
from kbqa.stores.staging import MAX_ROW_BYTES, Sheet, in_blocks, stage_csv, stage_file, tidy

# More candidates mean more wrong guesses. With "ascii" among them, the search ends at sound UTF-8.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "gb2312"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
_ASCII = bytes(range(128))
_UNKNOWN = "it is not text in a known encoding; save it in UTF-8"
BLOCK = 2**23  # a longer file is read so much at a time

_Blocks = Callable[[], Iterator[str]]  # a text from its start, in pieces that end with rows


class _LooseQuoteError(Exception):
    """DuckDB would keep a quote that follows spaces as part of the value."""


def read_delimited(connection: duckdb.DuckDBPyConnection, path: Path) -> list[Sheet]:
    if path.stat().st_size <= BLOCK:
        return [stage_text(connection, read_text(path))]
    telling = next((block for block in _byte_blocks(path) if not block.isascii()), None)
    encoding = _decoded(telling).encoding if telling else "utf_8"
    plain = encoding == "utf_8" and all(map(_is_plain, _byte_blocks(path)))
    return [_stage(connection, partial(_blocks, path, encoding), path if plain else None)]


def read_text(path: Path) -> str:
    return _checked(str(_decoded(path.read_bytes())))


def stage_text(connection: duckdb.DuckDBPyConnection, text: str) -> Sheet:
    return _stage(connection, lambda: iter([text]))


def _decoded(data: bytes) -> charset_normalizer.CharsetMatch:
    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.5).best()
    if decoded is None:
        raise SourceError(_UNKNOWN)
    return decoded


def _checked(text: str) -> str:
    head = text[:4096]
    if 20 * len(_CONTROL.findall(head)) > len(head):
        raise SourceError("it is binary, not text; save it as text in UTF-8")
    return tidy(text)


def _byte_blocks(path: Path) -> Iterator[bytes]:
    """Each ends with a line, except in UTF-16 and UTF-32, where a line does not end at the byte for LF."""
    with path.open("rb") as file:
        wide = file.peek(4).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
        while block := file.read(BLOCK) + file.readline(0 if wide else MAX_ROW_BYTES):
            yield block


def _is_plain(rows: bytes) -> bool:
    """Whether DuckDB may read this UTF-8 as it is. Only what is not ASCII is decoded, which is much faster."""
    if b"\r" in rows or b"\0" in rows or (b'"' in rows and b'  "' in rows):
        return False
    rest = "" if rows.isascii() else rows.translate(None, _ASCII).decode(errors="replace")
    return tidy(rest) == rest and not any(each == "\ufffd" or unicodedata.combining(each) for each in set(rest))


def _blocks(path: Path, encoding: str) -> Iterator[str]:
    """None ends within quotes, unless one is left open for longer than a row may be."""
    try:
        with path.open(encoding=encoding, newline="") as file:
            while block := file.read(BLOCK) + file.readline(MAX_ROW_BYTES):
                lines, quotes, room = [block], '"' in block and block.count('"'), MAX_ROW_BYTES
                while quotes % 2 and (line := file.readline(room)):
                    lines.append(line)
                    quotes, room = quotes + line.count('"'), room - len(line)
                yield _checked("".join(lines))
    except UnicodeError as error:
        raise SourceError(_UNKNOWN) from error


def _stage(connection: duckdb.DuckDBPyConnection, blocks: _Blocks, plain: Path | None = None) -> Sheet:
    """Empty rows are left out. Where commas separate the cells, they are presumed not to mark decimals.

    A `plain` file holds just these blocks, and needs no copy if its header is its first line.
    """
    head = next(blocks())
    layout = find_layout(head)
    first_line = len(re.findall(r"\r\n?|\n", head[: layout.start])) + 1

    def rows() -> Iterator[str]:
        return (block[0 if at else layout.start :] for at, block in enumerate(blocks()))

    try:
        width, delimiter = len(layout.header), layout.delimiter
        if plain and first_line == 2 and not head[: layout.start].count('"') % 2:
            table = stage_file(connection, plain, width, delimiter, header=True, skip_empty=True)
        else:
            table = stage_csv(connection, map(_standard, rows()), width, delimiter, skip_empty=True)
    except (_LooseQuoteError, duckdb.InvalidInputException):
        table = _stage_loose(connection, rows, layout, first_line)
    presumed: Convention | None = "decimal point" if layout.delimiter == "," else None
    return Sheet(table=table, headings=layout.header, units=layout.units, presumed=presumed)


def _standard(rows: str) -> str:
    """The fast way is for rows that are standard CSV but for their ends, each of which becomes LF alone.

    Told to expect CRLF, DuckDB can lose the rows after a quoted LF.
    """
    if '"' in rows and '  "' in rows:
        raise _LooseQuoteError
    if "\r" not in rows:
        return rows
    pieces = rows.split('"')
    pieces[::2] = '"'.join(pieces[::2]).replace("\r\n", "\n").replace("\r", "\n").split('"')
    return '"'.join(pieces)


def _stage_loose(connection: duckdb.DuckDBPyConnection, rows: _Blocks, layout: Layout, first_line: int) -> str:
    """The slow way, for short rows or loose quotes."""

    def stage(*, quoted: bool) -> str:
        records = _records(rows(), layout.delimiter, first_line, quoted=quoted)
        return stage_csv(connection, in_blocks(_padded(records, layout)), len(layout.header), skip_empty=True)

    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))
    try:
        return stage(quoted=True)
    except csv.Error:
        if layout.delimiter != "\t":
            raise
        return stage(quoted=False)  # in many a TSV a quote is just a character


def _padded(records: Iterable[tuple[int, list[str]]], layout: Layout) -> Iterator[list[str]]:
    """Each row, as wide as the header."""
    width = len(layout.header)
    for line, record in records:
        if len(record) > width and any(map(str.strip, record[width:])):
            raise SourceError(
                f"line {line} has {len(record)} cells but the header has {width}; "
                f"put quotes around any value that contains {layout.delimiter!r}"
            )
        yield record if len(record) == width else (record + [""] * width)[:width]


def _records(
    blocks: Iterable[str], delimiter: str, first_line: int, *, quoted: bool
) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the number of the line on which it starts."""
    inside = rf"[^{re.escape(delimiter)}\r\n]"
    spaced = re.compile(rf'(?<!{inside}) *("(?:[^"]|"")*+") *(?!{inside})')
    tight = (spaced.sub(r"\1", rows) if quoted and '" ' in rows else rows for rows in blocks)
    reader = csv.reader(
        chain.from_iterable(io.StringIO(rows, newline="") for rows in tight),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = first_line
    try:
        for record in reader:
            yield line, record
            line = first_line + reader.line_num
    except csv.Error as error:
        raise csv.Error(f"line {line} has a quote that does not close at the end of its cell") from error
