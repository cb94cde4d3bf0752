"""How the forms of ordinary questions read."""

import pytest

from kbqa.logic.paraphrase import headings, paraphrase
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from tests.stores.test_rdf import store_of

DATA = """
:s a :State ; :name "Ohio" ; :area 1 ; :population 2 ; :borders :s, :t ; :capital :c . :t a :State ; :name "Iowa" .
:c a :City ; :name "Ames" ; :locatedIn :s .
:p a :Person ; :name "Ada" ; :country "UK" ; :reportsTo :p .
:o a :Order ; :person :p ; :region "North" ; :status "late" ; :sales 1 ; :cost 2 ; :placed "2020-01-01"^^xsd:date ;
    :shipped "2020-01-02"^^xsd:date .
"""
REGION = "order(o) ∧ region(o) = r"
LATE = 'status(o) = "late"'


def sales(condition):
    return f"sum(λo.order(o) ∧ {condition}, λo.sales(o))"


def by_region(*columns):
    return f"list(λr.∃o.({REGION}), λr.r, {', '.join(f'λr.{column}' for column in columns)})"


OLD, NEW = (sales(f"year(placed(o)) = {year}") for year in (2022, 2023))
SHARE = f"100 * count(λo.{REGION} ∧ {LATE}) / count(λo.{REGION})"
READINGS = [
    ('λx.state(x) ∧ borders(x, state:"Ohio")', 'the states that border the state "Ohio"'),
    ('λx.state(x) ∧ borders(state:"Ohio", x)', 'the states that the state "Ohio" borders'),
    ('λx.state(x) ∧ ¬borders(x, state:"Ohio")', 'the states that do not border the state "Ohio"'),
    ('λx.city(x) ∧ located-in(x, state:"Ohio")', 'the cities that are located in the state "Ohio"'),
    (
        'λx.city(x) ∧ borders(located-in(x), state:"Ohio")',
        'the cities that are located in a state that borders the state "Ohio"',
    ),
    ("λx.person(x) ∧ ¬∃y.(person(y) ∧ reports-to(y, x))", "the people that no person reports to"),
    (
        "λx.state(x) ∧ ∃y.(borders(x, y) ∧ area(y) > 5) ∧ population(x) < 20000",
        "the states whose population is less than 20,000 and that border a state whose area is more than 5",
    ),
    (
        "λx.state(x) ∧ ∀y.(borders(x, y) → area(y) > 5)",
        "the states where every state (that that state borders) is one whose area is more than 5",
    ),
    ('area(state:"Ohio")', 'the area of the state "Ohio"'),
    ('borders(state:"Ohio", state:"Iowa")', 'whether the state "Ohio" borders the state "Iowa"'),
    ('list(λx.state(x) ∧ name(x) = "Ohio", λx.area(x), λx.capital(x))', 'the area and capital of the state "Ohio"'),
    (
        "list(λx.state(x), λx.x, λx.population(x) / area(x), desc(λx.area(x)))",
        "the states, with their population / area, sorted by descending area",
    ),
    (
        f'count(λo.order(o) ∧ {LATE} ∧ year(placed(o)) = 2023 ∧ (region(o) = "North" ∨ region(o) = "South"))',
        'the number of orders whose status is "late", placed is in 2023 and region is "North" or "South"',
    ),
    (
        f"λo.order(o) ∧ sales(o) ≥ 1 ∧ sales(o) ≤ 5 ∧ ({LATE} ∨ missing(cost(o)))",
        'the orders whose sales is from 1 to 5 and (whose status is "late" or whose cost is missing)',
    ),
    (
        'λo.order(o) ∧ month(placed(o)) = 7 ∧ shipped(o) < "2020-03-01"',
        "the orders whose placed is in July and shipped is before 2020-03-01",
    ),
    (
        "mean(λo.order(o), λo.days(placed(o), shipped(o)))",
        "the average number of days from placed to shipped of orders",
    ),
    (
        "(min(λo.order(o), λo.placed(o)), stdev(λo.order(o), λo.sales(o)))",
        "the earliest placed and standard deviation of sales of orders",
    ),
    ("λp.person(p) ∧ ¬∃o.(order(o) ∧ person(o, p))", "the people with no order"),
    (
        "λo.order(o) ∧ sales(o) > mean(λq.order(q), λq.sales(q))",
        "the orders whose sales is more than the average sales of all orders",
    ),
    (
        "λo.order(o) ∧ sales(o) > mean(λq.order(q) ∧ region(q) = region(o), λq.sales(q))",
        "the orders whose sales is more than the average sales of orders whose region is that order's region",
    ),
    (by_region(sales("region(o) = r")), "the total sales of orders for each region"),
    (by_region(SHARE), 'the percentage of orders whose status is "late", for each region'),
    (
        by_region(f"100 * {sales('region(o) = r')} / sum(λo.order(o), λo.sales(o))"),
        "the total sales of orders as a percentage of the total sales of all orders, for each region",
    ),
    (
        "λk.λn.∃o.(order(o) ∧ country(person(o)) = k) ∧ n = count(λo.order(o) ∧ country(person(o)) = k)",
        "the number of orders for each person's country",
    ),
    (
        "λd.λn.∃o.(order(o) ∧ weekday(placed(o)) = d) ∧ n = count(λo.order(o) ∧ weekday(placed(o)) = d)",
        "the number of orders for each weekday of placed",
    ),
    ("mean(λp.person(p), λp.count(λo.order(o) ∧ person(o, p)))", "the average number of orders per person"),
    ("argmax(λp.person(p), λp.count(λo.order(o) ∧ person(o, p)))", "the person with the most orders"),
    (
        'argmin(λx.state(x) ∧ borders(x, state:"Ohio"), λx.area(x), 3)',
        'the 3 states with the lowest area among those that border the state "Ohio"',
    ),
    (f"argmax(λr.∃o.({REGION}), λr.{sales('region(o) = r')})", "the region with the highest total sales of orders"),
    (
        f"λr.λx.x ∈ argmax(λo.{REGION}, λo.placed(o))",
        "for each region, the order with the latest placed among those whose region is that region",
    ),
    (
        f"100 * count(λo.order(o) ∧ {LATE} ∧ cost(o) > 1) / count(λo.order(o) ∧ cost(o) > 1)",
        'the percentage whose status is "late" among orders whose cost is more than 1',
    ),
    (f"{NEW} - {OLD}", "the total sales of orders for placed 2023 minus that for 2022"),
    (f"100 * ({NEW} - {OLD}) / {OLD}", "the percentage change in the total sales of orders from placed 2022 to 2023"),
]


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    return store_of(tmp_path_factory.mktemp("graph"), DATA).schema


@pytest.mark.parametrize(("text", "expected"), READINGS)
def test_a_form_reads_as_english(schema, text, expected):
    assert paraphrase(resolve(parse(text), schema)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (by_region(SHARE, sales("region(o) = r")), ["region", "percent", "total sales"]),
        (f"({OLD}, {NEW}, {NEW} - {OLD})", ["total sales (2022)", "total sales (2023)", "difference"]),
        (f"100 * ({NEW} - {OLD}) / {OLD}", ["percent change"]),
        ("list(λx.state(x), λx.x, λx.population(x) / area(x))", ["state", "population / area"]),
        ("λm.λn.∃o.(order(o) ∧ m = year-month(placed(o))) ∧ n = count(λp.person(p))", ["month", "number of people"]),
    ],
)
def test_headings_are_short(schema, text, expected):
    assert headings(resolve(parse(text), schema)) == expected
