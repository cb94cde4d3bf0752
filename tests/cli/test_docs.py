import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

from kbqa.cli.commands import app
from kbqa.cli.options import DEFAULTS

ROOT = typer.main.get_command(app)
PAGE = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")


def test_every_command_has_a_section():
    assert set(re.findall(r"^## `kbqa (\w+)", PAGE, re.MULTILINE)) == set(ROOT.commands)


def test_the_documented_options_are_the_real_ones():
    parameters = [each for command in [ROOT, *ROOT.commands.values()] for each in command.params]
    options = {name for each in parameters for name in each.opts if name.startswith("--")}
    assert set(re.findall(r"^\| `(--[\w-]+)", PAGE, re.MULTILINE)) == options | {"--help"}


def test_ask_takes_every_option_of_open():
    assert {each.name for each in ROOT.commands["ask"].params} >= DEFAULTS.keys()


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
