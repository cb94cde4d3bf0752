"""Lists within cells: `Drama, Comedy`, `a|b` and `['a', 'b']`, but not `Smith, John`, an address or a sentence."""

import ast
import json
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from kbqa.logic.types import Scalar
from kbqa.schema.profile import ColumnProfile

Splitter = Callable[[str], list[str]]

MAX_ITEM_WORDS = 4
MOST_NOVEL = 0.7  # the share of items that may be new, among the different cells
LEAST_ROAMING = 0.4
_SAMPLE = 2_000


def find_splitter(column: ColumnProfile) -> Splitter | None:
    """How to take the cells of a column apart, if they are lists."""
    if column.type is not Scalar.TEXT or column.doubt or column.superseded or not column.values:
        return None
    texts: Collection[str] = column.values  # type: ignore[assignment]
    if all(text.startswith("[") for text in texts):
        return _bracketed if all(text == "[]" or _bracketed(text) != [text] for text in texts) else None
    whole = "".join(texts)
    mark = next((mark for mark in "|;," if mark in whole), None)
    if mark is None:
        return None
    split = partial(_separated, mark)
    sample = [split(text) for text in islice(sorted(texts), 0, None, len(texts) // _SAMPLE + 1)]
    return split if _are_categories(sample) and (mark == "|" or _are_interchangeable(sample)) else None


def _separated(mark: str, text: str) -> list[str]:
    return [item for part in text.split(mark) if (item := part.strip())]


def _bracketed(text: str) -> list[str]:
    """The items of a list of texts in JSON or in Python's notation. Any other cell is its own only item."""
    for parse in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of backslashes that Python does not know
            items = parse(text)
            if isinstance(items, list) and all(isinstance(item, str | None) for item in items):
                return [item.strip() for item in items if item and item.strip()]
    return [text]


def _are_categories(cells: Sequence[list[str]]) -> bool:
    """Whether the items are short, worded and recur."""
    items = Counter(item for cell in cells for item in cell)
    several = [item for cell in cells if len(cell) > 1 for item in cell]
    plain = sum(len(item.split()) <= MAX_ITEM_WORDS and _is_whole(item) for item in several)
    return len(several) >= 4 and plain >= 0.9 * len(several) and len(items) <= MOST_NOVEL * items.total()


def _is_whole(item: str) -> bool:
    return any(map(str.isalpha, item)) and item.count("(") == item.count(")")


def _are_interchangeable(cells: Sequence[list[str]]) -> bool:
    """The parts of a name or an address keep their places. Items roam, and their number varies."""
    places: dict[str, set[tuple[bool, bool]]] = defaultdict(set)
    for cell in cells:
        for position, item in enumerate(cell, 1):
            places[item].add((position == 1, position == len(cell)))
    several = [cell for cell in cells if len(cell) > 1]
    roaming = min(sum(len(places[cell[end]]) > 1 for cell in several) for end in (0, -1))
    followers = {(cell[0], cell[1]) for cell in several}
    nested = len(followers) == len({first for first, _ in followers}) > 3  # a town is in one country only
    pairs = sum(len(cell) == 2 for cell in cells) > 0.9 * len(cells)
    return roaming >= LEAST_ROAMING * len(several) and not nested and not pairs
