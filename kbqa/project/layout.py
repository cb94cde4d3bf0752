"""The text of a YAML file, cut so that parts of it can be changed and the rest stay byte for byte."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import yaml

from kbqa.errors import ProjectError

_MARKED = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_COMMENT = re.compile(r"#[^\r\n]*")
_REST_OF_LINE = re.compile(r"[^\r\n]*")


@dataclass(frozen=True)
class Document:
    text: str  # with its byte order mark and its line ends
    encoding: str

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            data = path.read_bytes()
            encoding = _MARKED.get(data[:2], "utf-8")
            return cls(data.decode(encoding), encoding)
        except (OSError, ValueError) as error:
            raise ProjectError(path, None, f"cannot be read: {getattr(error, 'strerror', error)}") from None

    @property
    def newline(self) -> str:
        return found[0] if (found := re.search(r"\r\n|\r|\n", self.text)) else "\n"

    def margin(self, node: yaml.Node) -> str:
        """What starts a new line in the column in which a node starts."""
        return self.newline + " " * int(node.start_mark.column)

    def source(self, node: yaml.Node) -> str:
        return self.text[node.start_mark.index : self.end(node)]

    def end(self, node: yaml.Node) -> int:
        """YAML's own end of a block lies after the comments and blank lines that follow it."""
        if isinstance(node, yaml.CollectionNode) and not node.flow_style:
            return self.end([*_children(node)][-1])
        start: int = node.start_mark.index
        return start + len(self.text[start : node.end_mark.index].rstrip(" \t\r\n"))

    def line_end(self, node: yaml.Node) -> int:
        """Where the last line of a node ends, after any comment."""
        rest = _REST_OF_LINE.match(self.text, self.end(node))
        assert rest
        return rest.end()

    def comments(self, start: int, end: int, *nodes: yaml.Node) -> list[str]:
        """Those in a stretch of the text, of which `nodes` hold all the scalars."""
        found = []
        for scalar in (scalar for node in nodes for scalar in _scalars(node)):
            own = scalar.start_mark.index
            if scalar.style in ("|", ">") and (header := _REST_OF_LINE.match(self.text, own)):
                own = header.end()
            found += _COMMENT.findall(self.text, start, max(own, start))
            start = max(start, scalar.end_mark.index)
        return [*found, *_COMMENT.findall(self.text, start, max(end, start))]


def _children(node: yaml.Node) -> Iterator[yaml.Node]:
    for child in node.value:
        yield from child if isinstance(child, tuple) else (child,)


def _scalars(node: yaml.Node) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    else:
        for child in _children(node):
            yield from _scalars(child)
