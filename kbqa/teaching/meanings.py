"""Find what the strange words of a lesson mean: try a meaning for them, and see whether the grammar then agrees."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, product

from kbqa import sketch as s
from kbqa.language.wordnet import is_plural, is_word, lemmas
from kbqa.linking.degrees import Degree
from kbqa.linking.kinds import is_category, is_quantity
from kbqa.linking.links import LOOSE, Lattice
from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, walk
from kbqa.logic.types import Scalar
from kbqa.parsing.learned.items import terms_in
from kbqa.schema.model import Class, Property, Relation
from kbqa.schema.paths import Step
from kbqa.scoring.explain import runs
from kbqa.source import Source
from kbqa.stores.store import Row
from kbqa.teaching.bench import Bench, is_answer
from kbqa.teaching.lexicon import FILLER, Entry, Lexicon, stems_of
from kbqa.teaching.slots import stated_in, unspoken
from kbqa.teaching.words import LITERALS, SOLID, is_used, parts_of, strange

MAX_TRIES, MAX_GUESSES = 30, 80  # for a lesson with a form, and for one without
MAX_PHRASES, MAX_PHRASE = 2, 4
SURE, OWN_NAME = 0.3, 0.1  # costs of links

Meaning = tuple[str, object, Class | None]  # as in a link


def entries_for(form: t.Term, wanted: Sequence[Row], lattice: Lattice, bench: Bench) -> tuple[Entry, ...] | None:
    """The fewest entries with which the grammar reads the question as the form does, if any will do."""
    for entries in islice(chain([()], _tries(form, lattice)), MAX_TRIES):
        if (found := _reading(lattice, entries, wanted, bench)) and _essentials(form, lattice) <= parts_of(found):
            return entries
    return None


def guessed(wanted: Sequence[Row], lattice: Lattice, bench: Bench) -> dict[Entry, t.Term]:
    """The meanings of its one unknown phrase with which a question gives the answer, each with the form."""
    links = [link for link in lattice.links if link.cost <= SOLID and link.terminal not in LOOSE]
    phrases = runs([at for at in lattice.content if not any(at in link.span for link in links)])
    if len(phrases) != 1:
        return {}
    stems = tuple(stems_of(lattice)[phrases[0].start : phrases[0].stop])
    said = {term for link in links if link.cost <= SURE for term in terms_in(link.meaning)}
    unsaid = (each for each in _in_schema(lattice, bench.source) if not said.issuperset(terms_in(each[1])))
    entries = (Entry(stems, *each) for each in islice(unsaid, MAX_GUESSES))
    found = ((entry, _reading(lattice, (entry,), wanted, bench)) for entry in entries)
    return {entry: form for entry, form in found if form and parts_of(form).issuperset(terms_in(entry.meaning))}


def _reading(lattice: Lattice, entries: Sequence[Entry], wanted: Sequence[Row], bench: Bench) -> t.Term | None:
    """The grammar's best, if that gives the answer."""
    best = bench.trials(Lexicon(entries)(lattice), network=False)[:1]
    return next((each.reading.form for each in best if is_answer(each.result.rows, wanted)), None)


def _essentials(form: t.Term, lattice: Lattice) -> set[object]:
    """A reading that lacks one of the lesson's amounts or unspoken values gives its answer by chance."""
    parts = parts_of(form)
    amounts = {each for each in parts if isinstance(each, Property) and is_quantity(each)}
    return {*amounts, *unspoken(form, lattice)}


def _tries(form: t.Term, lattice: Lattice) -> Iterator[tuple[Entry, ...]]:
    """The likeliest first. Strange words with only minor ones between them are first taken as one phrase."""
    positions = strange(lattice, parts_of(form))
    if not positions:
        yield from zip(chain(_preferences(lattice, parts_of(form)), _refinements(form, lattice)))
        return
    whole = range(positions[0], positions[-1] + 1)
    joined = [[whole]] if {*whole}.intersection(lattice.content) == {*positions} else []
    for phrases in dict.fromkeys(map(tuple, [*joined, runs(positions)])):
        if len(phrases) <= MAX_PHRASES and all(len(span) <= MAX_PHRASE for span in phrases):
            options = product(*(_options(span, lattice, form) for span in phrases))
            for own in sorted(options, key=lambda own: sum(odd for _, odd in own)):
                if len({entry.meaning or entry for entry, _ in own}) == len(own):
                    yield tuple(entry for entry, _ in own)


def _options(span: range, lattice: Lattice, form: t.Term) -> Iterator[tuple[Entry, int]]:
    """Each with how far-fetched it is. They are for the phrase, and for it with the word before: "top spenders"."""
    stems, parts = stems_of(lattice), parts_of(form)
    links = [link for link in lattice.links if link.cost <= SOLID and link.terminal not in LOOSE]
    said = {term for link in links if is_used(link, parts) for term in terms_in(link.meaning)}
    # A word that the data has a sure use for may be given another meaning, but only one of the same kind.
    kinds = {link.terminal for link in links if link.cost <= SURE and link.start in span} - {"CLASS"}
    sure = any(link.cost <= SURE and link.start in span for link in links)
    literal = any(link.terminal in LITERALS and link.end == span.start for link in links)
    word, unit = lattice.tokens[span[-1]].word, any(e.terminal == "UNIT" and e.start in span for e in lattice.links)
    unfit = ["CLASS"] * (unit or not is_plural(word)) + ["RELATION"] * (is_word(word) and not lemmas(word))
    for start in (span.start, span.start - 1)[: 1 + (span.start - 1 in lattice.content and not literal)]:
        longer = start < span.start
        for terminal, meaning, about in dict.fromkeys(
            _in_form(form, lattice.quote(start, span.stop).lower(), stated_in(lattice))
        ):
            terms = [*terms_in(meaning)]
            if _is_label(meaning):
                continue
            if (longer or not said.issuperset(terms)) and (not sure or terminal in kinds - {*LITERALS}):
                odd = 3 * (terminal in unfit) + any(isinstance(each, s.Defined) for each in terms)
                yield Entry(tuple(stems[start : span.stop]), terminal, meaning, about), odd + 3 * longer
    if not sure:
        yield Entry(tuple(stems[span.start : span.stop]), FILLER), 2


