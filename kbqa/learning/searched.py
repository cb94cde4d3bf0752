"""Programs for questions on one table that come with only an answer: find those that give it, and keep the likeliest.

Many programs give the right answer by chance. A classifier of operators, fitted to the written questions, tells them
apart, with the help of the links that a program leaves unused.
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from kbqa import sketch as s
from kbqa.errors import KbqaError
from kbqa.evaluation.cases import Case
from kbqa.language.literals import Number, Period
from kbqa.learning.examples import Example, run
from kbqa.learning.worlds import TODAY
from kbqa.linking.kinds import is_time
from kbqa.linking.links import Lattice
from kbqa.logic.types import Scalar
from kbqa.matching import gives, plain
from kbqa.parsing.learned.items import Item, terms_in
from kbqa.programs.tree import Call, Program, call, leaves, walk, where
from kbqa.schema.model import Property
from kbqa.source import Source

ONE, ZERO = Number(1), Number(0)
MAX_COST = 7.0  # of the likeliest program; above it, that too is taken for chance
UNLINKED, UNUSED = 2.2, 2.5  # the cost of a column that the question does not name; of a sure link that is not used
RARE = 25  # an operator with fewer examples is not told from the words
_SIGNS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
_FOLDS: dict[str, Callable[[list[Any]], Any]] = {"sum": sum, "mean": fmean, "min": min, "max": max}


class Prior:
    """How unlikely a program's operators are, given the words of a question."""

    def __init__(self, examples: Sequence[Example]) -> None:
        known = [(each.question, _operators(each.program)) for each in examples if each.program]
        self._words = CountVectorizer(ngram_range=(1, 2), min_df=3, binary=True)
        words = self._words.fit_transform([question for question, _ in known])
        self._names = sorted(
            name
            for name, count in Counter(name for _, used in known for name in used).items()
            if count >= RARE and name != "show"
        )
        fits = [
            LogisticRegression(C=3, solver="liblinear").fit(words, [name in used for _, used in known])
            for name in self._names
        ]
        self._weights, self._biases = (
            np.vstack([each.coef_ for each in fits]),
            np.hstack([each.intercept_ for each in fits]),
        )

    def given(self, question: str) -> Callable[[Program], float]:
        logits = (self._words.transform([question]) @ self._weights.T)[0] + self._biases
        absent, odds = float(np.logaddexp(0, logits).sum()), dict(zip(self._names, logits.tolist(), strict=True))
        return lambda program: absent - sum(odds.get(name, -3.0) for name in _operators(program) - {"show"})


def _operators(program: Program) -> set[str]:
    return {node.operator for node in walk(program) if isinstance(node, Call)} - {"where"}


class _Test(NamedTuple):
    program: Program
    rows: frozenset[int]
    words: frozenset[int] = frozenset()


