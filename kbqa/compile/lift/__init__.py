"""From a SQL query back to a form.

The form says what the query means, and so parts from it where SQL is arbitrary or where the calculus has one way only:

- `LIMIT` keeps ties and passes over missing keys, and missing keys sort last.
- A missing value makes no group, and no row of a `DISTINCT`, `UNION`, `INTERSECT` or `EXCEPT`.
- A row that only a join repeats is listed once. Aggregates still count every repeat.
- Columns are read as the schema reads them: numerals are numbers, blanks are missing, and a moment equals its day.
- Division never truncates, and `LIKE` without a wildcard is `=`.
- Where SQLite would take any one row, a bare column is the least of its group, and a comparison with a subquery
  holds if it holds of any row.
"""

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from kbqa.compile.lift.queries import lift_query
from kbqa.compile.lift.questions import checked, question
from kbqa.compile.lift.scope import OR_STRING, Scope
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.schema.model import Schema

__all__ = ["lift"]


def lift(sql: str, schema: Schema, dialect: str = "sqlite") -> t.Term:
    """The checked form of one query. Raises `LiftError` if there is none."""
    return checked(lambda: question(lift_query(_parse(sql, dialect), Scope(schema)), schema), schema)


def _parse(sql: str, dialect: str) -> exp.Expr:
    try:
        statements = [each for each in sqlglot.parse(sql, dialect) if each and not isinstance(each, exp.Semicolon)]
    except (SqlglotError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise LiftError(f"the SQL cannot be parsed: {reason}") from None
    if len(statements) != 1:
        raise LiftError(f"one statement is needed, not {len(statements)}")
    if not isinstance(statements[0], exp.Query):
        raise LiftError("only a query can be lifted")
    if dialect == "sqlite":
        for name in statements[0].find_all(exp.Identifier):
            name.meta[OR_STRING] = name.quoted and sql[name.meta.get("start", 0)] == '"'
    return statements[0]
