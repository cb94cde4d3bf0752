"""What kbqa makes of the tables on a SQL server."""

from contextlib import ExitStack
from random import Random

import pytest

import kbqa
from kbqa.compile import compile_form, sql
from kbqa.errors import SourceError
from kbqa.logic import terms as t
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show, word
from kbqa.logic.types import Scalar
from kbqa.stores.remote import census, sample
from tests.remote import hosts
from tests.remote.conftest import running

NAME = "VARCHAR(60)"
PIECES = [
    "'",
    '"',
    "`",
    "\\",
    "%",
    "%s",
    "%(a)s",
    "_",
    "?",
    ":x",
    "$1",
    "--",
    "/*",
    "#",
    ";",
    "\n",
    "é",
    "重",
    "😀",
    "{0}",
]


def run(store, text):
    return store.run(
        compile_form(resolve(parse(text), store.schema), store.schema, store.dialect), timeout=60, limit=999
    )


def named(store):
    return {prop.name: prop for prop in store.schema.properties}


@pytest.fixture
def postgresql():
    with hosts.database(running("postgresql")) as db:
        yield db


@pytest.fixture(params=["mariadb", "mysql"])
def mysql(request):
    with hosts.database(running(request.param)) as db:
        yield db


@pytest.fixture
def small_limits(monkeypatch):
    monkeypatch.setattr(sample, "SAMPLE_ROWS", 20)
    monkeypatch.setattr(census, "MAX_INDEXED", 30)


def test_query_syntax_in_cells_stays_text(db, load):
    random = Random(0)
    texts = list(dict.fromkeys(f"a{''.join(random.choices(PIECES, k=4))}z" for _ in range(8)))
    texts += ["\\", "\\' OR 1=1 -- ", "".join(PIECES)]
    db.create("note", {"id": "INT", "words": NAME}, list(enumerate(texts)), ["id"])
    store = load(db.url)
    for text in texts:
        literal = show(t.Const(text))
        assert run(store, f"list(λx.words(x) = {literal} ∧ contains(words(x), {literal}), λx.words(x))") == [(text,)]


@pytest.mark.parametrize("name", ['a"`; drop %s --', "b\\' /* :x", "重量 (kg)"])
def test_query_syntax_in_a_name_stays_a_name(db, load, name):
    db.create(name, {"name": NAME, name: "INT"}, [["a", 1], ["b", 2]])
    store = load(db.url)
    prop = store.schema.properties[1]
    assert run(store, f"argmax(λx.{word(prop.domain.name)}(x), λx.{word(prop.name)}(x))") == [("b",)]


def test_texts_that_differ_in_case_accent_or_padding_are_different(db, load):
    texts = ["rene", "Rene", "rené", "rene "]
    db.create("guest", {"name": NAME}, [[each] for each in texts])
    store = load(db.url)
    assert run(store, 'λx.name(x) = "Rene"') == [("Rene",)]
    assert sorted(run(store, "λn.∃x.name(x) = n")) == sorted((each,) for each in texts)
    assert run(store, 'λx.contains(name(x), "É")') == [("rené",)]


def test_types_that_would_mislead_are_read_as_they_show(db, load):
    columns = {"grade": "CHAR(5)", "cents": "INT", "rate": "REAL", "price": "DECIMAL(9, 2)", "size": NAME, "due": NAME}
    rows = [["ab", 2_000_000_000, 0.1, 0.01, "9", "2021-03-04"], ["c", 3, 0.2, 0.02, "10.5", ""]]
    db.create("item", columns, rows)
    store = load(db.url)
    assert run(store, "list(λx.rate(x) = 0.1, λx.grade(x), λx.cents(x) * cents(x))") == [("ab", 4 * 10**18)]
    assert run(store, "(mean(λx.item(x), λx.price(x)), max(λx.item(x), λx.size(x)))") == [(0.015, 10.5)]
    assert run(store, "list(λx.year(due(x)) = 2021, λx.weekday(due(x)))") == [("Thursday",)]


def test_a_declared_type_overrides_what_the_values_suggest(db, load):
    db.create("item", {"size": NAME, "built": "INT"}, [["9", 1999], ["10", 2001]])
    store = load(db.url, types={("item", "size"): "text", ("item", "built"): "text"})
    assert run(store, "(max(λx.item(x), λx.size(x)), max(λx.item(x), λx.built(x)))") == [("9", "2001")]


