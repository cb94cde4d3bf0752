"""A complete question is never changed by the one before."""

import random
from pathlib import Path

import pytest
import yaml

import kbqa

FIXTURES = Path(__file__).parents[2] / "fixtures"
SOURCES = {"shop": "shop", "geography": "geography.sqlite", "people": "people.sqlite"}
LOOKALIKES = {  # each has a word that follow-ups have too
    "shop": [
        "customers and their emails",
        "sort the products by their price",
        "for each customer, how many orders did they place?",
        "which customers have a missing email and where do they live?",
        "products that cost more than 100",
        "all orders except those in 2022",
        "revenue this year",
        "how many orders are there?",
        "how many rows are in this table?",
        "which is the most expensive product?",
        "which product is the cheapest one?",
        "in 2023, how many orders were cancelled?",
        "excluding Germany, which country has the most customers?",
        "and how many products are there?",
        "also, what is the total revenue?",
        "now show the customers in Spain",
        "top 5 products",
        "highest price",
        "revenue",
        "average order value",
        "which orders have more than one order line?",
    ],
    "geography": [
        "which states have rivers running through them?",
        "which state is the largest, and what is its capital?",
        "which is larger, Texas or Utah?",
        "the states with a population larger than that of Ohio",
        "how many people live in Ohio?",
        "is there a river in Utah?",
        "Texas and its capital",
        "德克萨斯州的人口是多少",
    ],
    "people": ["who wrote Emma and when was she born?", "people and their spouses", "who wrote the most works?"],
}


def questions(name):
    suite = yaml.safe_load((FIXTURES / f"{name}.kbqa.yaml").read_text(encoding="utf-8"))
    return [case["question"] for case in suite["questions"] if "question" in case]


def assert_unchanged(kb, before, question):
    conversation = kb.conversation()
    conversation.ask(before)
    answer, alone = conversation.ask(question), kb.ask(question)
    assert not conversation.followed_up, (before, question)
    assert answer == alone or (conversation.offers and answer.candidates == alone.candidates), (before, question)


@pytest.mark.parametrize("name", SOURCES)
def test_the_fixtures_questions_after_each_other(name, opened):
    chance, asked = random.Random(0), questions(name)
    for question in asked:
        assert_unchanged(opened(SOURCES[name]), chance.choice(asked), question)


@pytest.mark.parametrize(("name", "question"), [(name, each) for name, own in LOOKALIKES.items() for each in own])
def test_questions_that_only_look_like_follow_ups(name, question, opened):
    for before in random.Random(question).sample(questions(name), 2):
        assert_unchanged(opened(SOURCES[name]), before, question)


def test_a_pronoun_in_a_name_is_none(write):
    with kbqa.open(write("songs.csv", "title,year\nLet It Be,1970\nHelp,1965\nThem Bones,1992\n")) as kb:
        assert_unchanged(kb, "songs before 1968", "the year of Let It Be")
        assert_unchanged(kb, "songs before 1968", "the year of them bones")


def test_a_new_question_is_what_the_next_follow_up_builds_on(talk):
    assert talk("shop", "customers in France", "products in Furniture", "how many is that?")[1].rows == [(4,)]


def test_a_column_within_a_phrase_for_a_sum_is_named_all_the_same(write):
    with kbqa.open(write("gifts.csv", "donor,city,amount\nAda,Oslo,5\nBo,Lima,7\nAda,Lima,9\n")) as kb:
        assert_unchanged(kb, "total amount for Ada", "total amount by city")


def test_one_stands_for_the_owner_of_a_column_unless_such_things_were_just_shown(opened, talk):
    question = "what is the product name of the one with the highest price?"
    assert_unchanged(opened("shop"), "customers in Spain", question)
    among = talk("shop", "products in Kitchen", question)[1]
    assert among.answered and "Kitchen" in among.reading
