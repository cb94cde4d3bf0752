"""Classes, properties and relations, and the schema that holds them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from kbqa.logic import terms as t
from kbqa.logic.types import Scalar, Sort, Symbol
from kbqa.schema.storage import Column, Edges, ForeignKey, Instances, Joined, LinkTable, Literals, Table

POSITION = "table-position"  # a name that no column is likely to have
MANY_TABLES = 30


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Class(Sort):
    storage: Table | Instances
    size: int
    aliases: tuple[str, ...] = ()  # other phrases for it
    parents: tuple[str, ...] = ()  # by name: the classes that hold all its entities, nearest ones only
    overlaps: frozenset[str] = frozenset()  # by name: every other class with which it shares an entity
    unnamed: bool = False  # the data has no word for it, so `phrase` is a stand-in
    auxiliary: bool = False  # a link table or a role in a graph: there for joins, rarely asked about by name
    derived: bool = False  # it was made from the lists or the yearly columns of another table


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Property(Symbol):
    domain: Class
    range: Scalar
    storage: Column | Joined | Literals
    aliases: tuple[str, ...] = ()
    codes: tuple[tuple[t.Value, str], ...] = ()  # a stored value and a phrase that means it; a value may have several
    present: int = 0  # how many entities of the domain have a value
    distinct: int = 0  # how many different values they have
    bounds: tuple[float, float] | None = None  # the least and the greatest, of numbers
    whole: bool = False  # numbers, all of them integers
    identifier: bool = False  # a key, or a reference to one: never a quantity
    unit: str | None = None  # as its cells or its heading give it: "%", "$", "€", "kg"
    doubt: str | None = None  # why it could not be read for certain, naming a value
    superseded: bool = False  # one year's column, or one of lists: a derived table holds its values
    # By name: the repeated identifiers and names of its class that fix its value, as an order's number does its date.
    depends_on: tuple[str, ...] = ()

    @property
    def unique(self) -> bool:
        """No two entities share a value."""
        return self.single and self.distinct == self.present


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Relation(Symbol):
    domain: Class
    range: Class
    storage: ForeignKey | LinkTable | Edges
    aliases: tuple[str, ...] = ()
    inverse_aliases: tuple[str, ...] = ()  # phrases for the relation read backwards
    exclusive: bool = False  # at most one subject for an object
    declared: bool = True  # False if it was inferred from names and values
    dangling: int = 0  # how many entities have a key that leads nowhere


Member = Property | Relation


@dataclass(frozen=True)
class Definition:
    """A phrase to which the user gave a meaning: a measure such as "revenue", or a filter such as "major city"."""

    name: str
    cls: Class
    function: t.Lambda  # checked; its one variable is an entity of `cls`, and its body a value or a formula


class Schema:
    """Everything that can be asked of one store. It is the `Signature` against which forms are checked.

    A class has the members declared on it, and may use those of any class that it overlaps.
    """

    def __init__(
        self, classes: Iterable[Class], members: Iterable[Member], definitions: Iterable[Definition] = ()
    ) -> None:
        self.classes = {cls.name: cls for cls in classes}
        self.members = tuple(members)
        self.definitions = tuple(definitions)
        self._by_name: dict[str, list[Member]] = defaultdict(list)
        self._by_domain: dict[Sort, list[Member]] = defaultdict(list)
        for member in self.members:
            self._by_name[member.name].append(member)
            self._by_domain[member.domain].append(member)
        self._labels: dict[Sort, Property | None] = {}
        self._positions = {cls: position for cls in self.classes.values() if (position := _position(cls))}
        for cls, position in self._positions.items():
            if all(member.name != POSITION for member in self.members_of(cls)):
                self._by_name[POSITION].append(position)

    def part(self, classes: Sequence[Class]) -> "Schema":
        """Some tables as a schema of their own, with the joins among them."""
        members = [
            member
            for cls in classes
            for member in self.members_of(cls)
            if isinstance(member, Property) or all(end in classes for end in _ends(member))
        ]
        linking = sorted(members, key=lambda member: isinstance(member.storage, LinkTable))
        return Schema(classes, linking, (each for each in self.definitions if each.cls in classes))

    def sort(self, name: str) -> Class | None:
        return self.classes.get(name)

    def symbols(self, name: str) -> Sequence[Member]:
        return self._by_name.get(name, ())

    def overlap(self, first: Sort, second: Sort) -> bool:
        return first is second or second.name in self.classes[first.name].overlaps

    def label(self, sort: Sort) -> Property | None:
        """That of the class or of the nearest that contains it. One that only overlaps it may not name all of it."""
        if sort not in self._labels:
            self._labels[sort] = self._label(sort)
        return self._labels[sort]

    def _label(self, sort: Sort) -> Property | None:
        assert isinstance(sort, Class)
        lineage = [self.classes.get(sort.name, sort)]
        for cls in lineage:
            lineage += (parent for name in cls.parents if (parent := self.classes[name]) not in lineage)
        usable = [m for m in self.symbols(lineage[0].label or "") if self.overlap(sort, m.domain)]
        found = min(usable, key=lambda member: [*lineage, member.domain].index(member.domain), default=None)
        return found if isinstance(found, Property) else None

    def position(self, cls: Class) -> Property | None:
        """What orders a table's rows as they were written. Forms may use it, but it is none of the `members`."""
        return self._positions.get(cls)

    def referent(self, prop: Property) -> Property | None:
        """The key of another table that this column refers to."""
        for relation in self.members_of(prop.domain):
            if isinstance(key := relation.storage, ForeignKey) and key.columns == (prop.storage,):
                assert isinstance(relation, Relation)
                return next(
                    (each for each in self.properties_of(relation.range) if (each.storage,) == key.targets), None
                )
        return None

    def members_of(self, cls: Sort) -> Sequence[Member]:
        return self._by_domain.get(cls, ())

    def properties_of(self, cls: Sort) -> list[Property]:
        return [member for member in self.members_of(cls) if isinstance(member, Property)]

    @cached_property
    def is_large(self) -> bool:
        """Whether it has too many tables for a question to be held against them all."""
        return sum(isinstance(cls.storage, Table) for cls in self.classes.values()) > MANY_TABLES

    @cached_property
    def main(self) -> Class:
        """The class that a question most likely means if it names none."""
        return max(self.classes.values(), key=lambda cls: (not cls.auxiliary, cls.size))

    @cached_property
    def properties(self) -> Sequence[Property]:
        return [member for member in self.members if isinstance(member, Property)]

    @cached_property
    def relations(self) -> Sequence[Relation]:
        return [member for member in self.members if isinstance(member, Relation)]


def _ends(relation: Relation) -> tuple[Class, ...]:
    link = relation.storage
    return (relation.range, link.to_subject.domain) if isinstance(link, LinkTable) else (relation.range,)


def _position(cls: Class) -> Property | None:
    if not (isinstance(cls.storage, Table) and cls.storage.order):
        return None
    return Property(
        name=POSITION,
        phrase="row number",
        domain=cls,
        range=Scalar.NUMBER,
        storage=Column(cls.storage.order),
        present=cls.size,
        distinct=cls.size,
        whole=True,
        identifier=True,
    )
