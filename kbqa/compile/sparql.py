"""Print a plan as SPARQL 1.1. An entity is its node, and a missing value is an unbound variable.

The query runs on the triples as they are, without inference: subclasses and inverses are spelt out in it.
"""

from collections.abc import Iterable, Sequence

from kbqa.compile import plan as p
from kbqa.compile.sparql_expressions import XSD, Scalars, constants, iri, reading
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class
from kbqa.schema.storage import MEDIAN, Arc, Edges, Instances, Literals

_FOLDS = {
    "sum": "SUM({})",
    "mean": "AVG(xsd:double({}))",
    "min": "MIN({})",
    "max": "MAX({})",
    "median": f"<{MEDIAN}>({{}})",
}


def to_sparql(result: p.Result) -> str:
    query = _Query()
    order = " ".join(
        query.var(var) if var in result.rows.keys and not descending else _missing_last(query.var(var), descending)
        for var, descending in result.order
    )
    select = f"SELECT {query.vars(result.outputs)} WHERE {{ {query.table(result.rows)} }}"
    return f"PREFIX xsd: <{XSD}>\n{select}" + (f" ORDER BY {order}" if order else "")


def _missing_last(var: str, descending: bool) -> str:
    return f"DESC({var})" if descending else f"(!BOUND({var})) {var}"


def _path(arcs: Iterable[Arc]) -> str:
    return "|".join("^" * arc.inverse + iri(arc.iri) for arc in arcs)


class _Query:
    def __init__(self) -> None:
        self._names = p.Names()

    def var(self, var: t.Var) -> str:
        return f"?{self._names.of(var)}"

    def vars(self, variables: Iterable[t.Var]) -> str:
        return " ".join(map(self.var, variables))

    def new(self, hint: str) -> str:
        return f"?{self._names.new(hint)}"

    def table(self, table: p.Table) -> str:
        """A group pattern that binds the table's columns and no other variable."""
        match table:
            case p.Rows(steps):  # always DISTINCT: a node can match a class or a path in several ways
                return f"{{ SELECT DISTINCT {self.vars(table.columns)} WHERE {{ {_Pattern(self, steps)} }} }}"
            case p.Union(branches, keys):
                return (
                    f"{{ SELECT DISTINCT {self.vars(keys)} WHERE {{ {' UNION '.join(map(self.table, branches))} }} }}"
                )
            case p.Group():
                return self._group(table)
            case p.Best():
                return self._best(table)

    def _select(self, keys: Sequence[t.Var], results: str, body: str, having: str = "") -> str:
        grouping = f" GROUP BY {self.vars(keys)}" if keys else ""
        return f"{{ SELECT {self.vars(keys)} {results} WHERE {{ {body} }}{grouping}{having} }}"

    def _group(self, group: p.Group) -> str:
        """One unbound value spoils an aggregate, and the sum of none is 0. So each measure is folded apart."""
        rows = self.table(group.rows)
        counts = " ".join(f"(COUNT(*) AS {self.var(fold.var)})" for fold in group.folds if not fold.of)
        parts = [self._select(group.keys, counts, rows)] if counts or group.keys else []
        for measure in dict.fromkeys(fold.of for fold in group.folds if fold.of):
            value = self.var(measure)
            folds = (
                f"({_FOLDS[f.function].format(value)} AS {self.var(f.var)})" for f in group.folds if f.of == measure
            )
            present = f"{rows} FILTER(BOUND({value}))"
            parts.append(f"OPTIONAL {self._select(group.keys, ' '.join(folds), present, ' HAVING(COUNT(*) > 0)')}")
        return f"{{ {' '.join(parts)} }}"

    def _best(self, best: p.Best) -> str:
        """The rows that reach a threshold: the least of the k greatest measures, or the other way round."""
        rows, measure, threshold = self.table(best.rows), self.var(best.measure), self.new("threshold")
        top, bottom, reaches, direction = (
            ("MAX", "MIN", ">=", "DESC") if best.descending else ("MIN", "MAX", "<=", "ASC")
        )
        if best.k == 1:
            cut = self._select(best.partition, f"({top}({measure}) AS {threshold})", rows)
        elif not best.partition:
            leaders = f"{{ SELECT {measure} WHERE {rows} ORDER BY {direction}({measure}) LIMIT {best.k} }}"
            cut = self._select((), f"({bottom}({measure}) AS {threshold})", leaders)
        else:  # SPARQL has no LIMIT for each group, so count the rows that beat each value
            rival, keys = self.new("rival"), self.vars(best.partition)
            values = f"{{ SELECT DISTINCT {keys} {measure} WHERE {rows} }}"
            rivals = f"{{ SELECT {keys} ({measure} AS {rival}) WHERE {rows} }}"
            few = f" HAVING(SUM(IF({measure} {reaches} {rival}, 0, 1)) < {best.k})"
            leaders = self._select((*best.partition, best.measure), "", f"{values} {rivals}", few)
            cut = self._select(best.partition, f"({bottom}({measure}) AS {threshold})", leaders)
        return (
            f"{{ SELECT {self.vars(best.columns)} WHERE {{ {rows} {cut} FILTER({measure} {reaches} {threshold}) }} }}"
        )


