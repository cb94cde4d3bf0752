"""How opening and asking grow with the data. Each figure is a ratio from one run.

    python benchmarks/scale.py rows FOLDER [--rows 10000000]
    python benchmarks/scale.py tables FOLDER [--tables 1000]
    python benchmarks/scale.py names FOLDER [--names 1000000]
    python benchmarks/scale.py merged FOLDER SUITE.jsonl SCORE.py

The data is seeded. It is made in the folder, unless it is there already. Whatever is timed runs in a process of its
own, so that its peak memory is its own, and with a cache that starts empty.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median, median_low
from typing import Any, NamedTuple, TypeVar

import duckdb
import large_tables as made

import kbqa

T = TypeVar("T")
OPENINGS, REPEATS = 3, 11
# How the expert's query is run. kbqa's queries run on one thread and follow its parsing, which pushes DuckDB out of the
# processor's caches. That doubles the time of a look-up, so "likewise" runs the expert's at that very point.
SETTINGS = ("likewise", "in a loop", "on all threads")
_clock = time.perf_counter


def timed(action: Callable[[], T]) -> tuple[T, float]:
    start = _clock()
    return action(), _clock() - start


def peak() -> float:
    """In GB. Linux counts in KiB, and macOS in bytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def apart(work: Callable[..., T], *arguments: Any) -> T:
    with ProcessPoolExecutor(1, get_context("spawn"), _choose_clock) as pool:
        return pool.submit(work, *arguments).result()


def _choose_clock() -> None:
    global _clock
    _clock = time.process_time if os.environ.get("SCALE_CLOCK") == "cpu" else time.perf_counter


def empty_cache(folder: Path) -> None:
    """Converted models stay, since they are no part of opening any data."""
    os.environ["KBQA_CACHE"] = str(folder / "cache")
    shutil.rmtree(folder / "cache" / "tables", ignore_errors=True)


@contextmanager
def queries_of(kb: kbqa.KnowledgeBase, before: Callable[[], object] = lambda: None) -> Iterator[list[float]]:
    """The time of each query that is run meanwhile."""
    [source] = kb._data.sources
    times, run = list[float](), source.store.run

    def watched(query: str, **limits: Any) -> Any:
        before()
        rows, seconds = timed(partial(run, query, **limits))
        times.append(seconds)
        return rows

    source.store.run = watched  # type: ignore[method-assign]
    yield times
    del source.store.run


# Many rows


def rows(folder: Path, count: int) -> None:
    path = apart(made.orders, folder, count)
    loads, openings = [], []
    for _ in range(OPENINGS):
        empty_cache(folder)
        loads.append(apart(_load, path))
        openings.append(apart(_open, path))
    (plain, plain_peak), (first, first_peak) = median_low(loads), median_low(openings)
    again, again_peak = apart(_open_and_ask, path)
    print(f"{count:,} rows, {path.stat().st_size / 1e6:,.0f} MB, {os.cpu_count()} cores")
    print(f"DuckDB's plain load  {plain:6.2f} s  {plain_peak:5.2f} GB")
    print(f"first opening        {first:6.2f} s  {first_peak:5.2f} GB  {first / plain:.1f} times the plain load")
    print("  each time:", *(f"{own / load:.1f}" for (own, _), (load, _) in zip(openings, loads, strict=True)))
    print(f"opening again        {again:6.2f} s  {again_peak:5.2f} GB  {first / again:.1f} times faster")
    print("\nIn ms, with the ratio of kbqa's queries to the expert's.")
    print(f"{'parse':>6} {'queries':>8} {'runs':>4}", *(f"{name:>21}" for name in SETTINGS), " right")
    ratios = []
    for question, right, parse, spent, runs, experts in apart(_contests, path):
        ratios.append([spent / each for each in experts])
        figures = (f"{each * 1e3:14.1f} {spent / each:6.2f}" for each in experts)
        print(f"{parse * 1e3:6.0f} {spent * 1e3:8.1f} {runs:4}", *figures, f" {right:8} {question}")
    for name, each in zip(SETTINGS, zip(*ratios, strict=True), strict=True):
        print(f"against the expert {name}: median {median(each):.2f}, worst {max(each):.2f}")


def _loaded(path: Path) -> duckdb.DuckDBPyConnection:
    db = duckdb.connect()
    db.execute("SET enable_progress_bar = false")
    return db.execute("CREATE TABLE orders AS FROM read_csv(?)", [str(path)])


def _load(path: Path) -> tuple[float, float]:
    return timed(partial(_loaded, path))[1], peak()


def _open(path: Path) -> tuple[float, float]:
    kb, seconds = timed(partial(kbqa.open, path))
    kb.close()
    return seconds, peak()


def _open_and_ask(path: Path) -> tuple[float, float]:
    kb, opening = timed(partial(kbqa.open, path))
    kb.ask_many([question for question, _ in made.ORDER_QUESTIONS])
    return opening, peak()


class Contest(NamedTuple):
    """Each time is the least of some runs."""

    question: str
    right: str
    parse: float
    spent: float  # in kbqa's queries
    runs: int  # counted the first time, when no helper query is remembered
    experts: list[float]  # on the plain load, in each of the `SETTINGS`


