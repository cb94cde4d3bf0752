import inspect
import io
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import typer

import kbqa
from kbqa.cli.commands import app
from kbqa.cli.options import DEFAULTS
from kbqa.cli.shell.session import COMMANDS

ROOT = typer.main.get_command(app)
OWN_PAGES = {
    "serve": "server.md",
    "mcp": "agents.md",
    "eval": "testing.md",
    "teach": "teaching.md",
    "lessons": "teaching.md",
}
PAGE = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")


def test_every_command_has_a_section():
    assert set(re.findall(r"^## `kbqa (\w+)", PAGE, re.MULTILINE)) == set(ROOT.commands)


def documented(page):
    return set(re.findall(r"^\| `(--[\w-]+)", Path("docs", page).read_text(encoding="utf-8"), re.MULTILINE))


def options_of(*commands):
    return {name for command in commands for each in command.params for name in each.opts if name.startswith("--")}


def test_the_documented_options_are_the_real_ones():
    here = [command for name, command in ROOT.commands.items() if name not in OWN_PAGES]
    assert documented("command-line.md") == options_of(ROOT, *here) | {"--help"}


@pytest.mark.parametrize(("name", "page"), OWN_PAGES.items())
def test_a_command_with_a_page_of_its_own(name, page):
    assert f"]({page})" in PAGE.partition(f"## `kbqa {name}")[2].partition("\n## ")[0]
    assert options_of(ROOT.commands[name]) <= documented(page) | documented("command-line.md")
    assert documented(page) <= options_of(*ROOT.commands.values())


@pytest.mark.parametrize("command", ["ask", "shell"])
def test_the_options_of_open_are_there_with_its_defaults(command):
    parameters = inspect.signature(kbqa.open).parameters.values()
    of_open = {each.name: each.default for each in parameters if each.kind is each.KEYWORD_ONLY}
    assert of_open == DEFAULTS | {"scorers": None, "llm": None}
    assert {each.name: each.default for each in ROOT.commands[command].params}.items() >= DEFAULTS.items()


def test_the_commands_of_the_shell_are_the_real_ones():
    assert re.findall(r"^\| `(/.*?)`", PAGE, re.MULTILINE) == [
        f"{name} {each.argument}".strip() for name, each in COMMANDS.items()
    ]


def test_the_session_shown_is_real(run, monkeypatch):
    command, session = re.search(r"```console\n\$ kbqa (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    typed = "\n".join(re.findall("^kbqa> (.*)", session, re.MULTILINE))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    monkeypatch.setenv("COLUMNS", "80")
    assert run(*shlex.split(command)).out.startswith(session)


@pytest.mark.parametrize("page", ["command-line.md", "project-file.md"])
def test_the_examples_run(run, page, tmp_path, monkeypatch):
    blocks = re.findall(r"```sh\n(.*?)```", Path("docs", page).read_text(encoding="utf-8"), re.DOTALL)
    shutil.copytree("fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks).splitlines():
        result = run(*shlex.split(line.partition(" > totals")[0])[1:])
        assert result.code == 0 and result.out, line


def test_the_schema_shown_is_real(run):
    (shown,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
    assert set(shown.splitlines()) <= set(run("schema", "fixtures/shop").lines)
