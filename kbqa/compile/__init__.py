"""From a form to one relational plan, from the plan to SQL or SPARQL, and from SQL back to a form."""

from kbqa.compile.planner import make_plan
from kbqa.compile.sparql import to_sparql
from kbqa.compile.sql import to_sql
from kbqa.logic.check import check
from kbqa.logic.normalize import normalize
from kbqa.logic.terms import Term
from kbqa.schema.model import Schema


def compile_form(form: Term, schema: Schema, dialect: str) -> str:
    """The query for a form, in "sparql" or a dialect of sqlglot. Raises `FormError` if it is ill typed or unbounded."""
    check(form, schema)
    result = make_plan(normalize(form, schema))
    return to_sparql(result) if dialect == "sparql" else to_sql(result, schema, dialect)
