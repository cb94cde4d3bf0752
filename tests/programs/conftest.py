import sqlite3
from contextlib import closing

import pytest

from kbqa.learning.examples import opened

SCRIPT = """
CREATE TABLE team (id INTEGER PRIMARY KEY, name TEXT, town TEXT);
CREATE TABLE player (
    id INTEGER PRIMARY KEY, name TEXT, team_id REFERENCES team, coach_id REFERENCES player, role TEXT,
    weight_kg REAL, goals INTEGER, shots INTEGER, captain BOOLEAN, signed DATE, debut DATE
);
INSERT INTO team VALUES (1, 'Otters', 'Ashby'), (2, 'Herons', 'Ashby'), (3, 'Voles', 'Corfield'), (4, 'Newts', 'Dray');
INSERT INTO player VALUES
    (1, 'Ines', 1, NULL, 'back', 61, 4, 10, 1, '2019-03-01', '2019-03-09 14:00'),
    (2, 'Otto', 1, 1, 'wing', 80, 9, 30, 0, '2021-07-05', '2021-07-25 19:30'),
    (3, 'Wen', 2, 1, 'wing', 72, 2, 4, 0, '2021-11-30', '2021-12-01 14:00'),
    (4, 'Zola', 2, 3, 'back', NULL, 7, 20, 1, '2022-02-14', '2022-02-20 12:00'),
    (5, 'Hugo', 3, 1, 'wing', 95, 0, 5, NULL, '2022-08-01', '2022-08-11 19:30'),
    (6, 'Mina', 1, 2, 'keeper', 66, 1, 2, 0, '2022-09-09', '2022-09-10 14:00');
"""


@pytest.fixture(scope="package")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("programs") / "league.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(SCRIPT)
    return path


@pytest.fixture(scope="package")
def source(path):
    with opened(path) as source:
        yield source
