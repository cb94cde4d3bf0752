"""Link words to the classes, properties and relations of a schema, by the words of their names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import pairwise

from kbqa.language.tokens import Token
from kbqa.language.wordnet import is_word
from kbqa.linking.function_words import minor_words
from kbqa.linking.lexicon import ESSENTIAL, Term, terms_of
from kbqa.linking.links import INITIAL, INITIALS, Link
from kbqa.linking.senses import DERIVED, LISTED, SQUEEZED, abbreviates, forms, senses, stand_ins
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.paths import Step

LEFT_OUT = 1.3  # the cost of leaving out all of a name
MAX_COST = 1.7
MAX_INITIALS = 4
MAX_GAP = 2  # minor words between two words of a name

_Matches = dict[Term, list[tuple[float, int]]]  # the words of each name that a token may be, with the cost


class TermIndex:
    def __init__(self, schema: Schema, samples: Mapping[Property, Sequence[str]]) -> None:
        self.terms: list[Term] = []
        self._by_word: dict[str, list[tuple[Term, int]]] = defaultdict(list)
        self._by_class: dict[Class, list[Term]] = defaultdict(list)
        self._kept: set[Term] | None = None
        self.add(terms_of(schema, samples))
        self._cryptic: dict[str, list[str]] = defaultdict(list)  # the words of names that are no words, by first letter
        for word in (word for word in self._by_word if not is_word(word)):
            self._cryptic[word[0]].append(word)

    def add(self, terms: Iterable[Term]) -> None:
        for term in (term for term in terms if term.words):
            self.terms.append(term)
            self._by_class[term.about].append(term)
            for position, word in enumerate(term.words):
                for form in (word,) if term.exact else forms(word):
                    self._by_word[form].append((term, position))

    def within(self, region: Schema) -> "TermIndex":
        """A view of those that are about a part of the schema."""
        view = copy(self)
        view.terms = [term for cls in region.classes.values() for term in self._by_class[cls] if _stays(term, region)]
        view._kept = set(view.terms)
        return view

    @property
    def vocabulary(self) -> Sequence[str]:
        return list(self._by_word)

    def having(self, word: str) -> Sequence[tuple[Term, int]]:
        """The terms with this word in their name, and its position there."""
        found = self._by_word.get(word, ())
        return found if self._kept is None else [each for each in found if each[0] in self._kept]

    def senses(self, word: str) -> dict[str, float]:
        """The words of names for which this one may stand, each with a cost."""
        minor = word in minor_words()
        options = dict.fromkeys(senses("hints").get(word, ()), 0.1) | {word: 0.0} if minor else stand_ins(word)
        short = [each for each in self._cryptic.get(word[0], ()) if not minor and abbreviates(each, word)]
        return dict.fromkeys(short, SQUEEZED) | options

    def links(self, tokens: Sequence[Token]) -> Iterator[Link]:
        """A stretch names a term if each of its words stands for a different word of the name, in any order."""
        matches = [self._matches(token.word) for token in tokens]
        yield from self._split_links(tokens)
        for start, first in enumerate(matches):
            for term in first:
                for end, cost, unused in self._stretches(term, start, tokens, matches):
                    claims = _years_elsewhere(term, unused, tokens)
                    left_out = [each for each in unused if not (claims and term.words[each].isdigit())]
                    total = cost + LEFT_OUT * sum(term.weights[each] for each in left_out) + 0.1 * bool(claims)
                    if (
                        total <= MAX_COST and not all(token.word.isdigit() for token in tokens[start:end])
                    ) or not unused:
                        yield Link(start, end, term.terminal, term.meaning, total, term.about, claims=claims)

    def _split_links(self, tokens: Sequence[Token]) -> Iterator[Link]:
        """A name of one word, written as two: "book keepers" for `bookkeeper`."""
        for at, (first, second) in enumerate(pairwise(token.word for token in tokens)):
            for form in forms(first + second) if minor_words().isdisjoint((first, second)) else ():
                for term in (term for term, _ in self.having(form) if not term.words[1:] and len(first) > 1):
                    yield Link(at, at + 2, term.terminal, term.meaning, term.cost + 0.05, term.about)

    def initial_links(self, tokens: Sequence[Token], content: Sequence[int]) -> Iterator[Link]:
        """A cryptic name by the words that it may stand for: "gross margin" for `GM`. One letter is hardly evidence."""
        for start in content:
            for end in (end for end in range(start + 1, start + MAX_INITIALS + 1) if end - 1 in content):
                words = [token.word for token in tokens[start:end]]
                initials = "".join(word[0] for word in words)
                for term, _ in self.having(initials) if all(map(is_word, words)) else ():
                    if term.phrase == initials and term.terminal == "FIELD":
                        yield Link(
                            start,
                            end,
                            "FIELD",
                            term.meaning,
                            INITIALS if words[1:] else INITIAL,
                            term.about,
                            initials=True,
                        )

    @staticmethod
    def _stretches(
        term: Term, start: int, tokens: Sequence[Token], matches: Sequence[_Matches]
    ) -> Iterator[tuple[int, float, set[int]]]:
        unused, cost, gap = set(range(len(term.words))), term.cost, 0
        for at in range(start, len(tokens)):
            word = tokens[at].word
            options = [option for option in matches[at].get(term, ()) if option[1] in unused]
            if options and (at == start or word not in minor_words() or word in term.words):
                word_cost, position = min(options)
                unused, cost, gap = unused - {position}, cost + word_cost, 0
                yield at + 1, cost, unused
            elif (gap := gap + 1) > MAX_GAP or word not in minor_words():
                return
            elif word not in term.phrase.split():
                cost += 0.6 if word in ("and", "by") else 0.03

    def _matches(self, word: str) -> _Matches:
        found: _Matches = defaultdict(list)
        for other, cost in self.senses(word).items():
            for term, position in self.having(other):
                if cost <= tolerance(term, position):
                    found[term].append((cost, position))
        return found


def _stays(term: Term, region: Schema) -> bool:
    """A relation may lead out of a region."""
    return not isinstance(term.meaning, Step) or term.meaning.relation in region.members_of(term.about)


def tolerance(term: Term, position: int) -> float:
    """How loosely a word of a name may be matched. A name that is itself a stretch cannot be stretched again."""
    if term.exact:
        return 0.0
    if term.weights[position] == ESSENTIAL:
        return DERIVED if term.terminal == "VALUE" else 0.1
    return (
        DERIVED
        if term.cost and term.terminal in ("CLASS", "VALUE", "FILTER")
        else 2 * LISTED
        if term.terminal == "VALUE"
        else MAX_COST
    )


def _years_elsewhere(term: Term, unused: set[int], tokens: Sequence[Token]) -> tuple[int, ...]:
    """The years in a name may stand apart: "the prizes that Ada won from 1990 to 2003" for `prizes_1990_2003`."""
    years = [word for word in term.words if word.isdigit()]
    if len(years) < 2 or not all(at in unused for at, word in enumerate(term.words) if word.isdigit()):
        return ()
    found = [at for at, token in enumerate(tokens) if token.word in years]
    near = len(found) == len(years) and found[-1] - found[0] <= len(years)
    return tuple(range(found[0], found[-1] + 1)) if near else ()
