"""From a question to its lattice: spell it, find the part of the schema that it is about, and look up its names."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache

from kbqa.language.tokens import Token, tokenize
from kbqa.linking.focus import Focus
from kbqa.linking.function_words import FunctionWords, is_name
from kbqa.linking.gathering import Gatherer
from kbqa.linking.lexicon import Term
from kbqa.linking.links import Lattice, Link
from kbqa.linking.lookup import Lookup
from kbqa.linking.senses import forms
from kbqa.linking.spelling import Speller, respelt
from kbqa.linking.terms import TermIndex
from kbqa.linking.values import ValueIndex
from kbqa.logic.terms import Value
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.paths import Paths

MAX_REGIONS = 256  # that are kept ready


class Linker:
    def __init__(
        self,
        schema: Schema,
        paths: Paths,
        names: Iterable[tuple[Property, str]],
        lookup: Lookup | None = None,
        *,
        embeddings: bool,
    ) -> None:
        self._schema, self.lookup, self._embeddings = schema, lookup, embeddings
        codes = ((prop, phrase, value) for prop in schema.properties for value, phrase in prop.codes)
        self.values = ValueIndex(schema, names, codes, lookup.unindexed if lookup else ())
        self.terms = TermIndex(schema, self.values.samples)
        self._speller = Speller(self.terms, self.values)
        self._whole = Gatherer(paths, self.terms, self.values, embeddings=embeddings and not schema.is_large)
        self._focus = Focus(schema, self.terms) if schema.is_large else None
        self._within = lru_cache(MAX_REGIONS)(self._gatherer)
        self.prune = self._whole.prune

    def link(self, text: str, today: date, near: Sequence[Class] = ()) -> Lattice:
        """In a large schema, the classes that are `near` are considered whether or not the words point to them."""
        typed = tokenize(text)
        tokens = self._speller.corrected(typed)
        lattice = self._lattice(text, today, near, tokens)
        spans = self.lookup.stretches(lattice) if self.lookup else ()
        if not (self.lookup and spans and (found := self.lookup.find(text, typed, spans)).vocabulary):
            return lattice
        tokens = respelt(typed, tokens, found)
        links = found.links(text, tokens, FunctionWords(tokens).roles_in_names)
        # What was found for some stretches says nothing of the others, which more names may fit.
        return self._lattice(text, today, near, tokens, [link for link in links if link.span in spans])

    def entries(self, text: str) -> Sequence[tuple[Property, Value]]:
        """The stored texts that are this one, whether or not they are indexed."""
        return self.values.entries(text) or (self.lookup.index_of([text]).entries(text) if self.lookup else ())

    def learn(self, terms: Iterable[Term]) -> None:
        """Know these names too, unless their words are names of something already."""
        new = {
            (term.phrase, term.meaning): term for term in terms if not any(map(self.terms.having, forms(term.phrase)))
        }
        self.terms.add(new.values())
        if self._focus:
            self._focus = Focus(self._schema, self.terms)
            self._within.cache_clear()

    def nearest(self, lattice: Lattice, span: range) -> object | None:
        """What the data has that is most like some words that it lacks: a stored value for a name, or else a term."""
        phrase = " ".join(lattice.tokens[at].word for at in span)
        if any(is_name(lattice.tokens, at) for at in span):
            return self.values.nearest(phrase)
        similar = (self._within((*lattice.region.schema.classes.values(),)) if lattice.region else self._whole).similar
        return similar.nearest(phrase) if similar else None

    def _lattice(
        self, text: str, today: date, near: Sequence[Class], tokens: list[Token], found: Sequence[Link] = ()
    ) -> Lattice:
        function, gatherer = FunctionWords(tokens), self._whole
        if self._focus:
            values = [*self.values.telling().links(text, tokens, function.roles_in_names), *found]
            gatherer = self._within(self._focus.classes(tokens, function.roles, values, near))
        corrections = frozenset(at for at, typed in enumerate(tokenize(text)) if typed != tokens[at])
        lattice = gatherer.lattice(text, today, tokens, function, found)
        return replace(lattice, corrections=corrections, region=gatherer.paths if self._focus else None)

    def _gatherer(self, classes: tuple[Class, ...]) -> Gatherer:
        region = self._schema.part(classes)
        terms, values = self.terms.within(region), self.values.within(frozenset(classes))
        return Gatherer(Paths(region), terms, values, embeddings=self._embeddings)
