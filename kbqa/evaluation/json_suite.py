"""Read a suite in JSON Lines, the format of benchmarks. Keys that mean nothing here are passed over."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from kbqa.errors import ProjectError
from kbqa.evaluation.cases import Case, Suite, distinct
from kbqa.project.nodes import Text


def read_json_suite(path: Path) -> Suite:
    seen: dict[str, int] = {}
    try:
        with path.open("rb") as file:
            lines = ((Text(path, at, ""), line) for at, line in enumerate(file, 1) if line.strip())
            return Suite(path, [_case(_entry(line, where), where, seen) for where, line in lines])
    except OSError as error:
        raise ProjectError(path, None, f"cannot be read: {error.strerror}") from None


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _is_rows(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(row, list) and 0 < len(row) == len(value[0]) and not any(isinstance(c, list | dict) for c in row)
        for row in value
    )


_SHAPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    **dict.fromkeys(("question", "query"), ("a text", lambda value: isinstance(value, str))),
    **dict.fromkeys(("sources", "tags", "history", "options", "answers", "patterns"), ("a list of texts", _is_texts)),
    "answer": ("a list of rows of one length, as in [[1, 2], [3, 4]]", _is_rows),
    "alt_answers": ("a list of answers", lambda value: isinstance(value, list) and all(map(_is_rows, value))),
    "ordered": ("true or false", lambda value: isinstance(value, bool)),
    "correct": ("the index of an option", lambda value: type(value) is int),
}


def _entry(line: bytes, where: Text) -> dict[str, Any]:
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise where.error(f"not a line of JSON: {getattr(error, 'msg', error)}") from None
    if not isinstance(entry, dict) or not entry.get("question"):
        raise where.error("each line must be an object with a `question`")
    for key, (shape, fits) in _SHAPES.items():
        if entry.get(key) is not None and not fits(entry[key]):
            raise where.error(f"`{key}` must be {shape}")
    if not entry.keys() & {"answer", "answers", "correct"}:
        raise where.error("nothing is expected: give `answer`, `answers`, or `options` and `correct`")
    if entry.get("correct") not in (None, *range(len(entry.get("options") or ()))):
        raise where.error("`correct` must be the index of one of the `options`, counted from 0")
    for pattern in entry.get("patterns") or ():
        try:
            re.compile(f"(?:{pattern})")
        except re.error as error:
            raise where.error(f"the pattern {pattern!r} is not a regular expression: {error.msg}") from None
    return {key: value for key, value in entry.items() if value is not None}


def _case(entry: dict[str, Any], where: Text, seen: dict[str, int]) -> Case:
    answer = [[entry["options"][entry["correct"]]]] if "correct" in entry else entry.get("answer")
    return Case(
        entry["question"],
        answer,
        entry.get("query"),
        id=distinct(str(entry.get("id", entry["question"])), seen),
        line=where.line,
        tags=tuple(entry.get("tags", ())),
        sources=tuple(Text(where.path, where.line, each) for each in entry.get("sources", ())),
        history=tuple(entry.get("history", ())),
        options=tuple(entry.get("options", ())),
        answerable=answer is not None or bool(entry.get("answers")),
        ordered=entry.get("ordered", False),
        alternatives=entry.get("alt_answers", ()),
        texts=entry.get("answers", ()),
        patterns=entry.get("patterns", ()),
    )
