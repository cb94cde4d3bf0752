"""Print a plan as SQL, through sqlglot. An entity is its table's key, and a missing value is NULL."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import reduce

from sqlglot import exp

from kbqa.compile import plan as p
from kbqa.compile.sql_expressions import SERVERS, Scalars, column, conjunction, grouped_month, named_table, quoted, read
from kbqa.compile.sql_folds import first_pass, folded, is_lacking
from kbqa.compile.sql_numbering import NUMBER, number_rows
from kbqa.compile.sql_tops import last_of, leading, unless_all_pass
from kbqa.logic import terms as t
from kbqa.schema.model import Class, Schema
from kbqa.schema.storage import Column, ForeignKey, Joined, Table

_RANK = t.Var("rank#")
_LONG_SCAN = 50_000  # rows that PostgreSQL is not to read twice for a top, unless very many of them tie
_TIES = 100
_MANY_ROWS = 250_000  # from so many on, a query for DuckDB is written to be quick, and not to read well


def to_sql(result: p.Result, schema: Schema, dialect: str) -> str:
    return _Query(schema, dialect).result(result).sql(dialect, copy=False)


class _Query:
    """Subqueries go in a WITH clause: they read in order there, and SQLite cannot parse more than a dozen nested."""

    def __init__(self, schema: Schema, dialect: str) -> None:
        self.schema, self.dialect, self.names = schema, dialect, p.Names()
        self.aliases = self.names if dialect == "trino" else p.Names()  # in its ORDER BY a column hides a table
        self.keyless: dict[str, Class] = {}  # by alias
        self.hurried = dialect == "duckdb" and any(cls.size >= _MANY_ROWS for cls in schema.classes.values())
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
            keys = [select.ordered(var, descending) for var, descending in _order(result)]
            clauses["order"] = exp.Order(expressions=keys)
        query = select.close(result.outputs, **clauses)
        if self._subqueries:
            query.set("with_", exp.With(expressions=self._subqueries))
        if self.keyless:
            number_rows(query, self.keyless, self.schema, self.dialect)
        return query

    def define(self, hint: str, query: exp.Query, materialized: bool | None = None) -> str:
        name = self._subquery_names.new(hint)
        self._subqueries.append(exp.CTE(this=query, alias=exp.TableAlias(this=quoted(name)), materialized=materialized))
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

    def best(self, best: p.Best) -> tuple[str, "_Select", Callable[[str], exp.Expr]]:
        """The name of a subquery of the candidates, its SELECT, and the test of an alias's being among the best."""
        select = self._open(best.rows)
        if (self.dialect == "postgres" or self.hurried) and not best.partition:
            return self._beyond_threshold(best, select)
        select.values[_RANK] = exp.Window(
            this=exp.Rank(),
            partition_by=[select.values[key] for key in best.partition],
            order=exp.Order(expressions=[select.ordered(best.measure, best.descending)]),
        )
        name = self.define("ranked", select.close((*best.columns, _RANK)))
        return name, select, lambda alias: column(alias, self.names.of(_RANK)) <= best.k

    def _beyond_threshold(self, best: p.Best, select: "_Select") -> tuple[str, "_Select", Callable[[str], exp.Expr]]:
        """To rank, the engine would sort all the rows. Plain ones it can read twice, perhaps from an index."""
        plain = not (best.rows.repeats or any(isinstance(step, p.Join) for step in best.rows.steps))
        name = among = self.define("candidates", select.close(best.columns), materialized=not plain)
        measure, reaches = self.names.of(best.measure), exp.GTE if best.descending else exp.LTE
        large = any(isinstance(key.type, Class) and key.type.size >= _LONG_SCAN for key in best.keys)
        if once := plain and large and self.dialect == "postgres":
            among = self.define("leaders", leading(name, measure, best.k + _TIES, best.descending), materialized=True)
        threshold = last_of(among, measure, best.k, best.descending)
        if once:
            test = reaches(this=exp.Column(this=quoted(measure)), expression=threshold)
            name = self.define("contenders", unless_all_pass(among, best.k + _TIES, test, otherwise=name))
        return name, select, lambda alias: reaches(this=column(alias, measure), expression=threshold)

    def _folded(self, group: p.Group, known: Collection[t.Var] = ()) -> "_Select":
        select, inputs = self._open(group.rows, known), {fold: fold.of for fold in group.folds}
        if lacking := [(fold, fold.of) for fold in group.folds if fold.of and is_lacking(fold, self.dialect)]:
            rows, columns = select, [*group.rows.columns]
            for fold, of in lacking:
                inputs[fold] = var = t.Var(f"part#{fold.var.name}")
                rows.values[var] = first_pass(fold, rows.values[of], [rows.values[key] for key in group.keys])
                columns.append(var)
            select = _Select(self, rows.nullable)
            select.join(self.define("parts", rows.close(columns)), columns)
        for fold, given in inputs.items():
            counted = exp.Count(this=exp.Star())
            select.values[fold.var] = folded(fold, select.values[given], self.dialect) if given else counted
        return select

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


def _order(result: p.Result) -> list[tuple[t.Var, bool]]:
    """Rows that have no key are put in the order of what is shown of them, which spares numbering them."""
    keyed = [(var, descending) for var, descending in result.order if not _is_keyless(var.type)]
    shown = [(var, False) for var in dict.fromkeys(result.outputs) if var not in dict(keyed)]
    return keyed if len(keyed) == len(result.order) else keyed + shown


def _is_keyless(kind: object) -> bool:
    return isinstance(kind, Class) and isinstance(kind.storage, Table) and not kind.storage.key


