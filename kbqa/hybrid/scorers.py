"""The evidence scorers. Each looks at one hypothesis in one way, and knows nothing of the others."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from kbqa.answer import Candidate
from kbqa.choice.entailment import strength
from kbqa.documents.sentences import sentences
from kbqa.hybrid.entities import Entity
from kbqa.language.canonical import canonical
from kbqa.language.wordnet import entry, lemmas
from kbqa.resources import ontology
from kbqa.text.phrases import marks_of, type_fit
from kbqa.text.question import Question
from kbqa.text.retrieval import Retriever
from kbqa.text.snippets import Snippet

MAX_SUPPORTING = 5  # passages
FAR = 300.0  # kilometres, beyond which a place is rather not near
EARTH = 6_371.0  # its radius
_YEAR = re.compile(r"(?<![\d.,])\d{4}(?![\d,.]\d|\d)")


@dataclass(frozen=True)
class Hypothesis:
    """A candidate, as a scorer sees it."""

    question: Question  # its `text` is what was asked
    candidate: Candidate
    from_data: float  # the confidence with which the data gives these rows, or 0
    from_text: float  # and the documents
    rivals: Sequence[Candidate]  # those of the other kind of source
    entities: Sequence[Entity]  # that its first cell names
    topics: Sequence[Entity]  # that the question names
    retriever: Retriever | None
    embeddings: bool  # whether they may be used

    @property
    def answer(self) -> str:
        return next((str(row[0]) for row in self.candidate.rows[:1] if row[0] is not None), "")

    @cached_property
    def support(self) -> tuple[float, str]:
        """Of the sentences with the answer, the one with most of the question, and how much of that it has."""
        if not (self.retriever and self.answer and self.question.keywords):
            return 0.0, ""
        matcher, asked = self.retriever.matcher(self.question), [*self.question.clauses(), (self.answer, 2.0)]
        told = (
            (passage.title, passage.text[each.context_start : each.end])
            for passage, _ in self.retriever.index.search(asked, MAX_SUPPORTING)
            for spans in [sentences(passage.text)]
            for each in (Snippet(passage, spans, at, matcher) for at in range(len(spans)))
        )
        said = re.compile(rf"(?<!\w){re.escape(self.answer)}(?!\w)", re.IGNORECASE)
        with_it = (f"{title} {text}" for title, text in told if said.search(text) or said.fullmatch(title))
        return max(((matcher.coverage(matcher.hits(each)), each) for each in with_it), default=(0.0, ""))


Scorer = Callable[[Hypothesis], float]
"""Gives from -1, against the hypothesis, to 1, for it; and 0 if it has nothing to say."""


def answer_type(hypothesis: Hypothesis) -> float:
    """Whether the answer is what the question calls it: by its class in the data, or else by WordNet."""
    wanted, marks = hypothesis.question.headword, marks_of(hypothesis.answer)
    nouns = [noun for each in hypothesis.entities for noun in lemmas(each.cls.phrase.rpartition(" ")[2], "n")[:1]]
    kinds = {kind for noun in nouns for kind in (noun, *entry(noun).synonyms, *entry(noun).kinds)}
    if not hypothesis.answer:
        return 0.0
    return 1.0 if wanted in kinds | marks else type_fit(hypothesis.question, marks | kinds) - 0.5


def time(hypothesis: Hypothesis) -> float:
    """Nobody acts before birth or after death. Either the question or the answer may have the year."""
    words = [word.folded for word in hypothesis.question.words]
    inexact = not set(ontology("english_evidence")["inexact_times"]).isdisjoint(words)
    asked, given = ([*map(int, _YEAR.findall(each))] for each in (hypothesis.question.text, hypothesis.answer))
    pairs = [(each, year) for each in hypothesis.entities[:1] for year in asked if not inexact]
    pairs += [(each, year) for each in hypothesis.topics[:1] for year in given]
    return min((_alive(*pair) for pair in pairs), default=0.0)


def _alive(entity: Entity, year: int) -> float:
    first, last = (next(map(int, _YEAR.findall(str(entity.value(kind)))), None) for kind in ("beginnings", "ends"))
    if first and year < first:
        return -1.0
    return -0.5 if last and year > last else 0.2 * bool(first)  # a work may come out after its author's death


def place(hypothesis: Hypothesis) -> float:
    """Whether the answer lies in the place that the question says it is in, or near the one that it is near."""
    text, listed = hypothesis.question.text, ontology("english_evidence")
    near = not set(listed["nearness"]).isdisjoint(word.folded for word in hypothesis.question.words)
    for entity, topic in ((each, topic) for each in hypothesis.entities[:2] for topic in hypothesis.topics):
        if near and (apart := _distance(entity, topic)):
            return (FAR - apart) / (FAR + apart)
        inside = re.search(rf"\b(?:{'|'.join(listed['within'])}) (?:\w+ )?{re.escape(topic.name)}", text, re.IGNORECASE)
        if inside and (wholes := [each for each in entity.containers() if each.cls is topic.cls]):
            return 1.0 if topic in wholes else -1.0
    return 0.0


def _distance(first: Entity, second: Entity) -> float | None:
    given = [each.value(kind) for each in (first, second) for kind in ("latitudes", "longitudes")]
    angles = [math.radians(each) for each in given if isinstance(each, int | float)]
    if len(angles) < len(given):
        return None
    north, east, other_north, other_east = angles
    cosine = math.sin(north) * math.sin(other_north) + math.cos(north) * math.cos(other_north) * math.cos(
        east - other_east
    )
    return EARTH * math.acos(max(-1, min(cosine, 1)))


def support(hypothesis: Hypothesis) -> float:
    """How much of the question is in the best sentence that a search with the answer filled in finds."""
    return hypothesis.support[0]


def entailment(hypothesis: Hypothesis) -> float:
    """How strongly that sentence entails the question as a statement, with the answer."""
    sentence, retriever = hypothesis.support[1], hypothesis.retriever
    stated = f"{hypothesis.question.rewrite} {hypothesis.answer}"
    return (
        strength(stated, sentence, retriever.index.rarity, embeddings=hypothesis.embeddings)
        if sentence and retriever
        else 0.0
    )


def agreement(hypothesis: Hypothesis) -> float:
    """How sure the other kind of source is of an answer that shares a row with this one."""
    own = {canonical(str(row[0])) for row in hypothesis.candidate.rows[:100]}
    sharing = (each for each in hypothesis.rivals if any(canonical(str(row[0])) in own for row in each.rows[:100]))
    return max((each.confidence for each in sharing), default=0.0)


SCORERS: dict[str, Scorer] = {
    each.__name__: each for each in (answer_type, time, place, support, entailment, agreement)
}
