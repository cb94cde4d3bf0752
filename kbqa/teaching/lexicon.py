"""Taught words. They become links, so that every parser can use them in questions of any shape."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from kbqa.linking.links import UNEXPLAINED, Lattice, Link
from kbqa.logic.types import Symbol
from kbqa.parsing.learned.items import terms_in
from kbqa.schema.model import Class
from kbqa.sketch import Defined
from kbqa.teaching.words import parts_of, stem

TAUGHT, OVERRULED = 0.0125, 0.8  # the cost of a taught link, by which it is known; what it adds to those of its rivals
AGREED = 0.6  # the share of the lessons with an entry's words that must bear it out
FILLER = "FILLER"


@dataclass(frozen=True)
class Entry:
    stems: tuple[str, ...]
    terminal: str  # of the grammar, or `FILLER` for words that add nothing
    meaning: Any = None
    about: Class | None = None
    preference: bool = False  # the words had this meaning among others, and keep those that are about other classes

    @property
    def binds(self) -> bool:
        """Whether a reading must use it. It need not if the words may as well be about another class."""
        return not self.preference or any(isinstance(each, Defined) for each in terms_in(self.meaning))

    def spans(self, stems: Sequence[str]) -> Iterator[range]:
        size = len(self.stems)
        return (range(at, at + size) for at in range(len(stems)) if tuple(stems[at : at + size]) == self.stems)


class Evidence(NamedTuple):
    """What one lesson says of its words."""

    stems: Sequence[str]
    strange: frozenset[str]  # those for which the linker had no meaning that its form uses
    parts: frozenset[object]  # of its form
    legible: bool | None  # whether the grammar could read it with the words taught so far, if that was tried

    def on(self, entry: Entry) -> bool | None:
        """Whether it is for or against, unless it is about another class."""
        if self.strange.isdisjoint(entry.stems) and not entry.preference:
            return False
        if entry.terminal == FILLER:
            return self.legible
        return _parts(entry) <= self.parts if entry.about in self.parts or entry.terminal == "CLASS" else None


class Lexicon:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = tuple(entries)
        self._by_first: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            self._by_first[entry.stems[0]].append(entry)

    def __call__(self, lattice: Lattice) -> Lattice:
        stems = stems_of(lattice) if self.entries else []
        for entry in (entry for each in dict.fromkeys(stems) for entry in self._by_first.get(each, ())):
            for span in entry.spans(stems):
                lattice = lattice if _is_in_a_name(span, lattice) else _with(entry, span, lattice)
        return lattice

    @staticmethod
    def agreed(proposed: Iterable[Sequence[Entry]], lessons: Sequence[Evidence]) -> "Lexicon":
        """Of each lesson's entries, those that most lessons with their words bear out: one for a phrase and class."""
        entries = [entry for own in proposed for entry in _untangled(own, lessons)]
        kept: dict[tuple[tuple[str, ...], Class | None], Entry] = {}
        for entry, _ in Counter(reversed(entries)).most_common():
            votes = _votes(entry, lessons)
            if sum(votes) >= AGREED * len(votes):
                kept.setdefault((entry.stems, entry.about), entry)
        meant = {stems for stems, about in kept if about}
        return Lexicon(entry for entry in kept.values() if entry.about or entry.stems not in meant)


def stems_of(lattice: Lattice) -> list[str]:
    return [stem(token.word) for token in lattice.tokens]


def _votes(entry: Entry, lessons: Sequence[Evidence]) -> list[bool]:
    return [vote for each in lessons if any(entry.spans(each.stems)) and (vote := each.on(entry)) is not None]


def _untangled(entries: Sequence[Entry], lessons: Sequence[Evidence]) -> Sequence[Entry]:
    """A lesson with two new words may have given each the other's meaning. Further lessons with either can tell."""
    match entries:
        case [first, second] if FILLER not in (first.terminal, second.terminal):
            swapped = [replace(second, stems=first.stems), replace(first, stems=second.stems)]
            return max(entries, swapped, key=lambda own: sum(sum(_votes(entry, lessons)) for entry in own))
    return entries


def _parts(entry: Entry) -> set[object]:
    found: set[object] = set()
    for term in terms_in(entry.meaning):
        found |= (
            {each for each in parts_of(term.function) if isinstance(each, Symbol)}
            if isinstance(term, Defined)
            else {term}
        )
    return found


def _is_in_a_name(span: range, lattice: Lattice) -> bool:
    return any(
        link.terminal == "VALUE" and link.cost <= 0.3 and link.start <= span.start and span.stop <= link.end
        for link in lattice.links
        if len(link.span) > len(span)
    )


def _with(entry: Entry, span: range, lattice: Lattice) -> Lattice:
    def is_rival(link: Link) -> bool:
        inside = span.start <= link.start and link.end <= span.stop and link.cost != TAUGHT
        return inside and (link.about is entry.about if entry.preference else link.about is not None or len(span) > 1)

    links = [
        link._replace(cost=link.cost + OVERRULED) if is_rival(link) else link
        for link in lattice.links
        if not (link.guessed and link.start in span)
    ]
    if entry.terminal != FILLER:
        skips = [UNEXPLAINED if at in span else cost for at, cost in enumerate(lattice.skips)]
        link = Link(span.start, span.stop, entry.terminal, entry.meaning, TAUGHT if entry.binds else 0.0, entry.about)
        return replace(lattice, links=[*links, link], skips=skips, content=tuple(sorted({*lattice.content, *span})))
    skips = [TAUGHT if at in span else cost for at, cost in enumerate(lattice.skips)]
    return replace(lattice, links=links, skips=skips, content=tuple(at for at in lattice.content if at not in span))
