"""The foreign keys of a server's tables: the declared ones, and the ones that names and values give away."""

from collections.abc import Sequence
from dataclasses import replace

from sqlglot import exp

from kbqa.compile.sql_expressions import named_table, read
from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.schema.joins import Join, find_joins, known_joins
from kbqa.schema.profile import ColumnProfile, Reference, TableProfile
from kbqa.stores.remote.calls import in_parallel
from kbqa.stores.remote.catalog import value_of
from kbqa.stores.remote.census import Census, is_named_as_key
from kbqa.stores.remote.sample import plain
from kbqa.stores.remote.server import Server

_PROBES, _MAX_PROBES = 100, 3_000  # the values to look up: of one column, and in one key


def with_references(server: Server, censuses: Sequence[Census]) -> list[TableProfile]:
    by_name = {each.profile.name: each for each in censuses}
    joins = find_joins(_comparable(server, censuses))
    references = in_parallel(lambda join: _reference(server, join, by_name), joins)
    profiles = []
    for table in (each.profile for each in censuses):
        own = tuple(key for join, key in zip(joins, references, strict=True) if key and join.table.name == table.name)
        referring = {name for key in own for name in key.columns}  # what they fix is no thing of this table
        columns = (
            replace(
                each,
                depends_on=tuple(name for name in each.depends_on if name not in referring),
                values=each.values if each.type is Scalar.TEXT else frozenset(),
            )
            for each in table.columns
        )
        profiles.append(replace(table, references=own, columns=tuple(columns)))
    return profiles


def _comparable(server: Server, censuses: Sequence[Census]) -> list[TableProfile]:
    """The samples of two large tables may share no value. So a few of each column's are looked up in the keys."""
    keys = [
        (census, each)
        for census in censuses
        for each in census.profile.columns
        if each.name in census.partial and census.profile.primary_key == (each.name,)
    ]
    tables = [each.profile for each in censuses]
    settled = {each for join in known_joins(tables) for each in join.columns} | {key for _, key in keys}
    open_ended = [each for table in tables for each in table.columns if each not in settled and each.values]
    values = {each: _spread(each.values) for each in open_ended if keys and is_named_as_key(each.name)}

    def with_probes(census: Census, key: ColumnProfile) -> frozenset[Value]:
        alike = sorted((each for each in values if each.type is key.type), key=lambda each: each.name != key.name)
        wanted = [value for each in alike for value in values[each] if value not in key.values][:_MAX_PROBES]
        stored = value_of(key.column, server)
        query = census.table.select(stored).where(stored.isin(*wanted))
        found = (plain(value) for (value,) in (server.measure(query) if wanted else ()) or ())
        return key.values.union(value for value in found if value is not None)

    values |= zip((key for _, key in keys), in_parallel(lambda pair: with_probes(*pair), keys), strict=True)
    return [
        replace(table, columns=tuple(replace(each, values=values.get(each, each.values)) for each in table.columns))
        for table in tables
    ]


def _spread(values: frozenset[Value]) -> frozenset[Value]:
    return frozenset(sorted(values, key=str)[:: len(values) // _PROBES + 1])


def _reference(server: Server, join: Join, censuses: dict[str, Census]) -> Reference | None:
    """None if it is a guess, and the server cannot compare its two ends."""
    near, far = censuses[join.table.name], censuses[join.target.name]
    pairs = zip(join.key.columns, join.key.targets, strict=True)
    matched = exp.and_(*(value_of(a, server).eq(read("b", b, server.dialect)) for a, b in pairs))
    given = exp.and_(*(value_of(each.column, server).is_(exp.null()).not_() for each in join.columns))
    target = exp.select("1").from_(named_table(far.table.storage).as_("b", quoted=True)).where(matched)
    dangling = near.table.select(exp.Count(this=exp.Star())).where(given)
    found = None if near.estimated or far.estimated else server.measure(dangling.where(exp.Exists(this=target).not_()))
    if not (found or join.declared or server.measure(dangling.where(exp.Exists(this=target)).limit(0)) is not None):
        return None
    columns, targets = (tuple(each.name for each in end) for end in (join.columns, join.targets))
    return Reference(columns, join.target.name, targets, join.declared, found[0][0] if found else 0)
