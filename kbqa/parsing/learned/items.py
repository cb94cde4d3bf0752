"""What the network may point at: the part of the schema that a question is about, and its values and literals."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from kbqa import sketch as s
from kbqa.language.literals import Number, tidy
from kbqa.linking.degrees import Degree
from kbqa.linking.function_words import is_name
from kbqa.linking.kinds import is_flag, is_money, is_time
from kbqa.linking.links import LOOSE, Lattice, Link
from kbqa.programs.tree import Leaf
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.paths import Paths, Step
from kbqa.schema.storage import ForeignKey

MAX_CLASSES, MAX_MEMBERS = 9, 40
MAX_MENTIONS = {"VALUE": 14, "NUMBER": 8, "PERIOD": 6, "TEXT": 6, "UNIT": 2}
MAX_CATEGORIES, SMALL_CATEGORY = 16, 8  # values offered unmentioned, and how many their property may have
UNMENTIONED = 2.5  # what such a class or member costs more than the class that it is near
SOLID = 0.7

Term = Class | Property | Relation | s.Defined | s.Arithmetic


@dataclass(frozen=True)
class Item:
    leaf: Leaf
    text: str = ""  # what the network reads of it; a mention has none, being read in the question
    link: Link | None = None  # the mention


class Selector:
    def __init__(self, schema: Schema, paths: Paths, samples: Mapping[Property, Sequence[str]]) -> None:
        self.schema, self.paths, self._samples = schema, paths, samples
        self._ways = Counter(frozenset((each.domain, each.range)) for each in schema.relations)

    def within(self, region: Paths | None) -> "Selector":
        """That of a lattice's region, if it has one."""
        return Selector(region.schema, region, self._samples) if region else self

    def items(self, lattice: Lattice, *, needed: Collection[Leaf] = (), limit: int = MAX_MEMBERS) -> list[Item]:
        """Each class with its members, then the mentions. In training, what is `needed` is kept whatever it costs.

        An amount that the linker derives, such as revenue, is offered as if it were a column of that name.
        """
        mentions = list(_mentions(lattice))
        costs: dict[object, float] = defaultdict(lambda: 99.0)
        named = [(term, link.cost) for link in lattice.links for term in terms_in(link.meaning)]
        for term, cost in (*named, *((term, -9.0) for leaf in needed for term in terms_in(leaf))):
            costs[term] = min(costs[term], cost)
            costs[owner(term)] = min(costs[owner(term)], cost + 0.2)
        classes = self._classes(costs)
        members = [
            (self._cost(member, costs, rank), member)
            for rank, cls in enumerate(classes)
            for member in self._members(cls)
        ]
        kept = {member for cost, member in sorted(members, key=lambda pair: pair[0])[:limit] if cost < 99}
        offered = self._categories(lattice, [member for _, member in members if member in kept], mentions, needed)
        formulas = _formulas(lattice)
        items = []
        for cls in classes:
            items.append(Item(cls, cls.phrase))
            own = (link for formula, link in formulas.items() if owner(formula) is cls)
            items += (Item(link.meaning, lattice.quote(link.start, link.end).lower()) for link in own)
            for member in (member for member in self._members(cls) if member in kept):
                items.append(Item(member, member.name if isinstance(member, s.Defined) else member.phrase))
                items += offered.get(member, ())
        return items + mentions

    def _classes(self, costs: dict[object, float]) -> list[Class]:
        seeds = [(cls, cost) for cls, cost in costs.items() if isinstance(cls, Class)] or [(self.schema.main, 1.0)]
        for seed, cost in sorted(seeds, key=lambda pair: pair[1])[:MAX_CLASSES]:
            for cls, length in self.paths.around(seed):
                costs[cls] = min(costs[cls], max(cost, 0) + UNMENTIONED / 2 * length + 0.01)
        found = (cls for cls in costs if isinstance(cls, Class))
        return sorted(found, key=lambda cls: (costs[cls], cls.name))[:MAX_CLASSES]

    def _members(self, cls: Class) -> Iterator[Property | Relation | s.Defined]:
        yield from self.schema.members_of(cls)
        yield from (s.Defined(each.name, cls, each.function) for each in self.schema.definitions if each.cls is cls)

    def _cost(self, member: Term, costs: Mapping[object, float], rank: int) -> float:
        """The only key between two tables need not be offered, since the elaborator finds it."""
        cls = owner(member)
        if isinstance(member, Relation):
            sole = member.domain is not member.range and self._ways[frozenset((cls, member.range))] == 1
            extra = 99.0 if sole and isinstance(member.storage, ForeignKey) else 0.0
        elif isinstance(member, Property):
            usual = is_time(member) or is_money(member)
            extra = (
                -1.5 if member.name == cls.label else 0.8 * member.identifier + 1.5 * member.superseded - 0.3 * usual
            )
        else:
            extra = 0.0
        return min(costs.get(member, 99.0), max(costs[cls], 0) + UNMENTIONED + extra + 0.1 * rank)

    def _categories(
        self, lattice: Lattice, members: Sequence[Term], mentions: Sequence[Item], needed: Collection[Leaf]
    ) -> dict[Term, list[Item]]:
        """If a word has no good link, it may mean a value by another name: "outstanding" for "Open"."""
        said = {
            (each.leaf.property, value)
            for each in mentions
            if isinstance(each.leaf, s.Named)
            for value in each.leaf.values
        }
        wanted = {
            leaf.property
            for leaf in needed
            if isinstance(leaf, s.Named) and (leaf.property, leaf.values[0]) not in said
        }
        linked = {at for link in lattice.links if link.cost <= SOLID and link.terminal not in LOOSE for at in link.span}
        offered: dict[Term, list[Item]] = {}
        room = 0 if linked.issuperset(lattice.content) else MAX_CATEGORIES
        for prop in sorted((each for each in members if isinstance(each, Property)), key=lambda each: each.distinct):
            texts = [text for text in self._samples.get(prop, ()) if (prop, text) not in said]
            if 1 < prop.distinct <= SMALL_CATEGORY and (prop in wanted or (len(texts) <= room and not prop.unique)):
                offered[prop] = [Item(s.Named(prop, (text,)), text) for text in texts]
                room -= len(texts)
        return offered


