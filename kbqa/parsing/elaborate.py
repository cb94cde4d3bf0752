"""Complete a sketch into logical forms: the likeliest, and one for each other plausible join or default."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.linking.kinds import is_flow, is_quantity
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.builder import Anchor, Builder, name_of
from kbqa.parsing.scope import Scope
from kbqa.schema.model import Class

T = TypeVar("T")

DEVIATION = 0.15  # the least that it costs to take the second choice of anything


def elaborate(sketch: s.Sketch, affinity: Affinity) -> Iterator[tuple[t.Term, float]]:
    """Each form with what it adds to the sketch's cost, cheapest first."""
    deviations: dict[tuple[Hashable, int], float] = {}

    def build(deviation: tuple[Hashable, int] | None) -> t.Term:
        def choose(what: Hashable, options: Sequence[tuple[T, float]]) -> T:
            for position, (_, cost) in enumerate(options[1:], start=1):
                deviations.setdefault((what, position), DEVIATION + cost - options[0][1])
            return options[deviation[1] if deviation and deviation[0] == what and deviation[1] < len(options) else 0][0]

        return _Questions(Builder(affinity.defaults, choose), affinity).form(sketch)

    with suppress(FormError):
        yield build(None), 0.0
    for deviation, cost in sorted(deviations.items(), key=lambda item: item[1]):
        with suppress(FormError):
            yield build(deviation), cost


