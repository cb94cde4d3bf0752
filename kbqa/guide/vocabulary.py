"""All that a question may name: the terms of the schemas, and the stored values."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Literal

from kbqa import sketch as s
from kbqa.language.tokens import words
from kbqa.linking.phrases import MAX_FULL_NAMES
from kbqa.logic.paraphrase.english import plural
from kbqa.schema.model import Property, Relation, Schema
from kbqa.schema.storage import Joined
from kbqa.source import Source

Kind = Literal["class", "property", "relation", "value"]


@dataclass(frozen=True)
class Suggestion:
    text: str
    kind: Kind
    detail: str  # where it is in the schema, as forms spell that: "order.ship-mode"
    start: int = 0  # it replaces what was typed from this character on


class Phrases:
    """Texts, by how their words begin.

    Their keys are one long string. A scan of that takes milliseconds for a million, and there is no index to build.
    """

    def __init__(self, groups: Iterable[tuple[Kind, str, Sequence[str]]]) -> None:
        self._texts: list[str] = []
        self._groups: list[tuple[Kind, str]] = []
        self._group_starts: list[int] = []
        for kind, detail, texts in groups:
            self._groups.append((kind, detail))
            self._group_starts.append(len(self._texts))
            self._texts += texts
        self.keys = [key_of(text) for text in self._texts]
        self._joined = "".join(f"\n {key}" for key in self.keys)
        self._starts = [0, *accumulate(len(key) + 2 for key in self.keys)]

    def holding(self, key: str, limit: int) -> list[int]:
        """The first few in which a word begins so. If there are more, also the first few that begin so themselves."""
        found = self._scan(f" {key}", limit)
        return found if len(found) < limit else list(dict.fromkeys([*self._scan(f"\n {key}", limit), *found]))

    def suggestion(self, index: int, start: int = 0) -> Suggestion:
        kind, detail = self._groups[bisect_right(self._group_starts, index) - 1]
        return Suggestion(self._texts[index], kind, detail, start)

    def _scan(self, wanted: str, limit: int) -> list[int]:
        found: list[int] = []
        at = 0
        while len(found) < limit and (at := self._joined.find(wanted, at)) >= 0:
            found.append(bisect_right(self._starts, at) - 1)
            at = self._starts[found[-1] + 1]
        return found


class Vocabulary:
    def __init__(self, sources: Sequence[Source]) -> None:
        self.terms = Phrases(term for source in sources for term in _terms(source.schema))
        values: dict[Property, list[str]] = defaultdict(list)
        for prop, text in chain.from_iterable(map(_values, sources)):
            values[prop].append(text)
        fewest_first = sorted(values, key=lambda prop: len(values[prop]))  # a scan stops early, so categories lead
        self.values = Phrases(("value", repr(prop), values[prop]) for prop in fewest_first)


def key_of(text: str) -> str:
    return " ".join(words(text))


def _terms(schema: Schema) -> Iterator[tuple[Kind, str, Sequence[str]]]:
    for cls in sorted(schema.classes.values(), key=lambda cls: -cls.size):
        if cls.size and not (cls.auxiliary or cls.unnamed):
            yield "class", cls.name, [each for noun in (cls.phrase, *cls.aliases) for each in (noun, plural(noun))]
    for definition in schema.definitions:
        yield "property", f"{definition.cls.name}.{definition.name}", [definition.name]
    for member in schema.members:
        if isinstance(member, Relation):
            yield "relation", repr(member), [member.phrase, *member.aliases, *member.inverse_aliases]
        elif not member.superseded:
            yield "property", repr(member), [member.phrase, *member.aliases]


def _values(source: Source) -> Iterator[tuple[Property, str]]:
    yield from source.store.names()
    for prop in source.schema.properties:
        yield from ((prop, phrase) for _, phrase in prop.codes)
        if isinstance(prop.storage, Joined) and prop.domain.size <= MAX_FULL_NAMES:
            yield from ((prop, str(name)) for (name,) in source.rows(s.Question(s.Values(s.Field(prop)))))
