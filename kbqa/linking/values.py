"""Link words to the texts stored in the data: whole, in part, reordered, or by another name."""

import math
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from copy import copy
from functools import cache, cached_property
from itertools import chain, islice

from rapidfuzz import fuzz, process

from kbqa.language.literals import calendar_names, short_spellings
from kbqa.language.tokens import Token, words
from kbqa.language.wordnet import entry, is_word, lemmas
from kbqa.linking.function_words import Role, minor_words
from kbqa.linking.kinds import FEW, is_category, is_lookup, names_a
from kbqa.linking.links import INITIAL, INITIALS, Link
from kbqa.linking.senses import (
    CLIPPED_TO_WORD,
    DERIVED,
    abbreviates,
    forms,
    place_names,
    senses,
    stand_ins,
    value_codes,
)
from kbqa.logic.terms import Value
from kbqa.schema.model import Class, Property, Schema
from kbqa.sketch import Named

MAX_WORDS = 20
MAX_PART_WORDS = 5
MAX_POSTINGS = 2_000  # a word in more names than this cannot pick any out
MAX_ALTERNATIVES = 3  # a part that fits more names than this is not taken for just one
MAX_LISTED = 12  # and one that fits more than this is taken as a pattern
SHORT = 3  # so many words may be another name for a value, though no value has them
PROSE = 7  # a text so many times longer than some words of it is not named by them
MAX_RESPELT = 5_000  # the values of a property with no more than these are also known split, and without hyphens
MIN_PREFIX = 4
MAX_COLUMNS = 40  # a value that more columns have says nothing of which is meant
MAX_COMPARED, MIN_LIKENESS = 50_000, 60  # in looking for the name that is nearest to an unknown one

INFLECTED = 0.1
RENAMED = 0.45
PARTIAL = 0.55

_RUN_TOGETHER = re.compile(r"(?<=[a-z\d])(?=[A-Z])|(?<=\d)(?=[a-z]{3})")  # as in "FullTime" and "2door"
_SIGN = re.compile(r"[^\w\s.,'\u2019-]|(?<!\w)-|-(?!\w)")
_ATTACHED = re.compile(r"[-+#*]+(?!\w)")  # to the end of a word, though no part of its token

_Key = tuple[str, ...]
_Entry = tuple[Property, Value]


