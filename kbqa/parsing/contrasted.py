"""Put a contrast back around the question that was read without it."""

from dataclasses import replace

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, Season
from kbqa.linking.kinds import is_amount
from kbqa.linking.links import Link
from kbqa.logic.types import Scalar
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.amounts import folded
from kbqa.parsing.builder import conditions
from kbqa.parsing.chart import Readings
from kbqa.parsing.contrasts import Contrast, Pair
from kbqa.schema.model import Class

_ZERO = Number(0)


def contrasted(a: Affinity, contrast: Contrast, question: s.Question) -> Readings:
    if contrast.asks == "which":
        return _those_that_changed(a, contrast, question)
    top = question.subject
    if isinstance(top, s.Top) and top.descending is not None and not any(map(is_amount, question.measures)):
        return _most_changed(a, contrast, question, top)
    if not question.measures and (bounded := _changed_by(contrast, question)) != question:
        return [(bounded, 0.0)]
    readings = list(_measured(a, contrast, question))
    if not question.measures and isinstance(s.head(top), s.Named):  # "how much did Acme rise"
        for field, far in a.defaults.of_kind("amount", s.class_of(top))[:1]:
            readings += [
                (found, cost + 0.3 * far)
                for found, cost in _measured(a, contrast, replace(question, measures=(field,)))
            ]
    return readings


def bare(a: Affinity, contrast: Contrast, *, amount: bool) -> Readings:
    """With nothing else said, "the ratio of men to women" is of their numbers, and "how much more" of some amount."""
    side = contrast.pair[0].meaning if contrast.pair else None
    cls = s.class_of(side) if isinstance(side, s.Named) else a.schema.main
    rows = s.Things(cls, implied=True)
    measures: list[tuple[s.Measure, float]] = [(s.Count(rows), 0.2)] if contrast.pair and not amount else []
    measures += [(field, 0.3 + 0.3 * far) for field, far in a.defaults.of_kind("amount", cls)[:1]]
    for measure, cost in measures:
        cost += 0.7 * (contrast.marker.cost > 0)  # an adjective more likely brings its own measure
        yield from ((found, cost + more) for found, more in _measured(a, contrast, s.Question(rows, (measure,))))


def _measured(a: Affinity, contrast: Contrast, question: s.Question) -> Readings:
    subject, measures = question.subject, question.measures
    if not measures and isinstance(head := s.head(subject), s.Values) and s.type_of(head.field) is not Scalar.TEXT:
        return
    unsaid = 0.3 * (not measures and isinstance(s.head(subject), s.Named))
    if not measures:
        subject, measures = s.Things(s.class_of(subject), implied=True), (s.Count(subject),)
    if contrast.kind != "sides" and (len(measures) > 1 or s.type_of(measures[0]) is not Scalar.NUMBER):
        return
    question, change = replace(question, subject=subject, measures=measures), _change(contrast, measures[0])
    cost = a.of_measure(s.class_of(change), change) + unsaid
    if not contrast.pair:  # from the first time to the last, which takes an amount, and no other time
        timed = any(isinstance(node, s.Time) for node in s.walk(question))
        cost += 0.2 + 1.5 * timed + 1.0 * (isinstance(measures[0], s.Count) and contrast.marker.meaning != "growth")
    if contrast.kind in ("choice", "sides") and contrast.pair:
        for sides in _sides(a, contrast.pair, s.class_of(change)):
            if contrast.kind == "sides":
                yield replace(question, keys=(sides, *question.keys)), cost
            else:
                score = folded(measures[0], "mean")
                score = s.Under(score, s.AllOf(tests)) if (tests := conditions(subject)) else score
                yield s.Question(s.Top(sides, score, 1, not contrast.falling)), cost
    elif contrast.asks == "whether":
        yield s.Whether(subject, s.Compare(">", change, _ZERO)), cost
    else:
        head = s.head(subject)
        each = not (
            isinstance(head, s.Named) or a.is_individual(subject) or (isinstance(head, s.Things) and head.implied)
        )
        directed = contrast.marker.meaning not in ("change", "gap", "growth", "ratio")
        yield replace(question, measures=(change,)), cost + 0.5 * (each and directed and contrast.kind != "growth")


def _most_changed(a: Affinity, contrast: Contrast, question: s.Question, top: s.Top) -> Readings:
    if contrast.kind not in ("choice", "sides") and (measure := _settled(a, top)):
        change = _change(contrast, measure)
        yield replace(question, subject=replace(top, measure=change)), a.of_measure(s.class_of(change), change)


def _those_that_changed(a: Affinity, contrast: Contrast, question: s.Question) -> Readings:
    tops = [node for node in s.walk(question) if isinstance(node, s.Top) and node.k == 1]
    if len(tops) == 1 and (measure := _settled(a, tops[0])):
        change = _change(contrast, measure)
        those = s.where(tops[0].set, s.Compare(">", change, _ZERO))
        yield (
            s.rewrite(question, lambda node: those if node == tops[0] else node),
            a.of_measure(s.class_of(change), change) + 0.1,
        )


def _changed_by(contrast: Contrast, question: s.Question) -> s.Question:
    """ "Cities whose population grew by more than 1000"."""

    def changed(node: object) -> object:
        if isinstance(node, s.Compare) and isinstance(node.right, Number) and s.measured_property(node.left):
            return replace(node, left=_change(contrast, node.left))
        return node

    return s.rewrite(question, changed) if contrast.marker.meaning in ("rise", "fall") else question


def _settled(a: Affinity, top: s.Top) -> s.Measure | None:
    if isinstance(top.measure, s.Size):
        return next((field for field, _ in a.defaults.options(top.measure, s.class_of(top))), None)
    return None if isinstance(top.measure, s.Frequency) or s.type_of(top.measure) is not Scalar.NUMBER else top.measure


def _change(contrast: Contrast, measure: s.Measure) -> s.Change:
    ends = contrast.pair and (_test(contrast.pair[0]), _test(contrast.pair[1]))
    return s.Change(contrast.kind, measure, ends, contrast.falling)


def _test(side: Link) -> s.Test:
    return s.Related(side.meaning) if isinstance(side.meaning, s.Named) else s.Compare("=", s.When(), side.meaning)


def _sides(a: Affinity, pair: Pair, cls: Class) -> list[s.Set]:
    """The two things as a set, if they can be told apart by one field."""
    first, second = pair[0].meaning, pair[1].meaning
    if isinstance(first, s.Named):
        prop, both = (
            first.property,
            replace(first, values=first.values + second.values, partly=first.partly or second.partly),
        )
        entities = prop is a.schema.label(prop.domain) and prop.distinct in (0, prop.present)
        return [s.Where(s.Things(prop.domain) if entities else s.Values(s.Field(prop)), (s.Related(both),))]
    found = []
    for field, _ in a.defaults.options(s.When(), cls, first)[:1]:
        yearly = isinstance(first, Period) and first.whole_years
        part = (
            "year"
            if yearly
            else "year-month"
            if isinstance(first, Period)
            else "weekday"
            if not isinstance(first, Season)
            else "month"
        )
        key = s.Part(part, field) if s.type_of(field) is Scalar.DATE else field
        found.append(s.where(s.Values(key), s.AnyOf(tuple(map(_test, pair)))))
    return found
