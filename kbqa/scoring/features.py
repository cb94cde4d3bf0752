"""What speaks for and against each result of an inquiry. No feature names a data set, a table or a word."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from kbqa import sketch as s
from kbqa.inquiry import Inquiry, Trial
from kbqa.language.tokens import words
from kbqa.language.wordnet import is_word, lemmas
from kbqa.linking.function_words import vocabulary
from kbqa.linking.links import Lattice
from kbqa.linking.senses import forms
from kbqa.parsing.accounts import account
from kbqa.parsing.defaults import is_of_kind
from kbqa.parsing.learned.items import terms_in
from kbqa.parsing.learned.parser import Opinion
from kbqa.schema.model import Property
from kbqa.stores.store import Row

TEMPERATURE = 0.25  # turns the grammar's costs into odds
MAX_COST = 6.0
SURE = 0.3  # a function word with a link this cheap calls for its construct
Features = Iterator[tuple[str, float]]


@dataclass(frozen=True)
class Group:
    """The trials that give one result, the one to show first."""

    trials: Sequence[Trial]
    columns: frozenset[frozenset[object]]

    def resembles(self, other: "Group") -> bool:
        """Whether one only adds columns to the other."""
        alike = len(set(self.trials[0].result.rows)) == len(set(other.trials[0].result.rows))
        return self is other or (
            alike
            and bool(self.columns and other.columns)
            and (self.columns <= other.columns or other.columns <= self.columns)
        )


def groups_of(trials: Sequence[Trial]) -> list[Group]:
    """Results that say little, such as "none" or "yes", are the same only by chance, and so stay apart."""
    found: dict[object, list[Trial]] = {}
    for trial in sorted(
        trials, key=lambda each: (len(each.reading.parse.unexplained), each.reading.parse.learned, each.reading.cost)
    ):
        rows = trial.result.rows
        ordered = (
            isinstance(sketch := trial.reading.parse.sketch, s.Question)
            and bool(sketch.order)
            and not isinstance(sketch.subject, s.Top)
        )
        found.setdefault((tuple if ordered else frozenset)(map(_rounded, rows)), []).append(trial)
    return [
        Group(each, frozenset(map(frozenset, zip(*map(_rounded, each[0].result.rows), strict=True))))
        for each in found.values()
    ]


def _rounded(row: Row) -> Row:
    """Two ways to add up the same numbers may differ in the last digits."""
    return tuple(float(f"{cell:.9g}") if type(cell) is float else cell for cell in row)


def features(group: Group, groups: Sequence[Group], inquiry: Inquiry) -> dict[str, float]:
    trial = group.trials[0]
    opinion = inquiry.opinions.get(trial.reading.source)
    found = [
        *(pair for learned in (False, True) for pair in _support(group, groups, inquiry, learned=learned)),
        *_words(trial),
        *_constructs(trial.reading.lattice, trial.reading.parse.sketch),
        *_result(trial),
        *_paraphrase(trial),
        *(_verdicts(trial, opinion) if opinion else ()),
        ("both asked", inquiry.asked_grammar and bool(inquiry.opinions)),
        ("same form", len({each.reading.form for each in group.trials}) < len(group.trials)),
    ]
    return {name: float(value) for name, value in found}


def _support(group: Group, groups: Sequence[Group], inquiry: Inquiry, *, learned: bool) -> Features:
    """What one parser makes of the result, and how sure it is of anything."""
    name, scale = ("network", 1.0) if learned else ("grammar", TEMPERATURE)
    trials = [each for each in inquiry.trials if each.reading.parse.learned is learned]
    yield f"{name} asked", bool(inquiry.opinions) if learned else inquiry.asked_grammar
    if not trials:
        return
    best = min(trials, key=lambda each: each.reading.cost)
    least = best.reading.cost

    def weight(of: Sequence[Trial]) -> float:
        return sum(
            math.exp((least - each.reading.cost) / scale) for each in of if each.reading.parse.learned is learned
        )

    yield f"{name} has any", 1
    yield f"{name} least cost", min(least, MAX_COST)
    yield f"{name} best explains all", not best.reading.parse.unexplained
    yield f"{name} share", weight(group.trials) / weight(trials)
    yield (
        f"{name} share with kin",
        sum(weight(each.trials) for each in groups if group.resembles(each)) / weight(trials),
    )
    if own := [each.reading for each in group.trials if each.reading.parse.learned is learned]:
        reading = min(own, key=lambda each: each.cost)
        yield f"{name} gives it", 1
        yield f"{name} prefers it", reading is best.reading
        yield f"{name} gap", min(reading.cost - least, MAX_COST)
        yield f"{name} odds", math.exp(-reading.cost)
        yield f"{name} strain", min(reading.cost / math.sqrt(max(len(reading.parse.links), 1)), MAX_COST / 2)
        yield f"{name} deviates", reading.cost > reading.parse.cost
        yield f"{name} unexplained", min(len(reading.parse.unexplained), 3)


def _words(trial: Trial) -> Features:
    lattice, sketch = trial.reading.lattice, trial.reading.parse.sketch
    found = account(lattice, sketch)
    costs = [link.cost for link in found.links]
    yield "length", math.log(len(lattice.tokens))
    yield "size", math.log(sum(not isinstance(node, tuple | None | int) for node in s.walk(sketch)))
    yield from (
        (name, min(len(each), 3))
        for name, each in (("dropped", found.dropped), ("unused", found.unused), ("loose", found.loose))
    )
    nouns = [at for at in found.loose if _is_noun(lattice.tokens[at].word)]
    unknown = [at for at in found.loose if not is_word(lattice.tokens[at].word)]
    named = any(link.terminal == "CLASS" and link.cost <= 0.7 for link in found.links)
    yield "loose nouns", min(len(nouns), 3)
    yield "spare nouns", min(max(len(nouns) - (not named), 0), 2)  # one may be the asker's word for the rows
    yield "no words", min(len(unknown), 2)
    yield "unsaid beside loose", bool(found.unsaid and found.loose)
    yield "weak links", min(sum(cost > 0.7 for cost in costs), 3)
    yield "unsaid", min(found.unsaid, 3)
    yield "weakest link", min(max(costs, default=0), 2)
    yield "weakest value", max((link.cost for link in found.links if link.terminal == "VALUE"), default=0)
    yield "of itself", any(map(_is_of_itself, s.walk(sketch)))
    yield "barred", bool(trial.reading.objection)


def _is_noun(word: str) -> bool:
    return bool(lemmas(word, "n")) and not lemmas(word, "a") and not word.endswith(("ed", "ing"))


def _is_of_itself(node: object) -> bool:
    """Whether rows are ranked or tested by an aggregate over their own class, which is often one row."""
    if not isinstance(node, s.Top | s.Where) or isinstance(s.head(node), s.Values):
        return False
    measures = (
        [node.measure] if isinstance(node, s.Top) else [each.left for test in node.tests for each in s.compared(test)]
    )
    return any(isinstance(each, s.Count | s.Fold) and s.class_of(each) is s.class_of(node) for each in measures)


def _is_share(node: object) -> bool:
    return (isinstance(node, s.Arithmetic) and node.operator in "%/") or (
        isinstance(node, s.Change) and node.kind == "growth"
    )


def _is_extreme(node: object) -> bool:
    return isinstance(node, s.Top) or (isinstance(node, s.Fold) and node.function in ("min", "max") and not node.over)


_CONSTRUCTS: dict[str, tuple[tuple[str, ...], Callable[[object], bool]]] = {  # the terminals that call for each
    "count": (("HOW_MANY", "HOW_OFTEN", "COMMON"), lambda node: isinstance(node, s.Count | s.Frequency)),
    "extreme": (("EXTREME", "UTMOST", "SUPERLATIVE", "COMMON"), _is_extreme),
    "share": (("SHARE", "RATE"), _is_share),
    "change": (("CHANGE",), lambda node: isinstance(node, s.Change | s.Arithmetic)),
    "bound": (("OPERATOR", "THAN", "OR_MORE"), lambda node: isinstance(node, s.Compare) and node.operator in "<≤≥>"),
    "negation": (("NOT", "MISSING"), lambda node: isinstance(node, s.Not)),
    "groups": (("EACH", "KEY"), lambda node: isinstance(node, s.Question) and bool(node.keys)),
    "order": (("SORT", "DIRECTION", "ALPHABETICAL"), lambda node: isinstance(node, s.Question) and bool(node.order)),
    "whether": (("WHETHER",), lambda node: isinstance(node, s.Whether)),
}


def _constructs(lattice: Lattice, sketch: s.Sketch) -> Features:
    """Whether the sketch has what the function words call for, and nothing that none calls for."""
    nodes, links = list(s.walk(sketch)), [link for link in lattice.links if link.cost <= SURE]
    said = {link.terminal for link in links}
    for name, (terminals, is_one) in _CONSTRUCTS.items():
        called, present = not said.isdisjoint(terminals), any(map(is_one, nodes))
        yield f"{name} lacking", called and not present
        yield f"{name} uncalled", present and not called
    named = {link.meaning for link in links if link.terminal == "FOLD"}
    folds = {node.function for node in nodes if isinstance(node, s.Fold)}
    yield "fold lacking", bool(named - folds - {"sum", "min", "max"})
    yield "fold uncalled", bool(folds - named - {"total", "min", "max"})
    wanted = next((link.meaning for link in links if link.terminal == "ASKS" and not link.start), None)
    if wanted and isinstance(sketch, s.Question) and sketch.measures:
        yield "other kind", not is_of_kind(wanted, sketch.measures[0])


def _result(trial: Trial) -> Features:
    rows, reading = trial.result.rows, trial.reading
    first = rows[0] if rows else ()
    figure = bool(first) and type(first[-1]) in (int, float)
    said = {value for link in reading.parse.links if link.terminal == "VALUE" for value in link.meaning.values}
    yield "no rows", not rows
    yield "nothing", bool(rows) and trial.found_nothing
    yield "gaps", None in first
    yield "one row", len(rows) == 1
    yield "rows", math.log1p(min(len(rows), 500)) / 3
    yield "repeats", len(set(rows)) < len(rows)
    yield "columns", min(len(first), 5) / 2
    yield "whole rows", len(first) > 4 and len(first) > len(getattr(reading.parse.sketch, "measures", ()))
    yield "figure", figure
    yield "no figure", not figure and any(link.terminal == "HOW_MANY" for link in reading.lattice.links)
    yield "echo", len(first) == len(set(rows)) == 1 and first[0] in said
    yield "tie", isinstance(top := getattr(reading.parse.sketch, "subject", None), s.Top) and len(rows) > top.k
    yield "even", figure and len(rows) > 1 and len({row[-1] for row in rows}) == 1


def _paraphrase(trial: Trial) -> Features:
    """How much of the question's content the reading has, and the other way round."""
    lattice = trial.reading.lattice
    asked = [forms(lattice.tokens[at].word) for at in lattice.content]
    read = [forms(word) for word in set(words(trial.result.reading)) - vocabulary()]
    everything_asked = {form for token in lattice.tokens for form in forms(token.word)}
    everything_read = {form for word in words(trial.result.reading) for form in forms(word)}
    yield "recall", sum(not everything_read.isdisjoint(each) for each in asked) / max(len(asked), 1)
    yield "precision", sum(not everything_asked.isdisjoint(each) for each in read) / max(len(read), 1)


