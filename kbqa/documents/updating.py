"""Bring an index up to date: read the files that changed, and write again the segments that they fall in."""

import hashlib
import json
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import accumulate, islice
from pathlib import Path

from kbqa import cache
from kbqa.documents import formats, segments
from kbqa.documents.catalog import Catalog, Entry
from kbqa.documents.passages import cut
from kbqa.documents.progress import Progress
from kbqa.errors import SourceError

BATCH_PASSAGES = 10_000  # on average


def update(old: Catalog, files: Sequence[Path], folder: Path) -> Catalog:
    """The folder holds the old catalog's segments, and gets the new one's."""
    with Progress() as progress:
        known = {entry.path: entry for entry in old.entries}
        reading = progress.track(files, "Reading documents", len(files))
        entries = [_examine(file, known.get(str(file.absolute())), folder, progress) for file in reading]
        batches = {_digest(batch): batch for batch in _batches(entries)}
        written = _write(
            {key: batch for key, batch in batches.items() if key not in old.batches}, old, folder, progress
        )
    return Catalog(entries, {key: written.get(key) or old.batches[key] for key in batches})


def _examine(file: Path, known: Entry | None, folder: Path, progress: Progress) -> Entry:
    entry = Entry(str(file.absolute()))
    try:
        stamp, is_settled = cache.stamp(file)
        if known and known.stamp == stamp:
            return known
        formats.check(file)
        entry = entry._replace(digest=cache.digest(file))
        entry = known if known and known.digest == entry.digest else _read(file, entry, folder, progress)
        if cache.stamp(file)[0] != stamp:  # what was read may not be what was digested
            return entry._replace(stamp="", digest=f"changing at {time.time_ns()}")
        return entry._replace(stamp=stamp if is_settled else "")
    except (OSError, SourceError) as error:
        if getattr(error, "errno", None) in cache.NO_ROOM:  # no fault of the file, which must not go missing for it
            raise
        return Entry(entry.path, problem=str(getattr(error, "strerror", None) or error))


def _read(file: Path, entry: Entry, folder: Path, progress: Progress) -> Entry:
    """The passages wait on disk, for they may be many and the file may yet turn out to be damaged."""
    passages = (passage for document in formats.read(file) for passage in cut(document, file))
    count = 0
    with _waiting(entry, folder).open("wb") as waiting:
        try:
            for passage in passages:
                waiting.write(segments.pack(passage))
                count += 1
                progress.show_if_slow()
        except SourceError as error:
            return entry._replace(problem=str(error))
    return entry._replace(passages=count, problem="" if count else "it has no text")


def _waiting(entry: Entry, folder: Path) -> Path:
    return folder / f"{hashlib.sha256(ascii(entry.path).encode()).hexdigest()}.waiting"


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    """Whether a file ends a batch depends on that file alone, so a change to one leaves the other batches alone."""
    batch = []
    for entry in (entry for entry in entries if entry.passages):
        batch.append(entry)
        if zlib.crc32(ascii(Path(entry.path).name).encode()) % BATCH_PASSAGES < entry.passages:
            yield batch
            batch = []
    if batch:
        yield batch


def _digest(batch: Iterable[Entry]) -> str:
    return hashlib.sha256(json.dumps([(entry.path, entry.digest) for entry in batch]).encode()).hexdigest()


def _write(
    batches: dict[str, list[Entry]], old: Catalog, folder: Path, progress: Progress
) -> dict[str, list[segments.Segment]]:
    if not batches:
        return {}
    reader = segments.Reader(old.segments, folder)
    counts = accumulate((entry.passages for entry in old.entries), initial=0)
    starts = {entry.path: start for entry, start in zip(old.entries, counts, strict=False)}

    def passages(entry: Entry) -> Iterator[bytes]:
        if (waiting := _waiting(entry, folder)).exists():
            with waiting.open("rb") as lines:
                yield from lines
            waiting.unlink()
        else:
            yield from map(reader.packed, range(starts[entry.path], starts[entry.path] + entry.passages))

    sizes = {key: sum(entry.passages for entry in batch) for key, batch in batches.items()}
    everything = (packed for batch in batches.values() for entry in batch for packed in passages(entry))
    with closing(progress.track(everything, "Indexing passages", sum(sizes.values()))) as tracked:
        return {key: [*segments.write(islice(tracked, size), folder)] for key, size in sizes.items()}
