"""Fit the weights by which the options of multiple-choice questions are ranked, for each language."""

import argparse
import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

import numpy as np
import yaml

from kbqa.choice.entailment import Floats
from kbqa.choice.features import Measures, describe, measure
from kbqa.choice.question import Question, analyse
from kbqa.choice.research import Research
from kbqa.documents import Index
from kbqa.documents.finding import separate
from kbqa.learning import fitting
from kbqa.scoring.rank import Ranker

SUITES = ("gaokao-geo", "openbookqa")
FOLDS, RIDGE, HIDDEN = 10, 6.0, 2
SPREAD = 0.002  # times the root of the number of questions: the fewer they are, the more the weights are restrained
WRITTEN_SHARE = 0.1  # the weight of all the written questions, beside that of the exams
WITHOUT_MODEL = 0.03  # the weight of each question as it looks with no embeddings
NEED_MODEL = ("similarity", "paraphrase", "bridge", "remainder", "oddness", "twinning", "plausibility")


@dataclass(frozen=True)
class Example:
    question: Question
    right: int | None  # None if the documents favour no option
    measures: Measures  # but for plausibility, which is yet to be fitted
    vectors: Floats  # of the claims
    is_written: bool = False

    @property
    def fold(self) -> int:
        """The same for questions that open alike."""
        return crc32(f"{self.question.scenario} {self.question.stem}"[:12].encode()) % FOLDS


def examine(corpus: Path, cases: Sequence[tuple[str, Sequence[str], int | None]]) -> Iterator[Example]:
    with closing(Index(separate([corpus])[1])) as index:
        for text, options, right in cases:
            research = Research(question := analyse(text, options), index, embeddings=True)
            if not research.encoder:
                raise SystemExit("the embeddings are needed for fitting")
            if research.is_fruitful:
                vectors = research.encode(question.claims).astype(np.float64)
                yield Example(question, right, measure(research, ["plausibility"]), vectors)


def read_suite(folder: Path) -> Iterator[Example]:
    cases = map(json.loads, (folder / "train.jsonl").read_text(encoding="utf-8").splitlines())
    return examine(folder / "corpus.jsonl", [(case["question"], case["options"], case["correct"]) for case in cases])


def read_written(path: Path) -> Iterator[Example]:
    for entry in yaml.safe_load(path.read_bytes()):
        cases = [
            (text, options.split(" | "), right)
            for key, right in (("questions", 0), ("unanswered", None))
            for text, options in (line.split(" => ") for line in entry[key])
        ]
        with TemporaryDirectory() as folder:
            (notes := Path(folder, "notes.md")).write_text(entry["notes"], encoding="utf-8")
            yield from (replace(each, is_written=True) for each in examine(notes, cases))


def fit_direction(examples: Sequence[Example]) -> Floats:
    """Ridge regression of a claim's truth on its embedding, both taken against the other claims of its question."""
    vectors, truths = [], []
    for each in examples:
        if each.right is not None and not each.is_written:
            chosen = np.isin(range(len(each.vectors)), each.question.options[each.right].claims)
            truth = (chosen != each.question.negative).astype(np.float64)
            vectors.append(each.vectors - each.vectors.mean(axis=0))
            truths.append(truth - truth.mean())
    rows, wanted = np.concatenate(vectors), np.concatenate(truths)
    return np.linalg.solve(rows.T @ rows + RIDGE * np.eye(rows.shape[1]), rows.T @ wanted).astype(np.float64)


def fit_ranker(examples: Sequence[Example]) -> Ranker:
    """Plausibility comes from a direction that has not seen the question, or it would be trusted too much."""
    directions = [fit_direction([each for each in examples if each.fold != fold]) for fold in range(FOLDS)]
    measured = [{**each.measures, "plausibility": each.vectors @ directions[each.fold]} for each in examples]
    scales, written = _scales(measured), sum(each.is_written for each in examples)
    data: list[fitting.Choice] = []
    for example, measures in zip(examples, measured, strict=True):
        weight = WRITTEN_SHARE * (len(examples) - written) / written if example.is_written else 1
        scaled = {name: values * scales.get(name, 1) for name, values in measures.items()}
        bare = {name: values for name, values in scaled.items() if name not in NEED_MODEL}
        data += _choices(example, scaled, weight) + _choices(example, bare, weight * WITHOUT_MODEL)
    ranker = fitting.fit(data, hidden=HIDDEN)
    back = np.array([scales.get(name, 1) for name in ranker.names])
    return replace(ranker, direct=(ranker.direct * back).round(4), inward=(ranker.inward * back[:, None]).round(4))


def _scales(measured: Sequence[Measures]) -> dict[str, float]:
    """They give all scorers one spread, so that the decay of the weights restrains them alike."""
    names = sorted({name for each in measured for name in each} - {"statement"})
    variances = {name: np.mean([each[name].var() for each in measured if name in each]) for name in names}
    return {name: SPREAD * math.sqrt(len(measured) / variance) for name, variance in variances.items() if variance}


def _choices(example: Example, measures: Measures, weight: float) -> list[fitting.Choice]:
    described = describe(example.question, measures)
    options = range(len(described))
    rights = options if example.right is None else [example.right]
    return [fitting.Choice(described, [at == right for at in options], weight / len(rights)) for right in rights]


def ship(examples: Sequence[Example]) -> None:
    by_language = defaultdict(list)
    for each in examples:
        by_language[each.question.wording.language.name].append(each)
    for language, own in by_language.items():
        fitting.save(f"choice_{language}_direction.json", fit_direction(own).round(4).tolist())
        fitting.ship(f"choice_{language}", fit_ranker(own))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, help=f"holds {' and '.join(SUITES)}")
    parser.add_argument("--training", type=Path, default=Path("training"))
    args = parser.parse_args()
    exams = [each for suite in SUITES for each in read_suite(args.suites / suite)]
    ship([*exams, *read_written(args.training / "choices.yaml")])


if __name__ == "__main__":
    main()
