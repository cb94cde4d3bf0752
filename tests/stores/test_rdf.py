import gzip
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import rdflib

from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from kbqa.schema.storage import EXTENSIONS
from kbqa.stores import rdf_loading
from kbqa.stores.rdf import RdfStore, is_rdf
from kbqa.stores.store import Row, Store

PREFIXES = """
PREFIX : <http://e/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
"""
XML = """<?xml version="1.0" encoding="{}"?>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://e/">
<rdf:Description rdf:about="http://e/a"><p>é</p></rdf:Description>
</rdf:RDF>"""
ONE_TRIPLE = {
    "ttl": '@prefix : <http://e/> . :a :p "é" .',
    "nt": '<http://e/a> <http://e/p> "é" .',
    "nq": '<http://e/a> <http://e/p> "é" <http://e/g> .\n<http://e/a> <http://e/p> "é" <http://e/h> .',
    "trig": '@prefix : <http://e/> . :g { :a :p "é" }',
    "rdf": XML.format("UTF-8"),
    "xml": XML.format("UTF-8"),
    "owl": XML.format("UTF-8"),
    "turtle.owl": '@prefix : <http://e/> . :a :p "é" .',
    "jsonld": '{"@context": {"p": "http://e/p"}, "@id": "http://e/a", "p": "é"}',
}


def write(path: Path, content: bytes) -> Path:
    path.write_bytes(content)
    return path


def store_of(folder: Path, turtle: str) -> RdfStore:
    return RdfStore([write(folder / "graph.ttl", (PREFIXES + turtle).encode())])


def run(store: Store, query: str, limit: int = 100) -> list[Row]:
    return store.run(PREFIXES + query, timeout=10, limit=limit)


def triples(store: Store) -> list[Row]:
    return run(store, "SELECT ?s ?p ?o { ?s ?p ?o } ORDER BY ?s ?p ?o")


@pytest.mark.parametrize("suffix", ONE_TRIPLE)
def test_reads_each_format_plain_and_gzipped_with_a_bom(tmp_path: Path, suffix: str) -> None:
    plain = write(tmp_path / f"a.{suffix}", ONE_TRIPLE[suffix].encode())
    packed = write(tmp_path / f"b.{suffix.upper()}.GZ", gzip.compress(ONE_TRIPLE[suffix].encode("utf-8-sig")))
    for path in (plain, packed):
        assert is_rdf(path)
        assert triples(RdfStore([path])) == [("http://e/a", "http://e/p", "é")]


def test_reads_xml_in_its_declared_encoding(tmp_path: Path) -> None:
    path = write(tmp_path / "a.rdf", XML.format("ISO-8859-1").encode("latin-1"))
    assert triples(RdfStore([path])) == [("http://e/a", "http://e/p", "é")]


@pytest.mark.parametrize("name", ["a.csv", "a.json", "a.gz", "a.csv.gz", "ttl"])
def test_other_suffixes_are_not_rdf(name: str) -> None:
    assert not is_rdf(Path(name))


@pytest.mark.parametrize("suffix", ["ttl", "nt"])
def test_bad_and_relative_iris_can_be_queried(tmp_path: Path, suffix: str) -> None:
    store = RdfStore([write(tmp_path / f"a.{suffix}", b"<b> <http://e/net weight> <http://e/#c#100%> .")])
    assert run(store, "SELECT ?s ?o { ?s <http://e/net%20weight> ?o }") == [
        ((tmp_path / "b").as_uri(), "http://e/#c%23100%25")
    ]
    assert [member.phrase for member in store.schema.members] == ["net weight"]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.ttl", None, "No such file"),
        ("a.ttl", b"", "no triples"),
        ("a.rdf", b"\n", "no triples"),
        ("a.ttl", b"@prefix : <http://e/> .", "no triples"),
        ("a.ttl", b"<a> <b> <c> .\n<a> <b>", "line 2"),
        ("a.nt", bytes(range(256)), "line 1"),
        ("a.rdf", XML.format("UTF-8").removesuffix("</rdf:RDF>").encode(), "line 4"),
        ("a.rdf", XML.format("no-such-code").encode(), "encoding"),
        ("a.ttl.gz", gzip.compress(b"<a> <b> <c> .")[:-9], "ended before"),
        ("a.ttl.gz", b"<a> <b> <c> .", "gzip"),
        ("a.jsonld", b'{"@context": "context.jsonld", "name": "x"}', "does not fetch"),
        ("a.csv", b"a,b", ".ttl"),
    ],
)
def test_a_bad_file_is_named_in_one_line(tmp_path: Path, name: str, content: bytes | None, reason: str) -> None:
    path = tmp_path / name if content is None else write(tmp_path / name, content)
    with pytest.raises(SourceError) as raised:
        RdfStore([path])
    assert str(path) in str(raised.value)
    assert reason in str(raised.value)
    assert "\n" not in str(raised.value)


