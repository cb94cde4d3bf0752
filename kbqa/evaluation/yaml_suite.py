"""Read a suite in YAML, the format that people write. `docs/testing.md` describes it."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from kbqa.errors import FormError, ProjectError, QuestionError
from kbqa.evaluation.cases import Case, Place, Suite, distinct
from kbqa.language.asked import cleaned, cleaned_choice
from kbqa.logic.parse import parse
from kbqa.matching import Rows
from kbqa.project.layout import Document
from kbqa.project.nodes import Node, Text, load
from kbqa.settings import COMPONENTS

VERSION = 1
_KEYS = "question", "rows", "ordered", "form", "declined", "reading", "query", "options", "tags"
_NUMBER_SIGN = re.compile(r"(?<=[^\W\d]) #\d")


def read_yaml_suite(path: Path) -> Suite:
    root = load(path)
    _check_version(root)
    _check_number_signs(path)
    _, sources, each_of, options, questions = root.fields("version", "sources", "each_of", "options", "questions")
    if not (sources.texts() or each_of.texts()):
        raise sources.error("is missing: name the data that the questions are asked of")
    asked = [case for at, entry in enumerate(_entries(questions)) for case in _cases(entry, at)]
    seen: dict[str, int] = {}
    alternatives: list[tuple[Text, ...]] = [(each,) for each in each_of.texts()]
    cases = [
        replace(case, id=distinct(case.id + _suffix(own), seen), sources=(*sources.texts(), *own))
        for own in alternatives or [()]
        for case in asked
    ]
    return Suite(path, cases, dict(_options(options)))


def _check_version(root: Node) -> None:
    version = next((entry.text() for entry in root.entries() if entry.key.text == "version"), None)
    if not version:
        raise root.key.error(f"a suite starts with `version: {VERSION}`")
    if version.text != str(VERSION):
        raise version.error(f"this kbqa reads version {VERSION} of suites, not {version.text!r}")


def _check_number_signs(path: Path) -> None:
    """To YAML, the end of `the status of order #1002` is a comment."""
    text = Document.read(path).text
    for token in yaml.scan(text, yaml.BaseLoader) if _NUMBER_SIGN.search(text) else ():
        if isinstance(token, yaml.ScalarToken) and (end := token.end_mark) and _NUMBER_SIGN.match(text, end.index):
            message = f"`#` starts a comment after {token.value!r}: put the text in quotes, or a space after the `#`"
            raise ProjectError(path, end.line + 1, message)


def _suffix(own: tuple[Text, ...]) -> str:
    """Of a URL only the host and the path, since the rest may hold a password."""
    names = (re.sub(r".*?://(?:.*@)?([^?]*).*", r"\1", each.text) for each in own)
    return "".join(f" [{name}]" for name in names)


def _options(node: Node) -> Iterator[tuple[str, Any]]:
    today, least, timeout, most, disable = node.fields("today", "min_confidence", "timeout", "max_rows", "disable")
    for option, read, shape, fits in (
        (today, date.fromisoformat, "a date such as 2024-05-31", bool),
        (least, float, "a number from 0 to 1", lambda value: 0 <= value <= 1),
        (timeout, float, "a positive number of seconds", lambda value: 0 < value < math.inf),
        (most, int, "a positive whole number", lambda value: value > 0),
    ):
        if given := option.text():
            try:
                value = read(given.text)
            except ValueError:
                value = None
            if value is None or not fits(value):
                raise option.error(f"must be {shape}, not {given.text!r}")
            yield option.key.text, value
    for name in disable.texts():
        if name.text not in COMPONENTS:
            raise name.unknown(f"there is no component {name.text!r}", COMPONENTS)
    yield "disable", [name.text for name in disable.texts()]


def _entries(node: Node) -> tuple[Node, ...]:
    """The items of a list, each with its own line for its errors."""
    if not (isinstance(node.content, tuple) and node.content):
        raise node.error("must be a list of questions, each on a line that starts with `- `")
    return tuple(replace(item, key=replace(item.key, line=_line(item))) for item in node.content)


def _line(node: Node) -> int:
    match node.content:
        case Text(line=line):
            return line
        case dict(entries) if entries:
            return next(iter(entries.values())).key.line
        case (first, *_):
            return _line(first)
    return node.key.line


def _cases(entry: Node, at: int) -> Iterator[Case]:
    """An earlier turn of a dialogue that expects nothing is there only for those after it."""
    if not (isinstance(entry.content, dict) and "dialogue" in entry.content):
        yield _case(entry, (at,))
        return
    turns = _entries(*entry.fields("dialogue"))
    history: tuple[str, ...] = ()
    for number, turn in enumerate(turns):
        case = _case(turn, (at, number))
        if case.options:
            raise turn.key.error("a question with `options` cannot be part of a dialogue")
        if case.expects_something or turn is turns[-1]:
            yield replace(case, id=" / ".join([*history[-1:], case.id]), history=history)
        history += (case.id,)


def _case(entry: Node, place: Place) -> Case:
    if not isinstance(entry.content, dict):
        entry = replace(entry, content={"question": replace(entry, key=replace(entry.key, text="question"))})
    elif "question" not in entry.content:
        raise entry.key.error("an entry needs `question:` or `dialogue:`; a bare question with a colon needs quotes")
    question, rows, ordered, form, declined, reading, query, options, tags = entry.fields(*_KEYS)
    choices = tuple(each.text for each in options.texts())
    case = Case(
        text := _question(question, choices),
        _rows(rows),
        _text(query),
        id=text,
        line=entry.key.line,
        place=place,
        tags=tuple(each.text for each in tags.texts()),
        options=choices,
        answerable=not declined.flag(),
        ordered=bool(ordered.flag()),
        typed=True,
        form=_form(form),
        reading=_text(reading),
    )
    if not case.answerable and (case.answer is not None or case.form):
        raise declined.error("goes with neither `rows` nor `form`")
    return case


def _text(node: Node) -> str | None:
    return given.text if (given := node.text()) else None


def _question(node: Node, options: tuple[str, ...]) -> str:
    text = _text(node) or ""
    try:
        return cleaned_choice(text, options) if options else cleaned(text)
    except QuestionError as error:
        raise node.key.error(str(error)) from None


def _form(node: Node) -> Text | None:
    if given := node.text():
        try:
            parse(given.text)
        except FormError as error:
            raise given.error(f"in the form: {error}") from None
    return given


def _rows(node: Node) -> Rows | None:
    """A scalar is one cell, and a list of scalars is one column."""
    if node.content is None:
        return None
    rows: list[list[str | None]] = []
    for item in node.content if isinstance(node.content, tuple) else (node,):
        where = replace(node.key, line=_line(item))
        cells = item.content if isinstance(item.content, tuple) else (item,)
        if not cells or any(isinstance(cell.content, tuple | dict) for cell in cells):
            raise where.error(
                "a row is a value or a list of values; put a text in quotes if it has a colon or brackets"
            )
        if rows and len(cells) != len(rows[0]):
            raise where.error(f"this row has {len(cells)} cells, and the first has {len(rows[0])}")
        rows.append([_text(cell) for cell in cells])
    return rows
