graph: typed
tables:
  Town:
    name: {each: [Brackwater, Eldham, Port Sorrel, Kingsferry, Marlock, Dunmere, Ashgate, Vellin, Norcross, Tarrow, Saltby, Highcombe]}
    population: 2000..900000
    elevation_m: 0..2100
  Province:
    name: {each: [Westmarch, Calder, Ostrava Reach, Lowfen, Harrowdale, Sunmark, Tirrel, Greyshore]}
    seat: -> Town
    hasTown: -> Town 1..3
    adjoins: -> Province 1..3
    area_km2: 3000..120000
    inhabitants: 100000..6000000
  Lake:
    name: {each: [Lake Orm, Mirrormere, Lake Senna, Blackpool Tarn, Lake Ivel, Stillwater]}
    liesIn: -> Province 1..2
    max_depth_m: 5..400
  Road:
    name: {each: [Amber Way, Old Salt Road, Coast Highway, Pilgrim Trail, Northern Turnpike, Drovers Lane, Ridgeway]}
    crosses: -> Province 1..4
    startsAt: -> Town
    endsAt: -> Town
    length_km: 30..1400
headings:
  seat: [capital, seatOfGovernment]
  hasTown: [includes, settlement]
  adjoins: [borders, neighbour]
  liesIn: [locatedIn, within]
  crosses: [passesThrough, traverses]
  startsAt: [origin, beginsIn]
  endsAt: [terminus, destination]
  elevation_m: [altitude (m), elev]
  area_km2: [size (km2), sq_km]
  max_depth_m: [depth (m), dmax]
questions: |
  what is the seat of government of westmarch => show(seat.of("Westmarch"))
  eldham is the capital of what => show(province[seat("Eldham")])
  which provinces adjoin calder => show(province[adjoins("Calder")])
  lowfen's neighbours => show(adjoins.of("Lowfen"))
  towns in harrowdale => show(town.of("Harrowdale"))
  marlock is in which province => show(province[town("Marlock")])
  where is lake orm => show(lies_in.of("Lake Orm"))
  sunmark lakes => show(lake[lies_in("Sunmark")])
  the amber way passes through what => show(crosses.of("Amber Way"))
  roads running through tirrel => show(road[crosses("Tirrel")])
  where does the pilgrim trail begin => show(starts_at.of("Pilgrim Trail"))
  Which routes terminate at Saltby? => show(road[ends_at("Saltby")])
  how deep is mirrormere => show(lake[label == "Mirrormere"], max_depth_m)
  how many people live in dunmere => show(town[label == "Dunmere"], population)
  how many people live in greyshore => show(province[label == "Greyshore"], inhabitants)
  how high up is highcombe => show(town[label == "Highcombe"], elevation_m)
  does the ridgeway go through calder => whether(road[label == "Ridgeway", crosses("Calder")])
  capitals of the provinces next to sunmark => show(seat.of(province[adjoins("Sunmark")]))
  population of tirrel's capital => show(seat.of("Tirrel"), population)
  lakes in provinces crossed by the coast highway => show(lake[lies_in(crosses.of("Coast Highway"))])
  what roads cross the province governed from vellin => show(road[crosses(province[seat("Vellin")])])
  neighbours of westmarch's neighbours => show(adjoins.of(adjoins.of("Westmarch")))
  what other lakes are in the same province as stillwater => show(lake[same(lies_in, "Stillwater")])
  where do the roads leaving kingsferry end up => show(ends_at.of(road[starts_at("Kingsferry")]))
  roads starting at the seat of ostrava reach => show(road[starts_at(seat.of("Ostrava Reach"))])
  the old salt road ends in which province => show(province[town(ends_at.of("Old Salt Road"))])
  towns of the provinces lake senna lies in => show(town.of(lies_in.of("Lake Senna")))
  provinces bordering the one that contains ashgate => show(province[adjoins(province[town("Ashgate")])])
  roads that finish at the same place as drovers lane => show(road[same(ends_at, "Drovers Lane")])
  area of the provinces along the northern turnpike => show(crosses.of("Northern Turnpike"), area_km_2)
  is there a road from norcross to tarrow => whether(road[starts_at("Norcross"), ends_at("Tarrow")])
  what touches both calder and lowfen => show(province[adjoins("Calder"), adjoins("Lowfen")])
  altitude of the capitals of provinces bordering harrowdale => show(seat.of(province[adjoins("Harrowdale")]), elevation_m)
  how many provinces does the amber way cross => show(crosses.of("Amber Way"), count(province))
  province with the most neighbours => show(top(province, count(adjoins)))
  seat of the largest province => show(seat.of(top(province, area_km_2)))
  biggest town in westmarch => show(top(town.of("Westmarch"), population))
  the deepest lake lies where => show(lies_in.of(top(lake, max_depth_m)))
  longest road through the most populous province => show(top(road[crosses(top(province, inhabitants))], length_km))
  smallest capital => show(bottom(seat, population))
  which province do the most roads pass through => show(top(province, count(~crosses)))
  most densely populated province => show(top(province, inhabitants / area_km_2))
  largest province bordering the smallest province => show(top(province[adjoins(bottom(province, area_km_2))], area_km_2))
  provinces without a lake => show(province[not ~lies_in])
  towns that aren't a seat of government => show(town[not ~seat])
  roads that avoid sunmark => show(road[not crosses("Sunmark")])
  how many provinces do not border tirrel => show(province[not adjoins("Tirrel")], count(province))
  towns higher than port sorrel => show(town[elevation_m > of(elevation_m, "Port Sorrel")])
  which is longer the ridgeway or the coast highway => show(top(road[label in ["Ridgeway", "Coast Highway"]], length_km))
  total population of the provinces adjoining greyshore => show(province[adjoins("Greyshore")], sum(inhabitants))
  lakes shared by more than one province => show(lake[count(lies_in) > 1])
  provinces whose capital has over 500000 people => show(province[seat(town[population > 500000])])
  length of the pilgrim trail in miles => show(road[label == "Pilgrim Trail"], convert(length_km, "miles"))
  every province with its capital => show(province, label, seat)
  who governs westmarch => lacks("who governs")
  which rivers run through calder => lacks("rivers")
  surface temperature of lake ivel => lacks("surface temperature")
  toll roads crossing lowfen => lacks("toll")
  highest mountain in the largest province => lacks("mountain")
  when was brackwater founded => lacks("founded")
