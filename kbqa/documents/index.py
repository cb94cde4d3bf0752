"""Search the passages of some documents."""

import hashlib
import json
import math
import warnings
import weakref
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import accumulate
from pathlib import Path

from tantivy import Occur, Query

from kbqa import cache
from kbqa.documents import analysis, catalog
from kbqa.documents.finding import Collection
from kbqa.documents.passages import Passage
from kbqa.documents.segments import SCHEMA, WORDS, Reader, unpack
from kbqa.documents.updating import update
from kbqa.errors import SourceError
from kbqa.resources import ontology

_ADVICE = "make room on the disk, or name another folder in $KBQA_CACHE"


class Index:
    """The documents as they were when it was opened. It may be shared between threads.

    Attributes:
        fingerprint: Changes with the names and the contents of the files.
        skipped: One line for each file that could not be read, with the cause.
        is_incidental: It holds only a README and the like, which were found beside some data.
    """

    is_incidental = False

    def __init__(self, collection: Collection) -> None:
        with ExitStack() as on_failure:
            try:
                folder = on_failure.enter_context(cache.scratch(catalog.SHELF))
                key = catalog.key_of(collection)
                cached = catalog.fetch(key, folder)
                current = update(cached, collection.files, folder)
                self._reader: Reader | None = Reader(current.segments, folder)
            except (OSError, ValueError) as error:  # tantivy raises the second for the first
                why = _one_line(str(getattr(error, "strerror", None) or error))
                raise SourceError(f"cannot write the index of the documents ({why}); {_ADVICE}") from error
            if current != cached:
                catalog.keep(key, current, folder)
            self._remove = weakref.finalize(self, on_failure.pop_all().close)
        self._files = collection.files
        self._starts = [0, *accumulate(entry.passages for entry in current.entries)]
        read = [*zip(self._files, current.entries, strict=True)]
        contents = [(file.name, entry.digest) for file, entry in read if entry.passages]
        self.fingerprint = hashlib.sha256(json.dumps([catalog.FORMAT, contents]).encode()).hexdigest()
        self.skipped = [_one_line(f"cannot read {file}: {entry.problem}") for file, entry in read if entry.problem]

    def __len__(self) -> int:
        return self._starts[-1]

    def search(self, clauses: Sequence[tuple[str, float]], limit: int) -> list[tuple[Passage, float]]:
        """The best passages by BM25 over title and text. Of equals, the one that `passages` gives first is first.

        Args:
            clauses: Words, each with its weight. Several words in one clause are a phrase. Any clause may match.
        """
        wanted = [(terms, boost) for words, boost in clauses if boost > 0 and (terms := self.terms(words))]
        if not wanted or (limit := min(limit, len(self))) < 1:
            return []
        query = Query.boolean_query([(Occur.Should, Query.boost_query(_query(each), boost)) for each, boost in wanted])
        return [(self._passage(number), score) for number, score in self._open().search(query, limit)]

    def terms(self, text: str) -> list[str]:
        """Words in lower case, without accents and stemmed; Chinese as its characters and their pairs."""
        return analysis.terms(text)

    def rarity(self, term: str) -> float:
        """The inverse document frequency of one of the `terms`, as BM25 has it."""
        holders = self._open().frequency(term)
        return math.log(1 + (len(self) - holders + 0.5) / (holders + 0.5))

    def passages(self) -> Iterator[Passage]:
        return map(self._passage, range(len(self)))

    def sample(self, most: int) -> Iterator[Passage]:
        """Evenly spread."""
        return map(self._passage, range(0, len(self), max(math.ceil(len(self) / most), 1)))

    def close(self) -> None:
        self._reader = None
        self._remove()

    def _passage(self, number: int) -> Passage:
        return unpack(self._open().packed(number), self._files[bisect_right(self._starts, number) - 1])

    def _open(self) -> Reader:
        if (reader := self._reader) is None:
            raise SourceError("the documents have been closed")
        return reader


def open_index(collection: Collection, *, required: bool) -> Index:
    """Warns of the files that cannot be read. If that is all of them and some are `required`, it is an error."""
    index = Index(collection)
    index.is_incidental = not required and all(_accompanies(file, collection) for file in collection.files)
    try:
        if required and not len(index):
            raise SourceError("\n".join(index.skipped))
        for line in index.skipped:
            warnings.warn(line, stacklevel=4)
    except BaseException:
        index.close()
        raise
    return index


def _accompanies(file: Path, collection: Collection) -> bool:
    name = "".join(filter(str.isalpha, file.stem.lower()))
    return name.startswith(tuple(ontology("documents")["accompanying"])) and file not in collection.roots


def _query(terms: list[str]) -> Query:
    if len(terms) == 1:
        return Query.term_query(SCHEMA, WORDS, terms[0], index_option="freq")
    return Query.phrase_query(SCHEMA, WORDS, [*terms])


def _one_line(message: str) -> str:
    return " ".join(message.splitlines())
