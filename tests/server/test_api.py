import json
from dataclasses import asdict
from urllib.parse import urlsplit

import pytest

import kbqa
from benchmarks.serving import under_load
from kbqa.export import to_json
from kbqa.server.access import Refusal
from kbqa.server.conversations import MAX_CONVERSATIONS, MAX_IDLE_SECONDS, Conversations

LESSON = {"question": "how many stinkers are there", "form": 'count(λx.order(x) ∧ status(x) = "returned")'}


def ask(client, question, at="/api", **more):
    return client.post(f"{at}/ask", json={"question": question, **more}).json()


def start(client):
    return f"/api/conversations/{client.post('/api/conversations').json()['id']}"


@pytest.mark.parametrize("question", ["total amount by category", "list the orders", "how many unicorns are there"])
def test_the_answer_is_the_librarys(client, shop, question):
    expected, reply = json.loads(to_json(asdict(shop.ask(question)))), ask(client, question)
    for candidate in expected["candidates"]:
        candidate |= {"rows": candidate["rows"][:5], "row_count": len(candidate["rows"])}
    assert {name: reply[name] for name in expected} == expected


def test_a_limit_cuts_the_rows_but_not_their_count_or_chart(client):
    reply = ask(client, "number of orders by year", limit=1)
    assert (len(reply["rows"]), reply["row_count"]) == (1, 3)
    assert (reply["chart"]["labels"], reply["chart"]["positions"]) == (["2022", "2023", "2024"], [0, 0.5, 1])


def test_forms_and_choices(client):
    assert client.post("/api/query", json={"form": "count(λx.order(x))"}).json()["rows"] == [[80]]
    choice = {"question": "How many orders are there?", "options": ["25", "80"]}
    assert client.post("/api/choose", json=choice).json()["rows"] == [["80"]]


def test_infinity_is_text(serve, odd):
    assert serve(odd).post("/api/query", json={"form": 'mass("Vega", ?)'}).json()["rows"] == [["Infinity"]]


@pytest.mark.parametrize(
    ("path", "name", "text"),
    [
        ("ask", "question", " "),
        ("ask", "question", "x" * 2_000),
        ("query", "form", "count("),
        ("query", "form", "é(?)"),
    ],
)
def test_the_error_is_the_librarys(client, shop, path, name, text):
    with pytest.raises(kbqa.KbqaError) as raised:
        getattr(shop, path)(text)
    response = client.post(f"/api/{path}", json={name: text})
    assert (response.status_code, response.json()) == (400, {"error": raised.typename, "message": str(raised.value)})


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (b"{", "JSON object"),
        (b"[]", "JSON object"),
        (b"\xff", "pars"),
        (b"{}", "'question': Field required"),
        (b'{"question": 3}', "'question'"),
        (b'{"question": "orders", "limit": -1}', "'limit'"),
        (b'{"question": "orders", "source": "other.csv"}', "'source'"),
    ],
)
def test_a_malformed_request_gets_one_line(client, body, said):
    response = client.post("/api/ask", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 400 and said in response.json()["message"]


@pytest.mark.parametrize(("path", "body"), [("ask", {"question": "orders \ud800"}), ("query", {"form": '"\ud800"'})])
def test_half_a_character_is_no_fault_of_the_servers(client, path, body):
    response = client.post(f"/api/{path}", content=json.dumps(body), headers={"Content-Type": "application/json"})
    assert response.status_code in (200, 400)


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [(kbqa.QueryTimeoutError(2), 504, "more than 2 s"), (KeyError("private"), 500, "fault")],
)
def test_failures_leave_the_server_running(serve, shop, monkeypatch, error, status, said):
    def fail(_question):
        raise error

    client = serve(shop)
    with monkeypatch.context() as patch:
        patch.setattr(shop, "ask", fail)
        response = client.post("/api/ask", json={"question": "orders"}, headers={"Connection": "close"})
    assert response.status_code == status and said in response.text and "private" not in response.text
    assert ask(client, "how many orders are there")["rows"] == [[80]]


def test_each_conversation_has_its_own_context(client, shop):
    openings = {start(client): f"how many orders were there in {year}" for year in (2022, 2023)}
    for at, opening in openings.items():
        ask(client, opening, at)
    for at, opening in openings.items():
        alone = shop.conversation()
        alone.ask(opening)
        reply = ask(client, "by status", at)
        assert reply["followed_up"] and reply["logical_form"] == alone.ask("by status").logical_form
    assert not ask(client, "by status", start(client))["followed_up"]


