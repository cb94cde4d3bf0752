"""Noun phrases. Each means a set."""

from dataclasses import replace

from kbqa import sketch as s
from kbqa.language.literals import Number
from kbqa.linking.degrees import Degree
from kbqa.linking.kinds import is_category, is_quantity
from kbqa.linking.senses import senses, spell_out
from kbqa.logic.types import Scalar
from kbqa.parsing.actions.conditions import subject_gap
from kbqa.parsing.actions.rankings import Ranking, by_degree, rank
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.chart import Readings
from kbqa.schema.model import Class
from kbqa.schema.paths import Step


def things(a: Affinity, cls: Class) -> Readings:
    yield s.Things(cls), 0.0


def values(a: Affinity, field: s.Measure) -> Readings:
    """The values of a field. A date may also stand for its events, as in "how many hires"."""
    prop = s.property_of(field)
    if isinstance(field, s.Field | s.Part) and not (prop and prop.superseded and is_quantity(prop)):
        yield (
            s.Values(field),
            0.45
            if prop and is_quantity(prop) and not is_category(prop)
            else 0.25
            if prop and (prop.unique or prop.range is not Scalar.TEXT)
            else 0.1,
        )
    if prop and prop.range is Scalar.DATE and not set(spell_out(prop.phrase)) <= set(senses("kinds")["time"]):
        yield s.Where(s.Things(prop.domain), (s.Related(s.Values(s.Field(prop))),)), 0.4


def kind(a: Affinity, name: s.Named) -> Readings:
    if not a.is_individual(name):
        yield name, 0.1


def different(a: Affinity, noun: s.Set) -> Readings:
    """Rows are all different, so the word more likely speaks of values."""
    yield noun, 0.3 * isinstance(s.head(noun), s.Things)


def role(a: Affinity, step: Step) -> Readings:
    relation = step.relation
    cost = 0.15 + 0.3 * (relation.verbal and step.forward) + 0.6 * (relation.phrase == step.source.phrase)
    yield s.Things(step.source, role=step.reverse), cost


def ranked_name(a: Affinity, meaning: tuple[Class | s.Field | Step, Degree]) -> Readings:
    named, degree = meaning
    cls = named.source if isinstance(named, Step) else named
    yield s.Top(s.Things(cls) if isinstance(cls, Class) else s.Values(cls), degree.field, 1, degree.grows), 0.0


def compound(a: Affinity, before: s.Set | Class | s.Time, noun: s.Set) -> Readings:
    test: s.Test
    if isinstance(before, s.Time):
        test, cost = s.Compare("=", s.When(), before), 0.15
    elif isinstance(before, Class):
        test, cost = s.Related(s.Things(before)), 0.3 + 0.4 * (before is s.class_of(noun))
    else:
        test, cost = s.Related(before), 0.12
    return ((found, cost + more) for found, more in a.restrict(noun, test))


def compound_not(a: Affinity, name: s.Named, noun: s.Set | None) -> Readings:
    those = modified(a, noun or s.Things(s.class_of(name)), s.Not(s.Related(name)))
    return ((found, cost + 0.3 * (noun is None)) for found, cost in those)


def modified(a: Affinity, noun: s.Set, test: s.Test) -> Readings:
    return a.restrict(noun, test)


# Superlatives


def superlative(a: Affinity, before: int | None, degree: Degree, after: Number | None, noun: s.Set) -> Readings:
    for ranking, cost in by_degree(a, before or _count(after), degree, None) if not after or _count(after) else ():
        yield from ((top, cost + more) for top, more in rank(a, noun, ranking))


def extreme_of(
    a: Affinity, before: int | None, extreme: str, after: Number | None, field: s.Measure | None, noun: s.Set
) -> Readings:
    if not after or _count(after):
        ranking = Ranking(field or s.Size(), before or _count(after), extreme == "most")
        yield from ((top, cost + 0.2) for top, cost in rank(a, noun, ranking))


def commonest(a: Affinity, k: int | None, extreme: str, noun: s.Set) -> Readings:
    return rank(a, noun, Ranking(s.Frequency(), k, extreme == "most"))


