import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kbqa
from kbqa.linking.function_words import vocabulary

SHOP = "fixtures/shop"


@pytest.fixture(scope="module", params=[SHOP, "fixtures/geography.ttl"])
def kb(request):
    with kbqa.open(request.param, disable=["embeddings"]) as kb:
        yield kb


@pytest.mark.parametrize("question", ["", "  ", "?!", "x" * 1001, "a " * 81])
def test_a_question_that_is_empty_or_too_long_is_an_error(kb, question):
    with pytest.raises(kbqa.QuestionError):
        kb.ask(question)


@pytest.mark.parametrize("options", [{"min_confidence": 2}, {"timeout": 0}, {"today": "soon"}, {"disable": ["luck"]}])
def test_a_senseless_option_is_an_error(options):
    with pytest.raises(kbqa.OptionError):
        kbqa.open(SHOP, **options)


def test_a_closed_base_refuses():
    with kbqa.open(SHOP) as kb:
        pass
    with pytest.raises(kbqa.KbqaError, match="closed"):
        kb.ask("how many orders")


def test_a_declined_answer_keeps_its_candidates():
    with kbqa.open(SHOP, min_confidence=1) as kb:
        answer = kb.ask("how many orders")
    assert (answer.answered, answer.rows, answer.candidates[0].rows) == (False, [], [(80,)])


def test_each_question_goes_to_the_source_that_can_answer_it():
    with kbqa.open(SHOP, "fixtures/people.ttl", "fixtures/geography.sqlite") as kb:
        for noun, count in {"orders": 80, "works": 42, "rivers": 12}.items():
            assert kb.ask(f"how many {noun}").rows == [(count,)]


def test_threads_may_share_a_base(kb):
    questions = ["how many orders", "revenue by category", "the longest river", "states that border Utah"] * 10
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(kb.ask, questions)) == [kb.ask(question) for question in questions]


def test_answers_do_not_depend_on_hash_order():
    command = [sys.executable, "-m", "kbqa", "ask", "--json", "fixtures/geography.sqlite", "size of washington"]
    first, second = (
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True).stdout for seed in "12"
    )
    assert first == second and b"candidates" in first


DATA_WORDS = """orders customers products amount revenue quantity price category status date month monthly returned
Laptop London Berlin states rivers border capital area population Texas Ohio largest longer oldest
2 10 2023 2022 March $5 3rd 5kg"""
SYNTAX = ["'; --", '"x"', "} #", "\0", "λ"]
WORDS = st.one_of(map(st.sampled_from, (DATA_WORDS.split(), sorted(vocabulary()), SYNTAX)))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(WORDS, min_size=1, max_size=9))
def test_any_words_get_an_answer_or_a_reason(kb, words):
    answer = kb.ask(" ".join([*words, "please"]))
    assert answer.answered != bool(answer.reason)
    assert answer.rows == (answer.candidates[0].rows if answer.answered else [])
