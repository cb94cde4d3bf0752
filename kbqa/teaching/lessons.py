"""What a user teaches, and what kbqa reports back."""

import math
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from functools import cached_property
from numbers import Integral, Real
from typing import Any

from kbqa.errors import LessonError, QuestionError
from kbqa.language.asked import as_question, cleaned
from kbqa.language.tokens import tokenize
from kbqa.logic.terms import Value
from kbqa.stores.store import Row

MAX_LESSONS = 20_000
KEYS = ("question", "form", "query", "answer", "day")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}(,\d{3}){1,9}(\.\d+)?")


@dataclass(frozen=True)
class Lesson:
    """A question with what it means. Of the three ways to say that, the first that is given counts."""

    question: str
    form: str | None = None  # a logical form or a relation template
    query: str | None = None  # SQL or SPARQL
    answer: tuple[Row, ...] | None = None
    day: date | None = None  # on which it was taught, if the question counts from there: "last month"
    problem: str | None = field(default=None, compare=False)  # why it teaches nothing, if it does not

    @cached_property
    def text(self) -> str:
        """The question as `ask` would read it."""
        return as_question(self.question)

    @cached_property
    def key(self) -> tuple[str, ...]:
        return key_of(self.text)


@dataclass(frozen=True)
class Unexplained:
    lesson: Lesson
    reason: str

    def __str__(self) -> str:
        return f'"{self.lesson.question}": {self.reason}'


@dataclass(frozen=True)
class Report:
    learned: list[Lesson]  # one that came with only an answer now has the form that was found for it
    unexplained: list[Unexplained]

    def __str__(self) -> str:
        count = f"learned {len(self.learned):,} of {len(self.learned) + len(self.unexplained):,}"
        return "\n".join([count, *map(str, self.unexplained)])


def key_of(text: str) -> tuple[str, ...]:
    """Questions that differ only in case and punctuation are one."""
    return tuple(token.word for token in tokenize(text) if token.word not in ",.?!")


def lessons_of(given: Iterable[Lesson | Mapping[str, Any]] | Lesson | Mapping[str, Any]) -> list[Lesson]:
    """Of several lessons on one question, the last counts. One that is malformed refuses them all."""
    if isinstance(given, str) or not isinstance(given, Iterable | Lesson):
        raise LessonError('lessons are dictionaries, such as {"question": "…", "answer": [["…"]]}')
    found = {}
    for number, each in enumerate([given] if isinstance(given, Lesson | Mapping) else given, start=1):
        if number > MAX_LESSONS:
            raise LessonError(f"there may be at most {MAX_LESSONS:,} lessons")
        try:
            lesson = lesson_of({name: getattr(each, name) for name in KEYS} if isinstance(each, Lesson) else each)
        except (LessonError, QuestionError) as error:
            raise LessonError(f"lesson {number}: {error}") from None
        found[lesson.key] = lesson
    return list(found.values())


def lesson_of(given: object) -> Lesson:
    names = [*KEYS, "candidate"]
    if not isinstance(given, Mapping):
        raise LessonError(f"it must be a dictionary, not a {type(given).__name__}")
    if unknown := [name for name in given if name not in names]:
        raise LessonError(f"unknown key {unknown[0]!r}: the keys are {', '.join(names)}")
    question, form, query, answer, day, picked = map(given.get, names)
    if picked is not None:
        if not hasattr(picked, "logical_form") or not (picked.logical_form or picked.rows):
            raise LessonError("`candidate` must be one of an answer's `candidates`")
        form, answer = picked.logical_form, None if picked.logical_form else picked.rows
    if not isinstance(question, str) or not all(isinstance(each, str | None) for each in (form, query)):
        raise LessonError("`question` must be a text, and so must `form` and `query`")
    if not (form or query) and answer is None:
        raise LessonError("give its `form`, `query`, `answer` or `candidate`")
    if day is not None and type(day) is not date:
        raise LessonError("`day` must be a date")
    return Lesson(cleaned(question), form or None, query or None, None if answer is None else _rows(answer), day)


def _rows(answer: object) -> tuple[Row, ...]:
    """A lone value is one row, and a list of values is one column."""
    rows = tuple(tuple(map(_cell, _items(row))) for row in _items(answer))
    if len({len(row) for row in rows}) > 1 or () in rows:
        raise LessonError("the rows of `answer` must all have the same number of cells")
    return rows


def _items(value: object) -> Iterable[object]:
    return value if isinstance(value, list | tuple | set | frozenset) else [value]


def _cell(value: object) -> Value | None:
    match value:
        case str() if _GROUPED.fullmatch(value):
            return _cell(Decimal(value.replace(",", "")) if "." in value else int(value.replace(",", "")))
        case int() if abs(value) > sys.float_info.max:
            raise LessonError("a number of `answer` is too large")
        case None | str() | bool():
            return value
        case Integral():
            return int(value)
        case Real() | Decimal():
            return float(value) if math.isfinite(value) else None
        case datetime() if value.time() == time():
            return str(value.date())
        case date():
            return str(value)
    raise LessonError(f"`answer` must be rows of texts, numbers and dates, and has a {type(value).__name__}")
