import pytest

import kbqa
from kbqa.language.canonical import canonical
from kbqa.text.answer_types import taxonomy
from kbqa.text.question import Kind, analyse


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("Who founded the bakery?", "HUM:ind"),
        ("When did the ferry stop running?", "NUM:date"),
        ("Which city hosted the fair?", "LOC:city"),
        ("How much did the roof cost?", "NUM:money"),
        ("What does CNC stand for?", "ABBR:exp"),
        ("What bird nests in the barn?", "ENTY:animal"),
        ("Why was the road closed?", "DESC:reason"),
    ],
)
def test_answer_types(question, wanted):
    assert str(kbqa.answer_type(question)) == wanted
    assert str(analyse(question, embeddings=False).answer_type) == wanted


def test_the_taxonomy_is_whole():
    assert (len({each.coarse for each in taxonomy()}), len(taxonomy())) == (6, 50)


@pytest.mark.parametrize("tool", [kbqa.answer_type, kbqa.resolve_pronouns])
def test_too_long_a_text_is_refused(tool):
    with pytest.raises(kbqa.QuestionError, match="longer than"):
        tool("word " * 100_000)


@pytest.mark.parametrize(
    ("question", "focus", "headword", "kind"),
    [
        ("Which Danish firm makes the pumps?", "Danish firm", "firm", Kind.FACTOID),
        ("What is the name of the river that feeds the mill?", "river", "river", Kind.FACTOID),
        ("What is Peru's capital?", "capital", "capital", Kind.FACTOID),
        ("How many seats are in the hall?", "seats", "seat", Kind.FACTOID),
        ("Which towns lie on the canal?", "towns", "town", Kind.LIST),
        ("What is a weir?", "weir", "weir", Kind.DEFINITION),
        ("How much older is the tower than the bridge?", "older", "older", Kind.ARITHMETIC),
        ("How is Ann related to Bo?", "", "", Kind.RELATIONSHIP),
    ],
)
def test_focus_and_kind(question, focus, headword, kind):
    found = analyse(question, embeddings=False)
    assert (found.focus, found.headword, found.kind) == (focus, headword, kind)


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("When was the loom invented?", "the loom was invented"),
        ("Where did Ann buy the loom?", "Ann buy the loom"),
        ("Who built the loom?", "built the loom"),
    ],
)
def test_rewriting(question, statement):
    assert analyse(question, embeddings=False).rewrite == statement


def test_a_search_has_irregular_forms_and_synonyms_with_less_weight():
    clauses = dict(analyse("Who bought the mill?", embeddings=False).clauses())
    assert 1 == clauses["bought"] > clauses["buy"] > clauses["purchase"] > 0


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("4 July 1976", "July 4, 1976", True),
        ("two km", "2,000 metres", True),
        ("The Hague", "hague", True),
        ("1,200", "1200", True),
        ("July 1976", "4 July 1976", False),
        ("2 km", "2 kg", False),
        ("$5", "€5", False),
        ("5%", "5", False),
        ("-5", "5", False),
        ("1,001 km", "1,002 km", False),
    ],
)
def test_equivalent_answers(first, second, same):
    assert (canonical(first) == canonical(second)) is same