def test_picking_changes_the_answer_and_its_csv(serve, parcels):
    with kbqa.open(parcels[0]) as kb:
        at = start(client := serve(kb))
        other = ask(client, "number of parcels by city", at)["candidates"][1]
        picked = client.post(f"{at}/pick", json={"index": 1}).json()
        assert picked["answered"] and picked["logical_form"] == other["logical_form"]
        assert client.get(f"{at}/csv").text.splitlines()[1] == ",".join(map(str, other["rows"][0]))
        assert client.post(f"{at}/pick", json={"index": 99}).status_code == 400


def test_there_is_no_csv_of_a_decline_or_of_an_ended_conversation(client):
    at = start(client)
    ask(client, "how many orders are there", at)
    ask(client, "how many unicorns are there", at)
    assert client.get(f"{at}/csv").status_code == 409
    assert client.delete(at).status_code == 204
    assert client.get(f"{at}/csv").status_code == 404


def test_conversations_are_bounded_in_number_and_idle_time(shop):
    def is_alive(key):
        try:
            with conversations.turn(key):
                return True
        except Refusal:
            return False

    now = 0
    conversations = Conversations(shop.conversation, lambda: now)
    first, second, third, *_ = [conversations.start() for _ in range(MAX_CONVERSATIONS)]
    now += MAX_IDLE_SECONDS
    assert is_alive(first)
    conversations.start()
    assert not is_alive(second)
    now += 1
    assert is_alive(first) and not is_alive(third)


def test_eight_clients_get_what_one_gets(client):
    load = under_load(urlsplit(str(client.base_url)).netloc, clients=8, seconds=2)
    assert load.requests >= 32 and (load.errors, load.different) == (0, 0)


def test_the_guide_is_the_librarys(client, shop):
    assert client.get("/api/examples?count=2").json() == shop.examples(2)
    assert client.get("/api/complete?text=orders by cat").json() == [*map(asdict, shop.complete("orders by cat"))] != []
    assert client.get("/api/find?text=laptp&limit=1").json()[0]["text"] == "Laptop"


def test_the_schema_has_the_values_of_categories(client, shop):
    (schema,) = client.get("/api/schema").json()
    assert [schema] == shop.describe()
    categories = {prop["name"]: prop["category"] for cls in schema["classes"] for prop in cls["properties"]}
    assert categories["ship-mode"] == ["express", "overnight", "standard"]


def test_hidden_columns_appear_nowhere(serve, client, project):
    paths = "schema", "complete?text=customer ema", "find?text=alice.turner@example.com"
    hiding = serve(project)
    for path in paths:
        assert "email" in client.get(f"/api/{path}").text
        assert "email" not in hiding.get(f"/api/{path}").raise_for_status().text


def test_a_lesson_is_saved_in_the_project_file_and_can_be_forgotten(serve, project):
    client = serve(project)
    assert not ask(client, LESSON["question"])["answered"]
    known = client.post("/api/lessons", json=LESSON).json()
    assert (known["saved_in"], [each["question"] for each in known["lessons"]]) == ("kbqa.yaml", [LESSON["question"]])
    with kbqa.open(project.project) as reopened:
        assert reopened.ask(LESSON["question"]).rows == project.query(LESSON["form"]).rows
    assert client.delete("/api/lessons", params={"question": LESSON["question"]}).json()["lessons"] == []
    assert "stinkers" not in project.project.read_text()


def test_a_lesson_that_cannot_be_saved_is_not_called_saved(serve, project):
    client = serve(project)
    project.project.write_text("sources: [")
    known = client.post("/api/lessons", json=LESSON).json()
    assert known["saved_in"] is None and "kbqa.yaml" in known["unsaved"] and known["lessons"]
    assert project.project.read_text() == "sources: ["


def test_a_lesson_that_cannot_be_learned_is_refused(client):
    response = client.post("/api/lessons", json={**LESSON, "form": "count(λx.unicorn(x))"})
    assert response.status_code == 400 and "unicorn" in response.json()["message"]
    assert client.get("/api/lessons").json() == {"lessons": [], "saved_in": None, "unsaved": None}