def _all_scalar(variables: Iterable[t.Var]) -> bool:
    return not any(isinstance(var.type, Class) for var in variables)


class _Select:
    """One SELECT: its sources, each with the conditions that join it to the earlier ones, and its variables."""

    def __init__(self, query: _Query, nullable: Iterable[t.Var], known: Collection[t.Var] = ()) -> None:
        self._query, self._known, self.nullable = query, known, set(nullable)
        self._sources: dict[str, tuple[exp.Expr, bool]] = {}
        self._on: dict[str, list[exp.Expr]] = {}
        self._where: list[exp.Expr] = []
        self._rows: dict[t.Var, str] = {}  # the alias of the table that holds an entity's columns
        self._lenders: dict[t.Var, tuple[str, _Select]] = {}  # or of a subquery that can be made to give them
        self._closed: exp.Select | None = None
        self.values: dict[t.Var, exp.Expr] = {}
        self._groupings: dict[t.Var, exp.Expr] = {}  # what is cheaper to group by than a value, and fixes it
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
                    self.values[value] = self._read(subject, prop.domain, prop.storage)
                    if subject in self._rows and isinstance(prop.storage, Column):
                        self._scalars.sources[value] = self._rows[subject], prop.storage
                case p.Bind(var, t.Call("year-month", (t.Var() as date,))) if self._query.hurried:
                    self.values[var], self._groupings[var] = grouped_month(self.values[date])
                case p.Bind(var, value):
                    self.values[var] = self._scalars.value(value)
                case p.Filter(condition):
                    self._where.append(self._scalars.condition(condition))
                case p.Join(p.Best() as best):
                    name, candidates, is_best = self._query.best(best)
                    alias = self.join(name, best.columns)
                    self._where.append(is_best(alias))
                    # A join back to the table may have no index to use.
                    if self._query.dialect in SERVERS or (self._query.hurried and not best.partition):
                        self._lenders |= {var: (alias, candidates) for var in best.columns if var in candidates._rows}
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
        values = (self._groupings.get(key) or self._not_positional(key) for key in keys)
        return exp.Group(expressions=list(dict.fromkeys(values))) if keys else None

    def ordered(self, var: t.Var, descending: bool) -> exp.Ordered:
        """Where no NULL can be, the engine's habit spares a NULLS LAST. On a server that is sure only of a key."""
        dialect = self._query.dialect
        settled = dialect == "sqlite" or (dialect == "mysql" and isinstance(var.type, Class))
        habit = settled and not descending and var not in self.nullable
        return exp.Ordered(this=self._not_positional(var), desc=descending or None, nulls_first=habit)

    def _not_positional(self, var: t.Var) -> exp.Expr:
        """In GROUP BY and ORDER BY a bare integer means a column's position."""
        if not self.values[var].find(exp.Column):
            self.values[var] = exp.Coalesce(this=self.values[var], expressions=[exp.Null()])
        return self.values[var]

    def close(self, columns: Iterable[t.Var], **clauses: exp.Expr | None) -> exp.Select:
        names = self._query.names
        outputs = [_named(self.values[var], names.of(var)) for var in columns]
        select = self._closed = exp.Select(expressions=outputs, **clauses)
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
            value, last = read(alias, key.columns[0], self._query.dialect), next(reversed(self._sources))
            self._unify(target, value, self._where if self._sources[last][1] else self._on[last])
            return
        ends = [(subject, relation.domain), (target, relation.range)]
        for var, cls in sorted(ends, key=lambda end: end[0] not in self.values):
            self._row(var, cls, optional=link.optional and var == target)
        left, right = self._rows[subject], self._rows[target]
        last = max(left, right, key=list(self._sources).index)
        pairs = zip(key.columns, key.targets, strict=True)
        conditions = self._on[last] if link.optional == self._sources[last][1] and left != right else self._where
        dialect = self._query.dialect
        conditions += (exp.EQ(this=read(left, a, dialect), expression=read(right, b, dialect)) for a, b in pairs)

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
            alias = self._rows[var] = self._source(cls.name, named_table(table), optional)
            self._unify(var, _key(alias, table, self._query.dialect), self._on[alias])
            if not table.key:
                self._query.keyless[alias] = cls
        return self._rows[var]

    def _read(self, var: t.Var, cls: Class, stored: Column | Joined) -> exp.Expr:
        if var in self._rows or var not in self._lenders:
            return read(self._row(var, cls), stored, self._query.dialect)
        alias, lender = self._lenders[var]
        name = self._query.names.new(stored.name if isinstance(stored, Column) else "name")
        assert lender._closed
        lender._closed.append("expressions", _named(lender._read(var, cls, stored), name))
        return column(alias, name)

    def _label(self, var: t.Var) -> exp.Expr:
        assert isinstance(var.type, Class)
        label = self._query.schema.label(var.type)
        if not label:
            return self.values[var]
        assert isinstance(label.storage, Column | Joined)
        text = self._read(var, var.type, label.storage)
        if label.present == var.type.size:
            return text
        return exp.Coalesce(this=text, expressions=[exp.cast(self.values[var], "text")])


def _named(value: exp.Expr, name: str) -> exp.Expr:
    value = value.unnest()
    return value if isinstance(value, exp.Column) and value.name == name else exp.Alias(this=value, alias=quoted(name))


def _key(alias: str, table: Table, dialect: str) -> exp.Expr:
    parts = [column(alias, name) for name in table.key or (NUMBER,)]
    if len(parts) == 1:
        return parts[0]
    if dialect == "postgres":
        return exp.cast(exp.Anonymous(this="ROW", expressions=parts), "text")
    return exp.Anonymous(this="JSON_ARRAY", expressions=parts)
