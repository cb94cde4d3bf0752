"""Two runs side by side."""

import json
from dataclasses import asdict, dataclass, replace

from kbqa.errors import OptionError
from kbqa.evaluation.runs import Outcome, Run


@dataclass(frozen=True)
class Comparison:
    before: Run  # both hold only the questions that they share, in one order
    after: Run
    unshared: int  # questions that only one of them has

    @property
    def fixed(self) -> list[Outcome]:
        return [new for old, new in self._pairs() if new.passed and not old.passed]

    @property
    def broken(self) -> list[Outcome]:
        return [new for old, new in self._pairs() if old.passed and not new.passed]

    def to_json(self) -> str:
        runs = {"before": self.before, "after": self.after}
        summaries = {name: {"figures": run.figures, "stages": run.stages} for name, run in runs.items()}
        changed = {"fixed": [*map(asdict, self.fixed)], "broken": [*map(asdict, self.broken)]}
        return json.dumps({**summaries, **changed, "unshared": self.unshared}, indent=2)

    def _pairs(self) -> list[tuple[Outcome, Outcome]]:
        return [*zip(self.before.outcomes, self.after.outcomes, strict=True)]


def compare(before: Run, after: Run) -> Comparison:
    """On the questions that both have, since figures on different questions say nothing of a change."""
    earlier = {(each.id, each.question): each for each in before.outcomes}
    shared = [each for each in after.outcomes if (each.id, each.question) in earlier]
    if not shared:
        raise OptionError(f"the runs of {before.suite} and {after.suite} have no question in common")
    return Comparison(
        replace(before, outcomes=[earlier[each.id, each.question] for each in shared]),
        replace(after, outcomes=shared),
        len(before.outcomes) + len(after.outcomes) - 2 * len(shared),
    )
