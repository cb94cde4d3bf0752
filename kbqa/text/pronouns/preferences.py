"""Describe each candidate by the preferences that it meets. Their weights are learned."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from kbqa.language.wordnet import is_word
from kbqa.text.pronouns.clauses import SUBJECTS, subject_of
from kbqa.text.pronouns.constraints import Candidate
from kbqa.text.pronouns.entities import Entity
from kbqa.text.pronouns.lexicon import classes, kind_of, listed
from kbqa.text.pronouns.mentions import Mention

DISTANCES = (2, 4, 7, 11, 16, 24, 36, 54, 80)  # in tokens


class Describer:
    """For the pronouns of one text."""

    def __init__(self) -> None:
        self._known: dict[Mention, list[str]] = {}

    def describe(self, pronoun: Mention, candidates: Sequence[Candidate]) -> list[list[str]]:
        """The candidates come nearest first."""
        label = {"": "plural", "neuter": "neuter"}.get(pronoun.gender, "personal")
        role = _role(pronoun)
        shared = [f"pronoun is {label}", f"pronoun is {role}", f"pronoun in {_clause(pronoun)} clause"]
        demand, surroundings = _demand(pronoun), _Surroundings(pronoun)
        agent = _agent(pronoun, candidates)
        described, subjects = [], 0
        for rank, (mention, entity, agreement) in enumerate(candidates):
            if mention not in self._known:
                self._known[mention] = list(_prominence(mention))
            back = min(pronoun.sentence - mention.sentence, 3)
            features = [
                *shared,
                *self._known[mention],
                *_parallels(pronoun, mention),
                f"{label} agrees {agreement}",
                f"{label} for {entity.kind}",
                f"{label} for {mention.form}",
                f"{role} for {_role(mention)}, {min(back, 2)} back",
                f"{label} for {_role(mention)}",
                f"{back} sentences back",
                f"{label} looks {back} back",
                f"{role} looks {back} back",
                f"distance {bisect_left(DISTANCES, pronoun.start - mention.end)}",
                f"rank {min(rank, 6)}",
                f"mentioned {min(entity.mentions, 4)} times",
                f"subject {min(entity.subjects, 3)} times",
                f"behind {min(subjects, 2)} subjects",
            ]
            if entity is agent:
                features.append(f"agent in the clause of {role}")
            if mention.form == "pronoun":
                features.append(f"{label} pronoun, {min(back, 2)} back")
            if demand:
                features.append(f"{demand}, animate: {entity.kind in ('person', 'group')}")
            if entity.called:
                features.append("called so" if entity.called == (pronoun.gender or label) else "called otherwise")
            if not back:
                features += surroundings.relations(mention)
            subjects += mention.position.function in SUBJECTS and agreement in ("exact", "but gender")
            described.append(features)
        return described


class _Surroundings:
    """The sentence as it is seen from a pronoun."""

    def __init__(self, pronoun: Mention) -> None:
        self.pronoun, self.role = pronoun, _role(pronoun)
        self.branches: dict[int, str] = {}  # for each word above the pronoun, the dependency that leads down to it
        below = pronoun.head
        for above in below.ancestors:
            self.branches[above.i], below = below.dep_, above

    def relations(self, mention: Mention) -> Iterator[str]:
        pronoun, position = self.pronoun, mention.position
        if mention.start > pronoun.start:
            yield f"follows {self.role}"
        if mention.end + 1 == pronoun.start and pronoun.head.nbor(-1).dep_ == "cc":
            yield f"coordinated with {self.role}"
        if position.verb.i == pronoun.position.verb.i:
            yield f"in the clause of {self.role}"
        if mention.head.i in self.branches:
            yield f"above by {self.branches[mention.head.i]}"
        elif branch := self.branches.get(position.governor.i):
            yield f"commands {self.role}"
            yield f"{'subject' if position.function in SUBJECTS else 'other'} commands by {branch}"


def _agent(pronoun: Mention, candidates: Sequence[Candidate]) -> Entity | None:
    subject = subject_of(pronoun.position.verb)
    return next((each.entity for each in candidates if subject is not None and each.mention.head.i == subject.i), None)


def _prominence(mention: Mention) -> Iterator[str]:
    head, (function, governor, preposition, _) = mention.head, mention.position
    yield f"is {mention.form}"
    yield f"function {function}"
    yield f"{_role(mention)} in {_clause(mention)} clause"
    yield f"governed by {governor.pos_}"
    if preposition:
        yield f"after {preposition}"
    if head.dep_ in ("conj", "appos"):
        yield f"attached as {head.dep_}"
    if mention.form == "pronoun":
        return
    yield f"{mention.form} is {classes('determiners').get(head.doc[mention.start].lower_, 'bare')}"
    if mention.form == "name":
        yield f"name is {'a word' if is_word(head.lower_) else 'no word'}"
        yield f"name of {min(mention.end - mention.start, 3)} words"
        yield f"tagged {head.ent_type_}"
    if head.lemma_ in listed("measures") or head.lemma_ in listed("light_nouns"):
        yield "is a measure or a light noun"
    if preposition and governor.lemma_ in listed("measures"):
        yield f"measured by {'subject' if governor.dep_ in SUBJECTS else 'other'}"
    elif governor.dep_ in SUBJECTS:
        yield "part of a subject"
    for dependency in sorted({each.dep_ for each in head.rights} & {"prep", "relcl", "acl", "conj", "appos"}):
        yield f"has {dependency}"
    if mention.start and head.doc[mention.start - 1].is_left_punct:
        yield "set apart"
    if governor.lemma_ in listed("verbs_of_mind"):
        yield f"{_role(mention)} of a verb of mind"


def _parallels(pronoun: Mention, mention: Mention) -> Iterator[str]:
    ours, theirs = pronoun.position, mention.position
    if ours.function == theirs.function:
        yield "same function"
    if ours.governor.pos == theirs.governor.pos:
        yield "same governing category"
    if ours.governor.lemma == theirs.governor.lemma and ours.governor.i != theirs.governor.i:
        yield "same governing lemma"


def _demand(pronoun: Mention) -> str:
    """What the pronoun's governor suggests about its animacy."""
    function, governor, _, _ = pronoun.position
    if function == "poss":
        return f"has {kind_of(governor.lemma_.lower())}"
    if function == "nsubj":
        return "thinks" if governor.lemma_ in listed("verbs_of_mind") else f"subject of {governor.pos_}"
    return "acted on" if function in ("dobj", "nsubjpass") else ""


def _role(mention: Mention) -> str:
    function = mention.position.function
    return "subject" if function in SUBJECTS else function if function in ("poss", "dobj", "pobj") else "other"


def _clause(mention: Mention) -> str:
    dependency = mention.position.verb.dep_
    return dependency if dependency in ("ROOT", "conj", "ccomp", "advcl", "relcl") else "other"
