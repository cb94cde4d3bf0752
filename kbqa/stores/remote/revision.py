"""A schema that was induced from a sample, with what only its server can say."""

from collections.abc import Callable
from dataclasses import replace

from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.storage import LinkTable


def revised(
    schema: Schema, of_class: Callable[[Class], Class], of_member: Callable[[Member], Member] = lambda each: each
) -> Schema:
    """Members are revised once they refer to the new classes."""
    classes = {cls: of_class(cls) for cls in schema.classes.values()}
    relations: dict[Relation, Relation] = {}

    def moved(member: Member) -> Member:
        if isinstance(member, Property):
            return replace(member, domain=classes[member.domain])
        storage = member.storage
        if isinstance(storage, LinkTable):  # its ends come before it
            storage = LinkTable(relations[storage.to_subject], relations[storage.to_object])
        relations[member] = replace(member, domain=classes[member.domain], range=classes[member.range], storage=storage)
        return relations[member]

    return Schema(classes.values(), [of_member(moved(member)) for member in schema.members])
