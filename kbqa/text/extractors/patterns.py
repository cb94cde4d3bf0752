"""Learned answer patterns, after Du, Huang and Wu (2006).

A question's elements are replaced by tags, in it and in the sentences. The question then names its class, such as
`LOC:city what BE FOCUS of NAME`, and a stretch around an answer is a pattern, such as `, <A> BE FOCUS of NAME`.
`kbqa.learning.patterns` finds the patterns of each class, and their precision.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from kbqa import resources
from kbqa.text.extractors import Finding
from kbqa.text.phrases import Phrase, type_fit
from kbqa.text.question import Question
from kbqa.text.snippets import Snippet, merged
from kbqa.text.words import Word, listed

FILE = "patterns.json"
ANSWER = "<A>"
TAGS = ("NAME", "FOCUS", "VERB", "NOUN")
REACH, MAX_LITERALS, MAX_TAGS = 10, 3, 2  # on each side of the answer: words, and those of them in a pattern
FITTING = 0.3  # a phrase that fits the answer type less is dropped
MAX_FINDINGS = 6

Patterns = Mapping[str, Mapping[str, float]]  # for each class, the confidence of each pattern


@cache
def load() -> Patterns:
    saved: Patterns = json.loads(Path(resources.model(FILE)).read_bytes())["classes"]
    return saved


def extract(question: Question, snippets: Sequence[Snippet]) -> list[Finding]:
    """A sentence that lacks some of the question's elements matches only in part."""
    found = []
    for snippet, phrase, inside in fillers(question, snippets):
        if sure := confidence(question, snippet, inside):
            score = sure * snippet.matcher.coverage(merged(snippet.hits)) ** 2
            found.append(Finding(snippet, phrase.start, phrase.end, score))
    return sorted(found, key=lambda each: -each.score)[:MAX_FINDINGS]


def fillers(question: Question, snippets: Sequence[Snippet]) -> Iterator[tuple[Snippet, Phrase, range]]:
    """The phrases that may stand for the answer, with the numbers of their words."""
    for snippet in snippets:
        for phrase in (each for each in snippet.phrases if type_fit(question, each.marks) >= FITTING):
            inside = snippet.between(phrase.start, phrase.end)
            if inside and not snippet.hits[inside[0]] and not snippet.hits[inside[-1]]:
                yield snippet, phrase, inside


def confidence(question: Question, snippet: Snippet, inside: range) -> float:
    """That some pattern which these words fill is right. Each is taken from the finest class that knows it."""
    tables = [load()[name] for name in classes(question) if name in load()]
    found = (
        next((table[each] for table in tables if each in table), 0.0) for each in around(question, snippet, inside)
    )
    first, second, *_ = *sorted(found, reverse=True), 0.0, 0.0
    return first + (1 - first) * second / 2  # patterns at one place share words, so they are far from independent


def classes(question: Question) -> tuple[str, ...]:
    """Finest first."""
    roles = {keyword.word.folded: keyword.role for keyword in question.keywords}
    shape = _collapsed([roles.get(word.folded) or _literal(word) for word in question.words if word.text != "?"])
    wanted, verb = question.answer_type, "BE" if question.parts.verb is None else "VERB"
    return f"{wanted} {' '.join(shape)}", f"{wanted} {verb}", wanted.coarse, "any"


def around(question: Question, snippet: Snippet, inside: range, literals: int = MAX_LITERALS) -> set[str]:
    """The patterns that these words fill: stretches from them to the nearest tags, or to one further word."""
    tagged = _tagged(snippet, tuple(keyword.role for keyword in question.keywords))
    before = _reaches(_collapsed(tagged[max(inside.start - REACH, 0) : inside.start])[::-1], literals)
    after = _reaches(_collapsed(tagged[inside.stop : inside.stop + REACH]), literals)
    stretches = ((*left[::-1], ANSWER, *right) for left in before for right in after)
    return {" ".join(each) for each in stretches if not set(TAGS).isdisjoint(each)}


def _reaches(words: Sequence[str], most: int) -> set[tuple[str, ...]]:
    found, literals, tags = {(), tuple(words[:1])}, 0, 0
    for at, word in enumerate(words):
        literals, tags = literals + (word not in TAGS), tags + (word in TAGS)
        if literals > most or tags > MAX_TAGS:
            break
        if word in TAGS:
            found.add(tuple(words[: at + 1]))
    return found


@lru_cache(maxsize=64)
def _tagged(snippet: Snippet, roles: tuple[str, ...]) -> list[str]:
    pairs = zip(snippet.words, snippet.hits, strict=True)
    return [roles[max(hits, key=hits.__getitem__)] if hits else _literal(word) for word, hits in pairs]


def _literal(word: Word) -> str:
    """Articles are dropped, and names and numbers are not told apart."""
    if word.folded in listed("be", "articles") and word.folded != "'s":
        return "BE" if word.folded in listed("be") else ""
    return "0" if word.text[0].isdigit() else "Aa" if word.is_content and word.text[0].isupper() else word.folded


def _collapsed(words: Sequence[str]) -> list[str]:
    return [word for word, _ in groupby(filter(None, words))]
