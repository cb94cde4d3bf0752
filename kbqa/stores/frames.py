"""From Parquet files and from pandas, Polars and Arrow frames to sheets."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from kbqa import unpacking
from kbqa.stores.formats import is_instance
from kbqa.stores.names import quoted
from kbqa.stores.records import stage_records
from kbqa.stores.staging import Sheet, file_literal, stage_query, tidy

_FRACTIONS = ("FLOAT", "DOUBLE", "DECIMAL")
_NESTED = ("STRUCT", "MAP")
_UNNAMED_INDEX = "__index_level_"  # how pandas saves the row numbers of a filtered frame
_TIDY = r"nfc_normalize(regexp_replace(regexp_replace({}, '[\x00\x{{feff}}]', '', 'g'), '[\xa0\x{{202f}}]', ' ', 'g'))"


def read_parquet(connection: DuckDBPyConnection, path: Path) -> list[Sheet]:
    rows = f"read_parquet({file_literal(path)}, hive_partitioning = false)"
    unpacking.check_parquet(connection, file_literal(path), rows)
    return _stage(connection, rows)


def read_frame(connection: DuckDBPyConnection, frame: Any) -> list[Sheet]:
    if is_instance(frame, "pandas", "DataFrame"):
        frame = _with_plain_columns(frame)
        connection.execute(f"SET pandas_analyze_sample = {len(frame) + 1}")  # or a late fraction could be rounded
    else:
        frame = _Stream(frame.collect() if is_instance(frame, "polars", "LazyFrame") else frame)
    connection.register("kbqa frame", frame)
    try:
        return _stage(connection, '"kbqa frame"')
    finally:
        connection.unregister("kbqa frame")


class _Stream:
    """A frame as a bare Arrow stream, which DuckDB reads without pyarrow."""

    def __init__(self, frame: Any) -> None:
        self.__arrow_c_stream__ = frame.__arrow_c_stream__


def _with_plain_columns(frame: Any) -> Any:
    """An index with a name, or of anything but row numbers, is data too."""
    if any(frame.index.names) or frame.index.dtype.kind not in "iu":
        frame = frame.reset_index(allow_duplicates=True)
    headings = [" ".join(map(str, each)).strip() if isinstance(each, tuple) else str(each) for each in frame.columns]
    frame = frame.set_axis(headings, axis="columns")
    for position, kind in enumerate(map(str, frame.dtypes)):
        if kind.startswith(("period", "interval", "complex", "category")):
            frame.isetitem(position, frame.iloc[:, position].astype("string"))
    return frame


def _stage(connection: DuckDBPyConnection, rows: str) -> list[Sheet]:
    described = connection.execute(f"FROM {rows} LIMIT 0").description
    types = {name: str(type) for name, type, *_ in described if type != "BLOB" and not name.startswith(_UNNAMED_INDEX)}
    if any(type.startswith(_NESTED) for type in types.values()):
        return list(stage_records(connection, _as_records(connection, rows, list(types))))
    pointed = frozenset(position for position, type in enumerate(types.values()) if type.startswith(_FRACTIONS))
    table = stage_query(connection, [_text(quoted(name), type) for name, type in types.items()], rows)
    return [Sheet(table=table, headings=[*map(tidy, types)], pointed=pointed)]


def _as_records(connection: DuckDBPyConnection, rows: str, names: Sequence[str]) -> list[dict[str, Any]]:
    query = f"SELECT to_json(struct_pack({', '.join(map(quoted, names))})) FROM {rows}"
    return [json.loads(record) for (record,) in connection.execute(query).fetchall()]


def _text(column: str, type: str) -> str:
    if type.endswith("]"):
        return f"nullif(CAST(to_json({column}) AS VARCHAR), '[]')"
    if type in ("FLOAT", "DOUBLE"):
        return f"CASE WHEN isfinite({column}) THEN CAST({column} AS VARCHAR) END"
    if type == "VARCHAR":  # as many bytes as characters is ASCII, which needs no tidying
        return f"CASE WHEN strlen({column}) = length({column}) THEN {column} ELSE {_TIDY.format(column)} END"
    return f"CAST({column} AS VARCHAR)"
