"""The ways in which a column of text might be read as flags, numbers or dates, proposed from some of its values.

The patterns mean the same to Python's `re` and to DuckDB's RE2.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from sqlglot import exp

from kbqa.resources import ontology
from kbqa.schema.naming import phrase_of, unit_spellings
from kbqa.stores.declared import ColumnType

Convention = Literal["decimal point", "decimal comma", "day first", "month first"]


@dataclass(frozen=True)
class Spelling:
    pattern: str
    value: str  # SQL over `$cell`; NULL if the text has the right shape but no meaning, like 30 February
    timed: bool = False

    def fits(self, text: str) -> bool:
        return _compiled(self.pattern).fullmatch(text) is not None


@dataclass(frozen=True)
class Reading:
    type: Literal["BOOLEAN", "BIGINT", "DOUBLE", "DATE", "TIMESTAMP"]
    spellings: tuple[Spelling, ...]
    convention: Convention | None = None  # what it assumes of the writer
    unit: str | None = None

    def fits(self, text: str) -> bool:
        return any(spelling.fits(text) for spelling in self.spellings)

    @property
    def is_cheap(self) -> bool:
        """Whether reading a cell again costs less than finding out that it was read before."""
        return all(spelling.value.startswith("TRY_CAST($cell") for spelling in self.spellings)

    def checked(self, column: str) -> str:
        """SQL for the value of a cell, or NULL if it is not spelt so."""
        cases = (f"WHEN regexp_full_match($cell, {literal(s.pattern)}) THEN {s.value}" for s in self.spellings)
        return f"CASE {' '.join(cases)} END".replace("$cell", column)

    def value(self, column: str) -> str:
        """SQL for the value of a cell that is known to fit."""
        first, *others = self.spellings
        return f"CAST({self.checked(column) if others else first.value.replace('$cell', column)} AS {self.type})"


def propose(texts: Collection[str], heading: str = "") -> Iterator[Reading]:
    """The readings worth trying on a column that holds `texts`, the narrowest first. They need not fit."""
    words, (dating, undating) = set(phrase_of(heading).split()), ontology("cells")["date_headings"]
    if words.intersection(dating) and words.isdisjoint(undating):
        yield from _NUMBERED_DATES
    yield _flags(ontology("cells")["flags"])
    if any(_DIGIT.search(text) for text in texts):
        yield from _numbers(texts)
        yield from _dates(texts)


def propose_as(declared: ColumnType, texts: Collection[str]) -> Iterator[Reading]:
    """The readings of one type, with those that would be too bold a guess: 1 as true, 007 as 7."""
    match declared:
        case "flag":
            yield _flags(ontology("cells")["flags"] + ontology("cells")["weak_flags"])
        case "date":
            yield from (*_dates(texts), *_NUMBERED_DATES)
        case "date-dmy":
            yield Reading("TIMESTAMP", _cover(texts, "day first", "plain")[0])
        case "date-mdy":
            yield Reading("TIMESTAMP", _cover(texts, "month first", "month first if declared", "plain")[0])
        case "number" | "number-point" | "number-comma":
            excluded = {"number-point": "decimal comma", "number-comma": "decimal point"}.get(declared, "")
            yield from (reading for reading in _numbers(texts) if reading.convention != excluded)
            yield Reading("BIGINT", (Spelling(r"[-+]?\d+", "TRY_CAST($cell AS BIGINT)"),))


def literal(text: str) -> str:
    return exp.Literal.string(text).sql("duckdb")


def any_of(texts: Iterable[str]) -> str:
    """A pattern for any of `texts`, the longest first."""
    escaped = (re.sub(r"[$()*+.?\[\\\]^{|}]", r"\\\g<0>", text) for text in sorted(texts, key=len, reverse=True))
    return f"(?:{'|'.join(escaped)})"


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII)


def _flags(pairs: Iterable[Sequence[str]]) -> Reading:
    yes, no = zip(*pairs, strict=True)
    is_yes = f"lower($cell) IN ({', '.join(map(literal, yes))})"
    return Reading("BOOLEAN", (Spelling(f"(?i:{any_of(yes + no)})", is_yes),))


# Numbers

_DIGIT = re.compile(r"\d")
_SIGN = "[-+−–]"
_BARE = r"(?:0|[1-9]\d{0,17})"  # a leading zero or any more digits make an identifier
_EXPONENT = r"[eE][-+]?\d{1,3}"
_TELEPHONE = re.compile(r"\+\d[\d ]{9,}")
_MARKS: dict[Convention, tuple[str, str]] = {"decimal point": (".", ",'’ "), "decimal comma": (",", ".'’ ")}


def _numbers(texts: Collection[str]) -> Iterator[Reading]:
    if any(map(_TELEPHONE.fullmatch, texts)):
        return
    yield Reading("BIGINT", (Spelling(r"-?(?:0|[1-9]\d*)", "TRY_CAST($cell AS BIGINT)"),))
    yield Reading("BIGINT", (Spelling(rf"-?{_BARE}(?:\.0+)?", "TRY_CAST($cell AS BIGINT)"),), "decimal point")
    plain = rf"-?(?:{_BARE}|(?:0|[1-9]\d*)?\.\d+)(?:{_EXPONENT})?"
    yield Reading("DOUBLE", (Spelling(plain, "TRY_CAST($cell AS DOUBLE)"),), "decimal point")
    unit = _unit(texts)
    for convention in _MARKS:
        yield _formatted("BIGINT", convention, unit)
        yield _formatted("DOUBLE", convention, unit)
    if unit in ontology("cells")["currencies"]:
        yield _scaled(unit)


def _unit(texts: Iterable[str]) -> str:
    """The first currency or unit among `texts`. A column has only one: dollars and euros do not add up."""
    return next((unit_spellings()[found[0]] for text in texts if (found := _any_unit().search(text))), "")


@cache
def _any_unit() -> re.Pattern[str]:
    return _compiled(any_of(unit_spellings()))


def _spelt(unit: str) -> str:
    return any_of(spelling for spelling, meant in unit_spellings().items() if meant == unit)


@cache
def _formatted(type: Literal["BIGINT", "DOUBLE"], convention: Convention, unit: str) -> Reading:
    """Numbers as they are printed for people: `-$1,234.50`, `(1.234,50 €)`, `16%`."""
    mark, separators = _MARKS[convention]
    groups = [rf"[1-9]\d{{0,2}}(?:[{separator}]\d{{3}})+" for separator in separators]
    lakhs = [r"[1-9]\d?(?:,\d\d)+,\d{3}"] if mark == "." else []
    whole = f"(?:{'|'.join([_BARE, *groups, *lakhs])})"
    fraction = f"[{mark}]0+" if type == "BIGINT" else rf"[{mark}]\d+"
    number = f"(?:{whole}(?:{fraction})?|{fraction})" + ("" if type == "BIGINT" else f"(?:{_EXPONENT})?")
    amount = _with_unit(number, unit)
    shapes = [f"{_SIGN}?{amount}", rf"\({amount}\)", _with_unit(rf"(?:{_SIGN}{number}|\({number}\))", unit)]
    shapes.append(_with_unit(f"{whole}{fraction}", unit) + "-")  # with a fraction only: "2019-" is a span of years

    bare = f"regexp_replace($cell, {literal(_spelt(unit))}, '')" if unit else "$cell"
    for character in separators + ")":
        bare = f"replace({bare}, {literal(character)}, '')"
    magnitude = f"TRY_CAST(replace(trim({bare}, '(-+−–'), '{mark}', '.') AS {type})"
    sign = r"CASE WHEN regexp_matches($cell, '^\D*[-(−–]|-$') THEN -1 ELSE 1 END"
    return Reading(type, (Spelling("|".join(shapes), f"{magnitude} * {sign}"),), convention, unit or None)


def _with_unit(number: str, unit: str) -> str:
    if not unit:
        return number
    if unit in ontology("cells")["currencies"]:
        return f"(?:{_spelt(unit)} *{number}|{number}(?: ?{_spelt(unit)})?)"
    return f"(?:{number} ?{_spelt(unit)}|0)"


def _scaled(currency: str) -> Reading:
    """Money in short: `$1.2M`, `€565K`."""
    plain, number = _formatted("DOUBLE", "decimal point", currency), r"\d+(?:\.\d+)?"
    short = (
        Spelling(
            f"{_spelt(currency)} *{number} ?(?i:{any_of(words)})",
            f"TRY_CAST(regexp_extract($cell, '{number}') || 'e{exponent}' AS DOUBLE)",
        )
        for exponent, words in ontology("cells")["scales"].items()
    )
    return replace(plain, spellings=(*plain.spellings, *short))


# Dates

_ISO = r"\d{4}-\d\d-\d\d"
_ISO_TIME = rf"{_ISO}[T ]\d\d:\d\d"
_SECONDS = r"(?::\d\d(?:\.\d+)?)"
_IN_UTC = "make_timestamp(epoch_us(TRY_CAST({} AS TIMESTAMPTZ)))"
_OFFSET = r"(?:Z|[-+]\d\d(?::?\d\d)?)"
_ISO_SPELLINGS = (
    Spelling(_ISO, "TRY_CAST($cell AS DATE)"),
    Spelling(f"{_ISO_TIME}(?:{_SECONDS}(?:Z| UTC)?)?", "TRY_CAST($cell AS TIMESTAMP)", timed=True),
    Spelling(f"{_ISO_TIME}{_SECONDS}{_OFFSET}", _IN_UTC.format("$cell"), timed=True),
    Spelling(
        f"{_ISO_TIME}{_SECONDS} {_OFFSET}", _IN_UTC.format("regexp_replace($cell, ' ([^ ]+)$', '\\1')"), timed=True
    ),
    Spelling(f"{_ISO_TIME}{_OFFSET}", _IN_UTC.format("$cell[:16] || ':00' || $cell[17:]"), timed=True),
)
_SERIAL = "TIMESTAMP '1899-12-30' + to_seconds(round(TRY_CAST($cell AS DOUBLE) * 86400))"
_NUMBERED_DATES = (
    Reading("TIMESTAMP", (Spelling(r"(?:1[89]|2[01])\d{6}", "try_strptime($cell, '%Y%m%d')"),)),
    Reading("TIMESTAMP", (Spelling(r"[1-5]\d{4}(?:\.\d+)?", _SERIAL, timed=True),)),  # 1927 to 2064
)
_FIELDS = {
    "%Y": r"[12]\d{3}",
    "%y": r"\d\d",
    "%m": "(?:0?[1-9]|1[0-2])",
    "%d": r"(?:0?[1-9]|[12]\d|3[01])",
    "%b": "[A-Za-z]{3}",
    "%B": "[A-Za-z]{4,9}",
    "%a": "[A-Za-z]{3}",
    "%A": "[A-Za-z]{6,9}",
    "%H": r"\d\d?",
    "%I": r"\d\d?",
    "%M": r"\d\d",
    "%S": r"\d\d",
    "%f": r"\d{1,6}",
    "%p": "[AaPp][Mm]",
}


def _dates(texts: Collection[str]) -> Iterator[Reading]:
    plain, rest = _cover(texts, "plain")
    if not rest:
        yield Reading("TIMESTAMP", plain)
        return
    for convention in ("day first", "month first"):
        if spellings := plain + _cover(rest, convention)[0]:
            yield Reading("TIMESTAMP", spellings, convention)


def _cover(texts: Collection[str], *groups: str) -> tuple[tuple[Spelling, ...], list[str]]:
    """The spellings of some groups that `texts` use, and the texts that use none."""
    used: list[Spelling] = []
    rest = []
    for text in texts:
        if not any(spelling.fits(text) for spelling in used):
            spellings = (spelling for group in groups for spelling in _date_spellings(text, group))
            found = next((spelling for spelling in spellings if spelling.fits(text)), None)
            if found:
                used.append(found)
            else:
                rest.append(text)
    return tuple(used), rest


def _date_spellings(text: str, group: str) -> Iterator[Spelling]:
    """The spellings that `text` begins like."""
    if group == "plain":
        yield from _ISO_SPELLINGS
    words = ontology("cells")
    for date in words["dates"][group]:
        if _compiled(_strptime(date).pattern).match(text):
            yield from (_strptime(date + time) for time in ["", *words["times"]])


@cache
def _strptime(format: str) -> Spelling:
    pattern = re.sub("%.", lambda field: _FIELDS[field.group()], any_of([format]))
    if re.match(r"%[dm][-.]%[dm][-.]%y", format):  # unpadded, these are scores and versions: 10-2-11, 1.2.10
        pattern = pattern.replace("0?", "0")
    return Spelling(pattern, f"try_strptime($cell, {literal(format)})", timed="%M" in format)
