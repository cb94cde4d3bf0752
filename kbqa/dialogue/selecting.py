"""Edits of which rows a question is about: narrow it, widen it, or put another name or noun in it."""

from collections.abc import Iterator
from dataclasses import replace

from kbqa import sketch as s
from kbqa.dialogue import referents as r
from kbqa.dialogue import substitution
from kbqa.dialogue.cues import Mode
from kbqa.dialogue.editor import AMISS, OTHERWISE, STEP, Edited, Editor, dearer
from kbqa.dialogue.ranking import rank
from kbqa.dialogue.showing import shown_beside
from kbqa.dialogue.substitution import exchanged
from kbqa.language.literals import Number
from kbqa.parsing.actions.rankings import Ranking
from kbqa.parsing.builder import is_per_row
from kbqa.schema.model import Class

BESIDES = 0.3  # for a "what about" that takes the place of nothing


def narrowed(e: Editor, question: s.Question, test: s.Test) -> Edited:
    return dearer(narrow(e, question, test), STEP)


def swapped(e: Editor, question: s.Question, of: s.Set) -> Edited:
    """A noun phrase: other things of the same kind, things of another kind, or something to be related to."""
    a, head = e.a, s.head(of)
    things = r.listing(a, question)
    subjects = [things.subject] if things else []
    subjects += [r.rows_of(a, question)] if r.is_table(a, question) else []
    alike = next((each for each in subjects if r.are_alike(of, each)), None)
    if isinstance(of, s.Named):
        yield from narrowed(e, question, s.Related(of))
    elif e.mode is Mode.PLAIN and not e.cue.refers:  # only "which country has the most" is no whole question
        if alike and isinstance(of, s.Top) and isinstance(of.measure, s.Size) and r.figure(a, question):
            yield from dearer(refine(e, question, of), STEP)
    elif alike and of != head:
        lists = e.cue.commanded and not e.cue.refers and question.measures and not r.is_table(a, question)
        label = a.schema.label(s.class_of(of))
        named = not label or {s.Label(), s.Field(label)}.intersection(question.measures)
        yield from dearer(refine(e, s.Question(alike) if lists and not named else question, of), STEP + 0.05)
    elif alike and isinstance(head, s.Things):
        lists = question == e.last and e.mode is Mode.ONLY and not e.cue.refers
        yield s.Question(alike) if lists else question, STEP + 0.1
    elif isinstance(head, s.Things):
        if e.mode is Mode.INSTEAD and question == e.last and not e.cue.pointing:
            yield from dearer(_for_other_things(e, question, of), STEP)
        if of != head:
            yield from dearer(narrowed(e, question, s.Related(of)), 0.15)
        elif e.mode is Mode.ALSO:
            yield from shown_beside(e, question, of)


def widened(e: Editor, question: s.Question, noun: s.Set) -> Edited:
    """ "For all countries" lifts what was said of the country."""
    if isinstance(noun, s.Values):
        test = s.Compare("=", s.When(), Number(0)) if isinstance(noun.field, s.Part) else s.Related(noun)
        yield from ((exchanged(question, old, None), 0.0) for old, _ in substitution.rivals(question, test))
    elif isinstance(noun, s.Things) and e.mode in (Mode.INSTEAD, Mode.PLAIN) and not e.cue.refers:
        own = [test for test in substitution.tests_in(question) if not e.a.of_test(noun.cls, test)]
        if own and not isinstance(s.head(question.subject), s.Named):
            yield _without(question, own), 0.0


def unbounded(e: Editor, question: s.Question) -> Edited:
    """ "Overall" is without the keys or, if there are none, without the conditions."""
    if r.is_table(e.a, question):
        whole = r.settled(e.a, question)
        yield s.Question(whole.subject, tuple(filter(s.is_aggregate, whole.measures))), 0.1
    elif question == e.last and r.is_total(e.a, question) and not isinstance(s.head(question.subject), s.Named):
        yield _without(question, substitution.tests_in(question)), 0.1


def complemented(e: Editor, question: s.Question) -> Edited:
    """ "The others" are those that fail the last condition."""
    if isinstance(subject := _rows(e, question), s.Where):
        yield exchanged(question, subject.tests[-1], _negated(subject.tests[-1])), 0.1
    else:
        yield from excepted(e, question)