class ValueIndex:
    def __init__(
        self,
        schema: Schema,
        names: Iterable[tuple[Property, str]],
        codes: Iterable[tuple[Property, str, Value]] = (),
        incomplete: Container[Property] = (),
    ) -> None:
        """`codes` are phrases for stored values. Of the `incomplete` properties, `names` has only some values."""
        self._schema, self._incomplete = schema, incomplete
        self._scope: Container[Class] | None = None
        self._most = math.inf
        self._entries: dict[_Key, list[_Entry]] = defaultdict(list)
        self._postings: dict[str, list[_Key]] = defaultdict(list)
        self._categories: dict[str, list[_Entry]] = defaultdict(list)  # those of one word, by each of its forms
        self.samples: dict[Property, list[str]] = defaultdict(list)  # the first few texts of each property
        for prop, text, value in chain(((prop, text, text) for prop, text in names), codes):
            if key := words(text):
                self._entries[key].append((prop, value))
                for other in (
                    {words(_RUN_TOGETHER.sub(" ", text)), words(text.replace("-", ""))} - {key}
                    if prop.distinct <= MAX_RESPELT and not prop.identifier
                    else ()
                ):
                    self._entries[other].append((prop, value))
                if len(sample := self.samples[prop]) < FEW and value == text:
                    sample.append(text)
                for form in forms(key[0]) if len(key) == 1 and (is_category(prop) or prop.domain.derived) else ():
                    self._categories[form].append((prop, value))
        for key in self._entries:
            for word in set(key):
                self._postings[word].append(key)
        self._category_words: dict[str, list[str]] = defaultdict(list)  # by first letter
        for word in self._categories:
            self._category_words[word[0]].append(word)
        self._initials = cache(self._index_initials)

    def within(self, classes: Container[Class]) -> "ValueIndex":
        """A view that links only to the values of some classes."""
        view = copy(self)
        view._scope = classes
        return view

    def telling(self) -> "ValueIndex":
        """A view that links only to the values that few columns have, which tell what a question is about."""
        view = copy(self)
        view._most = MAX_COLUMNS
        return view

    @property
    def vocabulary(self) -> Iterable[str]:
        return self._postings

    def items(self) -> Iterable[tuple[_Key, Sequence[_Entry]]]:
        return self._entries.items()

    def knows(self, word: str) -> bool:
        return word in self._postings

    def entries(self, text: str) -> Sequence[_Entry]:
        """The stored texts that differ from this one in case, accents and punctuation at most."""
        return self._entries.get(words(text), ())

    def nearest(self, phrase: str) -> Named | None:
        found = process.extractOne(phrase, self._phrases, scorer=fuzz.token_sort_ratio, score_cutoff=MIN_LIKENESS)
        prop, value = self._entries[tuple(found[0].split())][0] if found else (None, "")
        return Named(prop, (value,)) if prop else None

    @cached_property
    def _phrases(self) -> list[str]:
        return [" ".join(key) for key in islice(self._entries, MAX_COMPARED)]

    def links(self, text: str, tokens: Sequence[Token], roles: Sequence[Role]) -> Iterator[Link]:
        positions = [at for at, token in enumerate(tokens) if not token.is_symbol]
        whole: list[range] = []
        parts: list[tuple[int, int, _Key, float]] = []
        for first, start in enumerate(positions):
            key: _Key = ()
            for at in positions[first : first + MAX_WORDS]:
                key, end = (*key, tokens[at].word), at + 1
                signs = _ATTACHED.match(text, tokens[at].end)
                typed = text[tokens[start].start : signs.end() if signs else tokens[at].end]
                doubt = _doubt(tokens[start:end], roles[start:end], opens=start == 0)
                if found := list(self._whole(start, end, key, typed, doubt)):
                    exact = bool(self._seen(self._entries.get(key)))
                    exact = exact or any(is_category(link.meaning.property) for link in found)
                    whole += [range(start, end)] * (exact or len(key) > 1)
                    yield from found
                if len(key) > SHORT and not self.knows(key[-1]):
                    break
                if len(key) <= MAX_PART_WORDS and not {key[0], key[-1]} & minor_words() and doubt < 2:
                    parts.append((start, end, key, doubt))
        for start, end, key, doubt in parts:
            if not any(start in span and end - 1 in span for span in whole):
                yield from self._partial(start, end, key, doubt)
                if all(role is Role.CONTENT for role in roles[start:end]) or len(key) > 1:
                    yield from self._abbreviated(start, end, key)
                if len(key) == 1 and roles[start] is Role.CONTENT:
                    yield from self._kindred(start, key[0])
                    yield from self._by_initials(start, tokens[start].text)

    def _seen(self, entries: Sequence[_Entry] | None) -> Sequence[_Entry]:
        if not entries or len(entries) > self._most:
            return ()
        return entries if self._scope is None else [each for each in entries if each[0].domain in self._scope]

    def _whole(self, start: int, end: int, key: _Key, typed: str, doubt: float) -> Iterator[Link]:
        for spelling, cost in _spellings(key, doubt):
            by_property: dict[Property, list[Value]] = defaultdict(list)
            for prop, value in self._seen(self._entries.get(spelling)):
                by_property[prop].append(value)
            for prop, values in by_property.items():  # several, if they differ only in case, or share a meaning
                values = [each for each in values if _signs(str(each)) == _signs(typed)] or values
                stored = str(next((value for value in values if typed in str(value)), values[0]))
                coded = stored.isupper() and spelling == key
                wary = doubt * (0.25 if (is_category(prop) or is_lookup(prop)) and doubt < 2 and not coded else 1.0)
                case = 0.0 if typed in stored else 0.05 + 0.5 * wary * (not stored.islower())
                unsigned = bool(_ATTACHED.search(typed)) and not _signs(stored)  # "A+" is no "a"
                yield self.link(start, end, prop, tuple(values), cost + case + 0.4 * wary + PARTIAL * unsigned)
        for kind, code in value_codes(" ".join(key)) if doubt < 2 else ():
            for prop, value in self._seen(self._entries.get((code,))):
                if names_a(kind, prop.phrase):
                    yield self.link(start, end, prop, (value,), INFLECTED)
        if doubt < 2 and len(key) <= MAX_PART_WORDS:
            for name in place_names(key, code=typed.isupper()):
                for prop, value in self._seen(self._entries.get(name)):
                    if names_a("place", prop.phrase) or names_a("place", prop.domain.phrase) or len(name[0]) > 3:
                        yield self.link(start, end, prop, (value,), RENAMED - 0.1)

    def _abbreviated(self, start: int, end: int, key: _Key) -> Iterator[Link]:
        """Short codes by the words that they may stand for: "part time" for "PT". One letter is hardly evidence."""
        for prop, value in self._seen(self._categories.get(_initials(key))):
            if str(value).isupper() and key[0].isalpha():
                yield self.link(start, end, prop, (value,), INITIALS if key[1:] else INITIAL)._replace(initials=True)

    def link(self, start: int, end: int, prop: Property, values: tuple[Value, ...], cost: float) -> Link:
        naming = prop is self._schema.label(prop.domain)
        referring = prop.identifier and not prop.unique and not naming
        return Link(
            start, end, "VALUE", Named(prop, values), cost + (0.05 if naming else 0.1) + 0.15 * referring, prop.domain
        )

    def _kindred(self, at: int, word: str) -> Iterator[Link]:
        """Categories by a kindred word: "rainy" for "rain", "tech" for "Technology", "weekend" for "Sat" and "Sun"."""
        stem = next(iter(lemmas(word, "n")), word)
        alike = self._category_words.get(word[0], ())
        longer = (
            other
            for other in self._category_words.get(stem[0], ())
            if len(stem) >= MIN_PREFIX and other.startswith(stem)
        )
        for other, cost in (*stand_ins(word).items(), *((other, DERIVED) for other in longer)):
            entries = self._categories.get(other) if len(other) > 2 and cost < CLIPPED_TO_WORD else None
            for prop, value in self._seen(entries):
                yield self.link(at, at + 1, prop, (value,), cost + 0.2)
        for code in (code for code in alike if abbreviates(code, word)):
            yield from (
                self.link(at, at + 1, prop, (value,), PARTIAL) for prop, value in self._seen(self._categories[code])
            )
        by_property: dict[Property, list[Value]] = defaultdict(list)
        for name in calendar_names(word.removesuffix("s")):
            for prop, value in (
                each for size in range(3, len(name) + 1) for each in self._seen(self._entries.get((name[:size],)))
            ):
                by_property[prop] += [value] if is_category(prop) else []
        yield from (
            self.link(at, at + 1, prop, tuple(values), INFLECTED) for prop, values in by_property.items() if values
        )

    def _index_initials(self) -> dict[str, list[_Key]]:
        table = defaultdict(list)
        for key in self._entries:
            if 1 < len(key) <= MAX_PART_WORDS:
                table[_initials(key)].append(key)
        return dict(table)

    def _by_initials(self, at: int, typed: str) -> Iterator[Link]:
        keys = self._initials().get(typed.lower(), ()) if typed.isupper() and not self.knows(typed.lower()) else ()
        for key in keys if len(keys) <= MAX_ALTERNATIVES else ():
            yield from (
                self.link(at, at + 1, prop, (value,), RENAMED) for prop, value in self._seen(self._entries[key])
            )

    def _partial(self, start: int, end: int, part: _Key, doubt: float) -> Iterator[Link]:
        """Names that hold all these words, in any order: "Grace Hopper" for "Hopper, Rear Adm. Grace".

        Where several do, the words more likely mean them all than any one of them.
        """
        if not self.knows(part[-1]):
            part = (*part[:-1], part[-1].removesuffix("s"))
        rarest = min((self._postings.get(word, ()) for word in part), key=len)
        if len(rarest) > MAX_POSTINGS or len(set(part)) < len(part) or all(word.isdigit() for word in part):
            return
        by_property: dict[Property, list[tuple[_Key, Value]]] = defaultdict(list)
        for key in rarest:
            if all(word in key for word in part):
                for prop, value in self._seen(self._entries[key]):
                    by_property[prop].append((key, value))
        for prop, spelt in by_property.items():
            found = [(key, value) for value, key in {value: key for key, value in spelt}.items()]
            address = any(mark in str(found[0][1]) for mark in ("@", "://"))
            if min(len(key) for key, _ in found) > PROSE * len(part):  # a word in a remark names nothing
                yield Link(
                    start,
                    end,
                    "VALUE",
                    Named(prop, (" ".join(part),), partly=True),
                    PARTIAL + 0.9 * doubt + 0.5,
                    prop.domain,
                )
                continue
            cost = PARTIAL + (0.3 if is_category(prop) else 0.9) * doubt + 0.6 * address - 0.1 * (len(part) > 1)
            if len(found) > MAX_LISTED or prop in self._incomplete:
                yield Link(start, end, "VALUE", Named(prop, (" ".join(part),), partly=True), cost + 0.2, prop.domain)
                continue
            if len(found) > 1:
                yield self.link(start, end, prop, tuple(value for _, value in found), cost + 0.1)
            for key, value in found if len(found) <= MAX_ALTERNATIVES else ():
                left_out = 1 - len(part) / len(set(key))
                rivals = 0.3 * (len(found) > 1)
                yield self.link(start, end, prop, (value,), cost + 0.3 * left_out - 0.1 * (key[0] == part[0]) + rivals)


