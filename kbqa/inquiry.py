"""One question on its way to an answer: the parsers' readings of it, run, for the ranker to choose among."""

import heapq
import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kbqa.errors import FormError, QueryError
from kbqa.logic import terms as t
from kbqa.parsing.accounts import Ledger
from kbqa.parsing.learned.parser import Opinion
from kbqa.parsing.parse import Parse
from kbqa.source import Reading, Result, Source

MAX_RUNS = 5  # of each parser's readings
# A reading is worth running if it costs at most this much more than the best so far of the same parser.
GRAMMAR_MARGIN, LEARNED_MARGIN = 0.25, 3.0
PATIENCE, SLOWER = 2.0, 5  # a rival reading has so many seconds, or so many times what the slowest so far took
NOTHING_FOUND = 0.3  # "none" is an answer, but one that makes the next reading more worth a try

Completion = Callable[[Source, Result], Result]  # adds what the documents say


@dataclass(frozen=True, eq=False)
class Trial:
    reading: Reading
    result: Result

    @property
    def found_nothing(self) -> bool:
        rows = self.result.rows
        return not rows or (len(rows) == 1 and all(cell is None or cell == 0 for cell in rows[0]))


@dataclass
class Inquiry:
    ledgers: Mapping[Source, Ledger]  # each holds the question's links to that source
    trials: list[Trial] = field(default_factory=list)
    asked_grammar: bool = False
    opinions: dict[Source, Opinion] = field(default_factory=dict)
    completion: Completion | None = None
    _slowest: float = 0.0

    def ask_grammar(self) -> None:
        self.asked_grammar = True
        self.run({source: source.grammar.parse(each.lattice) for source, each in self.ledgers.items()}, GRAMMAR_MARGIN)

    def ask_network(self) -> None:
        found = ((source, source.learned.parse(ledger)) for source, ledger in self.ledgers.items())
        self.opinions = {source: each for source, each in found if each and not self._is_misled(source, each)}
        self.run({source: opinion.parses for source, opinion in self.opinions.items()}, LEARNED_MARGIN)

    def run(self, parses: Mapping[Source, Sequence[Parse]], margin: float) -> None:
        """Add trials for the cheapest readings of one parser's parses."""
        own: dict[t.Term, Trial] = {}
        known = {trial.reading.form: trial.result for trial in self.trials}

        def limit() -> float:
            prices = (
                each.reading.cost + NOTHING_FOUND * (each.found_nothing or bool(each.reading.objection))
                for each in own.values()
            )
            return min(prices, default=math.inf) + margin if len(own) < MAX_RUNS else -1.0

        streams: list[Iterator[Reading]] = [
            source.readings(
                ledger.lattice,
                [each for each in parses.get(source, ()) if not ledger.mistakes_the_subject(each.sketch)],
                limit,
            )
            for source, ledger in self.ledgers.items()
        ]
        for reading in heapq.merge(*streams, key=lambda each: each.cost):
            due = reading.cost <= limit() and reading.form not in own
            if due and (result := known.get(reading.form) or self._result(reading, rival=bool(own))):
                own[reading.form] = self._trial(reading, result)
        self.trials += own.values()

    def _is_misled(self, source: Source, opinion: Opinion) -> bool:
        """The network does not see that an order spans several rows. Its dissent then says nothing of the grammar."""
        mistaken = any(self.ledgers[source].mistakes_the_subject(parse.sketch) for parse in opinion.parses[:1])
        return mistaken and bool(self.trials)

    def _trial(self, reading: Reading, result: Result) -> Trial:
        return Trial(reading.source.reviewed(reading, result), result)

    def _result(self, reading: Reading, *, rival: bool) -> Result | None:
        """A parser's best reading must be run, or a worse one would win by default. Its rivals may be given up."""
        began = time.monotonic()
        try:
            result = reading.source.run(reading.form, max(PATIENCE, SLOWER * self._slowest) if rival else math.inf)
        except FormError:  # the type check has the last word on what a parser proposes
            return None
        except QueryError:
            if rival:
                return None
            raise
        self._slowest = max(self._slowest, time.monotonic() - began)
        return self.completion(reading.source, result) if self.completion else result
