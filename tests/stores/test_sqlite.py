from contextlib import closing

import pytest

from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from kbqa.logic.types import Scalar
from kbqa.stores import opening

SHOP = """
    CREATE TABLE buyer (land TEXT, n INT, name TEXT, photo BLOB, vip BOOLEAN, PRIMARY KEY (land, n)) WITHOUT ROWID;
    CREATE TABLE sale (id INTEGER PRIMARY KEY, a TEXT, b INT, cell, FOREIGN KEY (a, b) REFERENCES BUYER);
    CREATE VIEW everything AS SELECT * FROM sale;
    INSERT INTO buyer VALUES ('se', 1, 'Al', x'00', 1), ('se', 2, 'Bo', NULL, 0), ('fi', 1, 'Total', NULL, 0);
    INSERT INTO sale VALUES (1, 'se', 1, {}), (2, 'fi', 2, {}), (3, 'fi', 2, {}), (4, NULL, NULL, NULL);
"""


def shop(*cells):
    return SHOP.format(*map(repr, cells))


def prop(store, name):
    [found] = store.schema.symbols(name)
    return found


@pytest.mark.parametrize(
    ("cells", "kind", "present"),
    [
        ((1, "2.5", "N/A"), Scalar.NUMBER, 2),
        (("2021-03-04", "2021-03-05 10:00:00", ""), Scalar.DATE, 2),
        (("red", "N/A", "None"), Scalar.TEXT, 2),
        (("007", "008", "123"), Scalar.TEXT, 3),
    ],
)
def test_a_clean_file_stays_in_place(write, load, cells, kind, present):
    store = load(write("shop.sqlite", shop(*cells)))
    cell = prop(store, "cell")
    assert (store.dialect, cell.range, cell.present, cell.doubt) == ("sqlite", kind, present, None)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (("$1,200", 1.125, "N/A"), [1200, 1.125, None]),
        (("03/25/2021", "03/04/2021", ""), ["2021-03-25", "2021-03-04", None]),
        (("2021-03-04T10:00:00Z", "2021-03-04 11:00", "-"), ["2021-03-04 10:00:00", "2021-03-04 11:00:00", None]),
        (("Y", "N", "Y"), [True, False, True]),
        ((1, 2, "NA"), [1, 2, None]),
    ],
)
def test_text_means_what_it_would_in_a_csv_file(write, load, rows, cells, values):
    store = load(write("shop.sqlite", shop(*cells)))
    assert rows(store, "SELECT cell FROM sale") == [(value,) for value in (*values, None)]


@pytest.mark.parametrize("cells", [(1, 2, 3), ("$1", "$2", "$3")], ids=["in place", "copied"])
def test_keys_flags_and_rows_are_kept(write, load, cells):
    store = load(write("shop.sqlite", shop(*cells)))
    [relation] = store.schema.relations
    assert (relation.declared, relation.single, relation.dangling, len(relation.storage.columns)) == (True, True, 2, 2)
    assert {name: cls.size for name, cls in store.schema.classes.items()} == {"buyer": 3, "sale": 4}
    assert prop(store, "vip").range is Scalar.FLAG and not store.schema.symbols("photo")


@pytest.mark.parametrize("cells", [("03/04/2021", "05/06/2021", ""), (1, 2, "about 3")])
def test_a_doubt_is_kept_too(write, load, cells):
    doubt = prop(load(write("shop.sqlite", shop(*cells))), "cell").doubt
    assert repr(cells[0]) in doubt or repr(cells[-1]) in doubt


def test_a_type_may_be_declared(write, load, rows):
    store = load(write("shop.sqlite", shop(1, 0, 1)), types={("sale", "cell"): "flag"})
    assert prop(store, "cell").range is Scalar.FLAG
    assert rows(store, "SELECT count(*) FROM sale WHERE cell") == [(2,)]


def test_years_in_headings_are_stacked(write, load):
    store = load(write("t.sqlite", "CREATE TABLE t (name, pop_1990, pop_2000); INSERT INTO t VALUES ('A', 1, 2)"))
    assert prop(store, "pop").bounds == (1, 2)


def test_a_large_file_stays_in_place_and_says_what_it_cannot_read(write, load, monkeypatch):
    monkeypatch.setattr(opening, "MAX_COPIED_BYTES", 0)
    store = load(write("shop.sqlite", shop("$1", "$2", "$3")))
    assert store.dialect == "sqlite" and "'$1'" in prop(store, "cell").doubt


def test_a_file_with_a_namesake_elsewhere_is_kept_apart(write):
    stores = opening.open_stores([write("shop.sqlite", shop(1, 2, 3)), write("Sale.csv", "n\n1\n")])
    with closing(stores[0]), closing(stores[1]):
        assert [list(store.schema.classes) for store in stores] == [["buyer", "sale"], ["sale"]]


def test_a_query_can_only_read_and_only_until_its_deadline(tmp_path, write, load, rows):
    store = load(write("shop.sqlite", shop(1, 2, 3)))
    for query in ("DELETE FROM sale", f"VACUUM INTO '{tmp_path}/copy'", f"ATTACH '{tmp_path}/new' AS new"):
        with pytest.raises(QueryError):
            rows(store, query)
    assert [path.name for path in tmp_path.iterdir()] == ["shop.sqlite"]
    with pytest.raises(QueryTimeoutError):
        store.run(f"SELECT count(*) FROM {', '.join(['sale'] * 20)}", timeout=0.02, limit=1)


def test_a_file_that_is_no_database_or_has_no_tables(write, load):
    with pytest.raises(SourceError, match="cannot be read as a SQLite database"):
        load(write("t.db", "a,b\n" * 100))
    with pytest.raises(SourceError, match="has no tables"):
        load(write("t.sqlite", "CREATE TABLE t (a); DROP TABLE t"))
