"""Which kinds of tabular source there are, and how to tell them apart without loading their libraries."""

import sys
from pathlib import Path
from typing import Literal

Format = Literal["delimited", "workbook", "json", "parquet", "sqlite"]

_SQLITE_MAGIC = b"SQLite format 3\0"
_SUFFIXES: dict[Format, tuple[str, ...]] = {
    "delimited": (".csv", ".tsv", ".tab"),
    "workbook": (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"),
    "json": (".json", ".jsonl", ".ndjson"),
    "parquet": (".parquet", ".pq"),
    "sqlite": (".sqlite", ".sqlite3", ".db", ".db3"),
}
_FRAMES = {"pandas": ("DataFrame",), "polars": ("DataFrame", "LazyFrame"), "pyarrow": ("Table", "RecordBatch")}


def format_of(path: Path) -> Format | None:
    with path.open("rb") as file:
        if file.read(len(_SQLITE_MAGIC)) == _SQLITE_MAGIC:
            return "sqlite"
    return next((kind for kind, suffixes in _SUFFIXES.items() if path.suffix.lower() in suffixes), None)


def is_frame(source: object) -> bool:
    return any(is_instance(source, library, name) for library, names in _FRAMES.items() for name in names)


def is_instance(source: object, library: str, name: str) -> bool:
    """Whoever holds an object of some library has imported it, so kbqa need not."""
    return isinstance(source, getattr(sys.modules.get(library), name, ()))
