"""Distant supervision: learn how the documents state each relation, from the facts that the data already has.

A sentence that mentions both ends of a known fact is taken to state it. The words that lead to the second mention are
a pattern, and its precision is how often it joins a known pair. The data is incomplete, so no pattern is always right
by that test: precisions are scaled by the best one's, as Elkan and Noto (2008) do for positive and unlabelled examples.
"""

import hashlib
import json
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from kbqa import cache
from kbqa import sketch as s
from kbqa.documents import Index
from kbqa.documents.progress import Progress
from kbqa.hybrid.mentions import Mention, Statement, statements
from kbqa.language.canonical import canonical
from kbqa.language.tokens import words
from kbqa.language.wordnet import lemmas
from kbqa.linking.lexicon import Term, learnt_term
from kbqa.linking.senses import forms, stand_ins
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.paths import Step
from kbqa.source import Source
from kbqa.text.words import function_words, listed

SHELF, FILE = "patterns", "patterns.json"
MAX_MEMBERS, MAX_PASSAGES = 200, 5_000  # that are learnt from
SMOOTHING = 2.0  # so many examples are supposed that agree with the next shorter pattern
UNSEEN, NAMED = 0.02, 0.8  # the precision of a pattern before any example, and that of one with the relation's own word
RELIABLE, LEAST_COMPLETE = 30, 0.45  # the examples that show how complete the data is, and the least that is believed
PHRASING = 0.7  # the least precision of a verb that becomes a name of the relation
SIDE = 0.5  # the weight of what follows the value, and of where the sentence stands
_FIGURES = ("number", "date")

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
            return [each for each in _grades(value) if each == _FIGURES[self.values.range is Scalar.DATE]]
        return ["known"] * (self.values in value.stored) + ["name"] * value.is_name


def _grades(value: Mention) -> list[str]:
    figure = [_FIGURES[isinstance(value.key, tuple)]] * value.is_figure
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
        root, lefts, sides = _keys(statement, grade)
        base = precision = self._smoothed(root, UNSEEN)
        for word, key in zip(statement.before, lefts, strict=True):
            named = not self._own.isdisjoint(forms(word)) and self.way.forward and "_" not in key
            precision = self._smoothed(key, max(precision, NAMED * named * self._completeness.get(grade, 1)))
        odds = _logit(precision) + SIDE * sum(_logit(self._smoothed(key, base)) - _logit(base) for key in sides)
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


def _logit(chance: float) -> float:
    return math.log(chance / (1 - chance))


class _Keys(NamedTuple):
    root: str  # the pattern without any words
    lefts: list[str]  # those with ever more of the words before
    sides: list[str]

    @property
    def all(self) -> list[str]:
        return [self.root, *self.lefts, *self.sides]


def _keys(statement: Statement, grade: str) -> _Keys:
    root, before = f"{grade} {statement.kind}", statement.before
    lefts = [f"{root} < {' '.join(before[:size])}" for size in range(1, len(before) + 1)]
    return _Keys(root, lefts, [f"{root} > {statement.after}", f"{root} @ {not statement.sentence[0]}"])


def ways(schema: Schema) -> Iterator[Way]:
    for member in schema.members:
        label = schema.label(member.domain)
        if label and isinstance(member, Relation) and (other := schema.label(member.range)):
            yield from (Way(member, True, label, other), Way(member, False, other, label))
        elif label and isinstance(member, Property) and member.name != label.name and _is_told(member):
            yield Way(member, True, label, member)


def _is_told(prop: Property) -> bool:
    return not prop.identifier and prop.range is not Scalar.FLAG


def learn(source: Source, index: Index) -> list[Patterns]:
    """It is done once for the same facts and documents."""
    found = [*islice(ways(source.schema), 2 * MAX_MEMBERS)]
    facts = {way.member: _facts(source, way.member) for way in found if way.forward}
    digest = hashlib.sha256(repr([[way.name for way in found], *facts.values()]).encode()).hexdigest()
    key = cache.key_of([], digest, index.fingerprint)
    if entry := cache.find(key, SHELF):
        counts = json.loads((entry / FILE).read_bytes())
    else:
        counts = _align(found, facts, source, index)
        cache.save(key, lambda folder: (folder / FILE).write_text(json.dumps(counts), encoding="utf-8"), SHELF)
    return [Patterns(way, counts.get(way.name, {})) for way in found]


def _facts(source: Source, member: Member) -> list[tuple[str, str]]:
    cls: Class = member.domain
    field = s.Field(Step(member) if isinstance(member, Relation) else member)
    rows = source.rows(s.Question(s.Things(cls), (s.Label(), field)))
    return sorted((str(row[0]), str(row[-1])) for row in rows if None not in row)


def _align(
    found: Sequence[Way], facts: Mapping[Member, Sequence[tuple[str, str]]], source: Source, index: Index
) -> dict[str, Counts]:
    joined: dict[tuple[Hashable, ...], list[Way]] = defaultdict(list)
    for way in found:
        for pair in {tuple(map(canonical, fact))[:: 1 if way.forward else -1] for fact in facts[way.member]}:
            joined[pair].append(way)
    hits: dict[Way, Counter[str]] = defaultdict(Counter)
    seen: dict[tuple[Property, object], Counter[str]] = defaultdict(Counter)  # by the anchor, and what the value is
    sample = islice(index.passages(), 0, None, 1 + len(index) // MAX_PASSAGES)
    with Progress() as progress:
        passages = progress.track(sample, "Aligning data and documents", min(len(index), MAX_PASSAGES))
        for statement in (each for passage in passages for each in statements(passage, source.linker.values)):
            anchor, value = statement.anchor, statement.value
            keys = {grade: _keys(statement, grade).all for grade in _grades(value)} if anchor.stored else {}
            for label, (grade, own) in product(anchor.stored, keys.items()):
                for kind in value.stored if grade == "known" else [grade]:
                    seen[label, kind].update(own)
            for way in (way for way in joined.get((anchor.key, value.key), ()) if way.anchors in anchor.stored):
                hits[way].update(key for grade, own in keys.items() if grade in way.grades(value) for key in own)
    return {
        way.name: {
            key: (hits[way][key], count)
            for kind in (
                (way.values, "name") if way.values.range is Scalar.TEXT else [_FIGURES[way.values.range is Scalar.DATE]]
            )
            for key, count in seen[way.anchors, kind].items()
            if count > 1 or hits[way][key]
        }
        for way in found
    }
