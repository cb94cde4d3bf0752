from pathlib import Path

import duckdb
import pytest

from kbqa.errors import SourceError
from kbqa.stores.delimited import read_delimited
from kbqa.stores.duckdb import DuckDbStore

CLEAN = "name,city,age\nZoë,Malmö,31\nJosé,Besançon,4\n"
CELLS = [("name", "city", "age"), ("Zoë", "Malmö", "31"), ("José", "Besançon", "4")]


def write(folder: Path, content: str | bytes) -> Path:
    path = folder / "people.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(folder: Path, content: str | bytes) -> list[tuple[str | None, ...]]:
    with duckdb.connect() as connection:
        [sheet] = read_delimited(connection, write(folder, content))
        return [tuple(sheet.headings), *connection.execute(f"FROM {sheet.table}").fetchall()]


SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "declared": "sep=:\r\n" + CLEAN.replace(",", ":"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "mixed ends": CLEAN.replace("\n", "\r\n", 2),
    "no last end": CLEAN.rstrip(),
    "decomposed": CLEAN.replace("ë", "e\u0308"),
    "spaces": CLEAN.replace(",", " ,\xa0"),
    "spaces around quotes": CLEAN.replace("Malmö", '  "Malmö"  '),
    "blank rows": "\n" + CLEAN.replace("31\n", "31\n\n  \n,,\n") + ",,\n",
    "trailing delimiters": CLEAN.replace("31", "31,,"),
    "title": "Members\n" + CLEAN,
    "padded title": "Members,,\n,,\n" + CLEAN,
    "titles with commas": "Members, all\nMarch 4, 2021\n" + CLEAN.replace(",", ";"),
    "details": "Exported by,Ann\nRows,2\n\n" + CLEAN,
    "group names": "Who,,Facts\n" + CLEAN,
    "units": CLEAN.replace("age\n", "age\n,-,(kg)\n"),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content) == CELLS


@pytest.mark.parametrize(
    ("content", "cells"),
    [
        ('a,b\r\n1,"x\ny"\r\n2,"x\r\ny"\r\n3,z\r\n', [("a", "b"), ("1", "x\ny"), ("2", "x\r\ny"), ("3", "z")]),
        ('a,b\r\n5" nail,1\r\n"x ""y"", z",2\r\n', [("a", "b"), ('5" nail', "1"), ('x "y", z', "2")]),
        ('a\tb\n"Big" Jo\t1\n', [("a", "b"), ('"Big" Jo', "1")]),
        ("a,b,c\n1,2\n3\n4,5,6\n", [("a", "b", "c"), ("1", "2", None), ("3", None, None), ("4", "5", "6")]),
        ("a;b\n1,5;2,5\n", [("a", "b"), ("1,5", "2,5")]),
        ("a,b\nx,p|q|r\ny,s|t|u\n", [("a", "b"), ("x", "p|q|r"), ("y", "s|t|u")]),
        ("Sales\nland,2020,2021\nPeru,1,2\n", [("land", "2020", "2021"), ("Peru", "1", "2")]),
        ("10,20\n1,2\n", [("10", "20"), ("1", "2")]),
        (",score\n0,7\n1,8\n", [("", "score"), ("0", "7"), ("1", "8")]),
        ("a,,,d\nw,x,y,z\np,q,r,s\n", [("a", "", "", "d"), ("w", "x", "y", "z"), ("p", "q", "r", "s")]),
        ("a,b,\n\nx,1,2\n", [("a", "b", ""), ("x", "1", "2")]),
        ("name\nAnn\nLee, Bo\nCy\n", [("name",), ("Ann",), ("Lee, Bo",), ("Cy",)]),
        ("a,b\n#1,x\n", [("a", "b"), ("#1", "x")]),
        ("a,b", [("a", "b")]),
        ("# Teams\nname,team\nAnn,Red\n", [("name", "team"), ("Ann", "Red")]),
        ("姓名,城市\n张三,北京\n李四,上海\n".encode("gb2312"), [("姓名", "城市"), ("张三", "北京"), ("李四", "上海")]),
    ],
)
def test_cells_are_split_as_they_were_meant(tmp_path, content, cells):
    assert read(tmp_path, content) == cells


def test_a_long_cell_survives_the_repair_of_a_short_row(tmp_path):
    assert read(tmp_path, f"a,b\n1,{'x' * 200_000}\n2\n")[1:] == [("1", "x" * 200_000), ("2", None)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        ("\n,,\n", "empty"),
        (bytes(range(256)) * 4, "not text"),
        (b"\0\1\2\3" * 50, "not text"),
        ("Title\n\na,b\n1,2\n3,4\n5,6\n7,8,9\n", "line 7 has 3 cells"),
        ('a,b\n1,2\n3,"x\n4,y\n', "line 3 has a quote"),
        ("name\nLee, Bo\nDoe, Jo\n", "'name' could be a title"),
        ("Teams,\nname,team\nAnn,Red\n", "'Teams' could be a title"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, content, cause):
    with pytest.raises(SourceError, match=rf"^cannot read .*people\.csv: .*{cause}.*\Z"):
        DuckDbStore([write(tmp_path, content)])
