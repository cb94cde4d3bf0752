"""One store, with all that it takes to read questions about it and to answer them."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from kbqa.answer import Candidate
from kbqa.compile import compile_form
from kbqa.linking.linker import Linker
from kbqa.linking.links import Lattice
from kbqa.logic import terms as t
from kbqa.logic.paraphrase import headings, paraphrase
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show
from kbqa.logic.types import Scalar, Type
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.defaults import Defaults
from kbqa.parsing.elaborate import elaborate
from kbqa.parsing.grammar import GrammarParser, Parse
from kbqa.schema.paths import Paths
from kbqa.scoring import explain
from kbqa.stores.store import Row, Store


@dataclass(frozen=True)
class Reading:
    source: "Source"
    lattice: Lattice
    parse: Parse
    form: t.Term
    cost: float


@dataclass(frozen=True)
class Result:
    form: t.Term
    query: str
    rows: list[Row]
    cut: bool

    def candidate(self, confidence: float, evidence: Sequence[str] = (), notes: Sequence[str] = ()) -> Candidate:
        cut = [f"only the first {len(self.rows):,} rows are given; raise `max_rows` for more"] if self.cut else []
        return Candidate(
            rows=self.rows,
            columns=headings(self.form),
            confidence=confidence,
            reading=paraphrase(self.form),
            logical_form=show(self.form),
            query=self.query,
            evidence=[*evidence],
            notes=[*notes, *explain.omissions(self.form), *cut],
        )


class Source:
    def __init__(self, store: Store, *, embeddings: bool) -> None:
        self.store, self.schema = store, store.schema
        paths = Paths(self.schema)
        self._affinity = Affinity(Defaults(self.schema, paths))
        self.linker = Linker(self.schema, paths, store.names(), embeddings=embeddings)
        self.parser = GrammarParser(self._affinity)

    def readings(self, lattice: Lattice) -> Iterator[Reading]:
        """Cheapest first. A sketch is elaborated only when its turn comes."""
        order = count()
        queue: list[tuple[float, int, Parse, Iterator[tuple[t.Term, float]], t.Term | None]] = [
            (parse.cost, next(order), parse, elaborate(parse.sketch, self._affinity), None)
            for parse in self.parser.parse(lattice)
        ]
        while queue:
            cost, _, parse, forms, form = heapq.heappop(queue)
            if form:
                yield Reading(self, lattice, parse, form, cost)
            if following := next(forms, None):
                heapq.heappush(
                    queue, (parse.cost + following[1], next(order) - (0 if form else 10**6), parse, forms, following[0])
                )

    def resolve(self, raw: t.Term) -> t.Term:
        return resolve(raw, self.schema, self._bearers)

    def _bearers(self, label: str) -> list[t.Name]:
        entries = self.linker.values.entries(label)
        return [t.Name(str(text), prop.domain) for prop, text in entries if prop is self.schema.label(prop.domain)]

    def run(self, form: t.Term, *, timeout: float, max_rows: int) -> Result:
        query = compile_form(form, self.schema, self.store.dialect)
        rows = self.store.run(query, timeout=timeout, limit=max_rows + 1)
        flags = [kind is Scalar.FLAG for kind in _column_types(form)]
        if any(flags):  # SQLite has no booleans
            rows = [
                tuple(bool(c) if flag and c is not None else c for c, flag in zip(row, flags, strict=True))
                for row in rows
            ]
        return Result(form, query, rows[:max_rows], cut=len(rows) > max_rows)


def _column_types(form: t.Term) -> list[Type]:
    match form:
        case t.Listing(members, columns):
            return [t.type_of(column.body) for column in columns] or _column_types(members)
        case t.Lambda() | t.Top():
            return [t.type_of(var) for var in form.vars]
        case t.Row(values):
            return [t.type_of(value) for value in values]
    return [t.type_of(form)]
