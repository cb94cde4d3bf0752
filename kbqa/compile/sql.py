"""Print a plan as SQL, through sqlglot. An entity is its table's key, and a missing value is NULL."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce

from sqlglot import exp

from kbqa.compile import plan as p
from kbqa.compile.sql_expressions import Scalars, column, conjunction, quoted, read
from kbqa.logic import terms as t
from kbqa.schema.model import Class, Schema
from kbqa.schema.storage import Column, ForeignKey, Joined, Table

_FOLDS = {"sum": exp.Sum, "mean": exp.Avg, "stdev": exp.StddevSamp, "min": exp.Min, "max": exp.Max}
_RANK = t.Var("rank#")


def to_sql(result: p.Result, schema: Schema, dialect: str) -> str:
    return _Query(schema, dialect).result(result).sql(dialect, copy=False)


class _Query:
    """Subqueries go in a WITH clause: they read in order there, and SQLite cannot parse more than a dozen nested."""

    def __init__(self, schema: Schema, dialect: str) -> None:
        self.schema, self.dialect, self.names, self.aliases = schema, dialect, p.Names(), p.Names()
        self._subqueries: list[exp.CTE] = []
        self._subquery_names = p.Names(
            cls.storage.name.lower() for cls in schema.classes.values() if isinstance(cls.storage, Table)
        )

    def result(self, result: p.Result) -> exp.Select:
        rows, clauses = result.rows, dict[str, exp.Expr | None]()
        match rows.steps:
            case (p.Join(p.Group(keys=()) as group, False), *rest) if all(isinstance(each, p.Bind) for each in rest):
                select = self._folded(group)
                select.nullable |= rows.nullable
                select.add(*rest)
            case _:
                select = self._steps(rows)
                if rows.repeats and set(rows.columns) <= set(result.outputs) and _all_scalar(result.outputs):
                    clauses["distinct"] = exp.Distinct()
                elif rows.repeats:
                    clauses["group"] = select.group_by(rows.columns)
        if result.order:
            keys = [select.ordered(var, descending) for var, descending in result.order]
            clauses["order"] = exp.Order(expressions=keys)
        query = select.close(result.outputs, **clauses)
        if self._subqueries:
            query.set("with_", exp.With(expressions=self._subqueries))
        return query

    def define(self, hint: str, query: exp.Query) -> str:
        name = self._subquery_names.new(hint)
        self._subqueries.append(exp.CTE(this=query, alias=exp.TableAlias(this=quoted(name))))
        return name

    def table(self, table: p.Rows | p.Union | p.Group, known: Collection[t.Var] = ()) -> str:
        """The name of a subquery. The entities that are `known` will be joined to ones that exist."""
        match table:
            case p.Rows():
                distinct = exp.Distinct() if table.repeats else None
                return self.define("matches", self._steps(table, known).close(table.columns, distinct=distinct))
            case p.Union(branches, keys):
                selects: list[exp.Query] = [self._steps(branch).close(keys) for branch in branches]
                return self.define(
                    "either", reduce(lambda a, b: exp.Union(this=a, expression=b, distinct=True), selects)
                )
            case p.Group(_, keys):
                select = self._folded(table, known)
                return self.define("totals", select.close(table.columns, group=select.group_by(keys)))

    def ranked(self, best: p.Best) -> str:
        select = self._open(best.rows)
        select.values[_RANK] = exp.Window(
            this=exp.Rank(),
            partition_by=[select.values[key] for key in best.partition],
            order=exp.Order(expressions=[select.ordered(best.measure, best.descending)]),
        )
        return self.define("ranked", select.close((*best.columns, _RANK)))

    def _folded(self, group: p.Group, known: Collection[t.Var] = ()) -> "_Select":
        select = self._open(group.rows, known)
        spreads: dict[t.Var, exp.Expr] = {}
        if self.dialect == "sqlite" and any(fold.function == "stdev" for fold in group.folds):
            select, spreads = self._spreads(select, group)
        select.values |= {fold.var: _fold(fold, select) for fold in group.folds} | spreads
        return select

    def _spreads(self, rows: "_Select", group: p.Group) -> tuple["_Select", dict[t.Var, exp.Expr]]:
        """SQLite has no standard deviation. It takes two passes, as a sum of squares would lose the small digits."""
        keys, deviations = [rows.values[key] for key in group.keys], {}
        for fold in group.folds:
            if fold.function == "stdev" and fold.of:
                value = rows.values[fold.of]
                mean = exp.Window(this=exp.Avg(this=value), partition_by=keys)
                deviations[fold.var] = t.Var(f"deviation#{fold.var.name}")
                rows.values[deviations[fold.var]] = exp.Sub(this=value, expression=mean)
        columns = (*group.rows.columns, *deviations.values())
        select = _Select(self, rows.nullable)
        select.join(self.define("centred", rows.close(columns)), columns)
        return select, {var: _spread(select.values[deviation]) for var, deviation in deviations.items()}

    def _open(self, rows: p.Rows, known: Collection[t.Var] = ()) -> "_Select":
        """A SELECT in the making that yields each of the rows once."""
        if not rows.repeats:
            return self._steps(rows, known)
        select = _Select(self, rows.nullable)
        select.join(self.table(rows, known), rows.columns)
        return select

    def _steps(self, rows: p.Rows, known: Collection[t.Var] = ()) -> "_Select":
        select = _Select(self, rows.nullable, known)
        select.add(*rows.steps)
        return select


def _all_scalar(variables: Iterable[t.Var]) -> bool:
    return not any(isinstance(var.type, Class) for var in variables)


def _fold(fold: p.Fold, select: "_Select") -> exp.Expr:
    if fold.of is None:
        return exp.Count(this=exp.Star())
    if fold.function == "median":  # by name, or sqlglot writes a PERCENTILE_CONT that SQLite lacks
        return exp.Anonymous(this="MEDIAN", expressions=[select.values[fold.of]])
    return _FOLDS[fold.function](this=select.values[fold.of])


def _spread(deviation: exp.Expr) -> exp.Expr:
    squares = exp.Sum(this=exp.Mul(this=deviation, expression=deviation))
    freedom = exp.Paren(this=exp.Sub(this=exp.Count(this=deviation), expression=exp.Literal.number(1)))
    return exp.Sqrt(this=exp.Div(this=squares, expression=freedom, typed=True, safe=True))


class _Select:
    """One SELECT: its sources, each with the conditions that join it to the earlier ones, and its variables."""

    def __init__(self, query: _Query, nullable: Iterable[t.Var], known: Collection[t.Var] = ()) -> None:
        self._query, self._known, self.nullable = query, known, set(nullable)
        self._sources: dict[str, tuple[exp.Expr, bool]] = {}
        self._on: dict[str, list[exp.Expr]] = {}
        self._where: list[exp.Expr] = []
        self._rows: dict[t.Var, str] = {}  # the alias of the table that holds an entity's columns
        self.values: dict[t.Var, exp.Expr] = {}
        self._scalars = Scalars(self.values, self.nullable, self._label, query.dialect)

    def add(self, *steps: p.Step) -> None:
        for step in steps:
            match step:
                case p.Scan(cls, var) if var not in self.values:
                    self._row(var, cls)
                case p.Link():
                    self._link(step)
                case p.Fetch(prop, subject, value):
                    assert isinstance(prop.storage, Column | Joined)
                    self.values[value] = read(self._row(subject, prop.domain), prop.storage)
                case p.Bind(var, value):
                    self.values[var] = self._scalars.value(value)
                case p.Filter(condition):
                    self._where.append(self._scalars.condition(condition))
                case p.Join(p.Best() as best):
                    rank = column(self.join(self._query.ranked(best), best.columns), self._query.names.of(_RANK))
                    self._where.append(exp.LTE(this=rank, expression=exp.Literal.number(best.k)))
                case p.Join(p.Rows() | p.Union() | p.Group() as table, optional):
                    self.join(self._query.table(table, table.keys if optional else ()), table.columns, optional)

    def join(self, subquery: str, columns: Sequence[t.Var], optional: bool = False) -> str:
        if optional and not self._sources:
            self._source("one", exp.Subquery(this=exp.Select(expressions=[exp.Literal.number(1)])), optional=False)
        alias = self._source(subquery, exp.Table(this=quoted(subquery)), optional)
        for var in columns:
            self._unify(var, column(alias, self._query.names.of(var)), self._on[alias])
        return alias

    def group_by(self, keys: Sequence[t.Var]) -> exp.Group | None:
        return exp.Group(expressions=list(dict.fromkeys(map(self._not_positional, keys)))) if keys else None

    def ordered(self, var: t.Var, descending: bool) -> exp.Ordered:
        """Where there is no NULL to place, SQLite's own habit spares a NULLS LAST."""
        habit = self._query.dialect == "sqlite" and not descending and var not in self.nullable
        return exp.Ordered(this=self._not_positional(var), desc=descending or None, nulls_first=habit)

    def _not_positional(self, var: t.Var) -> exp.Expr:
        """In GROUP BY and ORDER BY a bare integer means a column's position."""
        if not self.values[var].find(exp.Column):
            self.values[var] = exp.Coalesce(this=self.values[var], expressions=[exp.Null()])
        return self.values[var]

    def close(self, columns: Iterable[t.Var], **clauses: exp.Expr | None) -> exp.Select:
        names = self._query.names
        outputs = [_named(self.values[var], names.of(var)) for var in columns]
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

    def _link(self, link: p.Link) -> None:
        relation, subject, target = link.relation, link.subject, link.object
        key, table = relation.storage, relation.range.storage
        assert isinstance(key, ForeignKey) and isinstance(table, Table)
        holds_key = len(table.key) == 1 and key.targets == (Column(table.key[0]),) and not link.optional
        if holds_key and target not in self._rows and (target in self.values or target in self._known):
            alias = self._row(subject, relation.domain)  # the target's own table has nothing to add
            value, last = read(alias, key.columns[0]), next(reversed(self._sources))
            self._unify(target, value, self._where if self._sources[last][1] else self._on[last])
            return
        ends = [(subject, relation.domain), (target, relation.range)]
        for var, cls in sorted(ends, key=lambda end: end[0] not in self.values):
            self._row(var, cls, optional=link.optional and var == target)
        left, right = self._rows[subject], self._rows[target]
        last = max(left, right, key=list(self._sources).index)
        pairs = zip(key.columns, key.targets, strict=True)
        conditions = self._on[last] if link.optional == self._sources[last][1] and left != right else self._where
        conditions += (exp.EQ(this=read(left, a), expression=read(right, b)) for a, b in pairs)

    def _source(self, hint: str, source: exp.Expr, optional: bool) -> str:
        alias = self._query.aliases.new(hint)
        if source.name != alias:
            source.set("alias", exp.TableAlias(this=quoted(alias)))
        self._sources[alias], self._on[alias] = (source, optional), []
        return alias

    def _unify(self, var: t.Var, value: exp.Expr, conditions: list[exp.Expr]) -> None:
        if var in self.values:
            conditions.append(exp.EQ(this=value, expression=self.values[var]))
        else:
            self.values[var] = value

    def _row(self, var: t.Var, cls: Class, *, optional: bool = False) -> str:
        """Join the entity's table, unless it is there. An entity that came from a subquery is found by its key."""
        if var not in self._rows:
            table = cls.storage
            assert isinstance(table, Table)
            alias = self._rows[var] = self._source(cls.name, exp.Table(this=quoted(table.name)), optional)
            self._unify(var, _key(alias, table), self._on[alias])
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


def _named(value: exp.Expr, name: str) -> exp.Expr:
    value = value.unnest()
    return value if isinstance(value, exp.Column) and value.name == name else exp.Alias(this=value, alias=quoted(name))


def _key(alias: str, table: Table) -> exp.Expr:
    if len(table.key) == 1:
        return column(alias, table.key[0])
    return exp.Anonymous(this="JSON_ARRAY", expressions=[column(alias, name) for name in table.key])
