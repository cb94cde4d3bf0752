"""`kbqa.open`, and the `KnowledgeBase` that it returns."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self

from kbqa.answer import Answer, accept, decline, unsure_of
from kbqa.backing import backed_by_data
from kbqa.data import Data, Verdict
from kbqa.documents.finding import DataOrDocuments
from kbqa.errors import FormError, KbqaError, OptionError, QuestionError
from kbqa.language.asked import as_question, cleaned, cleaned_choice
from kbqa.logic.parse import parse
from kbqa.project.opening import open_all, project_files
from kbqa.project.settings import read_project
from kbqa.schema.model import Schema
from kbqa.settings import COMPONENTS, MIN_CONFIDENCE, ROWS, TIMEOUT
from kbqa.source import Source

if TYPE_CHECKING:  # these are imported late, since questions about data need none of them
    from kbqa.choice import Chooser
    from kbqa.dialogue import Conversation
    from kbqa.documents import Index
    from kbqa.guide import Guide, Suggestion
    from kbqa.hybrid.answerer import Answerer
    from kbqa.hybrid.scorers import Scorer
    from kbqa.llm import LLM
    from kbqa.teaching.lessons import Lesson, Report
    from kbqa.teaching.teacher import Teacher

MAX_ROWS = 2**31 - 2  # the engines count rows in 32 bits, and one more is fetched


def open(
    *sources: DataOrDocuments,
    min_confidence: float = MIN_CONFIDENCE,
    today: date | str | None = None,
    timeout: float = TIMEOUT,
    max_rows: int = ROWS,
    disable: Iterable[str] = (),
    scorers: Mapping[str, Scorer] | None = None,
    llm: LLM | None = None,
) -> KnowledgeBase:
    """Open files, folders, project files, data frames or rdflib graphs for questions. They are only ever read.

    Args:
        min_confidence: Decline below this. A reading that leaves a word unexplained is declined regardless.
        today: The day that "last month" counts from; by default, the day of each question.
        timeout: Seconds for each query.
        max_rows: Longer results are cut, with a note.
        disable: Names of `COMPONENTS` to leave out.
        scorers: Evidence of your own, by name. Each takes a `Hypothesis`, and gives from -1 (against) to 1 (for).
        llm: A language model to ask for a reading when kbqa would decline. Without one, nothing is sent anywhere.
    """
    disabled = {disable} if isinstance(disable, str) else set(disable)
    if unknown := disabled.difference(COMPONENTS):
        raise OptionError(f"cannot disable {min(unknown)!r}: the components are {', '.join(COMPONENTS)}")
    if not 0 <= min_confidence <= 1:
        raise OptionError(f"`min_confidence` must be between 0 and 1, not {min_confidence}")
    if not (timeout > 0 and max_rows > 0):
        raise OptionError("`timeout` and `max_rows` must be positive")
    if scorers is not None and not (isinstance(scorers, Mapping) and all(map(callable, scorers.values()))):
        raise OptionError("`scorers` must be a dictionary of functions, by name")
    try:
        day = date.fromisoformat(today) if isinstance(today, str) else today
    except ValueError:
        raise OptionError(f"`today` must be a date such as 2024-05-31, not {today!r}") from None
    embeddings, cap = "embeddings" not in disabled, min(max_rows, MAX_ROWS)
    stores, index = open_all(sources)
    opened = [Source(store, embeddings=embeddings, timeout=timeout, max_rows=cap) for store in stores]
    kb = KnowledgeBase(sources, Data(opened, min_confidence, disabled), index, day, scorers or {}, llm)
    with ExitStack() as on_failure:
        on_failure.enter_context(kb)._recall()
        on_failure.pop_all()
    return kb


class KnowledgeBase:
    """Some open sources. Make one with `kbqa.open`. It may be shared between threads."""

    def __init__(
        self,
        named: Sequence[DataOrDocuments],
        data: Data,
        index: Index | None,
        today: date | None,
        scorers: Mapping[str, Scorer],
        llm: LLM | None,
    ) -> None:
        self._named, self._llm = named, llm
        self._teacher: Teacher | None = None  # made when first needed, since it is slow to import
        self._teaching = threading.RLock()
        self._data, self._index, self._today, self._closed = data, index, today, False
        self._hybrid: Answerer | None = None
        if index is not None or scorers:
            from kbqa.hybrid import answerer

            self._hybrid = answerer.Answerer(data, index, scorers)

    @property
    def schemas(self) -> list[Schema]:
        """What kbqa made of the data: as a rule, one schema for all the tables and one for all the RDF."""
        return [source.schema for source in self._data.sources]

    def describe(self) -> list[dict[str, Any]]:
        """The schemas as plain data, with the values of categories: what `kbqa schema --json` prints."""
        from kbqa.project.findings import describe_store

        self._require_open()
        return [describe_store(source.store) for source in self._data.sources]

    def ask(self, question: str) -> Answer:
        """Answer a question in English or Chinese, or decline and say why."""
        return self._verdict(question).answer

    def ask_many(self, questions: Iterable[str]) -> list[Answer]:
        """An answer for each question, in order."""
        if isinstance(questions, str):
            raise QuestionError("`ask_many` takes a list of questions; for one, use `ask`")
        return [self.ask(question) for question in questions]

    def conversation(self) -> Conversation:
        """Something to `ask`, in which a question may build on the one before. Each has its own context."""
        from kbqa.dialogue import Conversation

        self._require_open()
        return Conversation(self._data, self._verdict, self._day)

    def examples(self, count: int = 6) -> list[str]:
        """Questions made from the data, each of which is answered."""
        self._require_open()
        return self._guide.examples(count)

    def complete(self, text: str, limit: int = 10) -> list[Suggestion]:
        """Terms and stored values with which the last words of an unfinished question may go on."""
        self._require_open()
        return self._guide.complete(text, limit)

    def find(self, text: str, limit: int = 10) -> list[Suggestion]:
        """The stored values that are most like a text."""
        self._require_open()
        return self._guide.find(text, limit)

    def choose(self, question: str, options: Sequence[str]) -> Answer:
        """Pick one of some options. There is a candidate for each, whose rows are `[(option,)]`."""
        self._require_open()
        text = cleaned_choice(question, options)
        backed = backed_by_data(self._data, text, options, self._day())
        best, *_ = candidates = self._chooser.candidates(text, options, backed)
        if best.confidence >= self._data.min_confidence:
            return accept(candidates)
        return decline(unsure_of(best, "the best option", f'"{best.rows[0][0]}"'), candidates)

    def query(self, form: str) -> Answer:
        """Run a logical form or a relation template, on the first source whose schema it fits."""
        self._require_open()
        raw, errors = parse(form), []
        for source in self._data.sources:
            try:
                result = source.run(source.resolve(raw))
            except FormError as error:
                errors.append(error)
            else:
                return accept([result.candidate(confidence=1.0)])
        raise FormError("; ".join(dict.fromkeys(map(str, errors))) or "a form needs data, and only documents are open")

    def learn(self, lessons: Iterable[Mapping[str, Any] | Lesson]) -> Report:
        """Each has a `question`, and its `form`, `query`, `answer` or right `candidate`. They last once saved."""
        self._require_open()
        with self._teaching:
            return self._taught().learn(lessons, self._day())

    @property
    def lessons(self) -> list[Lesson]:
        """All that were taught or saved, oldest first. One that teaches nothing has a `problem`."""
        return self._teacher.lessons if self._teacher else []

    def forget(self, question: str) -> Lesson:
        """Remove the lesson on a question, and all that was learnt from it."""
        self._require_open()
        with self._teaching:
            return self._taught().forget(question, self._day())

    @property
    def project(self) -> Path | None:
        """The project file to which lessons are saved: the first that was opened, or else the first that was saved."""
        return next(iter(self._teacher.shelf.files if self._teacher else project_files(self._named)), None)

    def save(self, path: str | os.PathLike[str] | None = None) -> Path:
        """Write the lessons into a project file: the one that is open, or else a new kbqa.yaml."""
        with self._teaching:
            return self._taught().shelf.save(self.lessons, path)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            for source in self._data.sources:
                source.store.close()
            if self._index is not None:
                self._index.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def _verdict(self, question: str) -> Verdict:
        self._require_open()
        text = as_question(cleaned(question))
        verdict = (self._hybrid or self._data).ask(text, self._day())
        if self._teacher and (settled := self._teacher.settled(text, verdict)):
            verdict = settled
        elif self._llm and not verdict.answer.answered:
            from kbqa.llm import consult

            verdict = consult(self._llm, self._data, text, verdict)
        return replace(verdict, answer=replace(verdict.answer, question=text))

    def _recall(self) -> None:
        if any(read_project(path).lessons.content for path in project_files(self._named)):
            self._taught().recall(self._day())

    def _taught(self) -> Teacher:
        from kbqa.teaching.teacher import Teacher

        self._teacher = self._teacher or Teacher(self._data, self._hybrid, self._named)
        return self._teacher

    def _day(self) -> date:
        return self._today or date.today()

    def _require_open(self) -> None:
        if self._closed:
            raise KbqaError("the knowledge base is closed")

    @cached_property
    def _chooser(self) -> Chooser:
        from kbqa import choice

        return choice.Chooser(self._index, self._data.disabled)

    @cached_property
    def _guide(self) -> Guide:
        from kbqa import guide

        return guide.Guide(self._data.sources, lambda text: self._data.ask(text, self._day()).answer)
