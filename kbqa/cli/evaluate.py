"""`kbqa eval`: measure kbqa on a suite of questions."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from kbqa import evaluation
from kbqa.cli import options, terminal
from kbqa.errors import OptionError

if TYPE_CHECKING:
    from kbqa.evaluation import Comparison, Outcome, Run

BROKEN = 1  # the exit code


def evaluate(
    suite: Annotated[Path, Argument(metavar="SUITE", hidden=True)],
    learn: Annotated[Path | None, Option(metavar="SUITE", help="First learn from this suite's questions.")] = None,
    answers_only: Annotated[bool, Option("--answers-only", help="Learn without its queries and forms.")] = False,
    tag: Annotated[str | None, Option(metavar="NAME", help="Ask only the questions with this tag.")] = None,
    limit: Annotated[int | None, Option(metavar="N", help="Ask a sample of so many, always the same.")] = None,
    failures: Annotated[bool, Option("--failures", help="List each failure, with its stage and the evidence.")] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="Save the run as JSON.")] = None,
    compare: Annotated[Path | None, Option(metavar="FILE", help="Compare with a run that was saved.")] = None,
    plot: Annotated[Path | None, Option(metavar="FILE", help="Draw precision against coverage: PNG, SVG, PDF.")] = None,
    json: options.Json = False,
    min_confidence: Annotated[float | None, Option(metavar="0..1", help="Decline below this confidence.")] = None,
    today: options.Today = None,
    timeout: Annotated[float | None, Option(metavar="SECONDS", help="The time limit of each query.")] = None,
    disable: Annotated[list[str] | None, Option(metavar="NAME", help="Leave out a component. Repeatable.")] = None,
) -> None:
    """Measure accuracy and speed on questions with known answers.

    SUITE is a *.kbqa.yaml file, a file of JSON Lines, or a run that --save wrote (*.json). With --compare, exits with 1
    if a question that passed then fails now.
    """
    from kbqa.evaluation.picture import canvas  # late, as is all that `kbqa --help` can do without
    from kbqa.evaluation.runs import check_replaceable

    before = evaluation.Run.load(compare) if compare else None
    if save:
        check_replaceable(save)
    if plot:
        canvas(plot)
    settings: dict[str, Any] = {"learn": learn, "answers_only": answers_only or None, "tag": tag, "limit": limit}
    settings |= {"min_confidence": min_confidence, "today": today, "timeout": timeout, "disable": disable or None}
    run = _run(suite, {name: value for name, value in settings.items() if value is not None})
    if save:
        run.save(save)
    comparison = evaluation.compare(before, run) if before else None
    if json:
        terminal.show((comparison or run).to_json().splitlines())
    else:
        terminal.show(_comparison_lines(comparison) if comparison else _figure_lines({"": run}))
        terminal.show(_failure_lines(run) if failures else ())
    if plot:
        evaluation.draw({"before": comparison.before, "after": comparison.after} if comparison else run, plot)
    if comparison and comparison.broken:
        raise typer.Exit(BROKEN)


def _run(suite: Path, settings: dict[str, Any]) -> Run:
    if suite.suffix.lower() != ".json":
        return evaluation.evaluate(suite, progress=_count, **settings)
    if settings:
        raise OptionError(f"{suite} is a saved run, so --{min(settings).replace('_', '-')} cannot change it")
    return evaluation.Run.load(suite)


def _count(done: int, total: int) -> None:
    """On a line that the next count overwrites, and the last one clears."""
    if sys.stderr.isatty():
        text = f"{done:,} of {total:,} questions"
        print(text if done < total else " " * len(text), end="\r", file=sys.stderr, flush=True)


def _figure_lines(runs: dict[str, Run]) -> Iterator[str]:
    """A column for each run."""
    yield from _table("Figure", {name or "Value": run.figures for name, run in runs.items()}, missing=None)
    if any(run.failures for run in runs.values()):
        yield ""
        yield from _table("Lost at", {name or "Questions": run.stages for name, run in runs.items()}, missing=0)


def _table(heading: str, columns: Mapping[str, Mapping[str, float]], missing: int | None) -> Iterator[str]:
    from kbqa.cli.table import table_lines

    rows = []
    for name in dict.fromkeys(name for column in columns.values() for name in column):
        first, *later = values = [column.get(name, missing) for column in columns.values()]
        change = [None if first is None or each is None else round(each - first, 1) or None for each in later]
        rows.append([name, *values, *change])
    return table_lines([heading, *columns, *["Change"] * (len(columns) - 1)], rows)


def _comparison_lines(comparison: Comparison) -> Iterator[str]:
    yield from _figure_lines({"Before": comparison.before, "After": comparison.after})
    if comparison.unshared:
        yield ""
        yield f"Questions left out, since only one of the runs has them: {comparison.unshared:,}"
    yield from _outcome_lines("Fixed", comparison.fixed)
    yield from _outcome_lines("Broken", comparison.broken)


def _failure_lines(run: Run) -> Iterator[str]:
    yield from _outcome_lines("Failures", run.failures)
    if run.unexplained:
        yield from ("", f"Unexplained lessons ({len(run.unexplained):,}):", *(f"  {each}" for each in run.unexplained))


def _outcome_lines(heading: str, outcomes: Sequence[Outcome]) -> Iterator[str]:
    if outcomes:
        yield from ("", f"{heading} ({len(outcomes):,}):")
    for each in outcomes:
        yield f"  {each.id}" if each.question in each.id else f"  {each.id}: {each.question}"
        if not each.passed:
            yield f"    {each.stage}: {each.evidence}"
            yield from [f"    read as: {each.reading}"] * bool(each.reading)
