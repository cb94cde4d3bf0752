"""Where the table is in a delimited text: what separates its cells, and which row names its columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, islice

from kbqa.errors import SourceError
from kbqa.resources import ontology
from kbqa.schema.naming import unit_spellings

UNDELIMITED = "\x1f"  # stands in as the delimiter of a single column

_DELIMITERS = "\t;|,"  # in a tie the first wins: commas are the likeliest to be part of the values
_HEAD_ROWS = 100
_HEAD_CHARACTERS = 100_000  # below the csv module's limit for one field
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_FIGURE = re.compile(r"\W{0,2}\d[\d\W]*")
_YEAR = re.compile(r"(?:1[89]|2[01])\d\d")


@dataclass(frozen=True)
class Layout:
    delimiter: str
    header: tuple[str, ...]
    start: int  # the offset in the text at which the rows begin
    units: tuple[str | None, ...] = ()  # from a row under the header


@dataclass(frozen=True)
class _Row:
    cells: tuple[str, ...]
    end: int

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def has_figures(self) -> bool:
        """Years do not count, since they head columns as often as they fill them."""
        return any(_FIGURE.fullmatch(cell) and not _YEAR.fullmatch(cell) for cell in self.cells)


def find_layout(text: str) -> Layout:
    """Raises `SourceError` if the text holds no table or could hold two different ones."""
    declared = _DECLARATION.match(text)
    start = declared.end() if declared else 0
    heads = {each: _head(text, start, each) for each in (declared[1] if declared else _DELIMITERS)}
    delimiter = max(heads, key=lambda each: _regularity(heads[each]))
    rows = heads[delimiter]
    if not all(any(row.filled for row in head) for head in heads.values()):
        raise SourceError("it is empty")
    if _is_one_column(rows, delimiter):
        delimiter, rows = UNDELIMITED, _head(text, start, UNDELIMITED)
    index = _header_index(rows)
    header, *below = rows[index:]
    headings = _grouped(header.cells, rows[index - 1].cells if index else ())
    if below and (units := _units(below[0])):
        return Layout(delimiter, headings, below[0].end, units)
    return Layout(delimiter, headings, header.end)


def is_note(text: str) -> bool:
    """Whether a line above or under the table opens like a remark on it."""
    return text.lower().startswith(tuple(ontology("cells")["notes"]))


def _head(text: str, start: int, delimiter: str) -> list[_Row]:
    lines = io.StringIO(text[start : start + _HEAD_CHARACTERS], newline="")
    records = islice(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), _HEAD_ROWS)
    return [_Row(tuple(cell.strip() for cell in record), start + lines.tell()) for record in records]


def _regularity(rows: Sequence[_Row]) -> tuple[int, int]:
    """The longest run of rows that a delimiter splits, then the most rows that it splits alike."""
    widths = [len(row.cells) for row in rows if row.filled]
    runs = (len(list(run)) for split, run in groupby(widths, lambda width: width > 1) if split)
    return max(runs, default=0), max(Counter(width for width in widths if width > 1).values(), default=0)


def _is_one_column(rows: Sequence[_Row], delimiter: str) -> bool:
    """Whether the delimiters, if there are any, are only punctuation in the values."""
    first, *rest = (row for row in rows if row.filled)
    if len(first.cells) > 1:
        return False
    split = [row for row in rest if len(row.cells) > 1]
    if not split:
        return True
    above = rows[rows.index(split[0]) - 1]
    if not above.filled or _heads(split[0], split[1:]) or is_note(above.cells[0]):
        return False
    if 2 * len(split) <= len(rest) or any(len(row.cells) == 1 for row in rest[rest.index(split[0]) : -1]):
        return True
    if delimiter == ",":
        raise _title_or(first, "the name of the only column", "put quotes around the values")
    return False


def _header_index(rows: Sequence[_Row]) -> int:
    """The first row that is no title, note or row of group names."""
    counts = Counter(row.filled for row in rows)
    width = max(counts, key=lambda filled: (counts[filled] * filled**2, filled))
    return next(index for index in range(len(rows)) if not _is_preamble(rows[index:], width))


def _is_preamble(rows: Sequence[_Row], width: int) -> bool:
    """Whether the first of `rows` is above the header, rather than a header with gaps."""
    row = rows[0]
    if not row.filled or row.filled >= width:
        return not row.filled
    full = next(index for index, each in enumerate(rows) if each.filled >= width)
    set_apart = not all(each.filled for each in rows[:full])
    narrow = len(row.cells) < width
    if set_apart and row.filled <= 2 and (narrow or not rows[full].has_figures):
        return True
    if row.filled == 1 and (narrow or width > 2):
        return True
    gappy = narrow or 3 * row.filled <= 2 * width
    if gappy and _heads(rows[full], rows[full + 1 :]):
        return True
    if row.filled == 1 and row.cells[0] and not rows[full].has_figures:
        raise _title_or(row, "the name of the first column", "name the second column")
    return False


def _title_or(row: _Row, other: str, remedy: str) -> SourceError:
    return SourceError(f"{row.cells[0][:40]!r} could be a title or {other}; add an empty line after it, or {remedy}")


def _heads(row: _Row, below: Sequence[_Row]) -> bool:
    """Whether a row is all words, above rows that nearly all have figures."""
    data = [each for each in below if each.filled]
    numeric = sum(any(map(_FIGURE.fullmatch, each.cells)) for each in data)
    return not row.has_figures and numeric > 0.8 * len(data) and not _repeats_years(row, data)


def _repeats_years(row: _Row, below: Sequence[_Row]) -> bool:
    return any(_YEAR.fullmatch(a) and _YEAR.fullmatch(b) for a, b in zip(row.cells, below[0].cells, strict=False))


def _grouped(headings: tuple[str, ...], above: tuple[str, ...]) -> tuple[str, ...]:
    """A heading that recurs, as 2021 does under both Sales and Costs, takes the name of its group."""
    if sum(map(bool, above)) < 2:
        return headings
    groups: Iterable[str] = accumulate(above + ("",) * len(headings), lambda left, own: own or left)
    recurring = {heading for heading, times in Counter(headings).items() if heading and times > 1}
    return tuple(
        f"{group} {own}".strip() if own in recurring else own for own, group in zip(headings, groups, strict=False)
    )


def _units(row: _Row) -> tuple[str | None, ...]:
    """Empty unless the row holds nothing but units."""
    cells = [cell.strip("()[]") for cell in row.cells]
    filled = {cell for cell in cells if cell not in ontology("cells")["blanks"]}
    known = unit_spellings()
    return tuple(map(known.get, cells)) if filled and filled <= known.keys() and cells[0] not in known else ()
