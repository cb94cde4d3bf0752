"""One store, with all that it takes to read questions about it and to answer them."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property, partial
from itertools import chain, count

from kbqa import sketch as s
from kbqa.answer import Candidate, Citation
from kbqa.columns import column_kinds
from kbqa.compile import compile_form, compile_to_run
from kbqa.language.languages import detect
from kbqa.linking.linker import Linker
from kbqa.linking.links import Lattice
from kbqa.linking.lookup import Lookup
from kbqa.linking.phrases import MAX_FULL_NAMES
from kbqa.linking.unspaced import UnspacedLinker
from kbqa.logic import terms as t
from kbqa.logic.paraphrase import headings, paraphrase
from kbqa.logic.show import show
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar, Type
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.defaults import Defaults
from kbqa.parsing.elaborate import elaborate
from kbqa.parsing.grammar import GrammarParser
from kbqa.parsing.learned.items import Selector, owner, terms_in
from kbqa.parsing.learned.parser import LearnedParser
from kbqa.parsing.parse import Parse
from kbqa.project.definitions import resolve_with_definitions
from kbqa.schema.model import Class, Property
from kbqa.schema.paths import Paths
from kbqa.schema.profile import MAX_VALUES
from kbqa.schema.storage import Joined
from kbqa.scoring import notes, objections
from kbqa.stores.store import Row, Searchable, Store

MAX_NAMESAKES = 5
DEVIATION = 6.0  # the elaborator's costs are on the grammar's scale, and the network's are so much larger
LARGE = {"duckdb": 250_000, "trino": 0, None: 100_000}  # rows whose scan outlasts a parse; any query of Trino's does
_EMBEDDED = ("duckdb", "sqlite")  # on these, a query that keeps to the small tables of a large store is cheap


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
            kinds=column_kinds(form),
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
        large = LARGE.get(store.dialect, LARGE[None])
        self._large = {cls for cls in self.schema.classes.values() if cls.size >= large}
        paths = Paths(self.schema)
        self.affinity = Affinity(Defaults(self.schema, paths))
        self._times: dict[Property, list[str]] = {}
        lookup = Lookup(self.schema, store) if isinstance(store, Searchable) and store.unindexed else None
        names = chain(store.names(), self._full_names())
        self.linker = Linker(self.schema, paths, names, lookup, embeddings=embeddings)
        self._unspaced = cache(
            partial(UnspacedLinker, schema=self.schema, words=self.linker, store=store, embeddings=embeddings)
        )
        self.lexicon: Callable[[Lattice], Lattice] | None = None  # adds the links of taught words
        self.selector = Selector(self.schema, paths, self.linker.values.samples)
        self.grammar, self.learned = GrammarParser(self.affinity), LearnedParser(self.selector)

    def link(self, text: str, today: date, near: Sequence[Class] = (), *, taught: bool = True) -> Lattice:
        """In a large schema, the classes that are `near` are linked to whether or not the words point to them."""
        language = detect(text)
        if language.segmenter:
            plain = self._unspaced(language).link(text, today)
        else:
            plain = self.linker.link(text, today, near)
        if not (taught and self.lexicon):
            return plain
        lattice = self.lexicon(plain)
        beyond = _beyond(lattice, (link.meaning for link in lattice.links if link not in plain.links))
        return self.link(text, today, beyond) if beyond and not near else lattice

    def nearest(self, lattice: Lattice, span: range) -> object | None:
        return None if lattice.language.segmenter else self.linker.nearest(lattice, span)

    def readings(self, lattice: Lattice, parses: Sequence[Parse], limit: Callable[[], float]) -> Iterator[Reading]:
        """Cheapest first, while they cost no more than the limit. A sketch is elaborated only when its turn comes."""
        order, near = count(), self.affinity.within(lattice.region)

        def forms_of(sketch: s.Sketch) -> Iterator[tuple[t.Term, float]]:
            """One that builds on an earlier question may reach beyond the region of this one."""
            return elaborate(sketch, self.affinity if _beyond(lattice, [sketch]) else near)

        queue: list[tuple[float, int, Parse, Iterator[tuple[t.Term, float]], t.Term | None]] = [
            (parse.cost, next(order), parse, forms_of(parse.sketch), None) for parse in parses
        ]
        while queue and queue[0][0] <= limit():
            cost, turn, parse, forms, form = heapq.heappop(queue)
            if form:
                objection = None if self.is_costly(form) else objections.absent_period(form, self.times_of)
                objection = objection or objections.wrong_kind(lattice, parse.sketch, self.schema)
                objection = objection or objections.nameless(lattice, parse.sketch)
                objection = objection or objections.pooled_months(parse.sketch, self.schema)
                yield Reading(self, lattice, parse, form, cost, objection)
            if following := next(forms, None):
                heapq.heappush(
                    queue,
                    (parse.cost + following[1] * (DEVIATION if parse.learned else 1), turn, parse, forms, following[0]),
                )

    def is_costly(self, form: t.Term) -> bool:
        """Whether to run it takes longer than to parse a question. This goes by sizes: a clock would not repeat."""
        if not self._large or self.store.dialect not in _EMBEDDED:
            return bool(self._large)
        return any(isinstance(term, t.Var) and term.type in self._large for term in walk(form))

    def reviewed(self, reading: Reading, result: Result) -> Reading:
        """Whether a large store has a period at all is asked only if the rows do not show that it does."""
        if not (result.query and self.is_costly(reading.form)):
            return reading
        periods = sum(link.terminal == "PERIOD" for link in reading.parse.links)
        negated = any(link.terminal == "NOT" for link in reading.lattice.links)
        if result.rows and all(result.rows[0]) and periods < 2 and not negated:
            return reading
        return replace(reading, objection=objections.absent_period(reading.form, self.times_of) or reading.objection)

    def resolve(self, raw: t.Term) -> t.Term:
        return resolve_with_definitions(raw, self.schema, self._bearers)

    def _bearers(self, label: str) -> list[t.Name]:
        entries = self.linker.entries(label)
        return [t.Name(str(text), prop.domain) for prop, text in entries if prop is self.schema.label(prop.domain)]

    def run(self, form: t.Term, patience: float = math.inf) -> Result:
        def run(query: str, limit: int) -> list[Row]:
            return self.store.run(query, timeout=min(self._timeout, patience), limit=limit)

        query, quick = compile_to_run(form, self.schema, self.store.dialect, run)
        rows = run(quick, self._max_rows + 1)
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
                if cls in self._large:  # to count them would take as long as the answer did
                    yield f'several {cls.phrase} rows may be called "{named.values[0]}"; all were taken'
                    continue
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

    def times_of(self, prop: Property) -> list[str]:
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


def _beyond(lattice: Lattice, meanings: Iterable[object]) -> list[Class]:
    """The classes that some meanings use, though they lie outside the lattice's region."""
    if not lattice.region:
        return []
    used = dict.fromkeys(owner(term) for meaning in meanings for term in terms_in(meaning))
    return [cls for cls in used if not lattice.region.schema.sort(cls.name)]


def _column_types(form: t.Term) -> list[Type]:
    match form:
        case t.Listing(members, columns):
            return [t.type_of(column.body) for column in columns] or _column_types(members)
        case t.Lambda() | t.Top():
            return [t.type_of(var) for var in form.vars]
        case t.Row(values):
            return [t.type_of(value) for value in values]
    return [t.type_of(form)]
