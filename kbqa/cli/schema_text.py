"""Descriptions of schemas, for people to read: one line for each class, property, relation and definition."""

import textwrap
from collections.abc import Iterator, Sequence

from kbqa.cli.table import pad
from kbqa.display import value_text
from kbqa.schema.describe import Description

WIDTH = 100
LISTED_PHRASES = 3
LISTED_VALUES = 6
LISTED_NAMES = 20

_LAID_OUT = {"name", "size", "type", "range", "properties", "relations", "definitions"}


def schema_lines(schemas: Sequence[Description]) -> Iterator[str]:
    blocks: list[list[str]] = []
    for number, schema in enumerate(schemas, start=1):
        if len(schemas) > 1:
            blocks.append([f"# Schema {number} of {len(schemas)}"])
        blocks.extend(_blocks(schema["classes"]) or [["No classes"]])
    for at, block in enumerate(blocks):
        yield from ["", *block] if at else block


def _blocks(classes: Sequence[Description]) -> list[list[str]]:
    """An ontology may declare hundreds of classes that nothing belongs to. Then they are only named."""
    empty = [cls for cls in classes if not cls["size"]]
    folded = empty if len(empty) > LISTED_NAMES else []
    shown = [cls for cls in classes if cls["size"] or not folded]
    blocks = [
        *(_class_block(cls) for cls in shown if _members(cls)),
        [_heading(cls) for cls in shown if not _members(cls)],
        _only_named("Empty classes", folded),
    ]
    return [block for block in blocks if block]


def _class_block(cls: Description) -> list[str]:
    unused = [prop for prop in cls["properties"] if 0 < cls["size"] == prop["missing"]]
    members = [member for member in _members(cls) if member not in unused]
    names = pad([member["name"] for member in members])
    kinds = pad([member.get("type") or f"-> {member['range']}" for member in members])
    lines = [f"{name}  {kind}  {_facts(member)}" for name, kind, member in zip(names, kinds, members, strict=True)]
    return [_heading(cls), *(f"  {line}".rstrip() for line in [*lines, *_only_named("No values", unused)])]


def _members(cls: Description) -> list[Description]:
    return [*cls["properties"], *cls["relations"], *cls["definitions"]]


def _heading(cls: Description) -> str:
    return f"{cls['name']} ({cls['size']:,})  {_facts(cls)}".rstrip()


def _only_named(label: str, descriptions: Sequence[Description]) -> list[str]:
    names = _some([each["name"] for each in descriptions], LISTED_NAMES)
    return textwrap.wrap(f"{label}: {names}", WIDTH, subsequent_indent="  ", break_on_hyphens=False) if names else []


def _facts(description: Description) -> str:
    unsaid = {*_LAID_OUT, description.get("type")}  # that a flag is a flag
    if 0 < len(description.get("category", ())) <= LISTED_VALUES:
        unsaid.add("distinct")
    return "; ".join(_fact(key, value) for key, value in description.items() if value and key not in unsaid)


def _fact(key: str, value: object) -> str:
    label = key.replace("_", " ")
    match key, value:
        case "bounds", [least, greatest]:
            return f"{value_text(least)} to {value_text(greatest)}"
        case "cardinality" | "origin" | "form", str(text):
            return text
        case "adds_up", str(how):
            return {"yes": "adds up", "no": "summed only if asked"}.get(how, f"adds up, but {how}")
        case "category", list(values):
            return f"category: {', '.join(values[:LISTED_VALUES])}{', ...' * (len(values) > LISTED_VALUES)}"
        case "codes", list(codes):
            return "codes: " + ", ".join(f"{value_text(code['value'])} = {code['phrase']}" for code in codes)
        case "rows_lost", 1:
            return "1 row lost"
        case _, True:
            return label
        case _, int(count):
            return f"{count:,} {label}"
        case _, list(phrases):
            return f"{label}: {_some(phrases, LISTED_PHRASES)}"
    return f"{label}: {value}"


def _some(texts: Sequence[str], limit: int) -> str:
    return ", ".join(texts[:limit]) + (f" and {len(texts) - limit:,} more" if len(texts) > limit else "")
