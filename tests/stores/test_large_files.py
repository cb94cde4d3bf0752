"""A file that is read in blocks gives the same table as when it is read whole."""

import pytest

from kbqa.errors import SourceError
from kbqa.stores import delimited, duckdb

PLAIN = "name,note,amount\n" + "".join(f"person {n},fine and dandy,{n}.5\n" for n in range(60))
QUOTED = "name,note,amount\n" + "".join(f'"a, {n}","one\ntwo ""2""\r\nthree",{n}\n' for n in range(60))
ACCENTED = PLAIN + "".join(f"Zoë Müller {n},très bien à côté,{n}\n" for n in range(20))
FILES = {
    "plain": PLAIN.encode(),
    "quoted": QUOTED.encode(),
    "quoted, LF only": QUOTED.replace("\r", "").encode(),
    "CRLF": PLAIN.replace("\n", "\r\n").encode(),
    "CR": PLAIN.replace("\n", "\r").encode(),
    "titled": f"Source: a survey\n\n{PLAIN}".encode(),
    "a heading of two lines": PLAIN.replace("note", '"the\nnote"').encode(),
    "a short row": f"{QUOTED}last\n".encode(),
    "a loose quote": f'{PLAIN}last,  "so, so",1\n'.encode(),
    "an inch mark": PLAIN.replace("person 3,", 'a 5" disk,').encode(),
    "a separate accent": f"{ACCENTED}Zoe\u0308,fine,1\n".encode(),
    "untidy": f"{PLAIN}Zoe\u0308\xa0M,fine,１２\n".encode(),
    **{name: ACCENTED.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")},
}


@pytest.fixture
def table(tmp_path, load, rows, monkeypatch):
    monkeypatch.setenv("KBQA_CACHE", "off")

    def table(data, block):
        monkeypatch.setattr(delimited, "BLOCK", block)
        (tmp_path / "t.csv").write_bytes(data)
        store = load(tmp_path / "t.csv")
        return [prop.name for prop in store.schema.properties], rows(store, "FROM t")

    return table


@pytest.mark.parametrize("kind", FILES)
def test_blocks_make_no_difference(table, kind):
    whole = table(FILES[kind], 2**20)
    assert len(whole[1]) >= 60 and table(FILES[kind], 500) == whole


def test_a_fault_in_a_late_block_names_its_line(table):
    with pytest.raises(SourceError, match="line 62 has 4 cells"):
        table(f"{PLAIN}a,b,c,d\n".encode(), 500)


def test_a_change_of_encoding_is_refused(table):
    with pytest.raises(SourceError, match="known encoding"):
        table((ACCENTED + PLAIN).encode() + "Zoë,x,1\n".encode("cp1252"), 500)


def test_a_large_table_is_cached_with_all_its_types(load, write, rows, monkeypatch):
    path = write(
        "t.csv", "n,share,day,moment,ok,kind,tags\n1,0.5,2021-03-04,2021-03-04 10:00,yes,a,x|y\n2,,,,no,b,y|x\n"
    )
    with monkeypatch.context() as uncached:
        uncached.setenv("KBQA_CACHE", "off")
        expected = rows(load(path), "FROM t")
    monkeypatch.setattr(duckdb, "_LARGE", 1)
    for store in (load(path), load(path)):
        assert rows(store, "FROM t") == expected and rows(store, "SELECT current_catalog()") == [("cached",)]
