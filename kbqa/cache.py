"""A cache of what is slow to work out from files, in the user's own cache folder.

An entry is a folder of files with a manifest of their checksums. It is written apart and then renamed into place, so
that no process sees half of one, and is checked whole before each use. Nothing depends on the cache: when it fails, the
work is done again. Entries lie on shelves, each of which has the limits to itself.
"""

import errno
import hashlib
import json
import os
import shutil
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

FORMAT = 2
MAX_BYTES = 16 * 2**30  # and no more than half of the room that the disk has for it
MAX_ENTRIES = 500
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

_TABLES, _DIGESTS = "tables", "digests"
_MANIFEST = "manifest.json"
_UNFINISHED = "unfinished-"
_ABANDONED_AFTER = 3600 if sys.platform == "win32" else 10  # seconds, if no process holds it
_CLOCK_TICK = 2  # seconds, on the coarsest file systems
_LARGE = 2**24  # bytes of a file whose digest is worth remembering


def key_of(paths: Iterable[Path], *details: object) -> str | None:
    """A name for the contents of some files as this kbqa reads them. None if they are not to be cached."""
    with suppress(OSError):
        if _folder():
            return _name([FORMAT, _own_digest(), [*map(digest, paths)], details])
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
        _remove(entry)
    return None


def save(key: str | None, write: Callable[[Path], object], shelf: str = _TABLES, *, replace: bool = False) -> None:
    """Have `write` fill a folder, and keep that under `key`. It may give up by raising `OSError`."""
    with suppress(OSError):
        if not (key and (folder := _prepared(shelf))):
            return
        with _unfinished(folder) as unfinished:
            entry = unfinished / key
            entry.mkdir(mode=0o700)
            write(entry)
            (entry / _MANIFEST).write_bytes(_manifest(entry))
            for file in entry.iterdir():
                file.chmod(0o600)
            if _size(entry) <= MAX_BYTES:
                if replace or not find(key, shelf):
                    _remove(folder / key)
                entry.rename(folder / key)  # fails if another process was first
        _evict(folder)


@contextmanager
def scratch(shelf: str = _TABLES) -> Iterator[Path]:
    """A private folder for the moment. Within the cache, one that a killed process leaves is cleared up later."""
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(_unfinished(_prepared(shelf)))
        except OSError:
            folder = stack.enter_context(_unfinished(None))
        yield folder


def share(file: Path, folder: Path) -> None:
    """Put a file that never changes in another folder too, where it outlasts the eviction of the first."""
    try:
        os.link(file, folder / file.name)
    except OSError:
        shutil.copyfile(file, folder / file.name)


def stamp(path: Path) -> tuple[str, bool]:
    """What changes whenever a file does, and whether that is certain.

    No program can set the time of a change of status, which Windows does not keep. And a file that has just changed can
    do so again within the same tick of the clock.
    """
    status = path.stat()
    settled = os.name == "posix" and max(status.st_mtime, status.st_ctime) < time.time() - _CLOCK_TICK
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}", settled


def digest(path: Path) -> str:
    """Of the contents of a file. A large one is read again only when its stamp has changed."""
    with path.open("rb") as file:  # first, since that makes a network file system look at the file afresh
        before, settled = stamp(path)
        key = _name([str(path.resolve()), before]) if settled and path.stat().st_size >= _LARGE else None
        if entry := find(key, _DIGESTS):
            with suppress(OSError):
                return (entry / "sha256").read_text(encoding="ascii")
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if stamp(path)[0] == before:
        save(key, lambda folder: (folder / "sha256").write_text(found, encoding="ascii"), _DIGESTS)
    return found


def _name(described: object) -> str:
    return hashlib.sha256(json.dumps(described).encode()).hexdigest()


def _folder(shelf: str = _TABLES) -> Path | None:
    chosen = os.environ.get("KBQA_CACHE") or Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "kbqa")
    return None if chosen == "off" else Path(os.path.expanduser(chosen), shelf).absolute()  # noqa: PTH111


def _prepared(shelf: str) -> Path | None:
    """Abandoned work goes first, since it may be what has filled the disk."""
    if folder := _folder(shelf):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not _is_private(folder):
            folder.chmod(0o700)
        for unfinished in folder.glob(f"{_UNFINISHED}*"):
            with suppress(OSError):
                if unfinished.stat().st_mtime < time.time() - _ABANDONED_AFTER:
                    with _held(unfinished):
                        _remove(unfinished)
    return folder


@contextmanager
def _unfinished(shelf: Path | None) -> Iterator[Path]:
    temporary = TemporaryDirectory(prefix=_UNFINISHED if shelf else "kbqa-", dir=shelf, ignore_cleanup_errors=True)
    with temporary as folder, ExitStack() as stack:
        with suppress(OSError):  # where there are no locks, nobody can take one to remove it either
            stack.enter_context(_held(Path(folder)))
        yield Path(folder)


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    """Raises `OSError` if it is held already. The system lets go of it when the process ends, however that is."""
    with ExitStack() as stack:
        if sys.platform != "win32":  # which removes no file that is open
            import fcntl

            stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


def _is_private(folder: Path) -> bool:
    status = folder.stat()
    return os.name != "posix" or (status.st_uid == os.getuid() and not status.st_mode & 0o077)


def _manifest(entry: Path) -> bytes:
    sums = {file.name: _checksum(file) for file in sorted(entry.iterdir()) if file.name != _MANIFEST}
    return json.dumps({"format": FORMAT, "key": entry.name, "files": sums}).encode()


def _checksum(path: Path) -> tuple[int, int]:
    """Its size and CRC, which is several times as quick as a digest. Only its owner can write here to forge one."""
    with path.open("rb", buffering=0) as file:
        crc = 0
        while block := file.read(2**18):
            crc = zlib.crc32(block, crc)
        return file.tell(), crc


@cache
def _own_digest() -> str:
    """Of kbqa's code and ontology. A version number would miss the changes between releases."""
    package, ontology = Path(__file__).parent, Path(str(files("kbqa.ontology")))
    own = [*package.rglob("*.py"), *ontology.glob("*.*")]
    return _name([hashlib.sha256(file.read_bytes()).hexdigest() for file in sorted(own)])


def _size(entry: Path) -> int:
    return sum(file.stat().st_size for file in entry.glob("*"))


def _remove(entry: Path) -> None:
    shutil.rmtree(entry, ignore_errors=True)
    with suppress(OSError):
        entry.unlink()  # it may be damaged so far as to be no folder


def _evict(folder: Path) -> None:
    """Remove the least recently used entries beyond the limits. Other files are left alone."""
    entries = sorted(folder.glob("[0-9a-f]" * 64), key=lambda entry: entry.stat().st_mtime_ns, reverse=True)
    sizes = [*map(_size, entries)]
    room = min(MAX_BYTES, (shutil.disk_usage(folder).free + sum(sizes)) // 2)
    for position, (entry, size) in enumerate(zip(entries, sizes, strict=True)):
        if size > room or position >= MAX_ENTRIES:
            _remove(entry)
        else:
            room -= size
