"""Induce a schema from the profiles of some tables."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from kbqa.language.wordnet import is_verbal, singular
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.joins import Join, known_joins
from kbqa.schema.labels import is_identifier, is_key_phrase, label_columns, noun_of, own_words, role_of
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.naming import name_of, phrase_of, split_unit
from kbqa.schema.profile import ColumnProfile, TableProfile
from kbqa.schema.storage import Column, ForeignKey, Joined, LinkTable, Table

MAX_NAME_LENGTH = 120
FULL_NAME = "full name"


def induce(tables: Sequence[TableProfile]) -> Schema:
    """Each table is a class, each column a property, each foreign key a relation, and each link table one too."""
    joins = list(known_joins(tables))
    drafts: dict[str, _Draft] = {}
    class_names: set[str] = set()
    for table in tables:
        drafts[table.name] = _Draft(table, [join for join in joins if join.table is table], class_names)
        class_names.add(drafts[table.name].cls.name)
    referred = {column for join in joins for column in join.targets}
    members = [member for draft in drafts.values() for member in draft.members(drafts, referred)]
    for draft in drafts.values():
        if draft.only_links:
            members.append(_link_relation(draft.cls, members))
    return Schema((draft.cls for draft in drafts.values()), members)


def names(schema: Schema, tables: Sequence[TableProfile]) -> Iterator[tuple[Property, str]]:
    """The values of every text column. Those of a referring column are left to the column referred to, if there."""
    values = {(table.name, each.name): each.values for table in tables for each in table.columns}
    texts = ((table.name, each) for table in tables for each in table.columns if each.type is Scalar.TEXT)
    sampled = {(table, each.name) for table, each in texts if len(each.values) < each.distinct}

    def place(cls: Class, column: Column) -> tuple[str, str]:
        assert isinstance(cls.storage, Table)
        return cls.storage.name, column.name

    def stored(cls: Class, column: Column) -> frozenset[object]:
        return values.get(place(cls, column), frozenset())

    elsewhere = {
        (relation.domain, key.columns[0].name): stored(relation.domain, key.columns[0])
        if place(relation.range, key.targets[0]) in sampled and not relation.dangling
        else stored(relation.range, key.targets[0])
        for relation in schema.relations
        if isinstance(key := relation.storage, ForeignKey) and len(key.columns) == 1 and relation.single
    }
    for prop in schema.properties:
        if prop.range is Scalar.TEXT and isinstance(prop.storage, Column) and not prop.superseded:
            own = stored(prop.domain, prop.storage) - elsewhere.get((prop.domain, prop.storage.name), frozenset())
            yield from ((prop, text) for text in sorted(map(str, own)) if len(text) <= MAX_NAME_LENGTH)


class _Draft:
    """One table on its way to being a class. The class must exist before the members that refer to it."""

    def __init__(self, table: TableProfile, joins: list[Join], class_names: set[str]) -> None:
        self.table, self.joins = table, joins
        self.referring = {column for join in joins for column in join.columns}
        auxiliary = self.only_links or (table.derived and bool(table.owners))
        self.labels = () if auxiliary and table.derived else label_columns(table, self.referring)
        self.taken: set[str] = set()
        self.relation_names = [self._claim(_relation_phrase(join)) for join in joins]
        self.property_names = {column: self._claim(self._property_phrase(column)) for column in table.columns}
        label = (
            self._claim(FULL_NAME) if len(self.labels) > 1 else next(map(self.property_names.get, self.labels), None)
        )
        phrase = noun_of(table)
        self.cls = Class(
            name=name_of(phrase, class_names),
            phrase=phrase,
            storage=Table(table.name, self._key(), self._order()),
            size=table.size,
            label=label,
            aliases=tuple(alias for alias in dict.fromkeys(self._aliases()) if len(alias) > 2 and alias != phrase),
            auxiliary=auxiliary,
            derived=table.derived,
        )

    def _claim(self, phrase: str) -> str:
        self.taken.add(name := name_of(phrase, self.taken))
        return name

    def _property_phrase(self, column: ColumnProfile) -> str:
        """A referring column yields its name to its relation: `artist` leads to an artist, `artist-id` to a number."""
        phrase = _column_phrase(column)
        return f"{phrase} id" if column in self.referring and name_of(phrase) in self.taken else phrase

    def _is_unique(self, column: ColumnProfile) -> bool:
        return column.distinct == self.table.size

    def _key(self) -> tuple[str, ...]:
        for each in self.table.columns:
            declared = self.table.primary_key == (each.name,)
            if self._is_unique(each) and (declared or is_key_phrase(phrase_of(each.name))):
                return (each.name,)
        return self.table.row_id

    def _order(self) -> str | None:
        own = {each.name for each in self.table.columns}
        return next((name for name in self.table.row_id if name not in own), None)

    def _aliases(self) -> Iterator[str]:
        """A file's name may say little, but the rows that `member_id` numbers are members."""
        if self.table.derived:
            return
        yield singular(phrase_of(self.table.name))
        for each in self.table.columns[:1]:
            phrase = phrase_of(each.name)
            if each not in self.referring and self._is_unique(each) and (each in self.labels or is_key_phrase(phrase)):
                yield "" if phrase in ontology("identifiers")["label_words"] else singular(role_of(phrase))

    @property
    def only_links(self) -> bool:
        rest = [phrase_of(each.name) for each in self.table.columns if each not in self.referring]
        return len(self.joins) + len(self.table.owners) == 2 and len(rest) <= 1 and all(map(is_key_phrase, rest))

    def members(self, drafts: "dict[str, _Draft]", referred: set[ColumnProfile]) -> Iterator[Member]:
        by_column = {column.name: name for column, name in self.property_names.items()}
        for column, name in self.property_names.items():
            phrase = _column_phrase(column)
            keyed = column in self.referring or column in referred or self.table.primary_key == (column.name,)
            measure, unit = split_unit(column.name) if column.type is Scalar.NUMBER else (phrase, None)
            identifier = keyed or is_identifier(column)
            yield Property(
                name=name,
                phrase=phrase,
                domain=self.cls,
                range=column.type,
                storage=column.column,
                aliases=(*column.aliases, measure) if measure not in ("", phrase) else column.aliases,
                present=column.present,
                distinct=column.distinct,
                bounds=column.bounds,
                whole=column.whole,
                identifier=identifier,
                unit=column.unit or unit,
                doubt=None if identifier else column.doubt,
                superseded=bool(column.superseded),
                depends_on=tuple(by_column[key] for key in column.depends_on),
            )
        if len(self.labels) > 1 and self.cls.label:
            yield Property(
                name=self.cls.label,
                phrase=FULL_NAME,
                aliases=("name",),
                domain=self.cls,
                range=Scalar.TEXT,
                storage=Joined(tuple(each.column for each in self.labels)),
                present=max(each.present for each in self.labels),
                distinct=0,  # unknown, and namesakes must be reckoned with
            )
        for join, name in zip(self.joins, self.relation_names, strict=True):
            yield _relation(join, name, self.cls, drafts[join.target.name].cls)
        for owner in self.table.owners:
            target = drafts[owner.table].cls
            key = ForeignKey(tuple(map(Column, owner.columns)), tuple(map(Column, owner.targets)))
            yield Relation(
                name=self._claim(target.phrase), phrase=target.phrase, domain=self.cls, range=target, storage=key
            )


