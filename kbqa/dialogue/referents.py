"""What the last question offers a follow-up to speak of: the things that it was about, and what it measured."""

from collections.abc import Iterator
from dataclasses import replace

from kbqa import sketch as s
from kbqa.linking.kinds import is_amount, is_time
from kbqa.logic.paraphrase.english import plural
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.builder import conditions, is_per_row
from kbqa.parsing.choices import Choices
from kbqa.parsing.complete import complete
from kbqa.schema.model import Class
from kbqa.schema.paths import Step

LESS_LIKELY = 0.4  # for the rows, where their values were shown, and the other way round
MENTIONED = 0.2  # for what was only a condition: the customers, after "the orders of French customers"

Referents = Iterator[tuple[s.Question, float]]


def settled(a: Affinity, question: s.Question) -> s.Question:
    """With its totals and keys spelt out."""
    return complete(question, a, Choices(a, question))


def is_total(a: Affinity, question: s.Question) -> bool:
    whole = settled(a, question)
    return bool(whole.measures) and not whole.keys and all(map(s.is_aggregate, whole.measures))


def is_table(a: Affinity, question: s.Question) -> bool:
    whole = settled(a, question)
    return bool(whole.keys) and any(map(s.is_aggregate, whole.measures))


def figure(a: Affinity, question: s.Question) -> s.Measure | None:
    """What "the most" or "over 100" is said of."""
    ordered = [measure for measure, _ in question.order if measure and is_graded(measure)]
    top = question.subject
    ranked = [top.measure] if isinstance(top, s.Top) and not isinstance(top.measure, s.Position) else []
    measures = settled(a, question).measures if question.measures else ()
    aggregates = [measure for measure in reversed(measures) if s.is_aggregate(measure)]
    counted = [each.left for test in s.tests_of(question.subject) for each in s.compared(test)]
    plain = [measure for measure in measures if is_graded(measure)]
    found = [*ordered, *ranked, *aggregates, *plain * (len(plain) == 1), *filter(s.is_aggregate, counted)]
    return found[0] if found else None


def rows_of(a: Affinity, question: s.Question) -> s.Set:
    """What a total or a table is computed from."""
    whole = settled(a, question)
    fact = next(filter(s.is_aggregate, whole.measures))
    subject = whole.subject
    if not isinstance(fact, s.Count) or (is_everything(fact.set) and are_alike(fact.set, subject)):
        return subject
    return s.where(fact.set, *(each for each in restrictions(subject) if each not in s.tests_of(fact.set)))


def listing(a: Affinity, question: s.Question) -> s.Question | None:
    """The question as a list of things: the keys of a table, or the rows of a total. None if there are several keys."""
    if is_total(a, question):
        return s.Question(_explicit(rows_of(a, question)))
    if not is_table(a, question):
        return question
    whole = settled(a, question)
    key, *others = whole.keys
    if others:
        return None
    head, rows = s.head(key), rows_of(a, question)
    own = head.field if isinstance(head, s.Values) else s.Label()
    present = [s.Related(s.Things(s.class_of(rows)))] if s.class_of(rows) is not s.class_of(key) else []
    measures = tuple(dict.fromkeys((s.Label(), *(s.Label() if each == own else each for each in whole.measures))))
    if isinstance(head, s.Things) and not head.cls.label and not all(map(s.is_aggregate, whole.measures)):
        measures = measures[1:]
    facts = s.class_of(next(filter(s.is_aggregate, whole.measures)))
    tests = [on_each(facts, test) for test in restrictions(rows)]
    return s.Question(s.where(key, *(tests or present)), measures, order=whole.order)


def referents(a: Affinity, question: s.Question, *, aggregated: bool = False) -> Referents:
    """What "they" may be, each as a question that lists them. Values that repeat have aggregates of their own."""
    if not (things := listing(a, question)):
        return
    subject, (first, *others) = things.subject, things.measures or (s.Label(),)
    if isinstance(first, s.Field) and isinstance(first.member, Step) and not others:
        yield s.Question(s.targets(first.member, subject)), 0.0
        yield things, LESS_LIKELY
        return
    repeats = not (
        isinstance(s.head(subject), s.Values) or any(_tells_apart(each, subject) for each in things.measures)
    )
    plain = not any(map(s.is_aggregate, things.measures))
    if isinstance(first, s.Field | s.Part) and repeats and (things.distinct or (aggregated and plain)):
        rest = tuple(each for each in others if s.class_of(each) is not s.class_of(subject))
        yield s.Question(s.where(s.Values(first), *restrictions(subject)), (s.Label(), *rest) if rest else ()), 0.0
        yield things, LESS_LIKELY
    else:
        yield things, 0.0