def _is_label(meaning: object) -> bool:
    """Most queries show one, so it says nothing of the question's words."""
    return (
        isinstance(meaning, s.Field) and isinstance(prop := meaning.member, Property) and prop.name == prop.domain.label
    )


def _preferences(lattice: Lattice, parts: frozenset[object]) -> Iterator[Entry]:
    """The meanings of words that have another as good for the same class."""
    for link in lattice.links:
        if link.about and link.terminal != "VALUE" and is_used(link, parts):
            rivals = (each for each in lattice.links if each.span == link.span and each.about is link.about)
            if any(each.cost <= link.cost + 0.1 and not is_used(each, parts) for each in rivals):
                yield Entry(
                    tuple(stems_of(lattice)[link.start : link.end]),
                    link.terminal,
                    link.meaning,
                    link.about,
                    preference=True,
                )


def _refinements(form: t.Term, lattice: Lattice) -> Iterator[Entry]:
    """A word such as "revenue" is linked to a column, but may mean a formula, or only some rows of it."""
    for link in sorted(lattice.links, key=lambda link: link.cost):
        if link.terminal == "FIELD" and OWN_NAME < link.cost <= SOLID and is_used(link, parts_of(form)):
            phrase, stems = lattice.quote(link.start, link.end).lower(), stems_of(lattice)[link.start : link.end]
            for terminal, meaning, about in _in_form(form, phrase, stated_in(lattice)):
                if terminal == "FIELD" and isinstance(meaning, s.Defined | s.Under):
                    yield Entry(tuple(stems), terminal, meaning, about, preference=True)


def _in_form(form: t.Term, phrase: str, stated: set[t.Value]) -> Iterator[Meaning]:
    """Whatever in a form a phrase might stand for. That is nothing that holds a value of the question."""

    def is_own(part: t.Term, var: t.Var) -> bool:
        return free_vars(part) in ((var,), ()) and stated.isdisjoint(parts_of(part))

    def measure(function: t.Lambda) -> s.Field | s.Defined | None:
        match function:
            case t.Lambda(_, t.Get(Property() as prop)):
                return s.Field(prop)
            case t.Lambda((t.Var(type=Class() as cls) as var,), body) if is_own(body, var):
                return s.Defined(phrase, cls, function) if isinstance(t.type_of(body), Scalar) else None
        return None

    def conditions(term: t.Term) -> Iterator[tuple[Class, s.Test]]:
        if not isinstance(term, t.Lambda | t.Exists):
            return
        for var in term.vars:
            tests = [part for part in t.conjuncts(term.body) if not isinstance(part, t.Is) and is_own(part, var)]
            if tests and isinstance(cls := var.type, Class):
                yield cls, s.Compare("=", s.Defined(phrase, cls, t.Lambda((var,), t.conjoin(tests))), True)

    for term in walk(form):
        match term:
            case t.Is(Class(auxiliary=False) as cls):
                yield "CLASS", cls, cls
            case t.Get(Relation() as relation) | t.Holds(Relation() as relation):
                yield from (("RELATION", Step(relation, way), relation.domain) for way in (False, True))
            case t.Get(Property() as prop) | t.Holds(Property() as prop):
                yield "FIELD", s.Field(prop), prop.domain
            case t.Compare("=", t.Get(Property() as prop), t.Const(value)) if value not in stated:
                yield "VALUE", s.Named(prop, (value,)), prop.domain
            case t.Aggregate(function, _, t.Lambda() as measured) if field := measure(measured):
                yield from (("FIELD", each, s.class_of(field)) for each in (field, s.Fold(function, field)))
                if tests := tuple(test for each in walk(term.set) for _, test in conditions(each)):
                    yield "FIELD", s.Under(s.Fold(function, field), s.AllOf(tests)), s.class_of(field)
            case t.Listing(_, columns):
                yield from (("FIELD", each, s.class_of(each)) for each in map(measure, columns) if each)
            case t.Top(_, measured, _, descending) if field := measure(measured):
                yield "FIELD", field, s.class_of(field)
                if isinstance(field, s.Field):
                    yield "SUPERLATIVE", Degree(field, descending), s.class_of(field)
        for cls, test in conditions(term):
            yield "FILTER", s.Where(s.Things(cls, implied=True), (test,)), cls


def _in_schema(lattice: Lattice, source: Source) -> Iterator[Meaning]:
    """What is near to the rest of the question: amounts first, and the values of categories last."""
    near = [item.leaf for item in source.selector.items(lattice) if not item.link]
    props = [each for each in near if isinstance(each, Property)]
    fields = sorted((prop for prop in props if not prop.identifier), key=is_quantity, reverse=True)
    yield from (("FIELD", s.Field(prop), prop.domain) for prop in fields)
    yield from (("CLASS", cls, cls) for cls in near if isinstance(cls, Class))
    for relation in (each for each in near if isinstance(each, Relation)):
        yield from (("RELATION", Step(relation, way), relation.domain) for way in (False, True))
    for prop in sorted(filter(is_category, props), key=lambda prop: prop.distinct):
        yield from (
            ("VALUE", s.Named(prop, (text,)), prop.domain) for text in source.linker.values.samples.get(prop, ())
        )
