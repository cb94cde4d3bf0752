"""Whole sentences: statements, questions with "who", "when" or "where", and those that ask for a yes or a no."""

from dataclasses import replace

from kbqa import sketch as s
from kbqa.linking.kinds import adds_up, is_amount, is_of_people, names_a
from kbqa.logic.types import Scalar
from kbqa.parsing.actions.bounds import Bound, bounded
from kbqa.parsing.actions.questions import ECHO, everything, measures, measures_where
from kbqa.parsing.actions.unnamed import count_those
from kbqa.parsing.affinity import HOP, Affinity
from kbqa.parsing.amounts import folded
from kbqa.parsing.builder import conditions
from kbqa.parsing.chart import Readings
from kbqa.parsing.defaults import is_of_kind

WRONG_KIND = 1.2  # for a place as the answer to "when"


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
    if not question.measures and isinstance(head, s.Values) and is_amount(head.field) and subject != head:
        cost += 0.3
    lone = question.measures[0] if len(question.measures) == 1 and not question.keys and not question.order else None
    if (
        lone
        and is_amount(lone)
        and not adds_up(lone)
        and not a.is_individual(subject)
        and not isinstance(subject, s.Top)
    ):
        cost += 0.3 * (not isinstance(head, s.Things) or head.implied)  # a bare column of numbers says little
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
            (q, cost + (0.0 if fits else 0.3 if kind == "person" and cls.label else 1.0))
            for q, cost in statement(a, question)
        )
    for field, far in a.defaults.of_kind(kind, cls):
        asking = replace(question, measures=(s.Fold("total", field) if adds_up(field) else field,))
        themselves = kind == "person" and is_of_people(cls, a.schema)
        yield from ((q, cost + 0.35 + HOP * far + 0.4 * themselves) for q, cost in statement(a, asking))


def wh_last(a: Affinity, question: s.Question, kind: str) -> Readings:
    return wh_question(a, kind, question)


def how_much(a: Affinity, kind: str, test: s.Test) -> Readings:
    for field, far in a.defaults.of_kind(kind, a.schema.main) if kind == "amount" else ():
        total = s.Question(s.Things(s.class_of(field), implied=True), (s.Fold("total", field),))
        yield from ((q, cost + 0.4 + HOP * far) for q, cost in measures_where(a, total, test))


def how_often_is(a: Affinity, of: s.Set) -> Readings:
    """A thing that has a row of its own occurs in the rows that refer to it."""
    cls = s.class_of(of)
    label = a.schema.label(cls)
    for other in a.defaults.referring(cls)[:1] if a.is_individual(of) else ():
        yield s.Question(s.Things(other, implied=True), (s.Count(s.where(s.Things(other), *conditions(of))),)), 0.1
    yield s.Question(s.Things(cls, implied=True), (s.Count(of),)), 0.1 + 0.5 * bool(label and a.is_individual(of))


def whether_some(a: Affinity, test: s.Test) -> Readings:
    return ((s.Whether(count.set), cost + 0.2) for count, cost in count_those(a, test))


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
