from datetime import date
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import kbqa
from kbqa.evaluation.differences import difference
from kbqa.evaluation.forms import same_form
from kbqa.matching import resembles, shared
from kbqa.project.cells import spell_row


@pytest.mark.parametrize(
    ("typed", "value", "same"),
    [
        ("007", "007", True),
        ("007", 7, False),
        ("7", "007", False),
        ("7", "7", True),
        ("1.10", "1.1", False),
        ("no", "no", True),
        ("no", "No", False),
        ("no", False, True),
        ("no", 0, False),
        ("1", True, False),
        ("Yes", True, True),
        ("2024-05-31", "2024-05-31", True),
        ("1,200", 1200.0, True),
        ("0.3", 0.1 + 0.2, True),
        ("0", 0.1 + 0.2 - 0.3, True),
        ("33.33", 100 / 3, True),
        ("33.34", 100 / 3, False),
        ("12.5", 12.54, False),
        ("0.05", 0.054, False),
        ("12", 12.4, False),
        ("12345678.90", 12345678.91, False),
        ("90071992547409931", 90071992547409932, False),
        ("inf", float("inf"), True),
        (None, None, True),
        (None, 0, False),
        ("null", None, False),
    ],
)
def test_a_typed_cell_is_read_in_the_light_of_the_value(typed, value, same):
    assert (not difference([[typed]], [(value,)], ordered=False)) is same


def test_each_row_counts():
    found = difference([["a"], ["a"], ["b"]], [("a",), ("b",), ("b",)], ordered=False)
    assert (found.missing, found.unexpected) == ([["a"]], [("b",)])


def test_order_counts_only_on_request():
    typed, rows = [["a"], ["b"], ["c"]], [("a",), ("c",), ("b",)]
    assert not difference(typed, rows, ordered=False)
    assert difference(typed, rows, ordered=True).misplaced == 1


def test_rounding_does_not_mispair_rows():
    assert not difference([["33.33", "5"], ["33.33", "2"]], [(33.331, 5), (33.334, 2)], ordered=False)
    assert not difference([["33.33"], ["33.3312"]], [(33.3312,), (33.334,)], ordered=False)


CELLS = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(["no", "7", "007", "~"])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=6), st.randoms())
def test_rows_that_are_spelt_match_themselves(rows, random):
    nodes = [yaml.compose(spell_row(row), yaml.BaseLoader).value for row in rows]
    typed = [[None if (cell.value, cell.style) == ("null", None) else cell.value for cell in row] for row in nodes]
    assert not difference(typed, rows, ordered=True)
    random.shuffle(typed)
    assert not difference(typed, rows, ordered=False)


@pytest.mark.parametrize(
    ("wanted", "rows", "same"),
    [
        ([["Ada", "King"]], [("ada king",)], True),
        ([["Ada King", 3]], [(3.0, "Ada", "King")], True),
        ([["yes"]], [(True,)], True),
        ([["$1,200"]], [(1200,)], True),
        ([["July 4, 1976"]], [(str(date(1976, 7, 4)),)], True),
        ([[5]], [("cat", 5)], True),
        ([[5]], [(4, 5)], False),
        ([[123456789]], [(123456788,)], False),
        ([[1, 2], [2, 1]], [("a", 1, 2), ("b", 2, 1)], True),
        ([[1, 1], [2, 2]], [(1, 2, 1), (2, 1, 2)], True),
        ([], [(None,)], False),
    ],
)
def test_a_benchmark_is_matched_as_a_person_would(wanted, rows, same):
    assert resembles(wanted, rows, ordered=False) is same


def test_a_benchmark_may_ask_for_an_order():
    assert resembles([["a"], ["b"]], [("a", 2), ("b", 1)], ordered=True)
    assert not resembles([["a"], ["b"]], [("b", 1), ("a", 2)], ordered=True)


def test_shared_rows_are_sought_in_the_likest_column():
    assert shared([["a"], ["b"], ["c"]], [(1, "A"), (2, "z")]) == (1, 3, 2)


@pytest.fixture(scope="module")
def sources():
    with kbqa.open(Path(__file__).parents[2] / "fixtures/geography.sqlite", disable="embeddings") as kb:
        yield kb._data.sources


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("λx.state(x) ∧ area(x) > 5", r"\s.area(s) > 5 and state(s)", True),
        ("λx.state(x) ∧ area(x) > 5", "λx.state(x) ∧ area(x) > 6", False),
        ("λx.state(x) ∧ area(x) > 5", "λx.state(x) ∧ 5 > area(x)", False),
        ("λx.state(x) ∧ (area(x) = 1 ∨ area(x) = 2)", "λx.(2 = area(x) ∨ area(x) = 1) ∧ state(x)", True),
        ("border(?, texas)", 'λx.border(x, state:"Texas")', True),
        ("border(?, texas)", "border(texas, ?)", False),
        ("λx.λy.border(x, y)", "λy.λx.border(y, x)", True),
        ("λx.λy.border(x, y)", "λy.λx.border(x, y)", False),
        ("λx.∃y.∃z.(border(x, y) ∧ border(y, z))", "λx.∃y.∃z.(border(z, y) ∧ border(x, z))", True),
        ("λx.∃y.∃z.(border(x, y) ∧ border(y, z))", "λx.∃y.∃z.(border(x, y) ∧ border(x, z))", False),
        ("λx.∃y.(border(x, y) ∧ ∃x.border(y, x))", "λx.∃y.(border(x, y) ∧ ∃z.border(y, z))", True),
        ("argmax(λx.state(x), λx.area(x))", "argmin(λx.state(x), λx.area(x))", False),
    ],
)
def test_forms_are_equal_up_to_names_and_order(one, other, same, sources):
    assert same_form(one, other, sources) is same
