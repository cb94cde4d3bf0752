import random
from itertools import product
from string import ascii_uppercase

import pytest

from kbqa.logic.types import Scalar

SPARSE = random.Random(0).sample(range(10_000, 99_999), 30)
PAIRS = ["".join(pair) for pair in product(ascii_uppercase, repeat=2)][::3]
TRIPLES = ["".join(triple) for triple in product(ascii_uppercase, repeat=3)][::200]
SERIALS = [f"C{n:03}" for n in range(1, 30)]


def csv(**columns):
    return "\n".join(",".join(map(str, row)) for row in [columns, *zip(*columns.values(), strict=True)])


def properties(store):
    return {prop.name: prop for prop in store.schema.properties}


@pytest.fixture
def relations(write, load):
    """Those of a column of sales that holds some of the keys of customers, twice each."""

    def relations(column, key, keys, used=None):
        customers = csv(**{key: keys}, town=["Ayr"] * len(keys))
        sales = csv(price=[1.5] * 2 * len(used or keys), **{column: [*(used or keys)] * 2})
        return load(write("customers.csv", customers), write("sales.csv", sales)).schema.relations

    return relations


@pytest.mark.parametrize(
    ("column", "key", "keys", "used"),
    [
        ("customer_id", "id", range(9), None),
        ("cust_no", "id", range(9), None),
        ("cust", "customer_id", range(9), None),
        ("customer", "cust_id", range(9), None),
        ("BuyerID", "id", range(9), None),
        ("account", "id", SPARSE, SPARSE[:5]),
        ("sold_to", "ref", SERIALS, SERIALS[:5]),
        ("payer", "code", TRIPLES, TRIPLES[3:6]),
        ("payer", "name", ["Ann Lee", "Bo Ek", "Cy Ox", "Di Wu"], None),
        ("customer_id", "id", ["007", "101", "102"], ["101", "102"]),
    ],
)
def test_a_key_is_found_under_another_name(relations, column, key, keys, used):
    [relation] = relations(column, key, keys, used)
    assert (relation.domain.name, relation.range.name) == ("sale", "customer")
    assert (relation.declared, relation.dangling) == (False, 0)


@pytest.mark.parametrize(
    ("column", "key", "keys", "used"),
    [
        ("quantity", "id", range(1, 30), None),
        ("store_id", "id", range(1, 30), None),
        ("customers", "id", range(1, 30), None),
        ("cost", "id", range(1, 30), None),
        ("year", "id", range(1900, 2100), range(2000, 2020)),
        ("amount", "id", range(1000, 9000, 100), range(1000, 3000, 200)),
        ("coupon_code", "id", SERIALS, SERIALS[:20]),
        ("state", "code", PAIRS, PAIRS[10:14]),
        ("grade", "code", "ABCDEFGH", "ABCDEFG"),
        ("seat", "code", [a + b for a in "ABC" for b in "123"], None),
        ("customer_id", "id", range(9), range(100, 109)),
    ],
)
def test_a_look_alike_is_not_joined(relations, column, key, keys, used):
    assert not relations(column, key, keys, used)


def test_dangling_counts_rows(relations):
    [relation] = relations("customer_id", "id", range(9), [1, 2, 3, 77, 77, ""])
    assert relation.dangling == 4


def test_shared_names_join_nothing_and_stay_labels(write, load):
    cities, people = csv(id=range(4), name=["Ada", "Bo", "Cy", "Di"]), csv(id=range(4), name=["Ada", "Bo", "Cy", "Ada"])
    schema = load(write("cities.csv", cities), write("people.csv", people)).schema
    assert not schema.relations and [cls.label for cls in schema.classes.values()] == ["name", "name"]


@pytest.mark.parametrize("column", ["manager_id", "parent_unit_id"])
def test_a_table_may_refer_to_itself(write, load, column):
    [relation] = load(write("units.csv", csv(id=[1, 2, 3], **{column: ["", 1, 1]}))).schema.relations
    assert relation.domain is relation.range


