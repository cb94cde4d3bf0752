"""SQLite, running the original query, is the oracle for the form that is lifted from it."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from kbqa.compile import compile_form
from kbqa.compile.lift import lift
from kbqa.errors import LiftError
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show
from kbqa.stores.sqlite import SqliteStore
from kbqa.stores.store import Row

GARDEN = """
CREATE TABLE bed (id INTEGER PRIMARY KEY, name TEXT, soil TEXT, area REAL);
INSERT INTO bed VALUES (1, 'North', 'clay', 12), (2, 'South', 'loam', 30), (3, 'Pond', 'clay', NULL),
    (4, 'Gate', 'sand', 4.5), (5, 'Wall', 'loam', 8);
CREATE TABLE plant (
    id INTEGER PRIMARY KEY, name TEXT, colour TEXT, height INTEGER, price REAL, sown TEXT, tag TEXT,
    bed_id INTEGER REFERENCES bed (id)
);
INSERT INTO plant VALUES
    (1, 'Rose', 'red', 90, 12.5, '2021-03-04', '7', 1), (2, 'Tulip', 'red', 30, 2, '2022-10-01', 'b', 1),
    (3, 'Iris', 'blue', 60, 4, '2022-03-15', '5%', 2), (4, 'Rose', 'white', NULL, 14, '2023-05-20', '50', 2),
    (5, 'Fern', 'green', 45, 4, '2021-07-07', NULL, NULL), (6, 'Poppy', 'red', 50, 1, '2022-04-02', 'c', 2),
    (7, 'Reed', 'green', 150, 3, '2020-01-30', 'd', 3);
