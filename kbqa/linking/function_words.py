"""Link the words that mean the same over any data, and say which words a reading may pass over."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import Any

from kbqa.language.tokens import Token
from kbqa.language.wordnet import entry, is_plural, lemmas
from kbqa.linking.links import Link
from kbqa.resources import ontology

_CLAUSE_ENDS = (".", "?", "!", ":", ";", ",", "and")
_BEFORE_NOUNS = {"FOLD", "EXTREME", "EACH", "BY"}


class Role(Enum):
    FILLER = auto()
    CONNECTOR = auto()
    OPERATOR = auto()
    CONTENT = auto()


class _Phrases:
    def __init__(self) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], Any]]] = defaultdict(list)

    def add(self, phrases: Sequence[str], meaning: Any = None) -> "_Phrases":
        for phrase in phrases:
            self._by_first_word[phrase.split()[0]].append((phrase.split(), meaning))
        return self

    def at(self, words: list[str], start: int) -> Iterator[tuple[int, Any]]:
        for phrase, meaning in self._by_first_word.get(words[start], ()):
            if words[start : start + len(phrase)] == phrase:
                yield start + len(phrase), meaning


def listed(name: str) -> Any:
    return ontology("english_words")[name]


@cache
def _tables() -> dict[str, _Phrases]:
    terminals, connectors = _Phrases(), _Phrases()
    for terminal, groups in listed("terminals").items():
        for meaning, phrases in groups.items() if isinstance(groups, dict) else [(None, groups)]:
            terminals.add(phrases, (terminal, meaning))
    for kind, phrases in listed("connectors").items():
        connectors.add(phrases, kind)
    plain = {name: _Phrases().add(listed(name)) for name in ("openers", "fillers")}
    return {"terminals": terminals, "connectors": connectors, **plain}


@cache
def minor_words() -> frozenset[str]:
    """Articles, prepositions and the like: the words that neither identifiers nor names depend on."""
    phrases = (*(phrase for group in listed("connectors").values() for phrase in group), *listed("fillers")[:3])
    return frozenset(phrase for phrase in phrases if len(phrase) <= 4 or phrase == "through") | {"and"}


@cache
def vocabulary() -> frozenset[str]:
    def flatten(node: Any) -> Iterator[str]:
        if isinstance(node, str):
            yield from node.split()
        else:
            for child in node.values() if isinstance(node, dict) else node:
                yield from flatten(child)

    return frozenset(flatten(ontology("english_words")))


class FunctionWords:
    """The function words of one question."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        words, tables = [token.word for token in tokens], _tables()
        self.roles = [Role.CONTENT] * len(words)
        self.connectors: dict[int, str] = {}  # by token: the kind of connector that it is
        self.links = [
            Link(start, end, terminal, meaning)
            for start in range(len(words))
            for end, (terminal, meaning) in tables["terminals"].at(words, start)
            if not _is_acronym(tokens, start)
        ]
        self.links = [link for link in self.links if _fits(link, words)]
        for link in self.links:
            self._mark(link.start, link.end, Role.OPERATOR)
        light = set()
        for start, word in enumerate(words):
            for end, kind in tables["connectors"].at(words, start):
                self._mark(start, end, Role.CONNECTOR)
                self.connectors |= {at: kind for at in range(start, end) if at not in self.connectors}
            changing = self.roles[start] is Role.OPERATOR and any(
                link.terminal == "CHANGE" and link.start == start for link in self.links
            )
            if (
                (self.roles[start] is Role.CONTENT or changing)
                and _is_light_verb(word)
                and not tokens[start].text[0].isupper()
                and not self._is_noun(start, words)
            ):
                light.add(start)
                self.roles[start], self.connectors[start] = Role.CONNECTOR, "at"
        for start in range(len(words)):
            for end, _ in tables["fillers"].at(words, start):
                self._mark(start + (end > start + 1 and start in self.connectors), end, Role.FILLER)
        self.opening = self._open_clauses(words)
        for at in range(len(tokens)):
            if _is_acronym(tokens, at):
                self.roles[at] = Role.CONTENT
                self.opening.discard(at)
        for link in self.links:
            if link.terminal == "ASKS" and link.start == 0:  # not a relative pronoun
                self._mark(0, link.end, Role.OPERATOR)
        if words and words[0] in listed("auxiliaries") and 0 not in self.opening:
            self.links.append(Link(0, 1, "WHETHER", None))
            self.roles[0] = Role.OPERATOR
        self.roles_in_names = [Role.CONTENT if at in light else role for at, role in enumerate(self.roles)]
        # "List all states" and "of all states" are not "borders all states".
        self.links = [link for link in self.links if link.terminal != "ALL" or self._quantifies(link.start, words)]

    def _mark(self, start: int, end: int, role: Role) -> None:
        self.roles[start:end] = [role] * (end - start)

    def _is_noun(self, at: int, words: list[str]) -> bool:
        """ "Who scored" may be passed over, but not "the average score" or "how many scores"."""
        before = {link.terminal for link in self.links if link.end == at}
        nouns = lemmas(words[at], "n")
        counted = "HOW_MANY" in before and nouns[:1] != (words[at],)
        return bool(nouns) and (
            counted or bool(before & _BEFORE_NOUNS) or (at > 0 and words[at - 1] in listed("determiners"))
        )

    def _quantifies(self, at: int, words: list[str]) -> bool:
        after_verb = at > 0 and (self.roles[at - 1] is Role.CONTENT or self.connectors.get(at - 1) in ("at", "with"))
        if self.roles[at] is Role.OPERATOR and not after_verb and words[at] not in listed("terminals")["EACH"]:
            self.roles[at] = Role.FILLER
        return self.roles[at] is Role.OPERATOR

    def _open_clauses(self, words: list[str]) -> set[int]:
        opening: set[int] = set()
        for start, word in enumerate(words):
            continues = start - 1 in opening or start == 0 or words[start - 1] in _CLAUSE_ENDS
            ends = [end for end, _ in _tables()["openers"].at(words, start)] if continues else []
            if continues and start - 1 in opening and (self.connectors.get(start) == "is" or word in minor_words()):
                opening.add(start)
            if ends:
                self._mark(start, max(ends), Role.FILLER)
                opening.update(range(start, max(ends)))
        return opening


def _fits(link: Link, words: list[str]) -> bool:
    """ "Share" is a verb after its subject, as in "books that share an editor", and otherwise a noun."""
    if words[link.start] not in listed("terminals")["SHARING"] or link.terminal not in ("SHARE", "SHARING"):
        return True
    before, after = (words[at] if 0 <= at < len(words) else "" for at in (link.start - 1, link.end))
    subject = before in listed("relatives") or is_plural(before)
    verb = link.start > 1 and subject and bool(after) and after not in minor_words() - set(listed("determiners"))
    return link.terminal == "SHARING" if verb else link.terminal == "SHARE"


def _is_light_verb(word: str) -> bool:
    return any(lemma in listed("light_verbs") for lemma in lemmas(word, "v"))


def _is_acronym(tokens: Sequence[Token], at: int) -> bool:
    """ "US" and "IT" are no pronouns, unless the whole question is in capitals."""
    capitals = tokens[at].text.isupper() and tokens[at].word in listed("also_acronyms")
    return capitals and any(token.text.islower() for token in tokens)


def is_name(tokens: Sequence[Token], at: int) -> bool:
    return (at > 0 and tokens[at].text[0].isupper()) or "P" in entry(tokens[at].word).pos
