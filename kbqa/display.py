"""Values as text, for people to read."""

import re
from collections.abc import Iterable

SIGNIFICANT_DIGITS = 12  # few enough to hide the error that a long sum gathers

# Control characters, line separators, the overrides that reorder text, and lone surrogates.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""The text on one line, with a line break as `\n` and an escape as `\x1b`."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def value_text(value: object) -> str:
    """Digits are not grouped, since a number may be a year, a postcode or a key."""
    match value:
        case None:
            return "(missing)"
        case bool():
            return "Yes" if value else "No"
        case float() if abs(value) < 1e15:
            with_cents = len(str(int(abs(value)))) + 2
            return f"{value + 0.0:.{max(SIGNIFICANT_DIGITS, with_cents)}g}"  # adding zero turns -0 into 0
    return printable(str(value))


def rounded(amount: float) -> str:
    """For the axes and labels of a chart: 4.57, 1,250 or 3.2M."""
    for size, suffix in ((1e12, "T"), (1e9, "B"), (1e6, "M")):
        if size <= abs(amount) < 1e15:
            return f"{amount / size:.4g}{suffix}"
    return f"{amount:,.0f}" if 1000 <= abs(amount) < 1e6 else f"{amount + 0.0:.4g}"


def is_numeric(values: Iterable[object]) -> bool:
    return all(value is None or type(value) in (int, float) for value in values)


def shortened(text: str, width: int) -> str:
    """The width is in a terminal's cells, of which a Chinese character takes two."""
    from rich.cells import cell_len, set_cell_size

    return text if cell_len(text) <= width else f"{set_cell_size(text, width - 1)}…"
