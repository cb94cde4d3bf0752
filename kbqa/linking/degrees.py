"""Link adjectives of degree ("tallest", "more expensive", "how old") to the properties that they measure."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from kbqa.language.tokens import Token
from kbqa.language.wordnet import entry, is_plural, lemmas
from kbqa.linking.function_words import listed
from kbqa.linking.kinds import is_time, names_a
from kbqa.linking.links import Link
from kbqa.linking.senses import forms, senses
from kbqa.linking.terms import TermIndex
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property, Schema
from kbqa.sketch import Field, property_of, type_of

VAGUE = 0.15  # for an adjective taken only for its direction, as in "the longest delay"
RUNNER_UP = 0.3
_TIME = "when"


class Degree(NamedTuple):
    field: Field
    grows: bool  # more of the adjective is more of the property


class _Dimension(NamedTuple):
    noun: str
    grows: bool
    cost: float


class DegreeIndex:
    def __init__(self, schema: Schema, terms: TermIndex) -> None:
        self._terms = terms
        self._times = [prop for prop in schema.properties if is_time(prop)]

    def links(self, tokens: Sequence[Token], function_links: Sequence[Link]) -> Iterator[Link]:
        before = {link.end: link for link in function_links if link.terminal in ("EXTREME", "MORE")}
        for at, token in enumerate(tokens):
            for adjective in lemmas(token.word, "a") or ([token.word] if at in before else []):
                if adjective != token.word or adjective in senses("plain_superlatives"):
                    comparative = token.word.endswith(("er", "se"))
                    more = not (adjective in senses("verdicts") and _speaks_of_evils(tokens, at))
                    links = self._graded(at, at + 1, "MORE" if comparative else "EXTREME", adjective, more=more)
                    yield from map(_turned, links) if _is_against(adjective, tokens[at + 1 : at + 3]) else links
                if _is_one_end(tokens, at):
                    yield from self._graded(at, at + 1, "EXTREME", adjective, more=True)
                if link := before.get(at):
                    more = link.meaning in ("most", ">")
                    links = self._graded(link.start, at + 1, link.terminal, adjective, more=more)
                    yield from (each for each in links if not (is_plural(adjective) and _is_of_time(each)))
                if at and tokens[at - 1].word == senses("degree_question"):
                    for prop, _, cost in self._measures(adjective):
                        if not is_time(prop):  # a date is no answer to "how old"
                            yield Link(at - 1, at + 1, "FIELD", Field(prop), cost, prop.domain)

    def _graded(self, start: int, end: int, terminal: str, adjective: str, *, more: bool) -> Iterator[Link]:
        """Two readings: as a bare direction, like "most" or "more", and with a property of its own."""
        for group in senses("degrees"):
            if adjective in group["more"] or adjective in group["less"]:
                up = (adjective in group["more"]) == more
                meaning = ("most" if up else "least") if terminal == "EXTREME" else (">" if up else "<")
                particular = terminal == "EXTREME" and adjective not in senses("general_adjectives")
                yield Link(
                    start, end, "UTMOST" if particular else terminal, meaning, VAGUE + float(group.get("own", 0))
                )
                break
        for prop, grows, cost in self._measures(adjective):
            graded = "SUPERLATIVE" if terminal == "EXTREME" else "COMPARATIVE"
            yield Link(start, end, graded, Degree(Field(prop), grows == more), cost, prop.domain)

    def _measures(self, adjective: str) -> Iterator[tuple[Property, bool, float]]:
        """Of the properties of one class that an adjective fits, the best is much the likeliest."""
        best: dict[Property, tuple[float, bool]] = {}
        for noun, grows, cost in _dimensions(adjective):
            for prop, extra in self._properties(noun, adjective):
                extra -= min(extra, 0.1) * names_a("maximum" if grows else "minimum", prop.phrase)  # cold: `temp_min`
                best[prop] = min((cost + extra, grows), best.get(prop, (9.0, grows)))
        least: dict[Class, float] = {}
        for prop, (cost, grows) in sorted(best.items(), key=lambda item: item[1]):
            yield prop, grows, cost + RUNNER_UP * (cost > least.setdefault(prop.domain, cost))

    def _properties(self, noun: str, adjective: str) -> Iterator[tuple[Property, float]]:
        if noun == _TIME:
            yield from ((prop, 0.1 + 0.05 * (prop.range is not Scalar.DATE)) for prop in self._times)
            return
        echoing = {term for term, _ in self._terms.having(adjective)}  # "highest" is for `highest_elevation`
        for term, position in self._terms.having(noun):
            prop = property_of(term.meaning)
            if prop and prop.range in (Scalar.NUMBER, Scalar.DATE) and not (prop.identifier or prop.superseded):
                rest = 0.0 if term in echoing else max(1 - term.weights[position], 0.0)
                yield prop, 0.3 * rest + 0.3 * (position < len(term.words) - 1 and rest > 0.1)


def ranked_links(tokens: Sequence[Token], links: list[Link]) -> list[Link]:
    """A name may hold a superlative. With a `highest_peak` for each country, "the highest peak" is still one peak."""
    degrees = [link for link in links if link.terminal == "SUPERLATIVE"]
    found = []
    for at, link in enumerate(links if degrees else ()):
        if link.terminal in ("CLASS", "FIELD", "RELATION") and link.end - link.start > 1:
            last = tokens[link.end - 1].word
            numeric = isinstance(link.meaning, Field) and type_of(link.meaning) is Scalar.NUMBER
            fitting = [each for each in degrees if each.start == link.start and each.about is link.about]
            plain = tokens[link.start].word in senses("plain_superlatives")  # a first name is not the earliest
            if fitting and not (numeric or plain) and lemmas(last, "n")[:1] == (last,):
                degree = min(fitting, key=lambda each: each.cost)
                found.append(link._replace(terminal="RANKED", meaning=(link.meaning, degree.meaning)))
                links[at] = link._replace(cost=link.cost + 0.5)
    return found


def dimensions_of(word: str) -> list[str]:
    """The nouns for what a comparative or a superlative most likely measures."""
    return [each.noun for adjective in lemmas(word, "a") if adjective != word for each in _dimensions(adjective)[:3]]


@lru_cache(maxsize=2000)
def _dimensions(adjective: str) -> list[_Dimension]:
    found = []
    for group in senses("degrees"):
        if adjective in group["more"] or adjective in group["less"]:
            grows = adjective in group["more"]
            nouns = [
                *((noun, grows) for noun in group["of"]),
                *((noun, not grows) for noun in group.get("against", ())),
            ]
            found += [_Dimension(noun, way, 0.05 + 0.06 * rank) for rank, (noun, way) in enumerate(nouns)]
    if found:
        return found
    known = entry(adjective)
    stems = [adjective[:length] for length in range(4, len(adjective) + 1)]  # profitable → profit
    return [
        _Dimension(noun, True, 0.35) for noun in (*known.attributes, *known.derived, *lemmas(adjective, "v"), *stems)
    ]


def _is_against(adjective: str, following: Sequence[Token]) -> bool:
    """The fastest speed is the highest, but the fastest time is the lowest."""
    groups = (group for group in senses("degrees") if adjective in (*group["more"], *group["less"]))
    nouns = {noun for group in groups for noun in group.get("against", ())} - {_TIME}
    named = any(not nouns.isdisjoint(forms(token.word)) for token in following)
    return named and adjective not in senses("general_adjectives")


def _is_of_time(link: Link) -> bool:
    """ "The most orders" are not the latest `order_date`."""
    return isinstance(link.meaning, Degree) and type_of(link.meaning.field) is Scalar.DATE


def _turned(link: Link) -> Link:
    opposite = {"most": "least", "least": "most"}
    return link._replace(meaning=opposite[link.meaning]) if link.terminal == "UTMOST" else link


def _is_one_end(tokens: Sequence[Token], at: int) -> bool:
    """In "from old to young" the adjectives stand for superlatives."""
    for start in (at, at - 2):
        first, joiner, second, *_ = *(token.word for token in tokens[max(start, 0) : start + 3]), "", "", ""
        if start >= 0 and joiner in listed("terminals")["THROUGH"]:
            ends = ((group["more"], group["less"])[::way] for group in senses("degrees") for way in (1, -1))
            if any(first in these and second in those for these, those in ends):
                return True
    return False


def _speaks_of_evils(tokens: Sequence[Token], at: int) -> bool:
    """The worst score is the lowest, but the worst delay is the highest."""
    return any(names_a("evil", token.word) for token in tokens[at + 1 : at + 4])
