"""Turn a form in normal form into a plan.

A conjunction becomes a list of steps, taken in an order in which each has the variables that it needs. Everything
nested in it (an aggregate, a top-k, an ∃ under ¬ or ∨) is planned on its own, with its free variables as keys, and
joined back on them. A nested part usually binds those variables itself, which makes a correlated aggregate a plain
GROUP BY. Where it cannot, it is given the values that they take outside: the "magic set" of Seshadri, Pirahesh and
Leung, *Complex Query Decorrelation* (1996).
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from kbqa.compile import plan as p
from kbqa.compile.repeats import can_repeat
from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.traverse import apply, definitions, free_vars, fresh_all, map_children, walk
from kbqa.logic.types import Scalar, Sort, Type
from kbqa.schema.model import Class, Property, Relation
from kbqa.schema.storage import LinkTable, Literals


def make_plan(question: t.Listing | t.Row) -> p.Result:
    block = _Block(count(1))
    if isinstance(question, t.Row):
        outputs = tuple(block.output(value) for value in question.values)
        return p.Result(block.rows((), outputs), outputs, ())
    assert isinstance(question.set, t.Lambda)
    members = question.set.vars
    columns = [apply(column, members) for column in question.columns] or [*members]
    keys = [(apply(key.measure, members), key.descending) for key in question.order]
    block.satisfy(question.set.body, members, [*columns, *(key for key, _ in keys)])
    outputs = tuple(block.output(column) for column in columns)
    order: dict[t.Var, bool] = {}
    for key, descending in keys:
        order.setdefault(block.column(_sortable(key, question.set)), descending)
    steps = block.rows(members).steps
    for position, member in enumerate(members):
        if not position or can_repeat(steps, members[:position]):
            order.setdefault(block.column(_sortable(member, question.set)), False)
    return p.Result(block.rows(members, [*outputs, *order]), outputs, tuple(order.items()))


def _sortable(key: t.Term, within: t.Lambda) -> t.Term:
    values = definitions(key, within) if isinstance(key, t.Var) else [key]
    functions = {value.function if isinstance(value, t.Call) else None for value in values}
    return t.Call("week-order", (key,)) if functions == {"weekday"} else key


@dataclass
class _Grouping:
    """A join to a `Group` that is still open, so that all aggregates of one set share one pass over it."""

    inner: _Block
    keys: tuple[t.Var, ...]
    members: tuple[t.Var, ...]
    optional: bool
    folds: list[p.Fold] = field(default_factory=list)

    def close(self) -> p.Join:
        rows = self.inner.rows(self.keys + self.members, [fold.of for fold in self.folds if fold.of])
        return p.Join(p.Group(rows, self.keys, tuple(self.folds)), self.optional)


class _Block:
    """The steps for one conjunction, and for the values computed from its variables."""

    def __init__(self, numbers: Iterator[int], outer: _Block | None = None, imported: Sequence[t.Var] = ()) -> None:
        self._numbers, self._outer, self._imported = numbers, outer, tuple(imported)
        self._steps: list[p.Step | _Grouping] = []
        self._bound: dict[t.Var, int] = {}  # with how many steps it took
        self._nullable: set[t.Var] = set()
        self._scanned: set[t.Term] = set()
        self._computed: dict[t.Term, t.Term] = {}
        self._groupings: dict[tuple[t.Set, frozenset[t.Var]], _Grouping] = {}

    def rows(self, keys: Sequence[t.Var], values: Iterable[t.Var] = (), *, stop: int | None = None) -> p.Rows:
        steps = tuple(step.close() if isinstance(step, _Grouping) else step for step in self._steps[:stop])
        others = tuple(value for value in dict.fromkeys(values) if value not in keys)
        return p.Rows(steps, tuple(keys), others, can_repeat(steps, keys), frozenset(self._nullable))

    def _new(self, hint: str, kind: Type) -> t.Var:
        return t.Var(f"{hint}#{next(self._numbers)}", kind)

    def _add(self, step: p.Step | _Grouping, *bound: t.Var) -> None:
        self._steps.append(step)
        for var in bound:
            self._bound.setdefault(var, len(self._steps))

    def _bind(self, hint: str, expression: t.Term, kind: Type) -> t.Var:
        var = self._new(hint, kind)
        if p.may_be_missing(expression, self._nullable):
            self._nullable.add(var)
        self._add(p.Bind(var, expression), var)
        return var

    def _present(self, value: t.Term) -> t.Term:
        """The expression for a value, with the rows in which it is missing dropped."""
        expression = self.expression(value, required=True)
        if p.may_be_missing(expression, self._nullable):
            self._add(p.Filter(t.Not(t.Missing(expression))))
        return expression

    def _inner(self, keys: Sequence[t.Var]) -> _Block:
        return _Block(self._numbers, self, keys)

    # Conjunctions

    def satisfy(self, formula: t.Term, members: Sequence[t.Var] = (), upcoming: Sequence[t.Term] = ()) -> None:
        """Bind the members and the imported variables so that the formula holds. `upcoming` are values to be asked."""
        aggregated = {each.set for term in (formula, *upcoming) for each in walk(term) if isinstance(each, t.Aggregate)}
        wanted = (*self._imported, *members)
        parts = sorted(self._flatten(formula, set(wanted), aggregated), key=_precedence)
        pending = [(part, free_vars(part)) for part in parts]
        while pending:
            waiting = [(part, needs) for part, needs in pending if not self._try(part, needs)]
            if len(waiting) == len(pending):
                if generator := next((each for each in waiting if _generates(each[0])), None):
                    waiting.remove(generator)
                    self._generate(*generator)
                else:
                    self._supply([var for _, needs in waiting for var in needs])
            pending = waiting
        while any(var not in self._bound for var in wanted):
            self._supply(wanted)

    def _flatten(self, formula: t.Term, taken: set[t.Var], aggregated: set[t.Set]) -> Iterator[t.Term]:
        """An ∃ among conjuncts is a join. One over a set that is also aggregated is left to that GROUP BY."""
        for part in t.conjuncts(formula):
            if isinstance(part, t.Exists) and t.Lambda(part.vars, part.body) not in aggregated:
                variables = fresh_all(part.vars, taken)
                taken.update(variables)
                yield from self._flatten(apply(t.Lambda(part.vars, part.body), variables), taken, aggregated)
            else:
                yield part

    def _try(self, part: t.Term, needs: Sequence[t.Var]) -> bool:
        """Take the part as a step, if the variables bound so far allow."""
        unbound = [var for var in needs if var not in self._bound]
        match part:
            case t.Is(Class() as cls, t.Var() as var):
                self._add(p.Scan(cls, var), var)
                self._scanned.add(part)
            case t.Or() if unbound and _is_anchored(part):
                self._generate(part, tuple(needs))
            case t.Holds(Relation() as relation, t.Var() as subject, t.Var() as target):
                self._link(relation, subject, target)
            case t.Holds(Property() as prop, t.Var() as subject, t.Var() as target) if (
                target in unbound
                and prop.range is not Scalar.NUMBER  # a number goes through a Bind, to be made joinable
            ):
                self._add(p.Fetch(prop, subject, target), subject, target)
            case t.Holds(Property() as prop, t.Var() as subject, target):
                stored = self._new(prop.name, prop.range)
                self._add(p.Fetch(prop, subject, stored), subject, stored)
                self._try(t.Compare("=", target, stored), free_vars(target))
            case t.In() | t.Exists():
                return False
            case _ if not unbound:
                self._add(p.Filter(self.expression(part, required=isinstance(part, t.Compare))))
            case t.Compare("=", left, right) if len(unbound) == 1 and unbound[0] in (left, right):
                var, value = unbound[0], right if left == unbound[0] else left
                if var in free_vars(value):
                    return False
                self._add(p.Bind(var, self._present(value)), var)
            case _:
                return False
        return True

    def _link(self, relation: Relation, subject: t.Var, target: t.Var) -> None:
        if isinstance(through := relation.storage, LinkTable):
            row = self._new(through.to_subject.domain.name, through.to_subject.domain)
            ends = [(through.to_subject, subject), (through.to_object, target)]
            for end, var in sorted(ends, key=lambda pair: pair[1] not in self._bound):
                self._link(end, row, var)
            return
        self._add(p.Link(relation, subject, target), subject, target)
        if relation.single:
            self._computed.setdefault(t.Get(relation, subject), target)

    def _generate(self, part: t.Term, needs: tuple[t.Var, ...]) -> None:
        """Join a table of all the values of the part's variables for which it holds."""
        match part:
            case t.In(items, t.Top(t.Lambda() as members, measure, k, descending) as top):
                partition = free_vars(top)
                chosen = tuple(item for item in items if isinstance(item, t.Var))
                inner, value = self._inner(partition), apply(measure, chosen)
                inner.satisfy(apply(members, chosen), chosen, [value])
                score = self._new("score", t.type_of(value))
                inner._add(p.Bind(score, inner._present(value)), score)
                rows = inner.rows(partition + chosen, [score])
                self._add(p.Join(p.Best(rows, partition, score, k, descending)), *needs)
                self._computed.setdefault(value, score)
            case t.Exists(variables, body) if needs:
                self._grouping(t.Lambda(variables, body), needs, optional=False)
                self.expression(t.Aggregate("count", t.Lambda(variables, body)))  # so that it is never without a column
            case t.Exists(variables, body):
                self._try(t.Compare(">", t.Aggregate("count", t.Lambda(variables, body)), t.Const(0)), ())
            case t.Or(parts):
                branches = [self._inner(needs) for _ in parts]
                for branch, alternative in zip(branches, parts, strict=True):
                    branch.satisfy(alternative)
                self._add(p.Join(p.Union(tuple(branch.rows(needs) for branch in branches), needs)), *needs)

    def _supply(self, needed: Sequence[t.Var]) -> None:
        """Bind a variable that no part can: to the values that it has outside, or else to its whole class."""
        unbound = [var for var in dict.fromkeys(needed) if var not in self._bound]
        block, visible = self, unbound
        while block._outer and (visible := [var for var in visible if var in block._imported]):
            block = block._outer
            if known := [var for var in visible if var in block._bound]:
                self._add(p.Join(block._values_of(known)), *known)
                return
        for var in unbound:
            if isinstance(var.type, Class):
                self._add(p.Scan(var.type, var), var)
                return
        raise FormError(f"`{unbound[0].name}` could be any {unbound[0].type}: make it equal to something in the data")

    def _values_of(self, variables: Sequence[t.Var]) -> p.Rows:
        """All that they can take, and perhaps more: later subqueries are left out, as copying them would cost more."""
        later = range(max(self._bound[var] for var in variables), len(self._steps))
        return self.rows(
            variables, stop=next((i for i in later if isinstance(self._steps[i], p.Join | _Grouping)), None)
        )

    # Values

    def output(self, value: t.Term) -> t.Var:
        if isinstance(kind := t.type_of(value), Sort):
            return self._bind(kind.name, t.Call("label", (self.expression(value),)), kind)
        return self.column(value)

    def column(self, value: t.Term) -> t.Var:
        if isinstance(expression := self.expression(value), t.Var):
            return expression
        hint = value.function if isinstance(value, t.Aggregate | t.Call) else "answer"
        return self._bind(hint, expression, t.type_of(value))

    def expression(self, term: t.Term, *, required: bool = False) -> t.Term:
        """Add the steps that the term needs. If it is `required`, rows in which it is missing may be dropped."""
        match term:
            case t.Var() | t.Const():
                return term
            case t.Call() | t.Compare():
                return map_children(term, lambda child: self.expression(child, required=required and _is_strict(child)))
            case t.Not(body):
                inner = self.expression(body)
                return inner.body if isinstance(inner, t.Not) else t.Not(inner)
            case t.And(parts):
                return t.conjoin(map(self.expression, [each for each in parts if each not in self._scanned] or parts))
            case t.Or(parts):
                possible = [each for each in parts if not (isinstance(each, t.Not) and each.body in self._scanned)]
                return t.disjoin(map(self.expression, possible or parts))
            case t.Missing():
                return map_children(term, self.expression)
        if term not in self._computed:
            match term:
                case t.Get():
                    self._computed[term] = self._get(term, required)
                case t.Aggregate():
                    self._computed[term] = self._aggregate(term)
                case _:
                    self._computed[term] = self._whether(term)
        return self._computed[term]

    def _get(self, term: t.Get, required: bool) -> t.Var:
        subject = self.expression(term.subject, required=required)
        assert isinstance(subject, t.Var) and isinstance(term.symbol, Property | Relation)
        var = self._new(term.symbol.name, term.symbol.range)
        optional = not required or subject in self._nullable
        if subject in self._nullable or _may_lack(term.symbol, optional):
            self._nullable.add(var)
        if isinstance(term.symbol, Relation):
            self._add(p.Link(term.symbol, subject, var, optional), var)
        else:
            self._add(p.Fetch(term.symbol, subject, var, optional), var)
        return var

    def _aggregate(self, term: t.Aggregate) -> t.Term:
        assert isinstance(term.set, t.Lambda)
        keys = free_vars(term)
        grouping = self._grouping(term.set, keys, optional=bool(keys))
        var = self._new(term.function, t.type_of(term))
        of = grouping.inner.column(apply(term.measure, grouping.members)) if term.measure else None
        grouping.folds.append(p.Fold(var, term.function, of))
        self._bound[var] = len(self._steps)
        if grouping.optional or of in grouping.inner._nullable or (of and not keys) or term.function == "stdev":
            self._nullable.add(var)
        return t.Call("or-zero", (var,)) if term.function == "count" and grouping.optional else var

    def _grouping(self, members: t.Lambda, keys: tuple[t.Var, ...], *, optional: bool) -> _Grouping:
        known = self._groupings.get((members, frozenset(keys)))
        if not known or (known.optional and not optional):
            inner, variables = self._inner(keys), fresh_all(members.vars, keys)
            inner.satisfy(apply(members, variables), variables)
            known = self._groupings[members, frozenset(keys)] = _Grouping(inner, keys, variables, optional)
            self._add(known, *keys)
        return known

    def _whether(self, formula: t.Term) -> t.Term:
        keys, found = free_vars(formula), self._new("found", Scalar.NUMBER)
        inner = self._inner(keys)
        inner.satisfy(formula)
        inner._add(p.Bind(found, t.Const(1)), found)
        self._add(p.Join(inner.rows(keys, [found]), optional=True), found)
        self._nullable.add(found)
        return t.Not(t.Missing(found))


