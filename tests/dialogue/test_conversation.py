"""Choosing among readings, and what a conversation remembers."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kbqa

STAFF = """name,team,birth_date,hire_date
Ada,Sales,1960-01-01,2020-01-01
Ben,Sales,1990-01-01,2010-01-01
Cy,Support,1970-01-01,2021-01-01
Di,Support,1995-01-01,2012-01-01
"""
AMBIGUOUS = "the first employee"  # to be born, or to be hired


@pytest.fixture
def staff(write):
    with kbqa.open(write("employees.csv", STAFF)) as kb:
        yield kb


def test_an_ambiguous_question_offers_its_readings(staff):
    conversation = staff.conversation()
    answer = conversation.ask(AMBIGUOUS)
    offered = [answer.candidates[at] for at in conversation.offers]
    assert not answer.answered and sorted(each.rows for each in offered) == [[("Ada",)], [("Ben",)]]
    assert "ambiguous" in answer.reason and f"(2) {offered[1].reading}" in answer.reason


@pytest.mark.parametrize("reply", ["2", "2.", "the second one", "2nd", "option two", "#2", "I meant the last one"])
def test_a_reply_takes_the_choice(reply, staff):
    conversation = staff.conversation()
    wanted = conversation.ask(AMBIGUOUS).candidates[conversation.offers[1]]
    answer = conversation.ask(reply)
    assert answer.answered and (answer.rows, answer.reading) == (wanted.rows, wanted.reading)
    assert answer.question == AMBIGUOUS and not conversation.offers


def test_a_number_that_is_not_on_offer_keeps_the_offers(staff):
    conversation = staff.conversation()
    conversation.ask(AMBIGUOUS)
    assert "(1)" in conversation.ask("7").reason
    assert conversation.ask("one").answered


@pytest.mark.parametrize(("first", "in_support"), [("Ada", "Cy"), ("Ben", "Di")])
def test_follow_ups_keep_the_reading_that_was_picked(first, in_support, staff):
    conversation = staff.conversation()
    rows = [each.rows for each in conversation.ask(AMBIGUOUS).candidates]
    assert conversation.pick(rows.index([(first,)])).rows == [(first,)]
    assert conversation.ask("what about in Support?").rows == [(in_support,)]


def test_a_picked_join_stays(write):
    script = """
    CREATE TABLE city (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE trip (id INTEGER PRIMARY KEY, fare REAL, alpha_id REFERENCES city, beta_id REFERENCES city);
    INSERT INTO city VALUES (1, 'Oslo'), (2, 'Rome');
    INSERT INTO trip VALUES (1, 9.5, 1, 2), (2, 8, 1, 2), (3, 7, 2, 1);
    """
    with kbqa.open(write("trips.sqlite", script)) as kb:
        for in_oslo in (1, 2):
            conversation = kb.conversation()
            rows = [each.rows for each in conversation.ask("how many trips in Oslo").candidates]
            conversation.pick(rows.index([(in_oslo,)]))
            assert conversation.ask("and Rome?").rows == [(3 - in_oslo,)]


def test_a_follow_up_on_a_doubtful_question_is_doubtful(staff):
    conversation = staff.conversation()
    conversation.ask(AMBIGUOUS)
    answer = conversation.ask("what is their team?")
    assert not answer.answered and "declined" in answer.reason


def test_after_a_doubtful_question_both_contexts_are_offered(staff):
    conversation = staff.conversation()
    for question in ("employees in Support", AMBIGUOUS):
        conversation.ask(question)
    answer = conversation.ask("how many is that?")
    assert [answer.candidates[at].rows for at in conversation.offers] == [[(1,)], [(2,)]]
    assert conversation.ask("2").rows == [(2,)]


@pytest.mark.parametrize("index", [-1, 99, "0", 0.0, None, True])
def test_a_bad_index_is_refused_and_nothing_is_lost(index, talk):
    conversation, _ = talk("shop", "customers in France")
    with pytest.raises(kbqa.KbqaError, match="has no candidate"):
        conversation.pick(index)
    assert conversation.ask("how many is that?").rows == [(3,)]


def test_an_empty_question_is_refused_and_nothing_is_lost(talk):
    conversation, _ = talk("shop", "customers in France")
    with pytest.raises(kbqa.KbqaError, match="empty"):
        conversation.ask(" ? ")
    assert conversation.ask("how many is that?").rows == [(3,)]


def test_an_unrelated_question_that_is_declined_leaves_the_context(talk):
    _, answer = talk("shop", "customers in France", "what is the weather on Mars?", "how many is that?")
    assert answer.rows == [(3,)]


def test_reset_forgets(talk, opened):
    conversation, _ = talk("shop", "customers in France", "their emails")
    conversation.reset()
    assert not conversation.followed_up
    with pytest.raises(kbqa.KbqaError, match="ask a question first"):
        conversation.pick(0)
    assert conversation.ask("their emails").candidates == opened("shop").ask("their emails").candidates


def test_a_taught_question_can_be_followed_up(staff):
    staff.learn(
        [{"question": "list the veterans", "query": "SELECT name FROM employees WHERE hire_date < '2015-01-01'"}]
    )
    conversation = staff.conversation()
    assert sorted(conversation.ask("list the veterans").rows) == [("Ben",), ("Di",)]
    assert conversation.ask("only those in Support").rows == [("Di",)]


def test_a_closed_knowledge_base_says_so(staff):
    conversation = staff.conversation()
    conversation.ask("employees in Sales")
    staff.close()
    with pytest.raises(kbqa.KbqaError, match="closed"):
        conversation.ask("how many is that?")


def test_conversations_in_threads_share_nothing(talk, opened):
    countries = [country for (country,) in opened("shop").ask("list the countries").rows] * 3

    def count(country):
        return talk("shop", f"customers in {country}", "their cities", "how many is that?")[1].rows

    with ThreadPoolExecutor(8) as pool:
        counts = list(pool.map(count, countries))
    assert counts == [opened("shop").ask(f"how many customers are in {each}").rows for each in countries]


PAGE = (Path(__file__).parents[2] / "docs/conversations.md").read_text(encoding="utf-8")


def test_the_manuals_code_prints_what_it_says(capsys):
    code = "".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)


@pytest.mark.parametrize(("first", "follow_ups"), re.findall(r"^\| [^|]+ \| `([^|`]+)` \| (`[^|]+`) \|$", PAGE, re.M))
def test_the_manuals_follow_ups_are_answered(first, follow_ups, talk):
    for question in re.findall("`(.*?)`", follow_ups):
        conversation, answer = talk("shop", first, question)
        assert answer.answered and conversation.followed_up, f"{question}: {answer.reason}"
