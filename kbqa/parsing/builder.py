"""Turn the sets, tests and measures of a sketch into terms, adding the joins that the question leaves out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.linking.kinds import is_time
from kbqa.logic import terms as t
from kbqa.logic.traverse import apply
from kbqa.logic.types import Scalar
from kbqa.parsing.affinity import HOP, Affinity
from kbqa.parsing.amounts import folded, spelt_out
from kbqa.parsing.choices import Choices
from kbqa.parsing.operands import compare_literal
from kbqa.parsing.scope import Scope
from kbqa.schema.model import Class
from kbqa.schema.paths import Step


@dataclass(frozen=True)
class Entity:
    """One thing that tests and measures are of."""

    term: t.Term
    cls: Class
    role: Step | None = None
    tests: tuple[s.Test, ...] = ()  # its own, some of which its aggregates share
    ties: tuple[s.Test, ...] = ()  # tests on all that its aggregates range over


@dataclass(frozen=True)
class Group:
    """The rows that pass the ties. If they have the value of a field in common, `term` is that value."""

    cls: Class
    ties: tuple[s.Test, ...]
    term: t.Term | None = None
    field: s.Field | s.Part | None = None


Anchor = Entity | Group


class Builder:
    def __init__(self, affinity: Affinity, choices: Choices) -> None:
        self._affinity, self._schema, self._choices = affinity, affinity.schema, choices

    # Sets

    def members(self, of: s.Set, taken: Iterable[t.Var]) -> tuple[t.Set, Anchor]:
        """The set, with one variable, and that variable as an anchor."""
        if isinstance(of, s.Top):
            return self._top(of, taken)
        scope = Scope(taken)
        anchor = self.introduce(scope, of)
        return scope.close(scope.vars[:1]), anchor

    def introduce(self, scope: Scope, of: s.Set) -> Anchor:
        """Add a variable for a member of the set to the scope."""
        inner, tests = (of.set, of.tests) if isinstance(of, s.Where) else (of, ())
        if isinstance(inner, s.Values):
            group = self.value_of(scope, inner.field, [test for test in tests if is_per_row(test)])
            self.require(scope, s.Things(group.cls), group)
            anchor: Anchor = group
            tests = tuple(test for test in tests if not is_per_row(test))
        elif isinstance(inner, s.Top):
            best, anchor = self._top(inner, scope.taken)
            scope.adopt(best)
        else:
            cls = s.class_of(of)
            anchor = Entity(scope.new(cls, cls.name), cls, s.role_of(of), tests)
            scope.parts.append(t.Is(cls, anchor.term))
            self._constrain(scope, anchor, inner)
        for test in tests:
            self.test(scope, anchor, test)
        return anchor

    def value_of(self, scope: Scope, field: s.Field | s.Part, tests: Sequence[s.Test] = ()) -> Group:
        """A variable for a value of the field, not yet bound to the values that occur."""
        hint = (
            field.part
            if isinstance(field, s.Part)
            else field.member.relation.name
            if isinstance(field.member, Step)
            else field.member.name
        )
        var, cls = scope.new(s.type_of(field), hint), s.class_of(field)
        return Group(cls, (s.Compare("=", field, s.Given(var, cls)), *tests), var, field)

    def require(self, scope: Scope, rows: s.Set, group: Group) -> None:
        """Say that the group has some of the rows. The planner answers this and its aggregates with one GROUP BY."""
        inner = scope.inner()
        self.introduce(inner, s.where(rows, *group.ties))
        scope.parts.append(t.Exists(tuple(inner.vars[:1]), inner.formula(inner.vars[:1])))

    def _top(self, top: s.Top, taken: Iterable[t.Var]) -> tuple[t.Set, Anchor]:
        if top.descending is None:  # "the 50 states" are just the states
            return self.members(top.set, taken)
        measure, ranked = self._choices.settle(top.measure, s.anchors(top.set)[-1]), top.set
        dated = self._dates_of_measure(ranked, measure)
        if dated and isinstance(ranked, s.Where):
            ranked = s.where(ranked.set, *(test for test in ranked.tests if test not in dated))
        members, anchor = self.members(ranked, taken)
        anchor = replace(anchor, ties=anchor.ties + dated)
        score = self.single(Scope([*taken, *members.vars]), anchor, measure, "max" if top.descending else "min")
        return t.Top(members, t.Lambda(members.vars, score), top.k, top.descending), anchor

    def _dates_of_measure(self, ranked: s.Set, measure: s.Measure) -> tuple[s.Test, ...]:
        """In "the employee with the most sales in 2023", the year is that of the sales."""
        if isinstance(measure, s.Frequency | s.Label) or isinstance(s.head(ranked), s.Values):
            return ()
        facts = s.class_of(measure)
        if facts is s.class_of(ranked) or self._affinity.of_measure(facts, s.When()) > 1.5 * HOP:
            return ()
        return tuple(filter(_is_about_time, s.tests_of(ranked)))

    def _constrain(self, scope: Scope, entity: Entity, of: s.Set) -> None:
        """Say that the entity is in the set, whose class is its own or overlaps it."""
        match of:
            case s.Things(cls, _, role):
                if cls is not entity.cls:
                    scope.parts.append(t.Is(cls, entity.term))
                if role:
                    scope.require(scope.follow(entity.term, role.reverse))
            case s.Given(term):
                scope.parts.append(t.Compare("=", entity.term, term))
            case s.Named(prop, values, partly):
                stored = scope.value(entity.term, prop)
                scope.parts.append(t.disjoin(_has_value(stored, value, partly=partly) for value in values))
            case s.Values(field):
                scope.require(self._field(scope, entity, field))
            case s.Where(s.Things() | s.Named() | s.Values() as inner, tests) if not isinstance(inner, s.Values) or all(
                map(is_per_row, tests)
            ):
                self._constrain(scope, entity, inner)
                for test in tests:
                    self.test(scope, Entity(entity.term, s.class_of(inner), s.role_of(inner), tests), test)
            case _:
                head = s.head(of)
                item = self._field(scope, entity, head.field) if isinstance(head, s.Values) else entity.term
                scope.parts.append(t.In((item,), self.members(of, scope.taken)[0]))

    # Tests

    def test(self, scope: Scope, anchor: Anchor, test: s.Test) -> None:
        match test:
            case s.Not(inner):
                formula = self._apart(scope, anchor, inner)
                scope.parts.append(formula.body if isinstance(formula, t.Not) else t.Not(formula))
            case s.Also(inner) if isinstance(anchor, Group):
                self.test(scope, anchor, inner)
            case s.Also(inner):
                scope.parts.append(self._apart(scope, anchor, inner))
            case _ if isinstance(anchor, Group) and is_per_row(test):
                unrelated = anchor.ties[: 1 if anchor.field else None]  # "ordered in 2020 but not in 2021"
                self.require(scope, s.Where(s.Things(anchor.cls), (test,)), replace(anchor, ties=unrelated))
            case s.Related() if isinstance(anchor, Entity):
                self._relate(scope, anchor, test)
            case s.Compare():
                scope.parts.append(self._compare(scope, anchor, test))
            case s.AnyOf(tests):
                scope.parts.append(t.disjoin(self._apart(scope, anchor, each) for each in tests))
            case s.AllOf(tests):
                for each in tests:
                    self.test(scope, anchor, each)
            case s.Every(related) if isinstance(anchor, Entity) and self._affinity.is_being(anchor.cls, related):
                raise FormError("one thing cannot be all things of its class")
            case s.Every(related):
                inner_scope = scope.inner()
                one = self.introduce(inner_scope, related.set)
                to_each = one.ties[0] if isinstance(one, Group) else replace(related, set=s.Given(one.term, one.cls))
                members = inner_scope.vars[:1]
                implication = t.Or((t.Not(inner_scope.formula(members)), self._apart(inner_scope, anchor, to_each)))
                scope.parts.append(t.ForAll(tuple(members), implication))

    def _apart(self, scope: Scope, anchor: Anchor, test: s.Test) -> t.Term:
        """The test as a formula that shares no join with its neighbours."""
        inner = scope.inner()
        self.test(inner, anchor, test)
        if not inner.parts:
            raise FormError("the condition says nothing")
        return inner.formula()

    def _relate(self, scope: Scope, anchor: Entity, test: s.Related) -> None:
        target, steps = test.set, self._choices.route_of(test, anchor.cls, anchor.role)
        if (
            isinstance(target, s.Named)
            and target.jointly
            and not (target.property.single and all(step.to_one for step in steps))
        ):
            for value in target.values:
                alone = replace(target, values=(value,), jointly=False)
                scope.parts.append(self._apart(scope, anchor, replace(test, set=alone)))
            return
        entity, known = anchor.term, self._as_term(target)
        for position, step in enumerate(steps, start=1):
            if known and position == len(steps):
                scope.link(entity, step, known)
                return
            entity = scope.follow(entity, step, anew=step == test.step and step.reverse != anchor.role)
        if isinstance(target, s.Things) and steps:
            scope.require(entity)
            target = s.Things(target.cls) if steps[-1] == target.role else target
        self._constrain(scope, Entity(entity, steps[-1].target if steps else anchor.cls), target)

    def _as_term(self, of: s.Set) -> t.Term | None:
        match of:
            case s.Given(term):
                return term
            case s.Named(prop, (str(label),), False) if prop is self._schema.label(prop.domain):
                return t.Name(label, prop.domain)
        return None

    def _compare(self, scope: Scope, anchor: Anchor, test: s.Compare) -> t.Term:
        measure, right = self._choices.settle(test.left, anchor.cls, test.right), test.right
        if isinstance(right, s.Given) and isinstance(measure, s.Field) and isinstance(step := measure.member, Step):
            return self._apart(scope, anchor, s.Related(s.Given(right.term, step.target), step))
        left = self.measure(scope, anchor, measure)
        if isinstance(right, s.Literal | str | bool):
            return compare_literal(test.operator, measure, left, right)
        if (
            isinstance(right, s.Fold)
            and right.over
            and not isinstance(right.over, s.Named)
            and isinstance(anchor, Entity)
        ):
            right = replace(right, over=s.where(right.over, *filter(_is_about_time, anchor.tests)))  # of the same time
        if isinstance(right, s.Fold) and right.over:
            anchor = Group(anchor.cls, ())  # a yardstick is the same for all
        return t.Compare(
            test.operator, left, right.term if isinstance(right, s.Given) else self.measure(scope, anchor, right)
        )

    # Measures

    def single(self, scope: Scope, anchor: Anchor, measure: s.Measure, otherwise: str) -> t.Term:
        """One value for the anchor, folding the measure if it would have several."""
        if isinstance(anchor, Entity) and not s.is_aggregate(measure):
            trial = scope.inner()
            value = self.measure(trial, anchor, measure)
            if not trial.vars:
                return value
        elif isinstance(anchor, Group) and measure in (anchor.field, s.Label()):
            return self.measure(scope, anchor, measure)
        return self.measure(scope, anchor, folded(measure, otherwise))

    def measure(self, scope: Scope, anchor: Anchor, measure: s.Measure) -> t.Term:
        match measure:
            case _ if isinstance(anchor, Group) and anchor.term and measure in (anchor.field, s.Label()):
                return anchor.term
            case s.Label() if label := self._schema.label(anchor.cls):
                return self.measure(scope, anchor, s.Field(label))
            case s.Position(cls) if position := self._schema.position(cls):
                return self.measure(scope, anchor, s.Field(position))
            case s.Peers(inner, field) if isinstance(anchor, Entity):
                own = s.Given(self._field(scope, anchor, field), anchor.cls)
                return self.measure(scope, Group(anchor.cls, (s.Compare("=", field, own),)), inner)
            case s.Field() | s.Part() | s.Defined() if isinstance(anchor, Entity):
                return self._field(scope, anchor, measure)
            case s.Arithmetic(operator, left, right):
                first, second = self.measure(scope, anchor, left), self.measure(scope, anchor, right)
                return (
                    t.Call("/", (t.Call("*", (t.Const(100), first)), second))
                    if operator == "%"
                    else t.Call(operator, (first, second))
                )
            case s.Constant(number):
                return t.Const(number)
            case s.Change():
                change = self.measure(scope, anchor, spelt_out(measure, self._choices))
                return t.Call("abs", (change,)) if measure.kind == "gap" else change
            case s.Overall(inner, tests):
                return self.measure(scope, Group(s.class_of(inner), tests), folded(inner, "sum"))
            case s.Under(inner, test):
                return self.measure(scope, replace(anchor, ties=(*anchor.ties, test)), folded(inner, "mean"))
            case s.Frequency():
                rows = s.Things(anchor.cls) if isinstance(anchor, Group) else self._choices.occurrences(anchor.cls)
                return self.measure(
                    scope,
                    anchor,
                    s.Count(s.Things(anchor.role.source) if isinstance(anchor, Entity) and anchor.role else rows),
                )
            case s.Count(counted, step):
                return t.Aggregate(
                    "count", self.members(self._tied(counted, anchor, step, counting=True), scope.taken)[0]
                )
            case s.Fold():
                return self._fold(scope, anchor, measure)
        raise FormError("the question does not say what is measured")

    def _fold(self, scope: Scope, anchor: Anchor, fold: s.Fold) -> t.Term:
        inner, function = scope.inner(), "sum" if fold.function == "total" else fold.function
        if fold.over and s.is_aggregate(fold.measure):
            each = self.introduce(inner, self._tied(fold.over, anchor))
        else:
            rows = s.Things(self._affinity.grain(fold.measure))
            each = self.introduce(
                inner, s.where(rows, *conditions(fold.over)) if fold.over else self._tied(rows, anchor)
            )
        joins = len(inner.vars)
        value = self.measure(inner, each, fold.measure)
        members = inner.close(inner.members(joins, [value]))
        return t.Aggregate(function, members, t.Lambda(members.vars, value))

    def _field(self, scope: Scope, anchor: Entity, field: s.Field | s.Part | s.Defined) -> t.Term:
        if isinstance(field, s.Part):
            time = self._field(scope, anchor, field.field)
            of_years = field.part not in t.DATE_PARTS and t.type_of(time) is Scalar.DATE
            return t.Call(field.part, (t.Call("year", (time,)) if of_years else time,))
        entity = anchor.term
        for step in self._choices.route(anchor.cls, s.class_of(field), anchor.role):
            entity = scope.follow(entity, step)
        if isinstance(field, s.Defined):
            return apply(field.function, [entity])
        return (
            scope.follow(entity, field.member) if isinstance(field.member, Step) else scope.value(entity, field.member)
        )

    def _tied(self, of: s.Set, anchor: Anchor, step: Step | None = None, *, counting: bool = False) -> s.Set:
        """Those of the set that belong to the anchor."""
        if isinstance(anchor, Entity):
            return s.where(of, *self.belonging(anchor, of, step, counting=counting))
        if step:
            return s.where(of, s.Related(s.Where(s.Things(anchor.cls), anchor.ties), step.reverse))
        return s.where(of, *anchor.ties)

    def belonging(self, entity: Entity, rows: s.Set, step: Step | None = None, *, counting: bool) -> list[s.Test]:
        """The tests that tie rows to an entity: being related to it, and those of its own that are more about them."""
        far, cls = self._affinity.of_test, s.anchors(rows)[-1]
        shared = [
            test
            for test in entity.tests
            if is_per_row(test)
            and cls is not entity.cls
            and (_is_about_time(test) or far(cls, test) < far(entity.cls, test))
        ]
        other = counting and not step and cls is entity.cls and not isinstance(s.head(rows), s.Values)
        own = s.Related(s.Given(entity.term, entity.cls, entity.role), step.reverse if step else None, other)
        return [own, *shared, *entity.ties]


def conditions(subject: s.Set) -> tuple[s.Test, ...]:
    """What a question's subject asks of the rows that its aggregates range over."""
    head, tests = s.head(subject), s.tests_of(subject)
    if isinstance(head, s.Values) and (isinstance(subject, s.Top) or not all(map(is_per_row, tests))):
        return (s.Related(subject), *filter(is_per_row, tests))
    unnamed = isinstance(head, s.Things) and head.implied and not isinstance(subject, s.Top)
    if unnamed and not any(isinstance(test, s.Related) and (test.step or test.other) for test in tests):
        return tests
    if not isinstance(subject, s.Where):
        return (s.Related(subject),)
    # In "the sales of French customers in 2023", the year is that of the sales.
    times = [test for test in subject.tests if _is_about_time(test) or _dates_another(test, s.class_of(subject))]
    return s.Related(s.where(subject.set, *(test for test in subject.tests if test not in times))), *times


def is_per_row(test: s.Test) -> bool:
    """Whether a test on the values of a field is about each row that has one, rather than about them all together."""
    if isinstance(test, s.Not):
        return isinstance(test.test, s.Related) and isinstance(test.test.set, s.Values)  # something is missing
    return not isinstance(test, s.Every | s.Also) and not any(s.is_aggregate(each.left) for each in s.compared(test))


def _is_about_time(test: s.Test) -> bool:
    return any(isinstance(each.left, s.When) for each in s.compared(test))


def _dates_another(test: s.Test, cls: Class) -> bool:
    props = [s.property_of(each.left) for each in s.compared(test)] if isinstance(test, s.Compare | s.AllOf) else []
    return any(prop and is_time(prop) and prop.domain is not cls for prop in props)


def _has_value(stored: t.Term, value: t.Value, *, partly: bool) -> t.Term:
    if partly:
        return t.conjoin(t.Compare("contains", stored, t.Const(word)) for word in str(value).split())
    return t.Compare("=", stored, t.Const(value))
