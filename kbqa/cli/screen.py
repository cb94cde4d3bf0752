"""Answers with colour and charts. All text goes through `_text`, so none can act on the terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from kbqa.answer import Candidate
from kbqa.charts import MAX_BARS, Chart
from kbqa.cli import plots
from kbqa.cli.answer_text import LABEL_WIDTH, preview, reading_lines, row_lines
from kbqa.cli.terminal import without_passwords
from kbqa.display import printable, shortened

ROWS = {"bars": MAX_BARS, "line": 12, "number": 1, None: 20}  # shown of a table, by its chart
MIN_BAR, MAX_BAR, MAX_PLOT, MAX_LABEL = 10, 40, 100, 30  # in cells


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False)

    def answer(self, candidate: Candidate) -> None:
        chart = candidate.chart
        self.rows(candidate, chart, ROWS[chart.kind if chart else None], "/all shows them all")
        self.fields(reading_lines(candidate))

    def rows(self, candidate: Candidate, chart: Chart | None, limit: int, for_more: str) -> None:
        lines = row_lines(candidate, limit)
        self._print(self._with_bars(lines, chart) if chart and chart.kind == "bars" else self._table(lines))
        if len(candidate.rows) > limit:
            self.hint(f"(showing {limit} of {len(candidate.rows):,} rows: {for_more})")
        if chart and chart.kind == "line":
            drawn = plots.columns(chart, min(self._console.width, MAX_PLOT))
            self._print([Text(), *(self._drawn(_text(caption, "dim"), blocks) for caption, blocks in drawn)])
        self.lines([""])

    def readings(self, title: str, numbered: Mapping[int, Candidate]) -> None:
        self.hint(title)
        for number, each in numbered.items():
            self.item(number, f"{each.reading or preview(each)} ({each.confidence:.2f})")
            self._print([_text(shortened(f"     gives {preview(each)}", self._console.width), "dim")])

    def item(self, number: int, text: str) -> None:
        first, *rest = self._wrapped(text, 5)
        self._print([_text(f"{number:>3}  ", "bold cyan") + _text(first), *(_text(" " * 5 + each) for each in rest)])

    def fields(self, lines: Iterable[str]) -> None:
        """Lines that begin with a label or with its width of spaces."""
        for line in lines:
            for at, part in enumerate(self._wrapped(line[LABEL_WIDTH:], LABEL_WIDTH)):
                self._print([_text(("" if at else line[:LABEL_WIDTH]).ljust(LABEL_WIDTH), "dim") + _text(part)])

    def problem(self, label: str, message: str) -> None:
        line = _text(f"{label}: ", "bold yellow") + _text(without_passwords(message))
        self._console.print(line, soft_wrap=not self._console.is_terminal)

    def stopped(self) -> None:
        self.lines([""])  # the terminal has echoed ^C
        self.hint("Stopped.")
        self.lines([""])

    def echo(self, line: str) -> None:
        self.lines([f"kbqa> {without_passwords(line)}"])

    def hint(self, text: str) -> None:
        self._print(_text(line, "dim") for line in self._wrapped(text, 0))

    def lines(self, lines: Iterable[str]) -> None:
        self._print(map(_text, lines))

    def _table(self, lines: list[str]) -> list[Text]:
        """A row that wrapped would be hard to read, so it is cut. A lone value is not."""
        if len(lines) == 1:
            return [_text(lines[0], "bold")]
        heading, rule, *rows = (
            shortened(each, self._console.width) if self._console.is_terminal else each for each in lines
        )
        return [_text(heading, "bold"), _text(rule, "dim"), *map(_text, rows)]

    def _with_bars(self, lines: list[str], chart: Chart) -> Iterator[Text]:
        """Of the first series: beside the rows, or under them if those are wide."""
        (name, values), *others = chart.series.items()
        table, width = self._table(lines), max(map(cell_len, lines)) + 2
        if self._console.width - width < MIN_BAR:
            yield from table
            labels = [shortened(each, min(MAX_LABEL, self._console.width // 2)) for each in chart.labels]
            table, width = [Text(), Text(), *map(_text, labels)], max(map(cell_len, labels)) + 2
        room = max(min(self._console.width - width, MAX_BAR), 1)
        heading, rule, *rows = table
        caption = shortened(f"({printable(name)})", room) if others or not heading else ""
        yield heading + _text(" " * (width - heading.cell_len) + caption if caption else "", "dim")
        yield from [rule] if rule else ()
        for row, bar in zip(rows, plots.bars(values, room), strict=True):
            yield self._drawn(_text(set_cell_size(row.plain, width)), bar) if bar else row

    def _drawn(self, caption: Text, blocks: str) -> Text:
        if self._console.options.ascii_only:
            caption.plain, blocks = caption.plain.translate(plots.ASCII), blocks.translate(plots.ASCII)
        return caption + _text(blocks, "cyan")

    def _wrapped(self, text: str, indent: int) -> list[str]:
        if not self._console.is_terminal:
            return [text]
        room = max(self._console.width - indent, 20)
        return textwrap.wrap(printable(text), room, break_long_words=False, break_on_hyphens=False) or [""]

    def _print(self, lines: Iterable[Text]) -> None:
        for line in lines:
            self._console.print(line, soft_wrap=True)


def _text(text: str, style: str = "") -> Text:
    return Text.assemble((printable(text), style))
