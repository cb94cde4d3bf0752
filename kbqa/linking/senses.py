"""Which words may stand for which, and at what cost."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Any

from kbqa.language.tokens import words
from kbqa.language.wordnet import entry, is_word, lemmas
from kbqa.resources import ontology

INFLECTED = 0.03
DERIVED = 0.3
LISTED = 0.35  # a synonym in the ontology
SYNONYM = 0.75  # one in WordNet, with a little more for each that comes before it
CLIPPED = 0.35  # "dep" for "departure"
CLIPPED_TO_WORD = 0.9  # "cap" for "capita"
SQUEEZED = 0.5  # "bldg" for "building"
MIN_CLIP = 3


def senses(table: str) -> Any:
    return ontology("english_senses")[table]


def forms(word: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((word, *lemmas(word, "nva"))))


def possible_forms(word: str) -> tuple[str, ...]:
    """A word that the dictionary lacks may be a plural all the same."""
    return forms(word) if is_word(word) else (word, word.removesuffix("s"))


@lru_cache(maxsize=20_000)
def stand_ins(word: str) -> dict[str, float]:
    """The words of an identifier for which this word of a question might stand."""
    costs: dict[str, float] = {}

    def offer(others: Iterable[str], cost: float, step: float = 0.0) -> None:
        for position, other in enumerate(others):
            costs[other] = min(cost + step * min(position, 8), costs.get(other, 9.0))

    offer([word], 0.0)
    offer(senses("abbreviations").get(word, "").split()[-1:], INFLECTED)
    for lemma in forms(word):
        offer([lemma], INFLECTED)
        offer(_synonyms().get(lemma, ()), LISTED)
        offer(senses("hints").get(lemma, ()) if lemma in (word, *lemmas(word, "nv")) else (), LISTED + 0.1, 0.1)
        offer(entry(lemma).derived, DERIVED)
        offer(entry(lemma).synonyms, SYNONYM, 0.04)
    if word.endswith("y") and len(word) > 4 and "a" in entry(word).pos:  # sunny, foggy
        offer(filter(is_word, (word[:-1], word[:-2] * (word[-2:-1] == word[-3:-2]))), DERIVED)
    for clip in (word[:length] for length in range(MIN_CLIP, len(word) - 1) if word.isalpha()):
        offer([clip], CLIPPED_TO_WORD if is_word(clip) else CLIPPED)
    return costs


def abbreviates(short: str, word: str) -> bool:
    """As "bldg" does "building", and "apps" "applications". What is a word itself is no abbreviation."""
    stem, letters = short.removesuffix("s") if word.endswith("s") or len(short) > MIN_CLIP else short, iter(word)
    if not (MIN_CLIP <= len(stem) < len(word) and stem[0] == word[0] and stem.isalpha()) or is_word(short):
        return False
    squeezed = all(letter in letters for letter in stem) and (len(stem) > MIN_CLIP or not set(stem[1:]) & set("aeiou"))
    return word.startswith(stem) or (squeezed and 2 * len(stem) + 1 >= len(word))


def rephrasings(phrase: str) -> Iterator[str]:
    """The phrase, with some of its words replaced by others that mean the same."""
    spelt = f" {' '.join(spell_out(phrase))} "
    for group in senses("phrases"):
        for member in (member for member in group if f" {member} " in spelt):
            yield from (spelt.replace(f" {member} ", f" {other} ").strip() for other in group if other != member)


def run_together(phrase: str) -> Iterator[str]:
    """The phrase with two of its words as one, where that is a word too: "overtime" for `OverTime`."""
    parts = phrase.split()
    for at in range(len(parts) - 1):
        if is_word(joined := parts[at] + parts[at + 1]):
            yield " ".join([*parts[:at], joined, *parts[at + 2 :]])


def value_codes(phrase: str) -> Iterator[tuple[str, str]]:
    """The letters by which data commonly stores a value, each with the kind of property in which it means that."""
    for kind, codes in senses("codes").items():
        yield from ((kind, code) for code, names in codes.items() if any(form in names for form in forms(phrase)))


def place_names(name: tuple[str, ...], *, code: bool) -> list[tuple[str, ...]]:
    """The other names and the codes of a place. Only what is written as a code is taken for one."""
    phrase = " ".join(name)
    known = (phrase, *entry(phrase).derived) if code or len(phrase) > 3 or "P" in entry(phrase).pos else ()
    return [tuple(other.split()) for each in known for other in _places().get(each, ()) if other != phrase]


@cache
def _places() -> dict[str, list[str]]:
    return _by_member(group for groups in ontology("places").values() for group in groups)


@cache
def _synonyms() -> dict[str, list[str]]:
    return _by_member(senses("synonyms"))


def _by_member(groups: Iterable[list[str]]) -> dict[str, list[str]]:
    table: dict[str, list[str]] = defaultdict(list)
    for group in groups:
        for word in group:
            table[word] += group
    return dict(table)


@lru_cache(maxsize=20_000)
def spell_out(phrase: str) -> tuple[str, ...]:
    """The words of an identifier's phrase, with abbreviations expanded and words that were run together split."""
    return tuple(
        each
        for word in words(senses("abbreviations").get(phrase, phrase))
        for part in _split(word)
        for each in _expand(part)
    )


def _expand(word: str) -> list[str]:
    expanded: str = senses("abbreviations").get(word, word)
    return expanded.split()


def _split(word: str) -> tuple[str, ...]:
    if (digits := word.rstrip(ascii_lowercase)).isdigit() and _is_known(word[len(digits) :]):  # "7day"
        return digits, word[len(digits) :]
    stem = word.removesuffix(senses("negative_suffix"))
    if _is_known(word) or _is_known(stem) or not word.isalpha() or len(word) > 30:
        return (word,)
    return min(_splits(word, 3), key=lambda parts: (len(parts), -min(map(len, parts))), default=(word,))


def _splits(word: str, most: int) -> Iterator[tuple[str, ...]]:
    """Into known words, of which the first may be an initial, as in `dname`."""
    for at in range(1, len(word) - 1):
        head, rest = word[:at], word[at:]
        if _is_known(head) or (at == 1 and most == 3 and len(rest) > 3):
            if _is_known(rest):
                yield head, rest
            elif most > 2 and at > 1:
                yield from ((head, *parts) for parts in _splits(rest, most - 1))


def _is_known(word: str) -> bool:
    listed = word in senses("abbreviations") or word in senses("slight_words") or word in senses("kinds")["level"]
    return (
        listed
        or word in ontology("english_words")["person_nouns"]
        or (len(word) > 2 and is_word(word) and "P" not in entry(word).pos)
    )
