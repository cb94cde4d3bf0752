"""From a form to one relational plan, from the plan to SQL or SPARQL, and from SQL back to a form."""

from contextlib import suppress

from kbqa.compile.planner import make_plan
from kbqa.compile.size import MAX_SIZE, size
from kbqa.compile.sparql import to_sparql
from kbqa.compile.sql import to_sql
from kbqa.errors import FormError
from kbqa.logic.check import check
from kbqa.logic.normalize import normalize
from kbqa.logic.terms import Term
from kbqa.schema.model import Schema


def compile_form(form: Term, schema: Schema, dialect: str) -> str:
    """The query for a form, in "sparql" or a dialect of sqlglot. Raises `FormError` if it is ill typed or unbounded."""
    check(form, schema)
    with suppress(RecursionError):  # a flat form can still make a deep query, each variable defined by the last
        result = make_plan(normalize(form, schema))
        if size(result.rows, {}) <= MAX_SIZE:
            return to_sparql(result) if dialect == "sparql" else to_sql(result, schema, dialect)
    raise FormError("the form is too complex to run: split it into simpler ones")
