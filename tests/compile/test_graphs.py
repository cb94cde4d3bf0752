"""What only graphs have: subclasses, inverses, several values, languages and loosely typed literals."""

import pytest

import kbqa
from kbqa.compile import compile_to_run, sparql_tops
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from kbqa.stores.rdf import RdfStore
from tests.compile.test_agreement import runner

PREFIXES = """
PREFIX : <http://example.org/>
PREFIX owl: <http://www.w3.org/2002/07/owl#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
"""
ZOO = """
:Dog rdfs:subClassOf :Animal . :Cat rdfs:subClassOf :Animal .
:owns owl:inverseOf :owner . :friend a owl:SymmetricProperty .
:rex a :Dog, :Animal; rdfs:label "Rex"@en, "Roi"@fr; :weight 10; :tag "7"; :colour "black", "tan"; :owner :ann;
    :mark 1, 2 .
:tom a :Cat; rdfs:label "Tom"@en; :weight 2.5; :tag "12"; :colour "black"; :friend :rex; :mark 2.0 .
:kit a :Cat; rdfs:label "Kit"; :weight "1.0e1"^^xsd:double; :tag "100" .
:eel a :Animal; rdfs:label "Ann"@en; :weight "unknown" .
:ann a :Person; rdfs:label "Ann"@en; :owns :tom, :kit .
:bob a :Person; rdfs:label "Bob"@en .
"""
FILMS = """
:a rdfs:label "Alpha"; :director :x; :writer :x, :y; :year 1999 .
:b rdfs:label "Beta"; :director :x; :writer :y; :year 2001 .
:c rdfs:label "Gamma", "Third"; :director :y; :year 2001 .
:x rdfs:label "Xu" . :y rdfs:label "Yann" .
"""


def answer(folder, turtle, text):
    (folder / "graph.ttl").write_text(PREFIXES + turtle)
    store = RdfStore([folder / "graph.ttl"])
    run = runner(store)
    shown, quick = compile_to_run(resolve(parse(text), store.schema), store.schema, store.dialect, run)
    rows = run(quick, 100)
    assert rows == run(shown, 100)
    return sorted(row if row[1:] else row[0] for row in rows)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("λx.animal(x)", ["Ann", "Kit", "Rex", "Tom"]),
        ("count(λx.animal(x))", [4]),
        ("λx.animal(x) ∧ ¬cat(x)", ["Ann", "Rex"]),
        ("λx.animal(x) ∧ (cat(x) ∨ dog(x))", ["Kit", "Rex", "Tom"]),
        ('owns(person:"Ann", ?)', ["Kit", "Rex", "Tom"]),
        ("λp.λn.person(p) ∧ n = count(λx.animal(x) ∧ owns(p, x))", [("Ann", 3), ("Bob", 0)]),
        ('λx.animal(x) ∧ friend(animal:"Rex", x)', ["Tom"]),
        ('λx.animal(x) ∧ friend(animal:"Tom", x)', ["Rex"]),
        ('colour(animal:"Rex", ?)', ["black", "tan"]),
        ('λx.animal(x) ∧ ¬colour(x, "tan")', ["Ann", "Kit", "Tom"]),
        ("sum(λx.animal(x) ∧ ∃c.colour(x, c), λx.weight(x))", [12.5]),
        ("λm.λn.∃x.(animal(x) ∧ mark(x, m)) ∧ n = count(λx.animal(x) ∧ mark(x, m))", [(1, 1), (2, 2)]),
        ('λx.animal(x) ∧ label(x) = "Roi"', []),
        ('λx.x = person:"Ann"', ["Ann"]),
        ('λx.animal(x) ∧ x ≠ animal:"Kit"', ["Ann", "Rex", "Tom"]),
        ("argmax(λx.animal(x), λx.tag(x))", ["Kit"]),
        ("argmax(λx.animal(x), λx.weight(x))", ["Kit", "Rex"]),
        ("λw.∃x.(animal(x) ∧ w = weight(x))", [2.5, 10]),
        ("λx.animal(x) ∧ missing(weight(x))", ["Ann"]),
        ("(count(λx.animal(x)), mean(λx.animal(x), λx.weight(x)))", [(4, 7.5)]),
    ],
)
def test_a_graph_with_an_ontology(tmp_path, text, expected):
    assert answer(tmp_path, ZOO, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("count(λx.thing(x))", [3]),
        ('director(thing:"Third", ?)', ["Yann"]),
        ('λx.∃d.(director(thing:"Alpha", d) ∧ director(x, d)) ∧ x ≠ thing:"Alpha"', ["Beta"]),
        ('λy.director(y) ∧ (director(thing:"Alpha", y) ∨ director(thing:"Gamma", y))', ["Xu", "Yann"]),
        ("argmax(λy.writer(y), λy.count(λx.thing(x) ∧ writer(x, y)))", ["Yann"]),
        ('list(λx.thing(x) ∧ ¬writer(x, writer:"Xu"), λx.year(x))', [2001, 2001]),
    ],
)
def test_a_graph_without_classes(tmp_path, text, expected):
    assert answer(tmp_path, FILMS, text) == expected


def test_query_syntax_in_an_iri_stays_in_it(tmp_path):
    odd = "<http://example.org/a';--(?x)/*#size>"
    turtle = f':a a :Box; rdfs:label "A"; {odd} 3 . :b a :Box; rdfs:label "B"; {odd} 5 .'
    assert answer(tmp_path, turtle, "λx.box(x) ∧ size(x) > 4") == ["B"]


@pytest.mark.parametrize("node", [":b{}", "_:b{}"], ids=["named", "blank"])
@pytest.mark.parametrize("tied", [1, 3, sparql_tops.TIES + 1, sparql_tops.TIES + 5])
def test_a_top_keeps_all_its_ties(tmp_path, node, tied):
    sizes = [-0.5, *[-1.25] * tied, -7, -9]
    turtle = "".join(f'{node.format(n)} a :Box; rdfs:label "B{n}"; :size {size} .' for n, size in enumerate(sizes))
    assert answer(tmp_path, turtle, "argmax(λx.box(x), λx.size(x), 2)") == sorted(f"B{n}" for n in range(1 + tied))


def test_a_top_reads_the_graph_once_and_shows_a_query_that_stands_alone(tmp_path, monkeypatch):
    (tmp_path / "zoo.ttl").write_text(PREFIXES + ZOO)
    sent, run = [], RdfStore.run
    with kbqa.open(tmp_path / "zoo.ttl", max_rows=1) as kb:
        monkeypatch.setattr(RdfStore, "run", lambda store, query, **how: sent.append(query) or run(store, query, **how))
        found = kb.query("count(argmax(λx.animal(x), λx.weight(x)))")
    assert found.rows == [(2,)]
    assert "".join(sent).count("/weight>") == 1
    assert "/rex>" not in found.query


def test_the_parts_of_a_date_are_those_that_are_written(tmp_path):
    days = ["2023-12-31-05:00", "2023-02-30", "2024-01-01+09:00"]
    turtle = "".join(f':b{n} a :Box; :sent "{day}"^^xsd:date .' for n, day in enumerate(days))
    assert answer(tmp_path, turtle, "count(λx.box(x) ∧ year(sent(x)) = 2024)") == [1]
    assert answer(tmp_path, turtle, "list(λx.box(x) ∧ month(sent(x)) = 12, λx.sent(x))") == ["2023-12-31"]
