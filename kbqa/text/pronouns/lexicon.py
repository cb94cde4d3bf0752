"""What words tell of the things that they stand for, from `ontology/english_pronouns.yaml` and WordNet."""

from functools import cache, lru_cache

from kbqa.language.wordnet import entry
from kbqa.resources import ontology


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(ontology("english_pronouns")[name].split())


@cache
def classes(name: str) -> dict[str, str]:
    """The class of each word, in one of the lists that are divided into classes."""
    divided = ontology("english_pronouns")[name]
    return {word.replace("_", " "): label for label, words in divided.items() for word in words.split()}


@lru_cache(maxsize=50_000)
def kind_of(noun: str) -> str:
    """A person, group, place and so on: by the nearest hypernym that settles it."""
    kinds = classes("kinds")
    if noun in classes("gendered_nouns"):
        return "person"
    if noun in classes("nouns"):
        return classes("nouns")[noun]
    return next((kinds[each] for each in (noun, *entry(noun).kinds) if each in kinds), "unknown")
