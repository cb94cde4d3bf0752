"""The documents of a knowledge base, with all that it takes to answer from them."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice

from kbqa.answer import Candidate, Citation
from kbqa.documents import Index
from kbqa.language import hub, syntax
from kbqa.scoring import spans
from kbqa.scoring.rank import Ranked, rank
from kbqa.text.extractors import Finding
from kbqa.text.question import Kind, Question
from kbqa.text.research import Research
from kbqa.text.retrieval import Retriever
from kbqa.text.words import known, listed

SURE = 0.96  # no more is read
ITEM_SCORE, ITEM_CHANCE = 0.5, 0.15  # the least that its extractor and the ranker must give a further item of a list
MAX_CANDIDATES, MAX_CITED = 10, 3  # the latter for each row


class Library:
    def __init__(self, index: Index, disabled: Collection[str]) -> None:
        self.index, self.retriever, self._disabled = index, Retriever(index), disabled

    def research(self, question: Question) -> Research:
        return Research(question, self.retriever.ranked(question), self._left_out)

    @cached_property
    def _left_out(self) -> Collection[str]:
        """A README that came with some tables is not worth a download."""
        if not self.index.is_incidental:
            return self._disabled
        here = {"reader": hub.READER.is_here, "reranker": hub.RERANKER.is_here, "parser": syntax.is_installed()}
        return {*self._disabled, *(name for name in here if not here[name])}

    def candidates(self, question: Question, *, thorough: bool = False) -> list[Candidate]:
        """Best first. If `thorough`, reading goes on when an answer is sure."""
        research = self.research(question)
        if inferred := research.inferred()[:MAX_CANDIDATES]:
            return [
                _candidate(question, [(each.text, [each])], each.score / (1 + at)) for at, each in enumerate(inferred)
            ]
        ranked: list[Ranked[spans.Span]] = []
        for _ in research.steps():
            ranked = _likeliest_first(rank(question.ranker("spans"), spans.described(research)))
            if ranked and ranked[0].confidence >= SURE and not thorough:
                break
        found = [_candidate(question, _rows(question, [each]), each.confidence) for each in ranked]
        if question.kind is Kind.LIST and (items := [*_items(ranked)])[1:]:
            found[0] = _candidate(question, _rows(question, items), min(sum(each.confidence for each in items), 1))
        return found


def _likeliest_first(ranked: Sequence[Ranked[spans.Span]]) -> list[Ranked[spans.Span]]:
    """A fragment shares the chances of all the answers that it is part of, but is not the better for that."""
    ordered = sorted(ranked, key=lambda each: -each.score)[:MAX_CANDIDATES]
    bounds = accumulate((each.confidence for each in ordered), min)
    return [each._replace(confidence=bound) for each, bound in zip(ordered, bounds, strict=True)]


def _items(ranked: Sequence[Ranked[spans.Span]]) -> Iterator[Ranked[spans.Span]]:
    """The best, and those from other sentences that are nearly as good."""
    taken: list[spans.Span] = []
    for each in ranked:
        apart = all(
            each.group.shown.snippet.text != other.shown.snippet.text and not each.group.resembles(other)
            for other in taken
        )
        if not taken or (apart and each.group.shown.score >= ITEM_SCORE and each.confidence >= ITEM_CHANCE):
            taken.append(each.group)
            yield each


def _rows(question: Question, items: Sequence[Ranked[spans.Span]]) -> list[tuple[str, list[Finding]]]:
    """Each answer with its findings. An enumeration is taken apart only if a list is asked for outright."""
    rows = [(each.group.shown.text, [finding for _, finding in each.group.findings]) for each in items]
    if question.kind is not Kind.LIST or not (
        question.parts.asks in listed("commands") or "all" in question.text.split()
    ):
        return rows
    joint = "|".join(known("conjunctions"))
    return [
        *{
            item: found for text, found in rows for item in re.split(rf"[,;] (?:(?:{joint}) )?| (?:{joint}) ", text)
        }.items()
    ]


def _candidate(question: Question, rows: Sequence[tuple[str, Sequence[Finding]]], confidence: float) -> Candidate:
    cited = [
        citation for at, (_, findings) in enumerate(rows) for citation in islice(citations(findings, at), MAX_CITED)
    ]
    inferred = {f'"{each.text}" follows from "{each.said}"': 0 for _, (each, *_) in rows if each.inferred}
    keywords = ", ".join(keyword.word.text for keyword in question.keywords)
    sought = f"the {question.kind}" if question.topics else question.answer_type.description
    return Candidate(
        rows=[(text,) for text, _ in rows],
        columns=[question.headword if question.parts.asks in listed("heading") and question.headword else "answer"],
        confidence=confidence,
        reading=f"{sought}, sought in the documents by: {keywords}",
        evidence=[
            f"answer type: {question.answer_type}",
            f"kind: {question.kind}",
            *[f"focus: {question.focus}"] * bool(question.focus),
        ],
        notes=[*inferred],
        citations=cited,
    )


def citations(findings: Sequence[Finding], row: int) -> Iterator[Citation]:
    """One for each different sentence."""
    seen = set()
    for finding in findings:
        snippet, passage = finding.snippet, finding.snippet.passage
        if snippet.text not in seen:
            seen.add(snippet.text)
            start, end = finding.start - snippet.start, min(finding.end, snippet.end) - snippet.start
            yield Citation(row, passage.path, passage.locate(finding.start), snippet.text, start, end)
