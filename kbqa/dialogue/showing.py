"""Edits of what is shown: other columns, more of them, a count or another aggregate."""

from dataclasses import replace
from math import inf

from kbqa import sketch as s
from kbqa.dialogue import referents as r
from kbqa.dialogue.anaphors import Kind
from kbqa.dialogue.cues import Mode
from kbqa.dialogue.editor import AMISS, OTHERWISE, STEP, Edited, Editor, dearer
from kbqa.dialogue.substitution import exchanged, tests_in
from kbqa.dialogue.wording import listed
from kbqa.linking.kinds import is_amount
from kbqa.parsing.actions.measures import fold_each
from kbqa.parsing.actions.questions import about
from kbqa.parsing.amounts import folded

Measures = tuple[s.Measure, ...]


def finished(e: Editor, question: s.Question) -> Edited:
    """With no edit at all, "which are they" lists what was counted. "How many were sold" asks for more."""
    wording, rest = e.cue.wording, range(e.cue.start, len(e.cue.wording))
    verb = wording.is_light_verb(rest.stop - 1) and not wording.linked(rest.stop - 1, "HOW_MANY")
    if (verb and not any(map(wording.is_content, rest[:-1]))) or wording.ending(listed("pairings")):
        return
    lists = e.cue.chooses or (e.cue.commanded and e.cue.pointing and e.mode is Mode.PLAIN)
    if question != e.last and lists and r.is_total(e.a, question) and not e.has_new_total(question):
        yield from r.referents(e.a, question)
    elif question != e.last:
        yield question, 0.0
    elif e.mode in (Mode.WITHOUT, Mode.REMOVE) or any(map(wording.is_light_verb, rest)):
        return
    elif e.cue.pointing and e.mode in (Mode.PLAIN, Mode.ONLY) and r.is_total(e.a, question):
        best = [(s.Question(top), 0.0) for top in r.extremes(question)]
        yield from dearer(best or r.referents(e.a, question), 0.2)
    elif e.cue.asks and question.measures and not wording.nouns:
        yield from ((s.Question(things.subject), cost + 0.2) for things, cost in r.referents(e.a, question))
    elif e.cue.refers or any(wording.is_content(at) or wording.linked(at, "HOW_MANY", "SORT") for at in rest):
        yield question, OTHERWISE


def shown(e: Editor, question: s.Question, asked: s.Question) -> Edited:
    """Columns alone are a whole question, unless a word says otherwise. "Which of them" asks for no column."""
    cue, edited = e.cue, question != e.last
    if (e.mode is Mode.PLAIN and not (cue.pointing or cue.each or edited)) or e.has_new_total(question):
        return
    picks = (
        cue.chooses and cue.anaphor is not None and cue.anaphor.start <= cue.start + 2 and cue.kind is not Kind.THEIR
    )
    adding = e.mode is Mode.ALSO or (edited and e.mode is Mode.PLAIN)
    yield from dearer(_show(e, question, asked, adding=adding), STEP + AMISS * picks + OTHERWISE * edited)


def shown_beside(e: Editor, question: s.Question, noun: s.Set) -> Edited:
    """Other things are listed, or shown by name next to those that they belong to."""
    if not isinstance(noun, s.Things):
        return
    if e.mode is Mode.ALSO or e.cue.each:
        for label in filter(None, [e.a.schema.label(noun.cls)]):
            asked = s.Question(s.Things(noun.cls, implied=True), (s.Field(noun.role or label),))
            yield from dearer(_show(e, question, asked, adding=True), STEP + 0.1)
    elif e.cue.kind is Kind.THEIR and not noun.role and e.mode not in (Mode.WITHOUT, Mode.REMOVE):
        for things, cost in e.owners(question, aggregated=False):
            for of, far in (
                e.a.restrict(noun, s.Related(things.subject)) if not r.are_alike(noun, things.subject) else ()
            ):
                yield s.Question(of), STEP + cost + far


