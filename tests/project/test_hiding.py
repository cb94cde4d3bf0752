import json
from pathlib import Path

import pytest

import kbqa
from kbqa.logic.show import word
from kbqa.project.findings import describe_sources
from kbqa.project.opening import open_sources


def hiding(table, *columns):
    return json.dumps({"tables": {table: {"columns": {column: {"hidden": True} for column in columns}}}})[1:-1]


def all_that_can_be_seen(kb):
    """The schema, the value index, every entity, and every value of every property and relation."""
    (schema,), (store,) = kb.schemas, open_sources(["kbqa.yaml"])
    seen = [describe_sources("kbqa.yaml"), [text for _, text in store.names()]]
    store.close()
    forms = [f"λx.{word(name)}(x)" for name in schema.classes]
    forms += [f"λx.λy.{word(each.domain.name)}(x) ∧ {word(each.name)}(x, y)" for each in schema.members]
    return repr([seen, [(answer.rows, answer.notes) for answer in map(kb.query, forms)]])


@pytest.mark.parametrize(
    ("sources", "table", "column", "secret"),
    [
        ("staff.csv, sales.csv", "staff", "Salary EUR", "63000"),
        ("staff.csv, sales.csv", "staff", "last_name", "Archer"),  # a part of the label
        ("club.sqlite", "member", "name", "Eve"),  # the label
        ("club.sqlite", "member", "id", "72"),  # the key, which another table repeats
        ("sales.csv", "sales", "sale_id", "13"),  # the key, by which rows without a label are shown
        ("films.csv", "films", "genres", "Noir"),  # whose items have a table of their own
        ("films.csv", "films genres", "name", "Noir"),
        ("films.csv", "films", "release year", "1987"),  # a part of a date
        ("films.csv", "films", "release date", "1987"),
        ("sales.csv", "sales", "sold", "2022"),  # day or month first, so that its year has a column of its own
        ("sales.csv", "sales", "sold year", "2022"),
        ("films.csv", "films", "Sales 2021", "612"),  # which is stacked with the other years
        ("films.csv", "films by year", "Sales", "612"),
        ("staff.csv, sales.csv", "staff", "full-name", "Archer"),
        ("zoo.ttl", "cat", "chip", "zx81"),  # which is a `mark` too
    ],
)
def test_no_trace_is_left(project, sources, table, column, secret):
    assert secret in all_that_can_be_seen(project("", sources))
    assert secret not in all_that_can_be_seen(project(hiding(table, column), sources))


def test_neither_questions_nor_forms_nor_definitions_reach_it(project, mistake):
    kb = project(hiding("staff", "Salary EUR"))
    assert not kb.ask("what is the highest salary?").answered
    assert "51000" not in repr(kb.ask("show everything about Ann Archer"))
    with pytest.raises(kbqa.FormError, match="no property"):
        kb.query("max(λx.staff(x), λx.salary-eur(x))")
    text = "tables: {staff: {columns: {Salary EUR: {hidden: yes}}, measures: {pay: λx.salary-eur(x)}}}"
    assert "no property" in mistake(text)


def test_a_derived_table_lasts_as_long_as_it_has_something_to_show(project):
    kb = project(hiding("films", "genres", "Sales 2021"), "films.csv")
    assert list(kb.schemas[0].classes) == ["film", "yearly-figure"]
    assert kb.ask("total cost in 2021").rows == [(296,)]
    assert kb.query("sum(λx.film(x), λx.sales-2020(x))").rows == [(2010,)]
    assert "yearly-figure" not in project(hiding("films", "Sales 2021", "Cost 2020"), "films.csv").schemas[0].classes


@pytest.mark.parametrize("own", [["Born Year"], ["born year"], ["born year", "born year 3"]])
def test_the_year_of_an_ambiguous_date_goes_with_it_though_its_name_was_taken(project, own):
    lines = [
        ["name", "born", *own],
        ["Ann", "03/04/1987", *["41"] * len(own)],
        ["Bob", "05/06/1990", *["42"] * len(own)],
    ]
    Path("pupils.csv").write_text("\n".join(map(",".join, lines)))
    assert "1987" in all_that_can_be_seen(project("", "pupils.csv"))
    kb = project(hiding("pupils", "born"), "pupils.csv")
    assert "1987" not in all_that_can_be_seen(kb)
    assert [prop.storage.name for prop in kb.schemas[0].properties] == ["name", *own]


def test_a_join_outlives_its_hidden_key(project):
    assert project(hiding("member", "id"), "club.sqlite").query('play(?, "Judo")').rows == [("Eve",)]


def test_a_join_does_not_give_away_the_hidden_column_from_which_it_starts(project):
    assert not project(hiding("sales", "staff_id")).schemas[0].symbols("staff")


def test_what_would_still_show_is_refused(mistake):
    assert "set `label`" in mistake(hiding("member", "id", "name"), "club.sqlite")
    assert "cannot be hidden" in mistake(hiding("animal", "label"), "zoo.ttl")
    Path("people.ttl").write_text('@prefix : <http://example.org/> . :a a :Person ; :familyName "Ash" ; :age 3 .')
    assert "cannot be hidden" in mistake(hiding("person", "family-name"), "people.ttl")
