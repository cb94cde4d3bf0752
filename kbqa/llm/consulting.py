"""Ask the model for a reading, and give that only if it stands up. Whatever goes wrong, kbqa's own decline stands."""

from contextlib import suppress
from dataclasses import replace

from kbqa.answer import Candidate, accept, unsure_of
from kbqa.data import Data, Verdict, candidate_of
from kbqa.errors import KbqaError
from kbqa.inquiry import Trial
from kbqa.lifting import form_of_query, sketch_of_form
from kbqa.linking.links import Lattice
from kbqa.llm.endpoint import LLM
from kbqa.llm.judging import Judgement, judge
from kbqa.llm.prompt import messages
from kbqa.llm.replies import query_in
from kbqa.scoring import objections


def consult(llm: LLM, data: Data, text: str, verdict: Verdict) -> Verdict:
    """One question is one exchange. The model is never told why its query failed, since that might quote the data."""
    lattices = verdict.lattices
    if not lattices or objections.to_question(list(lattices.values())):
        return verdict
    source = max(lattices, key=lambda each: _coverage(lattices[each]))
    try:
        reply = llm.complete(messages(source, lattices[source], categories=llm.send_categories))
        judgement = judge(form_of_query(query_in(reply), source), source, verdict)
    except KbqaError as error:
        return _noted(verdict, f"the language model gave no reading that can be used: {error}")
    found = _candidate(judgement, llm)
    trials = {**verdict.trials, **_editable(judgement.trial)}
    if objection := judgement.trial.reading.objection:
        note = f"the language model's reading {objection}"
    elif found.confidence < data.min_confidence:
        note = "; ".join([unsure_of(found, "the language model's reading"), *judgement.doubts])
    else:
        others = [
            replace(each, confidence=min(each.confidence, round(1 - found.confidence, 4)))
            for each in verdict.answer.candidates
            if each.query not in judgement.agreeing
        ]
        answer = accept([found, *others])
        return Verdict(answer, lattices, found.query or "", trials)
    candidates = verdict.answer.candidates
    if all(each.query != found.query for each in candidates):
        candidates = sorted([*candidates, found], key=lambda each: -each.confidence)
    answer = replace(verdict.answer, candidates=candidates, confidence=candidates[0].confidence)
    return _noted(replace(verdict, answer=answer, trials={**trials, **verdict.trials}), note)


def _coverage(lattice: Lattice) -> float:
    """How much of the question names something in a source."""
    links = [link for link in lattice.links if link.about and not link.guessed]
    return sum(max([0.0, *(1 - link.cost for link in links if at in link.span)]) for at in lattice.content)


def _candidate(judgement: Judgement, llm: LLM) -> Candidate:
    found = candidate_of(judgement.trial, judgement.confidence, best=True)
    origin = f"this reading is that of the language model {llm.model}, and its confidence is not calibrated"
    unknown = [f"kbqa could not check what the model made of {judgement.unknown}"] if judgement.unknown else []
    return replace(found, notes=[origin, *unknown, *found.notes])


def _editable(trial: Trial) -> dict[str, Trial]:
    """Follow-ups and lessons need a true sketch, which not every form has."""
    reading = trial.reading
    with suppress(KbqaError):
        if not reading.objection and (sketch := sketch_of_form(reading.form, reading.source)):
            parse = replace(reading.parse, sketch=sketch)
            return {trial.result.query: Trial(replace(reading, parse=parse), trial.result)}
    return {}


def _noted(verdict: Verdict, note: str) -> Verdict:
    printable = "".join(each if each.isprintable() else " " for each in note)  # it may quote the model
    return replace(verdict, answer=replace(verdict.answer, notes=[*verdict.answer.notes, printable]))
