tables:
  liveability:
    City: {each: [Vienna, Osaka, Lisbon, Calgary, Medellin, Nairobi, Tallinn, Busan, Lyon, Montevideo, Durban]}
    Edition: {each: [2019, 2021, 2022, 2023, 2024]}
    Region: {by: City, keys: [Vienna, Osaka, Lisbon, Calgary, Medellin, Nairobi, Tallinn, Busan, Lyon, Montevideo, Durban], values: [Europe, Asia_Pacific, Europe, N_America, LatAm, Africa, Europe, Asia_Pacific, Europe, LatAm, Africa]}
    Position: 1..140
    Overall: 40.0..99.0
    Safety Idx: 20..95
    Health Idx: 30..98
    Edu Idx: 30..98
    Rent 1br: 300..2400
    Net Salary: 400..5200
    Traffic Mins: 15..75
    PM25: 4.0..60.0
    Sun Hrs: 1400..3200
    Green Pct: 5..55
    Pop: 400000..5000000
    Net Migr: -30000..60000
headings:
  Position: [Rank, pos]
  Edition: [Year, yr]
  Overall: [Total Score, score]
  Traffic Mins: [Travel To Work Minutes, ttw_min]
  PM25: [Air Pollution, pm2_5]
  Net Salary: [Monthly Pay, sal_net]
questions: |
  which city came first in 2023 => show(bottom(liveability[edition == 2023], position))
  safest place in 2024 => show(top(liveability[edition == 2024], safety_idx))
  top 3 cities by average score over the years => show(top(city, mean(overall), 3))
  what's the highest Lisbon has ever ranked => show(liveability[city == "Lisbon"], min(position))
  how much is a flat in Osaka, 2022 => show(liveability[city == "Osaka", edition == 2022], rent_1br)
  longest commute on record => show(liveability, max(traffic_mins))
  who had the longest commute in 2021 => show(top(liveability[edition == 2021], traffic_mins))
  cleanest air 2024 => show(bottom(liveability[edition == 2024], pm_25))
  how many towns are tracked => show(liveability, count(city))
  where did more people leave than arrive in 2022 => show(liveability[net_migr < 0, edition == 2022])
  average take-home pay by continent => show(liveability, mean(net_salary), by(region))
  sunniest city on average => show(top(city, mean(sun_hrs)))
  how many people lived in Nairobi in 2019 => show(liveability[city == "Nairobi", edition == 2019], pop)
  European cities 2024 rent under 1200 safety above 60 => show(liveability[region == "Europe", edition == 2024, rent_1br < 1200, safety_idx > 60])
  Vienna's placing each year => show(liveability[city == "Vienna"], edition, position)
  best schools in Latin America in 2023 => show(top(liveability[region == "LatAm", edition == 2023], edu_idx))
  how many times was Calgary ranked 20 or better => show(liveability[city == "Calgary", position <= 20], count(liveability))
  rent as a percentage of pay per metro in 2024 => show(liveability[edition == 2024], label, percent(rent_1br, net_salary))
  worst ranked in the latest edition => show(top(liveability[latest(edition)], position))
  how much did rent go up in Tallinn from 2019 to 2024 => show(liveability[city == "Tallinn"], rise(mean(rent_1br), edition == 2019, edition == 2024))
  greenest five of 2022 => show(top(liveability[edition == 2022], green_pct, 5))
  which cities are in Africa => show(city[region == "Africa"])
  biggest outflow of people in any one year, the figure => show(liveability, min(net_migr))
  which city gained the most migrants in total => show(top(city, sum(net_migr)))
  mean smog by year => show(liveability, mean(pm_25), by(edition))
  is Lyon safer than Busan on average => whether(liveability, mean(safety_idx, city == "Lyon") > mean(safety_idx, city == "Busan"))
  number of cities per region => show(liveability, count(city), by(region))
  2023 table in rank order => show(liveability[edition == 2023], asc(position))
  highest scorer of each year => show(top(liveability, overall), by(edition))
  healthcare and education marks for Durban 2021 => show(liveability[city == "Durban", edition == 2021], health_idx, edu_idx)
  cheapest rent ever seen in Asia => show(liveability[region == "Asia_Pacific"], min(rent_1br))
  where do people earn the most in 2024 => show(top(liveability[edition == 2024], net_salary))
  places with over 2 million residents in 2023 => show(liveability[pop > 2000000, edition == 2023])
  did Medellin ever score above 90 => whether(liveability[city == "Medellin", overall > 90])
  what years are covered => show(edition)
  entries where rent exceeds the wage => show(liveability[rent_1br > net_salary])
  median commute 2022 => show(liveability[edition == 2022], median(traffic_mins))
  combined population by region in 2024 => show(liveability[edition == 2024], sum(pop), by(region))
  in which year did Montevideo score best => show(top(liveability[city == "Montevideo"], overall), edition)
  most dangerous location of 2019 => show(bottom(liveability[edition == 2019], safety_idx))
  cities whose average rent tops 1500 => show(city[mean(rent_1br) > 1500])
  how many had commutes under 30 minutes in 2024 => show(liveability[traffic_mins < 30, edition == 2024], count(liveability))
  which part of the world has the best medical care on average => show(top(region, mean(health_idx)))
  most hours of sunshine in a year => show(liveability, max(sun_hrs))
  rows per region and year => show(liveability, count(liveability), by(region), by(edition))
  all Busan's numbers for 2024 => show(liveability[city == "Busan", edition == 2024], everything)
  average position for every city, best on top => show(liveability, mean(position), by(city), asc(mean(position)))
  most money left after rent in 2023, which city => show(top(liveability[edition == 2023], net_salary - rent_1br))
  what percent of entries have pollution above 25 => show(liveability, share(count(liveability), pm_25 > 25))
  Lisbon or Lyon, which was cheaper to rent in 2021 => show(bottom(liveability[city in ["Lisbon", "Lyon"], edition == 2021], rent_1br))
  North American avg park coverage => show(liveability[region == "N_America"], mean(green_pct))
  least populous in 2021, name only => show(bottom(liveability[edition == 2021], pop))
  rainiest city in 2023 => lacks("rainiest")
  price to buy an apartment in Vienna => lacks("price to buy")
  where did Toronto rank in 2022 => lacks("Toronto")
  unemployment by region => lacks("unemployment")
  which country has the best average score => lacks("country")
  best culture score 2024 => lacks("culture")
  Middle East cities with rent under 900 => lacks("Middle East")
  noise pollution in Osaka => lacks("noise")
