from contextlib import closing

import pytest

from kbqa.choice import COMPONENTS, Chooser
from kbqa.documents import Index
from kbqa.documents.finding import separate
from kbqa.language import encoder, vectors

NOTES = """\
The ferry to Skarvik leaves from pier nine. The ferry to Lunde leaves from pier two.

Captain Aho commands the night crossing, while Captain Berg commands the morning crossing.
The cafe on board serves soup, waffles and cocoa. The cafe does not serve beer. Dogs travel on the upper deck.
"""
CHINESE_NOTES = "图书馆由周建国设计。体育馆由马丽华设计。食堂供应米饭、面条和饺子。校车每天七点从东门出发。\n"
PIERS = ["pier two", "pier nine", "pier four", "pier six"]


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notes")
    (folder / "ferry.md").write_text(NOTES, encoding="utf-8")
    (folder / "campus.md").write_text(CHINESE_NOTES, encoding="utf-8")
    with closing(Index(separate([folder])[1])) as opened:
        yield opened


def chances(candidates):
    return {each.rows[0][0]: each.confidence for each in candidates}


@pytest.mark.parametrize("disabled", [(), ("embeddings", "reranker")])
@pytest.mark.parametrize(
    ("question", "options", "right"),
    [
        ("Where does the ferry to Skarvik leave from?", PIERS, 1),
        ("Where does the ferry to Lunde leave from?", PIERS, 0),
        ("Who commands the morning crossing?", ["Captain Aho", "Captain Berg", "Captain Dahl"], 1),
        ("Dogs travel", ["in the hold", "in a cabin", "on the upper deck", "none of the above"], 2),
        ("What does the cafe serve?", ["beer", "pizza", "waffles"], 2),
        ("Which of these does the cafe not serve?", ["soup", "beer", "cocoa", "waffles"], 1),
        ("What does the cafe serve?", ["soup", "cocoa", "waffles", "all of the above"], 3),
        ("What does the cafe serve? I. soup II. steak III. cocoa", ["I only", "I and II", "I and III"], 2),
        ("Which statement is true?", ["Cats travel in the hold", "Dogs travel on the upper deck"], 1),
        ("体育馆是谁设计的？", ["周建国", "马丽华", "何小军", "以上都不是"], 1),
        ("食堂供应的食物不包括", ["米饭", "面条", "披萨", "饺子"], 2),
        ("食堂供应 ①米饭 ②汉堡 ③饺子 ④寿司", ["①②", "②④", "①③", "③④"], 2),
    ],
)
def test_what_the_notes_state_wins(index, disabled, question, options, right):
    candidates = Chooser(index, disabled).candidates(question, options)
    assert candidates[0].rows == [(options[right],)]
    assert candidates[0].confidence > (0.55 if disabled else 0.7)
    assert sum(chances(candidates)[option] for option in options) == pytest.approx(1, abs=1e-3)


def test_a_candidate_shows_its_grounds(index):
    best, *_ = Chooser(index, ()).candidates("Where does the ferry to Skarvik leave from?", PIERS)
    [citation] = best.citations
    assert citation.sentence == "The ferry to Skarvik leaves from pier nine."
    assert citation.sentence[citation.start : citation.end] == "pier nine"
    assert citation.place.endswith("ferry.md, line 1")
    assert [line.partition(":")[0] for line in best.evidence] == [*COMPONENTS]


def test_the_reading_tells_of_a_negative_stem():
    [first, _] = Chooser(None, ()).candidates("Which is not a bird?", ["owl", "bat"])
    assert first.reading == "the option that is wrong for: Which is a bird?"


@pytest.mark.parametrize("has_index", [True, False])
def test_without_evidence_all_options_are_alike(index, has_index):
    options = ["tin", "a long and thoughtful option", "soup", "zinc"]
    candidates = Chooser(index if has_index else None, ()).candidates("Which metal rusts?", options)
    assert chances(candidates) == dict.fromkeys(options, 0.25)
    assert not any(each.citations for each in candidates)


def test_notes_that_only_touch_the_subject_leave_doubt(index):
    best, *_ = Chooser(index, ()).candidates("What colour is the ferry?", ["red", "white", "blue", "green"])
    assert best.confidence < 0.5


@pytest.mark.parametrize("has_index", [True, False])
@pytest.mark.parametrize("at", range(3))
def test_the_data_outweighs_weak_text(index, has_index, at):
    options = ["red", "white", "waffles"]
    best, *_ = Chooser(index if has_index else None, ()).candidates("What colour is the ferry?", options, {at: 0.9})
    assert (best.rows, best.evidence[0]) == ([(options[at],)], "data: 0.90")
    assert best.confidence > 0.7


def test_data_that_gives_every_option_gives_all_of_the_above():
    best, *_ = Chooser(None, ()).candidates("Who rows?", ["Ann", "Bo", "all of the above"], {0: 0.9, 1: 0.9})
    assert best.rows == [("all of the above",)]
    assert best.confidence > 0.9


@pytest.mark.parametrize("disabled", [*([name] for name in COMPONENTS), COMPONENTS])
def test_a_scorer_can_be_left_out(index, disabled):
    best, *_ = Chooser(index, disabled).candidates("Where does the ferry to Lunde leave from?", PIERS)
    assert not {line.partition(":")[0] for line in best.evidence}.intersection(disabled)


def test_disabled_embeddings_are_not_loaded(index, monkeypatch):
    for module in (encoder, vectors):
        monkeypatch.setattr(module, "load", lambda *_: pytest.fail("a model was loaded"))
    assert Chooser(index, ["embeddings"]).candidates("Where do dogs travel?", ["below", "on deck"])


def test_a_missing_model_is_done_without(index, monkeypatch):
    for module in (encoder, vectors):
        monkeypatch.setattr(module, "load", lambda *_: None)
    best, *_ = Chooser(index, ()).candidates("Where does the ferry to Lunde leave from?", PIERS)
    assert best.rows == [("pier two",)]


@pytest.mark.parametrize("question", ["", "?", "Where is the ferry?", "食堂"])
@pytest.mark.parametrize("options", [[], ["soup"], ["", "the", "?"], ["soup", "soup"], ["both", "neither"]])
def test_odd_input_gets_a_candidate_for_each_option(index, question, options):
    candidates = Chooser(index, ()).candidates(question, options)
    assert sorted(each.rows[0][0] for each in candidates) == sorted(options)
    assert all(0 <= each.confidence <= 1 for each in candidates)
