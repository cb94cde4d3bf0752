"""Find the texts stored in the data inside a question that has no spaces between its words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from kbqa.language.characters import Characters, within
from kbqa.linking.kinds import is_category, is_lookup
from kbqa.linking.likeness import Likeness, groups
from kbqa.linking.links import Link
from kbqa.linking.topics import is_label
from kbqa.linking.values import INFLECTED, RENAMED, ValueIndex
from kbqa.logic.terms import Value
from kbqa.schema.model import Property

MAX_TOKENS = 60  # in a name
MAX_TRANSLATED = 300  # so many categories in another script are embedded
TRANSLATION = 0.88  # the least cosine: two countries are alike, too
RESPELT = 0.1


class Names:
    def __init__(self, values: ValueIndex, likeness: Likeness) -> None:
        self._values, self._likeness, self._language = values, likeness, likeness.language
        self._entries: dict[str, list[tuple[Property, Value]]] = defaultdict(list)
        for key, entries in values.items():
            self._entries["".join(key)] += entries

    def links(self, question: Characters) -> list[Link]:
        """A name inside a longer one is left out, and a value that is a bare number is left to the numbers."""
        found = [
            link
            for span, key in question.stretches(MAX_TOKENS)
            for spelling, cost in self._spellings(key)
            for link in self._linked(span, spelling, cost, question.text)
            if not key.isdigit() or is_label(link)
        ]
        exact = {link.span for link in found if link.cost < RENAMED}
        return [link for link in found if link.cost < RENAMED or not any(within(link.span, each) for each in exact)]

    def translations(self, span: range, word: str) -> Iterator[Link]:
        """The category in another script that means the same as the word."""
        cosine, prop, text = max(
            ((self._likeness.cosine(word, text), prop, text) for prop, text in self._foreign),
            key=lambda each: each[0],
            default=(0.0, None, ""),
        )
        if prop and cosine >= TRANSLATION:
            for other in (other for other, each in self._foreign if each == text):
                yield self._values.link(span.start, span.stop, other, (text,), 0.1 + 3 * (1 - cosine))

    @cached_property
    def _foreign(self) -> list[tuple[Property, str]]:
        found = [
            (prop, text)
            for prop, texts in self._values.samples.items()
            if is_category(prop) or (is_lookup(prop) and len(texts) == prop.distinct)
            for text in texts
            if len(text) > 2 and text[0].isalpha() and not self._language.script.search(text)
        ]
        return found if len(found) <= MAX_TRANSLATED else []

    def _spellings(self, key: str) -> Iterable[tuple[str, float]]:
        if key in self._entries:
            return [(key, 0.0)]
        endings = self._language.listed("senses")["name_endings"] if len(key) > 1 else ()
        others = [
            *((each, INFLECTED) for each in groups(self._language, "values").get(key, ())),
            *((key + ending, RENAMED - 0.1) for ending in endings),
            *((key.removesuffix(ending), RENAMED - 0.1) for ending in endings if len(key) > len(ending) + 1),
        ]
        return [each for each in others if each[0] in self._entries]

    def _linked(self, span: range, key: str, cost: float, text: str) -> Iterator[Link]:
        by_property: dict[Property, list[Value]] = defaultdict(list)
        for prop, value in dict.fromkeys(self._entries[key]):
            by_property[prop].append(value)
        for prop, values in by_property.items():
            typed = [each for each in values if str(each).casefold() in text.casefold()]
            chosen = (max(typed, key=lambda each: len(str(each))),) if typed else tuple(values)
            alike = tuple(each for each in values if str(each).casefold() == str(chosen[0]).casefold())
            yield self._values.link(
                span.start, span.stop, prop, alike if typed else chosen, cost or RESPELT * (not typed)
            )
