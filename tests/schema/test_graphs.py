import pytest
import rdflib

from kbqa.logic.types import Scalar
from kbqa.schema.model import Member, Property, Relation, Schema
from kbqa.schema.storage import Arc, Edges, Instances, Literals
from kbqa.stores.rdf import RdfStore

E = "http://e/"
TYPE, LABEL, STRING = str(rdflib.RDF.type), str(rdflib.RDFS.label), str(rdflib.XSD.string)
PREFIXES = """
PREFIX : <http://e/>
PREFIX other: <http://other/>
PREFIX owl: <http://www.w3.org/2002/07/owl#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
PREFIX wikibase: <http://wikiba.se/ontology#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
"""


def schema_of(turtle: str) -> Schema:
    return RdfStore([rdflib.Graph().parse(data=PREFIXES + turtle, format="turtle")]).schema


def sizes(schema: Schema) -> dict[str, int]:
    return {name: cls.size for name, cls in schema.classes.items()}


def ranges(schema: Schema) -> dict[str, str]:
    return {repr(member): str(member.range) for member in schema.members}


def only(schema: Schema, name: str) -> Member:
    [member] = schema.symbols(name)
    return member


def test_a_class_lists_its_subclasses_and_equivalents() -> None:
    schema = schema_of("""
        :Yacht rdfs:subClassOf :Boats . :Raft rdfs:subClassOf :Boats . :Boats owl:equivalentClass :Vessel .
        :a a :Boats . :b a :Yacht . :c a :Vessel .
    """)
    boat = schema.classes["boat"]
    assert sizes(schema) == {"boat": 3, "yacht": 1, "raft": 0}
    assert boat.storage == Instances(tuple((TYPE, E + name) for name in ("Boats", "Vessel", "Yacht")))
    assert boat.aliases == ("vessel",)
    assert schema.classes["raft"].parents == ("boat",)


def test_parents_and_overlaps_are_observed() -> None:
    classes = schema_of(":a a :Bird, :Owl, :Pet, :Chick . :b a :Bird, :Owl . :c a :Bird . :d a :Pet .").classes
    assert {name: set(cls.parents) for name, cls in classes.items()} == {
        "bird": set(),
        "pet": set(),
        "owl": {"bird"},
        "chick": {"owl", "pet"},
    }
    assert classes["pet"].overlaps == {"bird", "owl", "chick"}


def test_classes_with_the_same_entities_do_not_contain_each_other() -> None:
    schema = schema_of(":a a :Bird, other:Bird, :Specimen ; :wings 2 . :Bird rdfs:subClassOf :Bird .")
    assert {name: cls.parents for name, cls in schema.classes.items()} == {"bird": (), "specimen": ("bird",)}
    assert ranges(schema) == {"bird.wings": "number"}


def test_members_go_on_maximal_classes_or_on_a_declared_domain_that_fits() -> None:
    schema = schema_of("""
        :Yacht rdfs:subClassOf :Boat . :masts rdfs:domain :Yacht . :length rdfs:domain :Yacht .
        :a a :Yacht ; :masts 2 ; :berths 4 ; :length 9 ; :tows :a . :b a :Boat ; :length 3 . :c a :Quay ; :length 80 .
    """)
    assert ranges(schema) == {
        "yacht.masts": "number",
        "boat.berths": "number",
        "boat.length": "number",
        "quay.length": "number",
        "boat.tows": "yacht",
    }
    assert only(schema, "masts").storage == Literals(
        (E + "masts",), frozenset({str(rdflib.XSD.integer)}), subjects=frozenset({"boat", "yacht"})
    )


def test_namesakes_are_numbered_only_on_overlapping_classes() -> None:
    schema = schema_of(":a a :Boat ; :size 1 ; other:size 2 . :b a :Quay ; <http://third/size> 3 .")
    assert set(ranges(schema)) == {"boat.size", "boat.size-2", "quay.size"}


def test_an_inverse_pair_is_one_relation_facing_the_way_of_its_facts() -> None:
    schema = schema_of("""
        :hasBerth owl:inverseOf :isBerthOf .
        :q a :Quay ; :hasBerth :c . :a a :Berth ; :isBerthOf :q . :b a :Berth ; :isBerthOf :q . :c a :Berth .
    """)
    [relation] = schema.relations
    assert (repr(relation), relation.verbal, relation.inverse_aliases) == ("berth.berth-of", True, ("berth",))
    assert (relation.single, relation.exclusive) == (True, False)
    arcs = (Arc(E + "isBerthOf"), Arc(E + "hasBerth", inverse=True))
    assert relation.storage == Edges(arcs, frozenset({"berth"}), frozenset({"quay"}))


