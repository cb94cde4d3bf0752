import subprocess
import sys

import pytest

import kbqa.knowledge_base

pytest_plugins = ["pytester"]


@pytest.fixture
def tmp_path(pytester):
    return pytester.path


def test_a_run_without_suites_imports_nothing_heavy(tmp_path):
    (tmp_path / "kbqa.yaml").write_text("version: 1")
    (tmp_path / "test_it.py").write_text(
        "import sys\n"
        "def test_it():\n"
        "    ours = {name for name in sys.modules if name.startswith('kbqa')}\n"
        "    assert ours == {'kbqa', 'kbqa.errors', 'kbqa.evaluation', 'kbqa.evaluation.plugin'}\n"
    )
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and "1 passed" in done.stdout, done.stdout


def test_each_question_is_a_test_and_the_sources_are_opened_once(suite, check, monkeypatch):
    opened, real = [], kbqa.knowledge_base.open
    monkeypatch.setattr("kbqa.knowledge_base.open", lambda *a, **k: opened.append(real(*a, **k)) or opened[-1])
    suite(
        """
- {question: how many pets, rows: 5}
- {question: the code of Rex, rows: 007}
- {question: when was Tom born, rows: 2021-11-30}
- {question: is Rex a cat, rows: no}
- {question: names of cats, rows: [No, Tom]}
- {question: average weight of cats, rows: 3.675}
- {question: names of pets with weight over 90, rows: []}
- {question: names of pets born last month, rows: Kim}
- {question: pets with weight over 10, form: '\\p.weight(p) > 10 and pet(p)'}
- {question: the owner of Rex, declined: yes}
- {question: what kind is Rex, options: [cat, dog], rows: dog}
""",
        head="sources: pets.csv\noptions: {disable: [embeddings, entailment, reranker, reader], today: 2024-05-31}",
    )
    check("-m", "kbqa", "--strict-markers").assert_outcomes(passed=11, warnings=0)
    [kb] = opened
    with pytest.raises(kbqa.KbqaError, match="closed"):
        kb.ask("how many pets")


@pytest.mark.parametrize(
    ("entry", "lines"),
    [
        (
            "{question: names of cats, rows: [Tom, Rex], reading: all cats}",
            ["*1 as expected*", "  - Rex", "  + 'No'", "Recorded reading: all cats", 'Present reading:  *"cat"*'],
        ),
        ("{question: names of cats sorted by weight, rows: [Tom, No], ordered: yes}", ["*another order, from row 1*"]),
        ("{question: name and weight of parrots, rows: [Bob, 0.4]}", ["*columns are*", "*needs two brackets*"]),
        ("{question: how many pets, form: λx.pet(x)}", ["*form differs*", "Expected form:*", "Present form:*count*"]),
        ("{question: how many pets, form: λx.toy(x)}", ["*pets.kbqa.yaml:5: the form does not fit the data*"]),
        ("{question: how many pets, declined: yes}", ["It should be declined*", "  + 5", "Lost at:*overconfidence*"]),
        ("{question: the owner of Rex, rows: Ann}", ["It was declined: *owner*", "Lost at:*"]),
        ("how many pets", ["Nothing is expected yet*--kbqa-record*", "    5"]),
    ],
)
def test_a_failure_says_what_differs(suite, check, entry, lines):
    suite(f"- {entry}")
    result = check()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["pets.kbqa.yaml:5: *", *lines])
    result.stdout.no_fnmatch_line("*.py:*")


def test_mistakes_come_without_a_traceback(suite, check):
    suite("- question: one\n  row: 1", name="a.kbqa.yaml")
    suite("- one", name="b.kbqa.yaml", head="sources: cats.csv")
    result = check("--continue-on-collection-errors")
    result.assert_outcomes(errors=1, failed=1)
    result.stdout.fnmatch_lines(
        ["*a.kbqa.yaml:6: unknown key 'row'*", "*b.kbqa.yaml:2: the source 'cats.csv' does not*"]
    )
    result.stdout.no_fnmatch_line("*.py:*")


