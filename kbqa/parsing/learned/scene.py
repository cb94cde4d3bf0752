"""What the network sees: the words and the items as nodes, with features of each node and of each pair.

The shipped network knows the features by their order here, so a change means training it again.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, Season, Weekdays
from kbqa.language.tokens import words
from kbqa.linking import kinds
from kbqa.linking.function_words import is_name
from kbqa.linking.links import Lattice, Link
from kbqa.linking.senses import forms
from kbqa.parsing.learned.items import Item, Term, owner, terms_in
from kbqa.programs.tree import Kind, Leaf, kind_of_leaf
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.paths import Paths

MAX_PIECES = 6  # of one word or name
OPEN, SEPARATE = 101, 102  # the word pieces that BERT puts around a text
_STRENGTHS = (0.25, 0.7, 1.4)  # the costs that part a link's grades
_TERMINALS = [
    "CLASS",
    "FIELD",
    "RELATION",
    "VALUE",
    "FILTER",
    "KEY",
    "SUPERLATIVE",
    "COMPARATIVE",
    "NUMBER",
    "PERIOD",
    "UNIT",
    "FOLD",
    "EXTREME",
    "MORE",
]
_GRADES = [f"link {grade}" for grade in range(len(_STRENGTHS) + 1)]
NODE_FEATURES = (
    *[
        "word",
        "content",
        "name",
        "corrected",
        "class",
        "main",
        "auxiliary",
        "unnamed",
        "labelled",
        "member",
        "label",
        "identifier",
        "unique",
    ],
    *["category", "money", "flow", "stock", "gaps", "superseded", "single", "verbal", "to-itself"],
    *["mention", "several", "partly", "ordinal", "priced", "measured", "whole-years"],
    *(str(kind.name) for kind in Kind if kind.name),
    *(f"as {terminal}" for terminal in _TERMINALS),
    *_GRADES,
)
EDGES = (
    *("next", "next but one", *_GRADES, "in name", "value of", "unset", "degree", "same degree", "mention"),
    *("member of", "leads to", "joins", "its value", "in range", "overlaps", "sibling"),
)
PAIR_FEATURES = 2 * len(EDGES)  # each edge in both directions
_NODE_AT = {name: at for at, name in enumerate(NODE_FEATURES)}
_EDGE_AT = {name: at for at, name in enumerate(EDGES)}

Pieces = Callable[[str], Sequence[int]]


@dataclass(frozen=True)
class Scene:
    """The nodes are the words and then the items."""

    pieces: NDArray[np.int64]
    spans: NDArray[np.int64]  # for each node, the first of the pieces that it is read from, and the one after the last
    nodes: NDArray[np.uint8]
    edges: NDArray[np.int32]  # for each ordered pair of nodes, a bit for each kind of edge
    words: int

    def inputs(self) -> dict[str, NDArray[np.integer | np.bool_]]:
        """As the encoder takes them."""
        at = np.arange(len(self.pieces))
        covers = (self.spans[:, :1] <= at) & (at < self.spans[:, 1:])
        own = covers & (self.nodes[:, _NODE_AT["mention"], None] == 0)
        starts = (own & (at == self.spans[:, :1])).any(axis=0)
        return {
            "pieces": self.pieces,
            "roles": 2 * (at > self.spans[self.words - 1, 1]) + starts.astype(np.int64),
            "covers": covers,
            "owns": own,
            "nodes": self.nodes,
            "edges": self.edges[..., None].view(np.uint8),
        }


def scene(lattice: Lattice, items: Sequence[Item], schema: Schema, paths: Paths, split: Pieces) -> Scene:
    pieces, spans = [OPEN], []
    for at, text in enumerate([*(token.word for token in lattice.tokens), *(item.text for item in items)]):
        if at == len(lattice.tokens):
            pieces.append(SEPARATE)
        start = len(pieces)
        pieces += split(text)[:MAX_PIECES] if text else ()
        spans.append((start, len(pieces)))
    count = len(lattice.tokens)
    for at, item in enumerate(items, start=count):
        if item.link:
            spans[at] = spans[item.link.start][0], spans[item.link.end - 1][1]
    nodes, edges = np.zeros((len(spans), len(NODE_FEATURES)), np.uint8), np.zeros((len(spans),) * 2, np.int32)
    places = {item.leaf: at for at, item in enumerate(items, start=count)}
    for at, name in (*_word_features(lattice), *_item_features(items, count, schema)):
        nodes[at, _NODE_AT[name]] = 1
    for source, name, target in (*_word_edges(lattice, items, places), *_item_edges(items, places, paths)):
        edges[source, target] |= 1 << _EDGE_AT[name]
        if name in _GRADES:
            nodes[target, _NODE_AT[name]] = 1
    return Scene(np.array(pieces), np.array(spans), nodes, edges, count)


def _grade(link: Link) -> str:
    return _GRADES[bisect_left(_STRENGTHS, link.cost)]


def _word_features(lattice: Lattice) -> Iterator[tuple[int, str]]:
    for at in range(len(lattice.tokens)):
        traits = {
            "content": at in lattice.content,
            "name": is_name(lattice.tokens, at),
            "corrected": at in lattice.corrections,
        }
        yield from ((at, name) for name, holds in {"word": True, **traits}.items() if holds)
    for link in lattice.links:
        for at in link.span if link.terminal in _TERMINALS else ():
            yield at, _grade(link)
            if link.cost <= _STRENGTHS[-1]:
                yield at, f"as {link.terminal}"


def _item_features(items: Sequence[Item], first: int, schema: Schema) -> Iterator[tuple[int, str]]:
    main = schema.main
    for at, item in enumerate(items, start=first):
        yield from ((at, name) for name in _traits(item.leaf))
        if item.link:
            yield from ((at, "mention"), (at, _grade(item.link)))
        if item.leaf is main:
            yield at, "main"


def _traits(leaf: Leaf) -> list[str]:
    traits: dict[str, object] = {str(kind.name): True for kind in kind_of_leaf(leaf)}
    match leaf:
        case Class():
            traits |= {"class": True, "auxiliary": leaf.auxiliary, "unnamed": leaf.unnamed, "labelled": leaf.label}
        case Property():
            traits |= {
                "member": True,
                "label": leaf.name == leaf.domain.label,
                "identifier": leaf.identifier,
                "unique": leaf.unique,
                "category": kinds.is_category(leaf),
                "money": kinds.is_money(leaf),
                "flow": kinds.adds_up(s.Field(leaf)),
                "stock": kinds.is_stock(leaf.phrase),
                "gaps": leaf.present < leaf.domain.size,
                "superseded": leaf.superseded,
                "single": leaf.single,
                "measured": kinds.stored_unit(s.Field(leaf)),
            }
        case Relation():
            traits |= {
                "member": True,
                "single": leaf.single,
                "verbal": leaf.verbal,
                "to-itself": leaf.domain is leaf.range,
            }
        case s.Defined() | s.Arithmetic():
            traits |= {"member": True, "single": True, "COLUMN": True, "flow": kinds.adds_up(leaf)}
        case s.Named(prop, values, partly):
            traits |= {"several": values[1:], "partly": partly, "label": prop.name == prop.domain.label}
        case Number():
            traits |= {"ordinal": leaf.ordinal, "priced": leaf.money, "measured": leaf.unit}
        case Period():
            traits |= {"whole-years": leaf.whole_years}
    return [name for name, holds in traits.items() if holds]


_Edges = Iterator[tuple[int, str, int]]


def _word_edges(lattice: Lattice, items: Sequence[Item], places: dict[Leaf, int]) -> _Edges:
    count = len(lattice.tokens)
    yield from ((at, "next", at + 1) for at in range(count - 1))
    yield from ((at, "next but one", at + 2) for at in range(count - 2))
    for link in lattice.links:
        names = _link_edges(link)
        derived = isinstance(link.meaning, s.Arithmetic)
        terms = [link.meaning] if derived else terms_in(link.meaning) if link.about else ()
        for place in (places[term] for term in terms if term in places):
            yield from ((at, name, place) for at in (*link.span, *link.claims) for name in names)
    having: dict[str, list[int]] = defaultdict(list)
    for place, item in enumerate(items, start=count):
        for form in _forms_in(item.text):
            having[form].append(place)
        if item.link:
            yield from ((at, "mention", place) for at in item.link.span)
    for at, token in enumerate(lattice.tokens):
        yield from ((at, "in name", place) for form in forms(token.word) for place in having.get(form, ()))


def _link_edges(link: Link) -> tuple[str, ...]:
    if link.terminal == "VALUE":
        prop, state = link.meaning.property, link.meaning.values[0]
        return ("value of",) if not kinds.is_flag(prop) else (_grade(link),) if state else (_grade(link), "unset")
    if link.terminal in ("SUPERLATIVE", "COMPARATIVE"):
        return ("degree", "same degree") if link.meaning.grows else ("degree",)
    return (_grade(link),)


@lru_cache(maxsize=20_000)
def _forms_in(text: str) -> frozenset[str]:
    return frozenset(form for word in words(text) for form in forms(word))


def _item_edges(items: Sequence[Item], places: dict[Leaf, int], paths: Paths) -> _Edges:
    properties = [(leaf, place) for leaf, place in places.items() if isinstance(leaf, Property)]
    members: dict[Class, list[int]] = defaultdict(list)
    for leaf, place in places.items():
        if isinstance(leaf, Class):
            yield from (
                (place, "joins", places[step.target])
                for _, step in paths.steps_from(leaf)
                if step.forward and step.target in places
            )
        elif isinstance(leaf, Term):
            yield place, "member of", places[owner(leaf)]
            yield from ((other, "sibling", place) for other in members[owner(leaf)])
            members[owner(leaf)].append(place)
            if isinstance(leaf, Relation) and leaf.range in places:
                yield place, "leads to", places[leaf.range]
        elif isinstance(leaf, s.Named):
            yield from (
                (place, "its value", places[term]) for term in (leaf.property, leaf.property.domain) if term in places
            )
        else:
            yield from ((place, "in range", other) for prop, other in properties if _in_range(leaf, prop))
    mentions = [(item.link, places[item.leaf]) for item in items if item.link]
    for link, place in mentions:
        yield from (
            (place, "overlaps", at)
            for other, at in mentions
            if at != place and other.start < link.end and link.start < other.end
        )


def _in_range(literal: Leaf, prop: Property) -> bool:
    if isinstance(literal, Number) and prop.bounds:
        stored = kinds.stored_unit(s.Field(prop))
        if literal.unit and stored:
            return literal.unit.dimension == stored.dimension
        return prop.bounds[0] <= literal.value <= prop.bounds[1]
    return isinstance(literal, Period | Season | Weekdays) and kinds.is_time(prop)
