"""The plugin holds kbqa to the rows of fixtures/*.kbqa.yaml. Here those are held to SQLite, the oracle."""

import csv
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

import kbqa
from kbqa.evaluation.cases import locate
from kbqa.evaluation.differences import difference
from kbqa.evaluation.yaml_suite import read_yaml_suite

FIXTURES = Path(__file__).parents[2] / "fixtures"
CASES = [
    pytest.param(name, case, id=f"{name}: {case.id}")
    for name in ("geography", "people", "shop")
    for case in read_yaml_suite(FIXTURES / f"{name}.kbqa.yaml").cases
]


@cache
def opened(source):
    return kbqa.open(source, disable=["embeddings"])


def oracle(name, sql):
    with closing(sqlite3.connect(":memory:")) as db:
        for script in FIXTURES.glob(f"{name}.sql"):
            db.executescript(script.read_text(encoding="utf-8"))
        for path in FIXTURES.glob(f"{name}/*.csv"):
            header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
            db.execute(f"CREATE TABLE {path.stem} ({', '.join(f'{column} NUMERIC' for column in header)})")
            db.executemany(f"INSERT INTO {path.stem} VALUES ({', '.join('?' * len(header))})", rows)
        return db.execute(sql).fetchall()


@pytest.mark.parametrize(("name", "case"), CASES)
def test_the_expected_rows_are_those_of_sqlite(name, case):
    rows = oracle(name, case.query)
    if case.answer in ([["true"]], [["false"]]):  # SQLite has no booleans
        rows = [(bool(cell),) for (cell,) in rows]
    assert rows and not difference(case.answer, rows, ordered=case.ordered)


@pytest.mark.parametrize(("name", "case"), CASES)
def test_the_form_that_is_shown_gives_them_too(name, case, assert_rows):
    kb = opened(*map(locate, case.sources))
    assert_rows(kb.query(kb.ask(case.question).logical_form), oracle(name, case.query))
