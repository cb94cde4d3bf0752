"""Find the foreign keys of some tables: the declared ones, and the ones that names and values give away."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kbqa.language.wordnet import singular
from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.keys import Keys, is_scattered, share_of_range, stands_for
from kbqa.schema.labels import is_key_phrase, noun_of, own_words, role_of
from kbqa.schema.model import MANY_TABLES
from kbqa.schema.naming import phrase_of
from kbqa.schema.profile import ColumnProfile, TableProfile
from kbqa.schema.storage import Column, ForeignKey

# The share of a column's distinct values that must occur in the target.
NAMED_CONTAINMENT = 0.5  # if the names agree
UNNAMED_CONTAINMENT = 0.9  # if they do not
WIDE_CONTAINMENT, WIDE_DISTINCT = 0.65, 20  # if they do not, but the values are many
COINCIDENCE = 1e-3  # values alone make a join only if as many would agree by chance less often than this
NEARLY_UNIQUE = 0.9
FEW = 10  # among fewer rows, any column may be unique by chance

_SERIAL = re.compile(r"(\D*)(\d{1,18})")
_CODE = re.compile(r"[A-Z\d]{1,4}|[a-z\d]{1,2}")


@dataclass(frozen=True)
class Join:
    table: TableProfile
    columns: tuple[ColumnProfile, ...]
    target: TableProfile
    targets: tuple[ColumnProfile, ...]
    declared: bool
    dangling: int = 0

    @property
    def to_one(self) -> bool:
        names = {each.name for each in self.targets}
        return any(each.distinct == each.present for each in self.targets) or names == set(self.target.primary_key)

    @property
    def key(self) -> ForeignKey:
        columns, targets = zip(*map(self._comparable, self.columns, self.targets), strict=True)
        return ForeignKey(columns, targets)

    def _comparable(self, column: ColumnProfile, target: ColumnProfile) -> tuple[Column, Column]:
        """As they are stored where possible, so that the engine can use its indexes."""
        if column.type is not target.type:
            return Column(column.name, cast="text"), Column(target.name, cast="text")
        if self.declared or column.column.cast == target.column.cast:
            return Column(column.name), Column(target.name)
        return column.column, target.column


def known_joins(tables: Sequence[TableProfile]) -> Iterator[Join]:
    """Engines accept keys that name a missing table or column, in any letter case. Those are passed over."""
    by_name = {table.name.casefold(): table for table in tables}

    def find(table: TableProfile, names: Sequence[str]) -> tuple[ColumnProfile, ...]:
        columns = {each.name.casefold(): each for each in table.columns}
        return tuple(columns[name.casefold()] for name in names if name.casefold() in columns)

    for table in tables:
        for reference in table.references:
            if target := by_name.get(reference.table.casefold()):
                columns, targets = find(table, reference.columns), find(target, reference.targets or target.primary_key)
                if len(columns) == len(targets) == len(reference.columns) and columns != targets:
                    yield Join(table, columns, target, targets, reference.declared, reference.dangling)


def find_joins(tables: Sequence[TableProfile]) -> list[Join]:
    joins = list(dict.fromkeys(known_joins(tables)))
    candidates = [(table, column) for table in tables if not table.derived for column in table.columns]
    candidates = [(table, column) for table, column in candidates if column.values and not column.superseded]
    keys = Keys([(table, column) for table, column in candidates if _could_be_key(table, column)])
    subjects = _subjects(joins) if len(tables) > MANY_TABLES else {}
    for evidence in (_named_evidence, _unnamed_evidence):
        referring = {column for join in joins for column in join.columns}
        joined = {(join.table, join.target) for join in joins}  # more columns that agree are copies, not keys
        for table, column in candidates:
            if column in referring or _identifies(table, column):
                continue
            fits = [(t, key) for t, key in keys.near(table, column) if key is not column and key not in referring]
            fits = [(t, key) for t, key in fits if (table, t) not in joined or _is_own_key(t, key)]
            fits = [
                (t, key) for t, key in fits if not _are_apart(subjects, table, t) or _is_plain(table, column, t, key)
            ]
            scored = [(evidence(table, column, *fit), fit) for fit in fits]
            score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
            if best and score:
                joins.append(Join(table, (column,), best[0], (best[1],), declared=False))
                referring.add(column)
    return joins


def _subjects(joins: Sequence[Join]) -> dict[TableProfile, set[TableProfile]]:
    """For each table at either end of a declared key, all to which such keys lead."""
    groups: dict[TableProfile, set[TableProfile]] = {}
    for join in joins:
        ends = (groups.setdefault(table, {table}) for table in (join.table, join.target))
        small, large = sorted(ends, key=len)
        if small is not large:
            large |= small
            groups |= dict.fromkeys(small, large)
    return groups


def _are_apart(subjects: Mapping[TableProfile, set[TableProfile]], table: TableProfile, other: TableProfile) -> bool:
    """Whoever declared keys for both left these unjoined. Among many tables, some columns will agree regardless."""
    return table in subjects and other in subjects and other not in subjects[table]


def _is_plain(table: TableProfile, column: ColumnProfile, target: TableProfile, key: ColumnProfile) -> bool:
    """Whether the column is named as the target's key, and holds little else."""
    named = is_key_phrase(phrase_of(column.name)) and _naming(table, column, target, key) >= 2
    return named and _containment(column, key) >= UNNAMED_CONTAINMENT


def _could_be_key(table: TableProfile, column: ColumnProfile) -> bool:
    if column.present < NEARLY_UNIQUE * table.size:
        return False
    if column.distinct < column.present:
        return _is_nearly_key(table, column)
    named_so = is_key_phrase(phrase_of(column.name), weakly=True) or _is_own_key(table, column)
    return column.type is Scalar.TEXT or named_so or table.primary_key == (column.name,)


