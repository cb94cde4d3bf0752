"""What words are taken for, seen through the evidence of an answer."""

import pytest

import kbqa

CLIMBERS = """climberName,height_cm,homeCountry,contract,sex,dob,WRP,isRetired
Anouk Faure,171,France,FT,F,1990-04-02,8,0
Bruno Keller,188,Germany,PT,M,1985-11-30,3,1
Chidi Obi,179,US,FT,M,1999-01-17,5,0
Dagny Berg,165,France,PT,F,1978-06-21,9,1
"""


@pytest.fixture(scope="module")
def kb(tmp_path_factory):
    path = tmp_path_factory.mktemp("links") / "climbers.csv"
    path.write_text(CLIMBERS)
    with kbqa.open(path, disable=["embeddings"]) as kb:
        yield kb


@pytest.mark.parametrize(
    ("question", "evidence"),
    [
        ("the tallest climber", '"tallest" → climber.height-cm'),
        ("the youngest climber", '"youngest" → climber.dob'),
        ("nationality of Chidi Obi", '"nationality" → climber.home-country'),
        ("when was Dagny born", '"born" → climber.dob'),
        ("average world rating points", '"world rating points" → climber.wrp'),
        ("French climbers", '"French" → climber.home-country = "France"'),
        ("climbers from the United States", '"United States" → climber.home-country = "US"'),
        ("how many women", '"women" → climber.sex = "F"'),
        ("part time climbers", '"part time" → climber.contract = "PT"'),
        ("retired climbers", '"retired" → climber.is-retired = 1'),
        ("hieght of keller", '"keller" → climber.climber-name = "Bruno Keller"'),
    ],
)
def test_link(kb, question, evidence):
    answer = kb.ask(question)
    assert evidence in answer.evidence, answer.reason


def test_a_given_and_a_family_name_of_two_people_name_nobody(write):
    with kbqa.open(write("staff.csv", "first_name,last_name,age\nAda,Byron,36\nAlan,Turing,41\n")) as kb:
        assert kb.ask("How old is Ada Byron?").rows == [(36,)]
        assert '"Ada Turing"' in kb.ask("How old is Ada Turing?").reason


def test_a_column_without_a_name_is_no_obstacle(write):
    with kbqa.open(
        write("odd.sqlite", 'CREATE TABLE crate (" " INT, weight INT); INSERT INTO crate VALUES (1, 5), (1, 7)')
    ) as kb:
        assert kb.ask("total weight").rows == [(12,)]


def test_values_that_differ_only_in_case_are_one(write):
    with kbqa.open(write("pets.csv", "name,kind\nRex,Dog\nFido,dog\nTom,cat\nAce,DOG\n")) as kb:
        assert kb.ask("how many dogs").candidates[0].rows == [(3,)]