class _Questions:
    def __init__(self, builder: Builder, affinity: Affinity) -> None:
        self._build, self._affinity, self._defaults = builder, affinity, affinity.defaults

    def form(self, sketch: s.Sketch) -> t.Term:
        if isinstance(sketch, s.Whether):
            scope = Scope()
            self._build.introduce(scope, sketch.set)
            return scope.formula()
        question = self._with_totals(sketch)
        aggregates = [measure for measure in question.measures if isinstance(measure, s.Aggregate)]
        if question.keys and isinstance(question.subject, s.Top) and not aggregates:
            return self._best_of_each(question, question.subject)
        if not aggregates:
            return self._listing(question)
        if not question.keys and len(aggregates) == len(question.measures):
            values = [self._build.measure(Scope(), None, _over(each, question.subject)) for each in aggregates]
            return t.Row(tuple(values)) if values[1:] else values[0]
        return self._table(question, aggregates[0])

    def _with_totals(self, question: s.Question) -> s.Question:
        """ "Sales by region" and "sales in 2023" are sums, but "the sales of the shops" and "Ada's age" are not."""
        subject, head = question.subject, s.head(question.subject)
        one_thing = self._affinity.is_individual(subject) or (isinstance(subject, s.Top) and not isinstance(head, s.Values))
        each_thing = isinstance(head, s.Things) and not head.implied
        aggregated = any(isinstance(measure, s.Aggregate) for measure in question.measures)

        def total(measure: s.Measure) -> s.Measure:
            own = s.class_of(measure) in self._defaults.paths.kin(s.class_of(subject))
            if isinstance(measure, s.Fold) and measure.function == "total":
                return measure.field if one_thing and own and not question.keys else measure
            if not (prop := s.property_of(measure)) or not is_quantity(prop) or aggregated:
                return measure
            if question.keys and not isinstance(subject, s.Top) and not self._is_one_each(question.keys, prop.domain):
                return s.Fold(self._build.choose(prop, [("sum", 0), ("mean", 1)] if is_flow(prop) else [("mean", 0), ("sum", 0.5)]), measure)  # type: ignore[arg-type]
            adds_up = is_flow(prop) and len(question.measures) == 1 and not question.keys and not question.order
            return s.Fold("sum", s.Field(prop)) if adds_up and not (own and (one_thing or each_thing)) else measure

        return replace(question, measures=tuple(map(total, question.measures)))

    def _is_one_each(self, keys: Sequence[s.Set], cls: Class) -> bool:
        head = s.head(keys[0])
        if isinstance(head, s.Values):
            prop = s.property_of(head.field)
            return prop is not None and prop.domain is cls and (prop.unique or prop.name == cls.label)
        paths = self._defaults.paths.between(s.class_of(head), cls)
        return bool(paths) and all(step.to_one for step in paths[0].steps)

    # One row for each thing

    def _listing(self, question: s.Question) -> t.Term:
        subject, columns = question.subject, question.measures
        for key in reversed(question.keys):
            shown = self._shown(key)
            columns = (*(each for each in shown if each not in columns), *columns)
            subject = key if subject == s.Things(s.class_of(key), implied=True) else s.where(subject, *s.tests_of(key))
        if columns and isinstance(head := s.head(subject), s.Values):
            shared = () if isinstance(subject, s.Where) else tuple(test for test in s.tests_of(subject) if _per_row(test))
            subject = s.Where(s.Things(s.class_of(columns[0])), (s.Related(subject), *shared))
        if not columns and not isinstance(s.head(subject), s.Values) and not (cls := s.class_of(subject)).label:
            columns = tuple(map(s.Field, self._defaults.columns(cls)))
        if question.distinct and columns:
            return self._table(replace(question, subject=subject, measures=columns, keys=()), None)

        scope = Scope()
        if isinstance(subject, s.Top):
            members, anchor = self._build.members(subject, ())
            scope.taken.update(members.vars)
        else:
            anchor = self._build.introduce(scope, subject)
        joins = len(scope.vars)
        values = [self._build.measure(scope, anchor, column) for column in columns]
        order = [(self._sort_value(scope, anchor, measure, down, values), down) for measure, down in question.order]
        if not isinstance(subject, s.Top):
            members = scope.close([scope.vars[0], *scope.vars[joins:]])
        elif scope.vars:
            scope.parts.insert(0, t.In(members.vars, members))
            members = scope.close([*members.vars, *scope.vars])
        return _list(members, values, order)

    def _shown(self, key: s.Set) -> tuple[s.Measure, ...]:
        head = s.head(key)
        if isinstance(head, s.Values):
            return (head.field,)
        label = self._defaults.schema.label(s.class_of(key))
        return (s.Field(label),) if label else tuple(map(s.Field, self._defaults.columns(s.class_of(key))[:1]))

    def _sort_value(self, scope: Scope, anchor: Anchor, measure: s.Measure | None, descending: bool, shown: Sequence[t.Term]) -> t.Term:
        if measure is None:
            value = shown[0] if shown else anchor.term
        elif anchor.grouped and (key := next((tie.right for tie in anchor.ties if _fixes(tie, measure)), None)):  # type: ignore[union-attr]
            assert isinstance(key, s.Given)
            value = key.term
        else:
            value = self._build.measure(scope, anchor, self._build.summarize(anchor, measure, "max" if descending else "min"))
        if isinstance(kind := t.type_of(value), Class) and (label := self._defaults.schema.label(kind)):
            return t.Get(label, value)
        return value

    # One row for each group

    def _table(self, question: s.Question, fact: s.Aggregate | None) -> t.Term:
        """The groups are the values that the keys take among the rows that the first aggregate ranges over."""
        plain = [measure for measure in question.measures if isinstance(measure, s.Field | s.Part)]
        subject, keys = question.subject, list(question.keys)
        rows: s.Set = fact.set if isinstance(fact, s.Count | s.Share) else s.Things(s.class_of(fact or subject))
        if isinstance(head := s.head(rows), s.Values):
            rows = s.where(s.Things(s.class_of(head.field)), *s.tests_of(rows))
        if not keys and fact and plain and self._describes_entities(plain, s.class_of(rows)):
            owner = s.class_of(plain[0])
            about = s.class_of(subject) is owner
            keys, subject = [subject if about else s.Things(owner)], s.Things(owner, implied=True) if about else subject

        scope, ties = Scope(), list(_conditions(subject))
        anchors: dict[s.Set, Anchor] = {}
        fields: dict[s.Measure, t.Term] = {}
        for key in keys:
            if isinstance(key, s.Values):
                plain.insert(len(fields), key.field) if key.field not in plain else None
                fields[key.field] = t.Const(0)
            else:
                anchors[key] = anchor = self._build.introduce(scope, key)
                ties += anchor.ties if anchor.grouped else [s.Related(s.Given(anchor.term, anchor.cls), other=self._counts_own_kind(fact, anchor.cls))]
                if anchor.grouped:
                    fields[self._shown(key)[0]] = anchor.term
        members = [anchor.term for anchor in anchors.values() if isinstance(anchor.term, t.Var)]
        described = set()
        for field in plain:
            owner_key = next((key for key, each in anchors.items() if not each.grouped and self._is_one_each([key], s.class_of(field))), None)
            if isinstance(fields.get(field), t.Var):
                continue
            if owner_key and s.Values(field) not in keys:
                described.add(owner_key)
                known = len(scope.vars)
                fields[field] = self._build.field(scope, anchors[owner_key], field)
                members += scope.vars[known:]
            else:
                fields[field] = var = scope.new(s.type_of(field), name_of(field))
                members.append(var)
                ties.append(s.Compare("=", field, s.Given(var, s.class_of(field))))

        group = Anchor(members[0], s.anchors(rows)[-1], tuple(ties), grouped=True)
        occurring = self._build.members(s.where(rows, *ties), scope.taken)[0]
        assert isinstance(occurring, t.Lambda)
        scope.parts.append(t.Exists(occurring.vars, occurring.body))
        values = [anchor.term for key, anchor in anchors.items() if key not in described and self._shown(key)[0] not in question.measures]
        values += [fields[field] for field in plain if field not in question.measures]
        values += [fields.get(measure) or self._build.measure(scope, group, measure) for measure in question.measures]
        order = [(fields.get(measure) or self._sort_value(scope, group, measure, down, values), down) if measure else (self._sort_value(scope, group, None, down, values), down) for measure, down in question.order]
        return _list(scope.close(members), values, order)

    def _describes_entities(self, plain: Sequence[s.Field | s.Part], counted: Class) -> bool:
        """ "The name and the number of albums" is for each artist, but "the country and the number of artists" is not."""
        owner = s.class_of(plain[0])
        props = [s.property_of(field) for field in plain]
        return owner is not counted and any(prop and (prop.unique or prop.name == owner.label) for prop in props)

    @staticmethod
    def _counts_own_kind(fact: s.Aggregate | None, cls: Class) -> bool:
        return isinstance(fact, s.Count) and s.head(fact.set) == s.Things(cls)

    def _best_of_each(self, question: s.Question, top: s.Top) -> t.Term:
        scope, ties = Scope(), []
        for key in question.keys:
            anchor = self._build.introduce(scope, key)
            ties += anchor.ties if anchor.grouped else [s.Related(s.Given(anchor.term, anchor.cls))]
        keys = [tie.right.term if isinstance(tie, s.Compare) else tie.set.term for tie in ties if _is_given(tie)]  # type: ignore[union-attr]
        known = len(scope.vars)
        best = self._build.introduce(scope, s.among(top, *ties))
        values = [self._build.measure(scope, best, self._build.summarize(best, each, "max")) for each in question.measures]
        members = [*(key for key in keys if isinstance(key, t.Var)), *scope.vars[known:]]
        return _list(scope.close(members), [*keys, *(values or [best.term])], [])


