"""What the servers add to a question, and whether they hold under load.

    python benchmarks/serving.py SUITE.jsonl [--questions 320] [--seconds 60]

Each line of a suite holds a "question" and its "sources", as paths from the suite's folder. `kbqa serve` and `kbqa mcp`
run as they do for users, in processes of their own. Each of the three is warmed with other questions, and then gets
each question once, in turn and in rotating order. The time includes the client's: `http.client` on a connection that
it keeps, and the MCP SDK's own. HTTP sends all the rows, and MCP its default page.

The load check gives each client a conversation of its own about fixtures/shop, with the same follow-ups after different
openings, and compares every reply with what that conversation got when it was alone.
"""

import argparse
import asyncio
import json
import os
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from http.client import HTTPConnection, HTTPException
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

from mcp import Client, StdioServerParameters

import kbqa

TODAY = "2025-01-15"
WARMING = 4
SHOP = Path(__file__).parents[1] / "fixtures" / "shop"
OPENINGS = [
    f"how many {status} orders were there in {year}"
    for year, status in product((2022, 2023, 2024), ("delivered", "returned", "cancelled"))
]
FOLLOW_UPS = ["by ship mode", "only express"]
OTHERS = ["total amount by category", "the top 3 customers by total amount", "how many unicorns are there"]


class Http:
    def __init__(self, address: str) -> None:
        self._connection = HTTPConnection(address, timeout=120)

    def post(self, path: str, **body: object) -> Any:
        self._connection.request("POST", f"/api/{path}", json.dumps(body), {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        reply = json.loads(response.read())
        if response.status >= 300:
            raise kbqa.KbqaError(reply["message"])
        return reply

    def close(self) -> None:
        self._connection.close()


def command(name: str, sources: tuple[Path, ...]) -> list[str]:
    return ["-m", "kbqa", name, *map(str, sources), "--today", TODAY]


@contextmanager
def serving(*sources: Path) -> Iterator[str]:
    arguments = [sys.executable, *command("serve", sources), "--port", "0", "--no-open"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield urlsplit(process.stdout.readline().split()[-1]).netloc
        finally:
            process.terminate()


async def timings(sources: tuple[Path, ...], warming: list[str], questions: list[str]) -> dict[str, list[float]]:
    seconds = defaultdict(list)
    with kbqa.open(*sources, today=TODAY) as kb, serving(*sources) as address, closing(Http(address)) as http:
        parameters = StdioServerParameters(command=sys.executable, args=command("mcp", sources), env=dict(os.environ))
        async with Client(parameters) as agent:

            async def by_library(question: str) -> bool:
                return kb.ask(question).answered

            async def by_http(question: str) -> bool:
                return bool(http.post("ask", question=question)["answered"])

            async def by_mcp(question: str) -> bool:
                result = await agent.call_tool("ask", {"question": question})
                if result.is_error:
                    raise kbqa.KbqaError(result.content)
                return bool(result.structured_content["answered"])

            ways = [("library", by_library), ("HTTP", by_http), ("MCP", by_mcp)]
            for (_, ask), question in product(ways, warming):
                await ask(question)
            for turn, question in enumerate(questions):
                outcomes = set()
                for name, ask in islice(cycle(ways), turn % 3, turn % 3 + 3):
                    start = perf_counter()
                    outcomes.add(await ask(question))
                    seconds[name].append(perf_counter() - start)
                assert len(outcomes) == 1, f"only some of the three answered {question!r}"
    return seconds


def cost(suite: Path, count: int) -> bool:
    groups = defaultdict(list)
    for item in map(json.loads, suite.read_text(encoding="utf-8").splitlines()):
        groups[tuple(suite.parent / each for each in item["sources"])].append(item["question"])
    seconds = defaultdict(list)
    for sources, questions in groups.items():
        random.Random(0).shuffle(questions)
        timed = questions[WARMING:][: max(count // len(groups), 1)]
        for name, each in asyncio.run(timings(sources, questions[:WARMING], timed)).items():
            seconds[name] += each
    base = median(seconds["library"])
    print(f"{len(seconds['library'])} warm questions on {len(groups)} sources")
    for name in "library", "HTTP", "MCP":
        middle, high = median(seconds[name]), quantiles(seconds[name], n=10)[-1]
        print(f"  {name:8} median {1e3 * middle:5.1f} ms  {middle / base:.2f}x   90th percentile {1e3 * high:5.1f} ms")
    return max(map(median, seconds.values())) <= 1.5 * base


@dataclass
class Load:
    requests: int = 0
    errors: int = 0
    different: int = 0  # from the reply that the same conversation got alone


def converse(http: Http, client: int) -> Iterator[Any]:
    path = f"conversations/{http.post('conversations')['id']}/ask"
    for question in OPENINGS[client % len(OPENINGS)], *FOLLOW_UPS, OTHERS[client % len(OTHERS)]:
        yield http.post(path, question=question)


def under_load(address: str, clients: int, seconds: float) -> Load:
    with closing(Http(address)) as http:
        alone = [list(converse(http, client)) for client in range(clients)]
    for turn in range(1, 1 + len(FOLLOW_UPS)):  # or a context that strayed would not show
        assert all(replies[turn]["followed_up"] for replies in alone), "a follow-up was not taken as one"
        assert len({replies[turn]["logical_form"] for replies in alone}) == min(clients, len(OPENINGS))
    deadline = perf_counter() + seconds

    def run(client: int) -> Load:
        load = Load()
        with closing(Http(address)) as http:
            while perf_counter() < deadline:
                try:
                    for reply, expected in zip(converse(http, client), alone[client], strict=True):
                        load.requests += 1
                        load.different += reply != expected
                except (kbqa.KbqaError, OSError, HTTPException) as error:
                    print(error, file=sys.stderr)
                    load.errors += 1
                    http.close()
        return load

    with ThreadPoolExecutor(clients) as pool:
        return Load(*map(sum, zip(*map(astuple, pool.map(run, range(clients))), strict=True)))


def load(clients: int, seconds: float) -> bool:
    with serving(SHOP) as address:
        seen = under_load(address, clients, seconds)
    print(f"{clients} clients for {seconds:g} s: {seen.requests:,} questions, {seen.errors} errors, ", end="")
    print(f"{seen.different} replies unlike those to one client")
    return not (seen.errors or seen.different)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path, nargs="?", help="without one, only the load is checked")
    parser.add_argument("--questions", type=int, default=320, help="at most, shared evenly among the sources")
    parser.add_argument("--seconds", type=float, default=60, help="of load; 0 for none")
    parser.add_argument("--clients", type=int, default=8)
    given = parser.parse_args()
    cheap = not given.suite or cost(given.suite, given.questions)
    sound = not given.seconds or load(given.clients, given.seconds)
    sys.exit(0 if cheap and sound else 1)


if __name__ == "__main__":
    main()
