import pytest

import kbqa
from kbqa.charts import Chart, chart_of
from kbqa.columns import column_kinds
from kbqa.logic.parse import parse


def chart(kinds, *rows):
    """The kinds are letters: a name, a time or an amount."""
    named = {"n": "name", "t": "time", "a": "amount"}
    return chart_of([f"{kind}{at}" for at, kind in enumerate(kinds)], [named[kind] for kind in kinds], rows)


def test_one_row_is_a_number():
    assert chart("na", ("Ohio", 5)) == Chart("number", ["Ohio"], {"a1": [5]})


def test_bars_keep_the_order_of_the_rows_and_leave_out_what_cannot_be_drawn():
    drawn = chart("na", ("b", 2), (None, -1), ("c", None), ("d", float("inf")))
    assert drawn == Chart("bars", ["b", "(missing)", "c", "d"], {"a1": [2, -1, None, None]})


def test_a_line_is_in_time_order():
    assert chart("ta", (10, 1), (2, 3), (None, 9), (9, 2)) == Chart("line", ["2", "9", "10"], {"a1": [3, 2, 1]})


def test_each_group_has_a_line():
    rows = [("x", 2020, 1), ("x", 2021, 5), ("x", 2022, 3), ("y", 2020, 4), ("y", 2022, 5)]
    assert chart("nta", *rows).series == {"x": [1, 5, 3], "y": [4, None, 5]}


def test_the_best_years_are_bars():
    assert chart("ta", (2019, 9), (2023, 8), (2001, 7)).kind == "bars"


def test_an_amount_of_another_scale_is_left_out():
    assert [*chart("naaa", ("x", 100, 0.1, 30), ("y", 50, 0.2, 60)).series] == ["a1", "a3"]


@pytest.mark.parametrize(
    ("kinds", "rows"),
    [
        ("na", []),
        ("nn", [("x", 1), ("y", 2)]),
        ("nt", [("x", 1999), ("y", 2001)]),
        ("a", [(1,), (2,)]),
        ("a", [(True,)]),
        ("na", [("x", "many"), ("y", 2)]),
        ("na", [("x", None), ("y", None)]),
        ("na", [(str(n), n) for n in range(41)]),
        ("na", [("x", 1), ("x", 2), ("y", 3), ("y", 4)]),
        ("ta", [(2000 + n % 5, n * 7 % 11) for n in range(20)]),
        ("nnna", [("x", "p", "u", 1), ("y", "q", "v", 2)]),
    ],
)
def test_no_chart(kinds, rows):
    assert chart(kinds, *rows) is None


@pytest.mark.parametrize(
    "labels",
    [
        ["2020", "2021", "2024"],
        ["2023-11", "2023-12", "2024-03"],
        ["2023-Q4", "2024-Q1", "2024-Q4"],
        ["2024-02-28", "2024-02-29", "2024-03-03"],
    ],
)
def test_uneven_times_are_unevenly_spaced(labels):
    assert Chart("line", labels, {}).positions == [0, 0.25, 1]


@pytest.fixture(scope="module")
def kb():
    with kbqa.open("fixtures/shop", "fixtures/people.ttl") as kb:
        yield kb


@pytest.mark.parametrize(
    ("form", "kinds"),
    [
        ("list(λo.order-line(o), λo.order(o), λo.product-id(o), λo.amount(o) * 2)", "name name amount"),
        ("list(λo.order(o), λo.order-date(o), λo.year(order-date(o)), λo.weekday(order-date(o)))", "time time name"),
        (
            "list(λq.∃o.(order-line(o) ∧ quantity(o) = q), λq.q, λq.count(λo.order-line(o) ∧ quantity(o) = q))",
            "name amount",
        ),
        ("λp.λu.product(p) ∧ unit-price(p) = u", "name amount"),
        ("(max(λo.order(o), λo.order-id(o)), count(λo.order(o)))", "name amount"),
        ("∃o.order(o)", "name"),
    ],
)
def test_the_kinds_of_columns(kb, form, kinds):
    assert column_kinds(kb._data.sources[0].resolve(parse(form))) == kinds.split()


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("how many orders", "number"),
        ("total amount by category", "bars"),
        ("number of order lines by quantity", "bars"),
        ("total amount by month", "line"),
        ("When was Ada Lovelace born?", None),
        ("name and birth year of each person", None),
        ("names and ids of the products", None),
        ("how many unicorns", None),
    ],
)
def test_the_chart_of_an_answer(kb, question, kind):
    answer = kb.ask(question)
    assert answer.answered != ("unicorns" in question)
    assert (answer.chart and answer.chart.kind) == kind
