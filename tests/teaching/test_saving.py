import re
import shlex
import subprocess
import sys
from pathlib import Path

import pandas
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kbqa
from kbqa.teaching import course, written
from kbqa.teaching.lessons import lessons_of

PAGE = (Path(__file__).parents[2] / "docs/teaching.md").read_text(encoding="utf-8")
GIZMOS = {"question": "how many gizmos", "form": "count(λx.product(x))"}
PATRONS = {"question": "how many punters", "query": "SELECT count(*)\nFROM customers"}
PROJECT = """\
# Our shop
version: 1
sources: [fixtures/shop]   # the export
lessons:
  # From the sales team
  - question: how many widgets   # as they say
    form: count(λx.product(x))

  - {question: how many deals, form: "count(λx.order(x))"}
# Words
tables:
  customers: {synonyms: [patron]}
"""


def teach(project, *lessons, forget=()):
    with kbqa.open(project) as kb:
        assert not kb.learn(lessons).unexplained
        for question in forget:
            kb.forget(question)
        return kb.save()


def test_a_new_project_file_lists_the_sources_and_holds_the_lessons(folder):
    assert teach("fixtures/shop", GIZMOS, PATRONS) == folder / "kbqa.yaml"
    with kbqa.open("kbqa.yaml") as kb:
        assert [each.question for each in kb.lessons] == ["how many gizmos", "how many punters"]
        assert len(kb.ask("list the gizmos").rows) == 15 and kb.project == folder / "kbqa.yaml"
    with pytest.raises(kbqa.ProjectError, match="is not open"):
        teach("fixtures/shop", GIZMOS)


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_saving_changes_only_the_lessons_and_keeps_every_comment(folder, newline, encoding):
    path = folder / "kbqa.yaml"
    path.write_text(PROJECT, encoding=encoding, newline=newline)
    teach(path, GIZMOS, forget=["how many widgets"])
    wanted = PROJECT.replace(
        "  - question: how many widgets   # as they say\n    form: count(λx.product(x))\n", "  # as they say\n"
    )
    wanted = wanted.replace("# Words", "  - question: how many gizmos\n    form: count(λx.product(x))\n# Words")
    assert path.read_bytes() == wanted.replace("\n", newline).encode(encoding)


@pytest.mark.parametrize(
    "ending",
    ["", "\n", "\nlessons:\n", "\nlessons: []  # none\n", "\nlessons: ~", "\nlessons:\n- {question: a b, answer: 80}"],
)
def test_lessons_are_added_however_the_file_ends(folder, ending):
    (path := folder / "kbqa.yaml").write_text(f"version: 1\nsources: [fixtures/shop]{ending}")
    teach(path, GIZMOS)
    assert written.read(path)[-1].question == "how many gizmos"


def test_a_file_in_brackets_is_left_as_it_was(folder):
    (path := folder / "kbqa.yaml").write_text(text := "{version: 1, sources: [fixtures/shop]}")
    with pytest.raises(kbqa.ProjectError, match="brackets"):
        teach(path, GIZMOS)
    assert path.read_text() == text


def test_two_knowledge_bases_keep_each_others_lessons(folder):
    kbqa.init("fixtures/shop")
    with kbqa.open("kbqa.yaml") as first, kbqa.open("kbqa.yaml") as second:
        for kb, lesson in (first, GIZMOS), (second, PATRONS):
            kb.learn([lesson])
            kb.save()
    assert len(written.read(folder / "kbqa.yaml")) == 2


def test_every_file_that_is_saved_to_has_every_lesson(folder):
    with kbqa.open("fixtures/shop") as kb:
        kb.learn([GIZMOS])
        first, copy = kb.save("first.yaml"), kb.save("copy.yaml")
        kb.learn([PATRONS])
        first.unlink()
        assert [len(written.read(kb.save(each))) for each in (copy, first)] == [2, 2]


def test_files_that_are_opened_together_keep_their_own_lessons(folder):
    for name, form in ("a.yaml", "count(λx.order(x))"), ("b.yaml", GIZMOS["form"]):
        with kbqa.open("fixtures/shop") as kb:
            kb.learn([GIZMOS | {"form": form}])
            kb.save(name)
    with kbqa.open("a.yaml", "b.yaml") as kb:
        kb.learn([PATRONS])
        kb.save()
        assert [len(written.read(folder / name)) for name in ("a.yaml", "b.yaml")] == [2, 1]
        kb.forget("how many gizmos")
        kb.save()
        assert [len(written.read(folder / name)) for name in ("a.yaml", "b.yaml")] == [1, 0]


