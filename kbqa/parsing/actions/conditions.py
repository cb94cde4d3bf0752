"""Prepositional phrases, relative clauses and predicates. Each means a test."""

from kbqa import sketch as s
from kbqa.language.literals import Number
from kbqa.linking.kinds import is_category, is_flag
from kbqa.logic.types import Scalar
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.amounts import some_of
from kbqa.parsing.chart import Readings
from kbqa.parsing.defaults import comparable
from kbqa.schema.paths import Step

# Being related


def somehow(a: Affinity, link: str, target: s.Set) -> Readings:
    """ "The city of Austin" is Austin, but "rivers in Ohio" and "employees under Ada" are not Ohio or Ada."""
    head, cls = s.head(target), s.class_of(target)
    if link in ("with", "at") and (some := some_of(target)):
        yield some, 0.05 if link == "with" else 0.3
    named = a.is_individual(target)
    among_own = any(step.target is cls and not shift for shift, step in a.paths.steps_from(cls))
    yield s.Related(target), (0.15 if link == "is" else 0.05) + 0.7 * (named and link in ("at", "by"))
    if not isinstance(head, s.Values) and (named or (among_own and link != "is")):
        yield s.Related(target, other=True), 0.2 if link == "is" else 0.05


def beside(a: Affinity, target: s.Set) -> Readings:
    """A flag's name may be a verb: "women survived"."""
    if some := some_of(target):
        yield some, 0.4
    flag = isinstance(target, s.Named) and is_flag(target.property)
    yield s.Related(target), 0.05 if flag else 0.3 if isinstance(target, s.Named) else 0.7


def having(a: Affinity, link: str, step: Step, target: s.Set) -> Readings:
    return a.related(step.reverse, target) if link == "with" and not step.relation.verbal else ()


def subject_gap(a: Affinity, step: Step, link: str | None, target: s.Set) -> Readings:
    return a.related(step.reverse if link == "by" else step, target)


def object_gap(a: Affinity, subject: s.Set, step: Step) -> Readings:
    return ((test, cost + 0.05) for test, cost in a.related(step.reverse, subject))


def related_at_all(a: Affinity, step: Step) -> Readings:
    for way in (step, step.reverse):
        yield s.Related(s.Things(way.target), way), 0.45 if way.forward else 0.7


def called(a: Affinity, step: Step | None, name: s.Named) -> Readings:
    return a.related(step.reverse, name) if step else [(s.Related(name), 0.0)]


def all_of(a: Affinity, link: str | None, target: s.Set) -> Readings:
    yield s.Every(s.Related(_whole(target))), 0.2


def to_all(a: Affinity, step: Step, target: s.Set) -> Readings:
    return ((s.Every(test), cost) for test, cost in a.related(step, _whole(target)))


def _whole(target: s.Set) -> s.Set:
    """ "All three islands" are all the islands."""
    return target.set if isinstance(target, s.Top) and target.descending is None else target


def to_none(a: Affinity, step: Step, target: s.Set) -> Readings:
    return ((s.Not(test), cost) for test, cost in a.related(step, target))


# Connectives


def negated(a: Affinity, link: str | None, test: s.Test) -> Readings:
    if not isinstance(test, s.Not):
        yield s.Not(test), 0.0


def without(a: Affinity, link: str | None, target: s.Set) -> Readings:
    prop = s.property_of(target.field) if isinstance(target, s.Values) else None
    if some := some_of(target):
        yield s.Compare("=", some.left, Number(0)), 0.05 + 0.2 * (prop is not None and prop.present < prop.domain.size)
    reach = len(s.tests_of(target)) if isinstance(s.head(target), s.Named) else 0  # "no" is for the next word
    yield s.Not(s.Related(target)), (0.15 if some else 0.05) + 0.3 * reach


def run_out(a: Affinity, field: s.Measure) -> Readings:
    if isinstance(field, s.Field) and some_of(s.Values(field)):
        yield s.Compare("=", field, Number(0)), 0.0


def sharing(a: Affinity, noun: s.Set, other: s.Set) -> Readings:
    if not a.is_individual(other):
        return
    if isinstance(noun, s.Values):
        yield s.sharing(noun.field, other), a.apart(s.class_of(other), s.class_of(noun))
    elif isinstance(noun, s.Things) and noun.role and a.are_kin(s.class_of(other), noun.role.source):
        yield s.sharing(s.Field(noun.role), other), 0.0
    elif isinstance(noun, s.Things):
        yield from (
            (s.sharing(s.Field(path.steps[0]), other), 0.1)
            for path in a.paths.between(s.class_of(other), noun.cls)[:1]
            if len(path.steps) == 1
        )


def in_common(a: Affinity, noun: s.Set, other: s.Set) -> Readings:
    """To share a border with something is to border it."""
    role = s.role_of(noun)
    mutual = role and role.source is role.target
    return a.related(role, other) if role and mutual else sharing(a, noun, other)


def further(a: Affinity, test: s.Test) -> Readings:
    bare = isinstance(test, s.Related) and not test.step and isinstance(test.set, s.Values | s.Things)
    yield test, 0.8 if bare else 0.02


def either(a: Affinity, first: s.Test, second: s.Test) -> Readings:
    match first, second:
        case s.Compare(_, left), s.Compare(operator, s.When() | s.Size(), right) if comparable(left, right):
            second = s.Compare(operator, left, right)  # "older than 60 or under 20"
    yield s.AnyOf((*(first.tests if isinstance(first, s.AnyOf) else (first,)), second)), 0.05


# Values


def not_valued(a: Affinity, field: s.Field, name: s.Named) -> Readings:
    if s.property_of(field) is name.property:
        yield s.Not(s.Related(name)), 0.0


def missing(a: Affinity, what: s.Set) -> Readings:
    if isinstance(what, s.Values | s.Things):
        yield s.Not(s.Related(what)), 0.0


def matching(a: Affinity, field: s.Measure | None, first: str, second: str | None, text: str) -> Readings:
    if field is None or s.type_of(field) is Scalar.TEXT:
        yield s.Compare(first, field or s.Label(), text), 0.0 if field else 0.2


def label(a: Affinity) -> Readings:
    yield s.Label(), 0.3


def matching_in(a: Affinity, test: str | None, text: str, field: s.Measure) -> Readings:
    prop = s.property_of(field)
    unlikely = prop is not None and is_category(prop) and prop.name != prop.domain.label
    return ((found, cost + 0.1 + 0.5 * unlikely) for found, cost in matching(a, field, test or "contains", None, text))
