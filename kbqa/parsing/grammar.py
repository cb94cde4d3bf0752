"""The grammar-based parser: from a lattice of links to sketches."""

from collections.abc import Iterator
from functools import cache, partial
from math import inf

from kbqa import resources
from kbqa.language.languages import languages
from kbqa.linking.links import GUESS, LOOSE, UNEXPLAINED, Lattice
from kbqa.parsing import actions
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.chart import Chart, Grammar
from kbqa.parsing.contrasted import bare, contrasted
from kbqa.parsing.contrasts import Contrast, contrasts, remainder
from kbqa.parsing.facts import facts
from kbqa.parsing.parse import Parse
from kbqa.sketch import Question

SURE = 0.5  # a word with a link this cheap is passed over only if there is no parse that uses it
MAX_PARSES = 8


@cache
def _grammar(language: str) -> Grammar:
    return Grammar(resources.grammar(language))


class GrammarParser:
    def __init__(self, affinity: Affinity) -> None:
        self._affinity = affinity
        self._actions = cache(partial(actions.bind, affinity=affinity))
        self._actions(_grammar(languages()[0].name))  # or the first question would wait for it

    def parse(self, lattice: Lattice) -> list[Parse]:
        """Best first. Each is of the whole question, and says which words it leaves unexplained."""
        if lattice.region and lattice.region is not self._affinity.paths:
            return GrammarParser(self._affinity.within(lattice.region)).parse(lattice)
        found = [
            parse for contrast in contrasts(lattice) for parse in self._around(contrast, lattice) if parse.cost < inf
        ]
        found += self._plain(lattice, lenient=all(parse.unexplained for parse in found))
        found += facts(lattice)
        return sorted(found, key=lambda parse: parse.cost)[:MAX_PARSES]

    def _plain(self, lattice: Lattice, *, lenient: bool = True) -> list[Parse]:
        grammar = _grammar(lattice.language.name)
        sure = {at for link in lattice.links if link.cost <= SURE and link.terminal not in LOOSE for at in link.span}
        strict = [inf if at in sure and cost >= UNEXPLAINED else cost for at, cost in enumerate(lattice.skips)]
        for skips in (strict, lattice.skips)[: 1 + lenient]:
            if derivations := Chart(grammar, self._actions(grammar), lattice.links, skips).parses():
                break
        parses = []
        for derivation in derivations:
            links = tuple(derivation.links())
            used = {
                at
                for link in links
                if link.terminal != "LINK" and not link.guessed
                for at in (*link.span, *link.claims)
            }
            unexplained = tuple(at for at in lattice.content if at not in used)
            unpaid = sum(
                lattice.skips[at] < UNEXPLAINED or any(link.start == at and link.terminal == "LINK" for link in links)
                for at in unexplained
            )
            parses.append(Parse(derivation.meaning, derivation.cost + GUESS * unpaid, links, unexplained))
        return parses

    def _around(self, contrast: Contrast, lattice: Lattice) -> Iterator[Parse]:
        rest, own = remainder(lattice, contrast), sum(link.cost for link in contrast.links)
        parses = self._plain(rest)
        for parse in parses:
            for sketch, cost in (
                contrasted(self._affinity, contrast, parse.sketch) if isinstance(parse.sketch, Question) else ()
            ):
                links = {link.start: link for link in (*parse.links, *contrast.links)}
                yield Parse(
                    sketch, own + parse.cost + cost, tuple(links[at] for at in sorted(links)), parse.unexplained
                )
        if not parses and contrast.asks != "which":
            amount = any(link.meaning == "amount" for link in lattice.links if link.terminal == "ASKS")
            for sketch, cost in bare(self._affinity, contrast, amount=amount):
                yield Parse(sketch, own + cost + UNEXPLAINED * len(rest.content), contrast.links, rest.content)
