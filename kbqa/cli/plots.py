"""Charts of block characters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from rich.cells import cell_len, set_cell_size

from kbqa.charts import Chart
from kbqa.display import printable, rounded, shortened

HEIGHT = 8
MAX_COLUMN, MAX_NAME = 5, 20  # in cells
ACROSS, UP = " ▏▎▍▌▋▊▉█", " ▁▂▃▄▅▆▇█"  # by eighths
ASCII = str.maketrans(ACROSS[1:-1] + UP[1:] + "…│", "|||####" + "__..::##" + "~|")


def bars(values: Sequence[float | None], width: int) -> list[str]:
    """From a common zero, to the left for what is negative. Nothing but zero gets no bar at all."""
    low, high = Chart("bars", [], {"": [*values]}).span
    scale = width / (high - low)
    zero = round(-low * scale)

    def bar(value: float) -> str:
        if value < 0:
            return ("█" * round(-value * scale) or "▏").rjust(zero)
        whole, part = divmod(max(round(8 * value * scale), value > 0), 8)
        return " " * zero + "█" * whole + ACROSS[part]

    return [bar(value or 0)[:width].rstrip() for value in values]


def columns(chart: Chart, width: int) -> Iterator[tuple[str, str]]:
    """A series over time, or a row for each of several. Each line comes as its caption and its blocks."""
    (low, high), alone = chart.span, len(chart.series) == 1
    captions = (
        [rounded(high), *[""] * (HEIGHT - 2), rounded(low)]
        if alone
        else [shortened(printable(name), MAX_NAME) for name in chart.series]
    )
    margin = max(map(cell_len, captions))
    room = max(width - margin - 2, 10)
    positions = chart.positions
    slots = min(round(1 / min(later - earlier for earlier, later in pairwise(positions))) + 1, room)
    size, height = min(room // slots, MAX_COLUMN), HEIGHT if alone else 1
    rows = []
    for values in chart.series.values():
        means = _means(positions, values, slots)
        eighths = [0 if each is None else max(1, round(8 * height * (each - low) / (high - low))) for each in means]
        for level in reversed(range(height)):
            blocks = (UP[min(max(each - 8 * level, 0), 8)] for each in eighths)
            rows.append("".join((block * max(size - 1, 1)).ljust(size) for block in blocks).rstrip())
    for caption, row in zip(captions, rows, strict=True):
        yield f"{' ' * (margin - cell_len(caption))}{caption} │", row
    first, last = chart.labels[0], chart.labels[-1]
    before = max(slots * size - (size > 1) - cell_len(last), cell_len(first) + 1)
    yield " " * (margin + 2) + set_cell_size(first, before) + last, ""


def _means(positions: Sequence[float], values: Sequence[float | None], slots: int) -> list[float | None]:
    """Where there are more points than columns, neighbours share one."""
    shared = defaultdict(list)
    for position, value in zip(positions, values, strict=True):
        if value is not None:
            shared[round(position * (slots - 1))].append(value)
    return [fmean(shared[slot]) if slot in shared else None for slot in range(slots)]
