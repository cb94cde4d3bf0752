"""Refuse a workbook that would take all the memory. calamine holds the whole rectangle that each sheet spans."""

import re
import zipfile
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from xml.parsers import expat

from kbqa import unpacking
from kbqa.errors import SourceError

MAX_CELLS = 50_000_000  # in all its rectangles
MAX_UNPACKED_BYTES = 2**30

_FILLED = re.compile(rb' r="([A-Z]{1,3})(\d{1,12})"[^<>]*+(?<!/)>')


def check_workbook(path: Path) -> None:
    if not zipfile.is_zipfile(path):
        return
    cells = 0
    with zipfile.ZipFile(path) as archive:
        for name, blocks in unpacking.unzipped(archive, MAX_UNPACKED_BYTES):
            cells += _Repeats().cells(blocks) if name == "content.xml" else _addressed_cells(blocks)
            deque(blocks, maxlen=0)
    if cells > MAX_CELLS:
        raise SourceError(f"its sheets span {cells:,} cells, and the limit is {MAX_CELLS:,}")


def _addressed_cells(blocks: Iterable[bytes]) -> int:
    """In Excel's format each cell has its address. The extent that a sheet declares may be wrong either way."""
    width, height, before = 0, 0, b""
    for block in blocks:
        if found := _FILLED.findall(before + block):
            columns, rows = map(set, zip(*found, strict=True))
            width, height = max(width, *map(_column_number, columns)), max(height, *map(int, rows))
        before = block[-200:]
    return width * height


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


class _Repeats:
    """In OpenDocument a row or a cell may say that it is repeated, and empty ones often are, to the sheet's end."""

    def __init__(self) -> None:
        self._extents = [(0, 0)]  # of each sheet
        self._rows = self._columns = self._row_repeats = self._copies = self._characters = 0

    def cells(self, blocks: Iterable[bytes]) -> int:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._text
        with suppress(expat.ExpatError, ValueError):  # for calamine to report
            for block in blocks:
                parser.Parse(block)
        unpacking.check_size(self._characters, MAX_UNPACKED_BYTES)
        return sum(width * height for width, height in self._extents)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            repeats = int(attributes.get("table:number-columns-repeated", 1))
            self._columns, self._copies = self._columns + repeats, repeats * self._row_repeats
            if "office:value-type" in attributes:
                self._extents[-1] = max(self._extents[-1][0], self._columns), self._rows
        elif tag == "table:table-row":
            self._row_repeats = int(attributes.get("table:number-rows-repeated", 1))
            self._rows, self._columns = self._rows + self._row_repeats, 0
        elif tag == "table:table":
            self._extents.append((0, 0))
            self._rows = 0

    def _text(self, text: str) -> None:
        self._characters += len(text.strip()) * self._copies
