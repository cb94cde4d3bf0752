"""One store, with all that it takes to read questions about it and to answer them."""

import heapq
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, partial
from itertools import chain, count

from kbqa import sketch as s
from kbqa.answer import Candidate, Citation
from kbqa.compile import compile_form
from kbqa.language.languages import detect
from kbqa.linking.linker import Linker
from kbqa.linking.links import Lattice
from kbqa.linking.lookup import Lookup
from kbqa.linking.phrases import MAX_FULL_NAMES
from kbqa.linking.unspaced import UnspacedLinker
from kbqa.logic import terms as t
from kbqa.logic.paraphrase import headings, paraphrase
from kbqa.logic.show import show
from kbqa.logic.types import Scalar, Type
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.defaults import Defaults
from kbqa.parsing.elaborate import elaborate
from kbqa.parsing.grammar import GrammarParser
from kbqa.parsing.learned.items import Selector
from kbqa.parsing.learned.parser import LearnedParser
from kbqa.parsing.parse import Parse
from kbqa.project.definitions import resolve_with_definitions
from kbqa.schema.model import Property
from kbqa.schema.paths import Paths
from kbqa.schema.profile import MAX_VALUES
from kbqa.schema.storage import Joined
from kbqa.scoring import notes, objections
from kbqa.stores.store import Row, Searchable, Store

MAX_NAMESAKES = 5
DEVIATION = 6.0  # the elaborator's costs are on the grammar's scale, and the network's are so much larger


@dataclass(frozen=True)
class Reading:
    source: "Source"
    lattice: Lattice
    parse: Parse
    form: t.Term
    cost: float
    objection: str | None = None  # why its result would be no answer

    def notes(self) -> list[str]:
        return [*notes.substitutions(self.lattice, self.parse.links), *notes.conversions(self.parse.sketch, self.form)]


@dataclass(frozen=True)
class Result:
    form: t.Term
    query: str
    rows: list[Row]
    cut: bool
    citations: Sequence[Citation] = ()
    notes: Sequence[str] = ()
    certainty: float = 1.0  # that the rows which the documents added are facts

    @cached_property
    def reading(self) -> str:
        return paraphrase(self.form)

    def candidate(self, confidence: float, evidence: Sequence[str] = (), said: Sequence[str] = ()) -> Candidate:
        form = self.form
        cut = [f"only the first {len(self.rows):,} rows are given; raise `max_rows` for more"] if self.cut else []
        return Candidate(
            rows=self.rows,
            columns=headings(form),
            confidence=min(confidence, round(self.certainty, 4)),
            reading=self.reading,
            logical_form=show(form),
            query=self.query,
            evidence=[*evidence],
            citations=[*self.citations],
            notes=list(
                dict.fromkeys(
                    [*said, *self.notes, *notes.units(form), *notes.denominators(form), *notes.omissions(form), *cut]
                )
            ),
        )


