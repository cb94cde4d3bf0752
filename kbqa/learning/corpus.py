"""Build all the lessons for the network, from `training/` and a folder of public suites."""

import argparse
import pickle
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from kbqa.errors import KbqaError
from kbqa.evaluation.cases import Case
from kbqa.learning import noise
from kbqa.learning.examples import Example, open_world, opened
from kbqa.learning.generated import generated, read_patterns
from kbqa.learning.lessons import Lesson, Question, is_held_out, lesson
from kbqa.learning.lifted import lifted
from kbqa.learning.searched import Prior, Search
from kbqa.learning.suites import by_source
from kbqa.learning.variants import OTHER_HEADINGS, variants_of
from kbqa.learning.worlds import World
from kbqa.schema.naming import phrase_of
from kbqa.source import Source

SUITE_VARIANTS = 6
GENERATED = 24  # for each world as tables, half as many for it as a graph, and for each database of a suite
PRIOR_EVERY = 3  # the search for programs learns what is usual from one world in so many
SPOILT = 0.1  # the share of questions that also get a copy that cannot be answered

Taught = tuple[str, list[Lesson]]  # the part of the corpus, and the variants of one question


@cache
def read_worlds(training: Path) -> list[World]:
    return [World.read(path) for path in sorted((training / "worlds").glob("*.yaml"))]


@cache
def _foreign(training: Path) -> tuple[list[str], list[str]]:
    """Columns and values from all the worlds."""
    rules = [pair for world in read_worlds(training) for table in world.tables.values() for pair in table.items()]
    lists = (rule.get("each", ()) if isinstance(rule, dict) else rule for _, rule in rules if not isinstance(rule, str))
    return [phrase_of(heading) for heading, _ in rules], [text for each in lists for text in each if text[3:]]


@cache
def _prior(folder: Path) -> Prior:
    return pickle.loads((folder / "prior.pickle").read_bytes())  # type: ignore[no-any-return]


@dataclass(frozen=True)
class Recipe:
    """What each worker process does."""

    training: Path
    folder: Path

    def of_world(self, world: World) -> list[Taught]:
        chance, variants = random.Random(world.name), defaultdict[str, list[Lesson]](list)
        taught: list[Taught] = []
        for number, source, written in variants_of(world):
            for question, found in written:
                variants[question] += self._lessons(found, source, chance, [number > 0])
                taught += self._spoilt(found, source, chance) if number == len(OTHER_HEADINGS) - 1 else []
            taught += self._generated(source, chance, GENERATED) if number == 0 else []
        with open_world(world, graph=world.graph or "typed") as source:
            taught += self._generated(source, chance, GENERATED if world.graph else GENERATED // 2)
        return [*taught, *(("written", each) for each in variants.values())]

    def of_suite(self, part: str, path: Path, cases: Sequence[Case]) -> list[Taught]:
        chance, taught = random.Random(path.name), list[Taught]()
        with suppress(KbqaError), opened(path) as source:
            label: Callable[[Case], Example | None] = (
                partial(lifted, source=source) if cases[0].query else Search(source, _prior(self.folder)).example
            )
            copies = SUITE_VARIANTS if part == "spider" else 1
            for found in map(label, cases):
                taught.append(
                    (part, self._lessons(found, source, chance, [at > 0 for at in range(copies)]) if found else [])
                )
                taught += self._spoilt(found, source, chance) if found and part == "spider" else []
            taught += self._generated(source, chance, GENERATED // 4) if part == "spider" else []
        return taught

    def _generated(self, source: Source, chance: random.Random, count: int) -> list[Taught]:
        made = generated(read_patterns(self.training / "patterns.txt"), source, chance, count)
        return [("generated", self._lessons(each, source, chance, [True])) for each in made]

    def _spoilt(self, found: Example, source: Source, chance: random.Random) -> list[Taught]:
        spoilt = (
            noise.unanswerable(found, source, chance, _foreign(self.training)) if chance.random() < SPOILT else None
        )
        return [("generated", self._lessons(spoilt, source, chance, [False]))] if spoilt else []

    @staticmethod
    def _lessons(found: Example, source: Source, chance: random.Random, noisy: Iterable[bool]) -> list[Lesson]:
        copies = (noise.varied(found, source, chance) if each else found for each in noisy)
        return [made for each in copies if (made := lesson(noise.label_as_said(each, source), source, chance))]


def _programs_of(world: World) -> list[Example]:
    variants = variants_of(world)
    return [each for _, each in next(variants)[2]]


def build(suites: Path, recipe: Recipe) -> Iterator[str]:
    """Yields a line for each part: how many of its questions could be taught."""
    files = {
        "spider": ["spider/train.jsonl", "spider/train_others.jsonl"],
        "wikisql": ["wikisql/train.jsonl"],
        "tables": ["wtq/train.jsonl"],
    }
    corpus, asked = list[Question](), Counter[str]()
    worlds = read_worlds(recipe.training)
    with ProcessPoolExecutor() as pool:
        written = pool.map(_programs_of, worlds[::PRIOR_EVERY])
        (recipe.folder / "prior.pickle").write_bytes(pickle.dumps(Prior([each for found in written for each in found])))
        jobs = [(is_held_out(world.name), pool.submit(recipe.of_world, world)) for world in worlds]
        jobs += [
            (is_held_out(path.stem), pool.submit(recipe.of_suite, part, path, cases))
            for part, names in files.items()
            for name in names
            for path, cases in by_source(suites / name).items()
        ]
        for held_out, job in jobs:
            asked.update(part for part, _ in job.result())
            corpus += (Question(part, held_out, lessons) for part, lessons in job.result() if lessons)
    (recipe.folder / "lessons.pickle").write_bytes(pickle.dumps(corpus))
    for part, count in asked.items():
        taught = [each.held_out for each in corpus if each.part == part]
        yield f"{part}: {len(taught):,} of {count:,}, of which {sum(taught):,} are held out"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", type=Path, help="holds spider/, wikisql/ and wtq/")
    parser.add_argument("folder", type=Path, help="where to put the lessons")
    parser.add_argument("--training", type=Path, default=Path("training"))
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    print(*build(args.suites, Recipe(args.training, args.folder)), sep="\n")


if __name__ == "__main__":
    main()
