import csv
import io
import json
import re
import shlex
import shutil
import sys
import threading
from dataclasses import fields
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import kbqa
from kbqa.cli.query_text import query_lines

GEOGRAPHY = "fixtures/geography.sqlite"
BORDERS = "What states border Texas?"
NEIGHBOURS = ["Arkansas", "Louisiana", "New Mexico", "Oklahoma"]
UNICORNS = "Which states with unicorns border Texas?"
NO_MODEL = ("--disable", "embeddings")
PRICES = "list(λi.item(i), λi.name(i), λi.price(i))"


def test_a_table_is_followed_by_the_reading_and_the_query(run):
    result = run("ask", GEOGRAPHY, BORDERS)
    assert (result.code, result.err) == (0, "")
    assert result.lines[:7] == ["state", "----------", *NEIGHBOURS, ""]
    assert result.lines[7].startswith("Reading:")
    assert result.lines[8].split()[:2] == ["Query:", "SELECT"]
    assert "Logical form:" not in result.out


@pytest.mark.parametrize("source", ["fixtures/people.sqlite", "fixtures/people.ttl"])
def test_a_lone_value_is_plain(run, source):
    assert run("ask", source, "When was Ada Lovelace born?").lines[:2] == ["1815", ""]


def test_sparql_is_shown_as_it_ran(run):
    arguments = "ask", "fixtures/geography.ttl", BORDERS
    query = json.loads(run(*arguments, "--json").out)["query"]
    assert run(*arguments).out.partition("Query:")[2].split() == query.split()


def test_several_sources(run):
    assert run("ask", "fixtures/shop", GEOGRAPHY, BORDERS).lines[2:6] == NEIGHBOURS


def test_notes_are_shown(run):
    assert 'took "Texsas" for' in run("ask", GEOGRAPHY, "What states border Texsas?").out.partition("Notes:")[2]


def test_explain_adds_a_form_that_can_be_run(run):
    result = run("ask", GEOGRAPHY, BORDERS, "--explain")
    form = result.out.partition("Logical form:")[2].splitlines()[0].strip()
    assert run("query", GEOGRAPHY, form).lines[2:6] == NEIGHBOURS
    assert '"Texas" →' in result.out.partition("Evidence:")[2]
    assert "Confidence:" in result.out


def test_explain_lists_the_other_candidates(run):
    result = run(
        "ask", GEOGRAPHY, "fixtures/people.sqlite", "How many cities are there?", "--explain", "--min-confidence", 0
    )
    assert {result.lines[0], result.out.partition("Candidates:")[2].split()[-1]} == {"82", "25"}


def test_a_declined_question_gives_the_reason_and_the_best_reading_but_no_rows(run):
    result = run("ask", GEOGRAPHY, UNICORNS, *NO_MODEL)
    assert result.code == 1
    assert [line.partition(":")[0] for line in result.lines] == ["Declined", "Best reading"]
    assert "unicorns" in result.lines[0]


def test_declined_as_json(run):
    result = run("ask", GEOGRAPHY, UNICORNS, "--json", *NO_MODEL)
    answer = json.loads(result.out)
    assert (result.code, answer["answered"], answer["rows"]) == (1, False, [])


def test_declined_as_csv(run):
    result = run("ask", GEOGRAPHY, UNICORNS, "--csv", *NO_MODEL)
    assert (result.code, result.out) == (1, "")
    assert "unicorns" in result.err


def test_min_confidence(run):
    result = run("ask", GEOGRAPHY, BORDERS, "--min-confidence", 1)
    assert result.code == 1
    assert "not sure enough" in result.out


def test_disable_repeats(run):
    result = run("ask", GEOGRAPHY, BORDERS, "--disable", "grammar", "--disable", "learned", *NO_MODEL, "--explain")
    assert (result.code, len(result.lines)) == (1, 1)


