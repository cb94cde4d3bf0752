"""Comparing each row with its own group takes one pass. A rescan for each row would miss these deadlines by far."""

import sqlite3
from contextlib import closing

import pytest

from kbqa.stores.rdf import RdfStore
from kbqa.stores.sqlite import SqliteStore
from tests.compile.test_queries import query

SIZE = 6000
SALES = [(n, n % 2 + 1, ("north", "south")[n % 2], n) for n in range(1, SIZE + 1)]


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sales")
    with closing(sqlite3.connect(folder / "sales.db")) as db, db:
        db.executescript("""
            CREATE TABLE shop (id INTEGER PRIMARY KEY); INSERT INTO shop VALUES (1), (2);
            CREATE TABLE sale (id INTEGER PRIMARY KEY, shop_id REFERENCES shop, region TEXT, amount INTEGER)
        """)
        db.executemany("INSERT INTO sale VALUES (?, ?, ?, ?)", SALES)
    sales = (':s{} a :Sale; :shop :shop{}; :region "{}"; :amount {} .'.format(*sale) for sale in SALES)
    head = "PREFIX : <http://example.org/> :shop1 a :Shop . :shop2 a :Shop ."
    (folder / "sales.ttl").write_text("\n".join([head, *sales]))
    with closing(SqliteStore(folder / "sales.db")) as tables, closing(RdfStore([folder / "sales.ttl"])) as graph:
        yield tables, graph


@pytest.mark.parametrize(
    "peer", ["region(x) = region(y)", "shop(y) = shop(x)", "∃s.(shop(y, s) ∧ shop(x, s))"], ids=["value", "key", "join"]
)
@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("amount(y) > mean(λx.sale(x) ∧ {}, λx.amount(x))", SIZE // 2),
        ("y ∈ argmax(λx.sale(x) ∧ {}, λx.amount(x), 3)", 6),
        ("¬∃x.(sale(x) ∧ {} ∧ amount(x) > 1)", 0),
    ],
    ids=["mean", "top", "none"],
)
def test_a_row_is_compared_with_its_group_in_one_pass(stores, peer, condition, expected):
    for store in stores:
        text = query(store, f"count(λy.sale(y) ∧ {condition.format(peer)})")
        assert store.run(text, timeout=2, limit=1) == [(expected,)]
