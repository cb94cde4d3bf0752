"""Run the scorers on the claims, and describe each option by how its claims stand against the others."""

from collections.abc import Callable, Collection, Mapping

import numpy as np

from kbqa.choice import lexical, priors, semantic
from kbqa.choice.entailment import Floats
from kbqa.choice.question import Kind, Question
from kbqa.choice.research import Research

Scorer = Callable[[Research], Floats | None]  # a value for each claim, unless a model is missing
Measures = Mapping[str, Floats]

SCORERS: tuple[Scorer, ...] = (
    lexical.statement,
    lexical.search,
    lexical.association,
    lexical.setting,
    lexical.converse,
    lexical.entailment,
    lexical.alignment,
    lexical.restatement,
    lexical.echo,
    semantic.similarity,
    semantic.paraphrase,
    semantic.bridge,
    semantic.remainder,
    priors.length,
    priors.specificity,
    priors.absoluteness,
    priors.oddness,
    priors.twinning,
    priors.plausibility,
)
COMPONENTS = tuple(scorer.__name__ for scorer in SCORERS)

FAINT = 0.25  # a statement below this is not taken for the full truth, even if it is the best
TRUE = 0.7  # the share of the best statement from which a claim is taken to hold
SLIGHT = 0.1  # a smaller lead comes of shared words, not of a statement
CONSTANT = 5.0  # lets the options together outbid the ranker's "none of them"


def measure(research: Research, disabled: Collection[str]) -> dict[str, Floats]:
    found = ((scorer.__name__, scorer(research)) for scorer in SCORERS if scorer.__name__ not in disabled)
    return {name: values for name, values in found if values is not None}


def describe(question: Question, measures: Measures) -> list[dict[str, float]]:
    """The features of each option. Under a negative stem, what speaks for a claim speaks against its option."""
    count, sign = len(question.claims), -1 if question.negative else 1
    named = sign * np.array([[at in option.claims for at in range(count)] for option in question.options], np.float64)
    columns = {name: named @ (values - values.mean()) for name, values in measures.items()}
    if "statement" in measures:
        del columns["statement"]
        columns |= _standing(question, named, measures["statement"])
    columns["constant"] = np.full(len(named), CONSTANT)
    for kind in (Kind.ALL, Kind.NONE):
        columns[kind.name.lower()] = np.array([option.kind is kind for option in question.options], np.float64)
    return [{name: float(values[at]) for name, values in columns.items()} for at in range(len(question.options))]


def _standing(question: Question, named: Floats, stated: Floats) -> dict[str, Floats]:
    """How far each option is ahead of the best of the others, or behind it, by what the documents state outright."""
    best = max(stated.max(), FAINT)
    values = named @ (stated - TRUE * best)
    if not question.negative:
        values[[option.kind is Kind.NONE for option in question.options]] = FAINT - best
    lead = np.array([value - max(np.delete(values, at), default=value) for at, value in enumerate(values)])
    ahead, behind = (lead - SLIGHT).clip(min=0), (-lead - SLIGHT).clip(min=0)
    return {"ahead": 3 * ahead.clip(max=FAINT), "far ahead": 3 * ahead * lead / best, "behind": 3 * behind}
