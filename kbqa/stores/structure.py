"""How the rows of some tables hang together: which refer to which, and what repeats over the lines of one thing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kbqa.compile.sql_expressions import read
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.joins import Join, find_joins
from kbqa.schema.labels import is_key_phrase
from kbqa.schema.naming import phrase_of
from kbqa.schema.profile import ColumnProfile, Reference, TableProfile
from kbqa.schema.storage import Column
from kbqa.stores.names import quoted

COINCIDENCE = 0.05  # a dependency counts only if shuffled rows would show it less often than this
_HEAD = 2_000  # rows enough to refute most dependencies
_AT_ONCE = 500  # columns in one query


@dataclass(frozen=True)
class Engine:
    dialect: str
    rows: Callable[[str], Sequence[Sequence[Any]]]

    def value(self, alias: str, column: Column) -> str:
        return read(alias, column).sql(self.dialect)


def survey(engine: Engine, tables: Sequence[TableProfile]) -> list[TableProfile]:
    """The profiles with all their references, declared or not, and with the dependencies among their columns."""
    joins = find_joins(tables)
    surveyed = []
    for table in tables:
        own = [join for join in joins if join.table is table]
        references = tuple(_reference(engine, join) for join in own)
        columns = _with_dependencies(engine, table, {column for join in own for column in join.columns})
        surveyed.append(replace(table, references=references, columns=tuple(map(_with_only_names, columns))))
    return surveyed


def _with_only_names(column: ColumnProfile) -> ColumnProfile:
    """Values other than texts served only to find joins."""
    return column if column.type is Scalar.TEXT else replace(column, values=frozenset())


def _reference(engine: Engine, join: Join) -> Reference:
    keys = ", ".join(f"{engine.value('b', key)} AS k{at}" for at, key in enumerate(join.key.targets))
    matched = " AND ".join(f"{engine.value('a', each)} = k.k{at}" for at, each in enumerate(join.key.columns))
    given = " AND ".join(f"{engine.value('a', each.column)} IS NOT NULL" for each in join.columns)
    [(dangling,)] = engine.rows(f"""
        SELECT count(*) FROM {quoted(join.table.name)} AS a
        LEFT JOIN (SELECT DISTINCT {keys} FROM {quoted(join.target.name)} AS b) AS k ON {matched}
        WHERE {given} AND k.k0 IS NULL
    """)
    return Reference(_names(join.columns), join.target.name, _names(join.targets), join.declared, dangling)


def _with_dependencies(engine: Engine, table: TableProfile, referring: set[ColumnProfile]) -> tuple[ColumnProfile, ...]:
    """What a foreign key fixes is left out: it names no thing within this table, but one that has its own."""
    repeated = [each for each in table.columns if 1 < each.distinct < each.present and not table.derived]
    keys = [each for each in repeated if each not in referring and _names_a_thing(table, each)]
    fixed = {key: _fixed_by(engine, table, key) for key in keys}
    return tuple(replace(each, depends_on=_names(key for key in keys if each in fixed[key])) for each in table.columns)


def _names_a_thing(table: TableProfile, column: ColumnProfile) -> bool:
    phrase, words = phrase_of(column.name), ontology("identifiers")
    if not (column.type is Scalar.TEXT or column.whole) or column.superseded:
        return False
    if is_key_phrase(phrase, weakly=True) or phrase in words["things"] or column.name.endswith("#"):
        return True
    return column.type is Scalar.TEXT and (column is table.columns[0] or phrase.endswith(tuple(words["label_words"])))


def _fixed_by(engine: Engine, table: TableProfile, key: ColumnProfile) -> list[ColumnProfile]:
    columns = [each for each in table.columns if each is not key and 1 < each.distinct <= key.distinct]
    whole = quoted(table.name)
    for rows in [f"(SELECT * FROM {whole} LIMIT {_HEAD})", whole][table.size <= _HEAD :]:
        batches = [columns[start : start + _AT_ONCE] for start in range(0, len(columns), _AT_ONCE)]
        columns = [each for batch in batches for each in _constant(engine, rows, key, batch)]
    repeats = key.present - key.distinct
    return [each for each in columns if _agreement(engine, table, each) ** repeats < COINCIDENCE]


def _constant(engine: Engine, rows: str, key: ColumnProfile, columns: Sequence[ColumnProfile]) -> list[ColumnProfile]:
    """The columns that have one value, or none, on all the rows that share a key."""
    group, values = engine.value("t", key.column), [engine.value("t", each.column) for each in columns]
    varies = ", ".join(
        f"CASE WHEN min({value}) <> max({value}) OR count({value}) NOT IN (0, count(*)) THEN 1 ELSE 0 END AS v{at}"
        for at, value in enumerate(values)
    )
    [varied] = engine.rows(f"""
        SELECT {", ".join(f"max(v{at})" for at in range(len(columns)))}
        FROM (SELECT {varies} FROM {rows} AS t WHERE {group} IS NOT NULL GROUP BY {group})
    """)
    return [column for column, ever in zip(columns, varied, strict=True) if not ever]


def _agreement(engine: Engine, table: TableProfile, column: ColumnProfile) -> float:
    """The chance that two rows have the same value."""
    counts = f"SELECT count(*) AS n FROM {quoted(table.name)} AS t GROUP BY {engine.value('t', column.column)}"
    [(pairs,)] = engine.rows(f"SELECT sum(n * (n - 1)) FROM ({counts})")
    return float(pairs) / (table.size * (table.size - 1))


def _names(columns: Iterable[ColumnProfile]) -> tuple[str, ...]:
    return tuple(each.name for each in columns)
