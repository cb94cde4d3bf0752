"""Hold a model's reading against the question, as kbqa's own are held, and say how far to trust it.

The ranker is of no use here: it weighs what the grammar and the network make of a reading, and it has never seen one
of a language model. The odds are set by rule instead, and are not calibrated.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kbqa import sketch as s
from kbqa.data import Verdict
from kbqa.inquiry import Trial
from kbqa.language.tokens import fold
from kbqa.linking.links import Lattice
from kbqa.llm.outline import definitions_in, negations_in, outline, tests_in
from kbqa.llm.unknown_words import ignored_words
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar
from kbqa.parsing.accounts import SURE, Account, Ledger
from kbqa.parsing.parse import Parse
from kbqa.scoring import explain, objections
from kbqa.scoring.groups import groups_of
from kbqa.source import Reading, Source

ODDS = 4.0  # assumed, for a reading that passes every check: a confidence of 0.8
NOTHING_FOUND, IGNORED, UNUSED = 0.5, 0.5, 0.75  # what the odds are multiplied by
MAX_CONFIDENCE = 0.95


@dataclass(frozen=True)
class Judgement:
    trial: Trial  # with an outline for its sketch
    confidence: float
    doubts: Sequence[str]  # what lowered that
    unknown: str  # the words that only the model has read, quoted
    agreeing: Sequence[str]  # the queries of kbqa's own candidates that give the same


def judge(form: t.Term, source: Source, verdict: Verdict) -> Judgement:
    lattice = verdict.lattices[source]
    ledger, sketch = Ledger(lattice), outline(form, lattice, source.schema, negated=True)
    account = ledger.account(sketch)
    negations = {*ledger.account(outline(form, lattice, source.schema)).dropped}.difference(account.dropped)
    dropped = {*account.dropped, *_redefined(account, lattice), *account.periods}
    dropped |= negations if len(explain.runs(sorted(negations))) > negations_in(form) else set()
    objection = (
        (dropped and f"leaves out {_quoted(lattice, sorted(dropped))}")
        or ("leaves out what is to be counted" if ledger.mistakes_the_subject(sketch) else None)
        or _invention(form, source, lattice)
        or _beyond_the_data(form, source, lattice, sketch)
    )
    parse = Parse(sketch, 0.0, account.links, tuple(sorted(dropped)), learned=True)
    trial = Trial(Reading(source, lattice, parse, form, 0.0, objection or None), source.run(form))

    ignored = ignored_words(form, account, lattice, source.schema)
    own = {each.query or "": each.confidence for each in verdict.answer.candidates}
    agreeing = [query for query, other in verdict.trials.items() if _agree(trial, other)]
    # Two readings that pass over the same word, or that both find nothing, are no evidence for each other.
    support = 0.0 if ignored or trial.found_nothing else max((own.get(each, 0.0) for each in agreeing), default=0.0)
    rival = own.get(verdict.allowed, 0.0) if verdict.allowed and verdict.allowed not in agreeing else 0.0
    factors = {
        "it finds nothing": NOTHING_FOUND**trial.found_nothing,
        f"nothing in it stands for {_quoted(lattice, ignored)}": IGNORED ** bool(ignored),
        f"it does not use {_quoted(lattice, account.unused)}": UNUSED ** len(explain.runs(account.unused)),
        "kbqa's own best reading gives other rows": 1 - rival,
    }
    odds = ODDS * math.prod(factors.values()) / (1 - min(support, MAX_CONFIDENCE))
    confidence = 0.0 if objection else round(min(odds / (1 + odds), MAX_CONFIDENCE), 4)
    doubts = [doubt for doubt, factor in factors.items() if factor < 1]
    return Judgement(trial, confidence, doubts, _quoted(lattice, account.loose), agreeing)


def _quoted(lattice: Lattice, positions: Sequence[int]) -> str:
    return ", ".join(f'"{lattice.quote(run.start, run.stop)}"' for run in explain.runs(positions))


def _agree(first: Trial, second: Trial) -> bool:
    groups = groups_of([first, second])
    return groups[0].resembles(groups[-1])


def _redefined(account: Account, lattice: Lattice) -> Iterator[int]:
    """The words that the user has defined, and that the reading takes otherwise."""
    defined = [link for link in lattice.links if link.cost <= SURE and definitions_in(link)]
    for link in (link for link in defined if link not in account.links):
        inside = [other for other in account.links if other.start <= link.start and link.end <= other.end]
        if not any(definitions_in(other) or len(other.span) > len(link.span) for other in inside):
            yield from link.span


def _invention(form: t.Term, source: Source, lattice: Lattice) -> str | None:
    """A model may answer from memory, or make up a value."""
    shown = [column.body for column in form.columns] if isinstance(form, t.Listing) else getattr(form, "values", [form])
    for term in (*shown, *(each for each in walk(form) if isinstance(each, t.Compare))):
        if not any(isinstance(each, t.Var | t.Name) for each in walk(term)):
            return "has a part that does not come from the data"
    for prop, operator, value in tests_in(form, source.schema):
        exact = prop.range is Scalar.TEXT and operator in ("=", "≠") and isinstance(value, str)
        unasked = exact and fold(str(value)) not in fold(lattice.text)
        if unasked and all(stored != value for _, stored in source.linker.entries(str(value))):
            return f"asks for the {prop.phrase} {value!r}, which neither the question nor the data has"
    return None


def _beyond_the_data(form: t.Term, source: Source, lattice: Lattice, sketch: s.Sketch) -> str | None:
    reason = objections.absent_period(form, source.times_of)
    reason = reason or objections.doubt(lattice, source.schema, sketch, understood=False)
    return reason and f"is no answer: {reason}"
