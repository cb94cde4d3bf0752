"""Ask all the questions of a suite, perhaps after learning from another."""

import os
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from kbqa.errors import KbqaError, OptionError, ProjectError, SourceError
from kbqa.evaluation.asking import Asker
from kbqa.evaluation.cases import Case, Suite, locate
from kbqa.evaluation.json_suite import read_json_suite
from kbqa.evaluation.judging import partial_credit, rank_of
from kbqa.evaluation.runs import Outcome, Run
from kbqa.evaluation.stages import is_unsure, loss
from kbqa.evaluation.yaml_suite import read_yaml_suite
from kbqa.project.settings import SUFFIXES

Location = str | os.PathLike[str]
_Sources = tuple[Path | str, ...]


def evaluate(
    suite: Location,
    *,
    learn: Location | None = None,
    answers_only: bool = False,
    tag: str | None = None,
    limit: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    **options: Any,
) -> Run:
    """Measure kbqa on a `*.kbqa.yaml` file, or on one of JSON Lines.

    Args:
        learn: A suite whose questions on the same sources are taught first. Nothing that is learnt is saved.
        answers_only: Withhold its queries and forms.
        tag: Ask only the questions that have this tag.
        limit: Ask a sample of so many, which is the same each time.
        progress: It is told after each question how many are done, and of how many.
        options: For `kbqa.open`. They prevail over the suite's own.
    """
    if answers_only and not learn:
        raise OptionError("`answers_only` needs a suite to `learn` from")
    read = _read(suite)
    cases = _chosen(read, tag, limit)
    groups, taught = _by_sources(cases), _by_sources(_read(learn).cases if learn else ())
    if learn and not groups.keys() & taught.keys():
        raise ProjectError(learn, None, f"none of its questions has the same sources as one of {read.path.name}")
    outcomes: dict[str, Outcome] = {}
    learned, unexplained = 0, list[str]()
    for sources, own in groups.items():
        try:
            asker = Asker(own[0].sources, {**read.options, **options})
        except SourceError as error:
            if len(groups) == 1:
                raise
            outcomes |= {case.id: _failed(case, error) for case in own}
            continue
        with asker.kb:
            if lessons := [*_lessons(taught.get(sources, ()), answers_only=answers_only)]:
                report = asker.kb.learn(lessons)
                learned, unexplained = learned + len(report.learned), [*unexplained, *map(str, report.unexplained)]
            for case in own:
                outcomes[case.id] = _outcome(case, asker)
                progress(len(outcomes), len(cases))
    return Run(read.path.name, [outcomes[case.id] for case in cases], learned + len(unexplained), tuple(unexplained))


def _read(location: Location) -> Suite:
    path = Path(location).expanduser()
    suite = read_yaml_suite(path) if path.suffix.lower() in SUFFIXES else read_json_suite(path)
    if not suite.cases:
        raise ProjectError(path, None, "there are no questions")
    for case in suite.cases:
        if not case.sources:
            raise ProjectError(path, case.line, "`sources` is missing: name the data that the question is asked of")
        if not case.expects_something:
            raise ProjectError(path, case.line, "nothing is expected: give `rows`, or run `pytest --kbqa-record`")
    return suite


def _chosen(suite: Suite, tag: str | None, limit: int | None) -> list[Case]:
    if limit is not None and limit < 1:
        raise OptionError("`limit` must be positive")
    if not (cases := [case for case in suite.cases if tag is None or tag in case.tags]):
        raise OptionError(f"no question of {suite.path.name} has the tag {tag!r}")
    sample = random.Random(0).sample(range(len(cases)), min(limit or len(cases), len(cases)))
    return [cases[at] for at in sorted(sample)]


def _by_sources(cases: Iterable[Case]) -> dict[_Sources, list[Case]]:
    groups = defaultdict(list)
    for case in cases:
        located = map(locate, case.sources)
        groups[tuple(each.resolve() if isinstance(each, Path) else each for each in located)].append(case)
    return dict(groups)


def _lessons(cases: Iterable[Case], *, answers_only: bool) -> Iterator[dict[str, Any]]:
    """A follow-up means nothing by itself, and a choice among options teaches no reading."""
    for case in (case for case in cases if case.answerable and not (case.history or case.options)):
        known: dict[str, Any] = {"answer": [[case.texts[0]]] if case.texts else case.answer}
        if not answers_only:
            known |= {"form": case.form.text} if case.form else {"query": case.query}
        if given := {key: value for key, value in known.items() if value is not None}:
            yield {"question": case.question, **given}


def _outcome(case: Case, asker: Asker) -> Outcome:
    try:
        asker.lead_up_to(case)
        began = time.perf_counter()
        answer = asker.ask(case)
        seconds = time.perf_counter() - began
        rank = rank_of(case, answer, asker.sources)
        lost = loss(case, answer, rank, asker)
    except Exception as error:  # one question's crash must not cost the whole run
        return _failed(case, error)
    outcome = Outcome(case.id, case.question, case.answerable, answer.answered, is_unsure(answer), rank=rank)
    for best in answer.candidates[:1]:
        f1 = 1.0 if outcome.right else partial_credit(case, best.rows)
        outcome = replace(outcome, confidence=best.confidence, f1=round(f1, 4), reading=best.reading)
    return replace(outcome, ms=round(1000 * seconds, 2), **lost._asdict() if lost else {})


def _failed(case: Case, error: Exception) -> Outcome:
    said = str(error) if isinstance(error, KbqaError) else f"{type(error).__name__}: {error}"
    return Outcome(case.id, case.question, case.answerable, stage="error", evidence=said)
