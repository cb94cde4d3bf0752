"""One lesson mends its question, generalises, and leaves other questions alone."""

from datetime import date, datetime

import duckdb
import pytest

import kbqa
from kbqa.teaching.course import Course

SPENT = "(SELECT sum(amount) FROM order_lines JOIN orders o USING (order_id) WHERE o.customer_id = c.customer_id)"
SALES = "FROM order_lines JOIN orders USING (order_id) JOIN products USING (product_id)"


def oracle(sql):
    db = duckdb.connect()
    for name in "customers", "orders", "order_lines", "products":
        db.read_csv(f"fixtures/shop/{name}.csv").create(name)
    return rounded(db.sql(sql).fetchall())


def rounded(rows):
    return {tuple(round(cell, 4) if isinstance(cell, float) else cell for cell in row) for row in rows}


def teach(kb, question, **meaning):
    report = kb.learn([{"question": question, **meaning}])
    assert not report.unexplained, str(report)
    return report.learned[0]


def test_a_word_for_a_condition_serves_in_other_questions(shop):
    assert not shop.ask("emails of the whales in Germany").answered
    teach(shop, "how many whales do we have?", query=f"SELECT count(*) FROM customers c WHERE {SPENT} > 2000")
    whales = f"FROM customers c WHERE {SPENT} > 2000"
    assert rounded(shop.ask("whales in Germany").rows) == oracle(
        f"SELECT first_name || ' ' || last_name {whales} AND country = 'Germany'"
    )
    assert rounded(shop.ask("number of whales by country").rows) == oracle(
        f"SELECT country, count(*) {whales} GROUP BY 1"
    )
    assert not shop.ask("list the sharks in Germany").answered


@pytest.mark.parametrize(("measure", "condition"), [("amount * 0.8", "1 = 1"), ("amount", "status <> 'cancelled'")])
def test_a_known_word_is_refined(shop, measure, condition):
    kept = "" if condition == "1 = 1" else f"AND {condition}"
    query = f"SELECT sum({measure}) FROM order_lines JOIN orders USING (order_id) WHERE year(order_date) = 2023 {kept}"
    teach(shop, "revenue in 2023", query=query)
    wanted = oracle(f"SELECT category, sum({measure}) {SALES} WHERE {condition} GROUP BY 1")
    assert rounded(shop.ask("revenue by category").rows) == wanted
    assert rounded(shop.ask("total amount").rows) == oracle("SELECT sum(amount) FROM order_lines")


def test_an_answer_alone_teaches_a_word_though_it_is_rounded(shop):
    [(mean,)] = oracle(f"SELECT avg(amount) {SALES} WHERE category = 'Kitchen'")
    lesson = teach(shop, "average kerching for Kitchen", answer=round(mean, 2))
    assert "amount" in lesson.form
    assert rounded(shop.ask("total kerching by category").rows) == oracle(
        f"SELECT category, sum(amount) {SALES} GROUP BY 1"
    )


def test_a_template_takes_other_values_numbers_and_wordings(shop):
    query = """SELECT email FROM customers JOIN orders USING (customer_id) JOIN order_lines USING (order_id)
        WHERE country = '{}' AND status <> 'cancelled'
        GROUP BY customer_id, email ORDER BY sum(quantity) DESC LIMIT {}"""
    teach(shop, "who are the 2 keenest hoarders in Germany", query=query.format("Germany", 2))
    answer = shop.ask("show me the 3 keenest hoarders from Canada")
    assert rounded(answer.rows) == oracle(query.format("Canada", 3))
    assert 'read like your lesson "who are the 2 keenest hoarders in Germany"' in answer.notes
    assert not shop.ask("the 3 keenest hoarders in Atlantis").answered
    assert not shop.ask("the 3 keenest hoarders not in Canada").answered


