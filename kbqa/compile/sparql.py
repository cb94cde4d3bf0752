"""Print a plan as SPARQL 1.1. An entity is its node, and a missing value is an unbound variable.

The query runs on the triples as they are, without inference: subclasses and inverses are spelt out in it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kbqa.compile import plan as p
from kbqa.compile.sparql_expressions import XSD, endpoint_of, missing
from kbqa.compile.sparql_patterns import Pattern, braced
from kbqa.compile.sparql_tops import Run, Tops
from kbqa.compile.sparql_virtuoso import is_null, refuse_if_unsafe
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.schema.storage import EXTENSIONS, Endpoint

_FOLDS = {
    "count": "COUNT(*)",
    "sum": "SUM({})",
    "mean": "AVG(xsd:double({}))",
    "min": "MIN({})",
    "max": "MAX({})",
    "median": f"<{EXTENSIONS}median>({{}})",
    "stdev": f"<{EXTENSIONS}stdev>({{}})",
}


def to_sparql(result: p.Result) -> str:
    query = _Query(endpoint := _endpoint(result.rows)).result(result)
    if endpoint == "virtuoso":
        refuse_if_unsafe(_steps(result.rows), query)
    return _prefixed(query)


def to_quick_sparql(result: p.Result, run: Run) -> str | None:
    """A query for the same rows, whose tops are found now. None if it has no top, or is for an endpoint."""
    ranks = any(isinstance(step, p.Join) and isinstance(step.table, p.Best) for step in _steps(result.rows))
    if not ranks or _endpoint(result.rows):
        return None
    return _prefixed(_Query(None, lambda query, limit: run(_prefixed(query), limit)).result(result))


def pattern_of(*steps: p.Step) -> str:
    """The group pattern of some steps, in which variables keep their names."""
    rows = p.Rows(steps, (), (), True, frozenset())
    return "\n".join(_Query(_endpoint(rows)).pattern(rows).parts)


def _steps(table: p.Table) -> Iterator[p.Step]:
    """Those of its subqueries too."""
    if not isinstance(table, p.Rows):
        for part in table.branches if isinstance(table, p.Union) else [table.rows]:
            yield from _steps(part)
        return
    for step in table.steps:
        yield step
        yield from _steps(step.table) if isinstance(step, p.Join) else ()


def _endpoint(rows: p.Rows) -> Endpoint | None:
    """Where the data of a plan is kept."""
    for step in _steps(rows):
        match step:
            case p.Scan(var=var) | p.Link(subject=var) | p.Fetch(subject=var):
                return endpoint_of(var.type)
    return None


def _prefixed(query: str) -> str:
    return f"PREFIX xsd: <{XSD}>\n{query}" if "xsd:" in query else query


def _select(columns: str, parts: Iterable[str], *clauses: str) -> str:
    return "\n".join(filter(None, [f"SELECT {columns} WHERE {braced(*parts)}", *clauses]))


class _Query:
    def __init__(self, endpoint: Endpoint | None, run: Run | None = None) -> None:
        self._names, self._endpoint = p.Names(), endpoint
        self._missing = missing(endpoint)
        self._tops = Tops(run, self._names) if run else None

    def pattern(self, rows: p.Rows) -> Pattern:
        return Pattern(rows, self._names, self._table, self._endpoint)

    def result(self, result: p.Result) -> str:
        """The store looks labels up, so an entity is shown as its node."""
        rows, nodes = _without_labels(result.rows)
        outputs = [nodes.get(var, var) for var in result.outputs]
        match rows.steps:
            case (p.Join(p.Group(keys=()) as group, False),) if [*group.columns] == outputs:
                return self._group(group)
        columns = " ".join(
            f"({self._var(var)} AS {self._new(self._names.of(var))})" if var in outputs[:position] else self._var(var)
            for position, var in enumerate(outputs)
        )
        order = " ".join(self._ordered(var, descending, var in rows.nullable) for var, descending in result.order)
        order = order and f"ORDER BY {order}"
        sorts_apart = self._endpoint == "virtuoso" and "isnull" in order  # beside DISTINCT, it would ignore that key
        if set(rows.keys) <= set(outputs) and not sorts_apart:
            return _select(*self._projection(rows, columns), order)
        return _select(columns, self._open(rows), order)

    def _var(self, var: t.Var) -> str:
        return f"?{self._names.of(var)}"

    def _vars(self, variables: Iterable[t.Var]) -> str:
        return " ".join(map(self._var, variables))

    def _new(self, hint: str) -> str:
        return f"?{self._names.new(hint)}"

    def _ordered(self, var: t.Var, descending: bool, nullable: bool) -> str:
        key = self._var(var)
        if nullable and self._endpoint == "virtuoso":
            return f"ASC({is_null(key)}) {f'DESC({key})' if descending else key}"
        return f"DESC({key})" if descending else f"(!BOUND({key})) {key}" if nullable else key

    def _table(self, table: p.Table) -> str:
        """A subquery that binds the table's columns and no other variable."""
        match table:
            case p.Rows():
                return braced(_select(*self._projection(table, self._vars(table.columns))))
            case p.Union(branches, keys):
                alternatives = (braced(*self.pattern(branch).parts) for branch in branches)
                return braced(_select(f"DISTINCT {self._vars(keys)}", ["\nUNION ".join(alternatives)]))
            case p.Group():
                return braced(self._group(table))
            case p.Best():
                return braced(self._best(table))

    def _projection(self, rows: p.Rows, columns: str) -> tuple[str, list[str]]:
        pattern = self.pattern(rows)
        return "DISTINCT " * pattern.repeats + columns, pattern.parts

    def _open(self, rows: p.Rows) -> list[str]:
        """Patterns that match once for each of the rows."""
        pattern = self.pattern(rows)
        if pattern.repeats:
            return [braced(_select(f"DISTINCT {self._vars(rows.columns)}", pattern.parts))]
        return pattern.parts

    def _grouped(self, keys: Sequence[t.Var], results: Iterable[str], parts: Iterable[str]) -> str:
        columns = " ".join([*map(self._var, keys), *results])
        return _select(columns, parts, f"GROUP BY {self._vars(keys)}" if keys else "")

    def _group(self, group: p.Group) -> str:
        """One unbound value spoils an aggregate, so each measure that may be missing is folded apart."""
        rows = self._open(group.rows)
        passes: dict[t.Var | None, list[str]] = {}
        apart = [fold for fold in group.folds if self._endpoint and fold.function in ("median", "stdev")]
        for fold in (fold for fold in group.folds if fold not in apart):
            result = _FOLDS[fold.function].format(fold.of and self._var(fold.of))
            if fold.function in ("sum", "mean") and not group.keys:  # of nothing they would be 0
                result = f"IF(COUNT(*) > 0, {result}, {self._missing})"
            nullable = fold.of if fold.of in group.rows.nullable else None
            passes.setdefault(nullable, []).append(f"({result} AS {self._var(fold.var)})")
        if group.keys and len(passes) + 2 * len(apart) != 1:
            passes = {None: [], **passes}  # a first pass that has every key
        first, *rest = (
            *(self._grouped(group.keys, results, self._with(rows, of)) for of, results in passes.items()),
            *(self._statistic(fold, group.keys, self._with(rows, fold.of)) for fold in apart),
        )
        if not rest:
            return first
        return _select(self._vars(group.columns), [braced(first), *(f"OPTIONAL {braced(each)}" for each in rest)])

    def _with(self, rows: list[str], value: t.Var | None) -> list[str]:
        if value and self._endpoint == "virtuoso":
            return [*rows, f"FILTER({is_null(self._var(value))} = 0)"]
        return [*rows, f"FILTER(BOUND({self._var(value)}))"] if value else rows

    def _statistic(self, fold: p.Fold, keys: Sequence[t.Var], rows: list[str]) -> str:
        """A median or a standard deviation in plain SPARQL 1.1."""
        assert fold.of
        value, result = self._var(fold.of), self._var(fold.var)
        if fold.function == "median":
            tallies, (below, up_to, total) = self._tallies(keys, rows, value, "<", "<=", "")
            middle = [tallies, f"FILTER(2 * {below} <= {total} && 2 * {up_to} >= {total})"]
            return self._grouped(
                keys, [f"(IF(COUNT(*) > 0, AVG(xsd:double({value})), {self._missing}) AS {result})"], middle
            )
        if self._endpoint == "virtuoso":
            return self._grouped(
                keys, [f"(IF(COUNT(*) > 1, <sql:STDDEV_SAMP>({value}), {self._missing}) AS {result})"], rows
            )
        mean, variance = self._new("mean"), self._new("variance")
        centre = braced(self._grouped(keys, [f"(AVG(xsd:double({value})) AS {mean})"], rows))
        squares = f"SUM(({value} - {mean}) * ({value} - {mean}))"
        spread = f"(IF(COUNT(*) > 1, {squares} / (COUNT(*) - 1), {self._missing}) AS {variance})"
        variances = braced(self._grouped(keys, [spread], [centre, *rows]))
        return _select(self._vars([*keys, fold.var]), [variances, *self._square_root(variance, result)])

    def _square_root(self, number: str, result: str) -> Iterator[str]:
        """SPARQL has none: find the power of ten, and go on by Newton's method."""
        scalings = (f"IF({{0}} * {{0}} * 1e{2 * n} <= {number}, {{0}} * 1e{n}, {{0}})" for n in (32, 16, 8, 4, 2, 1))
        guess = "1e-32"
        for step in (*scalings, "3 * {0}", *[f"({{0}} + {number} / {{0}}) / 2"] * 7):
            yield f"BIND({step.format(guess)} AS {(guess := self._new('root'))})"
        yield f"BIND(IF({number} = 0, 0e0, {guess}) AS {result})"

    def _tallies(self, keys: Sequence[t.Var], rows: list[str], value: str, *tests: str) -> tuple[str, list[str]]:
        """A subquery of each different value, with how many of its group's rows pass each comparison with it."""
        other, times, tallies = self._new("other"), self._new("times"), [self._new("tally") for _ in tests]
        grouped = f"{self._vars(keys)} {value}".strip()
        counted = _select(f"{grouped} (COUNT(*) AS {times})", rows, f"GROUP BY {grouped}")
        others = _select(f"{self._vars(keys)} ({value} AS {other}) {times}".strip(), [braced(counted)])
        sums = (
            f"(SUM({f'IF({other} {test} {value}, {times}, 0)' if test else times}) AS {tally})"
            for test, tally in zip(tests, tallies, strict=True)
        )
        pairs = [braced(_select(f"DISTINCT {grouped}", rows)), braced(others)]
        return braced(_select(" ".join([grouped, *sums]), pairs, f"GROUP BY {grouped}")), tallies

    def _best(self, best: p.Best) -> str:
        """The rows that reach a threshold: the least of the k greatest measures, or the other way round."""
        if self._tops and (found := self._tops.patterns(best, lambda: self._open(best.rows))):
            return _select(self._vars(best.columns), found)
        rows, measure, threshold = self._open(best.rows), self._var(best.measure), self._new("threshold")
        reaches, direction = (">=", "DESC") if best.descending else ("<=", "ASC")
        extreme = "MAX" if best.descending == (best.k == 1) else "MIN"
        if best.k > 1 and best.partition and self._endpoint:
            tallies, [better] = self._tallies(best.partition, rows, measure, reaches[0])
            rows = [tallies, f"FILTER({better} < {best.k})"]
        elif best.k > 1 and best.partition:  # SPARQL has no LIMIT for each group
            extreme = f"<{EXTENSIONS}{'greatest' if best.descending else 'least'}:{best.k}>"
        elif best.k > 1:
            order = f"{direction}({measure})"
            if self._endpoint == "virtuoso":  # which would merge the rows that tie
                order += f" {self._vars(best.keys)}"
            rows = [braced(_select(measure, rows, f"ORDER BY {order} LIMIT {best.k}"))]
        cut = braced(self._grouped(best.partition, [f"({extreme}({measure}) AS {threshold})"], rows))
        candidates = self._table(best.rows)
        if self._endpoint == "virtuoso" and best.measure.type in (Scalar.TEXT, Scalar.DATE):
            measure, threshold = f"STR({measure})", f"STR({threshold})"
        return _select(self._vars(best.columns), [candidates, cut, f"FILTER({measure} {reaches} {threshold})"])


def _without_labels(rows: p.Rows) -> tuple[p.Rows, dict[t.Var, t.Var]]:
    """The rows without the columns that show an entity, and the entity that each of those showed."""
    nodes: dict[t.Var, t.Var] = {}
    steps: list[p.Step] = []
    for step in rows.steps:
        match step:
            case p.Bind(var, t.Call("label", (t.Var() as entity,))):
                nodes[var] = entity
            case _:
                steps.append(step)
    values = dict.fromkeys(nodes.get(var, var) for var in rows.values)
    return replace(rows, steps=tuple(steps), values=tuple(var for var in values if var not in rows.keys)), nodes
