"""Look words up in the index derived from WordNet, and reduce them to their lemmas."""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

from kbqa.resources import ontology, ontology_bytes


class Entry(NamedTuple):
    pos: str = ""  # n, v, a and r for the parts of speech that it can be; P if it is only ever a proper name
    bases: tuple[str, ...] = ()  # the lemmas of an irregular form, each as "v:write"
    synonyms: tuple[str, ...] = ()  # commonest sense first
    derived: tuple[str, ...] = ()  # write → writer, French → France
    attributes: tuple[str, ...] = ()  # tall → height
    kinds: tuple[str, ...] = ()  # what a noun is a kind of, nearest first
    ways: tuple[str, ...] = ()  # what a verb is a way to do, nearest first: murder → kill
    irregular: tuple[str, ...] = ()  # write → wrote, written


@cache
def _lines() -> list[bytes]:
    return gzip.decompress(ontology_bytes("wordnet.tsv.gz")).split(b"\n")


@lru_cache(maxsize=50_000)
def entry(word: str) -> Entry:
    """What is known of a folded word or phrase; an empty entry if nothing is."""
    lines, key = _lines(), f"{word}\t".encode()
    at = bisect_left(lines, key)
    if at == len(lines) or not lines[at].startswith(key):
        return Entry()
    _, pos, *fields = lines[at].decode().split("\t")
    return Entry(pos, *(tuple(field.split(",")) if field else () for field in fields))


@lru_cache(maxsize=50_000)
def lemmas(word: str, pos: str = "nv") -> tuple[str, ...]:
    """The dictionary words of these parts of speech that `word` is a form of. If it is one itself, it comes last."""
    found = [base[2:] for base in entry(word).bases if base[0] in pos]
    for part in pos:
        for ending, replacement in ontology("english")["inflections"][part]:
            if word.endswith(ending) and len(base := word[: -len(ending)] + replacement) > 1:
                found += [base] if part in entry(base).pos else []
    if any(part in entry(word).pos for part in pos):
        found.append(word)
    return tuple(dict.fromkeys(found))


def is_word(word: str) -> bool:
    return bool(entry(word).pos or lemmas(word, "nva"))


def singular(phrase: str) -> str:
    """The phrase with its last word in the singular."""
    head, space, last = phrase.rpartition(" ")
    if last.endswith(tuple(ontology("english")["singular_endings"])):
        return phrase
    return head + space + next(iter(lemmas(last, "n")), last)


def is_verbal(phrase: str) -> bool:
    """Whether a relation's phrase goes between subject and object ("borders", "directed by"), unlike a noun."""
    words, english = phrase.split(), ontology("english")
    if not words or words[0] in english["possessing_verbs"]:
        return False
    if len(words) > 1:
        return words[-1] in english["prepositions"]
    return bool(lemmas(phrase, "v")) and (not lemmas(phrase, "n") or phrase in english["relational_verbs"])


def is_plural(word: str) -> bool:
    return lemmas(word, "n")[:1] not in ((), (word,))
