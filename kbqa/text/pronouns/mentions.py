"""Find the noun phrases and pronouns of a text, each with its number, gender and kind."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kbqa.language.wordnet import is_word
from kbqa.text.pronouns.clauses import Position, is_pleonastic, position_of
from kbqa.text.pronouns.lexicon import classes, kind_of, listed

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

LONGEST = 20  # tokens in a phrase
NOUNS = {"NN", "NNS", "NNP", "NNPS"}
NOMINAL = {"nsubj", "nsubjpass", "dobj", "pobj", "poss", "appos"}
MODIFIERS = {"compound", "amod", "nmod", "nummod", "quantmod", "punct"}
ENTITY_KINDS = {
    label: kind
    for kind, labels in {
        "person": "PERSON",
        "group": "ORG",
        "place": "GPE LOC FAC",
        "work": "WORK_OF_ART PRODUCT LAW LANGUAGE",
        "event": "EVENT",
        "time": "DATE TIME",
        "amount": "MONEY PERCENT QUANTITY",
    }.items()
    for label in labels.split()
}


@dataclass(eq=False, slots=True)
class Mention:
    head: Token
    start: int
    end: int
    sentence: int
    position: Position
    form: str  # pronoun, name, noun, quantifier or list
    plural: bool
    gender: str = ""  # masculine, feminine or neuter, where it is known
    kind: str = "unknown"  # person, group, place… This stands for animacy


def find_mentions(doc: Doc) -> Iterator[Mention]:
    """In the order of their heads. All are of the third person."""
    pronouns, sentence = classes("pronouns"), 0
    for token in doc:
        sentence += bool(token.is_sent_start)
        if token.lower_ in pronouns and (token.pos_ == "PRON" or not token.is_upper):
            if not is_pleonastic(token):
                yield _pronoun(token, sentence)
        elif _heads_phrase(token):
            mention = _name(token, sentence) if _is_name(token) else _noun(token, sentence)
            yield mention
            if token.n_rights and token.dep_ != "conj" and (end := _end_of_list(token)):
                yield replace(mention, end=end, form="list", plural=True, gender="")


def _heads_phrase(token: Token) -> bool:
    if token.dep_ in MODIFIERS:
        return False
    if token.tag_ in NOUNS or (token.dep_ in NOMINAL and _is_name(token)):
        return True
    return token.dep_.startswith("nsubj") and (token.tag_ == "CD" or token.lower_ in classes("quantifiers"))


def _is_name(token: Token) -> bool:
    """The tagger takes many a rare name for a noun or an adjective."""
    if token.tag_ in ("NNP", "NNPS"):
        return True
    if not token.is_title or token.pos_ in ("PRON", "DET", "NUM"):
        return False
    return not token.is_sent_start or token.lower_ in classes("given_names") or not is_word(token.lower_)


def _pronoun(token: Token, sentence: int) -> Mention:
    label = classes("pronouns")[token.lower_]
    plural = label == "plural"
    return Mention(
        token, token.i, token.i + 1, sentence, position_of(token), "pronoun", plural, "" if plural else label
    )


def _noun(head: Token, sentence: int) -> Mention:
    start = max(head.left_edge.i, head.i - LONGEST)
    while start < head.i and (head.doc[start].is_punct or head.doc[start].is_space):
        start += 1
    mention = Mention(head, start, head.i + 1, sentence, position_of(head), "noun", head.tag_ == "NNS")
    if head.tag_ not in NOUNS:
        mention.form, mention.plural = "quantifier", classes("quantifiers").get(head.lower_) != "singular"
    lemma = head.lemma_.lower()
    mention.plural |= head.lower_ in listed("plural_nouns")
    mention.gender, mention.kind = classes("gendered_nouns").get(lemma, ""), kind_of(lemma)
    if mention.kind == "unknown":
        mention.kind = ENTITY_KINDS.get(head.ent_type_, "unknown")
    return mention


def _name(head: Token, sentence: int) -> Mention:
    doc, start, end = head.doc, head.i, head.i + 1
    while start > max(head.left_edge.i, head.i - LONGEST) and _continues_name(doc[start - 1], doc[start]):
        start -= 1
    while end <= min(head.right_edge.i, head.i + LONGEST) and doc[end].ent_iob_ == "I" and doc[end].tag_ != "POS":
        end += 1
    words = [token.lower_.rstrip(".") for token in doc[start : head.i + 1]]
    gender, kind = _gender_of_name(words), ENTITY_KINDS.get(head.ent_type_, "unknown")
    if kind != "person" and len(words) > 1 and words[-1] in listed("heads_of_names"):
        gender, kind = "", kind_of(words[-1])
    elif gender or (len(words) > 1 and words[0] in listed("titles")):
        kind = "person"
    elif kind == "unknown":
        kind = kind_of(head.lemma_.lower())
    plural = head.tag_ in ("NNS", "NNPS")
    return Mention(head, start, end, sentence, position_of(head), "name", plural, gender, kind)


def _continues_name(before: Token, token: Token) -> bool:
    return token.ent_iob_ == "I" or (before.tag_.startswith("NNP") and before.dep_ == "compound")


def _gender_of_name(words: list[str]) -> str:
    """By a title, or else by a given name, which is seldom the last of several words."""
    titles, given = classes("gendered_nouns"), classes("given_names")
    leading = words[:-1] or words
    return next((known[word] for known in (titles, given) for word in leading if word in known), "")


def _end_of_list(first: Token) -> int | None:
    last = max((each.i for each in first.conjuncts if each.tag_ in NOUNS), default=0)
    return last + 1 if first.i < last < first.i + LONGEST else None
