"""The last steps of a lift, the same for SQL and SPARQL."""

from collections.abc import Callable

from kbqa.compile.lift.naming import name_variables
from kbqa.compile.lift.selection import Selection
from kbqa.errors import FormError, LiftError
from kbqa.logic import terms as t
from kbqa.logic.check import check
from kbqa.schema.model import Schema


def checked(build: Callable[[], t.Term], schema: Schema) -> t.Term:
    try:
        form = name_variables(build())
        check(form, schema)
    except FormError as error:
        raise LiftError(f"the query is ill typed: {error}") from None
    except RecursionError:
        raise LiftError("the query is nested too deeply") from None
    return form


def question(rows: Selection, schema: Schema) -> t.Term:
    if not rows.vars:
        if rows.conditions:
            raise LiftError("a single row cannot have a condition")
        return t.Row(rows.columns) if rows.columns[1:] else rows.columns[0]
    rows = rows.narrowed(rows.outputs, schema, counted=False)
    members = rows.as_set()
    order = tuple(t.SortKey(rows.measure(key), descending) for key, descending in rows.order)
    if isinstance(members, t.Top) and order == (t.SortKey(members.measure, members.descending),):
        order = ()
    if rows.columns == rows.vars and not order:
        return members
    return t.Listing(members, tuple(map(rows.measure, rows.columns)), order)
