"""The neural reader: it scores each word piece as the start and as the end of the answer, and "no answer" too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from kbqa.language.transformer import Transformer
from kbqa.text.extractors import Finding
from kbqa.text.question import Question
from kbqa.text.snippets import Snippet, merged

WINDOW = 1_500  # characters, up to which the neighbours of a sentence are read with it
MAX_PARTS = 30  # of an answer
MAX_FINDINGS, LEAST = 3, 0.04  # in one window, and the least share of it that one must have
_OPENING, _CLOSING = "([“‘", ")]”’"


def window(snippet: Snippet) -> range:
    """The numbers of the sentences that are read for this one."""
    spans, first, last = snippet.sentences, max(snippet.number - snippet.leans, 0), snippet.number
    for before, after in ((1, 0), (0, 1), (1, 0)):
        wider = max(first - before, 0), min(last + after, len(spans) - 1)
        if spans[wider[1]][1] - spans[wider[0]][0] <= WINDOW:
            first, last = wider
    return range(first, last + 1)


def read(model: Transformer, question: Question, snippets: Sequence[Snippet]) -> Iterator[Finding]:
    for snippet in snippets:
        yield from _read(model, question, snippet)


def _read(model: Transformer, question: Question, snippet: Snippet) -> Iterator[Finding]:
    passage, matcher, numbers = snippet.passage, snippet.matcher, window(snippet)
    start, end = snippet.sentences[numbers[0]][0], snippet.sentences[numbers[-1]][1]
    hits = matcher.hits(passage.text[start:end])
    titled = merged([hits, matcher.hits(passage.title)])
    title = f"{passage.title}. " if titled != hits else ""  # a text seldom repeats what it is about
    logits, parts, bounds = model(question.text, title + passage.text[start:end])
    offsets = np.array(parts).reshape(-1, 2) + start - len(title)
    margins = logits[bounds[:-1], 0, None] + logits[bounds[1:] - 1, 1] - logits[0].sum()
    possible = np.tril(np.triu(np.ones_like(margins, bool)), MAX_PARTS) & (offsets[:, :1] >= start)
    margins = np.where(possible, margins, -np.inf)
    whole = np.logaddexp.reduce(margins, axis=None)
    for best in np.argsort(-margins, axis=None, kind="stable")[: min(MAX_FINDINGS, possible.sum())].tolist():
        first, last = divmod(best, len(parts))
        margin, span = float(margins[first, last]), _trimmed(passage.text, offsets[first, 0], offsets[last, 1])
        share = float(np.exp(margin - whole))
        if share >= LEAST and span[0] < span[1]:
            home = next(at for at in numbers if span[0] < snippet.sentences[at][1])
            clues = {"margin": margin / 5, "share of window": share, "window coverage": matcher.coverage(titled)}
            chance = float(np.exp(margin - np.logaddexp(whole, 0)))
            own = snippet if home == snippet.number else replace(snippet, number=home, parsed=None)
            yield Finding(own, *span, chance, clues | {"beside the sentence": own is not snippet})


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    """Without the punctuation that a piece brings along, but with the bracket that closes one of its own."""
    while start < end and not (text[start].isalnum() or text[start] in "$€£¥-−#"):
        start += 1
    while start < end and not (text[end - 1].isalnum() or text[end - 1] in "%°+#"):
        end -= 1
    for opening, closing in zip(_OPENING, _CLOSING, strict=True):
        end += text[end : end + 1] == closing and text.count(opening, start, end) > text.count(closing, start, end)
    return int(start), int(end)