LINES = {
    "order_id": [1, 1, 1, 2, 2, 3, 3, 4, 4],
    "client_name": ["Al"] * 3 + ["Bo"] * 2 + ["Cy"] * 2 + ["Al"] * 2,
    "shipping": [5, 5, 5, 7, 7, 9, 9, 6, 6],
    "town": ["Ayr"] * 3 + ["Ely"] * 2 + ["Rye"] * 2 + ["Ayr"] * 2,
    "nearly": [5, 5, 5, 7, 7, 9, 9, 6, 5],
    "once": [5, "", "", 7, "", 9, "", 6, ""],
    "constant": [1] * 9,
    "line_id": range(9),
}


@pytest.mark.parametrize("file", ["lines.csv", "lines.sqlite"])
def test_what_repeats_over_the_lines_of_one_thing_depends_on_it(write, load, file):
    values = ", ".join(map(repr, zip(*LINES.values(), strict=True)))
    script = f"CREATE TABLE lines ({', '.join(LINES)}); INSERT INTO lines VALUES {values}"
    found = properties(load(write(file, csv(**LINES) if file.endswith("csv") else script)))
    assert {name: prop.depends_on for name, prop in found.items() if prop.depends_on} == {
        "client-name": ("order-id",),
        "shipping": ("order-id",),
        "town": ("order-id", "client-name"),
    }


def test_a_late_exception_or_a_mere_coincidence_is_no_dependency(write, load):
    size = 3_000
    late = csv(order_id=[n // 2 for n in range(size)], fee=[n // 2 % 9 for n in range(size - 1)] + [99])
    chance = csv(client_name=["a", "a", "b", "c", "d"], fee=[1, 1, 2, 1, 2])
    assert not any(prop.depends_on for prop in load(write("a.csv", late), write("b.csv", chance)).schema.properties)


@pytest.mark.parametrize(
    ("heading", "cell", "unit", "aliases"),
    [
        ("Weight (kg)", "5", "kg", ("weight",)),
        ("price_eur", "5", "EUR", ("price",)),
        ("PriceUSD", "5", "USD", ("price",)),
        ("Distance in miles", "5", "mi", ("distance",)),
        ("Growth %", "5", "%", ()),
        ("Runtime [min]", "5", "min", ("runtime",)),
        ("Revenue ($ millions)", "5", "$ millions", ("revenue",)),
        ("Height (m)", "5", "m", ("height",)),
        ("Revenue (m)", "5", None, ()),
        ("temp_min", "5", None, ()),
        ("birth_year", "5", None, ()),
        ("Price per kg", "5", None, ()),
        ("Length", "90 mins", "min", ()),
        ("Price", '"$1,200"', "$", ()),
        ("Share", "12%", "%", ()),
    ],
)
def test_units_come_from_headings_and_cells(write, load, heading, cell, unit, aliases):
    [_, prop] = load(write("t.csv", f"name,{heading}\nx,{cell}\n")).schema.properties
    assert (prop.range, prop.unit, prop.aliases) == (Scalar.NUMBER, unit, aliases)


def test_units_come_from_a_row_of_their_own(write, load):
    assert properties(load(write("t.csv", "name,mass\n,(kg)\nx,5\n")))["mass"].unit == "kg"


def test_identifiers_are_no_quantities(write, load):
    store = load(write("t.csv", "badge,zip,item_code,sold\n007,12345,1,1\n123,23456,2,0\n124,23457,A3,0\n"))
    assert [(each.identifier, each.doubt) for each in store.schema.properties] == [(True, None)] * 3 + [(False, None)]


def test_dates_of_unknown_order_are_doubted_but_their_years_are_not(write, load):
    found = properties(load(write("t.csv", "sold\n03/04/2021\n05/06/2022\n")))
    assert "'03/04/2021'" in found["sold"].doubt
    assert (found["sold-year"].bounds, found["sold-year"].doubt) == ((2021, 2022), None)


def test_a_name_in_two_columns_is_the_label(write, load):
    schema = load(write("guests.csv", "first_name,last_name\nAnn,Lee\n")).schema
    assert [each.name for each in schema.label(schema.classes["guest"]).storage.columns] == ["first_name", "last_name"]


def test_a_comment_is_no_label(write, load):
    schema = load(write("orders.csv", "id,price,comment\n1,5,left at the door\n2,7,ring twice\n")).schema
    assert schema.classes["order"].label is None
