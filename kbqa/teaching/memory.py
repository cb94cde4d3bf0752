"""Keep what saved lessons taught in the cache, so that they are studied only once."""

import pickle
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO

from kbqa import cache
from kbqa.logic.show import show
from kbqa.logic.types import Sort, Symbol
from kbqa.source import Source
from kbqa.teaching.knowledge import Knowledge
from kbqa.teaching.study import Study

_SHELF, _FILE = "lessons", "knowledge.pickle"


def recalled(source: Source, studies: Sequence[Study], learn: Callable[[], Knowledge]) -> Knowledge:
    """The cache is private, and checks its files' digests. The schema is not stored, but referred to by position."""
    schema = source.schema
    terms = [*schema.classes.values(), *schema.members, *filter(None, map(schema.position, schema.classes.values()))]
    lessons = [(repr(each.lesson), each.form and show(each.form), repr(each.wanted)) for each in studies]
    described = [
        *(
            [repr(value) for value in vars(each).values() if isinstance(value, str | int | float | tuple)]
            for each in terms
        ),
        *((each.name, show(each.function)) for each in schema.definitions),
    ]
    key = cache.key_of([], lessons, described)
    if folder := cache.find(key, _SHELF):
        with (folder / _FILE).open("rb") as file:
            known: Knowledge = _Reader(file, terms).load()
            return known

    def write(folder: Path) -> None:
        with (folder / _FILE).open("wb") as file:
            _Writer(file, terms).dump(known)

    known = learn()
    cache.save(key, write, _SHELF)
    return known


class _Writer(pickle.Pickler):
    def __init__(self, file: BinaryIO, terms: Sequence[Sort | Symbol]) -> None:
        super().__init__(file)
        self._places = {id(term): at for at, term in enumerate(terms)}

    def persistent_id(self, obj: object) -> int | None:
        return self._places.get(id(obj))


class _Reader(pickle.Unpickler):
    def __init__(self, file: BinaryIO, terms: Sequence[Sort | Symbol]) -> None:
        super().__init__(file)
        self._terms = terms

    def persistent_load(self, pid: int) -> Sort | Symbol:
        return self._terms[pid]
