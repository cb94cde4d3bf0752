from contextlib import ExitStack

import pytest

import kbqa
from kbqa.hybrid import scorers, supervision
from kbqa.language import transformer

BOOKS = ["Salt Road", "Glass Harbour", "Winter Orchard", "Night Ferry", "Copper Hill", "Paper Moths", "Iron Meadow"]
AUTHORS = ["Mara Lund", "Tomas Weir", "Ines Okoro", "Pavel Dunn", "Ruth Amsel", "Kofi Brandt", "Lena Marsh"]
GRAPH = (
    "@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
    + "".join(
        f':a{at} a :Person; rdfs:label "{author}"; :birthYear {1900 + 10 * at} .\n'
        f':b{at} a :Book; rdfs:label "{book}"; :publicationYear {1960 + 5 * at}{f"; :writtenBy :a{at}" * (at < 6)} .\n'
        for at, (book, author) in enumerate(zip(BOOKS, AUTHORS, strict=True))
    )
    + ":b1 :writtenBy :a2 ."
)
NOTES = [
    *(
        f"{book} is a novel crafted by {author}. It came out in {1960 + 5 * at}."
        for at, (book, author) in enumerate(zip(BOOKS, AUTHORS, strict=True))
        if at not in (0, 3)
    ),
    "Salt Road is a novel crafted by Mara Lund and Ruth Amsel, and praised by Kofi Brandt.",
    "Night Ferry is a novel crafted by Pavel Dunn. It came out in 1977.",
    "Cedar Gate is a novel crafted by Tomas Weir.",
    "Copper Hill was not crafted by Mara Lund.",
    "Ines Okoro won the Heron Prize in 1988. Ruth Amsel lives in Tromsø.",
]
TOWNS = """CREATE TABLE region (id INTEGER PRIMARY KEY, name TEXT);
INSERT INTO region VALUES (1, 'Norland'), (2, 'Suland');
CREATE TABLE town (id INTEGER PRIMARY KEY, name TEXT, region_id REFERENCES region, latitude REAL, longitude REAL);
INSERT INTO town VALUES (1, 'Ashby', 1, 60.1, 10.2), (2, 'Brook', 1, 60.3, 10.1), (3, 'Corfe', 2, 41.5, 12.5);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT, birth_year INTEGER);
INSERT INTO person VALUES (1, 'John Falk Kessler', 1850), (2, 'Nina Holt', 1950);"""


@pytest.fixture
def both(write):
    with ExitStack() as stack:

        def both(data=("books.ttl", GRAPH), texts=NOTES, **options):
            [folder] = {write(f"notes/{at}.txt", text).parent for at, text in enumerate(texts)}
            return stack.enter_context(kbqa.open(write(*data), folder, **options))

        yield both


def test_a_list_is_completed_and_each_row_shows_its_source(both):
    answer = both().ask("Who wrote Salt Road?")
    assert answer.rows == [("Mara Lund",), ("Ruth Amsel",)]
    assert answer.notes == ["from the documents, and not in the data: Ruth Amsel"]
    assert [each.sentence[each.start : each.end] for each in answer.citations if each.row == 1] == ["Ruth Amsel"]


def test_completion_works_backwards_fills_gaps_and_can_be_left_out(both):
    assert both().ask("Which books were written by Ruth Amsel?").rows == [("Copper Hill",), ("Salt Road",)]
    assert both().ask("Who wrote Iron Meadow?").rows == [("Lena Marsh",)]
    assert both(disable=["completion"]).ask("Who wrote Salt Road?").rows == [("Mara Lund",)]


def test_a_denial_is_no_fact(both):
    assert both().ask("Who wrote Copper Hill?").rows == [("Ruth Amsel",)]


def test_a_name_that_only_the_documents_have(both):
    assert both().ask("Who wrote Cedar Gate?").rows == [("Tomas Weir",)]


def test_a_conflict_shows_both(both):
    answer = both().ask("What is the publication year of Night Ferry?")
    [note] = answer.notes
    assert answer.rows == [(1975,)] and note.startswith("the data gives 1975, but") and "gives 1977" in note


def test_a_count_is_of_the_data_alone_and_says_so(both):
    answer = both().ask("How many books were written by Ruth Amsel?")
    assert answer.rows == [(1,)] and answer.notes == ["computed from the data alone, without the documents"]


