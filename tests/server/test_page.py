"""The page, in headless Chromium."""

import csv
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import kbqa
from kbqa.server.access import Access

TOKEN = "a-token-for-these-tests"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if "CI" in os.environ else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens the page of a client's server. No script may fail, break the policy or call another address."""
    faults, context = [], browser.new_context(locale="en-US")

    def visit(client, fragment=""):
        page, url = context.new_page(), str(client.base_url)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: line.type == "error" and "status of 4" not in line.text and faults.append(line))
        page.on("request", lambda request: request.url.removeprefix("blob:").startswith(url) or faults.append(request))
        page.goto(url + fragment)
        return page

    yield visit
    context.close()
    assert not faults


@pytest.fixture
def page(visit, client):
    return visit(client)


def ask(page, question):
    page.get_by_role("combobox").fill(question)
    page.keyboard.press("Enter")
    expect(page.locator("#current h2")).to_contain_text(question)
    return page.locator("#current article")


def press(place, name):
    place.get_by_role("button", name=name).first.press("Enter")


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_an_example_is_answered(page, shop):
    press(page, example := shop.examples(6)[0])
    expect(page.locator("#current .reading")).to_contain_text(shop.ask(example).reading)
    expect(page.locator("#current article")).to_be_focused()


def test_a_number_with_its_words_form_and_query(page, shop):
    card, answer = ask(page, "😀 how many returned orders"), shop.ask("😀 how many returned orders")
    expect(card.locator("dd")).to_have_text(str(answer.rows[0][0]))
    expect(card.locator("h2 .value")).to_have_text("returned")
    expect(card.locator("h2 .class")).to_have_text("orders")
    expect(page.locator("#spoken")).to_contain_text(answer.reading)
    card.get_by_text("Form and query").press("Enter")
    assert card.locator("pre").all_inner_texts()[:2] == [answer.logical_form, answer.query]


def test_bars_are_in_proportion_and_the_table_has_their_values(page, shop):
    card, rows = ask(page, "total amount by category"), shop.ask("total amount by category").rows
    expect(card.locator("svg rect")).to_have_count(len(rows))
    widths = [bar.bounding_box()["width"] for bar in card.locator("svg rect").all()]
    assert [width / widths[0] for width in widths] == pytest.approx([total / rows[0][1] for _, total in rows], 0.01)
    press(card, "Table")
    expect(card.locator("td")).to_have_text([text for name, total in rows for text in (name, f"{total:,.1f}")])


def test_a_line_over_years(page, shop):
    card = ask(page, "number of orders by year")
    expect(card.locator("circle")).to_have_count(3)
    card.get_by_role("img", name="Line chart").hover()
    expect(card.locator(".readout")).to_have_text(f"2023{shop.ask('number of orders in 2023').rows[0][0]}")


def test_a_follow_up_builds_on_the_answer_in_its_own_tab(visit, client, shop):
    first, second = visit(client), visit(client)
    ask(first, "how many orders were there in 2022")
    ask(second, "how many orders were there in 2023")
    card = ask(first, "by status")
    expect(card.locator(".reading")).to_contain_text("2022")
    expect(card.get_by_role("button")).not_to_contain_text(["Teach"])
    expect(first.locator("#earlier summary")).to_contain_text("how many orders were there in 2022")
    press(first, "New conversation")
    expect(first.locator("#current article")).to_have_count(0)
    expect(ask(first, "by status")).not_to_contain_text("2022")


def test_an_expired_conversation_is_replaced_and_the_page_says_so(page, client):
    with page.expect_response("**/api/conversations") as started:
        ask(page, "how many orders are there")
    client.delete(f"/api/conversations/{started.value.json()['id']}")
    expect(ask(page, "how many products are there").locator(".notes")).to_contain_text("read on its own")


