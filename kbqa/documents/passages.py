"""Cut a document into passages: paragraphs, brought to a length that suits searching and reading."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from operator import itemgetter
from pathlib import Path

from kbqa.documents.blocks import HAN, Block, Document, Heading, Line, Paragraph, tidy
from kbqa.documents.sentences import CLOSERS, sentences

MERGED_WORDS = 120
MAX_WORDS = 220
MAX_TITLE = 300  # characters

_HAN = re.compile(f"[{HAN}]")
_UNSPACED = re.compile(f"[{HAN}\u3001-\u30ff\uff01-\uff5e]")
_HYPHENATED = re.compile(r"\w-")
_WORDS = re.compile(r"\S{1,40}")


@dataclass(frozen=True)
class Passage:
    """A paragraph of a document.

    Attributes:
        title: That of the document, then the nearest heading.
        place: Where it starts: "line 12", "page 3", "paragraph 7" or "record ID".
        marks: Each offset in the text at which another place begins, with that place.
    """

    text: str
    title: str
    path: str
    place: str
    marks: tuple[tuple[int, str], ...] = field(default=(), repr=False)

    def locate(self, offset: int) -> str:
        """The file and the position of a character of the text, such as "notes/a.md, line 14"."""
        passed = bisect_right(self.marks, offset, key=itemgetter(0))
        return f"{self.path}, {self.marks[passed - 1][1] if passed else self.place}"


def cut(document: Document, path: Path) -> Iterator[Passage]:
    title = tidy(document.title)
    if not (title or document.is_record):
        title = tidy(_top_heading(document.blocks) or re.sub(r"[_-]+", " ", path.stem))
    for heading, paragraphs in _sections(document.blocks):
        full_title = " - ".join(part[:MAX_TITLE] for part in dict.fromkeys([title, heading]) if part)
        for merged in _merge(filter(None, map(_lines, paragraphs))):
            text, marks = _join(merged)
            for start, end in _split(text):
                first, last = (bisect_right(marks, offset, key=itemgetter(0)) for offset in (start, end - 1))
                later = tuple((offset - start, place) for offset, place in marks[first:last])
                yield Passage(text[start:end], full_title, str(path), marks[first - 1][1], later)


def _top_heading(blocks: Sequence[Block]) -> str:
    """A heading that opens the document and outranks all the others."""
    match blocks:
        case [Heading(text, _, level), *rest] if all(each.level > level for each in rest if isinstance(each, Heading)):
            return text
    return ""


def _sections(blocks: Sequence[Block]) -> Iterator[tuple[str, list[Paragraph]]]:
    """The paragraphs under each heading. A heading with nothing at all under it is its own paragraph."""
    heading = ""
    paragraphs: list[Paragraph] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, Paragraph):
            paragraphs.append(block)
            continue
        yield heading, paragraphs
        is_bare = following is None or (isinstance(following, Heading) and following.level <= block.level)
        heading, paragraphs = tidy(block.text), [Paragraph([Line(block.text, block.place)])] * is_bare
    yield heading, paragraphs


def _lines(paragraph: Paragraph) -> list[Line]:
    """Tidy ones, and none if there is no word in them."""
    lines = [Line(text, line.place) for line in paragraph.lines if (text := tidy(line.text))]
    if not any(character.isalnum() for line in lines for character in line.text):
        return []
    return _stopped(lines) if paragraph.is_item else lines


def _stopped(lines: list[Line]) -> list[Line]:
    """With a full stop, so that what follows is another sentence."""
    text, place = lines[-1]
    if text.rstrip(CLOSERS).endswith((*".!?…:。！？：",)):
        return lines
    return [*lines[:-1], Line(text.rstrip(",;，；") + ("。" if _HAN.match(text[-1]) else "."), place)]


def _merge(paragraphs: Iterable[list[Line]]) -> Iterator[list[Line]]:
    merged: list[Line] = []
    total = 0
    for lines in paragraphs:
        words = sum(_length(line.text) for line in lines)
        if merged and total + words > MERGED_WORDS:
            yield merged
            merged, total = [], 0
        merged = [*_stopped(merged), *lines] if merged else lines
        total += words
    if merged:
        yield merged


def _join(lines: Sequence[Line]) -> tuple[str, list[tuple[int, str]]]:
    """The text, and the offset at which each place begins."""
    pieces, marks, offset = [lines[0].text], [(0, lines[0].place)], len(lines[0].text)
    for text, place in lines[1:]:
        runs_on = _HYPHENATED.fullmatch(pieces[-1][-2:]) or (_UNSPACED.match(pieces[-1][-1]) and _UNSPACED.match(text))
        pieces.append(text if runs_on else f" {text}")
        offset += len(pieces[-1])
        if place != marks[-1][1]:
            marks.append((offset - len(text), place))
    return "".join(pieces), marks


def _split(text: str) -> Iterator[tuple[int, int]]:
    """Spans of about equal length that end with a sentence, unless one sentence alone is too long."""
    if (total := _length(text)) <= MAX_WORDS:
        yield 0, len(text)
        return
    share = total / ceil(total / MAX_WORDS)
    first = last = words = 0
    for start, end in _units(text):
        more = _length(text[start:end])
        if words and (words >= share or words + more > MAX_WORDS):
            yield first, last
            first, words = start, 0
        last, words = end, words + more
    yield first, last


def _units(text: str) -> Iterator[tuple[int, int]]:
    for start, end in sentences(text):
        if _length(text[start:end]) <= MAX_WORDS:
            yield start, end
        else:
            yield from (word.span() for word in _WORDS.finditer(text, start, end))


def _length(text: str) -> int:
    """In words, or in their equivalent where there are few spaces."""
    chinese = 0 if text.isascii() else len(_HAN.findall(text))
    return max(text.count(" ") + 1 + chinese // 2, len(text) // 10)
