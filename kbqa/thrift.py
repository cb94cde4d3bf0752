"""An inquiry that ranks its costly readings before it runs them, and then runs as few as it can: as a rule, one.

The others stay in the ranking with forecasts for rows, so they take their share of the confidence.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from kbqa.errors import FormError
from kbqa.forecast import Forecast
from kbqa.inquiry import Inquiry, Trial
from kbqa.logic import terms as t
from kbqa.logic.check import check
from kbqa.parsing.parse import Parse
from kbqa.scoring.groups import Group
from kbqa.scoring.rank import Ranked
from kbqa.source import Reading, Result, Source

MAX_COSTLY_RUNS = 3

Ranking = Sequence[Ranked[Group]]


@dataclass
class ThriftyInquiry(Inquiry):
    """Its `trials` may hold forecasts. Only what `confirmed` returns may be shown."""

    needed: float = 0.0  # the confidence that an answer needs
    _forecasts: dict[Source, Forecast] = field(default_factory=dict)
    _results: dict[t.Term, Result | None] = field(default_factory=dict)  # the real ones
    _asked: list[tuple[Mapping[Source, Sequence[Parse]], float]] = field(default_factory=list)
    _runs: int = 0  # that were costly

    def run(self, parses: Mapping[Source, Sequence[Parse]], margin: float) -> None:
        self._asked.append((parses, margin))
        super().run(parses, margin)

    def confirmed(self, ranking: Callable[[], Ranking], worth: float = 0.0) -> list[Ranked[Group]]:
        """Those of a ranking that have been run, once its best has been. One less sure than `worth` is not run."""
        ranked = ranking()
        while ranked and ranked[0].confidence >= worth and self._runs < MAX_COSTLY_RUNS and (due := self._due(ranked)):
            self._confirm(due.reading)
            ranked = ranking()
        real = ((each, list(filter(_was_run, each.group.trials))) for each in ranked)
        return [each._replace(group=replace(each.group, trials=trials)) for each, trials in real if trials]

    def _due(self, ranked: Ranking) -> Trial | None:
        """The best. Or else a rival whose rows, if they are the same, may spare the question being declined."""
        best, *rivals = ranked
        if not any(map(_was_run, best.group.trials)):
            return best.group.trials[0]
        others = [each for each in rivals if not best.group.resembles(each.group)]
        unrun = [each for each in others if not any(map(_was_run, each.group.trials))]
        hopeful = best.confidence < self.needed <= best.confidence + sum(each.confidence for each in unrun)
        return unrun[0].group.trials[0] if hopeful and self._runs < MAX_COSTLY_RUNS - 1 else None

    def _confirm(self, reading: Reading) -> None:
        """Run it, and go over the readings again: its rows tell of theirs, and "none" makes more worth a try."""
        result = self._results[reading.form] = super()._result(reading, rival=bool(self._runs))
        if result:
            self._runs += 1
            self._forecasts[reading.source].learn(reading.form, result.rows)
        self.trials = []
        for parses, margin in self._asked:
            super().run(parses, margin)

    def _result(self, reading: Reading, *, rival: bool) -> Result | None:
        form, source = reading.form, reading.source
        if not (self._results.get(form) or source.is_costly(form)):
            self._results[form] = super()._result(reading, rival=rival)
        if form in self._results:
            return self._results[form]
        with suppress(FormError):
            check(form, source.schema)
            return Result(form, "", self._forecasts.setdefault(source, Forecast(source.schema)).rows(form), cut=False)
        return None


def _was_run(trial: Trial) -> bool:
    return bool(trial.result.query)
