"""Finish the last words of a question, or find the stored values that are like a text."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz, process

from kbqa.guide.vocabulary import Phrases, Suggestion, Vocabulary, key_of
from kbqa.language.languages import languages
from kbqa.linking.function_words import minor_words

MAX_TAILS = 8  # how many words, or characters of a script without spaces, may belong to the name being typed
CONSIDERED = 200  # of the texts that fit, unless more are wanted
MIN_LIKENESS, MIN_ROUGH_LIKENESS = 70, 45

_WORD_START = re.compile(r"(?<![^\W_])(?<!\w['’])[^\W_]")


def complete(vocabulary: Vocabulary, text: str, limit: int) -> list[Suggestion]:
    """First those that go on from the most words; then terms before values, and whole beginnings before inner words."""
    ranked = sorted(
        (
            ((-weight, shelf, inner, len(phrases.keys[index]), index), phrases.suggestion(index, start))
            for shelf, phrases in enumerate((vocabulary.terms, vocabulary.values))
            for start, weight, inner, index in _matches(phrases, text, max(limit, CONSIDERED))
        ),
        key=lambda each: each[0],
    )
    different: dict[str, Suggestion] = {}
    for _, suggestion in ranked:
        different.setdefault(suggestion.text, suggestion)
    return list(different.values())[:limit]


def find(vocabulary: Vocabulary, text: str, limit: int) -> list[Suggestion]:
    """A quick measure picks some out, and a slow one that allows for order and missing words ranks those."""
    values, key, most = vocabulary.values, key_of(text), max(limit, CONSIDERED)
    if not key:
        return []
    rough = process.extract(key, values.keys, scorer=fuzz.ratio, score_cutoff=MIN_ROUGH_LIKENESS, limit=most)
    parts = dict.fromkeys([key, *sorted(key.split(), key=len, reverse=True)[:3]])
    picked = {*(index for *_, index in rough), *(index for part in parts for index in values.holding(part, most))}
    likeness = {index: _likeness(key, values.keys[index]) for index in sorted(picked)}
    best = sorted(likeness, key=likeness.__getitem__, reverse=True)
    return [values.suggestion(index) for index in best if likeness[index][0] >= MIN_LIKENESS][:limit]


def _likeness(wanted: str, stored: str) -> tuple[float, float]:
    """A short code is not like every longer text in which its letters occur."""
    whole = fuzz.ratio(wanted, stored)
    return (fuzz.WRatio(wanted, stored) if 2 * len(stored) > len(wanted) else whole), whole


def _matches(phrases: Phrases, text: str, limit: int) -> Iterator[tuple[int, int, bool, int]]:
    """Where the match starts in the text, how many of its words tell, whether it is inside a phrase, and which."""
    spaced = {found.start() for found in _WORD_START.finditer(text)}
    unspaced = {found.start() for each in languages() if each.segmenter for found in each.script.finditer(text)}
    for weight, start in enumerate(sorted(spaced | unspaced, reverse=True)[:MAX_TAILS]):
        key = key_of(text[start:]) + " " * text[-1].isspace()
        found = phrases.holding(key, limit)
        if not found and start not in unspaced:
            return  # whatever holds a longer tail would hold this one
        first, _, rest = key.partition(" ")
        minor = first in minor_words() and first != key  # "the c" is more likely to go on as "customers" than as a name
        for index in found:
            inner = not phrases.keys[index].startswith(key)
            if not (minor and (inner or not rest)):
                yield start, weight - minor, inner, index