def _is_given(test: s.Test) -> bool:
    return isinstance(test.right if isinstance(test, s.Compare) else test.set if isinstance(test, s.Related) else None, s.Given)


def _fixes(tie: s.Test, measure: s.Measure) -> bool:
    return isinstance(tie, s.Compare) and tie.left == measure and isinstance(tie.right, s.Given)


def _per_row(test: s.Test) -> bool:
    return not any(isinstance(node, s.Aggregate) for node in s.walk(test))


def _conditions(subject: s.Set) -> tuple[s.Test, ...]:
    """What the subject of a question asks of the rows that are aggregated."""
    head = s.head(subject)
    if isinstance(head, s.Things) and head.implied and not isinstance(subject, s.Top):
        return s.tests_of(subject) if not any(isinstance(test, s.Related) and test.step for test in s.tests_of(subject)) else (s.Related(subject),)
    if isinstance(head, s.Values) and isinstance(subject, s.Top):
        return (s.Related(subject), *filter(_per_row, s.tests_of(subject)))
    return (s.Related(subject),)


def _over(measure: s.Aggregate, subject: s.Set) -> s.Measure:
    conditions = _conditions(subject)
    match measure:
        case s.Count(counted) | s.Share(counted):
            return replace(measure, set=s.where(counted, *conditions))
        case s.Fold(_, field, None) if conditions:
            return replace(measure, over=s.Where(s.Things(s.class_of(field)), conditions))
    return measure


def _list(members: t.Set, values: Sequence[t.Term], order: Sequence[tuple[t.Term, bool]]) -> t.Term:
    columns = () if tuple(values) == members.vars else tuple(t.Lambda(members.vars, value) for value in values)
    keys = tuple(t.SortKey(t.Lambda(members.vars, value), descending) for value, descending in order)
    return t.Listing(members, columns, keys) if columns or keys else members
