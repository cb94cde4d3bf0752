"""Units of measure, as they follow a number or end the name of a column."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from kbqa.language.wordnet import lemmas
from kbqa.resources import ontology

_TIMELESS = ("temperature", "money", "length", "mass", "age")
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
    """The unit with which a name ends or, as in "km driven", begins. A rate ("minutes a day") has none."""
    words = phrase.split()
    found = list(find_units(words))
    last = next(((start, unit) for start, end, unit in found if end == len(words)), None)
    if ontology("english")["rate_word"] in words or (last and any(end == last[0] for _, end, _ in found)):
        return None
    if last and words[-1] in ontology("english")["also_extremes"] and not _may_last(words[:-1]):
        return None
    if last:
        return last[1]
    first = next((unit for start, _, unit in found if not start and words[-1].endswith(("ed", "en"))), None)
    dates = first and first.dimension in ("age", "duration") and not words[0].endswith("s")  # "year founded"
    return None if dates else first


def _may_last(words: Sequence[str]) -> bool:
    """Unlike the "temp" of `temp_min`."""
    kinds, spelt = ontology("english_senses")["kinds"], ontology("english_senses")["abbreviations"]
    return not any(spelt.get(word, word) in kinds[kind] for word in words for kind in _TIMELESS)
