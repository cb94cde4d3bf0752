"""Values and tables, for people to read."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from kbqa.display import is_numeric, printable, value_text

WIDEST_COLUMN = 60  # a longer cell sticks out, rather than pad every other row


def table_lines(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Iterator[str]:
    columns = [_column(printable(heading), [row[at] for row in rows]) for at, heading in enumerate(headings)]
    return ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))


def pad(texts: Sequence[str]) -> list[str]:
    width = _width(texts)
    return [text + " " * (width - cell_len(text)) for text in texts]


def _column(heading: str, values: Sequence[object]) -> list[str]:
    cells = ["" if value is None else value_text(value) for value in values]
    if is_numeric(values):
        cells = _on_the_point(cells, cell_len(heading))
    return pad([heading, "-" * _width([heading, *cells]), *cells])


def _on_the_point(numbers: Sequence[str], width: int) -> list[str]:
    """Aligned on the decimal point, and to the right of a column of this width."""
    parts = [number.partition(".") for number in numbers]
    before = max(len(whole) for whole, _, _ in parts)
    after = max(len(point + fraction) for _, point, fraction in parts)
    return [f"{whole:>{before}}{point + fraction:<{after}}".rjust(width) for whole, point, fraction in parts]


def _width(texts: Sequence[str]) -> int:
    return min(max(map(cell_len, texts), default=0), WIDEST_COLUMN)
