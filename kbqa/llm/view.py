"""The part of a schema that a model is shown. It is made from the schema alone, which has nothing that is hidden."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlglot import exp

from kbqa.compile.lift.sparql.vocabulary import arcs_of, types_of
from kbqa.linking.links import Lattice
from kbqa.parsing.accounts import SURE
from kbqa.parsing.learned.items import MAX_CLASSES
from kbqa.project.lookup import key_pairs, own_name
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.storage import Column, Edges, ForeignKey, Instances, Joined, LinkTable, Literals
from kbqa.source import Source

MAX_MEMBERS, MAX_ALIASES = 80, 3
MAX_CATEGORY, MAX_TEXT = 12, 100  # the values of a column that counts as one of categories, and their length


@dataclass(frozen=True)
class View:
    source: Source
    classes: Sequence[Class]
    members: Sequence[Member]

    @classmethod
    def of(cls, source: Source, lattice: Lattice) -> "View":
        """What the neural parser is offered. If no word names anything, the largest classes make up the number."""
        schema = source.schema
        leaves = [item.leaf for item in source.selector.items(lattice, limit=MAX_MEMBERS)]
        classes = [leaf for leaf in leaves if isinstance(leaf, Class)]
        members: list[Member] = [leaf for leaf in leaves if isinstance(leaf, Property | Relation)]
        if not any(link.about and link.cost <= SURE for link in lattice.links):
            others = sorted((each for each in schema.classes.values() if each not in classes), key=lambda c: -c.size)
            added = others[: MAX_CLASSES - len(classes)]
            classes += added
            members = [*members, *(member for each in added for member in schema.members_of(each))][:MAX_MEMBERS]
        return cls(source, classes, members)

    def lines(self, *, categories: bool) -> Iterator[str]:
        graph, joins = self.source.store.dialect == "sparql", list(self._joins())
        keys = [prop for pairs in joins for pair in pairs for prop in pair]
        for cls in self.classes:
            yield f"{'Class' if graph else 'Table'} {self.spell(cls)}{_also(cls)}"
            for member in dict.fromkeys(each for each in (*self.members, *keys) if each.domain is cls):
                if isinstance(member.storage, Column | Literals | Edges):
                    values = self._values(member) if categories and isinstance(member, Property) else ""
                    yield f"  {self._own(member)}: {self._kind(member)}{_also(member)}{values}"
        for pairs in joins:
            yield "Join " + " AND ".join(f"{self.spell(column)} = {self.spell(key)}" for column, key in pairs)

    def spell(self, part: Class | Member) -> str:
        """As a query would."""
        match part.storage:
            case Instances() if isinstance(part, Class):
                own = ("?x <{}> <{}>".format(*pair) for pair in types_of(part) if self._is_own(pair, part))
                return f"{part.phrase} ({next(own, 'no type to ask for')})"
            case Joined(columns) if isinstance(part, Property):
                table = self.spell(part.domain)
                return " followed by ".join(f"{table}.{self._quoted(column.name)}" for column in columns)
            case Column() if isinstance(part, Property):
                return f"{self.spell(part.domain)}.{self._own(part)}"
            case Literals() if isinstance(part, Property):
                return f"{self._own(part)} of a {part.domain.phrase}"
        return self._own(part)

    def _is_own(self, pair: tuple[str, str], cls: Class) -> bool:
        """A class has the types of its subclasses too."""
        return not any(
            pair in types_of(each) for each in self.source.schema.classes.values() if cls.name in each.parents
        )

    def _own(self, part: Class | Member) -> str:
        if not isinstance(part, Class) and isinstance(part.storage, Literals | Edges):
            first = arcs_of(part)[0]
            return f"{'^' * first.inverse}<{first.iri}>"
        return self._quoted(own_name(part))

    def _quoted(self, name: str) -> str:
        return exp.to_identifier(name).sql(self.source.store.dialect)

    def _kind(self, member: Member) -> str:
        if isinstance(member, Relation):
            return f"{member.phrase}, leads to a {member.range.phrase}"
        phrase = f"{member.phrase}, " * isinstance(member.storage, Literals)
        return f"{phrase}{member.range}" + (f" in {member.unit}" if member.unit else "")

    def _values(self, prop: Property) -> str:
        texts = self.source.linker.values.samples.get(prop, ())
        few = prop.distinct <= MAX_CATEGORY and not prop.unique and len(texts) == prop.distinct
        listed = [text for text in texts if len(text) <= MAX_TEXT] if few else []
        return f"; one of {json.dumps(listed, ensure_ascii=False)}" if listed else ""

    def _joins(self) -> Iterator[list[tuple[Property, Property]]]:
        schema = self.source.schema
        for member in (each for cls in self.classes for each in schema.members_of(cls)):
            if isinstance(member, Relation) and member.range in self.classes and not rests_on_hidden(member, schema):
                yield from filter(None, [key_pairs(member, schema)])


def rests_on_hidden(member: Member, schema: Schema) -> bool:
    """A relation outlives a key that is hidden. Even its name would tell of that."""
    match member:
        case Relation(storage=ForeignKey(columns)):
            return len(key_pairs(member, schema)) < len(columns)
        case Relation(storage=LinkTable(first, second)):
            return rests_on_hidden(first, schema) or rests_on_hidden(second, schema)
    return False


def _also(part: Class | Member) -> str:
    return f"; also called {', '.join(part.aliases[:MAX_ALIASES])}" if part.aliases else ""
