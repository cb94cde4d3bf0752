"""A schema as plain data. Names are spelt as in forms, and whatever is added here appears in `kbqa schema`."""

from typing import Any

from kbqa.logic.show import word
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.storage import LinkTable

Description = dict[str, Any]


def describe(schema: Schema) -> Description:
    """Dictionaries, lists, texts, numbers, flags and None: nothing that JSON lacks."""
    return {"classes": [_class(cls, schema) for cls in schema.classes.values()]}


def _class(cls: Class, schema: Schema) -> Description:
    return {
        "name": word(cls.name),
        "size": cls.size,
        "label": word(cls.label) if cls.label else None,
        "parents": [word(parent) for parent in cls.parents],
        "auxiliary": cls.auxiliary,
        "aliases": list(cls.aliases),
        "properties": [_property(prop) for prop in schema.properties_of(cls)],
        "relations": [_relation(member) for member in schema.members_of(cls) if isinstance(member, Relation)],
    }


def _property(prop: Property) -> Description:
    return {
        "name": word(prop.name),
        "type": prop.range.value,
        "identifier": prop.identifier,
        "several_values": not prop.single,
        "missing": prop.domain.size - prop.present,
        "distinct": prop.distinct,
        "bounds": list(prop.bounds) if prop.bounds else None,
        "unit": prop.unit,
        "doubt": prop.doubt,
        "aliases": list(prop.aliases),
    }


def _relation(relation: Relation) -> Description:
    storage = relation.storage
    return {
        "name": word(relation.name),
        "range": word(relation.range.name),
        "cardinality": f"{'one' if relation.exclusive else 'many'}-to-{'one' if relation.single else 'many'}",
        "origin": "declared" if relation.declared else "inferred",
        "link_table": word(storage.to_subject.domain.name) if isinstance(storage, LinkTable) else None,
        "dangling_keys": relation.dangling,
        "aliases": list(relation.aliases),
        "inverse_aliases": list(relation.inverse_aliases),
    }
