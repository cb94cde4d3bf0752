"""What kbqa makes of a graph behind a real endpoint."""

from pathlib import Path
from random import Random

import pytest

import kbqa
from kbqa.errors import QueryTimeoutError
from kbqa.logic import terms as t
from kbqa.logic.show import show
from kbqa.schema.describe import describe
from kbqa.stores.remote import graph_census, graph_sample
from tests.compile import worlds
from tests.remote import hosts
from tests.remote.conftest import running
from tests.remote.test_agreement import disagreements
from tests.remote.test_databases import PIECES, named, run

PREFIXES = "@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"


def pets(count):
    """Only the last has two weights."""
    lines = (
        f':p{n} a :Pet ; rdfs:label "Pet {n}x" ; :weight {n} ; :age {n % 9} ; :owner :o{n % 7} .' for n in range(count)
    )
    owners = (f':o{n} a :Owner ; rdfs:label "Owner {n}x" .' for n in range(7))
    return "\n".join([PREFIXES, *lines, *owners, f":p{count - 1} :weight 0 ."])


def test_a_small_graph_has_the_schema_and_the_answers_of_its_file(endpoint):
    path = Path("fixtures/people.ttl")
    with kbqa.open(path) as local, kbqa.open(hosts.graph(endpoint, path.read_text(encoding="utf-8"))) as remote:
        assert describe(remote.schemas[0]) == describe(local.schemas[0])
        question = "When was Ada Lovelace born?"
        assert remote.ask(question).rows == local.ask(question).rows != []


def test_named_graphs_are_merged_and_a_triple_in_two_counts_once(endpoint, load):
    first, second = (hosts.graph(endpoint, f"{PREFIXES} :a a :Pet . :{other} a :Pet .") for other in "bc")
    assert run(load(first), "count(λx.pet(x))") == [(2,)]
    assert run(load(f"{first}&{second.partition('?')[2]}"), "count(λx.pet(x))") == [(3,)]


def test_without_a_choice_all_the_users_graphs_are_read(endpoint, load):
    hosts.graph(endpoint, f"{PREFIXES} :u a :Unicorn .")
    store = load(hosts.url_of(endpoint))
    assert run(store, "count(λx.unicorn(x))") == [(1,)]
    assert "openlinksw" not in str([cls.storage for cls in store.schema.classes.values()])


def test_query_syntax_in_a_literal_stays_text(endpoint, load):
    texts = [*(f"a{each}z" for each in PIECES), '" } #', "\\u0022 . }", "x\nORDER BY"]
    turtle = "\n".join(f":n{at} a :Note ; :words {show(t.Const(text))} ." for at, text in enumerate(texts))
    store = load(hosts.graph(endpoint, PREFIXES + turtle))
    for text in texts:
        literal = show(t.Const(text))
        assert run(store, f"list(λx.words(x) = {literal} ∧ contains(words(x), {literal}), λx.words(x))") == [(text,)]


def test_a_result_that_virtuoso_would_cut_comes_whole_and_in_order(load):
    turtle = "".join(f":p{n} :weight {n} .\n" for n in range(10_123))
    with kbqa.open(hosts.graph(running("virtuoso"), PREFIXES + turtle), disable="embeddings") as kb:
        assert kb.schemas[0].main.size == 10_123
        assert (
            kb.query("list(λx.thing(x), λx.weight(x), desc(λx.weight(x)))").rows == [(n,) for n in range(10_123)][::-1]
        )


def test_a_count_that_virtuoso_gave_up_is_no_answer(load):
    store = load(hosts.graph(running("virtuoso"), pets(300)))
    endless = (
        "SELECT (COUNT(*) AS ?n) WHERE { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . FILTER(STR(?a) < CONCAT(STR(?d), STR(?g))) }"
    )
    with pytest.raises(QueryTimeoutError):
        store.run(endless, timeout=1, limit=1)


def test_a_large_graph_is_sampled_but_its_facts_are_measured(endpoint, load, monkeypatch):
    monkeypatch.setattr(graph_sample, "MAX_TRIPLES", 100)
    monkeypatch.setattr(graph_sample, "_EXAMPLES", 5)
    monkeypatch.setattr(graph_census, "MAX_INDEXED", 50)
    store = load(url := hosts.graph(endpoint, pets(400)))
    props, label = named(store), store.schema.label(store.schema.classes["pet"])
    assert label.domain.size == 400 and props["age"].single and not props["weight"].single
    assert props["weight"].bounds == (0, 399) and store.unindexed == [label]
    assert store.find(["pet 123x", '" } #']) == [(label, "Pet 123x")]
    assert len(run(store, "λx.age(x) = 8")) == 44 and run(store, "λx.weight(x, 234)") == [("Pet 234x",)]
    with kbqa.open(url, disable="embeddings") as kb:
        assert kb.ask("what is the age of pet 233x").rows == [(8,)]


def test_what_cannot_be_measured_in_time_is_not_assumed(endpoint, load, monkeypatch):
    monkeypatch.setattr(graph_sample, "MAX_TRIPLES", 100)
    monkeypatch.setattr(graph_census, "OPENING", 0)
    store = load(hosts.graph(endpoint, pets(400)))
    assert not any(member.single for member in store.schema.members) and store.schema.main.storage.estimated
    assert run(store, "count(λx.age(x, 8))") == [(44,)]


def test_a_sampled_graph_agrees_with_the_interpreter(load, tmp_path, monkeypatch):
    monkeypatch.setattr(graph_sample, "MAX_TRIPLES", 10)
    world = worlds.make_world(Random(7))
    assert not list(disagreements(load(hosts.graph(running("oxigraph"), worlds.turtle(world))), world, 7, tmp_path))
