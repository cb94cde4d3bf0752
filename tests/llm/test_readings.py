"""What becomes of a model's query. The replies are scripted, so this says nothing of any model's accuracy."""

import re
from pathlib import Path

import pytest

import kbqa

OPTIONS = {"today": "2024-01-15", "disable": ["embeddings", "learned"]}
ORDERS, CUSTOMERS = "SELECT count(*) FROM orders", "SELECT count(*) FROM customers"
CANCELLED = f"{ORDERS} WHERE status = 'cancelled'"
AXE = "how many orders got the axe?"
STICKER = "which products have a sticker above 200?"
DEAR = "SELECT name FROM products WHERE unit_price > 200"


def asker(endpoint, *sources, **options):
    with kbqa.open(*sources, llm=kbqa.LLM(endpoint.url, "scripted"), **OPTIONS, **options) as kb:

        def ask(question, *steps):
            endpoint.script(*steps)
            answer = kb.ask(question)
            assert endpoint.requests or not steps
            return answer

        yield ask


@pytest.fixture(scope="module")
def ask(endpoint):
    yield from asker(endpoint, "fixtures/shop", "fixtures/geography.ttl")


@pytest.fixture(scope="module")
def ask_boldly(endpoint):
    yield from asker(endpoint, "fixtures/shop", min_confidence=0)


@pytest.fixture(scope="module")
def alone():
    with kbqa.open("fixtures/shop", "fixtures/geography.ttl", **OPTIONS) as kb:
        yield kb


@pytest.mark.parametrize(
    ("question", "reply", "plainly"),
    [
        (AXE, CANCELLED, "how many orders were cancelled?"),
        (STICKER, f"Here you are:\n```sql\n{DEAR};\n```", "which products have a unit price above 200?"),
        (
            "how many orders did not get the axe?",
            f"{ORDERS} WHERE status <> 'cancelled'",
            "how many orders were not cancelled?",
        ),
        (
            "how many orders got the axe last year?",
            f"{CANCELLED} AND order_date >= DATE '2023-01-01' AND order_date < '2024-01-01'",
            "how many orders were cancelled in 2023?",
        ),
        (
            "how many orders of Ben Okafor got the nod?",
            f"{ORDERS} JOIN customers USING (customer_id) "
            "WHERE status = 'delivered' AND first_name = 'Ben' AND last_name = 'Okafor'",
            "how many delivered orders does Ben Okafor have?",
        ),
        (
            "which states rub shoulders with Texas?",
            'SELECT ?s { ?s :borders/rdfs:label "Texas" }',
            "which states border Texas?",
        ),
    ],
)
def test_a_sound_reading_is_the_answer(ask, alone, question, reply, plainly):
    answer = ask(question, reply)
    assert answer.answered, answer.notes
    assert answer.rows == alone.ask(plainly).rows == alone.query(answer.logical_form).rows != []
    assert "language model scripted" in answer.notes[0] and "could not check" in answer.notes[1]
    assert 0.7 <= answer.confidence <= 0.95 and answer.query not in reply
    assert answer.candidates[0].query == answer.query


@pytest.mark.parametrize(
    "question", ["how many orders are there?", "delete the cancelled orders", "predict next year's orders"]
)
def test_what_is_answered_or_refused_is_not_sent(ask, alone, endpoint, question):
    assert ask(question) == alone.ask(question)
    assert not endpoint.requests


@pytest.mark.parametrize(
    ("question", "reply", "note"),
    [
        ("how many orders from Germany got the axe?", CANCELLED, 'leaves out "Germany"'),
        ("how many orders from Narnia got the axe?", CANCELLED, 'leaves out "Narnia"'),
        ("how many orders got the axe in 2023?", CANCELLED, 'leaves out "2023"'),
        ("how many orders got the axe last month?", f"{CANCELLED} AND order_date > '2022-05-05'", '"last month"'),
        (STICKER, DEAR.replace("200", "100"), 'leaves out "200"'),
        ("how many orders did not get the axe?", CANCELLED, 'leaves out "not"'),
        (
            "how many orders did not get the axe in 2023?",
            f"{CANCELLED} AND order_date >= '2023-01-01' AND order_date < '2024-01-01'",
            'leaves out "not"',
        ),
        (
            "how many orders that are not express did not get the axe?",
            f"{CANCELLED} AND ship_mode <> 'express'",
            'leaves out "not"',
        ),
        (AXE, f"{ORDERS} WHERE status <> 'axed'", "neither the question nor the data"),
        (AXE, "SELECT 42", "does not come from the data"),
        ("how many orders got the axe in 2050?", f"{CANCELLED} AND year(order_date) = 2050", "no order date in 2050"),
    ],
)
def test_an_unsound_one_never_is(ask_boldly, question, reply, note):
    answer = ask_boldly(question, reply)
    assert not answer.answered and not answer.rows
    assert note in answer.notes[-1]


