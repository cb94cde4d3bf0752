"""YAML as a tree whose every node knows its line.

Each scalar stays the text that was typed, so `no`, `007` and `1.10` are not turned into False, 7 and 1.1. Aliases are
refused and depth is limited, so the tree is never larger than the file.
"""

from __future__ import annotations

import codecs
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml
from rapidfuzz import fuzz, process, utils

from kbqa.errors import ProjectError

MAX_BYTES = 2_000_000
MAX_DEPTH = 12

_NOTHING = ("", "~", "null")


@dataclass(frozen=True)
class Text:
    """A scalar, and where it was written."""

    path: Path
    line: int
    text: str

    def error(self, message: str) -> ProjectError:
        return ProjectError(self.path, self.line, message)

    def unknown(self, message: str, known: Collection[str]) -> ProjectError:
        nearest = process.extractOne(self.text, list(known), scorer=fuzz.ratio, processor=utils.default_process)
        return self.error(f"{message}; the nearest is {nearest[0]!r}" if nearest else message)


@dataclass(frozen=True)
class Node:
    """What stands under a key. A key with nothing after it is as good as an empty list or mapping."""

    key: Text
    content: Text | tuple[Node, ...] | dict[str, Node] | None = None

    def error(self, message: str) -> ProjectError:
        return self.key.error(f"{self.key.text!r} {message}" if self.key.text else f"the file {message}")

    def entries(self) -> list[Node]:
        if isinstance(self.content, dict):
            return list(self.content.values())
        if self.content:
            raise self.error("must hold lines of the form `name: value`")
        return []

    def fields(self, *known: str) -> list[Node]:
        """The nodes under these keys, in this order. No other key may be there."""
        found = {entry.key.text: entry for entry in self.entries()}
        for name, entry in found.items():
            if name not in known:
                raise entry.key.unknown(f"unknown key {name!r}: the keys here are {', '.join(known)}", known)
        return [found.get(name, Node(Text(self.key.path, self.key.line, name))) for name in known]

    def text(self) -> Text | None:
        if self.content is None or isinstance(self.content, Text):
            return self.content
        raise self.error("must be one value; put it in quotes if it has a colon or brackets")

    def texts(self) -> tuple[Text, ...]:
        """A list of texts, or one by itself."""
        items = self.content if isinstance(self.content, tuple) else (self,)
        if any(isinstance(item.content, tuple | dict) for item in items):
            raise self.error("must be a text or a list of texts; put a text in quotes if it has a colon or brackets")
        return tuple(text for item in items if (text := item.text()))

    def choice(self, *options: str) -> Text | None:
        if (given := self.text()) and given.text not in options:
            raise self.error(f"must be one of {', '.join(options)}, not {given.text!r}")
        return given

    def flag(self) -> Text | None:
        """Where it is set, if it is."""
        given = self.text()
        if given and given.text.lower() not in ("true", "yes", "false", "no"):
            raise self.error(f"must be true or false, not {given.text!r}")
        return given if given and given.text.lower() in ("true", "yes") else None


def load(path: Path) -> Node:
    text, root = read_text(path), Text(path, 1, "")
    try:
        events = yaml.parse(text, yaml.BaseLoader)
        documents = (_node(root, next(events), events, 0) for e in events if isinstance(e, yaml.DocumentStartEvent))
        first = next(documents, Node(root))
        if second := next((e for e in events if isinstance(e, yaml.DocumentStartEvent)), None):
            raise ProjectError(path, _line(second), "a second document starts here: remove the `---`")
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ProjectError(path, line, f"YAML does not allow the character {text[error.position]!r}") from None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, error) from None
    return first


def read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise ProjectError(path, None, "not a regular file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise ProjectError(path, None, f"cannot be read: {getattr(error, 'strerror', error)}") from None
    if len(data) > MAX_BYTES:
        raise ProjectError(path, None, f"a project file may have at most {MAX_BYTES:,} bytes")
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8")
    except UnicodeDecodeError as error:
        raise ProjectError(path, data.count(b"\n", 0, error.start) + 1, "not UTF-8: save the file as UTF-8") from None


def _syntax_error(path: Path, error: yaml.MarkedYAMLError) -> ProjectError:
    """An unclosed quote or bracket is noticed late, so the line on which it opened is the one to look at."""
    unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    problem = " ".join(filter(None, (error.problem, error.context)))
    return ProjectError(path, mark.line + 1 if mark else None, f"not valid YAML: {problem}")


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _node(key: Text, event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise ProjectError(key.path, _line(event), f"nested more than {MAX_DEPTH} deep")
    if not isinstance(event, yaml.CollectionStartEvent):
        scalar = _scalar(key.path, event)
        return Node(key, None if scalar.text in _NOTHING and not getattr(event, "style", None) else scalar)
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(key, tuple(_node(key, item, events, depth + 1) for item in _inside(events)))
    entries: dict[str, Node] = {}
    for item in _inside(events):
        name = _scalar(key.path, item)
        if earlier := entries.get(name.text):
            raise name.error(f"duplicate key {name.text!r}: it is on line {earlier.key.line} too")
        entries[name.text] = _node(name, next(events), events, depth + 1)
    return Node(key, entries)


def _inside(events: Iterator[yaml.Event]) -> Iterator[yaml.Event]:
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        yield event


def _scalar(path: Path, event: yaml.Event) -> Text:
    if isinstance(event, yaml.ScalarEvent) and not event.tag and not event.anchor:
        return Text(path, _line(event), event.value)
    if isinstance(event, yaml.CollectionStartEvent):
        raise ProjectError(path, _line(event), "a key must be a text; put it in quotes if it has brackets")
    raise ProjectError(path, _line(event), "aliases and tags are not read; quote a text that starts with *, & or !")
