"""Plain text, in which only the layout shows where a paragraph ends."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from kbqa.documents.blocks import Block, Document, Heading, Line, Paragraph, tidy
from kbqa.documents.formats.decoding import read_text

_UNDERLINE = re.compile(r"={3,}|-{3,}")
_BULLET = re.compile(r"[-*+–] |[•◦▪‣●■\uf0b7] ?")
_NUMBER = re.compile(r"\(?(?:\d{1,2}|[a-z])[.)] ")
_NARROWEST, _WIDEST = 40, 72  # the widths, in characters, at which text is presumed to be wrapped
_FULL = 0.7  # of that width


def read(path: Path) -> Iterator[Document]:
    lines = (Line(tidy(text), f"line {number}") for number, text in enumerate(read_text(path).split("\n"), 1))
    runs = (list(run) for filled, run in groupby(lines, key=lambda line: bool(line.text)) if filled)
    yield Document([block for run in runs for block in _blocks(run)])


def _blocks(lines: Sequence[Line]) -> Iterator[Block]:
    if len(lines) > 1 and _UNDERLINE.fullmatch(lines[1].text):
        yield Heading(*lines[0], level=1 if "=" in lines[1].text else 2)
        lines = lines[2:]
    yield from unwrap([line for line in lines if not _UNDERLINE.fullmatch(line.text)])


def unwrap(lines: Sequence[Line]) -> Iterator[Paragraph]:
    """A paragraph ends before an item of a list, and with a line that had room for the next word."""
    if not lines:
        return
    usual = sorted(len(line.text) for line in lines)[len(lines) * 3 // 4]
    full = _FULL * min(max(usual, _NARROWEST), _WIDEST)
    paragraph: list[Line] = []
    previous, is_item = "", False
    for text, place in lines:
        had_room = len(previous) + 1 + len(text.partition(" ")[0]) < full
        may_count = is_item or had_room or previous.endswith((".", ":"))
        marker = _BULLET.match(text) or (_NUMBER.match(text) if may_count else None)
        if marker or (had_room and not text[0].islower() and not previous.endswith((",", "-"))):
            if paragraph:
                yield Paragraph(paragraph, is_item)
            paragraph, is_item = [], bool(marker)
        paragraph.append(Line(text[marker.end() :] if marker else text, place))
        previous = text
    yield Paragraph(paragraph, is_item)