@pytest.mark.parametrize(
    ("question", "reply", "note"),
    [
        (AXE, ORDERS, 'nothing in it stands for "axe"'),
        ("how many vegan customers are in Germany?", f"{CUSTOMERS} WHERE country = 'Germany'", 'for "vegan"'),
        ("list the vegan customers", "SELECT first_name, last_name, email FROM customers", 'for "vegan"'),
        ("which products have a sticker above 90000?", DEAR.replace("200", "90000"), "finds nothing"),
    ],
)
def test_a_doubtful_one_is_held_to_min_confidence(ask, ask_boldly, question, reply, note):
    answer = ask(question, reply)
    assert not answer.answered and note in answer.notes[-1]
    bold = ask_boldly(question, reply)
    assert (bold.answered, bold.confidence) == (True, 0.6667)
    assert bold.query in [each.query for each in answer.candidates]


def test_kbqas_own_reading_counts_for_or_against(endpoint):
    question, germans = "how many customers are in Germany?", f"{CUSTOMERS} WHERE country = 'Germany'"
    for ask in asker(endpoint, "fixtures/shop", min_confidence=1):
        own = ask(question, "NONE").confidence
        assert 0.9 < own < 1
        rival = ask(question, f"{germans} AND customer_id > 12").candidates
        assert [each.confidence for each in rival if each.notes] == [pytest.approx(1 - 1 / (5 - 4 * own), abs=1e-4)]
        assert "not sure enough (0.95)" in ask(question, germans).notes[-1]


@pytest.mark.parametrize(
    ("step", "note"),
    [
        ((401,), "HTTP 401"),
        ((200, b"<html>"), "not a chat completion"),
        ("", "empty"),
        ("NONE", "cannot answer"),
        ("SELECT FROM WHERE \x1b[2J", "cannot be parsed"),
        ("SELECT count(*) FROM refunds", "no table"),
        ("SELECT sum(status) FROM orders", "ill typed"),
        ("SELECT * FROM read_csv('fixtures/shop/orders.csv')", "no form can say"),
        ("DELETE FROM orders WHERE order_id IN (SELECT order_id FROM orders)", "only a query"),
        ("```sql\nUPDATE orders SET status = 'cancelled'\n```", "only a query"),
        (f"{CANCELLED};\nDROP TABLE orders;", "one statement"),
        ("SELECT * INTO spare FROM orders", "no form can say"),
    ],
)
def test_a_failure_leaves_the_decline_standing(ask, alone, step, note):
    answer, own = ask(AXE, step), alone.ask(AXE)
    assert (answer.answered, answer.reason, answer.candidates) == (False, own.reason, own.candidates)
    assert note in answer.notes[-1] and answer.notes[-1].isprintable()
    assert ask("how many orders are there?").rows == [(80,)]


def test_a_definition_is_sent_and_must_be_kept(endpoint, write):
    lines = "{order_lines: {filters: {bulk line: λx.quantity(x) ≥ 5}}}"
    project = write("kbqa.yaml", f"version: 1\nsources: [{Path('fixtures/shop').resolve()}]\ntables: {lines}\n")
    question = "how many bulk lines got the axe?"
    query = "SELECT count(*) FROM order_lines JOIN orders USING (order_id) WHERE status = 'cancelled' AND quantity >= "
    for ask in asker(endpoint, project):
        assert ask(question, query + "5").answered
        assert "quantity(x) ≥ 5" in endpoint.sent
        assert 'leaves out "bulk' in ask(question, query + "3").notes[-1]


def test_the_example_of_the_docs(endpoint, capsys):
    [code] = re.findall(r"```python\n(.*?)```", Path("docs/llm.md").read_text(encoding="utf-8"), re.DOTALL)
    code, addresses = re.subn(r"http://[^\"]+", endpoint.url, code)
    assert addresses == 1
    endpoint.script(DEAR)
    exec(code, {})
    printed = capsys.readouterr().out
    assert printed.startswith("[('Laptop',), ('Monitor',)") and "language model my-model" in printed