def test_reads_rdflib_graphs_and_datasets() -> None:
    graph = rdflib.Graph().parse(data=PREFIXES + ':a :p 1, "x"@en .', format="turtle")
    dataset = rdflib.Dataset()
    dataset.graph(rdflib.URIRef("http://e/g")).parse(data=PREFIXES + ":a :p 2 .", format="turtle")
    assert set(run(RdfStore([graph, dataset]), "SELECT ?o { :a :p ?o }")) == {(1,), (2,), ("x",)}
    with pytest.raises(SourceError, match="no triples"):
        RdfStore([rdflib.Graph()])


def test_files_do_not_share_blank_nodes(tmp_path: Path) -> None:
    paths = [write(tmp_path / name, b"_:x <http://e/p> 1 .") for name in ("a.ttl", "b.ttl")]
    assert len(triples(RdfStore(paths))) == 2


def test_blank_nodes_read_the_same_every_time(tmp_path: Path) -> None:
    turtle = " ".join(f"[ :p [ :q {n} ] ] ." for n in range(10))
    assert triples(store_of(tmp_path, turtle)) == triples(store_of(tmp_path, turtle))
    first, second = (RdfStore([rdflib.Graph().parse(data=PREFIXES + turtle, format="turtle")]) for _ in range(2))
    assert triples(first) == triples(second)


def test_files_are_read_without_rdflib(tmp_path: Path) -> None:
    path = write(tmp_path / "a.ttl", ONE_TRIPLE["ttl"].encode())
    script = "import sys, pathlib, kbqa.stores.rdf as r; r.RdfStore([pathlib.Path(sys.argv[1])]); print(*sys.modules)"
    assert b"rdflib" not in subprocess.check_output([sys.executable, "-c", script, path]).split()


@pytest.mark.parametrize(
    ("term", "value"),
    [
        ('"7"^^xsd:short', 7),
        ("2.0", 2.0),
        ('"1e3"^^xsd:float', 1000.0),
        ("false", False),
        ('"2020-01-02"^^xsd:date', "2020-01-02"),
        ('"many"^^xsd:integer', "many"),
        ('"7"', "7"),
        (":bare", "http://e/bare"),
        (":both", "Kettle"),
        (":foreign", "Topf"),
        (":parts", "Ida Marsh"),
    ],
)
def test_terms_become_python_values(tmp_path: Path, term: str, value: object) -> None:
    labels = """
        :both rdfs:label "Kessel"@de, "Kettle"@en ; :givenName "K" . :foreign rdfs:label "Topf"@de .
        :parts :givenName "Ida" ; :familyName "Marsh" .
    """
    [(found, unbound)] = run(store_of(tmp_path, f"{labels} :a :p {term} ."), "SELECT ?o ?unbound { :a :p ?o }")
    assert (found, type(found), unbound) == (value, type(value), None)


def test_median(tmp_path: Path) -> None:
    store = store_of(tmp_path, ":a :p 1, 2, 10.5, 40 . :b :p 3 .")
    assert run(store, f"SELECT (<{EXTENSIONS}median>(?x) AS ?m) {{ ?s :p ?x }} GROUP BY ?s ORDER BY ?s") == [
        (6.25,),
        (3.0,),
    ]
    assert run(store, f"SELECT (<{EXTENSIONS}median>(?x) AS ?m) {{ ?s :q ?x }}") == [(None,)]


