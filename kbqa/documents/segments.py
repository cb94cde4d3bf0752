"""Passages in tantivy's segments, which are written one by one and never changed or merged.

tantivy's own updates leave deleted passages in the statistics of BM25, and merge in an order that differs from run to
run. Here an index is put together from whole segments, so that scores and ties depend on nothing but the documents.
"""

import json
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import tantivy

from kbqa.documents.analysis import ANALYZER, prepare
from kbqa.documents.passages import Passage

MAX_PASSAGES = 50_000  # of a segment
WORDS = "words"
SCHEMA = (
    tantivy.SchemaBuilder().add_text_field(WORDS, tokenizer_name=WORDS).add_bytes_field("packed", stored=True).build()
)

Segment: TypeAlias = dict[str, Any]  # as tantivy describes it in meta.json

_HEAP_BYTES = 256_000_000


def pack(passage: Passage) -> bytes:
    """One line. The path is left out, since it is spelt as each user of the index names it."""
    return json.dumps([passage.text, passage.title, passage.place, passage.marks]).encode() + b"\n"


def unpack(packed: bytes, path: Path) -> Passage:
    text, title, place, marks = json.loads(packed)
    return Passage(text, title, str(path), place, tuple(map(tuple, marks)))


def write(passages: Iterable[bytes], folder: Path) -> Iterator[Segment]:
    remaining = iter(passages)
    for first in remaining:
        with TemporaryDirectory(dir=folder) as apart:
            _index(chain([first], islice(remaining, MAX_PASSAGES - 1)), apart)
            for segment in json.loads(Path(apart, "meta.json").read_bytes())["segments"]:
                for file in Path(apart).glob(f"{name_of(segment)}.*"):
                    file.rename(folder / file.name)
                yield segment


def name_of(segment: Segment) -> str:
    """The stem of its files."""
    return str(segment["segment_id"]).replace("-", "")


def _index(passages: Iterable[bytes], folder: str) -> None:
    index = tantivy.Index(SCHEMA, folder)
    index.config_reader("manual")
    index.register_tokenizer(WORDS, ANALYZER)
    writer = index.writer(_HEAP_BYTES, num_threads=1)
    for packed in passages:
        text, title, *_ = json.loads(packed)
        document = tantivy.Document()
        document.add_text(WORDS, prepare(title))
        document.add_text(WORDS, prepare(text))
        document.add_bytes("packed", packed)
        writer.add_document(document)
    writer.commit()
    writer.wait_merging_threads()


class Reader:
    """Some segments of a folder, with their passages numbered in order."""

    def __init__(self, segments: Sequence[Segment], folder: Path) -> None:
        meta = folder / "meta.json"
        index = tantivy.Index(SCHEMA, str(folder))
        index.config_reader("manual")
        meta.write_text(json.dumps(json.loads(meta.read_bytes()) | {"segments": segments}), encoding="utf-8")
        index.reload()
        self._searcher = index.searcher()
        self._starts = [0, *accumulate(segment["max_doc"] for segment in segments)]

    def __len__(self) -> int:
        return self._searcher.num_docs

    def packed(self, number: int) -> bytes:
        segment = bisect_right(self._starts, number) - 1
        return bytes(self._searcher.doc(tantivy.DocAddress(segment, number - self._starts[segment]))["packed"][0])

    def search(self, query: tantivy.Query, limit: int) -> list[tuple[int, float]]:
        """The numbers of the best passages with their scores. Of equals, the earlier comes first."""
        hits = self._searcher.search(query, limit, count=False).hits
        return [(self._starts[address.segment_ord] + address.doc, score) for score, address in hits]

    def frequency(self, term: str) -> int:
        return self._searcher.doc_freq(WORDS, term)
