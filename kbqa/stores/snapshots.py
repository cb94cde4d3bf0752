"""The profiles of tables as a JSON file, for the cache."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kbqa.logic.types import Scalar
from kbqa.schema.profile import ColumnProfile, Reference, TableProfile
from kbqa.schema.storage import Column

_FILE = "profiles.json"


def save_profiles(folder: Path, tables: Sequence[TableProfile]) -> None:
    (folder / _FILE).write_text(json.dumps(tables, default=_plain), encoding="ascii")


def load_profiles(folder: Path) -> list[TableProfile]:
    return [_table(fields) for fields in json.loads((folder / _FILE).read_bytes(), object_hook=_with_tuples)]


def _plain(value: object) -> object:
    match value:
        case frozenset():
            return list(value)
        case Scalar():
            return value.value
    return vars(value)


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


def _table(fields: dict[str, Any]) -> TableProfile:
    fields |= {name: tuple(Reference(**each) for each in fields[name]) for name in ("references", "owners")}
    fields["columns"] = tuple(map(_column, fields["columns"]))
    return TableProfile(**fields)


def _column(fields: dict[str, Any]) -> ColumnProfile:
    fields.update(column=Column(**fields["column"]), type=Scalar(fields["type"]), values=frozenset(fields["values"]))
    return ColumnProfile(**fields)
