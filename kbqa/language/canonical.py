"""One key for all the ways to write a date, a quantity or a name."""

import re
from collections.abc import Hashable
from datetime import date
from functools import lru_cache

from kbqa.language.literals import Number, Period, find_literals
from kbqa.language.tokens import words
from kbqa.language.units import find_units
from kbqa.resources import ontology

_NO_TODAY = date(2000, 1, 1)  # "last year" in a document is not counted from any day that is known
_SIGNS = re.compile(r"[$€£¥%+#]|^-")


@lru_cache(maxsize=100_000)
def canonical(text: str) -> Hashable:
    """ "4 July 1976" and "July 4, 1976" have one key; so have "two km" and "2,000 metres"."""
    said = words(text)
    figure = said and (any(each[0].isdigit() for each in said) or said[0] in ontology("english")["cardinals"])
    for start, end, meaning, relative in find_literals(text, _NO_TODAY) if figure else ():
        after = words(text[end:])
        if relative or words(text[:start]):
            continue
        if isinstance(meaning, Period) and said[1:] and not after:
            return meaning.first, meaning.last
        if isinstance(meaning, Number) and not (meaning.ordinal or _SIGNS.search(text.lstrip("-"))):
            if not (after or meaning.unit):
                return meaning.value
            units = [unit for first, last, unit in find_units(after) if (first, last) == (0, len(after))]
            for unit in filter(None, units if after else [meaning.unit]):
                return unit.dimension, f"{meaning.value * unit.size:.9g}"
    kept = tuple(word for word in said if word not in ontology("english_questions")["articles"]) or said
    return (*kept, *_SIGNS.findall(text)) or (text,)
