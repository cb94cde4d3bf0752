"""pyoxigraph, running the original query, is the oracle for the form that is lifted from it."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kbqa.compile import compile_form
from kbqa.compile.lift.sparql import lift_sparql
from kbqa.errors import LiftError
from kbqa.logic.parse import parse
from kbqa.logic.resolve import resolve
from kbqa.logic.show import show
from kbqa.project.opening import open_sources
from kbqa.stores.rdf import RdfStore

FIXTURES = Path(__file__).parents[2] / "fixtures"
PREFIXES = """PREFIX : <http://example.org/> PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
"""
LIBRARY = """
:Novel rdfs:subClassOf :Book . :Atlas rdfs:subClassOf :Book .
:wrote <http://www.w3.org/2002/07/owl#inverseOf> :by . :leadEditor rdfs:subPropertyOf :editor .
:a a :Novel ; rdfs:label "Dune Sea", "Dünenmeer"@de ; :by :ann ; :tag "sand", "sea" ; :year 1990, 2001 ; :lent true ;
    :added "2020-01-01T00:00:00"^^xsd:dateTime ; :price 4.5 ; :editor :bo ; :shelf :top .
:b a :Novel ; rdfs:label "Low Tide" ; :by :ann, :bo ; :tag "sea" ; :year 2001 ; :lent false ;
    :added "2020-01-01T09:30:00"^^xsd:dateTime ; :leadEditor :cy ; :shelf :top .
