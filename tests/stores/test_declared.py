from contextlib import closing

import pytest

from kbqa.errors import SourceError
from kbqa.stores.opening import open_stores


def read(folder, declared, texts):
    path = folder / "t.csv"
    path.write_text("\n".join(["key;the value", *(f"k;{text}" for text in texts)]), encoding="utf-8")
    [store] = open_stores([path], types={("t", "the value"): declared, ("t", "absent"): "flag", ("u", "key"): "flag"})
    with closing(store):
        return [value for (value,) in store.run('SELECT "the value" FROM t', timeout=30, limit=100)]


@pytest.mark.parametrize(
    ("declared", "texts", "values"),
    [
        ("text", ["1", "2", "n/a"], ["1", "2", None]),
        ("number", ["007", "12", "NA"], [7, 12, None]),
        ("number", ["$1.50"], [1.5]),
        ("number-point", ["1.234"], [1.234]),
        ("number-comma", ["1.234"], [1234]),
        ("date", ["25/03/2021"], ["2021-03-25"]),
        ("date-dmy", ["03/04/2021", "2021-01-02"], ["2021-04-03", "2021-01-02"]),
        ("date-mdy", ["03/04/2021", "03.04.2021"], ["2021-03-04"] * 2),
        ("flag", ["1", "0", "Y", "off"], [True, False, True, False]),
    ],
)
def test_a_declared_type_overrides_the_values(tmp_path, declared, texts, values):
    assert read(tmp_path, declared, texts) == values


@pytest.mark.parametrize(
    ("declared", "texts"),
    [
        ("number", ["1"] * 100 + ["many"]),
        ("number", ["many"]),
        ("number", ["1.234"]),
        ("date", ["03/04/2021"]),
        ("date", ["soon"]),
        ("date-dmy", ["03/25/2021"]),
        ("date-mdy", ["01/02/2021", "02/30/2021"]),
        ("flag", ["1", "2"]),
    ],
)
def test_a_value_that_defies_its_declared_type_is_named(tmp_path, declared, texts):
    with pytest.raises(SourceError, match=f"'the value' cannot be read as {declared}: .*'{texts[-1]}'"):
        read(tmp_path, declared, texts)
