"""The words of questions and sentences, and the lists that a language has of them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from kbqa.language.languages import languages
from kbqa.language.tokens import fold
from kbqa.resources import ontology

_WORD = re.compile(r"n['’]t\b|['’]s\b|\d+(?:[.,]\d+)+|[^\W_]+?(?=n['’]t\b)|[^\W_]+|\S")
_LISTS = ("asking", "be", "auxiliaries", "articles", "pronouns", "conjunctions", "minor")


class Word(NamedTuple):
    text: str
    folded: str
    start: int
    end: int

    @property
    def is_content(self) -> bool:
        return self.folded[0].isalnum() and (self.folded not in function_words() or self.is_acronym)

    @property
    def is_acronym(self) -> bool:
        return len(self.text) > 1 and self.text.isupper()


def split(text: str, start: int = 0, end: int | None = None) -> list[Word]:
    """Punctuation marks are words too."""
    found = _WORD.finditer(text, start, len(text) if end is None else end)
    if text.isascii():
        return [Word(each[0], each[0].lower(), *each.span()) for each in found]
    return [word for each in found for word in _segmented(each[0], each.start())]


def _segmented(run: str, start: int) -> Iterator[Word]:
    """Some scripts have no spaces between words."""
    language, at = next((each for each in languages() if each.segmenter and each.script.search(run)), None), 0
    for part in language.segment(run) if language else [run]:
        at = run.index(part, at) + len(part)
        yield Word(part, fold(part).replace("’", "'") or part, start + at - len(part), start + at)


def known(name: str) -> Any:
    return ontology("english_questions")[name]


@cache
def listed(*names: str) -> frozenset[str]:
    """In all languages, since one document may mix them."""
    return frozenset(word for each in languages() for name in names for word in each.listed("questions").get(name, ()))


@cache
def function_words() -> frozenset[str]:
    return listed(*_LISTS)


def gist(text: str) -> tuple[str, ...]:
    """What is left without case, accents, punctuation and articles."""
    kept = [word.folded.replace(",", "") for word in split(text) if word.folded[0].isalnum()]
    return tuple([word for word in kept if word not in listed("articles")] or kept)
