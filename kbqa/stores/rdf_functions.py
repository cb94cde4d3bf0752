"""The functions and aggregates that SPARQL lacks, in Python for pyoxigraph to call."""

import heapq
import re
import statistics
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from pyoxigraph import Literal, NamedNode

from kbqa.logic.terms import WEEKDAYS, Value
from kbqa.schema.graph_triples import Node, terms
from kbqa.schema.storage import EXTENSIONS

_RANKED = re.compile(f"<{EXTENSIONS}(greatest|least):([0-9]{{1,10}})>")


def value_of(literal: Literal) -> Value:
    """A number or a flag if the datatype says so and the text agrees; otherwise the text."""
    text, datatype = literal.value, literal.datatype.value
    with suppress(ValueError):
        if datatype in terms("integer"):
            return int(text)
        if datatype in terms("fraction"):
            return float(text)
    return text == "true" if datatype in terms("flag") and text in ("true", "false") else text


def node_of(term: object) -> Node:
    return term.value if isinstance(term, NamedNode) else str(term)


def _on_days(function: Callable[..., Value]) -> Callable[..., Literal | None]:
    def call(*moments: Literal) -> Literal | None:
        try:
            return Literal(function(*(date.fromisoformat(moment.value[:10]) for moment in moments)))
        except ValueError:
            return None

    return call


class _Statistic:
    def __init__(self, function: Callable[[Sequence[float]], float]) -> None:
        self._function = function
        self._numbers: list[float] = []

    def accumulate(self, term: object) -> None:
        if isinstance(term, Literal) and not isinstance(value := value_of(term), str | bool):
            self._numbers.append(value)

    def finish(self) -> Literal | None:
        try:
            return Literal(float(self._function(self._numbers)))
        except statistics.StatisticsError:  # too few numbers
            return None


class _Ranked:
    """The last of the `k` greatest or least values."""

    def __init__(self, k: int, greatest: bool) -> None:
        self._choose = partial(heapq.nlargest if greatest else heapq.nsmallest, k, key=value_of)
        self._literals: list[Literal] = []

    def accumulate(self, term: Literal) -> None:
        self._literals.append(term)

    def finish(self) -> Literal | None:
        return self._choose(self._literals)[-1] if self._literals else None


FUNCTIONS: dict[NamedNode, Any] = {
    NamedNode(f"{EXTENSIONS}weekday"): _on_days(lambda day: WEEKDAYS[day.weekday()]),
    NamedNode(f"{EXTENSIONS}days"): _on_days(lambda start, end: (end - start).days),
}


def aggregates(query: str) -> dict[NamedNode, Any]:
    """Those that a query may use. An aggregate takes one argument, so a rank is a part of its IRI."""
    found: dict[str, Any] = {name: partial(_Statistic, getattr(statistics, name)) for name in ("median", "stdev")}
    for end, k in _RANKED.findall(query):
        found[f"{end}:{k}"] = partial(_Ranked, int(k), end == "greatest")
    return {NamedNode(EXTENSIONS + name): accumulator for name, accumulator in found.items()}
