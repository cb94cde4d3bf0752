"""Fit the merger, which ranks the candidates of data and documents together.

It is linear, and evidence for a candidate never counts against it. No feature names a property.
"""

import argparse
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from kbqa.data import Data
from kbqa.errors import KbqaError
from kbqa.evaluation.cases import Case
from kbqa.evaluation.factoids import Factoid
from kbqa.hybrid.answerer import Answerer
from kbqa.hybrid.scorers import SCORERS
from kbqa.learning import factoids
from kbqa.learning.corpus import read_worlds
from kbqa.learning.examples import MAX_ROWS, TIMEOUT
from kbqa.learning.fitting import Choice, fit, ship
from kbqa.learning.lessons import is_held_out
from kbqa.learning.ranker import cases_of
from kbqa.learning.suites import by_source
from kbqa.learning.variants import variants_of
from kbqa.learning.worlds import TODAY
from kbqa.matching import Rows, gives
from kbqa.project.opening import open_all
from kbqa.source import Source

RELATED = 500  # questions on a graph with documents about it
UNFITTED = ("time", "place")  # these sources seldom give them anything to say, so they keep a set weight
EACH = 10  # questions on a made-up table, and as many on the unrelated documents beside it

Asked = tuple[str, Callable[[Rows], bool]]  # a question, and which rows are right


def choices(paths: Iterable[Path], asked: Iterable[Asked]) -> Iterator[Choice]:
    """Of those that the data settles, one in three: such are weighed only if the user has scorers."""
    stores, index = open_all([*paths])
    assert index is not None
    sources = [Source(each, embeddings=True, timeout=TIMEOUT, max_rows=MAX_ROWS) for each in stores]
    with closing(index), closing(stores[0]):
        answerer = Answerer(Data(sources, 0.7, UNFITTED), index, {})
        for at, (text, is_right) in enumerate(asked):
            with suppress(KbqaError):
                verdict, question = answerer.verdict(text, TODAY), answerer.analyse(text)
                from_text = [] if verdict.settles else answerer.from_text(question, verdict)
                if not (verdict.settles and at % 3) and (entries := answerer.entries(question, verdict, from_text)):
                    yield Choice(
                        [each.features for each in entries],
                        [is_right(each.hypothesis.candidate.rows) for each in entries],
                    )


def _of_data(case: Case) -> Asked:
    return case.question, lambda rows: case.answer is not None and gives(case.answer, rows)


def _is_told(case: Factoid, rows: Rows) -> bool:
    return bool(rows) and case.is_right(str(rows[0][0]))


def related(suites: Path) -> Iterator[Choice]:
    [(graph, cases)] = by_source(suites / "wikimovies-hybrid/train.jsonl").items()
    return choices([graph, graph.with_name("docs.jsonl")], map(_of_data, cases[:RELATED]))


def unrelated(training: Path) -> Iterator[Choice]:
    chance, worlds = random.Random(0), [each for each in read_worlds(training) if is_held_out(each.name)]
    for world, collection in zip(worlds, sorted(training.glob("documents/*.yaml")), strict=False):
        variants = variants_of(world)
        _, source, written = next(variants)
        cases = cases_of([each for _, each in written], source)
        with TemporaryDirectory() as tables, TemporaryDirectory() as folder:
            told = [*factoids.written(collection, Path(folder))]
            asked = [*map(_of_data, chance.sample(cases, min(EACH, len(cases))))]
            asked += [(each.question, partial(_is_told, each)) for each in chance.sample(told, min(EACH, len(told)))]
            yield from choices([world.write(Path(tables)), told[0].source], asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, help="holds wikimovies-hybrid/")
    parser.add_argument("--training", type=Path, default=Path("training"))
    args = parser.parse_args()
    ship("merger", fit([*related(args.suites), *unrelated(args.training)], hidden=0, rising=SCORERS))


if __name__ == "__main__":
    main()
