"""The steps of a plan as a SPARQL group pattern."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from kbqa.compile import plan as p
from kbqa.compile.sparql_expressions import NOTHING, XSD, Scalars, constants, iri, joinable, missing, reading
from kbqa.compile.sparql_virtuoso import VirtuosoScalars
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class
from kbqa.schema.storage import Arc, Edges, Endpoint, Instances, Literals


def braced(*parts: str) -> str:
    body = "\n".join(parts)
    return "{\n  " + body.replace("\n", "\n  ") + "\n}" if "\n" in body or len(body) > 80 else f"{{ {body} }}"


class Pattern:
    """Whatever can go before the first BIND or OPTIONAL does, for the engine to reorder."""

    def __init__(
        self, rows: p.Rows, names: p.Names, table: Callable[[p.Table], str], endpoint: Endpoint | None = None
    ) -> None:
        self._names, self._table, self._virtuoso = names, table, endpoint == "virtuoso"
        self._scalars = VirtuosoScalars(self._var, rows.nullable) if self._virtuoso else Scalars(self._var, endpoint)
        self._early: list[str] = []
        self._late: list[str] = []
        self._filters: list[str] = []
        self._scans: list[p.Scan] = []
        self._bound: set[t.Var] = set()  # by the early patterns
        self._bound_late: set[t.Var] = set()
        self._looked_up: set[tuple[t.Term, str]] = set()
        self._integers: set[t.Term] = set()
        self._guards: dict[t.Var, tuple[str, ...]] = {}  # the patterns that lead to an entity that may be missing
        self._classes = {pair for step in rows.steps for pair in _implied_classes(step)}
        self._texts = dict(pair for step in rows.steps for pair in _wanted_texts(step))
        self._keys, self._columns = rows.keys, rows.columns
        # More often than in SQL: a node can match a class or a path in several ways, or a triple be in several graphs.
        self.repeats = rows.repeats or bool(endpoint)
        for step in rows.steps:
            self._add(step)
        for fetch, other in _equal_texts(rows.steps):  # a filter alone would have the engine try every pair
            if self._bound.issuperset((fetch.subject, other.subject)):
                literals = fetch.property.storage
                assert isinstance(literals, Literals)
                self._early.append(
                    f"{self._var(fetch.subject)} {_path(map(Arc, literals.iris))} {self._var(other.value)} ."
                )
        for scan in self._scans:  # last, when it is known which entities something more selective has found
            self._scan(scan.cls, scan.var)

    @property
    def parts(self) -> list[str]:
        """The engine would work out the text of a date even where nothing reads it."""
        parts = [*self._early, *self._late, *self._filters]
        mentions = Counter(re.findall(r"\?\w+", "\n".join(parts)))
        days = (day for day in self._scalars.bypassed if day not in self._columns)
        unread = tuple(f" AS {name})" for name in map(self._var, days) if mentions[name] == 1)
        return [part for part in parts if not part.endswith(unread)]

    def _var(self, var: t.Var) -> str:
        return f"?{self._names.of(var)}"

    def _add(self, step: p.Step) -> None:
        match step:
            case p.Scan():
                self._scans.append(step)
            case p.Link():
                self._link(step)
            case p.Fetch():
                self._fetch(step)
            case p.Bind(target, t.Call("key", (value,))):  # unbound, it would join with everything
                self._bind(f"COALESCE({self._value_for(target, value)}, {NOTHING})", target)
            case p.Bind(target, value):
                self._bind(self._value_for(target, value), target)
            case p.Filter(condition) if self._looked_up.isdisjoint(_wanted_texts(step)):
                self._filters.append(f"FILTER({self._scalars.condition(condition)})")
            case p.Join(table, optional):
                if isinstance(table, p.Group):
                    self._integers.update(fold.var for fold in table.folds if not fold.of)
                if optional and self._virtuoso and isinstance(table, p.Rows) and not table.keys:
                    self._whether_any(table)
                elif optional:
                    self._late.append(f"OPTIONAL {self._table(table)}")
                    self._bind_late(table.columns)
                else:
                    self._require(self._table(table), *table.columns)

    def _whether_any(self, rows: p.Rows) -> None:
        """Virtuoso may find nothing in an OPTIONAL that shares no variable. A count is always there."""
        count, [found] = f"?{self._names.new('count')}", rows.values
        self._require(braced(f"SELECT (COUNT(*) AS {count}) WHERE {self._table(rows)}"))
        self._bind(f"IF({count} > 0, 1, {missing('virtuoso')})", found)

    def _value_for(self, target: t.Var, value: t.Term) -> str:
        expression = self._scalars.value(value)
        if self._is_integer(value):
            self._integers.add(target)
        elif target.type is Scalar.NUMBER and "#" not in target.name:  # any but the planner's own may be joined on
            return joinable(expression)
        return expression

    def _is_integer(self, value: t.Term) -> bool:
        match value:
            case t.Call("or-zero" | "year" | "quarter" | "month" | "day" | "hour" | "decade" | "days") | t.Const(int()):
                return True
        return value in self._integers

    def _require(self, pattern: str, *variables: t.Var) -> None:
        if self._bound_late.isdisjoint(variables):
            self._early.append(pattern)
            self._bound.update(variables)
        else:
            self._late.append(pattern)
            self._bind_late(variables)

    def _bind_late(self, variables: Iterable[t.Var]) -> None:
        self._bound_late.update(set(variables) - self._bound - {scan.var for scan in self._scans})

    def _optional(self, parts: Iterable[str], subject: t.Var, target: t.Var) -> None:
        """An unbound subject would match every node, so the way to it is repeated."""
        self._guards[target] = (*self._guards.get(subject, ()), *parts)
        pattern = braced(*self._guards[target])
        if self._virtuoso:  # which cannot join on a variable that may be unbound. The way is the same with new ones
            for passed in (self._var(each) for each in self._guards if each != target):
                pattern = re.sub(rf"\{passed}(?=[ )])", f"?{self._names.new(passed)}", pattern)
        self._late.append(f"OPTIONAL {pattern}")
        self._bound_late.add(target)

    def _bind(self, expression: str, target: t.Var) -> None:
        self._late.append(f"BIND({expression} AS {self._var(target)})")
        self._bound_late.add(target)

    def _scan(self, cls: Class, entity: t.Var) -> None:
        bound = entity in self._bound or entity in self._bound_late
        if bound and (entity, cls.name) in self._classes:
            return
        self._classes.add((entity, cls.name))
        instances = cls.storage
        assert isinstance(instances, Instances)
        node = self._var(entity)
        ways = [f"{node} {_predicate(predicate)} {iri(kind)} ." for predicate, kind in instances.types]
        ways += [f"{node} {_path(instances.roles)} [] ."] if instances.roles else []
        pattern = ways[0] if len(ways) == 1 else "\nUNION ".join(map(braced, ways)) or f"VALUES {node} {{ }}"
        if any(arc.inverse for arc in instances.roles):
            self._filters.append(f"FILTER(!isLiteral({node}))")
        several = len(ways) > 1 or bool(instances.roles)
        if bound and several:  # a test, not a join with the whole class
            self._filters.append(f"FILTER EXISTS {braced(pattern)}")
        else:
            self._require(pattern, entity)
            self.repeats |= several

    def _link(self, link: p.Link) -> None:
        edges = link.relation.storage
        assert isinstance(edges, Edges)
        target = self._var(link.object)
        triple = f"{self._var(link.subject)} {_path(edges.arcs)} {target} ."
        filters = [f"FILTER(!isLiteral({target}))"] * edges.mixed
        self.repeats |= len(edges.arcs) > 1 or not (link.optional or link.subject in self._keys)
        if link.optional:
            self._optional([triple, *filters], link.subject, link.object)
        else:
            self._require(triple, link.subject, link.object)
            self._filters += filters

    def _fetch(self, fetch: p.Fetch) -> None:
        prop = fetch.property
        literals = prop.storage
        assert isinstance(literals, Literals)
        stored = self._var(fetch.value)
        if converted := reading(prop, stored)[0] != stored:
            stored = f"?{self._names.new(f'stored {prop.name}')}"
        elif literals.shapes == {f"{XSD}integer"}:
            self._integers.add(fetch.value)
        if literals.shapes == {f"{XSD}date"} and prop.range is Scalar.DATE and not self._virtuoso:
            self._scalars.days[fetch.value] = stored
        value, counts = reading(prop, stored)
        way = f"{self._var(fetch.subject)} {_path(map(Arc, literals.iris))}"
        triple = f"{way} {stored} ."
        filters = [f"FILTER({counts})"] if counts else []
        self.repeats |= len(literals.iris) > 1 or not (prop.single and (fetch.optional or fetch.subject in self._keys))
        if fetch.optional:
            self._optional([triple, *filters], fetch.subject, fetch.value)
        else:
            if prop.range is Scalar.TEXT and fetch.value in self._texts:  # so that the engine looks it up
                text = self._texts[fetch.value]
                wanted = " ".join(constants(text, prop))
                if self._virtuoso:  # which would go on with the constant, in another encoding than the stored text
                    other = f"?{self._names.new('wanted')}"
                    triple = f"VALUES {other} {{ {wanted} }}\n{way} {other} .\n{triple}"
                else:
                    triple = f"VALUES {stored} {{ {wanted} }}\n{triple}"
                    self._looked_up.add((fetch.value, text))
            self._require(triple, fetch.subject)
            self._filters += filters
        if converted:
            self._bind(value, fetch.value)


def _predicate(name: str) -> str:
    return "a" if name == "http://www.w3.org/1999/02/22-rdf-syntax-ns#type" else iri(name)


def _path(arcs: Iterable[Arc]) -> str:
    return "|".join("^" * arc.inverse + iri(arc.iri) for arc in arcs)


def _wanted_texts(step: p.Step) -> Iterable[tuple[t.Term, str]]:
    match step:
        case p.Filter(t.Compare("=", value, t.Const(str(text))) | t.Compare("=", t.Const(str(text)), value)):
            return [(value, text)]
    return ()


def _equal_texts(steps: Sequence[p.Step]) -> Iterator[tuple[p.Fetch, p.Fetch]]:
    """Pairs that must be equal, and are plain strings, so that to be equal is to be the same term."""
    alike: dict[t.Term, set[t.Term]] = {}
    for step in steps:
        match step:
            case p.Bind(first, t.Var() as second) | p.Filter(t.Compare("=", t.Var() as first, t.Var() as second)):
                joined = alike.get(first, {first}) | alike.get(second, {second})
                alike |= dict.fromkeys(joined, joined)
    plain = [
        step
        for step in steps
        if isinstance(step, p.Fetch) and not step.optional and step.property.range is Scalar.TEXT
        if isinstance(literals := step.property.storage, Literals) and literals.shapes == {f"{XSD}string"}
        if reading(step.property, "?v")[0] == "?v"
    ]
    return ((one, other) for one, other in combinations(plain, 2) if other.value in alike.get(one.value, ()))


def _implied_classes(step: p.Step) -> Iterable[tuple[t.Var, str]]:
    match step:
        case p.Link(relation, subject, target, False) if isinstance(edges := relation.storage, Edges):
            return [*((subject, name) for name in edges.subjects), *((target, name) for name in edges.objects)]
        case p.Fetch(prop, subject, _, False) if isinstance(prop.storage, Literals):
            return [(subject, name) for name in prop.storage.subjects]
    return ()
