"""Whole questions: what is asked for, of what, for each what, and in which order."""

from dataclasses import replace
from math import inf

from kbqa import sketch as s
from kbqa.linking.kinds import adds_up, is_amount, is_category, is_money, is_of_people, names_a
from kbqa.linking.senses import senses
from kbqa.logic.types import Scalar
from kbqa.parsing.actions.conditions import Bound, bounded
from kbqa.parsing.actions.measures import fold_one
from kbqa.parsing.actions.rankings import Ranking, rank
from kbqa.parsing.affinity import HOP, Affinity
from kbqa.parsing.amounts import folded
from kbqa.parsing.builder import conditions
from kbqa.parsing.chart import Readings
from kbqa.parsing.defaults import is_of_kind
from kbqa.schema.paths import Step

ECHO = 1.3  # for a question that names its own answer
WRONG_KIND = 1.2  # for a place as the answer to "when"


# The sentence


def statement(a: Affinity, question: s.Question) -> Readings:
    subject = question.subject
    cost = sum(_unsaid(a, each) for each in s.walk(question) if isinstance(each, s.Top))
    cost += sum(
        1.0 for each in question.measures if isinstance(each, s.Fold) and s.is_aggregate(each.measure) and not each.over
    )
    cost += 1.0 * (not question.keys and any(isinstance(each, s.Overall) for each in s.walk(question.measures)))
    head = s.head(subject)
    if not question.measures and isinstance(head, s.Things) and not head.cls.label and not isinstance(subject, s.Top):
        cost += 0.15
    if not question.measures and not question.keys and a.is_individual(subject):
        if isinstance(subject, s.Named):
            yield from ((whole, ECHO + more) for whole, more in everything(a, subject))
            return
        cost += 0.7
    yield question, cost


def _unsaid(a: Affinity, top: s.Top) -> float:
    """The cost of a ranking that the question never completed."""
    if top.descending is None:
        return 0.8
    return 0.4 + a.of_measure(s.class_of(top), top.measure) if isinstance(top.measure, s.Size) else 0.0


def wh_question(a: Affinity, kind: str, question: s.Question) -> Readings:
    subject, head = question.subject, s.head(question.subject)
    asked = question.measures or ((head.field,) if isinstance(head, s.Values) else ())
    if asked and kind == "amount" and not question.keys and all(map(adds_up, asked)) and question.measures:
        question = replace(question, measures=tuple(s.Fold("total", measure) for measure in asked))
    if asked:
        fits = any(is_of_kind(kind, measure) for measure in asked)
        lenient = kind == "person" and any(s.type_of(measure) is not Scalar.NUMBER for measure in asked)
        yield from ((q, cost + (0.0 if fits else 0.4 if lenient else WRONG_KIND)) for q, cost in statement(a, question))
    if question.measures or question.keys:
        return
    if kind == "time" and isinstance(subject, s.Top) and is_of_kind(kind, subject.measure) and subject.k == 1:
        when = s.Fold("max" if subject.descending else "min", subject.measure)
        yield s.Question(s.where(s.Things(s.class_of(when), implied=True), *conditions(subject.set)), (when,)), 0.2
    cls = s.class_of(subject)
    if not asked and kind in ("person", "place") and not isinstance(subject, s.Named):
        fits = any(names_a(kind, phrase) for phrase in (cls.phrase, *cls.aliases))
        yield from (
            (q, cost + (0.0 if fits else 0.3 if kind == "person" else 1.0)) for q, cost in statement(a, question)
        )
    for field, far in a.defaults.of_kind(kind, cls):
        asking = replace(question, measures=(field,))
        themselves = kind == "person" and is_of_people(cls, a.schema)
        yield from ((q, cost + 0.35 + HOP * far + 0.4 * themselves) for q, cost in statement(a, asking))


def wh_last(a: Affinity, question: s.Question, kind: str) -> Readings:
    return wh_question(a, kind, question)


def count_last(a: Affinity, counted: s.Set) -> Readings:
    return ((q, cost + 0.1) for asked, _ in measures(a, (s.Count(counted),)) for q, cost in statement(a, asked))


def whether_any(a: Affinity, of: s.Set) -> Readings:
    if not isinstance(of, s.Top):
        yield s.Whether(of), 0.1


def whether(a: Affinity, of: s.Set, test: s.Test) -> Readings:
    """The test stays outside a ranking: "is the largest city in Texas?" does not ask whether Texas has cities."""
    yield s.Whether(s.where(of, test)), min(a.of_test(cls, test) for cls in s.anchors(of)) + 0.15


def whether_bounded(a: Affinity, question: s.Question, limits: Bound) -> Readings:
    measure, *others = question.measures
    if not others and not question.keys and (s.is_aggregate(measure) or adds_up(measure)):
        yield from (
            (s.Whether(question.subject, test), cost + 0.1)
            for test, cost in bounded(a, folded(measure, "mean"), limits)
        )


