"""Multiple choice: kbqa beside the entailment-strength paper's two baselines, its two algorithms and its routing.

    python benchmarks/choice.py SUITE.jsonl [--limit 200]

As in the paper, each of its methods sets an option alone against the text that the question's three keywords find, and
takes the lowest score under a negative stem. The word vectors are kbqa's, not word2vec's. Options that tie share the
point.
"""

import argparse
import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean, median
from time import perf_counter

import numpy as np

from kbqa.choice import Chooser
from kbqa.choice.entailment import ordered, similarities, unordered, weights
from kbqa.choice.excerpts import sentences_of
from kbqa.choice.question import Question, analyse
from kbqa.documents import Index
from kbqa.documents.finding import separate
from kbqa.language import vectors

KEYWORDS, PASSAGES = 3, 10

Words = Sequence[str]


class Paper:
    def __init__(self, question: Question, index: Index) -> None:
        table = vectors.load(question.wording.language.embeddings)
        if table is None:
            raise SystemExit("the embeddings are needed")
        self._question, self._index, self._table = question, index, table
        asked = self._tf_idf(question.wording.words(f"{question.scenario} {question.stem}"))
        known = [word for word in asked if index.search([(word, 1.0)], 1)]
        keywords = sorted(known, key=lambda word: -asked[word])[:KEYWORDS]
        found = index.search([(word, 1.0) for word in keywords], PASSAGES)
        self._sentences = [each.words for passage, _ in found for each in sentences_of(passage, question.wording)]

    def scores(self) -> dict[str, list[float]]:
        """Of each option, by each method."""
        question, text = self._question, [word for sentence in self._sentences for word in sentence]
        claims = [*map(question.wording.words, question.claims)]
        pairs = [(similarities(claim, text, self._table), weights(claim, self._index.rarity)) for claim in claims]
        bags, means = [*map(self._tf_idf, self._sentences)], [*map(self._mean, self._sentences)]
        found: dict[str, list[float]] = {
            "TF-IDF similarity": [max((_cosine(c, bag) for bag in bags), default=0) for c in map(self._tf_idf, claims)],
            "averaged embeddings": [max([0.0, *(float(c @ m) for m in means)]) for c in map(self._mean, claims)],
            "algorithm 1": [unordered(*pair) for pair in pairs],
            "algorithm 2": [ordered(*pair) for pair in pairs],
        }
        found["routing"] = found["algorithm 1" if question.has_phrases else "algorithm 2"]
        sign = -1 if question.negative else 1
        return {
            method: [sign * fmean([values[at] for at in option.claims] or [0]) for option in question.options]
            for method, values in found.items()
        }

    def _tf_idf(self, words: Words) -> dict[str, float]:
        index = self._index
        return {word: n * max(map(index.rarity, index.terms(word)), default=0) for word, n in Counter(words).items()}

    def _mean(self, words: Words) -> vectors.Vectors:
        total: vectors.Vectors = self._table(words).sum(axis=0)
        return total / (np.linalg.norm(total) or 1)


def _cosine(first: dict[str, float], second: dict[str, float]) -> float:
    product = sum(weight * second.get(word, 0) for word, weight in first.items())
    return product and product / math.hypot(*first.values()) / math.hypot(*second.values())


def points(scores: Sequence[float], right: int) -> float:
    best = np.isclose(scores, max(scores), rtol=0, atol=1e-6)
    return float(best[right] / best.sum())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--limit", type=int, help="take the same random sample of this many questions")
    args = parser.parse_args()
    cases = [*map(json.loads, args.suite.read_text(encoding="utf-8").splitlines())]
    random.Random(0).shuffle(cases)
    earned: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    times, confidences = [], []
    with closing(Index(separate([args.suite.parent / cases[0]["sources"][0]])[1])) as index:
        chooser = Chooser(index, ())
        for case in cases[: args.limit]:
            start = perf_counter()
            chosen = {
                each.rows[0][0]: each.confidence for each in chooser.candidates(case["question"], case["options"])
            }
            times.append(perf_counter() - start)
            confidences.append(max(chosen.values()))
            scores = Paper(analyse(case["question"], case["options"]), index).scores()
            for method, values in (scores | {"kbqa": [chosen[each] for each in case["options"]]}).items():
                for tag in ("all", *case["tags"]):
                    earned[method][tag].append(points(values, case["correct"]))
    tags = sorted(earned["kbqa"], key=lambda tag: -len(earned["kbqa"][tag]))
    print(f"{'':20}", *(f"{tag:>9}" for tag in tags))
    print(f"{'questions':20}", *(f"{len(earned['kbqa'][tag]):9}" for tag in tags))
    for method, by_tag in earned.items():
        print(f"{method:20}", *(f"{100 * fmean(by_tag[tag]):9.1f}" for tag in tags))
    print(f"kbqa: mean confidence {fmean(confidences):.1%}, median {median(times) * 1e3:.0f} ms")


if __name__ == "__main__":
    main()
