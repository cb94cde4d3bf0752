"""The lessons of a knowledge base: each goes to the source that it is about, or to the documents."""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from kbqa.answer import decline
from kbqa.data import Data, Verdict
from kbqa.documents.finding import DataOrDocuments
from kbqa.errors import LessonError
from kbqa.language.asked import as_question, cleaned
from kbqa.logic.show import show
from kbqa.source import Source
from kbqa.teaching import memory, review
from kbqa.teaching.admission import admit
from kbqa.teaching.bench import Bench, is_answer
from kbqa.teaching.course import Course
from kbqa.teaching.knowledge import Knowledge
from kbqa.teaching.lessons import Lesson, Report, Unexplained, key_of, lessons_of
from kbqa.teaching.shelf import Shelf
from kbqa.teaching.study import Study

if TYPE_CHECKING:
    from kbqa.hybrid.answerer import Answerer
    from kbqa.teaching.passages import Passages

NO_READING = "found no reading that gives this answer; if it is right, add its query"
NO_SENTENCE = "no sentence of the documents has this answer and the question's words"


class Teacher:
    def __init__(self, data: Data, hybrid: Answerer | None, named: Sequence[DataOrDocuments]) -> None:
        self._data, self.shelf = data, Shelf(named)
        self._lessons: dict[tuple[str, ...], Lesson] = {}
        self._known: dict[Source, Knowledge] = {}
        self._passages: Passages | None = None
        if hybrid and hybrid.library:
            from kbqa.teaching import passages

            self._passages = passages.Passages(hybrid.library.retriever, hybrid.analyse)
        data.review = lambda verdict, today: review.reviewed(verdict, self._known, today, data.min_confidence)

    @property
    def lessons(self) -> list[Lesson]:
        return [*self._lessons.values()]

    def recall(self, today: date) -> None:
        """Learn the saved lessons. Those that no longer fit are kept, and reported."""
        self._lessons = {each.key: each for each in self._learn(self.shelf.read(), today, remembering=True)}
        if unfit := [each for each in self.lessons if each.problem]:
            more = f" (and {len(unfit) - 1} more: `kbqa lessons` lists them)" * (len(unfit) > 1)
            warnings.warn(f'the lesson "{unfit[0].question}" is not used: {unfit[0].problem}{more}', stacklevel=4)

    def learn(self, given: Iterable[Mapping[str, Any] | Lesson], today: date) -> Report:
        """A lesson with a form or a query that cannot be used is reported, and replaces nothing."""
        lessons = self._learn(lessons_of(given), today)
        self._lessons = self._lessons | {each.key: each for each in lessons if not _is_void(each)}
        unexplained = [Unexplained(each, each.problem) for each in lessons if each.problem]
        return Report([each for each in lessons if not each.problem], unexplained)

    def forget(self, question: str, today: date) -> Lesson:
        if not (lesson := self._lessons.get(key := key_of(as_question(cleaned(question))))):
            raise LessonError(f'there is no lesson on "{question}"')
        self._keep(self._without({key}, today, anew=True))
        if self._passages:
            self._passages.forget(key)
        self._lessons = {each: kept for each, kept in self._lessons.items() if each != key}
        return lesson

    def settled(self, text: str, verdict: Verdict) -> Verdict | None:
        """What the lessons say once data and documents have been asked, if they say anything more."""
        lesson, answer = self._lessons.get(key_of(text)), verdict.answer
        if self._passages and (found := self._passages.answer(text, verdict, self._data.min_confidence)):
            return replace(verdict, answer=found)
        if not (lesson and lesson.problem) or (lesson.answer is not None and is_answer(answer.rows, lesson.answer)):
            return None
        if any(study.form for known in self._known.values() if (study := known.by_question.get(lesson.key))):
            return None
        reason = f"your lesson on this question cannot be followed: {lesson.problem}"
        return replace(verdict, answer=decline(reason, [replace(each, confidence=0.0) for each in answer.candidates]))

    def _learn(self, lessons: Sequence[Lesson], today: date, *, remembering: bool = False) -> list[Lesson]:
        """Each lesson with its form, or with its problem."""
        benches = [Bench(source, today) for source in self._data.sources]
        admitted = {lesson: admit(lesson, benches) for lesson in lessons}
        valid = (
            each for each, (study, _, why) in admitted.items() if study or not _is_void(replace(each, problem=why))
        )
        known = self._without({each.key for each in valid}, today, anew=False)
        studies: dict[Bench, list[Study]] = defaultdict(list)
        for study, bench, _ in admitted.values():
            if study and bench:
                studies[bench].append(study)
        found: dict[tuple[str, ...], Study] = {}
        for bench, new in studies.items():
            learn = partial(self._course(bench).learn, known.get(bench.source, Knowledge()), new)
            known[bench.source] = memory.recalled(bench.source, new, learn) if remembering else learn()
            found |= known[bench.source].by_question
        self._keep(known)
        return [
            self._concluded(lesson, study and found[lesson.key], why) for lesson, (study, _, why) in admitted.items()
        ]

    def _concluded(self, lesson: Lesson, study: Study | None, why: str | None) -> Lesson:
        on_passages = lesson.answer and not (lesson.form or lesson.query or (study and study.form and not study.doubt))
        if self._passages and on_passages and self._passages.learn(lesson):
            return lesson
        if study and study.given:  # a query has now been checked against its answer, which the data may outgrow
            lesson = replace(lesson, answer=lesson.answer if lesson.form else None, day=study.lesson.day)
        elif study and study.form and not study.doubt:
            lesson = replace(lesson, form=show(study.form), day=study.lesson.day)
        else:
            lesson = replace(lesson, problem=why or (study.doubt or NO_READING if study else NO_SENTENCE))
        if self._passages and not _is_void(lesson):
            self._passages.forget(lesson.key)
        return lesson

    def _without(self, keys: set[tuple[str, ...]], today: date, *, anew: bool) -> dict[Source, Knowledge]:
        left = dict(self._known)
        for source, known in self._known.items():
            if gone := {known.by_question[key] for key in keys.intersection(known.by_question)}:
                left[source] = self._course(Bench(source, today)).without(known, gone, anew=anew)
        return left

    def _keep(self, known: dict[Source, Knowledge]) -> None:
        """Until now, other threads have had the answers of before."""
        self._known = known
        for source, own in known.items():
            source.lexicon = own.lexicon

    def _course(self, bench: Bench) -> Course:
        return Course(bench, lambda lattice: self._data.read({bench.source: lattice}))


def _is_void(lesson: Lesson) -> bool:
    return bool(lesson.problem and (lesson.form or lesson.answer is None))
