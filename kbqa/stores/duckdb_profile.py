"""Profile the typed tables in DuckDB."""

from collections.abc import Container, Sequence
from typing import Any

from duckdb import DuckDBPyConnection

from kbqa.logic.types import Scalar
from kbqa.schema.profile import MAX_VALUES, ColumnProfile, TableProfile
from kbqa.schema.storage import Column
from kbqa.stores.names import quoted

ROW_ID = ("rowid",)

_AT_ONCE = 20_000  # cells in one query, unless one column has more
_SCALARS = {
    "BIGINT": Scalar.NUMBER,
    "DOUBLE": Scalar.NUMBER,
    "DATE": Scalar.DATE,
    "TIMESTAMP": Scalar.DATE,
    "BOOLEAN": Scalar.FLAG,
    "VARCHAR": Scalar.TEXT,
}


def profile_table(connection: DuckDBPyConnection, table: str, hidden: Container[str] = ()) -> TableProfile:
    [(size,)] = connection.execute(f"SELECT count(*) FROM {quoted(table)}").fetchall()
    described = connection.execute(f"FROM {quoted(table)} LIMIT 0").description
    types = {name: str(type) for name, type, *_ in described if name not in hidden}
    found: dict[str, ColumnProfile] = {}
    for type in dict.fromkeys(types.values()):
        names, step = [name for name in types if types[name] == type], max(_AT_ONCE // max(size, 1), 1)
        for start in range(0, len(names), step):
            found |= _profiles(connection, table, names[start : start + step], type, size)
    return TableProfile(name=table, size=size, columns=tuple(map(found.__getitem__, types)), row_id=ROW_ID)


def profile_column(connection: DuckDBPyConnection, table: str, name: str, type: str) -> ColumnProfile:
    return _profiles(connection, table, [name], type, MAX_VALUES)[name]


def _profiles(
    connection: DuckDBPyConnection, table: str, names: Sequence[str], type: str, size: int
) -> dict[str, ColumnProfile]:
    """Of columns of one type. Each query costs as much to plan as the table is wide, so short columns share one."""
    scalar = _SCALARS[type]
    bounds = "min(v), max(v)" if scalar is Scalar.NUMBER else "NULL, NULL"
    room = min(size + 1, MAX_VALUES)  # DuckDB sets it all aside
    values = f"min(v, {room})" if type in ("VARCHAR", "BIGINT") else "NULL"
    listed = ", ".join(map(quoted, names))
    cells = f"unnest(range({len(names)})), unnest([{listed}])" if names[1:] else f"0, {listed}"
    rows = connection.execute(f"""
        SELECT k, sum(n), count(*), {bounds}, {values}
        FROM (SELECT k, v, count(*) AS n FROM (SELECT {cells} FROM {quoted(table)}) AS cells (k, v) GROUP BY ALL)
        WHERE v IS NOT NULL GROUP BY k
    """).fetchall()
    figures: dict[str, Sequence[Any]] = dict.fromkeys(names, (0, 0, None, None, None))
    figures |= {names[at]: rest for at, *rest in rows}
    return {
        name: ColumnProfile(
            column=Column(name),
            type=scalar,
            present=present,
            distinct=distinct,
            values=frozenset(kept or ()),
            bounds=None if least is None else (least, greatest),
            whole=type == "BIGINT",
        )
        for name, (present, distinct, least, greatest, kept) in figures.items()
    }
