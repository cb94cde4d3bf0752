"""Tables as they are exported, with columns that are not what their types suggest, and the words that fit them."""

import pytest

FILES = {
    "clinics.csv": """,clinic,town,nurses,beds,paperless_records,grade,tier
1,North Gate Clinic,Ayr,10,20,yes,A+,a
2,North Shore Clinic,Ayr,30,10,no,B,b
3,Mill Lane Clinic,Ely,5,2,no,A+,b
4,Abbey Clinic,Ely,4,4,no,B,a
5,Quay Clinic,Rye,1,9,yes,A-,a
""",
    "regional_road_traffic_accidents.csv": "place,date,cause of accident,people injured\n"
    + "".join(
        f"{place},{2018 + at % 5}-{at % 12 + 1:02}-05,{cause},{at}\n"
        for at, (place, cause) in enumerate(
            zip(["Ayr", "Ely", "Rye"] * 4, ["Ice|Speed", "Speed", "Fog|Ice", "Speed|Fog"] * 3, strict=True)
        )
    ),
    "readings.csv": "date,year,month,day,low_temp,avg_temp,high_temp,high_wind\n"
    + "".join(
        f"2020-{month:02}-{day:02},2020,{month},{day},{day - 9},{day},{day + 9},{99 - day}\n"
        for month in (1, 3)
        for day in range(1, 32)
    ),
    "races.csv": "runner,time\nAda,61\nBo,58\nCy,70\n",
}
CLINICS, ACCIDENTS, READINGS, RACES = FILES


@pytest.mark.parametrize(
    ("name", "question", "rows"),
    [
        (CLINICS, "nurses by town", [("Ayr", 40), ("Ely", 9), ("Rye", 1)]),
        (CLINICS, "town breakdown", [("Ayr", 2), ("Ely", 2), ("Rye", 1)]),
        (CLINICS, "which town has the most nurses per bed in total", [("Ely",)]),
        (CLINICS, "how many clinics have paper records", [(3,)]),
        (CLINICS, "which clinics have an A+", [("Mill Lane Clinic",), ("North Gate Clinic",)]),
        (CLINICS, "total beds at north gate", [(20,)]),
        (ACCIDENTS, "how many accidents in Ayr", [(4,)]),
        (ACCIDENTS, "total people injured over 2019", [(18,)]),
        (ACCIDENTS, "total people injured 2018-2020", [(42,)]),
        (READINGS, "how many days had a high over 38", [(4,)]),
        (READINGS, "the coldest temperature", [(-8,)]),
        (RACES, "the fastest time", [(58,)]),
    ],
)
def test_best_reading(base, name, question, rows):
    assert sorted(base({name: FILES[name]}, disable=["learned"]).ask(question).candidates[0].rows) == rows


@pytest.mark.parametrize(
    ("name", "question"),
    [
        (ACCIDENTS, "has it ever flooded in Ayr"),
        (CLINICS, "correlation between nurses and beds"),
        (READINGS, "the name of the reading with the highest high wind"),
    ],
)
def test_what_the_data_cannot_say_is_declined(base, name, question):
    assert not base({name: FILES[name]}, min_confidence=0).ask(question).answered


@pytest.mark.parametrize("heading", ["rownames", "Unnamed: 0", "row", "S.No"])
def test_the_numbers_of_the_rows_are_no_amount(base, heading):
    kb = base({"parcels.csv": f"{heading},parcel,girth\n1,Box,90\n2,Tube,70\n3,Sack,80\n"})
    assert kb.ask("the top parcel").candidates[0].rows == [("Box",)]


@pytest.mark.parametrize(
    ("name", "question", "rows"),
    [
        (CLINICS, "which clinics have an A+", 2),
        (CLINICS, "which clinics have an A-", 1),
        (CLINICS, "A list of clinics", 5),
    ],
)
def test_a_grade_is_no_article(base, name, question, rows):
    assert len(base({name: FILES[name]}).ask(question).rows) == rows


def test_the_items_of_lists_are_counted_only_if_they_are_named(base):
    kb = base({ACCIDENTS: FILES[ACCIDENTS]})
    assert kb.ask("how many are not fog").candidates[0].rows == [(6,)]
    assert kb.ask("how many causes are there").rows == [(3,)]


def test_orders_are_counted_by_their_numbers_and_with_confidence(base):
    lines = "".join(f"A-{at // 2},{2020 + at // 8}-03-01,{['Ayr', 'Ely'][at // 2 % 2]},{at}\n" for at in range(16))
    kb = base({"export.csv": f"order id,order date,town,sales\n{lines}"})
    assert kb.ask("how many orders in 2021").rows == kb.ask("how many orders from Ely").rows == [(4,)]
