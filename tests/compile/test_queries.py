"""How queries read, what stays text in them, and the limits on their size."""

import csv
import sqlite3
from contextlib import closing
from random import Random

import pytest

from kbqa.compile import compile_form
from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show, word
from kbqa.stores.duckdb import DuckDbStore
from kbqa.stores.sqlite import SqliteStore
from tests.compile import worlds

AWKWARD = ["'; DROP TABLE person; --", '" } #', "/* ? $1 :x", "\\", "\\u0022 . }", "a\nb", "{0} %s"]


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    world, folder = worlds.make_world(Random(1)), tmp_path_factory.mktemp("world")
    for person, text in zip(world["person"], AWKWARD, strict=False):
        person.facts["motto"] = [text]
    opened = [opener(world, folder) for opener in (worlds.open_sqlite, worlds.open_csv, worlds.open_turtle)]
    yield {store.dialect: store for store in opened}
    for store in opened:
        store.close()


def query(store, text):
    return compile_form(resolve(parse(text), store.schema), store.schema, store.dialect)


def run(store, text):
    return store.run(query(store, text), timeout=10, limit=100)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("count(λx.person(x))", "SELECT COUNT(*) AS count FROM person"),
        (
            "λx.person(x) ∧ ¬missing(age(x))",
            "SELECT person.name AS person FROM person WHERE person.age IS NOT NULL ORDER BY person.id",
        ),
        (
            'count(λx.person(x) ∧ born(x) ≥ "2020-01-01" ∧ ¬contains(name(x), "A"))',
            "SELECT COUNT(*) AS count FROM person "
            "WHERE person.born >= '2020-01-01' AND NOT (LOWER(person.name) LIKE '%a%')",
        ),
        (
            "λc.λn.city(c) ∧ n = count(λx.person(x) ∧ city(x, c))",
            "WITH totals AS (SELECT person.city_id AS c, COUNT(*) AS count FROM person GROUP BY person.city_id) "
            "SELECT city.name AS city, COALESCE(totals.count, 0) AS n FROM city LEFT JOIN totals ON totals.c = city.id "
            "ORDER BY city.id",
        ),
        ("λx.person(x) ∧ id(x) = 2", "SELECT person.name AS person FROM person WHERE person.id = 2"),
    ],
)
def test_sql_reads_plainly(stores, text, expected):
    assert query(stores["sqlite"], text).replace('"', "") == expected


def test_sparql_starts_from_the_name(stores):
    assert query(stores["sparql"], 'λc.city(person:"Ada", c)').replace("http://example.org/", "").splitlines() == [
        "SELECT DISTINCT ?c WHERE {",
        "  ?n <city> ?c .",
        '  VALUES ?name { "Ada" }',
        "  ?n <name> ?name .",
        "}",
        "ORDER BY ?c",
    ]


@pytest.mark.parametrize("text", AWKWARD)
def test_query_syntax_in_a_text_stays_text(stores, text):
    literal = show(t.Const(text))
    for store in stores.values():
        form = f"list(λx.person(x) ∧ motto(x) = {literal} ∧ contains(motto(x), {literal}), λx.motto(x))"
        assert run(store, form) == [(text,)]


@pytest.mark.parametrize("header", ['a"; DROP TABLE totals; --', "b' /* ?", "重量 (kg)", "select"])
def test_query_syntax_in_a_column_name_stays_a_name(tmp_path, header):
    rows = [("a", 1), ("b", 2)]
    with (tmp_path / "ranked.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("name", header), *rows])
    with closing(sqlite3.connect(tmp_path / "odd.db")) as db, db:
        db.execute('CREATE TABLE ranked (name, "{}")'.format(header.replace('"', '""')))
        db.executemany("INSERT INTO ranked VALUES (?, ?)", rows)
    for store in (SqliteStore(tmp_path / "odd.db"), DuckDbStore([tmp_path / "ranked.csv"])):
        with closing(store):
            prop = store.schema.properties[1]
            assert run(store, f"argmax(λx.{prop.domain.name}(x), λx.{word(prop.name)}(x))") == [("b",)]


def test_a_moment_may_be_written_in_any_iso_form(stores):
    for store in stores.values():
        spelt = [f'count(λx.person(x) ∧ seen(x) = "2019-12-31{time}")' for time in ("T08:30", " 08:30:00")]
        assert run(store, spelt[0]) == run(store, spelt[1]) != [(0,)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('year-quarter("2023-06-30")', "2023-Q2"),
        ('quarter("2023-10-01")', 4),
        ('weekday("2023-01-01T23:30+09:00")', "Sunday"),
        ('hour("2023-01-01T23:30")', 23),
        ('hour("2023-01-01")', 0),
        ('days("2020-02-28 23:59", "2020-03-01 00:01")', 2),
        ("decade(1987)", 1980),
        ("decade(712270.0)", 712270),
        ("decade(-5)", -10),
        ("abs(2 - 5)", 3),
    ],
)
def test_a_function_gives_the_same_value_everywhere(stores, text, expected):
    for store in stores.values():
        [(value,)] = run(store, text)
        assert (value, type(value)) == (expected, type(expected))


