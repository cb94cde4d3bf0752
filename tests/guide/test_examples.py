import pytest

import kbqa
from kbqa.answer import Answer
from kbqa.guide import Guide

STAFF = "姓名,部门,工资\n张伟,销售,90\n李娜,研发,150\n王芳,销售,80\n刘洋,研发,170\n陈静,销售,100\n"


@pytest.mark.parametrize("source", ["shop", "geography.sqlite", "geography.ttl", "people.ttl"])
def test_examples_are_varied_and_answered_and_the_first_has_a_chart(source):
    with kbqa.open(f"fixtures/{source}") as kb:
        examples = kb.examples(6)
        answers = kb.ask_many(examples)
        assert kb.examples(3) == examples[:3]
    assert len({answer.logical_form for answer in answers}) == 6
    assert all(answer.rows for answer in answers)
    assert answers[0].chart.kind in ("bars", "line")
    assert len({tuple(each.split()[:2]) for each in examples}) >= 4


def test_columns_are_called_as_one_would_say_them(write):
    rows = "".join(f"{n},{['oak', 'elm', 'ash'][n % 3]},{n * 7 % 23},{40 + n / 7}\n" for n in range(30))
    with kbqa.open(write("trees.csv", f"tree_id,species_name,height_cm,latitude\n{rows}")) as kb:
        examples = kb.examples(20)
    assert examples[0] == "Average height by species"
    assert not [each for each in examples if " id" in each or "latitude" in each]


def test_chinese_data_gets_chinese_questions(write):
    with kbqa.open(write("员工.csv", STAFF), disable=["embeddings"]) as kb:
        assert kb.examples(1) == ["每个部门的平均工资是多少？"]


def test_a_question_that_is_misread_is_no_example():
    with kbqa.open("fixtures/shop") as kb:
        wrong = kb.ask("number of products by category")
        assert wrong.chart.kind == "bars"
        offered = Guide(kb._data.sources, lambda _: wrong).examples(6)
        assert [kb.ask(each).rows for each in offered] == [wrong.rows] * len(offered)
        assert Guide(kb._data.sources, lambda _: Answer(answered=False)).examples(6) == []


def test_a_store_that_is_too_slow_is_not_asked_again():
    asked = []

    def ask(question):
        asked.append(question)
        raise kbqa.QueryTimeoutError(1)

    with kbqa.open("fixtures/shop") as kb:
        assert (Guide(kb._data.sources, ask).examples(6), len(asked)) == ([], 1)


@pytest.mark.parametrize("table", ["a\n1\n", "a,b\n,\n,\n1,\n", "{x},{0}\np,1\np,2\nq,3\nq,4\n"])
def test_odd_tables_give_few(write, table):
    with kbqa.open(write("things.csv", table)) as kb:
        assert all(answer.answered for answer in kb.ask_many(kb.examples(50)))
