"""The examples of the README and of the pages on questions run."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import kbqa

README, QUESTIONS = (Path(name).read_text(encoding="utf-8") for name in ("README.md", "docs/questions.md"))
TEXT = "".join(Path(f"docs/{name}.md").read_text(encoding="utf-8") for name in ("documents", "sources", "together"))


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", README + QUESTIONS + TEXT, re.DOTALL))
def test_python_examples_print_rows(code, capsys):
    exec(code, {})
    printed = capsys.readouterr().out
    assert printed.startswith("[(") and "[]" not in printed.splitlines()


def test_the_readme_shows_real_output():
    command, shown = re.search(r"```console\n\$ kbqa (.*?)\n(.*?)```", README, re.DOTALL).groups()
    printed = subprocess.check_output([sys.executable, "-m", "kbqa", *shlex.split(command)], encoding="utf-8")
    assert printed.split()[: len(shown.split()) - 1] == shown.split()[:-1]  # the last word is an ellipsis


@pytest.mark.parametrize(
    ("source", "question"),
    re.findall(r"\| `([\w.]+)` \| ([^|`]+) \|$", QUESTIONS.partition("## What can")[2], re.MULTILINE),
)
def test_example_questions_are_answered(source, question):
    with kbqa.open(f"fixtures/{source}") as kb:
        answer = kb.ask(question)
    assert answer.rows, answer.reason


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\(docs/([\w-]+\.md)", README)) == {path.name for path in Path("docs").glob("*.md")}


def test_the_readme_serves_what_the_page_on_the_server_does():
    """The tests of that page run the command."""
    [command] = re.findall(r"^kbqa serve \S+", README, re.MULTILINE)
    assert f"```sh\n{command}\n" in Path("docs/server.md").read_text(encoding="utf-8")
