"""What leaves the machine, by the bytes that the server gets."""

import csv
import json
from pathlib import Path

import pytest

import kbqa

CLINIC = """
CREATE TABLE patient (passport TEXT PRIMARY KEY, name TEXT, ward TEXT, illness TEXT);
INSERT INTO patient VALUES ('ZQ1', 'Ann Lee', 'east', 'gout'), ('ZQ2', 'Bo Chen', 'east', 'gout'),
    ('ZQ3', 'Cy Roy', 'west', 'mumps');
CREATE TABLE visit (id INTEGER PRIMARY KEY, passport_ref TEXT REFERENCES patient (passport), fee REAL);
INSERT INTO visit VALUES (1, 'ZQ1', 20), (2, 'ZQ1', 35), (3, 'ZQ3', 50);
"""
STAFF = """first_name,surname,team,allergies,bonus 2021,bonus 2022,bonus 2023,birth_year,birth_month,birth_day
Ann,Quill,red,"pollen; nuts",10,20,30,1980,1,2
Bo,Xavier,red,"nuts; latex",11,21,31,1981,3,14
Cy,Yarrow,blue,pollen,12,22,32,1982,5,26
Di,Zeller,blue,"latex; pollen",13,23,33,1983,7,8
"""


@pytest.fixture
def send(endpoint):
    def send(source, question, reply="NONE", **settings):
        """The request's body, and the answer."""
        endpoint.script(reply)
        with kbqa.open(source, llm=kbqa.LLM(endpoint.url, "m", **settings), disable=["embeddings", "learned"]) as kb:
            answer = kb.ask(question)
        [request] = endpoint.requests
        return request.body.decode(), answer

    return send


@pytest.fixture
def hiding(write):
    def hiding(source, kind, owner, *names):
        hidden = {owner: {"columns" if kind == "tables" else "properties": {name: {"hidden": True} for name in names}}}
        return write("kbqa.yaml", f"version: 1\nsources: [{source}]\n{kind}: {json.dumps(hidden)}\n")

    return hiding


def test_only_the_values_that_the_question_mentions(send, endpoint):
    body, _ = send("fixtures/shop", "how many orders from Germany got the axe in March 2023?")
    tables = [list(csv.reader(path.read_text("utf-8").splitlines())) for path in Path("fixtures/shop").glob("*.csv")]
    cells = {cell for table in tables for row in table[1:] for cell in row if len(cell) > 4}
    assert {cell for cell in cells if cell in body} <= {"Germany", "2023-03-01", "2023-03-31"}
    for line in (
        "Table orders\n",
        "  status: text\n",
        "Join orders.customer_id = customers.customer_id\n",
        '"Germany" may be "Germany" in customers.country\n',
        "may be the days from 2023-03-01 to 2023-03-31\n",
    ):
        assert line in endpoint.sent


def test_a_value_that_is_mentioned_in_part_is_not_completed(send, write):
    body, _ = send(write("clinic.sqlite", CLINIC), "what is the girth of Chen?")
    assert "a part of a value of patient.name" in body and "Bo " not in body


def test_categories_only_on_request(send):
    body, _ = send("fixtures/shop", "how many orders got the axe?", send_categories=True)
    assert "cancelled" in body and "Okafor" not in body and "@example.com" not in body


def test_a_large_schema_is_cut(send, write, endpoint):
    columns = ", ".join(f"{'very_' * 60}long_{at} INTEGER" for at in range(30))
    script = "".join(f"CREATE TABLE t{at} ({columns}); INSERT INTO t{at} VALUES ({'1, ' * 29}1);" for at in range(12))
    send(write("wide.sqlite", script), "how many zebras are there?")
    assert 15_000 < len(endpoint.sent) < 17_000


def test_no_hidden_column_nor_a_key_that_refers_to_one(send, write, hiding):
    plain, question = write("clinic.sqlite", CLINIC), "what is the damage of each visit of a patient in the east ward?"
    secrets = ("passport", "illness", "gout", "mumps")
    assert all(each in send(plain, question, send_categories=True)[0] for each in secrets)
    body, _ = send(hiding(plain, "tables", "patient", "passport", "illness"), question, send_categories=True)
    assert "fee" in body and "west" in body
    assert not [each for each in (*secrets, "ZQ") if each in body]


def test_nothing_that_is_made_from_one(send, write, hiding):
    plain, question = write("staff.csv", STAFF), "what is the girth of the staff of each team?"
    secrets = ("surname", "allerg", "bonus", "birth_year", "birth date")
    shown = send(plain, question, send_categories=True)[0]
    assert [each for each in secrets if each in shown] == [*secrets]
    project = hiding(
        plain, "tables", "staff", "surname", "allergies", "birth_year", *(f"bonus 202{at}" for at in "123")
    )
    body, _ = send(project, question, send_categories=True)
    assert "team" in body
    assert not [each for each in (*secrets, "Quill", "pollen", "full") if each in body]


def test_no_hidden_predicate_and_no_entitys_iri(send, hiding):
    project = hiding(Path("fixtures/people.ttl").resolve(), "classes", "person", "death-year")
    body, answer = send(project, "what is the girth of each person?", "SELECT ?y { ?p :deathYear ?y }")
    assert "birthYear" in body and "death" not in body and "Lovelace" not in body
    assert not answer.answered and "no predicate" in answer.notes[-1]


@pytest.mark.parametrize(
    ("reply", "note"),
    [
        ("SELECT illness FROM patient", "no column"),
        ("SELECT name FROM patient WHERE illness = 'gout'", "no column"),
        ('SELECT "illness" FROM patient', "does not come from the data"),
        ("SELECT fee FROM visit JOIN patient ON passport = passport_ref", "no column"),
        ("SELECT * FROM visit JOIN patient ON ward = name", "not sure enough"),
        ("SELECT * FROM patient", "not sure enough"),
    ],
)
def test_a_reply_cannot_reach_one(send, write, hiding, reply, note):
    project = hiding(write("clinic.sqlite", CLINIC), "tables", "patient", "passport", "illness")
    _, answer = send(project, "list the vegan patients", reply)
    assert not answer.answered and note in answer.notes[-1]
    assert not {"gout", "mumps", "ZQ1"} & {cell for each in answer.candidates for row in each.rows for cell in row}
