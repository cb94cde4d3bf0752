"""Rule out the phrases that a pronoun cannot refer to, by agreement and by binding."""

from collections.abc import Sequence
from typing import NamedTuple

from kbqa.language.wordnet import is_word
from kbqa.text.pronouns.clauses import ARGUMENTS, SUBJECTS, subject_of
from kbqa.text.pronouns.entities import Entities, Entity
from kbqa.text.pronouns.mentions import Mention


class Candidate(NamedTuple):
    mention: Mention
    entity: Entity
    agreement: str


def candidates(pronoun: Mention, nearby: Sequence[Mention], entities: Entities) -> list[Candidate]:
    """Those of the mentions that remain, in the same order."""
    agreeing = [
        Candidate(mention, entities.of[mention], degree)
        for mention in nearby
        if (degree := agreement(pronoun, mention, entities.of[mention])) and not _contains(mention, pronoun)
    ]
    if is_reflexive(pronoun):
        head = pronoun.head
        binder = head.head if head.dep_ == "appos" else subject_of(pronoun.position.verb)
        bound = [each for each in agreeing if binder is not None and each.mention.head.i == binder.i]
        return bound or agreeing
    barred = {each.entity for each in agreeing if _are_coarguments(each.mention, pronoun)}
    return [each for each in agreeing if each.entity not in barred]


def agreement(pronoun: Mention, mention: Mention, entity: Entity) -> str | None:
    """Exact, or what has to be relaxed for the two to agree; None if that would be too much."""
    if mention.form == "pronoun":
        return "exact" if mention.gender == pronoun.gender else None
    if pronoun.plural:
        if mention.plural:
            return "exact"
        return "but number" if _may_be_several(mention, entity) else None
    # A name's number and kind are the tagger's guesses, so they rule nothing out.
    if mention.plural and mention.form != "name":
        return None
    if pronoun.gender == "neuter":
        if entity.kind == "person":
            return None if entity.gender else "but animacy"
        return "but number" if mention.plural else "exact"
    if entity.gender:
        return "exact" if entity.gender == pronoun.gender else None
    if entity.kind == "person":
        return "but gender"
    return "but animacy" if _may_be_animate(mention, entity) else None


def is_reflexive(pronoun: Mention) -> bool:
    return "Yes" in pronoun.head.morph.get("Reflex", [])


def _may_be_several(mention: Mention, entity: Entity) -> bool:
    """A team or a firm; or someone whose sex is left open."""
    if entity.gender or entity.called in ("masculine", "feminine"):
        return False
    if mention.form == "name":
        return entity.kind == "group" or (entity.kind != "person" and mention.position.function in ARGUMENTS)
    return entity.kind in ("group", "person") or mention.form == "quantifier"


def _may_be_animate(mention: Mention, entity: Entity) -> bool:
    if mention.form != "name":
        return entity.kind == "animal" or (entity.kind == "unknown" and mention.position.function in ARGUMENTS)
    head = mention.head
    if head.is_upper or entity.kind == "time" or any(each.dep_ == "det" for each in head.lefts):
        return False
    return head.dep_ in (*SUBJECTS, "poss") or entity.subjects > 0 or not is_word(head.lower_)


def _contains(mention: Mention, pronoun: Mention) -> bool:
    return mention.start <= pronoun.start < mention.end


def _are_coarguments(mention: Mention, pronoun: Mention) -> bool:
    first, second = mention.position, pronoun.position
    if first.function == second.function:  # mostly two clauses that were parsed as one
        return False
    return first.function in ARGUMENTS and second.function in ARGUMENTS and first.governor.i == second.governor.i
