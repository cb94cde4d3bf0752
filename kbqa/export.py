"""JSON and CSV, for other programs. Numbers are never rounded here."""

import csv
import io
import json
import math
import re
from collections.abc import Iterable, Iterator

from kbqa.display import printable

_FORMULA = re.compile(r"\t|\s*[-+=@＝＋－＠]")
_SIGNED_NUMBER = re.compile(r"[-+][0-9]+(\.[0-9]+)?")
_BETWEEN_BREAKS = re.compile(r"(?:(?!\r\n)[^\t\n])+")


def to_json(data: object) -> str:
    """In ASCII, which is valid under any encoding and holds no control characters."""
    return json.dumps(_finite(data), indent=2, allow_nan=False, default=str)


def _finite(data: object) -> object:
    """JSON has no number for Infinity or NaN, so they become text."""
    match data:
        case dict():
            return {key: _finite(value) for key, value in data.items()}
        case list() | tuple():
            return [_finite(each) for each in data]
        case float() if not math.isfinite(data):
            return json.dumps(data)
    return data


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line, lineterminator="\n").writerow(map(_csv_cell, row))
        yield line.getvalue()


def _csv_cell(value: object) -> object:
    match value:
        case bool():
            return "true" if value else "false"
        case str():
            text = _BETWEEN_BREAKS.sub(lambda match: printable(match[0]), value)
            return f"'{text}" if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text
    return value
