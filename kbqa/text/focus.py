"""The parts of a question: its question word, its focus with the headword, and its main verb.

The focus is the noun phrase that the answer would replace. A parser trained on news misreads questions, and takes ten
times as long as these rules.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kbqa.language.wordnet import entry, is_plural, lemmas
from kbqa.text.words import Word, listed


class Parts(NamedTuple):
    asks: str  # "who", "how many", "name"; empty for mere keywords
    focus: range  # of words; its last is the headword
    verb: int | None  # None if there is none but "be"


def parts_of(words: Sequence[Word]) -> Parts:
    folded = [word.folded for word in words]
    opens = folded[0] in listed("commands") and listed("asking").isdisjoint(folded[:4])
    at = 0 if opens else _question_word(folded)
    if at is None:
        return Parts("", range(0), _main_verb(words, range(0)))
    graded = folded[at] == "how" and words[at + 1 :] and words[at + 1].is_content
    asks, at = (f"how {folded[at + 1]}", at + 1) if graded else (folded[at], at)
    copular = not listed("be").isdisjoint(folded[at + 1 : at + 2]) and asks in ("who", "what", "which")
    focus = _noun_phrase(words, at + 1) if copular or folded[at] in listed("with_noun") else range(0)
    return Parts(asks, focus, _main_verb(words, range(at + 1 - len(asks.split()), max(focus.stop, at + 1))))


def _question_word(folded: Sequence[str]) -> int | None:
    """Further on in a sentence, "who" and "which" more likely start a relative clause than "what" and "how" do."""
    found = [at for at, word in enumerate(folded) if word in listed("asking")]
    return min(found, key=lambda at: (at > 2, folded[at] not in ("what", "how")), default=None)


def _noun_phrase(words: Sequence[Word], start: int) -> range:
    at, inverted = start, False
    while at < len(words) and not words[at].is_content:
        if words[at].folded in listed("auxiliaries"):
            return range(0)
        at, inverted = at + 1, inverted or words[at].folded in listed("be")
    first = at
    while at < len(words):
        word = words[at]
        if word.folded == "'s" and inverted:  # "what is Peru's capital", unlike "what country's flag"
            first = at + 1
        elif not (word.is_content or word.text in '-."&') or _is_verb(words, at, first, inverted=inverted):
            break
        at += 1
    while at > first and (not words[at - 1].is_content or entry(words[at - 1].folded).pos == "r"):
        at -= 1
    if (
        at > first
        and words[at - 1].folded in listed("hollow")
        and [each.folded for each in words[at : at + 1]] == ["of"]
    ):
        return _noun_phrase(words, at + 1) or range(first, at)
    return range(first, at)


def _is_verb(words: Sequence[Word], at: int, first: int, *, inverted: bool) -> bool:
    """Whether the word ends a noun phrase that began at `first`."""
    word, following = words[at].text, words[at + 1] if words[at + 1 :] else None
    if not (word.islower() and lemmas(word, "v")):
        return False
    takes_object = following is not None and (following.folded in listed("articles") or following.text.istitle())
    past = word.endswith("ed") or any(base[0] == "v" for base in entry(word).bases)
    if at == first:
        counted = words[at - 1].folded not in listed("asking") or (
            following and following.folded in listed("be", "auxiliaries")
        )
        return not counted and is_inflected(word) and (takes_object or not (following and following.is_content))
    if past or not lemmas(word, "n"):
        return bool(lemmas(words[at - 1].folded, "n")) or entry(words[at - 1].folded).pos in ("", "r")
    return not inverted and (takes_object or (is_plural(words[at - 1].text) and not is_inflected(word)))


def is_inflected(verb: str) -> bool:
    return lemmas(verb, "v")[:1] not in ((), (verb,))


def _main_verb(words: Sequence[Word], taken: range) -> int | None:
    def likeness(at: int) -> float:
        word, before = words[at].text, words[at - 1].folded if at else ""
        after_determiner = before in listed("articles") or before in ("'s", "of")
        past = is_inflected(word) and not word.endswith(("s", "ing"))
        return 2 * past + (not lemmas(word, "na")) + (at == taken.stop) + supported - 3 * after_determiner

    supported = any(word.folded in listed("auxiliaries") for word in words)
    verbs = [
        at
        for at, word in enumerate(words)
        if at not in taken and word.is_content and word.text.islower() and lemmas(word.text, "v")
    ]
    return max((at for at in reversed(verbs) if likeness(at) > 0), key=likeness, default=None)