def _contests(path: Path) -> list[Contest]:
    db, kb = _loaded(path), kbqa.open(path)
    kb.ask("which thingamajig is fanciest")  # loads the models
    return [_contest(kb, question, db, query) for question, query in made.ORDER_QUESTIONS]


def _contest(kb: kbqa.KnowledgeBase, question: str, db: duckdb.DuckDBPyConnection, query: str) -> Contest:
    """The two take turns, since the speed of a machine drifts."""

    def expert() -> float:
        return timed(lambda: db.execute(query).fetchall())[1]

    def in_a_loop(threads: int | None) -> float:
        db.execute(f"SET threads = {threads}")
        return min(expert() for _ in range(REPEATS))

    on_all, on_one = in_a_loop(os.cpu_count()), in_a_loop(1)
    asked, likewise = [], list[float]()
    for _ in range(REPEATS):
        asked.append(_ask(kb, question))
        with queries_of(kb, before=lambda: likewise.append(expert())):
            kb.ask(question)
    answer, parse, times = min(asked, key=lambda each: sum(each[2]))
    right = "declined" if not answer.answered else "yes" if _agree(db.execute(query).fetchall(), answer.rows) else "NO"
    return Contest(question, right, parse, sum(times), len(asked[0][2]), [min(likewise), on_one, on_all])


def _ask(kb: kbqa.KnowledgeBase, question: str) -> tuple[kbqa.Answer, float, list[float]]:
    """Parsing is all but the queries."""
    with queries_of(kb) as times:
        answer, seconds = timed(partial(kb.ask, question))
    return answer, seconds - sum(times), times


def _agree(expected: Sequence[Any], got: Sequence[Any]) -> bool:
    """Whether each column that the expert gives is among the answer's."""

    def columns(table: Sequence[Any]) -> list[list[str]]:
        plain = ([f"{cell:.8g}" if isinstance(cell, float) else str(cell) for cell in row] for row in table)
        return [sorted(column) for column in zip(*plain, strict=True)]

    return all(column in columns(got) for column in columns(expected))


# Many tables, and many names


def parsing(folder: Path, tables: int, names: int) -> None:
    empty_cache(folder)
    print(f"{'tables':>6} {'names':>9} {'opening':>8} {'again':>6} {'GB':>5} {'median ms':>10} {'mean ms':>8}  right")
    figures = []
    for size in ((made.FEW_TABLES, made.FEW_NAMES), (tables, names)):
        path = apart(made.estate, folder, *size)
        first, first_peak = apart(_open, path)
        again, times, right = apart(_parse_times, path, made.estate_questions(*size))
        figures.append((median(times), sum(times) / len(times)))
        line = f"{size[0]:6,} {size[1]:9,} {first:7.1f}s {again:5.1f}s {first_peak:5.2f}"
        print(f"{line} {figures[-1][0] * 1e3:10.1f} {figures[-1][1] * 1e3:8.1f}  {right} of {len(times)}")
    small, large = figures
    print(f"parsing takes {large[0] / small[0]:.2f} times as long at the median, {large[1] / small[1]:.2f} in the mean")


def _parse_times(path: Path, questions: Sequence[tuple[str, str]]) -> tuple[float, list[float], int]:
    """Each question is asked once, of tables that as a rule no earlier one was about."""
    kb, opening = timed(partial(kbqa.open, path))
    kb.ask("which thingamajig is fanciest")
    asked = [_ask(kb, question) for question, _ in questions]
    expected = made.results(path, [query for _, query in questions])
    right = sum(
        answer.answered and _agree(own, answer.rows) for own, (answer, _, _) in zip(expected, asked, strict=True)
    )
    return opening, [parse for _, parse, _ in asked], right


# Many databases as one


def merged(folder: Path, suite: Path, scorer: Path) -> None:
    empty_cache(folder)
    accuracies = []
    for name, path in zip(("on their own databases", "on all as one"), made.merged(folder, suite), strict=True):
        command = [sys.executable, str(scorer), str(path)]
        figures, seconds = timed(partial(subprocess.check_output, command, text=True))
        accuracies.append(json.loads(dict(each.split("=") for each in figures.split())["accuracy"]))
        most = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
        print(f"{name}: {figures.strip()} ({seconds:.0f} s, at most {most:.2f} GB)")
    print(f"accuracy falls by {accuracies[0] - accuracies[1]:.1f} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cpu", action="store_true", help="count processor time, on a machine that is busy")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, size in (("rows", 10_000_000), ("tables", 1_000), ("names", 1_000_000)):
        command = commands.add_parser(name)
        command.add_argument("folder", type=Path)
        command.add_argument(f"--{name}", type=int, default=size)
    command = commands.add_parser("merged")
    for name in ("folder", "suite", "scorer"):
        command.add_argument(name, type=Path)
    options = parser.parse_args()
    os.environ["SCALE_CLOCK"] = "cpu" if options.cpu else "wall"
    options.folder.mkdir(parents=True, exist_ok=True)
    match options.command:
        case "rows":
            rows(options.folder, options.rows)
        case "tables":
            parsing(options.folder, options.tables, made.FEW_NAMES)
        case "names":
            parsing(options.folder, made.FEW_TABLES, options.names)
        case "merged":
            merged(options.folder, options.suite, options.scorer)


if __name__ == "__main__":
    main()
