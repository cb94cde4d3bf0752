"""Find the source that a lesson is about, and check what the lesson says against it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kbqa.compile.lift.naming import name_variables
from kbqa.errors import FormError, LiftError, QueryError
from kbqa.lifting import form_of_query
from kbqa.linking.links import LOOSE, Lattice
from kbqa.logic.parse import parse
from kbqa.teaching.bench import Bench, is_answer
from kbqa.teaching.lessons import Lesson
from kbqa.teaching.study import Study


class Admission(NamedTuple):
    study: Study | None
    bench: Bench | None
    problem: str | None  # with its form or query; its answer may still be explained


def admit(lesson: Lesson, benches: Sequence[Bench]) -> Admission:
    """A form stands whatever the answer was, since data changes. A query must give the answer that comes with it."""
    problems = []
    for bench in benches if lesson.form or lesson.query else ():
        source = bench.source
        try:
            form = source.resolve(parse(lesson.form)) if lesson.form else form_of_query(lesson.query or "", source)
            rows = source.run(form).rows
        except (FormError, LiftError, QueryError) as error:
            problems.append(str(error))
            continue
        if lesson.form or lesson.answer is None or is_answer(rows, lesson.answer):
            return Admission(Study(_dated(lesson, bench), rows, name_variables(form), given=True), bench, None)
        problems.append("its query does not give its answer")
    problem = "; ".join(dict.fromkeys(problems)) or None
    if not benches:
        return Admission(None, None, "a form or a query needs data" if lesson.form or lesson.query else None)
    if lesson.answer is None or lesson.form:
        return Admission(None, None, problem)
    bench = max(benches, key=lambda each: _linked(each.lattice(lesson))) if benches[1:] else benches[0]
    return Admission(Study(_dated(lesson, bench), [*lesson.answer]), bench, problem)


def _dated(lesson: Lesson, bench: Bench) -> Lesson:
    relative = any(link.terminal == "PERIOD" and link.note for link in bench.lattice(lesson).links)
    return replace(lesson, day=bench.today) if relative and not lesson.day else lesson


def _linked(lattice: Lattice) -> float:
    links = [link for link in lattice.links if link.about and link.terminal not in LOOSE and not link.guessed]
    return sum(max((1 - link.cost for link in links if at in link.span), default=0.0) for at in lattice.content)
