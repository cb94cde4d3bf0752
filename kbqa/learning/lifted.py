"""Programs for questions that come with SQL."""

from kbqa.compile.lift import lift
from kbqa.errors import KbqaError
from kbqa.learning.examples import Example, run
from kbqa.learning.suites import Case, gives
from kbqa.programs.notation import plain
from kbqa.programs.operators import is_well_typed
from kbqa.programs.reverse import programs_of
from kbqa.programs.tree import rewrite
from kbqa.source import Source


def lifted(case: Case, source: Source) -> Example | None:
    """With the tersest program that gives the same rows as the query, if there is one."""
    try:
        form = lift(case.query or "", source.schema)
        wanted = source.run(form).rows
        for program in filter(is_well_typed, programs_of(form, source.schema, source.linker.values)):
            program = rewrite(program, plain)
            if gives(wanted, run(program, source).rows):
                return Example(case.question, program)
    except (KbqaError, ValueError):
        pass
    return None
