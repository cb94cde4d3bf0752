"""Merge what the extractors found into candidates, and say what speaks for and against each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kbqa.language.canonical import canonical
from kbqa.scoring.rank import Features
from kbqa.text.extractors import Finding
from kbqa.text.phrases import marks_of, type_fit
from kbqa.text.question import Kind, Question
from kbqa.text.research import Research
from kbqa.text.snippets import merged
from kbqa.text.words import gist, listed, split

SURE = 0.85
_OF_SENTENCE = ("coverage", "passage coverage", "search rank", "search score", "VERB missing", "FOCUS missing", "pairs")


@dataclass(frozen=True, eq=False)
class Span:
    """One answer, however often and however it was spelt."""

    findings: Sequence[tuple[str, Finding]]  # each with its extractor; the one to show first

    @property
    def shown(self) -> Finding:
        return self.findings[0][1]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(gist(self.shown.text))

    def resembles(self, other: "Span") -> bool:
        """ "Thomas" and "R. David Thomas" differ only in how much they say."""
        return self.words <= other.words or other.words <= self.words


def described(research: Research) -> list[tuple[Span, dict[str, float]]]:
    alike: dict[object, list[tuple[str, Finding]]] = {}
    for name, findings in research.findings.items():
        for finding in sorted(findings, key=lambda each: -each.score):
            alike.setdefault(canonical(finding.text), []).append((name, finding))
    for key, found in [*alike.items()]:  # "JFK" is "John F. Kennedy"
        initials = ("".join(each[0] for each in found[0][1].text.split() if each[0].isupper()).lower(),)
        if len(initials[0]) > 1 and key in alike and any(each.text.isupper() for _, each in alike.get(initials, ())):
            alike[key] = sorted(found + alike.pop(initials), key=lambda pair: pair[0] != "reader")
    spans = [*map(Span, alike.values())]
    return [(span, dict(_features(span, spans, research))) for span in spans]


def _features(span: Span, spans: Sequence[Span], research: Research) -> Features:
    kin = [each for each in spans if span.resembles(each)]
    for name, findings in research.findings.items():
        yield from _support(name, span, kin, findings)
    yield "windows read", len(research.read) / 3
    yield "unread", "reader" not in research.findings
    yield "passages", math.log(len({finding.snippet.passage for _, finding in span.findings}))
    yield "passages with kin", math.log(len({finding.snippet.passage for each in kin for _, finding in each.findings}))
    yield "has longer kin", any(span.words < each.words for each in kin)
    yield "has shorter kin", any(span.words > each.words for each in kin)
    yield from span.shown.clues.items()
    yield from _redundancy(span, research)
    yield from _sentence(span, research)
    yield from _answer(span.shown, research.question)


def _support(name: str, span: Span, kin: Sequence[Span], findings: Sequence[Finding]) -> Features:
    def scores(of: Sequence[Span]) -> list[float]:
        return [finding.score for each in of for extractor, finding in each.findings if extractor == name]

    own, best, total = (
        scores([span]),
        max((each.score for each in findings), default=0),
        sum(each.score for each in findings),
    )
    yield f"{name} asked", 1
    yield f"{name} best", best
    yield f"{name} share with kin", sum(scores(kin)) / (total + 0.05)
    if own:
        yield f"{name} gives it", 1
        yield f"{name} score", max(own)
        yield f"{name} is sure", max(own) >= SURE
        yield f"{name} log score", math.log(max(*own, 1e-3)) / 4
        yield f"{name} again", math.log1p(sum(own) - max(own))
        yield f"{name} share", sum(own) / (total + 0.05)
        yield f"{name} prefers it", max(own) == best


def _redundancy(span: Span, research: Research) -> Features:
    """How much of the chance of all the retrieved sentences is on those that have these words."""
    chances = [(math.exp(each.score), span.words <= each.vocabulary) for each in research.snippets]
    yield "retrieved often", math.log1p(sum(has for _, has in chances)) / 2
    yield "retrieved chance", sum(chance for chance, has in chances if has)


def _sentence(span: Span, research: Research) -> Features:
    snippet, question = span.shown.snippet, research.question
    yield from ((name, snippet.features.get(name, 0)) for name in _OF_SENTENCE)
    yield "sentence", max(*(finding.snippet.score for _, finding in span.findings), -8) / 3
    if relevances := [
        finding.snippet.relevance for _, finding in span.findings if finding.snippet.relevance is not None
    ]:
        yield "reranked", 1
        yield "relevance", max(relevances) / 5
        yield "relevance gap", (max(each.relevance or -9 for each in research.snippets) - max(relevances)) / 5
    matcher, passage = snippet.matcher, snippet.passage
    hits = merged([matcher.hits(passage.text), matcher.hits(passage.title)])
    absent = [each for at, each in enumerate(question.keywords) if at not in hits]
    yield "names absent", min(sum(each.role == "NAME" for each in absent), 2)
    yield "numbers absent", any(each.word.text[0].isdigit() for each in absent)
    yield "words absent", min(len(absent), 4) / 2
    denied, denies = (
        not listed("negations").isdisjoint(w.folded for w in of) for of in (question.words, snippet.words)
    )
    yield "only the question denies", denied and not denies
    yield "only the sentence denies", denies and not denied


def _answer(finding: Finding, question: Question) -> Features:
    words, marks = split(finding.text), marks_of(finding.text)
    content = [word for word in words if word.is_content] or words
    wanted = question.answer_type
    yield "type", type_fit(question, marks)
    yield "type is open", not wanted.marks
    yield "type is sure", question.types[wanted]
    yield (
        "no number",
        wanted.coarse == "NUM" and not type_fit(question, marks) and not any(map(str.isdigit, finding.text)),
    )
    yield "is a headword", question.headword in marks
    yield "is a name", "<name>" in marks
    yield "words", math.log(len(words)) / 2
    yield "echo", sum(bool(finding.snippet.matcher.hits(word.folded)) for word in content) / len(content)
    yield "keywords", math.log1p(len(question.keywords)) / 2
    yield "no question word", not question.parts.asks
    yield from ((f"asks for {each}", wanted.coarse == each) for each in ("DESC", "HUM", "LOC", "NUM"))
    yield from ((f"is a {each}", question.kind is each) for each in (Kind.LIST, Kind.DEFINITION))
