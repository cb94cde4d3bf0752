"""What a SQL store reports of its tables, for `kbqa.schema.tables` to make a schema from."""

from dataclasses import dataclass

from kbqa.logic.terms import Value
from kbqa.logic.types import Scalar
from kbqa.schema.storage import Column

MAX_VALUES = 200_000  # the distinct values kept of one column, to find joins and names by


@dataclass(frozen=True, eq=False, kw_only=True)
class ColumnProfile:
    column: Column
    type: Scalar
    present: int  # rows that have a value
    distinct: int
    values: frozenset[Value]  # up to MAX_VALUES of them, as they read; may be empty for fractions and dates
    bounds: tuple[float, float] | None = None
    whole: bool = False
    unit: str | None = None
    doubt: str | None = None
    superseded: bool = False


@dataclass(frozen=True)
class Reference:
    """A declared foreign key. No `targets` means the primary key of `table`."""

    columns: tuple[str, ...]
    table: str
    targets: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class TableProfile:
    name: str
    size: int
    columns: tuple[ColumnProfile, ...]
    row_id: tuple[str, ...]  # what identifies a row if no column does
    primary_key: tuple[str, ...] = ()
    references: tuple[Reference, ...] = ()
