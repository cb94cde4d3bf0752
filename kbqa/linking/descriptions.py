"""Take all of a question, but for one name, as the description of something that the named thing has.

People ask for one fact in more ways than a grammar can list, and the words for it may stand on both sides of the name.
Only a few facts can be meant, so each is held against the words, wherever they are.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from kbqa import sketch as s
from kbqa.language.characters import Characters, squeezed
from kbqa.linking.kinds import names_a
from kbqa.linking.likeness import ALIKE, Likeness
from kbqa.linking.links import UNEXPLAINED, Link
from kbqa.linking.listed_words import patterns
from kbqa.linking.topics import Facts
from kbqa.logic.types import Scalar
from kbqa.schema.model import Member, Property
from kbqa.schema.paths import Step

MAX_WORDS = 12  # a description has no more
BY_WORD, BY_CHARACTERS, BY_WHOLE = 0.6, 0.45, 0.45  # what it costs to be nothing like the fact's name, by each measure
OTHER_KIND, ECHO = 0.4, 0.1  # and to be a date when a place is asked for, or to be said in the question
BY_KIND_ALONE = 0.8  # how well "where" by itself names a place, and "how high" a height
LONGER = 0.01  # what each character of a name is worth: of two that are spelt out, the longer is meant

_Word = list[int]  # its tokens


class Description:
    def __init__(
        self, question: Characters, name: Link, links: Sequence[Link], skips: Sequence[float], likeness: Likeness
    ) -> None:
        self._question, self._name, self._likeness = question, name, likeness
        rest = [link for link in links if link.end <= name.start or link.start >= name.end]
        asking = [link for link in rest if link.terminal in ("ASKS", "HOW_MANY", "HOW_MUCH")]
        firm = ("NUMBER", "PERIOD", *question.language.listed("words")["conditions"])
        self._kind = next((link.meaning or "amount" for link in asking), None)
        self._asking = {at for link in asking for at in link.span}
        self._conditions = [link.span for link in rest if link.terminal in firm and skips[link.start] >= UNEXPLAINED]
        self._graded = [link for link in rest if link.terminal == "FIELD" and link.note]
        self._degrees = [link.span for link in asking if link.terminal == "HOW_MUCH"]
        self._light = {at for span in self._listed("light_words") for at in span}
        self._repeating = {
            at
            for span in self._listed("appositions")
            if span.start >= name.end and not question.key(range(name.end, span.start))
            for at in span
        }
        self._said = question.key(at for at in range(len(skips)) if at not in name.span)
        spans = list(self._segments({*name.span, *self._asking, *self._repeating}))
        words = [[at for at in span if skips[at] >= UNEXPLAINED] for span in spans]
        self._words = [word for word in words if word]
        self._is_bare = not self._words and all(link.terminal == "ASKS" for link in asking)
        self._whole = question.key(at for span, word in zip(spans, words, strict=True) if word for at in span)

    def links(self, facts: Facts) -> Iterator[Link]:
        """One for each fact. It lies on the name, and claims the words that speak of that fact."""
        for member, texts in facts.items() if len(self._words) <= MAX_WORDS else ():
            if member is not self._name.meaning.property:
                cost, claims = min(self._fit(member, phrase, texts) for phrase in (member.phrase, *member.aliases))
                field = s.Field(member if isinstance(member, Property) else Step(member))
                yield self._name._replace(terminal="FACT", meaning=field, cost=cost, claims=claims)

    def _listed(self, name: str) -> Iterator[range]:
        return self._question.find(patterns(self._question.language, name))

    def _segments(self, taken: set[int]) -> Iterator[range]:
        for is_taken, group in groupby(range(len(self._question.tokens)), taken.__contains__):
            run = list(group)
            yield from () if is_taken else self._question.words(range(run[0], run[-1] + 1))

    def _fit(self, member: Member, phrase: str, texts: Sequence[str]) -> tuple[float, tuple[int, ...]]:
        name, fitting = squeezed(phrase), self._is_of_kind(member, texts)
        firm = {at for span in self._conditions if self._question.key(span) not in name for at in span}
        alike = list(self._alike(member, phrase, firm))
        best = max((score for score, _ in alike), default=BY_KIND_ALONE * bool(fitting and self._is_bare))
        claims = {at for score, word in alike if score >= ALIKE for at in word}
        if best >= ALIKE:
            claims |= {*self._kind_nouns(claims, "".join([name, *texts])), *self._light} - firm
            claims |= self._repeating | (set() if fitting is False else self._asking)
        sure = 2 * best - 1.2
        whole = self._likeness.cosine(self._whole, phrase) if self._whole and name not in self._said else best
        spelling = self._likeness.shared(name, self._said)
        cost = BY_WORD * (1 - best) + BY_CHARACTERS * (1 - max(spelling, sure)) + BY_WHOLE * (1 - max(whole, sure))
        echo = any(text in self._question.text for text in texts)
        cost += OTHER_KIND * (fitting is False) + ECHO * echo - LONGER * len(name) * spelling**2
        return cost, tuple(sorted(claims))

    def _alike(self, member: Member, phrase: str, firm: set[int]) -> Iterator[tuple[float, _Word]]:
        """How like the fact's name each word is. The name itself counts as one word, however the segmenter cuts it."""
        question, name = self._question, squeezed(phrase)
        found = [(1 - link.cost, [*link.span]) for link in self._graded if link.meaning.member is member]
        found += [(BY_KIND_ALONE, [*span]) for span in self._degrees if self._likeness.shared(question.key(span), name)]
        spans = question.find([re.compile(r"\W*".join(map(re.escape, name)))])
        found += [(1.0, [*span]) for span in spans if set(span).isdisjoint(self._name.span)]
        yield from found
        spelt = {at for _, word in found for at in word}
        for word in (*self._words, *([at for at in word if at not in spelt] for word in self._words)):
            if word and firm.isdisjoint(word):
                yield self._likeness.of(question.key(word), phrase), word

    def _kind_nouns(self, claims: set[int], fact: str) -> Iterator[int]:
        """The noun after "which" is no condition if the fact is such a thing, or is named only afterwards.

        That tells "which firm built it" from "its builder is of which country".
        """
        question = self._question
        for word in self._words:
            before, noun = question.key(range(word[0])), question.key(word)
            asked = any(pattern.search(before) for pattern in patterns(question.language, "before_kinds"))
            if asked and (word[0] < max(claims, default=0) or self._likeness.shared(noun, fact)):
                yield from word

    def _is_of_kind(self, member: Member, texts: Sequence[str]) -> bool | None:
        """Whether it is the kind of thing that is asked for; None if that cannot be told."""
        if self._kind is None:
            return None
        if self._kind != "amount" and names_a(self._kind, member.phrase):
            return True
        if member.range in (Scalar.NUMBER, Scalar.DATE) and not texts:
            return self._kind == ("amount" if member.range is Scalar.NUMBER else "time")
        if looks := self._question.language.listed("senses")["answers"].get(self._kind):
            return any(re.search(looks, text) for text in texts)
        return False if names_a("person", member.phrase) or any(text[:1].isdigit() for text in texts) else None
