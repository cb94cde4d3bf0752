import pytest

import kbqa

GEOGRAPHY = "fixtures/geography.sqlite"
BORDERS = "What states border Texas?"


def assert_one_line_error(result, fragment):
    assert (result.code, result.out) == (2, "")
    (line,) = result.err.splitlines()
    assert line.startswith("kbqa: error: ")
    assert fragment in line


@pytest.mark.parametrize("arguments", [("ask", BORDERS), ("query", "λs.state(s)"), ("schema",)], ids=lambda a: a[0])
@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("missing.sqlite", None),
        ("empty.csv", b""),
        ("corrupt.sqlite", b"SQLite format 3\0" + b"\xff" * 200),
        ("corrupt.ttl", b"<a> <b> .\n@@@"),
        ("unsupported.png", b"\x89PNG\r\n"),
    ],
    ids=["missing", "empty", "corrupt database", "corrupt graph", "unsupported"],
)
def test_a_bad_source_is_named(run, tmp_path, arguments, name, contents):
    if contents is not None:
        (tmp_path / name).write_bytes(contents)
    command, *text = arguments
    assert_one_line_error(run(command, tmp_path / name, *text), name)


@pytest.mark.parametrize(
    ("arguments", "fragment"),
    [
        (("ask", GEOGRAPHY, ""), "empty"),
        (("ask", GEOGRAPHY, "x" * 5_000), "longer"),
        (("ask", GEOGRAPHY), "the question is missing"),
        (("ask", GEOGRAPHY, "fixtures/shop"), "the question is missing"),
        (("ask", BORDERS), "at least one source"),
        (("ask", "two\nlines\x1b.csv", BORDERS), r"two lines\x1b.csv"),
        (("ask", GEOGRAPHY, BORDERS, "--today", "soon"), "soon"),
        (("ask", GEOGRAPHY, BORDERS, "--disable", "gravity"), "gravity"),
        (("ask", GEOGRAPHY, BORDERS, "--min-confidence", "2"), "--min-confidence must be between 0 and 1"),
        (("ask", GEOGRAPHY, *BORDERS.split()), "put the question in quotes"),
        (("ask", GEOGRAPHY, BORDERS, "--loud"), "--loud"),
        (("ask", GEOGRAPHY, BORDERS, "--timeout", "soon"), "`kbqa ask --help`"),
        (("ask",), "SOURCE... QUESTION"),
        (("tell",), "tell"),
        (("shell",), "SOURCE..."),
        (("shell", GEOGRAPHY, "--llm-model", "small"), "--llm-url"),
        (("init", GEOGRAPHY, "--output", "README.md"), "never overwritten"),
        (("ask", GEOGRAPHY, BORDERS, "--csv", "--json"), "--csv"),
        (("ask", "fixtures/geography.ttl", BORDERS, "--timeout", "1e-9"), "--timeout"),
        (("query", "fixtures/geography.ttl", "λs.state(s)", "--timeout", "1e-9"), "--timeout"),
        (("query", GEOGRAPHY), "the form is missing"),
        (("query", GEOGRAPHY, "λs.state(s"), "form"),
        (("query", GEOGRAPHY, "λs.unicorn(s)"), "unicorn"),
    ],
)
def test_bad_input(run, arguments, fragment):
    assert_one_line_error(run(*arguments), fragment)


@pytest.mark.parametrize(
    "before", [(), ("ask",), ("ask", GEOGRAPHY), ("models",), ("ask", GEOGRAPHY, BORDERS, "--today")]
)
@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:hunter2@127.0.0.1/db",
        "mysql://ann:a@b/hunter2@127.0.0.1",
        "http://127.0.0.1/q?api_key=hunter2",
    ],
)
def test_a_misplaced_url_does_not_show_its_password(run, before, url):
    result = run(*before, url)
    assert result.code == 2 and "hunter2" not in result.out + result.err


@pytest.mark.parametrize("arguments", [(), ("-h",), ("ask", "--help"), ("init", "-h")])
def test_help_lists_the_formats(run, arguments):
    result = run(*arguments)
    assert result.code == 0
    assert all(each in result.out for each in ("Usage: kbqa", "SQLite", "Turtle", "kbqa.yaml"))
    assert not any(line.endswith("...") for line in result.lines[1:])


@pytest.mark.parametrize("source", [GEOGRAPHY, "fixtures/geography.ttl"])
def test_no_limit_is_too_high(run, source):
    assert run("ask", source, BORDERS, "--max-rows", 10**30, "--timeout", "inf").code == 0


def test_a_bug_is_not_taken_for_a_declined_question(run, monkeypatch):
    monkeypatch.setattr(kbqa.KnowledgeBase, "ask", lambda *_: 1 / 0)
    result = run("ask", GEOGRAPHY, BORDERS)
    assert result.code == 2
    assert "ZeroDivisionError" in result.err
