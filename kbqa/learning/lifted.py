"""Programs for questions that come with SQL."""

from kbqa.compile.lift import lift
from kbqa.errors import KbqaError
from kbqa.evaluation.cases import Case
from kbqa.learning.examples import Example, run
from kbqa.lifting import programs_for
from kbqa.matching import gives
from kbqa.source import Source


def lifted(case: Case, source: Source) -> Example | None:
    """With the tersest program that gives the same rows as the query, if there is one."""
    try:
        form = lift(case.query or "", source.schema)
        wanted = source.run(form).rows
        for program in programs_for(form, source):
            if gives(wanted, run(program, source).rows):
                return Example(case.question, program)
    except (KbqaError, ValueError):
        pass
    return None