def test_a_period_is_a_slot_and_a_relative_one_moves_on(shop):
    query = "SELECT count(*) FROM orders WHERE ship_mode <> 'express' AND order_date BETWEEN '{}' AND '{}'"
    lesson = teach(shop, "slow parcel tally last month", query=query.format("2024-02-01", "2024-02-29"))
    assert lesson.day == date(2024, 3, 15)
    assert rounded(shop.ask("slow parcel tally in 2022").rows) == oracle(query.format("2022-01-01", "2022-12-31"))
    assert "no order date in 2050" in shop.ask("slow parcel tally in 2050").reason
    with kbqa.open("fixtures/shop", today="2022-03-15") as earlier:
        earlier.learn([lesson])
        assert "2022-02-01" in earlier.ask("slow parcel tally last month").logical_form


def test_a_slot_takes_a_phrase_of_the_grammar(geography):
    label = geography.schemas[0].classes["state"].label
    form = f'list(λx.state(x) ∧ {label}(x) = "Texas", λx.area(x) - year-admitted(x))'
    teach(geography, "give the wibble wobble score that Texas is blessed with", form=form)
    answer = geography.ask("give the wibble wobble score that the smallest state is blessed with")
    assert answer.rows == geography.query(form.replace("Texas", "Rhode Island")).rows


def test_a_correction_by_answer_changes_a_preference_for_that_class_only(geography):
    cities = geography.ask("the largest city").rows
    assert geography.ask("the largest state that borders Texas").rows == [("New Mexico",)]
    teach(geography, "what is the largest state?", answer="california")
    assert geography.ask("the largest state that borders Texas").rows == [("Louisiana",)]
    assert geography.ask("the largest city").rows == cities != []


def test_a_candidate_is_picked(geography):
    first = geography.ask("how long is the Ohio")
    other = geography.query("count(λx.river(x))").candidates[0]
    teach(geography, "how long is the Ohio", candidate=other)
    answer = geography.ask("How long is the Ohio?")
    assert (answer.rows, answer.confidence) == (other.rows, 1.0) and first.rows != other.rows


def test_a_relation_template_and_sparql_teach_too():
    with kbqa.open("fixtures/people.ttl") as kb:
        teach(kb, "when did Ada Lovelace arrive on earth", form='birth-year("Ada Lovelace", ?)')
        assert kb.ask("when did Alan Turing arrive on earth").rows == [(1912,)]
        query = kb.query('death-year("Ada Lovelace", ?)').query
        iri = next(each for each in query.split() if "death" in each.lower() and each.startswith("<"))
        teach(kb, "Ada Lovelace's last hurrah", query=f'SELECT ?y {{ ?p rdfs:label "Ada Lovelace"@en ; {iri} ?y }}')
        assert kb.ask("Alan Turing's last hurrah").rows == [(1954,)]


def test_other_questions_are_answered_as_before(shop):
    questions = ["total amount by category", "how many customers are there", "the zorgle of France", "orders in 2050"]
    before = shop.ask_many(questions)
    teach(shop, "how many whales do we have?", query=f"SELECT count(*) FROM customers c WHERE {SPENT} > 2000")
    assert shop.ask_many(questions) == before


def test_a_small_count_may_be_chance_until_another_lesson_agrees(shop):
    [(all_of_them,)] = oracle("SELECT count(*) FROM orders WHERE status = 'cancelled'")
    [(of_2022,)] = oracle("SELECT count(*) FROM orders WHERE status = 'cancelled' AND year(order_date) = 2022")
    [doubted] = shop.learn([{"question": "how many duds are there", "answer": all_of_them}]).unexplained
    assert "by chance" in doubted.reason
    assert shop.ask("how many duds are there").rows == [(all_of_them,)]
    assert "cancelled" not in (shop.ask("list the duds").logical_form or "")
    teach(shop, "number of duds in 2022", answer=of_2022)
    assert len(shop.ask("list the duds").rows) == all_of_them


def test_an_answer_that_no_reading_gives_is_reported_and_not_contradicted(shop):
    [each] = shop.learn([{"question": "how many customers are there", "answer": [["Narnia"]]}]).unexplained
    assert "no reading" in each.reason and shop.lessons[0].problem == each.reason
    assert "your lesson" in shop.ask("how many customers are there").reason
    shop.forget("How many customers are there?")
    assert shop.ask("how many customers are there").rows == [(25,)]


