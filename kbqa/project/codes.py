"""Read a code, as typed in a project file, as a value of its property."""

import math
from collections.abc import Collection
from contextlib import suppress
from datetime import date

from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.project.nodes import Text
from kbqa.resources import ontology


def read_code(code: Text, kind: Scalar, stored: Collection[Value]) -> Value:
    """A code may be one that no row has yet, but not a stored one misspelt, whose phrase would then match nothing."""
    if kind is Scalar.TEXT:
        alike = [value for value in stored if _loosely(str(value)) == _loosely(code.text)]
        if alike and code.text not in alike:
            raise code.error(f"the data spells the code {code.text!r} as {alike[0]!r}")
        return code.text
    with suppress(ValueError, KeyError):
        match kind:
            case Scalar.FLAG:
                pairs: list[list[str]] = ontology("cells")["flags"] + ontology("cells")["weak_flags"]
                return {word: word == pair[0] for pair in pairs for word in pair}[code.text.lower()]
            case Scalar.DATE:
                return date.fromisoformat(code.text).isoformat()
            case _ if code.text.lstrip("-+").isdecimal():
                return int(code.text)
            case _ if math.isfinite(number := float(code.text)):
                return number
    raise code.error(f"the column holds {kind}s, and the code {code.text!r} is not one")


def _loosely(text: str) -> str:
    return text.strip().casefold().lstrip("0")
