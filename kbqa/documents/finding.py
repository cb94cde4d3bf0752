"""Tell the documents among some sources from the data."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from kbqa.documents.formats import is_document
from kbqa.errors import SourceError
from kbqa.settings import DOCUMENTS
from kbqa.stores.formats import format_of
from kbqa.stores.opening import HIDDEN, Openable, is_data, reading_sources
from kbqa.stores.remote.address import is_url
from kbqa.stores.table import Table

MAX_FILES = 100_000


@dataclass(frozen=True)
class Documents:
    """A file or a folder to be read as documents.

    Args:
        path: A file whose suffix says nothing else is read as plain text. The tables in a folder are left out.
    """

    path: str | os.PathLike[str]

    def __post_init__(self) -> None:
        if not isinstance(self.path, str | os.PathLike):
            raise SourceError(f"documents are given by their path, not as a {type(self.path).__name__}")
        if is_url(self.path):
            raise SourceError("documents are given by their path, not by a URL")


DataOrDocuments: TypeAlias = "Openable | Documents"


@dataclass(frozen=True)
class Collection:
    """The files of documents, and the paths that the user named for them."""

    roots: tuple[Path, ...]
    files: tuple[Path, ...]


def separate(sources: Sequence[DataOrDocuments]) -> tuple[list[Openable], Collection]:
    """The data and the documents. A file counts only once, and as what the user says it is."""
    with reading_sources():
        found = [(source, _documents(source)) for source in sources]
        tables = {_identity(each.path.expanduser()) for each in sources if isinstance(each, Table) and each.path}
        files: dict[object, Path] = {}
        for file in (file for _, own in found for file in own):
            if (identity := _identity(file)) not in tables:
                files.setdefault(identity, file)
        if len(files) > MAX_FILES:
            raise SourceError(f"there are more than {MAX_FILES:,} documents, which is the limit: name fewer folders")
        data = [each for source, own in found for each in _data(source, own, files)]
        roots = tuple(path for source, own in found if own and (path := _path(source)))
    return data, Collection(roots, tuple(files.values()))


def _path(source: DataOrDocuments) -> Path | None:
    named = source.path if isinstance(source, Documents) else source
    return Path(named).expanduser() if isinstance(named, str | os.PathLike) and not is_url(named) else None


def _documents(source: DataOrDocuments) -> list[Path]:
    if not (path := _path(source)):
        return []
    found = list(islice(_search(path), MAX_FILES + 1)) if path.is_dir() else []
    if not isinstance(source, Documents):
        return [path] if path.is_file() and is_document(path) and not _is_database(path) else found
    if found or path.is_file():
        return found or [path]
    if path.is_dir():
        raise SourceError(f"{path} holds no document that kbqa reads ({DOCUMENTS})")
    raise SourceError(f"{path} is not a regular file" if path.exists() else f"{path} does not exist")


def _is_database(path: Path) -> bool:
    return os.access(path, os.R_OK) and format_of(path) == "sqlite"


def _search(root: Path) -> Iterator[Path]:
    """The documents in a folder and below it, nearest first. A folder that cannot be listed is given as it is."""
    folders, seen = deque([root]), {_identity(root)}
    while folders:
        folder = folders.popleft()
        try:
            children = _visible(folder)
        except OSError:
            if folder is root:
                raise
            yield folder
            continue
        for child in children:
            if not os.path.isdir(child):  # noqa: PTH112 (`Path` may raise)
                yield from filter(is_document, [child])
            elif (identity := _identity(child)) not in seen and not root.resolve().is_relative_to(child.resolve()):
                seen.add(identity)
                folders.append(child)


def _data(source: DataOrDocuments, own: Sequence[Path], documents: dict[object, Path]) -> list[Openable]:
    """What is left of a source without its documents."""
    if isinstance(source, Documents):
        return []
    if not (documents and (path := _path(source))):
        return [source]
    files = _visible(path) if path.is_dir() else [path]
    others = [file for file in files if _identity(file) not in documents]
    if others == files and not own:
        return [source]
    return [file for file in others if file.is_file() and is_data(file)]


def _visible(folder: Path) -> list[Path]:
    return [folder / name for name in sorted(each.name for each in folder.iterdir()) if not name.startswith(HIDDEN)]


def _identity(path: Path) -> object:
    """The same for all the names of a file."""
    try:
        status = path.stat()
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()
