from contextlib import closing

import pytest

import kbqa
from kbqa.logic.types import Scalar

FILMS = """title,genres,minutes
Alba,"Drama, Comedy",90
Bora,Drama,100
Ciro,"Comedy, Horror, Drama",110
Dune,Comedy,120
Esme,"Horror, Drama",130
Faro,,140
Gala,"Drama, Comedy",150
"""


def superseded(store):
    return [prop.phrase for prop in store.schema.properties if prop.superseded]


def one_column(texts):
    return "n,cell\n" + "".join('{},"{}"\n'.format(n, text.replace('"', '""')) for n, text in enumerate(texts))


def test_years_in_headings_make_a_long_table(write, load, rows):
    header = "shop,Sales 2021,Sales 2022,staff_2022,staff_2023,Change 2021-2022,Built 1990"
    store = load(write("shops.csv", f"{header}\nA,$1,$2.5,7,8,5,1\nB,$3,,9,6,5,2\n"))
    assert superseded(store) == ["sales 2021", "sales 2022", "staff 2022", "staff 2023"]
    [long] = [cls for cls in store.schema.classes.values() if cls.auxiliary]
    assert [(each.name, each.unit, each.whole) for each in store.schema.properties_of(long)] == [
        ("year", None, True),
        ("sales", "$", False),
        ("staff", None, True),
    ]
    assert rows(store, 'FROM "shops by year" LIMIT 4') == [
        (0, 2021, 1, None),
        (0, 2022, 2.5, 7),
        (0, 2023, None, 8),
        (1, 2021, 3, None),
    ]


def test_the_long_table_leads_to_the_wide_row(write):
    with kbqa.open(write("shops.csv", "name,Sales 2021,Sales 2022\nA,1,2\nB,30,40\n"), disable=["embeddings"]) as kb:
        form = 'sum(λy.yearly-figure(y) ∧ name(shop(y)) = "B", λy.sales(y))'
        assert kb.query(form).rows == [(70,)]


@pytest.mark.parametrize(
    ("file", "headings", "measures"),
    [
        ("rainfall.csv", "1990,1991", ["rainfall"]),
        ("towns.csv", "1990,1991", ["value"]),
        ("17.csv", "X1990,X1991", ["value"]),
        ("17.csv", "1990 [YR1990],1991 [YR1991]", ["value"]),
        ("t.csv", "Cost in FY2020 (€),Cost in FY2021 (€)", ["Cost (€)"]),
        ("t.csv", "2020 rank,2021 rank", ["rank"]),
        ("t.csv", "pop1990,pop2000", ["pop"]),
        ("t.csv", "Wins 1990-2003,Wins 2004-2014", None),
        ("t.csv", "2019/20,2020/21", None),
        ("t.csv", "2020-01,2021-01", None),
        ("t.csv", "1980s,1990s", None),
        ("t.csv", "Sales 2020,Cost 2021", None),
        ("t.csv", "2020,2020", None),
    ],
)
def test_a_measure_is_named_by_its_headings_or_its_file(write, load, file, headings, measures):
    _, *derived = load(write(file, f"town,{headings}\nA,1,2\nB,3,4\n")).profiles
    assert [[each.name for each in table.columns[1:]] for table in derived] == ([measures] if measures else [])


def test_a_row_of_group_names_tells_families_apart(write, load):
    store = load(write("t.csv", ",Sales,,Costs,\nshop,2021,2022,2021,2022\nA,1,2,3,4\nB,5,6,7,8\n"))
    assert [each.name for each in store.profiles[1].columns] == ["year", "Sales", "Costs"]


def test_a_family_with_an_unreadable_year_is_left_alone(write, load):
    assert not superseded(load(write("t.csv", "shop,2020,2021,2022\nA,1,2,lost\nB,3,4,5\n")))


