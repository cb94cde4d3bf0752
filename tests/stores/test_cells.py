from datetime import date, datetime

import duckdb
import pytest

from kbqa.stores.cells import Cells, type_columns

MARCH_4, MARCH_25 = date(2021, 3, 4), date(2021, 3, 25)
TEN = datetime(2021, 3, 4, 10)


def read(*columns, presumed=None):
    """The type, values and doubt of the first of some columns."""
    with duckdb.connect() as connection:
        names = [f"c{index}" for index in range(len(columns))]
        lists = ", ".join(f"unnest(?::VARCHAR[]) AS {name}" for name in names)
        connection.execute(f"CREATE TABLE sheet AS SELECT {lists}", columns)
        typed = type_columns([Cells(connection, "sheet", name) for name in names], presumed)[0]
        values = [value for (value,) in connection.execute(f"SELECT {typed.sql} FROM sheet").fetchall()]
    return typed.type, values, typed.doubt


@pytest.mark.parametrize(
    ("texts", "type", "values"),
    [
        (["1", "-2", "0", None], "BIGINT", [1, -2, 0, None]),
        (["12.0", "7"], "BIGINT", [12, 7]),
        (["9223372036854775807"], "BIGINT", [2**63 - 1]),
        (["+5", "−3", "1,234,567"], "BIGINT", [5, -3, 1234567]),
        (["12,34,567"], "BIGINT", [1234567]),
        (["16%", "-2 %", "0"], "BIGINT", [16, -2, 0]),
        (["5 kg", "12kg"], "BIGINT", [5, 12]),
        (["1.5", ".25", "1e-3"], "DOUBLE", [1.5, 0.25, 0.001]),
        (["0.125", "1.234"], "DOUBLE", [0.125, 1.234]),
        (["$1,234.50", "($2)", "$(3)", "-$4", "$-5", "6", "7.5-"], "DOUBLE", [1234.5, -2, -3, -4, -5, 6, -7.5]),
        (["1.234,5 €", "-0,25 €", "1.000 €"], "DOUBLE", [1234.5, -0.25, 1000]),
        (["1 234,5", "2"], "DOUBLE", [1234.5, 2]),
        (["CHF 1'234.50"], "DOUBLE", [1234.5]),
        (["NA", "1.5", "NaN", "None", "-", "#DIV/0!"], "DOUBLE", [None, 1.5, None, None, None, None]),
        (["1 day", "3 days"], "BIGINT", [1, 3]),
        (["90 min", "5 mins"], "BIGINT", [90, 5]),
        (["€110.5M", "€565K", "€0", "€1.1 billion"], "DOUBLE", [110_500_000, 565_000, 0, 1_100_000_000]),
        (["Y", "n", "-"], "BOOLEAN", [True, False, None]),
        (["Yes", "no"], "BOOLEAN", [True, False]),
        (["true", "FALSE", "n/a"], "BOOLEAN", [True, False, None]),
        (["2021-03-04", "2021/3/25"], "DATE", [MARCH_4, MARCH_25]),
        (["04/03/2021", "25/03/2021"], "DATE", [MARCH_4, MARCH_25]),
        (["3/4/21", "3/25/21"], "DATE", [MARCH_4, MARCH_25]),
        (["03/03/2021"], "DATE", [date(2021, 3, 3)]),
        (["4.3.2021", "4 Mar 2021", "March 4, 2021", "04-MAR-21", "2021年3月4日"], "DATE", [MARCH_4] * 5),
        (["2021-03-04 00:00:00"], "DATE", [MARCH_4]),
        (["2021-03-04T10:00:00Z", "2021-03-04 10:00", "2021-03-04T10:00Z"], "TIMESTAMP", [TEN] * 3),
        (["2021-03-04T12:00:00+02:00", "2021-03-04 05:00:00 -0500", "2021-03-04T11:00+01"], "TIMESTAMP", [TEN] * 3),
        (["3/4/2021 10:00 AM", "3/25/2021 1:05 pm"], "TIMESTAMP", [TEN, datetime(2021, 3, 25, 13, 5)]),
        (["2021-03-04 10:00:00", "2021-03-25"], "TIMESTAMP", [TEN, datetime(2021, 3, 25)]),
        (["red", "N/A", "null", "-"], "VARCHAR", ["red", None, None, None]),
        (["n/a", None], "VARCHAR", [None, None]),
    ],
)
def test_a_column_is_typed_from_its_values(texts, type, values):
    assert read(texts) == (type, values, None)


@pytest.mark.parametrize(
    "texts",
    [
        ["12345", "23456", "01234"],
        ["1", "2", "12345678901234567890"],
        ["+4915112345678", "+4915112345679"],
        ["N", "N"],
        ["yes", "no", "maybe"],
        ["1990s", "2000s"],
        ["F", "F"],
        ["NA", "DE"],
        ["None", "Mild"],
        ["Nan", "Bo"],
        ["+", "-"],
        ["1.2.10", "1.3.11"],
        ["2019-", "2020-"],
    ],
)
def test_codes_and_words_stay_as_they_are(texts):
    assert read(texts) == ("VARCHAR", texts, None)


@pytest.mark.parametrize(
    ("texts", "named"),
    [
        (["03/04/2021", "05/06/2021"], "03/04/2021"),
        (["12", "1.234"], "1.234"),
        (["1,234"], "1,234"),
        (["25/03/2021", "26/03/2021", "03/25/2021"], "03/25/2021"),
        (["2021-02-28", "2021-02-30"], "2021-02-30"),
        (["$5", "$6", "€7"], "€7"),
        (["5%", "6%", "0.07"], "0.07"),
        (["1", "2", "about 3"], "about 3"),
    ],
)
def test_a_doubtful_column_stays_text_and_names_a_value(texts, named):
    type, values, doubt = read(texts)
    assert (type, values) == ("VARCHAR", texts)
    assert repr(named) in doubt


@pytest.mark.parametrize(
    ("usual", "late", "type", "first"),
    [
        ("1", "1.6", "DOUBLE", 1),
        ("1", "01234", "VARCHAR", "1"),
        ("1", "$2", "BIGINT", 1),
        ("1.234", "1,5", "DOUBLE", 1234),
        ("1.234", "1.5", "DOUBLE", 1.234),
        ("03/04/2021", "03/25/2021", "DATE", MARCH_4),
        ("04/03/2021", "25/03/2021", "DATE", MARCH_4),
        ("n/a", "5", "BIGINT", None),
    ],
)
def test_the_last_value_counts_as_much_as_the_first(usual, late, type, first):
    found, values, doubt = read([usual] * 3000 + [late])
    assert (found, values[0], doubt) == (type, first, None)


def test_other_columns_settle_what_one_leaves_open():
    assert read(["1.234"], ["0,5"], presumed="decimal point")[1] == [1234]
    assert read(["1.234"], ["7"], presumed="decimal point")[1] == [1.234]
    assert read(["03/04/2021"], ["03/25/2021"])[1] == [MARCH_4]
    assert read(["03/04/2021"], ["03/25/2021"], ["25/03/2021"])[0] == "VARCHAR"


def test_na_among_words_is_missing_only_where_the_file_uses_it_so():
    assert read(["Asia", "NA"], ["1", "2"])[1] == ["Asia", "NA"]
    assert read(["male", "NA"], ["1", "NA"])[1] == ["male", None]
    assert read(["DE", "NA"], ["1", "NA"])[1] == ["DE", "NA"]
