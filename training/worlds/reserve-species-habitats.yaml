graph: typed
tables:
  Reserve:
    name: {each: [Kalu Plains, Mistwood, Tern Point, Red Gorge, Lake Ondo, Sable Hills, Fernvale]}
    hectares: 400..90000
    rangers: 2..80
    established: 1930..2018
    abuts: -> Reserve 1..2
  Habitat:
    name: {each: [mangrove, savanna, cloud forest, reedbed, scrub, alpine meadow, dunes]}
    occurs in: -> Reserve 1..3
    rainfall mm: 120..3200
  Family:
    name: {each: [Felidae, Bovidae, Canidae, Ardeidae, Viverridae]}
  Threat:
    name: {each: [poaching, logging, drought, wildfire, disease]}
    severity: 1..10
  Species:
    name: {each: [marsh cat, dwarf oryx, grey jackal, reed heron, banded civet, cliff goat, sand fox, blue duiker, night egret, golden lynx, river genet, forest buffalo]}
    belongs to: -> Family
    inhabits: -> Habitat 1..3
    preys on: -> Species 0..2
    threatened by: -> Threat 0..2
    body mass kg: 0.8..420.0
    lifespan: 4..30
    wild population: 90..60000
    status: [endangered, vulnerable, least concern]
    nocturnal: [yes, no]
headings:
  hectares: [area, ha]
  rangers: [wardens, staff]
  abuts: [borders, adj]
  occurs in: [found in, site]
  inhabits: [lives in, biome]
  preys on: [eats, diet]
  body mass kg: [weight, wt_kg]
  lifespan: [longevity, max_age]
  wild population: [individuals, est_n]
questions: |
  what does the marsh cat eat => show(preys_on.of("marsh cat"))
  what hunts the blue duiker => show(species[preys_on("blue duiker")])
  where does the sand fox live => show(inhabits.of("sand fox"))
  animals of the savanna => show(species[inhabits("savanna")])
  how heavy is a dwarf oryx => show(species[label == "dwarf oryx"], body_mass_kg)
  how long do grey jackals live => show(species[label == "grey jackal"], lifespan)
  how many golden lynx are left => show(species[label == "golden lynx"], wild_population)
  how big is mistwood => show(reserve[label == "Mistwood"], hectares)
  what endangers the reed heron => show(threatened_by.of("reed heron"))
  which parks have mangroves => show(occurs_in.of("mangrove"))
  how wet is the cloud forest => show(habitat[label == "cloud forest"], rainfall_mm)
  what family is the river genet in => show(belongs_to.of("river genet"))
  which creatures come out at night => show(species[nocturnal])
  rarest animal => show(bottom(species, wild_population))
  How many species are endangered? => show(species[status == "endangered"], count(species))
  what park is next door to red gorge => show(abuts.of("Red Gorge"))
  members of the felidae => show(species[belongs_to("Felidae")])
  driest habitat => show(bottom(habitat, rainfall_mm))
  is the cliff goat at risk from poaching => whether(species[label == "cliff goat", threatened_by("poaching")])
  how many wardens patrol tern point => show(reserve[label == "Tern Point"], rangers)
  total protected area => show(reserve, sum(hectares))
  animals over 100 kg => show(species[body_mass_kg > "100 kg"])
  what kinds of habitat does lake ondo have => show(habitat[occurs_in("Lake Ondo")])
  oldest park => show(bottom(reserve, established))
  what animals live in habitats found in the biggest reserve => show(species[inhabits(habitat[occurs_in(top(reserve, hectares))])])
  in which parks might i see a banded civet => show(occurs_in.of(inhabits.of("banded civet")))
  what does the prey of the grey jackal eat => show(preys_on.of(preys_on.of("grey jackal")))
  heaviest animal in the wettest habitat => show(top(species[inhabits(top(habitat, rainfall_mm))], body_mass_kg))
  which animals share a habitat with the night egret => show(species[same(inhabits, "night egret")])
  how long do the other members of the sand foxs family live => show(species[same(belongs_to, "sand fox")], lifespan)
  what threatens the animals that compete for prey with the marsh cat => show(threatened_by.of(species[same(preys_on, "marsh cat")]))
  species with no predators => show(species[not ~preys_on])
  which animals face no threats => show(species[not threatened_by])
  how many species suffer from the worst threat => show(species[threatened_by(top(threat, severity))], count(species))
  how much rain falls where the rarest species lives => show(inhabits.of(bottom(species, wild_population)), rainfall_mm)
  total rangers in the parks bordering kalu plains => show(abuts.of("Kalu Plains"), sum(rangers))
  which habitat supports the most species => show(top(habitat, count(species)))
  family of the longest lived nocturnal animal => show(belongs_to.of(top(species[nocturnal], lifespan)))
  how many individuals are there of all the reedbed species together => show(species[inhabits("reedbed")], sum(wild_population))
  vulnerable species that dont live in scrub => show(species[status == "vulnerable", not inhabits("scrub")])
  what eats endangered animals => show(species[preys_on(species[status == "endangered"])])
  largest park with a habitat used by the forest buffalo => show(top(occurs_in.of(inhabits.of("forest buffalo")), hectares))
  habitats of the reserves adjoining sable hills => show(habitat[occurs_in(abuts.of("Sable Hills"))])
  average weight per family => show(species, mean(body_mass_kg), by(family))
  how heavy are the predators of the lightest animal => show(species[preys_on(bottom(species, body_mass_kg))], body_mass_kg)
  animals hit by both drought and wildfire => show(species[threatened_by("drought"), threatened_by("wildfire")])
  where do the bovidae live => show(inhabits.of(species[belongs_to("Bovidae")]))
  which outlives the other the cliff goat or the dwarf oryx => show(top(species[label in ["cliff goat", "dwarf oryx"]], lifespan))
  habitats with no endangered species => show(habitat[not inhabits.of(species[status == "endangered"])])
  how many animals have a threat in common with the golden lynx => show(species[same(threatened_by, "golden lynx")], count(species))
  which animal is found in the most habitats => show(top(species, count(inhabits)))
  what share of savanna animals are nocturnal => show(species[inhabits("savanna")], share(count(species), nocturnal))
  when was the smallest reserve with dunes set up => show(bottom(occurs_in.of("dunes"), hectares), established)
  conservation status of whatever the heaviest animal hunts => show(preys_on.of(top(species, body_mass_kg)), status)
  how fast can a sand fox run => lacks("fast")
  litter size of the rarest animal => lacks("litter size")
  what do elephants eat => lacks("elephants")
  which savanna species migrate => lacks("migrate")
  entry fee for the largest park => lacks("entry fee")
  what plants grow in the wettest habitat => lacks("plants")
