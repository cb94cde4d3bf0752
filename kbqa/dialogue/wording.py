"""A question's words, as far as they must be known to tell whether it leans on the one before."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from kbqa.language.tokens import tokenize, words
from kbqa.language.wordnet import is_plural, is_word, lemmas
from kbqa.linking import function_words
from kbqa.linking.links import Link
from kbqa.resources import ontology

SOLID, EXACT = 0.7, 0.3  # the costs of links
NAME = "_"  # stands for a word of a name, a date or a quotation: "Let It Be" has no pronoun, nor has "this year"


def listed(name: str) -> Any:
    return ontology("english_dialogue")[name]


@cache
def words_of(*names: str) -> frozenset[str]:
    """The phrases of some lists together, be they a dialogue's or those of any question."""
    own = ontology("english_dialogue")
    return frozenset(phrase for name in names for phrase in own.get(name) or function_words.listed(name))


class Wording:
    def __init__(self, text: str, links: Sequence[Link] = ()) -> None:
        """Without links, as over documents, WordNet alone tells the nouns."""
        self.text, self.tokens = text, tokenize(text)
        self.links = [link for link in links if link.cost <= SOLID and not link.guessed]
        named = {at for link in self.links if self._is_literal(link) for at in link.span}
        capitals = (at for at, token in enumerate(self.tokens) if token.text[1:].isupper() and not text.isupper())
        named.update(at for at in capitals if self.tokens[at].word not in listed("chatter"))
        self.words = [NAME if at in named else token.word for at, token in enumerate(self.tokens)]
        self.nouns = [at for at in range(len(self)) if self._is_noun(at)]

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, at: int) -> str:
        """Empty beyond either end."""
        return self.words[at] if 0 <= at < len(self) else ""

    def after(self, at: int, phrases: Iterable[str]) -> int:
        """Where the longest of the phrases that start here ends, or 0."""
        fitting = (own for own in map(_split, phrases) if own[0] == self[at])
        return max((at + len(own) for own in fitting if self.words[at : at + len(own)] == own), default=0)

    def ending(self, phrases: Iterable[str]) -> range:
        """The tokens of the longest of the phrases with which it ends."""
        length = max((len(own) for own in map(_split, phrases) if self.words[-len(own) :] == own), default=0)
        return range(len(self) - length, len(self))

    def linked(self, at: int, *terminals: str) -> list[Link]:
        return [link for link in self.links if at in link.span and link.terminal in terminals]

    def is_content(self, at: int) -> bool:
        word = self[at]
        return word == NAME or at in self.nouns or (word.isalnum() and word not in _minor())

    def is_light_verb(self, at: int) -> bool:
        return not words_of("light_verbs").isdisjoint(lemmas(self[at], "v"))

    def is_own(self, at: int) -> bool:
        """Whether it is in a phrase that only follow-ups have: "the others", "the year before"."""
        return any(
            self.after(start, own) > at for start in range(at - 2, at + 1) for own in listed("terminals").values()
        )

    def _is_literal(self, link: Link) -> bool:
        first = self.tokens[link.start]
        if link.terminal == "VALUE":
            typed = tuple(self.tokens[at].word for at in link.span)
            exact = link.cost <= EXACT or typed == words(str(link.meaning.values[0]))
            return exact and bool(link.span[1:] or (link.start and first.text[0].isupper()))
        if link.terminal == "PERIOD":
            return first.word in words_of("demonstratives")
        return link.terminal == "TEXT" and link.cost <= EXACT

    def _is_noun(self, at: int) -> bool:
        word = self[at]
        if not word.isalpha() or word in function_words.minor_words() or self.is_own(at):
            return False
        nouns, termed = lemmas(word, "n"), self.linked(at, "CLASS", "FIELD", "RELATION")
        if word not in _minor():
            graded = word.endswith("ed") or (
                self.linked(at, "SUPERLATIVE", "COMPARATIVE", "UTMOST") and lemmas(word, "a")
            )
            determined = self[at - 1] in words_of("articles") and not lemmas(word, "a")
            nominal = nouns and (termed or determined or is_plural(word) or not lemmas(word, "va"))
            return not graded and bool(nominal or not is_word(word))
        if not words_of("person_nouns").isdisjoint((word, *nouns)):
            return True
        exact = {link.terminal for link in termed if link.cost <= EXACT}
        if self.linked(at, "SORT", "HOW_MANY", "FOLD", "EXTREME") and not is_plural(word):  # "order", "count"
            if self.linked(at, "SORT") and self.linked(at - 1, "FOLD", "EXTREME", "UTMOST"):
                return True
            return "CLASS" in exact and self[at + 1] not in words_of("prepositions", "objects", "demonstratives")
        return bool(exact and nouns)


@cache
def _split(phrase: str) -> list[str]:
    return phrase.split()


@cache
def _minor() -> frozenset[str]:
    own = words_of("chatter", "asking", "results", "hollow", "demonstratives", "objects", "subjects", "fillers")
    terminals = (phrase for phrases in listed("terminals").values() for phrase in phrases if " " not in phrase)
    return function_words.vocabulary().union(terminals, (word for phrase in own for word in phrase.split()))
