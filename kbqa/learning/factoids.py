"""Questions about documents, with their answers: from public suites, and from `training/documents`."""

import json
from collections.abc import Iterator
from pathlib import Path

import yaml

from kbqa.evaluation.factoids import Factoid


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
