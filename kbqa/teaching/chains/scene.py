"""One question as the model sees it: the moves that it may need, and the features of its words."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from kbqa.language.wordnet import singular
from kbqa.linking.links import LOOSE, Lattice, Link
from kbqa.schema.model import Class
from kbqa.schema.paths import Paths
from kbqa.scoring.rank import Floats
from kbqa.source import Source
from kbqa.teaching.chains.cues import FAINT, FAMILIES, STRONG, TACIT, cues_of, family_of, silence
from kbqa.teaching.chains.moves import Bound, Chain, Move
from kbqa.teaching.chains.repertoire import Names, moves_for, names_in
from kbqa.teaching.chains.trellis import BLOCKS, Factors, Path

MAX_WORDS = 32
SURE_NAME = 0.3  # the words of a value with so cheap a link have no other sense
EVERYWHERE = "<everywhere>"  # stands for the one value that all rows have
_EDGE = "|"  # stands for what is before the first word, and after the last
_COSTS = {"all": 3, "role": 4, "name": 0, "step": 5, "share": 6, "lack": 8, "with": 4, "bound": 5, "top": 6}
_COSTS |= {"most": 8, "repeated": 7, "beyond": 9, "count": 5, "names": 5, "show": 4, "fold": 7}
UNCUED = 3.0  # what a move costs more if no word points to it
SHIFTING = 6.0  # scales the cost of taking things for members of a class that only overlaps theirs
REACH = 2  # words beside a name that may belong to it: "the state of"
FOLLOWING = 0.5  # two moves have many pairs of traits, so each pair counts for less


def scene_of(lattice: Lattice, source: Source, bounds: tuple[Bound, ...]) -> "Scene | None":
    if len(lattice.tokens) > MAX_WORDS:
        return None
    return Scene(lattice, source.selector.paths, bounds)


class Scene:
    def __init__(self, lattice: Lattice, paths: Paths, bounds: tuple[Bound, ...]) -> None:
        self.lattice, self.words = lattice, len(lattice.tokens)
        links = [link for link in lattice.links if link.terminal not in LOOSE]
        self.names, self._cues = names_in(links), cues_of(links, self.words)
        self.moves, self.spoken = moves_for(links, self.names, paths, bounds), _spoken(lattice, self.names)
        self._numbers = {move: at for at, move in enumerate(self.moves)}
        self.traits, self._held = _numbered([move.traits for move in self.moves])
        self.features, self._seen = _numbered([*self._rows(links)])
        self._height = BLOCKS * self.words + 2 + len(self.moves)
        cued = {trait for own in self._cues for trait, strength in own.items() if strength >= FAINT}
        self._costs = np.array([_COSTS[move.kind] + UNCUED * silence(move, cued) for move in self.moves])
        self._fits = _fits(paths, [(move.source, move.target) for move in self.moves])
        self._ends = [not move.target or paths.schema.label(move.target) is not None for move in self.moves]

    def path(self, chain: Chain) -> Path | None:
        found = tuple(self._numbers.get(move, -1) for move in chain)
        return None if -1 in found else found

    def unsaid(self, chain: Chain) -> tuple[list[int], frozenset[str]]:
        """The content words that no link ties to the chain, and the traits of the chain to which no link points."""
        traits = {trait for move in chain for trait in move.traits[1:-1] if trait not in TACIT}
        named = {at for move in chain if move.named for link in self.names[move.named][:1] for at in link.span}
        cued = [{trait for trait in traits if own.get(trait, 0) >= STRONG} for own in self._cues]
        words = [at for at in self.lattice.content if not cued[at] and at not in named]
        return words, frozenset(traits.difference(*cued))

    def design(self) -> tuple[Floats, Floats, Floats]:
        """Which features each row of `Factors` has, which traits each move has, and each kind of cue of each word."""
        seen, held = np.zeros((self._height, len(self.features))), np.zeros((len(self.moves), len(self.traits)))
        seen[self._seen], held[self._held] = 1, 1
        seen[-len(self.moves) :] *= FOLLOWING
        cued = np.zeros((len(FAMILIES), self.words, len(self.traits)))
        for word, own in enumerate(self._cues):
            for trait in own.keys() & self.traits.keys():
                cued[family_of(trait), word, self.traits[trait]] = own[trait]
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


def _numbered(rows: Sequence[Sequence[str]]) -> tuple[dict[str, int], tuple[NDArray[np.int32], NDArray[np.int32]]]:
    """A column for each name, and the rows and columns of all that occur."""
    columns: dict[str, int] = {}
    cells = [(at, columns.setdefault(name, len(columns))) for at, row in enumerate(rows) for name in row]
    down, across = np.array(cells, np.int32).T
    return columns, (down, across)


def _spoken(lattice: Lattice, names: Names) -> list[str]:
    """The words, without what tells one name from another."""
    words = [singular(token.word) if at in lattice.content else token.word for at, token in enumerate(lattice.tokens)]
    for link in (link for links in reversed(names.values()) for link in links if link.cost <= SURE_NAME):
        constant = link.meaning.property.distinct == 1
        words[link.start : link.end] = [EVERYWHERE if constant else "<name>"] * len(link.span)
    return words


def _fits(paths: Paths, ends: Sequence[tuple[Class | None, Class | None]]) -> tuple[Floats, list[int], list[int]]:
    """How well things of one class serve as those of another, and the rows and columns for the moves."""
    classes = list({cls: None for pair in ends for cls in pair})
    shifts = np.array([[paths.kin(a).get(b, np.inf) if a and b else np.inf for b in classes] for a in classes])
    sources, targets = ([classes.index(cls) for cls in side] for side in zip(*ends, strict=True))
    return np.exp(-SHIFTING * shifts), targets, sources
