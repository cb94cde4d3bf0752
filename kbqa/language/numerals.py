"""Find numbers and periods by the patterns of `ontology/<language>_numbers.yaml`, which put each into English."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import cache

from kbqa.language.languages import Language
from kbqa.language.literals import Literal, find_literals, tidy
from kbqa.resources import ontology

_FIGURES = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d{1,18}(?:\.\d+)?"


def translated_literals(text: str, today: date, language: Language) -> Iterator[Literal]:
    yield from (literal for literal in find_literals(text, today) if isinstance(literal.value, str))
    taken: set[int] = set()
    for pattern, template in _patterns(language):
        for found in pattern.finditer(text):
            if taken.isdisjoint(span := range(*found.span())):
                english = template.format(*_filled(found, language))
                for literal in find_literals(english, today):
                    if (literal.start, literal.end) == (0, len(english)):
                        taken.update(span)
                        yield literal._replace(start=span.start, end=span.stop)


def value_of(numeral: str, language: Language) -> int | float:
    """Of figures, of digits read out one by one, and of digits with powers of ten."""
    digits, powers = (language.listed("numbers")[name] for name in ("digits", "powers"))
    sign, plain = -1 if numeral.startswith("-") else 1, numeral.lstrip("-").replace(",", "")
    if plain.isdecimal():
        return sign * int(plain)
    return sign * tidy(_value(plain, digits, {word: int(power) for word, power in powers.items()}))


def _value(numeral: str, digits: Mapping[str, str], powers: Mapping[str, int]) -> float:
    greatest = max((each for each in numeral if each in powers), key=powers.__getitem__, default=None)
    if greatest is None:
        return float("".join(digits.get(each, each) for each in numeral) or 0)
    before, _, after = numeral.rpartition(greatest)
    unsaid = powers[greatest] / 10 if len(after) == 1 else 1  # a last digit by itself is of the next lower power
    return _value(before or "1", digits, powers) * powers[greatest] + _value(after, digits, powers) * unsaid


def _filled(found: re.Match[str], language: Language) -> Iterator[object]:
    months = {int(number): name for name, number in ontology("english")["months"].items()}
    for group, numeral in enumerate(found.groups(), 1):
        value = value_of(numeral, language)
        yield months.get(int(value), "") if found.re.groupindex.get("month") == group else value


@cache
def _patterns(language: Language) -> list[tuple[re.Pattern[str], str]]:
    listed = language.listed("numbers")
    digits, powers = "".join(listed["digits"]), "".join(listed["powers"])
    sign, scale = rf"(?:(?<![\da-z{powers}])-)?", rf"(?:[{powers}]{{1,3}}\d?(?!\d))?"
    numeral = rf"{sign}(?<![\d.a-z])(?:{_FIGURES})(?!\d){scale}|[{digits}{powers}]{{1,18}}"
    return [(re.compile(pattern.replace("N", numeral)), english) for pattern, english in listed["literals"].items()]
