"""The kinds of document: one file for each, with a `read` that gives its blocks. Each is imported when first needed."""

import os
import stat
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from kbqa.documents.blocks import Document
from kbqa.documents.formats.records import holds_documents
from kbqa.errors import SourceError

MAX_MEBIBYTES = {"plain": 64, "markdown": 16, "html": 32, "pdf": 512, "word": 256, "records": 2048}

_SUFFIXES = {
    "plain": (".txt", ".text"),
    "markdown": (".md", ".markdown"),
    "html": (".html", ".htm"),
    "pdf": (".pdf",),
    "word": (".docx",),
    "records": (".jsonl", ".ndjson"),
}
_FORMATS = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes}


def is_document(path: Path) -> bool:
    name = _FORMATS.get(path.suffix.lower())
    return holds_documents(path) if name == "records" else name is not None


def check(path: Path) -> None:
    """Refuse what need not be opened to be refused."""
    status, limit = path.stat(), MAX_MEBIBYTES[_format(path)]
    if stat.S_ISDIR(status.st_mode):
        os.scandir(path).close()  # raises the reason why it was not searched
    if not stat.S_ISREG(status.st_mode):
        raise SourceError("it is not a regular file")
    if not status.st_size:
        raise SourceError("it is empty")
    if status.st_size > limit * 2**20:
        raise SourceError(f"it is too large: the limit for its kind is {limit:,} MiB")


def read(path: Path) -> Iterator[Document]:
    yield from import_module(f"{__name__}.{_format(path)}").read(path)


def _format(path: Path) -> str:
    return _FORMATS.get(path.suffix.lower(), "plain")
