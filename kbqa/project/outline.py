"""The text of a new project file: every name that can be given settings, with what was induced of it as a comment."""

import re
from collections import ChainMap, defaultdict
from collections.abc import Iterator, Sequence

import yaml

from kbqa.project.findings import findings
from kbqa.project.lookup import own_name
from kbqa.project.nodes import MAX_BYTES
from kbqa.project.settings import TYPES, VERSION
from kbqa.schema.describe import Findings
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.storage import ForeignKey, LinkTable, Table
from kbqa.stores.store import Store

MAX_COMMENT = 120
MAX_KEY = 200  # YAML allows a key 1,024 characters, and an escape can take several

_PLAIN = re.compile(r"(?!null$)[\w./]([\w ./()%-]*[\w./()%])?")

_GUIDE = f"""\
# Below is what kbqa found, with its findings as comments. Write under a name to add to them or to correct them:
#
#   orders:
#     synonyms: [purchase, sale]
#     label: reference                     # the column by which a row is shown
#     columns:
#       status:
#         synonyms: [stage]
#         codes: {{S: shipped, C: [cancelled, called off]}}
#       placed: {{type: date-dmy}}           # {", ".join(TYPES)}
#       card number: {{hidden: true}}
#     relations:
#       customer: {{phrases: [placed by], inverse_phrases: [placed]}}
#       courier: {{column: carried by, to: staff, key: id}}    # a join that was missed
#       region: {{remove: true}}                               # a join that is wrong
#     measures:
#       revenue: λx.price(x) * quantity(x)   # forms use the names that `kbqa schema` shows
#     filters:
#       large order: λx.revenue(x) > 1000"""


def outline(sources: Sequence[str], stores: Sequence[Store]) -> str:
    schemas, found = [store.schema for store in stores], ChainMap(*(dict(findings(store)) for store in stores))
    head = [heading(sources), _GUIDE]
    body = [*_section("tables", "columns", schemas, found), *_section("classes", "properties", schemas, found)]
    whole = _text([*head, *body])
    if len(whole.encode()) <= MAX_BYTES // 2:
        return whole
    return _text([*head, "", "tables:  # too many to list: `kbqa schema` shows them"])


def heading(sources: Sequence[str]) -> str:
    listed = (f"  - {_scalar(source)}" for source in sources)
    return _text([f"version: {VERSION}", "", "sources:  # from the folder of this file", *listed])


def _text(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _section(heading: str, subheading: str, schemas: Sequence[Schema], found: Findings) -> Iterator[str]:
    """Tables of one name in several sources share an entry, as they share its settings."""
    namesakes: dict[str, list[tuple[Class, Schema]]] = defaultdict(list)
    for schema in schemas:
        for cls in schema.classes.values():
            if isinstance(cls.storage, Table) == (heading == "tables") and (cls.size or heading == "tables"):
                namesakes[own_name(cls)].append((cls, schema))
    if namesakes:
        yield from ("", f"{heading}:")
    for at, (name, classes) in enumerate(namesakes.items()):
        members = [member for cls, schema in classes for member in schema.members_of(cls)]
        yield from [""] * bool(at)
        yield from _entries({name: _about_class(classes[0][0], found)}, depth=1)
        properties = [member for member in members if isinstance(member, Property)]
        yield from _group(subheading, {own_name(prop): _about_property(prop, found) for prop in properties})
        yield from _group("relations", {m.name: _about_relation(m) for m in members if isinstance(m, Relation)})


def _group(heading: str, comments: dict[str, str]) -> list[str]:
    return [f"    {heading}:", *_entries(comments, depth=3)] if comments else []


def _entries(comments: dict[str, str], depth: int) -> Iterator[str]:
    indent, keys = "  " * depth, [_scalar(name) for name in comments]
    width = max((len(key) + 1 for key in keys if len(key) < 40), default=0)
    for key, comment in zip(keys, map(_comment, comments.values()), strict=True):
        if len(key) > MAX_KEY:
            yield from (f"{indent}? {key}", f"{indent}:  {comment}")
        else:
            yield f"{indent}{key + ':':<{width}}  {comment}"


def _about_class(cls: Class, found: Findings) -> str:
    label = f", shown by {cls.label}" if cls.label else ""
    origin = f", derived from {', '.join(parts)}" if (parts := found[cls]["derived_from"]) else ""
    return f"class {cls.name} ({cls.size:,}){label}{origin}"


def _about_property(prop: Property, found: Findings) -> str:
    facts = [
        f"{prop.range} in {prop.unit}" if prop.unit else str(prop.range),
        "identifier" if prop.identifier else None,
        f"doubt: {prop.doubt}" if prop.doubt else None,
        ", ".join(found[prop]["category"]),
    ]
    return "; ".join(filter(None, facts))


def _about_relation(relation: Relation) -> str:
    target, origin = own_name(relation.range), "declared" if relation.declared else "inferred"
    match relation.storage:
        case ForeignKey(columns, keys):
            return f"{origin}: {', '.join(c.name for c in columns)} -> {target} ({', '.join(k.name for k in keys)})"
        case LinkTable(end, _):
            return f"{origin}: -> {target}, through {own_name(end.domain)}"
    return f"-> {target}"


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text) and not text.startswith("..."):
        return text
    quoted: str = yaml.dump(text, default_style='"', allow_unicode=True, width=2**30)
    return quoted.rstrip("\n")


def _comment(text: str) -> str:
    line = "".join(char if char.isprintable() else " " for char in text)
    return f"# {line if len(line) <= MAX_COMMENT else line[: MAX_COMMENT - 1] + '…'}"
