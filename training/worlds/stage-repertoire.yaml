graph: typed
tables:
  City:
    name: {each: [Bristol, Ghent, Toronto, Adelaide, Cork]}
  Theatre:
    name: {each: [The Lyric, Old Granary, Corn Exchange, Pavilion, The Roundel, Dockside Studio, Royal Albion]}
    located in: -> City
    seats: 80..1600
  Person:
    name: {each: [Edith Crane, Paolo Whitlock, Nia Farrow, Gus Adeyemi, Marta Bell, Leon Sisk, Orla Hume, Viktor Dane, Cleo Rand, Ben Achterberg, Sunita Roe]}
    spouse: -> Person ?
    hometown: -> City
    age: 22..84
  Play:
    name: {each: [The Tin Duke, Supper at Nine, A Quiet Siege, Widows and Kings, The Lodger Returns, Half Moon Street, Bitter Almonds, The Understudy, Rain on Sunday, Two Chairs, Goodnight Vienna, The Beekeeper]}
    playwright: -> Person
    directed by: -> Person
    stars: -> Person 2..4
    premiered at: -> Theatre
    form: [comedy, tragedy, musical, farce]
    running time (min): 60..210
    opening night: 2005-01-01..2025-04-01
    performances: 8..600
headings:
  located in: [city, loc]
  seats: [capacity, cap]
  spouse: [married to, partner]
  playwright: [written by, dramatist]
  directed by: [director, dir]
  stars: [cast member, actor]
  premiered at: [first staged at, venue]
  form: [genre, typ]
  running time (min): [duration (min), len_min]
  opening night: [premiere date, open_dt]
questions: |
  who wrote the tin duke => show(playwright.of("The Tin Duke"))
  supper at nine director => show(directed_by.of("Supper at Nine"))
  what has nia farrow acted in => show(play[stars("Nia Farrow")])
  what has nia farrow directed => show(play[directed_by("Nia Farrow")])
  Plays penned by Edith Crane, please. => show(play[playwright("Edith Crane")])
  cast of bitter almonds => show(stars.of("Bitter Almonds"))
  two chairs opened where => show(premiered_at.of("Two Chairs"))
  two chairs opened when => show(play[label == "Two Chairs"], opening_night)
  shows first staged at the old granary => show(play[premiered_at("Old Granary")])
  who is leon sisk married to => show(spouse.of("Leon Sisk"))
  venues in ghent => show(theatre[located_in("Ghent")])
  where is orla hume from => show(hometown.of("Orla Hume"))
  the roundel is in which city => show(located_in.of("The Roundel"))
  how many people does the lyric hold => show(theatre[label == "The Lyric"], seats)
  was gus adeyemi in the beekeeper => whether(play[label == "The Beekeeper", stars("Gus Adeyemi")])
  give me all the directors => show(directed_by)
  who has acted alongside marta bell => show(person[same(~stars, "Marta Bell")])
  viktor dane's co-stars => show(person[same(~stars, "Viktor Dane")])
  actors directed by cleo rand => show(stars.of(play[directed_by("Cleo Rand")]))
  who has directed cleo rand => show(directed_by.of(play[stars("Cleo Rand")]))
  in what city did a quiet siege premiere => show(located_in.of(premiered_at.of("A Quiet Siege")))
  toronto premieres => show(play[premiered_at(theatre[located_in("Toronto")])])
  plays starring paolo whitlock's wife => show(play[stars(spouse.of("Paolo Whitlock"))])
  the spouse of the director of rain on sunday => show(spouse.of(directed_by.of("Rain on Sunday")))
  how old is the author of the understudy => show(playwright.of("The Understudy"), age)
  what else opened at the same theatre as widows and kings => show(play[same(premiered_at, "Widows and Kings")])
  productions sharing a cast member with half moon street => show(play[same(stars, "Half Moon Street")])
  theatres in sunita roe's home town => show(theatre[located_in(hometown.of("Sunita Roe"))])
  comedy playwrights => show(playwright.of(play[form == "comedy"]))
  where are the actors in edith crane's plays from => show(hometown.of(stars.of(play[playwright("Edith Crane")])))
  what did the writer of goodnight vienna direct => show(play[directed_by(playwright.of("Goodnight Vienna"))])
  musicals with someone from cork in the cast => show(play[form == "musical", stars(person[hometown("Cork")])])
  who directed the plays that opened in bristol => show(directed_by.of(play[premiered_at(theatre[located_in("Bristol")])]))
  Who was in both The Tin Duke and Two Chairs? => show(stars.of("The Tin Duke")[(~stars)("Two Chairs")])
  how big is the cast of the lodger returns => show(stars.of("The Lodger Returns"), count(person))
  ben achterberg has directed how many tragedies => show(play[directed_by("Ben Achterberg"), form == "tragedy"], count(play))
  busiest actor => show(top(person, count(~stars)))
  which play has the largest cast => show(top(play, count(stars)))
  what premiered at the biggest theatre => show(play[premiered_at(top(theatre, seats))])
  youngest actor in supper at nine => show(bottom(stars.of("Supper at Nine"), age))
  who directed the most performed play => show(directed_by.of(top(play, performances)))
  city with the most theatres => show(top(city, count(~located_in)))
  who is unmarried => show(person[not spouse])
  theatres that never had a premiere => show(theatre[not ~premiered_at])
  playwrights who don't act => show(playwright[not ~stars])
  farces without leon sisk => show(play[form == "farce", not stars("Leon Sisk")])
  plays that opened before bitter almonds => show(play[opening_night < of(opening_night, "Bitter Almonds")])
  does the pavilion seat more than the corn exchange => whether(theatre[label == "Pavilion", seats > of(seats, "Corn Exchange")])
  orla hume plays under 120 minutes => show(play[stars("Orla Hume"), running_time_min < "120 minutes"])
  how many plays has each director done => show(play, count(play), by(directed_by))
  average age of the cast of a quiet siege => show(stars.of("A Quiet Siege"), mean(age))
  who has appeared in more than 3 productions => show(person[count(~stars) > 3])
  longest play at each venue => show(top(play, running_time_min), by(premiered_at))
  how many different actors has marta bell directed => show(stars.of(play[directed_by("Marta Bell")]), count(person))
  who designed the costumes for the tin duke => lacks("designed the costumes")
  ticket prices at the lyric => lacks("ticket prices")
  which role did nia farrow play in two chairs => lacks("role")
  theatres in madrid => lacks("madrid")
  viktor dane's children => lacks("children")
  best reviewed comedy => lacks("best reviewed")
