"""Shares and rates: a part as a percentage of the right whole. Each means a question."""

from dataclasses import replace
from math import inf

from kbqa import sketch as s
from kbqa.linking.kinds import is_amount
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.chart import Readings

Whole = s.Set | s.Question  # some things, to be counted, or an amount of some things


def _as_question(whole: Whole) -> s.Question | None:
    if not isinstance(whole, s.Question):
        head = s.head(whole)
        if isinstance(whole, s.Top) or (isinstance(head, s.Values) and is_amount(head.field)):
            return None
        return s.Question(s.Things(s.class_of(whole), implied=True), (s.Count(whole),))
    measure, *others = whole.measures
    if is_amount(measure):
        measure = s.Fold("sum", measure)
    additive = isinstance(measure, s.Count) or (isinstance(measure, s.Fold) and measure.function in ("sum", "total"))
    return replace(whole, measures=(measure,)) if additive and not others and not whole.keys else None


def _share(a: Affinity, whole: Whole, test: s.Test) -> Readings:
    if question := _as_question(whole):
        total = question.measures[0]
        if (cost := a.of_test(s.class_of(total), test)) < inf:
            yield replace(question, measures=(s.Arithmetic("%", s.Under(total, test), total),)), cost


def share(a: Affinity, whole: Whole, test: s.Test) -> Readings:
    """A time that comes last bounds the whole too, as in "the share of sales from Utah in 2023"."""
    nested = s.tests_of(test.set) if isinstance(test, s.Related) else ()
    timed = any(isinstance(each.left, s.When) for inner in nested for each in s.compared(inner))
    earlier = s.tests_of(whole.subject if isinstance(whole, s.Question) else whole)
    only_time = any(isinstance(each.left, s.When) for each in s.compared(test)) and bool(earlier)
    return ((q, cost + 0.2 + 0.5 * timed + 0.3 * only_time) for q, cost in _share(a, whole, test))


def share_that_is(a: Affinity, whole: Whole, link: str, part: s.Set | s.Test) -> Readings:
    """The verb marks where the whole ends and the part begins."""
    test = part if isinstance(part, s.Test) else s.Related(part)
    return ((q, cost - 0.15) for q, cost in share(a, whole, test)) if link in ("is", "with") else ()


def share_owned(a: Affinity, part: s.Set, whole: Whole) -> Readings:
    return ((q, cost + 0.15) for q, cost in _share(a, whole, s.Related(part)))


def share_of_all(a: Affinity, whole: Whole) -> Readings:
    """With a part named, it is of all its kind. With none, the parts are the groups that the question names."""
    if isinstance(whole, s.Named):
        yield from rate(a, whole)
    elif isinstance(whole, s.Where):
        yield from (
            (q, cost + 0.4 * len(whole.tests))
            for q, cost in _share(a, s.where(whole.set, *whole.tests[1:]), whole.tests[0])
        )
    if (question := _as_question(whole)) and not isinstance(whole, s.Named):
        total = question.measures[0]
        yield replace(question, measures=(s.Arithmetic("%", total, s.Overall(total)),)), 0.35


def share_passing(a: Affinity, test: s.Test) -> Readings:
    return ((q, cost + 0.4) for q, cost in _share(a, s.Things(a.schema.main), test))


def rate(a: Affinity, part: s.Set) -> Readings:
    if isinstance(part, s.Named):
        yield from ((q, cost + 0.1) for q, cost in _share(a, s.Things(s.class_of(part)), s.Related(part)))


def as_measure(a: Affinity, share: s.Question) -> Readings:
    if not s.tests_of(share.subject):
        yield share.measures[0], 0.05
