"""Read a text from left to right, and give each pronoun to the likeliest of the things mentioned near it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kbqa.language.syntax import parse
from kbqa.text.pronouns import ranker
from kbqa.text.pronouns.clauses import SUBJECTS
from kbqa.text.pronouns.constraints import Candidate, candidates
from kbqa.text.pronouns.entities import Entities, Entity
from kbqa.text.pronouns.lexicon import classes
from kbqa.text.pronouns.mentions import Mention, find_mentions
from kbqa.text.pronouns.preferences import Describer

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

SENTENCES_BACK, MENTIONS_BACK, MENTIONS_AHEAD = 4, 50, 8
MOST_CANDIDATES = 16
Scorer = Callable[[Sequence[Sequence[str]]], NDArray[np.float64]]


@dataclass(frozen=True)
class Reference:
    """A pronoun and its antecedent, each as a start and an end in characters."""

    pronoun: tuple[int, int]
    antecedent: tuple[int, int]


class Decision(NamedTuple):
    pronoun: Mention
    candidates: Sequence[Candidate]
    described: Sequence[Sequence[str]]
    antecedent: Mention | None


def resolve_pronouns(text: str) -> list[Reference]:
    """The third-person pronouns that refer to something in the text, in order."""
    doc = parse(text)
    return [
        Reference((doc[at].idx, doc[at].idx + len(doc[at])), (span.start_char, span.end_char))
        for at, span in antecedents(doc).items()
    ]


def antecedents(doc: Doc) -> dict[int, Span]:
    """From the index of a pronoun's token to the phrase that it refers to, which is never a pronoun."""
    pronouns = classes("pronouns")
    if not any(token.lower_ in pronouns for token in doc):
        return {}
    return {
        each.pronoun.start: doc[each.antecedent.start : each.antecedent.end]
        for each in decide(doc, ranker.load().scores)
        if each.antecedent
    }


def decide(doc: Doc, score: Scorer) -> Iterator[Decision]:
    mentions, entities, describer = list(find_mentions(doc)), Entities(), Describer()
    for at, mention in enumerate(mentions):
        if mention.form != "pronoun":
            entities.add_phrase(mention)
            continue
        ahead = _subjects_ahead(mention, mentions[at + 1 : at + 1 + MENTIONS_AHEAD])
        for each in ahead:
            entities.add_phrase(each)
        recent = reversed(mentions[max(0, at - MENTIONS_BACK) : at])
        behind = [each for each in recent if mention.sentence - each.sentence <= SENTENCES_BACK]
        remaining = candidates(mention, [*ahead, *behind], entities)[:MOST_CANDIDATES]
        described = describer.describe(mention, remaining)
        entity = _likeliest(remaining, score(described)) if remaining else Entity()
        yield Decision(mention, remaining, described, entity.phrase)
        entities.add_pronoun(mention, entity)


def _subjects_ahead(pronoun: Mention, following: Sequence[Mention]) -> list[Mention]:
    """A pronoun in an opening phrase or clause may refer to the main subject: "After her talk, Ada left"."""
    above = {token.i for token in pronoun.head.ancestors}
    if pronoun.position.function in SUBJECTS:
        above.discard(pronoun.position.governor.i)
    phrases = [(each, each.head.head if each.head.dep_ == "poss" else each.head) for each in following]
    return [
        each
        for each, subject in phrases
        if each.form != "pronoun" and subject.dep_ in SUBJECTS and subject.head.i in above and subject.i not in above
    ]


def _likeliest(remaining: Sequence[Candidate], scores: NDArray[np.float64]) -> Entity:
    """The mentions of one thing pool their chances."""
    odds: dict[Entity, float] = defaultdict(float)
    for candidate, each in zip(remaining, np.exp(scores - scores.max()).tolist(), strict=True):
        odds[candidate.entity] += each
    best = max(odds, key=odds.__getitem__)
    if best.phrase is None:  # the text opened with a pronoun, and may have said since whom it meant
        named = [each.entity for each in remaining if each.entity.phrase and each.entity.subjects]
        return max(named, key=odds.__getitem__, default=best)
    return best
