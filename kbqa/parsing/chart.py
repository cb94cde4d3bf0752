"""A weighted chart parser that runs a Lark grammar over a lattice of links.

Lark's own parsers take one string of tokens and build every tree. Here a stretch of words has several readings, a
word may be passed over at a cost, and most trees make no sense for the schema. So a first pass finds which rules span
which stretches, bottom up. A second builds meanings, only for stretches that are part of a whole parse, cheapest first,
and keeps a beam for each, as in Berant et al., *Semantic Parsing on Freebase from Question-Answer Pairs* (2013).
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, NamedTuple

from lark import Lark

from kbqa.linking.links import Link

BEAM = 6
WINDOW = 1.6  # how much costlier than the best of its stretch a kept derivation may be
MAX_WAYS = 60_000  # to apply a rule to some stretch; a question with more is too tangled to parse
MAX_BUILDS = 20_000  # after so many, each stretch keeps just its first meanings

Readings = Iterable[tuple[Any, float]]  # meanings, each with what it adds to the cost
Action = Callable[..., Readings]


class Derivation(NamedTuple):
    cost: float
    meaning: Any
    children: tuple[Derivation, ...] | Link

    def links(self) -> Iterator[Link]:
        if isinstance(self.children, Link):
            yield self.children
        else:
            for child in self.children:
                yield from child.links()


@dataclass(frozen=True)
class _Rule:
    symbol: str
    action: str | None  # without one, a rule means what its one kept child does
    arguments: tuple[int | None, ...]  # which child each is; None for an absent [option]


@dataclass
class _Node:
    """In the trie of the rules' right-hand sides."""

    next: dict[str, _Node] = field(default_factory=dict)
    rules: list[_Rule] = field(default_factory=list)


class Grammar:
    """A terminal written with a leading underscore is the same terminal, but is not passed to the action.

    The alias `action__201` passes the second child, None, and the first, so that languages can share their actions.
    """

    def __init__(self, source: str) -> None:
        self.root = _Node()
        self.actions: set[str] = set()
        for rule in Lark(source, parser=None, lexer="basic", maybe_placeholders=True).rules:
            names = [str(symbol.name) for symbol in rule.expansion]
            node, positions = self.root, iter(range(len(names)))
            for name in names:
                node = node.next.setdefault(name.lstrip("_"), _Node())
            slots = [
                None if absent else next(positions) for absent in rule.options.empty_indices or [False] * len(names)
            ]
            arguments = tuple(slot for slot in slots if slot is None or not names[slot].startswith("_"))
            action, _, order = (rule.alias or "").partition("__")
            if order:
                arguments = tuple((None, *arguments)[int(digit)] for digit in order)
            node.rules.append(_Rule(str(rule.origin.name), action or None, arguments))
            self.actions.update(filter(None, [action]))


@dataclass(slots=True)
class _Cell:
    """All that spans one stretch as one symbol."""

    bound: float  # no derivation is cheaper
    ways: list[tuple[_Rule, tuple[_Cell, ...]]]
    beam: list[Derivation] | None = None


