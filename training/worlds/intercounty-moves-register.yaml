tables:
  counties:
    cty_cd: id C-
    cname: {each: [Arlen, Brisco, Calder, Dunmere, Eskby, Farrow, Glenholt, Harne, Ister, Jarl]}
    prov: [Upland, Coastal, Lakes]
    pop: 20000..900000
    avg_rent: 400..1600
  households:
    hh_no: id H-
    surname: {each: [Abend, Birkett, Coyle, Dossa, Ekwall, Furlan, Gaunt, Hesse, Ilic, Jessop, Kamara, Lowrie, Mott, Nyberg]}
    n_pers: 1..7
    inc: 14000..120000
    tenure: [owner, renter, lodger]
  moves:
    rows: 40
    mv_no: id M-
    hh_no: -> households
    orig: -> counties
    dest: -> counties
    yr: 2015..2024
    rsn: [work, family, study, retirement]
    dist_km: 15..700
headings:
  prov: [province, prv]
  pop: [population, inhab]
  n_pers: [household size, sz]
  inc: [income, earn]
  rsn: [reason, why]
  dist_km: [distance (km), km]
questions: |
  How many moves were out of Arlen? => show(move[orig("Arlen")], count(move))
  Count the moves with origin county Arlen. => show(move[orig("Arlen")], count(move))
  How many moves were into Calder? => show(move[dest("Calder")], count(move))
  Give the number of moves that have Calder as destination. => show(move[dest("Calder")], count(move))
  Which county is the most popular destination? Show its name and population. => show(top(county, count(~dest)), cname, pop)
  Return name and population of the county with the most arrivals. => show(top(county, count(~dest)), cname, pop)
  Which county do people leave most often? => show(top(county, count(~orig)))
  Find the county that is the origin of the most moves. => show(top(county, count(~orig)))
  Show the surname, origin and destination for every move in 2020. => show(move[yr == 2020], surname, orig, dest)
  For the 2020 moves list the household's surname, where from and where to. => show(move[yr == 2020], surname, orig, dest)
  Which counties has nobody moved to? => show(county[not ~dest])
  List counties that are not the destination of any move. => show(county[not ~dest])
  Where did the Birkett household move to? => show(dest.of(move[surname == "Birkett"]))
  Give the destination counties of moves by surname Birkett. => show(dest.of(move[surname == "Birkett"]))
  Where did those who moved to Eskby come from? => show(orig.of(move[dest("Eskby")]))
  List origin counties of the moves ending in Eskby. => show(orig.of(move[dest("Eskby")]))
  Which counties have more arrivals than departures? => show(county[count(~dest) > count(~orig)])
  Find the counties with more moves in than moves out. => show(county[count(~dest) > count(~orig)])
  Count moves from the Upland province to the Coastal province. => show(move[orig(county[prov == "Upland"]), dest(county[prov == "Coastal"])], count(move))
  How many relocations started in an upland county and ended in a coastal one? => show(move[orig(county[prov == "Upland"]), dest(county[prov == "Coastal"])], count(move))
  What is the average distance for each origin? => show(move, mean(dist_km), by(orig))
  By county of departure, how far is the mean move? => show(move, mean(dist_km), by(orig))
  Which households moved to Harne? Give surname and income. => show(household[move[dest("Harne")]], surname, inc)
  Show the surnames and incomes of households with a move into Harne. => show(household[move[dest("Harne")]], surname, inc)
  List households that have never moved. => show(household[not move])
  Which households do not have any move? => show(household[not move])
  Which households moved both for work and for family? => show(household[rsn == "work", also(rsn == "family")])
  Find households with a work move and a family move. => show(household[rsn == "work", also(rsn == "family")])
  What is the commonest reason for leaving Brisco? => show(top(rsn[orig("Brisco")], count(move)))
  Among moves from Brisco, which reason occurs most? => show(top(rsn[orig("Brisco")], count(move)))
  Show counties with at least 5 departures. => show(county[count(~orig) >= 5])
  Which counties were the origin of five or more moves? => show(county[count(~orig) >= 5])
  Which household has the most persons? => show(top(household, n_pers))
  Find the largest household by size. => show(top(household, n_pers))
  Which household moved the most times? Give its surname and tenure. => show(top(household, count(move)), surname, tenure)
  What are the surname and tenure of the household with the greatest number of moves? => show(top(household, count(move)), surname, tenure)
  List county names and average rents, cheapest first. => show(county, cname, avg_rent, asc(avg_rent))
  Show the name and avg rent of each county in increasing order of rent. => show(county, cname, avg_rent, asc(avg_rent))
  How many distinct destinations are there for retirement moves? => show(move[rsn == "retirement"], count(dest))
  To how many different counties did people move for retirement? => show(move[rsn == "retirement"], count(dest))
  For every county give its name, the number of moves out and the number of moves in. => show(county, cname, count(~orig), count(~dest))
  In which years did someone move from Ister to Jarl? => show(move[orig("Ister"), dest("Jarl")], yr)
  What is the average rent in the destination of the longest move? => show(dest.of(top(move, dist_km)), avg_rent)
  How many moves went to counties with population above 500000? => show(move[dest(county[pop > 500000])], count(move))
  Show the total population of each province. => show(county, sum(pop), by(prov))
  What are the 3 top destinations of renters? => show(top(dest[tenure == "renter"], count(move), 3))
  List the provinces of the counties that were left for study. => show(orig.of(move[rsn == "study"]), prov)
  Which households never moved out of Dunmere? => show(household[not move[orig("Dunmere")]])
  Give the mean and maximum income for each tenure. => show(household, mean(inc), max(inc), by(tenure))
  Which counties have a greater population than Farrow? => show(county[pop > of(pop, "Farrow")])
  Find the reasons of moves out of the most populous county. => show(move[orig(top(county, pop))], rsn)
  Which year had the fewest moves? => show(bottom(yr, count(move)))
  Count moves to or from Glenholt. => show(move[dest("Glenholt") or orig("Glenholt")], count(move))
  List surnames of owners with below average income. => show(household[tenure == "owner", inc < mean(inc)], surname)
  Which counties were a destination in both 2018 and 2022? => show(county[dest.of(move[yr == 2018]), also(dest.of(move[yr == 2022]))])
  Show the number of moves per destination after 2019. => show(move[yr > 2019], count(move), by(dest))
  Which households have exactly 2 moves? => show(household[count(move) == 2])
  Show move numbers and distances for moves longer than 300 km that were not for work. => show(move[dist_km > "300 km", rsn != "work"], mv_no, dist_km)
  What is the unemployment rate of the top destination? => lacks("unemployment rate")
  How many households with a car moved to Arlen? => lacks("with a car")
