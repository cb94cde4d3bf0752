"""An analyst's questions on one flat, uncleaned table, checked against SQL on the clean values."""

import csv
import random
import sqlite3
from datetime import date, timedelta

import pytest

import kbqa

HEADER = [
    "Invoice No",
    "Invoice Date",
    "Client Name",
    "Region",
    "Item",
    "Qty",
    "Price",
    "Weight (g)",
    "Freight",
    "Paid?",
]
ITEMS = {"Kettle": 1200, "Toaster": 2500, "Blender": 5400, "Whisk": 90}


def invoices():
    chance = random.Random(7)
    clients = [
        f"{given} {family}" for given in ("Ines", "Otto", "Wen", "Zola") for family in ("Abara", "Lindqvist", "Moreau")
    ]
    for number in range(240):
        day = date(2021, 1, 1) + timedelta(chance.randrange(3 * 365))
        head = f"INV-{number:04}", day, chance.choice(clients), chance.choice(["North", "South", "Coast"])
        freight, paid = chance.randrange(5, 60), chance.random() < 0.7
        for item in chance.sample(sorted(ITEMS), chance.randint(1, 3)):
            yield (
                *head,
                item,
                chance.randint(1, 9),
                chance.randrange(10, 1500),
                ITEMS[item] + chance.randrange(50),
                freight,
                paid,
            )


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("analysis") / "export.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        lines = (
            (n, f"{day:%m/%d/%Y}", *rest, f"${price:,}", g, f"${freight}", "NY"[paid])
            for n, day, *rest, price, g, freight, paid in invoices()
        )
        csv.writer(file).writerows([HEADER, *lines])
    return path


@pytest.fixture(scope="module")
def kb(path):
    with kbqa.open(path, today="2023-08-15", disable=["embeddings"]) as kb:
        yield kb


@pytest.fixture(scope="module")
def grammar(path):
    with kbqa.open(path, today="2023-08-15", disable=["embeddings", "learned"], min_confidence=0) as kb:
        yield kb


@pytest.fixture(scope="module")
def db():
    db = sqlite3.connect(":memory:")
    db.execute(
        "CREATE TABLE t (no, day, client, region, item, qty, price, g, freight, paid, "
        "r AS (qty * price * 1.0), y AS (day + 0))"
    )
    db.executemany(
        "INSERT INTO t VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", ((n, str(day), *rest) for n, day, *rest in invoices())
    )
    yield db
    db.close()


CASES = {
    # Derived amounts, and things that span several rows
    "total revenue": "SELECT sum(r) FROM t",
    "sales by region": "SELECT region, sum(r) FROM t GROUP BY 1",
    "how many invoices": "SELECT count(DISTINCT no) FROM t",
    "total freight": "SELECT sum(freight) FROM (SELECT DISTINCT no, freight FROM t)",
    "average revenue per invoice": "SELECT sum(r) / count(DISTINCT no) FROM t",
    "clients with sales over $150k": "SELECT client FROM t GROUP BY 1 HAVING sum(r) > 150000",
    "top 3 clients by revenue": "SELECT client, sum(r) FROM t GROUP BY 1 ORDER BY 2 DESC LIMIT 3",
    "revenue of Ines Abara and Wen Moreau":
        "SELECT client, sum(r) FROM t WHERE client IN ('Ines Abara', 'Wen Moreau') GROUP BY 1",
    # Shares
    "What percent of revenue comes from the North?": "SELECT 100 * sum(r * (region = 'North')) / sum(r) FROM t",
    "Coast's share of sales in 2022": "SELECT 100 * sum(r * (region = 'Coast')) / sum(r) FROM t WHERE y = 2022",
    "share of sales by region in 2022":
        "SELECT region, 100 * sum(r) / (SELECT sum(r) FROM t WHERE y = 2022) FROM t WHERE y = 2022 GROUP BY 1",
    "What percent of the paid rows are kettles?": "SELECT 100 * avg(item = 'Kettle') FROM t WHERE paid",
    "What percent of the kettles are paid?": "SELECT 100 * avg(paid) FROM t WHERE item = 'Kettle'",
    "paid rate by region": "SELECT region, 100 * avg(paid) FROM t GROUP BY 1",
    # Contrasts
    "By what percent did sales change from 2021 to 2022?":
        "SELECT 100 * (sum(r * (y = 2022)) / sum(r * (y = 2021)) - 1) FROM t",
    "change in quantity between 2022 and 2023 by region":
        "SELECT region, sum(qty * (y = 2023)) - sum(qty * (y = 2022)) FROM t GROUP BY 1",
    "ratio of North to South revenue": "SELECT sum(r * (region = 'North')) / sum(r * (region = 'South')) FROM t",
    "Which region had higher sales in 2023, North or Coast?":
        "SELECT region FROM t WHERE y = 2023 AND region <> 'South' GROUP BY 1 ORDER BY sum(r) DESC LIMIT 1",
    "north vs south revenue": "SELECT region, sum(r) FROM t WHERE region <> 'Coast' GROUP BY 1",
    "Which clients had more sales in 2023 than in 2022?":
        "SELECT client FROM t GROUP BY 1 HAVING sum(r * (y = 2023)) > sum(r * (y = 2022))",
    "How much heavier is a blender than a toaster?":
        "SELECT avg(g) - (SELECT avg(g) FROM t WHERE item = 'Toaster') FROM t WHERE item = 'Blender'",
    "Is a whisk heavier than a kettle?": "SELECT 0",
    # Time
    "monthly sales 2022": "SELECT substr(day, 1, 7), sum(r) FROM t WHERE y = 2022 GROUP BY 1",
    "quantity per quarter in 2021":
        "SELECT '2021-Q' || ((substr(day, 6, 2) + 2) / 3), sum(qty) FROM t WHERE y = 2021 GROUP BY 1",
    "sales in Q3 2022": "SELECT sum(r) FROM t WHERE day BETWEEN '2022-07-01' AND '2022-09-30'",
    "sales from March 10 to April 20, 2022": "SELECT sum(r) FROM t WHERE day BETWEEN '2022-03-10' AND '2022-04-20'",
    "how many invoices on weekends": "SELECT count(DISTINCT no) FROM t WHERE strftime('%w', day) IN ('0', '6')",
    "invoices per decade": "SELECT 2020, count(DISTINCT no) FROM t",
    "When was the last invoice?": "SELECT max(day) FROM t",
    # Units, flags, averages and slips
    "how many weigh more than 5 kg": "SELECT count(*) FROM t WHERE g > 5000",
    "average weight in kg": "SELECT avg(g) / 1000 FROM t",
    "how many rows have a price over $1.2k": "SELECT count(*) FROM t WHERE price > 1200",
    "how many invoices are unpaid": "SELECT count(DISTINCT no) FROM t WHERE NOT paid",
    "how many have an above average price": "SELECT count(*) FROM t WHERE price > (SELECT avg(price) FROM t)",
    "avergae prcie of tosters": "SELECT avg(price) FROM t WHERE item = 'Toaster'",
    "best item by sales in each region":
        "SELECT region, item FROM (SELECT region, item, rank() OVER (PARTITION BY region ORDER BY sum(r) DESC) k FROM"
        " t GROUP BY 1, 2) WHERE k = 1",
}  # fmt: skip


