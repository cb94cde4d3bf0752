"""What sort of thing a class or a property is, going by its name: a person, a place, a time, an amount."""

from functools import lru_cache

from kbqa.language.literals import YEARS
from kbqa.language.wordnet import entry, lemmas
from kbqa.linking.senses import forms, senses, spell_out
from kbqa.logic.types import Scalar
from kbqa.schema.model import Property


@lru_cache(maxsize=20_000)
def names_a(kind: str, phrase: str) -> bool:
    """`kind` is one of those in `ontology/english_senses.yaml`."""
    parts = spell_out(phrase)
    if any(form in senses("kinds")[kind] for word in parts for form in forms(word)):
        return True
    ancestors = senses("ancestors").get(kind, ())
    return any(each in ancestors for word in parts for lemma in lemmas(word, "n")[:1] for each in entry(lemma).kinds)


def is_year(prop: Property) -> bool:
    plausible = prop.bounds is None or (prop.whole and prop.bounds[1] in YEARS)
    if prop.range is not Scalar.NUMBER or not plausible:
        return False
    participle = prop.phrase.endswith("ed") and bool(prop.bounds)  # "founded", "opened"
    return participle or names_a("time", prop.phrase)


def is_time(prop: Property) -> bool:
    return prop.range is Scalar.DATE or is_year(prop)


def is_flag(prop: Property) -> bool:
    return prop.range is Scalar.FLAG or (prop.whole and prop.bounds == (0, 1) and not prop.identifier)


def is_quantity(prop: Property) -> bool:
    return prop.range is Scalar.NUMBER and not prop.identifier and not is_year(prop)


def is_flow(prop: Property) -> bool:
    return is_quantity(prop) and names_a("flow", prop.phrase) and not names_a("level", prop.phrase)
