"""Tell the user what the words of a question were taken for, and what an answer leaves out."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kbqa import sketch as s
from kbqa.language.tokens import words
from kbqa.linking.degrees import Degree
from kbqa.linking.links import Lattice, Link
from kbqa.logic import terms as t
from kbqa.logic.show import show
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar
from kbqa.schema.model import Class, Property, Relation
from kbqa.schema.paths import Step

LOOSE = 0.3  # a link that costs this much is a substitution


def evidence(lattice: Lattice, links: Sequence[Link]) -> list[str]:
    return [
        f'"{lattice.quote(link.start, link.end)}" → {meaning}' for link in links if (meaning := _name(link.meaning))
    ]


def substitutions(lattice: Lattice, links: Sequence[Link]) -> Iterator[str]:
    for link in links:
        typed, meaning = lattice.quote(link.start, link.end), link.meaning
        corrected = any(at in lattice.corrections for at in range(link.start, link.end))
        if isinstance(meaning, s.Named):
            if meaning.partly or words(typed) != words(str(meaning.values[0])):
                yield f'took "{typed}" for {_name(meaning)}'
        elif link.note or (link.about and link.cost >= LOOSE):
            yield f'took "{typed}" for {link.note or _name(meaning)}'
        elif corrected:
            yield f'took "{typed}" for "{" ".join(token.word for token in lattice.tokens[link.start : link.end])}"'


def omissions(form: t.Term) -> Iterator[str]:
    """The rows that an aggregate or a grouping cannot use, and the keys that a join cannot follow."""
    found: dict[str, None] = {}
    for term in walk(form):
        match term:
            case t.Aggregate(measure=t.Lambda(body=t.Get(Property() as prop))) | t.Compare(
                "=", t.Get(Property() as prop), t.Var(type=Scalar())
            ) if prop.present < prop.domain.size:
                lacking = prop.domain.size - prop.present
                found[
                    f"{lacking:,} of all {prop.domain.size:,} have no {prop.phrase}, and count towards no {prop.phrase}"
                ] = None
            case t.Get(Relation() as relation) | t.Holds(Relation() as relation) if relation.dangling:
                found[
                    f"{relation.dangling:,} different {relation.phrase} key(s) of {relation.domain.phrase} lead nowhere"
                ] = None
    return iter(found)


def quote_runs(lattice: Lattice, positions: Sequence[int]) -> str:
    """The tokens at these positions, with neighbours in one pair of quotes."""
    runs = [[at for _, at in run] for _, run in groupby(enumerate(positions), key=lambda pair: pair[1] - pair[0])]
    return ", ".join(f'"{lattice.quote(run[0], run[-1] + 1)}"' for run in runs)


def _name(meaning: object) -> str | None:
    match meaning:
        case Class(phrase=phrase):
            return f"the class {phrase}"
        case Property() | Relation():
            return f"{meaning.domain.name}.{meaning.name}"
        case s.Field(inner) | Step(inner) | Degree(inner):
            return _name(inner)
        case (inner, Degree()):
            return _name(inner)
        case s.Part(part, field):
            return f"the {part} of {_name(field)}"
        case s.Named(prop, (value,), partly):
            return f"{_name(prop)} {'containing' if partly else '='} {show(t.Const(value))}"
    return None
