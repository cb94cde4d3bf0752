"""The pytest plugin. Every run of pytest loads it, so it imports the rest of kbqa only when it finds a suite."""

from pathlib import Path

import pytest

SUFFIXES = (".kbqa.yaml", ".kbqa.yml")
RECORDED = pytest.StashKey[dict[str, list[str]]]()  # for each file, a line for each entry that was written


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("kbqa").addoption(
        "--kbqa-record", action="store_true", help="Write the present answers into the *.kbqa.yaml files, as expected."
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "kbqa: a question of a *.kbqa.yaml file")
    config.stash[RECORDED] = {}
    if config.getoption("kbqa_record") and config.getoption("dist", "no") != "no":
        raise pytest.UsageError("--kbqa-record needs one process, since several would write one file: add -n 0")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not file_path.name.lower().endswith(SUFFIXES):
        return None
    from kbqa.evaluation.items import SuiteFile

    return SuiteFile.from_parent(parent, path=file_path)


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter", config: pytest.Config) -> None:
    for name, lines in config.stash[RECORDED].items():
        terminalreporter.section(f"recorded in {name}")
        for line in lines:
            terminalreporter.line(line)
