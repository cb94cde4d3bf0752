"""What speaks for and against each result of an inquiry. No feature names a data set, a table or a word."""

import math
from collections.abc import Sequence

from kbqa import sketch as s
from kbqa.inquiry import Inquiry, Trial
from kbqa.parsing.learned.items import terms_in
from kbqa.parsing.learned.parser import Opinion
from kbqa.schema.model import Property
from kbqa.scoring.fit import fit
from kbqa.scoring.groups import Group, groups_of
from kbqa.scoring.rank import Features

TEMPERATURE = 0.25  # turns the grammar's costs into odds
MAX_COST = 6.0


class Describer:
    """Describes an inquiry as it stands, and again once it has gone on."""

    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, self._fits = inquiry, dict[Trial, dict[str, float]]()

    def results(self) -> list[tuple[Group, dict[str, float]]]:
        groups = groups_of(self._inquiry.trials)
        return [(group, dict(self._features(group, groups))) for group in groups]

    def _features(self, group: Group, groups: Sequence[Group]) -> Features:
        inquiry, trial = self._inquiry, group.trials[0]
        source = trial.reading.source
        if trial not in self._fits:
            self._fits[trial] = dict(fit(trial, inquiry.ledgers[source].account(trial.reading.parse.sketch)))
        yield from self._fits[trial].items()
        for learned in (False, True):
            yield from _support(group, groups, inquiry, learned=learned)
        if opinion := inquiry.opinions.get(source):
            yield from _verdicts(trial, opinion)
        yield "both asked", inquiry.asked_grammar and bool(inquiry.opinions)
        yield "same form", len({each.reading.form for each in group.trials}) < len(group.trials)


def _support(group: Group, groups: Sequence[Group], inquiry: Inquiry, *, learned: bool) -> Features:
    """What one parser makes of the result, and how sure it is of anything."""
    name, scale = ("network", 1.0) if learned else ("grammar", TEMPERATURE)
    trials = [each for each in inquiry.trials if each.reading.parse.learned is learned]
    yield f"{name} asked", bool(inquiry.opinions) if learned else inquiry.asked_grammar
    if not trials:
        return
    best = min(trials, key=lambda each: each.reading.cost)
    least = best.reading.cost

    def weight(of: Sequence[Trial]) -> float:
        return sum(
            math.exp((least - each.reading.cost) / scale) for each in of if each.reading.parse.learned is learned
        )

    yield f"{name} has any", 1
    yield f"{name} least cost", min(least, MAX_COST)
    yield f"{name} best explains all", not best.reading.parse.unexplained
    yield f"{name} prefers kin", any(best in each.trials for each in groups if group.resembles(each))
    yield f"{name} share", weight(group.trials) / weight(trials)
    yield (
        f"{name} share with kin",
        sum(weight(each.trials) for each in groups if group.resembles(each)) / weight(trials),
    )
    if own := [each.reading for each in group.trials if each.reading.parse.learned is learned]:
        reading = min(own, key=lambda each: each.cost)
        yield f"{name} gives it", 1
        yield f"{name} prefers it", reading is best.reading
        yield f"{name} gap", min(reading.cost - least, MAX_COST)
        yield (
            f"{name} whole and cheap",
            math.exp(-reading.cost / max(len(reading.parse.links), 1)) * (not reading.parse.unexplained),
        )
        yield f"{name} odds", math.exp(-reading.cost)
        yield f"{name} strain", min(reading.cost / math.sqrt(max(len(reading.parse.links), 1)), MAX_COST / 2)
        yield f"{name} deviates", reading.cost > reading.parse.cost
        yield f"{name} unexplained", min(len(reading.parse.unexplained), 3)


def _verdicts(trial: Trial, opinion: Opinion) -> Features:
    """What the network thinks of the words, and of the columns and values that the reading uses."""
    sketch = trial.reading.parse.sketch
    nodes = list(s.walk(sketch))
    used: set[object] = {node.member for node in nodes if isinstance(node, s.Field)} | {
        node for node in nodes if isinstance(node, s.Named)
    }
    terms = set(terms_in(sketch))
    members = {
        leaf: odds
        for leaf, odds in opinion.used.items()
        if isinstance(leaf, Property) and leaf.name != leaf.domain.label
    }
    values = {leaf: odds for leaf, odds in opinion.used.items() if isinstance(leaf, s.Named)}
    stored = {(each.property, value) for each in used if isinstance(each, s.Named) for value in each.values}
    lacking = max(opinion.lacking)
    yield "lacking", lacking
    yield "lacking at all", max(math.log(max(lacking, 1e-4)) / 4 + 1, -1)
    yield (
        "unlikely members",
        sum(1 - members.get(each, 0) for each in used if isinstance(each, Property) and each.name != each.domain.label),
    )
    yield "likely members left", sum(odds for leaf, odds in members.items() if leaf not in terms)
    yield (
        "likely values left",
        sum(odds for leaf, odds in values.items() if (leaf.property, leaf.values[0]) not in stored),
    )
