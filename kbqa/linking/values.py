"""Link words to the texts stored in the data: whole, in part, reordered, or by another name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kbqa.language.tokens import Token, words
from kbqa.language.wordnet import entry, is_word, lemmas
from kbqa.linking.function_words import Role, minor_words
from kbqa.linking.links import Link
from kbqa.linking.senses import senses
from kbqa.sketch import Named
from kbqa.schema.model import Property, Schema

MAX_WORDS = 20
MAX_PART_WORDS = 5
MAX_POSTINGS = 2_000  # a word in more names than this cannot pick any out
MAX_ALTERNATIVES = 3  # a part that fits more names than this is taken as a pattern

INFLECTED = 0.1
RENAMED = 0.45
PARTIAL = 0.55

_Key = tuple[str, ...]
_Entry = tuple[Property, str]


class ValueIndex:
    def __init__(self, schema: Schema, names: Iterable[_Entry]) -> None:
        self._schema = schema
        self._entries: dict[_Key, list[_Entry]] = defaultdict(list)
        self._postings: dict[str, list[_Key]] = defaultdict(list)
        for entry_ in names:
            if key := words(entry_[1]):
                self._entries[key].append(entry_)
        for key in self._entries:
            for word in set(key):
                self._postings[word].append(key)

    @property
    def vocabulary(self) -> Iterable[str]:
        return self._postings

    def knows(self, word: str) -> bool:
        return word in self._postings

    def entries(self, text: str) -> Sequence[_Entry]:
        """The stored texts that differ from this one in case, accents and punctuation at most."""
        return self._entries.get(words(text), ())

    def links(self, text: str, tokens: Sequence[Token], roles: Sequence[Role]) -> Iterator[Link]:
        positions = [at for at, token in enumerate(tokens) if not token.is_symbol]
        whole: list[range] = []
        parts: list[tuple[int, int, _Key]] = []
        for first, start in enumerate(positions):
            key: _Key = ()
            for at in positions[first : first + MAX_WORDS]:
                key, end = (*key, tokens[at].word), at + 1
                typed = text[tokens[start].start : tokens[at].end]
                doubt = _doubt(tokens[start:end], roles[start:end], opens=start == 0)
                for spelling, cost in _spellings(key, doubt):
                    for prop, value in self._entries.get(spelling, ()):
                        whole.append(range(start, end))
                        case = 0.0 if typed in value else 0.05 + doubt * (0.5 if not value.islower() else 0)
                        yield self._link(start, end, prop, (value,), cost + case + 0.4 * doubt)
                if not self.knows(key[-1]) and len(key) > 2:
                    break
                if len(key) <= MAX_PART_WORDS and not {key[0], key[-1]} & minor_words() and doubt < 2:
                    parts.append((start, end, key))
        for start, end, key in parts:
            if not any(start in span and end - 1 in span for span in whole):
                doubt = _doubt(tokens[start:end], roles[start:end], opens=start == 0)
                yield from self._partial(start, end, key, PARTIAL + 0.9 * doubt)

    def _link(self, start: int, end: int, prop: Property, values: tuple[str, ...], cost: float) -> Link:
        naming = prop is self._schema.label(prop.domain)
        return Link(start, end, "VALUE", Named(prop, values), cost + (0.05 if naming else 0.1), prop.domain)

    def _partial(self, start: int, end: int, part: _Key, cost: float) -> Iterator[Link]:
        """Names that hold all these words, in any order: "Grace Hopper" for "Hopper, Rear Adm. Grace"."""
        rarest = min((self._postings.get(word, ()) for word in part), key=len)
        if len(rarest) > MAX_POSTINGS or all(word.isdigit() for word in part):
            return
        by_property: dict[Property, list[tuple[_Key, str]]] = defaultdict(list)
        for key in rarest:
            if all(word in key for word in part):
                for prop, value in self._entries[key]:
                    by_property[prop].append((key, value))
        for prop, found in by_property.items():
            if len(found) > 1:
                pattern = Named(prop, (" ".join(part),), partly=True)
                yield Link(start, end, "VALUE", pattern, cost + 0.45, prop.domain)
            for key, value in found if len(found) <= MAX_ALTERNATIVES else ():
                left_out = 1 - len(part) / len(set(key))
                yield self._link(start, end, prop, (value,), cost + 0.4 * left_out - 0.1 * (key[0] == part[0]))


def _spellings(key: _Key, doubt: float) -> Iterator[tuple[_Key, float]]:
    """How else the data might spell a stretch: in the other number, as one word, or by another name."""
    yield key, 0.0
    if doubt >= 2 or len(key) > 4:
        return
    *head, last = key
    for other in {*lemmas(last, "n"), last.removesuffix("s"), f"{last}s"} - {last}:
        yield (*head, other), INFLECTED
    if len(key) == 2:
        yield ("".join(key),), INFLECTED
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
    return 1.0 / len(content)
