import re
from pathlib import Path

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