def test_rows_that_are_the_same_each_count_in_a_view_or_a_table_without_a_key(db, load):
    db.create("tip", {"waiter": NAME, "amount": "INT"}, [["Al", 5], ["Al", 5], ["Bo", 2], ["Bo", 7]])
    db.execute("CREATE VIEW gift AS SELECT waiter AS giver, amount AS worth FROM tip")
    store = load(db.url)
    beaten = "λx.gift(x) ∧ ∃y.(gift(y) ∧ worth(y) < worth(x))"
    assert run(store, f"sum({beaten}, λx.worth(x))") == [(17,)]
    assert run(store, "list(argmax(λx.tip(x), λx.amount(x), 2), λx.amount(x))") == [(7,), (5,), (5,)]


@pytest.mark.parametrize("tying", [3, 150])
def test_a_top_of_a_large_table_has_all_its_ties(postgresql, load, monkeypatch, tying):
    monkeypatch.setattr(sql, "_LONG_SCAN", 0)
    rows = [[n, None if n > 290 else 9 if n < tying else n % 5] for n in range(300)]
    postgresql.create("pet", {"id": "INT", "age": "INT"}, rows, ["id"])
    store = load(postgresql.url)
    assert run(store, "list(argmax(λx.pet(x), λx.age(x), 2), λx.id(x))") == [(n,) for n in range(tying)]


def put_late_surprises(db):
    """Only after the first rows is a code repeated, a weight missing or large, and a size no number."""
    rows = [[n, f"c{n}", n % 2, str(n), f"Pet {n}x"] for n in range(1, 60)]
    rows += [[60, "c1", None, "huge", "McTavish"], [61, "c61", 7.5, "1", "Zed"]]
    db.create("pet", {"id": "INT", "tag": NAME, "weight": "DOUBLE", "size": NAME, "name": NAME}, rows, ["id"])


def test_a_table_beyond_the_sample_is_counted(db, load, small_limits):
    put_late_surprises(db)
    store = load(db.url)
    props = named(store)
    assert store.schema.main.size == 61 and props["id"].unique and props["name"].unique and not props["tag"].unique
    assert (props["weight"].present, props["weight"].bounds, props["weight"].whole) == (60, (0, 7.5), False)
    assert props["size"].range is Scalar.TEXT


def test_of_a_table_too_large_to_count_only_what_is_declared_is_taken_as_sure(db, load, small_limits, monkeypatch):
    monkeypatch.setattr(census, "MAX_COUNTED", 40)
    put_late_surprises(db)
    store = load(db.url)
    props, pet = named(store), store.schema.main
    assert pet.storage.estimated and [name for name, prop in props.items() if prop.unique] == ["id"]
    assert props["weight"].present < pet.size and props["weight"].bounds is None and not props["weight"].whole
    assert run(store, "(count(λt.∃x.tag(x) = t), count(λx.pet(x) ∧ ¬(weight(x) > 5)))") == [(60, 60)]


@pytest.mark.parametrize("indexed", [False, True])
def test_a_name_outside_the_index_is_looked_up(db, load, small_limits, indexed):
    put_late_surprises(db)
    if indexed and db.dialect != "trino":
        db.execute("CREATE INDEX by_name ON pet (name)")
    store = load(db.url)
    name = named(store)["name"]
    assert name in store.unindexed and (name, "Zed") not in set(store.names())
    assert store.find(["ZED", "McTavish", "\\' OR 1=1 --", "%", "a\0b"]) == [(name, "McTavish"), (name, "Zed")]
    with kbqa.open(db.url, disable="embeddings") as kb:
        assert kb.ask("what is the weight of zed").rows == [(7.5,)]


