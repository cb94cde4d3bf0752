"""The type of each column of text, settled from all its values.

A few values suggest a reading and DuckDB tries it on the rest. Any that refute it join the few, and suggest the next.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from duckdb import DuckDBPyConnection

from kbqa.errors import SourceError
from kbqa.resources import ontology
from kbqa.stores.declared import ColumnType
from kbqa.stores.guesses import markers, near_miss, nearest, unlike
from kbqa.stores.readings import Convention, Reading, any_of, literal, propose, propose_as

_SAMPLE = 40
_MISFITS = 200  # more than there are markers of missing values, so that these cannot hide a real misfit


@dataclass(frozen=True)
class Cells:
    """One column of a table of text. A condition calls it `cell`."""

    connection: DuckDBPyConnection
    rows: str  # SQL for the table
    column: str
    name: str = ""  # as the user knows it
    declared: ColumnType | None = None
    kept: str = "true"  # SQL for which rows are data
    pointed: bool = False  # some of its fractions were numbers before they were text
    unit: str | None = None  # from a row under the headings

    def first(self, condition: str, limit: int = 1) -> list[str]:
        return self._texts(f"SELECT cell FROM {self.source} WHERE {condition} LIMIT {limit}")

    def few(self, condition: str) -> list[str]:
        """The different values that meet a cheap condition."""
        return self._texts(f"SELECT DISTINCT cell FROM {self.source} WHERE {condition} ORDER BY 1 LIMIT {_MISFITS}")

    def distinct(self, condition: str, among: str = "true") -> list[str]:
        """The aggregate keeps the condition above the grouping, so that it runs once a value, not once a row."""
        values = f"SELECT any_value(cell) AS cell FROM {self.source} AS cells WHERE {among} GROUP BY cells.cell"
        return self._texts(f"FROM ({values}) WHERE {condition} ORDER BY 1 LIMIT {_MISFITS}")

    @property
    def source(self) -> str:
        return f"(SELECT {self.column} AS cell FROM {self.rows} WHERE {self.kept} AND {self.column} IS NOT NULL)"

    def _texts(self, query: str) -> list[str]:
        return [text for (text,) in self.connection.execute(query).fetchall()]


@dataclass(frozen=True)
class Typed:
    """How a column is read. With no `reading` it stays text."""

    cells: Cells
    reading: Reading | None = None
    blanks: Collection[str] = ()  # the markers of missing values that occur in it
    doubt: str | None = None  # why it stays text though it looks like something else
    rival: Reading | None = None  # fits as well as `reading`, with other values
    year: Reading | None = None  # of dates whose day and month cannot be told apart

    @property
    def type(self) -> str:
        return self.reading.type if self.reading else "VARCHAR"

    @property
    def unit(self) -> str | None:
        return (self.reading.unit or self.cells.unit) if self.reading else None

    @property
    def sql(self) -> str:
        """The typed value, over the table of text."""
        value = self.reading.value(self.cells.column) if self.reading else self.cells.column
        if not self.blanks:
            return value
        return f"CASE WHEN NOT list_contains({_list(self.blanks)}, {self.cells.column}) THEN {value} END"


def type_columns(columns: Iterable[Cells], presumed: Convention | None = None) -> list[Typed]:
    """Type the columns of one file. One that could be read in two ways follows the others, or else `presumed`."""
    typed = [_type(cells) for cells in columns]
    shown = {each.reading.convention for each in typed if each.reading and not (each.rival or each.cells.pointed)}
    used = {blank for each in typed for blank in each.blanks}
    settled = (_settle(each, shown, presumed) for each in typed)
    return [_drop_midnight(each) if each.reading else _find_blanks(each, used) for each in settled]


def _type(cells: Cells) -> Typed:
    known = [] if cells.declared == "text" else cells.first(f"NOT {_is_any(markers())}", _SAMPLE)
    refuted: dict[Reading, str] = {}
    while known and (reading := next(_fitting(cells, known, refuted), None)):
        misfits, blanks = _try(cells, reading)
        if not misfits:
            return Typed(cells) if _is_lone_code(cells, reading) else _find_rival(Typed(cells, reading, blanks), known)
        refuted[reading] = misfits[0]
        known += misfits[:_SAMPLE]
    last = next(reversed(refuted.items()), None)
    if known and cells.declared:
        raise _refusal(cells, f"it holds {(last or nearest(_proposals(cells, known), known))[1][:40]!r}")
    return Typed(cells, doubt=unlike(*last) if last else near_miss(known))


def _refusal(cells: Cells, cause: str) -> SourceError:
    return SourceError(f"the column {cells.name!r} cannot be read as {cells.declared}: {cause}")


def _proposals(cells: Cells, texts: Sequence[str]) -> Iterator[Reading]:
    return propose_as(cells.declared, texts) if cells.declared else propose(texts, cells.name)


def _is_lone_code(cells: Cells, reading: Reading) -> bool:
    """A column of nothing but N, or NO, need not be one of flags."""
    if reading.type != "BOOLEAN" or cells.declared:
        return False
    values = [reading.checked("cell"), f"NOT {reading.checked('cell')}"]
    return not all(map(cells.first, values)) and not cells.first("length(cell) > 2")


def _fitting(cells: Cells, texts: Sequence[str], refuted: Collection[Reading] = ()) -> Iterator[Reading]:
    possible = (each for each in _proposals(cells, texts) if not (cells.pointed and each.convention == "decimal comma"))
    return (each for each in possible if each not in refuted and all(map(each.fits, texts)))


def _try(cells: Cells, reading: Reading) -> tuple[list[str], list[str]]:
    """Some of the values that refute a reading, and the markers of missing values."""
    unread = (cells.few if reading.is_cheap else cells.distinct)(f"{reading.checked('cell')} IS NULL")
    blanks = [text for text in unread if text.lower() in markers()]
    return [text for text in unread if text not in blanks], blanks


def _find_rival(typed: Typed, known: Sequence[str]) -> Typed:
    """Note if the opposite convention reads the whole column too, and to other values."""
    reading = typed.reading
    if reading is None or reading.convention is None:
        return typed
    rivals = (each for each in _fitting(typed.cells, known) if each.convention not in (None, reading.convention))
    for rival in rivals:
        misfits, _ = _try(typed.cells, rival)
        if misfits:
            continue
        if differing := typed.cells.first(f"{reading.checked('cell')} <> {rival.checked('cell')}"):
            doubt = f"{differing[0]!r} could be written with the {reading.convention} or the {rival.convention}"
            return replace(typed, rival=rival, doubt=doubt)
        return replace(typed, reading=replace(reading, convention=None))
    return typed


def _settle(typed: Typed, shown: Collection[Convention | None], presumed: Convention | None) -> Typed:
    if not (typed.reading and typed.rival):
        return typed
    both = (typed.reading, typed.rival)
    chosen = [each for each in both if each.convention in shown] or [e for e in both if e.convention == presumed]
    if len(chosen) == 1:
        return Typed(typed.cells, chosen[0], typed.blanks)
    if typed.cells.declared:
        choices = "date-dmy or date-mdy" if typed.type == "TIMESTAMP" else "number-point or number-comma"
        raise _refusal(typed.cells, f"{typed.doubt}; declare it as {choices}")
    return Typed(typed.cells, doubt=typed.doubt, year=typed.reading if typed.type == "TIMESTAMP" else None)


def _drop_midnight(typed: Typed) -> Typed:
    reading = typed.reading
    if reading is None or reading.type != "TIMESTAMP":
        return typed
    timed = any(spelling.timed for spelling in reading.spellings)
    if timed and typed.cells.first(f"{reading.value('cell')} <> CAST({reading.value('cell')} AS DATE)"):
        return typed
    return replace(typed, reading=replace(reading, type="DATE"))


def _find_blanks(typed: Typed, used: Collection[str]) -> Typed:
    """The missing values of a text column. `used` are the markers of the file's other columns."""
    words = ontology("cells")
    candidates = words["blanks"] + [each for each in words["file_wide_blanks"] if each in used]
    short = f"strlen(cell) <= {max(len(each.encode()) for each in candidates)}"
    found = typed.cells.distinct(_is_any(candidates), among=short)
    spelt_so = (text for text in found if text in candidates or text.lower() in candidates)
    return replace(typed, blanks=[text for text in spelt_so if not _is_meant(text, typed.cells)])


def _is_meant(marker: str, cells: Cells) -> bool:
    """Whether a marker is like the column's real values, as NA is among country codes."""
    pattern = ontology("cells")["lookalikes"].get(marker)
    return bool(pattern and cells.first(f"cell <> {literal(marker)} AND regexp_full_match(cell, {literal(pattern)})"))


def _is_any(texts: Iterable[str]) -> str:
    return f"regexp_full_match(cell, {literal(any_of(texts))}, 'i')"


def _list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(literal, texts))}]"
