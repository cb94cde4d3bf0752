"""Profile the typed tables in DuckDB."""

from collections.abc import Container

from duckdb import DuckDBPyConnection

from kbqa.logic.types import Scalar
from kbqa.schema.profile import MAX_VALUES, ColumnProfile, TableProfile
from kbqa.schema.storage import Column
from kbqa.stores.names import quoted

ROW_ID = ("rowid",)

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
    columns = (profile_column(connection, table, name, str(type)) for name, type, *_ in described if name not in hidden)
    return TableProfile(name=table, size=size, columns=tuple(columns), row_id=ROW_ID)


def profile_column(connection: DuckDBPyConnection, table: str, name: str, type: str) -> ColumnProfile:
    scalar = _SCALARS[type]
    bounds = "min(v), max(v)" if scalar is Scalar.NUMBER else "NULL, NULL"
    values = f"min(v, {MAX_VALUES})" if type in ("VARCHAR", "BIGINT") else "NULL"
    [(present, distinct, least, greatest, kept)] = connection.execute(f"""
        SELECT sum(n), count(*), {bounds}, {values}
        FROM (SELECT {quoted(name)} AS v, count(*) AS n FROM {quoted(table)} GROUP BY 1)
        WHERE v IS NOT NULL
    """).fetchall()
    return ColumnProfile(
        column=Column(name),
        type=scalar,
        present=present or 0,
        distinct=distinct,
        values=frozenset(kept or ()),
        bounds=None if least is None else (least, greatest),
        whole=type == "BIGINT",
    )
