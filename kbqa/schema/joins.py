"""Find the foreign keys of some tables: the declared ones, and the ones that names and values give away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kbqa.language.wordnet import singular
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.labels import is_key_phrase, own_words, table_phrase
from kbqa.schema.naming import phrase_of
from kbqa.schema.profile import ColumnProfile, TableProfile

# The share of a column's distinct values that must occur in the target.
NAMED_CONTAINMENT = 0.5  # if the names agree
UNNAMED_CONTAINMENT = 0.9  # if they do not; texts only, since any run of integers contains another
WIDE_CONTAINMENT, WIDE_DISTINCT = 0.65, 20  # so many different texts do not agree by chance
NEARLY_UNIQUE = 0.9


@dataclass(frozen=True)
class Join:
    table: TableProfile
    columns: tuple[ColumnProfile, ...]
    target: TableProfile
    targets: tuple[ColumnProfile, ...]
    declared: bool

    @property
    def to_one(self) -> bool:
        names = {each.column.name for each in self.targets}
        return any(each.distinct == each.present for each in self.targets) or names == set(self.target.primary_key)


def find_joins(tables: Sequence[TableProfile]) -> list[Join]:
    joins = list(dict.fromkeys(_declared(tables)))
    keys = [(table, column) for table in tables for column in table.columns if _could_be_key(table, column)]
    for evidence in (_named_evidence, _unnamed_evidence):
        referring = {column for join in joins for column in join.columns}
        joined = {(join.table, join.target) for join in joins}  # more columns that agree are copies, not keys
        targets = [(table, key) for table, key in keys if key not in referring]
        for table in tables:
            for column in table.columns:
                if column in referring or not column.values or _identifies(table, column):
                    continue
                fits = [(t, key) for t, key in targets if key is not column and key.type is column.type]
                fits = [(t, key) for t, key in fits if _is_own_key(t, key) or (table, t) not in joined]
                scored = [(evidence(table, column, *fit), fit) for fit in fits if fit[1] not in referring]
                score, best = max(scored, key=lambda pair: pair[0], default=(0.0, None))
                if best and score:
                    joins.append(Join(table, (column,), best[0], (best[1],), declared=False))
                    referring.add(column)
    return joins


def _declared(tables: Sequence[TableProfile]) -> Iterator[Join]:
    """Engines accept keys that name a missing table or column, in any letter case. Those are passed over."""
    by_name = {table.name.casefold(): table for table in tables}

    def find(table: TableProfile, names: Sequence[str]) -> tuple[ColumnProfile, ...]:
        columns = {each.column.name.casefold(): each for each in table.columns}
        return tuple(columns[name.casefold()] for name in names if name.casefold() in columns)

    for table in tables:
        for reference in table.references:
            if target := by_name.get(reference.table.casefold()):
                columns, targets = find(table, reference.columns), find(target, reference.targets or target.primary_key)
                if len(columns) == len(targets) == len(reference.columns) and columns != targets:
                    yield Join(table, columns, target, targets, declared=True)


def _could_be_key(table: TableProfile, column: ColumnProfile) -> bool:
    if not column.values or column.present < NEARLY_UNIQUE * table.size:
        return False
    if column.distinct < column.present:
        return _is_nearly_key(table, column)
    named_so = is_key_phrase(phrase_of(column.column.name), weakly=True) or _is_own_key(table, column)
    return column.type is Scalar.TEXT or named_so or table.primary_key == (column.column.name,)


def _identifies(table: TableProfile, column: ColumnProfile) -> bool:
    """A bare `name` or `title` names its own row, however many rows share one."""
    if phrase_of(column.column.name) in _names("label_words"):
        return True
    return _is_nearly_key(table, column)


def _is_nearly_key(table: TableProfile, column: ColumnProfile) -> bool:
    return _is_own_key(table, column) and column.distinct >= NEARLY_UNIQUE * column.present


def _is_own_key(table: TableProfile, column: ColumnProfile) -> bool:
    """Whether the column's name says that it identifies its own table's rows, as `id` and `city_name` do in `city`."""
    rest = own_words(phrase_of(column.column.name), table_phrase(table.name))
    return not rest or (" " not in rest and is_key_phrase(rest, weakly=True)) or rest in _names("label_words")


def _containment(column: ColumnProfile, key: ColumnProfile) -> float:
    return len(column.values & key.values) / len(column.values)


def _named_evidence(table: TableProfile, column: ColumnProfile, target: TableProfile, key: ColumnProfile) -> float:
    phrase, key_phrase = phrase_of(column.column.name), phrase_of(key.column.name)
    role, noun = role_of(phrase), table_phrase(target.name)
    if target is table:
        strength = 1 if role in _names("hierarchy_words") and _is_own_key(target, key) else 0
    elif f" {singular(role)}".endswith(f" {noun}"):
        strength = 2 + _is_own_key(target, key)
    else:
        # Of two unique columns with one name, the one in the smaller table refers to the other.
        subordinate = column.distinct < column.present or table.size <= target.size
        strength = 1 if f" {phrase}".endswith(f" {key_phrase}") and subordinate and role_of(key_phrase) else 0
    if not strength:
        return 0.0
    contained = _containment(column, key)
    return strength + contained if contained >= NAMED_CONTAINMENT else 0.0


def _unnamed_evidence(table: TableProfile, column: ColumnProfile, target: TableProfile, key: ColumnProfile) -> float:
    if column.type is not Scalar.TEXT or column.distinct < 3 or target is table:
        return 0.0
    if key is not target.columns[0] and not _is_own_key(target, key):
        return 0.0
    contained = _containment(column, key)
    return (
        contained if contained >= (WIDE_CONTAINMENT if column.distinct >= WIDE_DISTINCT else UNNAMED_CONTAINMENT) else 0
    )


def role_of(phrase: str) -> str:
    """What a referring column's name says beyond that it is a key: "billing address id" is "billing address"."""
    keys = {*_names("key_words"), *_names("weak_key_words")}
    return " ".join(word for word in phrase.split() if word not in keys)


def _names(kind: str) -> list[str]:
    found: list[str] = ontology("identifiers")[kind]
    return found
