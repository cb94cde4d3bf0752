"""Columns that belong together by their headings: one measure over several years, or the parts of a date."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.naming import phrase_of
from kbqa.schema.profile import ColumnProfile

# Beside another number, a year is part of a span, a season or a date: 1990-2003, 2019/20, 2020-01.
_YEAR = re.compile(r"(?<!\d)(?<!\d[-–/._])(?:1[89]\d\d|20\d\d|2100)(?![-–/._]?\d|'?s\b)")
_LOOSE_PUNCTUATION = re.compile(r"[(\[][\s,]*[)\]]|[-–,:._/]+(?=\s|$)|(?<!\S)[-–,:._/]+")
_RENUMBERED = re.compile(r"[ ._]\d+$")  # as kbqa and pandas tell repeated headings apart


@dataclass(frozen=True)
class Family:
    """The columns of one measure, by year."""

    name: str  # empty if the headings are bare years
    columns: dict[int, ColumnProfile]


@dataclass(frozen=True)
class SplitDate:
    name: str
    year: ColumnProfile
    month: ColumnProfile
    day: ColumnProfile


def year_families(columns: Sequence[ColumnProfile]) -> Iterator[Family]:
    """A family is whole or not at all: one that lacked a year would give wrong totals."""
    groups: dict[str, list[tuple[int, ColumnProfile]]] = defaultdict(list)
    for column in columns:
        heading = _RENUMBERED.sub(lambda number: number[0] if len(number[0]) > 2 else "", column.name)
        if len(years := set(_YEAR.findall(heading))) == 1:
            groups[phrase_of(_without_year(heading))].append((int(years.pop()), column))
    for phrase, members in groups.items():
        kinds = {(column.type, column.unit) for _, column in members if column.present}
        if len(kinds) == 1 and 1 < len(members) == len(dict(members)):
            yield Family(_without_year(members[0][1].name) if phrase else "", dict(members))


def _without_year(heading: str) -> str:
    """ "Sales in 2021 (€)" is "Sales (€)", and "1990 [YR1990]" is bare."""
    lead = "|".join(ontology("identifiers")["before_years"])
    rest = re.sub(rf"(?:(?<![^\W_])(?i:{lead})[ _]?)*{_YEAR.pattern}", " ", heading)
    return " ".join(_LOOSE_PUNCTUATION.sub(" ", rest).split()).replace("( ", "(").replace(" )", ")")


def split_dates(columns: Sequence[ColumnProfile]) -> Iterator[SplitDate]:
    """`birth_year`, `birth_month` and `birth_day` make a `birth date`, unless there is one."""
    parts: dict[str, dict[str, ColumnProfile]] = defaultdict(dict)
    words = ontology("identifiers")["date_parts"]
    for column in columns:
        phrase = f" {phrase_of(column.name)} "
        found = next(((part, word) for part in words for word in words[part] if f" {word} " in phrase), None)
        if found:
            part, word = found
            rest = [each for each in phrase.replace(f" {word} ", " ").split() if each not in ("of", "date")]
            parts[" ".join([*rest, "date"])][part] = column
    taken = {phrase_of(column.name) for column in columns}
    for name, trio in parts.items():
        if len(trio) == 3 and name not in taken and _are_date_parts(date := SplitDate(name, **trio)):
            yield date


def month_numbers() -> dict[str, int]:
    return {name: int(number) for name, number in ontology("english")["months"].items()}


def _are_date_parts(date: SplitDate) -> bool:
    def within(column: ColumnProfile, least: int, greatest: int) -> bool:
        if column.type is Scalar.TEXT:  # padded with zeros, or the names of months
            numbers = [
                int(text) if text.isdecimal() else names.get(text.lower(), 0) for text in map(str, column.values)
            ]
            return bool(numbers) and least <= min(numbers) and max(numbers) <= greatest
        return column.whole and column.bounds is not None and least <= column.bounds[0] and column.bounds[1] <= greatest

    names = month_numbers()
    return within(date.year, 1000, 2999) and within(date.month, 1, 12) and within(date.day, 1, 31)
