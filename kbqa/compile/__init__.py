"""From a form to one relational plan, from the plan to SQL or SPARQL, and from SQL back to a form."""

from contextlib import suppress

from kbqa.compile.planner import make_plan
from kbqa.compile.size import MAX_SIZE, size
from kbqa.compile.sparql import to_quick_sparql, to_sparql
from kbqa.compile.sparql_tops import Run
from kbqa.compile.sql import to_sql
from kbqa.errors import FormError
from kbqa.logic.check import check
from kbqa.logic.normalize import normalize
from kbqa.logic.terms import Term
from kbqa.schema.model import Schema


def compile_form(form: Term, schema: Schema, dialect: str) -> str:
    """The query for a form, in "sparql" or a dialect of sqlglot. Raises `FormError` if it is ill typed or unbounded."""
    return compile_to_run(form, schema, dialect, None)[0]


def compile_to_run(form: Term, schema: Schema, dialect: str, run: Run | None) -> tuple[str, str]:
    """The query to show, and one with the same rows to run at once. That may hold what `run` found for a part of it."""
    check(form, schema)
    with suppress(RecursionError):  # a flat form can still make a deep query, each variable defined by the last
        result = make_plan(normalize(form, schema))
        if size(result.rows, {}) <= MAX_SIZE:
            query = to_sparql(result) if dialect == "sparql" else to_sql(result, schema, dialect)
            quick = to_quick_sparql(result, run) if run and dialect == "sparql" else None
            return query, quick or query
    raise FormError("the form is too complex to run: split it into simpler ones")
