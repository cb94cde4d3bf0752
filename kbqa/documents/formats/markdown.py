"""Markdown: CommonMark with tables, and a title from front matter."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from kbqa.documents.blocks import Block, Document, Heading, Line, Paragraph, table_rows
from kbqa.documents.formats import html
from kbqa.documents.formats.decoding import read_text

_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w-]+:)(.*?\n)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_CHECKBOX = re.compile(r"^\[[ xX]\] ")


def read(path: Path) -> Iterator[Document]:
    text, title = read_text(path), ""
    if front := _FRONT_MATTER.match(text):
        text, title = "\n" * front[0].count("\n") + text[front.end() :], _title(front[1])
    yield Document([*_blocks(iter(_PARSER.parse(text)))], title)


def _title(front_matter: str) -> str:
    try:
        title = yaml.load(front_matter, yaml.BaseLoader)["title"]
    except (yaml.YAMLError, LookupError, TypeError, RecursionError):
        return ""
    return title if isinstance(title, str) else ""


def _blocks(tokens: Iterator[Token]) -> Iterator[Block]:
    lists = 0
    for token in tokens:
        match token.type:
            case "list_item_open" | "list_item_close":
                lists += token.nesting
            case "heading_open":
                yield Heading(_text(next(tokens)), _place(token), level=int(token.tag[1]))
            case "inline" if not (lists and _is_link_within(token)):
                yield Paragraph(_lines(token), is_item=lists > 0)
            case "table_open":
                (headings, _), *rows = _rows(takewhile(lambda each: each.type != "table_close", tokens))
                yield from table_rows(headings, rows)
            case "fence" | "code_block":
                lines = enumerate(token.content.split("\n"), token.type == "fence")
                yield Paragraph([Line(text, _place(token, below)) for below, text in lines])
            case "html_block":
                yield from html.fragment(token.content, _place(token))


def _rows(tokens: Iterator[Token]) -> list[tuple[list[str], str]]:
    rows: list[tuple[list[str], str]] = []
    for token in tokens:
        if token.type == "tr_open":
            rows.append(([], _place(token)))
        elif token.type == "inline":
            rows[-1][0].append(_text(token))
    return rows


def _is_link_within(inline: Token) -> bool:
    """As in a table of contents."""
    match inline.children:
        case [Token(type="link_open") as link, *_, Token(type="link_close")]:
            return str(link.attrs["href"]).startswith("#") and inline.content.count("](") == 1
    return False


def _lines(inline: Token) -> Sequence[Line]:
    lines, is_struck = [""], False
    for child in inline.children or ():
        match child.type:
            case "text" | "code_inline" if not is_struck:
                lines[-1] += child.content
            case "s_open" | "s_close":
                is_struck = child.nesting > 0
            case "softbreak" | "hardbreak":
                lines.append("")
            case "html_inline" | "image":
                lines[-1] += " " * child.content.lower().startswith("<br")
                lines += [""] * child.content.count("\n")
    return [Line(_CHECKBOX.sub("", text), _place(inline, below)) for below, text in enumerate(lines)]


def _text(inline: Token) -> str:
    return " ".join(line.text for line in _lines(inline))


def _place(token: Token, below: int = 0) -> str:
    return f"line {(token.map or [0])[0] + 1 + below}"
