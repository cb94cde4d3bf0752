"""What a question asks for, and of what."""

from dataclasses import replace
from math import inf

from kbqa import sketch as s
from kbqa.linking.kinds import is_amount, is_money, names_a
from kbqa.linking.senses import senses
from kbqa.logic.types import Scalar
from kbqa.parsing.actions.rankings import Ranking, rank
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.builder import conditions
from kbqa.parsing.chart import Readings
from kbqa.schema.paths import Step

ECHO = 1.3  # for a question that names its own answer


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
        yield from ((q, cost + more + 0.2) for asked, cost in amount(a, field) for q, more in about(a, asked, subject))


def about(a: Affinity, question: s.Question, subject: s.Set) -> Readings:
    """Say what the measures are of."""
    if isinstance(owner := question.subject, s.Named) and isinstance(subject, s.Named):  # "the driver's age in C17"
        if subject.property.domain is owner.property.domain and subject.property is not owner.property:
            yield replace(question, subject=s.where(owner, s.Related(subject))), 0.25
        return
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
    return ((q, cost + 0.04 + 0.1 * (link == "is")) for q, cost in about(a, question, subject))


def measures_beside(a: Affinity, question: s.Question, subject: s.Set) -> Readings:
    return ((q, cost + 0.35) for q, cost in about(a, question, subject))


def owner_first(a: Affinity, subject: s.Set, question: s.Question) -> Readings:
    vague = isinstance(subject, s.Things | s.Values)  # "the state with a population" asks for the state
    return ((q, cost + 0.22 + 0.1 * vague) for q, cost in about(a, question, subject))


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
    subject, head = question.subject, s.head(question.subject)
    countable = not isinstance(subject, s.Top) and not (isinstance(head, s.Values) and is_amount(head.field))
    if function == "sum" and countable and not question.measures:
        cost = (
            1.0
            if isinstance(head, s.Named) and any(far < 0.5 for _, far in a.defaults.of_kind("amount", s.class_of(head)))
            else 0.3
        )
        yield from ((replace(q, keys=question.keys), cost) for q, _ in measures(a, (s.Count(subject),)))


def narrowed_first(a: Affinity, test: s.Test, question: s.Question) -> Readings:
    return ((q, cost + 0.1) for q, cost in measures_where(a, question, test))


def distinct(a: Affinity, question: s.Question) -> Readings:
    yield replace(question, distinct=True), 0.0
