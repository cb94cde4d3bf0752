"""From the identifiers in the data to phrases for people and names for forms."""

import re
from collections.abc import Container
from functools import cache, lru_cache
from itertools import count

from kbqa.resources import ontology

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[^\W\d_]{2})(?=\d)|[\W_]+")
_BRACKETED = re.compile(r"(.*\S)\s*[(\[]([^()\[\]]+)[)\]]")


@lru_cache(maxsize=20_000)
def phrase_of(identifier: str) -> str:
    """`unitPrice`, `UNIT_PRICE` and `Unit price` are all "unit price"."""
    return " ".join(_WORD_BREAK.sub(" ", identifier).lower().split()) or identifier


def name_of(phrase: str, taken: Container[str] = ()) -> str:
    """A name for forms, numbered if the plain one is taken."""
    name = "-".join(phrase.split())
    return name if name not in taken else next(each for n in count(2) if (each := f"{name}-{n}") not in taken)


@cache
def unit_spellings() -> dict[str, str]:
    """From each way of writing a currency or a unit to the usual one."""
    words = ontology("cells")
    units = {spelling: unit for unit, others in words["units"].items() for spelling in (unit, *others)}
    return units | {currency: currency for currency in words["currencies"]}


def split_unit(heading: str) -> tuple[str, str | None]:
    """The phrase for what a heading measures, and the unit with which it ends: `Weight (kg)`, `price_eur`."""
    words = ontology("cells")
    if bracketed := _BRACKETED.fullmatch(heading):
        measure, ending = phrase_of(bracketed[1]).split(), bracketed[2].split()
        ending = ending[1:] if ending and ending[0].lower() in words["before_units"] else ending
        scales = [each for each in ending if any(each.lower() in scale for scale in words["scales"].values())]
        if unit := " ".join(ending) if len("".join(scales)) > 1 else _unit_beside(measure, " ".join(ending)):
            return " ".join(measure), unit
        return phrase_of(heading), None
    tokens = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|[_,]|(?=[%$€£])", " ", heading).split()
    for start in range(max(1, len(tokens) - 2), len(tokens)):
        measure = phrase_of(" ".join(tokens[:start])).split()
        if (unit := _unit_beside(measure, " ".join(tokens[start:]))) and not {*measure} & {*words["rate_words"]}:
            return " ".join(measure[:-1] if measure[-1] in words["before_units"] else measure), unit
    return phrase_of(heading), None


def _unit_beside(measure: list[str], ending: str) -> str | None:
    spelling = next((each for each in unit_spellings() if each.lower() == ending.lower()), "")
    companions = ontology("cells")["shy_units"].get(spelling)
    return unit_spellings().get(spelling) if companions is None or {*companions} & {*measure} else None
