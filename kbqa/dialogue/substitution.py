"""Put a new condition, name or noun in the place of an old one of its kind."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kbqa import sketch as s
from kbqa.dialogue.editor import Edited
from kbqa.language.literals import Number
from kbqa.linking.kinds import is_time
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.defaults import comparable
from kbqa.schema.model import Class, Property
from kbqa.schema.paths import Step

EARLIER = 0.08  # for each place before the last that the new one might take


def exchanged(sketch: s.Node, old: object, new: object) -> s.Node:
    """A test that is exchanged for None goes."""

    def change(node: object) -> object:
        if isinstance(node, s.Where):
            node = s.where(node.set, *filter(None, node.tests))
        return new if type(node) is type(old) and node == old else node

    return s.rewrite(sketch, change)


def tests_in(question: s.Question) -> list[s.Test]:
    """However deep, in the order of the question."""
    found: list[s.Test] = []
    for node in s.walk(question):
        found += node.tests if isinstance(node, s.Where) else [node.test] if isinstance(node, s.Under) else ()
        found += (node.ends or ()) if isinstance(node, s.Change) else ()
    return list(dict.fromkeys(found))


def rivals(question: s.Question, new: s.Test) -> Iterator[tuple[s.Test, s.Test]]:
    """Each old test about the same as the new one, with the new one as it would stand in its place."""
    olds = tests_in(question)
    for core in _cores(new):
        if found := [(old, _in_terms_of(old, core)) for old in olds if _are_rivals(old, core)]:
            yield from found
            return


def substitutions(question: s.Question, new: s.Test) -> Edited:
    """The question with the new test for an old one. A name takes another's place, whatever was said of that."""
    name, olds = _namesakes(question, new)
    places: Sequence[tuple[object, object]]
    places = [(old, name) for old in olds] if olds and name not in olds else list(rivals(question, new))
    if isinstance(head := s.head(question.subject), s.Named) and new == s.Not(s.Related(head)):
        places = [(head, s.Where(s.Things(s.class_of(head), implied=True), (new,)))]
    for rank, (old, own) in enumerate(reversed(places)):
        edited = exchanged(question, old, own)
        if isinstance(own, s.AllOf) or (isinstance(own, s.Compare) and own.operator == "="):
            for other, _ in places:  # it stands for both ends of a range
                bound = isinstance(other, s.Compare) and other.operator != "="
                edited = exchanged(edited, other, None) if bound else edited
        yield edited, EARLIER * rank


def alternatives(question: s.Question, new: s.Test) -> Edited:
    """The question about those that pass an old test or the new one."""
    (name, olds), tests = _namesakes(question, new), tests_in(question)
    if name and s.Not(s.Related(name)) in tests:
        yield exchanged(question, s.Not(s.Related(name)), None), 0.0
    elif name and olds:
        old = olds[-1]
        if old.partly == name.partly and not any(isinstance(test, s.Not) and old in s.walk(test) for test in tests):
            yield exchanged(question, old, replace(old, values=tuple(dict.fromkeys(old.values + name.values)))), 0.0
    else:
        for test, own in list(rivals(question, new))[-1:]:
            yield exchanged(question, test, s.AnyOf((*(test.tests if isinstance(test, s.AnyOf) else [test]), own))), 0.0


def excludes(old: s.Test, new: s.Test) -> bool:
    """Whether the two give different values for one thing, so that asking for both would be idle."""
    names = _name_in(old), _name_in(new)
    if names[0] and names[1]:
        return names[0].property.single
    if isinstance(old, s.Not) != isinstance(new, s.Not):
        return old == s.Not(new) or new == s.Not(old)
    return all(isinstance(each, s.Compare) and each.operator == "=" for each in (old, new))


def renamed(a: Affinity, question: s.Question, name: s.Named) -> Edited:
    """Of another kind of thing: "what about Chicago", after "the population of Texas"."""
    for old in dict.fromkeys(_names(question)):
        if a.is_individual(old) and a.is_individual(name) and old.property is not name.property:
            edited = exchanged(question, old, name)
            if s.head(question.subject) != old:
                yield edited, 0.3 + a.apart(s.class_of(question.subject), s.class_of(name))
            elif moved := moved_to(a, edited, s.class_of(old), s.class_of(name)):
                yield moved, 0.05


