"""DOCX: the body of the document, as it reads with its tracked changes accepted."""

import re
import zipfile
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from kbqa import unpacking
from kbqa.documents.blocks import Block, Document, Heading, Line, Paragraph, could_be_headings, table_rows
from kbqa.errors import SourceError

MAX_UNPACKED_BYTES = 2**29
MAX_MARKUP_BYTES = 2**26  # of the XML among them, which takes ten times as much in memory

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_HEADING = re.compile(r"heading (\d)|title")
_CHARACTERS = {qn("w:tab"): " ", qn("w:br"): " ", qn("w:cr"): " ", qn("w:p"): " ", qn("w:noBreakHyphen"): "-"}
_UNSEEN = ".//w:del | .//w:moveFrom | .//w:r[w:rPr/w:vanish[not(@w:val)]] | .//*[local-name() = 'Fallback']"


def read(path: Path) -> Iterator[Document]:
    with path.open("rb") as file:
        if file.read(len(_COMPOUND_FILE)) == _COMPOUND_FILE:
            raise SourceError("it is encrypted, or in Word's old format; save it as .docx without a password")
        try:
            _check_size(zipfile.ZipFile(file))
            document = _convert(docx.Document(file))
        except (SourceError, MemoryError):
            raise
        except Exception as error:  # zipfile, zlib, lxml and python-docx each have their own
            raise SourceError("it is damaged, or is no Word document") from error
    yield document


def _check_size(archive: zipfile.ZipFile) -> None:
    """zipfile unpacks no more of a part than the archive says that it has."""
    unpacking.check_zip(archive, MAX_UNPACKED_BYTES)
    markup = sum(part.file_size for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
    unpacking.check_size(markup, MAX_MARKUP_BYTES)


def _convert(word: Any) -> Document:
    for unseen in word.element.xpath(_UNSEEN):
        unseen.getparent().remove(unseen)
    styles = {style.style_id: (style.name or "").lower() for style in word.styles}
    blocks = [*_blocks(word.element.body, styles, (f"paragraph {number}" for number in count(1)))]
    has_properties = any(each.reltype == RELATIONSHIP_TYPE.CORE_PROPERTIES for each in word.part.package.rels.values())
    shown = next((block.text for block in blocks if isinstance(block, Heading) and not block.level), "")
    return Document(blocks, shown or (word.core_properties.title if has_properties else ""))


def _blocks(parent: Any, styles: Mapping[str, str], places: Iterator[str]) -> Iterator[Block]:
    for element in parent:
        if element.tag == qn("w:tbl") and any(len(row.tc_lst) > 1 for row in element.tr_lst):
            yield from _table(element, places)
        elif element.tag != qn("w:p"):
            yield from _blocks(element, styles, places)
        elif (text := _text(element)) and not (style := styles.get(element.style, "")).startswith("toc "):
            if heading := _HEADING.fullmatch(style):
                yield Heading(text, next(places), level=int(heading[1] or 0))
            else:
                is_item = style.startswith("list") or element.find(f"{qn('w:pPr')}/{qn('w:numPr')}") is not None
                yield Paragraph([Line(text, next(places))], is_item)


def _table(table: Any, places: Iterator[str]) -> Iterator[Paragraph]:
    grid: list[list[str]] = []
    for row in table.tr_lst:
        cells, above = [""] * min(row.grid_before, 63), dict(enumerate(grid[-1] if grid else []))
        for cell in row.iter(qn("w:tc")):
            if next(cell.iterancestors(qn("w:tr"))) is row:
                text = above.get(len(cells), "") if cell.vMerge == "continue" else _text(cell)
                cells += [text] * min(cell.grid_span, 63)  # Word's most columns
        grid.append(cells)
    is_marked = bool(table.tr_lst[0].xpath("w:trPr/w:tblHeader"))
    headings = grid.pop(0) if len(grid) > 1 and (is_marked or could_be_headings(grid[0])) else []
    return table_rows(headings, zip(grid, places, strict=False))


def _text(element: Any) -> str:
    return "".join(_CHARACTERS.get(each.tag, each.text or "") for each in element.iter(qn("w:t"), *_CHARACTERS)).strip()
