import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import kbqa

MILL = """# Alder Mill

Alder Mill stands on the river Wey. Thomas Finch built it in 1784,
and his heirs ran it until 1931.

The wheel is 6 metres across. The mill grinds wheat, rye and spelt.
"""
BRIDGE = [
    "The Stone Bridge was opened in 1902 by the mayor.",
    "Opened in 1902, the Stone Bridge cost little.",
    "In 1902 crowds came when the Stone Bridge was opened.",
    "The Iron Bridge was painted in 1950.",
]


def test_an_answer_comes_with_its_sentence_file_and_position(write):
    with kbqa.open(write("notes/mill.md", MILL).parent) as kb:
        answer = kb.ask("When was Alder Mill built?")
    [cited] = answer.citations
    assert (answer.rows, answer.query) == ([("1784",)], None)
    assert cited.place.endswith("mill.md, line 3") and cited.sentence[cited.start : cited.end] == "1784"


@pytest.mark.parametrize(
    "question", ["When was Birch Mill built?", "Who painted the wheel?", "What is the capital of Peru?"]
)
def test_what_the_documents_do_not_say_is_declined(notes, question):
    answer = notes(MILL).ask(question)
    assert not answer.answered and answer.rows == [] and "documents" in answer.reason


@pytest.mark.parametrize("extractor", ["reader", "features", "tiling", "patterns", "unification"])
def test_each_extractor_answers_alone(alone, extractor):
    assert alone(extractor, "When was the Stone Bridge opened?", *BRIDGE) == "1902"


def test_tiles_grow_past_three_words(alone):
    name = "Royal Northern Canal Navigation Company"
    texts = [
        f"The locks are owned by the {name} today.",
        f"{name} owns the locks.",
        f"Since 1950 {name} has owned the locks.",
    ]
    assert alone("tiling", "Which company owns the locks?", *texts) == "Royal Northern Canal Navigation"


def test_spellings_of_one_answer_are_one_candidate(notes):
    kb = notes("The pier opened on 4 July 1976.", "It was on July 4, 1976 that the pier opened.", disable=["reader"])
    best, *others = kb.ask("On what date did the pier open?").candidates
    assert len(best.citations) == 2 and not any("4" in each.rows[0][0] and "1976" in each.rows[0][0] for each in others)


def test_a_list_that_is_asked_for_has_a_row_for_each_item(notes):
    assert notes(MILL).ask("List the grains that the mill grinds").candidates[0].rows == [
        ("wheat",),
        ("rye",),
        ("spelt",),
    ]


def test_a_list_is_gathered_from_several_sentences(notes):
    kb = notes(
        "The canal passes through the city of Leeds.", "Further west, the canal passes through the city of Liverpool."
    )
    assert sorted(kb.ask("Which cities does the canal pass through?").rows) == [("Leeds",), ("Liverpool",)]


def test_documents_answer_what_the_data_cannot(write):
    table = write("mills.csv", "mill,county,output\nAlder Mill,Surrey,40\nBirch Mill,Kent,25\n")
    with kbqa.open(table, write("mill.md", MILL)) as kb:
        assert kb.ask("What is the output of Birch Mill?").rows == [(25,)]
        assert kb.ask("Who built Alder Mill?").rows == [("Thomas Finch",)]


def test_threads_get_the_same_answers(notes):
    kb, questions = notes(MILL, *BRIDGE), ["Who built Alder Mill?", "Who painted the Iron Bridge?"] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(kb.ask, questions)) == list(map(kb.ask, questions))


@pytest.mark.parametrize(
    "question", ["why", "who is he", "mill", '"wheel" AND (rye OR -spelt)~2^', "wheel " * 70, "水车 wheel"]
)
def test_odd_questions_do_not_crash(notes, question):
    answer = notes(MILL, "x" * 5_000 + " wheel mill").ask(question)
    assert answer.answered == bool(answer.rows) and 0 <= answer.confidence <= 1


def run(*arguments, prelude="", **variables):
    command = sys.executable, "-c", f"import sys; {prelude}from kbqa.cli import main; main()", *map(str, arguments)
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=120)


def test_without_spacy_one_line_says_how_to_get_it_and_the_others_answer(write):
    prelude = "from kbqa.language import syntax; syntax.is_installed = lambda: False; "
    folder = write("bridge.txt", "\n\n".join(BRIDGE)).parent
    done = run("ask", folder, "When was the Stone Bridge opened?", "--json", "--disable", "reader", prelude=prelude)
    assert json.loads(done.stdout)["candidates"][0]["rows"] == [["1902"]]
    [line] = done.stderr.splitlines()
    assert "python -m spacy download en_core_web_sm" in line


def test_without_the_models_the_others_answer(write, tmp_path):
    folder = write("bridge.txt", "\n\n".join(BRIDGE)).parent
    done = run("ask", folder, "When was the Stone Bridge opened?", "--json", KBQA_MODELS=str(tmp_path / "none"))
    assert json.loads(done.stdout)["candidates"][0]["rows"] == [["1902"]]
    assert done.stderr.count("going on without the model") == 3
    assert run("models", KBQA_MODELS=str(tmp_path / "none")).stdout.count("missing") == 4


def test_models_copied_to_a_folder_serve_offline(write, tmp_path):
    assert run("models", "--to", tmp_path / "models").stdout.count("here") == 5
    offline = {"KBQA_MODELS": str(tmp_path / "models"), "HF_HOME": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}
    done = run("ask", write("mill.md", MILL), "Who built Alder Mill?", **offline)
    assert done.stdout.startswith("Thomas Finch\n") and "mill.md, line 3" in done.stdout and not done.stderr