def owners(a: Affinity, question: s.Question, *, aggregated: bool = False) -> Referents:
    """Also what was only mentioned, of which one may ask something new."""
    for things, cost in referents(a, question, aggregated=aggregated):
        head = s.head(things.subject)
        prop = s.property_of(head.field) if isinstance(head, s.Values) else None
        if key := prop and not aggregated and a.schema.referent(prop):  # the values are the keys of other things
            shown = tuple(s.Field(key) if each == s.Label() else each for each in things.measures or (s.Label(),))
            yield s.Question(s.where(s.Things(key.domain), s.Related(things.subject)), shown), cost
        yield things, cost + LESS_LIKELY * bool(key)
    if is_table(a, question):
        yield s.Question(_explicit(rows_of(a, question))), LESS_LIKELY
    for best in extremes(question):
        yield s.Question(best), MENTIONED
    nodes = list(s.walk((question.subject, question.measures)))
    denied = {inner for node in nodes if isinstance(node, s.Not) for inner in s.walk(node)}
    sets = (node.set for node in nodes if isinstance(node, s.Related) and node not in denied)
    for of in dict.fromkeys(sets):
        other = s.class_of(of) is not s.class_of(question.subject)
        if isinstance(of, s.Named):
            yield from [(s.Question(of), MENTIONED)] * (other or a.is_individual(of))
        elif isinstance(of, s.Where | s.Top) and not isinstance(s.head(of), s.Values):
            yield s.Question(of), MENTIONED


def extremes(question: s.Question) -> Iterator[s.Top]:
    """The thing that has the least or the greatest value, if that value was asked for."""
    match question.measures:
        case (s.Fold("min" | "max" as function, measure, None),) if not question.keys:
            yield s.Top(_explicit(question.subject), measure, 1, function == "max")


def is_everything(of: s.Set) -> bool:
    return isinstance(of, s.Values) or (isinstance(of, s.Things) and not of.role)


def restrictions(of: s.Set) -> tuple[s.Test, ...]:
    """The set as tests on rows of any class; none, if it is all of its class."""
    if isinstance(of, s.Things) and not of.role:
        return ()
    own = isinstance(of, s.Where) and of.set == s.Things(s.class_of(of))
    names = [test.set for test in s.tests_of(of) if isinstance(test, s.Related) and not (test.step or test.other)]
    named = [each for each in names if isinstance(each, s.Named) and s.class_of(each) is s.class_of(of)]
    return s.tests_of(of) if own and len(named) == len(s.tests_of(of)) else conditions(of)


def on_each(rows: Class, test: s.Test) -> s.Test:
    """A test that each row must pass to be counted. On a key, a bare negation would be about all its rows together."""
    return test if is_per_row(test) else s.Related(s.Where(s.Things(rows), (test,)))


def noun_for(of: s.Set, *, singular: bool) -> str:
    head = s.head(of)
    if not isinstance(head, s.Values):
        phrase = s.class_of(of).phrase
    elif isinstance(head.field, s.Part):
        phrase = head.field.part
    else:
        member = head.field.member
        phrase = member.relation.phrase if isinstance(member, Step) else member.phrase
    return phrase if singular else plural(phrase)


def are_alike(first: s.Set, second: s.Set) -> bool:
    """Whether the two are sets of the same kind of thing."""
    heads = s.head(first), s.head(second)
    if any(isinstance(head, s.Values) for head in heads):
        return heads[0] == heads[1]
    return s.class_of(first) is s.class_of(second)


def stands_for(measure: s.Measure, meant: s.Measure) -> bool:
    """Whether a follow-up that says the one means the last question's figure: "sales", for the total of the sales."""
    match measure, meant:
        case (s.Size(), _) | (s.Frequency(), s.Count()) | (s.Count(s.Things(implied=True)), s.Count()):
            return True
        case s.Count(counted), s.Count(other):
            return counted in (other, s.head(other))
        case s.Fold("sum" | "total", inner), s.Fold("sum" | "total", other):
            return inner == other
    return measure == meant or (isinstance(meant, s.Fold) and measure == meant.measure)


def _tells_apart(measure: s.Measure, of: s.Set) -> bool:
    prop = s.property_of(measure)
    return prop is not None and prop.domain is s.class_of(of) and (prop.unique or prop.name == prop.domain.label)


def _explicit(of: s.Set) -> s.Set:
    if isinstance(of, s.Where | s.Top):
        return replace(of, set=_explicit(of.set))
    return replace(of, implied=False) if isinstance(of, s.Things) else of


def is_graded(measure: s.Measure) -> bool:
    prop = s.property_of(measure)
    return s.is_aggregate(measure) or is_amount(measure) or (prop is not None and is_time(prop))
