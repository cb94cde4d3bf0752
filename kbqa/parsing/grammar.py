"""The grammar-based parser: from a lattice of links to sketches."""

from dataclasses import dataclass
from functools import cache
from math import inf

from kbqa import resources
from kbqa.linking.links import UNEXPLAINED, Lattice, Link
from kbqa.parsing import actions
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.chart import Chart, Grammar
from kbqa.sketch import Sketch

SURE = 0.5  # a word with a link this cheap is passed over only if there is no parse that uses it


@dataclass(frozen=True)
class Parse:
    sketch: Sketch
    cost: float  # of its links and rules, and of the connectors that it passes over
    links: tuple[Link, ...]
    unexplained: tuple[int, ...]  # the content tokens that it has no use for


@cache
def _grammar(language: str) -> Grammar:
    return Grammar(resources.grammar(language))


class GrammarParser:
    def __init__(self, affinity: Affinity) -> None:
        self._grammar = _grammar("english")
        self._actions = actions.bind(self._grammar, affinity)

    def parse(self, lattice: Lattice) -> list[Parse]:
        """Best first. Each is of the whole question, and says which words it leaves unexplained."""
        content = [at for at, cost in enumerate(lattice.skips) if cost >= UNEXPLAINED]
        sure = {at for link in lattice.links if link.cost <= SURE and link.terminal not in _LOOSE for at in range(link.start, link.end)}
        strict = [inf if at in sure and cost >= UNEXPLAINED else cost for at, cost in enumerate(lattice.skips)]
        for skips in (strict, lattice.skips):
            if derivations := Chart(self._grammar, self._actions, lattice.links, skips).parses():
                break
        parses = []
        for derivation in derivations:
            links = tuple(derivation.links())
            used = {at for link in links if link.terminal != "LINK" for at in range(link.start, link.end)}
            parses.append(Parse(derivation.meaning, derivation.cost, links, tuple(at for at in content if at not in used)))
        return parses


_LOOSE = ("LINK", "TEXT", "UNIT")
