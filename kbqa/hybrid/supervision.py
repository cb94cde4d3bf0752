"""Distant supervision: learn how the documents state each relation, from the facts that the data already has.

A sentence that mentions both ends of a known fact is taken to state it.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import islice, product

from kbqa import cache
from kbqa import sketch as s
from kbqa.documents import Index
from kbqa.documents.progress import Progress
from kbqa.errors import KbqaError
from kbqa.hybrid.mentions import statements
from kbqa.hybrid.patterns import FIGURES, Counts, Patterns, Way, grades_of, keys_of
from kbqa.language.canonical import canonical
from kbqa.logic.types import Scalar
from kbqa.schema.model import Member, Property, Relation, Schema
from kbqa.schema.paths import Step
from kbqa.source import Source

SHELF, FILE = "patterns", "patterns.json"
MAX_MEMBERS, MAX_FACTS, MAX_PASSAGES = 200, 200_000, 5_000  # that are learnt from
GLANCE = 100  # passages. If these name nothing of a class, its facts are not fetched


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
    glanced = (each for passage in index.sample(GLANCE) for each in statements(passage, source.linker.values))
    named = {label for each in glanced for mention in (each.anchor, each.value) for label in mention.stored}
    told = [way.member for way in found if way.forward and way.anchors in named]
    facts = {member: _facts(source, member, MAX_FACTS // len(told)) for member in told}
    digest = hashlib.sha256(repr([[way.name for way in found], facts]).encode()).hexdigest()
    key = cache.key_of([], digest, index.fingerprint)
    if entry := cache.find(key, SHELF):
        counts = json.loads((entry / FILE).read_bytes())
    else:
        counts = _align([way for way in found if way.member in facts], facts, source, index) if facts else {}
        cache.save(key, lambda folder: (folder / FILE).write_text(json.dumps(counts), encoding="utf-8"), SHELF)
    return [Patterns(way, counts.get(way.name, {})) for way in found]


def _facts(source: Source, member: Member, limit: int) -> list[tuple[str, str]]:
    field = s.Field(Step(member) if isinstance(member, Relation) else member)
    try:
        rows = source.rows(s.Question(s.Things(member.domain), (s.Label(), field)), limit)
    except KbqaError:  # such as a time-out: the data can still be asked
        return []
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
    with Progress() as progress:
        passages = progress.track(
            index.sample(MAX_PASSAGES), "Aligning data and documents", min(len(index), MAX_PASSAGES)
        )
        for statement in (each for passage in passages for each in statements(passage, source.linker.values)):
            anchor, value = statement.anchor, statement.value
            keys = {grade: keys_of(statement, grade).all for grade in grades_of(value)} if anchor.stored else {}
            for label, (grade, own) in product(anchor.stored, keys.items()):
                for kind in value.stored if grade == "known" else [grade]:
                    seen[label, kind].update(own)
            for way in (way for way in joined.get((anchor.key, value.key), ()) if way.anchors in anchor.stored):
                hits[way].update(key for grade, own in keys.items() if grade in way.grades(value) for key in own)
    return {
        way.name: {
            key: (hits[way][key], count)
            for kind in (
                (way.values, "name") if way.values.range is Scalar.TEXT else [FIGURES[way.values.range is Scalar.DATE]]
            )
            for key, count in seen[way.anchors, kind].items()
            if count > 1 or hits[way][key]
        }
        for way in found
    }
