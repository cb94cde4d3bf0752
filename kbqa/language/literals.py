"""Find the numbers, periods of time and quoted texts in a question."""

import calendar
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from kbqa.language.units import Unit, spellings
from kbqa.resources import ontology

YEARS = range(1000, 2200)


@dataclass(frozen=True, slots=True)
class Number:
    value: int | float
    money: bool = False  # written with a currency sign
    ordinal: bool = False
    unit: Unit | None = None
    times: bool = False  # "once", "twice"


@dataclass(frozen=True, slots=True)
class Period:
    """Some days in a row, both ends included."""

    first: date
    last: date

    @property
    def whole_years(self) -> bool:
        return (self.first.month, self.first.day, self.last.month, self.last.day) == (1, 1, 12, 31)


@dataclass(frozen=True, slots=True)
class Season:
    """Some months in a row, or one day of one month, in a year that is not given."""

    first: int
    last: int
    day: int | None = None


@dataclass(frozen=True, slots=True)
class Weekdays:
    names: tuple[str, ...]  # as the logic spells them


class Literal(NamedTuple):
    start: int  # in characters
    end: int
    value: Number | Period | Season | Weekdays | str
    relative: bool = False  # depends on today's date


def find_literals(text: str, today: date) -> Iterator[Literal]:
    """Every reading of every stretch, so "2020" is both a number and a year."""
    for found in _QUOTED.finditer(text):
        group = found.lastindex or 0
        yield Literal(*found.span(group), found[group])
    patterns = _patterns()
    days = list(_days(text))
    yield from days
    for day in days:
        if isinstance(day.value, Season):
            with suppress(ValueError):  # February 29
                yield day._replace(value=_latest(day.value, today), relative=True)
    for found in patterns["number"].finditer(text):
        if not any(day.start <= found.start() < day.end for day in days):
            yield from _numbers(found)
    for found in patterns["years"].finditer(text):
        if (length := int(found[2]) - int(found[1]) + 1) > 2:  # two years in a row are rather the name of a season
            yield Literal(*found.span(), _months(int(found[1]), 1, 12 * length))
    for found in patterns["spelt"].finditer(text):
        yield Literal(*found.span(), _spelt(found))
    for found in patterns["weekday"].finditer(text):
        yield Literal(*found.span(), Weekdays(tuple(ontology("english")["weekdays"][found[1].lower()])))
    for found in patterns["relative"].finditer(text):
        if not any(day.start <= found.start() < day.end for day in days):
            with suppress(ValueError, OverflowError):
                yield Literal(*found.span(), _relative(found, today), relative=True)


def ambiguous_date(text: str) -> str | None:
    """A date such as 03/04/2021, in which day and month cannot be told apart."""
    dates = _patterns()["numeric"].finditer(text)
    return next((found[0] for found in dates if 12 >= int(found["first"]) != int(found["second"]) <= 12), None)


def calendar_names(word: str) -> list[str]:
    """The days of the week, or the month, that a word names."""
    return [
        name.lower() for name in ontology("english")["weekdays"].get(word, [word] if word in _table("months") else [])
    ]


