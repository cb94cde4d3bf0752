"""A text without spaces between its words. Each character of its script is a token, so no name can be cut wrongly."""

import re
from collections.abc import Iterable, Iterator

from kbqa.language.languages import Language
from kbqa.language.tokens import Token, fold, words

_OTHER = r"[^\W\d_]+|\d+|\S"


def squeezed(text: str) -> str:
    """Without case, spaces or punctuation."""
    return "".join(words(text))


def within(inner: range, outer: range) -> bool:
    """Whether it is a part of the other, and not all of it."""
    return outer.start <= inner.start and inner.stop <= outer.stop and inner != outer


class Characters:
    def __init__(self, text: str, language: Language) -> None:
        self.text, self.language = text, language
        self.plain = "".join(folded if len(folded := fold(each)) == 1 else each for each in text)
        spaced = language.script.sub("*", self.plain)
        self.tokens = [
            Token(typed := text[found.start() : found.end()], squeezed(typed) or typed, *found.span())
            for found in re.finditer(_OTHER, spaced)
        ]
        self._starts = {token.start: at for at, token in enumerate(self.tokens)}
        self._ends = {token.end: at + 1 for at, token in enumerate(self.tokens)}

    def span(self, start: int, end: int) -> range:
        """The tokens from one character to another; none, if that would split a token."""
        return range(self._starts[start], self._ends[end]) if start in self._starts and end in self._ends else range(0)

    def find(self, patterns: Iterable[re.Pattern[str]]) -> Iterator[range]:
        """Where each matches or, if it has a group, where that does."""
        for pattern in patterns:
            for found in pattern.finditer(self.plain):
                if span := self.span(*found.span(min(pattern.groups, 1))):
                    yield span

    def key(self, positions: Iterable[int]) -> str:
        return "".join(self.tokens[at].word for at in positions if not self.tokens[at].is_symbol)

    def stretches(self, longest: int) -> Iterator[tuple[range, str]]:
        """All that begin and end with a letter or a digit, each with its key."""
        positions = [at for at, token in enumerate(self.tokens) if not token.is_symbol]
        for first, start in enumerate(positions):
            key = ""
            for at in positions[first : first + longest]:
                key += self.tokens[at].word
                yield range(start, at + 1), key

    def words(self, span: range) -> Iterator[range]:
        """What the segmenter makes of these tokens alone."""
        offset, end = (self.tokens[span.start].start, self.tokens[span.stop - 1].end) if span else (0, 0)
        for word in self.language.segment(self.text[offset:end]):
            start = self.text.index(word, offset)
            offset = start + len(word)
            if found := self.span(start, offset):
                yield found