class Source:
    def __init__(self, store: Store, *, embeddings: bool, timeout: float, max_rows: int) -> None:
        self.store, self.schema = store, store.schema
        self._timeout, self._max_rows = timeout, max_rows
        paths = Paths(self.schema)
        self.affinity = Affinity(Defaults(self.schema, paths))
        self._times: dict[Property, list[str]] = {}
        lookup = Lookup(self.schema, store) if isinstance(store, Searchable) and store.unindexed else None
        names = chain(store.names(), self._full_names())
        self.linker = Linker(self.schema, paths, names, lookup, embeddings=embeddings)
        self._unspaced = cache(
            partial(UnspacedLinker, schema=self.schema, words=self.linker, store=store, embeddings=embeddings)
        )
        self.selector = Selector(self.schema, paths, self.linker.values.samples)
        self.grammar, self.learned = GrammarParser(self.affinity), LearnedParser(self.selector)

    def link(self, text: str, today: date) -> Lattice:
        language = detect(text)
        return (self._unspaced(language) if language.segmenter else self.linker).link(text, today)

    def nearest(self, lattice: Lattice, span: range) -> object | None:
        return None if lattice.language.segmenter else self.linker.nearest(lattice.tokens, span)

    def readings(self, lattice: Lattice, parses: Sequence[Parse], limit: Callable[[], float]) -> Iterator[Reading]:
        """Cheapest first, while they cost no more than the limit. A sketch is elaborated only when its turn comes."""
        order = count()
        queue: list[tuple[float, int, Parse, Iterator[tuple[t.Term, float]], t.Term | None]] = [
            (parse.cost, next(order), parse, elaborate(parse.sketch, self.affinity), None) for parse in parses
        ]
        while queue and queue[0][0] <= limit():
            cost, turn, parse, forms, form = heapq.heappop(queue)
            if form:
                objection = objections.absent_period(form, self._times_of)
                objection = objection or objections.wrong_kind(lattice, parse.sketch, self.schema)
                yield Reading(self, lattice, parse, form, cost, objection)
            if following := next(forms, None):
                heapq.heappush(
                    queue,
                    (parse.cost + following[1] * (DEVIATION if parse.learned else 1), turn, parse, forms, following[0]),
                )

    def resolve(self, raw: t.Term) -> t.Term:
        return resolve_with_definitions(raw, self.schema, self._bearers)

    def _bearers(self, label: str) -> list[t.Name]:
        entries = self.linker.entries(label)
        return [t.Name(str(text), prop.domain) for prop, text in entries if prop is self.schema.label(prop.domain)]

    def run(self, form: t.Term, patience: float = math.inf) -> Result:
        query = compile_form(form, self.schema, self.store.dialect)
        rows = self.store.run(query, timeout=min(self._timeout, patience), limit=self._max_rows + 1)
        flags = [kind is Scalar.FLAG for kind in _column_types(form)]
        if any(flags):  # SQLite has no booleans
            rows = [
                tuple(bool(c) if flag and c is not None else c for c, flag in zip(row, flags, strict=True))
                for row in rows
            ]
        return Result(form, query, rows[: self._max_rows], cut=len(rows) > self._max_rows)

    def namesakes(self, reading: Reading) -> Iterator[str]:
        """A note for each name of the question that several things of one class bear."""
        for named in (link.meaning for link in reading.parse.links if link.terminal == "VALUE"):
            label, cls = named.property, named.property.domain
            keys = [
                prop for prop in self.schema.properties_of(cls) if prop.identifier and prop.unique and prop is not label
            ]
            if not label.unique and label is self.schema.label(cls) and not named.partly and len(named.values) == 1:
                found = self.rows(s.Question(named, (s.Field(keys[0]) if keys else s.Label(),)))
                which = (
                    f" ({keys[0].phrase} {', '.join(str(row[-1]) for row in found[:MAX_NAMESAKES])})" if keys else ""
                )
                if len(found) > 1:
                    yield f'{len(found):,} {cls.phrase} rows are called "{named.values[0]}"{which}; all were taken'

    def _full_names(self) -> Iterator[tuple[Property, str]]:
        """The names that are split over columns, which no store has as values."""
        for prop in (prop for prop in self.schema.properties if isinstance(prop.storage, Joined)):
            rows = self.rows(s.Question(s.Values(s.Field(prop)))) if prop.domain.size <= MAX_FULL_NAMES else ()
            yield from ((prop, str(name)) for (name,) in rows)

    def _times_of(self, prop: Property) -> list[str]:
        if prop not in self._times:
            field = s.Field(prop)
            ends = s.Question(s.Things(prop.domain), (s.Fold("min", field), s.Fold("max", field)))
            ticks = prop.range is Scalar.NUMBER and self.affinity.defaults.clock(prop.domain) == field
            rows = self.rows(s.Question(s.Values(field)) if ticks else ends)
            self._times[prop] = sorted(
                str(cell).removesuffix(".0").zfill(4) for row in rows for cell in row if cell is not None
            )
        return self._times[prop]

    def rows(self, sketch: s.Sketch, limit: int = MAX_VALUES) -> list[Row]:
        """For kbqa's own use, whatever the user's `max_rows`."""
        form, _ = next(elaborate(sketch, self.affinity))
        return self.store.run(compile_form(form, self.schema, self.store.dialect), timeout=self._timeout, limit=limit)


def _column_types(form: t.Term) -> list[Type]:
    match form:
        case t.Listing(members, columns):
            return [t.type_of(column.body) for column in columns] or _column_types(members)
        case t.Lambda() | t.Top():
            return [t.type_of(var) for var in form.vars]
        case t.Row(values):
            return [t.type_of(value) for value in values]
    return [t.type_of(form)]
