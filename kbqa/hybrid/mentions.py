"""Find the data's names in a passage, with other names and figures, and the words around each."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from kbqa.documents import Passage
from kbqa.documents.sentences import sentences
from kbqa.language.canonical import canonical
from kbqa.linking.values import ValueIndex
from kbqa.logic.terms import Value
from kbqa.schema.model import Property
from kbqa.text.phrases import NAME, shaped
from kbqa.text.words import Word, listed, split

MAX_WORDS = 10
FEW = 200  # a text among no more than these is known in lower case too: "comedy", but not "home"
CUE = 4  # words before a mention
_SHAPES = (NAME, "<date>", "<number>")


@dataclass(frozen=True)
class Mention:
    text: str
    start: int
    end: int
    stored: Mapping[Property, Value] = field(default_factory=dict)  # where the data has it

    @cached_property
    def key(self) -> Hashable:
        return canonical(self.text)

    @property
    def is_name(self) -> bool:
        return self.text[0].isupper()

    @property
    def is_figure(self) -> bool:
        return not isinstance(key := self.key, tuple) or not isinstance(key[0], str)


@dataclass(frozen=True)
class Statement:
    """Something that a sentence may say of an anchor: the passage's title, or an earlier mention."""

    anchor: Mention
    kind: str  # "title", "subject" or "near"
    value: Mention
    before: tuple[str, ...]  # the words that lead to the value, nearest first. All items of a list have the same
    after: str
    sentence: tuple[int, int]


def statements(passage: Passage, values: ValueIndex) -> Iterator[Statement]:
    titles = (
        Mention(each, 0, 0, dict(values.entries(each))) for each in (passage.title, *passage.title.split(" - ")[::-1])
    )
    title, subject = next((each for each in titles if each.stored), None), None
    surnames: dict[str, Mention] = {}
    for span in sentences(passage.text):
        words = split(passage.text, *span)
        found, near, before = _mentions(passage.text, words, values), None, tuple[str, ...]()
        for place, mention in found.items():  # "Lund" is the "Mara Lund" of an earlier sentence
            if full := surnames.get(mention.text):
                found[place] = replace(full, start=mention.start, end=mention.end)
            elif mention.is_name and len(place) > 1:
                surnames[words[place[-1]].text] = mention
        opening = next((each for each in found.values() if each.is_name), None)
        subject = subject if words and words[0].folded in listed("pronouns") else opening
        at, last = 0, None
        for place, mention in found.items():
            gap = [word.folded for word in words[at : place.start]]
            if not (last and last.is_name == mention.is_name and gap and set(gap) <= _joints()):
                before, near = (*reversed(gap), *["_"] * bool(last), *before)[:CUE], last
            anchors = {"title": title, "subject": subject, "near": near}
            after = words[place.stop].folded if words[place.stop :] else "."
            taken = {mention.key}
            for kind, anchor in anchors.items():
                if anchor and anchor.key not in taken and anchor.start <= mention.start:
                    taken.add(anchor.key)
                    yield Statement(anchor, kind, mention, before, after, span)
            at, last = place.stop, mention


@cache
def _joints() -> frozenset[str]:
    return listed("conjunctions") | {",", ";"}


def _mentions(text: str, words: Sequence[Word], values: ValueIndex) -> dict[range, Mention]:
    """By the numbers of their words. Of those that overlap, the first and longest is taken."""
    ends: dict[int, int] = {}
    for phrase in shaped(text, words[0].start, words[-1].end, _SHAPES) if words else ():
        ends[phrase.start] = max(phrase.end, ends.get(phrase.start, 0))
    found, at = {}, 0
    while at < len(words):
        start = words[at].start
        mention = _known(text, words[at : at + MAX_WORDS], values) if values.knows(words[at].folded) else None
        if (end := ends.get(start, 0)) > (mention.end if mention else 0):
            mention = Mention(text[start:end], start, end)
        stop = next(
            (each for each in range(at + 1, len(words)) if mention is None or words[each].start >= mention.end),
            len(words),
        )
        if mention:
            found[range(at, stop)] = mention
        at = stop
    return found


def _known(text: str, words: Sequence[Word], values: ValueIndex) -> Mention | None:
    found = None
    for count, last in enumerate(words, start=1):
        if last.folded[0].isalnum() and not values.knows(last.folded):
            break
        said = text[words[0].start : last.end]
        entries = values.entries(said) if last.folded[-1].isalnum() else ()
        stored = {prop: value for prop, value in entries if not said.islower() or prop.distinct <= FEW}
        if stored and any(word.is_content for word in words[:count]):
            found = Mention(said, words[0].start, last.end, stored)
    return found
