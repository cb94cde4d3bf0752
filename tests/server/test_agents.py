import asyncio
import json
import re

import pytest
from mcp import Client

import kbqa
from kbqa.server.agents import create_server
from kbqa.server.digests import MAX_BYTES, MAX_TEXT


def using(kb, action):
    async def connected():
        async with Client(create_server(kb)) as client:
            return await action(client)

    return asyncio.run(connected())


def call(kb, tool, **arguments):
    """The result, or the message of an error."""
    result = using(kb, lambda client: client.call_tool(tool, arguments))
    (content,) = result.content
    if result.is_error:
        return content.text
    assert json.loads(content.text) == result.structured_content
    assert len(content.text.encode()) < MAX_BYTES + 2_000
    return result.structured_content


def paged(kb, tool, field, **arguments):
    pages = [call(kb, tool, **arguments)]
    while "next_offset" in pages[-1]:
        pages.append(call(kb, tool, **arguments, offset=pages[-1]["next_offset"]))
    assert len(pages) > 1
    return [item for page in pages for item in page[field]]


def test_the_tools_are_read_only(shop):
    tools = using(shop, lambda client: client.list_tools()).tools
    assert [tool.name for tool in tools] == ["ask", "describe_schema", "find_values", "run_form"]
    assert all(tool.annotations.read_only_hint for tool in tools)


def test_the_answer_is_the_librarys_and_its_form_runs(shop):
    answer, result = shop.ask("total amount by category"), call(shop, "ask", question="total amount by category")
    assert [*map(tuple, result["rows"])] == answer.rows != []
    assert (result["reading"], result["confidence"]) == (answer.reading, answer.confidence)
    assert call(shop, "run_form", form=result["logical_form"])["rows"] == result["rows"]


def test_a_decline_has_no_rows_but_finding_nothing_has(shop):
    question = "how many orders were sent by unicorn"
    declined = call(shop, "ask", question=question)
    assert (declined["answered"], declined["reason"]) == (False, shop.ask(question).reason)
    assert '"rows"' not in json.dumps(declined)
    assert call(shop, "run_form", form="λx.product(x) ∧ unit-price(x) < 0")["rows"] == []


@pytest.mark.parametrize("form", ["SELECT * FROM orders", "count(λx.unicorn(x))"])
def test_the_error_is_the_librarys(shop, form):
    with pytest.raises(kbqa.FormError) as raised:
        shop.query(form)
    assert call(shop, "run_form", form=form) == str(raised.value)


def test_the_forms_in_the_description_run():
    with kbqa.open("fixtures/geography.ttl") as kb:
        description = using(kb, lambda client: client.list_tools()).tools[-1].description
        forms = re.findall(r"^[a-z, ]+: (.+)$", description, re.MULTILINE)
        assert len(forms) == 7 and all(kb.query(form).rows for form in forms)


def test_long_results_come_in_pages(odd):
    form = "λx.ticket(x)"
    assert len(call(odd, "run_form", form=form)["rows"]) == 50
    assert [*map(tuple, paged(odd, "run_form", "rows", form=form, limit=1_000))] == odd.query(form).rows


def test_a_long_text_is_cut_with_a_note(odd):
    result = call(odd, "run_form", form="list(λx.star(x), λx.mass(x), λx.story(x))")
    assert result["rows"] == [["Infinity", "x" * MAX_TEXT + "…"]] and "cut" in result["notes"][-1]


def test_the_schema_and_values_leave_out_hidden_columns(shop, project):
    for tool, arguments in ("describe_schema", {}), ("find_values", {"text": "alice.turner@example.com"}):
        assert "email" in json.dumps(call(shop, tool, **arguments))
        assert "email" not in json.dumps(call(project, tool, **arguments))
    assert call(project, "find_values", text="laptp")["values"][0]["value"] == "Laptop"


def test_a_large_schema_is_described_class_by_class(write):
    columns = ", ".join(f"{'long_' * 10}{at} INTEGER" for at in range(300))
    script = f"CREATE TABLE wide ({columns}); INSERT INTO wide VALUES ({', '.join(['1'] * 300)});"
    with kbqa.open(write("wide.sqlite", script), disable=["embeddings"]) as kb:
        assert call(kb, "describe_schema")["classes"] == [{"name": "wide", "size": 1}]
        assert len(paged(kb, "describe_schema", "members", name="Wide")) == 300
        assert call(kb, "describe_schema", name="wid") == "there is no class 'wid'; try wide"
