"""Lessons as the text under `lessons` in a project file. It is edited in place, so all else stays as typed."""

import codecs
import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from pathlib import Path

import yaml

from kbqa.errors import KbqaError, ProjectError
from kbqa.project.nodes import MAX_BYTES, Node, read_text
from kbqa.project.saving import replace_text
from kbqa.project.settings import read_project
from kbqa.teaching.lessons import KEYS, Lesson, lesson_of

_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?")
_COMMENT = re.compile(r"(?<![^ \t])#.*")


def read(path: Path) -> list[Lesson]:
    node = read_project(path).lessons
    if node.content and not isinstance(node.content, tuple):
        raise node.error("must be a list, in which each lesson starts with `- question:`")
    return [*map(_lesson, node.content or ())]


def update(path: Path, changed: Sequence[Lesson], gone: Collection[tuple[str, ...]]) -> None:
    """A changed lesson keeps its place, and a new one comes last. Comments stay, also those in a removed lesson."""
    old, text = read(path), read_text(path)
    newline, new = "\r\n" if "\r\n" in text else "\n", {each.key: each for each in changed}
    body = text.removeprefix("\ufeff")
    edited = _edited(body if body.endswith("\n") else body + newline, old, new, gone, newline)
    if edited is None or _rest(edited) != _rest(body):
        raise ProjectError(path, None, "lessons cannot be added to YAML in brackets: write each on lines of its own")
    encoding = "utf-16" if path.read_bytes().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    if len(edited.encode(encoding)) > MAX_BYTES:
        raise ProjectError(path, None, f"with these lessons it would have more than {MAX_BYTES:,} bytes")
    replace_text(path, text.removesuffix(body) + edited, encoding)


def _edited(
    text: str,
    old: Sequence[Lesson],
    new: dict[tuple[str, ...], Lesson],
    gone: Collection[tuple[str, ...]],
    newline: str,
) -> str | None:
    root = yaml.compose(text, yaml.BaseLoader)
    key, value = next(((key, value) for key, value in root.value if key.value == "lessons"), (None, None))
    if root.flow_style or (old and value.flow_style):
        return None
    edits: list[tuple[int, int, str]] = []
    margin = " " * (value.start_mark.column if old else root.start_mark.column + 2)
    if old:
        start = end = _line_start(text, value.start_mark.index)
        for lesson, item in zip(old, value.value, strict=True):
            start, end = end, _line_end(text, max(each.end_mark.index for each in _leaves(item)) - 1)
            if lesson.key in new or lesson.key in gone:
                comments = "".join(f"{margin}{each}{newline}" for each in _comments(text, start, end, item))
                edits.append((start, end, comments + _entry(new.get(lesson.key), margin, newline)))
    elif key:
        end = _line_end(text, max(value.end_mark.index - 1, key.end_mark.index))
        edits.append((value.start_mark.index, value.end_mark.index, ""))
    else:
        end = len(text)
        edits.append((end, end, f"{newline}{margin[2:]}lessons:{newline}"))
    known = {each.key for each in old}
    edits.append((end, end, "".join(_entry(each, margin, newline) for each in new.values() if each.key not in known)))
    for start, end, replacement in reversed(edits):
        text = text[:start] + replacement + text[end:]
    return text


def _entry(lesson: Lesson | None, margin: str, newline: str) -> str:
    given = [(name, value) for name in KEYS if (value := getattr(lesson, name, None)) is not None]
    lines = (f"{margin}{'  ' if at else '- '}{name}: {_typed(value)}" for at, (name, value) in enumerate(given))
    return "".join(line + newline for line in lines)


def _typed(value: object) -> str:
    """On one line."""
    if isinstance(value, tuple):
        return f"[{', '.join(_typed([*row]) for row in value)}]"
    odd = any(
        isinstance(each, str) and not each.isprintable() for each in (value if isinstance(value, list) else [value])
    )
    style = {"default_flow_style": True, "default_style": '"' if odd else None, "allow_unicode": True, "width": 2**30}
    return yaml.safe_dump(value, **style).removesuffix("...\n").strip()


def _leaves(node: yaml.Node) -> Iterator[yaml.Node]:
    """The scalars, and whatever ends in a bracket."""
    if isinstance(node, yaml.ScalarNode) or getattr(node, "flow_style", False):
        yield node
    for child in node.value if isinstance(node, yaml.CollectionNode) else ():
        for each in child if isinstance(child, tuple) else (child,):
            yield from _leaves(each)


def _comments(text: str, start: int, end: int, item: yaml.Node) -> list[str]:
    scalars = [each for each in _leaves(item) if isinstance(each, yaml.ScalarNode)]
    gaps = zip(
        [start, *(e.end_mark.index for e in scalars)], [*(e.start_mark.index for e in scalars), end], strict=True
    )
    return [found.rstrip() for first, last in gaps for found in _COMMENT.findall(text[first:last])]


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_end(text: str, at: int) -> int:
    return text.index("\n", at) + 1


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
