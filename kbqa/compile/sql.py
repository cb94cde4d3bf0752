"""Print a plan as SQL, through sqlglot. An entity is its table's key, and a missing value is NULL."""

from collections.abc import Iterable, Sequence
from functools import reduce

from sqlglot import exp

from kbqa.compile import plan as p
from kbqa.compile.sql_expressions import Scalars, column, conjunction, quoted, read
from kbqa.logic import terms as t
from kbqa.schema.model import Class, Schema
from kbqa.schema.storage import Column, ForeignKey, Joined, Table

_FOLDS = {"sum": exp.Sum, "mean": exp.Avg, "min": exp.Min, "max": exp.Max}


def to_sql(result: p.Result, schema: Schema, dialect: str) -> str:
    select = _Query(schema, dialect).open(result.rows)
    order = [_ordered(_not_positional(select.values[var]), descending) for var, descending in result.order]
    query = select.close(result.outputs, order=exp.Order(expressions=order) if order else None)
    return query.sql(dialect, copy=False)


class _Query:
    def __init__(self, schema: Schema, dialect: str) -> None:
        self.schema, self.dialect, self.names, self.aliases = schema, dialect, p.Names(), p.Names()

    def open(self, rows: p.Rows) -> "_Select":
        """A SELECT in the making that yields each of the rows once."""
        return self._from(self.table(rows), rows.columns) if rows.repeats else self._steps(rows)

    def table(self, table: p.Table) -> exp.Query:
        match table:
            case p.Rows():
                return self._steps(table).close(table.columns, distinct=exp.Distinct() if table.repeats else None)
            case p.Union(branches, keys):
                selects: list[exp.Query] = [self._steps(branch).close(keys) for branch in branches]
                return reduce(lambda left, right: exp.Union(this=left, expression=right, distinct=True), selects)
            case p.Group(rows, keys, folds):
                select = self.open(rows)
                grouping = [_not_positional(select.values[key]) for key in keys]
                select.values |= {fold.var: _fold(fold, select) for fold in folds}
                select.values |= zip(keys, grouping, strict=True)
                return select.close(table.columns, group=exp.Group(expressions=grouping) if keys else None)
            case p.Best(rows, partition, measure, k, descending):
                select, rank = self.open(rows), t.Var("rank#")
                select.values[rank] = exp.Window(
                    this=exp.Rank(),
                    partition_by=[select.values[key] for key in partition],
                    order=exp.Order(expressions=[_ordered(select.values[measure], descending)]),
                )
                ranked = self._from(select.close((*rows.columns, rank)), (*rows.columns, rank))
                ranked.add(p.Filter(t.Compare("≤", rank, t.Const(k))))
                return ranked.close(rows.columns)

    def _steps(self, rows: p.Rows) -> "_Select":
        select = _Select(self)
        for step in rows.steps:
            select.add(step)
        return select

    def _from(self, query: exp.Query, columns: Sequence[t.Var]) -> "_Select":
        select = _Select(self)
        select.join_query(query, columns, optional=False)
        return select


def _fold(fold: p.Fold, select: "_Select") -> exp.Expr:
    if fold.of is None:
        return exp.Count(this=exp.Star())
    if fold.function == "median":  # by name, or sqlglot writes a PERCENTILE_CONT that SQLite lacks
        return exp.Anonymous(this="MEDIAN", expressions=[select.values[fold.of]])
    return _FOLDS[fold.function](this=select.values[fold.of])


def _ordered(key: exp.Expr, descending: bool) -> exp.Ordered:
    return exp.Ordered(this=key, desc=descending or None, nulls_first=False)


def _not_positional(key: exp.Expr) -> exp.Expr:
    """In GROUP BY and ORDER BY a bare integer means a column's position."""
    return exp.Coalesce(this=key, expressions=[exp.Null()]) if not key.find(exp.Column) else key


