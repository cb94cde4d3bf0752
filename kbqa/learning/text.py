"""Fit the models for documents, each on top of those before it.

The last, which ranks the answers, is fitted on other questions than the rest.
"""

import argparse
import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from kbqa.documents import Documents
from kbqa.evaluation.factoids import Factoid
from kbqa.learning import factoids
from kbqa.learning.corpus import read_worlds
from kbqa.learning.fitting import Choice, fit, save, ship
from kbqa.learning.patterns import learn, trial
from kbqa.learning.suites import by_source
from kbqa.project.opening import open_all
from kbqa.scoring import spans
from kbqa.text.extractors import features, patterns, unification
from kbqa.text.library import Library
from kbqa.text.question import Question, analyse
from kbqa.text.research import EXTRACTORS, RERANKED, Research

EARLY = {"trec-qa": 330, "squad-open": 1500, "written": 150}  # questions for all but the last model
LATE = {"trec-qa": 450, "squad-open": 700, "written": 650}
PARSED = 600  # of the early ones
FOREIGN = 120  # questions about made-up tables, asked of documents that cannot answer them
ABLATED = 0.15  # the weight of a question for which some extractors were left out


@cache
def _library(source: Path) -> Library:
    _, index = open_all([Documents(source)])
    assert index
    return Library(index, ())


@cache
def _analysed(text: str) -> Question:
    return analyse(text)


def _research(case: Factoid) -> Research:
    library = _library(case.source)
    return library.research(_analysed(case.question))


def fit_sentences(cases: Sequence[Factoid]) -> None:
    data = []
    for case in cases:
        library = _library(case.source)
        if found := library.retriever.described(_analysed(case.question)):
            data.append(Choice([each.features for each in found], [case.is_in(each.text) for each in found]))
    ship("sentences", fit(data, hidden=4))


def fit_patterns(cases: Sequence[Factoid]) -> None:
    pairs = ((case, _library(case.source)) for case in cases)
    trials = [trial(_analysed(case.question), case.answers[0], case.is_right, own.retriever) for case, own in pairs]
    save(patterns.FILE, {"classes": learn(trials)})
    patterns.load.cache_clear()


def fit_extractors(cases: Sequence[Factoid]) -> None:
    """A kind of relation weighs as much as it is met better by right answers than by wrong ones."""
    data, met = [], defaultdict[tuple[str, bool], list[float]](list)
    for at, case in enumerate(cases):
        research = _research(case)
        if research.snippets and at % 4:  # a user may have no reranker
            research.rerank()
        for binding in unification.bindings(research.question, research.parse()):
            right = case.is_right(unification.phrase(research.question, binding).text)
            for kind, score in binding.scores:
                met[kind, right].append(math.log(score))
        if found := features.described(research.question, research.snippets[:RERANKED]):
            texts = [snippet.passage.text[phrase.start : phrase.end] for snippet, phrase, _ in found]
            data.append(Choice([each for _, _, each in found], [*map(case.is_right, texts)]))
    ship(research.question.ranker("phrases"), fit(data, hidden=8))
    if not met:
        return
    gains = {kind: max(fmean(met[kind, True]) - fmean(met[kind, False]), 0.1) for kind, right in sorted(met) if right}
    save(unification.FILE, {"weights": {kind: round(gain / fmean(gains.values()), 2) for kind, gain in gains.items()}})
    unification.load.cache_clear()


def choices(case: Factoid, chance: random.Random) -> Iterator[Choice]:
    """One after each step; then without the reader, and with one extractor alone or left out."""

    def choice(research: Research, weight: float) -> Iterator[Choice]:
        if found := spans.described(research):
            yield Choice([each for _, each in found], [case.is_right(span.shown.text) for span, _ in found], weight)

    research = _research(case)
    for _ in research.steps():
        yield from choice(research, 1.0)
    one = chance.choice([*EXTRACTORS])
    for kept in (set(EXTRACTORS), {one}, {"reader", *EXTRACTORS} - {one}):
        findings = {name: found for name, found in research.findings.items() if name in kept}
        yield from choice(replace(research, findings=findings, read=research.read * ("reader" in kept)), ABLATED)


def divided(suites: Path, training: Path, folder: Path) -> tuple[list[Factoid], list[Factoid]]:
    """The answerable questions for the early models, and those for the last."""
    parts = {name: [*factoids.of_suite(suites / name / "train.jsonl")] for name in ("trec-qa", "squad-open")}
    parts["written"] = [
        each for path in sorted(training.glob("documents/*.yaml")) for each in factoids.written(path, folder)
    ]
    chance, early, late = random.Random(0), list[Factoid](), list[Factoid]()
    for name, cases in parts.items():
        chance.shuffle(cases)
        late += cases[: LATE[name]]
        early += [each for each in cases[LATE[name] :] if each.answers][: EARLY[name]]
    foreign = [question for world in read_worlds(training)[::5] for question, _ in world.questions]
    hosts = chance.sample(late, FOREIGN)
    late += (Factoid("foreign", chance.choice(foreign), host.source, []) for host in hosts)
    return sorted(early, key=lambda each: each.part == "squad-open"), late


def fit_spans(cases: Sequence[Factoid]) -> None:
    chance = random.Random(0)
    ship(
        _analysed(cases[0].question).ranker("spans"),
        fit([choice for case in cases for choice in choices(case, chance)]),
    )


def fit_chinese(suites: Path) -> None:
    """It shares the ranking of sentences with English. Questions about a graph stand for those with no answer."""
    cases = [*factoids.of_suite(suites / "cmrc-open/train.jsonl")]
    foreign = next(iter(by_source(suites / "nlpcc-zh/train.jsonl").values()))[:FOREIGN]
    fit_extractors(cases[:PARSED])
    fit_spans(
        [*cases[PARSED : 2 * PARSED], *(Factoid("foreign", each.question, cases[0].source, []) for each in foreign)]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, help="holds trec-qa/, squad-open/, cmrc-open/ and nlpcc-zh/")
    parser.add_argument("--training", type=Path, default=Path("training"))
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        early, late = divided(args.suites, args.training, Path(folder))
        fit_sentences(early)
        fit_patterns(early)
        fit_extractors(early[:PARSED])
        fit_spans(late)
        fit_patterns([case for case in (*early, *late) if case.answers])
    fit_chinese(args.suites)


if __name__ == "__main__":
    main()
