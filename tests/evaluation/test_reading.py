import json
from datetime import date

import pytest

from kbqa import ProjectError
from kbqa.evaluation.json_suite import read_json_suite
from kbqa.evaluation.yaml_suite import read_yaml_suite


@pytest.mark.parametrize(
    ("written", "rows"),
    [
        ("no", [["no"]]),
        ("007", [["007"]]),
        ("2024-05-31", [["2024-05-31"]]),
        ("[a, 1.10]", [["a"], ["1.10"]]),
        ("[[a, null], ['null', '']]", [["a", None], ["null", ""]]),
        ("[null]", [[None]]),
        ("[]", []),
        ("", None),
    ],
)
def test_cells_stay_as_they_were_typed(suite, written, rows):
    [case] = read_yaml_suite(suite(f"- question: which\n  rows: {written}")).cases
    assert case.answer == rows


def test_options_are_read(suite):
    head = "sources: a\noptions: {today: 2024-05-31, min_confidence: 0, max_rows: 5, disable: [grammar]}"
    options = read_yaml_suite(suite("- which", head=head)).options
    assert options == {"today": date(2024, 5, 31), "min_confidence": 0, "max_rows": 5, "disable": ["grammar"]}


def test_a_turn_that_expects_nothing_is_context(suite):
    cases = read_yaml_suite(suite("- dialogue: [one, {question: two, rows: 2}, three]")).cases
    assert [(case.id, case.history) for case in cases] == [("one / two", ("one",)), ("two / three", ("one", "two"))]


def test_names_are_distinct_and_show_no_password(suite):
    cases = read_yaml_suite(suite("- one\n- one", head="each_of: [a.csv, 'mysql://me:secret@db/b?key=secret']")).cases
    assert [case.id for case in cases] == ["one [a.csv]", "one [a.csv] (2)", "one [db/b]", "one [db/b] (2)"]


@pytest.mark.parametrize(
    ("questions", "line", "message"),
    [
        ("", 4, "must be a list of questions"),
        ("- one\n- question: two\n  row: 1", 7, "the nearest is 'rows'"),
        ("- one\n- sales by region: 2023", 6, "needs quotes"),
        ("- one\n- question: ''", 6, "the question is empty"),
        ("- one\n- [two]", 6, "must be one value"),
        ("- one\n- question: status of order #1002", 6, "`#` starts a comment"),
        ("- question: one\n  rows:\n  - [a, 1]\n  - [b]", 8, "this row has 1 cells"),
        ("- question: one\n  rows:\n  - a: 1", 7, "a row is a value or a list"),
        ("- question: one\n  rows: 1\n  declined: yes", 7, "neither `rows` nor `form`"),
        ("- question: one\n  ordered: maybe", 6, "true or false"),
        ("- question: one\n  form: λx.pet(x", 6, "in the form"),
        ("- question: one\n  options: [a]", 5, "from 2 to 26 options"),
        ("- question: one\n  rows: [a", 6, "not valid YAML"),
    ],
)
def test_a_mistake_names_its_line(suite, questions, line, message):
    with pytest.raises(ProjectError, match=f"pets.kbqa.yaml:{line}: .*{message}"):
        read_yaml_suite(suite(questions))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("questions: [one]", ":1: a suite starts with `version: 1`"),
        ("version: 2\nnovelty: 1", ":1: this kbqa reads version 1"),
        ("version: 1\nquestions: [one]", ":1: 'sources' is missing"),
        ("version: 1\nsources: a\nquestions: [one]\noptions:\n  today: 31/5/24", ":5: 'today' must be a date"),
        ("version: 1\nsources: a\nquestions: [one]\noptions:\n  min_confidence: 70", ":5: .*from 0 to 1"),
        ("version: 1\nsources: a\nquestions: [one]\noptions:\n  disable: gramar", ":5: .*nearest is 'grammar'"),
    ],
)
def test_a_mistake_in_the_head_names_its_line(write, text, message):
    with pytest.raises(ProjectError, match=message):
        read_yaml_suite(write("a.kbqa.yaml", text))


def test_json_lines_say_what_is_unanswerable(write):
    ends = [
        {"answer": []},
        {"answer": None},
        {"answers": ["x\u2028y"]},
        {"answers": []},
        {"options": ["a", "b"], "correct": 0},
    ]
    text = "\r\n\r\n".join(json.dumps({"question": "q", **end}, ensure_ascii=False) for end in ends)
    cases = read_json_suite(write("a.jsonl", "\ufeff" + text)).cases
    assert [case.answerable for case in cases] == [True, False, True, False, True]
    assert (cases[-1].answer, cases[-1].line, cases[-1].id) == ([["a"]], 9, "q (5)")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "not a line of JSON"),
        ("[1]", "an object with a `question`"),
        ('{"question": "q"}', "nothing is expected"),
        ('{"question": "q", "answer": [1]}', "`answer` must be a list of rows"),
        ('{"question": "q", "answer": [], "sources": "a.csv"}', "`sources` must be a list"),
        ('{"question": "q", "options": ["a", "b"], "correct": 2}', "index of one of the `options`"),
        ('{"question": "q", "answers": ["a"], "patterns": ["("]}', "not a regular expression"),
    ],
)
def test_a_mistake_in_json_lines_names_its_line(write, line, message):
    with pytest.raises(ProjectError, match=f"a.jsonl:2: .*{message}"):
        read_json_suite(write("a.jsonl", '{"question": "q", "answer": null}\n' + line))
