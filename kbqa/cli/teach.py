"""The commands `teach` and `lessons`."""

from __future__ import annotations

import json
import warnings
from pathlib import Path
from typing import Annotated, Any

import typer

import kbqa
from kbqa.cli import options, terminal
from kbqa.cli.common import open_sources, split
from kbqa.cli.status import Status

Form = Annotated[str | None, typer.Option(metavar="TEXT", help="Its logical form or relation template.")]
Query = Annotated[str | None, typer.Option(metavar="TEXT", help="Its SQL or SPARQL.")]
Rows = Annotated[
    list[str] | None, typer.Option("--answer", "-a", metavar="TEXT", help="A row of its answer. Repeatable.")
]
Pick = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="The right candidate, as `ask --explain` numbers them.")
]
File = Annotated[
    Path | None, typer.Option("--from", metavar="FILE", help="JSON Lines of lessons, in place of a question.")
]
Save = Annotated[Path | None, typer.Option(metavar="FILE", help="The project file to save to.")]
Forget = Annotated[list[str] | None, typer.Option(metavar="QUESTION", help="Remove its lesson. Repeatable.")]


def teach(
    arguments: Annotated[list[str], typer.Argument(metavar="SOURCE... QUESTION", hidden=True)],
    form: Form = None,
    query: Query = None,
    answer: Rows = None,
    pick: Pick = None,
    file: File = None,
    save: Save = None,
    today: options.Today = None,
) -> None:
    """Teach what a question means, and save that in the project file."""
    from kbqa.teaching.written import value_of

    if sum(each is not None for each in (form or query or answer or None, pick, file)) != 1:
        raise kbqa.OptionError("give --form, --query or --answer; or else --pick; or else --from")
    sources, question = (arguments, "") if file else split(arguments, "question")
    lessons = _read(file) if file else []
    with open_sources(sources, today=today) as kb:
        if not file:
            rows = [[value_of(each)] for each in answer] if answer else None
            picked = _candidate(kb.ask(question), pick) if pick else None
            lessons = [{"question": question, "form": form, "query": query, "answer": rows, "candidate": picked}]
        report = kb.learn(lessons)
        for each in report.unexplained:
            terminal.tell("unexplained", str(each))
        if report.learned:
            opened, path = kb.project, kb.save(save)
            use = f"Open it beside {opened.name}" if opened and opened != path else "Open that file"
            saved = f"Saved {len(report.learned):,} of {len(lessons):,} in {path}. {use} to use it."
            terminal.show([*([f"Reading: {kb.ask(question).reading}"] if question else []), saved])
    raise typer.Exit(Status.DECLINED if report.unexplained else Status.ANSWERED)


def lessons(
    sources: Annotated[list[str], typer.Argument(metavar="SOURCE...", hidden=True)],
    forget: Forget = None,
) -> None:
    """List the lessons of a project file, or remove some."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "the lesson ")  # the list says so
        kb = open_sources(sources)
    with kb:
        if not kb.project:
            raise kbqa.OptionError("lessons are kept in a project file: name that")
        if removed := [kb.forget(question) for question in forget or ()]:
            terminal.show([f"Removed {len(removed):,} from {kb.save()}."])
        else:
            terminal.show([line for lesson in kb.lessons for line in _lines(lesson)] or ["There are no lessons."])


def _candidate(answer: kbqa.Answer, number: int) -> kbqa.Candidate:
    if number > len(answer.candidates):
        raise kbqa.OptionError(f"there is no candidate {number}: the question has {len(answer.candidates)}")
    return answer.candidates[number - 1]


def _read(path: Path) -> list[dict[str, Any]]:
    """Other keys are passed over, so that a suite can be taught as it is."""
    from kbqa.teaching.lessons import KEYS

    found = []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            found += (
                [{key: value for key, value in json.loads(line).items() if key in KEYS[:-1]}] if line.strip() else []
            )
        except (ValueError, AttributeError):
            raise kbqa.LessonError(f"{path}:{number}: the line is not a JSON object") from None
    return found


def _lines(lesson: kbqa.Lesson) -> list[str]:
    meaning = lesson.form or lesson.query or "; ".join(", ".join(map(str, row)) for row in lesson.answer or ())
    return [lesson.question, f"  {meaning or 'none'}", *([f"  not used: {lesson.problem}"] if lesson.problem else [])]
