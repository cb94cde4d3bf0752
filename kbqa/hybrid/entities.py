"""What the data knows of the things that a question or an answer names."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from kbqa import sketch as s
from kbqa.language.tokens import words
from kbqa.linking.links import Lattice
from kbqa.resources import ontology
from kbqa.schema.model import Class, Property, Relation
from kbqa.schema.paths import Step
from kbqa.source import Source

SURE = 0.75  # the most that a link may cost
MAX_DEPTH = 3  # of places within places


class Entity(NamedTuple):
    source: Source
    label: Property
    name: str

    @property
    def cls(self) -> Class:
        return self.label.domain

    def values(self, member: Property | Relation) -> list[object]:
        field = s.Field(Step(member) if isinstance(member, Relation) else member)
        rows = self.source.rows(s.Question(s.Named(self.label, (self.name,)), (field,)))
        return [row[-1] for row in rows if row[-1] is not None]

    def value(self, kind: str) -> object:
        """That of its first column with one of the words that `ontology/english_evidence.yaml` lists for the kind."""
        signs = set(ontology("english_evidence")[kind])
        props = (
            each for each in self.source.schema.properties_of(self.cls) if not signs.isdisjoint(words(each.phrase))
        )
        return next(
            (found[0] for each in props if len(found := self.values(each)) == 1 and not str(found[0]).istitle()), None
        )

    def containers(self, depth: int = MAX_DEPTH) -> Iterator["Entity"]:
        """What it belongs to, by relations that lead to one thing of another class."""
        schema = self.source.schema
        for each in schema.members_of(self.cls) if depth else ():
            if (
                isinstance(each, Relation)
                and each.single
                and not each.exclusive
                and (label := schema.label(each.range))
            ):
                for whole in (Entity(self.source, label, str(name)) for name in self.values(each)):
                    yield from (whole, *whole.containers(depth - 1))


def named_in(source: Source, lattice: Lattice) -> Iterator[tuple[range, Entity]]:
    """Surest first, each with its tokens."""
    for link in sorted(lattice.links, key=lambda link: link.cost):
        if link.terminal == "VALUE" and link.cost <= SURE and not link.meaning.partly:
            prop, (name, *others) = link.meaning.property, link.meaning.values
            if not others and prop == source.schema.label(prop.domain):
                yield link.span, Entity(source, prop, str(name))


def bearers(text: str, sources: Sequence[Source]) -> list[Entity]:
    """Those that the whole text names, as "JFK" names "John F. Kennedy". None, if it could be several names."""
    exact = [
        Entity(source, prop, str(name))
        for source in sources
        for prop, name in source.linker.values.entries(text)
        if prop is source.schema.label(prop.domain)
    ]
    if exact or not text[:1].isupper():
        return exact
    lattices = ((source, source.linker.link(text, date.min)) for source in sources)
    found = [
        each
        for source, lattice in lattices
        for span, each in named_in(source, lattice)
        if len(span) == len(lattice.tokens)
    ]
    return found if len({each.name for each in found}) == 1 else []
