"""A retrieved sentence, with all that is worked out about it for one question."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING

from kbqa.documents import Passage
from kbqa.language import syntax
from kbqa.text.phrases import Phrase, marks_of, shaped
from kbqa.text.question import Question
from kbqa.text.words import Word, listed, split

if TYPE_CHECKING:
    from spacy.tokens import Span

MAX_STRETCH = 12  # words
Hits = Mapping[int, float]  # how well each of the question's keywords is matched, by its number


class Matcher:
    """Finds a question's keywords in a text, as the index would."""

    def __init__(
        self, question: Question, terms: Callable[[str], Sequence[str]], rarity: Callable[[str], float]
    ) -> None:
        self.terms, self._hits = terms, dict[str, dict[int, float]]()
        for at, keyword in enumerate(question.keywords):
            for text, strength in (*keyword.stand_ins.items(), (keyword.word.folded, 1.0)):
                for term in _longest(terms(text)):
                    hits = self._hits.setdefault(term, {})
                    hits[at] = max(strength, hits.get(at, 0))
        rarities = [1 + max(map(rarity, _longest(terms(each.word.folded))), default=0) for each in question.keywords]
        self.weights = [each / sum(rarities) for each in rarities]
        self.hits = cache(self._hits_in)

    def _hits_in(self, text: str) -> Hits:
        return merged(self._hits[term] for term in self.terms(text) if term in self._hits)

    def coverage(self, hits: Hits) -> float:
        """The share of the question that they match, where rare words count more."""
        return sum(self.weights[at] * strength for at, strength in hits.items())


def _longest(terms: Sequence[str]) -> list[str]:
    """A Chinese word is known by its pairs of characters, and by a single one only if it has no more."""
    return [each for each in terms if len(each) > 1] or [*terms]


def merged(hits: Iterable[Hits]) -> Hits:
    found: dict[int, float] = {}
    for at, strength in (pair for each in hits for pair in each.items()):
        found[at] = max(strength, found.get(at, 0))
    return found


@dataclass(eq=False)
class Snippet:
    """Offsets are into the passage."""

    passage: Passage
    sentences: Sequence[tuple[int, int]]  # all of the passage's
    number: int  # among them
    matcher: Matcher
    features: dict[str, float] = field(default_factory=dict)
    score: float = 0.0  # the log of the chance that it is the one with the answer
    relevance: float | None = None  # the reranker's logit
    parsed: Span | None = None
    antecedents: Mapping[int, Span] = field(default_factory=dict)  # of the pronouns, by where each starts

    def __post_init__(self) -> None:
        self.start, self.end = self.sentences[self.number]
        self.text = self.passage.text[self.start : self.end]

    @cached_property
    def words(self) -> list[Word]:
        return split(self.passage.text, self.start, self.end)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(word.folded.replace(",", "") for word in self.words)

    @cached_property
    def hits(self) -> list[Hits]:
        """Of each word. Once the sentence is parsed, a pronoun has those of its antecedent."""
        return [self.matcher.hits(word.folded) for word in self.words]

    @cached_property
    def leans(self) -> bool:
        """Whether it has a pronoun, for which the sentences before it may be needed."""
        return not listed("pronouns").isdisjoint(word.folded for word in self.words)

    @property
    def context_start(self) -> int:
        return self.sentences[max(self.number - 2 * self.leans, 0)][0]

    @cached_property
    def phrases(self) -> list[Phrase]:
        """Parse first, if at all, to have the entities and noun phrases among them."""
        found = {(each.start, each.end): set[str]() for each in shaped(self.passage.text, self.start, self.end)}
        for start, end, label in self._parsed_phrases():
            found.setdefault((start, end), set()).add(label)
        return [Phrase(*span, marks_of(self.passage.text[slice(*span)]) | labels) for span, labels in found.items()]

    @cached_property
    def stretches(self) -> list[Phrase]:
        """The phrases where there is no parser: all that lies between keywords, minor words and punctuation."""
        words, stops = (
            self.words,
            [bool(hits) or not word.is_content for word, hits in zip(self.words, self.hits, strict=True)],
        )
        starts = [
            at for at, stop in enumerate(stops) if not stop and (not at or stops[at - 1] or words[at].text.isdigit())
        ]
        lasts = [at for at, word in enumerate(words) if word.is_content and (at + 1 == len(words) or stops[at + 1])]
        pairs = ((first, last) for first in starts for last in lasts if first <= last < first + MAX_STRETCH)
        return [Phrase(words[first].start, words[last].end, frozenset()) for first, last in pairs]

    def _parsed_phrases(self) -> Iterator[tuple[int, int, str]]:
        for span in (*self.parsed.ents, *self.parsed.noun_chunks) if self.parsed else ():
            rest = span[1:] if span[0].pos_ in ("DET", "PRON") else span
            rest = rest[:-1] if rest and rest[-1].tag_ == "POS" else rest
            if rest:
                yield *self.offsets(rest), span.label_

    def offsets(self, span: Span) -> tuple[int, int]:
        return self.context_start + span.start_char, self.context_start + span.end_char

    def between(self, start: int, end: int) -> range:
        """The numbers of the words within these offsets."""
        inside = [at for at, word in enumerate(self.words) if word.start < end and start < word.end]
        return range(inside[0], inside[-1] + 1) if inside else range(0)


def parse(snippets: Sequence[Snippet]) -> None:
    """Give each its parse, and resolve its pronouns."""
    from kbqa.text.pronouns import antecedents

    unparsed = [each for each in snippets if not each.parsed]
    docs = syntax.parse_all(each.passage.text[each.context_start : each.end] for each in unparsed)
    for snippet, doc in zip(unparsed, docs, strict=True):
        shift = snippet.context_start
        snippet.parsed = doc.char_span(snippet.start - shift, snippet.end - shift, alignment_mode="expand")
        snippet.antecedents = (
            {shift + doc[at].idx: span for at, span in antecedents(doc).items()} if snippet.leans else {}
        )
        for at, word in enumerate(snippet.words):
            if word.start in snippet.antecedents:
                snippet.hits[at] = snippet.matcher.hits(snippet.antecedents[word.start].text)