def excepted(e: Editor, question: s.Question) -> Edited:
    """All but the things that were given."""
    subject = _rows(e, question)
    head = s.head(subject)
    everything = s.Things(s.class_of(head)) if isinstance(head, s.Named) else head
    if subject != everything:
        ranked = subject.set if isinstance(subject, s.Top) else everything
        yield exchanged(question, subject, s.where(ranked, s.Not(s.Related(subject)))), 0.1


def refine(e: Editor, question: s.Question, of: s.Set) -> Edited:
    """Apply the tests and the ranking of a set that is of the same things."""
    if isinstance(of, s.Top):
        for edited, cost in refine(e, question, of.set) if of.descending is not None else ():
            yield from dearer(rank(e, edited, Ranking(of.measure, of.k, bool(of.descending))), cost)
    elif isinstance(of, s.Where):
        for edited, cost in refine(e, question, s.where(of.set, *of.tests[:-1])):
            yield from dearer(narrow(e, edited, of.tests[-1]), cost)
    elif isinstance(of, s.Named):
        yield from narrow(e, question, s.Related(of))
    else:
        yield question, 0.0


def narrow(e: Editor, question: s.Question, test: s.Test) -> Edited:
    """Add a condition, or put it in the place of an old one, as the mode has it."""
    if e.mode in (Mode.WITHOUT, Mode.REMOVE):
        allowed = (e.mode is Mode.WITHOUT or e.cue.pointing) and not _is_idle(test)
        yield from _restricted(e, question, _negated(test)) if allowed else ()
    elif e.mode is Mode.ALSO and not e.cue.asks:
        yield from _or_else(e, question, test)
    elif (exchanges := _exchanges(e, question, test)) or e.mode is not Mode.INSTEAD:
        yield from exchanges or _restricted(e, question, test)
    else:
        named = test.set if isinstance(test, s.Related) and isinstance(test.set, s.Named) else None
        yield from (renamed := list(substitution.renamed(e.a, question, named)) if named else [])
        yield from dearer(_restricted(e, question, test), AMISS if renamed else BESIDES)


def _exchanges(e: Editor, question: s.Question, test: s.Test) -> list[tuple[s.Question, float]]:
    """ "In Spain" after "in France" takes its place, but "how many of them are in Spain" are none."""
    own = set(substitution.tests_in(question)) - set(substitution.tests_in(e.last))
    rivals = list(substitution.rivals(question, test))
    if any(old in own for old, _ in rivals):  # one that this follow-up has made
        return []
    clash = isinstance(s.head(question.subject), s.Named) or any(substitution.excludes(*pair) for pair in rivals)
    strict = e.cue.pointing and (e.cue.asks or e.cue.scoped)
    return list(substitution.substitutions(question, test)) if e.mode is Mode.INSTEAD or (clash and not strict) else []


def _or_else(e: Editor, question: s.Question, test: s.Test) -> Edited:
    subject = question.subject
    if found := list(substitution.alternatives(question, test)):
        yield from found
    elif isinstance(subject, s.Where) and not _is_idle(test):
        either = s.AnyOf((s.AllOf(subject.tests) if subject.tests[1:] else subject.tests[0], test))
        yield (
            replace(question, subject=s.where(subject.set, either)),
            OTHERWISE + e.a.of_test(s.class_of(subject), test),
        )
    elif _is_idle(test) and question != e.last:  # "the codes of the products" says only whose they are
        yield question, e.a.of_test(s.class_of(subject), test)


def _restricted(e: Editor, question: s.Question, test: s.Test) -> Edited:
    a, total = e.a, r.is_total(e.a, question)
    test = test if total else _of_the_figure(e, question, test)
    if not (total or r.is_table(a, question)) and _leaves_out_rows(e, test):
        test = _of_each_row(e, question, test)
    if not (total or is_per_row(test) or _leaves_out_rows(e, test)):
        for things, cost in r.referents(a, question, aggregated=True):
            yield from ((replace(things, subject=of), cost + more) for of, more in _among(e, things.subject, test))
    elif total and isinstance(count := question.measures[0], s.Count) and not question.measures[1:]:
        for of, cost in _among(e, r.rows_of(a, question), test):
            yield s.Question(s.Things(s.class_of(of), implied=True), (replace(count, set=of),)), cost
    else:
        for of, cost in _among(e, question.subject, test):
            yield replace(question, subject=of), cost