:c a :Atlas ; rdfs:label "Low Tide" ; :by :cy ; :year 1975 ; :added "2019-12-31T23:00:00"^^xsd:dateTime ; :price -1.5 .
<http://example.org/d(1)> a :Atlas ; rdfs:label "Poles" ; :price 9 ; :by :nobody ; :shelf :low .
:ann a :Person ; rdfs:label "Ann" ; :age 40 ; :town "Oslo" . :bo a :Person ; rdfs:label "Bo" ; :age 31 .
:cy a :Person ; rdfs:label "Cy" ; :town "Bern" . :di a :Person ; rdfs:label "Di" . :nobody a :Person .
:top rdfs:label "Top" . :low rdfs:label "Low" .
"""
NAMED = "?s a :State ; rdfs:label ?n"
SIZED = "?c :state ?s ; :population ?p"

GEOGRAPHY = [
    # Triples, names and paths
    "SELECT ?s { ?s a :State }",
    "SELECT * { ?r :length ?size }",
    "SELECT ?c { :Texas :capital ?c }",
    "SELECT ?a ?p { :Texas :area ?a ; :population ?p }",
    "SELECT DISTINCT ?a { :Texas :area ?a }",
    'SELECT ?p { ?x rdfs:label "Texas"@en ; :population ?p }',
    'SELECT ?p { ?x rdfs:label "Portland"@en ; :population ?p }',
    'SELECT ?n { ?c :state [ rdfs:label "Texas"@en ] ; rdfs:label ?n }',
    "SELECT ?p { :Texas :capital/:population ?p }",
    "SELECT ?c { :Texas ^:state ?c }",
    "SELECT DISTINCT ?r { :Colorado ^:flowsThrough/:flowsThrough/^:flowsThrough ?r }",
    "SELECT DISTINCT ?s { :Texas :borders|^:borders ?s }",
    "SELECT DISTINCT ?s { ?s (:borders|^:borders)/(:borders|^:borders) :Utah FILTER(?s != :Utah) }",
    "SELECT ?s { ?s :yearAdmitted 1845 }",
    "SELECT ?a ?b { ?a :yearAdmitted ?y . ?b :yearAdmitted ?y FILTER(?a != ?b) }",
    "SELECT ?s { { ?s a :State } { ?s :population ?p FILTER(?p < 1e6) } }",
    # Filters
    "SELECT ?s { ?s :area ?a FILTER(?a > 400000 || 10000 >= ?a) }",
    "SELECT ?s { ?s :area ?a ; :yearAdmitted ?y FILTER(!(?a > 100000 && ?y < 1900)) }",
    "SELECT ?s { ?s :yearAdmitted ?y FILTER(?y IN (1845, 1959)) }",
    "SELECT ?s { ?s a :State FILTER(?s NOT IN (:Texas, :Ohio, :Austin_TX)) }",
    "SELECT ?s { ?s a :State FILTER(?s IN (:Texas, :Austin_TX) || sameTerm(?s, :Ohio)) }",
    f'SELECT ?n {{ {NAMED} FILTER(STRSTARTS(?n, "New") && LANG(?n) = "en") }}',
    f'SELECT ?n {{ {NAMED} FILTER(CONTAINS(LCASE(STR(?n)), "or") && !STRENDS(?n, "ia")) }}',
    f'SELECT ?n {{ {NAMED} FILTER(REGEX(?n, "^north", "i") || REGEX(?n, "ton$")) FILTER langMatches(LANG(?n), "EN") }}',
    f'SELECT ?s {{ {NAMED} FILTER(LCASE(STR(?n)) = "new york" || STR(?n) = "Ohio") }}',
    "SELECT ?s ?d { ?s :area ?a ; :population ?p BIND(xsd:double(?p) / ?a AS ?d) FILTER(?d > 200) }",
    "SELECT ?s (ABS(-?y + 2 * 900) -1 AS ?gap) (?y > 1900 AS ?late) { ?s :yearAdmitted ?y }",
    "SELECT ?s ?p { VALUES ?s { :Texas :Ohio } ?s :population ?p }",
    "SELECT ?s { VALUES ?y { 1845 1959 } ?s :yearAdmitted ?y }",
    "SELECT ?s { ?s :yearAdmitted ?y } VALUES (?s ?y) { (:Texas 1845) (:Ohio 1) (UNDEF 1959) }",
    "SELECT ?c { BIND(:Texas AS ?s) ?s :capital ?c }",
    # Negation and union
    "SELECT ?s { ?s a :State FILTER NOT EXISTS { ?r :flowsThrough ?s } }",
    "SELECT ?s { ?s :area ?a FILTER EXISTS { ?c :state ?s ; :population ?p FILTER(?p > 5 * ?a) } }",
    "SELECT ?c { ?c a :City MINUS { ?s :capital ?c } }",
    "SELECT ?c { ?c a :City MINUS { ?s :capital ?other } }",
    "SELECT ?s { ?s a :State MINUS { ?s :population ?p FILTER(?p > 1000000) } }",
    "SELECT ?s { ?s a :State FILTER NOT EXISTS { ?c :state ?s FILTER NOT EXISTS { ?s :capital ?c } } }",
    "SELECT DISTINCT ?n { ?c rdfs:label ?n { ?c :state :Texas } UNION { :Ohio :capital ?c } }",
    "SELECT DISTINCT ?n { { ?x a :River ; rdfs:label ?n } UNION { ?x a :State ; rdfs:label ?n } }",
    "SELECT (COUNT(?c) AS ?n) { { ?c :state :Texas } UNION { ?c :state :Ohio } }",
    "SELECT (COUNT(DISTINCT ?c) AS ?n) { { ?c :state :Texas } UNION { :Texas :capital ?c } }",
    # OPTIONAL
    "SELECT ?s { ?s a :State OPTIONAL { ?r :flowsThrough ?s } FILTER(!BOUND(?r)) }",
    "SELECT ?s ?r { ?s a :State OPTIONAL { ?r :flowsThrough ?s } FILTER(BOUND(?r)) }",
    "SELECT ?s (COUNT(?r) AS ?n) { ?s a :State OPTIONAL { ?r :flowsThrough ?s } } GROUP BY ?s",
    "SELECT ?s ?a { ?s a :State OPTIONAL { ?s :area ?a FILTER(?a > 300000) } }",
    # Aggregates
    "SELECT (COUNT(*) AS ?n) { ?s a :State }",
    'SELECT (COUNT(?c) AS ?n) { ?s rdfs:label "Texas"@en . ?c :state ?s }',
    "SELECT (COUNT(?s) AS ?n) (COUNT(DISTINCT ?s) AS ?m) { ?r :flowsThrough ?s }",
    "SELECT (SUM(?a) AS ?n) (AVG(?a) AS ?m) { ?r :flowsThrough/:area ?a }",
    "SELECT (MAX(?l) - MIN(?l) AS ?n) (SUM(IF(?l > 2000, 1, 0)) AS ?m) { ?r :length ?l }",
    "SELECT DISTINCT ?y { ?s :yearAdmitted ?y }",
    "SELECT ?y (COUNT(*) AS ?n) { ?s :yearAdmitted ?y } GROUP BY ?y HAVING (COUNT(*) > 2)",
    f"SELECT ?n (SUM(?p) AS ?total) {{ {SIZED} . ?s rdfs:label ?n }} GROUP BY ?s ?n",
    f"SELECT (SAMPLE(?n) AS ?name) (MAX(?p) AS ?most) {{ {SIZED} . ?s rdfs:label ?n }} GROUP BY ?s",
    # Order and subqueries
    "SELECT ?r ?l { ?r :length ?l } ORDER BY DESC(?l)",
    "SELECT ?s { ?s :area ?a } ORDER BY ?a LIMIT 3",
    f"SELECT ?s {{ {SIZED} }} ORDER BY DESC(?p) LIMIT 1",
    f"SELECT ?s (SUM(?p) AS ?n) {{ {SIZED} }} GROUP BY ?s ORDER BY DESC(?n) LIMIT 2",
    "SELECT ?r { ?r :flowsThrough ?s } GROUP BY ?r ORDER BY DESC(COUNT(?s)) LIMIT 1",
    "SELECT ?s { ?s :area ?a { SELECT (MAX(?x) AS ?a) { ?t :area ?x } } }",
    "SELECT ?s { ?s :area ?a { SELECT (AVG(?a) AS ?mean) { ?s :area ?a } } FILTER(?a > ?mean) }",
    "SELECT ?c { { SELECT ?s { ?s :area ?a } ORDER BY DESC(?a) LIMIT 2 } ?s :capital ?c }",
    "SELECT (AVG(?n) AS ?mean) { SELECT ?r (COUNT(?s) AS ?n) { ?r :flowsThrough ?s } GROUP BY ?r }",
    f"SELECT ?c {{ {SIZED} {{ SELECT ?s (MAX(?p) AS ?most) {{ {SIZED} }} GROUP BY ?s }} FILTER(?p = ?most) }}",
    "ASK { :Texas :capital :Austin_TX }",
    "ASK { :Ohio :capital :Austin_TX }",
    "ASK { :Texas :area ?a . :Alaska :area ?b FILTER(?a > ?b) }",
    "ASK { :Texas a :State }",
]
BOOKS = [
    "SELECT ?b { ?b a/rdfs:subClassOf* :Book }",
    "SELECT ?b { ?b :leadEditor ?p }",
    "SELECT ?p { <http://example.org/d(1)> :price ?p }",
    r"SELECT ?s { :d\(1\) :shelf ?s }",
    "SELECT ?b { ?b :shelf :top }",
    'SELECT ?b { ?b :tag "sea" ; :year 1990 }',
    "SELECT ?b { ?b :price -1.5 }",
    'SELECT ?b ?t { ?b :tag ?t FILTER(STRSTARTS(?t, "sa")) }',
    "SELECT ?y (COUNT(?b) AS ?n) { ?b :year ?y } GROUP BY ?y",
    "SELECT ?y (COUNT(?b) AS ?n) { ?b :added ?t } GROUP BY (YEAR(?t) AS ?y)",
    "SELECT ?b { ?b :lent true }",
    "SELECT ?b { ?b :lent ?l FILTER(!?l) }",
    *(
        f'SELECT ?b {{ ?b :added ?t FILTER(?t {is_} "2020-01-01T00:00:00"^^xsd:dateTime) }}'
        for is_ in ("<", "<=", ">", ">=")
    ),
    "SELECT ?p ?a ?t { ?p a :Person OPTIONAL { ?p :age ?a } OPTIONAL { ?p :town ?t } }",
    "SELECT ?p ?a ?t { ?p a :Person OPTIONAL { ?p :age ?a ; :town ?t } }",
    "SELECT DISTINCT ?p ?a { ?b :by ?p OPTIONAL { ?p :age ?a } }",
    "SELECT ?b ?s ?n { ?b :year 2001 OPTIONAL { ?b :leadEditor ?s OPTIONAL { ?s :town ?n } } }",
    "SELECT ?b ?n { ?b a :Atlas OPTIONAL { ?b :shelf/rdfs:label ?n } }",
    "SELECT ?p { ?p a :Person OPTIONAL { ?p :age ?a } FILTER(!(?a > 35)) }",
    "SELECT ?p { ?p a :Person OPTIONAL { ?p :age ?a } FILTER(!BOUND(?a) || ?a > 35) }",
    "SELECT (COUNT(?a) AS ?n) (COUNT(*) AS ?m) { ?p a :Person OPTIONAL { ?p :age ?a } }",
    "SELECT ?p ?n { ?p a :Person OPTIONAL { SELECT ?p (COUNT(?b) AS ?n) { ?b :by ?p } GROUP BY ?p } }",
]


@pytest.fixture(scope="module")
def geography():
    return RdfStore([FIXTURES / "geography.ttl"])


@pytest.fixture(scope="module")
def library_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("graph") / "library.ttl"
    path.write_text(PREFIXES + LIBRARY, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def library(library_file):
    return RdfStore([library_file])


def run(store, query):
    rows = store.run(query, timeout=30, limit=10_000)
    return [tuple(round(cell, 6) if isinstance(cell, float) else cell for cell in row) for row in rows]


def lifted_rows(store, query):
    return run(store, compile_form(lift_sparql(query, store), store.schema, "sparql"))


def agree(store, query):
    form, wanted = lift_sparql(PREFIXES + query, store), run(store, PREFIXES + query)
    found = run(store, compile_form(form, store.schema, "sparql"))
    assert wanted
    assert (
        found == wanted if "ORDER BY" in query.rpartition("}")[2] else sorted(found, key=str) == sorted(wanted, key=str)
    )
    assert resolve(parse(show(form)), store.schema, lambda _: []) == form


@pytest.mark.parametrize("query", GEOGRAPHY)
def test_the_form_gives_what_the_query_does(geography, query):
    agree(geography, query)


@pytest.mark.parametrize("query", BOOKS)
def test_so_it_does_with_gaps_and_several_values(library, query):
    agree(library, query)


@pytest.mark.parametrize(
    ("query", "form"),
    [
        ("SELECT ?s { ?s :borders :Texas }", 'λs.state(s) ∧ borders(s, state:"Texas")'),
        ('SELECT ?s { ?s :borders/rdfs:label "Texas" }', 'λs.state(s) ∧ borders(s, state:"Texas")'),
        ('SELECT (COUNT(*) AS ?n) { ?c :state/rdfs:label "Ohio" }', 'count(λc.city(c) ∧ state(c, state:"Ohio"))'),
        ("SELECT ?s { ?s :area ?a } ORDER BY DESC(?a) LIMIT 1", "argmax(λs.state(s), λs.area(s))"),
    ],
)
def test_forms_are_plain_and_known_prefixes_need_no_declaring(geography, query, form):
    assert show(lift_sparql(query, geography)) == form


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("SELECT (COUNT(*) AS ?n) { ?b a :Book }", [(4,)]),
        ("SELECT ?p { ?b :editor ?p }", [("Bo",), ("Cy",)]),
        ("SELECT ?p { ?p :age ?a } ORDER BY DESC(?p)", [("Bo",), ("Ann",)]),
        ("SELECT ?b { ?b :year ?y } ORDER BY DESC(?y) LIMIT 1", [("Dune Sea",), ("Low Tide",)]),
        ("BASE <http://example.org/> SELECT ?a { <ann> <age> ?a }", [(40,)]),
    ],
)
def test_it_means_what_the_schema_does(library, query, rows):
    assert lifted_rows(library, query) == rows


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "cannot be parsed"),
        ("SELECT name FROM person", "cannot be parsed at line 1"),
        ("SELECT ?p { ?p a :Person } ; SELECT ?p { ?p a :Person }", "cannot be parsed"),
        ("INSERT DATA { :a :b :c }", "an update"),
        ("DELETE WHERE { ?s ?p ?o }", "an update"),
        ("CONSTRUCT { ?s :p ?o } WHERE { ?s :by ?o }", "CONSTRUCT"),
        ("DESCRIBE :ann", "DESCRIBE"),
        ("SELECT ?p FROM <urn:other> { ?p a :Person }", "FROM"),
        ("SELECT ?p { SERVICE <urn:other> { ?p a :Person } }", "SERVICE"),
        ("SELECT ?p { GRAPH ?g { ?p a :Person } }", "GRAPH"),
        ("SELECT ?p { :a :by+ ?p }", r"path with `\+`"),
        ("SELECT ?p { :a !:by ?p }", "path with `!`"),
        ("SELECT ?p { :a ?p ?o }", "variable for a predicate"),
        ("SELECT ?c { :a a ?c }", "for a class"),
        ("SELECT ?p { ?p a wd:Q5 }", "prefix `wd:`"),
        ("SELECT ?p { ?p a :Ghost }", "no class"),
        ("SELECT ?p { ?p a :shelf }", "no class"),
        ('SELECT ?p { ?p a :Person FILTER(LANG(?p) = "en") }', "LANG"),
        ("SELECT ?p { ?p :height ?h }", "no predicate"),
        ("SELECT ?b { ?b :by :ghost }", "nothing called"),
        ("SELECT ?b { ?b :by <ann> }", "not a whole"),
        ("SELECT ?b { ?b :by :nobody }", "has no label"),
        ("SELECT ?b { ?b :by :top }", "not of the class"),
        ("SELECT ?p { :b :by ?p }", "shares its label 'Low Tide'"),
        ("SELECT ?b { ?b :by ?p FILTER(?b != :c) }", "shares its label"),
        ("SELECT ?x { ?x rdfs:label ?n }", "may be of the class"),
        ("SELECT ?p { ?p a :Person ; :price ?x }", "never joins"),
        ('SELECT ?b { ?b :by "Ann" }', "where an entity is needed"),
        ('SELECT ?b { ?b a :Novel ; rdfs:label "Dünenmeer"@de }', "language `de`"),
        ('SELECT ?p { ?p :town ?t FILTER(CONTAINS(?t, "b")) }', "use LCASE"),
        ('SELECT ?p { ?p :town ?t FILTER(REGEX(?t, "B.*n")) }', "pattern"),
        ("SELECT ?p { ?p :age ?a FILTER(?b > 1) }", r"`\?b` has no value"),
        ("SELECT ?p { ?p :age ?a FILTER(?p = :top) }", "can never hold"),
        ("SELECT (GROUP_CONCAT(?t) AS ?all) { ?b :tag ?t }", "GROUP_CONCAT"),
        ("SELECT (SUM(?t) AS ?all) { ?b :tag ?t }", "ill typed"),
        ("SELECT ?b (COUNT(?t) AS ?n) { ?b :tag ?t }", "neither grouped"),
        ('SELECT (COUNT(?b) AS ?n) { { ?b :tag "sea" } UNION { ?b :lent true } }', "use DISTINCT"),
        ("SELECT ?p ?a { { ?p :age ?a } UNION { ?p :town ?t } }", "some of its branches"),
        ("SELECT ?b ?t { ?b a :Novel OPTIONAL { ?b :tag ?t } }", "OPTIONAL"),
        ("SELECT ?p (COUNT(*) AS ?n) { ?p a :Person OPTIONAL { ?b :by ?p } } GROUP BY ?p", "OPTIONAL"),
        ("SELECT DISTINCT ?a { ?p a :Person OPTIONAL { ?p :age ?a } }", "OPTIONAL"),
        ("SELECT ?x { ?b a :Novel OPTIONAL { ?b :price ?x } OPTIONAL { ?b :year ?x } }", "OPTIONAL"),
        ("SELECT ?p { ?p a :Person } LIMIT 2", "without ORDER BY"),
        ("SELECT ?p { ?p :age ?a } ORDER BY ?a LIMIT 1 OFFSET 1", "OFFSET"),
        ("ASK { }", "asks nothing"),
        pytest.param("ASK { FILTER" + "(" * 500 + "1" + ")" * 500 + " }", "too deeply", id="deep"),
        pytest.param("ASK { }" + " " * 50_000, "50,000 characters", id="long"),
    ],
)
def test_the_rest_is_refused_in_one_line(library, query, message):
    with pytest.raises(LiftError, match=message) as refusal:
        lift_sparql(query, library)
    assert "\n" not in str(refusal.value)


def test_a_hidden_predicate_is_as_one_that_is_not_there(library_file, write):
    project = write(
        "kbqa.yaml",
        f"version: 1\nsources: [{library_file}]\nclasses:\n  person:\n    properties:\n      age: {{hidden: true}}\n",
    )
    [store] = open_sources([project])
    assert lifted_rows(store, "SELECT ?t { :ann :town ?t }") == [("Oslo",)]
    with pytest.raises(LiftError, match="no predicate"):
        lift_sparql("SELECT ?a { :ann :age ?a }", store)


def test_threads_may_lift_at_once(geography):
    with ThreadPoolExecutor(4) as pool:
        forms = list(pool.map(lambda query: lift_sparql(query, geography), GEOGRAPHY[:12]))
    assert forms == [lift_sparql(query, geography) for query in GEOGRAPHY[:12]]
