"""How much SQL the logical form can say: lift each gold query, compile it back, run it and match the rows.

    python benchmarks/lifting.py ../shared/data/spider/dev.jsonl --failures wrong.jsonl

Each form runs as SQL on the case's database, and as SPARQL on the same data as a graph, to which it travels as text.
"""

import argparse
import importlib.util
import json
import multiprocessing
import random
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import groupby
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from as_graph import write_graph

from kbqa.compile import compile_form
from kbqa.compile.lift import lift
from kbqa.errors import KbqaError, QueryTimeoutError
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show
from kbqa.logic.terms import Term
from kbqa.stores.rdf import RdfStore
from kbqa.stores.sqlite import SqliteStore
from kbqa.stores.store import Row, Store

Case = dict[str, Any]

ROUTES = ("sql", "sparql")
MAX_ROWS = 1_000_000
REASONS_SHOWN = 10
SCORER = Path("tools", "score.py")


@dataclass(frozen=True)
class Outcome:
    route: str
    form: str | None = None
    failure: str | None = None
    got: Sequence[Row] = ()


def run_form(form: Term, store: Store, timeout: float) -> list[Row]:
    return store.run(compile_form(form, store.schema, store.dialect), timeout=timeout, limit=MAX_ROWS)


def describe(error: Exception) -> str:
    return str(error) if isinstance(error, KbqaError) else f"crash: {error!r}"


class GraphProcess:
    """A graph in a process of its own, since its engine can be stopped only by killing that."""

    def __init__(self, path: Path, timeout: float) -> None:
        self._path, self._timeout = path, timeout
        self._process: multiprocessing.Process | None = None

    def run(self, form: Term) -> list[Row]:
        if self._process is None:
            self._pipe, far_end = multiprocessing.Pipe()
            self._process = multiprocessing.Process(target=_serve, args=(far_end, self._path, self._timeout))
            self._process.start()
            far_end.close()
            self._pipe.recv()  # loading does not count against the query
        self._pipe.send(show(form))
        if not self._pipe.poll(self._timeout):
            self.close()
            raise QueryTimeoutError(self._timeout)
        reply: list[Row] | str = self._pipe.recv()
        if isinstance(reply, str):
            raise KbqaError(reply)
        return reply

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = None


def _serve(pipe: Connection, path: Path, timeout: float) -> None:
    store = RdfStore([path])
    pipe.send("ready")
    while text := pipe.recv():
        try:
            pipe.send(run_form(resolve(parse(text), store.schema), store, timeout))
        except Exception as error:
            pipe.send(describe(error))


def attempt(case: Case, store: Store, route: str, run: Callable[[Term], list[Row]], scorer: ModuleType) -> Outcome:
    outcome = Outcome(route)
    try:
        form = lift(case["query"], store.schema)
        outcome = replace(outcome, form=show(form))
        rows = run(form)
    except Exception as error:
        return replace(outcome, failure=describe(error))
    if scorer.rows_right(case, rows, strict=False):
        return outcome
    tied = ", where the gold query leaves a tie open" * ("tie" in case.get("tags", ()))
    return replace(outcome, failure=f"other rows{tied}", got=rows[:5])


def measure(
    cases: list[Case], routes: Sequence[str], timeout: float, scorer: ModuleType
) -> Iterator[tuple[Case, Outcome]]:
    for (path,), sharing in groupby(sorted(cases, key=lambda case: case["paths"]), key=lambda case: case["paths"]):
        with (
            TemporaryDirectory() as folder,
            closing(SqliteStore(path)) as store,
            closing(GraphProcess(triples := Path(folder, "graph.nt"), timeout)) as graph,
        ):
            if "sparql" in routes:
                write_graph(store, triples)
            runners: dict[str, Callable[[Term], list[Row]]] = {
                "sql": partial(run_form, store=store, timeout=timeout),
                "sparql": graph.run,
            }
            for case in sharing:
                yield from ((case, attempt(case, store, route, runners[route], scorer)) for route in routes)


def report(route: str, results: list[tuple[Case, Outcome]]) -> None:
    kept = [outcome for _, outcome in results]
    scored = [outcome for case, outcome in results if "null" not in case.get("tags", ())]
    for title, outcomes in ((route, scored), (f"{route}, with `null` kept", kept)):
        lifted, right = sum(bool(each.form) for each in outcomes), sum(not each.failure for each in outcomes)
        total = len(outcomes) or 1
        print(f"{title}: cases={len(outcomes)} lifted={lifted / total:.1%} right={right / total:.1%} ({right})")
    for reason, times in Counter(_kind(each.failure) for each in scored if each.failure).most_common(REASONS_SHOWN):
        print(f"{times:7}  {reason}")


def _kind(failure: str) -> str:
    """A failure without what is particular to its case."""
    return re.sub(r"""(?<=ill typed: ).*(?= is a)|`.*?`|'.*'|".*\"""", "…", failure)


def load_scorer(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("score", path)
    if not (path.is_file() and spec and spec.loader):
        sys.exit(f"{path} is not the scorer; give its path with --scorer")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--scorer", type=Path, help=f"the path of the scorer; by default {SCORER} beside the suites")
    parser.add_argument("--failures", type=Path, help="write the cases that went wrong here")
    parser.add_argument("--through", nargs="+", choices=ROUTES, default=ROUTES)
    parser.add_argument("--limit", type=int, help="a seeded sample of this many cases")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for one query")
    args = parser.parse_args()

    scorer = load_scorer(args.scorer or args.suite.resolve().parents[2] / SCORER)
    cases = [case for case in scorer.read(args.suite) if "empty-db" not in case.get("tags", ())]
    if args.limit and args.limit < len(cases):
        cases = random.Random(0).sample(cases, args.limit)
    results = list(measure(cases, args.through, args.timeout, scorer))
    for route in args.through:
        report(route, [(case, outcome) for case, outcome in results if outcome.route == route])
    if args.failures:
        records = (case | asdict(outcome) for case, outcome in results if outcome.failure)
        lines = (json.dumps(record, ensure_ascii=False, default=str) + "\n" for record in records)
        args.failures.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
