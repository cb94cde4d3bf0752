"""PDF: the lines of its pages, without their running heads, joined into paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from threading import Lock

import pypdfium2  # type: ignore[import-untyped]
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY  # type: ignore[import-untyped]

from kbqa import unpacking
from kbqa.documents.blocks import Document, Line, tidy
from kbqa.documents.formats.plain import unwrap
from kbqa.errors import SourceError

MAX_PAGES = 10_000

_PDFIUM = Lock()  # it serves one thread at a time, even on different files
_BROKEN_WORD = re.compile(r"\b(\w++)[-\xad\u2010]\n(\f*)(\w+)(\S*)")
_COMPOUND = re.compile(r"\b(?=(\w++-\w+))")
_PAGE_NUMBER = re.compile(r"[-– ]*\d{1,3}[-– ]*")
_NO_TITLE = re.compile(r".*\.[A-Za-z]{3,4}|\S*")  # a file's name or a single word, as programs fill it in


def read(path: Path) -> Iterator[Document]:
    title, texts = _extract(path)
    if not any(map(str.strip, texts)):
        raise SourceError("it has no text, and may be a scan; run OCR on it first")
    whole = "\n\f".join(map("\n".join, _without_margins([*map(_lines, texts)])))
    pages = enumerate(_mend(whole).split("\f"), 1)
    lines = [Line(text, f"page {number}") for number, page in pages for text in _lines(page)]
    yield Document([*unwrap(lines)], "" if _NO_TITLE.fullmatch(title) else title)


def _extract(path: Path) -> tuple[str, list[str]]:
    """The title, and the text of each page."""
    unpacking.check_pdf(content := path.read_bytes())
    try:
        with _PDFIUM, closing(pypdfium2.PdfDocument(content)) as pdf:
            if len(pdf) > MAX_PAGES:
                raise SourceError(f"it has {len(pdf):,} pages, and the limit is {MAX_PAGES:,}")
            return _title(pdf), [_text(page) for page in pdf]
    except pypdfium2.PdfiumError as error:
        if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            raise SourceError("it is encrypted; save a copy without the password") from error
        raise SourceError("it is damaged, or is no PDF") from error


def _title(pdf: pypdfium2.PdfDocument) -> str:
    try:
        return tidy(pdf.get_metadata_value("Title"))
    except UnicodeError:
        return ""


def _text(page: pypdfium2.PdfPage) -> str:
    with closing(page), closing(page.get_textpage()) as characters:
        return str(characters.get_text_bounded())


def _lines(page: str) -> list[str]:
    """PDFium puts one control character in place of a hyphen and the end of its line."""
    return [*filter(None, map(tidy, re.sub("[\x02\ufffe]|\xad(?=[\r\n])", "-\n", page).splitlines()))]


def _mend(text: str) -> str:
    """A hyphen at the end of a line stays only in what is a compound elsewhere, or could be no single word."""
    compounds = {compound.lower() for compound in _COMPOUND.findall(text)}

    def mended(broken: re.Match[str]) -> str:
        first, page_breaks, second, rest = broken.groups()
        is_one = (first + second).isalpha() and first[-1].islower() == second[0].islower()
        hyphen = "" if is_one and f"{first}-{second}".lower() not in compounds else "-"
        return first + hyphen + second + rest + page_breaks

    return _BROKEN_WORD.sub(mended, text)


def _without_margins(pages: Sequence[list[str]]) -> Iterator[list[str]]:
    """Leave out page numbers and the lines that head or foot many pages, though not from the top of the first."""
    edges = Counter[object]()
    for number, page in enumerate(pages):
        edges.update({shape for line in page[:2] + page[-2:] for shape in _shapes(line, number)})
    running = {shape for shape, times in edges.items() if times >= max(3, len(pages) / 3)}
    for number, page in enumerate(pages):
        kept = [*page]
        for end in (0, 0, -1, -1) if number else (-1, -1):
            if len(kept) > 1 and (_PAGE_NUMBER.fullmatch(kept[end]) or running & _shapes(kept[end], number)):
                del kept[end]
        yield kept


def _shapes(line: str, page: int) -> set[object]:
    """Two lines share one if they are the same but for a number that keeps step with their pages."""
    numbers = re.finditer(r"\b\d{1,4}\b", line[:200])
    return {line, *((line[: each.start()], int(each[0]) - page, line[each.end() :]) for each in numbers)}
