"""A cache of what is slow to work out from files, in the user's own cache folder.

An entry is a folder of files with a manifest of their digests. It is written apart and then renamed into place, so
that no process sees half of one. Nothing depends on the cache: when it fails, the work is done again. Entries lie on
shelves, each of which has the limits to itself.
"""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

FORMAT = 1
MAX_BYTES = 2 * 2**30
MAX_ENTRIES = 500

_TABLES = "tables"
_MANIFEST = "manifest.json"
_UNFINISHED = "unfinished-"
_ABANDONED_AFTER = 3600  # seconds


def key_of(paths: Iterable[Path], *details: object) -> str | None:
    """A name for the contents of some files as this kbqa reads them. None if they are not to be cached."""
    with suppress(OSError):
        if _folder():
            described = json.dumps([FORMAT, _own_digest(), [*map(_digest, paths)], details])
            return hashlib.sha256(described.encode()).hexdigest()
    return None


def find(key: str | None, shelf: str = _TABLES) -> Path | None:
    """The folder of an entry, if it is there and sound."""
    if not (key and (folder := _folder(shelf))):
        return None
    entry = folder / key
    with suppress(OSError):
        if _is_private(folder) and (entry / _MANIFEST).read_bytes() == _manifest(entry):
            with suppress(OSError):
                os.utime(entry)  # marks it as recently used
            return entry
        shutil.rmtree(entry)
    return None


def save(key: str | None, write: Callable[[Path], object], shelf: str = _TABLES, *, replace: bool = False) -> None:
    """Have `write` fill a folder, and keep that under `key`. It may give up by raising `OSError`."""
    with suppress(OSError):
        if not (key and (folder := _prepared(shelf))):
            return
        with TemporaryDirectory(prefix=_UNFINISHED, dir=folder) as unfinished:
            entry = Path(unfinished, key)
            entry.mkdir(mode=0o700)
            write(entry)
            (entry / _MANIFEST).write_bytes(_manifest(entry))
            for file in entry.iterdir():
                file.chmod(0o600)
            if _size(entry) <= MAX_BYTES:
                if replace or not find(key, shelf):
                    shutil.rmtree(folder / key, ignore_errors=True)
                entry.rename(folder / key)  # fails if another process was first
        _evict(folder)


@contextmanager
def scratch(shelf: str = _TABLES) -> Iterator[Path]:
    """A private folder for the moment. Within the cache, one that a killed process leaves is cleared up later."""
    try:
        temporary = TemporaryDirectory(prefix=_UNFINISHED, dir=_prepared(shelf))
    except OSError:
        temporary = TemporaryDirectory(prefix="kbqa-")
    with temporary as folder:
        yield Path(folder)


def _folder(shelf: str = _TABLES) -> Path | None:
    chosen = os.environ.get("KBQA_CACHE") or Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "kbqa")
    return None if chosen == "off" else Path(os.path.expanduser(chosen), shelf).absolute()  # noqa: PTH111


def _prepared(shelf: str) -> Path | None:
    if folder := _folder(shelf):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not _is_private(folder):
            folder.chmod(0o700)
    return folder


def _is_private(folder: Path) -> bool:
    status = folder.stat()
    return os.name != "posix" or (status.st_uid == os.getuid() and not status.st_mode & 0o077)


def _manifest(entry: Path) -> bytes:
    digests = {file.name: _digest(file) for file in sorted(entry.iterdir()) if file.name != _MANIFEST}
    return json.dumps({"format": FORMAT, "key": entry.name, "sha256": digests}).encode()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def _own_digest() -> str:
    """Of kbqa's code and ontology. A version number would miss the changes between releases."""
    package, ontology = Path(__file__).parent, Path(str(files("kbqa.ontology")))
    own = [*package.rglob("*.py"), *ontology.glob("*.*")]
    return hashlib.sha256("".join(map(_digest, sorted(own))).encode()).hexdigest()


def _size(entry: Path) -> int:
    return sum(file.stat().st_size for file in entry.iterdir())


def _evict(folder: Path) -> None:
    """Remove abandoned work, and the least recently used entries beyond the limits. Other files are left alone."""
    for unfinished in folder.glob(f"{_UNFINISHED}*"):
        if unfinished.stat().st_mtime < time.time() - _ABANDONED_AFTER:
            shutil.rmtree(unfinished, ignore_errors=True)
    entries = sorted(folder.glob("[0-9a-f]" * 64), key=lambda entry: entry.stat().st_mtime_ns, reverse=True)
    total = 0
    for position, entry in enumerate(entries):
        total += _size(entry)
        if total > MAX_BYTES or position >= MAX_ENTRIES:
            shutil.rmtree(entry, ignore_errors=True)
