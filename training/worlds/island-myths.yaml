graph: untyped
tables:
  Sphere:
    name: {each: [war, harvest, thunder, love, sleep, fire, wisdom]}
  Island:
    name: {each: [Kessos, Thyra, Melune, Orrin, Paxa]}
    area_km2: 12..900
  Deity:
    name: {each: [Aruna, Belos, Cyrith, Dagan, Eshe, Fenrik, Galatia, Hurun, Ione, Korvath, Lyssa]}
    childOf: -> Deity 0..2
    consort: -> Deity ?
    godOf: -> Sphere 1..2
    worshippedOn: -> Island 1..3
    temples: 0..40
  Hero:
    name: {each: [Tamor, Nerissa, Pellas, Oska, Rhodan, Sefa, Ulmar, Vanya]}
    protectedBy: -> Deity 1..2
    cursedBy: -> Deity ?
    homeland: -> Island
    voyages: 0..12
  Monster:
    name: {each: [Gorm, Skylax, Marrow Hound, Brine Worm, Ashwing, Old Tusk, Hollow King, Nightmaw]}
    slainBy: -> Hero ?
    spawnedBy: -> Deity
    haunts: -> Island
    heads: 1..9
    kind: [serpent, giant, beast]
headings:
  childOf: [parent, offspringOf]
  consort: [marriedTo, spouse]
  godOf: [presidesOver, domain]
  worshippedOn: [cultCentre, veneratedIn]
  protectedBy: [patron, guardian]
  homeland: [comesFrom, origin]
  slainBy: [killedBy, slayer]
  spawnedBy: [createdBy, maker]
  haunts: [lair, livesOn]
  temples: [shrines, n_tmpl]
questions: |
  who is the god of thunder => show(thing[god_of("thunder")])
  aruna is the goddess of what => show(god_of.of("Aruna"))
  who killed gorm => show(slain_by.of("Gorm"))
  what did tamor slay => show(thing_3[slain_by("Tamor")])
  belos's offspring => show(thing[child_of("Belos")])
  whose child is cyrith => show(child_of.of("Cyrith"))
  who is dagan's consort => show(consort.of("Dagan"))
  gods worshipped on thyra => show(thing[worshipped_on("Thyra")])
  where is eshe venerated => show(worshipped_on.of("Eshe"))
  who watches over nerissa => show(protected_by.of("Nerissa"))
  fenrik cursed whom => show(thing_2[cursed_by("Fenrik")])
  Where does Pellas hail from? => show(homeland.of("Pellas"))
  what lurks on melune => show(thing_3[haunts("Melune")])
  who created the brine worm => show(spawned_by.of("Brine Worm"))
  how many heads has skylax => show(thing_3[label == "Skylax"], heads)
  did oska defeat ashwing => whether(thing_3[label == "Ashwing", slain_by("Oska")])
  heroes from kessos => show(thing_2[homeland("Kessos")])
  children of the war god => show(thing[child_of(thing[god_of("war")])])
  who protects the slayer of nightmaw => show(protected_by.of(slain_by.of("Nightmaw")))
  monsters killed by heroes from orrin => show(thing_3[slain_by(thing_2[homeland("Orrin")])])
  galatia's siblings => show(thing[same(child_of, "Galatia")])
  hurun's consort presides over what => show(god_of.of(consort.of("Hurun")))
  which gods are honoured in rhodan's homeland => show(thing[worshipped_on(homeland.of("Rhodan"))])
  who slew the creatures spawned by korvath => show(slain_by.of(thing_3[spawned_by("Korvath")]))
  serpent slayers => show(slain_by.of(thing_3[kind == "serpent"]))
  heroes with the same patron as sefa => show(thing_2[same(protected_by, "Sefa")])
  what else haunts the island old tusk lives on => show(thing_3[same(haunts, "Old Tusk")])
  grandparents of ione => show(child_of.of(child_of.of("Ione")))
  the god who cursed ulmar is worshipped where => show(worshipped_on.of(cursed_by.of("Ulmar")))
  islands with a cult of a harvest deity => show(worshipped_on.of(thing[god_of("harvest")]))
  heroes protected by a child of lyssa => show(thing_2[protected_by(thing[child_of("Lyssa")])])
  home island of the hero who beat the hollow king => show(homeland.of(slain_by.of("Hollow King")))
  how large is the island haunted by the marrow hound => show(haunts.of("Marrow Hound"), area_km_2)
  who is married to the maker of gorm => show(consort.of(spawned_by.of("Gorm")))
  protected by aruna yet cursed by belos => show(thing_2[protected_by("Aruna"), cursed_by("Belos")])
  how many gods are there => show(thing, count(thing))
  how many monsters are there => show(thing_3, count(thing_3))
  vanya killed how many giants => show(thing_3[slain_by("Vanya"), kind == "giant"], count(thing_3))
  which hero has the most kills => show(top(thing_2, count(~slain_by)))
  most widely worshipped deity => show(top(thing, count(worshipped_on)))
  who slew the monster with the most heads => show(slain_by.of(top(thing_3, heads)))
  what is the god with the most temples god of => show(god_of.of(top(thing, temples)))
  beasts on the smallest island => show(thing_3[kind == "beast", haunts(bottom(worshipped_on, area_km_2))])
  best travelled hero of paxa => show(top(thing_2[homeland("Paxa")], voyages))
  monsters nobody has killed => show(thing_3[not slain_by])
  gods without parents => show(thing[not child_of])
  which islands are free of monsters => show(worshipped_on[not ~haunts])
  deities who protect heroes and never cursed one => show(thing[~protected_by, not ~cursed_by])
  gods not worshipped on kessos => show(thing[not worshipped_on("Kessos")])
  who has more shrines than dagan => show(thing[temples > of(temples, "Dagan")])
  who made more voyages tamor or oska => show(top(thing_2[label in ["Tamor", "Oska"]], voyages))
  monsters per island => show(thing_3, count(thing_3), by(haunts))
  gods with at least two children => show(thing[count(~child_of) >= 2])
  total temples of the fire gods => show(thing[god_of("fire")], sum(temples))
  what weapon did tamor use => lacks("weapon")
  who is the god of wine => lacks("wine")
  sacred animal of eshe => lacks("sacred animal")
  winged monsters on thyra => lacks("winged")
  which festivals honour the consort of belos => lacks("festivals")
  how tall was gorm => lacks("tall")
