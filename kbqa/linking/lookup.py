"""Ask a store for the names that the index lacks: once for a question, and only for words that nothing explains."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, islice

from kbqa import sketch as s
from kbqa.language.tokens import Token
from kbqa.language.wordnet import entry, is_word
from kbqa.linking.links import LOOSE, Lattice, Link
from kbqa.linking.values import ValueIndex
from kbqa.schema.model import Property, Schema
from kbqa.stores.store import Searchable

MAX_WORDS = 8  # in a name that is looked up, unless it is quoted
MAX_PHRASES = 300
NAME, WORD = 0.5, 1.0  # a link at most this costly explains what is written as a name, and an ordinary word

_CODE = re.compile(r"\S*(?:[^\W\d]\S*\d|\d\S*[^\W\d])\S*|\b0\d+")  # letters with digits, or a leading zero
_CLOSING = re.compile(r"[-+#*.!)\]]*")  # what a name may end with, though its last token does not


class Lookup:
    def __init__(self, schema: Schema, store: Searchable) -> None:
        self._schema, self._store = schema, store
        self.unindexed = frozenset(store.unindexed)

    def find(self, text: str, tokens: Sequence[Token], spans: Iterable[range]) -> ValueIndex:
        """An index of what the store has for these stretches."""
        spellings = (each for span in spans for each in _spellings(text, tokens[span[0]].start, tokens[span[-1]].end))
        return self.index_of([*islice(dict.fromkeys(spellings), MAX_PHRASES)])

    def index_of(self, phrases: Sequence[str]) -> ValueIndex:
        found = sorted(set(self._store.find(phrases) if phrases else ()), key=lambda each: (each[1], repr(each[0])))
        return ValueIndex(self._schema, found)

    def stretches(self, lattice: Lattice) -> list[range]:
        """Those that may be such a name, shortest first."""
        links = [link for link in lattice.links if link.terminal not in LOOSE and not _is_vague(link)]
        wanted = {*_unknown(lattice, links), *_split_names(lattice, links), *self._introduced(lattice, links)}
        quoted = [link.span for link in lattice.links if link.terminal == "TEXT" and wanted.intersection(link.span)]
        return [*quoted, *around(wanted, lattice.tokens, MAX_WORDS)]

    def _introduced(self, lattice: Lattice, links: Sequence[Link]) -> Iterator[int]:
        """In "customer Ada Byron" the name is a customer's, though a clerk bears it too."""
        called = {link.start: link.end for link in links if link.terminal == "CALLED"}
        for link in (link for link in links if link.cost <= NAME and link.terminal in ("FIELD", "CLASS")):
            prop = self._schema.label(link.meaning) if link.terminal == "CLASS" else s.property_of(link.meaning)
            at = called.get(link.end, link.end)
            if prop in self.unindexed and any(each.start == at and _is_other_value(each, prop) for each in links):
                yield at


def around(wanted: Collection[int], tokens: Sequence[Token], longest: int) -> Iterator[range]:
    """Every stretch of words that takes in one of some tokens, shortest first."""
    positions = [at for at, token in enumerate(tokens) if not token.is_symbol]
    for length in range(longest) if wanted else ():
        spans = (range(first, last + 1) for first, last in zip(positions, positions[length:], strict=False))
        yield from (span for span in spans if any(at in wanted for at in span))


def _spellings(text: str, start: int, end: int) -> Iterator[str]:
    closing = _CLOSING.match(text, end)
    return (text[start:stop] for stop in range(end, min(closing.end() if closing else end, end + 2) + 1))


def _is_vague(link: Link) -> bool:
    return link.guessed or (link.terminal == "VALUE" and link.meaning.partly)


def _is_other_value(link: Link, prop: Property | None) -> bool:
    return link.terminal == "NUMBER" or (link.terminal == "VALUE" and link.meaning.property is not prop)


def _unknown(lattice: Lattice, links: Sequence[Link]) -> Iterator[int]:
    """A word whose spelling was corrected may have been right."""
    for at in lattice.content:
        word = lattice.tokens[at].word
        ordinary = is_word(word) and "P" not in entry(word).pos and not _is_capitalised(lattice.tokens, at)
        explained = any(at in link.span and link.cost <= (WORD if ordinary else NAME) for link in links)
        if at in lattice.corrections or not explained:
            yield at


def _split_names(lattice: Lattice, links: Sequence[Link]) -> Iterator[int]:
    """Capitalised words in a row, or a code, may be one name though each part means something: "Will Price"."""
    tokens = lattice.tokens
    runs = [[*run] for capital, run in groupby(range(len(tokens)), lambda at: _is_capitalised(tokens, at)) if capital]
    codes = [
        [at for at, token in enumerate(tokens) if code.start() <= token.start < code.end() and not token.is_symbol]
        for code in _CODE.finditer(lattice.text)
    ]
    for run in (*(run for run in runs if run[1:]), *filter(None, codes)):
        covering = (link for link in links if run[0] in link.span and run[-1] in link.span and link.cost <= NAME)
        if not any(not (link.terminal == "NUMBER" and tokens[run[0]].word[0] == "0") for link in covering):
            yield from run


def _is_capitalised(tokens: Sequence[Token], at: int) -> bool:
    return at > 0 and tokens[at].text[0].isupper()
