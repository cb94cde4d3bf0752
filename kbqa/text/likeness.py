"""How alike two words, two terms and two relations are, from 0 to 1."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from kbqa.language.wordnet import entry
from kbqa.text.predicates import MODIFIER, ROLES, Relation
from kbqa.text.words import known

if TYPE_CHECKING:
    from spacy.tokens import Token

SYNONYM, DERIVED, CONVERSE, STEP = 0.85, 0.85, 0.9, 0.75  # the last for each step up or down the hierarchy
MAX_STEPS = 3
IN_NAME = 0.9  # for a word of the same name that is not its last
OTHER_TENSE = 0.8
OTHER_PREPOSITION, OTHER_ROLE = 0.6, 0.12


@lru_cache(maxsize=100_000)
def word_likeness(first: str, second: str) -> float:
    """Of two lemmas, which may be of different parts of speech: a murderer is close to killing."""
    if first == second:
        return 1.0
    if (first, second) in _converses():
        return CONVERSE
    near, other = _neighbours(first), _neighbours(second)
    return max(
        (near[word] * other[word] for word in near.keys() & other.keys() if _is_close(near, other, word)), default=0.0
    )


def _is_close(near: dict[str, float], other: dict[str, float], word: str) -> bool:
    """Two things are not alike for both being a kind of something far above them."""
    return max(near[word], other[word]) >= DERIVED


@lru_cache(maxsize=20_000)
def _neighbours(word: str) -> dict[str, float]:
    found: dict[str, float] = {}
    for base, likeness in (*((each, DERIVED) for each in entry(word).derived[:2]), (word, 1.0)):
        own = entry(base)
        above = (*enumerate(own.kinds[:MAX_STEPS], 1), *((1, way) for way in own.ways))
        near = [
            *((other, STEP**steps) for steps, other in above),
            *((other, SYNONYM) for other in own.synonyms),
            (base, 1),
        ]
        for other, share in near:
            found[other] = max(found.get(other, 0), likeness * share)
    return found


def term_likeness(asked: Token, stated: Token) -> float:
    """The geometric mean over their attributes: the root and, of two verbs, the tense."""
    root = max(word_likeness(first, second) for first in _roots(asked) for second in _roots(stated))
    if root < IN_NAME and stated.pos_ == "PROPN":
        root = max(root, IN_NAME * any(each.lower_ == asked.lower_ for each in stated.lefts if each.dep_ == "compound"))
    tenses = {tuple(each.morph.get("Tense", [])) for each in (asked, stated)}
    return root * OTHER_TENSE**0.5 if len(tenses) > 1 and () not in tenses else root


def _roots(token: Token) -> set[str]:
    """The tagger takes "found" for "find" even in "did she found it"."""
    return {token.lemma_.lower(), token.lower_}


def role_likeness(asked: Relation, stated: Relation) -> float:
    """Who sells to Peter is whom Peter buys from."""
    turned = _converses().get((asked.head.lemma_, stated.head.lemma_), {})
    name = turned.get(asked.name, asked.name)
    if name == stated.name:
        return 1.0
    circumstances = all(each == MODIFIER or each not in ROLES for each in (name, stated.name))
    if circumstances and asked.dependent.pos_ in ("ADV", "SCONJ"):  # "when" and "where" go with any preposition
        return 1.0
    return OTHER_PREPOSITION if circumstances else OTHER_ROLE


@cache
def _converses() -> dict[tuple[str, str], dict[str, str]]:
    pairs = {(first, second): roles for first, second, roles in known("converses")}
    return pairs | {(second, first): {v: k for k, v in roles.items()} for (first, second), roles in pairs.items()}