def _column_phrase(column: ColumnProfile) -> str:
    """A column of lists yields its phrase to their items."""
    return phrase_of(column.name) + " cell" * (column.superseded == "by items")


def _relation_phrase(join: Join) -> str:
    """The role that the column names ("billing address"), or the target's noun if it only repeats the target's key."""
    phrase = phrase_of(join.columns[0].name)
    repeats_key = phrase == phrase_of(join.targets[0].name) and join.table is not join.target
    role = role_of(phrase)
    return role if role and len(join.columns) == 1 and not repeats_key else noun_of(join.target)


def _relation(join: Join, name: str, domain: Class, target: Class) -> Relation:
    phrase, role = _relation_phrase(join), role_of(phrase_of(join.columns[0].name))
    return Relation(
        name=name,
        phrase=phrase,
        verbal=is_verbal(phrase),
        aliases=(role,) if role not in ("", phrase) else (),
        domain=domain,
        range=target,
        storage=join.key,
        single=join.to_one,
        exclusive=any(each.distinct == each.present for each in join.columns),
        declared=join.declared,
        dangling=join.dangling,
    )


def _link_relation(link: Class, members: Sequence[Member]) -> Relation:
    """The relation that a link table stands for. Its subject is the end with the plainer name."""
    ends = [member for member in members if member.domain is link and isinstance(member, Relation)][:2]
    subject, target = min(permutations(ends), key=lambda pair: pair[0].phrase != pair[0].range.phrase)
    rest = own_words(link.phrase, f"{subject.range.phrase} {target.range.phrase}").split()
    own = " ".join(word for word in rest if word not in ontology("identifiers")["table_fillers"])
    phrase, *aliases = dict.fromkeys(filter(None, (own, target.phrase)))
    return Relation(
        name=name_of(phrase, {member.name for member in members if member.domain is subject.range}),
        phrase=phrase,
        verbal=is_verbal(phrase),
        aliases=tuple(aliases),
        domain=subject.range,
        range=target.range,
        storage=LinkTable(subject, target),
        single=False,
        declared=subject.declared and target.declared,
    )
