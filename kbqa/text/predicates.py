"""A parsed question or sentence as shallow predicates, as in Javelin (Kupść, 2004).

A term is the token at the head of a phrase. A relation is SUBJECT, OBJECT, MODIFIER or EQUIV, or is named by its
preposition. Passives, relative clauses, conjunctions, pronouns and agent nouns are spelt out, so that different ways to
say one thing give the same relations.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from kbqa.language.wordnet import entry
from kbqa.text.words import known

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

SUBJECT, OBJECT, MODIFIER, EQUIV = ROLES = "SUBJECT", "OBJECT", "MODIFIER", "EQUIV"
_ROLES = {
    **dict.fromkeys(("nsubj", "csubj"), SUBJECT),
    **dict.fromkeys(("dobj", "nsubjpass", "oprd", "xcomp", "ccomp"), OBJECT),
    **dict.fromkeys(("amod", "compound", "nummod", "nmod", "npadvmod", "advmod"), MODIFIER),
    "appos": EQUIV,
    "poss": "of",
    "dative": "to",
}


class Relation(NamedTuple):
    name: str
    head: Token
    dependent: Token


def relations(sentence: Span, antecedents: Mapping[int, Span]) -> list[Relation]:
    """`antecedents` has those of the pronouns, by the number of the token."""
    stated = [
        Relation(name, head, antecedents[each.i].root if each.i in antecedents else each)
        for token in (*sentence, *(each for span in antecedents.values() for each in span if each != span.root))
        for name, head, dependent in _stated(token)
        for each in (_referent(dependent), *dependent.conjuncts)  # AND
    ]
    stated += [Relation(EQUIV, each.dependent, each.head) for each in stated if each.name == EQUIV]
    stated += [*_of_agents(stated)]
    equals = [each for each in stated if each.name == EQUIV]
    inherited = [
        each._replace(dependent=other.dependent)
        for each in stated
        for other in equals
        if other.head == each.dependent and other.dependent != each.head
    ]
    return [*dict.fromkeys((*stated, *inherited))]


def _stated(token: Token) -> Iterator[Relation]:
    head, label = token.head, token.dep_
    if label == "poss" and head.tag_ == "VBN":  # "Wendy's was founded"
        label = "nsubjpass"
    if label in ("attr", "acomp"):
        yield from (
            Relation(EQUIV, each, token) for each in head.children if each != token and each.dep_ in ("nsubj", "attr")
        )
    elif label in ("pobj", "pcomp") and head.pos_ == "ADP":
        yield from (
            Relation(SUBJECT if head.dep_ == "agent" else head.lower_, each, token) for each in _hosts(head.head)
        )
    elif label == "acl" or (label == "advcl" and token.tag_ == "VBN" and not _subjects(token)):
        yield from (
            Relation(OBJECT if token.tag_ == "VBN" else SUBJECT, token, each) for each in _subjects(head) or [head]
        )
    elif label in ("conj", "xcomp") and token.pos_ == "VERB" and not _subjects(token):
        yield from (Relation(_ROLES[each.dep_], token, each) for each in _subjects(head))
    if label == "appos" and token.left_edge.i > 1 and token.left_edge.nbor(-1).text == ",":
        nearest = token.left_edge.nbor(-2)  # the parser often takes an earlier noun
        yield from [Relation(EQUIV, nearest, token)] * (nearest.pos_ in ("NOUN", "PROPN"))
    if label == "relcl" and _subjects(token) and not any(each.tag_[0] == "W" for each in token.children):
        yield Relation(OBJECT, token, head)  # "the car she sold"
    if label in _ROLES and token.pos_ != "ADP" and not (head.lemma_ == "be" and label == "nsubj"):
        yield from (Relation(_ROLES[label], each, token) for each in _hosts(head))


def _subjects(verb: Token) -> list[Token]:
    return [each for each in verb.children if each.dep_ in ("nsubj", "nsubjpass")]


def _hosts(head: Token) -> list[Token]:
    """What is said of "be" is said of its subject."""
    return (_subjects(head) if head.lemma_ == "be" else []) or [head]


def _referent(token: Token) -> Token:
    relative = token.tag_ in ("WP", "WDT") and token.head.dep_ == "relcl"
    return token.head.head if relative else token


def _of_agents(stated: list[Relation]) -> Iterator[Relation]:
    """ "Ben, the killer of Tom" is also "Ben killed Tom", with the noun in the place of the verb."""
    for name, head, dependent in stated:
        if head.pos_ == "NOUN" and head.lemma_.endswith(tuple(known("agent_endings"))) and entry(head.lemma_).derived:
            if name in (EQUIV, "of"):
                yield Relation(SUBJECT if name == EQUIV else OBJECT, head, dependent)
            elif name == MODIFIER and dependent.pos_ == "PROPN":
                yield Relation(OBJECT, head, dependent)


def phrase_of(term: Token, *, whole: bool = False) -> Span:
    """Its name or noun phrase or, if `whole`, also all that follows and depends on it."""
    doc = term.doc
    if whole:
        end = min((each.left_edge.i for each in term.rights if each.dep_ == "appos"), default=term.right_edge.i + 1)
        while doc[end - 1].is_punct and end - 1 > term.i:
            end -= 1
        return doc[term.left_edge.i : end]
    found = next((span for span in (*doc.ents, *doc.noun_chunks) if span.start <= term.i < span.end), None)
    return found or doc[term.i : term.i + 1]
