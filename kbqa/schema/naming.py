"""From the identifiers in the data to phrases for people and names for forms."""

import re
from collections.abc import Container
from itertools import count

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[^\W\d_]{2})(?=\d)|[\W_]+")


def phrase_of(identifier: str) -> str:
    """`unitPrice`, `UNIT_PRICE` and `Unit price` are all "unit price"."""
    return " ".join(_WORD_BREAK.sub(" ", identifier).lower().split()) or identifier


def name_of(phrase: str, taken: Container[str] = ()) -> str:
    """A name for forms, numbered if the plain one is taken."""
    name = "-".join(phrase.split())
    return name if name not in taken else next(each for n in count(2) if (each := f"{name}-{n}") not in taken)
