"""The few keys to which a column might refer, found without comparing every pair of columns."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache

from kbqa.language.wordnet import is_word, singular
from kbqa.logic.terms import Value
from kbqa.resources import ontology
from kbqa.schema.labels import noun_of, role_of
from kbqa.schema.naming import phrase_of
from kbqa.schema.profile import ColumnProfile, TableProfile

Key = tuple[TableProfile, ColumnProfile]


class Keys:
    """A key is found by its values. Runs of integers all share theirs, so those are found by name."""

    def __init__(self, keys: Sequence[Key]) -> None:
        self._keys = keys
        self._by_value: dict[str, list[int]] = defaultdict(list)
        self._by_name: dict[object, list[int]] = defaultdict(list)
        for at, (table, key) in enumerate(keys):
            if _is_run(key):
                phrase = phrase_of(key.name)
                for name in (table, noun_of(table), *((phrase, role_of(phrase)) if role_of(phrase) else ())):
                    self._by_name[name].append(at)
            else:
                for value in key.values:
                    self._by_value[_spelt(value)].append(at)
        self._nouns = [name for name in self._by_name if isinstance(name, str) and " " not in name]
        self._kin, self.near = cache(self._find_kin), cache(self._find)

    def _find(self, table: TableProfile, column: ColumnProfile) -> list[Key]:
        phrase = phrase_of(column.name)
        role = role_of(phrase)
        wordings = phrase.split(), singular(role).split()
        endings = (" ".join(words[at:]) for words in wordings for at in range(len(words)))
        names = (table, *endings, *self._kin(role.rpartition(" ")[2]))
        found = {at for name in names for at in self._by_name.get(name, ())}
        if self._by_value:
            found.update(at for value in column.values for at in self._by_value.get(_spelt(value), ()))
        return [self._keys[at] for at in sorted(found)]

    def _find_kin(self, word: str) -> list[str]:
        return [noun for noun in self._nouns if stands_for(word, noun, keyed=True)]


def stands_for(word: str, noun: str, *, keyed: bool) -> bool:
    """Whether a word is the noun, its kin or its abbreviation: `client`, `cust`, `dept`."""
    if word == noun or any(word in kin and noun in kin for kin in ontology("identifiers")["kindred_nouns"]):
        return True
    short, full = sorted((word, noun), key=len)
    if len(short) < 3 or short[0] != full[0] or not re.match(".*".join(map(re.escape, short)), full):
        return False
    return not is_word(short) or (keyed and full.startswith(short) and len(short) <= 4)


def is_scattered(numbers: Collection[int]) -> bool:
    """Whether other numbers could hardly be among these by chance."""
    return share_of_range(numbers) < 0.1 and min(numbers) >= 1000 and math.gcd(*numbers) == 1


def share_of_range(numbers: Collection[int]) -> float:
    return len(numbers) / (max(numbers) - min(numbers) + 1)


def _is_run(key: ColumnProfile) -> bool:
    numbers = [value for value in key.values if type(value) is int and value >= 0]
    return len(numbers) == len(key.values) and not is_scattered(numbers)


def _spelt(value: Value) -> str:
    """The same codes may be texts in one table, and whole or floating-point numbers in another."""
    return str(value).removesuffix(".0")
