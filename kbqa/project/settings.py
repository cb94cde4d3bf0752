"""What a project file says, checked for its shape. Whether it fits the data is for `overlay` to find."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import get_args

from kbqa.project.nodes import Node, Text, load
from kbqa.stores.declared import ColumnType
from kbqa.stores.remote.address import is_url

VERSION = 1
SUFFIXES = (".yaml", ".yml")
TYPES: tuple[str, ...] = get_args(ColumnType)


@dataclass(frozen=True)
class Settings:
    name: Text

    @property
    def says_something(self) -> bool:
        """A bare name, as `kbqa init` writes them, does no harm when the data no longer has it."""
        return any(getattr(self, field.name) for field in fields(self) if field.name not in ("name", "in_graph"))


@dataclass(frozen=True)
class PropertySettings(Settings):
    synonyms: tuple[str, ...]
    type: Text | None
    codes: tuple[tuple[Text, str], ...]
    hidden: Text | None


@dataclass(frozen=True)
class JoinSettings:
    columns: tuple[Text, ...]
    table: Text
    keys: tuple[Text, ...]


@dataclass(frozen=True)
class RelationSettings(Settings):
    phrases: tuple[str, ...]
    inverse_phrases: tuple[str, ...]
    join: JoinSettings | None
    remove: Text | None


@dataclass(frozen=True)
class DefinitionSettings(Settings):
    form: Text
    is_filter: bool


@dataclass(frozen=True)
class ClassSettings(Settings):
    in_graph: bool  # it stands under `classes`, not `tables`
    synonyms: tuple[str, ...]
    label: Text | None
    properties: tuple[PropertySettings, ...]
    relations: tuple[RelationSettings, ...]
    definitions: tuple[DefinitionSettings, ...]


@dataclass(frozen=True)
class Project:
    start: Text
    sources: dict[Path | str, Text]
    classes: tuple[ClassSettings, ...]
    lessons: Node  # for `kbqa.teaching` to read


def read_project(path: Path) -> Project:
    root = load(path)
    _check_version(root)  # first, since a newer file may well have keys that are unknown here
    _, sources, tables, classes, lessons = root.fields("version", "sources", "tables", "classes", "lessons")
    entries = (_class(entry, in_graph=node is classes) for node in (tables, classes) for entry in node.entries())
    found = tuple(each for each in entries if each.says_something)
    return Project(sources.key, {_source(each): each for each in sources.texts()}, found, lessons)


def _check_version(root: Node) -> None:
    version = next((entry.text() for entry in root.entries() if entry.key.text == "version"), None)
    if not version:
        raise root.key.error(f"a project file starts with `version: {VERSION}`")
    if version.text != str(VERSION):
        newer = version.text.isdecimal() and float(version.text) > VERSION
        problem = f"version {version.text} needs a newer kbqa" if newer else f"there is no version {version.text!r}"
        raise version.error(f"{problem}; this one reads version {VERSION}")


def _source(written: Text) -> Path | str:
    if is_url(written.text):
        return written.text
    try:
        path = written.path.resolve().parent if written.path.is_symlink() else written.path.parent
        path /= Path(written.text).expanduser()
        found = bool(written.text) and path.exists()
    except (OSError, RuntimeError):
        found = False
    if not found:
        raise written.error(f"the source {written.text!r} does not exist; paths start from this file's folder")
    if path.suffix.lower() in SUFFIXES and not path.is_dir():
        raise written.error("a project file cannot be a source of another; open them together instead")
    return path


def _class(node: Node, *, in_graph: bool) -> ClassSettings:
    keys = "synonyms", "label", "columns", "properties", "relations", "measures", "filters"
    synonyms, label, columns, properties, relations, measures, filters = node.fields(*keys)
    definitions = [*_definitions(measures, is_filter=False), *_definitions(filters, is_filter=True)]
    return ClassSettings(
        node.key,
        in_graph,
        _phrases(synonyms),
        label.text(),
        tuple(each for each in map(_property, [*columns.entries(), *properties.entries()]) if each.says_something),
        tuple(each for each in map(_relation, relations.entries()) if each.says_something),
        tuple(definitions),
    )


def _property(node: Node) -> PropertySettings:
    synonyms, kind, codes, hidden = node.fields("synonyms", "type", "codes", "hidden")
    meanings = tuple((code.key, phrase) for code in codes.entries() for phrase in _phrases(code))
    return PropertySettings(node.key, _phrases(synonyms), kind.choice(*TYPES), meanings, hidden.flag())


def _relation(node: Node) -> RelationSettings:
    phrases, inverse, columns, table, keys, remove = node.fields(
        "phrases", "inverse_phrases", "column", "to", "key", "remove"
    )
    join = None
    if columns.texts() or table.text() or keys.texts():
        if not ((target := table.text()) and columns.texts() and len(columns.texts()) == len(keys.texts())):
            raise node.error("needs `column`, `to` and `key`, with as many keys as columns, to be a join")
        join = JoinSettings(columns.texts(), target, keys.texts())
        _phrase(node.key)
    if join and remove.flag():
        raise node.error("cannot be both added and removed")
    return RelationSettings(node.key, _phrases(phrases), _phrases(inverse), join, remove.flag())


def _definitions(node: Node, *, is_filter: bool) -> Iterator[DefinitionSettings]:
    for entry in node.entries():
        if not (form := entry.text()):
            raise entry.error("needs a form, such as λx.price(x) * 2")
        _phrase(entry.key)
        yield DefinitionSettings(entry.key, form, is_filter)


def _phrases(node: Node) -> tuple[str, ...]:
    return tuple(map(_phrase, node.texts()))


def _phrase(written: Text) -> str:
    if not any(map(str.isalnum, written.text)):
        raise written.error(f"{written.text!r} has no word in it")
    return " ".join(written.text.split())
