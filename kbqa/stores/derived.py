"""The columns and tables that an analyst would add before asking anything. What the source holds stays as it is."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from duckdb import DuckDBPyConnection

from kbqa.logic.types import Scalar
from kbqa.schema.labels import table_phrase
from kbqa.schema.profile import ColumnProfile, Reference, TableProfile
from kbqa.stores.duckdb_profile import ROW_ID, profile_column, profile_table
from kbqa.stores.headings import Family, SplitDate, month_numbers, split_dates, year_families
from kbqa.stores.lists import Splitter, find_splitter
from kbqa.stores.names import free_name, quoted, unique_names
from kbqa.stores.readings import literal
from kbqa.stores.staging import OWNER, stage_rows

_ITEM = "item row"
_VALUE = "value"


def derive(
    connection: DuckDBPyConnection, table: TableProfile, taken: Collection[str], plain: Collection[str]
) -> list[TableProfile]:
    """The table, then those derived from it. `taken` are names of tables, and `plain` columns declared to be text."""
    for date in split_dates(table.columns):
        table = _add_date(connection, table, date)
    derived: list[TableProfile] = []

    def name(suffix: str) -> str:
        return free_name(f"{table.name} {suffix}", [*taken, *(each.name for each in derived)])

    columns = {each: each for each in table.columns}
    if families := list(year_families(table.columns)):
        derived.append(_stack_years(connection, table, families, name("by year")))
        for each in chain.from_iterable(family.columns.values() for family in families):
            columns[each] = replace(each, superseded="by years")
    for each in table.columns:
        if each.name not in plain and (split := find_splitter(columns[each])):
            names = name(each.name), name(f"{each.name} links")
            derived += _split_lists(connection, table, each, split, *names)
            columns[each] = replace(each, superseded="by items")
    return [replace(table, columns=tuple(columns.values())), *derived]


def _add_date(connection: DuckDBPyConnection, table: TableProfile, date: SplitDate) -> TableProfile:
    """Nothing is added if the parts of any row make no date."""
    parts = ", ".join(map(_number, (date.year, date.month, date.day)))
    value, rows = f"try(make_date({parts}))", quoted(table.name)
    complete = f"list_count([{parts}]) = 3"
    if connection.execute(f"SELECT 1 FROM {rows} WHERE {complete} AND {value} IS NULL LIMIT 1").fetchall():
        return table
    connection.execute(f"CREATE OR REPLACE TABLE {rows} AS SELECT *, {value} AS {quoted(date.name)} FROM {rows}")
    added, after = profile_column(connection, table.name, date.name, "DATE"), table.columns.index(date.day) + 1
    return replace(table, columns=(*table.columns[:after], added, *table.columns[after:]))


def _number(part: ColumnProfile) -> str:
    column = quoted(part.name)
    if part.type is not Scalar.TEXT:
        return column
    months = " ".join(f"WHEN {literal(name)} THEN {number}" for name, number in month_numbers().items())
    return f"CASE lower({column}) {months} ELSE TRY_CAST({column} AS BIGINT) END"


def _stack_years(
    connection: DuckDBPyConnection, wide: TableProfile, families: Sequence[Family], name: str
) -> TableProfile:
    """One row for each wide row and year, with one column for each family."""
    years = sorted({year for family in families for year in family.columns})
    _, _, *headings = unique_names([OWNER, "year", *(family.name or _measure_name(wide) for family in families)])

    def cell(family: Family, year: int) -> str:
        column = family.columns.get(year)
        return quoted(column.name) if column and column.present else "NULL"

    stacks = (f"unnest([{', '.join(cell(family, year) for year in years)}])" for family in families)
    connection.execute(f"""
        CREATE TABLE {quoted(name)} ({", ".join(map(quoted, [OWNER, "year", *headings]))}) AS
        SELECT rowid, unnest(CAST({years} AS BIGINT[])), {", ".join(stacks)} FROM {quoted(wide.name)}
    """)
    long = profile_table(connection, name, hidden=[OWNER])
    year, *measures = long.columns
    owners = (Reference((OWNER,), wide.name, ROW_ID),)
    columns = (year, *map(_like_family, measures, families))
    return replace(long, columns=columns, owners=owners, noun="yearly figure", derived=True)


def _like_family(measure: ColumnProfile, family: Family) -> ColumnProfile:
    members = family.columns.values()
    return replace(
        measure,
        unit=next((each.unit for each in members if each.unit), None),
        doubt=next((each.doubt for each in members if each.doubt), None),
        aliases=() if family.name or measure.name == _VALUE else (_VALUE,),
    )


def _measure_name(wide: TableProfile) -> str:
    """Under bare years, a file's name tells what is measured, unless it tells what the rows are."""
    nouns = {word for each in wide.columns for word in table_phrase(each.name).split()}
    noun = table_phrase(wide.name)
    return wide.name if any(map(str.isalpha, noun)) and noun not in nouns else _VALUE


def _split_lists(
    connection: DuckDBPyConnection, table: TableProfile, column: ColumnProfile, split: Splitter, items: str, links: str
) -> Iterator[TableProfile]:
    """A table of the different items, and one that links each row to its own."""
    rows, cell = quoted(table.name), quoted(column.name)
    cells = connection.execute(f"SELECT min(rowid), {cell} FROM {rows} WHERE {cell} NOT NULL GROUP BY 2").fetchall()
    found = ((first, at, item) for first, text in cells for at, item in enumerate(dict.fromkeys(split(text))))
    pairs = stage_rows(connection, found, 3)
    connection.execute(f"""
        CREATE TABLE {quoted(items)} AS SELECT DISTINCT c2 AS name FROM {pairs} WHERE c2 NOT NULL ORDER BY 1;
        CREATE TABLE {quoted(links)} AS
        SELECT owner.rowid AS {quoted(OWNER)}, item.rowid AS {quoted(_ITEM)}
        FROM {pairs} AS pair
        JOIN {rows} AS first ON first.rowid = CAST(pair.c0 AS BIGINT)
        JOIN {rows} AS owner ON owner.{cell} = first.{cell}
        JOIN {quoted(items)} AS item ON item.name = pair.c2
        ORDER BY owner.rowid, CAST(pair.c1 AS BIGINT)
    """)
    owners = Reference((OWNER,), table.name, ROW_ID), Reference((_ITEM,), items, ROW_ID)
    yield replace(profile_table(connection, items), noun=column.name, derived=True)
    noun = f"{table_phrase(table.name)} {table_phrase(column.name)}"
    yield replace(profile_table(connection, links, hidden=[OWNER, _ITEM]), owners=owners, noun=noun, derived=True)
