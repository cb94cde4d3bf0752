graph: untyped
tables:
  Person:
    name: {each: [Irina Valk, Mateo Orsini, Celeste Amadi, Anton Reve, Yumi Laurent, Piers Galloway, Nadia Brun, Emil Sorokin, Odile Marchand, Rafael Stine, Lotte Haas, Kwame Deller]}
  Style:
    name: {each: [romantic, neoclassical, contemporary, character]}
  Theme:
    name: {each: [fairy tales, war, jealousy, the seasons, myth]}
  Ballet:
    name: {each: [The Heron Bride, Ash Waltzes, Winter Orchard, Four Doors, La Marelle, The Clockmaker, Tidal, Silver Birches, Night Fair, Ariadne Alone, Red Thread, The Paper Prince, Vespers, Stone Garden]}
    choreographer: -> Person 1..2
    music by: -> Person 1..2
    danced by: -> Person 2..4
    costumes by: -> Person 1..2
    dance style: -> Style
    theme: -> Theme 1..2
    premiered: 1935..2023
headings:
  choreographer: [choreographed by, choreo]
  music by: [composer, score]
  danced by: [dancer, cast]
  costumes by: [costume designer, cost_des]
  dance style: [idiom, style]
  theme: [about, subj]
  premiered: [premiere year, yr]
questions: |
  La Marelle, in what years did other ballets by its composer open => show(thing[same(music_by, "La Marelle")], premiered)
  who choreographed Ash Waltzes => show(choreographer.of("Ash Waltzes"))
  the Winter Orchard composer => show(music_by.of("Winter Orchard"))
  Irina Valk danced in what => show(thing[danced_by("Irina Valk")])
  Mateo Orsini choreographed ballets => show(thing[choreographer("Mateo Orsini")])
  Four Doors was costumed by whom => show(costumes_by.of("Four Doors"))
  who performs in La Marelle => show(danced_by.of("La Marelle"))
  Tidal had its first night in which year => show(thing[label == "Tidal"], premiered)
  what is Red Thread about => show(theme.of("Red Thread"))
  Vespers is danced in what style => show(dance_style.of("Vespers"))
  works scored by Emil Sorokin => show(thing[music_by("Emil Sorokin")])
  Lotte Haas designed the outfits for which pieces => show(thing[costumes_by("Lotte Haas")])
  fairy tale ballets => show(thing[theme("fairy tales")])
  Night Fair, who made the steps => show(choreographer.of("Night Fair"))
  what is Nadia Brun the composer of => show(thing[music_by("Nadia Brun")])
  in how many works has Kwame Deller danced => show(thing[danced_by("Kwame Deller")], count(thing))
  whose score is used for Stone Garden => show(music_by.of("Stone Garden"))
  ballet with the biggest cast => show(top(thing, count(danced_by)))
  romantic pieces premiered before 1970 => show(thing[dance_style("romantic"), premiered < 1970])
  did Yumi Laurent dance in Silver Birches => whether(thing[label == "Silver Birches", danced_by("Yumi Laurent")])
  who has danced with Celeste Amadi => show(dancer[same(~danced_by, "Celeste Amadi")])
  Anton Reve co-choreographed with whom => show(choreographer[same(~choreographer, "Anton Reve")])
  composers who shared a score with Emil Sorokin => show(music_by[same(~music_by, "Emil Sorokin")])
  who wrote the music for Piers Galloway choreographed works => show(music_by.of(thing[choreographer("Piers Galloway")]))
  ballets danced by Odile Marchand were choreographed by who => show(choreographer.of(thing[danced_by("Odile Marchand")]))
  Rafael Stine scored ballets are about what => show(theme.of(thing[music_by("Rafael Stine")]))
  who wore Lotte Haas's costumes on stage => show(danced_by.of(thing[costumes_by("Lotte Haas")]))
  The Clockmaker composer also composed what => show(thing[same(music_by, "The Clockmaker")])
  other works by the choreographer of Ariadne Alone => show(thing[same(choreographer, "Ariadne Alone")])
  which ballets have dancers in common with Tidal => show(thing[same(danced_by, "Tidal")])
  whoever dressed The Paper Prince dressed what else => show(thing[same(costumes_by, "The Paper Prince")])
  premiere dates of pieces with music by Nadia Brun => show(thing[music_by("Nadia Brun")], premiered)
  Irina Valk has danced in which styles => show(dance_style.of(thing[danced_by("Irina Valk")]))
  choreographers of works on war => show(choreographer.of(thing[theme("war")]))
  what did the Vespers choreographer dance in => show(thing[danced_by(choreographer.of("Vespers"))])
  costume designers for the ballets Yumi Laurent performed => show(costumes_by.of(thing[danced_by("Yumi Laurent")]))
  Mateo Orsini's dance partners => show(dancer[same(~danced_by, "Mateo Orsini")])
  Kwame Deller choreographed pieces opened when => show(thing[choreographer("Kwame Deller")], premiered)
  The Heron Bride shares a composer with what => show(thing[same(music_by, "The Heron Bride")])
  when did the other ballets by the Ash Waltzes choreographer premiere => show(thing[same(choreographer, "Ash Waltzes")], premiered)
  who danced in works that share a composer with Four Doors => show(danced_by.of(thing[same(music_by, "Four Doors")]))
  the ballets whose dancers also danced La Marelle are in which styles => show(dance_style.of(thing[same(danced_by, "La Marelle")]))
  pieces costumed by the Night Fair costume designer were choreographed by whom => show(choreographer.of(thing[same(costumes_by, "Night Fair")]))
  themes of the other scores by the Red Thread composer => show(theme.of(thing[same(music_by, "Red Thread")]))
  Stone Garden, who composed for its choreographer's other works => show(music_by.of(thing[same(choreographer, "Stone Garden")]))
  the Silver Birches cast also appeared in ballets from which years => show(thing[same(danced_by, "Silver Birches")], premiered)
  who did the wardrobe for ballets with the same choreographer as Winter Orchard => show(costumes_by.of(thing[same(choreographer, "Winter Orchard")]))
  Tidal composer composed ballets have who as choreographer => show(choreographer.of(thing[same(music_by, "Tidal")]))
  what are works having a dancer in common with The Heron Bride about => show(theme.of(thing[same(danced_by, "The Heron Bride")]))
  performers in the other pieces by whoever choreographed Vespers => show(danced_by.of(thing[same(choreographer, "Vespers")]))
  first performance years of ballets sharing a costumier with Ariadne Alone => show(thing[same(costumes_by, "Ariadne Alone")], premiered)
  what have people who danced with Anton Reve choreographed => show(thing[choreographer(dancer[same(~danced_by, "Anton Reve")])])
  who scored the ballets choreographed by dancers of The Clockmaker => show(music_by.of(thing[choreographer(danced_by.of("The Clockmaker"))]))
  style of the ballets by the same composer as The Paper Prince => show(dance_style.of(thing[same(music_by, "The Paper Prince")]))
  the dancers of Ash Waltzes also danced to music by whom => show(music_by.of(thing[same(danced_by, "Ash Waltzes")]))
  who co-choreographed with the Four Doors choreographer => show(choreographer[same(~choreographer, choreographer.of("Four Doors"))])
  works dressed by the person who dressed Red Thread deal with what => show(theme.of(thing[same(costumes_by, "Red Thread")]))
  who conducted Tidal => lacks("conducted")
  running time of the Irina Valk danced ballets => lacks("running time")
  who wrote the libretto for the other ballets by the Vespers composer => lacks("libretto")
