"""Make the present answers the expected ones."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from kbqa.answer import Answer
from kbqa.errors import ProjectError
from kbqa.evaluation.cases import Case, Place
from kbqa.evaluation.differences import difference
from kbqa.evaluation.editing import Change, NewRows, Value, edited
from kbqa.evaluation.forms import is_sorted
from kbqa.evaluation.judging import has_form
from kbqa.project.cells import spell
from kbqa.project.layout import Document
from kbqa.project.nodes import MAX_BYTES, Text
from kbqa.project.saving import replace_text
from kbqa.source import Source

MAX_ROWS = 1_000


class Recorder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._original = self._saved = Document.read(path)
        self._changes: dict[Place, Change] = {}
        self._recorded: dict[Place, Case] = {}
        self.log: list[str] = []  # a line for each question whose entry was changed, once that is saved
        self._unsaved: list[str] = []

    def record(self, case: Case, answer: Answer, sources: Sequence[Source]) -> Case:
        """The case as it will be read from now on. Of `each_of`, the first to be asked speaks for all."""
        if case.place not in self._recorded:
            change = _answered(case, answer, sources, self._path) if answer.answered else _declined(case)
            self._recorded[case.place] = _with(case, change, self._path)
            if change:
                self._changes[case.place] = change
                self._unsaved.append(f"{_kind(case, change)}: {case.question}")
        return self._recorded[case.place]

    def save(self) -> None:
        if not self._unsaved:
            return
        if Document.read(self._path) != self._saved:
            raise ProjectError(self._path, None, "was edited during the run, so nothing was recorded: run it again")
        new = replace(self._original, text=edited(self._original, self._changes))
        if len(new.text.encode(new.encoding)) > MAX_BYTES:
            raise ProjectError(self._path, None, f"would exceed {MAX_BYTES:,} bytes, so nothing was recorded: split it")
        try:
            yaml.compose(new.text, yaml.BaseLoader)
        except yaml.YAMLError:
            raise ProjectError(self._path, None, "is laid out in a way that cannot be recorded into") from None
        replace_text(self._path, new.text, new.encoding)
        self._saved, self.log, self._unsaved = new, self.log + self._unsaved, []


def _declined(case: Case) -> Change:
    return {"rows": None, "form": None, "reading": None, "declined": True} if case.answerable else {}


def _answered(case: Case, answer: Answer, sources: Sequence[Source], path: Path) -> Change:
    """A case that expects only a form goes on doing so."""
    change: dict[str, Value | None] = {} if case.answerable else {"declined": None}
    form = answer.logical_form
    differs = difference(case.answer or (), answer.rows, ordered=case.ordered)
    if bool(differs) if case.answer is not None else not (case.form and form):
        if len(answer.rows) > MAX_ROWS:
            too_many = f"{len(answer.rows):,} rows are too many to record, as the limit is {MAX_ROWS:,}"
            raise ProjectError(path, case.line, f"{too_many}: expect a `form`, or ask for less")
        change["rows"] = NewRows(answer.rows, differs.pairs, case.ordered)
        if case.answer is None and answer.rows[1:] and form and is_sorted(form, sources):
            change["ordered"] = True
    if not _has_form(case, answer, sources):
        change["form"] = form
    if answer.reading != case.reading:
        change["reading"] = answer.reading
    return change


def _has_form(case: Case, answer: Answer, sources: Sequence[Source]) -> bool:
    try:
        return has_form(case, answer, sources)
    except ProjectError:  # the schema has changed under it
        return False


def _with(case: Case, change: Change, path: Path) -> Case:
    if "declined" in change:
        case = replace(case, answerable=not change["declined"])
    if "rows" in change:
        new = change["rows"]
        typed = [[*map(_as_typed, row)] for row in new.rows] if isinstance(new, NewRows) else None
        case = replace(case, answer=typed, ordered=case.ordered or "ordered" in change)
    if "form" in change:
        case = replace(case, form=Text(path, case.line, form) if isinstance(form := change["form"], str) else None)
    return replace(case, reading=reading) if isinstance(reading := change.get("reading"), str) else case


def _as_typed(cell: str | float | None) -> str | None:
    return cell if cell is None or isinstance(cell, str) else spell(cell)


def _kind(case: Case, change: Change) -> str:
    if not case.expects_something:
        return "new, declined" if change.get("declined") else "new"
    if "declined" in change:
        return "CHANGED, now declined" if change["declined"] else "CHANGED, now answered"
    return "CHANGED" if change.keys() - {"reading"} else "reading"
