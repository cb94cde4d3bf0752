"""What a few texts suggest about their column, before any engine has looked at the rest."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from kbqa.resources import ontology
from kbqa.stores.readings import Reading, propose


@cache
def markers() -> frozenset[str]:
    """What stands for a missing number, date or flag, in lower case."""
    return frozenset(ontology("cells")["blanks"] + ontology("cells")["weak_blanks"])


def without_markers(texts: Iterable[str]) -> list[str]:
    return [text for text in texts if text.lower() not in markers()]


def text_blanks(found: Iterable[str], others: Collection[str]) -> list[str]:
    """The markers that are unlike a text column's real values, as NA is not among country codes."""
    lookalikes = ontology("cells")["lookalikes"]
    return [
        marker
        for marker in found
        if marker not in lookalikes or not any(re.fullmatch(lookalikes[marker], text) for text in others)
    ]


def is_readable(texts: Sequence[str]) -> bool:
    return bool(texts) and any(all(map(reading.fits, texts)) for reading in propose(texts))


def nearest(readings: Iterable[Reading], texts: Sequence[str]) -> tuple[Reading, str]:
    """Of readings that do not fit, the one that fits most texts, and a text that it does not."""
    best = max(readings, key=lambda reading: sum(map(reading.fits, texts)), default=Reading("DATE", ()))
    return best, next(text for text in texts if not best.fits(text))


def near_miss(texts: Sequence[str]) -> str | None:
    """Why a column stays text, if most of its values but not all are numbers or dates."""
    if not texts or is_readable(texts):
        return None
    reading, misfit = nearest(propose(texts), texts)
    return unlike(reading, misfit) if 2 * sum(map(reading.fits, texts)) > len(texts) else None


def unlike(reading: Reading, misfit: str) -> str | None:
    """A third answer beside yes and no makes categories, and a leading zero identifiers: text beyond doubt."""
    if reading.type == "BOOLEAN" or re.fullmatch(r"0\d+|\+?\d{10,}", misfit):
        return None
    return f"{misfit[:40]!r} does not read like the {'dates' if reading.type == 'TIMESTAMP' else 'numbers'} around it"
