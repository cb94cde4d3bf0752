"""Fit the ranker, on the sources that the network was not trained on."""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from kbqa.errors import KbqaError
from kbqa.evaluation.cases import Case
from kbqa.inquiry import Inquiry
from kbqa.learning.corpus import read_worlds
from kbqa.learning.examples import Example, opened, run
from kbqa.learning.fitting import Choice, fit, ship
from kbqa.learning.lessons import is_held_out
from kbqa.learning.suites import by_source
from kbqa.learning.variants import OTHER_HEADINGS, variants_of
from kbqa.learning.worlds import TODAY, World
from kbqa.matching import Rows, gives, gives_exactly
from kbqa.parsing.accounts import Ledger
from kbqa.scoring.features import Describer
from kbqa.source import Source

WEIGHTS = {"written": 1.0, "spider": 3.0, "wtq": 0.5}  # of a question of each part
ALONE = 0.4  # of an inquiry in which only one parser is asked
# Held-out questions flatter the network, being by the same writers as those that it was trained on. So these are added
# to the fitted weights: they move trust to the grammar, and leave the overall confidence about as it was.
CORRECTIONS = {"grammar prefers it": 0.3, "both asked": -0.18, "grammar asked": -0.03}


def choices(part: str, source: Source, cases: Sequence[Case]) -> Iterator[Choice]:
    """Three for each case: with the grammar, with the network, and with both."""
    for case in cases:
        with suppress(KbqaError):
            both = Inquiry({source: Ledger(source.linker.link(case.question, TODAY))})
            describer = Describer(both)
            both.ask_grammar()
            stages = [describer.results()]
            both.ask_network()
            alone = Inquiry(
                both.ledgers, [each for each in both.trials if each.reading.parse.learned], False, both.opinions
            )
            for results in filter(None, (*stages, describer.results(), Describer(alone).results())):
                right = _right(case, [group.trials[0].result.rows for group, _ in results])
                weight = WEIGHTS[part] * (1 if results[0][1]["both asked"] else ALONE)
                yield Choice([features for _, features in results], right, weight)


def _right(case: Case, results: Sequence[Rows]) -> list[bool]:
    """Those that give the answer exactly or, if none does, those that give it with more."""
    if case.answer is None:
        return [False] * len(results)
    exact = [gives_exactly(case.answer, rows) for rows in results]
    return exact if any(exact) else [gives(case.answer, rows) for rows in results]


def cases_of(examples: Sequence[Example], source: Source) -> list[Case]:
    """An empty answer tells nothing, since the data is random."""
    cases = []
    for each in examples:
        with suppress(KbqaError):
            rows = run(each.program, source).rows if each.program else None
            cases += [Case(each.question, rows)] * (rows is None or any(map(any, rows)) or rows == [(False,)])
    return cases


def _of_world(world: World) -> list[Choice]:
    """Each question under one set of headings."""
    found: list[Choice] = []
    for number, source, written in variants_of(world):
        examples = [each for _, each in written][number :: len(OTHER_HEADINGS)]
        found += choices("written", source, cases_of(examples, source))
    return found


def _of_suite(part: str, path: Path, cases: Sequence[Case]) -> list[Choice]:
    with suppress(KbqaError), opened(path) as source:
        return list(choices(part, source, cases))
    return []


def gather(suites: Path, training: Path) -> list[Choice]:
    worlds = [world for world in read_worlds(training) if is_held_out(world.name)]
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(_of_world, world) for world in worlds]
        for part in ("spider", "wtq"):
            sources = by_source(suites / part / "train.jsonl").items()
            jobs += [pool.submit(_of_suite, part, *each) for each in sources if is_held_out(each[0].stem)]
        return [choice for job in jobs for choice in job.result()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, help="holds spider/ and wtq/")
    parser.add_argument("--training", type=Path, default=Path("training"))
    args = parser.parse_args()
    ship("readings", fit(gather(args.suites, args.training), shifts=CORRECTIONS))


if __name__ == "__main__":
    main()
