"""Fuzzy unification of a question's predicates with a sentence's, as in Javelin (Kupść, 2004).

The question's relations are weighted constraints. One relation scores by how like its terms are to those of a relation
of the sentence, and a way to bind the answer scores the weighted geometric mean over them all.
"""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kbqa import resources
from kbqa.language import syntax
from kbqa.text.extractors import Finding
from kbqa.text.likeness import role_likeness, term_likeness
from kbqa.text.phrases import marks_of, type_fit
from kbqa.text.predicates import EQUIV, MODIFIER, ROLES, Relation, phrase_of, relations
from kbqa.text.question import Kind, Question
from kbqa.text.snippets import Snippet
from kbqa.text.words import function_words, known

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

FILE = "relations.json"
EPSILON = 0.08  # the score of a relation that is missed
UNFIT = 0.15  # what is left of the score of an answer of the wrong type
MAX_FINDINGS = 5


class Binding(NamedTuple):
    """A term of a sentence as the answer, and how well each relation of the question is then met."""

    snippet: Snippet
    answer: Token
    scores: list[tuple[str, float]]  # by the kind of relation


@cache
def load() -> Mapping[str, float]:
    """The weight of each kind of relation."""
    saved: Mapping[str, float] = json.loads(Path(resources.model(FILE)).read_bytes())["weights"]
    return saved


def extract(question: Question, snippets: Sequence[Snippet]) -> list[Finding]:
    found: dict[object, Finding] = {}
    for each in sorted(
        (_finding(question, each) for each in bindings(question, snippets)), key=lambda each: -each.score
    ):
        found.setdefault((each.snippet, each.start), each)
    return [each for each in found.values() if each.score > EPSILON][:MAX_FINDINGS]


def phrase(question: Question, binding: Binding) -> Span:
    return phrase_of(binding.answer, whole=question.kind is Kind.DEFINITION)


def _finding(question: Question, binding: Binding) -> Finding:
    span = phrase(question, binding)
    fit = type_fit(question, marks_of(span.text) | {span.label_})
    fitting = 1.0 if question.kind is Kind.DEFINITION else min(UNFIT + 2 * fit, 1.0)
    return Finding(binding.snippet, *binding.snippet.offsets(span), fitting * strength(binding.scores))


def strength(scores: Sequence[tuple[str, float]]) -> float:
    weights = [load().get(kind, 1.0) for kind, _ in scores]
    return math.exp(sum(w * math.log(score) for w, (_, score) in zip(weights, scores, strict=True)) / sum(weights))


def bindings(question: Question, snippets: Sequence[Snippet]) -> Iterator[Binding]:
    gaps, constraints = asked(question)
    for snippet in snippets:
        stated = stated_in(snippet)
        for gap, match in ((gap, match) for gap in gaps for match in stated):
            met = role_likeness(gap, match) * math.sqrt(term_likeness(gap.head, match.head))
            if met > EPSILON and _is_new(match.dependent, question):
                rest = [(_kind(each), meeting(each, stated, gap.head, match)) for each in constraints]
                yield Binding(snippet, match.dependent, [("ANS", met), *rest])


def stated_in(snippet: Snippet) -> list[Relation]:
    if not snippet.parsed:
        return []
    places = ((token.i, snippet.context_start + token.idx) for token in snippet.parsed)
    return relations(
        snippet.parsed, {at: snippet.antecedents[start] for at, start in places if start in snippet.antecedents}
    )


def asked(question: Question) -> tuple[list[Relation], list[Relation]]:
    """The relations whose dependent is the answer, and the others."""
    if question.kind is Kind.DEFINITION:
        topic = syntax.parse(question.topics[0])[:]
        return [Relation(EQUIV, topic.root, topic.root)], relations(topic, {})
    adverb = known("adverbs").get(question.parts.asks)  # the parser misreads "when was it built", but not the statement
    doc = syntax.parse(f"{question.rewrite} {adverb}." if adverb else question.text)
    gap = doc[-2] if adverb else next((token for token in doc if token.tag_[0] == "W"), doc[0])
    terms = {gap}
    while gap.dep_ in ("det", "amod", "poss") or (gap.dep_ == "advmod" and gap.head.pos_ in ("ADJ", "ADV")):
        terms.add(gap := gap.head)
    found = relations(doc[:], {})
    found += [Relation(each.lower_, each.head, gap) for each in doc if each.dep_ == "prep" and not each.n_rights]
    open_ = [each for each in found if each.dependent == gap and each.head not in terms]
    stranded = [each for each in open_ if each.name not in ROLES]
    return stranded or open_, [each for each in found if terms.isdisjoint(each[1:]) and _has_content(each)]


def meeting(wanted: Relation, stated: Sequence[Relation], head: Token, match: Relation) -> float:
    """How well the sentence meets a constraint, where `head` is bound to that of the match."""
    scores = (
        role_likeness(wanted, each)
        * math.sqrt(term_likeness(wanted.head, each.head) * term_likeness(wanted.dependent, each.dependent))
        for each in stated
        if (wanted.head != head or each.head == match.head) and each.dependent != match.dependent
    )
    return max(EPSILON, *scores, 0.0)


def _kind(relation: Relation) -> str:
    return relation.name if relation.name in ROLES else "PREPOSITION"


def _has_content(relation: Relation) -> bool:
    return relation.name != MODIFIER or relation.dependent.lower_ not in function_words()


def _is_new(term: Token, question: Question) -> bool:
    return (
        term.pos_ not in ("PRON", "ADV")
        and not term.is_punct
        and all(term.lower_ != word.folded for word in question.words)
    )
