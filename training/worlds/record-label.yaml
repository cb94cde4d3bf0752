graph: typed
tables:
  City:
    name: {each: [Tromso, Porto, Leeds, Graz, Lille, Turku]}
    population: 60000..900000
  Musician:
    name: {each: [Ana Brandt, Kofi Sayle, Lio Marchetti, Yuna Park, Ed Rourke, Tove Lund, Sami Haddad, Bea Quint, Noor Aziz]}
    born in: -> City
    birth year: 1950..2000
    taught by: -> Musician ?
  Album:
    name: {each: [Low Tide, Paper Moons, Glasshouse, North Road, Ember, Slow Parade, Blue Hours, Kites, Salt and Iron, Overgrown]}
    performer: -> Musician 1..3
    produced by: -> Musician
    released: 1985..2024
    style: [folk, jazz, punk]
headings:
  performer: [features, played by]
  style: [genre, kind]
questions: |
  who produced Ember => show(produced_by.of("Ember"))
  what did Yuna Park produce => show(album[produced_by("Yuna Park")])
  albums that Ed Rourke plays on => show(album[performer("Ed Rourke")])
  where were the players on Kites born => show(born_in.of(performer.of("Kites")))
  when did the albums produced by Ana Brandt come out => show(album[produced_by("Ana Brandt")], released)
  which albums share a performer with Glasshouse => show(album[same(performer, "Glasshouse")])
  who produced the albums that have the same producer as Ember => show(produced_by.of(album[same(produced_by, "Ember")]))
  who has produced the most albums => show(top(musician, count(~produced_by)))
  which album has the most performers => show(top(album, count(performer)))
  list all producers => show(produced_by)
  who never produced anything => show(musician[not ~produced_by])
  musicians on jazz albums who were born in Porto => show(performer.of(album[style == "jazz"])[born_in("Porto")])
  albums per decade => show(album, count(album), by(decade(released)))
  albums from the 90s => show(album[released == "90s"])
  did Tove Lund play on Kites => whether(album[label == "Kites", performer("Tove Lund")])
  who mixed Low Tide => lacks("mixed")