class _Select:
    """One SELECT: its sources, each with the conditions that join it to the earlier ones, and its variables."""

    def __init__(self, query: _Query) -> None:
        self._query = query
        self._sources: dict[str, tuple[exp.Expr, bool]] = {}
        self._on: dict[str, list[exp.Expr]] = {}
        self._where: list[exp.Expr] = []
        self._rows: dict[t.Var, str] = {}  # the alias of the table that holds an entity's columns
        self.values: dict[t.Var, exp.Expr] = {}
        self._scalars = Scalars(self.values, self._label, query.dialect)

    def add(self, step: p.Step) -> None:
        match step:
            case p.Scan(cls, var) if var not in self.values:
                self._row(var, cls)
            case p.Link(relation, subject, target, optional):
                assert isinstance(key := relation.storage, ForeignKey)
                ends = sorted(
                    [(subject, relation.domain), (target, relation.range)], key=lambda e: e[0] not in self.values
                )
                for var, cls in ends:
                    self._row(var, cls, optional=optional and var == target)
                left, right = self._rows[subject], self._rows[target]
                last = max(left, right, key=list(self._sources).index)
                pairs = zip(key.columns, key.targets, strict=True)
                conditions = self._on[last] if optional == self._sources[last][1] and left != right else self._where
                conditions += (exp.EQ(this=read(left, a), expression=read(right, b)) for a, b in pairs)
            case p.Fetch(prop, subject, value):
                assert isinstance(prop.storage, Column | Joined)
                self.values[value] = read(self._row(subject, prop.domain), prop.storage)
            case p.Bind(var, value):
                self.values[var] = self._scalars.value(value)
            case p.Filter(condition):
                self._where.append(self._scalars.condition(condition))
            case p.Join(table, optional):
                self.join_query(self._query.table(table), table.columns, optional)

    def join_query(self, query: exp.Query, columns: Sequence[t.Var], optional: bool) -> None:
        if optional and not self._sources:
            self._source("one", exp.Subquery(this=exp.Select(expressions=[exp.Literal.number(1)])), optional=False)
        alias = self._source("t", exp.Subquery(this=query), optional)
        for var in columns:
            self._unify(var, column(alias, self._query.names.of(var)), alias)

    def close(self, columns: Iterable[t.Var], **clauses: exp.Expr | None) -> exp.Select:
        names = self._query.names
        outputs = [exp.Alias(this=self.values[var], alias=quoted(names.of(var))) for var in columns]
        select = exp.Select(expressions=outputs, **clauses)
        where = self._where
        for position, (alias, (source, optional)) in enumerate(self._sources.items()):
            if position:
                on = conjunction(self._on[alias]) or exp.true()
                select.append("joins", exp.Join(this=source, on=on, side="LEFT" if optional else None))
            else:
                select.set("from_", exp.From(this=source))
                where = self._on[alias] + where
        if where:
            select.set("where", exp.Where(this=conjunction(where)))
        return select

    def _source(self, hint: str, source: exp.Expr, optional: bool) -> str:
        alias = self._query.aliases.new(hint)
        if source.name != alias:
            source.set("alias", exp.TableAlias(this=quoted(alias)))
        self._sources[alias], self._on[alias] = (source, optional), []
        return alias

    def _unify(self, var: t.Var, value: exp.Expr, alias: str) -> None:
        if var in self.values:
            self._on[alias].append(exp.EQ(this=value, expression=self.values[var]))
        else:
            self.values[var] = value

    def _row(self, var: t.Var, cls: Class, *, optional: bool = False) -> str:
        """Join the entity's table, unless it is there. An entity that came from a subquery is found by its key."""
        if var not in self._rows:
            assert isinstance(table := cls.storage, Table)
            alias = self._rows[var] = self._source(cls.name, exp.Table(this=quoted(table.name)), optional)
            self._unify(var, _key(alias, table), alias)
        return self._rows[var]

    def _label(self, var: t.Var) -> exp.Expr:
        assert isinstance(var.type, Class)
        label = self._query.schema.label(var.type)
        if not label:
            return self.values[var]
        assert isinstance(label.storage, Column | Joined)
        text = read(self._row(var, var.type), label.storage)
        if label.present == var.type.size:
            return text
        return exp.Coalesce(this=text, expressions=[exp.cast(self.values[var], "text")])


def _key(alias: str, table: Table) -> exp.Expr:
    if len(table.key) == 1:
        return column(alias, table.key[0])
    return exp.Anonymous(this="JSON_ARRAY", expressions=[column(alias, name) for name in table.key])
