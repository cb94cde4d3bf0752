"""Taught shapes of questions, with typed slots. A slot for a thing also takes any phrase that the grammar can read."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from kbqa.compile.lift.naming import name_variables
from kbqa.errors import FormError
from kbqa.linking.function_words import listed
from kbqa.linking.links import Lattice, Link
from kbqa.logic import terms as t
from kbqa.schema.model import Class, Schema
from kbqa.teaching.slots import MAX_COST, Filling, Slot, fill, kind_of, slots_of, unspoken
from kbqa.teaching.words import is_used, parts_of, stem

SYNONYM = 0.5  # the most that a link may cost to stand for other words with its meaning
CLEARLY = 0.25
OTHER_CLASS = 0.3  # to fill a slot with the name of a thing of a class that only overlaps its own

Sense = tuple[str, object]  # a link's terminal and meaning
Phrases = Callable[[range, Class], t.Set | None]  # reads some words as things of a class


@dataclass(frozen=True)
class Words:
    stems: tuple[str, ...]
    sense: Sense | None


@dataclass(frozen=True, eq=False)
class Template:
    pattern: tuple[tuple[frozenset[str], Words | Slot], ...]  # each with the telling prepositions before it
    after: frozenset[str]  # and those at the end
    wording: tuple[str, ...]  # every word outside the slots
    verbs: frozenset[str]  # light ones, if they may be what stands for a condition: "who made it"
    form: t.Term
    question: str  # of its lesson

    @property
    def kinds(self) -> tuple[object, ...]:
        return tuple(piece.kind for _, piece in self.pattern if isinstance(piece, Slot))

    @staticmethod
    def of(form: t.Term, lattice: Lattice, schema: Schema) -> "Template":
        slots, parts, view = slots_of(form, lattice, schema), parts_of(form), View(lattice)
        inside = {at for span in slots for at in span}
        pieces: dict[range, Words | Slot] = dict(slots)
        for at in view.telling:
            if not any(at in span for span in pieces):
                links = [each for each in view.links[at] if inside.isdisjoint(each.span) and _is_sense(each, parts)]
                link = min(
                    links,
                    key=lambda each: (-each.end, not each.about, each.cost, each.terminal != "MOST"),
                    default=None,
                )
                span = link.span if link else range(at, at + 1)
                pieces[span] = Words(view.stems[at : span.stop], link and (link.terminal, link.meaning))
        spans = sorted(pieces, key=lambda span: span.start)
        starts = [0, *(span.stop for span in spans)]
        pattern = tuple(
            (view.prepositions(at, span.start), pieces[span]) for at, span in zip(starts, spans, strict=False)
        )
        after, verbs = view.prepositions(starts[-1], len(view.stems)), frozenset(listed("light_verbs"))
        verbs = verbs.intersection(view.wording(slots) if unspoken(form, lattice) else ())
        return Template(pattern, after, view.wording(slots), verbs, form, lattice.text)


class Match(NamedTuple):
    template: Template
    form: t.Term
    links: tuple[Link, ...]
    cost: float
    verbatim: bool  # but for the slots
    composed: bool


class View:
    """A question as templates see it."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice, self.stems = lattice, tuple(stem(token.word) for token in lattice.tokens)
        self.links: list[list[Link]] = [[] for _ in range(len(self.stems) + 1)]
        for link in lattice.links:
            self.links[link.start] += [link] * (link.cost <= MAX_COST and not link.guessed)
        who = any((link.terminal, link.meaning) == ("ASKS", "person") for link in self.links[0])
        called = {at for link in lattice.links if link.terminal == "CALLED" for at in link.span}
        self.telling = sorted(called.union(at for at in lattice.content if at or not who))
        self.senses = {(link.terminal, link.meaning) for link in lattice.links if link.cost <= SYNONYM}

    def prepositions(self, start: int, end: int) -> frozenset[str]:
        return frozenset(self.stems[start:end]).intersection([*listed("directions"), *listed("origins")])

    def wording(self, slots: Iterable[range]) -> tuple[str, ...]:
        inside = {at for span in slots for at in span}
        return tuple(each for at, each in enumerate(self.stems) if at not in inside and each[0].isalnum())

    def is_misread(self, link: Link) -> bool:
        """Whether its words are clearly the name of something else, or part of that: "Kansas City" is no state."""
        values = (each for each in self.lattice.links if each.terminal == "VALUE" and each.cost < link.cost - CLEARLY)
        return any(each.start <= link.start and link.end <= each.end for each in values)

    def next_telling(self, start: int) -> int:
        return next((at for at in self.telling if at >= start), len(self.stems))


