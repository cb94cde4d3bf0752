import json
import subprocess
import sys
import zipfile
from datetime import date, datetime, time
from decimal import Decimal

import pytest

import kbqa
from kbqa.errors import SourceError
from kbqa.stores import opening

pandas, polars, pyarrow, openpyxl, xlwt, _ = map(
    pytest.importorskip, ["pandas", "polars", "pyarrow", "openpyxl", "xlwt", "odf"]
)

HEADINGS = ["name", "zip", "age", "weight", "born", "seen", "tame", "price"]
PETS = [
    ["Zoë", "01234", 3, 1.234, date(2021, 3, 4), datetime(2021, 3, 4, 10, 30), True, "$1,200.50"],
    ['Tom, "T"', "98765", None, 20.125, date(2020, 1, 2), datetime(2022, 5, 6, 23, 0), False, "N/A"],
]
READ = [
    ("Zoë", "01234", 3, 1.234, "2021-03-04", "2021-03-04 10:30:00", True, 1200.5),
    ('Tom, "T"', "98765", None, 20.125, "2020-01-02", "2022-05-06 23:00:00", False, None),
]
RECORDS = [dict(zip(HEADINGS, row, strict=True)) for row in PETS]
TEXTS = json.loads(json.dumps(RECORDS, default=str))


