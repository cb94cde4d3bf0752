from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from kbqa.logic.types import Scalar
from kbqa.stores.duckdb import DuckDbStore

PETS = "name,age,weight,born,tame\nRex,3,20.5,2021-03-04,true\nTom,3,,2020-01-31,false\nKit,1,2.25,,true\n"
ENDLESS = "SELECT sum(hash(range)) FROM range(1000000000000)"


@pytest.fixture
def open_files(tmp_path):
    def open_files(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return stack.enter_context(closing(DuckDbStore([tmp_path / name for name in files])))

    with ExitStack() as stack:
        yield open_files


@pytest.fixture
def pets(open_files):
    return open_files({"pets.csv": PETS})


def run(store, query):
    return store.run(query, timeout=30, limit=100)


def doubts(store):
    return [(table.name, each.column.name) for table in store.profiles for each in table.columns if each.doubt]


def column_names(store):
    return [each.column.name for each in store.profiles[0].columns]


def test_rows_come_typed_and_in_the_order_of_the_file(pets):
    assert run(pets, "SELECT rowid, * FROM pets") == [
        (0, "Rex", 3, 20.5, "2021-03-04", True),
        (1, "Tom", 3, None, "2020-01-31", False),
        (2, "Kit", 1, 2.25, None, True),
    ]


def test_rowid_is_the_position_in_a_large_file_too(open_files):
    store = open_files({"big.csv": "n,text\n" + "".join(f"{n},{'x' * 40}\n\n" for n in range(300_000))})
    assert run(store, "SELECT count(*) FROM big WHERE rowid = n") == [(300_000,)]


def test_columns_are_profiled(pets):
    assert [(c.type, c.present, c.distinct, c.values, c.bounds, c.whole) for c in pets.profiles[0].columns] == [
        (Scalar.TEXT, 3, 3, {"Rex", "Tom", "Kit"}, None, False),
        (Scalar.NUMBER, 3, 2, set(), (1, 3), True),
        (Scalar.NUMBER, 2, 2, set(), (2.25, 20.5), False),
        (Scalar.DATE, 2, 2, set(), None, False),
        (Scalar.FLAG, 3, 2, set(), None, False),
    ]


def test_the_schema_and_names_come_from_the_files(pets):
    assert [cls.size for cls in pets.schema.classes.values()] == [3]
    assert {text for _, text in pets.names()} == {"Rex", "Tom", "Kit"}


def test_tables_are_named_after_their_files(open_files):
    names = ["a/t.csv", "b/T.tsv", "销售 2021.csv", 'it\'s "x".csv', "[t]*.csv", "staging.csv", "sheet.csv"]
    store = open_files({name: f"n\n{index}\n" for index, name in enumerate(names)})
    tables = ["t", '"T 2"', '"销售 2021"', '"it\'s ""x"""', '"[t]*"', "staging", "sheet"]
    assert [run(store, f"FROM {table}") for table in tables] == [[(index,)] for index in range(len(names))]


def test_every_column_gets_a_name_of_its_own(open_files):
    store = open_files({"t.csv": 'a,A,a 2,,RowId,"x\n""y""",v,,\n1,2,3,4,5,6,7,,\n'})
    assert column_names(store) == ["a", "A 3", "a 2", "column 4", "RowId_", 'x "y"', "v"]
    assert run(store, "SELECT rowid, RowId_ FROM t") == [(0, 5)]


def test_a_header_alone_is_a_table_without_rows(open_files):
    store = open_files({"t.csv": "a,b\n"})
    assert (column_names(store), run(store, "FROM t")) == (["a", "b"], [])


@pytest.mark.parametrize(
    "closing_rows",
    ["Total,,1500,3.75", 'Grand total:,,"1,500",3.8', ",TOTAL,1500,1.875", "Total,,1500,\n\nSource: our books"],
)
def test_totals_and_notes_under_the_table_are_left_out(open_files, closing_rows):
    store = open_files({"t.csv": f"id,item,count,price\n1,pen,1000,1.5\n2,ink,500,2.25\n{closing_rows}\n"})
    assert run(store, "FROM t") == [(1, "pen", 1000, 1.5), (2, "ink", 500, 2.25)]
    assert not doubts(store)


@pytest.mark.parametrize(("row", "doubted"), [("Total,4", True), ("Total Recall,9", False), ("Other,3", False)])
def test_a_last_row_stays_unless_it_is_both_called_and_is_the_total(open_files, row, doubted):
    store = open_files({"t.csv": f"name,n\nAlpha,1\nBeta,2\n{row}\n"})
    assert run(store, "SELECT count(*) FROM t") == [(3,)]
    assert (("t", "name") in doubts(store)) == doubted


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        ("N,1\nN,2\nN Total,3\nS,4\nSubtotal,4\nGrand Total,7", [1, 2, 4]),
        ("Total,7\nN,3\nS,4", [3, 4]),
        ("N,1\nN,2\nTotal Recall,5\nS,4", [1, 2, 5, 4]),
        ("N,1\nTotal Recall,5\nTotal,6", [1, 5]),
    ],
)
def test_totals_among_the_rows_are_left_out_if_they_add_up(open_files, lines, kept):
    assert run(open_files({"t.csv": f"name,n\n{lines}\n"}), "SELECT n FROM t") == [(n,) for n in kept]


