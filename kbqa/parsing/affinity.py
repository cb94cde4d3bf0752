"""How well the parts of a sketch go together: the further apart they are in the schema, the more it costs."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from kbqa import sketch as s
from kbqa.linking.kinds import adds_up, is_amount
from kbqa.parsing.defaults import Defaults
from kbqa.schema.model import Class
from kbqa.schema.paths import Paths, Step

HOP = 0.3  # for each join
AGAINST_SYNTAX = 0.25  # for a relation read the other way than the words say, where the classes leave no choice
AGAINST_SYNTAX_ALONE = 1.3  # and where they do
VACUOUS = 0.6  # for a test that everything passes
OF_ITSELF = 0.9  # for the average of one value
NAMED_LATE = 0.35  # for taking a name as that of a thing which has already been described
CONTRADICTION = 3.5


class Affinity:
    def __init__(self, defaults: Defaults) -> None:
        self.defaults, self.paths, self.schema = defaults, defaults.paths, defaults.schema

    def within(self, region: Paths | None) -> "Affinity":
        """That of a lattice's region, if it has one."""
        return Affinity(Defaults(region.schema, region)) if region else self

    def apart(self, source: Class, target: Class, *, moving: bool = False) -> float:
        """Infinite if nothing joins them."""
        paths = self.paths.between(source, target, moving=moving)
        return HOP * paths[0].length if paths else inf

    def are_kin(self, first: Class, second: Class) -> bool:
        return second in self.paths.kin(first)

    def determines(self, source: Class, target: Class) -> bool:
        """Whether each thing of the one class leads to at most one of the other."""
        return any(all(step.to_one for step in path.steps) for path in self.paths.between(source, target)[:1])

    def grain(self, measure: s.Measure) -> Class:
        """The class with one row for each value: for a product's price times a line's quantity, the lines."""
        if isinstance(measure, s.Fold):
            return self.grain(measure.measure)
        if not isinstance(measure, s.Arithmetic) or isinstance(measure.right, s.Constant):
            return s.class_of(measure)
        left, right = self.grain(measure.left), self.grain(measure.right)
        return right if self.determines(right, left) and not self.determines(left, right) else left

    def between(self, first: s.Set, second: s.Set) -> float:
        return min(self.apart(a, b) for a in s.anchors(first) for b in s.anchors(second))

    def of_measure(self, cls: Class, measure: s.Measure, against: s.Operand | None = None) -> float:
        match measure:
            case s.When() | s.Size():
                options = self.defaults.options(measure, cls, against)
                return HOP * options[0][1] if options else inf
            case s.Label():
                return 0.0 if cls.label else HOP
            case s.Frequency():
                return 0.0
            case s.Count(counted, Step() as step):
                return self.apart(cls, step.source) + self.apart(step.target, s.class_of(counted))
            case s.Count(counted):
                return min(self.apart(cls, each) for each in s.anchors(counted))
            case s.Change(_, inner, ends):
                conditions = [self.of_test(s.class_of(inner), end) for end in ends or ()]
                return self.of_measure(cls, inner) + max(
                    conditions, default=self.of_measure(s.class_of(inner), s.When())
                )
        return self.apart(cls, s.class_of(measure))

    def of_test(self, cls: Class, test: s.Test) -> float:
        match test:
            case s.Related(_, Step() as step):
                return 2 * self.apart(cls, step.source)  # a named relation is seldom said of something further off
            case s.Related(related, None, other):
                return min(self.apart(cls, each, moving=other) for each in s.anchors(related))
            case s.Compare(_, left, right):
                return self.of_measure(cls, left, right)
            case s.Not(inner) | s.Every(inner) | s.Also(inner):
                return self.of_test(cls, inner)
            case s.AnyOf(tests) | s.AllOf(tests):
                return max(self.of_test(cls, each) for each in tests)
        raise AssertionError(test)

    def is_being(self, cls: Class, test: s.Related) -> bool:
        """Whether a thing passes the test only by being one of its set. Nothing is all of them."""
        plain = not (test.step or test.other or s.role_of(test.set) or isinstance(s.head(test.set), s.Values))
        return plain and self.are_kin(cls, s.class_of(test.set))

    def restrict(self, of: s.Set, test: s.Test) -> Iterator[tuple[s.Set, float]]:
        """The set with one more test. Tests prefer the nearest noun, and a common noun to a name."""
        test = self._plainly(s.class_of(of), test)
        cost = min(self.of_test(cls, test) for cls in s.anchors(of))
        head, earlier = s.head(of), s.tests_of(of)
        added: tuple[s.Test, ...] = (test,)
        match test:
            case s.Every(related) if not isinstance(head, s.Values) and self.is_being(s.class_of(of), related):
                return
            case s.Related(s.Where(s.Things(cls, True), tests), None, False) if cls is s.class_of(of):
                added = tests
            case s.Related(s.Values(field), None, False):
                prop = s.property_of(field.field if isinstance(field, s.Part) else field)
                cost += (
                    VACUOUS
                    if not prop or prop.present == prop.domain.size or isinstance(field, s.Part)
                    else VACUOUS / 3
                )
            case s.Compare(_, s.Label()) if isinstance(head, s.Values):
                added, cost = (replace(test, left=head.field),), 0.0
            case s.Compare(_, left, s.Fold(over=None) as typical) if typical.measure == left:
                added = (replace(test, right=replace(typical, over=head)),)  # "more orders than average"
            case s.Compare(left=s.Fold() as left) if self.has_one(head, left):
                cost += OF_ITSELF
            case s.Related(s.Things(cls) | s.Where(s.Things(cls)), None, False) if isinstance(
                head, s.Values
            ) and cls is s.class_of(head):
                cost += 0.25  # "the countries of the singers" lists one for each singer
            case s.Related(s.Named(prop), None, False):
                fixed = [
                    head,
                    *(each.set for each in earlier if isinstance(each, s.Related) and not (each.step or each.other)),
                ]
                again = any(isinstance(each, s.Named) and each.property is prop for each in fixed)
                if (
                    again
                    and (prop.single or prop.name == prop.domain.label)
                    and self.determines(s.class_of(of), prop.domain)
                ):
                    cost += CONTRADICTION
                cost += NAMED_LATE * (bool(earlier) and prop is self.schema.label(s.class_of(of)))
                cost += 0.8 * (head == s.Values(s.Field(prop)))
            case s.Compare(left=s.Field() | s.Arithmetic() | s.Defined() as left) if self._totals(head, left):
                yield s.among(of, replace(test, left=s.Fold("sum", left))), cost + 0.03 * len(earlier)
                cost += 0.3
        if cost < inf and test not in earlier:
            yield s.among(of, *added), cost + 0.2 * self.is_individual(head) + 0.03 * len(earlier)

    def _plainly(self, cls: Class, test: s.Test) -> s.Test:
        """To be related to a thing of another class is never to be it, so that need not be said."""
        if isinstance(test, s.Not):
            return s.Not(self._plainly(cls, test.test))
        if isinstance(test, s.Related) and test.other and not self.are_kin(cls, s.class_of(test.set)):
            return replace(test, other=False)
        return test

    def _totals(self, head: s.Set, measure: s.Measure) -> bool:
        """Whether each thing has several of an amount that adds up, as in "regions with sales over 1000"."""
        if isinstance(head, s.Values):
            return adds_up(measure) and not is_amount(head.field)
        things = isinstance(head, s.Things) and not head.implied
        return things and adds_up(measure) and not self.determines(s.class_of(head), s.class_of(measure))

    def has_one(self, things: s.Set, measure: s.Measure) -> bool:
        """Whether the measure totals or averages what each of the things has just one of."""
        rows = isinstance(things, s.Things | s.Named) and not s.role_of(things)
        return rows and isinstance(measure, s.Fold) and s.class_of(measure) is s.class_of(things)

    def is_individual(self, of: s.Set) -> bool:
        """Whether the set is given by the name of its member."""
        head = s.head(of)
        names = [
            head,
            *(test.set for test in s.tests_of(of) if isinstance(test, s.Related) and not (test.step or test.other)),
        ]
        return not isinstance(head, s.Values) and any(
            isinstance(each, s.Named)
            and each.property is self.schema.label(s.class_of(head))
            and self.are_kin(s.class_of(head), each.property.domain)
            and not each.partly
            for each in names
        )

    def orientations(self, step: Step) -> Iterator[tuple[Step, float]]:
        yield step, 0.0
        yield step.reverse, AGAINST_SYNTAX_ALONE if self.are_kin(step.source, step.target) else AGAINST_SYNTAX

    def related(self, step: Step, target: s.Set) -> Iterator[tuple[s.Related, float]]:
        """The test of standing in the relation to the target."""
        for way, cost in self.orientations(step):
            far = min(self.apart(way.target, cls) for cls in s.anchors(target))
            if far < inf:
                yield s.Related(target, way), cost + 2 * far
