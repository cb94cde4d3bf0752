"""Mangled forms and questions get an answer or a one-line refusal, soon. `KBQA_FUZZ=20` tries 20 times as many."""

import os
import random
import re
import time

import pytest

import kbqa

TIMES = int(os.environ.get("KBQA_FUZZ", "1"))
PATIENCE = 5  # seconds of the processor
GEOGRAPHY = [
    "which states that do not border Texas have an area between 50000 and 100000?",
    "top 3 cities by population in each state",
    "what percent of states have more than 2 rivers or a population above the average?",
    'median population per area of states whose name contains "new"',
    "is the longest river longer than 2,000?",
    "哪个州的人口最多？",
]
QUESTIONS = {
    "geography.sqlite": GEOGRAPHY,
    "geography.ttl": GEOGRAPHY,
    "people.ttl": [
        "who was born before 1900?",
        "when was Ada Lovelace born?",
        "how many people were born in each decade?",
    ],
    "shop": [
        "total quantity by month in 2023",
        "which customers never ordered in the last 6 months?",
        "how many orders were there between 1 March 2023 and 2023-06-30 on a Monday?",
        "the second most expensive product in each category, sorted by price",
        "average price times quantity per country, over 10",
    ],
}
ODD = [
    *"λ∃∀¬∧∨→∈≠≤≥=<>?.,()[]{}\"'`\\;#%$*/+-:|^_\0\n\t\u202e\u0301\ud800😀的²½İß",
    *(
        "0",
        "-0",
        "1e308",
        "1e-400",
        "9" * 40,
        "0" * 5_000,
        "2147483648",
        "9223372036854775808",
        "0.5",
        "NaN",
        "1/0",
        "٣",
        "50%",
    ),
    *("0000-00-00", "9999-12-31", "2023-02-30", "31/02/2023", "in 99999", "last 999999999 years", "25:61", "0th"),
    *('""', '"2023"', '"\\u0000"', '"%"', "true", "top", "top 0", "top 99999999999999999999", "count(", "sum(", "--"),
    *("not", "and", "or", "each", "per", "than", "between", "most", "average", "percent of", "多少", "最大"),
]


def mangled(texts, chance):
    """One of the texts, with a few of its parts dropped, repeated, or swapped for those of others."""
    parts, others = (re.findall(r'"[^"]*"|[\w-]+ ?|.', chance.choice(texts)) for _ in range(2))
    for _ in range(chance.choice((1, 1, 1, 2, 4))):
        start, other = chance.randrange(len(parts) + 1), chance.randrange(len(others))
        end = start + chance.choice((0, 1, 1, 1, 3))
        repeated = parts[start : end + 2] * chance.choice((2, 3, 12))
        parts[start:end] = chance.choice(([], [chance.choice(ODD), " "], others[other : other + end - start], repeated))
    return "".join(parts)


def faults(action, texts):
    """A failed query is a fault too, since kbqa wrote it."""
    for text in texts:
        start = time.process_time()
        try:
            action(text)
        except (kbqa.FormError, kbqa.QuestionError, kbqa.QueryTimeoutError) as error:
            if len(str(error).splitlines()) != 1:
                yield text, repr(error)
        except Exception as error:
            yield text, repr(error)
        if time.process_time() - start > PATIENCE:
            yield text, "slow"


@pytest.fixture(scope="module", params=QUESTIONS)
def opened(request):
    """A knowledge base, and questions on it."""
    with kbqa.open(f"fixtures/{request.param}", timeout=1, max_rows=100, disable=["embeddings"]) as kb:
        yield kb, QUESTIONS[request.param]


def test_mangled_forms(opened):
    (kb, questions), chance = opened, random.Random(0)
    forms = [each.logical_form for answer in kb.ask_many(questions) for each in answer.candidates]
    assert len(forms) >= len(questions)
    assert not [*faults(kb.query, (mangled(forms, chance) for _ in range(300 * TIMES)))]


def test_mangled_questions(opened):
    (kb, questions), chance = opened, random.Random(0)
    assert not [*faults(kb.ask, (mangled(questions, chance) for _ in range(15 * TIMES)))]
