"""A database on a PostgreSQL, MySQL, MariaDB or Trino server."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace

from sqlglot import exp

from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from kbqa.logic.types import Scalar
from kbqa.schema import tables
from kbqa.schema.model import Class, Property
from kbqa.schema.storage import Column, Table
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.remote.address import Address
from kbqa.stores.remote.calls import FINDING, UnreachableError, in_parallel, opening
from kbqa.stores.remote.catalog import Declaration, declarations, value_of
from kbqa.stores.remote.census import Census, is_prose, take_census
from kbqa.stores.remote.references import with_references
from kbqa.stores.remote.revision import revised
from kbqa.stores.remote.sample import plain
from kbqa.stores.remote.server import Server
from kbqa.stores.remote.spellings import searchable, spellings
from kbqa.stores.store import Row

_MAX_FOUND = 100  # in one column


class DatabaseStore:
    def __init__(self, address: Address, types: ColumnTypes) -> None:
        self._server = Server(address)
        self.dialect = self._server.dialect
        with ExitStack() as on_failure, opening(address):
            on_failure.callback(self.close)
            censuses = self._take_censuses([each.with_types(types) for each in declarations(self._server)])
            self.profiles = with_references(self._server, censuses)
            on_failure.pop_all()
        self._censuses = {each.table.name: each for each in censuses}
        self.schema = revised(tables.induce(self.profiles), self._placed)
        self.unindexed = [prop for prop in self.schema.properties if self._is_searched(prop)]

    def names(self) -> Iterator[tuple[Property, str]]:
        return tables.names(self.schema, self.profiles)

    def find(self, phrases: Sequence[str]) -> list[tuple[Property, str]]:
        """Columns without an index are searched apart, so that if that is too slow, the others still count."""
        wanted = searchable(phrases)
        lowered = {each.lower() for each in wanted}
        indexed = [prop for prop in self.unindexed if _column(prop).name in self._census(prop.domain).table.indexed]
        groups = [(indexed, True), ([prop for prop in self.unindexed if prop not in indexed], False)]
        found = []
        for properties, by_index in (group for group in groups if group[0] and wanted):
            selects = (self._search(at, prop, wanted, by_index) for at, prop in enumerate(properties))
            rows = self._server.measure(" UNION ALL ".join(each.sql(self.dialect) for each in selects), FINDING)
            found += [(properties[at], text) for at, text in sorted(map(tuple, rows or ())) if text.lower() in lowered]
        return found

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        return [tuple(map(plain, row)) for row in self._server.rows(f"{query}\nLIMIT {limit}", timeout)]

    def close(self) -> None:
        self._server.close()

    def _take_censuses(self, declared: Sequence[Declaration]) -> list[Census]:
        """A table that the user may not read, or a view that fails, is left out."""

        def attempt(table: Declaration) -> Census | str:
            try:
                return take_census(self._server, table)
            except UnreachableError:
                raise
            except QueryError as error:
                why = "it is too slow to read" if isinstance(error, QueryTimeoutError) else error
                return f"{table.name!r} is left out: {why}"

        outcomes = in_parallel(attempt, [each for each in declared if each.fields])
        censuses = [each for each in outcomes if isinstance(each, Census)]
        failures = [each for each in outcomes if isinstance(each, str)]
        if not censuses:
            raise SourceError("; ".join([f"{self._server.address} has no table that can be read", *failures[:1]]))
        if failures:
            warnings.warn(f"{failures[0]}{f' (and {len(failures) - 1} more)' * (len(failures) > 1)}", stacklevel=2)
        return censuses

    def _census(self, cls: Class) -> Census:
        assert isinstance(cls.storage, Table)
        return self._censuses[cls.storage.name]

    def _placed(self, cls: Class) -> Class:
        assert isinstance(cls.storage, Table)
        census = self._census(cls)
        return replace(cls, storage=replace(census.table.storage, key=cls.storage.key, estimated=census.estimated))

    def _is_searched(self, prop: Property) -> bool:
        """The values of a referring column are left to its key."""
        if prop.range is not Scalar.TEXT or not isinstance(prop.storage, Column) or self.schema.referent(prop):
            return False
        census, name = self._census(prop.domain), prop.storage.name
        prose = any(each.name == name and is_prose(each) for each in census.profile.columns)
        return name in census.partial and (name in census.table.indexed or not prose)

    def _search(self, number: int, prop: Property, phrases: Sequence[str], by_index: bool) -> exp.Select:
        stored, table = _column(prop), self._census(prop.domain).table
        value = value_of(stored, self._server)
        if by_index and not stored.native:
            test = value_of(Column(stored.name), self._server).isin(*spellings(phrases))
        else:
            test = exp.Lower(this=value).isin(*(exp.Lower(this=exp.Literal.string(each)) for each in phrases))
        texts = table.select(exp.cast(value, "text").as_("v")).distinct().where(test).limit(_MAX_FOUND)
        return exp.select(exp.Literal.number(number), "v").from_(texts.subquery("found"))


def _column(prop: Property) -> Column:
    assert isinstance(prop.storage, Column)
    return prop.storage
