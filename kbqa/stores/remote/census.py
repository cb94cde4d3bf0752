"""Profile one table of a server, at a cost that does not grow with it.

A sample shows what the columns are like, but not that one is unique, full or within bounds, and queries rely on
those. So a table of moderate size is counted on the server. Of a larger one only what is declared is taken as sure.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlglot import exp

from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.labels import MAX_LABEL_LENGTH, is_key_phrase
from kbqa.schema.naming import phrase_of
from kbqa.schema.profile import ColumnProfile, TableProfile
from kbqa.schema.storage import Column
from kbqa.stores.remote import sample
from kbqa.stores.remote.catalog import Declaration, Field, value_of
from kbqa.stores.remote.engines import Statistics
from kbqa.stores.remote.sample import as_text, plain, profile_rows, shortened
from kbqa.stores.remote.server import Rows, Server
from kbqa.stores.remote.spellings import MAX_INDEXED

MAX_COUNTED = 2_000_000  # rows


@dataclass(frozen=True, eq=False)
class Census:
    table: Declaration
    profile: TableProfile
    partial: frozenset[str]  # the columns that may have more values than their profiles hold
    estimated: bool


def take_census(server: Server, table: Declaration) -> Census:
    return _Taker(server, table).census()


def is_prose(column: ColumnProfile) -> bool:
    named = phrase_of(column.name).rpartition(" ")[2] in ontology("servers")["prose_words"]
    return named or sum(len(str(each)) for each in column.values) > MAX_LABEL_LENGTH * len(column.values)


def is_named_as_key(name: str) -> bool:
    """Run-together names too, such as `custkey`."""
    return is_key_phrase(phrase_of(name)) or name.lower().endswith(tuple(ontology("identifiers")["key_words"]))


class _Taker:
    def __init__(self, server: Server, table: Declaration) -> None:
        self._server, self._table = server, table
        self._rows = sample.first_rows(server, table)
        self._columns = profile_rows(table.fields, self._rows)
        self._partial: set[str] = set()
        self._statistics = Statistics(None, {})

    def census(self) -> Census:
        size, estimated = len(self._rows), False
        if size <= sample.SAMPLE_ROWS:
            self._columns = list(map(self._as_the_server_compares, self._columns))
        else:
            size, estimated = self._measure_large()
        table, columns = self._table, tuple(self._columns)
        sure = [each for each in columns if size and each.distinct == size and (each.whole or each.type is Scalar.TEXT)]
        first = tuple(each.name for each in sure if each is columns[0] and is_named_as_key(each.name))
        profile = TableProfile(
            name=table.name,
            noun=table.own_name,
            size=size,
            columns=columns,
            row_id=table.primary_key or tuple(each.name for each in sure[:1]),
            primary_key=table.primary_key or first,
            references=table.references,
        )
        seen = {each.name for each in columns if self._statistics.distinct.get(each.name, size) <= len(each.values)}
        return Census(table, profile, frozenset(self._partial - seen), estimated)

    def _as_the_server_compares(self, column: ColumnProfile) -> ColumnProfile:
        """Joins follow a column's own collation, under which "a" and "A" may be one key."""
        if not (column.column.collation and column.distinct == column.present > 1) or column.name in self._table.unique:
            return column
        [(distinct,)] = self._ask(self._table.select(self._distinct(column))) or [(column.present - 1,)]
        return replace(column, distinct=min(distinct, column.distinct))

    def _measure_large(self) -> tuple[int, bool]:
        table = self._table
        self._statistics = self._server.statistics(table.schema, table.own_name)
        moderate = (self._statistics.rows or 0) <= MAX_COUNTED
        head = table.select(exp.Literal.number(1).as_("one")).limit(MAX_COUNTED + 1).subquery("head")
        found = self._ask(exp.select(exp.Count(this=exp.Star())).from_(head)) if moderate else None
        [(least,)] = found or [(len(self._rows),)]
        moderate = bool(found) and least <= MAX_COUNTED
        self._columns = [self._with_texts(at, field, moderate) for at, field in enumerate(table.fields)]
        self._columns = [
            self._with_sure_ties(each) if moderate else replace(each, depends_on=()) for each in self._columns
        ]
        if moderate and (size := self._count(self._columns)):
            return size, False
        key = [each for each in self._columns[:1] if not table.primary_key and is_named_as_key(each.name)]
        counted = self._count(key) if key and key[0].distinct == len(self._rows) else None
        size = counted or max(least, round(self._statistics.rows or 0))
        self._columns = [
            each if counted and not at else self._guessed(field, each, size)
            for at, (field, each) in enumerate(zip(table.fields, self._columns, strict=True))
        ]
        return size, True

    def _with_texts(self, at: int, field: Field, moderate: bool) -> ColumnProfile:
        """Texts are read as numbers or dates, and small numbers as flags, only if all of them have been seen."""
        column, texts = self._columns[at], [row[at] for row in self._rows]
        if field.type is not Scalar.TEXT:
            self._partial.add(field.name)
            return replace(column, type=field.type, whole=column.whole or field.whole)
        listed = None
        if moderate and not is_prose(column):
            values = self._table.select(shortened(field, self._server).as_("v")).distinct().subquery("v")
            listed = self._ask(exp.select("v").from_(values).order_by("v").limit(MAX_INDEXED + 1))
        if listed is None or len(listed) > MAX_INDEXED:
            self._partial.add(field.name)
            return as_text(field, column, texts)
        [found] = profile_rows([field], listed)
        looks_unique = column.distinct == column.present and found.distinct >= column.distinct
        return replace(found, present=found.distinct + (not looks_unique), depends_on=column.depends_on)

    def _with_sure_ties(self, column: ColumnProfile) -> ColumnProfile:
        def fixes(name: str) -> bool:
            key = value_of(next(each.column for each in self._columns if each.name == name), self._server)
            pairs = self._table.select(key.as_("k"), value_of(column.column, self._server).as_("v")).distinct()
            keys = exp.select("k").from_(pairs.subquery("pairs")).where("k IS NOT NULL").group_by("k")
            return self._ask(keys.having("COUNT(*) > 1").limit(1)) == []

        return replace(column, depends_on=tuple(filter(fixes, column.depends_on)))

    def _count(self, columns: Sequence[ColumnProfile]) -> int | None:
        """The number of rows. The same pass makes these columns' profiles exact, but for counts of repeated values."""
        wanted = [(each, name, fold) for each in columns for name, fold in self._folds(each).items()]
        found = self._ask(self._table.select(exp.Count(this=exp.Star()), *(fold for _, _, fold in wanted)))
        if not found:
            return None
        size, *results = map(plain, found[0])
        facts: dict[ColumnProfile, dict[str, float]] = {each: {} for each in columns}
        for (column, name, _), result in zip(wanted, results, strict=True):
            facts[column] |= {name: result} if isinstance(result, int | float) else {}
        self._columns = [self._counted(each, facts[each]) if each in facts else each for each in self._columns]
        return int(size or 0)

    def _folds(self, column: ColumnProfile) -> dict[str, exp.Expr]:
        value = value_of(column.column, self._server)
        folds: dict[str, exp.Expr] = {"present": exp.Count(this=value)}
        if column.distinct == column.present and column.name not in self._table.unique and not is_prose(column):
            folds["distinct"] = self._distinct(column)
        if column.type is Scalar.NUMBER:
            folds |= {"least": exp.Min(this=value), "greatest": exp.Max(this=value)}
            if column.whole and not self._field(column).whole:
                folds["fractions"] = exp.Count(this=exp.case().when(value.neq(exp.Floor(this=value)), "1"))
        return folds

    def _counted(self, column: ColumnProfile, facts: dict[str, float]) -> ColumnProfile:
        present = int(facts["present"])
        distinct = int(facts["distinct"]) if "distinct" in facts else self._estimate(column, present)
        bounds = (facts["least"], facts["greatest"]) if facts.keys() >= {"least", "greatest"} else None
        whole = column.whole and not facts.get("fractions")
        if self._field(column).flaglike and {*(bounds or ())} <= {0, 1}:
            return replace(
                column, type=Scalar.FLAG, present=present, distinct=min(distinct, 2), bounds=None, whole=False
            )
        return replace(column, present=present, distinct=distinct, bounds=bounds, whole=whole)

    def _guessed(self, field: Field, column: ColumnProfile, size: int) -> ColumnProfile:
        full = field.required and not column.column.blanks
        seen = sum(row[self._table.fields.index(field)] is not None for row in self._rows)
        present = size if full else min(size * seen // len(self._rows) + 1, size - 1)
        return replace(
            column, present=present, distinct=self._estimate(column, present), bounds=None, whole=field.whole
        )

    def _estimate(self, column: ColumnProfile, present: int) -> int:
        """Of the different values. It never says that they are all different, or that all have been seen."""
        if column.name in self._table.unique and not column.column.cast:
            return present
        scaled = present * column.distinct / column.present if 2 * column.distinct > column.present else 0
        guess = max(self._statistics.distinct.get(column.name, scaled), column.distinct + 1, 3)
        return max(min(round(guess) if column.name in self._partial else column.distinct, present - 1), 0)

    def _distinct(self, column: ColumnProfile) -> exp.Expr:
        own: Column = replace(column.column, collation=None, native=None) if column.column.collation else column.column
        return exp.Count(this=exp.Distinct(expressions=[value_of(own, self._server)]))

    def _field(self, column: ColumnProfile) -> Field:
        return next(each for each in self._table.fields if each.name == column.name)

    def _ask(self, query: exp.Select) -> Rows | None:
        return self._server.measure(query)
