"""The type of a property, from the literals that it has."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.graph_triples import Literal, Node, terms

MAX_WORDS_AMONG_NUMERALS = 0.1
MISSING = "@x-missing"  # the shape that the store gives to "n/a" and its like

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", re.ASCII)
PLAIN_NUMERAL = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?", re.ASCII)
_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.]*)?(Z|[+-]\d\d:\d\d)?", re.ASCII)


class Remarks(NamedTuple):
    """What the written values of a predicate told, before they were typed."""

    unit: str | None = None
    doubt: str | None = None


@cache
def datatypes() -> dict[str, Scalar]:
    groups = {
        Scalar.NUMBER: terms("integer") + terms("fraction") + terms("other_number"),
        Scalar.DATE: terms("date"),
        Scalar.FLAG: terms("flag"),
        Scalar.TEXT: terms("text"),
    }
    return {iri: scalar for scalar, iris in groups.items() for iri in iris}


def is_foreign(shape: str) -> bool:
    return shape.startswith("@") and shape[1:].partition("-")[0] not in ontology("rdf")["languages"]


def texts_that_count(values: Collection[tuple[Node, Literal]]) -> list[tuple[Node, Literal]]:
    """Those in English or in no language. Where there is no English, the commonest language stands in for it."""
    subjects = defaultdict(set)
    for subject, literal in values:
        subjects[literal.shape].add(subject)
    subjects.pop(MISSING, None)
    languages = sorted(shape for shape in subjects if shape.startswith("@"))
    shapes = subjects.keys() - languages
    english = [shape for shape in languages if not is_foreign(shape)]
    covered: set[Node] = set()
    for shape in english:
        if not subjects[shape] <= covered:  # en-GB beside en would only give each entity its name twice
            shapes.add(shape)
            covered |= subjects[shape]
    if languages and not english:
        commonest = max(languages, key=lambda shape: len(subjects[shape]))
        if len(subjects[commonest]) > sum(len(subjects[shape]) for shape in shapes):
            shapes.add(commonest)
    return [(subject, literal) for subject, literal in values if literal.shape in shapes]


def type_of(literals: Collection[Literal]) -> Scalar:
    """Declared numbers, flags and dates need a majority. Numerals in strings need more, as codes mimic them."""
    given = [literal for literal in literals if not is_marker(literal.text)]
    if 2 * sum(map(_is_declared_number, given)) > len(given) or _are_numerals(given):
        return Scalar.NUMBER
    if 2 * sum(reads_as(Scalar.FLAG, literal) for literal in given) > len(given):
        return Scalar.FLAG
    if 2 * sum(bool(_DATE.fullmatch(literal.text)) for literal in given) > len(given):
        return Scalar.DATE
    return Scalar.TEXT


def is_marker(text: str) -> bool:
    """Whether, among numbers, dates or flags, it stands for a missing value."""
    return text.strip().lower() in _markers()


@cache
def _markers() -> frozenset[str]:
    return frozenset(ontology("cells")["blanks"] + ontology("cells")["weak_blanks"] + ontology("rdf")["blanks"])


def reads_as(scalar: Scalar, literal: Literal) -> bool:
    """Whether a literal counts as a value of this type, by the test that queries apply."""
    match scalar:
        case Scalar.NUMBER:
            return bool(_NUMBER.fullmatch(literal.text))
        case Scalar.DATE:
            return bool(_DATE.match(literal.text))
        case Scalar.FLAG:
            return literal.shape in terms("flag") and literal.text in ("true", "false")
        case Scalar.TEXT:
            return True


def _is_declared_number(literal: Literal) -> bool:
    return datatypes().get(literal.shape) is Scalar.NUMBER and reads_as(Scalar.NUMBER, literal)


def _are_numerals(literals: Collection[Literal]) -> bool:
    """All plain numerals, but for a few words such as "varies". "1,200" is no such word: its number would be lost."""
    others = [each.text for each in literals if not (PLAIN_NUMERAL.fullmatch(each.text) or _is_declared_number(each))]
    return len(others) < MAX_WORDS_AMONG_NUMERALS * len(literals) and not any(map(str.isdigit, "".join(others)))