@pytest.mark.parametrize(
    ("heading", "cell", "value"),
    [
        ("Order date", "20210304", "2021-03-04"),
        ("date", "44259", "2021-03-04"),
        ("date", "44259.5", "2021-03-04 12:00:00"),
        ("Sales to date", "44259", 44259),
        ("count", "20210304", 20210304),
        ("count", "－１２．５", -12.5),
    ],
)
def test_a_number_is_a_date_only_under_a_heading_that_says_so(open_files, heading, cell, value):
    assert run(open_files({"t.csv": f"{heading}\n{cell}\n"}), "FROM t") == [(value,)]


def test_the_delimiter_bears_on_the_decimal_mark(open_files):
    store = open_files({"commas.csv": "a,b\nx,1.234\n", "semicolons.csv": "a;b\nx;1.234\n"})
    assert run(store, "SELECT commas.b, semicolons.b FROM commas, semicolons") == [(1.234, "1.234")]
    assert doubts(store) == [("semicolons", "b")]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SourceError, match=r"absent\.csv"):
        DuckDbStore([tmp_path / "absent.csv"])


def test_results_are_plain_values(pets):
    [row] = run(pets, "SELECT 1.50, TIMESTAMP '2021-03-04 10:00:00', sum(age) FROM pets")
    assert [(type(value), value) for value in row] == [(float, 1.5), (str, "2021-03-04 10:00:00"), (int, 7)]


def test_rows_are_capped(pets):
    assert pets.run("FROM range(1000000000000)", timeout=30, limit=2) == [(0,), (1,)]


@pytest.mark.parametrize("timeout", [0, 0.05])
def test_a_query_stops_at_its_deadline_and_spares_the_others(pets, timeout):
    with ThreadPoolExecutor(4) as pool:
        endless = pool.submit(pets.run, ENDLESS, timeout=timeout, limit=1)
        assert list(pool.map(lambda n: run(pets, f"SELECT {n}"), range(200))) == [[(n,)] for n in range(200)]
        with pytest.raises(QueryTimeoutError):
            endless.result()
    assert run(pets, "SELECT count(*) FROM pets") == [(3,)]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT nothing FROM pets",
        "DELETE FROM pets",
        "FROM read_csv('{folder}/pets.csv')",
        "COPY pets TO '{folder}/copy.csv'",
        "SET threads = 2",
    ],
)
def test_a_query_can_only_read_the_tables(pets, tmp_path, query):
    with pytest.raises(QueryError):
        run(pets, query.format(folder=tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["pets.csv"]


def test_a_closed_store_refuses_queries(pets):
    pets.close()
    with pytest.raises(QueryError):
        run(pets, "FROM pets")