def _may_lack(member: Property | Relation, optional: bool) -> bool:
    """A link or a triple that is required is there, but a cell may hold NULL unless its column is full."""
    if isinstance(member, Relation) or isinstance(member.storage, Literals):
        return optional
    return member.present < member.domain.size


def _precedence(part: t.Term) -> int:
    """Links come before scans, so that tables arrive already joined."""
    return 0 if isinstance(part, t.Holds) else 1 if _is_anchored(part) else 2 if isinstance(part, t.Is) else 3


def _is_anchored(part: t.Term) -> bool:
    """Whether it is a disjunction about one entity, each branch a join to something named: cheaper than a scan."""
    if not (isinstance(part, t.Or) and all(isinstance(each, t.Exists) for each in part.parts)):
        return False
    about_one = [isinstance(var.type, Sort) for var in free_vars(part)] == [True]
    return about_one and all(any(map(_equals_text, walk(each))) for each in part.parts)


def _equals_text(term: t.Term) -> bool:
    match term:
        case t.Compare("=", _, t.Const(str())):
            return True
    return False


def _generates(part: t.Term) -> bool:
    return isinstance(part, t.In | t.Exists | t.Or)


def _is_strict(term: t.Term) -> bool:
    """Whether it is missing whenever something in it is. A formula is false instead."""
    return isinstance(term, t.Get | t.Call)
