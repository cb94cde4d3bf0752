"""The functions and aggregates that SPARQL lacks, in Python for pyoxigraph to call."""

import statistics
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from pyoxigraph import Literal, NamedNode

from kbqa.logic.terms import WEEKDAYS, Value
from kbqa.schema.graph_triples import terms
from kbqa.schema.storage import EXTENSIONS


def value_of(literal: Literal) -> Value:
    """A number or a flag if the datatype says so and the text agrees; otherwise the text."""
    text, datatype = literal.value, literal.datatype.value
    with suppress(ValueError):
        if datatype in terms("integer"):
            return int(text)
        if datatype in terms("fraction"):
            return float(text)
    return text == "true" if datatype in terms("flag") and text in ("true", "false") else text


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


FUNCTIONS: dict[NamedNode, Any] = {
    NamedNode(f"{EXTENSIONS}weekday"): _on_days(lambda day: WEEKDAYS[day.weekday()]),
    NamedNode(f"{EXTENSIONS}days"): _on_days(lambda start, end: (end - start).days),
}
AGGREGATES: dict[NamedNode, Any] = {
    NamedNode(f"{EXTENSIONS}median"): partial(_Statistic, statistics.median),
    NamedNode(f"{EXTENSIONS}stdev"): partial(_Statistic, statistics.stdev),
}
