import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kbqa

PLACES = """name,country,secret,population
New York,United States,Newt,8000000
York,England,Yorick,200000
São Paulo,Brazil,Newt,12000000
St. Louis,United States,Yorick,300000
The Hague,Netherlands,Newt,500000
北京市,中国,Yorick,21000000
"""
PROJECT = "version: 1\nsources: [towns.csv]\nclasses:\n  town:\n    properties:\n      secret: {hidden: true}\n"


@pytest.fixture(scope="module")
def kb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("towns")
    (folder / "towns.csv").write_text(PLACES, encoding="utf-8")
    (folder / "kbqa.yaml").write_text(PROJECT, encoding="utf-8")
    with kbqa.open(folder / "kbqa.yaml", "fixtures/people.ttl") as kb:
        yield kb


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("average popu", "average population"),
        ("how many tow", "how many town"),
        ("people in new y", "people in New York"),
        ("people in new ", "people in New York"),
        ("people in yor", "people in York"),
        ("about sao p", "about São Paulo"),
        ("about st lo", "about St. Louis"),
        ("list the t", "list the town"),
        ("about the hag", "about The Hague"),
        ("works by lovel", "works by Ada Lovelace"),
        ("请问北京", "请问北京市"),
    ],
)
def test_the_best_completion(kb, typed, completed):
    best = kb.complete(typed)[0]
    assert typed[: best.start] + best.text == completed


def test_a_suggestion_says_where_it_is(kb):
    found = [kb.complete(text)[0] for text in ("towns", "popul", "spou", "braz")]
    assert [(each.kind, each.detail) for each in found] == [
        ("class", "town"),
        ("property", "town.population"),
        ("relation", "person.spouse"),
        ("value", "town.country"),
    ]


@pytest.mark.parametrize("typed", ["", " ", "?", "qqq", "population of "])
def test_nothing_to_go_on_from(kb, typed):
    assert kb.complete(typed) == []


@pytest.mark.parametrize(("text", "found"), [("york", "York"), ("lovlace", "Ada Lovelace"), ("paulo sao", "São Paulo")])
def test_find(kb, text, found):
    assert kb.find(text)[0].text == found


def test_a_hidden_column_appears_nowhere(kb):
    said = [each for text in ("secr", "newt", "yorick", "n", "y") for each in (*kb.complete(text, 99), *kb.find(text))]
    assert said and not any(word in str([said, kb.examples(50)]) for word in ("secret", "Newt'", "Yorick"))


def test_among_many_names_a_category_and_a_whole_beginning_are_found(write):
    rows = "".join(f"Ann Mar{n},{'Marine' if n % 2 else 'Land'}\n" for n in range(3_000))
    with kbqa.open(write("staff.csv", f"name,branch\n{rows}Martha Zed,Land\n")) as kb:
        assert [each.text for each in kb.complete("mar", 2)] == ["Marine", "Martha Zed"]
        assert kb.find("ann mar2999", 1)[0].text == "Ann Mar2999"


def test_bad_arguments(kb):
    for call in lambda: kb.complete("x" * 1001), lambda: kb.find("york", -1), lambda: kb.examples("3"):
        with pytest.raises(kbqa.KbqaError):
            call()


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("new yorkstã.'北京\n\0-", max_size=12), st.integers(0, 5))
def test_any_text(kb, text, limit):
    for found in kb.complete(text, limit), kb.find(text, limit):
        assert len(found) <= limit and all(each.start < len(text) for each in found)
