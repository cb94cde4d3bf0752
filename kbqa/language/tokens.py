"""Split text into tokens. Questions, stored values and schema phrases are all split and folded alike."""

import re
import unicodedata
from typing import NamedTuple

_WORD = r"(?:[^\W\d_]\.){2,}|[^\W_]+"  # "U.S." is one word
_WORDS = re.compile(_WORD)
_PLAIN_WORDS = re.compile(r"[^\W_]+")
_TOKENS = re.compile(rf"{_WORD}|[<>!]=|[<>=%&,;]|#(?!\d)|(?<=\d)\+|[.?!:](?=\s)")
_MARKS = re.compile("[\u0300-\u036f]")


class Token(NamedTuple):
    text: str
    word: str  # folded
    start: int
    end: int

    @property
    def is_symbol(self) -> bool:
        return not self.word[:1].isalnum()


def fold(text: str) -> str:
    """Without case or accents."""
    return text.lower() if text.isascii() else _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def words(text: str) -> tuple[str, ...]:
    if "." not in text:  # the usual case, and an index of names has many
        return tuple(_PLAIN_WORDS.findall(fold(text)))
    return tuple(word.replace(".", "") for word in _WORDS.findall(fold(text)))


def tokenize(text: str) -> list[Token]:
    """`text` must be in normal form C, or a letter and its accent would fall apart."""
    return [Token(m[0], fold(m[0]).replace(".", "") or m[0], m.start(), m.end()) for m in _TOKENS.finditer(text)]
