"""The two commands as processes, by way of the examples in their pages."""

import asyncio
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from mcp import Client, StdioServerParameters

import kbqa
from kbqa.cli.serve import mcp, serve
from kbqa.server.listening import listen

SERVER, AGENTS = (Path(f"docs/{name}.md").read_text(encoding="utf-8") for name in ("server", "agents"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.fixture(autouse=True)
def kbqa_on_the_path(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.delenv("KBQA_TOKEN", raising=False)


@contextmanager
def started(*command):
    """Gives the link that it prints. It must then end on Ctrl-C, with no more said."""
    with subprocess.Popen(
        [*command, "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            yield process.stdout.readline().split()[-1]
            process.send_signal(signal.SIGINT)
            assert process.wait(20) in (-signal.SIGINT, 130)
            assert (process.stdout.read(), process.stderr.read()) == ("Press Ctrl-C to stop.\n", "")
        finally:
            process.kill()


def test_the_server_of_the_example_opens_a_browser_and_answers(monkeypatch, tmp_path):
    start, request = blocks(SERVER, "sh")
    os.mkfifo(opened := tmp_path / "opened")
    monkeypatch.setenv("BROWSER", f"""sh -c 'echo "$0" > {opened}' %s""")
    with started(*shlex.split(start), "--open") as link:
        assert opened.read_text().strip() == link and link.startswith("http://127.0.0.1:")
        curl = [*shlex.split(request.replace("http://127.0.0.1:8765/", link)), "--noproxy", "*"]
        assert json.loads(subprocess.check_output(curl))["rows"] == [[80]]


@pytest.mark.parametrize("given", ["", "a-token-for-these-tests"])
def test_only_a_generated_token_is_printed(monkeypatch, given):
    monkeypatch.setenv("KBQA_TOKEN", given)
    with started("kbqa", "serve", "fixtures/shop", "--allow-host", "data.test") as link:
        url, _, printed = link.partition("#token=")
        assert bool(printed) != bool(given)
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            assert client.get("/api/schema").status_code == 401
            assert client.get("/api/schema", headers={"Authorization": f"Bearer {printed or given}"}).is_success


def test_ctrl_c_does_not_wait_for_a_slow_query():
    cities, people = (
        joint.join(f"{name}({x})" for x in "abcde") for name, joint in [("city", " ∧ "), ("population", " + ")]
    )
    form = f"count(λa.λb.λc.λd.λe.{cities} ∧ {people} < 0)"
    with started("kbqa", "serve", "fixtures/geography.sqlite") as link:
        httpx.get(link, timeout=60, trust_env=False)
        with pytest.raises(httpx.ReadTimeout):
            httpx.post(f"{link}api/query", json={"form": form}, timeout=1, trust_env=False)


def test_a_port_that_is_taken():
    with listen("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(kbqa.OptionError, match=f"cannot listen on port {port} .* in use"):
            listen("127.0.0.1", port)
        with listen("127.0.0.1", port, or_any=True) as second:
            assert second.getsockname()[1] != port


@pytest.mark.parametrize(("command", "module", "package"), [(serve, "app", "fastapi"), (mcp, "agents", "mcp.types")])
def test_a_missing_extra_says_how_to_install_it(monkeypatch, command, module, package):
    monkeypatch.delitem(sys.modules, f"kbqa.server.{module}", raising=False)
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(kbqa.MissingExtraError, match=rf"pip install '.\[{command.__name__}\]'"):
        command(["fixtures/shop"])


def test_the_documented_requests_are_the_real_ones():
    exec(blocks(SERVER, "python")[0], names := {})
    paths = names["app"].openapi()["paths"]
    real = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"^\| `([A-Z]+ /\S+)`", SERVER, re.MULTILINE)) == real


def test_an_agent_uses_every_tool_over_stdio():
    async def session():
        entry = json.loads(blocks(AGENTS, "json")[0])["mcpServers"]["shop"]
        async with Client(StdioServerParameters(**entry, env=dict(os.environ)), message_handler=overhear) as client:
            return {tool: await client.call_tool(tool, arguments) for tool, arguments in calls.items()}

    async def overhear(message):
        stray.append(message)

    stray = []
    calls = {
        "ask": {"question": "How many orders are there?"},
        "run_form": {"form": "count(λx.customer(x))"},
        "describe_schema": {"name": "product"},
        "find_values": {"text": "laptop"},
    }
    asked, run, described, found = (result.structured_content for result in asyncio.run(session()).values())
    assert (asked["rows"], run["rows"], described["size"], found["values"][0]["value"]) == (
        [[80]],
        [[25]],
        15,
        "Laptop",
    )
    assert not stray  # a line of standard output that is not of the protocol would be here
    assert set(re.findall(r"^\| `(\w+)` \| `", AGENTS, re.MULTILINE)) == calls.keys()


def test_the_python_example_of_an_agent(capfd, monkeypatch):
    # The SDK hands on few variables, and the test's cache must be among them.
    monkeypatch.setattr("mcp.client.stdio.get_default_environment", lambda: dict(os.environ))
    exec(blocks(AGENTS, "python")[0], {})
    assert capfd.readouterr().out == "[[80]]\n"