def test_a_phrasing_is_learnt_from_the_documents(both):
    answer = both().ask("Who crafted Glass Harbour?")
    assert sorted(answer.rows) == [("Ines Okoro",), ("Tomas Weir",)] and answer.query


def test_patterns_are_learnt_once_for_the_same_sources(both, monkeypatch):
    both()
    monkeypatch.setattr(supervision, "_align", lambda *_: pytest.fail("aligned again"))
    assert len(both().ask("Who wrote Salt Road?").rows) == 2
    with pytest.raises(pytest.fail.Exception):
        both(("books.ttl", GRAPH + " :b0 :writtenBy :a3 ."))


def test_a_sure_answer_does_not_wait_for_the_reader(both, monkeypatch):
    kb = both()
    monkeypatch.setattr(transformer, "load", lambda _: pytest.fail("a model was asked"))
    assert kb.ask("What is the birth year of Mara Lund?").rows == [(1900,)]


def test_a_clue(both):
    assert both().ask("This person wrote Paper Moths.").rows == [("Kofi Brandt",)]
    assert both().ask("She won the Heron Prize in 1988").rows == [("Ines Okoro",)]


def test_chains_both_ways(both):
    outer_data = both().ask("What is the birth year of the person who won the Heron Prize?")
    assert outer_data.rows == [(1920,)] and 'was taken for "Ines Okoro"' in outer_data.notes[0]
    assert both().ask("Where does the person who wrote Copper Hill live?").rows == [("Tromsø",)]


def evidence(kb, question, scorer):
    lines = ((each.rows[0][0], line) for each in kb.ask(question).candidates if each.rows for line in each.evidence)
    return {answer: float(line.split()[1].rstrip(",")) for answer, line in lines if line.startswith(f"{scorer}:")}


def test_nobody_acts_before_birth(both):
    texts = ["Nina Holt designed the pier in 1890.", "John Falk Kessler designed the pier in 1890."]
    kb, question = both(("towns.sqlite", TOWNS), texts), "Who designed the pier in 1890?"
    found = evidence(kb, question, "time")
    assert found["Nina Holt"] == -1 < 0 < found["John Falk Kessler"]
    assert kb.ask(question).candidates[0].rows == [("John Falk Kessler",)]


def test_places_by_containment_and_distance(both):
    kb = both(("towns.sqlite", TOWNS), ["Corfe hosts a kite festival.", "Brook hosts a kite festival."])
    within, near = (
        evidence(kb, f"Which town {each} hosts a kite festival?", "place") for each in ("in Norland", "near Ashby")
    )
    assert (within["Brook"], within["Corfe"]) == (1, -1) and near["Brook"] > 0.8 > -0.5 > near["Corfe"]


def test_initials_in_the_documents_are_linked_to_the_data(both):
    answer = both(("towns.sqlite", TOWNS), ["The pier was designed by JFK."]).ask("Who designed the pier?")
    assert answer.rows == [("John Falk Kessler",)] and '"JFK" in the documents' in answer.notes[0]


def test_a_scorer_of_the_users_own_is_weighed_and_shown(both):
    texts, question = ["Corfe hosts a kite festival.", "Brook hosts a kite festival."], "Who hosts a kite festival?"
    for liked in ("Corfe", "Brook"):
        kb = both(
            ("towns.sqlite", TOWNS),
            texts,
            scorers={"liking": lambda each, liked=liked: 1 if each.answer == liked else -1},
        )
        best = kb.ask(question).candidates[0]
        assert best.rows == [(liked,)] and "liking: 1.00, which adds +3.00 to the log odds" in best.evidence


def test_every_component_can_be_named():
    assert set(scorers.SCORERS) < set(kbqa.knowledge_base.COMPONENTS)


def test_the_data_chooses_among_options(both):
    answer = both().choose(
        "Which of these books was written by Kofi Brandt?", ["Salt Road", "Paper Moths", "Night Ferry"]
    )
    assert answer.rows == [("Paper Moths",)] and len(answer.candidates) == 3


@pytest.mark.parametrize("options", ["ab", ["one"], ["one", ""], ["one", 2], ["x"] * 27])
def test_bad_options_are_refused(both, options):
    with pytest.raises(kbqa.QuestionError, match="options"):
        both().choose("Which?", options)
