graph: typed
tables:
  City:
    name: {each: [Venice, Prague, Dresden, Naples, Lyon, Seville, Riga]}
    population: 200000..1400000
  Theatre:
    name: {each: [Teatro Aurelio, Hofoper, Salle Mignon, Corona, Lyric Hall, Teatro Belmonte, Odeon]}
    located in: -> City
    seats: 450..2800
  Composer:
    name: {each: [Aldo Ferrante, Clara Weisz, Emil Dorn, Jules Marais, Vera Lisko, Tomas Hradek, Nino Salvi]}
    birthplace: -> City
    studied under: -> Composer ?
    born: 1760..1880
  Singer:
    name: {each: [Mira Castell, Ivo Brandl, Rosa Tedesco, Leon Achebe, Dagny Moe, Paolo Renzi, Edith Kwan, Boris Malek, Ines Prado]}
    voice: [soprano, tenor, baritone, mezzo]
    fee: 1500..22000
  Opera:
    name: {each: [La Sirena, The Winter Bride, Orsolo, Der Falke, Zaira, The Glassblower, Il Corvo, Melisande, King Harald, Night Market, Fiammetta, The Exile]}
    composed by: -> Composer
    premiered at: -> Theatre
    cast: -> Singer 1..4
    premiere year: 1800..1930
    duration min: 70..280
    acts: 1..5
    performances: 4..900
    sung in: [Italian, German, French, Czech]
headings:
  seats: [capacity, cap]
  birthplace: [born in, pob]
  studied under: [pupil of, teacher]
  voice: [voice type, fach]
  composed by: [music by, author]
  premiered at: [first staged at, venue]
  cast: [features, performer]
  duration min: [running time, mins]
  sung in: [language, lang]
questions: |
  who wrote la sirena => show(composed_by.of("La Sirena"))
  works by clara weisz => show(opera[composed_by("Clara Weisz")])
  where was orsolo first staged => show(premiered_at.of("Orsolo"))
  who sings in der falke => show(cast.of("Der Falke"))
  how long is the winter bride => show(opera[label == "The Winter Bride"], duration_min)
  what language is zaira in => show(opera[label == "Zaira"], sung_in)
  where is emil dorn from => show(birthplace.of("Emil Dorn"))
  who taught vera lisko => show(studied_under.of("Vera Lisko"))
  pupils of aldo ferrante => show(composer[studied_under("Aldo Ferrante")])
  how many people does the hofoper hold => show(theatre[label == "Hofoper"], seats)
  what has mira castell appeared in => show(opera[cast("Mira Castell")])
  opera houses in prague => show(theatre[located_in("Prague")])
  name the tenors => show(singer[voice == "tenor"])
  what does leon achebe charge => show(singer[label == "Leon Achebe"], fee)
  when did il corvo open => show(opera[label == "Il Corvo"], premiere_year)
  most often staged opera => show(top(opera, performances))
  How many operas are in German? => show(opera[sung_in == "German"], count(opera))
  any one act pieces => whether(opera[acts == 1])
  smallest venue => show(bottom(theatre, seats))
  did jules marais write melisande => whether(opera[label == "Melisande", composed_by("Jules Marais")])
  operas in order of first performance => show(opera, asc(premiere_year))
  what kind of voice has dagny moe => show(singer[label == "Dagny Moe"], voice)
  what had its first night at the salle mignon => show(opera[premiered_at("Salle Mignon")])
  average running time by language => show(opera, mean(duration_min), by(sung_in))
  where was the composer of the longest opera born => show(birthplace.of(composed_by.of(top(opera, duration_min))))
  what else did the composer of fiammetta write => show(opera[same(composed_by, "Fiammetta")])
  who sings in the other operas by the man who wrote king harald => show(cast.of(opera[same(composed_by, "King Harald")]))
  how long are the operas that opened in the same house as the exile => show(opera[same(premiered_at, "The Exile")], duration_min)
  which operas premiered in venice => show(opera[premiered_at(theatre[located_in("Venice")])])
  how big is the theatre where the most performed opera opened => show(premiered_at.of(top(opera, performances)), seats)
  what did the students of emil dorn compose => show(opera[composed_by(composer[studied_under("Emil Dorn")])])
  who taught the teacher of tomas hradek => show(studied_under.of(studied_under.of("Tomas Hradek")))
  best paid singer in the shortest opera => show(top(cast.of(bottom(opera, duration_min)), fee))
  total fees for the cast of night market => show(cast.of("Night Market"), sum(fee))
  how many operas were written by composers born in naples => show(opera[composed_by(composer[birthplace("Naples")])], count(opera))
  operas without a soprano => show(opera[not cast(singer[voice == "soprano"])])
  which houses never hosted a premiere => show(theatre[not ~premiered_at])
  most prolific composer => show(top(composer, count(opera)))
  how many people live in the city with the largest opera house => show(located_in.of(top(theatre, seats)), population)
  whose music has rosa tedesco sung => show(composed_by.of(opera[cast("Rosa Tedesco")]))
  who composed the operas that share a singer with the glassblower => show(composed_by.of(opera[same(cast, "The Glassblower")]))
  in what city did the earliest opera premiere => show(located_in.of(premiered_at.of(bottom(opera, premiere_year))))
  longest work by the earliest born composer => show(top(opera[composed_by(bottom(composer, born))], duration_min))
  composers from the same town as nino salvi => show(composer[same(birthplace, "Nino Salvi")])
  which opera has the biggest cast => show(top(opera, count(cast)))
  italian operas not by aldo ferrante => show(opera[sung_in == "Italian", not composed_by("Aldo Ferrante")])
  how many times in all have the operas featuring the most expensive singer been performed => show(opera[cast(top(singer, fee))], sum(performances))
  have ivo brandl and edith kwan ever sung together => whether(opera[cast("Ivo Brandl"), cast("Edith Kwan")])
  baritones in french operas => show(cast.of(opera[sung_in == "French"])[voice == "baritone"])
  singers who are in at least 3 operas => show(singer[count(opera) >= 3])
  total seating of the theatres in the most populous city => show(theatre[located_in(top(city, population))], sum(seats))
  which composers had no pupils => show(composer[not ~studied_under])
  what premiered between 1850 and 1880 at houses with over 1000 seats => show(opera[between(premiere_year, 1850, 1880), premiered_at(theatre[seats > 1000])])
  when was the writer of zaira born => show(composed_by.of("Zaira"), born)
  who wrote the libretto for orsolo => lacks("libretto")
  who conducted the longest opera => lacks("conducted")
  when did the teacher of vera lisko die => lacks("die")
  operas sung in russian => lacks("russian")
  how old is the best paid tenor => lacks("old")
  what did puccini write => lacks("puccini")
