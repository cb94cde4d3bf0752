"""Follow-ups give what SQLite gives for their SQL, and lose nothing of the question before."""

import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest
import yaml

FIXTURES = Path(__file__).parents[2] / "fixtures"
DIALOGUES = yaml.safe_load(Path(__file__).with_name("dialogues.yaml").read_text(encoding="utf-8"))
SOURCES = {"shop": ["shop"], "geography": ["geography.sqlite", "geography.ttl"], "people": ["people.sqlite"]}
VIEWS = """
CREATE VIEW people AS SELECT *, first_name || ' ' || last_name AS who FROM customers;
CREATE VIEW sales AS SELECT *, CAST(order_date AS INTEGER) AS year, substr(order_date, 1, 7) AS month
FROM order_lines JOIN orders USING (order_id) JOIN people USING (customer_id) JOIN products USING (product_id);
"""


def database(name):
    if name != "shop":
        return sqlite3.connect(f"{(FIXTURES / f'{name}.sqlite').as_uri()}?mode=ro", uri=True)
    db = sqlite3.connect(":memory:")
    for path in (FIXTURES / name).glob("*.csv"):
        pd.read_csv(path).to_sql(path.stem, db, index=False)
    db.executescript(VIEWS)
    return db


def comparable(rows, sql):
    rounded = [tuple(round(cell, 6) if isinstance(cell, float) else cell for cell in row) for row in rows]
    return rounded if re.search(r"ORDER BY [^)]*$", sql) else sorted(rounded, key=str)


@pytest.mark.parametrize(
    ("name", "source", "dialogue"),
    [
        pytest.param(name, source, dialogue, id=f"{source}: {dialogue[0]}, {next(iter(dialogue[1]))}")
        for name, dialogues in DIALOGUES.items()
        for source in SOURCES[name]
        for dialogue in dialogues
    ],
)
def test_dialogues(name, source, dialogue, talk, opened):
    first, *turns = dialogue
    conversation, _ = talk(source, first)
    with closing(database(name)) as db:
        for question, sql in (pair for turn in turns for pair in turn.items()):
            answer = conversation.ask(question)
            assert answer.answered and conversation.followed_up, f"{question}: {answer.reason}"
            rows = [tuple(int(cell) if type(cell) is bool else cell for cell in row) for row in answer.rows]
            assert comparable(rows, sql) == comparable(db.execute(sql), sql), f"{question}: {answer.reading}"
            assert opened(source).query(answer.logical_form).rows == answer.rows


OPENINGS = ["revenue in Germany", "orders from Germany", "customers in Germany", "revenue in Germany by status"]
KEEPING = [  # none of these says anything of the country
    *("how many is that?", "list them", "by year", "just the top 3", "sort descending", "only in 2023", "and in 2022?"),
    *("exclude cancelled ones", "their emails", "also show the city", "which has the most?", "the average", "total?"),
    *("only those over 500", "remove duplicates", "what about the lowest?", "break that down by status", "the first 2"),
    *("how many orders did they place?", "for each of them, how many orders?", "what about products?", "reverse"),
]


@pytest.mark.parametrize("seed", range(40))
def test_no_series_of_follow_ups_loses_a_condition(seed, talk):
    chance = random.Random(seed)
    asked = [chance.choice(OPENINGS)]
    conversation, answer = talk("shop", *asked)
    assert answer.answered
    for question in chance.choices(KEEPING, k=5):
        asked.append(question)
        answer = conversation.ask(question)
        if not conversation.followed_up:
            break
        assert answer.rows == (answer.candidates[0].rows if answer.answered else [])
        assert not answer.answered or '"Germany"' in answer.logical_form, asked


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("only the shiny ones", '"shiny"'),
        ("what about Narnia?", '"Narnia"'),
        ("their shoe sizes", '"shoe'),
        ("sort by charisma", '"charisma"'),
        ("how many will there be?", "does not forecast"),
        ("delete them", "never changes the data"),
        ("which have both?", "could not fit"),
        ("remove them", "could not fit"),
        ("are they all in Paris?", "could not fit"),
        ("what did they buy?", ""),
    ],
)
def test_what_is_not_understood_is_declined_and_the_context_stays(question, reason, talk):
    conversation, answer = talk("shop", "customers in France", question)
    assert not answer.answered and not answer.rows and reason in answer.reason
    assert conversation.ask("how many is that?").rows == [(3,)]


def test_a_time_that_the_data_lacks_is_declined(talk):
    assert "the nearest is" in talk("shop", "revenue in 2023", "and in 1990?")[1].reason


def test_the_answer_says_what_it_builds_on_and_what_its_own_words_mean(talk):
    _, answer = talk("shop", "revenue in 2023", "  OK, and what   about Germany? ")
    assert answer.question == "OK, and what about Germany?"
    assert answer.notes[0] == 'builds on the last question, "revenue in 2023"'
    assert "2023" in answer.reading and "Germany" in answer.reading
    assert [answer.question[each.start : each.end] for each in answer.mentions] == ["Germany"]


def test_mentions_of_a_restated_question_count_in_the_typed_one(talk):
    _, answer = talk("shop", "average price", "so which products cost more than that?")
    assert {answer.question[each.start : each.end] for each in answer.mentions} == {"products", "cost", "that"}


@pytest.mark.parametrize("source", ["notes", "shop notes"])
def test_over_documents_a_pronoun_is_the_last_answer_or_name(source, talk):
    conversation, answer = talk(source, "When was Wendy's founded?", "who founded it?")
    assert answer.rows == [("Dave Thomas",)] and conversation.followed_up
    assert talk(source, "When was Wendy's founded?", "what about Donatos?")[1].rows == [("1963",)]
    assert talk(source, "Who founded Wendy's?", "when did he found Wendy's?")[1].rows == [("1969",)]
