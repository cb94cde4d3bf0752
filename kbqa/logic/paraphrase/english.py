"""The little English grammar that a paraphrase needs: number, articles, lists and brackets."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from kbqa.logic.terms import Value
from kbqa.resources import ontology


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words whose `tail` is open-ended: whatever came next would be read as more of it."""

    head: str
    tail: str = ""

    def __str__(self) -> str:
        return spaced(self.head, self.tail)

    @property
    def closed(self) -> str:
        """So that something else can follow."""
        return f"{self.head} ({self.tail})" if self.tail else self.head

    def after(self, *words: str) -> Phrase:
        return Phrase(spaced(*words, self.head), self.tail)


def wording(group: str) -> Any:
    return ontology("paraphrase")[group]


def spaced(*words: str) -> str:
    return " ".join(filter(None, words))


def series(phrases: Iterable[Phrase], connective: str = "and") -> Phrase:
    *most, last = phrases
    return last.after(", ".join(each.closed for each in most), connective) if most else last


def literal(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f'"{value}"'
    number = int(value) if float(value).is_integer() and abs(value) < 1e18 else value
    return f"{number:,}" if abs(number) >= 10_000 else str(number)  # a year has no comma


def plural(noun: str) -> str:
    kind, of, whole = noun.partition(" of ")
    first, _, last = kind.rpartition(" ")
    return spaced(first, wording("plurals").get(last) or _with_s(last)) + of + whole


def indefinite(noun: Phrase) -> Phrase:
    return noun.after("an" if noun.head.startswith(tuple("aeio")) else "a")


def copula(*, several: bool = False, negated: bool = False) -> str:
    return spaced("are" if several else "is", "not" * negated)


def conjugated(phrase: str, *, several: bool = False, negated: bool = False) -> str:
    """A phrase such as "border", "reports to" or "directed by", as the verb of a sentence."""
    verb, _, rest = phrase.partition(" ")
    base = _without_s(verb)
    if rest and verb == base and verb not in wording("phrasal_verbs"):
        return spaced(copula(several=several, negated=negated), phrase)
    if verb.endswith("ed") or verb in wording("past_verbs"):
        return spaced("never" * negated, phrase)
    if negated:
        return spaced("do not" if several else "does not", base, rest)
    return spaced(base if several else _with_s(base), rest)


def _with_s(word: str) -> str:
    if word.endswith(("ss", "x", "ch", "sh", "us")):
        return f"{word}es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return f"{word[:-1]}ies"
    return word if word.endswith("s") or not (word.isascii() and word.isalpha()) else f"{word}s"


def _without_s(verb: str) -> str:
    if verb.endswith(("sses", "xes", "ches", "shes")):
        return verb[:-2]
    if verb.endswith("ies") and len(verb) > len("lies"):
        return f"{verb[:-3]}y"
    return verb if verb.endswith("ss") else verb.removesuffix("s")