def several(a: Affinity, number: Number, noun: s.Set) -> Readings:
    if (k := _count(number)) and not isinstance(noun, s.Top):
        yield s.Top(noun, s.Size(), k, descending=None), 0.25


def size(a: Affinity, number: Number) -> Readings:
    if k := _count(number):
        yield k, 0.0


def top_size(a: Affinity, extreme: str, number: Number) -> Readings:
    return size(a, number) if extreme == "most" else ()


def _count(number: Number | None) -> int | None:
    plain = (
        number and not (number.money or number.ordinal) and isinstance(number.value, int) and 0 < number.value <= 1000
    )
    return int(number.value) if number and plain else None


def ranked(a: Affinity, noun: s.Set, ranking: Ranking) -> Readings:
    """A ranking prefers the nearest noun, as in "the cities of the state with the largest population"."""
    nearer = any(isinstance(test, s.Related) and not isinstance(s.head(test.set), s.Named) for test in s.tests_of(noun))
    return ((top, cost + 0.15 * nearer) for top, cost in rank(a, noun, ranking))


def ranked_by(a: Affinity, noun: s.Set, measure: s.Measure) -> Readings:
    """The measure overrules the adjective's own: "the largest state by population"."""
    if isinstance(noun, s.Top) and noun.descending is not None:
        yield from rank(a, noun.set, Ranking(measure, noun.k, noun.descending))


# Names


def either_value(a: Affinity, name: s.Named, more: s.Named) -> Readings:
    if name.property is more.property and name.partly == more.partly:
        yield replace(name, values=name.values + more.values), 0.0


def both_values(a: Affinity, name: s.Named, more: s.Named) -> Readings:
    return ((replace(both, jointly=True), cost) for both, cost in either_value(a, name, more))


def apposition(a: Affinity, cls: Class, name: s.Named) -> Readings:
    prop = name.property
    if a.are_kin(cls, prop.domain) and (prop.identifier or prop.name == prop.domain.label):
        yield name, a.apart(cls, prop.domain)


def apposition_last(a: Affinity, name: s.Named, cls: Class) -> Readings:
    return apposition(a, cls, name)


def field_value(a: Affinity, field: s.Field | s.Part, name: s.Named) -> Readings:
    if (prop := s.property_of(field)) is name.property:
        yield name, 0.0
    elif prop and prop.identifier and prop.range is Scalar.TEXT:
        referring = prop.domain is not name.property.domain or a.schema.referent(prop)
        if referring and a.apart(prop.domain, name.property.domain) < 0.4:
            yield replace(name, property=prop), 0.1  # the values of a referring column are indexed where they lead


def value_field(a: Affinity, name: s.Named, field: s.Field | s.Part) -> Readings:
    return field_value(a, field, name)


def numbered(a: Affinity, cls: Class, number: Number) -> Readings:
    keys = [
        prop for prop in a.schema.properties_of(cls) if prop.range is Scalar.NUMBER and prop.identifier and prop.unique
    ]
    if keys and isinstance(number.value, int) and not (number.money or number.unit):
        known = keys[0].bounds is not None and keys[0].bounds[0] <= number.value <= keys[0].bounds[1]
        yield s.Named(keys[0], (number.value,)), 0.2 if known else 0.7


# Relations as nouns, and relative clauses without a noun


def role_of_class(a: Affinity, step: Step, cls: Class) -> Readings:
    if a.are_kin(step.source, cls):
        yield step, 0.15


def related_to(a: Affinity, step: Step, link: str | None, target: s.Set) -> Readings:
    for test, cost in subject_gap(a, step, link, target):
        yield s.Where(s.Things(test.step.source, implied=True), (test,)), cost + 0.1


def possessed(a: Affinity, owner: s.Set, step: Step) -> Readings:
    return related_to(a, step, None, owner)


def object_of(a: Affinity, subject: s.Set, step: Step) -> Readings:
    return ((found, cost + 0.25) for found, cost in related_to(a, step.reverse, None, subject))
