"""Fit the ranker of a language that only the grammar reads, on `training/<language>` and on a suite of lookups."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from kbqa import sketch as s
from kbqa.evaluation.cases import Case
from kbqa.inquiry import Inquiry, Trial
from kbqa.language.languages import languages
from kbqa.learning.examples import open_world, opened, run
from kbqa.learning.fitting import Choice, fit, ship
from kbqa.learning.suites import by_source
from kbqa.learning.worlds import TODAY, World
from kbqa.learning.written import example, notation_of
from kbqa.linking.topics import Sparse
from kbqa.matching import gives
from kbqa.parsing.accounts import Ledger
from kbqa.schema.model import Property
from kbqa.scoring.features import Describer
from kbqa.source import Source

WRITTEN = 5.0  # the weight of a written question, against one of the suite
# Few, so that a ranker fitted on little does not learn what lookups look like.
FEATURES = (
    "grammar has any",
    "grammar share with kin",
    "grammar gap",
    "grammar strain",
    "grammar whole and cheap",
    "grammar unexplained",
    "grammar deviates",
    "grammar odds",
    "idle tests",
    "no rows",
    "nothing",
    "echo",
)


def choice(source: Source, case: Case, weight: float = 1.0) -> tuple[Choice, Trial | None]:
    """Also a trial that is right, if there is one."""
    inquiry = Inquiry({source: Ledger(source.link(case.question, TODAY))})
    inquiry.ask_grammar()
    results = Describer(inquiry).results()
    trials = [group.trials[0] for group, _ in results]
    right = [case.answer is not None and gives(case.answer, trial.result.rows) for trial in trials]
    described = [{name: features.get(name, 0.0) for name in FEATURES} for _, features in results]
    return Choice(described, right, weight), trials[right.index(True)] if any(right) else None


def of_world(world: World) -> Iterator[Choice]:
    with open_world(world) as source:
        for question, label in world.questions:
            program = example(question, label, notation_of(source)).program
            yield choice(source, Case(question, run(program, source).rows if program else None), WRITTEN)[0]


def of_suite(source: Source, cases: Sequence[Case]) -> Iterator[Choice]:
    """Each lookup is also asked of the thing before it and, if that lacks the property, then has no answer."""
    other: tuple[Property, str] | None = None
    for case in cases:
        found, trial = choice(source, case)
        yield found
        match [link.meaning for link in trial.reading.parse.links] if trial else ():
            case [s.Named(label, (str(name),)), s.Field(Property() as asked)] if isinstance(source.store, Sparse):
                had = {member.phrase for member in source.store.facts(*other)} if other else ()
                if other and name in case.question and asked.phrase not in had:
                    yield choice(source, Case(case.question.replace(name, other[1]), None))[0]
                other = label, name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=[each.name for each in languages() if not each.learned])
    parser.add_argument("suite", type=Path, help="questions for training, in JSON Lines")
    parser.add_argument("--training", type=Path, default=Path("training"))
    parser.add_argument("--limit", type=int, default=500, help="of questions about each source")
    args = parser.parse_args()
    worlds = map(World.read, sorted((args.training / args.language).glob("*.yaml")))
    data = [each for world in worlds for each in of_world(world)]
    for path, cases in by_source(args.suite).items():
        with opened(path) as source:
            data += of_suite(source, cases[: args.limit])
    [ranker] = (each.ranker for each in languages() if each.name == args.language)
    ship(ranker, fit([each for each in data if each.right], hidden=4))


if __name__ == "__main__":
    main()
