"""Draw a chart as inline SVG. Text and rules take the colour of the page."""

import math
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from rich.cells import cell_len

from kbqa.charts import Chart
from kbqa.display import printable, rounded, shortened

COLOURS = ("#3b7dd8", "#e8833a", "#2fa37c", "#c95fa0", "#8a6fd1", "#b59a1d")
WIDTH, LINE_HEIGHT = 540, 220
LETTER, ROW, BAR = 6.8, 18, 16  # in pixels: the width of a character, the height of a line of text and of a bar
MAX_LABEL = 26  # characters
MAX_DOTS = 40


def svg_of(chart: Chart) -> str:
    legend, top = _legend(list(chart.series))
    body, height = (_line if chart.kind == "line" else _bars)(chart)
    title = escape(printable(", ".join(chart.series)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="A chart of {title}" width="{WIDTH}" '
        f'viewBox="0 0 {WIDTH} {top + height}" style="max-width:100%;height:auto" font-size="12" fill="currentColor">'
        f'{"".join(legend)}<g transform="translate(0 {top})">{"".join(body)}</g></svg>'
    )


def _legend(names: Sequence[str]) -> tuple[list[str], int]:
    parts, x, y = [], 0.0, ROW
    for name, colour in zip(names, COLOURS, strict=False):
        label = shortened(printable(name), 2 * MAX_LABEL)
        width = 32 + _width(label)
        if x + width > WIDTH:
            x, y = 0, y + ROW
        parts += [_box(x, y - 14, 10, 10, colour), _text(x + 15, y - 9, label, "start")]
        x += width
    return parts, y + 8


def _bars(chart: Chart) -> tuple[list[str], int]:
    labels, (low, high) = [shortened(label, MAX_LABEL) for label in chart.labels], chart.span
    left = max(map(_width, labels)) + 10
    step = BAR * len(chart.series) + 8

    def x(value: float) -> float:
        return left + (WIDTH - left - 60) * (value - low) / (high - low)

    parts = [_text(left - 8, step * (at + 0.5) - 4, label, "end") for at, label in enumerate(labels)]
    for number, (values, colour) in enumerate(zip(chart.series.values(), COLOURS, strict=False)):
        for at, value in enumerate(values):
            if value is not None:
                start, end, y = x(min(value, 0)), x(max(value, 0)), step * at + BAR * number
                parts += [
                    _box(start, y, end - start, BAR - 1, colour),
                    _text(end + 5, y + BAR / 2, rounded(value), "start"),
                ]
    return [*parts, _rule(x(0), -3, x(0), step * len(labels) - 5)], step * len(labels)


def _line(chart: Chart) -> tuple[list[str], int]:
    ticks = _ticks(*chart.span)
    left = max(_width(rounded(tick)) for tick in ticks) + 12
    xs = [left + (WIDTH - left - 8) * position for position in chart.positions]

    def y(value: float) -> float:
        return 6 + (LINE_HEIGHT - 6) * (ticks[-1] - value) / (ticks[-1] - ticks[0])

    parts = [*(_rule(left, y(tick), WIDTH, y(tick)) for tick in ticks), *_times(chart.labels, xs)]
    parts += (_text(left - 8, y(tick), rounded(tick), "end") for tick in ticks)
    for values, colour in zip(chart.series.values(), COLOURS, strict=False):
        points = [None if value is None else (x, y(value)) for x, value in zip(xs, values, strict=True)]
        for run in ([*filter(None, run)] for present, run in groupby(points, key=bool) if present):
            path = " ".join(f"{across:.1f},{down:.1f}" for across, down in run)
            parts.append(
                f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2" stroke-linejoin="round"/>'
            )
            dots = run if len(points) <= MAX_DOTS or len(run) == 1 else ()
            parts += (f'<circle cx="{across:.1f}" cy="{down:.1f}" r="2.5" fill="{colour}"/>' for across, down in dots)
    return parts, LINE_HEIGHT + ROW + 6


def _times(labels: Sequence[str], xs: Sequence[float]) -> Iterator[str]:
    """As many as there is room for."""
    free = -math.inf
    for text, x in zip(labels, xs, strict=True):
        label = shortened(text, MAX_LABEL)
        half = _width(label) / 2
        if (middle := min(max(x, half), WIDTH - half)) - half >= free:
            yield _text(middle, LINE_HEIGHT + 14, label, "middle") + _rule(x, LINE_HEIGHT, x, LINE_HEIGHT + 5)
            free = middle + half + 20


def _ticks(low: float, high: float) -> list[float]:
    """About five round numbers that take in both."""
    rough = (high - low) / 5
    step = next(size for factor in (1, 2, 5, 10) if (size := factor * 10.0 ** math.floor(math.log10(rough))) >= rough)
    return [step * at for at in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _width(text: str) -> float:
    """An estimate, since the font is the page's."""
    return LETTER * (cell_len(text) + 0.3 * sum(each.isupper() or each.isdigit() for each in text))


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" dy=".35em" text-anchor="{anchor}">{escape(text)}</text>'


def _box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height}" rx="2" fill="{colour}"/>'


def _rule(x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" stroke="currentColor" opacity=".2"/>'
