"""A question about documents, and whether a text answers it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kbqa.text.words import gist

AROUND = 2  # words that an answer may have beside what a pattern matches


@dataclass(frozen=True)
class Factoid:
    part: str
    question: str
    source: Path
    answers: Sequence[str]  # none if the documents have none
    patterns: Sequence[str] = ()

    def is_right(self, text: str) -> bool:
        hits = (hit for each in self.patterns for hit in re.finditer(rf"(?<!\w)(?:{each})(?!\d)", text, re.IGNORECASE))
        return gist(text) in map(gist, self.answers) or any(
            len(text.split()) - len(hit[0].split()) <= AROUND for hit in hits
        )

    def is_in(self, text: str) -> bool:
        return any(each.casefold() in text.casefold() for each in self.answers)
