"""What a question costs on a large graph and on many passages, with the time and the memory of opening them.

    python benchmarks/large.py graph FOLDER [--triples 50000 500000 5000000]
    python benchmarks/large.py text FOLDER SUITE.jsonl [CORPUS.jsonl...] [--passages 10000 100000 1000000]

The data is made from a seed in the folder, unless it is there already. The cache lies there too, and is emptied of all
but the models, unless `--keep` is given. Each opening has a process of its own.

graph: each question beside the query that an expert would write, both run by the same store. Parsing is all of `ask`
that is not running queries, so the ratio is that of the question's queries, rivals too, to the expert's. The expert
cuts a ranking with LIMIT, where kbqa also finds the ties; the last column is against an expert who does too. Below a
millisecond, a ratio mostly shows how long the store's process takes to wake after the parsing.

text: the suite's questions on its own corpus, hidden among passages spun from that and from the further corpora.
"""

import argparse
import json
import multiprocessing
import os
import random
import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from typing import Any

import large_data
from large_data import CITY, CUSTOMER, PREFIXES, PRODUCT

import kbqa
from kbqa.documents import Index
from kbqa.language import hub, transformer
from kbqa.stores.rdf import RdfStore

AT_LEAST = 0.5  # seconds for which a quick question on a graph is repeated
WARMING = 10  # text questions
EXPERT = {
    "how many orders are there?": "SELECT (COUNT(*) AS ?n) { ?o a :Order }",
    f"what is the age of {CUSTOMER}?": f'SELECT ?age {{ ?c rdfs:label "{CUSTOMER}" ; :age ?age }}',
    f"how many orders does {CUSTOMER} have?": f"""
        SELECT (COUNT(*) AS ?n) {{ ?c rdfs:label "{CUSTOMER}" . ?o :customer ?c }}""",
    f"average age of customers in {CITY}": f"""
        SELECT (AVG(?age) AS ?mean) {{ ?t rdfs:label "{CITY}" . ?c :city ?t ; :age ?age }}""",
    f"total amount of orders for {PRODUCT}": f"""
        SELECT (SUM(?a) AS ?total) {{ ?p rdfs:label "{PRODUCT}" . ?o :product ?p ; :amount ?a }}""",
    "how many orders were cancelled?": 'SELECT (COUNT(*) AS ?n) { ?o :status "cancelled" }',
    "how many customers have an age over 90?": "SELECT (COUNT(*) AS ?n) { ?c :age ?age FILTER(?age > 90) }",
    "total amount by status": "SELECT ?s (SUM(?a) AS ?total) { ?o :status ?s ; :amount ?a } GROUP BY ?s",
    "how many orders were there in 2023?": "SELECT (COUNT(*) AS ?n) { ?o :date ?d FILTER(YEAR(?d) = 2023) }",
    "which city has the most customers?": "SELECT ?t { ?c :city ?t } GROUP BY ?t ORDER BY DESC(COUNT(*)) LIMIT 1",
    "which product has the highest price?": "SELECT ?p { ?p :price ?price } ORDER BY DESC(?price) LIMIT 1",
    "top 3 products by total amount": """
        SELECT ?p (SUM(?a) AS ?total) { ?o :product ?p ; :amount ?a } GROUP BY ?p ORDER BY DESC(?total) LIMIT 3""",
}
WITH_TIES = {  # SPARQL has no LIMIT that keeps them, so the cut is found apart
    "which city has the most customers?": """SELECT ?t {
        { SELECT ?t (COUNT(*) AS ?n) { ?c :city ?t } GROUP BY ?t }
        { SELECT (COUNT(*) AS ?n) { ?c :city ?t } GROUP BY ?t ORDER BY DESC(?n) LIMIT 1 } }""",
    "which product has the highest price?": """
        SELECT ?p { { SELECT (MAX(?each) AS ?price) { ?q :price ?each } } ?p :price ?price }""",
    "top 3 products by total amount": """SELECT ?p ?total {
        { SELECT ?p (SUM(?a) AS ?total) { ?o :product ?p ; :amount ?a } GROUP BY ?p }
        { SELECT (MIN(?sum) AS ?least) {
          SELECT (SUM(?a) AS ?sum) { ?o :product ?q ; :amount ?a } GROUP BY ?q ORDER BY DESC(?sum) LIMIT 3 } }
        FILTER(?total >= ?least) }""",
}


