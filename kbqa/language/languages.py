"""The languages of questions, as `ontology/languages.yaml` lists them, and which of them a text is in."""

import pkgutil
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from kbqa.language import encoder
from kbqa.language.hub import MODELS
from kbqa.language.tokens import tokenize
from kbqa.resources import ontology


@dataclass(frozen=True, eq=False)
class Language:
    name: str  # the prefix of its files in ontology/ and grammars/
    script: re.Pattern[str]
    signs: tuple[re.Pattern[str], ...]
    segmenter: str | None
    embeddings: str
    learned: bool  # the neural parser knows it
    ranker: str

    def listed(self, part: str) -> dict[str, Any]:
        return ontology(f"{self.name}_{part}")

    def segment(self, text: str) -> list[str]:
        """Its words as they are written, without spaces and punctuation."""
        parts = pkgutil.resolve_name(self.segmenter)(text) if self.segmenter else (t.text for t in tokenize(text))
        return [part for part in parts if any(map(str.isalnum, part))]

    def encoder(self) -> encoder.Encoder | None:
        """Downloads the model the first time. If it cannot be had, warns once."""
        return encoder.load(next(model for model in MODELS if model.name == self.embeddings))


@cache
def languages() -> tuple[Language, ...]:
    return tuple(
        Language(
            name,
            re.compile(entry["script"]),
            tuple(map(re.compile, entry["signs"])),
            entry.get("segmenter"),
            entry["embeddings"],
            entry["learned"] == "yes",
            entry["ranker"],
        )
        for name, entry in ontology("languages").items()
    )


def detect(text: str) -> Language:
    """By its script. Where scripts are mixed, a name in one of them does not outweigh the words that ask."""
    written = [language for language in languages() if language.script.search(text)] or [languages()[0]]
    if len(written) == 1:
        return written[0]
    return max(
        written, key=lambda it: (sum(bool(sign.search(text)) for sign in it.signs), len(it.script.findall(text)))
    )
