"""Answers and schemas for an agent, which pays for every character: nothing empty, and nothing unbounded."""

import difflib
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from pydantic_core import to_json

from kbqa.answer import Answer, Candidate
from kbqa.errors import OptionError
from kbqa.schema.describe import Description

MAX_BYTES = 20_000  # of the rows, classes or members on one page
MAX_TEXT = 1_000
MAX_RIVALS, MAX_CITATIONS = 3, 5

Digest = dict[str, Any]
T = TypeVar("T")

_MEMBERS = ("properties", "relations", "definitions")
_FACTS = (
    *("name", "type", "range", "cardinality", "unit", "identifier", "several_values", "missing", "distinct"),
    *("bounds", "category", "codes", "aliases", "form", "doubt"),
)


def encoded(data: object) -> bytes:
    return to_json(data, inf_nan_mode="strings")


def of_answer(answer: Answer, offset: int, limit: int) -> Digest:
    """A declined question has no rows, not even a candidate's: an agent would take them for the answer."""
    if not answer.answered:
        readings = _readings(answer.candidates)
        return {"answered": False, "reason": shortened(answer.reason), **_filled(readings=readings)}
    whole = answer.rows[offset : offset + limit]
    rows = _page([shortened(cell) for cell in row] for row in whole)
    cut = any(tuple(row) != original for row, original in zip(rows, whole, strict=False))
    citations = [each for each in answer.citations if offset <= each.row < offset + len(rows)][:MAX_CITATIONS]
    return {
        "answered": True,
        "columns": answer.columns,
        "rows": rows,
        "row_count": len(answer.rows),
        **_filled(
            next_offset=_next(offset, rows, len(answer.rows)),
            reading=answer.reading,
            confidence=answer.confidence,
            notes=[*answer.notes, *[f"texts are cut after {MAX_TEXT:,} characters"] * cut],
            citations=[{"row": each.row, "place": each.place, "text": shortened(each.sentence)} for each in citations],
            logical_form=answer.logical_form,
            query=shortened(answer.query, MAX_BYTES),
            other_readings=_readings(answer.candidates[1:]),
        ),
    }


def of_schemas(schemas: Sequence[Description], offset: int) -> Digest:
    """In full if that fits on a page, and otherwise the classes alone."""
    classes = [cls for schema in schemas for cls in schema["classes"]]
    full = [_heading(cls) | {"members": _members(cls)} for cls in classes]
    if len(encoded(full)) <= MAX_BYTES:
        return {"classes": full[offset:]}
    page = _page(map(_heading, classes[offset:]))
    note = "the schema is large: give the `name` of a class for its members"
    return {"classes": page, "note": note, **_filled(next_offset=_next(offset, page, len(classes)))}


def of_class(schemas: Sequence[Description], name: str, offset: int) -> Digest:
    classes = [cls for schema in schemas for cls in schema["classes"]]
    named = [cls for cls in classes if cls["name"].strip("`").casefold() == name.strip("`").casefold()]
    if not named:
        nearest = difflib.get_close_matches(name[:MAX_TEXT], [cls["name"] for cls in classes], n=1)
        raise OptionError(f"there is no class {shortened(name)!r}" + "".join(f"; try {each}" for each in nearest))
    members = [member for cls in named for member in _members(cls)]
    page = _page(members[offset:])
    return _heading(named[0]) | {"members": page, **_filled(next_offset=_next(offset, page, len(members)))}


def shortened(value: object, limit: int = MAX_TEXT) -> object:
    return f"{value[:limit]}…" if isinstance(value, str) and len(value) > limit else value


def _readings(candidates: Sequence[Candidate]) -> list[Digest]:
    rivals = [each for each in candidates if each.logical_form and each.confidence > 0][:MAX_RIVALS]
    return [
        _filled(reading=each.reading, confidence=each.confidence, logical_form=each.logical_form) for each in rivals
    ]


def _heading(cls: Description) -> Digest:
    return {"name": cls["name"], "size": cls["size"], **_filled(label=cls["label"], parents=cls["parents"])}


def _members(cls: Description) -> list[Digest]:
    return [_filled(**{fact: member.get(fact) for fact in _FACTS}) for kind in _MEMBERS for member in cls[kind]]


def _filled(**parts: object) -> Digest:
    return {name: part for name, part in parts.items() if part}


def _page(items: Iterable[T]) -> list[T]:
    """As many as fit, and at least one, so that paging always gets ahead."""
    page: list[T] = []
    size = 0
    for item in items:
        size += len(encoded(item)) + 1
        if page and size > MAX_BYTES:
            break
        page.append(item)
    return page


def _next(offset: int, page: Sequence[object], total: int) -> int | None:
    return offset + len(page) if offset + len(page) < total else None