def test_a_language_model_is_asked_with_the_key_from_the_environment(run, monkeypatch):
    requests = []

    class Refusing(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append((body["model"], self.headers["Authorization"]))
            self.send_error(401)

    monkeypatch.setenv("KBQA_LLM_KEY", "hunter2")
    with HTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        model = "--llm-url", f"http://127.0.0.1:{server.server_port}/v1", "--llm-model", "small"
        result = run("ask", GEOGRAPHY, BORDERS, "--min-confidence", 1, *model)
        server.shutdown()
    assert requests == [("small", "Bearer hunter2")]
    assert result.code == 1 and "hunter2" not in result.out + result.err


def test_today(run):
    def count(question, *options):
        return int(run("ask", "fixtures/shop", question, *options).lines[0])

    assert count("how many orders last year", "--today", "2024-06-01") == count("how many orders in 2023") > 0


@pytest.mark.parametrize(("command", "text"), [("ask", "list all states"), ("query", "λs.state(s)")])
def test_max_rows_cuts_and_says_so_apart_from_the_csv(run, command, text):
    result = run(command, GEOGRAPHY, text, "--csv", "--max-rows", 2)
    assert result.lines == ["state", "Alabama", "Alaska"]
    assert "--max-rows" in result.err


@pytest.mark.parametrize(
    ("form", "shown"),
    [
        ('λi.item(i) ∧ name(i) = "spoon"', "None"),
        ("∃i.item(i)", "Yes"),
        ("¬∃i.item(i)", "No"),
        ("list(λi.item(i), λi.price(i))", "(missing)"),
    ],
)
def test_no_rows_and_no_and_missing_are_told_apart(run, items, form, shown):
    result = run("query", items(("cup", None)), form)
    assert (result.code, result.lines[0]) == (0, shown)


@pytest.mark.parametrize(
    ("price", "shown"),
    [
        (0.1 + 0.2, "0.3"),
        (0.9999999, "0.9999999"),
        (0.00000004, "4e-08"),
        (1234567890123.45, "1234567890123.45"),
        (2**53 + 1, "9007199254740993"),
        (2023, "2023"),
    ],
)
def test_numbers_lose_only_their_noise(run, items, price, shown):
    assert run("query", items(("cup", price)), "list(λi.item(i), λi.price(i))").lines[0] == shown


def test_columns_line_up(run, items):
    assert run("query", items(("茶杯", 1.25), ("teapot", 300), ("lid", None)), PRICES).lines[:5] == [
        "name    price",
        "------  ------",
        "茶杯      1.25",
        "teapot  300",
        "lid",
    ]


def test_a_long_result_is_cut_only_on_a_terminal(run, monkeypatch):
    def table():
        return run("query", GEOGRAPHY, "λc.city(c)").out.partition("\n\n")[0].splitlines()[2:]

    whole = table()
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    *shown, remark = table()
    assert (len(whole), shown) == (82, whole[:50])
    assert "50 of 82 rows" in remark


@pytest.mark.parametrize("options", [(), ("--explain",), ("--csv",), ("--json",)])
def test_cells_stay_text(run, items, options):
    name = "[bold]:smile:\x1b[2J\x07\x9b\r\u202e"
    out = run("query", items((name, 1)), f"λi.item(i) ∧ name(i) = {json.dumps(name)}", *options).out
    assert "[bold]:smile:\\" in out
    assert out.replace("\n", "").isprintable()


def test_json_is_the_whole_answer_unrounded_and_valid(run, items):
    out = run("query", items(("杯", 0.1 + 0.2), ("pot", float("inf"))), PRICES, "--json").out
    answer = json.loads(out, parse_constant=pytest.fail)
    assert answer.keys() == {field.name for field in fields(kbqa.Answer)}
    assert answer["rows"] == answer["candidates"][0]["rows"] == [["杯", 0.1 + 0.2], ["pot", "Infinity"]]


def test_csv_neutralises_formulas_and_leaves_the_rest(run, items):
    rows = ("=1+1", -5), (" @SUM(A1)", 0.1 + 0.2), ("-2+3", None), ("-7", 1), ('a, "b"\r\nc', 2)
    assert list(csv.reader(io.StringIO(run("query", items(*rows), PRICES, "--csv").out))) == [
        ["name", "price"],
        ["'=1+1", "-5"],
        ["' @SUM(A1)", "0.30000000000000004"],
        ["'-2+3", ""],
        ["-7", "1"],
        ['a, "b"\r\nc', "2"],
    ]


def test_csv_of_no_rows_is_a_header(run):
    assert run("query", GEOGRAPHY, "λs.state(s) ∧ area(s) < 0", "--csv").out == "state\n"


def test_sources_are_left_as_they_were(run, tmp_path):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.iterdir()}

    for source in GEOGRAPHY, "fixtures/people.ttl", "fixtures/shop/products.csv":
        shutil.copy(source, tmp_path)
    before = contents()
    for command, *text in ("ask", BORDERS), ("query", "λp.product(p)"), ("query", "λp.person(p)"), ("schema",):
        assert run(command, tmp_path, *text).code == 0
    assert contents() == before


def test_a_query_is_only_broken_into_lines():
    lines = [
        'WITH "a" AS (',
        "  SELECT COUNT(*), RANK() OVER (ORDER BY CAST(x AS REAL) / 2)",
        '  FROM "from ("',
        ")",
        "SELECT ') where'",
        'FROM "a"',
        'LEFT JOIN "b" ON TRUE',
    ]
    query = " ".join(map(str.strip, lines)).replace("( SELECT", "(SELECT").replace('" )', '")')
    assert list(query_lines(query)) == lines


def test_the_demo_gives_the_right_answers(run):
    commands = re.findall(r"/kbqa (.+)", Path("Makefile").read_text(encoding="utf-8"))
    shown = [" ".join(run(*shlex.split(command)).out.split()) for command in commands]
    for answer, text in zip(["Louisiana New Mexico", "1815", "Kitchen 3558.3"], shown, strict=True):
        assert answer in text
