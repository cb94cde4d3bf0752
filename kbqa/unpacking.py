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
from itertools import accumulate
from typing import IO
from xml.parsers import expat

from kbqa.errors import SourceError

MAX_BYTES = 2 * 2**30
MAX_RATIO, ALWAYS_BYTES = 300, 2**26  # to its size on disk, once it is larger than the second. Real data has 5 to 50
MAX_DEPTH = 100  # of JSON, and of triples within triples
MAX_XML_DEPTH = 5_000  # ontology editors nest each item of a list in the one before
MAX_ENTITY_BYTES = 2**16

_BLOCK = 2**20
_ENTITY = re.compile(rb"""<\s*!ENTITY\s*%?\s*([^\s"']++)\s*(?:"([^"]*+)"|'([^']*+)')""")
_REFERENCE = re.compile(rb"[&%]([^\s&%;<>]{1,200}+);")
_JSON_TEXT = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_TRIPLE_TERM = re.compile(rb"<<\(|\)>>")
_PDF_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_PDF_IMAGE = re.compile(rb"/Subtype\s*/Image")


class Allowance:
    """What one file may still unpack to."""

    def __init__(self, packed: int, most: int = MAX_BYTES) -> None:
        self._left = self._whole = min(most, max(ALWAYS_BYTES, MAX_RATIO * packed))
        self._is_absolute = self._whole == most

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            limit = f"{self._whole // 2**20:,} MiB" if self._is_absolute else f"{MAX_RATIO} times its size"
            raise SourceError(f"it is too large once unpacked: the limit is {limit}")

    def blocks(self, file: IO[bytes] | zipfile.ZipExtFile) -> Iterator[bytes]:
        for block in iter(partial(file.read, _BLOCK), b""):
            self.spend(len(block))
            yield block


def zipped(archive: zipfile.ZipFile, most: int) -> Iterator[tuple[str, bytes]]:
    """Each member's name with each block of it. The sizes that an archive gives may be too small."""
    members = archive.infolist()
    packed = min(archive.start_dir, sum(member.compress_size for member in members))
    Allowance(packed, most).spend(sum(member.file_size for member in members))
    allowance = Allowance(packed, most)
    for member in map(copy.copy, members):
        member.file_size = sys.maxsize
        with archive.open(member) as file:
            yield from ((member.filename, block) for block in allowance.blocks(file))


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
    _check_depth(max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0))


def check_turtle(content: bytes) -> None:
    """And its kin. pyoxigraph overflows its stack on triples that are nested in one another."""
    marks = _TRIPLE_TERM.findall(content) if b"<<(" in content else ()
    _check_depth(max(accumulate(1 if each == b"<<(" else -1 for each in marks), default=0))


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


def _check_depth(depth: int, most: int = MAX_DEPTH) -> None:
    if depth > most:
        raise SourceError(f"it is nested more than {most:,} deep")
