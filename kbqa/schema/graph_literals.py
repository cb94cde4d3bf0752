"""The type of a property, from the literals that it has."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache

from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.graph_triples import Literal, terms

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_PLAIN_NUMERAL = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?", re.ASCII)
_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.]*)?(Z|[+-]\d\d:\d\d)?", re.ASCII)


@cache
def datatypes() -> dict[str, Scalar]:
    groups = {
        Scalar.NUMBER: terms("integer") + terms("fraction") + terms("other_number"),
        Scalar.DATE: terms("date"),
        Scalar.FLAG: terms("flag"),
        Scalar.TEXT: terms("text"),
    }
    return {iri: scalar for scalar, iris in groups.items() for iri in iris}


def is_english(shape: str) -> bool:
    return shape.partition("-")[0] == f"@{ontology('rdf')['language']}"


def is_foreign(shape: str) -> bool:
    return shape.startswith("@") and not is_english(shape)


def text_shapes(literals: Collection[Literal]) -> set[str]:
    """The shapes that count as text: no language and English or, where there is no English, the commonest language."""
    counts = Counter(literal.shape for literal in literals)
    foreign = sorted(filter(is_foreign, counts))
    shapes = counts.keys() - foreign
    if foreign and not any(map(is_english, shapes)):
        commonest = max(foreign, key=counts.__getitem__)
        if counts[commonest] > sum(counts[shape] for shape in shapes):
            shapes.add(commonest)
    return shapes


def type_of(literals: Collection[Literal]) -> Scalar:
    """Declared numbers, flags and dates need a majority. Numerals in strings must be unanimous, as codes mimic them."""
    blanks = frozenset(ontology("rdf")["blanks"])
    given = [literal for literal in literals if literal.text.strip().lower() not in blanks]
    numbers = sum(map(_is_declared_number, given))
    if 2 * numbers > len(given) or (given and all(map(_is_numeral, given))):
        return Scalar.NUMBER
    for scalar in (Scalar.FLAG, Scalar.DATE):
        if 2 * sum(reads_as(scalar, literal) for literal in given) > len(given):
            return scalar
    return Scalar.TEXT


def reads_as(scalar: Scalar, literal: Literal) -> bool:
    match scalar:
        case Scalar.NUMBER:
            return bool(_NUMBER.fullmatch(literal.text))
        case Scalar.DATE:
            return bool(_DATE.fullmatch(literal.text))
        case Scalar.FLAG:
            return literal.shape in terms("flag") and literal.text in ("true", "false")
        case Scalar.TEXT:
            return True


def _is_declared_number(literal: Literal) -> bool:
    return datatypes().get(literal.shape) is Scalar.NUMBER and reads_as(Scalar.NUMBER, literal)


def _is_numeral(literal: Literal) -> bool:
    return _is_declared_number(literal) or bool(_PLAIN_NUMERAL.fullmatch(literal.text))
