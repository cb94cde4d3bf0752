import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

import kbqa
from kbqa import Answer, Candidate, Citation
from kbqa.cli.screen import Screen
from kbqa.svg import svg_of

MARKUP = '"><img src=x onerror=alert(1)>&amp;'


@pytest.fixture(scope="module")
def kb():
    with kbqa.open("fixtures/shop") as kb:
        yield kb


def page(answer):
    return LexborHTMLParser(answer._repr_html_())


def texts(tree, selector):
    return [node.text() for node in tree.css(selector)]


def test_an_answer_shows_its_table_chart_reading_and_query(kb):
    answer = kb.ask("total amount by category")
    shown = page(answer)
    assert texts(shown, "th") == answer.columns
    assert texts(shown, "td")[4:6] == ["Kitchen", "3558.3"]
    widths = [float(bar.attributes["width"]) for bar in shown.css("svg g rect")]
    assert [each / widths[0] for each in widths] == pytest.approx(
        [n / answer.rows[0][1] for _, n in answer.rows], abs=0.001
    )
    assert answer.reading in shown.text() and answer.query in texts(shown, "details")[0]


def test_a_line_for_each_group(kb):
    assert len(page(kb.ask("total amount by category and year")).css("polyline")) == 4


def test_a_long_result_is_cut_for_show(kb):
    answer = kb.query("λo.order(o)")
    assert len(page(answer).css("td")) == 20 and "Showing 20 of 80 rows" in page(answer).text()
    assert repr(answer) == "<Answer [(1001,), (1002,), (1003,), … 80 rows], confidence 1.00>"


def test_a_decline_is_not_shown_as_no_rows(kb):
    declined, empty = kb.ask("how many unicorn orders"), kb.query("λo.order(o) ∧ order-id(o) < 0")
    assert declined.reason in page(declined).text() and "No rows" not in page(declined).text()
    assert "No rows" in page(empty).text()
    assert repr(declined).startswith("<Answer declined: could not")


@pytest.mark.parametrize("kind", ["name", "time"])
def test_text_stays_text(kind):
    said = dict.fromkeys(["reading", "query", "logical_form"], MARKUP) | {"notes": [MARKUP]}
    rows = [(f"{n}{MARKUP}", n) for n in range(3)]
    citations = [Citation(0, MARKUP, MARKUP, MARKUP * 2, 0, len(MARKUP))]
    table = Candidate(rows=rows, columns=[MARKUP] * 2, kinds=[kind, "amount"], citations=citations, **said)
    assert texts(page(table), "td")[0] == f"0{MARKUP}" and texts(page(table), "mark") == [MARKUP]
    assert page(table).css("svg")
    declined = Answer(answered=False, question=MARKUP, reason=MARKUP, candidates=[table])
    for each in table, declined, Candidate(rows=[(MARKUP,)], columns=["x"]):
        assert not page(each).css("img, [onerror]")


AMOUNTS = st.none() | st.floats() | st.integers(-(2**70), 2**70)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text(max_size=3) | st.integers(0, 3000), AMOUNTS, AMOUNTS), max_size=6), st.booleans())
def test_any_amounts_can_be_drawn(rows, timed):
    candidate = Candidate(rows=rows, columns=["x", "y", "z"], kinds=["time" if timed else "name", "amount", "amount"])
    Screen().answer(candidate)
    if (chart := candidate.chart) and chart.kind != "number":
        for node in ElementTree.fromstring(svg_of(chart)).iter():
            assert all(0 <= float(node.get(name, 0)) <= 800 for name in ("x", "y", "width", "cx", "cy"))


@pytest.fixture(params=["pandas", "polars"])
def library(request):
    return request.param


def columns_of(candidate, library):
    if library == "polars":
        return candidate.to_polars().to_dict(as_series=False)
    return candidate.to_pandas().to_dict("list")


def test_a_frame_has_every_column_and_exact_values(library):
    rows = [("a", 2**53 + 1, 1, True), ("b", None, 2.5, None)]
    assert columns_of(Candidate(rows=rows, columns=["name", "n", "n", "n 2"]), library) == {
        "name": ["a", "b"],
        "n": [2**53 + 1, None],
        "n 3": [1, 2.5],
        "n 2": [True, None],
    }


def test_a_column_of_mixed_types_loses_no_value(library):
    (values,) = columns_of(Candidate(rows=[(1,), ("n/a",), (2.5,)], columns=["x"]), library).values()
    assert [*map(str, values)] == ["1", "n/a", "2.5"]


def test_a_frame_of_no_rows_has_its_columns_but_a_decline_has_no_frame(kb, library):
    assert columns_of(kb.query("λo.order(o) ∧ order-id(o) < 0"), library) == {"order": []}
    with pytest.raises(kbqa.KbqaError, match="declined"):
        columns_of(kb.ask("how many unicorn orders"), library)


def test_a_missing_library_says_how_to_install_it(library, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(kbqa.MissingExtraError, match=rf"pip install.*\[{library}\]"):
        columns_of(Candidate(), library)


def test_ask_many(kb):
    questions = ["how many orders", "how many unicorn orders", "how many products"]
    assert kb.ask_many(iter(questions)) == [kb.ask(each) for each in questions]
    assert kb.ask_many([]) == []
    with pytest.raises(kbqa.QuestionError, match="list of questions"):
        kb.ask_many("how many orders")


def test_the_examples_of_the_page_give_what_it_says():
    scope, checked = {}, 0
    for line in "".join(
        re.findall(r"```python\n(.*?)```", Path("docs/notebooks.md").read_text("utf-8"), re.S)
    ).splitlines():
        code, _, shown = line.partition("  # ")
        if shown:
            assert repr(eval(code, scope)) == shown
            checked += 1
        else:
            exec(code, scope)
    assert checked