# Things


def listing(a: Affinity, of: s.Set) -> Readings:
    yield s.Question(of), 0.0


def which_last(a: Affinity, subject: s.Set, step: Step | None, noun: s.Set) -> Readings:
    for test, cost in a.related(step.reverse, subject) if step else [(s.Related(subject), 0.0)]:
        yield from ((s.Question(asked), cost + more) for asked, more in a.restrict(noun, test))


def named_listing(a: Affinity, of: s.Set) -> Readings:
    yield s.Question(of), 0.35


def which_has(a: Affinity, question: s.Question, noun: s.Set) -> Readings:
    fold, *others = question.measures
    if isinstance(fold, s.Fold) and fold.function in ("min", "max") and not others and not question.keys:
        among = s.where(noun, *conditions(question.subject))
        ranking = Ranking(fold.measure, None, fold.function == "max")
        yield from ((s.Question(top), cost + 0.1) for top, cost in rank(a, among, ranking))


def in_what(a: Affinity, name: s.Named, link: str) -> Readings:
    for shift, step in a.paths.steps_from(s.class_of(name)) if link == "at" else ():
        if not shift and a.is_individual(name):
            yield s.Question(s.Where(s.Things(step.target, implied=True), (s.Related(name, step.reverse),))), 0.8


def everything(a: Affinity, of: s.Set) -> Readings:
    if not isinstance(s.head(of), s.Values):
        yield s.Question(of, tuple(map(s.Field, a.defaults.columns(s.class_of(of))))), 0.1


# Measures of things


def measures(a: Affinity, columns: tuple[s.Measure, ...]) -> Readings:
    cls = s.class_of(columns[0])
    lone_text = len(columns) == 1 and s.type_of(columns[0]) is Scalar.TEXT
    yield s.Question(s.Things(cls, implied=True), tuple(s.rehome(column, cls) for column in columns)), 0.12 * lone_text


def amount(a: Affinity, field: s.Measure) -> Readings:
    """ "How many seats" are a total, but "how many bills" are not a sum of money."""
    prop, rows = s.property_of(field), s.Things(s.class_of(field), implied=True)
    if prop and is_money(prop):
        yield s.Question(rows, (s.Count(s.Things(prop.domain)),)), 0.25
    if is_amount(field):
        yield (
            s.Question(rows, (s.Fold("total", field),)),
            0.35 if prop and is_money(prop) and prop.phrase not in senses("kinds")["takings"] else 0.05,
        )


def top_values(a: Affinity, k: int, end: str, field: s.Measure) -> Readings:
    if s.type_of(field) in (Scalar.NUMBER, Scalar.DATE):
        for top, cost in rank(a, s.Things(s.class_of(field), implied=True), Ranking(field, k, end == "most")):
            yield s.Question(top, (s.Label(), field) if s.class_of(field).label else (field,)), cost + 0.1


def amount_of(a: Affinity, subject: s.Set, field: s.Measure) -> Readings:
    prop = s.property_of(field)
    if prop and is_amount(field) and (a.is_individual(subject) or names_a("pieces", prop.phrase)):
        yield from ((q, cost + more + 0.2) for asked, cost in amount(a, field) for q, more in _about(a, asked, subject))


def _about(a: Affinity, question: s.Question, subject: s.Set) -> Readings:
    """Say what the measures are of."""
    head = s.head(question.subject)
    if isinstance(question.subject, s.Top) or not (isinstance(head, s.Things) and head.implied):
        return
    asked = tuple(s.rehome(measure, s.class_of(subject)) for measure in question.measures)
    cost = max(min(a.of_measure(cls, measure) for cls in s.anchors(subject)) for measure in asked) * 1.5
    tests = s.tests_of(question.subject)
    cost += sum(a.of_test(s.class_of(subject), test) for test in tests)
    told = s.head(subject)
    if any(isinstance(told, s.Named) and s.Field(told.property) == measure for measure in asked) and not asked[1:]:
        cost += ECHO
    if isinstance(told, s.Things) and told.role and s.Field(told.role) in asked:
        cost += ECHO
    if isinstance(told, s.Values) and not isinstance(subject, s.Top):
        cost += 0.25 + ECHO * (told.field in asked) + 0.5 * is_amount(told.field)
    if cost < inf:
        yield replace(question, subject=s.among(subject, *tests), measures=asked), cost


def measures_of(a: Affinity, question: s.Question, link: str, subject: s.Set) -> Readings:
    return ((q, cost + 0.04 + 0.1 * (link == "is")) for q, cost in _about(a, question, subject))


def measures_beside(a: Affinity, question: s.Question, subject: s.Set) -> Readings:
    return ((q, cost + 0.35) for q, cost in _about(a, question, subject))


