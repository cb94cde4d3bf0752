# What the standard RDF vocabularies mean to a schema.

prefixes:
  dc: ["http://purl.org/dc/elements/1.1/", "http://purl.org/dc/terms/"]
  owl: ["http://www.w3.org/2002/07/owl#"]
  rdf: ["http://www.w3.org/1999/02/22-rdf-syntax-ns#"]
  rdfs: ["http://www.w3.org/2000/01/rdf-schema#"]
  schema: ["http://schema.org/", "https://schema.org/"]
  sh: ["http://www.w3.org/ns/shacl#"]
  skos: ["http://www.w3.org/2004/02/skos/core#"]
  wikibase: ["http://wikiba.se/ontology#"]
  xsd: ["http://www.w3.org/2001/XMLSchema#"]

terms:
  # IRIs that start so describe vocabularies and encodings, and stay out of the schema.
  machinery: ["owl:", "rdf:", "rdfs:", "sh:", "wikibase:", "xsd:", schema:domainIncludes, schema:rangeIncludes,
    schema:inverseOf]
  # These do not: they are as good as any other class or predicate.
  ordinary: [rdf:value, rdfs:comment, rdfs:label, wikibase:Item]
  # These stay out, but are said of entities too, so they do not mark a node as machinery.
  neutral: [rdf:type, rdfs:Resource, rdfs:isDefinedBy, rdfs:member, rdfs:seeAlso, owl:NamedIndividual, owl:Thing,
    owl:deprecated, owl:differentFrom, owl:sameAs]
  # The objects of these are machinery, whatever their namespace.
  generates: [wikibase:claim, wikibase:directClaimNormalized, wikibase:novalue]
  # The subject has the labels of the object.
  describes: [wikibase:directClaim]

  type: [rdf:type]
  class: [rdfs:Class, owl:Class]
  subclass: [rdfs:subClassOf]
  equivalent_class: [owl:equivalentClass]
  union: [owl:unionOf]
  intersection: [owl:intersectionOf]
  first: [rdf:first]
  rest: [rdf:rest]

  object_property: [owl:ObjectProperty]
  symmetric_property: [owl:SymmetricProperty]
  subproperty: [rdfs:subPropertyOf]
  equivalent_property: [owl:equivalentProperty]
  inverse: [owl:inverseOf, schema:inverseOf]
  domain: [rdfs:domain]
  range: [rdfs:range]
  possible_domain: [schema:domainIncludes]
  possible_range: [schema:rangeIncludes]

  label: [rdfs:label, skos:prefLabel]  # best first
  alternative_label: [skos:altLabel]
  # Anything at all can have these, so having one in common does not make a class.
  annotation: [rdfs:comment, skos:altLabel, skos:definition, skos:note, dc:description, schema:description]

  # Datatypes.
  integer: [xsd:integer, xsd:long, xsd:int, xsd:short, xsd:byte, xsd:nonNegativeInteger, xsd:positiveInteger,
    xsd:nonPositiveInteger, xsd:negativeInteger, xsd:unsignedLong, xsd:unsignedInt, xsd:unsignedShort, xsd:unsignedByte]
  fraction: [xsd:decimal, xsd:double, xsd:float]
  other_number: [xsd:gYear, schema:Float, schema:Integer, schema:Number]
  date: [xsd:date, xsd:dateTime, xsd:dateTimeStamp, schema:Date, schema:DateTime]
  flag: [xsd:boolean, schema:Boolean]
  text: [schema:Text, schema:Time, schema:URL]

# Predicates that are known by their phrase, in any namespace.
phrases:
  type: [instance of]
  subclass: [subclass of]
  label: [label, name, title]  # best first
  doubtful_label: [title]  # a label of books but not of people, who share a few titles among them
  given_name: [given name, first name, givenname, firstname, forename]
  family_name: [family name, last name, familyname, lastname, surname]

languages: [en, mul]  # "mul" marks a text that is the same in many languages
unnamed_class: thing
alternative_label: alternative label
dropped_verbs: [has, is]  # from the start of a predicate's phrase
identifiers: [id, identifier]  # as the last word of a property's phrase
agent_preposition: by
agent_endings: [er, or]

# Texts that stand for a missing number or date, beside those of cells.yaml.
blanks: [unspecified, not applicable, not available]
