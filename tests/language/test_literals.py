from datetime import date

import pytest

from kbqa.language.literals import Number, Period, Season, Weekdays, find_literals
from kbqa.language.units import spellings

TODAY = date(2024, 5, 15)  # a Wednesday


def days(first, last):
    return Period(date.fromisoformat(first), date.fromisoformat(last))


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1,250.5", [Number(1250.5)]),
        ("-3", [Number(-3)]),
        ("$2k", [Number(2000, money=True)]),
        ("1.1 million", [Number(1_100_000)]),
        ("100m", [Number(100_000_000), Number(100, unit=spellings()["m"])]),
        ("3rd", [Number(3, ordinal=True)]),
        ("two hundred", [Number(200)]),
        ("half a million", [Number(500_000)]),
        ("a quarter of a million", [Number(250_000)]),
        ("last quarter of 2011", [days("2011-10-01", "2011-12-31")]),
        ("twice", [Number(2, times=True)]),
        ("2020", [Number(2020), days("2020-01-01", "2020-12-31")]),
        ("1980s", [days("1980-01-01", "1989-12-31")]),
        ("Feb 2024", [days("2024-02-01", "2024-02-29")]),
        ("4th of July, 1999", [days("1999-07-04", "1999-07-04")]),
        ("25/12/2020", [days("2020-12-25", "2020-12-25")]),
        ("12/25/2020", [days("2020-12-25", "2020-12-25")]),
        ("03/04/2020", []),
        ("Q4 2023", [days("2023-10-01", "2023-12-31")]),
        ("second half of 2023", [days("2023-07-01", "2023-12-31")]),
        ("June", [Season(6, 6), days("2023-06-01", "2023-06-30")]),
        ("last week", [days("2024-05-06", "2024-05-12")]),
        ("last 3 months", [days("2024-02-01", "2024-04-30")]),
        ("this quarter", [days("2024-04-01", "2024-06-30")]),
        ("weekends", [Weekdays(("Saturday", "Sunday"))]),
    ],
)
def test_readings_of_the_whole_text(text, readings):
    assert [each.value for each in find_literals(text, TODAY) if (each.start, each.end) == (0, len(text))] == readings


def test_an_apostrophe_opens_no_quotation():
    texts = [each.value for each in find_literals("Ada's and Bo's 'big day'", TODAY) if isinstance(each.value, str)]
    assert texts == ["big day"]