@pytest.mark.parametrize(
    ("meaning", "reason"),
    [
        ({"query": "DELETE FROM orders"}, "only a query"),
        ({"query": "SELECT nothing FROM orders"}, "nothing"),
        ({"query": "SELECT ?x { ?x ?p ?o }"}, "SPARQL"),
        ({"form": "count(λx.dragon(x))"}, "dragon"),
    ],
)
def test_a_lesson_that_cannot_be_used_replaces_nothing(shop, meaning, reason):
    teach(shop, "the tally", form="count(λx.product(x))")
    [each] = shop.learn([{"question": "the tally", **meaning}]).unexplained
    assert reason in each.reason
    assert shop.ask("the tally").rows == [(15,)] and len(shop.lessons) == 1


def test_the_answer_counts_where_its_query_does_not_give_it(shop):
    teach(shop, "how many products are there", query="SELECT count(*) FROM orders", answer=15)
    assert shop.ask("how many products are there").rows == [(15,)]
    [each] = shop.learn(
        [{"question": "the tally", "query": "SELECT count(*) FROM orders", "answer": 12345}]
    ).unexplained
    assert "does not give its answer" in each.reason


def test_a_later_lesson_replaces_an_earlier_and_forgetting_leaves_no_trace(shop):
    before = shop.ask("list the gizmos")
    teach(shop, "how many gizmos", form="count(λx.customer(x))")
    teach(shop, "How many gizmos?", form="count(λx.product(x))")
    assert len(shop.lessons) == 1 and len(shop.ask("list the gizmos").rows) == 15
    shop.forget("how many gizmos")
    assert shop.ask("list the gizmos") == before
    with pytest.raises(kbqa.LessonError, match="no lesson"):
        shop.forget("how many gizmos")


@pytest.mark.parametrize(
    ("lessons", "message"),
    [
        ("how many", "dictionaries"),
        ([{"question": "a"}], "give its"),
        ([{"question": "", "answer": 1}], "empty"),
        ([{"question": "a", "answer": 1}, {"question": "b", "sql": "x"}], "lesson 2: unknown key 'sql'"),
        ([{"question": "a", "answer": [[1], [1, 2]]}], "same number"),
        ([{"question": "a", "answer": [[object()]]}], "has a object"),
        ([{"question": "a", "candidate": 1}], "candidates"),
        ([{"question": "a", "answer": 10**400}], "too large"),
        ([{"question": "a", "answer": 1, "day": datetime(2024, 1, 1)}], "must be a date"),
    ],
)
def test_a_malformed_lesson_refuses_all(shop, lessons, message):
    with pytest.raises(kbqa.LessonError, match=message):
        shop.learn(lessons)
    assert not shop.lessons


def test_a_lesson_goes_to_the_source_that_it_is_about():
    with kbqa.open("fixtures/shop", "fixtures/geography.ttl") as kb:
        teach(kb, "what is the largest state?", answer="California")
        teach(kb, "how many gizmos", query="SELECT count(*) FROM products")
        assert kb.ask("capital of the largest state").rows == [("Sacramento",)]
        assert len(kb.ask("list the gizmos").rows) == 15


def test_a_conversation_goes_on_from_a_taught_question(shop):
    teach(shop, "how many duds are there", query="SELECT count(*) FROM orders WHERE status = 'returned'")
    talk = shop.conversation()
    talk.ask("how many duds are there")
    wanted = oracle("SELECT count(*) FROM orders WHERE status = 'returned' AND year(order_date) = 2023")
    assert rounded(talk.ask("and in 2023?").rows) == wanted


def test_documents_teach_answer_patterns(write):
    firms = {"Acme": "Greta Olsen", "Globex": "Tomas Brandt", "Initech": "Mira Patel"}
    text = "\n\n".join(
        f"{firm} was sued by Ivo Marsh. At {firm}, the tiller is held by {who}." for firm, who in firms.items()
    )
    with kbqa.open(write("firms.md", text), disable=["reader", "reranker"]) as kb:
        assert not kb.ask("Who runs Globex?").answered
        teach(kb, "Who runs Acme?", answer="Greta Olsen")
        assert kb.ask("who runs Acme").rows == [("Greta Olsen",)]
        answer = kb.ask("Who runs Globex?")
        assert answer.rows == [("Tomas Brandt",)] and "tiller" in answer.citations[0].sentence
        assert not kb.ask("Who runs Umbrella?").answered
        assert kb.ask("Who audits Globex?").rows != [("Tomas Brandt",)]
        [each] = kb.learn([{"question": "Who owns Acme?", "answer": "Nobody Atall"}]).unexplained
        assert "no sentence" in each.reason


