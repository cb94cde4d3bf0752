"""One question on its way through the documents, in steps that each cost more than the last."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from kbqa.language import syntax, transformer
from kbqa.language.hub import READER, RERANKER
from kbqa.text import snippets
from kbqa.text.extractors import Extractor, Finding, features, inference, patterns, reader, tiling, unification
from kbqa.text.question import Kind, Question
from kbqa.text.snippets import Snippet
from kbqa.text.words import listed

EXTRACTORS: dict[str, Extractor] = {
    "features": features.extract,
    "tiling": tiling.extract,
    "patterns": patterns.extract,
    "unification": unification.extract,
}
READINGS = (1, 2, 2)  # windows that the reader takes in each step
RERANKED, PARSED = 10, 6  # sentences
HOPELESS = 6.0  # a sentence whose log chance is so far below the best is neither reranked, read nor parsed
ABOUT = 0.2  # if no passage has this much of the question, none is read
RELEVANCE = 0.6  # what the reranker's logit counts for, beside the log of a sentence's chance


@dataclass
class Research:
    question: Question
    snippets: list[Snippet]  # best first
    disabled: Collection[str]
    findings: dict[str, list[Finding]] = field(default_factory=lambda: defaultdict(list))  # by who has been asked
    read: list[Snippet] = field(default_factory=list)

    def steps(self) -> Iterator[None]:
        """Yields when there is more to rank."""
        if all(each.features["passage coverage"] < ABOUT for each in self.snippets):
            return
        model = transformer.load(READER) if self._uses("reader") else None
        for step, count in enumerate(READINGS if model else ()):
            if step == 1:
                self.rerank()
            assert model
            if unread := self._next_to_read(count):
                self._ask("reader", partial(reader.read, model), unread)
                if step or self.question.kind is not Kind.LIST:
                    yield
        self.rerank()
        best = self.parse()
        for name, extractor in EXTRACTORS.items():
            if name not in self.disabled and (name != "unification" or best[0].parsed):
                self._ask(name, extractor, best if name == "unification" else self.snippets[:RERANKED])
        yield

    def inferred(self) -> list[Finding]:
        """Answers that no sentence states as such, best first. The extractors would take something else for them."""
        if "unification" in self.disabled:
            return []
        if self.question.kind is Kind.RELATIONSHIP:
            return sorted(inference.relationships(self.question, self.parse()), key=lambda each: -each.score)
        return [*inference.shifted_years(self.question, self._hopeful(1))]

    def rerank(self) -> None:
        best = self._hopeful(RERANKED)
        if self._uses("reranker") and best and best[0].relevance is None and (model := transformer.load(RERANKER)):
            for snippet in best:
                snippet.relevance = float(model(self.question.text, _in_context(snippet)).values[0])
            self.snippets[: len(best)] = sorted(best, key=lambda each: -_promise(each))

    def parse(self) -> list[Snippet]:
        """The best few, parsed if that can be done."""
        best = self._hopeful(PARSED)
        if self._uses("parser") and syntax.is_available():
            snippets.parse(best)
        return best

    def _hopeful(self, most: int) -> list[Snippet]:
        reranked = [each for each in self.snippets if each.relevance is not None] or self.snippets
        return [each for each in reranked[:most] if _promise(each) > _promise(reranked[0]) - HOPELESS]

    def _uses(self, model: str) -> bool:
        return model not in self.disabled and self.question.has_model(model)

    def _next_to_read(self, count: int) -> list[Snippet]:
        chosen = len(self.read)
        for each in self._hopeful(RERANKED):
            seen = any(each.passage is other.passage and each.number in reader.window(other) for other in self.read)
            if not seen and len(self.read) < chosen + count:
                self.read.append(each)
        return self.read[chosen:]

    def _ask(self, name: str, extractor: Extractor, given: Sequence[Snippet]) -> None:
        self.findings[name] += map(_resolved, extractor(self.question, given))


def _promise(snippet: Snippet) -> float:
    return snippet.score + RELEVANCE * (snippet.relevance or 0)


def _in_context(snippet: Snippet) -> str:
    return f"{snippet.passage.title}: {snippet.text}" if snippet.passage.title else snippet.text


def _resolved(finding: Finding) -> Finding:
    """A pronoun is no answer, but its antecedent is."""
    if finding.said.lower() in listed("pronouns") and syntax.is_available():
        snippets.parse([finding.snippet])
        if antecedent := finding.snippet.antecedents.get(finding.start):
            return replace(finding, inferred=antecedent.text)
    return finding
