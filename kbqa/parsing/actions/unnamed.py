"""Questions that leave out their noun: "who is on leave", "how many have no address", "top 5 by area"."""

from collections.abc import Iterator

from kbqa import sketch as s
from kbqa.language.literals import Number
from kbqa.linking.kinds import is_lookup, is_of_people, names_a
from kbqa.parsing.actions.rankings import Ranking, by_measure, rank
from kbqa.parsing.affinity import HOP, Affinity
from kbqa.parsing.chart import Readings
from kbqa.schema.model import Class, Property
from kbqa.schema.paths import Step


def count_those(a: Affinity, test: s.Test) -> Readings:
    names_a_noun = isinstance(test, s.Related) and not test.step and not isinstance(test.set, s.Named)
    for cls in () if names_a_noun else _classes_of(a, test):
        yield from ((s.Count(those), cost + 0.15) for those, cost in a.restrict(s.Things(cls), test))


def whoever(a: Affinity, kind: str, test: s.Test) -> Readings:
    names_one = (
        isinstance(test, s.Related)
        and not test.step
        and (a.is_individual(test.set) or not isinstance(test.set, s.Named))
    )
    for cls in () if names_one else _classes_of(a, test):
        for noun, cost in _nouns(a, kind, cls):
            yield from ((those, cost + more + 0.2) for those, more in a.restrict(noun, test))


def whoever_ranks(a: Affinity, kind: str, ranking: Ranking) -> Readings:
    measure = ranking.measure
    if isinstance(measure, s.Count) and measure.step:
        cls = measure.step.source
    else:
        cls = a.schema.main if isinstance(measure, s.Size | s.Frequency) else s.class_of(measure)
    for noun, cost in _nouns(a, kind, cls):
        yield from ((top, cost + more + 0.15) for top, more in rank(a, noun, ranking))


def top_by(a: Affinity, before: int | None, extreme: str, after: Number | None, measure: s.Measure) -> Readings:
    for ranking, _ in by_measure(a, before, extreme, after, measure):
        yield from ((top, cost + 0.15) for top, cost in whoever_ranks(a, "person", ranking))


def _nouns(a: Affinity, kind: str, cls: Class) -> Iterator[tuple[s.Set, float]]:
    """What "who", "where" or "when" may stand for, when something is said of this class."""
    if kind == "amount":
        return
    fits = (
        is_of_people(cls, a.schema)
        if kind == "person"
        else any(names_a(kind, phrase) for phrase in (cls.phrase, *cls.aliases))
    )
    if kind in ("person", "place") and cls.label:
        yield s.Things(cls), 0.0 if fits else 0.35 if kind == "person" else 1.0
    for field, far in a.defaults.of_kind(kind, cls):
        step = field.member
        yield s.Things(step.target, role=step) if isinstance(step, Step) else s.Values(field), 0.15 + HOP * far
    if kind == "person":  # teams and firms are "who" too
        for shift, step in a.paths.steps_from(cls):
            if step.to_one and step.target.label and not shift and not cls.label:
                yield s.Things(step.target), 0.3
        names = [prop for prop in a.schema.properties_of(cls) if prop.range is s.type_of(s.Label())]
        yield from ((s.Values(s.Field(prop)), 0.6) for prop in names[:1] if not cls.label)


def _classes_of(a: Affinity, test: s.Test) -> list[Class]:
    match test:
        case s.Related(s.Named(prop), None) if is_lookup(prop) and (users := a.defaults.referring(prop.domain)):
            return [*(cls for cls in users if not cls.auxiliary)][:1] or [prop.domain]  # "how many are comedies"
        case s.Related(_, Step(source=cls)) | s.Related(s.Named(Property(domain=cls))):
            return [cls]
        case s.Related(s.Things(role=Step(source=cls))):
            return [cls]
        case s.Related(related):
            return [s.class_of(related)]
        case s.Compare(_, s.Count(step=Step(source=cls))):
            return [cls]
        case s.Compare(_, s.Count(counted)):
            return [step.target for shift, step in a.paths.steps_from(s.class_of(counted)) if not shift]
        case s.Compare(_, s.When() | s.Size() | s.Label() | s.Frequency()):
            return [a.schema.main]
        case s.Compare(_, measure):
            return [s.class_of(measure)]
        case s.Not(inner) | s.Every(inner) | s.AllOf((inner, *_)) | s.AnyOf((inner, *_)):
            return _classes_of(a, inner)
    return []
