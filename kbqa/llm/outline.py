"""A flat sketch of all that a form mentions, for a `Ledger` to hold against the question's words.

Not every form has a true sketch, and one that gives the same rows may say more than the form does. An outline is never
elaborated.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from kbqa import sketch as s
from kbqa.language.literals import Number, Period, Season, Weekdays
from kbqa.language.tokens import fold, words
from kbqa.linking.links import Lattice, Link
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.paths import Step
from kbqa.schema.storage import Joined

_DAY = timedelta(days=1)


def definitions_in(link: Link) -> list[s.Defined]:
    return [node for node in s.walk(link.meaning) if isinstance(node, s.Defined)]


def members_in(form: t.Term) -> list[Member]:
    symbols = (term.symbol for term in walk(form) if isinstance(term, t.Get | t.Holds))
    return list(dict.fromkeys(each for each in symbols if isinstance(each, Property | Relation)))


def classes_in(form: t.Term) -> list[Class]:
    types = (t.type_of(term) for term in walk(form) if isinstance(term, t.Var | t.Name))
    return list(dict.fromkeys(each for each in types if isinstance(each, Class)))


def constants_in(form: t.Term) -> set[t.Value]:
    found = {term.value for term in walk(form) if isinstance(term, t.Const)}
    return found | {term.k for term in walk(form) if isinstance(term, t.Top)}


def tests_in(form: t.Term, schema: Schema) -> Iterator[tuple[Property, str, t.Value]]:
    """Each comparison of a property with a constant. A name is one of a label."""
    holders = {term.object: term.symbol for term in walk(form) if isinstance(term, t.Holds)}
    for term in walk(form):
        match term:
            case t.Name(text, cls) if label := schema.label(cls):
                yield label, "=", text
            case t.Compare(operator, left, t.Const(value)):
                if isinstance(prop := left.symbol if isinstance(left, t.Get) else holders.get(left), Property):
                    yield prop, operator, value


def negations_in(form: t.Term) -> int:
    """ "Is not missing" is none, and nor is the end of a period."""

    def weight(term: t.Term) -> int:
        match term:
            case t.Not(t.Missing()):
                return -1
            case t.Not() | t.Missing() | t.Compare("≠") | t.Compare("=", _, t.Const(0)):
                return 1
            case t.Compare("<" | "≤", left):
                return t.type_of(left) is Scalar.NUMBER and not (
                    isinstance(left, t.Call) and left.function in t.DATE_PARTS
                )
        return 0

    return sum(map(weight, walk(form)))


def outline(form: t.Term, lattice: Lattice, schema: Schema, *, negated: bool = False) -> s.Question:
    members, constants, tests = members_in(form), constants_in(form), list(tests_in(form, schema))
    things = [s.Things(cls) for cls in classes_in(form)] or [s.Things(schema.main)]
    fields = [s.Field(each if isinstance(each, Property) else Step(each)) for each in members]
    measures: list[s.Measure] = [*fields, *(s.Constant(each) for each in constants if not isinstance(each, str | bool))]
    if fields and any(isinstance(term, t.Call) and term.function in t.ARITHMETIC for term in walk(form)):
        measures.append(s.Arithmetic("*", fields[0], fields[0]))
    sets: list[s.Set] = [*things, *(named for test in tests for named in _named(*test, lattice, schema))]
    operands: list[s.Operand] = [each for each in constants if isinstance(each, str)]
    operands += (
        Number(int(each)) for each in constants if isinstance(each, str) and each.isdecimal() and len(each) < 99
    )
    for link in lattice.links:
        operands += [link.meaning] if link.terminal == "PERIOD" and _confines(link.meaning, constants) else []
        measures += (each for each in definitions_in(link) if _spells_out(each, members, constants))
    parts: list[s.Test] = [*map(s.Related, sets), *(s.Compare("=", s.Label(), each) for each in operands)]
    return s.Question(s.where(things[0], *parts, *[s.Not(s.AllOf(()))] * negated), tuple(measures))


def _named(prop: Property, operator: str, value: t.Value, lattice: Lattice, schema: Schema) -> list[s.Named]:
    """The values of the question that a comparison is about. A column may hold those of a key, or of another class."""
    linked = [link.meaning for link in lattice.links if isinstance(link.meaning, s.Named)]
    if not isinstance(value, str):
        flags = [each for each in linked if each.property is prop and isinstance(each.values[0], bool)]
        return flags or [s.Named(prop, (value,))] * any(
            each.property is prop and value in each.values for each in linked
        )

    def fits(named: s.Named) -> bool:
        if operator in t.TEXT_TESTS:
            return any(fold(value) in fold(str(each)) for each in named.values)
        if isinstance(joined := named.property.storage, Joined) and prop.storage in joined.columns:
            return any(set(words(value)) <= set(words(str(each))) for each in named.values)
        return value in named.values

    fitting = list(filter(fits, linked))
    own = [each for each in fitting if each.property in (prop, schema.referent(prop)) or value not in each.values]
    return own or fitting


def _confines(time: s.Time, constants: set[t.Value]) -> bool:
    """Whether the form has one of its ends, or a day just beyond one, in any of the usual spellings."""
    texts = [each for each in constants if isinstance(each, str)]
    match time:
        case Period(first, last):
            days = [first, last, *([first - _DAY, last + _DAY] if first.year > 1 and last.year < 9999 else ())]
            spellings = {day.isoformat() for day in days} | {first.isoformat()[:7]}
            parts = first.month in constants or (first.month + 2) // 3 in constants or time.whole_years
            return any(text[:10] in spellings for text in texts) or (first.year in constants and parts)
        case Season(first):
            return first in constants or any(text[4:7] == f"-{first:02}" for text in texts)
        case Weekdays(names):
            return constants.issuperset(names)


def _spells_out(definition: s.Defined, members: Sequence[Member], constants: set[t.Value]) -> bool:
    """A query cannot call a definition, but it can have all its parts."""
    function = definition.function
    return set(members_in(function)) <= set(members) and constants_in(function) <= constants
