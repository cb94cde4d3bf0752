"""The top of a subquery in one pass. SPARQL has no LIMIT that keeps ties, so one query alone must make two.

Here the first few rows are fetched beforehand, and those that belong to the top are written into the query.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from pyoxigraph import NamedNode

from kbqa.compile import plan as p
from kbqa.compile.sparql_expressions import Scalars
from kbqa.compile.sparql_patterns import braced
from kbqa.logic import terms as t
from kbqa.logic.types import Sort

Run = Callable[[str, int], Sequence[Sequence[t.Value | None]]]  # gives at most so many rows of a query

TIES = 20  # rows beyond k. If all those tie too, a second pass finds the rest
MAX_K = 1_000
MAX_TOPS = 3  # for one query, since each has a deadline of its own


class Tops:
    def __init__(self, run: Run, names: p.Names) -> None:
        self._run, self._names = run, names
        self._scalars = Scalars(self._var)
        self._found: dict[int, list[str] | None] = {}  # by identity: a top within a top is printed more than once

    def patterns(self, best: p.Best, candidates: Callable[[], list[str]]) -> list[str] | None:
        """Patterns that match once for each row of the top. None if it is left to the query."""
        if id(best) not in self._found and not best.partition and best.k <= MAX_K and len(self._found) < MAX_TOPS:
            self._found[id(best)] = None  # it counts before those within it
            with suppress(_UnwritableError):
                self._found[id(best)] = self._fetch(best, candidates())
        return self._found.get(id(best))

    def _fetch(self, best: p.Best, candidates: list[str]) -> list[str]:
        columns, measure, limit = " ".join(map(self._var, best.columns)), self._var(best.measure), best.k + TIES
        order = f"ORDER BY {'DESC' if best.descending else 'ASC'}({measure}) LIMIT {limit}"
        leading = braced(f"SELECT {columns} WHERE {braced(*candidates)}", order)
        rows = self._run(f"SELECT {' '.join(map(self._shown, best.columns))} WHERE {leading}\n{order}", limit)
        scores = [row[best.columns.index(best.measure)] for row in rows]
        top = [row for at, row in enumerate(rows) if at < best.k or scores[at] == scores[best.k - 1]]
        if len(top) < limit:
            with suppress(_UnwritableError):
                written = (f"({' '.join(map(self._term, best.columns, row))})" for row in top)
                return [f"VALUES ({columns}) {braced(*written)}"]
        threshold = self._term(best.measure, scores[len(top) - 1])
        return [*candidates, f"FILTER({measure} {'>=' if best.descending else '<='} {threshold})"]

    def _var(self, var: t.Var) -> str:
        return f"?{self._names.of(var)}"

    def _shown(self, var: t.Var) -> str:
        """A store would give a node as its label."""
        name = self._var(var)
        return f"(STR({name}) AS ?{self._names.new('iri')})" if isinstance(var.type, Sort) else name

    def _term(self, var: t.Var, value: t.Value | None) -> str:
        if value is None or (isinstance(value, float) and not math.isfinite(value)):
            raise _UnwritableError
        if not isinstance(var.type, Sort):
            return self._scalars.value(t.Const(value)).strip("()")  # VALUES takes no brackets around a negative number
        try:
            return str(NamedNode(str(value)))
        except ValueError:
            raise _UnwritableError from None


class _UnwritableError(Exception):
    """No query can name a blank node or a malformed IRI, for instance."""