class Search:
    def __init__(self, source: Source, prior: Prior) -> None:
        self._source, self._prior = source, prior
        self._cls = next(iter(source.schema.classes.values()))
        props = [prop for prop in source.schema.properties_of(self._cls) if prop.single]
        rows = run(
            call("show", self._cls, *props, call("asc", *filter(None, [source.schema.position(self._cls)]))), source
        ).rows
        self._cells: dict[Property, Sequence[Any]] = dict(zip(props, zip(*rows, strict=True), strict=False))
        self._plain = {prop: [plain(cell) for cell in cells] for prop, cells in self._cells.items()}
        self._ordered = [prop for prop in self._cells if prop.range in (Scalar.NUMBER, Scalar.DATE)]
        self._all = frozenset(range(len(rows)))

    def example(self, case: Case) -> Example | None:
        lattice = self._source.linker.link(case.question, TODAY)
        items = [item for item in self._source.selector.items(lattice) if item.link and item.link.cost <= 1.3]
        linked: dict[object, float] = {}
        for link in (link for link in lattice.links if link.terminal != "VALUE"):
            linked |= {term: min(link.cost, linked.get(term, UNLINKED)) for term in terms_in(link.meaning)}
        wanted = {plain(row[0]) for row in case.answer or ()}
        unlikely = self._prior.given(case.question)
        named = [prop for prop in self._cells if linked.get(prop, UNLINKED) < 1.4]
        found = self._programs(list(self._tests(items, named)), named, wanted)
        costs = {program: unlikely(program) + _misfit(program, lattice, items, linked) for program in found}
        for program in sorted(costs, key=costs.__getitem__)[:2]:
            try:
                if costs[program] <= MAX_COST and gives(case.answer or (), run(program, self._source).rows):
                    return Example(case.question, program)
            except KbqaError:
                continue
        return None

    def _passing(self, prop: Property, holds: Callable[[Any], bool]) -> frozenset[int]:
        return frozenset(at for at, cell in enumerate(self._cells[prop]) if cell is not None and holds(cell))

    def _tests(self, items: Sequence[Item], named: Sequence[Property]) -> Iterator[_Test]:
        names = []
        for item in items:
            span = frozenset(item.link.span if item.link else ())
            for program, rows in self._literal_tests(item.leaf, named):
                yield _Test(program, rows, span)
                names += [_Test(program, rows, span)] * (program is item.leaf and bool(rows))
        for name in names:
            yield from (_Test(program, rows, name.words) for program, rows in self._relative_tests(name, named))
        for first, second in combinations(names, 2):
            if _are_alternatives(first, second):
                yield _Test(
                    call("or", first.program, second.program), first.rows | second.rows, first.words | second.words
                )
        for prop in named:
            yield _Test(call("missing", prop), self._all - self._passing(prop, lambda _: True))
            if prop.range is Scalar.NUMBER:
                yield _Test(call("=", prop, ZERO), self._passing(prop, operator.not_))
                yield _Test(call(">", prop, ZERO), self._passing(prop, bool))

    def _literal_tests(self, leaf: Program, named: Sequence[Property]) -> Iterator[tuple[Program, frozenset[int]]]:
        match leaf:
            case s.Named(prop, values, partly) if prop in self._cells:
                parts = str(values[0]).split()
                rows = self._passing(
                    prop, lambda cell: all(part in str(cell).lower() for part in parts) if partly else cell in values
                )
                yield from ((leaf, rows), (call("other", leaf), self._passing(prop, lambda _: True) - rows))
            case Number(value):
                for prop in self._ordered:
                    if prop.bounds and prop.bounds[0] <= value <= prop.bounds[1]:
                        yield from ((call(sign, prop, leaf), self._compared(prop, sign, value)) for sign in _SIGNS)
            case Period(first, last):
                for prop in (prop for prop in self._ordered if prop.range is Scalar.DATE):
                    early, late = self._compared(prop, "<", str(first)), self._compared(prop, ">", f"{last}~")
                    yield from ((call("<", prop, leaf), early), (call(">", prop, leaf), late))
                    yield call("=", prop, leaf), self._passing(prop, bool) - early - late
            case str(text):
                for prop in (prop for prop in named if prop.range is Scalar.TEXT):
                    if rows := self._passing(prop, lambda cell: text.lower() in cell.lower()):
                        yield call("contains", prop, leaf), rows

    def _compared(self, prop: Property, sign: str, value: Any) -> frozenset[int]:
        return self._passing(prop, lambda cell: _SIGNS[sign](cell, value))

    def _relative_tests(self, name: _Test, named: Sequence[Property]) -> Iterator[tuple[Program, frozenset[int]]]:
        yield call("below", name.program), frozenset(at for at in self._all if at > max(name.rows))
        yield call("above", name.program), frozenset(at for at in self._all if at < min(name.rows))
        for prop in named:
            if own := {self._cells[prop][at] for at in name.rows} - {None}:
                yield call("same", prop, name.program), self._passing(prop, own.__contains__) - name.rows
                for sign in "<>" if prop in self._ordered else ():
                    yield call(sign, prop, call("of", prop, name.program)), self._compared(prop, sign, max(own))

    def _programs(self, tests: Sequence[_Test], named: Sequence[Property], wanted: set[Any]) -> Iterator[Program]:
        holders = [prop for prop, cells in self._plain.items() if wanted.issubset(cells)]
        pairs = [
            (a, b)
            for a, b in combinations([test for test in tests if test.rows and test.rows != self._all], 2)
            if not a.words & b.words
        ]
        for group in ((), *((test,) for test in tests), *pairs):
            rows, said = (
                self._all.intersection(*(test.rows for test in group)),
                [test.program for test in sorted(group, key=lambda test: min(test.words, default=0))],
            )
            if rows:
                subject = where(self._cls, *said)
                yield from (
                    call("show", subject, figure)
                    for figure, value in self._figures(sorted(rows), named)
                    if {plain(value)} == wanted
                )
                for those, chosen in self._choices(subject, sorted(rows), simple=len(group) < 2) if holders else ():
                    yield from (
                        call("show", those, prop)
                        for prop in holders
                        if {self._plain[prop][at] for at in chosen} - {None} == wanted
                    )
                for prop in holders if len(group) < 2 else ():
                    yield from (
                        call("show", those) for those, values in self._commonest(prop, said, rows) if values == wanted
                    )
        yield from self._differences(tests, named, wanted)

    def _figures(self, rows: Sequence[int], named: Sequence[Property]) -> Iterator[tuple[Program, Any]]:
        yield call("count", self._cls), len(rows)
        for prop in named:
            cells = [cell for at in rows if (cell := self._cells[prop][at]) is not None]
            if len(set(cells)) < len(rows):
                yield call("count", prop), len(set(cells))
            if cells[1:] and prop.range is Scalar.NUMBER:
                yield from ((call(name, prop), fold(cells)) for name, fold in _FOLDS.items())

    def _choices(
        self, subject: Program, rows: Sequence[int], *, simple: bool
    ) -> Iterator[tuple[Program, Sequence[int]]]:
        yield subject, rows
        if simple and len(rows) < len(self._all):
            yield call("after", subject), [rows[-1] + 1] * (rows[-1] + 1 in self._all)
            yield call("before", subject), [rows[0] - 1] * (rows[0] > 0)
        if simple and rows[1:]:
            yield from ((call("first", subject, ONE), rows[:1]), (call("last", subject, ONE), rows[-1:]))
            for prop in self._ordered:
                cells = {at: cell for at in rows if (cell := self._cells[prop][at]) is not None}
                for name, end in (("top", max(cells.values(), default=0)), ("bottom", min(cells.values(), default=0))):
                    yield call(name, subject, prop, ONE), [at for at, cell in cells.items() if cell == end]

    def _commonest(
        self, prop: Property, tests: Sequence[Program], rows: frozenset[int]
    ) -> Iterator[tuple[Program, set[Any]]]:
        counts = Counter(cell for at in rows if (cell := self._plain[prop][at]) is not None)
        for name, end in (("top", max), ("bottom", min)) if len(set(counts.values())) > 1 else ():
            best = end(counts.values())
            yield (
                call(name, where(prop, *tests), call("count", self._cls), ONE),
                {cell for cell, count in counts.items() if count == best},
            )

    def _differences(self, tests: Sequence[_Test], named: Sequence[Property], wanted: set[Any]) -> Iterator[Program]:
        names = [test for test in tests if test.rows and test.words and getattr(test.program, "operator", "=") == "="]
        amounts = [
            prop for prop in self._ordered if prop.range is Scalar.NUMBER and (prop in named or not is_time(prop))
        ]
        for first, second in permutations(names, 2):
            if _are_alternatives(first, second) and min(first.words) < min(second.words):
                excesses = {call("count", self._cls): len(first.rows) - len(second.rows)}
                for prop in amounts:
                    totals = [sum(self._cells[prop][at] or 0 for at in side.rows) for side in (first, second)]
                    excesses[call("sum", prop)] = totals[0] - totals[1]
                for measure, excess in excesses.items():
                    for name, value in (("excess", excess), ("gap", abs(excess))):
                        if {plain(value)} == wanted:
                            yield call("show", self._cls, call(name, measure, first.program, second.program))


