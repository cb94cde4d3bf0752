"""One question as the model sees it: the moves that it may need, and the features of its words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kbqa import sketch as s
from kbqa.language.wordnet import singular
from kbqa.linking.degrees import Degree
from kbqa.linking.links import LOOSE, Lattice, Link
from kbqa.parsing.learned.items import terms_in
from kbqa.schema.model import Class, Property, Schema
from kbqa.schema.paths import Paths, Step
from kbqa.scoring.rank import Floats
from kbqa.source import Source
from kbqa.teaching.chains.moves import Bound, Chain, Move, moves_along, moves_on
from kbqa.teaching.chains.trellis import Factors, Path

MAX_WORDS, MAX_CLASSES, MAX_PROPERTIES, MAX_NAMES = 32, 14, 10, 8
NAME, SURE_NAME = 1.0, 0.3  # a value with a costlier link is not tried; one with a cheaper has no other sense
EVERYWHERE = "<everywhere>"  # stands for the one value that all rows have
CUES = ("class", "member", "way", "kind", "name")
_COSTS = {"all": 3, "role": 4, "name": 0, "step": 5, "share": 6, "lack": 8, "with": 4, "bound": 5, "top": 6}
_COSTS |= {"most": 8, "repeated": 7, "beyond": 9, "count": 5, "names": 5, "show": 4, "fold": 7}
_KINDS = {"HOW_MANY": ("count", "names"), "NOT": ("lack",), "SAME": ("share",), "SHARING": ("share",)}
_KINDS |= {"THAN": ("beyond",), "MOST": ("most", "repeated"), "SUPERLATIVE": ("top",), "NUMBER_OF": ("count", "names")}
_WAYS = {"max": "most", "min": "least", ">": "most", "<": "least", True: "most", False: "least"}
_TACIT = {f"kind {kind}" for kind in ("all", "role", "name", "step", "with", "show")}  # no word stands for these
_CUED, _HINTED, _EDGE = 0.6, 0.4, "|"
UNCUED = 3.0  # what a move costs more if no word points to it
SHIFTING = 6.0  # scales the cost of taking things for members of a class that only overlaps theirs
REACH = 2  # words beside a name that may belong to it: "the state of"
FOLLOWING = 0.5  # two moves have many pairs of traits, so each pair counts for less


def scene_of(lattice: Lattice, source: Source, bounds: tuple[Bound, ...]) -> "Scene | None":
    if len(lattice.tokens) > MAX_WORDS:
        return None
    return Scene(lattice, source.schema, source.selector.paths, bounds)


class Scene:
    def __init__(self, lattice: Lattice, schema: Schema, paths: Paths, bounds: tuple[Bound, ...]) -> None:
        self.lattice, self.words = lattice, len(lattice.tokens)
        links = [link for link in lattice.links if link.terminal not in LOOSE]
        self.names = _names(links)
        own = _name_moves({each: own for each, own in self.names.items() if each.property.distinct != 1}, paths)
        self.moves = (*_shared_moves(_members(links, schema, paths), paths, bounds), *own)
        self._numbers = {move: at for at, move in enumerate(self.moves)}
        self.traits = list(dict.fromkeys(trait for move in self.moves for trait in move.traits))
        columns = {trait: at for at, trait in enumerate(self.traits)}
        self._held = _cells([[columns[trait] for trait in move.traits] for move in self.moves])
        self.cues = _cues(links, self.words)
        self.spoken = _spoken(lattice, self.names)
        rows = list(self._rows(links))
        self.features = list(dict.fromkeys(feature for row in rows for feature in row))
        columns = {feature: at for at, feature in enumerate(self.features)}
        self._seen, self._height = _cells([[columns[feature] for feature in row] for row in rows]), len(rows)
        cued = {trait for cues in self.cues for trait, strength in cues.items() if strength >= _HINTED}
        self._costs = np.array([_COSTS[move.kind] + UNCUED * _lacks(move, cued) for move in self.moves])
        self._fits = _fits(paths, tuple((move.source, move.target) for move in self.moves))
        self._ends = [not move.target or schema.label(move.target) is not None for move in self.moves]

    def path(self, chain: Chain) -> Path | None:
        found = tuple(self._numbers.get(move, -1) for move in chain)
        return None if -1 in found else found

    def unsaid(self, chain: Chain) -> tuple[list[int], frozenset[str]]:
        """The content words that no link ties to the chain, and the traits of the chain to which no link points."""
        traits = {trait for move in chain for trait in move.traits[1:-1] if trait not in _TACIT}
        named = {at for move in chain if move.named for link in self.names[move.named][:1] for at in link.span}
        cued = [{trait for trait in traits if cues.get(trait, 0) >= _CUED} for cues in self.cues]
        return [at for at in self.lattice.content if not cued[at] and at not in named], frozenset(
            traits.difference(*cued)
        )

    def design(self) -> tuple[Floats, Floats, Floats]:
        """Which features each row of `Factors` has, which traits each move has, and each kind of cue of each word."""
        seen, held = np.zeros((self._height, len(self.features))), np.zeros((len(self.moves), len(self.traits)))
        seen[self._seen], held[self._held] = 1, 1
        seen[-len(self.moves) :] *= FOLLOWING
        cued, columns = np.zeros((len(CUES), self.words, len(self.traits))), {t: at for at, t in enumerate(self.traits)}
        for word, cues in enumerate(self.cues):
            for trait in cues.keys() & columns.keys():
                kind = trait.partition(" ")[0]
                cued[CUES.index(kind if kind in CUES and " " in trait else "member"), word, columns[trait]] = cues[
                    trait
                ]
        cued = cued @ held.T
        for at, move in enumerate(self.moves):
            for link in self.names[move.named] if move.named else ():
                cued[-1, link.start : link.end, at] = 1 - link.cost / 2
        return seen, held, cued

    def allowed(self) -> Floats:
        """The factors before any lesson: zero for what is ill typed, and small for what is rare."""
        factors = Factors.of(table := np.ones((self._height, len(self.moves))), self.words)
        prior, (fits, targets, sources) = np.exp(-self._costs), self._fits
        factors.first[:] = prior * [not move.source for move in self.moves]
        factors.last[:], factors.follow[:] = self._ends, prior * fits[np.ix_(targets, sources)]
        for at, move in enumerate(self.moves):
            if move.kind == "step" and move.step and (back := move.step.reverse).to_one:  # which would only undo it
                factors.follow[at, self._numbers[Move("step", back.source, back.target, back)]] = 0
            if move.named:
                factors.take[:, at] = factors.right[:, at] = factors.left[:, at] = 0
                for link in self.names[move.named]:
                    factors.right[link.start, at] = factors.left[link.end - 1, at] = 1
                    reach = REACH if (prop := move.named.property).name == prop.domain.label else self.words
                    factors.take[max(link.start - reach, 0) : link.end + reach, at] = 1
        return table

    def _rows(self, links: Sequence[Link]) -> Iterator[list[str]]:
        """The features of each row of `Factors`, in their order."""
        said = [_EDGE, *self.spoken, _EDGE]
        signs: list[dict[str, None]] = [{} for _ in self.spoken]
        for link in (link for link in links if link.cost <= 0.5 and not link.about):
            for at in link.span:
                signs[at][f"{link.terminal} {link.meaning if isinstance(link.meaning, str) else ''}"] = None
        around = list(zip(said, said[1:], said[2:], signs, strict=False))
        yield from ([word, f"{before} <{word}", f"{word}> {after}", *own] for before, word, after, own in around)
        yield from (["right", f"right {word}"] for word in self.spoken)
        yield from (["left", f"left {word}"] for word in self.spoken)
        yield from ([f"before {word}"] for word in said[:-2])
        yield from ([f"after {word}"] for word in said[2:])
        head = [self.spoken[at] for at in self.lattice.content[:1]]
        yield ["first"]
        yield ["last", f"last {said[1]}", f"last {said[1]} {said[2]}", *(f"last of {word}" for word in head)]
        yield from ([f"follows {trait}" for trait in move.traits] for move in self.moves)


def _lacks(move: Move, cued: set[str]) -> float:
    """How little the question says of a move. A step may be named by where it leads."""
    classes = [trait in cued for trait in move.traits if trait.startswith("class ")]
    members = [term in cued for term in move.terms]
    if move.named or move.kind == "bound":
        return 0
    if move.kind in ("all", "role", "step"):
        return (not any([*classes, *members])) + (not any(classes)) / 2
    return (not any([*classes, *members, not members])) + (
        move.kind not in ("show", "fold") and cued.isdisjoint([move.traits[1], f"way {move.way}"])
    )


def _cells(rows: Sequence[Sequence[int]]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    numbers = np.repeat(np.arange(len(rows), dtype=np.int32), [len(row) for row in rows])
    return numbers, np.array([cell for row in rows for cell in row], np.int32)


def _names(links: Sequence[Link]) -> dict[s.Named, list[Link]]:
    found = defaultdict(list)
    values = (link for link in links if link.terminal == "VALUE" and link.cost <= NAME and not link.meaning.partly)
    for link in sorted(values, key=lambda link: link.cost - 0.1 * len(link.span))[:MAX_NAMES]:
        found[link.meaning].append(link)
    return dict(found)


def _spoken(lattice: Lattice, names: dict[s.Named, list[Link]]) -> list[str]:
    """The words, without what tells one name from another."""
    words = [singular(token.word) if at in lattice.content else token.word for at, token in enumerate(lattice.tokens)]
    for link in (link for links in reversed(names.values()) for link in links if link.cost <= SURE_NAME):
        constant = link.meaning.property.distinct == 1
        words[link.start : link.end] = [EVERYWHERE if constant else "<name>"] * len(link.span)
    return words


def _name_moves(names: dict[s.Named, list[Link]], paths: Paths) -> Iterator[Move]:
    for named, links in names.items():
        cls = named.property.domain
        yield Move("name", None, cls, named=named)
        if any(other.end <= links[0].start or other.start >= links[0].end for each in names.values() for other in each):
            yield Move("with", cls, cls, named=named)
            for shift, step in paths.steps_from(cls):
                yield from [Move("with", step.target, step.target, step.reverse, named=named)] * (not shift)


def _members(links: Sequence[Link], schema: Schema, paths: Paths) -> tuple[tuple[Class, tuple[Property, ...]], ...]:
    """All of a small schema. Of a large one, what is nearest to the question's words."""
    costs: dict[object, float] = {}
    for link in sorted(links, key=lambda link: -link.cost):
        costs |= dict.fromkeys([link.about, *terms_in(link.meaning)], link.cost)
    near = {cls: costs[cls] for cls in costs if isinstance(cls, Class)} or {schema.main: 0.0}
    for cls, cost in sorted(near.items(), key=lambda item: item[1])[:3]:
        for other, length in paths.around(cls):
            near[other] = min(near.get(other, 99.0), cost + length)
    found = []
    for cls in sorted(sorted(near, key=near.__getitem__)[:MAX_CLASSES], key=lambda cls: cls.name):
        props = [prop for prop in schema.properties_of(cls) if prop.distinct > 1]
        kept = sorted(props, key=lambda prop: costs.get(prop, 9.0))[:MAX_PROPERTIES]
        found.append((cls, tuple(prop for prop in props if prop in kept)))
    return tuple(found)


