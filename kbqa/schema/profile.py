"""What a SQL store reports of its tables, for `kbqa.schema.tables` to make a schema from."""

from dataclasses import dataclass
from typing import Literal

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
    values: frozenset[Value]  # the least MAX_VALUES of them, as they read; may be empty unless they are texts
    bounds: tuple[float, float] | None = None
    whole: bool = False
    unit: str | None = None
    doubt: str | None = None
    aliases: tuple[str, ...] = ()
    superseded: Literal["by years", "by items"] | None = None  # a derived table holds its values
    depends_on: tuple[str, ...] = ()  # the repeated identifiers and names that fix its value

    @property
    def name(self) -> str:
        return self.column.name


@dataclass(frozen=True)
class Reference:
    """A foreign key. No `targets` means the primary key of `table`."""

    columns: tuple[str, ...]
    table: str
    targets: tuple[str, ...] = ()
    declared: bool = True
    dangling: int = 0  # rows whose key leads nowhere


@dataclass(frozen=True, eq=False, kw_only=True)
class TableProfile:
    name: str
    size: int
    columns: tuple[ColumnProfile, ...]
    row_id: tuple[str, ...]  # what identifies a row if no column does
    primary_key: tuple[str, ...] = ()
    references: tuple[Reference, ...] = ()
    owners: tuple[Reference, ...] = ()  # to the rows that its own were taken from, by hidden columns of row ids
    noun: str | None = None  # what its rows are, if `name` does not say
    derived: bool = False  # it holds nothing that another table does not
    untidy: bool = False  # some of its values mean more than the engine can see in them
