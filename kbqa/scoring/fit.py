"""How well one reading, and its result, fit the question. These features are the same whichever parser found it."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence

from kbqa import sketch as s
from kbqa.inquiry import Trial
from kbqa.language.tokens import words
from kbqa.language.wordnet import is_word
from kbqa.linking.function_words import vocabulary
from kbqa.linking.kinds import is_flag
from kbqa.linking.links import Lattice, Link
from kbqa.linking.senses import forms
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.parsing.accounts import Account
from kbqa.parsing.defaults import is_of_kind
from kbqa.schema.model import Relation
from kbqa.scoring.rank import Features

SURE = 0.3  # a function word with a link this cheap calls for its construct
SAMPLE = 200  # rows that are looked at
Nodes = Sequence[object]  # a sketch, and all that is in it


def fit(trial: Trial, account: Account) -> Features:
    nodes = list(s.walk(trial.reading.parse.sketch))
    yield from _words(trial, account, nodes)
    yield from _constructs(trial.reading.lattice, nodes)
    yield from _joins(trial, account)
    yield from _result(trial)
    yield from _paraphrase(trial)


def _words(trial: Trial, found: Account, nodes: Nodes) -> Features:
    lattice, costs = trial.reading.lattice, [link.cost for link in found.links]
    yield "length", math.log(len(lattice.tokens))
    yield "size", math.log(sum(not isinstance(node, tuple | None | int) for node in nodes))
    yield from (
        (name, min(len(each), 3))
        for name, each in (("dropped", found.dropped), ("unused", found.unused), ("loose", found.loose))
    )
    unknown = [at for at in found.loose if not is_word(lattice.tokens[at].word)]
    yield "loose nouns", min(len(found.nouns), 3)
    yield "spare nouns", min(len(found.spare), 2)
    yield "no words", min(len(unknown), 2)
    yield "unsaid beside loose", bool(found.unsaid and found.loose)
    yield "weak links", min(sum(cost > 0.7 for cost in costs), 3)
    taken = {at: link for link in found.links for at in link.span}
    passed = [link for link in lattice.links if link.about and link.cost <= 0.6 and link not in found.links]
    yield "value passed over", any(link.terminal == "VALUE" and taken.keys().isdisjoint(link.span) for link in passed)
    yield "rival links", min(sum(_rivals(link, taken.get(link.start)) for link in passed), 3)
    yield "open defaults", _open_defaults(trial, nodes)
    yield "regret", min(sum(found.regrets), 4) / 2
    yield "worst regret", min(max(found.regrets, default=0), 1.5)
    yield "no regret", sum(found.regrets) < 0.15
    yield "flag turned", _turns_a_flag(found, nodes) and all(link.terminal != "NOT" for link in lattice.links)
    present = [
        s.property_of(test.set.field)
        for node in nodes
        if isinstance(node, s.Where)
        for test in node.tests
        if isinstance(test, s.Related) and isinstance(test.set, s.Values)
    ]
    yield "idle tests", min(len(present), 2)  # that a field has a value is how a reading most easily gets rid of a word
    yield "vacuous tests", min(sum(bool(prop and prop.present == prop.domain.size) for prop in present), 2)
    said, used = (
        Counter(link.meaning for link in found.links if link.terminal == "FIELD"),
        Counter(node for node in nodes if isinstance(node, s.Field)),
    )
    yield "said more often", min(sum(count > used[field] for field, count in said.items()), 2)
    yield "unsaid", min(found.unsaid, 3)
    yield "weakest link", min(max(costs, default=0), 2)
    yield "weakest value", max((link.cost for link in found.links if link.terminal == "VALUE"), default=0)
    yield "of itself", any(map(_is_of_itself, nodes))
    yield "barred", bool(trial.reading.objection)


def _rivals(link: Link, taken: Link | None) -> bool:
    """Whether the same words, or more, name something else about as well."""
    return bool(taken and link.meaning != taken.meaning and link.end >= taken.end and link.cost <= taken.cost + 0.2)


def _open_defaults(trial: Trial, nodes: Nodes) -> int:
    """How many other dates or amounts might be meant, where the sketch leaves that open."""
    sketch, defaults = trial.reading.parse.sketch, trial.reading.source.affinity.defaults
    cls = s.class_of(sketch.subject if isinstance(sketch, s.Question) else sketch.set)
    vague = {node for node in nodes if isinstance(node, s.When | s.Size)}
    return sum(len(defaults.options(each, cls)[1:]) for each in vague)


def _turns_a_flag(found: Account, nodes: Nodes) -> bool:
    names = [node for node in nodes if isinstance(node, s.Named)]
    flags = (link.meaning for link in found.links if link.terminal == "VALUE" and is_flag(link.meaning.property))
    return any(flag not in names and any(name.property is flag.property for name in names) for flag in flags)


def _joins(trial: Trial, found: Account) -> Features:
    """A form that wanders through classes of which the question says nothing is more often a misreading."""
    terms = list(walk(trial.reading.form))
    visited = {term.symbol.domain for term in terms if isinstance(term, t.Get | t.Holds)}
    visited |= {term.sort for term in terms if isinstance(term, t.Is)}
    named = {link.about for link in trial.reading.lattice.links if link.terminal == "CLASS" and link.cost <= SURE}
    yield "classes", min(len(visited), 5) / 2
    yield "unmentioned classes", min(len(visited - {link.about for link in found.links}), 3)
    yield "unnamed classes", min(len(visited - named), 3) * bool(named)
    followed = {term.symbol for term in terms if isinstance(term, t.Get | t.Holds)}
    yield "other way", min(sum(_other_ways(trial.reading.lattice, followed)), 2)
    yield "form size", math.log(len(terms)) / 2


def _other_ways(lattice: Lattice, followed: Collection[object]) -> Iterator[bool]:
    """For each relation that the form follows, whether the words better fit another between the same classes."""
    costs: dict[Relation, float] = {}
    for link in sorted(lattice.links, key=lambda link: -link.cost):
        if link.terminal == "RELATION":
            costs[link.meaning.relation] = link.cost
    for own in (each for each in followed if isinstance(each, Relation)):
        rivals = (
            cost
            for each, cost in costs.items()
            if (each.domain, each.range) == (own.domain, own.range) and each not in followed
        )
        yield min(rivals, default=9) < costs.get(own, 2) - 0.1


def _is_of_itself(node: object) -> bool:
    return isinstance(node, s.Top | s.Where) and not isinstance(s.head(node), s.Values) and s.aggregates_itself(node)


def _is_share(node: object) -> bool:
    return (isinstance(node, s.Arithmetic) and node.operator in "%/") or (
        isinstance(node, s.Change) and node.kind == "growth"
    )


def _is_extreme(node: object) -> bool:
    return isinstance(node, s.Top) or (isinstance(node, s.Fold) and node.function in ("min", "max") and not node.over)


def _is_distinct(node: object) -> bool:
    if isinstance(node, s.Question):
        return node.distinct or (isinstance(s.head(node.subject), s.Values) and not isinstance(node.subject, s.Top))
    return isinstance(node, s.Count) and isinstance(s.head(node.set), s.Values)


_CONSTRUCTS: dict[str, tuple[tuple[str, ...], Callable[[object], bool]]] = {  # the terminals that call for each
    "count": (("HOW_MANY", "HOW_OFTEN", "COMMON"), lambda node: isinstance(node, s.Count | s.Frequency)),
    "extreme": (("EXTREME", "UTMOST", "SUPERLATIVE", "COMMON"), _is_extreme),
    "share": (("SHARE", "RATE"), _is_share),
    "change": (("CHANGE",), lambda node: isinstance(node, s.Change | s.Arithmetic)),
    "bound": (("OPERATOR", "THAN", "OR_MORE"), lambda node: isinstance(node, s.Compare) and node.operator in "<≤≥>"),
    "negation": (("NOT", "MISSING"), lambda node: isinstance(node, s.Not)),
    "groups": (("EACH", "KEY"), lambda node: isinstance(node, s.Question) and bool(node.keys)),
    "order": (("SORT", "DIRECTION", "ALPHABETICAL"), lambda node: isinstance(node, s.Question) and bool(node.order)),
    "distinct": (("DISTINCT",), _is_distinct),
    "whether": (("WHETHER",), lambda node: isinstance(node, s.Whether)),
}


def _constructs(lattice: Lattice, nodes: Nodes) -> Features:
    """Whether the sketch has what the function words call for, and nothing that none calls for."""
    sketch, links = nodes[0], [link for link in lattice.links if link.cost <= SURE]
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
    rows, reading = trial.result.rows[:SAMPLE], trial.reading
    first = rows[0] if rows else ()
    figure = bool(first) and type(first[-1]) in (int, float)
    said = {value for link in reading.parse.links if link.terminal == "VALUE" for value in link.meaning.values}
    yield "no rows", not rows
    yield "nothing", bool(rows) and trial.found_nothing
    yield "gaps", None in first
    yield "one row", len(rows) == 1
    yield "rows", math.log1p(len(rows)) / 3
    different = any(link.terminal == "DISTINCT" for link in reading.lattice.links)
    yield "repeats", len(set(rows)) < len(rows)
    yield "repeats though different", different and len(set(rows)) < len(rows)
    yield "columns", min(len(first), 5) / 2
    listed = sum(link.terminal == "AND" for link in reading.lattice.links)
    yield "fewer columns than listed", min(max(listed + 1 - len(first), 0), 2) * bool(first)
    yield "equal columns", len(first) > 1 and len(set(zip(*rows, strict=True))) < len(first)
    yield "whole rows", len(first) > 4 and len(first) > len(getattr(reading.parse.sketch, "measures", ()))
    yield "figure", figure
    yield "no figure", not figure and any(link.terminal == "HOW_MANY" for link in reading.lattice.links)
    yield "echo", len(first) == len(set(rows)) == 1 and first[0] in said
    yield "tie", isinstance(top := getattr(reading.parse.sketch, "subject", None), s.Top) and len(rows) > top.k
    yield "even", figure and len(rows) > 1 and len({row[-1] for row in rows}) == 1


def _paraphrase(trial: Trial) -> Features:
    """How much of the question's content the reading has, and the other way round."""
    lattice, written = trial.reading.lattice, set(words(trial.result.reading))
    asked = [forms(lattice.tokens[at].word) for at in lattice.content]
    read = [forms(word) for word in written - vocabulary()]
    everything_asked = {form for token in lattice.tokens for form in forms(token.word)}
    everything_read = {form for word in written for form in forms(word)}
    yield "recall", sum(not everything_read.isdisjoint(each) for each in asked) / max(len(asked), 1)
    yield "precision", sum(not everything_asked.isdisjoint(each) for each in read) / max(len(read), 1)
