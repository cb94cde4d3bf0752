"""Compare a value with a constant or a pattern. SQLite lets any types meet; a form must have them agree."""

import re

from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.schema.model import Property
from kbqa.schema.storage import Column

OPPOSITE = {"=": "≠", "≠": "=", "<": "≥", "≥": "<", ">": "≤", "≤": ">"}
MIRRORED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤"}
_TEXT_TESTS = {(True, True): "contains", (False, True): "starts-with", (True, False): "ends-with"}
_PERIODS = {"year": r"\d{4}", "year-month": r"\d{4}-\d\d", "date": r"\d{4}-\d\d-\d\d"}
_NUMERAL = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*", re.ASCII)
_MIDNIGHT = re.compile(r"[ T]00:00(:00(\.0+)?)?$")


def number(text: str) -> int | float:
    if not _NUMERAL.fullmatch(text):
        raise LiftError(f"{text!r} is not a number")
    return int(text) if abs(float(text)) < 2**63 and text.strip(" +-").isdigit() else float(text)


def compare(operator: str, left: t.Term, right: t.Term) -> t.Term:
    if isinstance(left, t.Const) and not isinstance(right, t.Const):
        return compare(MIRRORED.get(operator, operator), right, left)
    if not isinstance(right, t.Const):
        return t.Compare(operator, left, right)
    stored, constant = _storage(left), right.value
    if stored and constant in stored.blanks and operator in ("=", "≠"):
        return t.Missing(left) if operator == "=" else t.Not(t.Missing(left))
    match t.type_of(left), constant:
        case Scalar.NUMBER, bool():
            constant = int(constant)
        case Scalar.NUMBER, str(text):
            if _NUMERAL.fullmatch(text):
                constant = number(text)
            elif operator == "≠":
                return t.Not(t.Missing(left))
        case Scalar.FLAG, 0 | 1:
            constant = bool(constant)
        case Scalar.TEXT, int() | float():
            constant = str(constant + 0)
        case Scalar.DATE, str(text) if operator in MIRRORED and _period(text) in ("year", "year-month"):
            # As texts, the dates of a period all come after its name.
            return t.Compare("≥" if operator in ">≥" else "<", left, t.Const(f"{text}-01-01"[:10]))
        case Scalar.DATE, str(text) if stored and stored.cast == "date":
            constant = _MIDNIGHT.sub("", text)
    return t.Compare(operator, left, t.Const(constant))


def like(value: t.Term, pattern: str, escape: str = "") -> t.Term:
    pieces: list[str] = re.findall(f"{re.escape(escape)}.|." if escape else ".", pattern, re.DOTALL)
    open_ends = (pieces[:1] == ["%"], pieces[-1:] == ["%"])
    literal = [at for at, piece in enumerate(pieces) if piece != "%"]
    middle = pieces[literal[0] : literal[-1] + 1] if literal else []
    if "%" in middle or "_" in middle:
        raise LiftError(f"no form can say the pattern {pattern!r}: only a % at either end")
    text = "".join(piece[-1] for piece in middle)
    if not any(open_ends):
        return compare("=", value, t.Const(text))
    if not text:
        return t.Not(t.Missing(value))
    if t.type_of(value) is Scalar.DATE and open_ends[1] and (part := _period(text.rstrip("- "))):
        return compare("=", t.Call(part, (value,)), t.Const(text.rstrip("- ")))
    return t.Compare(_TEXT_TESTS[open_ends], value, t.Const(text))


def _period(text: str) -> str | None:
    return next((part for part, shape in _PERIODS.items() if re.fullmatch(shape, text)), None)


def _storage(value: t.Term) -> Column | None:
    match value:
        case t.Get(Property(storage=Column() as stored)):
            return stored
    return None
