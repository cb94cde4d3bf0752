import signal
import sqlite3
import sys
import warnings
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest

from kbqa.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()


@pytest.fixture(autouse=True)
def in_the_checkout(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])


@pytest.fixture
def run(capsys, monkeypatch):
    """Calls the entry point in this process, which saves the start-up of another."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["kbqa", *map(str, arguments)])
        with warnings.catch_warnings(), pytest.raises(SystemExit) as ending:
            main()
        return Run(ending.value.code, *capsys.readouterr())

    handler = signal.getsignal(signal.SIGINT)
    yield run
    signal.signal(signal.SIGINT, handler)


@pytest.fixture
def items(tmp_path):
    """Makes a database with one table, `item`, from pairs of a name and a price."""

    def items(*rows):
        path = tmp_path / "items.sqlite"
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("CREATE TABLE item (id INTEGER PRIMARY KEY, name TEXT, price NUMERIC)")
            connection.executemany("INSERT INTO item (name, price) VALUES (?, ?)", rows)
        return path

    return items
