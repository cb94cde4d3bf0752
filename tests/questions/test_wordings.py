"""Wordings that are easily misread. The grammar is asked alone, so that a fault shows here and not in a confidence."""

import pytest

import kbqa

CLUB = """
CREATE TABLE bookkeeper (id INTEGER PRIMARY KEY, name TEXT, age INTEGER, town TEXT, grade TEXT);
INSERT INTO bookkeeper VALUES (1, 'Zoe', 30, 'St Ives', 'A+'), (2, 'Ann', 50, 'St. Ives', 'A-'),
    (3, 'Max', 40, 'Bath', 'A+'), (4, 'Ann', 20, 'York', 'A');
CREATE TABLE pet (id INTEGER PRIMARY KEY, bookkeeper_id REFERENCES bookkeeper, species TEXT, year INTEGER);
INSERT INTO pet VALUES (1, 1, 'cat', 2020), (2, 1, 'dog', 2021), (3, 1, 'dog', 2022), (4, 2, 'dog', 2021),
    (5, 2, 'dog', 2021), (6, 4, 'cat', 2022), (7, 4, 'cat', 2021);
"""


@pytest.mark.parametrize(
    ("question", "rows"),
    [
        ("count every pet", [(7,)]),
        ("how many book keepers are there", [(4,)]),
        ("how many bookkeepers in St Ives", [(2,)]),
        ("how many bookkeepers have grade A+", [(2,)]),
        ("how many pets in 2020 and 2022", [(3,)]),
        ("how many pets from 2020 to 2022", [(7,)]),
        ("bookkeepers with cat and dog pets", [("Zoe",)]),
        ("the name with the most pets", [("Zoe",)]),
        ("ages of bookkeepers from old to young", [(50,), (40,), (30,), (20,)]),
        ("ages of bookkeepers from the youngest to the oldest", [(20,), (30,), (40,), (50,)]),
        ("the towns of bookkeepers with age over 35 in alphabetical order", [("Bath",), ("St. Ives",)]),
    ],
)
def test_best_reading(write, question, rows):
    with kbqa.open(write("club.sqlite", CLUB), disable=["learned"]) as kb:
        assert kb.ask(question).candidates[0].rows == rows


def test_people_are_no_answer_to_where():
    with kbqa.open("fixtures/people.ttl", min_confidence=0) as kb:
        answer = kb.ask("Where does the person who wrote Frankenstein live?")
    assert answer.rows != [("Mary Shelley",)]
