"""Gather the links of a question in a language that does not space its words, all of which `ontology/` describes."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from math import inf

from kbqa.language.characters import Characters, within
from kbqa.language.languages import Language
from kbqa.language.numerals import translated_literals
from kbqa.language.units import spellings
from kbqa.linking.descriptions import Description
from kbqa.linking.gathering import literal_links
from kbqa.linking.gradable import degree_links
from kbqa.linking.kinds import is_of_people
from kbqa.linking.lexicon import Term
from kbqa.linking.likeness import ALIKE, LISTED, Likeness
from kbqa.linking.linker import Linker
from kbqa.linking.links import UNEXPLAINED, Lattice, Link
from kbqa.linking.listed_words import ListedWords
from kbqa.linking.lookup import around
from kbqa.linking.names import Names
from kbqa.linking.topics import Topics, is_label, leads_on
from kbqa.schema.model import Schema

MAX_TERM_TOKENS = 20
MAX_WORDS = 3  # in a phrase that is compared with the terms
MAX_PHRASES = 40  # that are compared, in one question
MAX_CLASSES = 8  # to which a noun for any rows is linked
UNLIKE = 2.8  # what a link would cost if its words were nothing like the name
NEARLY = 0.08  # how much less alike than the best a linked term may be
MEANT = 0.5  # the cost of passing over function words that also spell a name


class UnspacedLinker:
    def __init__(self, language: Language, schema: Schema, words: Linker, store: object, *, embeddings: bool) -> None:
        """It shares the indexes of the linker for spaced `words`."""
        self._language, self._schema, self._prune = language, schema, words.prune
        self._likeness, self._lookup = Likeness(language, embeddings=embeddings), words.lookup
        self._names, self._topics = Names(words.values, self._likeness), Topics(schema, words.terms.terms, store)

    def link(self, text: str, today: date) -> Lattice:
        question = Characters(text, self._language)
        function, names = ListedWords(question), self._names.links(question)
        literals = list(literal_links(question.tokens, translated_literals(question.plain, today, self._language)))
        names += self._looked_up(question, function.skips, [*names, *literals])
        skips = _skips(function.skips, names, literals)
        names = [link for link in names if sum(skips[at] for at in link.span) >= MEANT]
        names = [link for link in names if not any(within(link.span, word.span) for word in function.links)]
        subjects = self._topics.subjects(names)
        if self._topics.is_wide:  # almost any word is the name of something
            names = [link for link in names if link in subjects or not is_label(link)]
        spelt = list(self._topics.bearing(subjects, names, list(self._spelt_terms(question))))
        terms = self._topics.near(subjects, spelt)
        links = [*function.links, *literals, *self._nouns(question), *degree_links(question, terms, self._likeness)]
        links = _outermost([*links, *names, *spelt])
        facts = [
            link
            for name, had in subjects.items()
            for link in Description(question, name, links, skips, self._likeness).links(had)
        ]
        content = tuple(at for at, cost in enumerate(skips) if cost >= UNEXPLAINED)
        described = any({*fact.span, *fact.claims}.issuperset(content) for fact in facts)
        if self._topics.is_wide and subjects and (described or not leads_on(subjects, links)):
            links = []
        else:
            links = self._prune([*links, *self._like_terms(question, terms, links, skips)])
        if self._topics.is_wide:  # a query over so wide a class is too slow to run for a reading that must be declined
            linked = {at for link in links for at in link.span}
            skips = [inf if at in content and at not in linked else cost for at, cost in enumerate(skips)]
        links += [*facts, *(name._replace(terminal="SUBJECT") for name in subjects)]
        return Lattice(text, question.tokens, links, skips, content, frozenset(), self._language)

    def _looked_up(self, question: Characters, skips: Sequence[float], links: Sequence[Link]) -> list[Link]:
        """The names that the index lacks, around the characters that nothing spells out."""
        if not self._lookup:
            return []
        known = {at for link in (*links, *self._spelt_terms(question), *self._nouns(question)) for at in link.span}
        wanted = {at for at, cost in enumerate(skips) if cost >= UNEXPLAINED and at not in known}
        found = self._lookup.find(question.text, question.tokens, around(wanted, question.tokens, MAX_TERM_TOKENS))
        return Names(found, self._likeness).links(question)

    def _spelt_terms(self, question: Characters) -> Iterator[Link]:
        """By their names, or by listed synonyms."""
        for span, key in question.stretches(MAX_TERM_TOKENS):
            for name in dict.fromkeys((key, *self._likeness.synonyms.get(key, ()))):
                yield from (_link(span, term, 1.0 if name == key else LISTED) for term in self._topics.called(name))

    def _nouns(self, question: Characters) -> Iterator[Link]:
        """Units, and nouns for the rows of any table."""
        units, senses = self._language.listed("numbers")["units"], self._language.listed("senses")
        for span, key in question.stretches(MAX_TERM_TOKENS):
            if unit := spellings().get(units.get(key, key)):
                yield Link(span.start, span.stop, "UNIT", unit, 0.05)
            if (personal := key in senses["person_nouns"]) or key in senses["row_nouns"]:
                classes = [cls for cls in self._schema.classes.values() if not cls.auxiliary]
                for cls in classes if len(classes) <= MAX_CLASSES else ():
                    if not personal or is_of_people(cls, self._schema):
                        yield Link(
                            span.start, span.stop, "CLASS", cls, 0.2 if personal or not classes[1:] else 0.8, cls
                        )

    def _like_terms(
        self, question: Characters, terms: Sequence[Term], links: Sequence[Link], skips: Sequence[float]
    ) -> Iterator[Link]:
        """A phrase must be more like a term than any of its parts is, or a condition among its words would be lost."""
        best: dict[Term, list[tuple[range, float]]] = {term: [] for term in terms}
        for span in sorted(_phrases(question, links, skips), key=lambda span: (len(span), span.start))[:MAX_PHRASES]:
            key = question.key(span)
            alike = {term: self._likeness.of(key, term.phrase) for term in terms}
            least = max(ALIKE, max(alike.values(), default=0.0) - NEARLY)
            for term, score in alike.items():
                if score >= least and all(score > other for part, other in best[term] if within(part, span)):
                    yield _link(span, term, score)
                best[term].append((span, score))
            yield from self._names.translations(span, key)


def _link(span: range, term: Term, likeness: float) -> Link:
    return Link(span.start, span.stop, term.terminal, term.meaning, term.cost + UNLIKE * (1 - likeness), term.about)


def _skips(usual: Sequence[float], names: Sequence[Link], literals: Sequence[Link]) -> list[float]:
    """No part of a date may be passed over, and a name made of function words is still more likely a name."""
    skips = list(usual)
    for link in (link for link in names if len(link.span) > 1 and link.cost <= MEANT):
        if sum(skips[at] for at in link.span) < MEANT:
            skips[link.start] = MEANT
    for at in (at for link in literals if link.terminal == "PERIOD" for at in link.span):
        skips[at] = UNEXPLAINED
    return skips


def _outermost(links: Sequence[Link]) -> list[Link]:
    """What lies inside a name, a date or a term that is spelt out is most likely there by chance."""
    solid = {link.span for link in links if link.cost <= 0.25 and (link.about or link.terminal in ("PERIOD", "NUMBER"))}
    return [
        link._replace(cost=link.cost + MEANT) if any(within(link.span, span) for span in solid) else link
        for link in links
    ]


def _phrases(question: Characters, links: Sequence[Link], skips: Sequence[float]) -> set[range]:
    """The words that no name or literal takes in, a few in a row, and the halves of the longer ones."""
    taken = {at for link in links if link.terminal in ("VALUE", "PERIOD") and link.cost < 0.3 for at in link.span}
    known = {at for link in links if link.cost < 0.3 and link.terminal != "UNIT" for at in link.span}
    worded = {at for link in links if not link.about and link.cost < 0.3 and link.span[1:] for at in link.span}
    found: set[range] = set()
    for free, group in groupby(range(len(skips)), lambda at: at not in taken and at not in worded):
        run = list(group)
        words = list(question.words(range(run[0], run[-1] + 1))) if free else []
        for first, word in enumerate(words):
            found.update(
                part for cut in word[1:] if word[2:] for part in (word[: cut - word.start], word[cut - word.start :])
            )
            for last in words[first : first + MAX_WORDS]:
                if all(skips[at] < UNEXPLAINED for at in last):
                    break
                found.add(range(word.start, last.stop))
    wanted = {span for span in found if any(skips[at] >= UNEXPLAINED and at not in known for at in span)}
    return {span for span in found if span in wanted or any(within(span, each) for each in wanted)}
