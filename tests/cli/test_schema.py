import json

import pytest

from kbqa.cli.schema_text import schema_lines
from kbqa.project.findings import describe_sources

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


MEANINGS = {
    "orders.csv": """\
order_id,zip,placed,paid,state,tags,weight (kg),price,sales,shipping
1,01234,01/02/2021,Y,O,gift|rush,1.5,$3,30,5
1,01234,01/02/2021,N,O,rush|bulk,2.5,$4,41,5
2,04321,03/04/2021,Y,C,bulk|gift,3.5,$5,52,7
2,04321,03/04/2021,Y,C,gift,4.5,$6,63,7
3,05555,05/04/2021,N,O,rush,5.5,$7,74,9
3,05555,05/04/2021,N,O,rush,6.5,$8,85,9
""",
    "kbqa.yaml": """\
version: 1
sources: orders.csv
tables:
  orders:
    columns: {state: {codes: {O: open, C: closed}}}
    measures: {net: λx.sales(x) - shipping(x)}
    filters: {big order: λx.net(x) > 50}
""",
}


def test_what_was_worked_out_and_what_the_project_adds(run, tmp_path):
    for name, text in MEANINGS.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    lines = squeezed(run("schema", tmp_path / "kbqa.yaml").lines)
    expected = {
        "zip text": "identifier",
        "placed": "doubt: ",
        "paid flag": "2 distinct",
        "state text": "category: C, O; codes: O = open, C = closed",
        "weight-kg number": "unit: kg",
        "price number": "summed only if asked",
        "sales number": "; adds up",
        "shipping number": "fixed by: order-id",
        "net measure": "λx.sales(x) - shipping(x)",
        "big order filter": "λx.sales(x) - shipping(x) > 50",
        "tag (3)": "derived from: order.tags",
    }
    shown = {start: next((line for line in lines if line.startswith(start)), "") for start in expected}
    assert {start: line for start, line in shown.items() if expected[start] not in line} == {}


def test_dangling_keys(run, tmp_path):
    (tmp_path / "teams.csv").write_text("team_id,name\n" + "".join(f"{n},T{n}\n" for n in range(1, 41)))
    (tmp_path / "players.csv").write_text("name,team_id\n" + "".join(f"P{n},{n}\n" for n in range(1, 43)))
    assert "2 rows lost" in run("schema", tmp_path).out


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
    assert json.loads(run("schema", *sources, "--json").out) == describe_sources(*sources)
    assert "# Schema 2 of 2" in run("schema", *sources).lines


def test_names_are_spelt_as_forms_need_them(run, tmp_path):
    path = tmp_path / "towns.csv"
    path.write_text("name,2020 census\nAlby,12\nBexley,30\n")
    (town,) = json.loads(run("schema", path, "--json").out)[0]["classes"]
    form = f"sum(λt.{town['name']}(t), λt.{town['properties'][1]['name']}(t))"
    assert run("query", path, form).lines[0] == "42"


def test_a_new_fact_is_shown_without_being_taught():
    mass = {"name": "mass", "type": "number", "missing": 0, "measured_by": "scales"}
    cat = {"name": "cat", "size": 1, "properties": [mass], "relations": [], "definitions": []}
    assert squeezed(schema_lines([{"classes": [cat]}])) == ["cat (1)", "mass number measured by: scales"]
