"""N-gram tiling: what many snippets say near the question's words is likely the answer.

Short n-grams are mined and weighted, filtered by the answer type, and merged where they overlap.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kbqa.text.extractors import Finding
from kbqa.text.phrases import marks_of, type_fit
from kbqa.text.question import Question
from kbqa.text.snippets import Snippet
from kbqa.text.words import gist

LONGEST = 3
REWRITTEN = 5.0  # the weight of a snippet that has the question as a statement, where others have 1
MINED, MAX_FINDINGS = 60, 4
UNFIT = 0.1  # what is left of the weight of an n-gram of the wrong type
JOINS = 0.6  # an n-gram is tiled onto one that overlaps it if it has this much of its weight


@dataclass
class _Gram:
    weight: float = 0.0
    places: dict[Snippet, range] = field(default_factory=dict)


def extract(question: Question, snippets: Sequence[Snippet]) -> Iterator[Finding]:
    grams = sorted(_mined(question, snippets), key=lambda gram: -gram.weight)[:MINED]
    for gram in grams:
        found = _finding(gram, 0)
        gram.weight *= UNFIT + type_fit(question, marks_of(found.said))
    grams.sort(key=lambda gram: -gram.weight)
    total = sum(_weight(question, snippet) for snippet in snippets) * (1 + UNFIT)
    for _ in range(MAX_FINDINGS):
        if grams:
            tile, grams = _tiled(grams[0], grams[1:])
            yield _finding(tile, tile.weight / total)


def _weight(question: Question, snippet: Snippet) -> float:
    stated = f" {' '.join(gist(question.rewrite))} " in f" {' '.join(gist(snippet.text))} "
    return math.exp(snippet.score / 2) * (REWRITTEN if stated and " " in question.rewrite else 1.0)


def _mined(question: Question, snippets: Sequence[Snippet]) -> list[_Gram]:
    grams: dict[tuple[str, ...], _Gram] = defaultdict(_Gram)
    for snippet in snippets:
        words, weight = snippet.words, _weight(question, snippet)
        usable = [word.is_content and not hits for word, hits in zip(words, snippet.hits, strict=True)]
        for start in (at for at, each in enumerate(usable) if each):
            for last in range(start, min(start + LONGEST, len(words))):
                if snippet.hits[last] or words[last].text in ',;:()"':
                    break
                gram = grams[tuple(word.folded for word in words[start : last + 1])] if usable[last] else None
                if gram and snippet not in gram.places:
                    gram.weight += weight
                    gram.places[snippet] = range(start, last + 1)
    return [*grams.values()]


def _tiled(tile: _Gram, others: Sequence[_Gram]) -> tuple[_Gram, list[_Gram]]:
    """The tile grown by those that overlap it, and the rest."""
    rest = []
    for other in others:
        shared = {
            snippet: range(min(own.start, its.start), max(own.stop, its.stop))
            for snippet, own in tile.places.items()
            if (its := other.places.get(snippet)) and own.start < its.stop and its.start < own.stop
        }
        if not shared:
            rest.append(other)
        elif other.weight >= JOINS * tile.weight:
            tile = _Gram(tile.weight, shared)
    return tile, rest


def _finding(gram: _Gram, score: float) -> Finding:
    snippet, inside = next(iter(gram.places.items()))
    return Finding(snippet, snippet.words[inside.start].start, snippet.words[inside[-1]].end, score)
