tables:
  wetlands:
    wet_cd: id W-
    name: {each: [Amber Marsh, Bittern Flats, Crane Pool, Dune Lagoon, Eel Fen, Flax Delta, Grey Mere, Heron Pans, Ibis Lake]}
    ctry: [Spain, Morocco, Poland, Turkey]
    area_ha: 40..9000
    prot: [Y, N]
  birds:
    ring_no: id B-
    name: {each: [Adebar, Bruna, Cosmo, Dunja, Elio, Frida, Gonzo, Hedda, Iker, Jolka, Kasimir, Luz]}
    sex: [M, F]
    wt_g: 2300..4400
    hatch_yr: 2012..2023
  legs:
    rows: 40
    leg_no: id L-
    ring_no: -> birds
    src: -> wetlands
    dst: -> wetlands
    dep_dt: 2022-01-01..2025-05-01
    km: 60..2400
    n_days: 1..25
headings:
  ctry: [country, nat]
  area_ha: [area (ha), ha]
  prot: [protected, rsv]
  wt_g: [weight (g), mass]
  km: [distance, dist]
questions: |
  How many legs departed from Amber Marsh? => show(leg[src("Amber Marsh")], count(leg))
  Count the legs with Amber Marsh as source. => show(leg[src("Amber Marsh")], count(leg))
  How many legs arrived at Ibis Lake? => show(leg[dst("Ibis Lake")], count(leg))
  Give the number of journeys whose destination is Ibis Lake. => show(leg[dst("Ibis Lake")], count(leg))
  Show the bird name, source and destination of every leg. => show(leg, bird.name, src, dst)
  For each leg, what is the name of the bird, where did it set off and where did it land? => show(leg, bird.name, src, dst)
  Which wetland has the most arrivals? Give its name and country. => show(top(wetland, count(~dst)), wetland.name, ctry)
  Return name and country of the most frequent destination. => show(top(wetland, count(~dst)), wetland.name, ctry)
  From which wetland do most legs start? => show(top(wetland, count(~src)))
  Find the wetland with the greatest number of departures. => show(top(wetland, count(~src)))
  Which wetlands have no departures? => show(wetland[not ~src])
  List wetlands that are never the source of a leg. => show(wetland[not ~src])
  Where did Bruna fly to? => show(dst.of(leg[bird.name == "Bruna"]))
  Give the destination wetlands of the bird named Bruna. => show(dst.of(leg[bird.name == "Bruna"]))
  Which birds left from Eel Fen? => show(bird[leg[src("Eel Fen")]])
  Show the storks with a leg starting at Eel Fen. => show(bird[leg[src("Eel Fen")]])
  Count the legs from Poland to Turkey. => show(leg[src(wetland[ctry == "Poland"]), dst(wetland[ctry == "Turkey"])], count(leg))
  How many journeys began at a Polish wetland and finished at a Turkish one? => show(leg[src(wetland[ctry == "Poland"]), dst(wetland[ctry == "Turkey"])], count(leg))
  What is the average distance for each destination? => show(leg, mean(km), by(dst))
  By arrival wetland, find the mean km. => show(leg, mean(km), by(dst))
  Which bird flew farthest in total? Show name and sex. => show(top(bird, sum(km)), bird.name, sex)
  Give the name and sex of the bird with the largest sum of km. => show(top(bird, sum(km)), bird.name, sex)
  Which birds never arrived at Crane Pool? => show(bird[not leg[dst("Crane Pool")]])
  List birds without a leg to Crane Pool. => show(bird[not leg[dst("Crane Pool")]])
  Which wetlands had fewer than 4 arrivals? => show(wetland[count(~dst) < 4])
  Find wetlands that are the destination of less than four legs. => show(wetland[count(~dst) < 4])
  Which birds have flown to both Grey Mere and Flax Delta? => show(bird[leg[dst("Grey Mere")], also(leg[dst("Flax Delta")])])
  Find birds that arrived at Grey Mere and also arrived at Flax Delta. => show(bird[leg[dst("Grey Mere")], also(leg[dst("Flax Delta")])])
  How many legs ended in a protected wetland? => show(leg[dst(wetland[prot])], count(leg))
  Count journeys whose destination is protected. => show(leg[dst(wetland[prot])], count(leg))
  Where did the slowest leg, by days, begin? => show(src.of(top(leg, n_days)))
  Show the source of the leg with the highest number of days. => show(src.of(top(leg, n_days)))
  How many different birds departed from Dune Lagoon? => show(leg[src("Dune Lagoon")], count(bird))
  Count the distinct storks on legs out of Dune Lagoon. => show(leg[src("Dune Lagoon")], count(bird))
  List names and weights of female birds, heaviest first. => show(bird[sex == "F"], bird.name, wt_g, desc(wt_g))
  For birds of sex F, show name and weight in descending weight. => show(bird[sex == "F"], bird.name, wt_g, desc(wt_g))
  What is the total area of wetlands per country? => show(wetland, sum(area_ha), by(ctry))
  For each country add up the hectares. => show(wetland, sum(area_ha), by(ctry))
  From where do birds come to Heron Pans? => show(src.of(leg[dst("Heron Pans")]))
  List the source wetlands of legs arriving at Heron Pans. => show(src.of(leg[dst("Heron Pans")]))
  Give each wetland's name with its numbers of departures and arrivals. => show(wetland, wetland.name, count(~src), count(~dst))
  How many days did legs from Bittern Flats to Amber Marsh take on average? => show(leg[src("Bittern Flats"), dst("Amber Marsh")], mean(n_days))
  Show the countries of the wetlands that Cosmo departed from. => show(src.of(leg[bird.name == "Cosmo"]), ctry)
  Which destination is most common among males? => show(top(dst[sex == "M"], count(leg)))
  List the ring numbers and names of birds with more than 3 legs. => show(bird[count(leg) > 3], bird.ring_no, bird.name)
  Which birds are heavier than Hedda? => show(bird[wt_g > of(wt_g, "Hedda")])
  What are the departure dates of legs to the largest wetland? => show(leg[dst(top(wetland, area_ha))], dep_dt)
  For each sex, give the number of birds and their mean weight. => show(bird, count(bird), mean(wt_g), by(sex))
  Which Spanish wetlands are not protected? => show(wetland[ctry == "Spain", not prot])
  Show source, destination and km of the 5 shortest legs by distance. => show(bottom(leg, km, 5), src, dst, km)
  How many legs were flown by birds hatched after 2018? => show(leg[hatch_yr > 2018], count(leg))
  Which wetlands saw more departures than arrivals? => show(wetland[count(~src) > count(~dst)])
  Which birds flew to Morocco in 2023? => show(bird[leg[dst(wetland[ctry == "Morocco"]), dep_dt == 2023]])
  Count the different sources and the different destinations of Frida's legs. => show(leg[bird.name == "Frida"], count(src), count(dst))
  List the wetlands whose area is below average. => show(wetland[area_ha < mean(area_ha)])
  Which hatch year is the most common? => show(top(hatch_yr, count(bird)))
  Show the longest distance flown from each source. => show(leg, max(km), by(src))
  Are there birds with no legs recorded? => whether(bird[not leg])
  What is the wingspan of birds arriving at Eel Fen? => lacks("wingspan")
  How many legs out of Crane Pool had a tailwind? => lacks("tailwind")