def tallied(e: Editor, question: s.Question) -> Edited:
    a = e.a
    if e.has_new_total(question) or (question != e.last and isinstance(question.subject, s.Top)):
        return
    if e.mode is not Mode.ALSO and not e.cue.each:
        for things, cost in r.referents(a, question):
            yield (
                s.Question(s.Things(s.class_of(things.subject), implied=True), (s.Count(things.subject),)),
                cost + STEP,
            )
    elif r.is_table(a, question) or r.is_total(a, question):
        count = s.Count(s.Things(s.class_of(r.rows_of(a, question))))
        yield from dearer(_measured_anew(e, question, (count,), adding=e.mode is Mode.ALSO), STEP)
    else:
        for things, cost in r.referents(a, question, aggregated=True):
            if isinstance(s.head(things.subject), s.Values):
                yield from dearer(_beside(e, things, (s.Count(s.Things(s.class_of(things.subject))),)), cost + STEP)


def refolded(e: Editor, question: s.Question, functions: tuple[str, ...]) -> Edited:
    """An aggregate that does not say of what: of the column that was shown, or in the place of the last one."""
    a, total = e.a, r.is_total(e.a, question)
    lone = len(question.measures) == 1 and not question.keys and not total
    figure = question.measures[0] if lone else r.figure(a, question)
    if not figure or isinstance(figure, s.Size | s.Frequency) or e.has_new_total(question):
        return
    extreme = set(functions) <= {"min", "max"}
    if isinstance(figure, s.Fold) and (total or e.mode in (Mode.INSTEAD, Mode.ALSO)):
        folds = tuple(replace(figure, function=each) for each in functions)
        likelier = extreme and (total or figure.function != "sum")  # than the key with the greatest total
        yield from dearer(_measured_anew(e, question, folds, adding=e.mode is Mode.ALSO), -OTHERWISE * likelier)
    elif total:
        yield from [(question, 0.0)] * (functions == ("sum",))  # "how many in total"
    elif not s.is_aggregate(figure):
        if not extreme or functions[1:] or (lone and not e.cue.chooses and not isinstance(question.subject, s.Top)):
            yield from (
                (s.Question(question.subject, folds), cost / 4 - 0.1) for folds, cost in fold_each(a, functions, figure)
            )
    elif functions == ("sum",) and r.is_table(a, question) and getattr(figure, "function", "sum") == "sum":
        yield s.Question(r.settled(a, question).subject, (figure,)), 0.05
    elif not extreme and (things := r.listing(a, question)):
        folds = tuple(s.Fold(function, figure, things.subject) for function in functions)
        yield s.Question(s.Things(s.class_of(figure), implied=True), folds), 0.1


def in_shares(e: Editor, question: s.Question) -> Edited:
    """Each key's part of the table's total, or a total's part of what it is without its conditions."""
    whole = r.settled(e.a, question)
    *keys, figure = whole.measures or (s.Label(),)
    if any(map(e.cue.wording.is_content, range(e.cue.start, len(e.cue.wording)))):  # "what share of them are late"
        return
    if not (isinstance(figure, s.Count) or (isinstance(figure, s.Fold) and figure.function in ("sum", "total"))):
        return
    if r.is_table(e.a, question):
        share = s.Arithmetic("%", figure, s.Overall(figure))
        yield replace(whole, measures=(*keys, *[figure] * (e.mode is Mode.ALSO), share)), STEP
    elif r.is_total(e.a, question) and not keys and len(tests_in(question)) < 2:  # of two, either may be the whole
        tests = r.restrictions(r.rows_of(e.a, question))
        if isinstance(figure, s.Count):
            head = s.head(figure.set)
            figure = s.Count(head if isinstance(head, s.Values) else s.Things(s.class_of(head)))
        share = s.Arithmetic("%", s.Under(figure, s.AllOf(tests)), figure)
        yield from [(s.Question(s.Things(s.class_of(figure), implied=True), (share,)), STEP)] * (len(tests) == 1)


def deduplicated(e: Editor, question: s.Question) -> Edited:
    yield replace(question, distinct=True), 0.15


