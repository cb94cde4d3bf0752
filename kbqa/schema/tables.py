"""Induce a schema from the profiles of some tables."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from kbqa.language.wordnet import is_verbal, singular
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.joins import Join, find_joins, role_of
from kbqa.schema.labels import is_key_phrase, label_columns, own_words, table_phrase
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.naming import name_of, phrase_of
from kbqa.schema.profile import ColumnProfile, TableProfile
from kbqa.schema.storage import Column, ForeignKey, Joined, LinkTable, Table

MAX_NAME_LENGTH = 120
FULL_NAME = "full name"


def induce(tables: Sequence[TableProfile]) -> Schema:
    """Each table is a class, each column a property, each foreign key a relation, and each link table one too."""
    joins = find_joins(tables)
    drafts: dict[TableProfile, _Draft] = {}
    for table in tables:
        own = [join for join in joins if join.table is table]
        drafts[table] = _Draft(table, own, {draft.cls.name for draft in drafts.values()})
    referred = {column for join in joins for column in join.targets}
    members = [member for draft in drafts.values() for member in draft.members(drafts, referred)]
    for draft in drafts.values():
        if draft.cls.auxiliary:
            members.append(_link_relation(draft.cls, members))
    return Schema((draft.cls for draft in drafts.values()), members)


def names(schema: Schema, tables: Sequence[TableProfile]) -> Iterator[tuple[Property, str]]:
    """The values of every text column. Those of a referring column are left to the column referred to, if there."""
    values = {(table.name, each.column.name): each.values for table in tables for each in table.columns}

    def stored(cls: Class, column: Column) -> frozenset[object]:
        assert isinstance(cls.storage, Table)
        return values[cls.storage.name, column.name]

    elsewhere = {
        (relation.domain, key.columns[0].name): stored(relation.range, key.targets[0])
        for relation in schema.relations
        if isinstance(key := relation.storage, ForeignKey) and len(key.columns) == 1 and relation.single
    }
    for prop in schema.properties:
        if prop.range is Scalar.TEXT and isinstance(prop.storage, Column):
            own = stored(prop.domain, prop.storage) - elsewhere.get((prop.domain, prop.storage.name), frozenset())
            yield from ((prop, text) for text in sorted(map(str, own)) if len(text) <= MAX_NAME_LENGTH)


class _Draft:
    """One table on its way to being a class. The class must exist before the members that refer to it."""

    def __init__(self, table: TableProfile, joins: list[Join], class_names: set[str]) -> None:
        self.table, self.joins = table, joins
        self.referring = {column for join in joins for column in join.columns}
        self.labels = label_columns(table, self.referring)
        self.taken: set[str] = set()
        self.relation_names = [self._claim(_relation_phrase(join)) for join in joins]
        self.property_names = {column: self._claim(self._property_phrase(column)) for column in table.columns}
        label = (
            self._claim(FULL_NAME) if len(self.labels) > 1 else next(map(self.property_names.get, self.labels), None)
        )
        phrase = table_phrase(table.name)
        self.cls = Class(
            name=name_of(phrase, class_names),
            phrase=phrase,
            storage=Table(table.name, self._key()),
            size=table.size,
            label=label,
            aliases=tuple(alias for alias in dict.fromkeys(self._aliases()) if len(alias) > 2 and alias != phrase),
            auxiliary=self._only_links(),
        )

    def _claim(self, phrase: str) -> str:
        self.taken.add(name := name_of(phrase, self.taken))
        return name

    def _property_phrase(self, column: ColumnProfile) -> str:
        """A referring column yields its name to its relation: `artist` leads to an artist, `artist-id` to a number."""
        phrase = phrase_of(column.column.name)
        return f"{phrase} id" if column in self.referring and name_of(phrase) in self.taken else phrase

    def _is_unique(self, column: ColumnProfile) -> bool:
        return column.distinct == self.table.size

    def _key(self) -> tuple[str, ...]:
        for each in self.table.columns:
            declared = self.table.primary_key == (each.column.name,)
            if self._is_unique(each) and (declared or is_key_phrase(phrase_of(each.column.name))):
                return (each.column.name,)
        return self.table.row_id

    def _aliases(self) -> Iterator[str]:
        """A file's name may say little, but the rows that `member_id` numbers are members."""
        yield singular(phrase_of(self.table.name))
        for each in self.table.columns[:1]:
            phrase = phrase_of(each.column.name)
            if each not in self.referring and self._is_unique(each) and (each in self.labels or is_key_phrase(phrase)):
                yield "" if phrase in ontology("identifiers")["label_words"] else singular(role_of(phrase))

    def _only_links(self) -> bool:
        rest = [phrase_of(each.column.name) for each in self.table.columns if each not in self.referring]
        return len(self.joins) == 2 and len(rest) <= 1 and all(map(is_key_phrase, rest))

    def members(self, drafts: "dict[TableProfile, _Draft]", referred: set[ColumnProfile]) -> Iterator[Member]:
        for column, name in self.property_names.items():
            phrase = phrase_of(column.column.name)
            keyed = column in self.referring or column in referred or self.table.primary_key == (column.column.name,)
            yield Property(
                name=name,
                phrase=phrase,
                domain=self.cls,
                range=column.type,
                storage=column.column,
                present=column.present,
                distinct=column.distinct,
                bounds=column.bounds,
                whole=column.whole,
                identifier=keyed or is_key_phrase(phrase),
                unit=column.unit,
                doubt=column.doubt,
                superseded=column.superseded,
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
            yield _relation(join, name, self.cls, drafts[join.target].cls)


def _relation_phrase(join: Join) -> str:
    """The role that the column names ("billing address"), or the target's noun if it only repeats the target's key."""
    phrase = phrase_of(join.columns[0].column.name)
    repeats_key = phrase == phrase_of(join.targets[0].column.name) and join.table is not join.target
    role = role_of(phrase)
    return role if role and len(join.columns) == 1 and not repeats_key else table_phrase(join.target.name)


def _relation(join: Join, name: str, domain: Class, target: Class) -> Relation:
    phrase, role = _relation_phrase(join), role_of(phrase_of(join.columns[0].column.name))
    alike = all(a.column.cast == b.column.cast for a, b in zip(join.columns, join.targets, strict=True))

    def side(columns: Sequence[ColumnProfile]) -> tuple[Column, ...]:
        """As they are stored where possible, so that the engine can use its indexes."""
        return tuple(Column(each.column.name) if alike or join.declared else each.column for each in columns)

    return Relation(
        name=name,
        phrase=phrase,
        verbal=is_verbal(phrase),
        aliases=(role,) if role not in ("", phrase) else (),
        domain=domain,
        range=target,
        storage=ForeignKey(side(join.columns), side(join.targets)),
        single=join.to_one,
        exclusive=any(each.distinct == each.present for each in join.columns),
        declared=join.declared,
        dangling=len(join.columns[0].values - join.targets[0].values) if join.targets[0].values else 0,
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
