"""Values as they are written in YAML. What was typed is read in the light of the value that it is held against."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import yaml

from kbqa.logic.terms import Value

NOISE = 1e-11  # the relative error that a long sum may gather
DIGITS = 12  # written of a fraction
LEAST_DECIMALS, LEAST_DIGITS = 2, 3  # a number with so many is taken to be rounded: 3.14, but not 0.05 or 12.5

_NUMBER = re.compile(r"[-+]?(?:0|[1-9]\d{0,99}|[1-9]\d{0,2}(?:,\d{3}){1,30}|(?=\.\d))(?:\.(\d+))?(e[-+]?\d+)?", re.I)
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Figure(NamedTuple):
    value: int | float
    slack: float = 0.0  # half a unit of its last decimal, if it was rounded

    @property
    def reach(self) -> float:
        return self.slack + NOISE * max(abs(self.value), 1)

    def stands_for(self, number: float) -> bool:
        whole = not self.slack and self.value % 1 == 0 and number % 1 == 0
        return self.value == number if whole else abs(self.value - number) <= self.reach


def figure(text: str) -> Figure | None:
    """`007` is a code, and no number."""
    if not (found := _NUMBER.fullmatch(text)):
        return None
    digits, decimals = text.replace(",", ""), len(found[1] or "")
    if not (decimals or found[2]):
        return Figure(int(digits))
    rounded = not found[2] and decimals >= LEAST_DECIMALS and len(digits.replace(".", "").lstrip("+-0")) >= LEAST_DIGITS
    return Figure(float(digits), rounded * 0.5 * 10.0**-decimals) if math.isfinite(float(digits)) else None


def truth(text: str) -> bool | None:
    return _TRUTHS.get(text.lower())


def spell(value: Value | None, *, in_brackets: bool = True) -> str:
    """On one line, and so that any reader of YAML takes a text for a text."""
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case float() if not (value.is_integer() and abs(value) < 2**53):
            return repr(value) if value.is_integer() else f"{value:.{DIGITS}g}"
        case int() | float():
            return str(int(value))
    style = None if value.isprintable() else '"'
    listed = yaml.safe_dump(
        [value], default_flow_style=in_brackets, default_style=style, allow_unicode=True, width=math.inf
    )
    return listed[1:-2] if in_brackets else listed[2:-1]


def spell_row(row: Sequence[Value | None]) -> str:
    return spell(row[0]) if len(row) == 1 else f"[{', '.join(map(spell, row))}]"


def retype_row(row: Sequence[str | None]) -> str:
    """A row that was typed, much as it was typed."""
    cells = [cell if cell and (figure(cell) or truth(cell) is not None) else spell(cell) for cell in row]
    return cells[0] if len(cells) == 1 else f"[{', '.join(cells)}]"
