"""The faults that tools of this kind are known for, one test for each."""

from itertools import product

import pytest

CLINIC = """
CREATE TABLE status (code TEXT PRIMARY KEY, name TEXT);
INSERT INTO status VALUES ('A', 'Attended'), ('X', 'Cancelled');
CREATE TABLE address (id INTEGER PRIMARY KEY, city TEXT);
INSERT INTO address VALUES (1, 'Leeds'), (2, 'Bath'), (3, 'York');
CREATE TABLE patient (id INTEGER PRIMARY KEY, name TEXT, age INTEGER,
                      billing_address_id REFERENCES address, home_address_id REFERENCES address);
INSERT INTO patient VALUES (1, 'Núñez, Dr. José Luis', 61, 1, 2), (2, 'Mira Holt', 61, 2, 2), (3, 'Sam Reed', 2, 3, 1),
                           (4, 'Sam Reed', 40, 3, 3), (5, 'Bartholomew Quince', 3, 1, 3);
CREATE TABLE visit (id INTEGER PRIMARY KEY, patient_id REFERENCES patient, status REFERENCES status,
                    date TEXT, fee REAL);
INSERT INTO visit VALUES (1, 2, 'A', '2024-03-05', 10), (2, 1, 'X', '2024-04-20', 25), (3, 1, 'A', '2023-03-09', 40),
                         (4, 99, 'A', '2024-04-02', 7);
CREATE TABLE test (id INTEGER PRIMARY KEY, visit_id REFERENCES visit, kind TEXT);
INSERT INTO test VALUES (1, 1, 'blood'), (2, 1, 'blood'), (3, 2, 'vision');
CREATE TABLE prescription (id INTEGER PRIMARY KEY, visit_id REFERENCES visit, drug TEXT);
INSERT INTO prescription VALUES (1, 1, 'aspirin'), (2, 1, 'aspirin'), (3, 3, 'insulin');
"""


@pytest.fixture
def kb(base):
    return base({"clinic.sqlite": CLINIC}, today="2024-05-10")


def noted(answer, text):
    return any(text in note for note in answer.notes)


def test_two_joins_do_not_inflate_a_sum(kb, assert_rows):
    assert_rows(kb.ask("total fee of visits with a blood test and an aspirin prescription"), [(10,)])


def test_two_keys_to_one_table_are_told_apart(kb, assert_rows):
    assert_rows(kb.ask("patients whose billing address is in Bath"), [("Mira Holt",)])
    assert_rows(kb.ask("patients whose home address is in Bath"), [("Mira Holt",), ("Núñez, Dr. José Luis",)])


def test_rows_lost_in_a_join_are_counted(kb, assert_rows):
    answer = kb.ask("total fee by patient")
    assert_rows(answer, [("Mira Holt", 10), ("Núñez, Dr. José Luis", 65)])
    assert noted(answer, "1 of all 4 visit rows name a patient that is not there")


@pytest.mark.parametrize(
    ("typed", "stored", "age"),
    [
        ("Jose Nunez", "Núñez, Dr. José Luis", 61),
        ("Quince", "Bartholomew Quince", 3),
        ("Bartholemew Quince", "Bartholomew Quince", 3),
    ],
)
def test_a_label_is_matched_loosely_and_the_substitution_shown(kb, typed, stored, age, assert_rows):
    answer = kb.ask(f"How old is {typed}?")
    assert_rows(answer, [(age,)])
    assert noted(answer, f'took "{typed}" for patient.name = "{stored}"')


def test_codes_are_answered_with_their_names(kb, assert_rows):
    assert_rows(kb.ask("visits by status"), [("Attended", 3), ("Cancelled", 1)])
    assert_rows(kb.ask("how many visits were cancelled"), [(1,)])


def test_namesakes_of_one_class_are_named(kb, assert_rows):
    answer = kb.ask("How old is Sam Reed?")
    assert_rows(answer, [(2,), (40,)])
    assert noted(answer, '2 patient rows are called "Sam Reed" (id 3, 4)')
    assert_rows(kb.ask("How old is patient 4?"), [(40,)])


def test_a_namesake_of_another_class_is_offered(base):
    kb = base(
        {
            "cities.csv": "name,population\nLuxor,400\nGhent,260\n",
            "districts.csv": "name,population\nLuxor,1300\nFife,370\n",
        }
    )
    answer = kb.ask("population of Luxor")
    assert sorted(candidate.rows for candidate in answer.candidates) == [[(400,)], [(1300,)]]
    assert noted(answer, "it could also be a")


@pytest.mark.parametrize(
    ("question", "word"), [("patients in Glasgow", "Glasgow"), ("How many diabetic patients are there?", "diabetic")]
)
def test_a_condition_is_never_dropped(kb, question, word):
    answer = kb.ask(question)
    assert (answer.answered, answer.rows) == (False, [])
    assert f'"{word}"' in answer.reason


