"""What every format is read into: headings and paragraphs, whose lines know their places."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ud800-\udfff\ufeff\ufffe\uffff]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_LIGATURE = re.compile("[\ufb00-\ufb06]")


class Line(NamedTuple):
    text: str
    place: str


@dataclass(frozen=True)
class Heading:
    text: str
    place: str
    level: int


@dataclass(frozen=True)
class Paragraph:
    lines: Sequence[Line]
    is_item: bool = False  # of a list or a table, and so a sentence even without a full stop


Block = Heading | Paragraph


@dataclass(frozen=True)
class Document:
    blocks: Sequence[Block]
    title: str = ""
    is_record: bool = False  # one of many in its file, whose name says nothing of it


def tidy(text: str) -> str:
    """In NFC, with single spaces and nothing that cannot be seen."""
    if not (text.isascii() and text.isprintable()):
        text = _UNSEEN.sub("", _COLOUR_CODE.sub("", text))
        text = unicodedata.normalize("NFC", _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text))
    return " ".join(text.split())


def table_rows(headings: Sequence[str], rows: Iterable[tuple[Sequence[str], str]]) -> Iterator[Paragraph]:
    """Each row, given with its place, as a sentence: "Name: Ada; Born: 1815"."""
    names = [tidy(heading).rstrip(":：") for heading in headings]
    for row, place in rows:
        cells = [*map(tidy, row)]
        pairs = [(cells[0].rstrip(":："), cells[1])] if not names and len(cells) == 2 else zip_longest(names, cells)
        said = dict.fromkeys(f"{name}: {cell}" if name and name != cell else cell for name, cell in pairs if cell)
        yield Paragraph([Line("; ".join(said) or " ".join(cells), place)], is_item=True)


def could_be_headings(row: Sequence[str]) -> bool:
    """For a first row that is not marked. Two columns are as often a list of names and their values."""
    if len(row) == 2:
        return not (row[0].rstrip().endswith((":", "：")) or any(map(str.isdigit, row[1])))
    return len(row) > 2
