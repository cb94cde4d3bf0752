tables:
  creel:
    rownames: id
    date: 2023-03-01..2025-06-10
    who: [Arne, Bettina, Colm, Dagny, Ewan, Farid]
    spp: [brown_trout, n_pike, perch, mirror_carp, roach]
    bait: [worm, fly, spinner, corn]
    spot: [weir, old.mill, reeds, jetty]
    len: 12..95
    wt: 0.1..9.0
    girth: 8..55 ?
    depth: 0.5..7.0
    w.temp: 4..22
    a.temp: 0..30
    fight: 1..25
    kept: [1, 0]
headings:
  who: [angler, ang]
  spp: [species, sp]
  bait: [lure, bt]
  spot: [site, loc]
  len: [length, tl]
  wt: [weight, mass]
  kept: [retained, keep]
questions: |
  how many fish were caught => show(creel, count(creel))
  who caught the most => show(top(who, count(creel)))
  what did the heaviest fish weigh => show(creel, max(wt))
  who landed the heaviest one => show(top(creel, wt), who)
  how many pike => show(creel[spp == "n_pike"], count(creel))
  average length of a trout => show(creel[spp == "brown_trout"], mean(len))
  what's the best bait for carp, by number caught => show(top(bait[spp == "mirror_carp"], count(creel)))
  how many were thrown back => show(creel[not kept], count(creel))
  what kinds of fish are in the river => show(spp)
  catches by spot => show(creel, count(creel), by(spot))
  how many did Colm catch in 2024 => show(creel[who == "Colm", date == 2024], count(creel))
  total weight per fisherman => show(creel, sum(wt), by(who))
  longest fight => show(creel, max(fight))
  which fish took longest to reel in => show(top(creel, fight))
  how warm was the water on average => show(creel, mean(w_temp))
  coldest air temperature anyone fished in => show(creel, min(a_temp))
  what percent were taken home => show(creel, share(count(creel), kept))
  perch caught on worms at the weir => show(creel[spp == "perch", bait == "worm", spot == "weir"])
  when was the last catch => show(creel, max(date))
  catches per month in 2024 => show(creel[date == 2024], count(creel), by(year_month(date)))
  which species is biggest on average by weight => show(top(spp, mean(wt)))
  has Dagny ever caught a pike => whether(creel[who == "Dagny", spp == "n_pike"])
  how deep are roach found on average => show(creel[spp == "roach"], mean(depth))
  how many of each species did each angler get => show(creel, count(creel), by(spp), by(who))
  five longest fish => show(top(creel, len, 5))
  how many came from the mill => show(creel[spot == "old.mill"], count(creel))
  anything caught last month? => whether(creel[date == "last month"])
  fish without a girth measurement => show(creel[missing(girth)])
  Ewan's personal best weight => show(creel[who == "Ewan"], max(wt))
  how many anglers are there => show(creel, count(who))
  most productive place to fish => show(top(spot, count(creel)))
  specimens longer than 80 => show(creel[len > 80])
  are fish on spinners heavier than on flies, on average => whether(creel, mean(wt, bait == "spinner") > mean(wt, bait == "fly"))
  median weight => show(creel, median(wt))
  how many times was sweetcorn the bait => show(creel[bait == "corn"], count(creel))
  what has Bettina caught => show(spp[who == "Bettina"])
  how many so far this year => show(creel[date == "this year"], count(creel))
  heaviest of each species => show(top(creel, wt), by(spp))
  trout over 40 long that Arne kept => show(creel[spp == "brown_trout", len > 40, who == "Arne", kept])
  release rate by species => show(creel, share(count(creel), not kept), by(spp))
  which day of the week gives the most catches => show(top(weekday(date), count(creel)))
  how often was the water warmer than the air => show(creel[w_temp > a_temp], count(creel))
  species and weight of the shortest fish => show(bottom(creel, len), spp, wt)
  least successful bait => show(bottom(bait, count(creel)))
  fattest girth on a carp => show(creel[spp == "mirror_carp"], max(girth))
  yearly totals of fish landed => show(creel, count(creel), by(year(date)))
  who's caught more than 20 => show(who[count(creel) > 20])
  weekend catches off the jetty => show(creel[date == "weekend", spot == "jetty"])
  when did Farid first catch something => show(creel[who == "Farid"], min(date))
  average length and weight by bait => show(creel, mean(len), mean(wt), by(bait))
  leaderboard of anglers by number of fish => show(creel, count(creel), by(who), desc(count(creel)))
  total weight of what was kept from the reeds => show(creel[kept, spot == "reeds"], sum(wt))
  how many salmon were caught => lacks("salmon")
  how old was the biggest pike => lacks("old")
  what rod does Colm use => lacks("rod")
  average wind speed => lacks("wind speed")
  how many female trout => lacks("female")
  fish caught on maggots => lacks("maggots")
  how many got away => lacks("got away")
  water pH at the weir => lacks("pH")
