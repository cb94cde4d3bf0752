"""The slots of a template: the values, numbers and periods of a question that recur as constants of its form."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta

from kbqa import sketch as s
from kbqa.compile.lift.naming import new_var
from kbqa.errors import FormError
from kbqa.language.literals import Number, Period
from kbqa.linking.links import Lattice, Link
from kbqa.logic import terms as t
from kbqa.logic.traverse import among, children, map_children, walk
from kbqa.logic.types import Scalar, Symbol
from kbqa.schema.model import Class, Property, Schema
from kbqa.teaching.words import LITERALS, SOLID, parts_of

MAX_COST = 1.0  # of a link that may fill a slot

Filling = Mapping[t.Value, t.Value | t.Name | t.Set]  # for each constant of the lesson, what takes its place


@dataclass(frozen=True)
class Slot:
    kind: object  # as `kind_of` gives it
    constants: tuple[tuple[t.Value, tuple[str, ...]], ...]  # each with the spellings of the link that give it

    def filled(self, link: Link, schema: Schema) -> Filling | None:
        kind, own = kind_of(link), spellings(link)
        if kind != self.kind:
            if (cls := self.things(schema)) and isinstance(kind, Property) and _names_some(kind, cls, schema) and own:
                return {constant: t.Name(str(own["text"]), kind.domain) for constant, _ in self.constants}
            return None
        values = {constant: {own.get(name) for name in names} for constant, names in self.constants}
        filling = {constant: value for constant, (value, *others) in values.items() if value is not None and not others}
        return filling if len(filling) == len(values) else None

    def things(self, schema: Schema) -> Class | None:
        """The class, if it is for the name of a thing. Then a phrase for some such things may fill it too."""
        kind = self.kind
        return kind.domain if isinstance(kind, Property) and kind is schema.label(kind.domain) else None


def kind_of(link: Link) -> object:
    match link.meaning:
        case s.Named(prop):
            return prop
        case Number(ordinal=ordinal, unit=unit):
            return link.terminal, ordinal, unit
    return link.terminal


def spellings(link: Link) -> dict[str, t.Value]:
    """The constants that a form might have for it."""
    match link.meaning:
        case s.Named(_, (str(text),), False):
            return {"text": text}
        case str(text) if link.terminal == "TEXT":
            return {"text": text}
        case Number(value):
            return {"number": value}
        case Period(first, last):
            days: dict[str, t.Value] = {"first": str(first), "last": str(last), "next": str(last + timedelta(1))}
            if link.meaning.whole_years:
                return days | {"first year": first.year, "last year": last.year}
            if first.day == (last + timedelta(1)).day == 1 and (first.year, first.month) == (last.year, last.month):
                return days | {"month": first.month, "year": first.year, "year and month": str(first)[:7]}
            return days
    return {}


def stated_in(lattice: Lattice) -> set[t.Value]:
    links = (link for link in lattice.links if link.terminal in LITERALS and link.cost <= SOLID)
    return {each for link in links for each in spellings(link).values()}


def unspoken(form: t.Term, lattice: Lattice) -> set[t.Value]:
    """The constants of the form that the question does not state."""
    return {each for each in parts_of(form) if isinstance(each, t.Value)} - stated_in(lattice)


def slots_of(form: t.Term, lattice: Lattice, schema: Schema) -> dict[range, Slot]:
    """A constant that has two jobs in the form, or that two phrases could have given, is not made a slot."""
    uses = _uses(form)
    links = [link for link in lattice.links if link.cost <= MAX_COST and _is_given(link, uses)]
    taken: dict[range, Slot] = {}
    for link in sorted(links, key=lambda link: (_misfit(link, uses, schema), link.cost - 0.3 * len(link.span))):
        own = spellings(link)
        constants = {value: tuple(n for n in own if own[n] == value) for value in own.values() if value in uses}
        if all(link.end <= span.start or span.stop <= link.start for span in taken):
            taken[link.span] = Slot(kind_of(link), tuple(constants.items()))
    claims = [constant for slot in taken.values() for constant, _ in slot.constants]
    dates = {value for value, others in uses.items() if any(map(_is_time, others))}
    return {
        span: slot
        for span, slot in sorted(taken.items(), key=lambda item: item[0].start)
        if all(claims.count(constant) == 1 for constant, _ in slot.constants)
        and (slot.kind != "PERIOD" or dates.issubset(claims))
    }


def fill(form: t.Term, filling: Filling, schema: Schema) -> t.Term:
    """Raises `FormError` if a set cannot stand where a name did."""

    def constant(term: t.Term) -> t.Value | None:
        return term.label if isinstance(term, t.Name) else term.value if isinstance(term, t.Const) else None

    def replaced(term: t.Term) -> t.Term:
        for child in children(term) if isinstance(term, t.Compare | t.Holds) else ():
            if isinstance(things := filling.get(constant(child)), t.Set):  # type: ignore[arg-type]
                return _of_some(things, term, child, schema, replaced)
        if isinstance(term, t.And):
            return t.conjoin(map(replaced, term.parts))
        value = filling.get(old := term.k if isinstance(term, t.Top) else constant(term), old)  # type: ignore[arg-type]
        match term, value:
            case t.Top(members, measure, _, descending), int(k) if k > 0:
                return map_children(t.Top(members, measure, k, descending), replaced)
            case t.Name(_, sort), str(label):
                return t.Name(label, sort)
            case t.Name(), t.Name():
                return value
            case t.Const(), t.Name(label):
                return t.Const(label)
            case t.Const(), str() | int() | float():
                return t.Const(value) if type(old) is not bool else term
            case _, None:
                return map_children(term, replaced)
        raise FormError("the phrase does not fit the taught question")

    return replaced(form)


def _of_some(things: t.Set, atom: t.Term, name: t.Term, schema: Schema, rest: Callable[[t.Term], t.Term]) -> t.Term:
    cls = t.type_of(things.vars[0])
    if not (isinstance(cls, Class) and (label := schema.label(cls))) or getattr(atom, "operator", "=") != "=":
        raise FormError("the phrase does not fit the taught question")
    for side in children(atom):
        if isinstance(side, t.Get) and side.symbol is label and isinstance(name, t.Const):
            return among(side.subject, things)
    one = new_var(cls.name, cls)
    stand_in = one if isinstance(name, t.Name) else t.Get(label, one)
    test = map_children(atom, lambda child: stand_in if child == name else rest(child))
    return t.Exists((one,), t.conjoin([among(one, things), test]))


def _uses(form: t.Term) -> dict[t.Value, set[object]]:
    """For each constant, whatever it is held against: a class, a member, or another kind of term."""
    found: dict[t.Value, set[object]] = defaultdict(set)
    for term in walk(form):
        if isinstance(term, t.Top):
            found[term.k].add(t.Top)
        for child in children(term):
            if isinstance(child, t.Name):
                found[child.label].add(child.sort)
            elif isinstance(child, t.Const) and not isinstance(child.value, bool):
                found[child.value].update(_against(term, child))
    return found


def _against(term: t.Term, constant: t.Const) -> Iterator[object]:
    match term:
        case t.Compare(operator) if operator in t.TEXT_TESTS:
            yield "TEXT"
        case t.Compare(_, left, right):
            other = left if right == constant else right
            yield other.symbol if isinstance(other, t.Get) else getattr(other, "function", type(other))
        case t.Holds(symbol):
            yield symbol
        case _:
            yield type(term)


def _is_given(link: Link, uses: Mapping[t.Value, set[object]]) -> bool:
    jobs = [uses[value] for value in spellings(link).values() if value in uses]
    if link.terminal == "TEXT":
        return jobs == [{"TEXT"}]
    return bool(jobs) and (link.terminal == "VALUE" or all(len(each) == 1 for each in jobs))


def _misfit(link: Link, uses: Mapping[t.Value, set[object]], schema: Schema) -> bool:
    """Whether it is a value of some other column than the form has it for."""
    if not isinstance(named := link.meaning, s.Named):
        return False
    jobs = uses[named.values[0]]
    keys = {schema.referent(each) for each in jobs if isinstance(each, Property)}
    return {named.property, named.property.domain}.isdisjoint(jobs | keys)


def _names_some(kind: Property, cls: Class, schema: Schema) -> bool:
    return kind is schema.label(kind.domain) and schema.overlap(kind.domain, cls)


def _is_time(job: object) -> bool:
    return job in t.DATE_PARTS or (isinstance(job, Symbol) and job.range is Scalar.DATE)
