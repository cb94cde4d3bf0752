"""Tell the user what the words of a question were taken for."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from kbqa import sketch as s
from kbqa.answer import Mention
from kbqa.language.literals import Number
from kbqa.linking.degrees import Degree
from kbqa.linking.links import Lattice, Link
from kbqa.logic import terms as t
from kbqa.logic.show import show
from kbqa.schema.model import Class, Property, Relation
from kbqa.schema.paths import Step

_KINDS: dict[type, Literal["class", "relation", "value"]] = {
    Class: "class",
    Relation: "relation",
    Step: "relation",
    s.Named: "value",
    s.Where: "value",
}


def evidence(lattice: Lattice, links: Sequence[Link]) -> list[str]:
    return [f'"{lattice.quote(link.start, link.end)}" → {name}' for link in links if (name := name_of(link.meaning))]


def mentions(lattice: Lattice, links: Sequence[Link]) -> list[Mention]:
    found = []
    for link in links:
        start, end = lattice.tokens[link.start].start, lattice.tokens[link.end - 1].end
        if link.terminal in ("NUMBER", "PERIOD", "TEXT"):
            found.append(Mention(start, end, "value", link.note or lattice.text[start:end]))
        elif name := name_of(link.meaning):
            found.append(Mention(start, end, _KINDS.get(type(link.meaning), "property"), name))
    return found


def runs(positions: Sequence[int]) -> list[range]:
    """The positions, with neighbours in one range."""
    groups = [[at for _, at in run] for _, run in groupby(enumerate(positions), key=lambda pair: pair[1] - pair[0])]
    return [range(group[0], group[-1] + 1) for group in groups]


def name_of(meaning: object) -> str | None:
    """What a link means, if that is something in the data."""
    match meaning:
        case Class(phrase=phrase):
            return f"the class {phrase}"
        case Property() | Relation():
            return f"{meaning.domain.name}.{meaning.name}"
        case s.Field(inner) | Step(inner) | Degree(inner) | s.Values(inner) | (inner, Degree()):
            return name_of(inner)
        case s.Part(part, field):
            return f"the {part} of {name_of(field)}"
        case s.Arithmetic(operator, left, right):
            return f"{name_of(left)} {'as a percentage of' if operator == '%' else operator} {name_of(right)}"
        case s.Defined(name) | s.Where(_, (s.Compare(_, s.Defined(name)),)):
            return f'your definition of "{name}"'
        case s.Where(_, (s.Compare(operator, field, Number(value)),)):
            return f"{name_of(field)} {operator} {value}"
        case s.Where(s.Things(cls), (s.Related(named),)):
            return f"each {cls.phrase} with {name_of(named)}"
        case s.Where(_, (s.Not(s.Related(s.Values(field))),)):
            return f"those with no {name_of(field)}"
        case s.Fold(_, measure):
            return f"the total of {name_of(measure)}"
        case s.Named(prop, values, partly):
            texts = " or ".join(show(t.Const(each)) for each in values)
            return f"{name_of(prop)} {'containing' if partly else '='} {texts}"
    return None
