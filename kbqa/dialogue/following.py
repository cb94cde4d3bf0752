"""Answer a follow-up about the data, in two ways.

Most are a few words that edit the last sketch. One that is a sentence of its own is restated with a noun or a name for
its pronoun, and parsed like any question; the things of the last question then take that noun's place in the sketch.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from kbqa import sketch as s
from kbqa.answer import accept, decline, unsure_of
from kbqa.data import Data, Verdict, candidate_of, unknown_words
from kbqa.dialogue import fragments, grafting
from kbqa.dialogue import referents as r
from kbqa.dialogue.anaphors import Kind
from kbqa.dialogue.cues import Cue, Mode
from kbqa.dialogue.editor import Editor
from kbqa.dialogue.focus import Basis, Focus
from kbqa.dialogue.restating import Restatement, with_noun
from kbqa.dialogue.trying import MAX_RUNS, Option, merged, trial_of, weighed
from kbqa.dialogue.wording import SOLID, listed, words_of
from kbqa.errors import FormError
from kbqa.language.wordnet import lemmas
from kbqa.linking.links import LOOSE
from kbqa.parsing.accounts import Ledger
from kbqa.scoring import objections
from kbqa.source import Reading

SURE = 0.85  # an edit is so likely that the follow-up is not parsed as a sentence
MAX_REFERENTS = 2
RUNNER_UP = 0.85  # what is left of a reading's confidence if the pronoun stands for the less likely referent
NEGLIGIBLE = 0.1

Graft = Callable[[s.Sketch], s.Sketch | None]


def follow(data: Data, focus: Focus, basis: Basis, cue: Cue, today: date) -> list[Option]:
    """Best first."""
    editor = Editor(basis.source.affinity, cue, basis.question, len(focus.candidate.rows) == 1, focus.pronominal)
    options = _edited(editor, basis, today) if _may_be_an_edit(editor) else []
    restatable = cue.refers and cue.kind not in (Kind.FIGURE, Kind.TIME) and cue.mode not in (Mode.WITHOUT, Mode.REMOVE)
    if restatable and not (options and options[0].confidence >= SURE):
        return merged(options, list(_parsed(data, editor, basis, today)))
    return options


def decided(options: Sequence[Option], certainty: float, min_confidence: float) -> Verdict:
    """No follow-up is surer than the reading that it builds on."""
    scale = min(1, certainty / max(options[0].confidence, 1e-9))
    best, *_ = candidates = [
        candidate_of(each.trial, round(each.confidence * scale, 4), best=not at) for at, each in enumerate(options)
    ]
    trials, reason = {each.trial.result.query: each.trial for each in options}, options[0].reason
    allowed = "" if reason else options[0].trial.result.query
    if not reason and best.confidence >= min_confidence:
        return Verdict(accept(candidates), {}, allowed, trials)
    if not reason:
        builds = ", which builds on a question that was declined" if scale < 1 else ""
        reason = unsure_of(best, f"the best reading{builds}")
    return Verdict(decline(reason, candidates), {}, allowed, trials)


def _may_be_an_edit(e: Editor) -> bool:
    """An edit knows nothing of "when", "where" or "whether", or of a noun that is not the last question's."""
    cue, wording = e.cue, e.cue.wording
    if wording[cue.start] in words_of("circumstances", "auxiliaries") or cue.kind in (Kind.PLACE, Kind.TIME):
        return False
    if any(link.meaning == "amount" for link in wording.linked(cue.start, "ASKS")):
        return False
    before = range(cue.anaphor.start if cue.pointing and cue.anaphor else 0)
    if wording[before.stop - 1] in listed("supports") and not any(map(wording.is_content, before)):
        return False
    ranks = any(link.terminal in ("SUPERLATIVE", "EXTREME", "UTMOST") for link in wording.links)
    if wording[cue.start] == listed("person") and wording[cue.start + 1] not in words_of("auxiliaries") and not ranks:
        return False
    things = [each for each, _ in r.referents(e.a, e.last, aggregated=True)]
    return cue.kind is not Kind.THOSE or bool(_called_so(cue, things))


def _called_so(cue: Cue, referents: Sequence[s.Question]) -> list[s.Question]:
    """Those that the noun after "these" is a word for, or for one of whose columns it is."""
    end = cue.anaphor.end if cue.anaphor else 0
    links = [link for link in cue.wording.links if link.end == end and link.terminal in ("CLASS", "FIELD")]
    sets = [s.Things(link.meaning) if link.terminal == "CLASS" else s.Values(link.meaning) for link in links]

    def fits(of: s.Set) -> bool:
        spelt = r.noun_for(of, singular=cue.singular).split()[-1] == cue.wording[end - 1]
        return spelt or any(r.are_alike(of, each) for each in sets)

    def columns(things: s.Question) -> list[s.Set]:
        return [s.Values(each) for each in things.measures if isinstance(each, s.Field | s.Part)]

    return [each for each in referents if any(map(fits, (each.subject, *columns(each))))]