class Chart:
    def __init__(
        self, grammar: Grammar, actions: dict[str, Action], links: Sequence[Link], skips: Sequence[float]
    ) -> None:
        """An infinite cost in `skips` forbids passing over that token."""
        self._grammar, self._actions, self._skips = grammar, actions, skips
        self._builds = self._ways = 0
        self._starts = {link.start for link in links} | {len(skips)}
        self._cells: dict[int, dict[str, dict[int, _Cell]]] = {start: {} for start in self._starts}
        for link in sorted(links, key=lambda link: link.cost):
            for end, skipped in self._landings(link.end):
                cell = (
                    self._cells[link.start]
                    .setdefault(link.terminal, {})
                    .setdefault(end, _Cell(link.cost + skipped, [], []))
                )
                assert cell.beam is not None
                cell.beam.append(Derivation(link.cost + skipped, link.meaning, link))
        for start in sorted(self._starts, reverse=True):
            self._recognize(self._cells[start])

    def parses(self) -> list[Derivation]:
        """Cheapest first."""
        if self._ways > MAX_WAYS:
            return []
        found = [
            derivation._replace(cost=derivation.cost + skipped)
            for start, skipped in self._landings(0)
            if (cell := self._cells[start].get("start", {}).get(len(self._skips)))
            for derivation in self._derive(cell)
        ]
        return _best(found)

    def _landings(self, position: int) -> Iterator[tuple[int, float]]:
        """Where the next link may start, and the cost of the tokens passed over on the way."""
        cost = 0.0
        for at in range(position, len(self._skips) + 1):
            if at in self._starts:
                yield at, cost
            if at == len(self._skips) or (cost := cost + self._skips[at]) == float("inf"):
                return

    def _recognize(self, cells: dict[str, dict[int, _Cell]]) -> None:
        """Add all that starts where `cells` do. Whatever starts further right is already there."""
        agenda = [(symbol, end, cell) for symbol, ends in cells.items() for end, cell in ends.items()]
        while agenda and self._ways <= MAX_WAYS:
            symbol, end, first = agenda.pop()
            partial: list[tuple[_Node, int, tuple[_Cell, ...]]]
            partial = [(node, end, (first,))] if (node := self._grammar.root.next.get(symbol)) else []
            while partial:
                node, end, children = partial.pop()
                for rule in node.rules:
                    ends = cells.setdefault(rule.symbol, {})
                    if (cell := ends.get(end)) is None:
                        cell = ends[end] = _Cell(-1.0, [])
                        agenda.append((rule.symbol, end, cell))
                    cell.ways.append((rule, children))
                    self._ways += 1
                if node.next:
                    following = self._cells[end]
                    for name in node.next:
                        if name in following:
                            partial += [
                                (node.next[name], to, (*children, cell)) for to, cell in following[name].items()
                            ]

    def _bound(self, cell: _Cell) -> float:
        if cell.bound < 0:
            cell.bound = min([sum(map(self._bound, children)) for _, children in cell.ways])
        return cell.bound

    def _derive(self, cell: _Cell) -> list[Derivation]:
        if cell.beam is None:
            found: list[Derivation] = []
            limit = float("inf")
            ways = sorted(((sum(map(self._bound, way[1])), way) for way in cell.ways), key=itemgetter(0))
            for bound, (rule, children) in ways:
                if bound > limit or (found and self._builds > MAX_BUILDS):
                    break
                for derivation in self._build(rule, children, limit):
                    found.append(derivation)
                    limit = min(limit, derivation.cost + WINDOW)
            cell.beam = _best(found)
            cell.bound = cell.beam[0].cost if cell.beam else float("inf")
        return cell.beam

    def _build(self, rule: _Rule, cells: tuple[_Cell, ...], limit: float) -> Iterator[Derivation]:
        partial: list[tuple[float, tuple[Derivation, ...]]] = [(0.0, ())]
        for cell in cells:
            beam = self._derive(cell)
            partial = [
                (cost + d.cost, (*chosen, d)) for cost, chosen in partial for d in beam if cost + d.cost <= limit
            ]
            if not partial:
                return
        action = self._actions[rule.action] if rule.action else None
        for cost, children in partial:
            self._builds += 1
            arguments = [None if slot is None else children[slot].meaning for slot in rule.arguments]
            for meaning, extra in action(*arguments) if action else ((arguments[0], 0.0),):
                if cost + extra < limit:
                    yield Derivation(cost + extra, meaning, children)


def _best(derivations: list[Derivation]) -> list[Derivation]:
    if len(derivations) < 2:
        return derivations
    derivations.sort(key=itemgetter(0))
    kept: dict[Any, Derivation] = {}
    for derivation in derivations:
        if len(kept) == BEAM or derivation.cost > derivations[0].cost + WINDOW:
            break
        kept.setdefault(derivation.meaning, derivation)
    return list(kept.values())
