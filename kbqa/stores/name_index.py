"""The texts of the columns that have too many to hold in memory, indexed by their words in arrays that the cache keeps.

A posting is a word's checksum and a text's number in one integer, so sorting them makes the index. Two words may share
a checksum; linking reads what is found, and drops such strays.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from kbqa import cache as disk
from kbqa.compile.sql_expressions import read
from kbqa.language.tokens import words
from kbqa.language.wordnet import is_word
from kbqa.logic.types import Scalar
from kbqa.schema.model import Property, Schema
from kbqa.schema.profile import ColumnProfile, TableProfile
from kbqa.schema.storage import Column, Table
from kbqa.schema.tables import MAX_NAME_LENGTH
from kbqa.stores.names import quoted

MAX_OF_COLUMN, MAX_OF_STORE = 50_000, 200_000  # different texts that are held in memory
SAMPLE = 500  # and how many of a crowded column's still are
MAX_POSTINGS = 10_000_000  # the texts of a column with more words than this are found only whole
MAX_FOUND = 16  # of one column for one phrase: more than linking would list
MIN_TYPO_LENGTH = 5

_Numbers = NDArray[np.uint64]
_Rows = Callable[[str], Iterable[Sequence[str]]]
_LOW = 2**32 - 1


class _Arrays(NamedTuple):
    postings: _Numbers
    letters: NDArray[np.uint8]  # all the texts, in UTF-8
    offsets: _Numbers  # where each begins, and where the last ends
    ends: _Numbers  # for each column, how many texts it and those before it have


def crowded(tables: Sequence[TableProfile]) -> list[tuple[TableProfile, ColumnProfile]]:
    """The columns with the most texts, as many as must go for the rest to be held in memory."""
    texts = [(table, each) for table in tables for each in table.columns if each.type is Scalar.TEXT]
    left, found = sum(each.distinct for _, each in texts), []
    for table, column in sorted(texts, key=lambda pair: -pair[1].distinct):
        if column.distinct > (SAMPLE if left > MAX_OF_STORE else MAX_OF_COLUMN):
            found.append((table, column))
            left -= column.distinct
    return found


def thinned(tables: Sequence[TableProfile]) -> list[TableProfile]:
    """With only a sample of the values of each crowded column."""
    samples = {
        column: replace(column, values=frozenset(sorted(map(str, column.values))[:: len(column.values) // SAMPLE + 1]))
        for _, column in crowded(tables)
    }
    return [replace(table, columns=tuple(samples.get(each, each) for each in table.columns)) for table in tables]


class NameIndex:
    """`rows` runs a query, and `key` names the data as it is at the moment, if that may be cached."""

    def __init__(
        self, schema: Schema, tables: Sequence[TableProfile], dialect: str, rows: _Rows, key: Callable[[], str | None]
    ) -> None:
        stored = {
            (prop.domain.storage.name, prop.storage.name): prop
            for prop in schema.properties
            if isinstance(prop.domain.storage, Table) and isinstance(prop.storage, Column)
        }
        self._columns = [pair for pair in crowded(tables) if not (pair[1].superseded or _is_left_to_key(*pair))]
        self.properties = [stored[table.name, column.name] for table, column in self._columns]
        if self._columns:
            self._arrays = self._open(dialect, rows, key)

    def find(self, phrases: Sequence[str]) -> list[tuple[Property, str]]:
        """The texts that are a phrase but for case, accents and punctuation, and some that have all its words."""
        if not self._columns:
            return []
        spellings, found = cache(self._spellings), set[int]()
        for key in filter(None, dict.fromkeys(map(words, phrases))):
            found.update(self._first(self._texts(_whole(key))))
            found.update(self._first(self._having_all([spellings(word) for word in key])))
        _, letters, offsets, ends = self._arrays
        return [
            (self.properties[ends.searchsorted(n, "right")], letters[offsets[n] : offsets[n + 1]].tobytes().decode())
            for n in sorted(found)
        ]

    def _texts(self, checksum: int) -> _Numbers:
        return self._postings(checksum) & np.uint64(_LOW)

    def _postings(self, checksum: int) -> _Numbers:
        postings = self._arrays.postings
        first, last = postings.searchsorted(np.array([checksum << 32, checksum << 32 | _LOW], np.uint64))
        return postings[first:last]

    def _spellings(self, word: str) -> list[int]:
        """The checksum of a word that some text has, or else those of the words that it may be a slip for."""
        own = crc32(word.encode())
        if len(self._postings(own)):
            return [own]
        if len(word) < MIN_TYPO_LENGTH or not word.isalpha() or is_word(word):
            return []
        others = np.array(sorted({crc32(each.encode()) for each in _slips(word)}), np.uint64)
        found: list[int] = others[self._at(others << np.uint64(32)) >> np.uint64(32) == others].tolist()
        return found

    def _at(self, wanted: _Numbers) -> _Numbers:
        """For each, the first posting that is no less, or else the last."""
        return self._arrays.postings.take(self._arrays.postings.searchsorted(wanted), mode="clip")

    def _having_all(self, spellings: Sequence[Sequence[int]]) -> _Numbers:
        if not all(spellings):
            return np.array([], np.uint64)
        rarest, *others = sorted(spellings, key=lambda word: sum(len(self._postings(each)) for each in word))
        numbers = np.unique(np.concatenate([*map(self._texts, rarest)]))
        for word in others:
            postings = (numbers | np.uint64(checksum << 32) for checksum in word)
            numbers = numbers[np.any([self._at(each) == each for each in postings], axis=0)]
        return numbers

    def _first(self, numbers: _Numbers) -> list[int]:
        columns = self._arrays.ends.searchsorted(numbers, "right")
        found: list[int] = numbers[np.arange(len(numbers)) - columns.searchsorted(columns) < MAX_FOUND].tolist()
        return found

    def _open(self, dialect: str, rows: _Rows, key: Callable[[], str | None]) -> _Arrays:
        before = key()
        name = before and disk.key_of([], before, "names")
        if entry := disk.find(name):
            with suppress(OSError):  # another process may evict it at any moment
                return _Arrays(*(np.asarray(np.load(_file(entry, each), mmap_mode="r")) for each in _Arrays._fields))
        arrays = _build((each, rows(_listing(table, each, dialect))) for table, each in self._columns)
        if key() == before:
            disk.save(name, partial(_save, arrays))
        return arrays


def _save(arrays: _Arrays, folder: Path) -> None:
    for name, each in arrays._asdict().items():
        np.save(_file(folder, name), each)


def _file(folder: Path, name: str) -> Path:
    return folder / f"{name}.npy"


def _is_left_to_key(table: TableProfile, column: ColumnProfile) -> bool:
    return any(each.columns == (column.name,) and not each.dangling for each in table.references)


def _listing(table: TableProfile, column: ColumnProfile, dialect: str) -> str:
    text = read("t", column.column).sql(dialect)
    return f"SELECT DISTINCT {text} FROM {quoted(table.name)} AS t WHERE length({text}) <= {MAX_NAME_LENGTH} ORDER BY 1"


def _build(columns: Iterable[tuple[ColumnProfile, Iterable[Sequence[str]]]]) -> _Arrays:
    postings, letters, offsets, ends = array("Q"), bytearray(), array("Q", [0]), array("Q")
    for column, texts in columns:
        sampled = sum(len(words(str(text))) for text in column.values)
        by_word = sampled * column.distinct <= MAX_POSTINGS * len(column.values)
        for number, (text,) in enumerate(texts, len(offsets) - 1):
            key = words(text)
            postings.append(_whole(key) << 32 | number)
            if by_word and key[1:]:
                postings.extend([crc32(word.encode()) << 32 | number for word in key])
            letters += text.encode()
            offsets.append(len(letters))
        ends.append(len(offsets) - 1)
    arrays = _Arrays(np.asarray(postings), np.asarray(letters), np.asarray(offsets), np.asarray(ends))
    arrays.postings.sort()
    return arrays


def _whole(key: Sequence[str]) -> int:
    """Without spaces, which some languages do not write. That of a text of one word is the word's."""
    return crc32("".join(key).encode())


def _slips(word: str) -> Iterator[str]:
    """With one letter dropped, added, changed or swapped. People seldom get the first wrong."""
    for at in range(1, len(word) + 1):
        head, rest = word[:at], word[at:]
        yield from (head + rest[1:], head + rest[1:2] + rest[:1] + rest[2:])
        yield from (head + letter + tail for letter in ascii_lowercase for tail in (rest, rest[1:]))
