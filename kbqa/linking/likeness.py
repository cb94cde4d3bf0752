"""How well a word stands for a name in the data: by a list of synonyms, by shared characters, or by embeddings."""

from collections import defaultdict
from functools import cache, lru_cache

from kbqa.language.characters import squeezed
from kbqa.language.encoder import Vectors
from kbqa.language.languages import Language

LISTED, LISTED_PART = 0.96, 0.84
PART, EMBEDDED = 0.78, 0.95  # the least for a part of a name, and the most that embeddings can show
STEEP = 1.5  # how much faster likeness falls than the cosine
SAME_SCRIPT = 0.12  # any two words of one language are closer than two of different languages
SHARED = 0.3  # added if all of a word's characters are in the name
ALIKE = 0.7  # a word that is less like a name than this does not stand for it


@lru_cache(maxsize=20_000)
def _vector(language: Language, text: str) -> Vectors | None:
    model = language.encoder()
    return model.encode([text])[0] if model else None


@cache
def groups(language: Language, name: str) -> dict[str, list[str]]:
    """Each word of a list in `ontology/<language>_senses.yaml`, with all that are in a group with it."""
    found: dict[str, list[str]] = defaultdict(list)
    for group in language.listed("senses")[name]:
        for word in group:
            found[squeezed(word)] += map(squeezed, group)
    return dict(found)


def _is_abridged(word: str, name: str) -> bool:
    """Whether the word is the name with some characters left out, which is how such languages abbreviate."""
    rest = iter(name)
    return all(each in rest for each in word)


class Likeness:
    def __init__(self, language: Language, *, embeddings: bool) -> None:
        self.language, self._embeddings = language, embeddings
        self.synonyms = groups(language, "synonyms")
        self._telling, self._slight = (set(language.listed("senses")[name]) for name in ("telling", "slight"))
        self.of = lru_cache(maxsize=100_000)(self._likeness)

    def cosine(self, first: str, second: str) -> float:
        vectors = [_vector(self.language, text) for text in (first, second) if self._embeddings]
        return float(vectors[0] @ vectors[1]) if vectors and vectors[0] is not None and vectors[1] is not None else 0.0

    def shared(self, word: str, name: str) -> float:
        """How much of the word is in the name. Only in the language's own script does one character mean anything."""
        if word in name:
            return float(bool(word))
        return sum(each in name for each in self.language.script.findall(word)) / len(word)

    def _likeness(self, word: str, phrase: str) -> float:
        """From 0 to 1. A word that says more than the name is not like it, since that may be a condition."""
        name, synonyms = squeezed(phrase), self.synonyms.get(word, ())
        if word == name or name in synonyms:
            return 1.0 if word == name else LISTED
        written = self.language.script.search(name)
        if written and name in word:
            return LISTED_PART * self._slight.issuperset(word.replace(name, "", 1))
        if written and self._telling.intersection(word) - set(name):
            return 0.0
        parts = phrase.split()
        if word in parts or (written and word in name):
            return PART + (1 - PART) * len(word) / len(name) - 0.1 * (len(word) == 1)
        if written and word[1:] and _is_abridged(word, name):
            return PART
        listed = any(each in parts or (written and each in name and each[1:]) for each in synonyms)
        whole = LISTED_PART if listed else self._embedded(word, phrase, name, same_script=bool(written))
        return whole if written else max(whole, self._word_by_word(word, parts))

    def _word_by_word(self, compound: str, parts: list[str]) -> float:
        """Each word of a compound is like the word in the same place of a name in another language."""
        words = self.language.segment(compound) if parts[1:] else []
        return min(map(self.of, words, parts)) - 0.02 if words and len(words) == len(parts) else 0.0

    def _embedded(self, word: str, phrase: str, name: str, *, same_script: bool) -> float:
        """Words that are listed apart differ, however close their vectors, and one character has no sure meaning."""
        shared = self.shared(word, name)
        alike = 1 - STEEP * (1 - self.cosine(word, phrase)) + SHARED * shared - SAME_SCRIPT * same_script
        apart = (word in self.synonyms and name in self.synonyms) or (same_script and not word[1:])
        return max(min(alike, ALIKE - 0.1 if apart else EMBEDDED), SHARED * shared)
