graph: typed
tables:
  Person:
    name: {each: [Edith Kwan, Rolf Adeyemi, Sana Whitford, Carl Ibarra, Mona Lindt, Viktor Shaw, Aiko Brennan, Dale Purcell, Ines Farouk, Tom Veldman, Bea Nakamura, Hugh Okafor]}
  Field:
    name: {each: [optics, batteries, robotics, textiles, irrigation]}
  Language:
    name: {each: [English, German, Japanese, Chinese]}
  Patent:
    name: {each: [Folding Lens Mount, Salt Cell Anode, Soft Gripper, Self-Drying Yarn, Drip Valve, Quiet Hinge, Solar Latch, Twin Coil Pump, Mesh Splint, Cold Seal, Tilt Sensor, Foam Rivet, Prism Shutter, Root Probe]}
    inventor: -> Person 1..3
    examinedBy: -> Person 1..2
    draftedBy: -> Person 1..2
    heldBy: -> Person 1..2
    technicalField: -> Field 1..2
    filedIn: -> Language
    grantYear: 1988..2024
headings:
  inventor: [invented by, inv]
  examinedBy: [examiner, exmr]
  draftedBy: [attorney, drafter]
  heldBy: [owner, assignee]
  technicalField: [technology area, tech]
  filedIn: [filing language, lang]
  grantYear: [granted, grant_yr]
questions: |
  Folding Lens Mount was invented by whom => show(inventor.of("Folding Lens Mount"))
  who invented the Soft Gripper => show(inventor.of("Soft Gripper"))
  Drip Valve belongs to whom => show(held_by.of("Drip Valve"))
  the Quiet Hinge examiner => show(examined_by.of("Quiet Hinge"))
  Edith Kwan invented what => show(patent[inventor("Edith Kwan")])
  Rolf Adeyemi drafted patents => show(patent[drafted_by("Rolf Adeyemi")])
  who wrote up the application for Solar Latch => show(drafted_by.of("Solar Latch"))
  Cold Seal was issued when => show(patent[label == "Cold Seal"], grant_year)
  what area of technology is Tilt Sensor => show(technical_field.of("Tilt Sensor"))
  Foam Rivet was filed in what language => show(filed_in.of("Foam Rivet"))
  battery patents => show(patent[technical_field("batteries")])
  what does Mona Lindt own => show(patent[held_by("Mona Lindt")])
  filings that had Carl Ibarra as examiner => show(patent[examined_by("Carl Ibarra")])
  Root Probe, who thought it up => show(inventor.of("Root Probe"))
  how many inventions does Viktor Shaw hold => show(patent[held_by("Viktor Shaw")], count(patent))
  Sana Whitford was the drafting attorney on which => show(patent[drafted_by("Sana Whitford")])
  rights holder for Mesh Splint => show(held_by.of("Mesh Splint"))
  who has invented the most => show(top(person, count(~inventor)))
  people who never examined a patent => show(person[not ~examined_by])
  optics patents granted after 2010 => show(patent[technical_field("optics"), grant_year > 2010])
  co-inventors of Aiko Brennan => show(person[same(~inventor, "Aiko Brennan")])
  Dale Purcell owns a patent jointly with who => show(person[same(~held_by, "Dale Purcell")])
  who examined together with Ines Farouk => show(person[same(~examined_by, "Ines Farouk")])
  Tom Veldman, who has he drafted with => show(person[same(~drafted_by, "Tom Veldman")])
  who holds the Bea Nakamura invented patents => show(held_by.of(patent[inventor("Bea Nakamura")]))
  patents examined by Hugh Okafor were invented by whom => show(inventor.of(patent[examined_by("Hugh Okafor")]))
  what fields does Edith Kwan invent in => show(technical_field.of(patent[inventor("Edith Kwan")]))
  drafters of the patents owned by Viktor Shaw => show(drafted_by.of(patent[held_by("Viktor Shaw")]))
  what else did the Twin Coil Pump inventor come up with => show(patent[same(inventor, "Twin Coil Pump")])
  Prism Shutter has an owner in common with which patents => show(patent[same(held_by, "Prism Shutter")])
  the examiner of Salt Cell Anode also examined what => show(patent[same(examined_by, "Salt Cell Anode")])
  applications from the same drafter as Self-Drying Yarn => show(patent[same(drafted_by, "Self-Drying Yarn")])
  Mona Lindt held patents were granted in which years => show(patent[held_by("Mona Lindt")], grant_year)
  languages Rolf Adeyemi has drafted in => show(filed_in.of(patent[drafted_by("Rolf Adeyemi")]))
  inventors working in robotics => show(inventor.of(patent[technical_field("robotics")]))
  what does the inventor of Drip Valve own => show(patent[held_by(inventor.of("Drip Valve"))])
  who checked Carl Ibarra's inventions as examiner => show(examined_by.of(patent[inventor("Carl Ibarra")]))
  Sana Whitford has invented things with which people => show(person[same(~inventor, "Sana Whitford")])
  owners of the ones filed in Chinese => show(held_by.of(patent[filed_in("Chinese")]))
  when were the other patents of the Soft Gripper inventor granted => show(patent[same(inventor, "Soft Gripper")], grant_year)
  who invented the patents sharing an examiner with Cold Seal => show(inventor.of(patent[same(examined_by, "Cold Seal")]))
  patents owned by the Quiet Hinge owner are in which fields => show(technical_field.of(patent[same(held_by, "Quiet Hinge")]))
  the person who drafted Tilt Sensor also drafted patents held by whom => show(held_by.of(patent[same(drafted_by, "Tilt Sensor")]))
  examiners of inventions that have an inventor in common with Folding Lens Mount => show(examined_by.of(patent[same(inventor, "Folding Lens Mount")]))
  Solar Latch, what languages were its holder's other patents filed in => show(filed_in.of(patent[same(held_by, "Solar Latch")]))
  Foam Rivet examiner examined patents were issued when => show(patent[same(examined_by, "Foam Rivet")], grant_year)
  technology areas of whatever else the Root Probe inventors invented => show(technical_field.of(patent[same(inventor, "Root Probe")]))
  who drafted the patents whose owner also owns Mesh Splint => show(drafted_by.of(patent[same(held_by, "Mesh Splint")]))
  grant years for filings with the same attorney as Drip Valve => show(patent[same(drafted_by, "Drip Valve")], grant_year)
  other inventions by the Prism Shutter inventors belong to who => show(held_by.of(patent[same(inventor, "Prism Shutter")]))
  what do Hugh Okafor's co-inventors own => show(patent[held_by(person[same(~inventor, "Hugh Okafor")])])
  patents invented by people who co-invented with Ines Farouk => show(patent[inventor(person[same(~inventor, "Ines Farouk")])])
  who examined the patents held by the inventor of Twin Coil Pump => show(examined_by.of(patent[held_by(inventor.of("Twin Coil Pump"))]))
  the patents having a drafter in common with Salt Cell Anode name whom as inventor => show(inventor.of(patent[same(drafted_by, "Salt Cell Anode")]))
  fields of patents looked at by the same examiner as Self-Drying Yarn => show(technical_field.of(patent[same(examined_by, "Self-Drying Yarn")]))
  who co-owns with the holder of Cold Seal => show(person[same(~held_by, held_by.of("Cold Seal"))])
  things with the same owner as Soft Gripper got granted what year => show(patent[same(held_by, "Soft Gripper")], grant_year)
  who licensed the Drip Valve => lacks("licensed")
  royalties on Edith Kwan invented patents => lacks("royalties")
  which of the patents sharing an owner with Cold Seal were challenged in court => lacks("challenged in court")
