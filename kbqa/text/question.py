"""Question analysis: what is asked for, and by which words a sentence may say it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from kbqa.language.languages import Language, detect
from kbqa.language.wordnet import entry, is_plural, lemmas
from kbqa.text.answer_types import AnswerType, classify
from kbqa.text.focus import Parts, parts_of
from kbqa.text.words import Word, known, listed, split

INFLECTED, DERIVED, SYNONYM = 0.9, 0.6, 0.4  # how well such a word stands in for a keyword
MAX_SYNONYMS = 5
PAIR, REWRITE, STAND_IN = 0.15, 0.15, 0.6  # boosts in a search, where a keyword has 1


class Kind(StrEnum):
    FACTOID = "factoid"
    LIST = "list"
    DEFINITION = "definition"
    RELATIONSHIP = "relationship"
    ARITHMETIC = "arithmetic"


@dataclass(frozen=True)
class Keyword:
    word: Word
    role: str  # FOCUS, NAME, VERB or NOUN
    stand_ins: Mapping[str, float]


@dataclass(frozen=True)
class Question:
    text: str
    language: Language
    words: Sequence[Word]
    parts: Parts
    kind: Kind
    topics: tuple[str, ...]  # what is to be defined, or the two things to be related
    types: Mapping[AnswerType, float]  # likeliest first

    @property
    def answer_type(self) -> AnswerType:
        return next(iter(self.types))

    def has_model(self, name: str) -> bool:
        return name in self.language.listed("questions")["models"]

    def ranker(self, name: str) -> str:
        return str(self.language.listed("questions")["rankers"][name])

    @property
    def focus(self) -> str:
        focus = self.parts.focus
        return self.text[self.words[focus[0]].start : self.words[focus[-1]].end] if focus else ""

    @cached_property
    def headword(self) -> str:
        head = self.words[self.parts.focus[-1]].folded if self.parts.focus else ""
        return next(iter(lemmas(head, "n")), head)

    @cached_property
    def keywords(self) -> list[Keyword]:
        found = {word.folded: Keyword(word, role, _stand_ins(word.folded, role)) for word, role in self._roles()}
        return [*found.values()]

    def _roles(self) -> Iterator[tuple[Word, str]]:
        asking = self.parts.asks.split()
        for at, word in enumerate(self.words):
            if word.is_content and word.folded not in asking and (word.folded not in listed("hollow") or at > 4):
                named = (at and (word.text != word.text.lower() or word.text.isdigit())) or word.is_acronym
                yield (
                    word,
                    "NAME"
                    if named
                    else "FOCUS"
                    if at in self.parts.focus
                    else "VERB"
                    if at == self.parts.verb
                    else "NOUN",
                )

    @cached_property
    def rewrite(self) -> str:
        """As a statement that lacks the answer: "when was the laser invented" gives "the laser was invented"."""
        said = [word.text for word in self.words if word.folded[0].isalnum() or word.folded == "'s"]
        helpers = [at for at, word in enumerate(said) if word.lower() in listed("be", "auxiliaries")]
        verb = self.words[self.parts.verb].text if self.parts.verb is not None else ""
        start = said.index(verb) if verb else len(said)
        if not helpers or helpers[0] > start:
            return " ".join(said[start:] if verb else said)
        helper, subject, predicate = said[helpers[0]], said[helpers[0] + 1 : start], said[start:]
        return " ".join([*subject, *[helper] * ("do" not in lemmas(helper.lower(), "v")), *predicate])

    def clauses(self) -> Iterator[tuple[str, float]]:
        """For a search: the keywords and their stand-ins, pairs of them, and the statement."""
        for keyword in self.keywords:
            yield keyword.word.text, 1.0
            yield from ((other, STAND_IN * strength**2) for other, strength in keyword.stand_ins.items())
        for first, second in zip(self.keywords, self.keywords[1:], strict=False):
            if second.word.start - first.word.end <= 1:
                yield f"{first.word.text} {second.word.text}", PAIR
        if " " in self.rewrite:
            yield self.rewrite, REWRITE


def analyse(text: str, *, embeddings: bool = True) -> Question:
    language, words = detect(text), split(text)
    parts, own = parts_of(words), language.listed("questions")
    if "types" in own:
        label = next(label for label, pattern in own["types"].items() if re.search(pattern, text))
        types = {AnswerType(*label.split(":")): 1.0}
    else:
        types = classify(text, language.encoder() if embeddings else None)
    for kind, patterns in own.get("kinds", {}).items():
        if found := next(filter(None, (re.search(each, text, re.IGNORECASE) for each in patterns)), None):
            return Question(text, language, words, parts, Kind(kind), found.groups(), types)
    several = parts.focus and not parts.asks.startswith("how") and is_plural(words[parts.focus[-1]].text)
    return Question(text, language, words, parts, Kind.LIST if several else Kind.FACTOID, (), types)


def _stand_ins(word: str, role: str) -> dict[str, float]:
    found: dict[str, float] = {}
    for lemma in lemmas(word, "v" if role == "VERB" else "n")[:1] if role != "NAME" else ():
        found |= dict.fromkeys(entry(lemma).synonyms[:MAX_SYNONYMS] if role != "NOUN" else (), SYNONYM)
        found |= dict.fromkeys(entry(lemma).derived[:MAX_SYNONYMS], DERIVED)
        found |= dict.fromkeys((lemma, *entry(lemma).irregular), INFLECTED)
        for first, second, _ in known("converses"):
            if other := {first: second, second: first}.get(lemma):
                found |= dict.fromkeys((other, *entry(other).irregular), DERIVED)
    if role == "NAME":  # "French" for "France"
        found |= dict.fromkeys(entry(word).derived[:2] if "P" in entry(word).pos else (), DERIVED)
    return {other: strength for other, strength in found.items() if other != word and " " not in other}
