"""Weigh the options of a question by the documents and by the data."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from types import MappingProxyType

import numpy as np

from kbqa.answer import Candidate, Citation
from kbqa.choice.entailment import Floats
from kbqa.choice.features import Measures, describe, measure
from kbqa.choice.question import Kind, Option, Question, analyse
from kbqa.choice.research import Research
from kbqa.documents import Index
from kbqa.scoring import rank


class Chooser:
    """It may be shared between threads."""

    def __init__(self, index: Index | None, disabled: Collection[str]) -> None:
        self._index, self._disabled = index, disabled

    def candidates(
        self, question: str, options: Sequence[str], from_data: Mapping[int, float] = MappingProxyType({})
    ) -> list[Candidate]:
        """One for each option, best first. One of them is taken to be right, so the confidences sum to 1.

        Args:
            from_data: By the number of an option, the confidence with which the data gives it as the answer to the
                question as it stands. It is not reversed under a negative stem.
        """
        if not options:
            return []
        asked = analyse(question, options)
        research = self._research(asked)
        measures = measure(research, self._disabled) if research else {}
        chances = _by_documents(asked, measures) * _by_data(asked, from_data)
        found = [
            Candidate(
                rows=[(options[at],)],
                columns=["answer"],
                confidence=round(float(chances[at] / chances.sum()), 4),
                reading=_reading(asked),
                evidence=[*_evidence(option, measures, from_data.get(at))],
                citations=[*_citations(option, research)] if research else [],
            )
            for at, option in enumerate(asked.options)
        ]
        return sorted(found, key=lambda each: -each.confidence)

    def _research(self, question: Question) -> Research | None:
        if self._index is None:
            return None
        research = Research(question, self._index, embeddings="embeddings" not in self._disabled)
        return research if research.is_fruitful else None


def _by_documents(question: Question, measures: Measures) -> Floats:
    """The odds of each option."""
    if not measures:
        return np.ones(len(question.options))
    scores = rank.load(f"choice_{question.wording.language.name}").scores(describe(question, measures))
    found: Floats = np.exp(scores - scores.max())
    return found


def _by_data(question: Question, from_data: Mapping[int, float]) -> Floats:
    """The chance of each option. What the data leaves open is shared evenly."""
    kinds = np.array([option.kind for option in question.options])
    given = np.array([from_data.get(at, 0) for at in range(len(kinds))], np.float64)
    if Kind.ALL in kinds:
        common = given[kinds == Kind.PLAIN].min()
        given += common * (kinds == Kind.ALL) - common * (kinds == Kind.PLAIN)
    given /= max(given.sum(), 1)
    return given + max(1 - given.sum(), 0) / len(given)


def _reading(question: Question) -> str:
    sought = "the option that is wrong" if question.negative else "the option that is right"
    return f"{sought} for: {question.stem}" if any(map(str.isalnum, question.stem)) else sought


def _evidence(option: Option, measures: Measures, from_data: float | None) -> Iterator[str]:
    if from_data is not None:
        yield f"data: {from_data:.2f}"
    if not measures:
        yield "documents: nothing"
    for name, values in measures.items():
        yield f"{name}: {values[[*option.claims] or slice(None)].mean():.2f}"


def _citations(option: Option, research: Research) -> Iterator[Citation]:
    """For each of its claims, the sentence that supports it best, if any does."""
    for at in option.claims:
        if (support := research.sentences.support[at]).any():
            sentence, claim = research.sentences[support.argmax()], research.question.claims[at]
            start = sentence.text.lower().find(claim.lower())
            span = (start, start + len(claim)) if start >= 0 else (0, len(sentence.text))
            yield Citation(0, sentence.passage.path, sentence.passage.locate(sentence.start), sentence.text, *span)
