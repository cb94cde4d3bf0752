"""What the neural parser and the ranker add to the grammar."""

import pytest

import kbqa
from kbqa.errors import QueryTimeoutError
from kbqa.parsing.learned.parser import LearnedParser
from kbqa.source import Source

REGATTA = """Boat,Club,Points,Races
Wren,Ashby,14,6
Tern,Elmore,31,7
Skua,Ashby,22,7
Rook,Oakham,9,5
Kite,Elmore,22,8
Dunlin,Ashby,3,2
"""


@pytest.fixture(scope="module")
def regatta(tmp_path_factory):
    path = tmp_path_factory.mktemp("learned") / "regatta.csv"
    path.write_text(REGATTA)
    return path


def best(source, question, **options):
    with kbqa.open(source, **options) as kb:
        return [row[0] for row in kb.ask(question).candidates[0].rows]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("which boat is listed after Skua?", ["Rook"]),
        ("what boat comes before Tern?", ["Wren"]),
        ("what is the first boat listed?", ["Wren"]),
        ("what is the last boat in the table?", ["Dunlin"]),
        ("who has more points, Wren or Rook?", ["Wren"]),
        ("how many more points does Tern have than Skua?", [9]),
        ("which boat has the same points as Skua?", ["Kite"]),
        ("which boat has the second fewest points?", ["Rook"]),
    ],
)
def test_the_order_of_rows_and_pairs_of_rows(regatta, question, expected):
    assert best(regatta, question) == expected


@pytest.mark.parametrize("without", ["grammar", "learned"])
@pytest.mark.parametrize("source", ["fixtures/geography.sqlite", "fixtures/geography.ttl"])
def test_each_parser_answers_alone(source, without):
    assert best(source, "Which state has the largest area?", disable=[without]) == ["Alaska"]


def test_with_neither_parser_nothing_is_answered(regatta):
    with kbqa.open(regatta, disable=["grammar", "learned"]) as kb:
        assert not kb.ask("how many boats").candidates


def test_the_network_reads_wording_that_the_grammar_cannot(regatta):
    with kbqa.open(regatta) as both, kbqa.open(regatta, disable=["learned"]) as grammar:
        question = "hey, any idea how many points Tern racked up in the end?"
        assert both.ask(question).candidates[0].rows == [(31,)]
        assert not grammar.ask(question).answered


@pytest.mark.parametrize(
    "question", ["how many points does Albatross have", "points of the boats from Zanzibar", "what colour is Wren"]
)
def test_the_network_drops_no_condition_at_any_threshold(regatta, question):
    with kbqa.open(regatta, disable=["grammar"], min_confidence=0) as kb:
        answer = kb.ask(question)
    assert not answer.answered, answer.reading


def test_the_network_is_not_run_when_the_grammar_is_sure(monkeypatch):
    asked = []
    monkeypatch.setattr(LearnedParser, "parse", lambda self, ledger: asked.append(ledger.lattice.text))
    with kbqa.open("fixtures/shop") as kb:
        for question in ("how many orders", "so who keeps coming back for more"):
            kb.ask(question)
    assert asked == ["so who keeps coming back for more"]


def test_confidences_fall_down_the_list(regatta):
    with kbqa.open(regatta) as kb:
        confidences = [each.confidence for each in kb.ask("who did best").candidates]
    assert confidences[1:] and confidences == sorted(confidences, reverse=True)
    assert confidences[-1] >= 0 and confidences[0] <= 1


def test_a_slow_rival_is_given_up_but_a_slow_favourite_is_an_error(regatta, monkeypatch):
    run = Source.run

    def impatient(self, form, patience):
        if patience < limit:
            raise QueryTimeoutError(patience)
        return run(self, form)

    monkeypatch.setattr(Source, "run", impatient)
    with kbqa.open(regatta, disable=["grammar"]) as kb:
        limit = 10
        assert len(kb.ask("who did best").candidates) == 1
        limit = float("inf")
        monkeypatch.setattr(Source, "run", lambda self, form, patience: impatient(self, form, 1))
        with pytest.raises(QueryTimeoutError):
            kb.ask("who did best")
