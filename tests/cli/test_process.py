"""What only a process of its own can show."""

import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "kbqa"]
STATES = "query", "fixtures/geography.sqlite", "λs.state(s)"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def spawn(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run([*COMMAND, *arguments], stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment)


def test_version():
    assert spawn("--version").stdout.decode().split() == ["kbqa", version("kbqa")]


def test_the_help_imports_none_of_the_library():
    listing = spawn("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    imported = {line.rpartition("|")[2].strip() for line in listing.splitlines()}
    assert "typer" in imported
    assert not imported & {"kbqa.answer", "numpy", "sqlglot", "duckdb", "yaml", "rich", "prompt_toolkit", "fastapi"}


def test_an_encoding_without_lambda():
    result = spawn(*STATES, "--explain", PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, b"")
    assert rb"\u03bbs.state(s)" in result.stdout


def test_csv_is_utf8_whatever_the_locale(items):
    result = spawn("query", items(("茶杯", 1)), "λi.item(i)", "--csv", PYTHONIOENCODING="ascii")
    assert result.stdout.decode() == "item\n茶杯\n"


def test_a_warning_is_one_line(tmp_path):
    result = spawn("ask", "fixtures/geography.sqlite", "Which states have unicorns?", KBQA_MODELS=str(tmp_path))
    (line,) = result.stderr.decode().splitlines()
    assert line.startswith("kbqa: warning: ")
    assert result.returncode == 1


@posix_only
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = spawn(*STATES, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        result = spawn(*STATES, stdout=full)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


INTERRUPTED = """
import signal, sys, tempfile
import kbqa.cli

def work(*arguments, **options):
    with tempfile.TemporaryDirectory():
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise RuntimeError("Query interrupted")  # as DuckDB does

signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background inherits SIG_IGN
{} = work
kbqa.cli.main()
"""


@posix_only
@pytest.mark.parametrize(("step", "unwinds"), [("kbqa.open", True), ("kbqa.KnowledgeBase.query", False)])
def test_ctrl_c_is_quiet(tmp_path, step, unwinds):
    command = [sys.executable, "-c", INTERRUPTED.format(step), *STATES]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"TMPDIR": str(tmp_path)})
    assert (result.returncode, result.stdout, result.stderr) == (-signal.SIGINT, b"", b"")
    assert (not any(tmp_path.iterdir())) == unwinds


INTERRUPTED_EARLY = """
import runpy, signal, sys

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, what: event == "import" and what[0] == "sqlglot" and signal.raise_signal(signal.SIGINT))
runpy.run_module("kbqa", run_name="__main__")
"""


@posix_only
def test_ctrl_c_is_quiet_while_libraries_load():
    result = subprocess.run([sys.executable, "-c", INTERRUPTED_EARLY, *STATES], capture_output=True)
    assert (result.returncode, result.stderr) == (-signal.SIGINT, b"")


@posix_only
@pytest.mark.parametrize(("stream", "arguments", "code"), [(1, STATES, 0), (2, ("schema", "gone.csv"), 2)])
def test_a_closed_stream(stream, arguments, code):
    result = subprocess.run([*COMMAND, *arguments], capture_output=True, preexec_fn=lambda: os.close(stream))
    assert (result.returncode, result.stdout, result.stderr) == (code, b"", b"")