def moved_to(a: Affinity, question: s.Question, old: Class, new: Class) -> s.Question | None:
    """With the new class for the old, and its properties for those of the same name. None if it lacks one."""
    named: dict[str, Property | None] = {prop.phrase: prop for prop in a.schema.properties_of(new)}
    if label := a.schema.label(old):
        named[label.phrase] = a.schema.label(new)

    def move(node: object) -> object:
        match node:
            case s.Things(cls, implied) if cls is old:
                return s.Things(new, implied)
            case s.Field(Property() as prop) if prop.domain is old and (own := named.get(prop.phrase)):
                return s.Field(own)
            case s.Related(step=Step() as step) | s.Count(step=Step() as step) if old in (step.source, step.target):
                return replace(node, step=None)
        return node

    moved = s.rewrite(question, move)
    return None if any(isinstance(node, s.Field) and s.class_of(node) is old for node in s.walk(moved)) else moved


def _namesakes(question: s.Question, new: s.Test) -> tuple[s.Named | None, list[s.Named]]:
    """The name of which a test speaks, and the question's own names of that kind."""
    name = next(filter(None, map(_name_in, _cores(new))), None)
    return name, [each for each in dict.fromkeys(_names(question)) if name and each.property is name.property]


def _names(question: s.Question) -> Iterator[s.Named]:
    return (node for node in s.walk(question) if isinstance(node, s.Named))


def _name_in(test: s.Test) -> s.Named | None:
    return test.set if isinstance(test, s.Related) and isinstance(test.set, s.Named) and not test.step else None


def _cores(test: s.Test) -> Iterator[s.Test]:
    """The innermost first: "for singers under 30" is, at its core, "under 30"."""
    if isinstance(test, s.Related) and not test.step and isinstance(test.set, s.Where) and not test.set.tests[1:]:
        yield from _cores(test.set.tests[0])
    yield test


def _topic(test: s.Test) -> object:
    """What a test is about: a measure, a class, or the time."""
    match test:
        case s.Not(inner) | s.Also(inner) | s.Every(inner) | s.AllOf((inner, *_)) | s.AnyOf((inner, *_)):
            return _topic(inner)
        case s.Related(s.Named(prop)):
            return s.Field(prop)
        case s.Related(s.Values(field)):
            return field
        case s.Related(of) | s.Compare(_, s.Count(of)):
            return s.class_of(of)
        case s.Compare(_, left):
            return left
    return None


def _are_rivals(old: s.Test, new: s.Test) -> bool:
    steps = {test.step for test in (old, new) if isinstance(test, s.Related) and test.step}
    topics = _topic(old), _topic(new)
    if s.When() in topics:
        return all(map(_is_about_time, (old, new)))
    if s.Size() in topics:
        return all(map(_is_about_amounts, (old, new)))
    return topics[0] == topics[1] and len(steps) < 2


def _is_about_time(test: s.Test) -> bool:
    topic = _topic(test)
    prop = s.property_of(topic) if isinstance(topic, s.Field) else None
    dated = isinstance(topic, s.When) or (prop is not None and is_time(prop))
    return dated or any(isinstance(each.right, s.Time) for each in s.compared(test))


def _is_about_amounts(test: s.Test) -> bool:
    return any(isinstance(each.right, Number) for each in s.compared(test)) and not _is_about_time(test)


def _in_terms_of(old: s.Test, new: s.Test) -> s.Test:
    """ "In 2022" is of the date that the old test was about."""
    topic = _topic(old)

    def settle(node: object) -> object:
        match node:
            case s.Compare(_, s.When() | s.Size(), right) if isinstance(topic, s.Measure) and comparable(topic, right):
                return replace(node, left=topic)
        return node

    return s.rewrite(new, settle)