def test_a_lesson_that_no_longer_fits_is_reported_and_kept(folder):
    teach("fixtures/shop", GIZMOS)
    Path("fixtures/shop/products.csv").unlink()
    with pytest.warns(UserWarning, match="how many gizmos.*product"), kbqa.open("kbqa.yaml") as kb:
        assert "your lesson" in kb.ask("how many gizmos").reason
        kb.learn([PATRONS])
        kb.save()
    assert [each.question for each in written.read(folder / "kbqa.yaml")] == ["how many gizmos", "how many punters"]


def test_a_lesson_from_an_answer_follows_the_data(folder):
    (data := folder / "pets.csv").write_text("name,weight\nRex,31.5\nTom,4.25\n")
    counted = {"question": "the tally", "query": "SELECT count(*) FROM pets", "answer": 2}
    teach(data, {"question": "total heft", "answer": 35.75}, counted)
    data.write_text(f"{data.read_text()}Kit,2\n")
    with kbqa.open("kbqa.yaml") as kb:
        assert kb.ask("total heft").rows == [(37.75,)] and kb.ask("the tally").rows == [(3,)]


def test_saved_lessons_are_studied_once(folder, monkeypatch):
    monkeypatch.setattr(kbqa.cache, "_own_digest", lambda: "fixed")
    teach("fixtures/shop", GIZMOS, {"question": "how many duds", "form": "count(λx.order(x) ∧ customer-id(x) > 9)"})
    with kbqa.open("kbqa.yaml") as kb:
        first = kb.ask("list the duds")
    monkeypatch.setattr(course.Course, "learn", lambda *_: pytest.fail("studied again"))
    with kbqa.open("kbqa.yaml") as kb:
        assert kb.ask("list the duds") == first and first.answered


def test_lessons_on_a_frame_are_opened_beside_it(folder):
    frame = pandas.DataFrame({"name": ["Rex", "Tom"], "weight": [31.5, 4.25]})
    teach(frame, {"question": "total heft", "answer": 35.75})
    with kbqa.open("kbqa.yaml", frame) as kb:
        assert kb.ask("the heft of Tom").rows == [(4.25,)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lessons: how many", "must be a list"),
        ("lessons:\n  - question: how many\n    sql: x", ":5: unknown key 'sql'"),
        ("lessons:\n  - question: how many", ":4: give its"),
        ("lessons:\n  - {question: a, answer: 1, day: soon}", "soon"),
    ],
)
def test_a_mistake_names_its_line(folder, text, message):
    Path("kbqa.yaml").write_text(f"version: 1\nsources: [fixtures/shop]\n{text}")
    with pytest.raises(kbqa.ProjectError, match=message):
        kbqa.open("kbqa.yaml")


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=st.text(st.sampled_from("a :#-'\"\n\t[]{},&*!|>%λ\\\x85\u2028~"), min_size=1, max_size=12))
def test_any_text_comes_back_as_it_was_saved(tmp_path, text):
    (path := tmp_path / "kbqa.yaml").write_text("version: 1\n")
    lessons = lessons_of([{"question": f"a {text}", "query": text, "answer": [[text, 1.5, None, True]]}])
    written.update(path, lessons, ())
    assert written.read(path) == lessons


def kbqa_command(line):
    return subprocess.run([sys.executable, "-m", *shlex.split(line)], capture_output=True, encoding="utf-8")


def test_the_examples_of_the_page_run(folder, capsys):
    [code], [commands], [project] = (
        re.findall(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL) for kind in ("python", "sh", "yaml")
    )
    exec(code, {})
    assert [line[:2] for line in capsys.readouterr().out.splitlines()] == ["[(", "[("]
    results = [kbqa_command(line) for line in commands.splitlines()]
    assert [(each.returncode, each.stderr) for each in results] == [(0, "")] * len(results)
    assert "highest population" in results[2].stdout and "how crowded is Texas?" in results[3].stdout
    assert len(written.read(folder / "kbqa.yaml")) == 1
    Path("kbqa.yaml").write_text(project, encoding="utf-8")
    with kbqa.open("kbqa.yaml") as kb:
        assert kb.ask("capital of the largest state").rows == [("Sacramento",)]


def test_the_command_teaches_from_a_file_and_by_picking(folder):
    Path("lessons.jsonl").write_text(
        '{"id": 1, "question": "how many gizmos", "form": "count(\\\\x.product(x))"}\n'
        '\n{"question": "x", "query": "no"}\n'
    )
    result = kbqa_command("kbqa teach fixtures/shop --from lessons.jsonl --save shop.yaml")
    assert result.returncode == 1 and "Saved 1 of 2" in result.stdout and '"x"' in result.stderr
    assert kbqa_command("kbqa teach shop.yaml 'total amount' --pick 1").returncode == 0
    assert "there is no candidate 50" in kbqa_command("kbqa teach shop.yaml 'total amount' --pick 50").stderr
    assert len(written.read(folder / "shop.yaml")) == 2
