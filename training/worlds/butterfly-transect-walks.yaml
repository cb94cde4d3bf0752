tables:
  walks:
    rows: 280
    walk.id: id
    site: [Chalk Bank, Otter Fen, Hazel Copse, Long Meadow, Quarry Top, Gull Dunes]
    hab: {by: site, keys: [Chalk Bank, Otter Fen, Hazel Copse, Long Meadow, Quarry Top, Gull Dunes], values: [grassland, wetland, woodland, grassland, scrub, coastal]}
    obsr: [Maud, Terry, Anil, Fern, Josie]
    date: 2021-04-01..2025-06-12
    temp: 11.0..31.0 ?
    wind: 0..6
    sky: [sunny, cloudy, hazy]
    dur.min: 20..120
    n.bfly: 0..240
    n.spp: 0..19
    n.bees: 0..90 ?
    grazed: [1, 0]
    rain: [0, 1]
headings:
  site: [reserve, loc]
  hab: [habitat, veg.type]
  obsr: [recorder, volunteer]
  date: [survey date, dt]
  temp: [air temperature, t.air]
  wind: [wind force, bft]
  sky: [weather, wx]
  dur.min: [duration, mins]
  n.bfly: [butterflies, butterfly.count]
  n.spp: [species seen, richness]
  n.bees: [bees, bee.ct]
  grazed: [livestock, grz]
  rain: [rained, wet]
questions: |
  how many surveys were done => show(walk, count(walk))
  how many butterflies were seen altogether => show(walk, sum(n_bfly))
  how many bees did they spot in total => show(walk, sum(n_bees))
  what places do they go to => show(site)
  who went out most often => show(top(obsr, count(walk)))
  how many times did it rain => show(walk[rain], count(walk))
  how long does an outing last on average => show(walk, mean(dur_min))
  how hot did it get => show(walk, max(temp))
  most kinds of butterfly seen in one go => show(walk, max(n_spp))
  how many trips to Otter Fen => show(walk[site == "Otter Fen"], count(walk))
  how many butterflies do you see on a typical walk => show(walk, mean(n_bfly))
  how many visits found no butterflies => show(walk[n_bfly == 0], count(walk))
  the 5 best walks for butterflies => show(top(walk, n_bfly, 5))
  how many people do the counting => show(walk, count(obsr))
  how often was it sunny => show(walk[sky == "sunny"], count(walk))
  when did Maud last go out => show(walk[obsr == "Maud"], max(date))
  how many are missing the temperature => show(walk[missing(temp)], count(walk))
  visits for each type of habitat => show(walk, count(walk), by(hab))
  windiest walk => show(top(walk, wind))
  how many outings in 2022 => show(walk[date == 2022], count(walk))
  which spot gets visited least => show(bottom(site, count(walk)))
  how many were on land with livestock => show(walk[grazed], count(walk))
  show walks longer than 110 minutes => show(walk[dur_min > 110])
  where do you see the most butterflies on average => show(top(site, mean(n_bfly)))
  how many butterflies did Terry count => show(walk[obsr == "Terry"], sum(n_bfly))
  what percent of the trips were wet => show(walk, share(count(walk), rain))
  do you get more butterflies on sunny days than cloudy ones, on average => whether(walk, mean(n_bfly, sky == "sunny") > mean(n_bfly, sky == "cloudy"))
  which year had the most butterflies => show(top(year(date), sum(n_bfly)))
  average number of species in the woods => show(walk[hab == "woodland"], mean(n_spp))
  who has spotted the most bees => show(top(obsr, sum(n_bees)))
  avg butterflies grazed vs ungrazed => show(walk, mean(n_bfly), by(grazed))
  how many bees at Chalk Bank last year => show(walk[site == "Chalk Bank", date == "last year"], sum(n_bees))
  how many times were there more bees than butterflies => show(walk[n_bees > n_bfly], count(walk))
  which reserve is warmest on average => show(top(site, mean(temp)))
  has Anil ever been to Gull Dunes => whether(walk[obsr == "Anil", site == "Gull Dunes"])
  what share of walks turned up over 100 butterflies => show(walk, share(count(walk), n_bfly > 100))
  when was the most butterflies counted on a walk => show(top(walk, n_bfly), date)
  who takes longer on average, Fern or Josie => show(top(obsr[obsr in ["Fern", "Josie"]], mean(dur_min)))
  butterfly totals by place => show(walk, sum(n_bfly), by(site))
  how many dry walks were warmer than 25 degrees => show(walk[not rain, temp > 25], count(walk))
  how many minutes has Josie put in => show(walk[obsr == "Josie"], sum(dur_min))
  median butterfly count in July => show(walk[date == "July"], median(n_bfly))
  top 2 habitats for variety of species on average => show(top(hab, mean(n_spp), 2))
  how many grassland surveys had at least 10 species => show(walk[hab == "grassland", n_spp >= 10], count(walk))
  how did butterfly numbers change from 2022 to 2024, in percent => show(walk, growth(sum(n_bfly), date == 2022, date == 2024))
  what percent of all the butterflies were at Long Meadow => show(walk, share(sum(n_bfly), site == "Long Meadow"))
  each volunteer's most visited place => show(top(site, count(walk)), by(obsr))
  on sunny days with wind under 3, which site averages the most butterflies => show(top(site[sky == "sunny", wind < 3], mean(n_bfly)))
  places with more than 5000 butterflies in total => show(site[sum(n_bfly) > 5000])
  who gets rained on the highest percentage of the time => show(top(obsr, share(count(walk), rain)))
  how many more bees were found at Quarry Top than Hazel Copse => show(walk, excess(sum(n_bees), site == "Quarry Top", site == "Hazel Copse"))
  order the sites by 2023 butterfly total, biggest first => show(walk[date == 2023], sum(n_bfly), by(site), desc(sum(n_bfly)))
  how many hazy walks did Maud do => show(walk[sky == "hazy", obsr == "Maud"], count(walk))
  how warm is it on average when it rains => show(walk[rain], mean(temp))
  how many dragonflies were seen => lacks("dragonflies")
  how humid was it on average => lacks("humid")
  how many red admirals at Chalk Bank => lacks("red admirals")
  how many walks were on moorland => lacks("moorland")
  which site is highest above sea level => lacks("above sea level")
  how old is Terry => lacks("old")
