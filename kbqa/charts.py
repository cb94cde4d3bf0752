"""Choose the chart that fits some rows. It is data for whatever draws it: a page, a notebook or a terminal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Literal

from kbqa.answer import ColumnKind
from kbqa.display import is_numeric, value_text
from kbqa.stores.store import Row

MAX_BARS = 40
MIN_POINTS, MAX_POINTS = 3, 2_000  # of a line
MAX_SERIES = 6
MAX_KEYS = 2  # the columns that make a label; rows with more are records, not measurements
MOSTLY_DISTINCT = 0.8
COMPARABLE = 20  # amounts share an axis if the greatest of one is within this factor of the greatest of the other

Series = dict[str, list[float | None]]

_PERIOD = re.compile(r"(\d{4})-(?:Q(\d)|(\d\d))")


@dataclass(frozen=True)
class Chart:
    """Each series has a value for each label, or None where one is missing. A "number" has just one label."""

    kind: Literal["number", "bars", "line"]
    labels: list[str]
    series: Series

    @property
    def span(self) -> tuple[float, float]:
        """The ends of the axis of amounts. It takes in zero, and is never empty."""
        values = [0.0, *(value for each in self.series.values() for value in each if value is not None)]
        return (min(values), max(values)) if any(values) else (0.0, 1.0)

    @property
    def positions(self) -> list[float]:
        """Where each label of a line lies, from 0 to 1, so that uneven times are unevenly spaced."""
        try:
            moments = [_moment(label) for label in self.labels]
        except ValueError:
            moments = []
        if len(moments) < 2 or any(later <= earlier for earlier, later in pairwise(moments)):
            moments = list(range(len(self.labels)))
        return [(each - moments[0]) / (moments[-1] - moments[0] or 1) for each in moments]


def chart_of(columns: Sequence[str], kinds: Sequence[ColumnKind], rows: Sequence[Row]) -> Chart | None:
    if not 0 < len(rows) <= MAX_POINTS * MAX_SERIES:
        return None
    amounts = [at for at, kind in enumerate(kinds) if kind == "amount" and is_numeric(row[at] for row in rows)]
    keys = [at for at in range(len(columns)) if at not in amounts]
    series = {
        columns[at]: values for at in amounts if _extent(values := [_drawable(row[at]) for row in rows]) is not None
    }
    if not 0 < len(series) <= MAX_SERIES or len(keys) > MAX_KEYS:
        return None
    labels = [", ".join(value_text(row[at]) for at in keys) for row in rows]
    if len(rows) == 1:
        return Chart("number", labels, series)
    if times := [at for at in keys if kinds[at] == "time"]:
        groups = [[value_text(row[at]) for row in rows] for at in keys if at != times[0]]
        if line := _line([row[times[0]] for row in rows], groups[0] if groups else None, _comparable(series)):
            return line
    if keys and len(rows) <= MAX_BARS and len(set(labels)) >= MOSTLY_DISTINCT * len(rows):
        return Chart("bars", labels, _comparable(series))
    return None


def _line(times: Sequence[object], groups: Sequence[str] | None, series: Series) -> Chart | None:
    """One line for each series or, if the rows are also grouped, for each group."""
    known = sorted({each for each in times if each is not None}, key=lambda each: (isinstance(each, str), each))
    first = next(iter(series.values()))
    if not MIN_POINTS <= len(known) <= MAX_POINTS or _is_ranking(times, known, first):
        return None
    places = {key: at for at, key in enumerate(zip(groups or [""] * len(times), times, strict=True))}
    names = list(dict.fromkeys(groups or ()))
    if len(places) < len(times) or len(names) > min(MAX_SERIES, len(times) / 2):
        return None
    lines = [(name, name, first) for name in names] or [(name, "", values) for name, values in series.items()]
    drawn = {
        name: [values[places[group, time]] if (group, time) in places else None for time in known]
        for name, group, values in lines
    }
    return Chart("line", [value_text(time) for time in known], drawn)


def _is_ranking(times: Sequence[object], in_order: Sequence[object], values: Sequence[float | None]) -> bool:
    """The best five months are a few picked out, and a line through them would show a trend that is not there."""
    present = [value for value in values if value is not None]
    by_time = [*dict.fromkeys(each for each in times if each is not None)] in (in_order, in_order[::-1])
    return not by_time and len(times) <= MAX_BARS and present in (sorted(present), sorted(present, reverse=True))


def _comparable(series: Series) -> Series:
    """The first series, and those that can be read on its axis."""
    extents = {name: _extent(values) or 0.0 for name, values in series.items()}
    scale = next(iter(extents.values()))
    return {
        name: series[name] for name, extent in extents.items() if scale / COMPARABLE <= extent <= scale * COMPARABLE
    }


def _extent(values: Sequence[float | None]) -> float | None:
    return max((abs(value) for value in values if value is not None), default=None)


def _drawable(cell: object) -> float | None:
    """Nothing can be drawn of an infinite amount, nor can an axis be worked out for one that is nearly so."""
    return cell if isinstance(cell, int | float) and (not cell or 1e-300 < abs(cell) < 1e300) else None


def _moment(label: str) -> float:
    if period := _PERIOD.fullmatch(label):
        year, quarter, month = period.groups()
        return 12 * int(year) + (int(month) if month else 3 * int(quarter))
    if "-" in label[1:]:
        return (datetime.fromisoformat(label).replace(tzinfo=None) - datetime.min).total_seconds()
    return float(label)
