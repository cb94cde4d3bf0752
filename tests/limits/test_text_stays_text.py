"""Quotes, comment marks and query syntax in cells, column names, IRIs and questions are only ever text."""

import csv
import json
import os
import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from pyoxigraph import Literal

import kbqa

PIECES = [
    *"'\"`\\;#%_?$*{}<>[]().,|^@&=:/",
    *(
        "''",
        '""',
        '"""',
        "--",
        "/*",
        "*/",
        "\\'",
        '\\"',
        "\\u0022",
        "\\n",
        "%s",
        "{0}",
        "$1",
        "?x",
        "$$",
        "^^",
        "é",
        "’",
    ),
    *("' OR '1'='1", '" OR ""="', "'); DROP TABLE pets; --", " UNION SELECT 1", '" } UNION { ?s ?p ?o', "> ?p ?o . <"),
    *(") FILTER(true", "<urn:kbqa:greatest:1>", "xsd:", "λx.", " ∨ true", "NULL"),
]
tricks = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
seeded = settings(
    max_examples=6 * int(os.environ.get("KBQA_FUZZ", "1")),
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=[*HealthCheck],
)


def as_sqlite(folder, heading, rows):
    with closing(sqlite3.connect(path := folder / "pets.sqlite")) as db, db:
        db.execute(f"""CREATE TABLE pets (name TEXT, "{heading.replace('"', '""')}" TEXT)""")
        db.executemany("INSERT INTO pets VALUES (?, ?)", rows)
    return path


def as_csv(folder, heading, rows):
    with (path := folder / "pets.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([("name", heading), *rows])
    return path


def as_graph(folder, heading, rows):
    """The heading is in the IRIs of a predicate and of a datatype, and each text in that of its subject."""

    def iri(text):
        return "<http://e/" + "".join(f"\\u{ord(each):04x}" for each in text) + ">"

    lines = (
        f"{iri(text)} a {iri('Pet')} ; {iri('name')} {Literal(name)} ; {iri(heading)} {Literal(text)}^^{iri(heading)} ."
        for name, text in rows
    )
    (path := folder / "pets.ttl").write_text("\n".join(lines), encoding="utf-8")
    return path


@pytest.mark.parametrize("save", [as_sqlite, as_csv, as_graph])
@seeded
@given(heading=tricks, cells=st.lists(tricks, min_size=6, max_size=6, unique=True), absent=tricks)
def test_text_stays_text(tmp_path_factory, save, heading, cells, absent):
    rows = [
        (name, f"woof{cell}woof") for name, cell in zip(("Rex", "Tom", "Ida", "Max", "Bo", "Zed"), cells, strict=True)
    ]
    source = save(tmp_path_factory.mktemp("pets"), f"motto{heading}x", rows)
    content = source.read_bytes()
    with kbqa.open(source, disable=["embeddings", "learned"]) as kb:
        [motto] = (f"`{each.name.replace('`', '``')}`" for each in kb.schemas[0].properties if each.name != "name")

        def names(test, text):
            return {name for (name,) in kb.query(f"λp.pet(p) ∧ {test.format(motto, json.dumps(text))}").rows}

        for name, text in rows:
            assert kb.query(f'{motto}("{name}", ?)').rows == [(text,)]
            assert names("{}(p) = {}", text) == {name}
        for part in absent, *cells[:2]:
            assert names("{}(p) = {}", part) == set()
            assert names("contains({}(p), {})", part) == {name for name, text in rows if part.lower() in text.lower()}
        for text in rows[0][1], f"miaow{absent}purr":
            for candidate in kb.ask(f'which pets have the motto "{text}"?').candidates:
                assert kb.query(candidate.logical_form).rows == candidate.rows
        assert kb.ask("how many pets are there?").rows == [(len(rows),)]
    assert source.read_bytes() == content
