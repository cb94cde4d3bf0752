"""A query, for people to read. Only line breaks are added, so what is shown is what ran."""

from collections.abc import Iterator
from itertools import pairwise

import sqlglot
from sqlglot import TokenType as Kind

_CLAUSES = {Kind.SELECT, Kind.FROM, Kind.LEFT, Kind.JOIN, Kind.WHERE, Kind.GROUP_BY, Kind.ORDER_BY, Kind.UNION}


def query_lines(query: str) -> Iterator[str]:
    """SQL gets a line for each clause. SPARQL comes with its lines."""
    if "\n" in query or query.endswith("}"):
        yield from query.split("\n")
        return
    start, indent = 0, ""
    for position, depth in _breaks(query):
        yield indent + query[start:position].rstrip()
        start, indent = position, "  " * depth
    yield indent + query[start:]


def _breaks(sql: str) -> Iterator[tuple[int, int]]:
    """Where a line starts, and inside how many subqueries."""
    subqueries: list[bool] = []  # for each open bracket, whether it holds one
    for before, token in pairwise(sqlglot.tokenize(sql, "sqlite")):
        kind = token.token_type
        if before.token_type is Kind.L_PAREN:
            subqueries.append(kind is Kind.SELECT)
        if kind is Kind.R_PAREN:
            if subqueries.pop() and all(subqueries):
                yield token.start, len(subqueries)
        elif kind in _CLAUSES and all(subqueries) and before.token_type is not Kind.LEFT:
            yield token.start, len(subqueries)
