"""Two kinds of answer that no sentence states as such: a year told by its distance from another, and a relationship."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from kbqa.resources import ontology
from kbqa.text.extractors import Finding
from kbqa.text.extractors.unification import stated_in
from kbqa.text.predicates import EQUIV, MODIFIER, Relation, phrase_of
from kbqa.text.question import Question
from kbqa.text.snippets import Snippet
from kbqa.text.words import gist, known

if TYPE_CHECKING:
    from spacy.tokens import Token

DIRECT, SHARED, THROUGH_ANOTHER = 0.95, 0.8, 0.6  # the scores of the ways to be related


@cache
def _shift() -> re.Pattern[str]:
    counts, units, sides = ("|".join(each) for each in (_counts(), known("year_units"), known("shifts")))
    return re.compile(rf"\b(\d{{4}}),? \(?(?:\w+ )?(\d+|{counts}) ({units}) ({sides}) ([^,;.)]+)")


def _counts() -> dict[str, str]:
    return dict(ontology("english")["cardinals"], a="1")


def shifted_years(question: Question, snippets: Sequence[Snippet]) -> Iterator[Finding]:
    """ "Founded in 1963, six years before Wendy's" dates Wendy's, if that is what the question is about."""
    topics = {at for at, each in enumerate(question.keywords) if each.role == "NAME"} or {
        at for at, each in enumerate(question.keywords) if each.role == "NOUN"
    }
    for snippet in snippets if str(question.answer_type) == "NUM:date" and topics else ():
        for found in _shift().finditer(snippet.passage.text, snippet.start, snippet.end):
            year, count, unit, side, event = found.groups()
            earlier = snippet.matcher.hits(snippet.passage.text[snippet.start : found.start()])
            whole = len(snippet.matcher.hits(snippet.text)) == len(question.keywords)
            if whole and topics <= snippet.matcher.hits(event).keys() and not topics <= earlier.keys():
                years = int(_counts().get(count, count)) * int(known("year_units")[unit]) * int(known("shifts")[side])
                yield Finding(snippet, found.start(), found.end(4), DIRECT, inferred=str(int(year) + years))


def relationships(question: Question, snippets: Sequence[Snippet]) -> Iterator[Finding]:
    """The stretch of a sentence in which one predicate has both things as arguments, or a property of both."""
    for snippet in snippets:
        stated = [each for each in stated_in(snippet) if each.name != MODIFIER]
        first, second = (
            {term for each in stated for term in each[1:] if _names(topic, term)} for topic in question.topics
        )
        ways = [way for one in first - second for other in second - first if (way := _way(one, other, stated))]
        if ways:
            score, terms = max(
                ways, key=lambda way: (way[0], min(each.i for each in way[1]) - max(each.i for each in way[1]))
            )
            spans = [snippet.offsets(phrase_of(term)) for term in terms]
            yield Finding(snippet, min(spans)[0], max(end for _, end in spans), score)


def _names(topic: str, term: Token) -> bool:
    asked, said = set(gist(topic)), set(gist(phrase_of(term).text))
    return term.lower_ in asked and (asked <= said or said <= asked)


def _way(one: Token, other: Token, stated: Sequence[Relation]) -> tuple[float, list[Token]] | None:
    def linked(term: Token) -> set[Token]:
        return {each.head if each.dependent == term else each.dependent for each in stated if term in each[1:]}

    if shared := sorted(linked(one) & linked(other)):
        roles = [{each.name for each in stated if each[1:] == (shared[0], term)} for term in (one, other)]
        return SHARED if roles[0] == roles[1] != {EQUIV} else DIRECT, [one, other, shared[0]]
    if other in linked(one):
        return SHARED, [one, other]
    between = sorted(term for term in linked(one) if linked(term) & linked(other))
    return (THROUGH_ANOTHER, [one, other, between[0]]) if between else None
