"""Lessons as the text under `lessons` in a project file. It is edited in place, so all else stays as typed."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from kbqa.errors import KbqaError, ProjectError
from kbqa.project.cells import spell
from kbqa.project.layout import Document
from kbqa.project.nodes import MAX_BYTES, Node
from kbqa.project.saving import replace_text
from kbqa.project.settings import read_project
from kbqa.teaching.lessons import KEYS, Lesson, lesson_of

_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?")

_Key = tuple[str, ...]


def read(path: Path) -> list[Lesson]:
    node = read_project(path).lessons
    items = node.content or ()
    if not isinstance(items, tuple):
        raise node.error("must be a list, in which each lesson starts with `- question:`")
    return [*map(_lesson, items)]


def update(path: Path, changed: Sequence[Lesson], gone: Collection[_Key]) -> None:
    """A changed lesson keeps its place, and a new one comes last. Comments stay, also those in a removed lesson."""
    old, document = read(path), Document.read(path)
    if not document.text.endswith(("\n", "\r")):
        document = replace(document, text=document.text + document.newline)
    edited = _edited(document, old, {each.key: each for each in changed}, gone)
    if edited is None or _rest(edited) != _rest(document.text):
        raise ProjectError(path, None, "lessons cannot be added to YAML in brackets: write each on lines of its own")
    if len(edited.encode(document.encoding)) > MAX_BYTES:
        raise ProjectError(path, None, f"with these lessons it would have more than {MAX_BYTES:,} bytes")
    replace_text(path, edited, document.encoding)


def _edited(
    document: Document, old: Sequence[Lesson], new: Mapping[_Key, Lesson], gone: Collection[_Key]
) -> str | None:
    text, root = document.text, yaml.compose(document.text, yaml.BaseLoader)
    assert isinstance(root, yaml.MappingNode), "the project has been read"
    pair = next((pair for pair in root.value if pair[0].value == "lessons"), None)
    if root.flow_style or (pair and old and pair[1].flow_style):
        return None
    margin = document.margin(pair[1]) if pair and old else document.margin(root) + "  "
    known = {each.key for each in old}
    added = "".join(_entry(each, margin) for each in new.values() if each.key not in known)
    if not pair:
        return f"{text}{document.margin(root)}lessons:{added}{document.newline}"
    key, value = pair
    if not old:  # `[]` or `null` may stand there
        end = document.line_end(value)
        return text[: value.start_mark.index] + text[value.end_mark.index : end] + added + text[end:]
    end = document.line_end(key)
    pieces = [text[:end]]
    for lesson, item in zip(old, value.value, strict=True):
        start, end = end, document.line_end(item)
        if lesson.key in new or lesson.key in gone:
            pieces += (margin + each for each in document.comments(start, end, item))
            pieces.append(_entry(new[lesson.key], margin) if lesson.key in new else "")
        else:
            pieces.append(text[start:end])
    return "".join([*pieces, added, text[end:]])


def _entry(lesson: Lesson, margin: str) -> str:
    given = [(name, value) for name in KEYS if (value := getattr(lesson, name)) is not None]
    return "".join(f"{margin}{'  ' if at else '- '}{name}: {_typed(value)}" for at, (name, value) in enumerate(given))


def _typed(value: Any, *, in_brackets: bool = False) -> str:
    """On one line. Fractions keep all their digits."""
    if isinstance(value, tuple):
        return f"[{', '.join(_typed(each, in_brackets=True) for each in value)}]"
    return str(value) if isinstance(value, float | date) else spell(value, in_brackets=in_brackets)


def _rest(text: str) -> object:
    """All but the lessons, or nothing if it is no longer one YAML document."""
    try:
        return {key: value for key, value in yaml.load(text, yaml.BaseLoader).items() if key != "lessons"}
    except yaml.YAMLError:
        return None


def _lesson(node: Node) -> Lesson:
    *texts, answer, day = node.fields(*KEYS)
    given: dict[str, object] = {each.key.text: found.text for each in texts if (found := each.text())}
    try:
        given["day"] = date.fromisoformat(when.text) if (when := day.text()) else None
        return lesson_of(given | {"answer": None if answer.content is None else _cells(answer)})
    except (KbqaError, ValueError) as error:
        raise texts[0].key.error(str(error)) from None


def _cells(node: Node) -> object:
    if isinstance(node.content, tuple):
        return [*map(_cells, node.content)]
    return value_of(cell.text) if (cell := node.text()) else None


def value_of(text: str) -> str | int | float | bool:
    """A cell of an answer, as someone typed it."""
    if _NUMBER.fullmatch(text):
        return int(text) if text.lstrip("-").isdigit() else float(text)
    return {"true": True, "false": False}.get(text, text)
