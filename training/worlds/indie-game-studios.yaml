graph: untyped
tables:
  Company:
    name: {each: [Mothlight, Big Turnip, Pixel Ferry, Kobold Labs, Red Anorak, Ninefold, Soft Comet, Hollow Oak, Tinderbox Interactive, Glasswing, Blue Yak, Lowtide Media]}
  Genre:
    name: {each: [puzzle, roguelike, racing, platformer, strategy]}
  Language:
    name: {each: [Japanese, German, Turkish, Russian, French]}
  Game:
    name: {each: [Moss Knight, Orbit Diner, Deep Parcel, Lantern Run, Goat Tactics, Rust Valley, Tiny Tyrant, Echo Mine, Sky Plumber, Frostline, Cardboard Kingdom, Night Ferry, Spore Garden, Drift County]}
    developer: -> Company 1..2
    publisher: -> Company 1..2
    ported_by: -> Company 1..2
    has_genre: -> Genre 1..2
    available_in: -> Language 1..3
    release_year: 2004..2025
headings:
  developer: [developed_by, dev]
  publisher: [published_by, pub]
  ported_by: [porting studio, port]
  has_genre: [category, genre]
  available_in: [language, langs]
  release_year: [launched, rel_yr]
questions: |
  games that have a publisher in common with Goat Tactics are available in which languages => show(available_in.of(thing[same(publisher, "Goat Tactics")]))
  who made Moss Knight => show(developer.of("Moss Knight"))
  Orbit Diner was put out by who => show(publisher.of("Orbit Diner"))
  Mothlight developed games => show(thing[developer("Mothlight")])
  Big Turnip published what => show(thing[publisher("Big Turnip")])
  who did the port of Deep Parcel => show(ported_by.of("Deep Parcel"))
  what sort of game is Goat Tactics => show(genre.of("Goat Tactics"))
  Frostline launched when => show(thing[label == "Frostline"], release_year)
  Echo Mine can be played in which languages => show(available_in.of("Echo Mine"))
  list roguelikes => show(thing[genre("roguelike")])
  the Sky Plumber devs => show(developer.of("Sky Plumber"))
  titles ported by Blue Yak => show(thing[ported_by("Blue Yak")])
  Ninefold, what are they the studio behind => show(thing[developer("Ninefold")])
  what's localised into Turkish => show(thing[available_in("Turkish")])
  how many releases has Glasswing published => show(thing[publisher("Glasswing")], count(thing))
  which company publishes Rust Valley => show(publisher.of("Rust Valley"))
  Hollow Oak was the porting house for what => show(thing[ported_by("Hollow Oak")])
  newest puzzle game => show(top(thing[genre("puzzle")], release_year))
  games Kobold Labs both developed and published => show(thing[developer("Kobold Labs"), publisher("Kobold Labs")])
  top 3 publishers by number of games => show(top(publisher, count(~publisher), 3))
  who publishes Pixel Ferry developed games => show(publisher.of(thing[developer("Pixel Ferry")]))
  games published by Red Anorak were made by whom => show(developer.of(thing[publisher("Red Anorak")]))
  what genres does Soft Comet develop => show(genre.of(thing[developer("Soft Comet")]))
  Lowtide Media ported titles come in what languages => show(available_in.of(thing[ported_by("Lowtide Media")]))
  who has co-developed with Mothlight => show(developer[same(~developer, "Mothlight")])
  Glasswing co-published with which companies => show(publisher[same(~publisher, "Glasswing")])
  studios that worked on a port together with Blue Yak => show(porter[same(~ported_by, "Blue Yak")])
  more from the makers of Tiny Tyrant => show(thing[same(developer, "Tiny Tyrant")])
  the Lantern Run publisher also published what => show(thing[same(publisher, "Lantern Run")])
  Spore Garden has a porter in common with which games => show(thing[same(ported_by, "Spore Garden")])
  same dev as Drift County => show(thing[same(developer, "Drift County")])
  launch years of the games Big Turnip put out as publisher => show(thing[publisher("Big Turnip")], release_year)
  who makes racing games => show(developer.of(thing[genre("racing")]))
  what has the Night Ferry developer ported => show(thing[ported_by(developer.of("Night Ferry"))])
  Ninefold made games got ported by who => show(ported_by.of(thing[developer("Ninefold")]))
  publishers with something available in Japanese => show(publisher.of(thing[available_in("Japanese")]))
  Hollow Oak developed titles shipped when => show(thing[developer("Hollow Oak")], release_year)
  which games are the same genre as Frostline => show(thing[same(genre, "Frostline")])
  developers of the stuff ported by Tinderbox Interactive => show(developer.of(thing[ported_by("Tinderbox Interactive")]))
  what genres are the other games by the makers of Moss Knight => show(genre.of(thing[same(developer, "Moss Knight")]))
  games sharing a publisher with Orbit Diner came out when => show(thing[same(publisher, "Orbit Diner")], release_year)
  who developed the games whose porter also ported Echo Mine => show(developer.of(thing[same(ported_by, "Echo Mine")]))
  the Goat Tactics studio also made games published by whom => show(publisher.of(thing[same(developer, "Goat Tactics")]))
  languages for titles from the same publisher as Rust Valley => show(available_in.of(thing[same(publisher, "Rust Valley")]))
  Cardboard Kingdom, when did its developer's other games launch => show(thing[same(developer, "Cardboard Kingdom")], release_year)
  who ported games that have a developer in common with Deep Parcel => show(ported_by.of(thing[same(developer, "Deep Parcel")]))
  Sky Plumber publisher published games are of what type => show(genre.of(thing[same(publisher, "Sky Plumber")]))
  which studios made the rest of the Tiny Tyrant publisher's catalogue => show(developer.of(thing[same(publisher, "Tiny Tyrant")]))
  games ported by the company that ported Frostline were released in which years => show(thing[same(ported_by, "Frostline")], release_year)
  the other games of the Lantern Run devs are playable in what => show(available_in.of(thing[same(developer, "Lantern Run")]))
  publishers of titles with the same porting studio as Night Ferry => show(publisher.of(thing[same(ported_by, "Night Ferry")]))
  what did Kobold Labs's co-developers publish => show(thing[publisher(developer[same(~developer, "Kobold Labs")])])
  genres of games developed by the publisher of Spore Garden => show(genre.of(thing[developer(publisher.of("Spore Garden"))]))
  who handled ports for games sharing publishers with Drift County => show(ported_by.of(thing[same(publisher, "Drift County")]))
  who co-published with the Echo Mine publisher => show(publisher[same(~publisher, publisher.of("Echo Mine"))])
  kinds of game that the Moss Knight porters also ported => show(genre.of(thing[same(ported_by, "Moss Knight")]))
  what was ported by the publishers of Soft Comet developed games => show(thing[ported_by(publisher.of(thing[developer("Soft Comet")]))])
  who scored the soundtrack of Frostline => lacks("scored the soundtrack")
  which consoles are Mothlight developed games on => lacks("consoles")
  prices of games by the makers of Orbit Diner => lacks("prices")