def _verdicts(trial: Trial, opinion: Opinion) -> Features:
    """What the network thinks of the words, and of the columns and values that the reading uses."""
    sketch = trial.reading.parse.sketch
    nodes = list(s.walk(sketch))
    used: set[object] = {node.member for node in nodes if isinstance(node, s.Field)} | {
        node for node in nodes if isinstance(node, s.Named)
    }
    terms = set(terms_in(sketch))
    members = {
        leaf: odds
        for leaf, odds in opinion.used.items()
        if isinstance(leaf, Property) and leaf.name != leaf.domain.label
    }
    values = {leaf: odds for leaf, odds in opinion.used.items() if isinstance(leaf, s.Named)}
    stored = {(each.property, value) for each in used if isinstance(each, s.Named) for value in each.values}
    lacking = max(opinion.lacking)
    yield "lacking", lacking
    yield "lacking at all", max(math.log(max(lacking, 1e-4)) / 4 + 1, -1)
    yield (
        "unlikely members",
        sum(1 - members.get(each, 0) for each in used if isinstance(each, Property) and each.name != each.domain.label),
    )
    yield "likely members left", sum(odds for leaf, odds in members.items() if leaf not in terms)
    yield (
        "likely values left",
        sum(odds for leaf, odds in values.items() if (leaf.property, leaf.values[0]) not in stored),
    )
