"""Each feature through each interface, at a usual size and at 10 and 100 times that, as a table in Markdown.

    python benchmarks/table.py FOLDER SUITE.jsonl [--only CSV teach] [--times 1 10] [--interfaces Library HTTP]

The data and the cache are kept in the folder. The suite has questions on passages, as for `large.py text`. `--only`
keeps the rows whose feature has one of those words. At 100 times the size, first openings and many lessons take long,
so only the first interface runs them unless `--all` is given.

An opening lasts from the start of the process until it is ready. Other times are medians of different calls after one
that warms up, and include the client's. A command does one thing and ends, so its time is that of one whole process,
with its opening. Memory is the peak so far of kbqa's processes together. A star marks a cell in which a question was
declined or a lesson unexplained, and a dash what an interface does not offer.
"""

import argparse
import os
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

import table_interfaces as by
from large import empty, timed
from table_inputs import DIALOGUE, FORMS, USUAL, Inputs, lessons
from table_interfaces import Memory

import kbqa

INTERFACES = {"Library": by.library, "Command": by.command_line, "HTTP": by.http, "MCP": by.mcp}
LACKING = {"Command": {"open", "follow_up"}, "HTTP": {"evaluate"}, "MCP": {"follow_up", "choose", "teach", "evaluate"}}
LONG = 100  # times the usual size
UNITS = {"CSV": "rows", "SQLite": "names", "graph": "triples", "documents": "passages"}


@dataclass(frozen=True)
class Step:
    feature: str
    call: str
    bodies: Sequence[dict[str, Any]] = ()  # if there are several, the first warms up


@dataclass(frozen=True)
class Session:
    """Steps that one process takes in turn."""

    source: Path
    size: str
    steps: Sequence[Step]
    cached: bool = True
    long: bool = False


def sessions(inputs: Inputs, times: int) -> Iterator[Session]:
    further = {
        "CSV": [
            Step("CSV: run a form", "query", [{"form": each} for each in FORMS]),
            Step("CSV: follow up", "follow_up", [{"question": each} for each in DIALOGUE]),
            Step("CSV: teach one lesson", "teach", [{"lessons": [each]} for each in lessons(4)]),
        ],
        "documents": [Step("documents: multiple choice", "choose", [*inputs.choices()])],
    }
    for kind, unit in UNITS.items():
        source, size = inputs.source(kind, count := USUAL[kind] * times), f"{count:,} {unit}"
        asking = Step(f"{kind}: ask", "ask", [{"question": each} for each in inputs.questions(kind)])
        first = Step(f"{kind}: first opening", "first", asking.bodies[:1])
        yield Session(source, size, [first], cached=False, long=times >= LONG)
        yield Session(source, size, [Step(f"{kind}: cached opening", "open"), asking, *further.get(kind, ())])
    usual, many, asked = inputs.source("CSV", USUAL["CSV"]), USUAL["lessons"] * times, USUAL["suite"] * times
    teaching = Step("teach many lessons", "teach", [{"lessons": lessons(many)}])
    yield Session(usual, f"{many:,} lessons", [teaching], long=times >= LONG)
    suite = str(inputs.evaluation(asked))
    yield Session(usual, f"{asked:,} questions", [Step("eval", "evaluate", [{"suite": suite}])])


def measure(source: Path, steps: Sequence[Step], interface: str) -> Iterator[str]:
    """A cell for each step."""
    Memory.peak, whole = 0.0, interface == "Command"
    with ExitStack() as stack:
        opening, calls = timed(partial(stack.enter_context, INTERFACES[interface](source)))
        for step in steps:
            if step.call in ("first", "open") and not whole:
                runs = [(opening, True)]
            elif whole:
                Memory.peak = 0.0
                runs = [timed(partial(calls["ask" if step.call == "first" else step.call], **step.bodies[0]))]
            else:
                runs = [timed(partial(calls[step.call], **body)) for body in step.bodies]
            seconds, outcomes = zip(*(runs[1:] or runs), strict=True)
            yield f"{duration(median(seconds))}, {1000 * Memory.look():,.0f} MB{'' if all(outcomes) else ' *'}"


def duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{1000 * seconds:.{0 if seconds >= 0.01 else 1}f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORD")
    parser.add_argument("--times", type=int, nargs="+", default=[1, 10, 100], help="the usual size")
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, default=[*INTERFACES])
    parser.add_argument("--all", action="store_true", help="run the long ones through every interface")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    os.environ["KBQA_CACHE"] = str(cache := args.folder / "kbqa-cache")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installation has bytecode
    os.environ.setdefault("PYTHONPYCACHEPREFIX", str(args.folder / "bytecode"))
    inputs = Inputs(args.folder, args.suite)
    warm_up(inputs, args.interfaces)
    cells, held = defaultdict[str, dict[str, dict[str, str]]](dict), set[Path]()
    for session in (session for times in args.times for session in sessions(inputs, times)):
        wanted = [step for step in session.steps if any(word in step.feature for word in args.only)]
        for interface in args.interfaces:
            if not (steps := [step for step in wanted if step.call not in LACKING.get(interface, ())]):
                continue
            if session.long and not args.all and interface != args.interfaces[0]:
                cells[steps[0].feature][session.size][interface] = "not run"
                continue
            if not session.cached:
                empty(cache)
                held.clear()
            elif session.source not in held:
                with by.library(session.source):
                    pass
            held.add(session.source)
            for step, cell in zip(steps, measure(session.source, steps, interface), strict=True):
                cells[step.feature].setdefault(session.size, {})[interface] = cell
                print(f"{step.feature}, {session.size}, {interface}: {cell}", file=sys.stderr)
    print(f"| Feature | Size | {' | '.join(args.interfaces)} |\n|{' --- |' * (2 + len(args.interfaces))}")
    for feature, sizes in cells.items():
        for at, (size, row) in enumerate(sizes.items()):
            print(
                "|", " | ".join(["" if at else feature, size, *(row.get(each, "-") for each in args.interfaces)]), "|"
            )


def warm_up(inputs: Inputs, interfaces: Sequence[str]) -> None:
    """Compile the bytecode and convert the models, which is done once on each machine."""
    by.python("-m", "compileall", *kbqa.__path__)
    for interface, kind in dict.fromkeys([*product(["Library"], UNITS), *product(interfaces, ["CSV"])]):
        with INTERFACES[interface](inputs.source(kind, USUAL[kind])) as calls:
            calls["ask"](question=inputs.questions(kind)[0])


if __name__ == "__main__":
    main()
