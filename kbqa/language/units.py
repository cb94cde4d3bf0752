"""Units of measure, as they follow a number or end the name of a column."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kbqa.language.wordnet import lemmas
from kbqa.resources import ontology

_LONGEST = 3  # words in a spelling


class Unit(NamedTuple):
    name: str
    dimension: str
    size: float

    @property
    def is_money(self) -> bool:
        return self.dimension.startswith("money")


@cache
def spellings() -> dict[str, Unit]:
    return {
        spelling: Unit(names[0], dimension, float(size))
        for dimension, units in ontology("units").items()
        for size, *names in units
        for spelling in names
    }


def find_units(words: Sequence[str]) -> Iterator[tuple[int, int, Unit]]:
    singular = [next(iter(lemmas(word, "n")), word) if len(word) > 3 else word for word in words]
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST, len(words)) + 1):
            if unit := spellings().get(" ".join(singular[start:end])):
                yield start, end, unit


@lru_cache(maxsize=20_000)
def unit_of(phrase: str) -> Unit | None:
    """The unit with which a name ends. That of a rate, such as "miles per hour", is none of these."""
    words = phrase.split()
    if ontology("english")["rate_word"] in words:
        return None
    return next((unit for _, end, unit in find_units(words) if end == len(words)), None)
