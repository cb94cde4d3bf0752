"""The learning curve: a suite's figures after 0, 10, 50 and all lessons.

    python benchmarks/learning.py SCORE.py TRAIN.jsonl [--dev DEV.jsonl] [--answers-only]

The training file is shuffled with a seed, and its first cases are the lessons. Without `--dev` it is cross-validated,
and each figure is the mean of five folds. Times include opening the sources and asking the questions.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

FOLDS = 5
LESSONS = (0, 10, 50, None)
FIGURES = ("accuracy", "answered", "precision", "seconds")

Case = dict[str, Any]


def shuffled(suite: Path) -> list[Case]:
    """With absolute sources, so that the cases can be written elsewhere."""
    cases = [json.loads(line) for line in suite.read_text(encoding="utf-8").splitlines()]
    random.Random(0).shuffle(cases)
    return [case | {"sources": [str((suite.parent / each).resolve()) for each in case["sources"]]} for case in cases]


def folds(cases: list[Case]) -> list[tuple[list[Case], list[Case]]]:
    return [([case for n, case in enumerate(cases) if n % FOLDS != k], cases[k::FOLDS]) for k in range(FOLDS)]


def score(scorer: Sequence[str], lessons: list[Case], questions: list[Case]) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        taught, asked = Path(folder, "taught.jsonl"), Path(folder, "asked.jsonl")
        for path, cases in ((taught, lessons), (asked, questions)):
            path.write_text("".join(json.dumps(case) + "\n" for case in cases))
        start = time.perf_counter()
        printed = subprocess.check_output([*scorer, asked, "--learn", taught], text=True)
    figures = {name: float(value) for name, value in (each.split("=") for each in printed.split())}
    return figures | {"seconds": time.perf_counter() - start}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scorer")
    parser.add_argument("train", type=Path)
    parser.add_argument("--dev", type=Path)
    parser.add_argument("--answers-only", action="store_true")
    options = parser.parse_args()
    scorer = [sys.executable, options.scorer, *(["--answers-only"] if options.answers_only else [])]
    train = shuffled(options.train)
    splits = [(train, shuffled(options.dev))] if options.dev else folds(train)
    for count in LESSONS:
        runs = [score(scorer, lessons[:count], questions) for lessons, questions in splits]
        means = (f"{name} {fmean(run[name] for run in runs):.1f}" for name in FIGURES)
        print(f"{'all' if count is None else count} lessons:", ", ".join(means), flush=True)


if __name__ == "__main__":
    main()