class _Pattern:
    """The steps of one `Rows`. Whatever can go before the first BIND or OPTIONAL does, for the engine to reorder."""

    def __init__(self, query: _Query, steps: Sequence[p.Step]) -> None:
        self._query, self._scalars = query, Scalars(query.var)
        self._early: list[str] = []
        self._late: list[str] = []
        self._filters: list[str] = []
        self._bound: set[t.Var] = set()
        self._bound_late: set[t.Var] = set()
        self._guards: dict[t.Var, str] = {}  # the patterns that lead to an entity that may be missing
        self._implied = {pair for step in steps for pair in _implied_classes(step)}
        self._texts = {
            condition.left: condition.right.value
            for step in steps
            if isinstance(step, p.Filter)
            and isinstance(condition := step.condition, t.Compare)
            and condition.operator == "="
            and isinstance(condition.right, t.Const)
            and isinstance(condition.right.value, str)
        }
        for step in steps:
            self._add(step)

    def __str__(self) -> str:
        return " ".join([*self._early, *self._late, *self._filters])

    def _add(self, step: p.Step) -> None:
        var = self._query.var
        match step:
            case p.Scan(cls, entity):
                if (entity, cls.name) not in self._implied:
                    self._scan(cls, entity)
            case p.Link(relation, subject, target, optional):
                assert isinstance(edges := relation.storage, Edges)
                triple = f"{var(subject)} {_path(edges.arcs)} {var(target)} ."
                if edges.mixed:
                    triple = f"{{ {triple} FILTER(!isLiteral({var(target)})) }}"
                if optional:
                    self._guards[target] = self._optional(triple, subject, target)
                else:
                    self._require(triple, subject, target)
            case p.Fetch():
                self._fetch(step)
            case p.Bind(target, value):
                expression = self._scalars.value(value)
                if target.type is Scalar.NUMBER and "#" not in target.name:  # may be joined on, and 1 is not 1.0 there
                    expression = (
                        f"IF({expression} = FLOOR({expression}), xsd:integer({expression}), xsd:double({expression}))"
                    )
                self._bind(expression, target)
            case p.Filter(condition):
                self._filters.append(f"FILTER({self._scalars.condition(condition)})")
            case p.Join(table, True):
                self._late.append(f"OPTIONAL {self._query.table(table)}")
                self._bound_late.update(set(table.columns) - self._bound)
            case p.Join(table):
                self._require(self._query.table(table), *table.columns)

    def _require(self, pattern: str, *variables: t.Var) -> None:
        if self._bound_late.isdisjoint(variables):
            self._early.append(pattern)
            self._bound.update(variables)
        else:
            self._late.append(pattern)
            self._bound_late.update(set(variables) - self._bound)

    def _optional(self, pattern: str, subject: t.Var, target: t.Var) -> str:
        """An unbound subject would match every node, so the way to it is repeated."""
        guarded = f"{self._guards.get(subject, '')} {pattern}".strip()
        self._late.append(f"OPTIONAL {{ {guarded} }}")
        self._bound_late.add(target)
        return guarded

    def _bind(self, expression: str, target: t.Var) -> None:
        self._late.append(f"BIND({expression} AS {self._query.var(target)})")
        self._bound_late.add(target)

    def _scan(self, cls: Class, entity: t.Var) -> None:
        assert isinstance(instances := cls.storage, Instances)
        node = self._query.var(entity)
        ways = [f"{node} {iri(predicate)} {iri(kind)} ." for predicate, kind in instances.types]
        ways += [f"{node} {_path([arc])} [] ." for arc in instances.roles]
        pattern = ways[0] if len(ways) == 1 else " UNION ".join(f"{{ {way} }}" for way in ways)
        if not ways:
            pattern = f"VALUES {node} {{ }}"
        elif any(arc.inverse for arc in instances.roles):
            self._filters.append(f"FILTER(!isLiteral({node}))")
        if instances.roles and entity in self._bound | self._bound_late:  # a test, not a join with each of its facts
            self._filters.append(f"FILTER EXISTS {{ {pattern} }}")
        else:
            self._require(pattern, entity)

    def _fetch(self, step: p.Fetch) -> None:
        assert isinstance(literals := step.property.storage, Literals)
        subject, stored = self._query.var(step.subject), self._query.new(step.property.name)
        triple = f"{subject} {_path(map(Arc, literals.iris))} {stored} ."
        value, counts = reading(step.property, stored)
        if step.optional:
            self._optional(f"{triple} FILTER({counts})" if counts else triple, step.subject, step.value)
        else:
            text = self._texts.get(step.value) if step.property.range is Scalar.TEXT else None
            if text is not None:  # so that the engine looks the text up, rather than reading every value
                spellings = constants(text, literals.shapes)
                triple = f"VALUES {stored} {{ {' '.join(spellings)} }} {triple}"
            self._require(triple, step.subject)
            self._filters += [f"FILTER({counts})"] if counts else []
        self._bind(value, step.value)


def _implied_classes(step: p.Step) -> Iterable[tuple[t.Var, str]]:
    match step:
        case p.Link(relation, subject, target, False) if isinstance(edges := relation.storage, Edges):
            return [*((subject, name) for name in edges.subjects), *((target, name) for name in edges.objects)]
        case p.Fetch(prop, subject, _, False) if isinstance(prop.storage, Literals):
            return [(subject, name) for name in prop.storage.subjects]
    return ()
