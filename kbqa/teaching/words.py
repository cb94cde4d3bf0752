"""What the words of a lesson have to do with its form."""

from collections.abc import Iterator

from kbqa import sketch as s
from kbqa.language.wordnet import lemmas
from kbqa.linking.links import LOOSE, Lattice, Link
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.parsing.learned.items import terms_in

SOLID = 0.7
LITERALS = ("VALUE", "NUMBER", "PERIOD")


def stem(word: str) -> str:
    return min((*lemmas(word), word), key=len)


def parts_of(form: t.Term) -> frozenset[object]:
    """The classes, members and constants that it mentions."""
    return frozenset(_parts(form))


def _parts(form: t.Term) -> Iterator[object]:
    for term in walk(form):
        match term:
            case t.Is(sort):
                yield sort
            case t.Name(label, sort):
                yield from (label, sort)
            case t.Get(symbol) | t.Holds(symbol):
                yield from (symbol, symbol.domain, symbol.range)
            case t.Const(value):
                yield value


def is_used(link: Link, parts: frozenset[object]) -> bool:
    """Whether a form with these parts has a use for the link. Any form may have one for a function word."""
    if link.guessed or link.terminal in LOOSE:
        return False
    if isinstance(link.meaning, s.Named):
        return not parts.isdisjoint(link.meaning.values)
    return all(isinstance(each, s.Defined) or each in parts for each in terms_in(link.meaning))


def strange(lattice: Lattice, parts: frozenset[object]) -> list[int]:
    """The content words for which a form with these parts has no use, as far as the linker can tell."""
    used = {at for link in lattice.links if link.cost <= SOLID and is_used(link, parts) for at in link.span}
    return [at for at in lattice.content if at not in used]