def owner_first(a: Affinity, subject: s.Set, question: s.Question) -> Readings:
    vague = isinstance(subject, s.Things | s.Values)  # "the state with a population" asks for the state
    return ((q, cost + 0.22 + 0.1 * vague) for q, cost in _about(a, question, subject))


def fold_around(a: Affinity, function: str, subject: s.Set, field: s.Measure) -> Readings:
    for fold, cost in fold_one(a, function, field):
        head = s.head(subject)
        if isinstance(head, s.Values | s.Things) and adds_up(field):  # "average order value"
            for question, _ in measures(a, (fold,)):
                yield from ((q, cost + more + 0.1) for q, more in mean_per(a, question, subject) if q != question)
        for question, _ in measures(a, (fold,)):
            yield from ((q, cost + more + 0.15) for q, more in _about(a, question, subject))


def measures_where(a: Affinity, question: s.Question, test: s.Test) -> Readings:
    """ "How many paid over 10" does not ask for the total that was paid."""
    totals = [
        measure.measure for measure in question.measures if isinstance(measure, s.Fold) and measure.function == "total"
    ]
    echo = ECHO * any(each.left in totals for each in s.compared(test))
    return (
        (replace(question, subject=subject), cost + 0.06 + echo) for subject, cost in a.restrict(question.subject, test)
    )


def where_first(a: Affinity, test: s.Test, question: s.Question) -> Readings:
    return ((q, cost + 0.2) for q, cost in measures_where(a, question, test))


def measures_ranked(a: Affinity, question: s.Question, ranking: Ranking) -> Readings:
    if not question.keys and not any(s.is_aggregate(measure) for measure in question.measures):
        for top, cost in rank(a, question.subject, ranking):
            yield replace(question, subject=top), cost + 0.2


def set_and_measures(a: Affinity, of: s.Set, joiner: str, columns: tuple[s.Measure, ...]) -> Readings:
    for question, cost in measures(a, columns) if not isinstance(of, s.Named) else ():
        cost += 0.2 if joiner == "and" else 0.6
        if isinstance(of, s.Top):
            yield from (
                (replace(q, measures=(s.Label(), *q.measures)), cost + more) for q, more in _about(a, question, of)
            )
        else:
            yield from ((q, cost + more) for q, more in grouped(a, question, (of,)))


def in_percent(a: Affinity, question: s.Question) -> Readings:
    if any(isinstance(node, s.Arithmetic) and node.operator == "%" for node in s.walk(question)):
        yield question, 0.0


def and_count(a: Affinity, question: s.Question, count: s.Count) -> Readings:
    cls = s.class_of(question.subject)
    count_ = s.rehome(count, cls)
    yield replace(question, measures=(*question.measures, count_)), a.of_measure(cls, count_) + 0.1


def folded_last(a: Affinity, question: s.Question, function: str) -> Readings:
    """A stray "on average" or "in total" is said of whatever is measured."""

    def fold(measure: s.Measure) -> s.Measure:
        bare = measure.measure if isinstance(measure, s.Fold) and measure.function == "total" else measure
        averaged = isinstance(measure, s.Count) and function != "sum"
        return s.Fold(function, bare) if is_amount(bare) or averaged else measure

    subject = question.subject
    if isinstance(subject, s.Top) and is_amount(subject.measure) and not any(map(is_amount, question.measures)):
        yield replace(question, subject=replace(subject, measure=fold(subject.measure))), 0.15
    elif (asked := tuple(map(fold, question.measures))) != question.measures:
        yield replace(question, measures=asked), 0.15


def folded_first(a: Affinity, function: str, question: s.Question) -> Readings:
    """Keyword style may leave the count unsaid: "total orders"."""
    yield from ((q, cost + 0.15) for q, cost in folded_last(a, question, function))
    head = s.head(question.subject)
    if function == "sum" and not question.measures and not isinstance(question.subject, s.Top):
        if not (isinstance(head, s.Values) and is_amount(head.field)):
            yield from ((replace(q, keys=question.keys), 0.3) for q, _ in measures(a, (s.Count(question.subject),)))


def narrowed_first(a: Affinity, test: s.Test, question: s.Question) -> Readings:
    return ((q, cost + 0.1) for q, cost in measures_where(a, question, test))


def distinct(a: Affinity, question: s.Question) -> Readings:
    yield replace(question, distinct=True), 0.0


# Groups and order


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
        asked, cost = (s.Count(s.Where(s.Things(s.class_of(events[0])), (s.Related(s.Values(events[0])),))),), 0.15
    facts = [s.class_of(measure) for measure in asked if s.is_aggregate(measure)] or [s.class_of(subject)]
    cost += 0.05 + sum(min(a.apart(facts[0], cls) for cls in s.anchors(key)) for key in keys)
    if cost < inf:
        yield replace(question, subject=subject, measures=asked, keys=keys), cost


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
        yield question, far  # each has one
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
