"""Lessons on documents: the stretches around a lesson's answer become answer patterns for questions of its wording."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean

from kbqa.answer import Answer, Candidate, accept
from kbqa.data import Verdict
from kbqa.matching import plain
from kbqa.teaching.lessons import Lesson, key_of
from kbqa.teaching.words import stem
from kbqa.text.extractors import Finding
from kbqa.text.extractors.patterns import REACH, around
from kbqa.text.library import MAX_CITED, citations
from kbqa.text.phrases import marks_of
from kbqa.text.question import INFLECTED, Question
from kbqa.text.retrieval import Retriever
from kbqa.text.snippets import Snippet, merged

DOUBT = 0.12  # so many further lessons are supposed, for which a pattern was wrong
SHORTEST = 3  # words and tags in a pattern, with the answer


@dataclass(frozen=True)
class _Taught:
    shape: tuple[str, ...]
    rows: list[list[Finding]]  # where each row of the answer is said
    precisions: dict[str, float]  # of the patterns around it, in a search without it
    marks: frozenset[str]  # what kind of phrase it is


class Passages:
    def __init__(self, retriever: Retriever, analyse: Callable[[str], Question]) -> None:
        self._retriever, self._analyse = retriever, analyse
        self._taught: dict[tuple[str, ...], _Taught] = {}

    def learn(self, lesson: Lesson) -> bool:
        """Whether the documents say it."""
        question = self._analyse(lesson.text)
        rows = [[] if others else self._sayings(question, cell) for cell, *others in lesson.answer or ()]
        if not all(rows):
            return False
        texts = [row[0].said for row in rows]
        findings = [each for row in rows for each in row]
        seen = {each for found in findings for each in _patterns(question, found)}
        right, verdicts = {plain(text) for text in texts}, defaultdict(list)
        for found in self._phrases(question):
            for pattern in seen & _patterns(question, found):
                verdicts[pattern].append(plain(found.said) in right)
        precisions = {pattern: fmean(verdicts.get(pattern, [True])) for pattern in seen}
        self._taught = self._taught | {lesson.key: _Taught(_shape(question), rows, precisions, marks_of(texts[0]))}
        return True

    def forget(self, key: tuple[str, ...]) -> None:
        self._taught = {own: each for own, each in self._taught.items() if own != key}

    def answer(self, text: str, verdict: Verdict, min_confidence: float) -> Answer | None:
        """As taught; or by a taught pattern, unless the data settles the question."""
        others = verdict.answer.candidates
        if taught := self._taught.get(key_of(text)):
            best = _candidate(taught.rows, 1.0, "answered as you taught it")
        elif self._taught and not verdict.settles and (found := self._matched(self._analyse(text))):
            best = found
        else:
            return None
        same = [each for each in others if each.rows == best.rows]
        best = replace(best, confidence=max(each.confidence for each in (best, *same)))
        if best.confidence < max(min_confidence, *(each.confidence for each in others), 0):
            return None
        rest = [
            replace(e, confidence=min(e.confidence, round(1 - best.confidence, 4))) for e in others if e not in same
        ]
        return accept([best, *rest])

    def _matched(self, question: Question) -> Candidate | None:
        alike = [each for each in self._taught.values() if each.shape == _shape(question)]
        precisions = defaultdict(list)
        for pattern, precision in (pair for each in alike for pair in each.precisions.items()):
            precisions[pattern].append(precision)
        sure = {pattern: sum(own) / (len(own) + DOUBT) for pattern, own in precisions.items()}
        answers: dict[object, list[Finding]] = defaultdict(list)
        for found in self._phrases(question) if alike else ():
            if any(bool(each.marks & (marks := marks_of(found.said))) or marks == each.marks for each in alike):
                own = [(sure[each], len(each.split())) for each in _patterns(question, found) if each in sure]
                answers[plain(found.said)] += [replace(found, score=max(own)[0])] if own else []
        ranked = sorted(filter(None, answers.values()), key=lambda own: (-_score(own), -len(own), -len(own[0].said)))
        if not ranked:
            return None
        rivals = [own for own in ranked[1:] if own[0].said not in ranked[0][0].said]
        confidence = _score(ranked[0]) * (1 - max(map(_score, rivals), default=0.0) / 2)
        return _candidate(ranked[:1], round(confidence, 4), "found by a pattern from your lessons")

    def _sayings(self, question: Question, cell: object) -> list[Finding]:
        spellings = dict.fromkeys([f"{cell:,}", str(cell)] if isinstance(cell, int | float) else [str(cell)])
        wanted = re.compile(rf"(?<![a-z\d])({'|'.join(map(re.escape, spellings))})(?![a-z\d])", re.IGNORECASE)
        found = self._retriever.described(question, next(iter(spellings)))
        snippets = sorted(found, key=lambda each: -each.features["coverage"])
        named = [each for each in snippets if _has_the_names(question, each)] or snippets[:MAX_CITED]
        hits = ((each, wanted.search(each.passage.text, each.start, each.end)) for each in named)
        return [Finding(snippet, *hit.span(), 1.0) for snippet, hit in hits if hit]

    def _phrases(self, question: Question) -> Iterator[Finding]:
        for snippet in self._retriever.ranked(question):
            for phrase in (*snippet.phrases, *snippet.stretches) if _has_the_names(question, snippet) else ():
                yield Finding(snippet, phrase.start, phrase.end, 0.0)


def _shape(question: Question) -> tuple[str, ...]:
    return question.parts.asks, *sorted(stem(each.word.folded) for each in question.keywords if each.role != "NAME")


def _has_the_names(question: Question, snippet: Snippet) -> bool:
    hits = merged(snippet.hits)
    return all(hits.get(at, 0) >= INFLECTED for at, each in enumerate(question.keywords) if each.role == "NAME")


def _patterns(question: Question, found: Finding) -> set[str]:
    inside = found.snippet.between(found.start, found.end)
    return (
        {each for each in around(question, found.snippet, inside, REACH) if len(each.split()) >= SHORTEST}
        if inside
        else set()
    )


def _score(findings: Sequence[Finding]) -> float:
    return max(each.score for each in findings)


def _candidate(rows: Sequence[Sequence[Finding]], confidence: float, note: str) -> Candidate:
    return Candidate(
        rows=[(own[0].said,) for own in rows],
        columns=["answer"],
        confidence=confidence,
        reading="what the documents say in the place that you taught",
        notes=[note],
        citations=[cited for at, own in enumerate(rows) for cited in islice(citations(own, at), MAX_CITED)],
    )