def workbook(path, sheets, edit=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(path)
    return path


def old_workbook(path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    for r, row in enumerate([HEADINGS, *PETS]):
        for c, cell in enumerate(row):
            sheet.write(r, c, cell, xlwt.easyxf(num_format_str="dd/mm/yy" if isinstance(cell, date) else "General"))
    book.save(path)


SAVED = {
    "pets.csv": lambda path: pandas.DataFrame(RECORDS).to_csv(path, index=False),
    "pets.xlsx": lambda path: workbook(path, {"Sheet1": [HEADINGS, *PETS]}),
    "pets.xls": old_workbook,
    "pets.ods": lambda path: pandas.DataFrame(RECORDS).to_excel(path, index=False),
    "pets.parquet": lambda path: polars.DataFrame(RECORDS).write_parquet(path),
    "pets.jsonl": lambda path: path.write_text("\n\n".join(map(json.dumps, TEXTS))),
    "pets.json": lambda path: path.write_text(json.dumps(TEXTS, indent=1), encoding="utf-16"),
}
SHAPES = {
    "wrapped": {"count": 2, "results": TEXTS},
    "wrapped twice": {"data": {"pets": TEXTS}},
    "rows": [HEADINGS, *([*each.values()] for each in TEXTS)],
    "columns": {heading: [each[heading] for each in TEXTS] for heading in HEADINGS},
    **{
        to: json.loads(pandas.DataFrame(TEXTS).to_json(orient=to, index=to == "columns")) for to in ("columns", "split")
    },
    "table": json.loads(pandas.DataFrame(TEXTS).to_json(orient="table", index=False)),
}
FRAMES = {
    "pandas": pandas.DataFrame(RECORDS),
    "pandas with an index": pandas.DataFrame(RECORDS).set_index("name"),
    "pandas with categories": pandas.DataFrame(RECORDS).astype({"name": "category", "age": "Int64"}),
    "polars": polars.DataFrame(RECORDS),
    "lazy polars": polars.LazyFrame(RECORDS),
    "arrow": pyarrow.Table.from_pylist(RECORDS),
    "arrow batch": pyarrow.RecordBatch.from_pylist(RECORDS),
}


def names(store):
    return {table.name: [each.name for each in table.columns] for table in store.profiles}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_reads_the_same_from_every_kind_of_file(tmp_path, load, rows, name):
    path = tmp_path / "year=1 [a]" / name
    path.parent.mkdir()
    SAVED[name](path)
    before = path.read_bytes()
    store = load(path)
    assert (names(store), rows(store, "FROM pets")) == ({"pets": HEADINGS}, READ)
    assert [*path.parent.iterdir()] == [path] and path.read_bytes() == before


@pytest.mark.parametrize("shape", SHAPES)
def test_and_from_every_shape_of_json(write, load, rows, shape):
    assert rows(load(write("pets.json", json.dumps(SHAPES[shape]))), "FROM pets") == READ


@pytest.mark.parametrize("kind", FRAMES)
def test_and_from_every_kind_of_frame(load, rows, kind):
    store = load(kbqa.Table(FRAMES[kind], name="pets"))
    assert (names(store), rows(store, "FROM pets")) == ({"pets": HEADINGS}, READ)


def test_the_odd_columns_of_frames(load, rows):
    frame = pandas.DataFrame(
        {
            0: pandas.array([0.1], dtype="float32"),
            "exact": [Decimal("1.250")],
            "zoned": pandas.to_datetime(["2021-03-04T12:00:00+02:00"]),
            "month": pandas.period_range("2021-03", periods=1, freq="M"),
            "endless": [float("inf")],
            "bytes": [b"\0"],
        }
    )
    before = frame.copy()
    assert rows(load(frame), "FROM rows") == [(0.1, 1.25, "2021-03-04 10:00:00", "2021-03", None)]
    assert frame.equals(before)


def test_a_late_fraction_among_objects_is_kept(load, rows):
    frame = pandas.DataFrame({"n": pandas.Series([1] * 5_000 + [0.5] + [1] * 5_002, dtype=object)})
    assert rows(load(frame), "SELECT min(n) FROM rows") == [(0.5,)]


NESTED = [
    {"no": 1, "to": {"city": "Oslo"}, "tags": ["a", "b"], "lines": [{"sku": "x", "n": 2}, {"sku": "y", "n": 3}]},
    {"no": 2, "to": None, "tags": [], "lines": []},
    {"no": 3, "to": {"city": "Rome"}, "tags": ["b"], "lines": [{"sku": "x", "n": 10}]},
]


@pytest.mark.parametrize("as_frame", [False, True])
def test_nested_objects_become_columns_and_nested_lists_tables(write, as_frame):
    source = polars.DataFrame(NESTED) if as_frame else write("any.json", json.dumps(NESTED))
    with kbqa.open(kbqa.Table(source, name="orders"), disable=["embeddings"]) as kb:
        assert kb.query('sum(λl.line(l) ∧ to-city(order(l)) = "Oslo", λl.n(l))').rows == [(5,)]
        assert kb.query('count(λo.order(o) ∧ tag(o, "b"))').rows == [(2,)]
        assert not kb.schemas[0].symbols("to")


def test_each_list_of_records_in_a_document_is_a_table(write, load):
    document = {"cats": [{"a": 1}], "version": 2, "dogs": [{"b": 1}, {"c": 2}]}
    assert names(load(write("pets.json", json.dumps(document)))) == {"cats": ["a"], "dogs": ["b", "c"]}


def test_a_very_long_integer_is_text(write, load, rows):
    assert rows(load(write("t.json", f'[{{"a": {"9" * 5_000}}}]')), "FROM t") == [("9" * 5_000,)]


def test_records_that_only_hold_others_are_numbered(write, load, rows):
    store = load(write("t.jsonl", '{"items": [{"n": 5}]}\n{"items": [{"n": 6}]}'))
    assert rows(store, 'SELECT id, n FROM t JOIN items ON t.rowid = "owner row" ORDER BY 1') == [(1, 5), (2, 6)]


def test_records_by_key_keep_their_keys(write, load, rows):
    assert rows(load(write("t.json", '{"x": {"n": 1}, "y": {"n": 2}}')), "FROM t") == [("x", 1), ("y", 2)]


def test_sheets_are_tables_whatever_surrounds_them(tmp_path, load, rows):
    def edit(book):
        book["Secret"].sheet_state = "hidden"
        book["Sales"].merge_cells("B1:D1")
        book["Sales"].merge_cells("B4:B5")
        book["Sales"].merge_cells("D4:D5")

    sales = [["Our sales"], [], ["shop", "at", "sum"], ["A", time(9), 1.5], [None, time(10)], [], ["B", None, 2]]
    sales = [[None, *row] for row in [*sales, ["Total", None, 3.5], ["Source: tills"]]]
    sheets = {"Sales": sales, "Blank": [], "About": [["By Al"]], "Secret": [["a"], [1]], "Sheet2": [["n"], [0.1 + 0.2]]}
    store = load(workbook(tmp_path / "book.xlsx", sheets, edit))
    assert names(store) == {"Sales": ["shop", "at", "sum"], "book Sheet2": ["n"]}
    assert rows(store, "FROM Sales") == [("A", "09:00:00", 1.5), ("A", "10:00:00", None), ("B", None, 2)]
    assert rows(store, 'FROM "book Sheet2"') == [(0.3,)]


def test_decimal_commas_in_text_do_not_bear_on_real_numbers(tmp_path, load, rows):
    path = workbook(tmp_path / "t.xlsx", {"S": [["a", "b", "c"], [1.234, "0,5", "1.234"]]})
    assert rows(load(path), "FROM t") == [(1.234, 0.5, 1234)]


def test_sources_of_all_kinds_are_joined(tmp_path, write, load):
    write(
        "shop.sqlite",
        "CREATE TABLE client (id INTEGER PRIMARY KEY, name); INSERT INTO client VALUES (1, 'Al'), (2, 'Bo')",
    )
    write("orders.csv", "order_id,client_id,product_id,n\n1,1,5,1\n2,1,6,1\n3,2,5,1\n")
    workbook(tmp_path / "products.xlsx", {"S": [["id", "name"], [5, "tea"], [6, "ink"]]})
    write("~$products.xlsx", "a lock")
    write("notes.md", "not data")
    store = load(tmp_path, tmp_path / "orders.csv", kbqa.Table(pandas.DataFrame({"order_id": [1, 1]}), "refunds"))
    joined = {(each.domain.name, each.range.name) for each in store.schema.relations}
    assert joined == {("order", "client"), ("order", "product"), ("refund", "order")}


def test_namesakes_answer_to_the_same_phrase(write, load):
    store = load(write("a/pets.csv", "n\n1\n"), write("b/pets.csv", "n\n2\n"))
    assert [cls.phrase for cls in store.schema.classes.values()] == ["pet", "pet"]


def test_a_table_may_have_any_suffix_and_any_name(write, load, rows):
    assert rows(load(kbqa.Table(write("export.txt", "n\n1\n"), name='my "x"; --')), 'FROM "my ""x""; --"') == [(1,)]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.xlsx", "a,b\n1,2\n", "no workbook"),
        ("t.parquet", "a,b\n1,2\n" * 9, "magic bytes"),
        ("t.json", '[{"a": 1},\n]', "line 2, column 1"),
        ("t.jsonl", '{"a": 1}\n{"a": \n', "not valid JSON"),
        ("t.json", "[]", "no records"),
        ("t.json", " ", "no records"),
        ("t.json", "[1, 2]", "no table"),
        ("t.json", "[[1, 2], [3, 4]]", "no table"),
        ("t.json", "[" * 100_000, "too deeply"),
        ("t.json", '{"@context": {}, "name": "x"}', r"\.jsonld"),
        ("t.json", json.dumps([dict.fromkeys(map(str, range(2_001)))]), "limit is 2,000"),
        ("t.csv", ",".join(f"c{n}" for n in range(2_001)), "limit is 2,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_named_with_the_cause(write, load, name, text, cause):
    with pytest.raises(SourceError, match=rf"^cannot read \S*{name}: .*{cause}.*\Z"):
        load(write(name, text))


def test_a_workbook_that_is_cut_short_empty_or_too_wide(tmp_path, load):
    whole = workbook(tmp_path / "cut.xlsx", {"S": [["a"], [1]]})
    whole.write_bytes(whole.read_bytes()[:2_000])
    far = workbook(tmp_path / "far.xlsx", {"S": [["a"]]}, lambda book: book["S"].cell(1_000_000, 16_000, "x"))
    with zipfile.ZipFile(tmp_path / "zip.xlsx", "w") as archive:
        archive.writestr("a.txt", "a")
    empty = workbook(tmp_path / "empty.xlsx", {"S": []})
    for path, cause in [(whole, "damaged"), (far, "limit"), (tmp_path / "zip.xlsx", "no workbook"), (empty, "empty")]:
        with pytest.raises(SourceError, match=f": .*{cause}"):
            load(path)


@pytest.mark.parametrize("source", [7, [], kbqa.Table({"a": [1]}), pandas.DataFrame(), polars.DataFrame()])
def test_what_is_no_table_is_refused(load, source):
    with pytest.raises(SourceError):
        load(source)


def test_a_file_past_the_limit_is_refused(write, load, monkeypatch):
    monkeypatch.setattr(opening, "MAX_FILE_BYTES", 3)
    with pytest.raises(SourceError, match="too large"):
        load(write("t.csv", "n\n1\n"))


def test_no_library_of_frames_is_imported_for_files(write):
    script = "import sys, kbqa.stores.opening as o; o.open_stores(sys.argv[1:]); print(*sys.modules)"
    files = write("t.csv", "n,tags\n1,\"['a']\"\n"), write("u.json", '[{"a": 1}]')
    modules = subprocess.run([sys.executable, "-c", script, *files], capture_output=True, text=True, check=True).stdout
    assert not {"pandas", "polars", "pyarrow"} & set(modules.split())
