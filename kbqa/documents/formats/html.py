"""HTML: the text that a reader came for, without what surrounds it."""

from collections.abc import Iterator
from itertools import count, repeat
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from kbqa import unpacking
from kbqa.documents.blocks import Block, Document, Heading, Line, Paragraph, could_be_headings, table_rows

MAX_SPAN = 100  # rows or columns of one cell

_DROPPED = (
    "script, style, noscript, template, svg, canvas, iframe, object, audio, video, select, button, textarea, dialog,"
    "nav, body > footer, del, rt, rp, [hidden], [aria-hidden=true], [style*='display:none'], [style*='display: none'],"
    "[role=navigation], [role=banner], [role=contentinfo], [role=search], sup:has(> a[href^='#']), a.headerlink,"
    ":is(div, ul):is(#nav, .nav, .navbar, .breadcrumb, .breadcrumbs, #toc, .toc)"
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_ITEMS = {"li", "dd"}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "details", "div", "dl", "dt", "fieldset"),
    *("figcaption", "figure", "footer", "form", "header", "hr", "main", "ol", "p", "pre", "section", "summary"),
    *("table", "td", "th", "tr", "ul", *_ITEMS, *_HEADINGS),
}
_LAYOUT = "table, h1, h2, h3, p + p + p"  # within a table, signs that it arranges the page and holds no data


def read(path: Path) -> Iterator[Document]:
    unpacking.check_html(content := path.read_bytes())
    page = LexborHTMLParser(content, encoding=True)
    title = page.css_first("head > title")
    yield Document([*_blocks(page, (f"paragraph {number}" for number in count(1)))], title.text() if title else "")


def fragment(markup: str, place: str) -> Iterator[Block]:
    unpacking.check_html(markup.encode(errors="replace"))
    return _blocks(LexborHTMLParser(markup), repeat(place))


def _blocks(page: LexborHTMLParser, places: Iterator[str]) -> Iterator[Block]:
    for node in reversed(page.css(_DROPPED)):  # inner ones first
        if node.tag not in ("html", "body"):
            node.decompose()
    pieces: list[str] = []
    items = 0
    for node, entering in _walk(page.body):
        if node.is_text_node:
            pieces += [node.text_content or ""] * entering
        elif node.tag == "br":
            pieces.append(" ")
        elif node.tag in _BLOCKS or node.tag == "body":
            if (text := "".join(pieces)).strip():
                level, place = 0 if entering else _HEADINGS.get(node.tag, 0), next(places)
                yield Heading(text, place, level) if level else Paragraph([Line(text, place)], is_item=items > 0)
            pieces = []
            items += (node.tag in _ITEMS) * (1 if entering else -1)
            if entering and node.tag == "table" and not any(part.css_first(_LAYOUT) for part in node.iter()):
                yield from _table(node, places)


def _walk(root: LexborNode | None) -> Iterator[tuple[LexborNode, bool]]:
    """Each node on entering and on leaving it. Its children are looked at only after it has been entered."""
    pending = [(root, True)] if root else []
    while pending:
        node, entering = pending.pop()
        yield node, entering
        if entering:
            pending.append((node, False))
            pending += [(child, True) for child in node.iter(include_text=True)][::-1]


def _table(table: LexborNode, places: Iterator[str]) -> Iterator[Block]:
    """The table is left empty."""
    if caption := table.css_first("caption"):
        yield Paragraph([Line(_text(caption), next(places))])
    rows = [cells for row in table.css("tr") if (cells := [cell for cell in row.iter() if cell.tag in ("td", "th")])]
    grid = _grid(rows)
    heads = next((at for at, row in enumerate(rows) if any(cell.tag == "td" and _text(cell) for cell in row)), 0)
    if not heads and len(grid) > 1 and not table.css_first("th"):
        heads = int(bool(table.css_first("thead")) or could_be_headings(grid[0]))
    headers = [row for row in grid[:heads] if len(set(row)) > 1 or len(row) == 1]  # the others are titles
    headings = [" ".join(dict.fromkeys(column)) for column in zip(*headers, strict=False)]
    yield from table_rows([], zip((row[:1] for row in grid[:heads] if row not in headers), places, strict=False))
    yield from table_rows(headings, zip(grid[heads:], places, strict=False))
    for child in [*table.iter()]:
        child.decompose()


def _grid(rows: list[list[LexborNode]]) -> list[list[str]]:
    """A merged cell fills each place that it covers."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    for at, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in grid[at]:
                column += 1
            covered = dict.fromkeys(range(column, column + _span(cell, "colspan")), _text(cell))
            for below in grid[at : at + _span(cell, "rowspan")]:
                below.update(covered)
    return [[row.get(column, "") for column in range(max(row) + 1)] for row in grid]


def _span(cell: LexborNode, name: str) -> int:
    written = (cell.attributes.get(name) or "").strip()[:9]
    return min(max(int(written), 1), MAX_SPAN) if written.isdecimal() else 1


def _text(element: LexborNode) -> str:
    pieces = (
        (node.text_content or "") * entering if node.is_text_node else " " * (node.tag in _BLOCKS or node.tag == "br")
        for node, entering in _walk(element)
    )
    return "".join(pieces).strip()