def test_a_decline_and_an_error_keep_the_question(page):
    card = ask(page, "how many unicorns are there")
    expect(card.locator(".reason")).to_contain_text('"unicorns"')
    expect(card.locator(".result, footer")).to_have_count(0)
    expect(page.get_by_role("combobox")).to_have_value("how many unicorns are there")
    page.get_by_role("combobox").fill("???")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("The question is empty")


def test_suggestions_and_the_schema_fill_the_question_by_keyboard(page):
    page.keyboard.insert_text("😀 price of the lapt")
    expect(page.get_by_role("option").first).to_contain_text("Laptop")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.get_by_role("searchbox").fill("ship")
    expect(page.locator("#schema li")).to_have_count(1)
    press(page, "ship mode")
    expect(page.get_by_role("combobox")).to_have_value("😀 price of the Laptop ship mode ")
    expect(page.get_by_role("combobox")).to_be_focused()


@pytest.mark.parametrize("saved", [True, False])
def test_another_reading_is_picked_and_taught(visit, serve, parcels, saved):
    question, (table, project) = "number of parcels by city", parcels
    with kbqa.open(project if saved else table, min_confidence=0) as kb:
        first = kb.ask(question).reading
        page = visit(serve(kb))
        card = ask(page, question)
        if not card.locator(".readings").is_visible():
            card.get_by_text("Other readings").click()
        card.locator(".readings button").first.click()
        expect(card.locator(".reading")).not_to_have_text(f"Read as {first}")
        picked = card.locator(".reading").inner_text()
        press(card, "Teach this reading")
        expect(card.get_by_role("status")).to_contain_text("Saved in kbqa.yaml" if saved else "until the server stops")
        assert f"Read as {kb.ask(question).reading}" == picked
        assert (question in project.read_text()) == saved
        press(page, "Forget")
        expect(page.locator("#lessons")).to_be_hidden()
        assert kb.ask(question).reading == first


def test_cells_stay_text_and_exact_in_the_page_and_the_download(visit, serve, odd):
    page, markup = visit(serve(odd)), '<img src=x onerror="document.title=1">'
    card = ask(page, "name and serial id of each item")
    expect(card.locator("td")).to_contain_text([markup, "9007199254740993", "=1+2"])
    assert [row[0] for row in downloaded(page)[1:]] == [markup, "'=1+2", "😀 café"]
    expect(ask(page, "price of each item").locator("svg title").first).to_have_text(markup)
    ask(page, "<b>how</b> many <img src=x>")
    expect(page.locator("main, aside").locator("img, b")).to_have_count(0)


def test_a_long_table_is_cut_but_its_download_is_whole(visit, serve, odd):
    page = visit(serve(odd))
    expect(ask(page, "list the tickets").locator(".total")).to_contain_text("2,500 rows. The first 2,000")
    assert len(downloaded(page)) == 2_501


def test_a_passage_is_highlighted(visit, serve):
    with kbqa.open("fixtures/notes", disable=["reader", "reranker", "entailment"], min_confidence=0) as kb:
        card = ask(visit(serve(kb)), "When was Wendy's founded?")
        expect(card.locator("blockquote mark").first).to_have_text("1969")
        expect(card.locator(".passage figcaption").first).to_contain_text("restaurants.md")


def test_nothing_sticks_out_at_phone_width(page):
    page.set_viewport_size({"width": 320, "height": 640})
    for question, drawn in [("total amount by product", "svg"), ("names, emails and cities of customers", "table")]:
        expect(ask(page, question).locator(drawn)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_token_is_typed_or_comes_in_the_link(visit, serve, shop):
    client = serve(shop, Access(TOKEN))
    page = visit(client)
    for token, said in ("wrong", "That is not the server's token."), (TOKEN, ""):
        page.get_by_label("token").fill(token)
        page.keyboard.press("Enter")
        expect(page.locator("#problem")).to_have_text(said)
    expect(ask(page, "how many orders are there").locator("dd")).to_have_text("80")
    linked = visit(client, f"#token={TOKEN}")
    expect(ask(linked, "how many orders are there").locator("dd")).to_have_text("80")
    assert TOKEN not in linked.url