def _identifies(table: TableProfile, column: ColumnProfile) -> bool:
    """A bare `name` or `title` names its own row, however many rows share one."""
    return phrase_of(column.name) in _names("label_words") or _is_nearly_key(table, column)


def _is_nearly_key(table: TableProfile, column: ColumnProfile) -> bool:
    return _is_own_key(table, column) and column.distinct >= NEARLY_UNIQUE * column.present


def _is_own_key(table: TableProfile, column: ColumnProfile) -> bool:
    """Whether the column's name says that it identifies its own table's rows, as `id` and `city_name` do in `city`."""
    rest = own_words(phrase_of(column.name), noun_of(table))
    return not rest or (" " not in rest and is_key_phrase(rest, weakly=True)) or rest in _names("label_words")


def _containment(column: ColumnProfile, key: ColumnProfile) -> float:
    """One leading zero makes a column text, so the same codes may be text in one file and numbers in another."""
    if column.type is key.type:
        values: Collection[Any] = column.values
        if key.distinct > len(key.values):  # only the least are at hand, and nothing is known of those beyond
            last: Any = max(key.values)
            values = [value for value in values if value <= last] or values
        return len(key.values.intersection(values)) / len(values)
    if {column.type, key.type} == {Scalar.TEXT, Scalar.NUMBER}:
        return len({*map(str, column.values)} & {*map(str, key.values)}) / len(column.values)
    return 0.0


# What names say


def _named_evidence(table: TableProfile, column: ColumnProfile, target: TableProfile, key: ColumnProfile) -> float:
    strength = _naming(table, column, target, key)
    if not strength:
        return 0.0
    contained = _containment(column, key)
    return strength + contained if contained >= (NAMED_CONTAINMENT if strength >= 1 else UNNAMED_CONTAINMENT) else 0.0


def _naming(table: TableProfile, column: ColumnProfile, target: TableProfile, key: ColumnProfile) -> float:
    phrase, key_phrase = phrase_of(column.name), phrase_of(key.name)
    role, noun = role_of(phrase), noun_of(target)
    if target is table:
        return own_words(role, noun) in _names("hierarchy_words") and _is_own_key(target, key)
    if column.type is Scalar.NUMBER and singular(phrase) != phrase and not is_key_phrase(phrase):
        return 0  # `orders` counts them
    if f" {singular(role)}".endswith(f" {noun}"):
        return 2 + _is_own_key(target, key)
    # Of two unique columns with one name, the one in the smaller table refers to the other.
    subordinate = column.distinct < column.present or table.size <= target.size
    if f" {phrase}".endswith(f" {key_phrase}") and role_of(key_phrase):
        return subordinate and (_is_main_key(target, key) or is_key_phrase(key_phrase) or key.distinct >= FEW)
    word, keyed = role.rpartition(" ")[2], role != phrase
    if subordinate and _is_main_key(target, key) and not stands_for(word, noun_of(table), keyed=keyed):
        return 0.5 * any(stands_for(word, each, keyed=keyed) for each in (noun, role_of(key_phrase)) if " " not in each)
    return 0


def _is_main_key(table: TableProfile, key: ColumnProfile) -> bool:
    return key is table.columns[0] or _is_own_key(table, key)


# What values say


def _unnamed_evidence(table: TableProfile, column: ColumnProfile, target: TableProfile, key: ColumnProfile) -> float:
    if column.type is not key.type or column.distinct < 3 or target is table or not _is_main_key(target, key):
        return 0.0
    contained = _containment(column, key)
    wide = column.distinct >= WIDE_DISTINCT and column.type is Scalar.TEXT
    if contained < (WIDE_CONTAINMENT if wide else UNNAMED_CONTAINMENT):
        return 0.0
    return contained if _density(column, key) ** (contained * len(column.values)) < COINCIDENCE else 0.0


def _density(column: ColumnProfile, key: ColumnProfile) -> float:
    """The chance that a value like the column's, but of something else, is among the keys."""
    texts = list(map(str, key.values))
    serials = [_SERIAL.fullmatch(text) for text in texts]
    if all(serials) and len(prefixes := {each[1] for each in serials if each}) == 1:
        return _serial_density(column, prefixes.pop(), [int(each[2]) for each in serials if each])
    if not all(_CODE.fullmatch(str(value)) for value in column.values):
        return 0.0 if column.type is Scalar.TEXT else 1.0
    shape = Counter(map(_shape, column.values)).most_common(1)[0][0]
    alike = [text for text in texts if _shape(text) == shape]
    return 1.0 if len(shape) == 1 else len(alike) / _room(alike, shape)


def _serial_density(column: ColumnProfile, prefix: str, numbers: Collection[int]) -> float:
    """Any run of numbers contains another. A prefix tells them apart, unless the column's name accounts for it."""
    letters, role = "".join(filter(str.isalpha, prefix)).lower(), role_of(phrase_of(column.name))
    if letters and not any(word.startswith(letters) for word in role.split()):
        return 0.0 if any(len(str(value)) > 2 for value in column.values) else 1.0
    return share_of_range(numbers) if is_scattered(numbers) else 1.0


def _shape(code: Value) -> str:
    return re.sub(r"\D", "a", re.sub(r"\d", "0", str(code)))


def _room(codes: Collection[str], shape: str) -> int:
    """How many codes of a shape there could be. Those with digits are counted off, so only what is used counts."""
    if "0" not in shape:
        return int(26 ** len(shape))
    return math.prod(len({code[position] for code in codes}) or 1 for position in range(len(shape)))


def _names(kind: str) -> list[str]:
    found: list[str] = ontology("identifiers")[kind]
    return found