class Meter:
    """Adds up the time that is spent in a method."""

    def __init__(self, owner: type, name: str) -> None:
        self.seconds, self.calls, method = 0.0, 0, getattr(owner, name)
        self.owner: Any = None

        def metered(instance: Any, *args: Any, **options: Any) -> Any:
            seconds, result = timed(partial(method, instance, *args, **options))
            self.seconds, self.calls, self.owner = self.seconds + seconds, self.calls + 1, instance
            return result

        setattr(owner, name, metered)

    def ask(self, kb: kbqa.KnowledgeBase, question: str) -> tuple[float, float, kbqa.Answer]:
        """The whole time, and the part of it in the method."""
        self.seconds, self.calls = 0.0, 0
        seconds, answer = timed(partial(kb.ask, question))
        return seconds, self.seconds, answer


def timed(action: Callable[[], Any]) -> tuple[float, Any]:
    start = perf_counter()
    result = action()
    return perf_counter() - start, result


def apart(action: Callable[..., Any], *args: object) -> Any:
    """The result of a call in a new process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(action, *args).result()


def children(pid: str = "self") -> list[str]:
    return [child for task in Path("/proc", pid, "task").glob("*/children") for child in task.read_text().split()]


def peak_memory(pid: str = "self") -> float:
    """In GB, of a process and all that run under it together, as Linux reports it."""
    own = sum(map(int, re.findall(r"VmHWM:\s*(\d+)", Path("/proc", pid, "status").read_text()))) * 1024 / 1e9
    return own + sum(map(peak_memory, children(pid)))


def empty(cache: Path) -> None:
    """Of all but the models."""
    for shelf in {*cache.glob("*")} - {cache / transformer.SHELF}:
        shutil.rmtree(shelf)


def make(path: Path, lines: Callable[[], Iterable[str]]) -> None:
    with (unfinished := path.with_suffix(".unfinished")).open("w", encoding="utf-8") as file:
        file.writelines(lines())
    unfinished.rename(path)


def opening(path: Path) -> tuple[float, float]:
    seconds, kb = timed(partial(kbqa.open, path))
    with kb:
        return seconds, peak_memory()


def report_opening(path: Path, lines: Callable[[], Iterable[str]]) -> None:
    if not path.exists():
        apart(make, path, lines)
    print(f"\n{path.name}, {path.stat().st_size / 1e6:,.0f} MB")
    for turn in "first", "next":
        print("  {:<5} opening {:8.2f} s {:6.2f} GB".format(turn, *apart(opening, path)), flush=True)


# A graph


def ask_graph(path: Path, repeats: int) -> None:
    meter, ratios = Meter(RdfStore, "run"), []
    print(f"  {'medians in ms':<46}{'parsing':>9}{'queries':>11}{'expert':>15}{'ratio':>7}{'with ties':>11}")
    with kbqa.open(path, timeout=600) as kb:
        for question, query in EXPERT.items():
            written, start = [query, *filter(None, [WITH_TIES.get(question)])], perf_counter()
            runs: list[tuple[float, ...]] = []
            while len(runs) < repeats or perf_counter() < start + AT_LEAST:
                whole, queries, answer = meter.ask(kb, question)
                calls, run = meter.calls, partial(meter.owner.run, timeout=600, limit=100_000)
                times, results = zip(*(timed(partial(run, PREFIXES + each)) for each in written), strict=True)
                runs.append((whole - queries, queries, *times))
            parsing, queries, *experts = (1000 * median(column) for column in zip(*runs, strict=True))
            ratios.append(own := [queries / each for each in experts])
            verdict = "" if agree(answer.rows, results[-1]) else "  ANOTHER RESULT" if answer.answered else "  DECLINED"
            figures = f"{parsing:9.1f}{queries:11.1f} in {calls}{experts[0]:10.1f}{own[0]:7.2f}"
            print(f"  {question:<46}{figures}{''.join(f'{each:11.2f}' for each in own[1:])}{verdict}", flush=True)
        for name, at in ("ratio", 0), ("with ties", -1):
            print(
                f"  {name}: median {median(own[at] for own in ratios):.2f}, worst {max(own[at] for own in ratios):.2f}"
            )
        print(f"  peak memory {peak_memory():.2f} GB", flush=True)


def agree(given: Sequence[Sequence[object]], expected: Sequence[Sequence[object]]) -> bool:
    """Each expected row is within one that is given, which may have further columns."""

    def cells(row: Sequence[object]) -> set[object]:
        return {f"{cell:.9g}" if isinstance(cell, int | float) else cell for cell in row}

    return len(given) == len(expected) and all(any(cells(row) <= cells(each) for each in given) for row in expected)


def graph(args: argparse.Namespace) -> None:
    for triples in args.triples:
        report_opening(path := args.folder / f"shop-{triples}.ttl", partial(large_data.shop, triples))
        apart(ask_graph, path, args.repeats)


# Text


def convert_models() -> None:
    """Once on each machine, and no part of what is measured."""
    for model in hub.READER, hub.RERANKER:
        transformer.load(model)


def warmed(path: Path, questions: Sequence[str]) -> float:
    with kbqa.open(path) as kb:
        kb.ask_many(questions)
        return peak_memory()


def ask_texts(paths: Sequence[Path], warming: Sequence[str], cases: Sequence[dict[str, Any]]) -> None:
    """Each question is asked of all the sizes in turn, so that a busy moment slows them alike."""
    meter, first = Meter(Index, "search"), None
    with ExitStack() as stack:
        opened = [stack.enter_context(kbqa.open(path)) for path in paths]
        for kb in opened:
            kb.ask_many(warming)
        runs = [[meter.ask(kb, case["question"]) for kb in opened] for case in cases]
    for path, own in zip(paths, zip(*runs, strict=True), strict=True):
        whole, search, answers = zip(*own, strict=True)
        right = sum(is_right(answer, case["answers"]) for answer, case in zip(answers, cases, strict=True))
        print(f"\n{path.name}: {right} of {len(cases)} answers are exactly right")
        first = first or whole
        for name, average in ("median", median), ("mean", mean):
            times = f"{1000 * average(whole):7.1f} ms, of which searching {1000 * average(search):5.1f} ms"
            print(f"  {name:<6}{times}; {average(whole) / average(first):.2f} times the first size")


def is_right(answer: kbqa.Answer, wanted: Sequence[str]) -> bool:
    return any(each.rows[0][0] in wanted for each in answer.candidates[:1])


def text(args: argparse.Namespace) -> None:
    cases = [json.loads(line) for line in args.suite.read_text(encoding="utf-8").splitlines()]
    cases = random.Random(0).sample([case for case in cases if case.get("answers")], args.questions + WARMING)
    own, warming = args.suite.parent / cases[0]["sources"][0], [case["question"] for case in cases[:WARMING]]
    paths = {count: args.folder / f"passages-{count}.jsonl" for count in args.passages}
    apart(convert_models)
    for count, path in paths.items():
        report_opening(path, partial(large_data.passages, count, own, args.corpora))
        print(f"  after {WARMING} questions {apart(warmed, path, warming):11.2f} GB", flush=True)
    ask_texts([*paths.values()], warming, cases[WARMING:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    of_graph, of_text = (commands.add_parser(each.__name__) for each in (graph, text))
    for command, run in (of_graph, graph), (of_text, text):
        command.add_argument("folder", type=Path)
        command.add_argument("--keep", action="store_true", help="use the cache of an earlier run")
        command.set_defaults(run=run)
    of_graph.add_argument("--triples", type=int, nargs="+", default=[50_000, 500_000, 5_000_000])
    of_graph.add_argument("--repeats", type=int, default=3)
    of_text.add_argument("suite", type=Path)
    of_text.add_argument("corpora", type=Path, nargs="*")
    of_text.add_argument("--passages", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    of_text.add_argument("--questions", type=int, default=100)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    os.environ["KBQA_CACHE"] = str(cache := args.folder / "kbqa-cache")
    if not args.keep:
        empty(cache)
    args.run(args)


if __name__ == "__main__":
    main()
