"""The learned parser: from a lattice of links to sketches."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.language.literals import Period, Season
from kbqa.linking.links import Lattice
from kbqa.parsing.accounts import Ledger
from kbqa.parsing.learned import beam, network
from kbqa.parsing.learned.items import Selector
from kbqa.parsing.learned.scene import scene
from kbqa.parsing.parse import Parse
from kbqa.programs.operators import sketch_of
from kbqa.programs.tree import Leaf, Program

MAX_PIECES = 512  # as many as the encoder has positions for
EVERY_YEAR = 1.5  # what it costs more to take a month as that of every year
LACKING = 0.5  # a word is unexplained if the network finds it this likely that the data has nothing for it


@dataclass(frozen=True)
class Opinion:
    """The network's parses, best first, and what it thinks of the words and items, which bears on any parse."""

    parses: list[Parse]
    lacking: list[float]  # for each token, the probability that the data has nothing for it
    used: Mapping[Leaf, float]  # for each item, the probability that the right program has it


class LearnedParser:
    def __init__(self, selector: Selector) -> None:
        self._selector = selector

    def parse(self, ledger: Ledger) -> Opinion | None:
        """None if the question and its items are too long for the network."""
        model, lattice = network.load(), ledger.lattice
        selector = self._selector.within(lattice.region)
        items = selector.items(lattice)
        seen = scene(lattice, items, selector.schema, selector.paths, model.pieces)
        if len(seen.pieces) > MAX_PIECES:
            return None
        memory, offered = model.encode(seen), [item.leaf for item in items]
        lacking = memory.lacking[: seen.words].tolist()
        parses = sorted(_parses(beam.search(model, memory, offered), ledger, lacking), key=lambda each: each.cost)
        return Opinion(parses, lacking, dict(zip(offered, memory.used[seen.words :].tolist(), strict=True)))


def _parses(programs: list[tuple[Program, float]], ledger: Ledger, lacking: list[float]) -> Iterator[Parse]:
    unknown = {at for at in ledger.lattice.content if lacking[at] > LACKING}
    latest = _latest_of_seasons(ledger.lattice)
    for program, cost in programs:
        with suppress(FormError):
            written = sketch_of(program)
            dated = s.rewrite(written, lambda node: latest.get(node, node) if isinstance(node, Season) else node)
            for extra, sketch in enumerate(dict.fromkeys((dated, written))):
                found = ledger.account(sketch)
                unexplained = tuple(sorted(unknown.union(found.dropped)))
                yield Parse(sketch, cost + EVERY_YEAR * extra, found.links, unexplained, learned=True)


def _latest_of_seasons(lattice: Lattice) -> dict[Season, Period]:
    """The linker knows whether "March" is more likely the last one or that of every year; the network does not."""
    times = [link for link in lattice.links if link.terminal == "PERIOD"]
    return {
        season.meaning: period.meaning
        for season, period in product(times, repeat=2)
        if isinstance(season.meaning, Season) and isinstance(period.meaning, Period)
        if season.span == period.span and period.cost < season.cost
    }
