"""Limits on what a file may grow to as it is read. Each is checked in little memory, before a library takes the file.

The messages follow the name of the file.
"""

import copy
import re
import sys
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from io import BufferedIOBase
from itertools import accumulate
from typing import IO, TYPE_CHECKING
from xml.parsers import expat

from kbqa.errors import SourceError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

MAX_BYTES = 2 * 2**30
MAX_RATIO, ALWAYS_BYTES = 300, 2**26  # to its size on disk, once it is larger than the second. Real data has 5 to 50
MAX_PARQUET_CELLS, MAX_PARQUET_BYTES = 500_000_000, 8 * 2**30
MAX_DEPTH = 100  # of JSON, and of triples within triples
MAX_XML_DEPTH = 5_000  # ontology editors nest each item of a list in the one before
MAX_ENTITY_BYTES = 2**16

_BLOCK = 2**20
_ENTITY = re.compile(rb"""<\s*!ENTITY\s*%?\s*([^\s"']++)\s*(?:"([^"]*+)"|'([^']*+)')""")
_REFERENCE = re.compile(rb"[&%]([^\s&%;<>]{1,200}+);")
_JSON_TEXT = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_TRIPLE_TERM = re.compile(rb"<<\(|\)>>")
_HTML_BLOCK = re.compile(rb"<(/?)(?:div|section|article|aside|blockquote|center|[uod]l|table)\b", re.IGNORECASE)
_PDF_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_PDF_IMAGE = re.compile(rb"/Subtype\s*/Image")


class Allowance:
    """What one file may unpack to."""

    def __init__(self, packed: int, most: int = MAX_BYTES) -> None:
        self._packed, self._most, self._spent = packed, most, 0

    def spend(self, size: int) -> None:
        self._spent += size
        check_size(self._spent, self._most)
        if self._spent > max(ALWAYS_BYTES, MAX_RATIO * self._packed):
            raise SourceError(f"it is too large once unpacked: the limit is {MAX_RATIO} times its size")

    def blocks(self, file: IO[bytes] | BufferedIOBase) -> Iterator[bytes]:
        for block in iter(partial(file.read, _BLOCK), b""):
            self.spend(len(block))
            yield block


def check_size(size: int, most: int) -> None:
    if size > most:
        raise SourceError(f"it is too large once unpacked: the limit is {most // 2**20:,} MiB")


def check_zip(archive: zipfile.ZipFile, most: int) -> None:
    """By the sizes that it gives."""
    Allowance(archive.start_dir, most).spend(sum(member.file_size for member in archive.infolist()))


def unzipped(archive: zipfile.ZipFile, most: int) -> Iterator[tuple[str, Iterator[bytes]]]:
    """The name and the blocks of each member, to its real end: the sizes that an archive gives may be too small."""
    check_zip(archive, most)
    allowance = Allowance(archive.start_dir, most)
    for member in map(copy.copy, archive.infolist()):
        member.file_size = sys.maxsize
        with archive.open(member) as file:
            yield member.filename, allowance.blocks(file)


def check_parquet(connection: "DuckDBPyConnection", file: str, rows: str) -> None:
    """Takes SQL for its name and its rows. No ratio applies, since a column of one value rightly takes no room."""
    sizes = f"SELECT sum(num_values), sum(total_uncompressed_size) FROM parquet_metadata({file})"
    [(cells, size)] = connection.execute(sizes).fetchall()
    if (cells or 0) > MAX_PARQUET_CELLS:
        raise SourceError(f"it has {cells:,} cells, and the limit is {MAX_PARQUET_CELLS:,}")
    check_size(size or 0, MAX_PARQUET_BYTES)
    columns = connection.execute(f"FROM {rows} LIMIT 0").description
    if texts := [f"sum(strlen(#{at}))" for at, (_, kind, *_) in enumerate(columns, 1) if kind == "VARCHAR"]:
        [lengths] = connection.execute(f"SELECT {', '.join(texts)} FROM {rows}").fetchall()  # each is stored only once
        check_size(sum(filter(None, lengths)), MAX_PARQUET_BYTES)


def check_pdf(content: bytes) -> None:
    """The streams that are deflated, once or more often. Images do not count, since they are never unpacked."""
    allowance, view, last = Allowance(len(content)), memoryview(content), 0
    for stream in _PDF_STREAM.finditer(content):
        heading = max(content.rfind(b"obj", last, stream.start()), last)
        if not _PDF_IMAGE.search(content, heading, stream.start()):
            blocks: Iterable[bytes | memoryview] = (
                view[at : at + 2**14] for at in range(stream.end(), len(content), 2**14)
            )
            for _ in range(max(content.count(b"/Fl", heading, stream.start()), 1)):
                blocks = _inflated(blocks, allowance)
            for _ in blocks:
                pass
        last = stream.end()


def _inflated(blocks: Iterable[bytes | memoryview], allowance: Allowance) -> Iterator[bytes]:
    """As far as they are a deflated stream."""
    inflater = zlib.decompressobj()
    with suppress(zlib.error):
        for block in blocks:
            while not inflater.eof and (inflated := inflater.decompress(block, _BLOCK)):
                allowance.spend(len(inflated))
                yield inflated
                block = inflater.unconsumed_tail
            if inflater.eof:
                return


def check_xml(content: bytes) -> None:
    """Raises `ExpatError` if it is not well-formed."""
    _check_entities(content)
    parser, depth = expat.ParserCreate(), 0

    def step(by: int, *_: object) -> None:
        nonlocal depth
        depth += by
        _check_depth(depth, MAX_XML_DEPTH)

    parser.StartElementHandler, parser.EndElementHandler = partial(step, 1), partial(step, -1)
    for start in range(0, len(content), 2**28):
        parser.Parse(content[start : start + 2**28])
    parser.Parse(b"", True)


def check_json(content: bytes) -> None:
    brackets = _JSON_TEXT.sub(b"", content).translate(None, _NOT_BRACKETS)
    _check_nesting(each in b"[{" for each in brackets)


def check_turtle(content: bytes) -> None:
    """And its kin. pyoxigraph overflows its stack on triples that are nested in one another."""
    marks = _TRIPLE_TERM.findall(content) if b"<<(" in content else ()
    _check_nesting(each == b"<<(" for each in marks)


def check_html(content: bytes) -> None:
    """By the blocks that must be closed. The time to parse each tag grows with their number around it."""
    _check_nesting((not tag[1] for tag in _HTML_BLOCK.finditer(content)), MAX_XML_DEPTH)


def _check_entities(xml: bytes) -> None:
    """expat has a limit on those that are used, but pyoxigraph expands each where it is declared."""
    sizes: dict[bytes, int] = {}
    for name, *spellings in _ENTITY.findall(xml):
        value = b"".join(spellings)
        size = len(value) + sum(sizes.get(used, 0) for used in _REFERENCE.findall(value))
        if size > MAX_ENTITY_BYTES:
            raise SourceError(f"an XML entity in it expands to more than {MAX_ENTITY_BYTES:,} bytes")
        sizes[name] = max(size, sizes.get(name, 0))
    if sizes:
        uses = Counter(found[1] for found in _REFERENCE.finditer(xml))
        Allowance(len(xml)).spend(sum(size * (1 + uses[name]) for name, size in sizes.items()))


def _check_nesting(openings: Iterable[bool], most: int = MAX_DEPTH) -> None:
    _check_depth(max(accumulate(1 if opens else -1 for opens in openings), default=0), most)


def _check_depth(depth: int, most: int) -> None:
    if depth > most:
        raise SourceError(f"it is nested more than {most:,} deep")
