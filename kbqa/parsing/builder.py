"""Turn the sets, tests and measures of a sketch into terms, adding the joins that the question leaves out."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.language.literals import Month, Number, Period
from kbqa.linking.kinds import is_flow
from kbqa.logic import terms as t
from kbqa.parsing.defaults import Defaults
from kbqa.parsing.operands import compare_literal
from kbqa.parsing.scope import Scope
from kbqa.schema.model import Class, Property
from kbqa.schema.paths import Step

T = TypeVar("T")
Choose = Callable[[Hashable, Sequence[tuple[T, float]]], T]


@dataclass(frozen=True)
class Anchor:
    """What a measure or a test is of: an entity, or a group of rows. `ties` make an aggregate's set belong to it."""

    term: t.Term
    cls: Class
    ties: tuple[s.Test, ...] = ()
    grouped: bool = False


class Builder:
    def __init__(self, defaults: Defaults, choose: Choose[object]) -> None:
        self.defaults, self._paths, self._schema = defaults, defaults.paths, defaults.schema
        self._chooser = choose

    def choose(self, what: Hashable, options: Sequence[tuple[T, float]]) -> T:
        if not options:
            raise FormError("the data has nothing of that kind")
        return self._chooser(what, options)  # type: ignore[return-value]

    # Sets

    def members(self, of: s.Set, taken: Iterable[t.Var]) -> tuple[t.Set, Anchor]:
        """The set, with one variable, and that variable as an anchor for measures."""
        if isinstance(of, s.Top):
            return self._top(of, taken)
        scope = Scope(taken)
        anchor = self.introduce(scope, of)
        return scope.close(scope.vars[:1]), anchor

    def introduce(self, scope: Scope, of: s.Set) -> Anchor:
        """Add a variable for a member of the set to the scope."""
        inner = of.set if isinstance(of, s.Where) else of
        if isinstance(inner, s.Values):
            return self._group(scope, inner.field, s.tests_of(of))
        if isinstance(inner, s.Top):
            best, anchor = self._top(inner, scope.taken)
            scope.vars += best.vars
            scope.taken.update(best.vars)
            scope.parts.append(t.In(best.vars, best))
            for test in of.tests if isinstance(of, s.Where) else ():
                self.test(scope, anchor, test)
            return anchor
        cls = s.class_of(of)
        var = scope.new(cls, cls.name)
        scope.parts.append(t.Is(cls, var))
        self._constrain(scope, var, cls, of)
        return Anchor(var, cls, s.tests_of(of))

    def _group(self, scope: Scope, field: s.Field | s.Part, tests: Sequence[s.Test]) -> Anchor:
        """A value of the field. Most tests are about the rows that have it; those with an aggregate are about the group."""
        owner, kind = s.class_of(field), s.type_of(field)
        var = scope.new(kind, name_of(field))
        on_value = [test for test in tests if isinstance(kind, Class) and self._far(kind, test) <= self._far(owner, test)]
        on_group = [test for test in tests if test not in on_value and _aggregates(test)]
        on_rows = [test for test in tests if test not in on_value and test not in on_group]
        anchor = Anchor(var, owner, (s.Compare("=", field, s.Given(var, owner)), *on_rows), grouped=True)
        rows, _ = self.members(s.Where(s.Things(owner), anchor.ties), scope.taken)
        assert isinstance(rows, t.Lambda)
        scope.parts.append(t.Exists(rows.vars, rows.body))
        for test in on_group:
            self.test(scope, anchor, test)
        for test in on_value if isinstance(kind, Class) else ():
            assert isinstance(kind, Class)
            self.test(scope, Anchor(var, kind), test)
        return anchor

    def _top(self, top: s.Top, taken: Iterable[t.Var]) -> tuple[t.Set, Anchor]:
        if top.descending is None:  # "the 50 states" are just the states
            return self.members(top.set, taken)
        measure = self.settle(top.measure, s.anchors(top.set)[-1])
        ranked, for_measure = top.set, ()
        if isinstance(ranked, s.Where) and not isinstance(ranked.set, s.Values) and self._is_dated_elsewhere(ranked, measure):
            for_measure = tuple(test for test in ranked.tests if _is_about_time(test))
            ranked = s.where(ranked.set, *(test for test in ranked.tests if test not in for_measure))
        members, anchor = self.members(ranked, taken)
        anchor = replace(anchor, ties=anchor.ties + for_measure)
        scope = Scope([*taken, *members.vars])
        score = self.measure(scope, anchor, self.summarize(anchor, measure, "max" if top.descending else "min"))
        return t.Top(members, t.Lambda(members.vars, score), top.k, top.descending), anchor

    def _is_dated_elsewhere(self, ranked: s.Set, measure: s.Measure) -> bool:
        """In "the employee with the most sales in 2023", the year is that of the sales."""
        if isinstance(measure, s.Frequency) or (facts := s.class_of(measure)) is s.class_of(ranked):
            return False
        return any(far < 1.5 for _, far in self.defaults.options(s.When(), facts))

    def _constrain(self, scope: Scope, entity: t.Term, cls: Class, of: s.Set) -> None:
        """Say that an entity of `cls` is in the set, whose own class is that one or overlaps it."""
        match of:
            case s.Things(wanted) if wanted is not cls:
                scope.parts.append(t.Is(wanted, entity))
            case s.Given(term):
                scope.parts.append(t.Compare("=", entity, term))
            case s.Named(prop, values, partly):
                value = scope.value(entity, prop)
                parts = [[word for word in str(each).split()] if partly else [each] for each in values]
                operator = "contains" if partly else "="
                scope.parts.append(t.disjoin(t.conjoin(t.Compare(operator, value, t.Const(p)) for p in each) for each in parts))
            case s.Values(s.Field(Property()) | s.Part() as field):
                scope.parts.append(t.Not(t.Missing(self.field(scope, Anchor(entity, cls), field))))
            case s.Where(s.Things() | s.Named() as inner, tests):
                self._constrain(scope, entity, cls, inner)
                for test in tests:
                    self.test(scope, Anchor(entity, s.class_of(inner), tests), test)
            case s.Where() | s.Top() | s.Values():
                head = s.head(of)
                by_value = isinstance(head, s.Values) and not (s.class_of(of) in self._paths.kin(cls) and s.anchors(of)[1:])
                item = self.field(scope, Anchor(entity, cls), head.field) if by_value and isinstance(head, s.Values) else entity
                scope.parts.append(t.In((item,), self.members(of, scope.taken)[0]))

    # Tests

    def test(self, scope: Scope, anchor: Anchor, test: s.Test) -> None:
        match test:
            case _ if anchor.grouped and not _aggregates(test):
                rows = self.members(s.Where(s.Things(anchor.cls), (*anchor.ties, test)), scope.taken)[0]
                assert isinstance(rows, t.Lambda)
                scope.parts.append(t.Exists(rows.vars, rows.body))
            case s.Related():
                self._relate(scope, anchor, test)
            case s.Compare():
                scope.parts.append(self._compare(scope, anchor, test))
            case s.Not(inner):
                formula = self._apart(scope, anchor, inner)
                scope.parts.append(formula.body if isinstance(formula, t.Not) else t.Not(formula))
            case s.AnyOf(tests):
                scope.parts.append(t.disjoin(self._apart(scope, anchor, each) for each in tests))
            case s.AllOf(tests):
                for each in tests:
                    self.test(scope, anchor, each)
            case s.Every(related):
                scope.parts.append(self._every(scope, anchor, related))

    def _apart(self, scope: Scope, anchor: Anchor, test: s.Test) -> t.Term:
        """The test as a formula that shares no join with its neighbours."""
        inner = scope.inner()
        self.test(inner, anchor, test)
        return inner.formula()

    def _every(self, scope: Scope, anchor: Anchor, related: s.Related) -> t.Term:
        inner = scope.inner()
        each = self.introduce(inner, related.set)
        test = each.ties[0] if each.grouped else replace(related, set=s.Given(each.term, each.cls))
        members = inner.vars[:1]
        return t.ForAll(tuple(members), t.Or((t.Not(inner.formula(members)), self._apart(inner, anchor, test))))

    def _relate(self, scope: Scope, anchor: Anchor, test: s.Related) -> None:
        target = test.set
        if test.step:
            goal = min(s.anchors(target), key=lambda cls: self._length(test.step.target, cls))  # type: ignore[union-attr]
            steps = (*self._route(anchor.cls, test.step.source), test.step, *self._route(test.step.target, goal))
        else:
            goal = min(s.anchors(target), key=lambda cls: self._length(anchor.cls, cls))
            steps = self._route(anchor.cls, goal, moving=test.other)
        if isinstance(target, s.Named) and target.jointly and not all(step.to_one for step in steps):
            for value in target.values:
                alone = replace(target, values=(value,), jointly=False)
                scope.parts.append(self._apart(scope, anchor, replace(test, set=alone)))
            return
        entity, known = anchor.term, self._as_term(target)
        for position, step in enumerate(steps, start=1):
            if known and position == len(steps):
                scope.link(entity, step, known)
                return
            entity = scope.follow(entity, step, anew=step == test.step)
        if isinstance(target, s.Things) and isinstance(entity, t.Get):
            scope.parts.append(t.Not(t.Missing(entity)))
        self._constrain(scope, entity, steps[-1].target if steps else anchor.cls, target)

    def _as_term(self, of: s.Set) -> t.Term | None:
        match of:
            case s.Given(term):
                return term
            case s.Named(prop, (str(label),), False) if prop is self._schema.label(prop.domain):
                return t.Name(label, prop.domain)
        return None

    def _compare(self, scope: Scope, anchor: Anchor, test: s.Compare) -> t.Term:
        measure = self.settle(test.left, anchor.cls, test.right)
        if isinstance(measure, s.Label):
            measure = self.label(anchor)
        left = self.measure(scope, anchor, measure)
        match right := test.right:
            case Number() | Period() | Month() | str() | bool():
                return compare_literal(test.operator, measure, left, right)
            case s.Given(term):
                return t.Compare(test.operator, left, term)
        return t.Compare(test.operator, left, self.measure(scope, anchor, right))

    def label(self, anchor: Anchor) -> s.Field | s.Part:
        for tie in anchor.ties:
            if isinstance(tie, s.Compare) and isinstance(tie.right, s.Given) and isinstance(tie.left, s.Field):
                return tie.left
        if label := self._schema.label(anchor.cls):
            return s.Field(label)
        raise FormError(f"a {anchor.cls.phrase} has no name")

    # Measures

    def settle(self, measure: s.Measure, cls: Class, against: s.Operand | None = None) -> s.Measure:
        if isinstance(measure, s.When | s.Size):
            return self.choose((measure, cls), self.defaults.options(measure, cls, against))
        return measure

    def summarize(self, anchor: Anchor, measure: s.Measure, function: str) -> s.Measure:
        """A field with several values for the anchor must be folded: totalled if it adds up, else by `function`."""
        if not isinstance(measure, s.Field | s.Part):
            return measure
        prop = s.property_of(measure)
        single = (prop is None or prop.single) and all(step.to_one and step.forward for step in self._route(anchor.cls, s.class_of(measure)))
        if single and not anchor.grouped:
            return measure
        return s.Fold("sum" if prop and is_flow(prop) else function, measure)

    def measure(self, scope: Scope, anchor: Anchor | None, measure: s.Measure) -> t.Term:
        match measure:
            case s.Field() | s.Part() if anchor:
                return self.field(scope, anchor, measure)
            case s.Frequency() if anchor:
                return self.measure(scope, anchor, s.Count(self._occurrences(anchor)))
            case s.Count(counted, step):
                return t.Aggregate("count", self.members(self._tied(counted, anchor, step, counting=True), scope.taken)[0])
            case s.Share(whole, test):
                part, total = (self.measure(scope, anchor, s.Count(each)) for each in (s.where(whole, test), whole))
                return t.Call("/", (t.Call("*", (t.Const(100), part)), total))
            case s.Fold(function, field, over):
                rows, inner = s.Things(s.class_of(field)), scope.inner()
                row = self.introduce(inner, s.where(rows, s.Related(over)) if over else self._tied(rows, anchor))
                joins = len(inner.vars)
                value = self.field(inner, row, field)
                members = inner.close([inner.vars[0], *inner.vars[joins:]])
                return t.Aggregate("sum" if function == "total" else function, members, t.Lambda(members.vars, value))
        raise FormError("the question does not say what is measured")

    def field(self, scope: Scope, anchor: Anchor, field: s.Field | s.Part) -> t.Term:
        if isinstance(field, s.Part):
            return t.Call(field.part, (self.field(scope, anchor, field.field),))
        entity = anchor.term
        for step in self._route(anchor.cls, s.class_of(field)):
            entity = scope.follow(entity, step)
        return scope.follow(entity, field.member) if isinstance(field.member, Step) else scope.value(entity, field.member)

    def _tied(self, of: s.Set, anchor: Anchor | None, step: Step | None = None, *, counting: bool = False) -> s.Set:
        """Those of the set that belong to the anchor, and pass such of its tests as are more about them than about it."""
        if anchor is None:
            return of
        cls = s.anchors(of)[-1]
        if anchor.grouped:
            if step:
                return s.where(of, s.Related(s.Where(s.Things(anchor.cls), anchor.ties), step.reverse))
            return s.where(of, *anchor.ties)
        shared = [tie for tie in anchor.ties if not _aggregates(tie) and (_is_about_time(tie) or self._far(cls, tie) < self._far(anchor.cls, tie))]
        shared = [tie for tie in shared if not _is_about_time(tie) or cls is not anchor.cls]
        own = s.Related(s.Given(anchor.term, anchor.cls), step and step.reverse, other=counting and not step and not isinstance(s.head(of), s.Values))
        return s.where(of, own, *shared)

    def _occurrences(self, anchor: Anchor) -> s.Set:
        """A value occurs in the rows that have it, and an entity in the things that refer to it."""
        if anchor.grouped:
            return s.Things(anchor.cls)
        referring = [step.target for shift, step in self._paths.steps_from(anchor.cls) if not shift and not step.to_one]
        ranked = sorted(referring, key=lambda cls: -cls.size)
        return s.Things(self.choose(("occurs in", anchor.cls), [(cls, float(rank)) for rank, cls in enumerate(ranked)]))

    # Joins

    def _route(self, source: Class, target: Class, *, moving: bool = False) -> tuple[Step, ...]:
        paths = self._paths.between(source, target, moving=moving)
        return self.choose((source, target, moving), [(path.steps, path.length) for path in paths])

    def _length(self, source: Class, target: Class) -> float:
        return next((path.length for path in self._paths.between(source, target)), 99.0)

    def _far(self, cls: Class, test: s.Test) -> float:
        match test:
            case s.Related(_, Step(source=source)):
                return self._length(cls, source)
            case s.Related(related):
                return min(self._length(cls, each) for each in s.anchors(related))
            case s.Compare(_, s.When() | s.Size() as vague, against):
                return next((far for _, far in self.defaults.options(vague, cls, against)), 99.0)
            case s.Compare(_, s.Label() | s.Frequency()):
                return 0.0
            case s.Compare(_, measure):
                return self._length(cls, s.class_of(measure))
            case s.Not(inner) | s.Every(inner) | s.AnyOf((inner, *_)) | s.AllOf((inner, *_)):
                return self._far(cls, inner)
        raise AssertionError(test)


def name_of(field: s.Field | s.Part) -> str:
    if isinstance(field, s.Part):
        return field.part
    return field.member.target.name if isinstance(field.member, Step) else field.member.name


def _compared(test: s.Test) -> list[s.Measure]:
    """The measures that a test compares, not counting those of the sets in it."""
    match test:
        case s.Compare(_, left):
            return [left]
        case s.Not(inner):
            return _compared(inner)
        case s.AnyOf(tests) | s.AllOf(tests):
            return [measure for each in tests for measure in _compared(each)]
    return []


def _aggregates(test: s.Test) -> bool:
    """Whether the test is about all of a group's rows together. "Not in Texas" is about each."""
    return isinstance(test, s.Every) or any(isinstance(measure, s.Aggregate) for measure in _compared(test))


def _is_about_time(test: s.Test) -> bool:
    return any(isinstance(measure, s.When) for measure in _compared(test))
