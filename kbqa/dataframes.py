"""An answer's rows as a pandas or a Polars frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kbqa.answer import Answer, Candidate
from kbqa.errors import KbqaError
from kbqa.extras import needing
from kbqa.logic.terms import Value
from kbqa.stores.names import unique_names

if TYPE_CHECKING:
    import pandas  # type: ignore[import-untyped]
    import polars


def to_pandas(candidate: Candidate) -> pandas.DataFrame:
    with needing("pandas", "`to_pandas`"):
        import pandas

    def series(values: list[Value | None]) -> pandas.Series:
        """Left to itself, pandas would make floats of integers with a gap, and so change the large ones."""
        gapped = None in values and any(value is not None for value in values)
        return pandas.Series(pandas.array(values) if gapped else values)

    return pandas.DataFrame({name: series(values) for name, values in _columns(candidate).items()})


def to_polars(candidate: Candidate) -> polars.DataFrame:
    with needing("polars", "`to_polars`"):
        import polars

    # A column of SQLite's or of a graph's may mix integers, fractions and texts. It gets the type that holds them all.
    return polars.DataFrame(_columns(candidate), strict=False)


def _columns(candidate: Candidate) -> dict[str, list[Value | None]]:
    if isinstance(candidate, Answer) and not candidate.answered:  # an empty frame would say that no rows match
        raise KbqaError(f"the question was declined, so there are no rows: {candidate.reason}")
    return {name: [row[at] for row in candidate.rows] for at, name in enumerate(unique_names(candidate.columns))}
