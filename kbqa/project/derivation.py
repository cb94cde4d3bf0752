"""Which columns a store added to those of its source, and what it made each of them from."""

import re
from collections.abc import Iterator, Sequence

from kbqa.logic.types import Scalar
from kbqa.project.lookup import own_name
from kbqa.schema.model import Class, Property
from kbqa.schema.profile import ColumnProfile, TableProfile
from kbqa.schema.storage import Column
from kbqa.stores.headings import split_dates, year_families
from kbqa.stores.store import Store

_Origin = tuple[TableProfile, ColumnProfile, TableProfile, Sequence[ColumnProfile]]


def profiles_of(store: Store) -> Sequence[TableProfile]:
    """A graph has none."""
    return getattr(store, "profiles", ())


def profile_of(cls: Class, store: Store) -> TableProfile | None:
    return next((table for table in profiles_of(store) if table.name == own_name(cls)), None)


def origins(store: Store) -> dict[Property, list[Property]]:
    """Dates put together from parts, the years of ambiguous dates, years stacked into rows, and the items of lists."""
    columns = {
        (own_name(p.domain), p.storage.name): p for p in store.schema.properties if isinstance(p.storage, Column)
    }
    return {
        columns[table.name, column.name]: [columns[key] for part in parts if (key := (base.name, part.name)) in columns]
        for table, column, base, parts in _origins(profiles_of(store))
        if (table.name, column.name) in columns
    }


def _origins(tables: Sequence[TableProfile]) -> Iterator[_Origin]:
    by_name = {table.name: table for table in tables}
    for table in tables:
        dates = {each.name: each for each in table.columns if each.type is Scalar.DATE}
        for date in split_dates([each for each in table.columns if each.name not in dates]):
            if date.name in dates:
                yield table, dates[date.name], table, (date.year, date.month, date.day)
        for column in table.columns:
            if year := _year_of(column, table):
                yield table, year, table, (column,)
        match [by_name[owner.table] for owner in table.owners if table.derived]:
            case [wide]:
                for measure, family in zip(table.columns[1:], year_families(wide.columns), strict=True):
                    yield table, measure, wide, list(family.columns.values())
            case [base, items]:
                yield items, items.columns[0], base, [each for each in base.columns if each.name == items.noun]


def _year_of(column: ColumnProfile, table: TableProfile) -> ColumnProfile | None:
    """Ambiguous dates get a column of years. It follows the source's own columns, and is numbered if need be."""
    if not (column.doubt and column.type is Scalar.TEXT):
        return None
    name = re.compile(rf"{re.escape(column.name)} year( \d+)?")
    return next((each for each in reversed(table.columns) if each.whole and name.fullmatch(each.name)), None)
