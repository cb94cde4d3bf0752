"""Columns with too many names for memory. The limits are lowered, so that a few hundred are too many."""

import sqlite3
from contextlib import closing

import pytest

import kbqa
from kbqa.linking import phrases
from kbqa.stores import name_index

MEMBERS = [(f"Zo{a}{b}ra Qu{b}{a}x", 1) for a in "abcdefghijklmnop" for b in "abcdefghijklmnop"]
MEMBERS += [("Zoë Ångström-Vik", 7), ("Zygmunt Wrobel", 20), ("Zuzanna Wrobel", 300), ("欧阳修", 4000)]
MEMBERS += [(f"Zz{letter} Kowalczyk", 2) for letter in "abcdefghijklmnopqrst"]


@pytest.fixture(autouse=True)
def few_in_memory(monkeypatch):
    monkeypatch.setattr(name_index, "MAX_OF_COLUMN", 100)
    monkeypatch.setattr(name_index, "SAMPLE", 5)


@pytest.fixture(params=["csv", "sqlite"])
def members(request, write):
    if request.param == "csv":
        return write("members.csv", "name,points\n" + "".join(f"{name},{points}\n" for name, points in MEMBERS))
    path = write("club.sqlite", "CREATE TABLE members (name TEXT, points INT)")
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany("INSERT INTO members VALUES (?, ?)", MEMBERS)
    return path


def test_every_name_is_found_though_few_are_listed(load, members):
    for store in (load(members), load(members)):  # the second from the cache
        assert len(list(store.names())) <= 6 and [prop.name for prop in store.unindexed] == ["name"]
        assert all(name in [text for _, text in store.find([name.upper()])] for name, _ in MEMBERS)
        assert not store.find(["Nobody Atall", "?"])


def test_they_are_found_without_a_cache_too(load, members, monkeypatch):
    monkeypatch.setenv("KBQA_CACHE", "off")
    assert [text for _, text in load(members).find(["zygmunt"])] == ["Zygmunt Wrobel"]


def test_questions_may_name_them_as_loosely_as_any(members):
    totals = {
        "zoe angstrom vik": 7,
        "Wrobel, Zygmunt": 20,
        "Zygmunt Worbel": 20,
        "Wrobel": 320,
        "Kowalczyk": 40,  # more bear it than are fetched
    }
    with kbqa.open(members, disable=["embeddings"]) as kb:
        assert {name: kb.ask(f"total points of {name}").candidates[0].rows[0][0] for name in totals} == totals
        assert kb.ask("欧阳修的points是多少").candidates[0].rows == [(4000,)]
        assert kb.query('points("Zuzanna Wrobel", ?)').rows == [(300,)]
        assert not kb.ask("total points of Zygmunt Nowicki").answered


def test_a_changed_file_is_indexed_again(load, write):
    rows = "name\n" + "".join(f"{name}\n" for name, _ in MEMBERS)
    assert not load(write("members.csv", rows)).find(["Zofia Lis"])
    assert load(write("members.csv", rows + "Zofia Lis\n")).find(["Zofia Lis"])


def test_the_names_of_a_hidden_column_are_not_found(write):
    write("members.csv", "name,points\n" + "".join(f"{name},{points}\n" for name, points in MEMBERS))
    settings = "version: 1\nsources: [members.csv]\ntables:\n  members:\n    columns:\n      name: {hidden: true}\n"
    with kbqa.open(write("kbqa.yaml", settings), disable=["embeddings"]) as kb:
        answer = kb.ask("total points of Zygmunt")
        assert not answer.answered and "Wrobel" not in repr(answer)


def test_full_names_too_many_to_list_are_put_together(write, monkeypatch):
    monkeypatch.setattr(phrases, "MAX_FULL_NAMES", 1)
    monkeypatch.setattr("kbqa.source.MAX_FULL_NAMES", 1)
    staff = write("staff.csv", "first_name,last_name,age\nAda,Byron,36\nAlan,Turing,41\nAda,Turing,9\n")
    with kbqa.open(staff, disable=["embeddings"]) as kb:
        assert kb.ask("How old is Ada Byron?").rows == [(36,)]


def test_a_key_is_joined_to_though_only_its_least_values_are_profiled(load, write, monkeypatch):
    monkeypatch.setattr("kbqa.stores.duckdb_profile.MAX_VALUES", 50)
    clients = write("clients.csv", "id,age\n" + "".join(f"{n},{n % 60}\n" for n in range(1, 401)))
    visits = write("visits.csv", "client_id,fee\n" + "".join(f"{n},5\n{n},7\n" for n in range(1, 401, 10)))
    assert [each.range.name for each in load(clients, visits).schema.relations] == ["client"]
