graph: untyped
tables:
  Stronghold:
    name: {each: [Duskwall, Ironspire, Thornkeep, Seagate, Frosthollow, Emberhall]}
    garrison: 100..9000
  Faction:
    name: {each: [Silver Hand, Ash Covenant, Free Riders, Order of the Owl, Tide Lords]}
    based_at: -> Stronghold
    allied_with: -> Faction 0..2
  Character:
    name: {each: [Kael, Mirren, Thessaly, Borin, Yrsa, Dorn, Elowen, Varrick, Sable, Orrec, Nym, Hadrin]}
    sworn_to: -> Faction
    mentor: -> Character ?
    killed_by: -> Character ?
    loves: -> Character 0..1
    race: [human, elf, dwarf, orc]
    age: 14..400
  Weapon:
    name: {each: [Dawnbreaker, Whisper, Grief, Oathkeeper Axe, Starfall, Needlepoint, Wolfsbane]}
    forged_by: -> Character
    wielded_by: -> Character 1..2
  Battle:
    name: {each: [Red Ford, Siege of Crows, Bitter Pass, Long Night, Broken Bridge, Weeping Field, Black Sands]}
    fought_at: -> Stronghold
    won_by: -> Faction
    combatant: -> Character 2..5
    casualties: 50..30000
headings:
  based_at: [headquarters, seat]
  allied_with: [ally, pact]
  sworn_to: [allegiance, member_of]
  mentor: [trained_by, master]
  killed_by: [slain_by, killer]
  race: [species, folk]
  forged_by: [smith, made_by]
  wielded_by: [bearer, carried_by]
  won_by: [victor, winner]
  combatant: [participant, fought_by]
  casualties: [deaths, losses]
questions: |
  who trained kael => show(mentor.of("Kael"))
  mirren's apprentices => show(thing[mentor("Mirren")])
  who killed borin => show(killed_by.of("Borin"))
  borin killed who => show(thing[killed_by("Borin")])
  who is in love with yrsa => show(thing[loves("Yrsa")])
  who does yrsa love => show(loves.of("Yrsa"))
  whose side is dorn on => show(sworn_to.of("Dorn"))
  members of the silver hand => show(thing[sworn_to("Silver Hand")])
  dawnbreaker was forged by whom => show(forged_by.of("Dawnbreaker"))
  what blade does elowen carry => show(thing_2[wielded_by("Elowen")])
  Who won at Red Ford? => show(won_by.of("Red Ford"))
  who took part in the siege of crows => show(combatant.of("Siege of Crows"))
  varrick's battles => show(thing_3[combatant("Varrick")])
  allies of the free riders => show(allied_with.of("Free Riders"))
  which faction holds ironspire => show(thing_5[based_at("Ironspire")])
  how many fell at bitter pass => show(thing_3[label == "Bitter Pass"], casualties)
  is sable an elf => whether(thing[label == "Sable", race == "elf"])
  who mentored the killer of orrec => show(mentor.of(killed_by.of("Orrec")))
  who fought in the same battle as nym => show(thing[same(~combatant, "Nym")])
  hadrin's fellow faction members => show(thing[same(sworn_to, "Hadrin")])
  dwarf forged weapons => show(thing_2[forged_by(thing[race == "dwarf"])])
  where is kael's faction based => show(based_at.of(sworn_to.of("Kael")))
  the bearers of whisper are loyal to whom => show(sworn_to.of(wielded_by.of("Whisper")))
  weapons carried by those who fought at weeping field => show(thing_2[wielded_by(combatant.of("Weeping Field"))])
  victories of the ash covenant's allies => show(thing_3[won_by(allied_with.of("Ash Covenant"))])
  who was slain by a wielder of grief => show(thing[killed_by(wielded_by.of("Grief"))])
  what else did the smith of starfall make => show(thing_2[same(forged_by, "Starfall")])
  battles fought at the tide lords' stronghold => show(thing_3[fought_at(based_at.of("Tide Lords"))])
  people serving the side that won broken bridge => show(thing[sworn_to(won_by.of("Broken Bridge"))])
  how old is thessaly's master => show(mentor.of("Thessaly"), age)
  who loves the same person as dorn => show(thing[same(loves, "Dorn")])
  winners of the battles at duskwall => show(won_by.of(thing_3[fought_at("Duskwall")]))
  orcs at black sands => show(combatant.of("Black Sands")[race == "orc"])
  did kael and mirren ever fight in one battle => whether(thing_3[combatant("Kael"), combatant("Mirren")])
  how many characters are in the saga => show(thing, count(thing))
  how many battles have the free riders won => show(thing_3[won_by("Free Riders")], count(thing_3))
  sable's kill count => show(thing[killed_by("Sable")], count(thing))
  who won the bloodiest battle => show(won_by.of(top(thing_3, casualties)))
  who has seen the most battles => show(top(thing, count(~combatant)))
  faction with the fewest members => show(bottom(thing_5, count(~sworn_to)))
  what did the oldest elf forge => show(thing_2[forged_by(top(thing[race == "elf"], age))])
  who is based at the best garrisoned fortress => show(thing_5[based_at(top(thing_4, garrison))])
  youngest in the order of the owl => show(bottom(thing[sworn_to("Order of the Owl")], age))
  who never gets killed => show(thing[not killed_by])
  characters who wield no weapon => show(thing[not ~wielded_by])
  factions that have never won => show(thing_5[not ~won_by])
  humans nobody loves => show(thing[race == "human", not ~loves])
  yrsa's battles that the silver hand did not win => show(thing_3[combatant("Yrsa"), not won_by("Silver Hand")])
  battles deadlier than long night => show(thing_3[casualties > of(casualties, "Long Night")])
  who's older, nym or orrec => show(top(thing[label in ["Nym", "Orrec"]], age))
  total dead in battles at seagate => show(thing_3[fought_at("Seagate")], sum(casualties))
  wins per faction => show(thing_3, count(thing_3), by(won_by))
  weapons that have had 2 bearers => show(thing_2[count(wielded_by) == 2])
  name every smith => show(forged_by)
  who betrayed kael => lacks("betrayed")
  in which chapter is borin killed => lacks("chapter")
  which dragons fought at red ford => lacks("dragons")
  what metal is wolfsbane made of => lacks("metal")
  mirren's father => lacks("father")
  enchanted weapons forged by dorn => lacks("enchanted")
