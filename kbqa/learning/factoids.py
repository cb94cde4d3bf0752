"""Questions about documents, with their answers: from public suites, and from `training/documents`."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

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


def of_suite(suite: Path) -> Iterator[Factoid]:
    for case in map(json.loads, suite.read_text(encoding="utf-8").splitlines()):
        source = suite.parent / case["sources"][0]
        yield Factoid(suite.parent.name, case["question"], source, case["answers"], case.get("patterns", ()))


def written(collection: Path, folder: Path) -> Iterator[Factoid]:
    """The collection's documents are saved in a folder of their own within `folder`."""
    contents, own = yaml.safe_load(collection.read_bytes()), folder / collection.stem
    own.mkdir(exist_ok=True)
    for name, text in contents["documents"].items():
        (own / name).write_text(text, encoding="utf-8")
    for question, _, answers in (line.partition(" => ") for line in contents["questions"].splitlines() if line):
        yield Factoid("written", question, own, [] if answers == "-" else answers.split(" | "))
