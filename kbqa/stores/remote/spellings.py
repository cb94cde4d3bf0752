"""The bounds of the index of names, and how a name outside it is looked up."""

from collections.abc import Iterable

from kbqa.schema.tables import MAX_NAME_LENGTH

MAX_INDEXED = 50_000  # values of one property


def searchable(phrases: Iterable[str]) -> list[str]:
    return [each for each in dict.fromkeys(phrases) if each.isprintable() and 0 < len(each) <= MAX_NAME_LENGTH]


def spellings(phrases: Iterable[str]) -> list[str]:
    """The usual ones, since a server's index knows only exact texts."""
    return list(dict.fromkeys(case(each) for each in phrases for case in _CASES))


_CASES = (str, str.lower, str.upper, str.title, str.capitalize)