def test_symmetry_and_subproperties_are_spelled_out() -> None:
    schema = schema_of("""
        :near a owl:SymmetricProperty . :touches rdfs:subPropertyOf :near . :unused rdfs:subPropertyOf :near .
        :a a :Isle ; :near :b . :b a :Isle ; :touches :c . :c a :Isle .
    """)
    near = only(schema, "near")
    assert isinstance(near.storage, Edges)
    assert set(near.storage.arcs) == {Arc(E + name, back) for name in ("near", "touches") for back in (False, True)}
    assert not near.single
    assert only(schema, "touches").single


def test_a_graph_without_classes_gets_them_from_its_predicates() -> None:
    schema = schema_of("""
        :a :paintedBy :x ; :hasColours :red ; :width 3 . :b :width 4 ; :inGallery :g ; rdfs:label "B" .
        :x :age 50 ; rdfs:label "X" . :c :width 5 ; :paintedBy :y ; :copyOf :x .
    """)
    assert sizes(schema) == {"thing": 3, "painter": 2, "colour": 1, "gallery": 1}
    thing, painter, colour = (schema.classes[name] for name in ("thing", "painter", "colour"))
    assert (thing.unnamed, thing.storage, thing.overlaps) == (True, Instances(roles=(Arc(E + "width"),)), frozenset())
    assert (painter.unnamed, painter.label) == (False, "label")
    assert (colour.auxiliary, colour.label) == (True, None)
    assert colour.storage == Instances(roles=(Arc(E + "hasColours", inverse=True),))
    assert ranges(schema).items() >= {"painter.age": "number", "thing.copy-of": "painter"}.items()


def test_objects_of_several_classes_make_a_role() -> None:
    schema = schema_of(':a a :Boat ; :ownedBy :p, :f . :p a :Person ; :name "P" . :f a :Firm . :g a :Firm .')
    owner = schema.classes["owner"]
    assert only(schema, "owned-by").range is owner
    assert owner.overlaps == {"person", "firm"}
    assert (label := schema.label(owner)) and label.domain is owner


def test_declarations_give_untyped_nodes_their_class() -> None:
    schema = schema_of("""
        :flag rdfs:domain :Yacht ; rdfs:range :Nation . :Yacht rdfs:subClassOf :Boat . :a a :Yacht . :b :flag :n .
    """)
    assert sizes(schema) == {"boat": 2, "yacht": 2, "nation": 1}
    assert schema.classes["boat"].storage == Instances(((TYPE, E + "Yacht"),), (Arc(E + "flag"),))


def test_an_ontology_alone_gives_empty_classes_and_members() -> None:
    schema = schema_of("""
        <http://e/> a owl:Ontology ; rdfs:comment "Boats" .
        :Boat a owl:Class ; rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :hasSail ; owl:minCardinality 0 ] .
        :Yacht owl:equivalentClass [ owl:intersectionOf (:Boat [ a owl:Restriction ]) ] ; a owl:Class .
        :hasSail a owl:ObjectProperty ; rdfs:domain :Boat ; rdfs:range :Sail ; owl:inverseOf :sailOf .
        :hasJib rdfs:subPropertyOf :hasSail .
        :made rdfs:domain [ owl:unionOf (:Boat :Sail) ] ; rdfs:range xsd:date .
    """)
    assert sizes(schema) == {"boat": 0, "sail": 0, "yacht": 0}
    assert schema.overlap(schema.classes["yacht"], schema.classes["boat"])
    assert ranges(schema) == {"boat.sail": "sail", "boat.jib": "sail", "boat.made": "date", "sail.made": "date"}
    assert only(schema, "sail").storage == Edges((Arc(E + "hasSail"),))


def test_opaque_terms_go_by_their_labels_and_statements_stay_out() -> None:
    schema = schema_of("""
        :P1 a wikibase:Property ; rdfs:label "instance of"@en ; wikibase:directClaim other:P1 .
        :P2 a wikibase:Property ; rdfs:label "Tiefgang"@de, "draught"@en ; skos:altLabel "draft"@en ;
            wikibase:directClaim other:P2 .
        :Q1 rdfs:label "Fähre"@de, "ferry"@en .
        :Q2 other:P1 :Q1 ; other:P2 4 ; :claim2 :s . :s a wikibase:Statement ; :value2 4 .
    """)
    assert schema.classes["ferry"].storage == Instances((("http://other/P1", E + "Q1"),))
    assert (sizes(schema), ranges(schema)) == ({"ferry": 1}, {"ferry.draught": "number"})
    assert only(schema, "draught").aliases == ("draft",)


