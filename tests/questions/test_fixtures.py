"""The questions of fixtures/questions.yaml, with SQLite as the oracle."""

import csv
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest
import yaml

import kbqa

FIXTURES = Path(__file__).parents[2] / "fixtures"
SOURCES = {
    "geography": ["geography.sqlite", "geography.ttl"],
    "people": ["people.sqlite", "people.ttl"],
    "shop": ["shop"],
}
CASES = [
    pytest.param(name, source, question, sql, id=f"{source}: {question}")
    for name, questions in yaml.safe_load((FIXTURES / "questions.yaml").read_text(encoding="utf-8")).items()
    for source in SOURCES[name]
    for question, sql in questions.items()
]


@cache
def opened(source):
    return kbqa.open(FIXTURES / source, disable=["embeddings"])


def oracle(name, sql):
    with closing(sqlite3.connect(":memory:")) as db:
        for script in FIXTURES.glob(f"{name}.sql"):
            db.executescript(script.read_text(encoding="utf-8"))
        for path in FIXTURES.glob(f"{name}/*.csv"):
            header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
            db.execute(f"CREATE TABLE {path.stem} ({', '.join(f'{column} NUMERIC' for column in header)})")
            db.executemany(f"INSERT INTO {path.stem} VALUES ({', '.join('?' * len(header))})", rows)
        return db.execute(sql).fetchall()


@pytest.mark.parametrize(("name", "source", "question", "sql"), CASES)
def test_question(name, source, question, sql, assert_rows):
    expected, answer = oracle(name, sql), opened(source).ask(question)
    assert expected
    assert_rows(answer, expected)
    assert_rows(opened(source).query(answer.logical_form), expected)
