graph: untyped
tables:
  Emirate:
    name: {each: [Qesh, Dahran, Al Miraj, Sabkha, Tirmiz, Zafar, Khessim, Ubar]}
    subjects: 20000..700000
    extent: 3000..120000
    neighbours: -> Emirate 1..3
  Oasis:
    name: {each: [Bir Sama, Seven Palms, Ain Tala, Jadida, Mirzuk, Sweetwater, Nakhl, Ghadir, Tamrit, Last Well, Rimal, Siwat]}
    within: -> Emirate
    inhabitants: 60..18000
    wells: 1..40
    altitude: 10..1300
  Road:
    name: {each: [Salt Road, Incense Way, Pilgrim Track, Amber Trail, Kings Highway, Dune Path, Copper Road]}
    passes: -> Oasis 2..5
    distance: 90..2200
    toll: 2..60
  Merchant:
    name: {each: [Yusuf Tal, Samira Odeh, Karim Bey, Leyla Nur, Idris Faro, Zaynab Rais, Omar Sill]}
    travels: -> Road 1..3
    home: -> Oasis
    camels: 6..400
    cargo: [silk, dates, spices]
headings:
  subjects: [population, pop]
  extent: [area, sq_km]
  neighbours: [borders, adj]
  within: [lies in, partOf]
  passes: [goes through, via]
  distance: [length, km]
  toll: [fee, levy]
  travels: [uses, plies]
questions: |
  where is bir sama => show(within.of("Bir Sama"))
  what stops are on the salt road => show(passes.of("Salt Road"))
  which routes lead through jadida => show(thing_3[passes("Jadida")])
  how long is the incense way => show(thing_3[label == "Incense Way"], distance)
  what does it cost to use the dune path => show(thing_3[label == "Dune Path"], toll)
  how many people live at seven palms => show(pass_[label == "Seven Palms"], inhabitants)
  how big is dahran => show(thing[label == "Dahran"], extent)
  what borders tirmiz => show(neighbours.of("Tirmiz"))
  where does karim bey live => show(home.of("Karim Bey"))
  what does leyla nur trade in => show(thing_2[label == "Leyla Nur"], cargo)
  who uses the pilgrim track => show(thing_2[travels("Pilgrim Track")])
  which roads does yusuf tal take => show(travels.of("Yusuf Tal"))
  oases in sabkha => show(pass_[within("Sabkha")])
  how high up is tamrit => show(pass_[label == "Tamrit"], altitude)
  who owns the most camels => show(top(thing_2, camels))
  shortest route => show(bottom(thing_3, distance))
  most populous emirate => show(top(thing, subjects))
  who carries silk => show(thing_2[cargo == "silk"])
  How many oases have more than 10 wells? => show(pass_[wells > 10], count(pass_))
  does the amber trail reach nakhl => whether(thing_3[label == "Amber Trail", passes("Nakhl")])
  who comes from mirzuk => show(thing_2[home("Mirzuk")])
  how many camels are there in all => show(thing_2, sum(camels))
  population of zafar => show(thing[label == "Zafar"], subjects)
  how many stops does the copper road make => show(passes.of("Copper Road"), count(pass_))
  which emirates does the longest road cross => show(within.of(passes.of(top(thing_3, distance))))
  biggest oasis in the largest emirate => show(top(pass_[within(top(thing, extent))], inhabitants))
  how many people live along the salt road => show(passes.of("Salt Road"), sum(inhabitants))
  what places does samira odeh pass on her routes => show(passes.of(travels.of("Samira Odeh")))
  how big is the emirate with the highest oasis => show(within.of(top(pass_, altitude)), extent)
  which roads meet the incense way at some oasis => show(thing_3[same(passes, "Incense Way")])
  how many wells do the other oases in the same emirate as ghadir have in total => show(pass_[same(within, "Ghadir")], sum(wells))
  where do the traders who share a road with idris faro live => show(home.of(thing_2[same(travels, "Idris Faro")]))
  what do the people from the same oasis as omar sill carry => show(thing_2[same(home, "Omar Sill")], cargo)
  oases that no road reaches => show(pass_[not ~passes])
  routes that avoid qesh => show(thing_3[not passes(pass_[within("Qesh")])])
  who travels the most expensive road => show(thing_2[travels(top(thing_3, toll))])
  in which emirate does the merchant with the fewest camels live => show(within.of(home.of(bottom(thing_2, camels))))
  oases in the lands neighbouring al miraj => show(pass_[within(neighbours.of("Al Miraj"))])
  which oasis is on the most roads => show(top(pass_, count(~passes)))
  total tolls on the roads zaynab rais uses => show(travels.of("Zaynab Rais"), sum(toll))
  longest road through the most populous oasis => show(top(thing_3[passes(top(pass_, inhabitants))], distance))
  how many traders go through sweetwater => show(thing_2[travels(thing_3[passes("Sweetwater")])], count(thing_2))
  smallest neighbour of the emirate that rimal is in => show(bottom(neighbours.of(within.of("Rimal")), extent))
  what are the neighbours of the neighbours of khessim => show(neighbours.of(neighbours.of("Khessim")))
  spice traders who dont use the kings highway => show(thing_2[cargo == "spices", not travels("Kings Highway")])
  how long is the road with the most stops => show(top(thing_3, count(passes)), distance)
  which road joins ain tala and last well => show(thing_3[passes("Ain Tala"), passes("Last Well")])
  roads longer than the pilgrim track => show(thing_3[distance > of(distance, "Pilgrim Track")])
  how many camels belong to merchants living in dahran => show(thing_2[home(pass_[within("Dahran")])], sum(camels))
  which emirates have no oasis => show(thing[not ~within])
  average altitude of the stops on the cheapest road => show(passes.of(bottom(thing_3, toll)), mean(altitude))
  which routes do date sellers take => show(travels.of(thing_2[cargo == "dates"]))
  camels by cargo => show(thing_2, sum(camels), by(cargo))
  how many subjects has the emirate with the most oases => show(top(thing, count(~within)), subjects)
  who is the emir of qesh => lacks("emir")
  how hot is the highest oasis => lacks("hot")
  which roads through nakhl have bandits => lacks("bandits")
  who trades in ivory => lacks("ivory")
  how many horses does karim bey own => lacks("horses")
  when was the longest road built => lacks("built")
