"""The interfaces as `table.py` drives them. Each opens a source, and gives a function for each feature that it offers.

A function takes the keys of the HTTP request, and tells whether the question was answered or the lessons learnt.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from anyio.from_thread import start_blocking_portal
from large import children, peak_memory
from mcp import Client, StdioServerParameters
from serving import TODAY, Http, command, serving

Calls = dict[str, Callable[..., bool]]

_LOOK = 0.01  # seconds between looks at the memory of a command


class Memory:
    """The peak, in GB, of the processes that this one has started."""

    peak = 0.0

    @classmethod
    def look(cls) -> float:
        with suppress(OSError):  # one has just ended
            cls.peak = max(cls.peak, sum(map(peak_memory, children())))
        return cls.peak


def python(*arguments: object) -> bool:
    """Run it to its end."""
    with subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL) as process:
        while process.returncode is None:
            Memory.look()
            with suppress(subprocess.TimeoutExpired):
                process.wait(_LOOK)
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return not process.returncode


@contextmanager
def library(source: Path) -> Iterator[Calls]:
    arguments = [sys.executable, str(Path(__file__).with_name("table_library.py")), TODAY, str(source)]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def call(name: str, **body: object) -> bool:
            assert process.stdout
            print(json.dumps([name, body]), file=process.stdin, flush=True)
            return bool(json.loads(process.stdout.readline()))

        assert process.stdout and process.stdout.readline()
        yield {name: partial(call, name) for name in ("ask", "query", "follow_up", "choose", "teach", "evaluate")}


@contextmanager
def command_line(source: Path) -> Iterator[Calls]:
    kbqa = partial(python, "-m", "kbqa")

    def teach(lessons: list[dict[str, str]]) -> bool:
        with TemporaryDirectory() as folder:
            (file := Path(folder, "lessons.jsonl")).write_text("\n".join(map(json.dumps, lessons)), encoding="utf-8")
            return kbqa("teach", source, "--from", file, "--save", Path(folder, "kbqa.yaml"))

    yield {
        "ask": lambda question: kbqa("ask", source, question, "--today", TODAY),
        "query": lambda form: kbqa("query", source, form),
        "choose": lambda question, options: kbqa("choose", source, question, *(f"--option={o}" for o in options)),
        "teach": teach,
        "evaluate": lambda suite: kbqa("eval", suite),
    }


@contextmanager
def http(source: Path) -> Iterator[Calls]:
    with serving(source) as address, closing(Http(address)) as client:
        conversation = cache(lambda: client.post("conversations")["id"])

        def call(path: str, **body: object) -> bool:
            return bool(client.post(path, **body)["answered"])

        yield {name: partial(call, name) for name in ("ask", "query", "choose")} | {
            "follow_up": lambda question: call(f"conversations/{conversation()}/ask", question=question),
            "teach": lambda lessons: all(client.post("lessons", **each) for each in lessons),
        }


@contextmanager
def mcp(source: Path) -> Iterator[Calls]:
    server = StdioServerParameters(command=sys.executable, args=command("mcp", (source,)), env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as agent:

        def call(tool: str, **body: Any) -> bool:
            return bool(portal.call(agent.call_tool, tool, body).structured_content["answered"])

        yield {"ask": partial(call, "ask"), "query": partial(call, "run_form")}