def _initials(key: _Key) -> str:
    return "".join(word[0] for word in key if word not in minor_words())


def _signs(text: str) -> list[str]:
    """What tells "C" from "C++", and "A+" from "A-". A full stop or a hyphen between words tells nothing."""
    return _SIGN.findall(text)


def _spellings(key: _Key, doubt: float) -> Iterator[tuple[_Key, float]]:
    """How else the data might spell a stretch: in the other number, as one word, or by another name."""
    yield key, 0.0
    if doubt >= 2 or len(key) > 4:
        return
    *head, last = key
    for other in sorted({*lemmas(last, "n"), last.removesuffix("s"), f"{last}s", f"{last[:-1]}ies"} - {last}):
        yield (*head, other), INFLECTED
    if len(key) == 2:
        yield ("".join(key),), INFLECTED
    if head:
        yield from ((other, INFLECTED) for other in short_spellings(key))
    phrase = " ".join(key)
    for lemma in dict.fromkeys((phrase, *lemmas(phrase, "n"))):
        known = entry(lemma)
        listed = [other for group in senses("value_synonyms") if lemma in group for other in group]
        for other in (*listed, *((*known.derived, *known.synonyms) if "P" in known.pos else ())):
            if other != phrase:
                yield tuple(other.split()), RENAMED


def _doubt(tokens: Sequence[Token], roles: Sequence[Role], *, opens: bool) -> float:
    """How likely the words are to be just words: 0 if written as a name, and 2 or more if they are function words."""
    capital = any(not token.text.islower() and not token.text.isdigit() for token in tokens[opens:])
    content = [token.word for token, role in zip(tokens, roles, strict=True) if role is Role.CONTENT]
    if not content:
        return 0.5 if capital else 2.0 if len(tokens) > 1 or len(tokens[0].word) > 3 else 3.0
    if capital or not all(is_word(word) and "P" not in entry(word).pos for word in content):
        return 0.0
    return (0.6 if opens and tokens[0].text[0].isupper() else 1.0) / len(content)
