"""Link words to the classes, properties and relations of a schema, by the words of their names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from kbqa.language import units
from kbqa.language.tokens import Token
from kbqa.language.wordnet import entry, lemmas
from kbqa.linking.function_words import listed, minor_words
from kbqa.linking.kinds import is_flag
from kbqa.linking.links import Link
from kbqa.linking.senses import LISTED, forms, senses, spell_out, stand_ins
from kbqa.logic.types import Scalar
from kbqa.sketch import Field, Part
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.paths import Step

LEFT_OUT = 1.3  # the cost of leaving out all of a name
MAX_COST = 1.7
MAX_GAP = 2  # minor words between two words of a name
GENERAL = 0.8  # "bird" for a class of sparrows
_NEGLIGIBLE = 0.03
_DATE_WORDS = {"year": "year", "month": "year-month", "day": "date"}


@dataclass(frozen=True, eq=False)
class Term:
    """One way to name something in the schema."""

    terminal: str
    meaning: Any
    about: Class
    phrase: str
    words: tuple[str, ...]
    weights: tuple[float, ...]  # how much each word matters, summing to 1
    cost: float


class TermIndex:
    def __init__(self, schema: Schema) -> None:
        self.terms = [term for term in _terms(schema) if term.words]
        self._by_word: dict[str, list[tuple[Term, int]]] = defaultdict(list)
        for term in self.terms:
            for position, word in enumerate(term.words):
                for form in forms(word):
                    self._by_word[form].append((term, position))

    @property
    def vocabulary(self) -> Sequence[str]:
        return list(self._by_word)

    def having(self, word: str) -> Sequence[tuple[Term, int]]:
        """The terms with this word in their name, and its position there."""
        return self._by_word.get(word, ())

    def links(self, tokens: Sequence[Token]) -> Iterator[Link]:
        """A stretch names a term if each of its words stands for a different word of the name, in any order."""
        matches = [self._matches(token) for token in tokens]
        for start, first in enumerate(matches):
            for term in first:
                unused, cost, gap = set(range(len(term.words))), term.cost, 0
                for at in range(start, len(tokens)):
                    options = [option for option in matches[at].get(term, ()) if option[1] in unused]
                    if options and (at == start or tokens[at].word not in minor_words()):
                        word_cost, position = min(options)
                        unused.remove(position)
                        cost, gap = cost + word_cost, 0
                        total = cost + LEFT_OUT * sum(term.weights[each] for each in unused)
                        if total <= MAX_COST:
                            yield Link(start, at + 1, term.terminal, term.meaning, total, term.about)
                    elif (gap := gap + 1) > MAX_GAP or tokens[at].word not in minor_words():
                        break
                    elif tokens[at].word not in term.phrase.split():
                        cost += 0.4 if tokens[at].word in ("and", ",") else 0.03

    def _matches(self, token: Token) -> dict[Term, list[tuple[float, int]]]:
        found = defaultdict(list)
        if token.word in minor_words():
            options = dict.fromkeys(senses("hints").get(token.word, ()), 0.1)
        else:
            options = stand_ins(token.word)
        for word, cost in options.items():
            for term, position in self._by_word.get(word, ()):
                if not term.cost or cost < LISTED or term.terminal != "CLASS":  # one stretch is enough
                    found[term].append((cost, position))
        return found


def _terms(schema: Schema) -> Iterator[Term]:
    named = [cls for cls in schema.classes.values() if not cls.auxiliary]
    main = max(named, key=lambda cls: cls.size, default=None)
    for cls in schema.classes.values():
        yield from _class_terms(cls, sole=len(named) == 1, main=cls is main)
    for member in schema.members:
        yield from _property_terms(member, schema) if isinstance(member, Property) else _relation_terms(member)


def _term(terminal: str, meaning: Any, about: Class, phrase: str, cost: float = 0.0) -> Term:
    spelt = spell_out(phrase)
    parts = tuple(word for word in spelt if word not in minor_words()) or spelt
    own = () if terminal == "CLASS" else spell_out(about.phrase)
    weights = [_weight(word, own) for word in parts]
    if len(parts) > 1 and parts[-1] in units.spellings():
        weights[-1] = _NEGLIGIBLE
    return Term(terminal, meaning, about, phrase, parts, tuple(weight / sum(weights) for weight in weights), cost)


def _weight(word: str, own: Sequence[str]) -> float:
    """`singer_name` is just the name of a singer, and `length_mm` just a length."""
    if len(word) == 1 or any(each.startswith(forms(word)) for each in own):
        return _NEGLIGIBLE
    return float(next((senses("slight_words")[form] for form in forms(word) if form in senses("slight_words")), 1))


def _class_terms(cls: Class, *, sole: bool, main: bool) -> Iterator[Term]:
    for phrase in () if cls.unnamed else (cls.phrase, *cls.aliases):
        yield _term("CLASS", cls, cls, phrase, 0.15 * cls.auxiliary + 0.5 * (not cls.size))
        for noun in lemmas(phrase.rpartition(" ")[2], "n")[:1]:
            kinds = entry(noun).kinds
            general = [*kinds[:4], *(senses("kinds")["person"][:2] if "person" in kinds else ())]
            yield from (_term("CLASS", cls, cls, kind, GENERAL) for kind in dict.fromkeys(general) if " " not in kind)
    for noun in listed("row_nouns"):
        yield _term("CLASS", cls, cls, noun, 0.3 if sole else 0.8 if main else 0.9)


def _property_terms(prop: Property, schema: Schema) -> Iterator[Term]:
    cost = 0.05 * prop.identifier + 0.3 * (not prop.present)
    for phrase in (prop.phrase, *prop.aliases):
        yield _term("FIELD", Field(prop), prop.domain, phrase, cost)
        if is_flag(prop):
            yield _term("FLAG", prop, prop.domain, phrase)
    if prop is schema.label(prop.domain):
        yield _term("FIELD", Field(prop), prop.domain, "name", 0.25)
    if prop.range is Scalar.DATE:
        event = [word for word in spell_out(prop.phrase) if word not in senses("kinds")["time"]]
        first = next(each for each in schema.properties_of(prop.domain) if each.range is Scalar.DATE)
        for word, part in _DATE_WORDS.items():
            meaning = Part(part, Field(prop))
            yield _term("FIELD", meaning, prop.domain, word, 0.2 if prop is first else 0.3)
            yield _term("FIELD", meaning, prop.domain, " ".join([*event, word]), 0.15)


def _relation_terms(relation: Relation) -> Iterator[Term]:
    """The meaning is the step from A to B in "A borders B", "A directed B" and "A is the director of B"."""
    passive = relation.phrase.rpartition(" ")[2] in listed("connectors")["by"]
    active = Step(relation, forward=relation.verbal and not passive)
    for step, phrases in ((active, (relation.phrase, *relation.aliases)), (Step(relation), relation.inverse_aliases)):
        for phrase in phrases:
            only_repeats_a_class = phrase in (relation.domain.phrase, relation.range.phrase)
            yield _term("RELATION", step, relation.domain, phrase, 0.2 if only_repeats_a_class else 0.02)
