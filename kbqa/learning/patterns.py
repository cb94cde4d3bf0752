"""Learn answer patterns from questions and their answers, after Du, Huang and Wu (2006)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from kbqa.text.extractors.patterns import Patterns, around, classes, fillers
from kbqa.text.question import Question
from kbqa.text.retrieval import Retriever
from kbqa.text.snippets import Snippet, merged

MAX_SNIPPETS = 12
COVERED = 0.4  # a sentence with less of the question than this is not about it
FEWEST = 3  # questions of a class that a pattern must have matched; otherwise a coarser class is asked
DOUBT = 1.5  # so many further questions are supposed, for which it was wrong
LEAST = 0.05


@dataclass(frozen=True)
class Trial:
    """What one question teaches."""

    classes: Sequence[str]
    seen: set[str]  # around its answer
    precisions: dict[str, float]  # of all that matched in a search without the answer


def trial(question: Question, answer: str, is_right: Callable[[str], bool], retriever: Retriever) -> Trial:
    def matches(snippets: Iterable[Snippet]) -> list[tuple[str, bool]]:
        best = sorted(snippets, key=lambda each: -each.features["coverage"])[:MAX_SNIPPETS]
        about = [each for each in best if each.matcher.coverage(merged(each.hits)) >= COVERED]
        return [
            (pattern, right)
            for snippet, phrase, inside in fillers(question, about)
            for right in [is_right(snippet.passage.text[phrase.start : phrase.end])]
            for pattern in around(question, snippet, inside)
        ]

    seen = matches(each for each in retriever.described(question, answer) if answer in each.text)
    tried = matches(retriever.described(question))
    counts, hits = Counter(pattern for pattern, _ in tried), Counter(pattern for pattern, right in tried if right)
    precisions = {pattern: hits[pattern] / count for pattern, count in counts.items()}
    return Trial(classes(question), {pattern for pattern, right in seen if right}, precisions)


def learn(trials: Sequence[Trial]) -> Patterns:
    """A pattern's confidence is its precision, averaged over the questions of the class."""
    seen = {(name, pattern) for each in trials for name in each.classes for pattern in each.seen}
    precisions = defaultdict(list)
    for each in trials:
        for key in ((name, pattern) for name in each.classes for pattern in each.precisions):
            if key in seen:
                precisions[key].append(each.precisions[key[1]])
    learnt: dict[str, dict[str, float]] = defaultdict(dict)
    for (name, pattern), found in sorted(precisions.items()):
        if len(found) >= FEWEST and (confidence := sum(found) / (len(found) + DOUBT)) >= LEAST:
            learnt[name][pattern] = round(confidence, 2)
    return dict(learnt)
