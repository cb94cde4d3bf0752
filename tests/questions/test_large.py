"""Questions about stores with many rows, and about schemas with many tables."""

import sqlite3
from datetime import date
from itertools import product

import pytest

import kbqa
from kbqa import source
from kbqa.forecast import Forecast
from kbqa.logic.parse import parse

SALES = "sale_id,sold_on,shipped_on,city,status,price,weight\n" + "".join(
    f"{n},{2020 + n % 3}-0{1 + n % 9}-11,{2020 + n % 3}-10-1{n % 9},{('Oslo', 'Lima', 'Riga', 'Perth')[n % 4]},"
    f"{('paid', 'refunded')[n % 5 == 0]},{n * 7 % 90 + 10},{n * 11 % 50 + 1}\n"
    for n in range(1, 200)
)
QUESTIONS = [
    "total price by city",
    "average weight of refunded sales",
    "which city has the most sales",
    "how many sales were sold in 2021",
    "how many sales from Oslo have a price over 50",
]


@pytest.fixture
def sales(write, monkeypatch):
    """The same table as a small store and as a large one, with the queries that the large one runs."""
    path = write("sales.csv", SALES)
    with kbqa.open(path) as small:
        monkeypatch.setitem(source.LARGE, "duckdb", 100)
        with kbqa.open(path) as large:
            store, queries = large._data.sources[0].store, []
            run = store.run
            monkeypatch.setattr(store, "run", lambda query, **limits: queries.append(query) or run(query, **limits))
            yield small, large, queries


def test_a_large_store_runs_one_query_and_gives_the_same_answer(sales):
    small, large, queries = sales
    for question in QUESTIONS:
        queries.clear()
        answer = large.ask(question)
        assert answer.answered and answer.rows == small.ask(question).rows
        assert queries == [answer.query] == [candidate.query for candidate in answer.candidates]


def test_readings_that_are_not_run_still_take_their_share_of_the_confidence(sales):
    small, large, _ = sales
    question = "how many sales in October 2021"  # none was sold then, but some were shipped
    [only], (best, *rivals) = large.ask(question).candidates, small.ask(question).candidates
    assert rivals and only.query == best.query and only.confidence == pytest.approx(best.confidence, abs=0.03)


def test_a_period_that_a_large_store_lacks_is_still_declined(sales):
    assert "no sold on in 2050" in sales[1].ask("how many sales were sold in 2050").reason


AREAS, THINGS = ["harbor", "school", "farm", "museum", "hotel", "clinic"], ["loan", "permit", "vehicle", "ticket"]


@pytest.fixture(scope="module")
def firm(tmp_path_factory):
    """48 tables with the same columns that all refer to one, and two that have nothing to do with them."""
    script = """
        CREATE TABLE employee (id INTEGER PRIMARY KEY, name TEXT, salary INT);
        INSERT INTO employee VALUES (1, 'Ada Byron', 500), (2, 'Noor Haddad', 700);
        CREATE TABLE planet (id INTEGER PRIMARY KEY, name TEXT, radius INT);
        CREATE TABLE moon (name TEXT, planet_id INT REFERENCES planet, status TEXT);
        INSERT INTO planet VALUES (1, 'Mars', 3390), (2, 'Earth', 6371);
        INSERT INTO moon VALUES ('Phobos', 1, 'open'), ('Deimos', 1, 'closed'), ('Luna', 2, 'open');
    """
    for at, (area, thing) in enumerate(product(AREAS, THINGS), 1):
        table = f"{area}_{thing}"
        script += f"""
            CREATE TABLE {table} (id INTEGER PRIMARY KEY, status TEXT, cost INT, employee_id INT REFERENCES employee);
            CREATE TABLE {table}_audit (score INT, {table}_id INT REFERENCES {table});
            INSERT INTO {table} VALUES (1, 'open', {at}, 1), (2, 'closed', {100 * at}, 2), (3, 'open', 1000, 2);
            INSERT INTO {table}_audit VALUES ({at}, 1), ({at + 2}, 1), (0, 2);
        """
    path = tmp_path_factory.mktemp("firm") / "firm.sqlite"
    db = sqlite3.connect(path)
    db.executescript(script)
    db.close()
    with kbqa.open(path) as kb:
        yield kb


@pytest.mark.parametrize(
    ("question", "rows"),
    [
        ("total cost of open clinic tickets", [(1024,)]),
        ("total cost of the museum vehicles of Noor Haddad", [(2500,)]),
        ("average score of the farm permit audits of Ada Byron", [(11.0,)]),
        ("how many moons does Mars have", [(2,)]),
        ("what is the radius of Earth", [(6371,)]),
        ("salary of Ada Byron", [(500,)]),
    ],
)
def test_a_question_finds_its_tables_among_many(firm, question, rows):
    answer = firm.ask(question)
    assert answer.rows == rows, answer.reason


def test_links_keep_to_a_small_region(firm):
    lattice = firm._data.sources[0].link("total cost of open clinic tickets", date(2024, 1, 1))
    region = set(lattice.region.schema.classes.values())
    assert len(region) <= 14 and {link.about for link in lattice.links} - {None} <= region


@pytest.mark.parametrize("question", ["total cost of open tickets", "blorp the snark"])
def test_a_question_that_fits_many_tables_alike_or_none_is_declined(firm, question):
    assert not firm.ask(question).answered


def test_a_follow_up_stays_with_the_tables_of_the_question_before(firm):
    talk = firm.conversation()
    talk.ask("total cost of open clinic tickets")
    assert talk.ask("what about closed ones?").rows == [(2400,)]


def test_readings_that_differ_by_an_idle_test_are_forecast_alike():
    with kbqa.open("fixtures/shop") as kb:
        [shop], forecast = kb._data.sources, Forecast(kb.schemas[0])

        def rows(more):
            return forecast.rows(shop.resolve(parse(f'count(λo.order(o) ∧ city(customer(o)) = "Paris" {more})')))

        assert rows("") == rows("∧ ¬missing(customer(o))") != rows("∧ ¬missing(email(customer(o)))")