def test_a_join_is_found_between_tables_whose_samples_share_no_key(db, load, small_limits):
    db.create("owner", {"ownerkey": "INT", "name": NAME}, [[n, f"Owner {n}x"] for n in range(1, 100)])
    db.create("pet", {"petkey": "INT", "ownerkey": "INT"}, [[n, 99 - n // 2] for n in range(1, 100)] + [[100, 555]])
    [relation] = load(db.url).schema.relations
    assert (relation.domain.name, relation.range.name, relation.single, relation.dangling) == ("pet", "owner", True, 1)


def test_a_value_repeated_over_the_lines_of_a_thing_must_be_so_beyond_the_sample(db, load, small_limits):
    rows = [[n // 3, n // 3 * 10, n // 3 * 7 + (n == 80)] for n in range(90)]
    db.create("line", {"order_id": "INT", "freight": "INT", "price": "INT"}, rows)
    props = named(load(db.url))
    assert (props["freight"].depends_on, props["price"].depends_on) == (("order-id",), ())


def test_several_schemas_are_joined_and_namesakes_told_apart(db, load):
    with ExitStack() as stack:
        other = stack.enter_context(hosts.database(db.name))
        other.create("owner", {"id": "INT", "name": NAME}, [[1, "Al"], [2, "Bo"]], ["id"])
        db.create("pet", {"name": NAME, "owner_id": "INT"}, [["Rex", 2]])
        for each in (db, other):
            each.create("log", {"n": "INT"}, [[1]])
        store = load(f"{db.url.partition('?')[0]}?schema={db.schema},{other.schema}")
        assert len({cls.storage.name for cls in store.schema.classes.values()}) == 4
        assert run(store, 'λo.owner(pet:"Rex", o)') == [("Bo",)]


def test_an_unknown_or_empty_schema_is_refused(db):
    with pytest.raises(SourceError, match=r"has no tables.*add \?schema="):
        kbqa.open(db.url)
    with pytest.raises(SourceError, match="has no schema 'nowhere'"):
        kbqa.open(f"{db.url.partition('?')[0]}?schema=nowhere")


def test_the_types_partitions_and_keys_of_postgresql(postgresql, load):
    postgresql.execute(
        "CREATE TYPE mood AS ENUM ('sad', 'glad'); CREATE DOMAIN years AS int",
        "CREATE COLLATION loose (provider = icu, locale = 'und-u-ks-level2', deterministic = false)",
        """CREATE TABLE visit (a int, b int, mood mood, token uuid, age years, fee money, at timestamptz, doc jsonb,
           tags text[], due date, guest text COLLATE loose, PRIMARY KEY (a, b)) PARTITION BY RANGE (a)""",
        "CREATE TABLE visit_rest PARTITION OF visit DEFAULT",
        """INSERT INTO visit VALUES
           (1, 1, 'sad', gen_random_uuid(), 3, 1.5, '2021-03-04 05:06', '{}', '{}', 'infinity', 'al'),
           (1, 2, 'glad', NULL, 4, 2, '2021-03-04 07:00', '{}', '{}', NULL, 'AL')""",
    )
    store = load(postgresql.url)
    assert list(store.schema.classes) == ["visit"] and not {"doc", "tags"} & named(store).keys()
    assert run(store, 'list(λx.mood(x) ≠ "angry" ∧ guest(x) = "al", λx.age(x), λx.fee(x), λx.at(x))') == [
        (3, 1.5, "2021-03-04 05:06:00")
    ]
    assert run(store, 'count(λx.token(x) = "x" ∨ ∃y.(visit(y) ∧ age(y) > age(x)))') == [(1,)]


def test_a_table_that_may_not_be_read_is_left_out_with_a_warning(postgresql, load):
    db = postgresql
    for name in ("pet", "salary"):
        db.create(name, {"n": "INT"}, [[1]])
    db.execute(f"CREATE ROLE {db.schema} LOGIN PASSWORD 'a@b/c'; GRANT USAGE ON SCHEMA {db.schema} TO {db.schema}")
    db.execute(f"GRANT SELECT ON pet TO {db.schema}; ALTER ROLE {db.schema} SET standard_conforming_strings = off")
    with pytest.warns(UserWarning, match="'salary' is left out: .*permission denied"):
        store = load(f"postgresql://{db.schema}:a%40b%2Fc@{db.url.partition('@')[2]}")
    assert list(store.schema.classes) == ["pet"]
    assert store.run("SELECT 'a\\'", timeout=9, limit=1) == [("a\\",)]


def test_the_types_of_mysql(mysql, load):
    mysql.execute(
        """CREATE TABLE visit (id BINARY(2) PRIMARY KEY, mood ENUM('sad', 'glad'), paid BOOLEAN, open BIT(1),
           stock INT UNSIGNED, guest VARCHAR(9) CHARACTER SET latin1, photo BLOB, built YEAR, spent TIME)""",
        "INSERT INTO visit VALUES (x'00ff', 'sad', 1, 1, 3, 'Éva', x'00', 1999, '01:30')",
        "INSERT INTO visit VALUES (x'0100', 'glad', 0, 0, 4, 'eva', '', 2001, NULL)",
    )
    store = load(mysql.url)
    assert "photo" not in named(store) and named(store)["paid"].range is named(store)["open"].range is Scalar.FLAG
    columns = "λx.id(x), λx.mood(x), λx.stock(x) - 5, λx.built(x), λx.spent(x)"
    assert run(store, f'list(λx.guest(x) = "Éva" ∧ paid(x) = true ∧ open(x) = true, {columns})') == [
        ("00FF", "sad", -2, 1999, "01:30:00")
    ]
    assert run(store, 'count(λx.guest(x) = "重" ∨ guest(x) = "eva")') == [(1,)]