def test_none_is_an_answer(kb):
    answer = kb.ask("patients older than 90")
    assert (answer.answered, answer.rows, answer.reason) == (True, [], None)


def test_ties_are_kept(kb, assert_rows):
    assert_rows(kb.ask("the oldest patient"), [("Mira Holt",), ("Núñez, Dr. José Luis",)])


def test_a_cut_result_says_so_and_counts_are_whole(base, assert_rows):
    kb = base({"clinic.sqlite": CLINIC}, max_rows=2)
    answer = kb.ask("list the patients")
    assert len(answer.rows) == 2
    assert noted(answer, "only the first 2 rows")
    assert_rows(kb.ask("how many patients"), [(5,)])


@pytest.mark.parametrize(
    ("period", "fee", "days"),
    [("last month", 32, "2024-04-01 to 2024-04-30"), ("in March", 10, "2024-03-01 to 2024-03-31")],
)
def test_relative_dates_follow_the_clock_and_show_their_range(kb, period, fee, days):
    answer = kb.ask(f"total fee {period}").candidates[0]
    assert answer.rows == [(fee,)]
    assert noted(answer, days)


def test_a_month_is_of_every_year_once_the_data_is_old(base, assert_rows):
    answer = base({"clinic.sqlite": CLINIC}, today="2031-01-01", min_confidence=0.5).ask("total fee in March")
    assert_rows(answer, [(50,)])
    assert noted(answer, "of every year")


def test_a_question_mark_is_no_part_of_a_number(kb, assert_rows):
    assert_rows(kb.ask("How many patients have an age greater than 2?"), [(4,)])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("门店 销售.csv", "城市,net sales\n北京,5\n上海,7\n北京,1\n"),
        (
            "门店 销售.sqlite",
            """CREATE TABLE "门店 表" ("城市" TEXT, "net sales" INT);
               INSERT INTO "门店 表" VALUES ('北京', 5), ('上海', 7), ('北京', 1)""",
        ),
    ],
)
def test_chinese_and_spaced_names(base, name, text, assert_rows):
    kb = base({name: text})
    assert_rows(kb.ask("total net sales by 城市"), [("北京", 6), ("上海", 7)])
    assert_rows(kb.ask("total net sales in 北京"), [(6,)])


def test_a_question_inherits_nothing_from_the_last(kb, assert_rows):
    assert_rows(kb.ask("how many patients are older than 50"), [(2,)])
    assert_rows(kb.ask("how many patients"), [(5,)])


def test_a_changed_file_is_read_anew(base, assert_rows):
    assert_rows(base({"fees.csv": "item,fee\nx-ray,10\nscan,20\n"}).ask("total fee"), [(30,)])
    assert_rows(base({"fees.csv": "item,fee\nx-ray,10\nscan,90\n"}).ask("total fee"), [(100,)])


def test_the_same_question_gets_the_same_answer(kb, base):
    again = base({"again.sqlite": CLINIC}, today="2024-05-10")
    assert kb.ask("total fee by status") == kb.ask("total fee by status") == again.ask("total fee by status")


RAINFALL = "town,year,month,rainfall\n" + "".join(
    f"{town},{year},{month},{at * 1000 + year % 10 * 100 + month}\n"
    for at, town in enumerate(["Leeds", "Bath"])
    for year in (2021, 2022)
    for month in range(1, 13)
)
HOUSES = "name,town,heating\nElm,Leeds,Gas\nOak,Bath,No\nAsh,York,Oil\nFir,Bath,Gas\nYew,Hull,No\n"


def test_a_month_of_a_year_is_found_in_two_columns(base, assert_rows):
    kb = base({"weather.csv": RAINFALL})
    assert kb.ask("rainfall in Bath in March 2022").candidates[0].rows[0][-1] == 1203
    assert_rows(kb.ask("total rainfall in Leeds in Q1 2021"), [(306,)])
    assert kb.ask("average monthly rainfall in Leeds").rows in ([], [(156.5,)])


def test_to_have_none_may_be_a_value(base):
    kb = base({"houses.csv": HOUSES})
    assert kb.ask("how many houses don't have heating").rows == [(2,)]


@pytest.mark.parametrize("question", ["of the", "the zorgle of Oak", "how many stately houses are in Bath"])
def test_a_question_with_nothing_or_with_an_unknown_attribute_is_declined(base, question):
    assert not base({"houses.csv": HOUSES}).ask(question).answered


def test_years_are_not_added_up(base):
    rows = "".join(
        f"{day},{kind},{at}\n" for at, (day, kind) in enumerate(product(["2021-05-01", "2022-06-01"], "AB"), 1)
    )
    answer = base({"sales.csv": f"date,category,amount\n{rows}"}).ask("total amount by year and category")
    assert sorted(row[-1] for row in answer.candidates[0].rows) == [1, 2, 3, 4]