def _show(e: Editor, question: s.Question, asked: s.Question, *, adding: bool) -> Edited:
    if e.mode in (Mode.WITHOUT, Mode.REMOVE):
        yield from _hidden(e, question, asked.measures)
        return
    if (e.mode is not Mode.PLAIN or not e.cue.pointing) and (
        found := list(_measured_anew(e, question, asked.measures, adding=adding))
    ):
        yield from found
        return
    aggregated, each = any(map(s.is_aggregate, asked.measures)), adding or e.cue.each
    for things, cost in e.owners(question, aggregated=aggregated and each):
        for edited, far in about(e.a, asked, things.subject):
            if each:
                yield from dearer(_beside(e, things, edited.measures), cost + far)
            else:
                yield replace(edited, order=() if aggregated or asked.distinct else _order_of(e, things)), cost + far


def _beside(e: Editor, things: s.Question, measures: Measures) -> Edited:
    """Show more of each. A thing is not counted, or averaged, for itself."""
    subject, cls = things.subject, s.class_of(things.subject)
    facts = [each for each in measures if s.is_aggregate(each)]
    old = things.measures or r.settled(e.a, things).measures or (s.Label(),)
    old = old[:1] if facts and not (things.measures or cls.label) else old
    columns, label = tuple(dict.fromkeys((*old, *measures))), e.a.schema.label(cls)
    own = any(s.class_of(each) is cls and not getattr(each, "step", None) for each in facts)
    cost = AMISS * (own and not isinstance(s.head(subject), s.Values))
    if facts and e.cue.each and not isinstance(subject, s.Top) and not any(map(s.is_aggregate, old)):
        plain = tuple(each for each in columns if each != s.Label())
        yield s.Question(s.Things(s.class_of(facts[0]), implied=True), plain, (subject,), things.order), cost
    else:
        nameless = facts and label and not {s.Label(), s.Field(label)}.intersection(columns)
        yield replace(things, measures=(s.Label(), *columns) if nameless else columns, order=_order_of(e, things)), cost


def _order_of(e: Editor, things: s.Question) -> tuple[tuple[s.Measure | None, bool], ...]:
    """A top is in order as long as it has no columns of its own."""
    return r.settled(e.a, things).order if isinstance(things.subject, s.Top) else things.order


def _measured_anew(e: Editor, question: s.Question, measures: Measures, *, adding: bool) -> Edited:
    """After "the average price by category", "what about the weight" is an average by category too."""
    whole = r.settled(e.a, question)
    facts = [each for each in whole.measures if s.is_aggregate(each)]
    if not facts or not all(s.is_aggregate(each) or is_amount(each) for each in measures):
        return
    old, keyed = facts[-1], s.Label() in whole.measures
    own = (
        not s.is_aggregate(each) and e.a.determines(s.class_of(whole.subject), s.class_of(each)) for each in measures
    )
    if keyed and all(own) and not isinstance(s.head(whole.subject), s.Values):  # columns of the things themselves
        return
    said = old.function if isinstance(old, s.Fold) and old in question.measures else None
    new = tuple(
        each if s.is_aggregate(each) else s.Fold(said, each) if said else folded(each, "mean") for each in measures
    )
    subject = r.rows_of(e.a, question) if isinstance(old, s.Count) and not keyed else whole.subject
    if not (keyed or adding or isinstance(subject, s.Top) or s.class_of(subject) is s.class_of(new[0])):
        subject = s.where(s.Things(s.class_of(new[0]), implied=True), *r.restrictions(subject))
    kept = (each for each in whole.measures if adding or each not in facts)
    edited = replace(whole, subject=subject, measures=tuple(dict.fromkeys((*kept, *new))))
    if not adding:
        if isinstance(subject, s.Top) and r.stands_for(subject.measure, old):
            edited = replace(edited, subject=replace(subject, measure=new[0]))
        edited = replace(edited, order=exchanged(edited.order, old, new[0]))
    if (far := max(e.a.of_measure(s.class_of(whole.subject), each) for each in new)) < inf:
        yield edited, far


def _hidden(e: Editor, question: s.Question, measures: Measures) -> Edited:
    old = r.settled(e.a, question).measures
    kept = tuple(each for each in old if each not in measures)
    if kept and len(old) - len(kept) == len(measures):
        yield replace(question, measures=kept, order=_order_of(e, question)), 0.0
