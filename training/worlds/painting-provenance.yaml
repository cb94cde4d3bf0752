graph: typed
tables:
  Country:
    name: {each: [Spain, Denmark, Mexico, Austria, France]}
  Movement:
    name: {each: [Cubism, Realism, Symbolism, Fauvism, Baroque]}
  Museum:
    name: {each: [Aldane Gallery, Casa Miralta, Nordhus, Palais Verrier, Stein Collection, Harbour Museum]}
    situated_in: -> Country
    annual_visitors: 20000..3000000
  Painter:
    name: {each: [Elsa Rovira, Mads Thorn, Camille Dufay, Iker Solano, Greta Weil, Anton Pell, Lupe Arriaga, Henri Valcourt, Signe Aaby]}
    citizen_of: -> Country
    movement: -> Movement 1..2
    pupil_of: -> Painter ?
    birth_year: 1780..1900
  Motif:
    name: {each: [horses, ships, flowers, mountains, dancers, fruit]}
  Painting:
    name: {each: [Blue Interior, The Red Shawl, Morning at Skagen, Idle Hands, Storm Study, Girl with Lantern, The Toll Gate, Yellow Field, Last Supper Table, Dusk, The Card Players, Open Window, Low Water]}
    painted_by: -> Painter
    formerly_attributed_to: -> Painter ?
    held_by: -> Museum
    exhibited_at: -> Museum 0..3
    depicts: -> Motif 1..2
    medium: [oil, watercolour, tempera]
    width_cm: 20..320
    insured_value: 50000..9000000
headings:
  situated_in: [country, loc]
  annual_visitors: [attendance, vis_yr]
  citizen_of: [nationality, ctz]
  pupil_of: [studied_under, teacher]
  painted_by: [artist, creator]
  held_by: [owner, collection]
  exhibited_at: [shown_at, exh]
  depicts: [subject, shows]
  medium: [technique, mat]
  insured_value: [valuation, ins_val]
questions: |
  blue interior is by whom => show(painted_by.of("Blue Interior"))
  works by elsa rovira => show(painting[painted_by("Elsa Rovira")])
  where can i see the red shawl => show(held_by.of("The Red Shawl"))
  what does nordhus own => show(painting[held_by("Nordhus")])
  where has idle hands been exhibited => show(exhibited_at.of("Idle Hands"))
  pictures that have been shown at casa miralta => show(painting[exhibited_at("Casa Miralta")])
  paintings of horses => show(painting[depicts("horses")])
  what does storm study show => show(depicts.of("Storm Study"))
  who taught mads thorn => show(pupil_of.of("Mads Thorn"))
  whom did mads thorn teach => show(painter[pupil_of("Mads Thorn")])
  list the cubists => show(painter[movement("Cubism")])
  greta weil belonged to which school => show(movement.of("Greta Weil"))
  danish artists => show(painter[citizen_of("Denmark")])
  Who was Dusk once thought to be by? => show(formerly_attributed_to.of("Dusk"))
  canvases previously credited to anton pell => show(painting[formerly_attributed_to("Anton Pell")])
  galleries in austria => show(museum[situated_in("Austria")])
  how wide is yellow field => show(painting[label == "Yellow Field"], width_cm)
  which country is the toll gate kept in => show(situated_in.of(held_by.of("The Toll Gate")))
  museums holding a lupe arriaga => show(held_by.of(painting[painted_by("Lupe Arriaga")]))
  what subjects did camille dufay paint => show(depicts.of(painting[painted_by("Camille Dufay")]))
  who painted ships => show(painted_by.of(painting[depicts("ships")]))
  symbolist paintings => show(painting[painted_by(painter[movement("Symbolism")])])
  works by pupils of henri valcourt => show(painting[painted_by(painter[pupil_of("Henri Valcourt")])])
  the painter of open window studied under who => show(pupil_of.of(painted_by.of("Open Window")))
  signe aaby's teacher's paintings => show(painting[painted_by(pupil_of.of("Signe Aaby"))])
  iker solano's compatriots => show(painter[same(citizen_of, "Iker Solano")])
  fellow pupils of greta weil => show(painter[same(pupil_of, "Greta Weil")])
  what hangs in the same collection as low water => show(painting[same(held_by, "Low Water")])
  paintings by spanish artists held in french museums => show(painting[painted_by(painter[citizen_of("Spain")]), held_by(museum[situated_in("France")])])
  nationalities of the artists in the stein collection => show(citizen_of.of(painted_by.of(painting[held_by("Stein Collection")])))
  when was the artist behind girl with lantern born => show(painted_by.of("Girl with Lantern"), birth_year)
  flower paintings in oil => show(painting[depicts("flowers"), medium == "oil"])
  does palais verrier own anything by anton pell => whether(painting[held_by("Palais Verrier"), painted_by("Anton Pell")])
  anything with the same motif as the card players => show(painting[same(depicts, "The Card Players")])
  how many watercolours does the aldane gallery have => show(painting[medium == "watercolour", held_by("Aldane Gallery")], count(painting))
  in how many museums has dusk been on show => show(exhibited_at.of("Dusk"), count(museum))
  who painted the most valuable work => show(painted_by.of(top(painting, insured_value)))
  most exhibited painting => show(top(painting, count(exhibited_at)))
  which museum owns the most => show(top(museum, count(~held_by)))
  widest picture in the most visited museum => show(top(painting[held_by(top(museum, annual_visitors))], width_cm))
  who had the most students => show(top(painter, count(~pupil_of)))
  the two most popular motifs => show(top(motif, count(~depicts), 2))
  earliest born realist => show(bottom(painter[movement("Realism")], birth_year))
  never exhibited works => show(painting[not exhibited_at])
  painters with no teacher => show(painter[not pupil_of])
  shown at nordhus but not owned by nordhus => show(painting[exhibited_at("Nordhus"), not held_by("Nordhus")])
  artists who aren't mexican => show(painter[not citizen_of("Mexico")])
  what is worth more than the red shawl => show(painting[insured_value > of(insured_value, "The Red Shawl")])
  museums busier than casa miralta => show(museum[annual_visitors > of(annual_visitors, "Casa Miralta")])
  what are elsa rovira's paintings worth altogether => show(painting[painted_by("Elsa Rovira")], sum(insured_value))
  total insured value for each owner => show(painting, sum(insured_value), by(held_by))
  painters in more than one movement => show(painter[count(movement) > 1])
  what percentage of the paintings show dancers => show(painting, share(count(painting), depicts("dancers")))
  which movement has the fewest painters => show(bottom(movement, count(~movement)))
  when was blue interior painted => lacks("when")
  who restored storm study => lacks("restored")
  sculptures by iker solano => lacks("sculptures")
  stolen paintings of horses => lacks("stolen")
  who were the surrealists => lacks("surrealists")
  entry fee at the museum that has dusk => lacks("entry fee")
