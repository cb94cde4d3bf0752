"""A schema as plain data. Names are spelt as in forms, and whatever is added here appears in `kbqa schema`."""

from collections.abc import Mapping, Sequence
from typing import Any

from kbqa.logic import terms as t
from kbqa.logic.show import show, word
from kbqa.schema.model import Class, Definition, Property, Relation, Schema
from kbqa.schema.storage import Column, ForeignKey, LinkTable

Description = dict[str, Any]
Findings = Mapping[Class | Property, Description]  # more facts, from outside the schema


def describe(schema: Schema, findings: Findings | None = None) -> Description:
    """Dictionaries, lists, texts, numbers, flags and None: nothing that JSON lacks."""
    return {"classes": [_class(cls, schema, findings or {}) for cls in schema.classes.values()]}


def _class(cls: Class, schema: Schema, findings: Findings) -> Description:
    return {
        "name": word(cls.name),
        "size": cls.size,
        "label": word(cls.label) if cls.label else None,
        "parents": [word(parent) for parent in cls.parents],
        **findings.get(cls, {}),
        "auxiliary": cls.auxiliary,
        "aliases": list(cls.aliases),
        "properties": [_property(prop, findings) for prop in schema.properties_of(cls)],
        "relations": [_relation(member, schema) for member in schema.members_of(cls) if isinstance(member, Relation)],
        "definitions": [_definition(each) for each in schema.definitions if each.cls is cls],
    }


def _property(prop: Property, findings: Findings) -> Description:
    return {
        "name": word(prop.name),
        "type": prop.range.value,
        "identifier": prop.identifier,
        "unit": prop.unit,
        "several_values": not prop.single,
        "missing": prop.domain.size - prop.present,
        "distinct": prop.distinct,
        "bounds": list(prop.bounds) if prop.bounds else None,
        **findings.get(prop, {}),
        "fixed_by": [word(name) for name in prop.depends_on],
        "superseded": prop.superseded,
        "aliases": list(prop.aliases),
        "codes": [{"value": value, "phrase": phrase} for value, phrase in prop.codes],
        "doubt": prop.doubt,
    }


def _definition(definition: Definition) -> Description:
    kind = "filter" if isinstance(definition.function.body, t.Formula) else "measure"
    return {"name": definition.name, "type": kind, "form": show(definition.function)}


def _relation(relation: Relation, schema: Schema) -> Description:
    storage = relation.storage
    return {
        "name": word(relation.name),
        "range": word(relation.range.name),
        "cardinality": f"{'one' if relation.exclusive else 'many'}-to-{'one' if relation.single else 'many'}",
        "origin": "declared" if relation.declared else "inferred",
        "on": _columns(storage, schema.properties_of(relation.domain)) if isinstance(storage, ForeignKey) else [],
        "link_table": word(storage.to_subject.domain.name) if isinstance(storage, LinkTable) else None,
        "rows_lost": relation.dangling,
        "aliases": list(relation.aliases),
        "inverse_aliases": list(relation.inverse_aliases),
    }


def _columns(key: ForeignKey, visible: Sequence[Property]) -> list[str]:
    """Nothing is said of a join on columns that are hidden, or that are kbqa's own."""
    known = {prop.storage.name for prop in visible if isinstance(prop.storage, Column)}
    pairs = zip(key.columns, key.targets, strict=True)
    return [f"{column.name} = {target.name}" for column, target in pairs if column.name in known]
