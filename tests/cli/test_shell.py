"""The shell's commands, with its input from a pipe. `test_terminal.py` has what needs a terminal."""

import io
import shutil
import sys
from pathlib import Path

import pytest

import kbqa
from kbqa.charts import Chart
from kbqa.cli import plots

SHOP, GEOGRAPHY = "fixtures/shop", "fixtures/geography.sqlite"
AMBIGUOUS = "size of washington"


@pytest.fixture
def shell(run, monkeypatch):
    """Gives what was shown for each line."""

    def shell(source, *lines, options=()):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        result = run("shell", source, *options)
        assert (result.code, result.err) == (0, "")
        return [part.partition("\n")[2].strip("\n") for part in result.out.split("kbqa> ")[1:]]

    return shell


def test_an_error_does_not_end_it(shell):
    shown = shell(SHOP, "/why", "/nonsense", "/find", "/all now", "x" * 2000, "", "how many orders")
    assert [each.partition(":")[0] for each in shown[:5]] == ["Error"] * 5
    assert shown[5].startswith("80\n")


@pytest.mark.parametrize("word", ["/quit", "quit", "exit"])
def test_leaving(shell, word):
    assert shell(SHOP, word, "how many orders") == [""]


def test_a_follow_up_builds_on_the_last_question_until_new(shell):
    _, built, _, afresh = shell(
        GEOGRAPHY, "What states border Texas?", "what about Maine?", "/new", "what about Maine?"
    )
    assert built.startswith("New Hampshire\n")
    assert "New Hampshire" not in afresh


def test_a_number_asks_an_example(shell):
    listed, asked = shell(SHOP, "/examples", "1")
    assert f"  1  {asked.splitlines()[0]}" in listed.splitlines()
    assert "█" in asked


def test_a_number_beyond_the_list_is_a_question(shell):
    assert shell(SHOP, "/examples", "99")[1].startswith("Declined")


def test_another_reading_can_be_picked_and_explained(shell):
    first, listed, picked, why = shell(GEOGRAPHY, AMBIGUOUS, "/others", "2", "/why")
    gives = [line.split()[-1] for line in listed.splitlines() if "gives" in line]
    assert [first.split()[0], picked.split()[0]] == gives[:2]
    form = why.partition("Logical form:")[2].splitlines()[0]
    with kbqa.open(GEOGRAPHY) as kb:
        assert kb.query(form).rows == [(int(gives[1]),)]


@pytest.mark.parametrize(("least", "opening"), [(0, "184661"), (1, "Which do you mean?")])
def test_rival_readings_are_offered_by_number(shell, monkeypatch, least, opening):
    monkeypatch.setattr("kbqa.dialogue.conversation.offers_of", lambda _: [0, 1])  # whatever the ranker makes of them
    asked, picked = shell(GEOGRAPHY, AMBIGUOUS, "2", options=["--min-confidence", least])
    offered = [line.split()[-1] for line in asked.splitlines() if "gives" in line]
    assert asked.startswith(opening) and len(offered) == 2 and picked.startswith(f"{offered[1]}\n")


def test_a_kept_reading_is_used_the_next_time_until_it_is_forgotten(shell, tmp_path, monkeypatch):
    shutil.copy(GEOGRAPHY, tmp_path)
    monkeypatch.chdir(tmp_path)
    first, _, picked, kept = shell("geography.sqlite", AMBIGUOUS, "/others", "2", "/keep")
    assert "kbqa.yaml" in kept
    again, listed, _, none = shell("kbqa.yaml", AMBIGUOUS, "/lessons", f"/forget {AMBIGUOUS}", "/lessons")
    assert again.split()[0] == picked.split()[0] != first.split()[0]
    assert (listed, none) == (AMBIGUOUS, "There are no lessons.")
    assert shell("kbqa.yaml", AMBIGUOUS) == [first]


def test_keeping_overwrites_no_other_file(shell, tmp_path, monkeypatch):
    shutil.copy(GEOGRAPHY, tmp_path)
    monkeypatch.chdir(tmp_path)
    Path("kbqa.yaml").write_text("# mine\n")
    *_, refused, kept = shell("geography.sqlite", AMBIGUOUS, "/others", "2", "/keep", "/keep other.yaml")
    assert "/keep FILE" in refused and Path("kbqa.yaml").read_text() == "# mine\n"
    assert "other.yaml" in kept and AMBIGUOUS in Path("other.yaml").read_text(encoding="utf-8")


def test_neither_a_follow_up_nor_a_declined_question_is_kept(shell, tmp_path, monkeypatch):
    source = Path(GEOGRAPHY).resolve()
    monkeypatch.chdir(tmp_path)
    shown = shell(source, "What states border Texas?", "what about Maine?", "/keep", "how many unicorns", "/keep")
    assert "follow-up" in shown[2] and "declined" in shown[4]
    assert not any(tmp_path.iterdir())


def test_a_long_result_is_cut_until_all(shell):
    cut, whole = shell(GEOGRAPHY, "list all cities", "/all")
    assert "showing 20 of 82 rows" in cut
    assert len(whole.splitlines()) == 2 + 82


def test_schema_and_find(shell):
    schema, found, nothing = shell(SHOP, "/schema", "/find okafr", "/find zzzzzz")
    assert "order (80)" in schema
    assert "Ben Okafor  customer.full-name" in found
    assert nothing.startswith("No stored value")


def test_documents_alone(shell):
    assert shell("fixtures/notes", "/examples", "/find Wendy", "/schema")[0].startswith("No example")


def test_bars_share_a_zero():
    assert plots.bars([-2, 8, 4.5, 0, None, 0.001], 10) == ["██", "  ████████", "  ████▌", "", "", "  ▏"]


def test_columns_leave_a_gap_for_a_missing_year():
    *levels, axis = plots.columns(Chart("line", ["2020", "2021", "2023"], {"sales": [8, 4, 0]}), 80)
    assert levels[0] == ("8 │", "████")
    assert levels[-1] == ("0 │", "████ ████      ▁▁▁▁")
    assert axis[0].split() == ["2020", "2023"]


def test_columns_fit_however_many_points_there_are():
    chart = Chart("line", [str(year) for year in range(1000, 2000)], {"sales": [*range(1000)]})
    assert max(len(caption + blocks) for caption, blocks in plots.columns(chart, 60)) == 60
