"""The parts of a schema that are worth a question, and the words for them."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from kbqa import sketch as s
from kbqa.language.languages import detect
from kbqa.language.units import spellings
from kbqa.language.wordnet import entry, is_word, lemmas
from kbqa.linking.kinds import is_flag, is_flow, is_money, is_quantity, names_a
from kbqa.linking.senses import spell_out
from kbqa.logic.paraphrase.english import plural
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.model import Class, Member, Property, Relation
from kbqa.source import Source

MAX_CLASSES, MAX_PARTS = 5, 4  # the rest of a large schema is duller
FEW_GROUPS, SOME_GROUPS = 12, 25  # so many bars are taken in at a glance, and so many fit on a screen
MOSTLY = 0.7
REPEATING = 2.5  # to be used again, a part must rank so much higher than another

Part = TypeVar("Part")


@dataclass(frozen=True)
class Group:
    """What the things of a class fall into: the values of a column, or the things of another class."""

    phrase: str
    set: s.Values | s.Things
    name: Property
    size: int


class Topics:
    """Each list has the most interesting first, unless questions have used that already."""

    def __init__(self, source: Source) -> None:
        self.source, self._schema = source, source.schema
        self.used: Counter[object] = Counter()
        filled = [cls for cls in self._schema.classes.values() if cls.size > 1 and not cls.auxiliary]
        self._classes = sorted(filled, key=self._interest, reverse=True)[:MAX_CLASSES]

    def classes(self) -> list[Class]:
        return self._fresh(self._classes, MAX_CLASSES, repeating=REPEATING / 2)

    def amounts(self, cls: Class) -> list[Property]:
        own = [prop for prop in self._properties(cls) if is_quantity(prop) and not is_flag(prop) and prop.distinct > 2]

        def dullness(prop: Property) -> tuple[int, ...]:
            earned, counted = is_flow(prop.phrase) and names_a("takings", prop.phrase), prop.distinct <= FEW_GROUPS
            long = max(prop.phrase.count(" "), 2)
            return not earned, not (is_money(prop) and is_flow(prop.phrase)), counted, long, _is_obscure(prop)

        return self._fresh(sorted(own, key=dullness))

    def groups(self, cls: Class, *, few: bool) -> list[Group]:
        """Its own, and those of the things to which it belongs."""
        parents = [each for each in self.relations(cls) if each.single and each.range is not cls]
        found = [*filter(None, map(self._parent, parents)), *self._columns(cls)]
        found += (
            replace(group, phrase=f"{spoken(parent)} {group.phrase.removeprefix(spoken(parent)).strip()}")
            for parent in parents
            for group in self._columns(parent.range)
            if group.size <= FEW_GROUPS
        )
        least, most = (2, SOME_GROUPS) if few else (FEW_GROUPS + 1, math.inf)

        def dullness(group: Group) -> tuple[int, ...]:
            borrowed = isinstance(group.set, s.Values) and group.name.domain is not cls
            return _is_obscure(group.name), int(math.log(group.size, FEW_GROUPS + 1)), borrowed, group.size < 3

        return self._fresh(
            sorted((each for each in found if least <= each.size <= min(most, MOSTLY * cls.size)), key=dullness)
        )

    def time(self, amount: Property) -> Property | None:
        """When the amount was earned or measured, which the year of a state's founding is not."""
        defaults = self.source.affinity.defaults
        dated = [field for field, _ in defaults.of_kind("time", amount.domain)] if is_flow(amount.phrase) else []
        return s.property_of(next(iter(dated), None) or defaults.clock(amount.domain))

    def relations(self, cls: Class) -> list[Relation]:
        found = [each for each in self._schema.members_of(cls) if isinstance(each, Relation)]
        return self._fresh(sorted(found, key=lambda each: not each.verbal), 2 * MAX_PARTS)

    def label(self, cls: Class) -> Property | None:
        """If it tells the things apart."""
        label = self._schema.label(cls)
        return label if label and not label.identifier and not 0 < label.distinct < MOSTLY * cls.size else None

    def _properties(self, cls: Class) -> list[Property]:
        dull = set(ontology("english_examples")["dull"])
        return [
            prop
            for prop in self._schema.properties_of(cls)
            if prop.single and not (prop.superseded or prop.identifier or prop.doubt)
            if prop.present >= MOSTLY * cls.size and prop.phrase != cls.phrase
            if dull.isdisjoint([*spell_out(prop.phrase)[-1:], prop.phrase])
        ]

    def _columns(self, cls: Class) -> list[Group]:
        texts = [prop for prop in self._properties(cls) if prop.range is Scalar.TEXT and not prop.unique]
        nouns = [prop for prop in texts if not prop.phrase.endswith("ed")]
        return [Group(spoken(prop), s.Values(s.Field(prop)), prop, prop.distinct) for prop in nouns]

    def _parent(self, relation: Relation) -> Group | None:
        cls = relation.range
        label = self.label(cls) if relation.phrase == cls.phrase else None
        return Group(cls.phrase, s.Things(cls), label, cls.size) if label else None

    def _interest(self, cls: Class) -> float:
        amounts = self.amounts(cls)
        takings = any(is_money(prop) and is_flow(prop.phrase) for prop in amounts)
        return math.log(cls.size) + 6 * takings + 2 * bool(amounts) + min(len(self._schema.members_of(cls)), 6)

    def _fresh(self, parts: Iterable[Part], limit: int = MAX_PARTS, repeating: float = REPEATING) -> list[Part]:
        ranks = {part: rank + repeating * self.used[part] for rank, part in enumerate(list(parts)[:limit])}
        return sorted(ranks, key=ranks.__getitem__)


def spoken(member: Member) -> str:
    """As one would say it: "pop" in full, "mass kg" without its unit, "customer name" as "customer"."""
    parts, wording = member.phrase.split(), ontology("english_examples")
    if parts[1:] and (parts[-1] in spellings() or parts[-1] in wording["unspoken"]) and parts[-2] != "per":
        del parts[-1]
    phrase = " ".join(parts)
    in_full = spell_out(phrase)
    if len(in_full) == len(parts) and all(map(is_word, in_full)):
        phrase = " ".join(in_full)
    return str(wording["instead"].get(phrase, "{phrase}")).format(phrase=phrase, thing=member.domain.phrase)


def plural_for(cls: Class) -> str:
    """Empty if the class is named after its file, by a word for no kind of thing."""

    def is_noun(phrase: str) -> bool:
        common = any("P" not in entry(each).pos for each in lemmas(phrase.rpartition(" ")[2], "n"))
        return common or bool(detect(phrase).segmenter)

    nouns = [] if cls.unnamed else [cls.phrase]
    return plural(min(filter(is_noun, [*nouns, *cls.aliases]), key=lambda phrase: phrase.count(" "), default=""))


def _is_obscure(prop: Property) -> bool:
    words = spoken(prop).split()
    return not all(is_word(word) and len(word) > 2 for word in words if word.isascii())
