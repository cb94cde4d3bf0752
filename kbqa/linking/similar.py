"""Link the words that nothing else explains to the terms whose embeddings are closest."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np

from kbqa.language import encoder
from kbqa.language.wordnet import entry, lemmas
from kbqa.linking.kinds import is_flag, is_of_people
from kbqa.linking.lexicon import Term
from kbqa.linking.links import GUESS, Link
from kbqa.linking.senses import senses
from kbqa.linking.terms import TermIndex
from kbqa.schema.model import Class, Schema
from kbqa.sketch import property_of

MIN_COSINE = 0.55
MIN_COSINE_TO_GUESS = 0.25
MIN_COSINE_TO_UNNAMED = 0.27  # a noun is less like the list of its properties than like a synonym
BOTH_PEOPLE = 0.07
MAX_TERMS = 2_000  # embedded for one schema
CLOSEST = 3


@lru_cache(maxsize=20_000)
def _vector(text: str) -> encoder.Vectors | None:
    model = encoder.load()
    return model.encode([text])[0] if model else None


class SimilarTerms:
    def __init__(self, schema: Schema, terms: TermIndex) -> None:
        self._terms: dict[str, list[Term]] = {}
        for term in [term for term in terms.terms if term.cost < 0.2 and term.terminal not in ("VALUE", "KEY")][
            :MAX_TERMS
        ]:
            self._terms.setdefault(" ".join(term.words), []).append(term)
        self._phrases = list(self._terms)
        sole = schema.main if sum(not cls.auxiliary for cls in schema.classes.values()) == 1 else None
        self._people = {cls for cls in schema.classes.values() if is_of_people(cls, schema)}
        self._unnamed = {
            cls: ", ".join(member.phrase for member in schema.members_of(cls) if member.name != cls.label)
            for cls in schema.classes.values()
            if cls.unnamed or (cls is sole and not _is_well_named(cls, schema))
        }

    @cached_property
    def _matrix(self) -> encoder.Vectors:
        return np.stack([vector for phrase in self._phrases if (vector := _vector(phrase)) is not None])

    def links(self, at: int, word: str) -> Iterator[Link]:
        for term, cosine in self._closest(word, MIN_COSINE):
            yield Link(at, at + 1, term.terminal, term.meaning, term.cost + 2.9 - 2.5 * cosine, term.about)

    def guesses(self, at: int, word: str) -> Iterator[Link]:
        for term, cosine in self._closest(word, MIN_COSINE_TO_GUESS):
            if (prop := property_of(term.meaning)) and is_flag(prop):
                continue
            yield Link(
                at,
                at + 1,
                term.terminal,
                term.meaning,
                GUESS + 0.35 + 2 * max(MIN_COSINE - cosine, 0),
                term.about,
                guessed=True,
            )

    def nearest(self, phrase: str) -> object | None:
        return next((term.meaning for term, _ in self._closest(phrase, -1.0)), None)

    def _closest(self, phrase: str, least: float) -> Iterator[tuple[Term, float]]:
        if self._phrases and (vector := _vector(phrase)) is not None:
            cosines = self._matrix @ vector
            for index in np.argsort(-cosines, kind="stable")[:CLOSEST]:
                yield from (
                    (term, float(cosines[index]))
                    for term in self._terms[self._phrases[index]]
                    if cosines[index] >= least
                )

    def unnamed_links(self, at: int, word: str, *, spoken_for: bool) -> Iterator[Link]:
        """The data has no word for some classes, but things with a director and a genre may well be called films."""
        for noun in lemmas(word, "n")[:1] if self._unnamed else ():
            for cls, description in self._unnamed.items():
                if not cls.unnamed and (
                    spoken_for or noun == word or ("person" in entry(noun).kinds[:6] and cls not in self._people)
                ):
                    continue
                vector, described = _vector(noun), _vector(description)
                cosine = float(vector @ described) if vector is not None and described is not None else 0.0
                cosine += BOTH_PEOPLE * (cls in self._people and "person" in entry(noun).kinds[:6])
                if cosine >= MIN_COSINE_TO_UNNAMED:
                    yield Link(at, at + 1, "CLASS", cls, max(0.1 if cls.unnamed else 0.5, 1.8 - 4 * cosine), cls)


def _is_well_named(cls: Class, schema: Schema) -> bool:
    """Whether a table is named for what its rows are, unlike `export_2024` or `weather`."""
    columns = {prop.phrase for prop in schema.properties_of(cls) if prop.name != cls.label}
    nouns = [phrase for phrase in (cls.phrase, *cls.aliases) if phrase not in columns]
    return any(kind in senses("tangible") for noun in nouns for kind in (noun, *entry(noun).kinds))