def _among(e: Editor, of: s.Set, test: s.Test) -> Iterator[tuple[s.Set, float]]:
    """ "Which of them" picks among the top 5, and "only in 2023" ranks anew."""
    if isinstance(test, s.Related) and not test.step and test.set == s.Things(s.class_of(of)):
        yield of, 0.0
        return
    head = s.head(of)
    if e.cue.asks and e.selects and isinstance(head, s.Things):
        if isinstance(of, s.Top) and of.k == 1 and e.cue.chooses:  # there is no choosing among one
            of = of.set
        if _speaks_of_several(e, head.cls, test) and any(
            _speaks_of_several(e, head.cls, each) for each in s.tests_of(of)
        ):
            test = s.Also(test)  # "which of them have an order in 2022" is of any of their orders
    if isinstance(test, s.Not) and _is_idle(test.test):  # "which have none" are those that a table leaves out
        of = exchanged(of, test.test, None)
    afterwards = False
    if isinstance(of, s.Top) and of.descending is not None and e.selects:
        facts = of if isinstance(of.measure, s.Size | s.Frequency) else of.measure
        of_facts = e.a.of_test(s.class_of(facts), test) < e.a.of_test(s.class_of(of), test)
        afterwards = e.cue.asks or (of.k > 1 and not of_facts)
    for restricted, cost in e.a.restrict(of, test):
        yield s.where(of, test) if afterwards else restricted, cost


def _speaks_of_several(e: Editor, cls: Class, test: s.Test) -> bool:
    return isinstance(test, s.Related) and not e.a.determines(cls, s.class_of(test.set))


def _of_the_figure(e: Editor, question: s.Question, test: s.Test) -> s.Test:
    """After "sales by region", "sales over 100" are a region's total."""
    if figure := r.figure(e.a, question):
        for old in s.compared(test):
            if r.stands_for(old.left, figure) and (question == e.last or not isinstance(old.left, s.Size)):
                test = exchanged(test, old, replace(old, left=figure))
    return test


def _of_each_row(e: Editor, question: s.Question, test: s.Test) -> s.Test:
    """ "Exclude cancelled" leaves some orders out of each customer's total, and not the customers who have any."""
    figure, of = r.figure(e.a, question), question.subject
    if not figure or isinstance(figure, s.Size | s.Frequency):
        return test
    facts, cls = s.class_of(figure), s.class_of(of)
    several = isinstance(s.head(of), s.Values) or not e.a.determines(cls, facts)
    nearer = isinstance(s.head(of), s.Values) or e.a.of_test(facts, test) <= e.a.of_test(cls, test)
    return r.on_each(facts, test) if several and nearer else test


def _leaves_out_rows(e: Editor, test: s.Test) -> bool:
    """Unlike "which have no cancelled orders", which is asked of each thing's rows together."""
    return isinstance(test, s.Not) and not e.cue.asks and any(isinstance(node, s.Named) for node in s.walk(test))


def _for_other_things(e: Editor, question: s.Question, of: s.Set) -> Edited:
    """ "What about rivers", after a question about lakes. What was counted is the likeliest to be meant."""
    counted = {s.class_of(node) for node in s.walk(question) if isinstance(node, s.Count)}
    for old in dict.fromkeys(node.cls for node in s.walk(question) if isinstance(node, s.Things)):
        if old is not s.class_of(of) and (moved := substitution.moved_to(e.a, question, old, s.class_of(of))):
            sets = (node for node in s.walk(moved) if isinstance(node, s.Where))
            far = sum(e.a.of_test(s.class_of(each), test) for each in sets for test in each.tests)
            unlikely = 0.1 if old in counted else OTHERWISE if counted else 0.2
            yield from dearer(refine(e, moved, of), unlikely + far / 2)


def _rows(e: Editor, question: s.Question) -> s.Set:
    return r.rows_of(e.a, question) if r.is_total(e.a, question) or r.is_table(e.a, question) else question.subject


def _without(question: s.Question, tests: list[s.Test]) -> s.Question:
    for test in tests:
        question = exchanged(question, test, None)
    return question


def _negated(test: s.Test) -> s.Test:
    return test.test if isinstance(test, s.Not) else s.Not(test)


def _is_idle(test: s.Test) -> bool:
    """Whether it only names a class or a column."""
    return isinstance(test, s.Related) and isinstance(test.set, s.Things | s.Values)
