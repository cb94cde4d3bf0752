"""The order of an answer's rows. A key without a measure is whatever the question ranks or measures."""

from dataclasses import replace

from kbqa import sketch as s
from kbqa.linking.degrees import Degree
from kbqa.linking.kinds import is_amount
from kbqa.logic.types import Scalar
from kbqa.parsing.affinity import OF_ITSELF, Affinity
from kbqa.parsing.chart import Readings

SortKeys = tuple[tuple[s.Measure | None, bool | None], ...]  # with whether each is descending, if that is said


def ascending(a: Affinity, measure: s.Measure) -> Readings:
    yield ((measure, None),), 0.05


def then_by(a: Affinity, keys: SortKeys, measure: s.Measure) -> Readings:
    yield (*keys, (measure, None)), 0.1


def direction_first(a: Affinity, direction: str, measure: s.Measure | None) -> Readings:
    yield ((measure or s.Label(), direction == "descending"),), 0.0


def direction_last(a: Affinity, measure: s.Measure, direction: str) -> Readings:
    return direction_first(a, direction, measure)


def direction_beside(a: Affinity, measure: s.Measure, direction: str) -> Readings:
    return ((keys, cost + 0.3) for keys, cost in direction_last(a, measure, direction))


def gradient_last(a: Affinity, measure: s.Measure, degree: Degree) -> Readings:
    return gradient(a, degree, measure) if s.measured_property(measure) is degree.field.member else ()


def direction_only(a: Affinity, direction: str) -> Readings:
    yield ((None, direction == "descending"),), 0.1


def gradient(a: Affinity, degree: Degree, measure: s.Measure | None) -> Readings:
    yield ((measure or degree.field, degree.grows),), 0.0


def ordered(a: Affinity, question: s.Question, keys: SortKeys) -> Readings:
    return sorted_by(a, "ascending", question, keys)


def sorted_by(a: Affinity, usually: str, question: s.Question, keys: SortKeys) -> Readings:
    cls, known = s.class_of(question.subject), _figure(question)
    order, cost = (
        [],
        1.0 * (bool(question.measures) and not question.keys and all(map(s.is_aggregate, question.measures))),
    )
    for measure, descending in keys:
        measure = s.rehome(measure, cls) if measure else known
        if measure == s.Label() and not question.keys:  # "alphabetically" is by the first text that is shown
            measure = next((each for each in question.measures if s.type_of(each) is Scalar.TEXT), measure)
        prop = s.property_of(measure)
        if known and prop and s.measured_property(known) is prop:
            measure = known
        amounts = bool(question.measures) and all(s.is_aggregate(each) or is_amount(each) for each in question.measures)
        cost += 0.5 * (amounts and not question.keys and prop is not None and prop.range is Scalar.TEXT)  # rather a key
        order.append(
            (None if measure == s.Label() else measure, usually == "descending" if descending is None else descending)
        )
        cost += a.of_measure(cls, measure) if measure else 0.0
        cost += OF_ITSELF * (measure is not None and not question.keys and a.has_one(s.head(question.subject), measure))
    if not question.order or (len(order) == 1 and order[0][0] == question.order[0][0]):
        yield replace(question, order=tuple(order)), cost


def sorted_somehow(a: Affinity, usually: str, question: s.Question) -> Readings:
    subject = question.subject
    if question.order or isinstance(subject, s.Top):  # a top is in order as it is
        yield question, 0.05


def with_figures(a: Affinity, question: s.Question) -> Readings:
    """Show what the rows are ranked by or, if they are not, how many there are of each."""
    figure, subject = _figure(question), question.subject
    if figure in question.measures or isinstance(figure, s.Size):  # a top of several shows its measure anyway
        yield question, 0.05
    elif figure:
        yield replace(question, measures=(*(question.measures or (s.Label(),)), figure)), 0.0
    elif not question.measures:
        yield replace(question, measures=(s.Label(), s.Frequency())), 0.1 + 0.5 * isinstance(subject, s.Named)


def _figure(question: s.Question) -> s.Measure | None:
    if question.order:
        return question.order[0][0]
    if isinstance(question.subject, s.Top):
        return question.subject.measure
    return next((measure for measure in reversed(question.measures) if s.is_aggregate(measure) or question.keys), None)
