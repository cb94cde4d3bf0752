"""Complete a sketch into logical forms: the likeliest, and one for each other plausible join or default."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.linking.kinds import is_amount
from kbqa.logic import terms as t
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.builder import Anchor, Builder, Entity, Group, conditions
from kbqa.parsing.choices import Choices
from kbqa.parsing.complete import complete
from kbqa.parsing.contradictions import separate
from kbqa.parsing.scope import Scope
from kbqa.schema.model import Class


def elaborate(sketch: s.Sketch, affinity: Affinity) -> Iterator[tuple[t.Term, float]]:
    """Each form with what it adds to the sketch's cost, cheapest first."""
    sketch = separate(sketch)
    usual = Choices(affinity, sketch)
    with suppress(FormError):
        yield _Elaboration(affinity, usual).form(sketch), 0.0
    for deviation, cost in sorted(usual.passed_over.items(), key=lambda item: item[1]):
        with suppress(FormError):
            yield _Elaboration(affinity, Choices(affinity, sketch, deviation)).form(sketch), cost


class _Elaboration:
    def __init__(self, affinity: Affinity, choices: Choices) -> None:
        self._affinity, self._choices, self._build = affinity, choices, Builder(affinity, choices)
        self._scope = Scope()

    def form(self, sketch: s.Sketch) -> t.Term:
        if isinstance(sketch, s.Whether):
            if sketch.test:
                self._build.test(self._scope, Group(s.class_of(sketch.set), conditions(sketch.set)), sketch.test)
            else:
                self._build.introduce(self._scope, sketch.set)
            return self._scope.formula()
        question = complete(sketch, self._affinity, self._choices)
        aggregates = [measure for measure in question.measures if s.is_aggregate(measure)]
        if question.keys:
            best = isinstance(question.subject, s.Top) and not aggregates
            return self._best_of_each(question) if best else self._table(question)
        if len(aggregates) < len(question.measures) or not aggregates:
            return self._listing(question)
        everything = Group(s.class_of(question.subject), conditions(question.subject))
        values = [self._build.measure(self._scope, everything, measure) for measure in aggregates]
        return t.Row(tuple(values)) if values[1:] else values[0]

    def _listing(self, question: s.Question) -> t.Term:
        """One row for each member of the subject, and for each of the several values that a column may have."""
        scope = self._scope
        anchor = self._build.introduce(scope, question.subject)
        joins = len(scope.vars)
        top = question.subject if isinstance(question.subject, s.Top) else None
        values = [
            self._build.single(
                scope, anchor, self._choices.settle(measure, s.anchors(top.set)[-1]), "max" if top.descending else "min"
            )
            if top and measure == top.measure
            else self._build.measure(scope, anchor, measure)
            for measure in question.measures
        ]
        members = scope.members(joins, values)
        return self._list(members, values, self._order(question, anchor, values or [scope.vars[0]]))

    def _table(self, question: s.Question) -> t.Term:
        """One row for each combination of the keys that occurs among the rows that the first aggregate ranges over."""
        scope, build = self._scope, self._build
        rows = _rows_of(question, self._affinity)
        keys = [self._key(key) for key in question.keys]
        members = [key.term for key in keys if isinstance(key.term, t.Var)]
        group = Group(s.anchors(rows)[-1], (*conditions(question.subject), *self._ties(keys, rows, question)))
        build.require(scope, rows, group)

        def owner(measure: s.Measure) -> Anchor:
            for key in keys if not s.is_aggregate(measure) else ():
                if (
                    measure == key.field
                    if isinstance(key, Group)
                    else self._affinity.determines(key.cls, s.class_of(measure))
                ):
                    return key
            return group

        joins, described = len(scope.vars), [owner(measure) for measure in question.measures]
        values = [key.term for key in keys if key.term and key not in described]
        values += [
            build.measure(scope, anchor, measure) for anchor, measure in zip(described, question.measures, strict=True)
        ]
        order = [
            key
            for each in question.order
            for key in self._order(replace(question, order=(each,)), owner(each[0]) if each[0] else group, values)
        ]
        return self._list([*members, *scope.vars[joins:]], values, order)

    def _best_of_each(self, question: s.Question) -> t.Term:
        scope = self._scope
        keys = [self._key(key) for key in question.keys]
        known = len(scope.vars)
        best = self._build.introduce(scope, s.among(question.subject, *self._ties(keys, question.subject, question)))
        shown = [key.term for key in keys if isinstance(key.term, t.Var)]
        members = [*shown, scope.vars[known]]
        values = [self._build.single(scope, best, measure, "max") for measure in question.measures]
        return self._list(members, [*shown, *(values or members[-1:])], [])

    def _key(self, key: s.Set) -> Anchor:
        if isinstance(key, s.Values):
            return self._build.value_of(self._scope, key.field)
        if isinstance(key, s.Things):  # its role is met by the rows that are tied to it
            entity = self._build.introduce(self._scope, s.Things(key.cls))
            assert isinstance(entity, Entity)
            return replace(entity, role=key.role)
        return self._build.introduce(self._scope, key)

    def _ties(self, keys: Sequence[Anchor], rows: s.Set, question: s.Question) -> Iterator[s.Test]:
        counting = any(
            isinstance(measure, s.Count) and measure.set == s.Things(s.class_of(rows)) for measure in question.measures
        )
        for key in keys:
            yield from key.ties if isinstance(key, Group) else self._build.belonging(key, rows, counting=counting)

    def _order(self, question: s.Question, anchor: Anchor, shown: Sequence[t.Term]) -> list[tuple[t.Term, bool]]:
        keys = []
        for measure, descending in question.order:
            value = (
                self._build.single(
                    self._scope,
                    anchor,
                    self._choices.settle(measure, anchor.cls),
                    "mean" if is_amount(measure) else "max" if descending else "min",
                )
                if measure
                else shown[0]
            )
            if isinstance(kind := t.type_of(value), Class) and (label := self._affinity.schema.label(kind)):
                value = t.Get(label, value)
            keys.append((value, descending))
        return keys

    def _list(
        self, variables: Sequence[t.Var], values: Sequence[t.Term], order: Sequence[tuple[t.Term, bool]]
    ) -> t.Term:
        members: t.Set = self._scope.close(variables)
        match members:
            case t.Lambda(bound, t.In(items, best)) if bound == items == best.vars:
                members = best
        columns = () if tuple(values) == members.vars else tuple(t.Lambda(members.vars, value) for value in values)
        keys = tuple(t.SortKey(t.Lambda(members.vars, value), descending) for value, descending in order)
        return t.Listing(members, columns, keys) if columns or keys else members


def _rows_of(question: s.Question, affinity: Affinity) -> s.Set:
    fact = next(filter(s.is_aggregate, question.measures), None)
    while isinstance(fact, s.Arithmetic | s.Under | s.Overall | s.Change):
        whole = isinstance(fact, s.Arithmetic) and s.is_aggregate(fact.right)
        fact = fact.measure if not isinstance(fact, s.Arithmetic) else fact.right if whole else fact.left
    if not isinstance(fact, s.Count):
        return s.Things(affinity.grain(fact) if fact else s.class_of(question.subject))
    head = s.head(fact.set)
    return s.where(s.Things(s.class_of(head)), *s.tests_of(fact.set)) if isinstance(head, s.Values) else fact.set
