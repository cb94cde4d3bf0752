"""An example as arrays: the scene, and at each step of its program the right action and the permitted kinds."""

import random
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kbqa import sketch as s
from kbqa.language.hub import EMBEDDINGS
from kbqa.language.literals import Number
from kbqa.language.pieces import WordPieces
from kbqa.learning.examples import Example
from kbqa.learning.worlds import TODAY
from kbqa.linking.links import Lattice
from kbqa.parsing.learned.items import MAX_MEMBERS, Item
from kbqa.parsing.learned.network import MAX_ACTIONS
from kbqa.parsing.learned.scene import Scene, scene
from kbqa.programs.partial import CONSTANTS, KEYWORDS, STOP, Action, Partial, actions, kinds_of_actions, wanted
from kbqa.programs.tree import Call, Leaf, leaves
from kbqa.source import Source

HELD_OUT = 7  # one source in so many is kept from the network, for the ranker
FEWEST_MEMBERS = 12
FORGETFUL = 0.15  # the share of lessons in which each link to the schema is as likely dropped as not


@dataclass(frozen=True)
class Lesson:
    scene: Scene
    kinds: NDArray[np.int32]  # of each keyword and node
    steps: NDArray[np.int32]  # for each action: its number, its place, and the kinds that the place accepts
    lacking: NDArray[np.bool_]  # of each word


@dataclass(frozen=True)
class Question:
    part: str  # of the corpus
    held_out: bool
    variants: Sequence[Lesson]


def is_held_out(source: str) -> bool:
    return zlib.crc32(source.encode()) % HELD_OUT == 0


@cache
def word_pieces() -> WordPieces:
    return WordPieces(tokenizer_description())


def tokenizer_description() -> str:
    return EMBEDDINGS.fetch("tokenizer.json").read_text(encoding="utf-8")


def lesson(example: Example, source: Source, chance: random.Random) -> Lesson | None:
    """None if the program is too long, or needs a literal or a value that the question does not offer."""
    lattice = source.linker.link(example.question, TODAY)
    if example.program and chance.random() < FORGETFUL:
        kept = [link for link in lattice.links if not link.about or link.terminal == "VALUE" or chance.random() < 0.5]
        lattice = replace(lattice, links=kept)
    needed = leaves(example.program) if example.program else []
    limit = min(chance.randint(FEWEST_MEMBERS, MAX_MEMBERS) for _ in range(2))
    items = source.selector.items(lattice, needed=needed, limit=limit if needed else MAX_MEMBERS)
    partial, steps, first = Partial(), [], len(KEYWORDS) + len(lattice.tokens)
    for action in actions(example.program) if example.program else ():
        place = None if _is_default(action, partial) else _offered(action, items)
        if place is None and action not in KEYWORDS:
            return None
        steps.append((KEYWORDS.index(action) if place is None else first + place, partial.place, wanted(partial)))
        partial = partial.then(action)
    if len(steps) > MAX_ACTIONS:
        return None
    seen = scene(lattice, items, source.schema, source.affinity.paths, word_pieces())
    kinds = kinds_of_actions([item.leaf for item in items], len(lattice.tokens))
    if not all(kinds[number] & accepted for number, _, accepted in steps):
        return None
    return Lesson(seen, kinds, np.array(steps, np.int32).reshape(-1, 3), _lacking(example, lattice))


def _is_default(action: Action, partial: Partial) -> bool:
    """The top one needs no number in the question."""
    return (
        action is STOP
        or isinstance(action, Call)
        or (action == CONSTANTS[1] and partial.operator in ("top", "bottom", "first", "last"))
    )


def _offered(leaf: Action, items: Sequence[Item]) -> int | None:
    for exact in (True, False):
        for at, item in enumerate(items):
            if item.leaf == leaf if exact else _will_do(item.leaf, leaf):
                return at
    return None


def _will_do(offered: Leaf, needed: Action) -> bool:
    match offered, needed:
        case Number(value), Number(other):
            return value == other
        case s.Named(prop, values, False), s.Named(other, (stored,)):
            return prop is other and stored in values
        case str(text), str(other):
            return text.casefold() == other.casefold()
    return False


def _lacking(example: Example, lattice: Lattice) -> NDArray[np.bool_]:
    start = example.question.lower().find(example.lacking.lower())
    return np.array([start < token.end and token.start < start + len(example.lacking) for token in lattice.tokens])
