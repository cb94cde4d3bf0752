"""A suite as pytest sees it: a file with a test for each question."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from kbqa.display import printable
from kbqa.errors import KbqaError, ProjectError
from kbqa.evaluation.asking import Asker
from kbqa.evaluation.cases import Case
from kbqa.evaluation.complaints import complaint, field
from kbqa.evaluation.judging import rank_of
from kbqa.evaluation.plugin import RECORDED
from kbqa.evaluation.recording import Recorder
from kbqa.evaluation.stages import loss
from kbqa.evaluation.yaml_suite import read_yaml_suite
from kbqa.project.nodes import Text


class SuiteFile(pytest.File):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._askers: dict[tuple[Text, ...], Asker | KbqaError] = {}

    def collect(self) -> Iterator[pytest.Item]:
        try:
            self._suite = read_yaml_suite(self.path)
            self._recorder = Recorder(self.path) if self.config.getoption("kbqa_record") else None
        except ProjectError as error:
            raise self.CollectError(printable(str(error))) from None
        for case in self._suite.cases:
            item = Question.from_parent(self, name=printable(case.id), callobj=partial(self._test, case))
            item.line = case.line
            item.add_marker("kbqa")
            item.extra_keyword_matches.update(case.tags)
            yield item

    def teardown(self) -> None:
        """This is reached after `-x` and Ctrl-C too, so what was recorded until then is kept."""
        askers, self._askers = self._askers, {}
        for asker in askers.values():
            if isinstance(asker, Asker):
                asker.kb.close()
        if self._recorder:
            try:
                self._recorder.save()
            except ProjectError as error:
                raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
            if self._recorder.log:
                self.config.stash[RECORDED][self.nodeid] = [*map(printable, self._recorder.log)]

    def _test(self, case: Case) -> None:
        try:
            lines = self._complaint(case)
        except KbqaError as error:
            lines = [str(error)]
        if lines:
            lines.insert(0, f"{self.path.name}:{case.line}: {case.question}")
            pytest.fail("\n".join(map(printable, lines)), pytrace=False)

    def _complaint(self, case: Case) -> list[str]:
        asker = self._asker(case)
        answer = asker.ask(case)
        if self._recorder:
            case = self._recorder.record(case, answer, asker.sources)
        lines = complaint(case, answer, asker.sources)
        if (
            lines
            and case.expects_something
            and (lost := loss(case, answer, rank_of(case, answer, asker.sources), asker))
        ):
            lines += field("Lost at", f"{lost.stage}: {lost.evidence}")
        return lines

    def _asker(self, case: Case) -> Asker:
        """Sources are opened by the first test that needs them, so that a fixture may make them."""
        if case.sources not in self._askers:
            try:
                self._askers[case.sources] = Asker(case.sources, self._suite.options)
            except KbqaError as error:
                self._askers[case.sources] = error
        if isinstance(found := self._askers[case.sources], KbqaError):
            raise found
        return found


class Question(pytest.Function):
    """It is a function, so that the automatic fixtures of a `conftest.py` apply to it."""

    line: int

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, self.name