def test_a_light_verb_may_be_what_stands_for_a_condition(shop):
    plain = shop.ask("how many orders in 2022").rows
    query = "SELECT count(*) FROM orders WHERE status <> 'cancelled' AND year(order_date) = {}"
    teach(shop, "how many orders did we keep in 2023?", query=query.format(2023))
    assert rounded(shop.ask("how many orders did we keep in 2022").rows) == oracle(query.format(2022)) != set(plain)
    assert shop.ask("how many orders in 2022").rows == plain


def test_one_name_may_be_chance_too(shop, geography):
    [each] = shop.learn([{"question": "who is our favourite customer?", "answer": "Alice Turner"}]).unexplained
    assert each.reason and not shop.ask("what is our favourite product?").answered
    form = teach(geography, "what is the largest state?", answer="California").form
    assert "population" in form and "river" not in form


def test_a_slot_does_not_take_part_of_a_longer_name(geography):
    label = geography.schemas[0].classes["state"].label
    teach(geography, "the wibble of Texas", form=f'list(λx.state(x) ∧ {label}(x) = "Texas", λx.area(x))')
    assert not any("lesson" in note for note in geography.ask("the wibble of New York City").notes)


def test_others_get_the_old_answer_until_a_lesson_is_replaced(shop, monkeypatch):
    teach(shop, "the tally", form="count(λx.product(x))")
    meanwhile, learn = [], Course.learn
    monkeypatch.setattr(Course, "learn", lambda *given: meanwhile.append(shop.ask("the tally").rows) or learn(*given))
    teach(shop, "the tally", form="count(λx.order(x))")
    assert meanwhile == [[(15,)]] and shop.ask("the tally").rows == [(80,)]


def test_numbers_may_be_typed_with_commas_and_the_data_does_not_take_a_lesson_on_documents(write):
    notes = write("acme.md", "Acme has its seat in Phoenix. Acme employs 1,200 welders.")
    with kbqa.open("fixtures/geography.sqlite", notes, disable=["reader", "reranker"]) as kb:
        [(people,)] = kb.ask("population of Ohio").rows
        assert "population" in teach(kb, "headcount of Ohio", answer=f"{people:,}").form
        assert teach(kb, "where is Acme based?", answer="Phoenix").form is None
        assert kb.ask("where is Acme based?").citations
        teach(kb, "how many welders does Acme employ?", answer=1200)
        assert kb.learn([{"question": "what is Acme's seat?", "answer": [["Phoenix", 1777]]}]).unexplained


@pytest.mark.parametrize(
    "question",
    [
        "what are the genres of the books whose writers also wrote Emma",
        "what is the genre of the books written by the writer of Emma",
    ],
)
def test_a_lesson_does_not_spoil_a_longer_question_that_starts_like_it(write, question):
    books = {"Emma": "Austen romance", "Persuasion": "Austen satire", "Dracula": "Stoker horror"}
    books |= {"Ivanhoe": "Scott history", "Waverley": "Scott adventure", "Kim": "Kipling travel"}
    lines = ["@prefix : <http://example.org/> .", ":Kipling :has_genre :travel ."]
    for book, facts in books.items():
        writer, genre = facts.split()
        lines += [f":{book} :written_by :{writer} ; :has_genre :{genre} ."]
        lines += [f':{each} <http://www.w3.org/2000/01/rdf-schema#label> "{each}" .' for each in (book, writer, genre)]
    with kbqa.open(write("books.ttl", "\n".join(lines))) as kb:
        kb.learn([{"question": "what was the genre of Dracula", "answer": [["horror"]]}])
        assert kb.ask(question).rows == [("satire",)]
