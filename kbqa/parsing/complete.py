"""Fill in what a question takes for granted: which columns are keys, which amounts are totals, and what to show.

Each pass rewrites a sketch into one that says more. After the last, a question is of one of three kinds: a listing of
its subject, aggregates without keys, or a table whose every plain column belongs to a key.
"""

from dataclasses import replace

from kbqa import sketch as s
from kbqa.linking.kinds import adds_up, is_amount, is_category, is_stock
from kbqa.logic.types import Scalar
from kbqa.parsing import subjects
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.amounts import at_extreme, folded
from kbqa.parsing.builder import conditions
from kbqa.parsing.choices import Choices


def complete(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    for step in (
        _show_everything,
        subjects.leave_out_the_start,
        subjects.gather_series,
        subjects.keep_namesakes_apart,
        subjects.tell_all_apart,
        subjects.tell_apart,
        _measure_values,
        _list_keys,
        _total_amounts,
        _merge_keys,
        _key_columns,
        _stop_the_clock,
        _count_once,
        _divide_totals,
        _bound_the_whole,
        _show_the_score,
        _show_something,
    ):
        question = step(question, affinity, choices)
    return question


def _show_everything(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    if s.Everything() not in question.measures:
        return question
    return replace(question, measures=tuple(map(s.Field, affinity.defaults.columns(s.class_of(question.subject)))))


def _measure_values(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """Where countries are only a column, "the sales of the countries" is for each, and their "continent" is of rows."""
    subject, asked = question.subject, [measure for measure in question.measures if measure != s.Label()]
    if (
        not isinstance(s.head(subject), s.Values)
        or not asked
        or question.keys
        or all(map(s.is_aggregate, question.measures))
    ):
        return question
    if isinstance(subject, s.Top) and asked == [subject.measure]:
        return replace(question, measures=(s.Label(), *asked))
    if all(s.is_aggregate(measure) or is_amount(measure) for measure in asked):
        prop = s.property_of(s.head(subject).field)  # type: ignore[union-attr]
        if (
            prop
            and not is_category(prop)
            and isinstance(subject, s.Where)
            and all(map(adds_up, asked))
            and len(asked) == len(question.measures)
        ):
            return replace(
                question, measures=tuple(folded(measure, "sum") for measure in asked)
            )  # "sales of Acme products"
        return replace(question, measures=(s.Label(), *(folded(measure, "mean") for measure in asked)))
    head = s.head(subject)
    assert isinstance(head, s.Values)
    measures = tuple(head.field if measure == s.Label() else measure for measure in question.measures)
    rows = s.Where(s.Things(s.class_of(asked[0])), (s.Related(subject),))
    return replace(question, subject=rows, measures=measures, distinct=True)


def _list_keys(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """ "The age of each student" and "the name for each city" group nothing: they list, with the key as a column."""
    keys, subject = question.keys, question.subject
    if not keys or isinstance(subject, s.Top) or any(map(s.is_aggregate, question.measures)):
        return question
    if any(is_amount(measure) and not _one_for_each(keys[0], measure, affinity) for measure in question.measures):
        return question
    shown: list[s.Measure] = []
    for key in keys:
        head, label = s.head(key), affinity.schema.label(s.class_of(key))
        if isinstance(head, s.Values):
            shown.append(head.field)
        elif role := s.role_of(key):
            shown.append(s.Field(role))
        elif label and not question.measures[1:]:
            shown.append(s.Field(label))
        bare = subject == s.Things(s.class_of(key), implied=True) and not isinstance(head, s.Values)
        subject = key if bare else s.where(subject, *([s.Related(key)] if key != head else []))
    return replace(question, subject=subject, keys=(), measures=tuple(dict.fromkeys((*shown, *question.measures))))


def _one_for_each(key: s.Set, measure: s.Measure, affinity: Affinity) -> bool:
    head, cls = s.head(key), s.class_of(measure)
    if isinstance(head, s.Values):
        prop = s.property_of(head.field)
        return prop is not None and prop.domain is cls and (prop.unique or prop.name == cls.label)
    return not s.role_of(key) and affinity.determines(s.class_of(key), cls)


def _total_amounts(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """ "Sales by region" and "sales in 2023" are sums, but "the sales of the shops" and "Ada's age" are not."""
    subject, head = question.subject, s.head(question.subject)
    one_thing = affinity.is_individual(subject) or isinstance(subject, s.Top)
    each_thing = isinstance(head, s.Things) and not head.implied
    grouped = bool(question.keys) and not isinstance(subject, s.Top)
    alone = not question.keys and not question.order and all(map(adds_up, question.measures))

    def total(measure: s.Measure) -> s.Measure:
        if isinstance(measure, s.Label | s.Frequency | s.Size) or (
            isinstance(subject, s.Top) and measure == subject.measure
        ):
            return measure
        own = affinity.determines(s.class_of(subject), s.class_of(measure))
        if isinstance(measure, s.Fold) and measure.function == "total":
            return measure.measure if one_thing and own and not grouped else measure
        if s.is_aggregate(measure) or not is_amount(measure):
            return measure
        if grouped and not any(map(s.is_aggregate, question.measures)):
            usual = folded(measure, "mean")
            other = s.Fold("mean" if isinstance(usual, s.Fold) and usual.function == "sum" else "sum", measure)
            return choices.choose(measure, [(usual, 0.0), (other, 0.6)])
        ratio = (
            isinstance(measure, s.Arithmetic)
            and measure.operator in "/%"
            and adds_up(measure.left)
            and not question.keys
        )
        totalled = (alone or ratio) and not (own and (one_thing or each_thing))
        return (
            folded(measure, "sum")
            if totalled or (adds_up(measure) and s.Label() in question.measures and not own)
            else measure
        )

    return replace(question, measures=tuple(map(total, question.measures)))


def _merge_keys(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """ "The order id and the total of each order" has one key, whichever table's order id is taken."""
    things = [key.cls for key in question.keys if isinstance(key, s.Things) and not key.role]

    def own(measure: s.Measure) -> s.Measure:
        prop = s.property_of(measure)
        target = prop and affinity.schema.referent(prop)
        return s.Field(target) if target and target.domain in things else measure

    fields = {key: own(key.field) for key in question.keys if isinstance(key, s.Values)}
    telling = {key: field for key, field in fields.items() if s.class_of(field) in things and s.property_of(field)}
    return replace(
        question,
        keys=tuple(key for key in question.keys if key not in telling),
        measures=tuple(dict.fromkeys((*telling.values(), *map(own, question.measures)))),
    )


def _key_columns(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """A plain column beside an aggregate is a key, unless it describes a thing for which the aggregate is asked."""
    plain = [measure for measure in question.measures if isinstance(measure, s.Field | s.Part)]
    facts = [measure for measure in question.measures if s.is_aggregate(measure)]
    if s.Label() in question.measures or not plain or not (facts or question.distinct):
        return question
    subject, keys, owner = question.subject, question.keys, s.class_of(plain[0])
    telling = any((prop := s.property_of(field)) and (prop.unique or prop.name == owner.label) for field in plain)
    if facts and not keys and telling and s.class_of(facts[0]) is not owner:
        if (s.class_of(subject) is owner and s.head(subject) != s.Things(owner, implied=True)) or isinstance(
            subject, s.Top
        ):
            return question
        keys = (s.Things(owner),)
    things = [key for key in keys if not isinstance(s.head(key), s.Values)]
    loose = [
        field for field in plain if not any(affinity.determines(s.class_of(key), s.class_of(field)) for key in things)
    ]
    return replace(
        question, keys=(*keys, *(s.Values(field) for field in loose if s.Values(field) not in map(s.head, keys)))
    )


def _stop_the_clock(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """A population counted in each year must not be added up over the years. Unless one is named, take the latest."""
    nodes = list(s.walk(question))
    for fold in nodes:
        if isinstance(fold, s.Fold) and fold.function in ("sum", "total"):
            prop = s.property_of(fold.measure)
            clock = affinity.defaults.clock(prop.domain) if prop and is_stock(prop.phrase) else None
            if clock and not any(node in (clock, s.When()) or isinstance(node, s.Change) for node in nodes):
                return replace(question, subject=s.among(question.subject, at_extreme(clock, "max")))
    return question


def _count_once(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """An order's freight, repeated on each of its lines, is added up once for each order."""

    def once(node: object) -> object:
        if isinstance(node, s.Top) and adds_up(node.measure) and isinstance(s.head(node), s.Values):
            summed = once(s.Fold("sum", node.measure))
            return replace(node, measure=summed) if isinstance(summed, s.Fold) and summed.over else node
        if isinstance(node, s.Fold) and node.function in ("sum", "total") and not node.over:
            whole = affinity.defaults.whole_of(s.property_of(node.measure))
            return s.Fold("sum", s.Fold("max", node.measure), s.Values(whole)) if whole else node
        return node

    return s.rewrite(question, once)


def _divide_totals(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """A sum of ratios means nothing. A town's nurses per bed are all its nurses over all its beds."""

    def divided(node: object) -> object:
        match node:
            case s.Fold("sum" | "total", s.Arithmetic("/" | "%") as ratio, None):
                return folded(ratio, "sum")
        return node

    return s.rewrite(question, divided)


def _bound_the_whole(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """In "each region's share of sales in 2023", the whole is of 2023 too."""

    def bounded(node: object) -> object:
        return (
            replace(node, tests=conditions(question.subject))
            if isinstance(node, s.Overall) and not node.tests
            else node
        )

    return replace(question, measures=s.rewrite(question.measures, bounded))


def _show_the_score(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """A top of several is shown with what it is ranked by, and a list with the aggregate that it is sorted by."""
    top = question.subject
    sorted_by = [measure for measure, _ in question.order[:1] if measure and s.is_aggregate(measure)]
    if (
        sorted_by
        and not (question.measures or question.keys)
        and (isinstance(s.head(top), s.Values) or s.class_of(top).label)
    ):
        return replace(question, measures=(s.Label(), *sorted_by))
    if isinstance(top, s.Top) and sorted_by == [top.measure] == list(question.measures) and not question.keys:
        return replace(question, measures=(s.Label(), top.measure))
    if not isinstance(top, s.Top) or top.k == 1 or top.descending is None or question.measures or question.keys:
        return question
    named = (isinstance(s.head(top), s.Values) or s.class_of(top).label) and not isinstance(top.measure, s.Position)
    return (
        replace(question, measures=(s.Label(), top.measure), order=question.order or ((top.measure, top.descending),))
        if named
        else question
    )


def _show_something(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """A thing without a name is shown whole. A series of one measure is shown with its times."""
    subject, cls = question.subject, s.class_of(question.subject)
    if isinstance(s.head(subject), s.Values):
        return question
    if not cls.label and question.measures[:1] in ((), (s.Label(),)) and not (question.keys and question.measures):
        whole = tuple(map(s.Field, affinity.defaults.columns(cls)))
        return replace(question, measures=(*whole, *(each for each in question.measures[1:] if each not in whole)))
    clock = affinity.defaults.clock(cls)
    if clock and len(question.measures) == 1 and not question.keys and not isinstance(subject, s.Top):
        series = s.type_of(question.measures[0]) is Scalar.NUMBER and not s.is_aggregate(question.measures[0])
        if series and not any(node in (clock, s.When()) for node in s.walk(question)) and isinstance(subject, s.Named):
            return replace(question, measures=(clock, *question.measures))
    return question
