"""Edits of the groups and the order of the rows."""

from dataclasses import replace

from kbqa import sketch as s
from kbqa.dialogue import referents as r
from kbqa.dialogue.cues import Mode
from kbqa.dialogue.editor import AMISS, OTHERWISE, STEP, Edited, Editor, dearer
from kbqa.linking.kinds import is_amount
from kbqa.parsing.actions.groups import grouped
from kbqa.parsing.actions.ordering import SortKeys, sorted_by
from kbqa.parsing.builder import is_per_row

Keys = tuple[s.Set, ...]


def regrouped(e: Editor, question: s.Question, keys: Keys) -> Edited:
    """A list is counted or totalled for each key, and a table gets other keys or more of them."""
    a, whole = e.a, r.settled(e.a, question)
    facts = tuple(each for each in whole.measures if s.is_aggregate(each))
    ranked = isinstance(question.subject, s.Top) and not r.is_total(a, question)
    if facts and s.Label() in whole.measures and (e.mode is Mode.INSTEAD or not ranked):
        yield from dearer(_rekeyed(e, whole, facts, keys), STEP)
    elif ranked:  # the best of each
        plain = tuple(each for each in question.measures if each not in facts and each != s.Label())
        yield from dearer(grouped(a, s.Question(question.subject, plain), keys), STEP)
    elif facts or (question.measures and all(map(is_amount, question.measures))):
        yield from dearer(_table(e, whole, facts or question.measures, keys), STEP)
    elif question.measures == e.last.measures and e.mode is not Mode.ALSO:
        yield from dearer(grouped(a, s.Question(question.subject), keys), STEP)
    elif question != e.last:  # "the name for each city" only says whose the new columns are
        yield question, STEP + max(a.between(question.subject, key) for key in keys)


def reordered(e: Editor, question: s.Question, keys: SortKeys) -> Edited:
    usual = [link.meaning for link in e.cue.wording.links if link.terminal == "SORT"]
    return dearer(order(e, question, keys, *usual[:1]), STEP)


def sorted_plainly(e: Editor, question: s.Question, usually: str) -> Edited:
    return dearer(order(e, question, ((None, None),), usually), STEP + 0.4)


def reversed_order(e: Editor, question: s.Question) -> Edited:
    directed = any(link.terminal in ("ALPHABETICAL", "DIRECTION") for link in e.cue.wording.links)
    if not directed and (old := r.settled(e.a, question).order):
        yield replace(question, order=tuple((measure, not descending) for measure, descending in old)), 0.0


def order(e: Editor, question: s.Question, keys: SortKeys, usually: str = "ascending") -> Edited:
    """A direction alone is of the old order, or of the figure."""
    a = e.a
    figure = None if r.is_total(a, question) else r.figure(a, question)
    unsaid = question.order[0][0] if question.order else figure
    aggregated = any(measure is not None and s.is_aggregate(measure) for measure, _ in keys)
    keys = tuple(
        (unsaid if not measure else figure if figure and r.stands_for(measure, figure) else measure, way)
        for measure, way in keys
    )
    for things, cost in (
        [(question, 0.0)] if r.is_table(a, question) else r.referents(a, question, aggregated=aggregated)
    ):
        yield from dearer(sorted_by(a, usually, replace(things, order=()), keys), cost)


def _table(e: Editor, whole: s.Question, amounts: tuple[s.Measure, ...], keys: Keys) -> Edited:
    """ "By month" takes the place of the old keys, and "break that down by month" is added to them."""
    adding = e.mode is Mode.ALSO or (e.cue.pointing and e.mode is not Mode.INSTEAD)
    anew = s.Question(whole.subject, amounts, order=tuple(each for each in whole.order if each[0] in amounts))
    for table, cost in grouped(e.a, anew, keys):
        yield table, cost + AMISS * (adding and bool(whole.keys))
        if whole.keys and set(keys).isdisjoint(whole.keys):
            yield replace(whole, keys=(*whole.keys, *keys)), cost + OTHERWISE * (not adding)


def _rekeyed(e: Editor, whole: s.Question, facts: tuple[s.Measure, ...], keys: Keys) -> Edited:
    """Things with their aggregates. "What about by city" keeps the ranking and the bounds, and has cities for them."""
    of, rows = whole.subject, s.Things(s.class_of(facts[0]), implied=True)
    order = tuple(each for each in whole.order if each[0] in facts)
    if e.mode is not Mode.INSTEAD or keys[1:]:
        yield from grouped(e.a, s.Question(s.where(rows, *r.restrictions(of)), facts, order=order), keys)
        return
    bounds = [test for test in s.tests_of(of) if not is_per_row(test)]
    others = s.where(s.head(of), *filter(is_per_row, s.tests_of(of)))
    tests = s.tests_of(others) if isinstance(s.head(of), s.Values | s.Things) else r.restrictions(others)
    subject = s.where(keys[0], *tests, *bounds)
    subject = replace(of, set=subject) if isinstance(of, s.Top) else subject
    yield s.Question(subject, (s.Label(), *facts), order=order), e.a.between(rows, keys[0])
