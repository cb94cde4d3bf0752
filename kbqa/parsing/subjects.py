"""The passes of `complete` that settle which things a question is about, where its words say it loosely."""

from collections.abc import Iterator
from dataclasses import replace

from kbqa import sketch as s
from kbqa.linking.kinds import is_amount
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.choices import Choices
from kbqa.schema.model import Class
from kbqa.schema.paths import Step


def leave_out_the_start(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """ "The books by the author of Emma" asks for the others. A count or a total is of them all."""

    def others(node: object) -> object:
        if isinstance(node, s.Where) and not any(isinstance(test, s.Not | s.AllOf) for test in node.tests):
            for start in filter(None, (_way_back(test, s.class_of(node), affinity) for test in node.tests)):
                return choices.choose(start, [(s.where(node, s.Not(s.Related(start))), 0.0), (node, 0.2)])
        return node

    ranks = any(isinstance(node, s.Top | s.Count | s.Fold) for node in s.walk(question))
    return question if ranks else s.rewrite(question, others)


def _way_back(test: s.Test, cls: Class, affinity: Affinity) -> s.Set | None:
    """The named thing of this class, if the test goes from it by some relation and comes back by the same."""
    match test:
        case s.Related(s.Where(s.Things(_, _, role), (s.Related(start, back),)), Step() as step):
            returns = (back or (role or step).reverse) == step.reverse
            named = affinity.is_individual(start) and affinity.are_kin(s.class_of(start), cls)
            return start if returns and named else None
    return None


def gather_series(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """Where each team has a row for each year, "the team with the most wins in all" is a name, and not a row."""
    subject, head = question.subject, s.head(question.subject)
    label = affinity.schema.label(s.class_of(subject))
    if isinstance(head, s.Values) or s.role_of(head) or not label or not 0 < label.distinct < label.domain.size:
        return question
    if not s.aggregates_itself(subject):
        return question

    def regrouped(of: s.Set) -> s.Set:
        if isinstance(of, s.Top):
            return replace(of, set=regrouped(of.set))
        if isinstance(of, s.Where):
            return s.where(regrouped(of.set), *of.tests)
        return s.where(s.Values(s.Field(label)), *[s.Related(of)] * isinstance(of, s.Named))

    shown = tuple(s.Label() if each == s.Field(label) else each for each in question.measures)
    return replace(question, subject=regrouped(subject), measures=() if shown == (s.Label(),) else shown)


def keep_namesakes_apart(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """ "The name of the pupil with the most prizes" is one pupil's, whoever else bears it."""
    head = s.head(question.subject)
    prop = s.property_of(head.field) if isinstance(head, s.Values) else None
    if not prop or prop.name != prop.domain.label or prop.unique or question.keys or question.distinct:
        return question
    counted = [s.class_of(node) for node in s.walk(question) if isinstance(node, s.Count | s.Fold)]
    if not counted or prop.domain in counted or any(map(s.is_aggregate, question.measures)):
        return question
    things = s.rewrite(question, lambda node: s.Things(prop.domain) if node == head else node)
    return choices.choose(head, [(things, 0.0), (question, 0.1)])


def tell_all_apart(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """To name all the values that there are, as in "how many men and women", can only be to ask for each."""
    if isinstance(question.subject, s.Top) or not question.measures or not all(map(s.is_aggregate, question.measures)):
        return question
    counted = (each.set for each in question.measures if isinstance(each, s.Count))
    names = (name for of in (question.subject, *counted) for name in _names(of))
    keys = (s.Values(s.Field(name.property)) for name in names if 1 < len(set(name.values)) == name.property.distinct)
    return replace(question, keys=tuple(dict.fromkeys((*question.keys, *keys))))


def tell_apart(question: s.Question, affinity: Affinity, choices: Choices) -> s.Question:
    """ "The sales of Utah and Idaho" are those of each, unless a total is asked for."""
    several = [name for name in _names(question.subject) if name.jointly]
    amounts = question.measures and all(map(is_amount, question.measures))
    if len(several) != 1 or question.keys or isinstance(question.subject, s.Top) or not amounts:
        return question
    if not affinity.determines(s.class_of(question.measures[0]), several[0].property.domain):
        return question
    return replace(question, keys=(s.Values(s.Field(several[0].property)),))


def _names(of: s.Set) -> Iterator[s.Named]:
    for each in (s.head(of), *(test.set for test in s.tests_of(of) if isinstance(test, s.Related) and not test.step)):
        if isinstance(each, s.Named) and each.property.single:
            yield each
