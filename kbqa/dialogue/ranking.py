"""Edits that take the best of the rows, or the first."""

from dataclasses import replace

from kbqa import sketch as s
from kbqa.dialogue import referents as r
from kbqa.dialogue.arranging import order
from kbqa.dialogue.cues import Mode
from kbqa.dialogue.editor import OTHERWISE, STEP, Edited, Editor, dearer
from kbqa.dialogue.wording import listed
from kbqa.language.literals import Number
from kbqa.parsing.actions import rankings
from kbqa.parsing.actions.rankings import Ranking

UNSAID = 0.55  # for a ranking by whichever amount
AS_GIVEN = 0.3  # what "the top 3" gain by being the first three that were given


def reranked(e: Editor, question: s.Question, ranking: Ranking) -> Edited:
    """After "the largest by population", "and the smallest" is more likely by population too."""
    keys = [key.field for key in (s.head(question.subject), *question.keys) if isinstance(key, s.Values)]
    if ranking.measure in keys and e.cue.wording.ending(listed("unranked")):  # "which year was best" is not the last
        ranking = ranking._replace(measure=s.Size())
    figure = r.figure(e.a, question) if e.mode is Mode.INSTEAD else None
    unnamed = not e.cue.wording.nouns and figure is not None and not r.stands_for(ranking.measure, figure)
    return dearer(rank(e, question, ranking), STEP + 0.05 + 0.25 * unnamed)


def at_end(
    e: Editor, question: s.Question, before: int | None, end: str, after: Number | None, measure: s.Measure | None
) -> Edited:
    for ranking, cost in rankings.by_measure(e.a, before, end, after, measure or s.Size()):
        yield from dearer(rank(e, question, ranking), cost + 0.05)


def cut(e: Editor, question: s.Question, end: str, number: Number | None) -> Edited:
    """The first or the last, in the order in which they were given."""
    top, k = question.subject, number.value if number else 1
    if not isinstance(k, int) or k < 1:
        return
    if question.order and (measure := question.order[0][0]):
        yield from dearer(rank(e, question, Ranking(measure, k, question.order[0][1] == (end == "+"))), -AS_GIVEN)
    elif isinstance(top, s.Top):
        yield from dearer(rank(e, question, Ranking(top.measure, k, top.descending == (end == "+"))), -AS_GIVEN)
    elif not (question.order or r.figure(e.a, question) or isinstance(s.head(top), s.Values)):
        yield from rank(e, question, Ranking(s.Position(s.class_of(top)), k, end != "+"))


def by_other(e: Editor, question: s.Question, measure: s.Measure) -> Edited:
    """ "By area" ranks anew what was ranked, and sorts anew what was sorted."""
    top, graded = question.subject, r.is_graded(measure)
    if isinstance(top, s.Top) and top.descending is not None and graded:
        shown = tuple(measure if each == top.measure else each for each in question.measures)
        yield from rank(e, s.Question(top.set, shown), Ranking(measure, top.k, top.descending))
    elif not r.is_total(e.a, question):
        summary = any(map(s.is_aggregate, r.settled(e.a, question).measures))
        if graded or (question.order and not summary):
            way = question.order[0][1] if question.order else None
            yield from dearer(order(e, question, ((measure, way),)), STEP + OTHERWISE * summary)


def rank(e: Editor, question: s.Question, ranking: Ranking) -> Edited:
    """A ranking that does not say by what is by the last question's figure."""
    a, figure = e.a, r.figure(e.a, question)
    if e.has_new_total(question):
        return
    if r.is_total(a, question):
        figure = figure.measure if isinstance(figure, s.Fold) else None
    again = figure is not None and r.stands_for(ranking.measure, figure)
    if figure and again:
        ranking = ranking._replace(measure=figure, in_all=False)
    unsaid = UNSAID * (isinstance(ranking.measure, s.Size) and not figure)
    for things, cost in r.referents(a, question, aggregated=s.is_aggregate(ranking.measure)):
        of, k = things.subject, ranking.k
        if isinstance(of, s.Top):
            k = k or (of.k if e.mode is Mode.INSTEAD and not e.cue.refers else 1)
            same = again and (ranking.descending == of.descending or not e.selects)
            if of.k <= k or same or e.mode is Mode.INSTEAD:  # in the place of the old ranking, and not within it
                shown = (
                    ranking.measure if each == of.measure and s.Label() in things.measures else each
                    for each in things.measures
                )
                things = replace(things, subject=of.set, measures=tuple(shown))
        noun = s.head(things.subject) if isinstance(things.subject, s.Top) else things.subject
        for top, far in rankings.rank(a, noun, ranking._replace(k=k)):
            top = replace(top, set=things.subject) if top.set == noun else top
            best_first = ((top.measure, top.descending),) if top.k > 1 and things.measures else ()
            yield replace(things, subject=top, order=best_first), cost + unsaid + far * (not again)
