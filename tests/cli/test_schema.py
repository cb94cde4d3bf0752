import json

import pytest

import kbqa
from kbqa.cli.schema_text import schema_lines
from kbqa.schema.describe import describe

PREFIXES = """
@prefix : <http://example.org/> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
"""


def squeezed(lines):
    return [" ".join(line.split()) for line in lines]


@pytest.mark.parametrize(
    ("source", "starts"),
    [
        (
            "fixtures/geography.sqlite",
            [
                "state (50) label: name",
                "id number identifier; 50 distinct; 1 to 50",
                "border -> state many-to-many; declared; link table: border",
            ],
        ),
        ("fixtures/shop", ["email text 5 missing; 20 distinct", "customer -> customer many-to-one; inferred"]),
    ],
)
def test_tables(run, source, starts):
    lines = squeezed(run("schema", source).lines)
    assert [start for start in starts if not any(line.startswith(start) for line in lines)] == []


def test_dangling_keys(run, tmp_path):
    (tmp_path / "teams.csv").write_text("team_id,name\n" + "".join(f"{n},T{n}\n" for n in range(1, 41)))
    (tmp_path / "players.csv").write_text("name,team_id\n" + "".join(f"P{n},{n}\n" for n in range(1, 43)))
    assert "2 dangling keys" in run("schema", tmp_path).out


def test_a_graph_with_hundreds_of_empty_classes_stays_short(run, tmp_path):
    path = tmp_path / "zoo.ttl"
    kinds = "".join(f":Kind{n} a owl:Class .\n" for n in range(300))
    path.write_text(f'{PREFIXES}{kinds}:Cat rdfs:subClassOf :Animal . :tom a :Cat ; :colour "grey", "white" .')
    result = run("schema", path)
    assert len(result.lines) < 15
    for fact in "parents: animal", "several values", "Empty classes: kind-", "280 more":
        assert fact in " ".join(result.out.split())
    assert len(json.loads(run("schema", path, "--json").out)[0]["classes"]) == 302


def test_json_is_what_the_library_gives(run):
    sources = "fixtures/geography.sqlite", "fixtures/people.ttl"
    with kbqa.open(*sources) as kb:
        assert json.loads(run("schema", *sources, "--json").out) == [describe(each) for each in kb.schemas]
    assert "# Schema 2 of 2" in run("schema", *sources).lines


def test_names_are_spelt_as_forms_need_them(run, tmp_path):
    path = tmp_path / "towns.csv"
    path.write_text("name,2020 census\nAlby,12\nBexley,30\n")
    (town,) = json.loads(run("schema", path, "--json").out)[0]["classes"]
    form = f"sum(λt.{town['name']}(t), λt.{town['properties'][1]['name']}(t))"
    assert run("query", path, form).lines[0] == "42"


def test_a_new_fact_is_shown_without_being_taught():
    mass = {"name": "mass", "type": "number", "missing": 0, "measured_by": "scales"}
    cat = {"name": "cat", "size": 1, "properties": [mass], "relations": []}
    assert squeezed(schema_lines([{"classes": [cat]}])) == ["cat (1)", "mass number measured by: scales"]
