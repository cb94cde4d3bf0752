"""Run the sketches of a follow-up, and say how likely each result is to be the one that is wanted."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from kbqa.dialogue.focus import Basis
from kbqa.errors import FormError
from kbqa.inquiry import Trial
from kbqa.linking.links import Lattice
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.parsing.parse import Parse
from kbqa.scoring.groups import groups_of

MAX_RUNS = 4
MARGIN, COSTLY_MARGIN = 0.45, 0.2  # an edit is run if it costs at most this much more than the best
NOTHING_FOUND = 0.2
TEMPERATURE = 0.12  # turns the costs of rival edits into odds
# The best edit is as likely wrong as right if it costs so much, and so much more for each link. DOUBT is the scale.
USUAL, PER_LINK, DOUBT = 1.5, 0.15, 0.3
WEAK = 1.1  # and so it is if one of its links costs so much
BARRED = 0.3  # what is left of an option's claim to be first, if it cannot be the answer


@dataclass(frozen=True)
class Option:
    trial: Trial
    confidence: float
    reason: str | None = None  # why it cannot be the answer


def trial_of(basis: Basis, lattice: Lattice, parse: Parse) -> Trial | None:
    """Of the sketch's forms, the one that keeps most of the last: a join or a date that was settled or picked stays."""
    source, old = basis.source, _choices(basis.form)
    readings = list(islice(source.readings(lattice, [parse], lambda: math.inf), MAX_RUNS))
    own = [_choices(each.form) for each in readings]
    order = sorted(range(len(readings)), key=lambda at: (len(own[at] - old) > len(own[0] - old), len(old - own[at])))
    for reading in (readings[at] for at in order):
        with suppress(FormError):  # the type check has the last word
            result = source.run(reading.form)
            return Trial(source.reviewed(reading, result), result)
    return None


def weighed(basis: Basis, parses: Sequence[tuple[Lattice, Parse]]) -> list[Option]:
    """The results of the cheapest edits, best first. Those that resemble each other share their chances."""
    costs: dict[Trial, float] = {}
    margin = COSTLY_MARGIN if basis.source.is_costly(basis.form) else MARGIN
    for lattice, parse in parses:
        due = len(costs) < MAX_RUNS and parse.cost <= min(costs.values(), default=math.inf) + margin
        if due and (trial := trial_of(basis, lattice, parse)):
            costs[trial] = parse.cost + NOTHING_FOUND * trial.found_nothing
    if not costs:
        return []
    groups = {min(group.trials, key=costs.__getitem__): group for group in groups_of(list(costs))}
    best, *_ = ranked = sorted(groups, key=costs.__getitem__)
    links = best.reading.parse.links
    excess = max([costs[best] - USUAL - PER_LINK * len(links), *(link.cost - WEAK for link in links)])
    plausible = (1 - math.tanh(excess / DOUBT / 2)) / 2
    odds = {trial: math.exp((costs[best] - costs[trial]) / TEMPERATURE) for trial in ranked}
    shares = [sum(odds[other] for other in ranked if groups[trial].resembles(groups[other])) for trial in ranked]
    return [Option(trial, plausible * share / sum(odds.values())) for trial, share in zip(ranked, shares, strict=True)]


def merged(first: Sequence[Option], second: Sequence[Option]) -> list[Option]:
    """Best first. Two ways to the same rows support each other."""
    options = []
    for group in groups_of([each.trial for each in (*first, *second)]):
        sides = [[each for each in side if each.trial in group.trials] for side in (first, second)]
        best = min((each for side in sides for each in side), key=lambda each: (bool(each.reason), -each.confidence))
        usable = ([each.confidence for each in side if best.reason or not each.reason] for side in sides)
        options.append(replace(best, confidence=1 - math.prod(1 - max(side, default=0) for side in usable)))
    return sorted(options, key=lambda each: -each.confidence * (BARRED if each.reason else 1))


def _choices(form: t.Term) -> set[object]:
    terms = list(walk(form))
    symbols = (term.symbol for term in terms if isinstance(term, t.Get | t.Holds))
    return {*symbols, *(term.function for term in terms if isinstance(term, t.Aggregate))}