def _edited(e: Editor, basis: Basis, today: date) -> list[Option]:
    parses = fragments.parse(e, basis, today)
    if isinstance(whether := basis.sketch, s.Whether) and e.mode is Mode.INSTEAD:
        parses = [(lattice, replace(each, sketch=_asked_again(whether, each.sketch))) for lattice, each in parses]
    return [replace(each, reason=_objection(basis, each)) for each in weighed(basis, parses)]


def _asked_again(whether: s.Whether, edited: s.Sketch) -> s.Sketch:
    plain = isinstance(edited, s.Question) and edited == s.Question(edited.subject)
    return replace(whether, set=edited.subject) if plain and isinstance(edited, s.Question) else edited


def _objection(basis: Basis, option: Option) -> str | None:
    reading = option.trial.reading
    lattice, parse = reading.lattice, reading.parse
    return (
        objections.to_question([lattice])
        or (unknown_words(basis.source, lattice, parse.unexplained) if parse.unexplained else None)
        or objections.doubt(lattice, basis.source.schema, parse.sketch, understood=True)
        or reading.objection
    )


def _parsed(data: Data, e: Editor, basis: Basis, today: date) -> Iterator[Option]:
    """The next restatement is tried only if the one before gave no answer."""
    for restated, graft, likelihood in _restatements(e, basis):
        verdict, answered = data.read({basis.source: basis.link(restated.text, today)}), False
        for at, candidate in enumerate(verdict.answer.candidates[:MAX_RUNS]):
            reading = verdict.trials[candidate.query or ""].reading
            if at and (candidate.confidence < NEGLIGIBLE or reading.parse.unexplained):
                continue
            with suppress(FormError):
                sketch, lattice = graft(reading.parse.sketch), restated.quoting(reading.lattice)
                if sketch and (trial := trial_of(basis, lattice, replace(reading.parse, sketch=sketch))):
                    strange = _strange(reading)
                    reason = unknown_words(basis.source, lattice, strange) if strange else trial.reading.objection
                    reason = reason if verdict.allowed else verdict.answer.reason
                    answered |= not reason and candidate.confidence * likelihood >= data.min_confidence
                    yield Option(trial, candidate.confidence * likelihood, reason)
        if answered:
            return


def _strange(reading: Reading) -> list[int]:
    """The words, but for verbs, that the network passed over. In a follow-up, they are most of what is said."""
    lattice = reading.lattice
    loose = Ledger(lattice).account(reading.parse.sketch).loose if reading.parse.learned else ()
    linked = {at for link in lattice.links if link.cost <= SOLID and link.terminal not in LOOSE for at in link.span}
    return [at for at in loose if at not in linked and not lemmas(lattice.tokens[at].word, "v")]


def _restatements(e: Editor, basis: Basis) -> Iterator[tuple[Restatement, Graft, float]]:
    """None for "are they all men", which the parsers would take for "is any", nor for "which have both"."""
    cue = e.cue
    universal = cue.wording[cue.start] in words_of("auxiliaries") and words_of("universals") & {*cue.wording.words}
    if universal or cue.wording.ending(listed("pairings")):
        return
    referents = [things for things, _ in sorted(e.owners(e.last, aggregated=cue.each), key=lambda pair: pair[1])]
    if cue.kind is Kind.THOSE:
        referents = (_called_so(cue, referents) or referents)[:1]
    for rank, things in enumerate(referents[:MAX_REFERENTS]):
        of = things.subject
        nameable = cue.singular and cue.kind is not Kind.THOSE and e.mode is not Mode.ALSO
        if nameable and e.may_be_one(of) and (name := _name_of(basis, of)):
            restated = with_noun(cue, str(name.values[0]), named=True)
            yield restated, partial(grafting.for_name, e, name=name, of=of), RUNNER_UP**rank
        noun = r.noun_for(of, singular=cue.singular or cue.each or cue.kind is Kind.THEIR)
        yield with_noun(cue, noun), partial(grafting.for_noun, e, things=things), RUNNER_UP**rank


def _name_of(basis: Basis, of: s.Set) -> s.Named | None:
    """The parsers read "which states border Utah" better than "which states border the state"."""
    if isinstance(of, s.Named):
        return of if isinstance(of.values[0], str) else None
    head = s.head(of)
    label = s.property_of(head.field) if isinstance(head, s.Values) else basis.source.schema.label(s.class_of(of))
    with suppress(FormError, StopIteration):
        rows = basis.source.rows(s.Question(of), limit=2) if label else []
        if label and len(rows) == 1 and isinstance(rows[0][0], str):
            return s.Named(label, (rows[0][0],))
    return None
