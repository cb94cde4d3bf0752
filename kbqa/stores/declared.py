"""The types that a user may declare for columns, in place of those that their values suggest."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

ColumnType: TypeAlias = Literal[
    "number", "number-point", "number-comma", "text", "date", "date-dmy", "date-mdy", "flag"
]
ColumnTypes: TypeAlias = Mapping[tuple[str, str], ColumnType]  # by the names of a table and its column
