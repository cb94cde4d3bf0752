"""Names for tables and columns, and how SQL spells them."""

from collections.abc import Iterable
from itertools import count

from sqlglot import exp


def quoted(name: str) -> str:
    return exp.to_identifier(name, quoted=True).sql()


def column_name(heading: str) -> str:
    if heading.lower() == "rowid":  # it would hide the engine's own
        return f"{heading}_"
    return " ".join(heading.split())


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it is taken. DuckDB ignores letter case, even in quotes."""
    folded = {each.lower() for each in taken}
    numbered = (f"{name} {number}" for number in count(2))
    return next(each for each in numbered if each.lower() not in folded) if name.lower() in folded else name


def unique_names(names: Iterable[str]) -> list[str]:
    """The names, with repeats numbered."""
    wanted = list(names)
    given: dict[str, str] = {}
    for name in wanted:
        if name.lower() in given:
            name = free_name(name, [*wanted, *given])
        given[name.lower()] = name
    return list(given.values())