def owner(term: Term) -> Class:
    return (
        term if isinstance(term, Class) else term.domain if isinstance(term, Property | Relation) else s.class_of(term)
    )


def terms_in(meaning: object) -> Iterator[Term]:
    """The classes and members of which a link's meaning, or a sketch, is made."""
    for node in s.walk(meaning):
        match node:
            case Class() | Property() | Relation() | s.Defined():
                yield node
            case s.Field(inner) | s.Named(inner) | Step(inner) | Degree(inner):
                yield from terms_in(inner)
            case s.Related(step=Step() as step) | s.Count(step=Step() as step):
                yield step.relation
            case s.Things(cls, _, role):
                yield from terms_in((cls, role))


def _formulas(lattice: Lattice) -> dict[s.Arithmetic, Link]:
    """Those that are the best reading of their words."""
    fields = sorted((link for link in lattice.links if link.terminal == "FIELD"), key=lambda link: -link.cost)
    best = {link.span: link for link in fields if link.cost <= SOLID}
    return {link.meaning: link for link in best.values() if isinstance(link.meaning, s.Arithmetic)}


def _mentions(lattice: Lattice) -> Iterator[Item]:
    found: dict[str, dict[Leaf, Link]] = defaultdict(dict)
    for link in sorted(_literal_links(lattice), key=lambda link: (link.cost - 0.1 * len(link.span), link.start)):
        if len(found[link.terminal]) < MAX_MENTIONS[link.terminal]:
            found[link.terminal].setdefault(link.meaning, link)
    links = sorted((link for each in found.values() for link in each.values()), key=lambda link: link.start)
    return (Item(link.meaning, link=link) for link in links)


def _literal_links(lattice: Lattice) -> Iterator[Link]:
    units = {link.start: link for link in lattice.links if link.terminal == "UNIT"}
    numbered = {link.end for link in lattice.links if link.terminal == "NUMBER"}
    for link in lattice.links:
        match link.terminal, link.meaning:
            case "VALUE", s.Named(prop, values) if not is_flag(prop) and (isinstance(values[0], str) or prop.codes):
                yield link._replace(meaning=replace(link.meaning, jointly=False))
            case "NUMBER", Number(value, unit=None) if unit := units.get(link.end):
                yield link._replace(end=unit.end, meaning=replace(link.meaning, unit=unit.meaning))
            case "NUMBER", Number(value):
                yield link
                if lattice.quote(link.start, link.end).endswith("%"):
                    yield link._replace(meaning=Number(tidy(value / 100)), cost=SOLID)
            case "UNIT", _ if link.start not in numbered:
                yield link
            case "PERIOD" | "TEXT", _:
                yield link
    for named, group in groupby(lattice.content, key=lambda at: is_name(lattice.tokens, at)):
        run = list(group)
        if named and run[-1] - run[0] < len(run):
            yield Link(run[0], run[-1] + 1, "TEXT", lattice.quote(run[0], run[-1] + 1), 0.3)
