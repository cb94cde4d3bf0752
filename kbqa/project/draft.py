"""A schema being edited. Its parts are immutable and refer to each other, so edits are gathered and made at once."""

from collections import defaultdict
from dataclasses import replace
from typing import Any, TypeVar

from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.naming import name_of
from kbqa.schema.storage import LinkTable
from kbqa.stores.store import Store

Part = TypeVar("Part", bound=Class | Member)


class Draft:
    """Edits name the parts as they were induced."""

    def __init__(self, store: Store) -> None:
        self.store, self.induced = store, store.schema
        self.classes = list(self.induced.classes.values())
        self.members = list(self.induced.members)
        self._changes: dict[Class | Member, dict[str, Any]] = defaultdict(dict)

    @property
    def relations(self) -> list[Relation]:
        return [member for member in self.members if isinstance(member, Relation)]

    def edited(self, part: Part) -> Part:
        return replace(part, **self._changes[part]) if part in self._changes else part

    def change(self, part: Class | Member, **fields: Any) -> None:
        self._changes[part] |= fields

    def extend(self, part: Class | Member, **fields: tuple[Any, ...]) -> None:
        edited = self.edited(part)
        self.change(part, **{name: (*dict.fromkeys(getattr(edited, name) + more),) for name, more in fields.items()})

    def label(self, cls: Class) -> Property | None:
        name = self.edited(cls).label
        return next((prop for prop in self.induced.properties_of(cls) if self.edited(prop).name == name), None)

    def rename(self, prop: Property, phrase: str) -> None:
        name = self.free_name(prop.domain, phrase)
        if self.label(prop.domain) is prop:
            self.change(prop.domain, label=name)
        self.change(prop, name=name)

    def free_name(self, cls: Class, phrase: str) -> str:
        return name_of(phrase, {self.edited(member).name for member in self.members if member.domain is cls})

    def drop(self, member: Member) -> None:
        """A table that has lost one of its two ends is no longer a link table."""
        self.members = [each for each in self.members if each is not member]
        for relation in self.relations:
            if isinstance(link := relation.storage, LinkTable) and member in (link.to_subject, link.to_object):
                self.drop(relation)
                self.change(member.domain, auxiliary=False)

    def drop_class(self, cls: Class) -> None:
        self.classes.remove(cls)
        for member in self.members:
            if cls in (member.domain, member.range):
                self.drop(member)

    def finish(self) -> tuple[Schema, dict[Property, Property]]:
        """The edited schema, and what became of each property that is still in it."""
        classes = {cls: self.edited(cls) for cls in self.classes}
        names = {(member.domain, member.name): self.edited(member).name for member in self.members}
        properties: dict[Property, Property] = {}
        relations: dict[Relation, Relation] = {}
        for member in sorted(self.members, key=lambda each: isinstance(each.storage, LinkTable)):
            if isinstance(member, Property):
                keys = tuple(names[member.domain, key] for key in member.depends_on if (member.domain, key) in names)
                properties[member] = replace(self.edited(member), domain=classes[member.domain], depends_on=keys)
                continue
            storage = member.storage
            if isinstance(storage, LinkTable):
                storage = LinkTable(relations[storage.to_subject], relations[storage.to_object])
            domain, target = classes[member.domain], classes[member.range]
            relations[member] = replace(self.edited(member), domain=domain, range=target, storage=storage)
        members = (properties[each] if isinstance(each, Property) else relations[each] for each in self.members)
        return Schema(classes.values(), members), properties
