"""The patterns by which documents state a relation, and how likely a statement is to be a fact.

The words that lead to a value are a pattern, and its precision is how often it joins a pair that the data knows. The
data is incomplete, so no pattern is always right by that test: precisions are scaled by the best one's, as Elkan and
Noto (2008) do for positive and unlabelled examples.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kbqa import sketch as s
from kbqa.hybrid.mentions import Mention, Statement
from kbqa.language.tokens import words
from kbqa.language.wordnet import lemmas
from kbqa.linking.lexicon import Term, learnt_term
from kbqa.linking.senses import forms, stand_ins
from kbqa.logic.types import Scalar
from kbqa.schema.model import Member, Property
from kbqa.schema.paths import Step
from kbqa.scoring.rank import logit
from kbqa.text.words import function_words, listed

SMOOTHING = 2.0  # so many examples are supposed that agree with the next shorter pattern
UNSEEN, NAMED = 0.02, 0.8  # the precision of a pattern before any example, and that of one with the relation's own word
RELIABLE, LEAST_COMPLETE = 30, 0.45  # the examples that show how complete the data is, and the least that is believed
PHRASING = 0.7  # the least precision of a verb that becomes a name of the relation
SIDE = 0.5  # the weight of what follows the value, and of where the sentence stands
FIGURES = ("number", "date")

Counts = Mapping[str, Sequence[int]]  # for each pattern: how often it joined a known pair, and any pair


@dataclass(frozen=True)
class Way:
    """A relation or property, as a sentence goes along it from its anchor to its value."""

    member: Member
    forward: bool
    anchors: Property  # the label of what it starts from
    values: Property

    @property
    def name(self) -> str:
        return f"{self.member.domain.name}.{self.member.name} {'>' if self.forward else '<'}"

    def grades(self, value: Mention) -> list[str]:
        """Those of its grades by which it could be such a value, the more telling first."""
        if self.values.range is not Scalar.TEXT:
            return [each for each in grades_of(value) if each == FIGURES[self.values.range is Scalar.DATE]]
        return ["known"] * (self.values in value.stored) + ["name"] * value.is_name


def grades_of(value: Mention) -> list[str]:
    figure = [FIGURES[isinstance(value.key, tuple)]] * value.is_figure
    return ["known"] * bool(value.stored) + ["name"] * value.is_name + figure


class Patterns:
    """Those of one way."""

    def __init__(self, way: Way, counts: Counts) -> None:
        self.way, self.counts = way, counts
        said = (word for phrase in (way.member.phrase, *way.member.aliases) for word in words(phrase))
        self._own = {
            other
            for word in said
            if word not in function_words()
            for other, cost in stand_ins(word).items()
            if cost <= 0.4
        }

    def chance(self, statement: Statement) -> float:
        """That the statement is a fact of this kind."""
        grade = next(iter(self.way.grades(statement.value)), None)
        if not grade:
            return 0.0
        root, lefts, sides = keys_of(statement, grade)
        base = precision = self._smoothed(root, UNSEEN)
        for word, key in zip(statement.before, lefts, strict=True):
            named = not self._own.isdisjoint(forms(word)) and self.way.forward and "_" not in key
            precision = self._smoothed(key, max(precision, NAMED * named * self._completeness.get(grade, 1)))
        odds = logit(precision) + SIDE * sum(logit(self._smoothed(key, base)) - logit(base) for key in sides)
        return min(1 / (1 + math.exp(-odds)) / self._completeness.get(grade, 1), 0.99)

    def _smoothed(self, key: str, prior: float) -> float:
        hits, count = self.counts.get(key, (0, 0))
        return (hits + SMOOTHING * prior) / (count + SMOOTHING)

    @cached_property
    def _completeness(self) -> dict[str, float]:
        best: dict[str, float] = {}
        for key, (hits, count) in self.counts.items():
            if count >= RELIABLE:
                grade, share = key.split()[0], hits / count
                best[grade] = max(best.get(grade, LEAST_COMPLETE), share - 2 * math.sqrt(share * (1 - share) / count))
        return best

    def terms(self) -> Iterator[Term]:
        """The verbs that are sure signs of it, as further names by which a question may call it."""
        member, forward = self.way.member, self.way.forward
        for key, (hits, count) in self.counts.items():
            grade, _, *rest = key.split()
            sure = grade != "name" and hits > 1 and hits / (count + 1) >= PHRASING * self._completeness.get(grade, 1)
            if (
                sure
                and rest[:1] == ["<"]
                and len(rest) <= 3
                and lemmas(verb := rest[-1], "v")
                and verb not in function_words()
            ):
                if isinstance(member, Property):
                    yield learnt_term("FIELD", s.Field(member), member.domain, verb)
                elif function_words().issuperset(rest[1:-1]):
                    passive = rest[1] in listed("agents")
                    yield learnt_term("RELATION", Step(member, forward != passive), member.domain, verb)


class Keys(NamedTuple):
    root: str  # the pattern without any words
    lefts: list[str]  # those with ever more of the words before
    sides: list[str]

    @property
    def all(self) -> list[str]:
        return [self.root, *self.lefts, *self.sides]


def keys_of(statement: Statement, grade: str) -> Keys:
    root, before = f"{grade} {statement.kind}", statement.before
    lefts = [f"{root} < {' '.join(before[:size])}" for size in range(1, len(before) + 1)]
    return Keys(root, lefts, [f"{root} > {statement.after}", f"{root} @ {not statement.sentence[0]}"])
