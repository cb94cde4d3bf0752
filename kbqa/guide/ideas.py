"""Kinds of example question. An idea has the words for a template in `ontology/`, and a sketch of what is meant."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product

from kbqa import sketch as s
from kbqa.guide.topics import Group, Topics, plural_for, spoken
from kbqa.language.literals import Number
from kbqa.linking.kinds import is_flow, names_a
from kbqa.logic.paraphrase.english import conjugated, plural
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property
from kbqa.schema.paths import Step

TOP = 5
MAX_NAME = 30  # characters


@dataclass(frozen=True)
class Idea:
    template: str
    words: dict[str, str]
    meant: s.Question
    about: tuple[object, ...]  # the topics that it uses up


def breakdown(topics: Topics, cls: Class) -> Iterator[Idea]:
    for amount, group in product(topics.amounts(cls), topics.groups(cls, few=True)):
        function, words = _summary(amount), {"amount": spoken(amount), "group": group.phrase}
        meant = s.Question(s.Things(cls), (s.Fold(function, s.Field(amount)),), (group.set,))
        yield Idea(f"{function} by group", words, meant, (amount, group))


def trend(topics: Topics, cls: Class) -> Iterator[Idea]:
    for amount in topics.amounts(cls):
        for name, period in _periods(topics.time(amount)).items():
            meant = s.Question(s.Things(cls), (s.Fold(_summary(amount), s.Field(amount)),), (s.Values(period),))
            yield Idea(f"{_summary(amount)} by {name}", {"amount": spoken(amount)}, meant, (amount,))


def leader(topics: Topics, cls: Class) -> Iterator[Idea]:
    for amount, group in _contests(topics, cls):
        best = s.Top(group.set, s.Fold(_summary(amount), s.Field(amount)))
        words = {"group": group.phrase, "amount": spoken(amount)}
        yield Idea(f"highest {_summary(amount)}", words, s.Question(best), (amount, group))


def ranking(topics: Topics, cls: Class) -> Iterator[Idea]:
    things = plural_for(cls)
    for amount in topics.amounts(cls) if topics.label(cls) and things and cls.size > TOP else ():
        words = {"amount": spoken(amount), "count": str(TOP), "things": things}
        yield Idea("top things", words, s.Question(s.Top(s.Things(cls), s.Field(amount), TOP)), (amount,))
    for amount, group in _contests(topics, cls):
        words = {"amount": spoken(amount), "count": str(TOP), "groups": plural(group.phrase)}
        meant = s.Question(s.Top(group.set, s.Fold(_summary(amount), s.Field(amount)), TOP))
        yield Idea(f"top by {_summary(amount)}", words, meant, (amount, group))


def tally(topics: Topics, cls: Class) -> Iterator[Idea]:
    things = plural_for(cls)
    for group in topics.groups(cls, few=True) if things else ():
        meant = s.Question(s.Things(cls), (s.Count(s.Things(cls)),), (group.set,))
        yield Idea("count by group", {"things": things, "group": group.phrase}, meant, (group,))


def commonest(topics: Topics, cls: Class) -> Iterator[Idea]:
    things = plural_for(cls)
    for group in [*topics.groups(cls, few=False), *topics.groups(cls, few=True)] if things else ():
        meant = s.Question(s.Top(group.set, s.Count(s.Things(cls))))
        yield Idea("most things", {"things": things, "group": group.phrase}, meant, (group,))


def related(topics: Topics, cls: Class) -> Iterator[Idea]:
    things = plural_for(cls)
    for relation in topics.relations(cls) if things else ():
        step, words = Step(relation), {"things": things}
        if relation.verbal and (named := _foremost(topics, relation.range)):
            words |= {"verb": conjugated(relation.phrase, several=True), "name": str(named.values[0])}
            yield Idea(
                "related by verb", words, s.Question(s.where(s.Things(cls), s.Related(named, step))), (relation,)
            )
        elif relation.single and topics.label(relation.range) and (named := _foremost(topics, cls)):
            words |= {"member": spoken(relation), "name": str(named.values[0])}
            who = names_a("person", relation.range.phrase) and not names_a("place", relation.range.phrase)
            yield Idea("person" if who else "fact", words, s.Question(s.targets(step, named)), (relation,))


def fact(topics: Topics, cls: Class) -> Iterator[Idea]:
    for amount in topics.amounts(cls):
        if named := _foremost(topics, cls):
            words = {"member": spoken(amount), "name": str(named.values[0])}
            yield Idea("fact", words, s.Question(named, (s.Field(amount),)), (amount,))


def filtered(topics: Topics, cls: Class) -> Iterator[Idea]:
    for amount, group in product(topics.amounts(cls), [*topics.groups(cls, few=True), *topics.groups(cls, few=False)]):
        if named := _largest(topics, group, cls):
            meant = s.Question(s.where(s.Things(cls), s.Related(named)), (s.Fold(_summary(amount), s.Field(amount)),))
            words = {"amount": spoken(amount), "name": str(named.values[0])}
            if words["name"].islower() and (things := plural_for(cls)):
                words["name"] += f" {things}"
            yield Idea(f"{_summary(amount)} for value", words, meant, (amount, group))


def threshold(topics: Topics, cls: Class) -> Iterator[Idea]:
    things = plural_for(cls)
    for amount in topics.amounts(cls) if things else ():
        [(mean,)] = topics.source.rows(s.Question(s.Things(cls), (s.Fold("mean", s.Field(amount)),)))
        if isinstance(mean, int | float) and 1 <= mean < 1e15:
            bound = int(float(f"{mean:.1g}"))
            above = s.where(s.Things(cls), s.Compare(">", s.Field(amount), Number(bound)))
            words = {"things": things, "amount": spoken(amount), "number": f"{bound:,}"}
            yield Idea("count above", words, s.Question(above, (s.Count(s.Things(cls)),)), (amount,))


def size(topics: Topics, cls: Class) -> Iterator[Idea]:
    if things := plural_for(cls):
        yield Idea("count", {"things": things}, s.Question(s.Things(cls), (s.Count(s.Things(cls)),)), ())


Kind = Callable[[Topics, Class], Iterator[Idea]]
CHARTED: tuple[Kind, ...] = (breakdown, ranking, tally, trend)
KINDS: tuple[Kind, ...] = (breakdown, trend, commonest, ranking, related, filtered, tally, leader, threshold, fact)


def _summary(amount: Property) -> str:
    return "sum" if is_flow(amount.phrase) and not amount.depends_on else "mean"


def _periods(time: Property | None) -> dict[str, s.Field | s.Part]:
    if time and time.range is Scalar.DATE:
        return {"month": s.Part("year-month", s.Field(time)), "year": s.Part("year", s.Field(time))}
    return {"year": s.Field(time)} if time else {}


def _contests(topics: Topics, cls: Class) -> Iterator[tuple[Property, Group]]:
    """Not "the state with the highest average population", if states have a population as their cities do."""
    for amount, group in product(topics.amounts(cls), topics.groups(cls, few=False)):
        rivals = topics.source.schema.properties_of(group.set.cls) if isinstance(group.set, s.Things) else []
        if all(each.phrase != amount.phrase for each in rivals):
            yield amount, group


def _foremost(topics: Topics, cls: Class) -> s.Named | None:
    """The greatest of its kind is the likeliest to be known."""
    if not (label := topics.label(cls)):
        return None
    amounts = topics.amounts(cls)
    things = s.Top(s.Things(cls), s.Field(amounts[-1]), TOP) if amounts else s.Things(cls)
    return _named(topics, label, s.Question(things, (s.Field(label),)))


def _largest(topics: Topics, group: Group, cls: Class) -> s.Named | None:
    return _named(topics, group.name, s.Question(s.Top(group.set, s.Count(s.Things(cls)), TOP)))


def _named(topics: Topics, prop: Property, names: s.Question) -> s.Named | None:
    """One that reads as a name in a sentence."""
    texts = (str(row[0]) for row in topics.source.rows(names, TOP) if row[0] is not None)
    text = next(
        (
            each
            for each in texts
            if 1 < len(each) <= MAX_NAME and not each.isupper() and each.replace(" ", "").isalpha()
        ),
        None,
    )
    return s.Named(prop, (text,)) if text else None
