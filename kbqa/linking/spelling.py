"""Correct the words of a question that are neither of the language nor of the data."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from operator import itemgetter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kbqa.language.tokens import Token
from kbqa.language.wordnet import entry, is_word
from kbqa.linking import function_words
from kbqa.linking.senses import possible_forms, senses
from kbqa.linking.terms import TermIndex
from kbqa.linking.values import ValueIndex

_MIN_TYPO_LENGTH, _TWO_TYPOS_LENGTH = 5, 9


class Speller:
    def __init__(self, terms: TermIndex, values: ValueIndex) -> None:
        self._terms, self._values = terms, values

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        """By first letter, which people seldom get wrong. Words of the language and the schema come before names."""
        table = defaultdict(list)
        synonyms = (word for group in senses("synonyms") for word in group)
        kindred = (other for word in self._terms.vocabulary for other in entry(word).derived)
        for word in (
            *sorted(function_words.vocabulary()),
            *self._terms.vocabulary,
            *kindred,
            *synonyms,
            *self._values.vocabulary,
        ):
            table[word[0]].append(word)
        return dict(table)

    def corrected(self, tokens: Sequence[Token]) -> list[Token]:
        """Half of a term that is written as two words is no slip for a stored name, however like one it is."""
        pairs = enumerate(first.word + second.word for first, second in pairwise(tokens))
        split = [at for at, joined in pairs if any(map(self._terms.having, possible_forms(joined)))]
        corrected = [token._replace(word=self._correct(token.word)) for token in tokens]
        for at in (half for first in split for half in (first, first + 1)):
            if self._values.knows(corrected[at].word):
                corrected[at] = tokens[at]
        return corrected

    def _correct(self, word: str) -> str:
        if not _may_be_misspelt(word):
            return word
        if any(self._values.knows(form) or self._terms.having(form) for form in (word, word.removesuffix("s"))):
            return word
        typos = 2 if len(word) >= _TWO_TYPOS_LENGTH else 1
        for stem, ending in dict.fromkeys([(word, ""), (word.removesuffix("s"), "s" * word.endswith("s"))]):
            if found := process.extractOne(
                stem, self._spellings.get(word[0], []), scorer=OSA.distance, score_cutoff=typos
            ):
                return found[0] + ending
        return word


def _may_be_misspelt(word: str) -> bool:
    known = is_word(word) or word in function_words.vocabulary()
    return len(word) >= _MIN_TYPO_LENGTH and word.isalpha() and not known


def respelt(typed: Sequence[Token], corrected: Sequence[Token], found: ValueIndex) -> list[Token]:
    """In the light of the names that were looked up. One that the other words bear out overrules a correction."""
    said = {token.word for token in typed}

    def spelling(word: str, correction: str) -> str:
        if found.knows(word):
            return word
        keys = (key for key, _ in found.items() if _may_be_misspelt(word))
        near = [(len(said.intersection(key)), each) for key in keys for each in key if OSA.distance(word, each) == 1]
        borne_out, best = max(near, key=itemgetter(0), default=(0, correction))
        return best if borne_out or correction == word else correction

    return [own._replace(word=spelling(own.word, other.word)) for own, other in zip(typed, corrected, strict=True)]