def matches(
    templates: Iterable[Template], lattice: Lattice, schema: Schema, phrases: Phrases | None = None
) -> Iterator[Match]:
    """With `phrases`, just those in which one slot is filled by a phrase."""
    view = View(lattice)
    present = {*view.stems, *view.senses}
    for template in templates:
        words = [piece for _, piece in template.pattern if isinstance(piece, Words)]
        said = all(each.stems[0] in present or each.sense in present for each in words) and template.verbs <= present
        if said and (words if phrases else template.pattern):
            yield from _Matcher(template, view, schema, phrases).matches()


class _Taken(NamedTuple):
    span: range
    link: Link | None = None
    cost: float = 0.0
    filling: Filling = MappingProxyType({})
    phrase_for: Slot | None = None  # the phrase is read only once all else has matched


@dataclass
class _Matcher:
    template: Template
    view: View
    schema: Schema
    phrases: Phrases | None

    def matches(self) -> Iterator[Match]:
        for way in self._ways(0, 0, ()):
            with suppress(FormError):
                filling = {old: new for taken in way for old, new in self._filling(taken).items()}
                yield Match(
                    self.template,
                    name_variables(fill(self.template.form, filling, self.schema)),
                    tuple(taken.link for taken in way if taken.link),
                    sum(taken.cost for taken in way),
                    self.view.wording(each.span for each in way if each.filling or each.phrase_for)
                    == self.template.wording,
                    bool(self.phrases),
                )

    def _filling(self, taken: _Taken) -> Filling:
        if not ((slot := taken.phrase_for) and self.phrases and (cls := slot.things(self.schema))):
            return taken.filling
        if not (things := self.phrases(taken.span, cls)):
            raise FormError("the phrase is not about such things")
        return {constant: things for constant, _ in slot.constants}

    def _ways(self, piece: int, at: int, taken: tuple[_Taken, ...]) -> Iterator[tuple[_Taken, ...]]:
        view, owed = self.view, bool(self.phrases) and not any(each.phrase_for for each in taken)
        if piece == len(self.template.pattern):
            whole = view.next_telling(at) == len(view.stems) and not owed
            yield from [taken] * (whole and _agree(self.template.after, view.prepositions(at, len(view.stems))))
            return
        before, wanted = self.template.pattern[piece]
        for start in range(at, min(view.next_telling(at) + 1, len(view.stems))):
            if _agree(before, view.prepositions(at, start)):
                found = self._words(start, wanted) if isinstance(wanted, Words) else self._fillers(start, wanted, owed)
                for each in found:
                    yield from self._ways(piece + 1, each.span.stop, (*taken, each))

    def _words(self, start: int, wanted: Words) -> Iterable[_Taken]:
        links = {link.span: link for link in self.view.links[start] if (link.terminal, link.meaning) == wanted.sense}
        span = range(start, start + len(wanted.stems))
        if self.view.stems[start : span.stop] == wanted.stems:
            return [_Taken(span, links.get(span))]
        return (_Taken(span, link, link.cost) for span, link in links.items() if link.cost <= SYNONYM)

    def _fillers(self, start: int, slot: Slot, phrases: bool) -> Iterator[_Taken]:
        for link in self.view.links[start]:
            if (filling := slot.filled(link, self.schema)) and not self.view.is_misread(link):
                yield _Taken(link.span, link, link.cost + OTHER_CLASS * (kind_of(link) != slot.kind), filling)
        if phrases and start in self.view.telling and slot.things(self.schema):
            yield from (_Taken(range(start, end + 1), phrase_for=slot) for end in self.view.telling if end >= start)


def _agree(taught: frozenset[str], asked: frozenset[str]) -> bool:
    """ "Flights to" are not "flights from", but "customers from" may be the "customers in" of a lesson."""
    return taught <= asked and (asked - taught).isdisjoint(listed("directions"))


def _is_sense(link: Link, parts: frozenset[object]) -> bool:
    vague = isinstance(link.meaning, Class) and link.meaning.unnamed  # any noun may be taken for such a class
    return link.cost <= SYNONYM and is_used(link, parts) and not vague