@pytest.mark.parametrize(
    ("text", "name", "dates"),
    [
        ("year,month,day\n2021,3,4\n2020,,29\n", "date", ["2021-03-04", None]),
        ("Birth Day,Birth Month,Birth Year\n04,March,2021\n29,Feb,2020\n", "birth date", ["2021-03-04", "2020-02-29"]),
        ("due_date_year,due_date_month,due_date_day_of_month\n2021,03,4\n", "due date", ["2021-03-04"]),
    ],
)
def test_the_parts_of_a_date_make_one(write, load, rows, text, name, dates):
    store = load(write("t.csv", text))
    assert [prop.phrase for prop in store.schema.properties if prop.range is Scalar.DATE] == [name]
    assert rows(store, f'SELECT "{name}" FROM t') == [(date,) for date in dates]


@pytest.mark.parametrize("row", ["2021,2,30", "21,2,3", "2021,2,Monday", "2021,13,1"])
def test_parts_that_make_no_date_add_none(write, load, row):
    assert len(load(write("t.csv", f"year,month,day\n{row}\n")).schema.properties) == 3


def test_items_of_lists_are_things_to_filter_count_and_group_by(write):
    with kbqa.open(write("films.csv", FILMS), disable=["embeddings"]) as kb:
        assert kb.query("count(λg.genre(g))").rows == [(3,)]
        assert sorted(kb.query('λf.film(f) ∧ genre(f, "Horror")').rows) == [("Ciro",), ("Esme",)]
        assert sorted(kb.query('genre("Alba", ?)').rows) == [("Comedy",), ("Drama",)]
        grouped = kb.query("λg.λn.genre(g) ∧ n = count(λf.film(f) ∧ genre(f, g))")
        assert sorted(grouped.rows) == [("Comedy", 4), ("Drama", 5), ("Horror", 2)]
        assert kb.query('genres-cell("Alba", ?)').rows == [("Drama, Comedy",)]


def test_only_the_items_are_names(write, load):
    names = [text for prop, text in load(write("films.csv", FILMS)).names() if prop.phrase != "title"]
    assert names == ["Comedy", "Drama", "Horror"]


@pytest.mark.parametrize(
    "texts",
    [
        ["a|b", "b|c", "a|c", "a"],
        ["a; b", "b", "b; c; a", "a", "c"],
        ["['a', 'b']", "[]", "['c']"],
        ['["a", "b"]', '["c", null]'],
    ],
)
def test_lists_are_split(write, load, rows, texts):
    assert rows(load(write("t.csv", one_column(texts))), 'FROM "t cell"') == [("a",), ("b",), ("c",)]


@pytest.mark.parametrize(
    "texts",
    [
        [f"{a}, {b}" for a in ("Smith", "James", "Lee") for b in ("John", "James", "Lee")],
        ["Lyon, France", "Nice, France", "France", "Bonn, Germany", "Ulm, Germany", "Germany", "Lyon"],
        [f"{n} High St, {town}, {land}" for n in range(9) for town, land in [("Ayr", "UK"), ("Cork", "IE")]],
        ["Good, but the box came late and wet", "Good", "Bad, and the box came late and wet", "Bad, Good"],
        ["Acme, Inc.", "Bolt, Inc.", "Cog, Inc.", "Acme"],
        ["[1.5, 2.5]", "[3, 4]"],
        ["[draft] a", "[final] b"],
        ["1,2,3", "2,3", "3,1", "2"],
    ],
)
def test_names_addresses_and_prose_are_not(write, load, texts):
    assert not superseded(load(write("t.csv", one_column(texts))))


def test_a_column_declared_as_text_stays_whole(write, load):
    assert not superseded(load(write("films.csv", FILMS), types={("films", "genres"): "text"}))


def test_derived_tables_take_no_name_that_is_in_use(write, load, rows):
    with closing(load(write("films.csv", FILMS), write("films genres.csv", "n\n7\n"))) as store:
        assert rows(store, 'FROM "films genres"') == [(7,)]
        assert len(rows(store, 'FROM "films genres 2"')) == 3
