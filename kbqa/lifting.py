"""Back from a query to a form, and from a form to a sketch. A query from elsewhere is never run as written."""

import re
from collections.abc import Iterator
from contextlib import suppress

from kbqa.compile.lift import lift
from kbqa.errors import FormError, LiftError
from kbqa.logic import terms as t
from kbqa.parsing.elaborate import elaborate
from kbqa.programs.notation import plain
from kbqa.programs.operators import is_well_typed, sketch_of
from kbqa.programs.reverse import programs_of
from kbqa.programs.tree import Program, rewrite
from kbqa.sketch import Sketch
from kbqa.source import Source

_SPARQL = re.compile(r"\A\s*(PREFIX|BASE|ASK|CONSTRUCT)\b|\{[^{}]*[?$]\w", re.IGNORECASE)


def form_of_query(query: str, source: Source) -> t.Term:
    """The checked form of some SQL or, for a graph, SPARQL. Raises `LiftError` if there is none."""
    dialect = source.store.dialect
    if dialect == "sparql":
        from kbqa.compile.lift.sparql import lift_sparql  # late, since rdflib's parser is slow to import

        return lift_sparql(query, source.store)
    try:
        return lift(query, source.schema, dialect)
    except LiftError:
        if _SPARQL.search(query):
            raise LiftError("the query is SPARQL, and the data is tables: write it in SQL") from None
        raise


def sketch_of_form(form: t.Term, source: Source) -> Sketch | None:
    """The tersest sketch that gives the same rows, if there is one."""
    wanted = set(source.run(form).rows)
    for sketch in _sketches(form, source):
        with suppress(FormError):
            for elaborated, _ in elaborate(sketch, source.affinity):
                if elaborated == form or set(source.run(elaborated).rows) == wanted:
                    return sketch
                break
    return None


def programs_for(form: t.Term, source: Source) -> Iterator[Program]:
    """The well-typed programs that may stand for a form, the tersest first."""
    for program in filter(is_well_typed, programs_of(form, source.schema, source.linker.values)):
        yield rewrite(program, plain)


def _sketches(form: t.Term, source: Source) -> Iterator[Sketch]:
    with suppress(FormError, ValueError):
        yield from map(sketch_of, programs_for(form, source))
