"""A source of tables, under a name of the user's choosing."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kbqa.errors import SourceError


@dataclass(frozen=True, eq=False)
class Table:
    """A file or a data frame to be read as a table.

    Args:
        source: A path, or a pandas, Polars or Arrow frame. A file whose suffix says nothing else is read as CSV.
        name: What the rows are, such as "orders". By default, the name of the file.
    """

    source: Any
    name: str | None = None

    def __post_init__(self) -> None:
        if self.name is not None and not (isinstance(self.name, str) and self.name.strip() and self.name.isprintable()):
            raise SourceError(f"the name of a table must be a line of text, not {self.name!r}")

    @property
    def path(self) -> Path | None:
        return Path(self.source) if isinstance(self.source, str | os.PathLike) else None