def _are_alternatives(first: _Test, second: _Test) -> bool:
    return not first.words & second.words and next(terms_in(leaves(first.program)[0])) is next(
        terms_in(leaves(second.program)[0])
    )


def _misfit(program: Program, lattice: Lattice, items: Sequence[Item], linked: dict[object, float]) -> float:
    used = set(leaves(program))
    mentions = [item.link for item in items if item.link and item.leaf in used]
    terms = {term for leaf in used for term in terms_in(leaf)}
    covered = {at for link in mentions for at in link.span}
    covered |= {
        at
        for link in lattice.links
        if link.terminal != "VALUE" and terms.intersection(terms_in(link.meaning))
        for at in link.span
    }
    sure = [
        link for link in lattice.links if link.cost <= 0.5 and link.terminal in ("VALUE", "FIELD", "NUMBER", "PERIOD")
    ]
    unused = {link.start: 0.5 if link.terminal == "FIELD" else 1.2 for link in sure if covered.isdisjoint(link.span)}
    columns = sum(linked.get(leaf, UNLINKED) for leaf in used if isinstance(leaf, Property))
    different = any(
        node == call("count", leaf) for node in walk(program) for leaf in used if isinstance(leaf, Property)
    )
    return columns + UNLINKED * different + sum(link.cost for link in mentions) + UNUSED * sum(unused.values())