@lru_cache(maxsize=32)
def _shared_moves(
    members: tuple[tuple[Class, tuple[Property, ...]], ...], paths: Paths, bounds: tuple[Bound, ...]
) -> tuple[Move, ...]:
    classes = {cls: props for cls, props in members if cls.label or not cls.auxiliary}
    steps: dict[Step, None] = {step: None for cls in classes for _, step in paths.steps_from(cls)}
    return (
        *(move for cls, props in classes.items() for move in moves_on(cls, props)),
        *(move for step in steps if {step.source, step.target} <= classes.keys() for move in moves_along(step, bounds)),
        *(Move("bound", cls, cls, bound=each) for each in bounds if (cls := each.property.domain) in classes),
    )


def _fits(paths: Paths, ends: Sequence[tuple[Class | None, Class | None]]) -> tuple[Floats, list[int], list[int]]:
    """How well things of one class serve as those of another, and the rows and columns for the moves."""
    classes = list({cls: None for pair in ends for cls in pair})
    shifts = np.array([[paths.kin(a).get(b, np.inf) if a and b else np.inf for b in classes] for a in classes])
    sources, targets = ([classes.index(cls) for cls in side] for side in zip(*ends, strict=True))
    return np.exp(-SHIFTING * shifts), targets, sources


def _cues(links: Sequence[Link], words: int) -> list[dict[str, float]]:
    """For each word, how strongly the linker points to each trait."""
    found: list[dict[str, float]] = [{} for _ in range(words)]
    for link in (link for link in links if link.terminal != "VALUE"):
        for trait in _cued(link):
            for at in link.span:
                found[at][trait] = max(found[at].get(trait, 0.0), 1 / (1 + link.cost**2))
    return found


def _cued(link: Link) -> Iterator[str]:
    yield from (f"kind {kind}" for kind in _KINDS.get(link.terminal, ()))
    for term in terms_in(link.meaning):
        if isinstance(term, Class):
            yield f"class {term.name}"
        elif isinstance(term, s.Defined):
            yield from ["kind bound"] * (link.terminal == "FILTER")
        elif not isinstance(term, s.Arithmetic):
            yield f"{term.domain.name}.{term.name}"
    for node in s.walk(link.meaning):
        if isinstance(node, Degree) or (isinstance(node, str) and link.terminal not in ("ASKS", "CHANGE")):
            way = node.grows if isinstance(node, Degree) else node
            yield f"way {_WAYS.get(way, way)}"