def test_the_label_is_the_predicate_that_covers_most() -> None:
    schema = schema_of("""
        :a a :Book, :Atlas ; :title "A" ; skos:prefLabel "a" . :b a :Book ; :title "B" .
        :c a :Book ; rdfs:label "C" ; skos:altLabel "Sea" . :d a :Book, :Draft . :e a :Shelf .
    """)
    labels = {name: cls.label for name, cls in schema.classes.items()}
    assert labels == {"book": "title", "atlas": "title", "draft": None, "shelf": None}
    title = only(schema, "title")
    assert isinstance(title.storage, Literals)
    assert title.storage.iris == (E + "title", LABEL)
    assert not only(schema, "alternative-label").single


def test_a_class_takes_its_label_from_one_that_contains_it() -> None:
    schema = schema_of("""
        :a a :Ant, :Queen, :Zoo ; rdfs:label "A" . :b a :Ant ; rdfs:label "B" . :d a :Ant ; rdfs:label "D" .
        :q a :Queen, :Zoo ; skos:prefLabel "Q" . :z a :Zoo ; rdfs:label "Z" .
    """)
    for members in (schema.members, schema.members[::-1]):
        label = Schema(schema.classes.values(), members).label(schema.classes["queen"])
        assert label and label.domain.name == "zoo"


def test_titles_that_people_share_are_no_labels() -> None:
    schema = schema_of(" ".join(f':p{n} a :Person ; :title "Dr" .' for n in range(3)))
    assert (schema.classes["person"].label, ranges(schema)) == (None, {"person.title": "text"})


@pytest.mark.parametrize(
    ("values", "scalar", "present", "partial"),
    [
        (["1", "2.5"], Scalar.NUMBER, 2, False),
        (['"1"', '"-2.5"', '"unknown"', '""'], Scalar.NUMBER, 2, True),
        ([*(f'"{n}"' for n in range(12)), '"varies"'], Scalar.NUMBER, 12, True),
        ([*(f'"{n}"' for n in range(12)), '"1,200"'], Scalar.NUMBER, 13, False),
        ([*(f'"{n}"' for n in range(12)), '"12A"'], Scalar.TEXT, 13, False),
        (['"1"', '"007"'], Scalar.TEXT, 2, False),
        (['"unknown"'], Scalar.TEXT, 1, False),
        (["1", "2", '"a few"'], Scalar.NUMBER, 2, True),
        (['"1999"^^xsd:gYear'], Scalar.NUMBER, 1, False),
        (['"2020-01-02"', '"2020-01-03T10:00:00Z"^^:odd', '"spring"'], Scalar.DATE, 2, True),
        (["true", "false"], Scalar.FLAG, 2, False),
        (['"a"', '"b"', ":node"], Scalar.TEXT, 2, True),
        (['"a"@en', '"b"', '"c"@fr'], Scalar.TEXT, 2, True),
        (['"a"@fr', '"b"@fr', '"c"@de'], Scalar.TEXT, 2, True),
        (['"a"@en, "a"@en-GB', '"b"@en'], Scalar.TEXT, 2, True),
        (['"a"@en', '"b"@en-GB'], Scalar.TEXT, 2, False),
    ],
)
def test_property_types(values: list[str], scalar: Scalar, present: int, partial: bool) -> None:
    member = only(schema_of(" ".join(f":x{n} a :Box ; :p {value} ." for n, value in enumerate(values))), "p")
    assert isinstance(member, Property) and isinstance(member.storage, Literals)
    assert (member.range, member.present, member.storage.partial, member.single) == (scalar, present, partial, True)


def test_numbers_are_measured_by_value() -> None:
    member = only(schema_of(':a a :Box ; :p 2, 7 . :b a :Box ; :p "2.0" . :c a :Box .'), "p")
    assert isinstance(member, Property) and isinstance(member.storage, Literals)
    assert (member.present, member.distinct, member.bounds, member.whole, member.single) == (2, 2, (2, 7), True, False)
    assert member.storage.shapes == {STRING, str(rdflib.XSD.integer)}


def test_a_relation_with_a_few_literals_is_mixed() -> None:
    member = only(schema_of(':a a :Box ; :holds :b . :b a :Box ; :holds :a, "air" .'), "holds")
    assert isinstance(member, Relation) and isinstance(member.storage, Edges)
    assert member.storage.mixed and member.single


def test_labels_alone_make_a_class() -> None:
    schema = schema_of(':a rdfs:label "A" . :b rdfs:label "B" .')
    assert (sizes(schema), schema.classes["thing"].label) == ({"thing": 2}, "label")