@pytest.mark.parametrize(("question", "sql"), CASES.items(), ids=CASES)
def test_the_grammar_reads(grammar, db, question, sql, assert_rows):
    assert_rows(grammar.ask(question), db.execute(sql).fetchall())


def test_by_default_most_are_answered_and_none_wrongly(kb, db, assert_rows):
    answered = {sql: answer for question, sql in CASES.items() if (answer := kb.ask(question)).answered}
    for sql, answer in answered.items():
        assert_rows(answer, db.execute(sql).fetchall())
    assert len(answered) >= 0.8 * len(set(CASES.values()))


def test_a_ranking_comes_in_order(kb, db):
    expected = db.execute("SELECT region FROM t GROUP BY 1 ORDER BY sum(r) DESC").fetchall()
    assert [row[:1] for row in kb.ask("Rank the regions by total sales").rows] == expected
    assert [row[:1] for row in kb.ask("sales by region, lowest first").rows] == expected[::-1]


@pytest.mark.parametrize(
    ("question", "note"),
    [
        ("total revenue", 'took "revenue" for export.qty * export.price'),
        ("how many weigh more than 5 kg", "took 5 kg for 5000 g"),
        ("average weight", "weight g is in g"),
        ("What percent of the kettles are paid?", "a percentage of the number of"),
        ("total freight", "added once for each"),
        ("avergae price", 'took "avergae" for "average"'),
    ],
)
def test_notes(kb, question, note):
    notes = kb.ask(question).notes
    assert any(note in each for each in notes), notes


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("Why did sales drop in 2022?", "not why"),
        ("What will sales be next year?", "does not forecast"),
        ("Predict sales by region", "does not forecast"),
        ("Please delete the invoices of Otto Moreau", "never changes the data"),
        ("sales in 2015", "no invoice date in 2015; the nearest is 2021-01"),
        ("sales to Otto Marlowe", '"Marlowe"'),
        ("sales in Coastland", 'the nearest that it has is export.region = "Coast"'),
        ("average warranty by item", 'warranty"'),
        ("What is the longest item?", '"longest"'),
        ("sales on 03/04/2022", 'cannot be told apart in "03/04/2022"'),
    ],
)
def test_declines(kb, question, reason):
    answer = kb.ask(question)
    assert not answer.answered
    assert answer.rows == []
    assert reason in answer.reason


def test_years_over_headers(base, assert_rows):
    kb = base(
        {"ports.csv": "Port,Tonnage 2019,Tonnage 2020,Tonnage 2022\nAlder,10,14,30\nBirch,50,45,40\nCedar,7,9,8\n"}
    )
    assert kb.ask("tonnage of Birch in 2020").candidates[0].rows == [(45,)]
    assert_rows(kb.ask("Alder's tonnage over time"), [(2019, 10), (2020, 14), (2022, 30)])
    assert_rows(kb.ask("Which port's tonnage grew the most from 2019 to 2022?"), [("Alder",)])
    assert "the nearest is 2020 or 2022" in kb.ask("tonnage of Birch in 2021").reason


def test_a_population_is_not_added_up_over_the_years(base, assert_rows):
    rows = [
        f"{isle},{year},{base_ + year - 2000}"
        for isle, base_ in (("Ona", 100), ("Rum", 500), ("Tor", 50))
        for year in (2000, 2010, 2020)
    ]
    kb = base({"census.csv": "\n".join(["island,year,population", *rows])})
    assert_rows(kb.ask("total population"), [(710,)])
    assert_rows(kb.ask("total population in 2000"), [(650,)])


def test_dates_in_doubt_stop_only_the_questions_that_depend_on_them(base, assert_rows):
    kb = base({"gifts.csv": "donor,received,amount\nAda,03/04/2021,5\nBo,05/06/2021,7\nCy,01/02/2022,20\n"})
    assert_rows(kb.ask("total amount"), [(32,)])
    assert_rows(kb.ask("total amount in 2021"), [(12,)])
    for question in ("total amount in March 2021", "amount by month", "the latest gift", "gifts sorted by received"):
        answer = kb.ask(question)
        assert not answer.answered
        assert "03/04/2021" in answer.reason, question
