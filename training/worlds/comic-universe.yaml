graph: typed
tables:
  Creator:
    name: {each: [Dex Halloran, Mika Stroh, Lena Pruitt, Omar Vance, Tess Kowal, Rudy Amado, Bree Nakata, Walt Iverson]}
    nationality: [American, Belgian, Japanese, British]
  Team:
    name: {each: [Night Watchers, Iron Circle, Storm League, The Outcasts, Dawn Patrol]}
    formed: 1960..2015
  Power:
    name: {each: [flight, telepathy, invisibility, super strength, healing, shapeshifting]}
  Character:
    name: {each: [Captain Cinder, Moth, Doctor Null, Quickthorn, Lady Vesper, Gridlock, Red Heron, Tinman Zero, Frostline, The Usher, Kid Comet]}
    memberOf: -> Team 0..2
    hasPower: -> Power 1..3
    enemyOf: -> Character 0..3
    createdBy: -> Creator
    alignment: [hero, villain]
    heightCm: 140..230
  Comic:
    name: {each: [Zero Hour Blues, City of Wires, Ashfall, The Last Signal, Cold Front, Masks Off, Deep Vault, Twin Suns, Dead Air, Paper Tigers, Blackout]}
    scriptedBy: -> Creator
    drawnBy: -> Creator 1..2
    features: -> Character 1..4
    coverPrice: 1.50..9.99
    copiesSold: 4000..400000
    onSaleDate: 2012-01-01..2025-05-01
headings:
  memberOf: [belongsTo, affiliation]
  hasPower: [ability, pwr]
  enemyOf: [fights, foe]
  createdBy: [inventedBy, orig_by]
  scriptedBy: [writer, script]
  drawnBy: [artist, pencils]
  features: [hasCharacter, cast]
  coverPrice: [cost, prc]
  copiesSold: [sales, units]
  onSaleDate: [released, rel_dt]
questions: |
  who drew ashfall => show(drawn_by.of("Ashfall"))
  Who wrote City of Wires? => show(scripted_by.of("City of Wires"))
  issues illustrated by mika stroh => show(comic[drawn_by("Mika Stroh")])
  lady vesper appears in what => show(comic[features("Lady Vesper")])
  who's in deep vault => show(features.of("Deep Vault"))
  what can gridlock do => show(power.of("Gridlock"))
  who can fly => show(character[power("flight")])
  iron circle roster => show(character[member_of("Iron Circle")])
  which team is moth on => show(member_of.of("Moth"))
  who came up with doctor null => show(created_by.of("Doctor Null"))
  omar vance's creations => show(character[created_by("Omar Vance")])
  frostline's enemies => show(enemy_of.of("Frostline"))
  who is an enemy of kid comet => show(character[enemy_of("Kid Comet")])
  how tall is the usher => show(character[label == "The Usher"], height_cm)
  how much does masks off cost => show(comic[label == "Masks Off"], cover_price)
  is red heron in the storm league => whether(character[label == "Red Heron", member_of("Storm League")])
  name all the bad guys => show(character[alignment == "villain"])
  quickthorn's teammates => show(character[same(member_of, "Quickthorn")])
  who has shared an issue with captain cinder => show(character[same(~features, "Captain Cinder")])
  characters with a power in common with moth => show(character[same(power, "Moth")])
  what powers do the night watchers have => show(power.of(character[member_of("Night Watchers")]))
  comics featuring dawn patrol members => show(comic[features(character[member_of("Dawn Patrol")])])
  who has drawn tinman zero => show(drawn_by.of(comic[features("Tinman Zero")]))
  artists who worked on tess kowal's scripts => show(drawn_by.of(comic[scripted_by("Tess Kowal")]))
  the enemies of gridlock's enemies => show(enemy_of.of(enemy_of.of("Gridlock")))
  what else did the writer of blackout write => show(comic[same(scripted_by, "Blackout")])
  the characters in cold front were created by whom => show(created_by.of(features.of("Cold Front")))
  books scripted by the creator of frostline => show(comic[scripted_by(created_by.of("Frostline"))])
  teams with a telepath => show(member_of.of(character[power("telepathy")]))
  villains appearing in twin suns => show(features.of("Twin Suns")[alignment == "villain"])
  nationality of dead air's artists => show(drawn_by.of("Dead Air"), nationality)
  comics drawn by a belgian => show(comic[drawn_by(creator[nationality == "Belgian"])])
  which teams do the foes of lady vesper belong to => show(member_of.of(enemy_of.of("Lady Vesper")))
  issues with both moth and doctor null => show(comic[features("Moth"), features("Doctor Null")])
  written by dex halloran drawn by lena pruitt => show(comic[scripted_by("Dex Halloran"), drawn_by("Lena Pruitt")])
  how many heroes have super strength => show(character[alignment == "hero", power("super strength")], count(character))
  how many powers has kid comet got => show(power.of("Kid Comet"), count(power))
  who has the most appearances => show(top(character, count(~features)))
  biggest team => show(top(team, count(~member_of)))
  rarest superpower => show(bottom(power, count(~power)))
  who wrote the best seller => show(scripted_by.of(top(comic, copies_sold)))
  members of the oldest team => show(character[member_of(bottom(team, formed))])
  powers of the character with the most enemies => show(power.of(top(character, count(enemy_of))))
  first appearance of red heron => show(bottom(comic[features("Red Heron")], on_sale_date))
  loners who aren't on any team => show(character[not member_of])
  heroes that cannot fly => show(character[alignment == "hero", not power("flight")])
  issues with no villain in them => show(comic[not features(character[alignment == "villain"])])
  creators who draw but have never scripted => show(creator[~drawn_by, not ~scripted_by])
  what outsold paper tigers => show(comic[copies_sold > of(copies_sold, "Paper Tigers")])
  who's taller moth or gridlock => show(top(character[label in ["Moth", "Gridlock"]], height_cm))
  total sales of comics rudy amado drew since 2018 => show(comic[drawn_by("Rudy Amado"), on_sale_date >= 2018], sum(copies_sold))
  copies sold by writer => show(comic, sum(copies_sold), by(scripted_by))
  anyone with three or more powers? => whether(character[count(power) >= 3])
  each character and how many comics they are in => show(character, label, count(~features))
  what is moth's secret identity => lacks("secret identity")
  who lettered ashfall => lacks("lettered")
  characters with x-ray vision => lacks("x-ray vision")
  who leads the iron circle => lacks("leads")
  how much does the tallest villain weigh => lacks("weigh")
  hardcover comics drawn by bree nakata => lacks("hardcover")
