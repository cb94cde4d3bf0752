"""Which few tables of a large schema a question is about. It is then linked and parsed as if there were no others."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kbqa.language.tokens import Token
from kbqa.linking.degrees import dimensions_of
from kbqa.linking.function_words import Role, minor_words
from kbqa.linking.links import Link
from kbqa.linking.senses import possible_forms
from kbqa.linking.terms import LEFT_OUT, TermIndex, tolerance
from kbqa.schema.model import Class, Schema
from kbqa.schema.regions import Evidence, Regions

SLOPE = 0.6  # how fast evidence falls with the cost of a link
MEMBER = 0.25  # what a column's name costs more than a table's: "cities" are the table of them, if there is one
VALUE = 0.1
GRADED = 0.4  # for what an adjective measures
FUNCTION_WORD = 0.4  # how much one counts, beside a content word


class _Postings(NamedTuple):
    """The terms that have one word."""

    terms: NDArray[np.intp]
    classes: NDArray[np.intp]
    weights: NDArray[np.float64]
    tolerances: NDArray[np.float64]
    costs: NDArray[np.float64]
    wholes: NDArray[np.float64]  # the weight of all the words of each


class Focus:
    """It prices the terms much as `TermIndex` does, but on arrays, and heeding no order of words."""

    def __init__(self, schema: Schema, terms: TermIndex) -> None:
        self._terms, self._regions = terms, Regions(schema)
        self._numbers = {term: at for at, term in enumerate(terms.terms)}
        self._postings = lru_cache(maxsize=20_000)(self._gather)

    def classes(
        self, tokens: Sequence[Token], roles: Sequence[Role], values: Iterable[Link], near: Sequence[Class]
    ) -> tuple[Class, ...]:
        costs = self._term_costs(tokens)
        for link in values:
            cells = np.s_[link.start : link.end, self._regions.numbers[link.meaning.property.domain]]
            costs[cells] = np.minimum(costs[cells], link.cost + VALUE)
        weights = [
            0.0 if token.word in minor_words() else 1.0 if role is Role.CONTENT else FUNCTION_WORD
            for token, role in zip(tokens, roles, strict=True)
        ]
        evidence = np.maximum(1 - SLOPE * costs, 0) * np.array(weights)[:, None]
        known = [np.eye(1, costs.shape[1], self._regions.numbers[cls]) for cls in near]
        return self._regions.choose(np.concatenate([evidence[evidence.any(axis=1)], *known]), near)

    def _term_costs(self, tokens: Sequence[Token]) -> Evidence:
        matches = [
            (at, cost, self._postings(word)) for at, word, cost in self._senses(tokens) if self._terms.having(word)
        ]
        said = np.zeros((len(self._numbers),))
        for postings in {id(each): each for _, cost, each in matches if cost < GRADED}.values():
            said[postings.terms] += postings.weights
        costs = np.full((len(tokens), len(self._regions.classes)), np.inf)
        for at, cost, each in matches:
            rest = np.maximum(each.wholes - np.maximum(said[each.terms], each.weights), 0)
            own = np.where(cost <= each.tolerances, cost + each.costs + LEFT_OUT * rest, np.inf)
            np.minimum.at(costs[at], each.classes, own)
        return costs

    def _senses(self, tokens: Sequence[Token]) -> Iterator[tuple[int, str, float]]:
        """The words of names for which each token may stand, alone or run together with the next."""
        major = {at: token.word for at, token in enumerate(tokens) if token.word not in minor_words()}
        for at, word in major.items():
            senses = dict.fromkeys(dimensions_of(word), GRADED) | self._terms.senses(word)
            yield from ((at, other, cost) for other, cost in senses.items())
            yield from ((at, form, 0.0) for form in possible_forms(word) if form not in senses)
            for joined in possible_forms(word + major[at + 1]) if at + 1 in major else ():
                yield from ((at, joined, 0.0), (at + 1, joined, 0.0))

    def _gather(self, word: str) -> _Postings:
        found = self._terms.having(word)
        return _Postings(
            np.array([self._numbers[term] for term, _ in found]),
            np.array([self._regions.numbers[term.about] for term, _ in found]),
            np.array([term.weights[position] for term, position in found]),
            np.array([tolerance(term, position) for term, position in found]),
            np.array([term.cost + MEMBER * (term.terminal != "CLASS") for term, _ in found]),
            np.array([sum(term.weights) for term, _ in found]),
        )