CREATE TABLE insect (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO insect VALUES (1, 'Bee'), (2, 'Moth'), (3, 'Wasp');
CREATE TABLE visits (insect_id INTEGER REFERENCES insect (id), plant_id INTEGER REFERENCES plant (id));
INSERT INTO visits VALUES (1, 1), (1, 3), (1, 6), (2, 1), (2, 4);
CREATE TABLE sprays (id INTEGER PRIMARY KEY, insect_id REFERENCES insect (id), bed_id REFERENCES bed (id));
INSERT INTO sprays VALUES (1, 3, 1), (2, 3, 1), (3, 2, 2);
CREATE TABLE shelf (shed INTEGER, level INTEGER, width INTEGER, PRIMARY KEY (shed, level));
INSERT INTO shelf VALUES (1, 1, 80), (1, 2, 60), (2, 1, 40);
CREATE TABLE tool (name TEXT, shed INTEGER, level INTEGER, FOREIGN KEY (shed, level) REFERENCES shelf (shed, level));
INSERT INTO tool VALUES ('Hoe', 1, 2), ('Rake', 2, 1), ('Saw', 1, 2);
"""
PLANTED = "FROM plant p JOIN bed b ON p.bed_id = b.id"
VISITED = "FROM insect i JOIN visits v ON v.insect_id = i.id JOIN plant p ON p.id = v.plant_id"
EVERY_BED = "FROM bed b LEFT JOIN plant p ON p.bed_id = b.id"

QUERIES = [
    # Columns and constants
    "SELECT * FROM bed",
    f"SELECT b.*, P.NAME {PLANTED}",
    "SELECT colour FROM plant",
    'SELECT "name" FROM plant WHERE colour = "red"',
    "SELECT name FROM plant WHERE height > '50' OR tag = 7",
    "SELECT name FROM plant WHERE 50 < height",
    "SELECT name FROM plant WHERE height != 'unknown'",
    "SELECT name, -price * (height - 2) + 1, CAST(height AS REAL) / 4 FROM plant",
    "SELECT name FROM plant WHERE strftime('%Y', sown) = '2022' AND CAST(strftime('%m', sown) AS INTEGER) < 5",
    "SELECT name FROM plant WHERE sown > '2022' AND sown <= '2022-10'",
    "SELECT name FROM plant WHERE sown LIKE '2022-03%' OR sown LIKE '2020-%'",
    "SELECT name FROM plant WHERE name LIKE 'r%' AND name NOT LIKE '%D' OR name LIKE '%li%'",
    "SELECT name FROM plant WHERE tag LIKE '5!%%' ESCAPE '!'",
    # Three truth values
    "SELECT id FROM plant WHERE NOT height > 50",
    "SELECT id FROM plant WHERE NOT (height > 50 AND colour = 'red')",
    "SELECT id FROM plant WHERE NOT (height > 50 OR colour = 'red')",
    "SELECT id FROM plant WHERE height NOT BETWEEN 45 AND 60",
    "SELECT id FROM plant WHERE height NOT IN (30, 45) AND colour IN ('red', 'white')",
    "SELECT id FROM plant WHERE tag NOT LIKE '5%'",
    "SELECT id FROM plant WHERE tag NOT LIKE '5!%%' ESCAPE '!'",
    "SELECT id FROM plant WHERE height IS NULL OR NOT bed_id IS NOT NULL",
    "SELECT name FROM bed WHERE id NOT IN (SELECT bed_id FROM plant)",
    "SELECT name FROM bed WHERE id NOT IN (SELECT bed_id FROM plant WHERE colour = 'red')",
    "SELECT id FROM plant WHERE bed_id NOT IN (SELECT id FROM bed WHERE soil = 'clay')",
    "SELECT id FROM plant WHERE bed_id NOT IN (SELECT id FROM bed WHERE soil = 'peat')",
    "SELECT id FROM plant WHERE (colour, bed_id) NOT IN (SELECT colour, bed_id FROM plant WHERE height > 80)",
    "SELECT id FROM plant WHERE height AND NOT 0",
    # Joins
    f"SELECT p.name, b.name {PLANTED} WHERE soil = 'clay'",
    "SELECT p.name, b.name FROM plant p, bed b WHERE b.id = p.bed_id",
    "SELECT i.name, p.id FROM insect i JOIN plant p ON p.id = v.plant_id JOIN visits v ON v.insect_id = i.id",
    "SELECT a.id, b.id FROM plant a JOIN plant b ON a.price = b.price AND a.id < b.id",
    "SELECT * FROM tool JOIN shelf USING (shed, level)",
    "SELECT name, width FROM tool NATURAL JOIN shelf",
    "SELECT name, width FROM tool JOIN shelf USING (shed)",
    "SELECT p.id, b.name FROM plant p LEFT JOIN bed b ON p.bed_id = b.id",
    "SELECT p.id FROM plant p LEFT JOIN bed b ON p.bed_id = b.id WHERE b.soil NOT LIKE 'c%' OR p.id = 1",
    f"SELECT b.name {EVERY_BED} WHERE p.id IS NULL",
    f"SELECT b.name, p.name {EVERY_BED} WHERE p.height > 40",
    f"SELECT b.name, count(p.id), count(p.height), sum(p.price) {EVERY_BED} AND p.price > 1 GROUP BY b.id",
    "SELECT i.name, count(p.id) FROM insect i LEFT JOIN visits v ON v.insect_id = i.id "
    "LEFT JOIN plant p ON p.id = v.plant_id GROUP BY i.id",
    # Subqueries
    "SELECT name FROM plant WHERE price > (SELECT avg(price) FROM plant)",
    "SELECT name FROM plant WHERE NOT height > (SELECT height FROM plant WHERE name = 'Poppy')",
    "SELECT name FROM plant WHERE height = (SELECT height FROM plant ORDER BY height DESC LIMIT 1)",
    "SELECT name FROM plant p WHERE price = (SELECT max(price) FROM plant WHERE colour = p.colour)",
    "SELECT name, (SELECT count(*) FROM plant WHERE bed_id = bed.id) FROM bed",
    "SELECT id, (SELECT name FROM bed WHERE bed.id = bed_id) FROM plant",
    "SELECT name FROM bed b WHERE NOT EXISTS (SELECT 1 FROM plant WHERE bed_id = b.id AND colour = 'red')",
    "SELECT name FROM bed WHERE id IN (SELECT bed_id FROM plant GROUP BY bed_id HAVING count(*) > 1)",
    "SELECT avg(n) FROM (SELECT count(*) AS n FROM plant GROUP BY colour)",
    "SELECT n, count(*) FROM (SELECT count(*) AS n FROM plant GROUP BY colour) GROUP BY n",
    "SELECT sum(price) FROM (SELECT price FROM plant ORDER BY height DESC LIMIT 3)",
    "WITH cheap(what, cost) AS (SELECT name, price FROM plant WHERE price < 4) "
    "SELECT a.what, b.what FROM cheap a, cheap b WHERE a.cost < b.cost",
    # Aggregates and groups
    "SELECT count(*), count(height), count(DISTINCT price), sum(DISTINCT price), avg(height), min(sown) FROM plant",
    "SELECT count(*), sum(price) FROM plant WHERE colour = 'black'",
    f"SELECT sum(area), count(*), count(DISTINCT b.id) {PLANTED}",
    "SELECT count(*) FROM insect i JOIN sprays s ON s.insect_id = i.id JOIN bed b ON b.id = s.bed_id",
    "SELECT sum(CASE WHEN height > 50 THEN 1 ELSE 0 END), sum(price) FILTER (WHERE colour = 'red') FROM plant",
    "SELECT DISTINCT colour FROM plant",
    f"SELECT DISTINCT colour, soil {PLANTED}",
    f"SELECT DISTINCT b.id, area {PLANTED}",
    f"SELECT soil, colour, count(*) {PLANTED} GROUP BY 1, colour",
    f"SELECT b.name, area, avg(price) {PLANTED} GROUP BY p.bed_id",
    f"SELECT i.name, count(*), count(DISTINCT colour) {VISITED} GROUP BY i.id",
    "SELECT colour, sum(price) AS total FROM plant GROUP BY colour HAVING total > 5 AND NOT max(height) > 100",
    "SELECT strftime('%Y-%m', sown) AS month, count(*) FROM plant GROUP BY month",
    "SELECT name, count(*), sum(area) FROM bed GROUP BY id",
    "SELECT name, max(height) FROM plant",
    "SELECT colour, name, max(price) FROM plant GROUP BY colour",
    # Order
    "SELECT name FROM plant ORDER BY colour DESC, price",
    "SELECT name, -price AS height FROM plant ORDER BY height, id",
    "SELECT name FROM plant ORDER BY height DESC LIMIT 3",
    "SELECT name FROM plant ORDER BY colour, price DESC LIMIT 1",
    f"SELECT b.name {PLANTED} ORDER BY price LIMIT 4",
    f"SELECT b.name {PLANTED} GROUP BY b.id ORDER BY count(*) DESC LIMIT 1",
    # Set operations
    "SELECT name FROM plant WHERE colour = 'red' INTERSECT SELECT name FROM plant WHERE colour = 'white'",
    f"SELECT name, area FROM bed EXCEPT SELECT b.name, area {PLANTED} WHERE colour = 'red'",
    "SELECT id FROM bed EXCEPT SELECT bed_id FROM plant",
    f"SELECT name FROM bed WHERE area < 5 UNION SELECT b.name {PLANTED} WHERE colour = 'red'",
    "SELECT name FROM bed UNION SELECT name FROM plant ORDER BY name DESC LIMIT 4",
    "SELECT count(*) FROM (SELECT max(price) FROM plant UNION SELECT price FROM plant WHERE price > 3)",
]

FORMS = {
    f"SELECT b.name {PLANTED} WHERE colour = 'red'": (
        'list(λb.bed(b) ∧ ∃p.(plant(p) ∧ bed(p, b) ∧ colour(p) = "red"), λb.name(b))'
    ),
    f"SELECT count(*) {VISITED} WHERE i.name = 'Bee'": (
        'count(λi.λp.insect(i) ∧ plant(p) ∧ visit(i, p) ∧ name(i) = "Bee")'
    ),
    "SELECT name FROM tool t JOIN shelf s ON t.shed = s.shed AND s.level = t.level": (
        "list(λt.tool(t) ∧ ∃s.(shelf(s) ∧ shelf(t, s)), λt.name(t))"
    ),
    "SELECT colour, sum(price) FROM plant GROUP BY colour": (
        "list(λc.∃p.(plant(p) ∧ colour(p) = c), λc.c, λc.sum(λp.plant(p) ∧ colour(p) = c, λp.price(p)))"
    ),
    f"SELECT b.name {PLANTED} GROUP BY p.bed_id ORDER BY count(*) DESC LIMIT 1": (
        "list(argmax(λb.bed(b) ∧ ∃p.(plant(p) ∧ bed(p, b)), λb.count(λp.plant(p) ∧ bed(p, b))), λb.name(b))"
    ),
    f"SELECT b.name {PLANTED} ORDER BY price LIMIT 1": (
        "list(argmin(λp.λb.plant(p) ∧ bed(b) ∧ bed(p, b), λp.λb.price(p)), λp.λb.name(b))"
    ),
    f"SELECT name FROM bed EXCEPT SELECT b.name {PLANTED}": "list(λb.bed(b) ∧ ¬∃p.(plant(p) ∧ bed(p, b)), λb.name(b))",
}

REFUSALS = {
    "": "one statement is needed, not 0",
    "SELECT 1; SELECT 2": "one statement is needed, not 2",
    "SELECT name FROM (plant": "cannot be parsed",
    "SELECT 'open": "cannot be parsed",
    "DELETE FROM plant": "only a query",
    "SELECT name FROM tree": "no table called `tree`",
    "SELECT age FROM plant": "no column called `age`",
    "SELECT [age] FROM plant": "no column called",
    f"SELECT name {PLANTED}": "`name` is ambiguous",
    "SELECT name FROM plant ORDER BY 2": "no column number 2",
    "SELECT name FROM plant WHERE count(*) > 1": "cannot stand in WHERE",
    "SELECT max(count(*)) FROM plant": "within an aggregate",
    "SELECT sum(colour) FROM plant": "is a text, where a number is needed",
    "SELECT id FROM bed WHERE id IN (SELECT id, name FROM plant)": "2 column(s), not 1",
    "SELECT id FROM bed UNION SELECT id, name FROM plant": "different numbers of columns",
    "SELECT id FROM bed UNION ALL SELECT id FROM plant": "UNION ALL",
    "SELECT id FROM plant WHERE colour = 'red' OR 'blue'": "no form can say `'blue'`",
    "SELECT upper(name) FROM plant": "UPPER(name)",
    "SELECT max(height, price) FROM plant": "no form can say",
    "SELECT CAST(price AS INTEGER) FROM plant": "CAST",
    "SELECT date(sown, '+1 day') FROM plant": "no form can say",
    "SELECT rank() OVER (ORDER BY price) FROM plant": "RANK()",
    "SELECT name FROM plant WHERE name LIKE 'R_se'": "'R_se'",
    "SELECT name FROM plant LIMIT 2": "without ORDER BY",
    "SELECT name FROM plant ORDER BY price LIMIT 2 OFFSET 1": "OFFSET 1",
    "SELECT name FROM plant ORDER BY price LIMIT 1, 2": "OFFSET 1",
    "SELECT name FROM plant ORDER BY price, id LIMIT 2": "several keys",
    f"SELECT b.name, p.name {EVERY_BED}": "LEFT JOIN",
    f"SELECT b.name, count(*) {EVERY_BED} GROUP BY b.id": "LEFT JOIN",
    f"SELECT b.name {EVERY_BED} WHERE p.height IS NULL": "LEFT JOIN",
    "SELECT 1 FROM bed FULL JOIN plant ON bed_id = bed.id": "FULL JOIN",
    "SELECT 1" + " + 1" * 2000: "nested too deeply",
}


@pytest.fixture(scope="module")
def database(tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("lift") / "garden.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(GARDEN)
    return path


@pytest.fixture(scope="module")
def store(database: Path) -> Iterator[SqliteStore]:
    with closing(SqliteStore(database)) as opened:
        yield opened


def lifted_rows(sql: str, store: SqliteStore) -> list[Row]:
    return store.run(compile_form(lift(sql, store.schema), store.schema, store.dialect), timeout=10, limit=1000)


@pytest.mark.parametrize("sql", QUERIES)
def test_the_form_gives_the_rows_of_the_query(sql: str, database: Path, store: SqliteStore) -> None:
    with closing(sqlite3.connect(database)) as db:
        expected = db.execute(sql).fetchall()
    arrange = list if "ORDER BY" in sql.rpartition(")")[2] else Counter
    assert arrange(lifted_rows(sql, store)) == arrange(expected)


@pytest.mark.parametrize("sql", QUERIES)
def test_the_form_reads_back_from_its_text(sql: str, store: SqliteStore) -> None:
    form = lift(sql, store.schema)
    assert resolve(parse(show(form)), store.schema) == form


@pytest.mark.parametrize(("sql", "form"), FORMS.items())
def test_the_form_is_as_a_person_would_write_it(sql: str, form: str, store: SqliteStore) -> None:
    assert show(lift(sql, store.schema)) == form


@pytest.mark.parametrize(("sql", "reason"), REFUSALS.items(), ids=[sql[:60] for sql in REFUSALS])
def test_what_cannot_be_said_is_refused_in_one_line(sql: str, reason: str, store: SqliteStore) -> None:
    with pytest.raises(LiftError) as refusal:
        lift(sql, store.schema)
    assert reason in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_limit_keeps_ties(store: SqliteStore) -> None:
    rows = lifted_rows("SELECT name FROM plant WHERE price > 3 ORDER BY price LIMIT 1", store)
    assert rows == [("Iris",), ("Fern",)]


def test_a_missing_value_makes_no_group(store: SqliteStore) -> None:
    assert lifted_rows("SELECT bed_id, count(*) FROM plant GROUP BY bed_id", store) == [(1, 2), (2, 3), (3, 1)]


def test_bare_columns_come_from_one_row(store: SqliteStore) -> None:
    rows = lifted_rows("SELECT name, price, sown FROM plant GROUP BY colour", store)
    assert len(rows) == 4
    assert set(rows) <= set(lifted_rows("SELECT name, price, sown FROM plant", store))


def test_only_sqlite_reads_a_quoted_name_as_a_string(store: SqliteStore) -> None:
    with pytest.raises(LiftError, match="no column called"):
        lift('SELECT name FROM plant WHERE colour = "red"', store.schema, "postgres")