def test_a_fixture_may_make_a_source_and_a_project_file_may_be_one(suite, check, write):
    write("data/kbqa.yaml", "version: 1\nsources: [toys.csv]\ntables:\n  toys:\n    synonyms: [gizmo]")
    write(
        "conftest.py",
        "import pathlib, pytest\n"
        "@pytest.fixture(scope='session', autouse=True)\n"
        "def toys():\n"
        "    pathlib.Path('data/toys.csv').write_text('name,price\\nball,2\\nkite,9')\n",
    )
    suite("- {question: how many gizmos, rows: 2}", name="suites/a.kbqa.yaml", head="sources: ../data/kbqa.yaml")
    check().assert_outcomes(passed=1)


def test_a_turn_of_a_dialogue_can_run_alone(suite, check):
    turns = "names of dogs, {question: how many is that, rows: 2}, {question: and cats, rows: 2, tags: last}"
    suite(f"- dialogue: [{turns}]")
    check().assert_outcomes(passed=2)
    check("-k", "last").assert_outcomes(passed=1, deselected=1)


BEFORE = """\
  # New
  - the code of Rex   # a text
  - the owner of Rex
  - names of dogs sorted by weight

  - question: how many pets
    rows: 4  # counted once
  - question: average weight of dogs
    rows:   21.750
  - question: pets with weight over 10
    form: λx.toy(x)
"""


def test_recording_makes_the_suite_pass_and_keeps_the_rest(suite, check):
    path = suite(BEFORE)
    result = check("--kbqa-record")
    result.assert_outcomes(passed=6)
    result.stdout.fnmatch_lines(["new: the code of Rex", "new, declined: *", "CHANGED: how many pets", "reading: av*"])
    recorded = path.read_text(encoding="utf-8")
    assert [line for line in recorded.splitlines()[4:] if not line.startswith("    reading: ")] == [
        "  # New",
        "  - question: the code of Rex  # a text",
        "    rows: '007'",
        "  - question: the owner of Rex",
        "    declined: true",
        "  - question: names of dogs sorted by weight",
        "    rows: [Kim, Rex]",
        "    ordered: true",
        "",
        "  - question: how many pets",
        "    rows: 5  # counted once",
        "  - question: average weight of dogs",
        "    rows:   21.750",
        "  - question: pets with weight over 10",
        "    form: λp.pet(p) ∧ weight(p) > 10",
    ]
    check().assert_outcomes(passed=6)
    check("--kbqa-record").stdout.no_fnmatch_line("*recorded in*")
    assert path.read_text(encoding="utf-8") == recorded


def test_only_the_selected_questions_are_recorded(suite, check):
    path = suite(BEFORE)
    check("--kbqa-record", "-k", "owner").assert_outcomes(passed=1, deselected=5)
    assert path.read_text(encoding="utf-8").endswith(
        BEFORE.replace("the owner of Rex", "question: the owner of Rex\n    declined: true")
    )


def test_the_first_of_several_sources_is_recorded_and_the_others_tested(suite, check, write, pets):
    write("old/pets.csv", pets.read_text().replace("Bob,parrot", "Bob,dog"))
    path = suite("- how many dogs", head="each_of: [pets.csv, old/pets.csv]")
    result = check("--kbqa-record")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["  - 2", "  + 3"])
    assert "rows: 2\n" in path.read_text()


def test_an_edit_during_the_run_is_not_overwritten(suite, check, write):
    path = suite("- how many pets\n")
    write("conftest.py", f"def pytest_runtest_call():\n    with open({str(path)!r}, 'a') as f: f.write('# mine')")
    result = check("--kbqa-record")
    result.assert_outcomes(passed=1, errors=1)
    result.stdout.fnmatch_lines(["*was edited during the run*"])
    assert path.read_text().endswith("- how many pets\n# mine")


def test_too_many_rows_are_not_recorded(suite, check, write):
    write("toys.csv", "name,price\n" + "".join(f"t{at},{at % 9}\n" for at in range(1001)))
    path = suite("- list all toys\n", head="sources: toys.csv")
    check("--kbqa-record").stdout.fnmatch_lines(["*1,001 rows are too many to record*"])
    assert path.read_text().endswith("- list all toys\n")
