"""Open sources among which there may be project files."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, cast

from kbqa.documents.finding import Collection, DataOrDocuments, separate
from kbqa.errors import SourceError
from kbqa.project.draft import Draft
from kbqa.project.lookup import find_classes, find_properties, own_name
from kbqa.project.nodes import Text
from kbqa.project.overlay import overlay
from kbqa.project.settings import SUFFIXES, ClassSettings, read_project
from kbqa.schema.model import Property
from kbqa.stores.declared import ColumnType
from kbqa.stores.opening import Openable, open_stores
from kbqa.stores.remote.address import is_url
from kbqa.stores.store import Store

if TYPE_CHECKING:
    from kbqa.documents.index import Index

_Types = Mapping[tuple[str, str], Text]


def is_project(source: DataOrDocuments) -> bool:
    if not isinstance(source, str | os.PathLike) or is_url(source):
        return False
    return Path(source).suffix.lower() in SUFFIXES and not os.path.isdir(source)  # noqa: PTH112 (`Path` may raise)


def project_files(sources: Sequence[DataOrDocuments]) -> list[Path]:
    return [*{Path(os.path.expanduser(cast(str, each))): 0 for each in sources if is_project(each)}]  # noqa: PTH111


def open_all(sources: Sequence[DataOrDocuments]) -> tuple[list[Store], Index | None]:
    """The stores of the data, and one index of all the documents if there are any."""
    stores, documents = _open_data(sources)
    if not documents.files:
        return stores, None
    with _closed_on_failure(stores):
        from kbqa.documents.index import open_index  # late, so that tables alone need no tantivy

        return stores, open_index(documents, required=not stores)


def open_sources(sources: Sequence[DataOrDocuments]) -> list[Store]:
    """The data alone. Documents are passed over."""
    stores, _ = _open_data(sources)
    if not stores:
        raise SourceError("there are only documents here, and no tables or graphs: ask questions of them directly")
    return stores


def _open_data(sources: Sequence[DataOrDocuments]) -> tuple[list[Store], Collection]:
    """What a project file says holds for all that is opened with it."""
    projects = [*map(read_project, project_files(sources))]
    listed = {path: where for project in projects for path, where in project.sources.items()}
    data, documents = separate([*listed, *(source for source in sources if not is_project(source))])
    classes = [settings for project in projects for settings in project.classes]
    if documents.files and not data and not classes:
        return [], documents
    if projects and not data:
        raise projects[0].start.error("there is no data: list some under `sources`")
    return _open_overlaid(data, listed, classes) if projects else open_stores(data), documents


def _open_overlaid(
    data: Sequence[Openable], listed: Mapping[Path | str, Text], classes: Sequence[ClassSettings]
) -> list[Store]:
    stores = _open_typed(data, listed, classes)
    with _closed_on_failure(stores):
        for prop, kind in _typed_properties(stores, classes):
            if prop.range.value != kind.text.partition("-")[0]:
                raise kind.error(f"{own_name(prop)!r} is stored as a {prop.range}, and cannot be given another type")
        return overlay(stores, classes)


def _open_typed(
    data: Sequence[Openable], listed: Mapping[Path | str, Text], classes: Sequence[ClassSettings]
) -> list[Store]:
    """Stores know columns by the data's own names. Any other spelling is understood only once the data is open."""
    written = {(cls.name.text, each.name.text): each.type for cls in classes for each in cls.properties if each.type}
    stores = _open(data, listed, written)
    with _closed_on_failure(stores):
        meant = {(own_name(prop.domain), own_name(prop)): kind for prop, kind in _typed_properties(stores, classes)}
    if meant == written:
        return stores
    _close(stores)
    return _open(data, listed, meant)


def _open(data: Sequence[Openable], listed: Mapping[Path | str, Text], types: _Types) -> list[Store]:
    """A store's complaint gets the line that names its column or its file."""
    try:
        return open_stores(data, {column: cast(ColumnType, kind.text) for column, kind in types.items()})
    except SourceError as error:
        typed = [kind for (_, name), kind in types.items() if f"{name!r} cannot be read as {kind.text}" in str(error)]
        named = sorted((path for path in listed if str(path) in str(error)), key=lambda path: -len(str(path)))
        if places := typed or [listed[path] for path in named]:
            raise places[0].error(str(error)) from error
        raise


def _typed_properties(stores: Sequence[Store], classes: Sequence[ClassSettings]) -> Iterator[tuple[Property, Text]]:
    drafts = [Draft(store) for store in stores]
    for cls in classes:
        for each in cls.properties:
            if kind := each.type:
                owners = find_classes(cls.name, drafts, in_graph=cls.in_graph)
                yield from ((prop, kind) for _, prop in find_properties(each.name, owners))


@contextmanager
def closing_all(stores: Sequence[Store]) -> Iterator[Sequence[Store]]:
    try:
        yield stores
    finally:
        _close(stores)


@contextmanager
def _closed_on_failure(stores: Sequence[Store]) -> Iterator[None]:
    try:
        yield
    except BaseException:
        _close(stores)
        raise


def _close(stores: Sequence[Store]) -> None:
    for store in stores:
        store.close()
