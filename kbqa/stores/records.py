"""From JSON and JSON Lines to sheets. A nested object becomes columns, and a nested list of objects a sheet."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from kbqa.errors import SourceError
from kbqa.stores.delimited import read_text
from kbqa.stores.staging import MAX_COLUMNS, OWNER, Sheet, stage_rows, tidy

_Record = Mapping[str, Any]
_NON_SPACE = re.compile(r"\S")


def read_json(connection: DuckDBPyConnection, path: Path) -> list[Sheet]:
    try:
        documents = list(_documents(read_text(path)))
        if any(isinstance(each, dict) and "@context" in each for each in documents):
            raise SourceError("it is JSON-LD; end its name in .jsonld to have it read as a graph")
        whole = len(documents) == 1 and (path.suffix.lower() == ".json" or isinstance(documents[0], list))
        tables = _tables(documents[0]) if whole else {"": documents}
        return [sheet for name, rows in tables.items() for sheet in stage_records(connection, _records(rows), name)]
    except json.JSONDecodeError as error:
        raise SourceError(f"line {error.lineno}, column {error.colno} is not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise SourceError("it is nested too deeply") from error


def stage_records(
    connection: DuckDBPyConnection, records: Sequence[_Record], name: str = "", owner: str | None = None
) -> Iterator[Sheet]:
    """A sheet of the records, then those of the records nested in them."""
    rows = [dict(_flatten(record)) for record in records]
    parts: dict[str, list[_Record]] = defaultdict(list)
    for position, row in enumerate(rows):
        for heading in [heading for heading, value in row.items() if _holds_records(value)]:
            parts[heading] += ({OWNER: position} | part for part in row.pop(heading) if part is not None)
    filled = {heading for row in rows for heading, value in row.items() if value not in (None, [])}
    found = dict.fromkeys(heading for row in rows for heading in row)
    if len(found) > MAX_COLUMNS:
        raise SourceError(f"it has {len(found):,} different keys, and the limit is {MAX_COLUMNS:,}")
    outer = {*parts, *(heading.rpartition(".")[0] for heading in found)}  # null in one record, nested in another
    headings = [heading for heading in found if heading in filled or heading not in outer]
    if not headings:  # the records only hold others
        headings, rows = ["id"], [{"id": number} for number in range(1, len(rows) + 1)]
    fractional = {heading for row in rows for heading, value in row.items() if isinstance(value, float | Decimal)}
    yield Sheet(
        table=stage_rows(connection, ([_text(row.get(each)) for each in headings] for row in rows), len(headings)),
        headings=[tidy(heading.encode(errors="replace").decode()) for heading in headings],
        name=name,
        pointed=frozenset(position for position, heading in enumerate(headings) if heading in fractional),
        closed=owner is None and not parts,
        owner=owner,
    )
    for heading, nested in parts.items():
        yield from stage_records(connection, nested, f"{name}/{heading}", name)


def _documents(text: str) -> Iterator[Any]:
    """The values of a text, one after another. JSON Lines is the case in which each has a line of its own."""
    decoder, end = json.JSONDecoder(parse_float=Decimal, parse_int=_integer, strict=False), 0
    while start := _NON_SPACE.search(text, end):
        document, end = decoder.raw_decode(text, start.start())
        yield document


def _integer(digits: str) -> int | str:
    """Python refuses very long ones, which are identifiers in any case."""
    return int(digits) if len(digits) < 20 else digits


def _tables(document: Any) -> dict[str, Any]:
    """The rows of each table in a document, by name, for each of the shapes in which programs write them."""
    match document:
        case {"columns": [str(), *_] as header, "data": [list(), *_] as rows}:
            return {"": [header, *rows]}
        case {"schema": {"fields": list()}, "data": list(rows)} | list(rows):
            return {"": rows}
        case dict() if tables := {name: value for name, value in document.items() if _holds_records(value)}:
            return tables if len(tables) > 1 else {"": tables.popitem()[1]}
        case dict() if len(document) == 1 and isinstance(inner := next(iter(document.values())), dict):
            return _tables(inner)
        case dict() if _all(list, document.values()) and len({*map(len, document.values())}) == 1:
            return {"": [list(document), *map(list, zip(*document.values(), strict=True))]}
        case dict() if _all(dict, document.values()):
            return {"": _keyed(document)}
    return {"": [document]}


def _keyed(document: Mapping[str, _Record]) -> list[_Record]:
    """Records by their keys; or, as pandas writes them, columns of values by the number of their row."""
    inner = dict.fromkeys(key for each in document.values() for key in each)
    if "0" in inner and all(map(str.isdigit, inner)):
        return [{heading: column.get(key) for heading, column in document.items()} for key in inner]
    return [
        {"key": key, **record} if "key" not in inner else {"_key": key, **record} for key, record in document.items()
    ]


def _records(rows: Sequence[Any]) -> Sequence[_Record]:
    rows = [row for row in rows if row is not None]
    if not any(rows):
        raise SourceError("it holds no records")
    if _all(dict, rows):
        return rows
    if _all(list, rows) and _all(str, rows[0]) and len({*rows[0]}) == max(map(len, rows)):
        return [dict(zip(rows[0], row, strict=False)) for row in rows[1:]]
    raise SourceError("it holds no table; give a list of objects, or a list of rows that starts with their headings")


def _flatten(record: _Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _holds_records(value: object) -> bool:
    return isinstance(value, list) and _all(dict, [each for each in value if each is not None])


def _all(kind: type, values: Any) -> bool:
    return bool(values) and all(isinstance(value, kind) for value in values)


def _text(value: object) -> object:
    if isinstance(value, list):
        return json.dumps(value, ensure_ascii=False, default=float) if value else None
    return value
