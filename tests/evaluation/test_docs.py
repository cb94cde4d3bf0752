import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

from kbqa.cli.commands import app
from kbqa.evaluation import evaluate

pytest_plugins = ["pytester"]

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/testing.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def folder(pytester):
    shutil.copytree(ROOT / "fixtures", pytester.path / "fixtures")
    (pytester.path / "states.kbqa.yaml").write_text(*blocks("yaml"), encoding="utf-8")
    return pytester.path


def test_the_suite_passes_and_its_failure_is_as_shown(folder, check):
    check("states.kbqa.yaml").assert_outcomes(passed=7, failed=1)  # one is yet to be recorded
    for line in blocks("sh")[0].splitlines():
        assert check(*shlex.split(line)[1:]).ret == 0
    path = folder / "states.kbqa.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("Oklahoma", "Kansas"), encoding="utf-8")
    assert blocks("text")[0] in check(path.name).stdout.str()


def test_the_commands_and_the_code_run(folder, check, run, capsys):
    check("states.kbqa.yaml", "--kbqa-record")
    capsys.readouterr()
    for line in blocks("sh")[1].splitlines():
        result = run(*shlex.split(line)[1:])
        assert result.code == 0 and "accuracy" in result.out, result.err
    exec(*blocks("python"), {})
    assert capsys.readouterr().out == "100.0 {} []\n[]\n" and (folder / "curve.svg").exists()


def test_the_json_lines_pass(folder):
    (folder / "a.jsonl").write_text(*blocks("json"), encoding="utf-8")
    assert evaluate("a.jsonl", disable=["reader", "reranker"], min_confidence=0.3).failures == []


def test_the_documented_options_are_the_real_ones():
    parameters = typer.main.get_command(app).commands["eval"].params
    options = {name for each in parameters for name in each.opts if name.startswith("--")}
    assert set(re.findall(r"^\| `(--[\w-]+)", PAGE, re.MULTILINE)) == options