def test_a_standard_deviation_keeps_its_digits_beside_a_large_mean(stores):
    for store in stores.values():
        [(near, far)] = run(store, "(stdev(λx.person(x), λx.age(x)), stdev(λx.person(x), λx.age(x) + 1e10))")
        assert far == pytest.approx(near, rel=1e-5)


def test_weekdays_come_in_the_order_of_the_week(stores):
    born = "∃x.(person(x) ∧ d = weekday(born(x)))"
    for store in stores.values():
        days = [day for day, _ in run(store, f"λd.λn.{born} ∧ n = count(λx.person(x) ∧ d = weekday(born(x)))")]
        assert days == sorted(days, key=t.WEEKDAYS.index) != sorted(days)
        assert run(store, f"list(λd.{born}, desc(λd.d))") == [(day,) for day in reversed(days)]


def test_a_whole_double_keeps_its_value_in_a_variable(stores):
    for store in stores.values():
        assert run(store, "λn.∃x.(person(x) ∧ n = 0 * age(x) + 71227.0)") == [(71227,)]


@pytest.mark.parametrize(
    "text",
    [
        "λa.count(λx.person(x) ∧ age(x) = a) > 1 ∧ ∃x.(person(x) ∧ age(x) = a)",
        "λc.city(c) ∧ ∃x.(person(x) ∧ city(x, c)) ∧ count(λx.person(x) ∧ city(x, c)) > 1",
        "λa.∃x.(person(x) ∧ ¬∃y.(person(y) ∧ score(y) > 2 ∧ age(x) = age(y)) ∧ age(x) = a)",
        "λa.∃x.(person(x) ∧ ¬∃y.(person(y) ∧ score(y) > score(x) ∧ age(x) = age(y)) ∧ age(x) = a)",
    ],
)
def test_a_set_that_is_both_tested_and_used_is_the_same_everywhere(stores, text):
    first, *others = (run(store, text) for store in stores.values())
    assert first and others == [first, first]


def nested(template, core, times):
    for _ in range(times):
        core = template.format(core)
    return core


def chained(operand, length):
    steps = " ∧ ".join(f"v{n + 1} = v{n} + {operand.format(n)}" for n in range(length))
    return f"λx.person(x) ∧ ∃{', '.join(f'v{n}' for n in range(length + 1))}.(v0 = age(x) ∧ {steps} ∧ v{length} > 0)"


@pytest.mark.parametrize(
    "text",
    [
        "λx.person(x) ∧ age(" + nested("manager({})", "x", 58) + ") > 1",
        "λx.person(x) ∧ " + nested("¬∃y.(person(y) ∧ manager(x, y) ∧ {})", "age(x) > 1", 19),
        "λx.person(x) ∧ " + nested("(missing(age(x)) ∨ ¬{})", "age(x) > 1", 28),
        "λx.person(x) ∧ " + " ∧ ".join(f"age(x) ≠ {n}" for n in range(1500)),
    ],
    ids=["functions", "quantifiers", "connectives", "conjuncts"],
)
def test_a_deep_or_long_form_compiles(stores, text):
    for store in stores.values():
        assert "age" in query(store, text)


@pytest.mark.parametrize(
    "text",
    [
        nested("argmax({}, λx.age(x), 2)", "λx.person(x)", 55),
        "λx.person(x) ∧ " + nested("(1 / {})", "age(x)", 55) + " > 1",
        chained("v{}", 60),
        chained("1", 400),
    ],
    ids=["tops", "divisions", "doublings", "definitions"],
)
def test_a_form_whose_query_would_be_huge_is_refused(stores, text):
    for store in stores.values():
        with pytest.raises(FormError, match="too complex"):
            query(store, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("λn.∃x.(person(x) ∧ n > age(x) ∧ ¬(n = age(x)))", "`n` could be any number"),
        ('(age(person:"Ada"), 1)', "can stand only in a condition"),
    ],
)
def test_a_form_without_a_definite_answer_is_refused(stores, text, message):
    with pytest.raises(FormError, match=message):
        query(stores["sqlite"], text)
