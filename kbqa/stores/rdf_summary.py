"""All that kbqa needs of a graph besides the answers to queries, and its JSON for the cache."""

import json
from dataclasses import dataclass, is_dataclass
from typing import Any

from kbqa.logic.types import Scalar
from kbqa.schema.graph_triples import Node
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.storage import Arc, Edges, Instances, Literals

_KINDS = {kind.__name__: kind for kind in (Class, Property, Relation, Arc, Edges, Instances, Literals)}


@dataclass(frozen=True)
class Summary:
    schema: Schema
    names: list[list[str]]  # for each of the schema's properties
    labels: dict[Node, str]

    def to_json(self) -> str:
        classes = [_fields(each) for each in self.schema.classes.values()]
        return json.dumps([classes, [*map(_fields, self.schema.members)], self.names, self.labels])

    @staticmethod
    def from_json(text: bytes) -> "Summary":
        plain_classes, plain_members, names, labels = json.loads(text)
        classes = {each.name: each for each in (_restored(plain, {}) for plain in plain_classes)}
        members = (_restored(plain, classes) for plain in plain_members)
        return Summary(Schema(classes.values(), members), names, labels)


def _fields(record: object) -> dict[str, object]:
    return {type(record).__name__: {name: _plain(value) for name, value in vars(record).items()}}


def _plain(value: object) -> object:
    """What JSON has no type for is an object with one key, which tells its kind."""
    match value:
        case Class():
            return {"class": value.name}
        case Scalar():
            return {"scalar": value.value}
        case frozenset():
            return {"set": sorted(value)}
        case tuple():
            return [*map(_plain, value)]
    return _fields(value) if is_dataclass(value) else value


def _restored(plain: Any, classes: dict[str, Class]) -> Any:
    match plain:
        case {"class": name}:
            return classes[name]
        case {"scalar": name}:
            return Scalar(name)
        case {"set": items}:
            return frozenset(items)
        case list():
            return tuple(_restored(each, classes) for each in plain)
        case dict():
            [(kind, fields)] = plain.items()
            return _KINDS[kind](**{name: _restored(value, classes) for name, value in fields.items()})
    return plain
