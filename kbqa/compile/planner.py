"""Turn a form in normal form into a plan.

A conjunction becomes a list of steps, taken in an order in which each has the variables that it needs. Everything
nested in it (an aggregate, a top-k, an ∃ under ¬ or ∨) is planned on its own, with its free variables as keys, and
joined back on them. A nested part usually binds those variables itself, which makes a correlated aggregate a plain
GROUP BY. Where it cannot, it is given the values that they take outside: the "magic set" of Seshadri, Pirahesh and
Leung, *Complex Query Decorrelation* (1996).
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Self

from kbqa.compile import plan as p
from kbqa.compile.block import Block, Grouping
from kbqa.compile.correlations import T, with_keys
from kbqa.compile.repeats import can_repeat
from kbqa.logic import terms as t
from kbqa.logic.traverse import apply, definitions, free_vars, fresh_all, map_children, walk
from kbqa.logic.types import Scalar, Sort
from kbqa.schema.model import Class, Property, Relation


def make_plan(question: t.Listing | t.Row) -> p.Result:
    block = _Planner(count(1))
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
        if can_repeat(steps, members[:position]):
            order.setdefault(block.column(_sortable(member, question.set)), False)
    return p.Result(block.rows(members, [*outputs, *order]), outputs, tuple(order.items()))


def _sortable(key: t.Term, within: t.Lambda) -> t.Term:
    values = definitions(key, within) if isinstance(key, t.Var) else [key]
    functions = {value.function if isinstance(value, t.Call) else None for value in values}
    return t.Call("week-order", (key,)) if functions == {"weekday"} else key


class _Planner(Block):
    """Takes the steps for a conjunction, and for the values computed from its variables."""

    def _present(self, value: t.Term) -> t.Term:
        """The expression for a value, with the rows in which it is missing dropped."""
        expression = self.expression(value, required=True)
        if p.may_be_missing(expression, self._nullable):
            self._add(p.Filter(t.Not(t.Missing(expression))))
        return expression

    def _inner(self, keys: Sequence[t.Var]) -> Self:
        return type(self)(self._numbers, self, keys)

    def _keyed(self, part: T) -> T:
        return with_keys(part, self._bound, self._key)

    def _key(self, value: t.Term) -> t.Var:
        key = t.Call("key", (self.expression(value),))
        if key not in self._computed:
            hint = value.symbol.name if isinstance(value, t.Get) else "key"
            var = self._computed[key] = t.Var(f"{hint}'{next(self._numbers)}", t.type_of(value))
            self._add(p.Bind(var, key), var)
        found = self._computed[key]
        assert isinstance(found, t.Var)
        return found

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
                    self._generate(generator[0])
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
                self._generate(part)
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

    def _generate(self, part: t.Term) -> None:
        """Join a table of all the values of the part's variables for which it holds."""
        part = self._keyed(part)
        needs = free_vars(part)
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
            case t.Exists(variables, body):
                self._try(t.Compare(">", t.Aggregate("count", t.Lambda(variables, body)), t.Const(0)), ())
            case t.Or(parts):
                branches = [self._inner(needs) for _ in parts]
                for branch, alternative in zip(branches, parts, strict=True):
                    branch.satisfy(alternative)
                self._add(p.Join(p.Union(tuple(branch.rows(needs) for branch in branches), needs)), *needs)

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
                    self._computed[term] = self._get(
                        term.symbol, self.expression(term.subject, required=required), required
                    )
                case t.Aggregate():
                    self._computed[term] = self._aggregate(self._keyed(term))
                case _:
                    self._computed[term] = self._whether(self._keyed(term))
        return self._computed[term]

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

    def _grouping(self, members: t.Lambda, keys: tuple[t.Var, ...], *, optional: bool) -> Grouping[Self]:
        known = self._groupings.get((members, frozenset(keys)))
        if not known or (known.optional and not optional):
            inner, variables = self._inner(keys), fresh_all(members.vars, keys)
            inner.satisfy(apply(members, variables), variables)
            known = self._groupings[members, frozenset(keys)] = Grouping(inner, keys, variables, optional)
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
