"""Questions that ask for one fact about one named thing, as `kbqa.linking.descriptions` finds them."""

from collections.abc import Iterator

from kbqa import sketch as s
from kbqa.linking.links import Lattice
from kbqa.parsing.parse import Parse
from kbqa.schema.model import Property
from kbqa.schema.storage import Literals

LOOSELY = 0.3  # for a reading that heeds no order of words
INCOMPLETE, LEFT = 0.35, 0.12  # for leaving any token unexplained, and for each


def facts(lattice: Lattice) -> Iterator[Parse]:
    names = {(link.span, link.about): link for link in lattice.links if link.terminal == "SUBJECT"}
    for fact in (link for link in lattice.links if link.terminal == "FACT"):
        name = names[fact.span, fact.about]._replace(terminal="VALUE")
        left = tuple(at for at in lattice.content if at not in fact.span and at not in fact.claims)
        cost = LOOSELY + name.cost + fact.cost + INCOMPLETE * bool(left) + LEFT * len(left)
        shown = fact._replace(start=fact.claims[0], end=fact.claims[-1] + 1) if fact.claims else fact
        yield Parse(_sketch(name.meaning, fact.meaning), cost, (name, shown), left)


def _sketch(named: s.Named, field: s.Field) -> s.Question:
    """In a graph, to ask for the values is to require the triple, which spares the query a test of the class."""
    if isinstance(field.member, Property) and isinstance(field.member.storage, Literals):
        return s.Question(s.where(s.Values(field), s.Related(named)))
    return s.Question(named, (field,))
