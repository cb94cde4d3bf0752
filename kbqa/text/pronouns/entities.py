"""Link the mentions of one thing: "Hussein" to "Saddam Hussein", "the dam" to "a dam", a role to its holder."""

from __future__ import annotations

from dataclasses import dataclass, field

from kbqa.language.wordnet import is_word
from kbqa.text.pronouns.clauses import SUBJECTS, subject_of
from kbqa.text.pronouns.lexicon import classes, listed
from kbqa.text.pronouns.mentions import Mention


@dataclass(eq=False, slots=True)
class Entity:
    """What the text has told of a thing so far."""

    phrase: Mention | None = None  # what to call it: its latest mention that is no pronoun, and a name if it has one
    gender: str = ""
    kind: str = "unknown"
    called: str = ""  # the class of the latest pronoun for it
    mentions: int = 0
    subjects: int = 0  # how many of the mentions are subjects

    def add(self, mention: Mention) -> None:
        self.mentions += 1
        self.subjects += mention.position.function in SUBJECTS
        if mention.form == "pronoun":
            self.called = mention.gender or "plural"
            return
        self.gender = self.gender or mention.gender
        if self.kind == "unknown" or mention.kind == "person":
            self.kind = mention.kind
        describes = mention.head.dep_ in ("appos", "attr")
        if self.phrase is None or not describes or (mention.form == "name" and self.phrase.form != "name"):
            self.phrase = mention


@dataclass
class Entities:
    of: dict[Mention, Entity] = field(default_factory=dict)
    _by_head: dict[int, Mention] = field(default_factory=dict)
    _by_words: dict[tuple[str, ...], Entity] = field(default_factory=dict)
    _unnamed: Entity | None = None  # someone whom the text has called "he" or "she" before giving a name

    def add_pronoun(self, pronoun: Mention, entity: Entity) -> None:
        self.of[pronoun] = entity
        self._by_head[pronoun.head.i] = pronoun
        entity.add(pronoun)
        if entity.phrase is None and pronoun.gender in ("masculine", "feminine"):
            self._unnamed = entity

    def add_phrase(self, mention: Mention) -> None:
        if mention in self.of:  # a pronoun has looked ahead to it
            return
        words = _words(mention)
        entity = self._equated(mention) or self._repeated(mention, words) or self._named(mention) or Entity()
        self.of[mention] = entity
        self._by_head.setdefault(mention.head.i, mention)
        entity.add(mention)
        self._by_words[words] = entity
        if mention.form == "noun":
            self._by_words[words[-1:]] = entity
        elif mention.form == "name" and mention.kind in ("person", "unknown") and words:
            self._by_words[words[:1]] = self._by_words[words[-1:]] = entity

    def _equated(self, mention: Mention) -> Entity | None:
        """By apposition or a copula."""
        head = mention.head
        token = head.head if head.dep_ == "appos" else subject_of(head.head) if head.dep_ == "attr" else None
        other = None if token is None else self._by_head.get(token.i)
        if other is None or other.plural != mention.plural or other.form == mention.form == "name":
            return None
        if head.dep_ == "appos" and (other.kind == "person") != (mention.kind == "person"):
            return None
        return self.of[other]

    def _repeated(self, mention: Mention, words: tuple[str, ...]) -> Entity | None:
        if classes("determiners").get(mention.head.doc[mention.start].lower_) in ("indefinite", "possessive"):
            return None
        entity = self._by_words.get(words)
        if entity and entity.gender and mention.gender and entity.gender != mention.gender:
            return None
        return entity

    def _named(self, mention: Mention) -> Entity | None:
        """A surname alone is of someone already known, so in an excerpt it is likely to be of the one unnamed."""
        entity = self._unnamed
        if entity is None or mention.form != "name" or mention.end - mention.start > 1 or mention.gender:
            return None
        if mention.head.dep_ not in (*SUBJECTS, "poss") or (mention.kind != "person" and is_word(mention.head.lower_)):
            return None
        self._unnamed = None
        return entity


def _words(mention: Mention) -> tuple[str, ...]:
    """Without determiners and titles."""
    tokens = mention.head.doc[mention.start : mention.end]
    if mention.form != "name":
        return tuple(each.lower_ for each in tokens if each.dep_ != "det")
    words = [each.text for each in tokens if each.dep_ != "det"]
    titles = listed("titles")
    return (*(word for word in words[:-1] if word.lower().rstrip(".") not in titles), *words[-1:])
