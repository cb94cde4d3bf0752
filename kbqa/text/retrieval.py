"""Find the passages for a question, and rank their sentences by features that cost next to nothing."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from kbqa.documents import Index
from kbqa.documents.sentences import sentences
from kbqa.scoring.rank import Features, log_chances
from kbqa.text.phrases import shaped, wanted_shapes
from kbqa.text.question import Question
from kbqa.text.snippets import Hits, Matcher, Snippet, merged

MAX_PASSAGES, MAX_CHARACTERS = 40, 9_000  # that are looked at
MAX_SNIPPETS = 24


class Retriever:
    def __init__(self, index: Index) -> None:
        self.index, self._terms = index, lru_cache(maxsize=200_000)(index.terms)

    def matcher(self, question: Question) -> Matcher:
        return Matcher(question, self._terms, self.index.rarity)

    def ranked(self, question: Question) -> list[Snippet]:
        """Best first."""
        found = self.described(question)
        for snippet, score in zip(found, log_chances("sentences", [each.features for each in found]), strict=True):
            snippet.score = score
        return sorted(found, key=lambda each: -each.score)[:MAX_SNIPPETS]

    def described(self, question: Question, also: str = "") -> list[Snippet]:
        """The sentences that have a keyword or lean on one that does, with their features. `also` is sought too."""
        matcher, room, found = self.matcher(question), MAX_CHARACTERS, dict[str, Snippet]()
        passages = self.index.search([*question.clauses(), *[(also, 1.0)] * bool(also)], MAX_PASSAGES)
        for place, (passage, score) in enumerate(passages):
            if room <= 0:
                break
            room -= len(passage.text)
            spans, title = sentences(passage.text), matcher.hits(passage.title)
            own = [Snippet(passage, spans, at, matcher) for at in range(len(spans))]
            hits = [merged(filter(None, each.hits)) for each in own]
            of_passage = {
                "search rank": 1 / (1 + place),
                "search score": score / passages[0][1],
                "passage coverage": matcher.coverage(merged([title, *hits])),
            }
            for at, snippet in enumerate(own):
                before = merged([title, *hits[max(at - 2, 0) : at]])
                if hits[at] or (before and snippet.leans):
                    snippet.features = of_passage | dict(_features(question, snippet, hits[at], before))
                    found.setdefault(snippet.text, snippet)
        return [*found.values()]


def _features(question: Question, snippet: Snippet, hits: Hits, before: Hits) -> Features:
    matcher, words, keywords = snippet.matcher, snippet.words, question.keywords
    places = [at for at, each in enumerate(snippet.hits) if each]
    lent = matcher.coverage(merged([hits, before])) - matcher.coverage(hits)
    yield "coverage", matcher.coverage(hits)
    yield "keywords", sum(hits.values()) / len(keywords)
    yield "keyword count", math.log1p(len(hits))
    yield "coverage from before", lent
    yield "coverage through a pronoun", lent * snippet.leans
    for role in ("NAME", "FOCUS", "VERB"):
        yield f"{role} missing", sum(1 - hits.get(at, 0) for at, each in enumerate(keywords) if each.role == role) / 2
    yield "longest run", longest_run(question, snippet) / len(question.words)
    yield "proximity", len(hits) / (1 + _narrowest(places, snippet.hits, len(hits)))
    asked = set(pairwise(word.folded for word in question.words))
    yield "pairs", len(asked.intersection(pairwise(word.folded for word in words))) / max(len(asked), 1)
    shapes, text = wanted_shapes(question), snippet.passage.text
    typed = {text[each.start : each.end] for each in shaped(text, snippet.start, snippet.end, shapes)}
    new = [each for each in typed if each not in question.text]
    yield "entities of the type", min(len(new), 3) / 3
    yield "no entity of the type", bool(shapes) and not new
    yield "length", math.log(len(words)) / 3


def longest_run(question: Question, snippet: Snippet) -> int:
    """Of words that are all in the question, some of them keywords."""
    asked = {word.folded for word in question.words}
    pairs = zip(snippet.words, snippet.hits, strict=True)
    runs = ([*run] for within, run in groupby(pairs, lambda pair: bool(pair[1]) or pair[0].folded in asked) if within)
    return max((len(run) for run in runs if any(hits for _, hits in run)), default=0)


def _narrowest(places: Sequence[int], hits: Sequence[Hits], wanted: int) -> int:
    """The width of the shortest stretch that has all the keywords that the sentence has."""
    last: dict[int, int] = {}
    widths = []
    for place in places:
        last |= dict.fromkeys(hits[place], place)
        if len(last) == wanted:
            widths.append(place - min(last.values()))
    return min(widths, default=0)
