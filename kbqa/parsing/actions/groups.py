"""Tables: a measure for each of some keys, or the mean over them."""

from dataclasses import replace
from math import inf

from kbqa import sketch as s
from kbqa.linking.kinds import adds_up, is_category, is_repeated_key, is_series_key
from kbqa.logic.types import Scalar
from kbqa.parsing.actions.measures import fold_one
from kbqa.parsing.actions.questions import about, folded_last, measures, measures_where
from kbqa.parsing.affinity import OF_ITSELF, Affinity
from kbqa.parsing.chart import Readings


def fold_around(a: Affinity, function: str, subject: s.Set, field: s.Measure) -> Readings:
    for fold, cost in fold_one(a, function, field):
        head = s.head(subject)
        if isinstance(head, s.Values | s.Things) and adds_up(field):  # "average order value"
            for question, _ in measures(a, (fold,)):
                yield from ((q, cost + more + 0.1) for q, more in mean_per(a, question, subject) if q != question)
        for question, _ in measures(a, (fold,)):
            yield from ((q, cost + more + 0.15) for q, more in about(a, question, subject))


def set_and_measures(a: Affinity, of: s.Set, joiner: str, columns: tuple[s.Measure, ...]) -> Readings:
    for question, cost in measures(a, columns) if not isinstance(of, s.Named) else ():
        cost += 0.2 if joiner == "and" else 0.6
        if isinstance(of, s.Top):
            yield from (
                (replace(q, measures=(s.Label(), *q.measures)), cost + more) for q, more in about(a, question, of)
            )
        else:
            yield from ((q, cost + more) for q, more in grouped(a, question, (of,)))


def grouped(a: Affinity, question: s.Question, keys: tuple[s.Set, ...]) -> Readings:
    if question.keys:
        return
    asked, subject, cost = question.measures, question.subject, 0.0
    if not asked and not isinstance(subject, s.Top):
        asked, subject, cost = (s.Count(subject),), s.Things(s.class_of(subject), implied=True), 0.25
    elif asked and subject == s.Things(s.class_of(subject), implied=True):
        asked = tuple(s.rehome(measure, s.anchors(keys[0])[-1]) for measure in asked)
        subject = s.Things(s.class_of(asked[0]), implied=True)
    events = [measure for measure in asked if isinstance(measure, s.Field) and s.type_of(measure) is Scalar.DATE]
    if len(events) == len(asked) == 1:  # "hires per year"
        asked, cost = (s.Count(s.Where(s.Things(s.class_of(events[0])), (s.Related(s.Values(events[0])),))),), 0.35
    lone = s.property_of(asked[0]) if len(asked) == 1 else None
    if lone and (lone.range is Scalar.TEXT or is_repeated_key(lone)):
        cost += 0.35  # "customers by region" more likely counts them
    facts = [s.class_of(measure) for measure in asked if s.is_aggregate(measure)] or [s.class_of(subject)]
    cost += 0.05 + sum(min(a.apart(facts[0], cls) for cls in s.anchors(key)) for key in keys)
    cost += OF_ITSELF * any(a.has_one(s.head(key), measure) for key in keys for measure in asked)
    if cost < inf:
        yield replace(question, subject=subject, measures=asked, keys=keys), cost


def tally(a: Affinity, keys: tuple[s.Set, ...]) -> Readings:
    return ((q, cost + 0.2) for q, cost in spread(a, keys))


def spread(a: Affinity, keys: tuple[s.Set, ...]) -> Readings:
    """How many rows there are for each key."""
    head = s.head(keys[0])
    for cls in (
        [s.anchors(head)[-1]]
        if isinstance(head, s.Values) or s.role_of(head)
        else a.defaults.referring(s.class_of(head))[:1]
    ):
        yield from grouped(a, s.Question(s.Things(cls, implied=True), (s.Count(s.Things(cls)),)), keys)


def mean_per(a: Affinity, question: s.Question, key: s.Set) -> Readings:
    """One number, not a table: the mean, over the keys, of what each has in all."""
    fold, head = question.measures[0], s.head(key)
    if (
        question.keys
        or question.measures[1:]
        or not isinstance(fold, s.Fold)
        or fold.over
        or fold.function in ("sum", "total")
    ):
        return
    prop = s.property_of(head.field) if isinstance(head, s.Values) else None
    few = is_category(prop) if prop else isinstance(head, s.Things) and head.cls.size <= 12
    far = a.apart(s.class_of(fold), s.class_of(key))
    if isinstance(fold.measure, s.Count):
        yield replace(question, measures=(replace(fold, over=key),)), far
    elif isinstance(head, s.Things) and a.determines(head.cls, s.class_of(fold)):
        yield question, far + 0.4 * any(is_series_key(each, a.schema) for each in a.schema.properties_of(head.cls))
    elif (
        isinstance(head, s.Values)
        and isinstance(head.field, s.Part)
        and head.field.part == "date"
        and (day := s.property_of(head.field.field))
        and day.unique
    ):
        yield question, far  # each day has one
    elif adds_up(fold.measure):
        yield replace(question, measures=(s.Fold(fold.function, s.Fold("sum", fold.measure), key),)), far + 0.3 * few


def mean_periodic(a: Affinity, function: str, key: s.Set, question: s.Question) -> Readings:
    for asked, cost in folded_last(a, question, function):
        yield from ((q, cost + more) for q, more in mean_per(a, asked, key))
        yield from ((q, cost + more + 0.1) for q, more in grouped(a, asked, (key,)))


def grouped_first(a: Affinity, keys: tuple[s.Set, ...], question: s.Question) -> Readings:
    return grouped(a, question, keys)


def grouped_where(a: Affinity, question: s.Question, keys: tuple[s.Set, ...], test: s.Test) -> Readings:
    for table, cost in grouped(a, question, keys):
        yield from ((q, cost + more) for q, more in measures_where(a, table, test))


def grouped_of(a: Affinity, question: s.Question, keys: tuple[s.Set, ...], of: s.Set) -> Readings:
    return ((q, cost + 0.1) for q, cost in grouped_where(a, question, keys, s.Related(of)))
