"""How long a warm question takes, beside the least that a tool built on a language model must do.

    pip install -e '.[bench]'
    python benchmarks/speed.py SUITE.jsonl...

Each line of a suite holds a "question" and its "sources", as paths from the suite's folder. The baseline is a very
small model that reads a short prompt and writes a short query, on the same CPU in the same run.

The baseline is the fastest of two precisions on one core and on all, with its key-value cache and without loading.
Each question is asked once, after other questions have warmed its source, and is timed from its text to its rows.
"""

import argparse
import gc
import json
import math
import os
import platform
import random
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import astuple, dataclass, field
from functools import partial, reduce
from itertools import product
from operator import add
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import torch
import transformers

import kbqa

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PRECISIONS = ("float32", "bfloat16")
TOKENS_READ = 400
TOKENS_WRITTEN = 40
WARMING_CLASSES = 3

Sources = tuple[Path, ...]


@dataclass
class Timings:
    """In seconds."""

    opening: list[float] = field(default_factory=list)
    warming: list[float] = field(default_factory=list)
    answered: list[float] = field(default_factory=list)
    asked: list[float] = field(default_factory=list)  # declined and failed questions too
    failures: int = 0


def pooled(parts: Sequence[Timings]) -> Timings:
    return Timings(*(reduce(add, column) for column in zip(*map(astuple, parts), strict=True)))


def seconds(action: Callable[[], object]) -> float:
    start = perf_counter()
    action()
    return perf_counter() - start


# The baseline


def time_baseline(precision: str, threads: int, repeats: int) -> float:
    torch.set_num_threads(threads)
    model = transformers.AutoModelForCausalLM.from_pretrained(MODEL, dtype=getattr(torch, precision)).eval()
    prompt = torch.randint(model.config.vocab_size, (1, TOKENS_READ), generator=torch.Generator().manual_seed(0))
    generate(model, prompt)
    return median(seconds(partial(generate, model, prompt)) for _ in range(repeats))


def generate(model: Any, prompt: torch.Tensor) -> None:
    with torch.inference_mode():
        output = model.generate(
            prompt,
            attention_mask=torch.ones_like(prompt),
            do_sample=False,
            use_cache=True,
            min_new_tokens=TOKENS_WRITTEN,
            max_new_tokens=TOKENS_WRITTEN,
        )
    assert output.shape == (1, TOKENS_READ + TOKENS_WRITTEN)


# kbqa


def read_suite(path: Path, limit: int | None) -> dict[Sources, list[str]]:
    """The different questions on each set of sources. `limit` takes the same random sample every time."""
    with path.open(encoding="utf-8") as lines:
        cases = [json.loads(line) for line in lines if line.strip()]
    pairs = [*dict.fromkeys((tuple(path.parent / s for s in case["sources"]), case["question"]) for case in cases)]
    random.Random(0).shuffle(pairs)
    questions = defaultdict(list)
    for sources, question in pairs[:limit]:
        questions[sources].append(question)
    return questions


def time_suite(suite: dict[Sources, list[str]], disable: Sequence[str]) -> Timings:
    timings = Timings()
    for sources, questions in suite.items():
        start = perf_counter()
        with kbqa.open(*sources, disable=disable) as kb:
            timings.opening.append(perf_counter() - start)
            timings.warming.append(seconds(partial(warm, kb, questions)))
            for question in questions:
                time_question(kb, question, timings)
    return timings


def warm(kb: kbqa.KnowledgeBase, timed: Collection[str]) -> None:
    taken = {words(question) for question in timed}
    for question in warming_questions(kb):
        if words(question) not in taken:
            kb.ask(question)


def warming_questions(kb: kbqa.KnowledgeBase) -> Iterator[str]:
    """Made from the schema, with strange and misspelt words so that whatever loads late is loaded."""
    for schema in kb.schemas:
        for cls in sorted(schema.classes.values(), key=lambda each: -each.size)[:WARMING_CLASSES]:
            yield f"count every {cls.phrase}"
            yield f"which {cls.phrase} has the tallest marmalade in Zanzibarr?"
            for prop in schema.properties_of(cls)[:1]:
                yield f"count every {cls.phrase} that has a {prop.phrase}"


def words(question: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", question.casefold()))


def time_question(kb: kbqa.KnowledgeBase, question: str, timings: Timings) -> None:
    start = perf_counter()
    try:
        answered = kb.ask(question).answered
    except kbqa.KbqaError:
        answered = False
        timings.failures += 1
    timings.asked.append(perf_counter() - start)
    if answered:
        timings.answered.append(timings.asked[-1])


# The report


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", cpuinfo.read_text()) if cpuinfo.exists() else None
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    load = f", load {os.getloadavg()[0]:.1f} at the start" if hasattr(os, "getloadavg") else ""
    return f"{named[1] if named else platform.machine()}, {cores} cores, {platform.system()}{load}"


def software() -> str:
    return f"Python {platform.python_version()}, torch {torch.__version__}, transformers {transformers.__version__}"


def spread(label: str, times: Sequence[float]) -> str:
    if not times:
        return f"  {label:<9}{0:>6}"
    p95 = sorted(times)[math.ceil(0.95 * len(times)) - 1]
    return f"  {label:<9}{len(times):>6}   median {median(times) * 1000:8.1f} ms   p95 {p95 * 1000:8.1f} ms"


def report(timings: Timings, baseline: float) -> Iterator[str]:
    for label, times in ("answered", timings.answered), ("all", timings.asked):
        yield spread(label, times) + (f"   baseline / median {baseline / median(times):.0f}" if times else "")
    yield spread("open", timings.opening)
    yield spread("warm up", timings.warming)
    if timings.failures:
        yield f"  {timings.failures} of the questions raised an error"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suites", nargs="+", type=Path, metavar="SUITE.jsonl")
    parser.add_argument("--limit", type=int, help="time only this many questions of each suite")
    parser.add_argument("--repeats", type=int, default=5, help="timed runs of the baseline in each set-up")
    args = parser.parse_args()
    suites = {path: read_suite(path, args.limit) for path in args.suites}

    print(f"{hardware()}\n{software()}\n\n{MODEL}, reading {TOKENS_READ} tokens and writing {TOKENS_WRITTEN}")
    transformers.logging.disable_progress_bar()
    setups = product(PRECISIONS, sorted({1, torch.get_num_threads()}))
    baselines = {setup: time_baseline(*setup, args.repeats) for setup in setups}
    baseline = min(baselines.values())
    for (precision, threads), time in baselines.items():
        chosen = "   the baseline" * (time == baseline)
        print(f"  {precision:<9}{args.repeats:>6}   median {time * 1000:8.1f} ms   {threads} thread(s){chosen}")
    gc.collect()
    gc.freeze()  # or each full collection during a question would walk all of PyTorch's objects
    for title, disable in (("Default settings", ()), ("The grammar alone", ("learned",))):
        timed = []
        for path, suite in suites.items():
            timed.append(time_suite(suite, disable))
            print("", f"{title}: {path}", *report(timed[-1], baseline), sep="\n", flush=True)
        if len(timed) > 1:
            print("", f"{title}: all suites", *report(pooled(timed), baseline), sep="\n")


if __name__ == "__main__":
    main()
