"""Where a phrase stands in its clause, and which pronouns stand there only to fill a place."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from kbqa.text.pronouns.lexicon import classes, listed

if TYPE_CHECKING:
    from spacy.tokens import Token

SUBJECTS = {"nsubj", "nsubjpass"}
ARGUMENTS = {*SUBJECTS, "dobj", "dative"}
DEEPEST = 12  # steps up a tree, so that an endless sentence costs no more for each word than a short one


class Position(NamedTuple):
    function: str  # its dependency, or that of the phrase that it is coordinated or in apposition with
    governor: Token  # the word that it has this function for, passing over a preposition
    preposition: str
    verb: Token  # the head of its clause


def position_of(token: Token) -> Position:
    for _ in range(DEEPEST):
        if token.dep_ not in ("conj", "appos") or _is_verb(token.head):
            break
        token = token.head
    function, governor, preposition = token.dep_, token.head, ""
    if function == "pobj":
        governor, preposition = governor.head, governor.lower_
    verb = governor
    for _ in range(DEEPEST):
        if _is_verb(verb) or verb.dep_ == "ROOT":
            break
        verb = verb.head
    return Position(function, governor, preposition, verb)


def subject_of(verb: Token) -> Token | None:
    """Its own, or the one that is understood from a verb above it: "Ada" in "we asked Ada to stay"."""
    for _ in range(DEEPEST):
        subject = next((each for each in verb.lefts if each.dep_ in SUBJECTS), None)
        if verb.dep_ in ("relcl", "acl") and (subject is None or subject.tag_ in ("WP", "WDT")):
            return verb.head
        if subject is not None:
            return subject
        if verb.dep_ == "xcomp" and (controller := next((o for o in verb.head.rights if o.dep_ == "dobj"), None)):
            return controller
        verb = verb.head
    return None


def is_pleonastic(pronoun: Token) -> bool:
    """As in "it rains", "it seems that…", "it is hard to say" and "this makes it hard to say"."""
    if classes("pronouns")[pronoun.lower_] != "neuter" or pronoun.dep_ not in (*SUBJECTS, "dobj"):
        return False
    head = pronoun.head.head if pronoun.head.dep_ in ("aux", "auxpass") else pronoun.head
    after = list(head.rights)
    predicates = [each for each in after if each.dep_ in ("acomp", "attr", "oprd")]
    if pronoun.dep_ == "dobj" and not any(each.pos_ == "ADJ" for each in predicates):
        return False
    if any(each.lower_ in listed("weather") for each in (head, *predicates)):
        return True
    after += [each for predicate in predicates for each in predicate.rights]
    clauses = [each for each in after if _is_postponed_clause(each)]
    if not clauses:
        return False
    if predicates or head.pos_ == "ADJ":
        return not any(each.lower_ in listed("personal_predicates") for each in predicates)
    if pronoun.dep_ == "nsubjpass" or head.lemma_ in listed("raising_verbs"):
        return any(each.dep_ == "ccomp" and each.left_edge.tag_ != "WRB" for each in clauses)
    return head.lemma_ in listed("impersonal_verbs")


def _is_postponed_clause(token: Token) -> bool:
    if token.dep_ == "advcl":
        return any(each.tag_ == "TO" for each in token.lefts) and token.left_edge.tag_ == "IN"
    return token.dep_ == "ccomp" or (token.dep_ == "xcomp" and token.tag_ != "VBG")


def _is_verb(token: Token) -> bool:
    return token.pos_ in ("VERB", "AUX")