def test_ask_limit_and_errors(tmp_path: Path) -> None:
    store = store_of(tmp_path, ":a :p 1, 2, 3 .")
    assert run(store, "ASK { :a :p 4 }") == [(False,)]
    assert run(store, "SELECT ?x { :a :p ?x } ORDER BY ?x", limit=2) == [(1,), (2,)]
    for query in ("SELECT {", "DELETE WHERE { ?s ?p ?o }"):
        with pytest.raises(QueryError):
            run(store, query)
    store.close()
    with pytest.raises(QueryError, match="closed"):
        triples(store)


@pytest.mark.parametrize("most", [0, 10**6], ids=["on disk", "in memory"])
def test_the_cache_gives_the_same_graph(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, most: int) -> None:
    def contents(store: RdfStore) -> object:
        schema, names = store.schema, [*store.names()]
        records = [
            {name: sorted(value) if isinstance(value, frozenset) else value for name, value in vars(each).items()}
            | {"storage": None}
            for each in (*schema.classes.values(), *schema.members)
        ]
        facts = [store.facts(prop, name) for prop, name in names if prop.name == prop.domain.label]
        storage = [each.storage for each in (*schema.classes.values(), *schema.members)]
        assert any(facts)
        return repr([records, names, facts]), storage, run(store, "SELECT * { ?s ?p ?o }", limit=10**6)

    monkeypatch.setattr(rdf_loading, "MAX_IN_MEMORY", most)
    monkeypatch.setattr(rdf_loading, "BATCH", 7)
    path = write(tmp_path / "people.ttl", Path("fixtures/people.ttl").read_bytes())
    first = contents(RdfStore([path]))
    monkeypatch.delattr(rdf_loading, "load")
    assert contents(RdfStore([path])) == first


def test_a_copy_elsewhere_has_its_own_relative_iris(tmp_path: Path) -> None:
    for folder in tmp_path / "a", tmp_path / "b":
        folder.mkdir()
        assert triples(store_of(folder, "<s> :p 1 .")) == [((folder / "s").as_uri(), "http://e/p", 1)]


def test_bad_languages_are_mended(tmp_path: Path) -> None:
    tagged = XML.format("UTF-8").replace("<p>é</p>", '<p xml:lang="en_GB">a</p><p xml:lang="no such .">b</p>')
    store = RdfStore([write(tmp_path / "a.rdf", tagged.encode())])
    assert set(run(store, "SELECT ?o (LANG(?o) AS ?l) { ?s ?p ?o }")) == {("a", "en-gb"), ("b", "")}


def test_a_long_listing_stops_at_the_deadline(tmp_path: Path) -> None:
    store = store_of(tmp_path, f":a :p {', '.join(map(str, range(300)))} .")
    with pytest.raises(QueryTimeoutError):
        store.run("SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }", timeout=0.05, limit=10**9)


def test_runs_from_several_threads(tmp_path: Path) -> None:
    store = store_of(tmp_path, ":a :p 1, 2, 3 .")
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: run(store, f"SELECT (<{EXTENSIONS}median>(?x) AS ?m) {{ ?s :p ?x }}"), range(20))
    assert list(answers) == [[(2.0,)]] * 20


def test_names_are_the_short_texts_that_count(tmp_path: Path) -> None:
    store = store_of(
        tmp_path,
        f"""
        :a a :Pot ; rdfs:label "Pot"@en, "Topf"@de ; :colour "red" ; :size 3 ; :story "{"x" * 121}" .
        :b a :Pot ; :colour "red", "blue" .
        :c a :Lid ; :colour "red" .
        """,
    )
    assert sorted((repr(member), text) for member, text in store.names()) == [
        ("lid.colour", "red"),
        ("pot.colour", "blue"),
        ("pot.colour", "red"),
        ("pot.label", "Pot"),
    ]
