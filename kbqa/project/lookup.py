"""From a name in a project file to a part of a schema. The data's own spelling counts first, then the schema's."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from kbqa.project.draft import Draft
from kbqa.project.nodes import Text
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.storage import Column, ForeignKey, Table

_Part = TypeVar("_Part", bound=Class | Member)


def own_name(part: Class | Member) -> str:
    """What the data calls a table or a column. Whatever else there is has only its name in the schema."""
    return part.storage.name if isinstance(part.storage, Table | Column) else part.name


def find_classes(name: Text, drafts: Sequence[Draft], *, in_graph: bool) -> list[tuple[Draft, Class]]:
    """Several sources may have a table of one name, and all are meant. `in_graph` tells a table from its namesake."""
    found = [(draft, cls) for draft in drafts for cls in _called(name, draft.induced.classes.values())]
    if not found:
        known = [own_name(cls) for draft in drafts for cls in draft.induced.classes.values()]
        raise name.unknown(f"the data has no table or class {name.text!r}", known)
    return [(draft, cls) for draft, cls in found if isinstance(cls.storage, Table) != in_graph] or found


def find_properties(name: Text, owners: Sequence[tuple[Draft, Class]]) -> list[tuple[Draft, Property]]:
    noun = "column" if isinstance(owners[0][1].storage, Table) else "property"
    return _find(name, noun, owners, [(draft, _usable(draft, cls, draft.induced.properties)) for draft, cls in owners])


def find_relations(name: Text, owners: Sequence[tuple[Draft, Class]]) -> list[tuple[Draft, Relation]]:
    return _find(name, "relation", owners, [(draft, _usable(draft, cls, draft.relations)) for draft, cls in owners])


def key_pairs(relation: Relation, schema: Schema) -> list[tuple[Property, Property]]:
    """Each column of a foreign key, and the column to which it refers."""
    if not isinstance(key := relation.storage, ForeignKey):
        return []
    return [
        (referring, referred)
        for column, target in zip(key.columns, key.targets, strict=True)
        for referring in stored_in(column.name, relation.domain, schema)
        for referred in stored_in(target.name, relation.range, schema)
    ]


def stored_in(column: str, cls: Class, schema: Schema) -> list[Property]:
    return [p for p in schema.properties_of(cls) if isinstance(p.storage, Column) and p.storage.name == column]


_Member = TypeVar("_Member", Property, Relation)


def _usable(draft: Draft, cls: Class, members: Iterable[_Member]) -> list[_Member]:
    return [member for member in members if draft.induced.overlap(cls, member.domain)]


def _find(
    name: Text, noun: str, owners: Sequence[tuple[Draft, Class]], among: Sequence[tuple[Draft, list[_Member]]]
) -> list[tuple[Draft, _Member]]:
    found = [(draft, member) for draft, members in among for member in _called(name, members)]
    if not found:
        known = [own_name(member) for _, members in among for member in members]
        raise name.unknown(f"{own_name(owners[0][1])!r} has no {noun} {name.text!r}", known)
    return found


def _called(name: Text, parts: Iterable[_Part]) -> list[_Part]:
    among = list(parts)
    return [part for part in among if own_name(part) == name.text] or [part for part in among if part.name == name.text]
