"""What an index was made from, and how it is kept in the cache."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import tantivy

from kbqa import cache
from kbqa.documents.finding import Collection
from kbqa.documents.segments import Segment, name_of

FORMAT = 1
SHELF = "documents"

_CATALOG = "catalog.json"


class Entry(NamedTuple):
    """What became of one file."""

    path: str  # absolute
    stamp: str = ""  # changes whenever the file does; empty if that is not certain
    digest: str = ""  # of its contents; empty if they were not seen
    passages: int = 0
    problem: str = ""


@dataclass(frozen=True)
class Catalog:
    """The files in the order of their passages, and the segments that hold each batch of files."""

    entries: list[Entry] = field(default_factory=list)
    batches: dict[str, list[Segment]] = field(default_factory=dict)

    @property
    def segments(self) -> list[Segment]:
        return [segment for batch in self.batches.values() for segment in batch]


def key_of(collection: Collection) -> str | None:
    roots = sorted(str(root.absolute()) for root in collection.roots)
    return cache.key_of([], FORMAT, tantivy.__version__, roots)  # type: ignore[attr-defined]


def fetch(key: str | None, folder: Path) -> Catalog:
    """Bring the cached segments into a folder, where no other process replaces or evicts them."""
    with suppress(OSError):
        if kept := cache.find(key, SHELF):
            files = [*kept.iterdir()]
            entries, batches = json.loads((kept / _CATALOG).read_bytes())
            catalog = Catalog([Entry(*entry) for entry in entries], batches)
            _share(catalog, files, folder)
            return catalog
    return Catalog()


def keep(key: str | None, catalog: Catalog, folder: Path) -> None:
    def write(kept: Path) -> None:
        _share(catalog, [*folder.iterdir()], kept)
        (kept / _CATALOG).write_text(json.dumps([catalog.entries, catalog.batches]), encoding="utf-8")

    cache.save(key, write, SHELF, replace=True)


def _share(catalog: Catalog, files: list[Path], target: Path) -> None:
    """Link or copy those of the files that make up the catalog's segments."""
    names = {*map(name_of, catalog.segments)}
    if names - {file.stem for file in files}:
        raise FileNotFoundError
    for file in (file for file in files if file.stem in names):
        cache.share(file, target)
