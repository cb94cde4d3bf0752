"""English phrases for the classes and predicates of a graph."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from kbqa.language.wordnet import entry, lemmas, singular
from kbqa.resources import ontology
from kbqa.schema.graph_literals import is_foreign
from kbqa.schema.graph_triples import Triples, terms
from kbqa.schema.naming import phrase_of


def class_phrases(triples: Triples, iri: str) -> tuple[str, ...]:
    """The phrase for a class, and then its aliases."""
    return unique(map(singular, _phrases(triples, iri)))


def predicate_phrases(triples: Triples, iri: str) -> tuple[str, ...]:
    """The phrase for a predicate, and then its aliases."""
    if iri in terms("alternative_label"):
        return (ontology("rdf")["alternative_label"],)
    return unique(_without_first_word(phrase, ontology("rdf")["dropped_verbs"]) for phrase in _phrases(triples, iri))


def local_phrase(iri: str) -> str:
    """The phrase for a predicate, from its IRI alone."""
    return _without_first_word(phrase_of(_local_name(iri)), ontology("rdf")["dropped_verbs"])


def role_phrase(phrase: str) -> str:
    """What the objects of a relation are called: "directed by" has directors, and "in language" languages."""
    verb, _, last = phrase.rpartition(" ")
    if last == ontology("rdf")["agent_preposition"]:
        endings = tuple(ontology("rdf")["agent_endings"])
        derived = (word for lemma in lemmas(verb, "v") for word in entry(lemma).derived)
        return next((word for word in derived if word.endswith(endings)), phrase)
    return singular(_without_first_word(phrase, ontology("english")["prepositions"]))


def unique(phrases: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(phrases))


def _phrases(triples: Triples, iri: str) -> list[str]:
    described = [iri, *triples.subjects(terms("describes"), iri)]
    labels = [label for node in described for label in triples.texts(node, terms("label")) if label.text.strip()]
    others = [label for node in described for label in triples.texts(node, terms("alternative_label"))]
    local = _local_name(iri)
    opaque = any(character.isdigit() for character in local)
    english = [label.text for label in sorted(labels, key=lambda label: label.language) if not is_foreign(label.shape)]
    if english:
        names = english if opaque else [*english, local]
    else:
        foreign = [label.text for label in labels]
        names = foreign if opaque and foreign else [local, *foreign]
    names += [label.text for label in others if label.text.strip() and not is_foreign(label.shape)]
    return [phrase_of(name) for name in names]


def _local_name(iri: str) -> str:
    return unquote(re.split(r"[/#:]", iri.rstrip("/#:"))[-1])


def _without_first_word(phrase: str, words: list[str]) -> str:
    first, _, rest = phrase.partition(" ")
    return rest if rest and first in words else phrase