def short_spellings(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """How data might abbreviate some words: "feb 2018" or "2018 02" for "february 2018", "2 door" for "two door"."""
    first, *rest = words
    if month := _table("months").get(first):
        yield from ((first[:3], *rest), (*rest, f"{month:02}"))
    if (number := _table("cardinals").get(first)) is not None:
        yield str(number), *rest


_QUOTED = re.compile(r"""["“]([^"“”]+)["”]|(?<!\w)['‘](.+?)['’](?!\w)""")


@cache
def _table(name: str) -> dict[str, int]:
    return {word: int(value) for word, value in ontology("english")[name].items()}


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    def any_of(name: str) -> str:
        return "|".join(sorted(_table(name), key=len, reverse=True))

    month, nth = rf"(?P<month>{any_of('months')})\.?", "|".join(ontology("english")["ordinal_endings"])
    day, year = rf"(?P<day>\d\d?)(?:{nth})?", r"(?P<year>\d{4})"
    units = "|".join(ontology("english")["time_units"])
    sources = {
        "number": rf"(?<![\w.])(?P<sign>(?<!\S)-)?(?P<money>[$€£¥])?"
        rf"(?P<digits>\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|\d{{1,18}}"
        rf"(?:\.\d+)?|\.\d+)(?:(?P<nth>{nth})|(?P<decade>'?s)|\s?(?P<scale>{any_of('scales')})|\s?%|(?P<unit>[a-z]{{1,3}}))?(?!\w)",
        "spelt": rf"\b(?:(?P<nth>{any_of('ordinals')})"
        rf"|(?P<count>{any_of('cardinals')})(?: (?P<scale>{any_of('scales')}))?"
        rf"|(?:(?P<part>{any_of('fractions')}) (?:of )?)?a (?P<one>{any_of('scales')}))\b",
        "iso": rf"\b{year}[-/](?P<month>\d\d?)(?:[-/](?P<day>\d\d?))?\b",
        "numeric": rf"\b(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark){year}\b",
        "day first": rf"\b{day} (?:of )?{month}(?:,? {year})?(?!\w)",
        "month first": rf"\b{month}(?: {day}\b)?(?:,? (?:of )?{year})?(?!\w)",
        "quarter": rf"\b(?:q(?P<quarter>[1-4])|(?P<nth>{any_of('ordinals')}|[1-4]\w\w) quarter)"
        rf"(?:,? (?:of )?{year})?\b",
        "weekday": rf"\b({'|'.join(ontology('english')['weekdays'])})s?\b",
        "half": rf"\b(?:h(?P<half>[12])|(?P<which>{any_of('ordinals')}|[12]\w\w) half),? (?:of )?{year}\b",
        "years": r"\b(1[89]\d\d|20\d\d) ?[-\u2013] ?(1[89]\d\d|20\d\d)\b",
        "end": rf"\b(?:{'|'.join(ontology('english')['finals'])}) (?P<last>{any_of('parts_of_a_year')}) of {year}\b",
        "year first": rf"\b{year}[ -]q(?P<quarter>[1-4])\b",
        "relative": rf"\b(?:(?P<shift>{any_of('time_shifts')}) (?:(?P<count>\d{{1,4}}) )?(?P<unit>{units})s?"
        rf"|(?P<so_far>{any_of('so_far')})|(?P<day>{any_of('relative_days')}))\b",
    }
    return {name: re.compile(source, re.IGNORECASE | re.ASCII) for name, source in sources.items()}


def _numbers(found: re.Match[str]) -> Iterator[Literal]:
    digits = found["digits"].replace(",", "")
    value = float(digits) * (-1 if found["sign"] else 1) * _table("scales").get((found["scale"] or "").lower(), 1)
    if suffix := (found["unit"] or "").lower():  # "100m" may be metres or millions
        scale, unit = _table("attached_scales").get(suffix), spellings().get(suffix)
        yield from [Literal(*found.span(), Number(tidy(value * scale), bool(found["money"])))] if scale else ()
        yield from [Literal(*found.span(), Number(tidy(value), unit=unit))] if unit and not found["money"] else ()
        return
    if found["decade"]:
        value += 1900 * (len(digits) == 2 and value >= 30)  # "the 80s"
        if value in YEARS and value % 10 == 0:
            yield Literal(*found.span(), Period(date(int(value), 1, 1), date(int(value) + 9, 12, 31)))
        return
    exact = int(digits) if found[0].isdigit() else tidy(value)
    yield Literal(*found.span(), Number(exact, bool(found["money"]), bool(found["nth"])))
    if found[0].isdigit() and int(found[0]) in YEARS:
        yield Literal(*found.span(), _months(int(value), 1, 12))


def tidy(value: float) -> int | float:
    """Without the noise of scaling, and whole if it can be."""
    rounded = float(f"{value:.15g}")
    return int(rounded) if rounded.is_integer() and abs(rounded) < 2**63 else rounded


def _spelt(found: re.Match[str]) -> Number:
    if found["nth"]:
        return Number(_table("ordinals")[found["nth"].lower()], ordinal=True)
    scale = _table("scales").get((found["scale"] or found["one"] or "").lower(), 1)
    if found["part"]:
        return Number(tidy(scale / _table("fractions")[found["part"].lower()]))
    count = (found["count"] or "").lower()
    return Number(_table("cardinals").get(count, 1) * scale, times=count in ontology("english")["repetitions"])


def _days(text: str) -> Iterator[Literal]:
    taken: list[range] = []
    for name in ("iso", "numeric", "day first", "month first", "year first", "end", "quarter", "half"):
        for found in _patterns()[name].finditer(text):
            if not any(found.start() in span for span in taken):
                with suppress(ValueError):
                    yield Literal(*found.span(), _calendar(found.groupdict()))
                    taken.append(range(*found.span()))


def _calendar(parts: dict[str, str | None]) -> Period | Season:
    if parts.get("first"):
        low, high = sorted((parts["first"] or "", parts["second"] or ""), key=int)
        if int(low) != int(high) <= 12:
            raise ValueError("day and month cannot be told apart")
        parts = {**parts, "month": low, "day": high}
    year, day, name = parts["year"], parts.get("day"), (parts.get("month") or "").lower()
    if part := parts.get("last"):
        length = _table("parts_of_a_year")[part.lower()]
        return _months(int(year or 0), 13 - length, length)
    if quarter := parts.get("quarter") or parts.get("nth"):
        last = 3 * (_table("ordinals").get(quarter.lower()) or int(quarter[0]))
        return _months(int(year), last - 2, 3) if year else Season(last - 2, last)
    if half := parts.get("half") or parts.get("which"):
        return _months(int(year or 0), 6 * (_table("ordinals").get(half.lower()) or int(half[0])) - 5, 6)
    month = _table("months").get(name) or int(name)
    if not year:
        return Season(month, month, date(2000, month, int(day)).day if day else None)
    first = date(int(year), month, int(day or 1))
    return Period(first, first) if day else _months(first.year, month, 1)


def _months(year: int, month: int, length: int) -> Period:
    """`month` may lie outside 1 to 12, and then counts on into another year."""
    (first_year, first), (last_year, last) = (divmod(12 * year + month - 1 + n, 12) for n in (0, length - 1))
    return Period(
        date(first_year, first + 1, 1), date(last_year, last + 1, calendar.monthrange(last_year, last + 1)[1])
    )


def _latest(season: Season, today: date) -> Period:
    """The last time that it began."""
    year = today.year - ((season.first, season.day or 1) > (today.month, today.day))
    if season.day:
        return Period(date(year, season.first, season.day), date(year, season.first, season.day))
    return _months(year, season.first, season.last - season.first + 1)


def _relative(found: re.Match[str], today: date) -> Period:
    """ "Last month" is the calendar month before this one, and "last 3 months" the three before this one."""
    if found["so_far"]:
        months = _table("so_far")[found["so_far"].lower()]
        return Period(date(today.year, (today.month - 1) // months * months + 1, 1), today)
    if found["day"]:
        day = today + timedelta(_table("relative_days")[found["day"].lower()])
        return Period(day, day)
    count, shift = int(found["count"] or 1), _table("time_shifts")[found["shift"].lower()]
    offset = -count if shift < 0 else shift
    kind, size = ontology("english")["time_units"][found["unit"].lower()]
    size = int(size)
    if kind == "months":
        return _months(today.year, (today.month - 1) // size * size + 1 + offset * size, count * size)
    first = today + timedelta(offset * size - today.weekday() % size)
    return Period(first, first + timedelta(count * size - 1))
