"""How often a pronoun gets the right antecedent: by nearness, by Kupść's ordered preferences, and as shipped.

    python benchmarks/pronouns.py ../shared/data/pronouns/dev.jsonl

A case lists either the right `antecedents`, or named `candidates` of which perhaps none is correct.
"""

import argparse
import json
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc, Span

from kbqa.language.syntax import parse_all
from kbqa.text.pronouns import antecedents
from kbqa.text.pronouns.mentions import find_mentions
from kbqa.text.pronouns.resolve import decide

# Agreement and the sentence come first. A preference is met by a feature with one of its endings.
PREFERENCES = (
    ("agrees exact", "agrees but gender"),
    ("0 sentences back", "1 sentences back"),
    ("for pronoun",),
    ("for noun",),
    ("has prep",),
    ("same governing lemma",),
    ("same governing category",),
    ("same function",),
    ("definite", "demonstrative", "quantified", "possessive"),
    ("is definite",),
)


def nearest_phrase(doc: Doc) -> dict[int, Span]:
    found, latest = {}, None
    for mention in find_mentions(doc):
        if mention.form == "pronoun" and latest is not None:
            found[mention.start] = latest
        elif mention.form in ("name", "noun"):
            latest = doc[mention.start : mention.end]
    return found


def ordered_preferences(doc: Doc) -> dict[int, Span]:
    def score(described: Sequence[Sequence[str]]) -> NDArray[np.float64]:
        met = [[any(name.endswith(each) for name in features) for each in PREFERENCES] for features in described]
        best = met.index(max(met))
        return np.array([100.0 * (at == best) for at in range(len(met))])

    chosen = [(each.pronoun, each.antecedent) for each in decide(doc, score)]
    return {pronoun.start: doc[phrase.start : phrase.end] for pronoun, phrase in chosen if phrase}


def is_right(case: Mapping[str, Any], doc: Doc, found: Mapping[int, Span]) -> bool:
    """A third of the phrase lies in a right mention or, where there is none, not in a wrong one."""
    spans = (span for at, span in found.items() if doc[at].idx == case["pronoun_offset"])
    start, end = next(((span.start_char, span.end_char) for span in spans), (0, 0))
    named = [
        (each["offset"], each["offset"] + len(each["text"]), each["correct"]) for each in case.get("candidates", ())
    ]
    gold = named or [(first, last, True) for first, last in case["antecedents"]]
    touched = [right for first, last, right in gold if min(last, end) - max(first, start) >= max(1, (end - start) / 3)]
    return any(touched) if any(right for _, _, right in gold) else not touched


def report(cases: Sequence[Mapping[str, Any]], docs: Sequence[Doc]) -> None:
    methods: dict[str, Callable[[Doc], dict[int, Span]]] = {
        "nearest phrase": nearest_phrase,
        "ordered preferences": ordered_preferences,
        "learned preferences": antecedents,
    }
    for name, method in methods.items():
        began = time.process_time()
        found = [method(doc) for doc in docs]
        cost = 100_000 * (time.process_time() - began) / sum(map(len, docs))
        right = sum(map(is_right, cases, docs, found))
        print(f"{name:20} {right / len(cases):6.1%} of {len(cases)}  {cost:.2f} ms for 100 tokens, once parsed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path)
    cases = [json.loads(line) for line in parser.parse_args().suite.read_text(encoding="utf-8").splitlines()]
    report(cases, parse_all(case["text"] for case in cases))


if __name__ == "__main__":
    main()
