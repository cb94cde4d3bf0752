"""From text to the terms of the index."""

import re
import unicodedata

from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

from kbqa.documents.blocks import HAN, tidy

MAX_TERM_BYTES = 100

ANALYZER = (
    TextAnalyzerBuilder(Tokenizer.simple())
    .filter(Filter.remove_long(MAX_TERM_BYTES))
    .filter(Filter.lowercase())
    .filter(Filter.ascii_fold())
    .filter(Filter.stemmer("english"))
    .build()
)

_ACCENTS = re.compile("[\u0300-\u036f]")
_POSSESSIVE = re.compile(r"['’](?<=\w.)[sS]\b")
_CHINESE = re.compile(f"[{HAN}]+")


def terms(text: str) -> list[str]:
    return ANALYZER.analyze(prepare(tidy(text)))


def prepare(text: str) -> str:
    """Do what tantivy's analyzer cannot."""
    if not text.isascii():
        text = re.sub("[™℠]", " ", text)  # or they would decompose into letters of the word before
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
        text = _CHINESE.sub(_characters_and_pairs, text)
    return _POSSESSIVE.sub("", text)


def _characters_and_pairs(run: re.Match[str]) -> str:
    """ABC as A AB B BC C. In this order the terms of any part of a run are a phrase within those of the whole."""
    characters = run[0]
    pairs = (f"{characters[at]} {characters[at : at + 2]}" for at in range(len(characters) - 1))
    return f" {' '.join(pairs)} {characters[-1]} "
