tables:
  brewing:
    rows: 60
    batch_no: id B-
    recipe: [Shed Door Pale, Black Dog Stout, Hayloft Wheat, Copper Kettle Bitter, Frostbite Lager]
    brew.date: 2022-01-10..2025-05-01
    bottle.date: brew.date + 10..40
    yeast: [dry_ale, liq_lager, kveik]
    hop.main: [cascade, fuggles, saaz, citra]
    vol.l: 10..40
    grain.kg: 2.0..9.0
    hops.g: 20..300
    temp.min: 9..17
    temp.max: 18..30
    abv: 3.2..8.9
    ibu: 10..85
    cost: $14.00..70.00
    taste: 1..10 ?
    dumped: [Y, N]
headings:
  recipe: [Beer, rcp]
  brew.date: [Brewed On, brewed]
  bottle.date: [Bottled On, pkg_dt]
  hop.main: [Hop Variety, hop]
  vol.l: [Batch Size (L), litres]
  grain.kg: [Malt (kg), grist_kg]
  temp.min: [Ferment Low (C), tmin]
  temp.max: [Ferment High (C), tmax]
  abv: [Alcohol %, alc]
  ibu: [Bitterness, ibus]
  taste: [Tasting Score, score]
questions: |
  how many batches have I made => show(brewing, count(brewing))
  how much beer did I make in 2024 => show(brewing[brew_date == 2024], sum(vol_l))
  how many times have I done the stout => show(brewing[recipe == "Black Dog Stout"], count(brewing))
  which brew was strongest => show(top(brewing, abv))
  highest strength I've got out of kveik => show(brewing[yeast == "kveik"], max(abv))
  how many went down the drain => show(brewing[dumped], count(brewing))
  my go-to hop => show(top(hop_main, count(brewing)))
  what was the original gravity of B-1004 => lacks("original gravity")
  highs and lows for B-1012 => show(brewing[batch_no == "B-1012"], temp_max, temp_min)
  how long from kettle to bottle on average => show(brewing, mean(days(brew_date, bottle_date)))
  which beer tastes best on average => show(top(recipe, mean(taste)))
  ingredient spend per year => show(brewing, sum(cost), by(year(brew_date)))
  citra pales over 5% that I kept => show(brewing[hop_main == "citra", recipe == "Shed Door Pale", abv > 5, not dumped])
  when did I last brew the wheat => show(brewing[recipe == "Hayloft Wheat"], max(brew_date))
  how many ciders have I made => lacks("ciders")
  coldest any fermentation got => show(brewing, min(temp_min))
  what got bottled last month => show(brewing[bottle_date == "last month"])
  batch count by beer and yeast => show(brewing, count(brewing), by(recipe), by(yeast))
  malt used in total => show(brewing, sum(grain_kg))
  five most bitter, with IBUs => show(top(brewing, ibu, 5), label, ibu)
  litres sold in 2023 => lacks("sold")
  not scored yet => show(brewing[missing(taste)])
  dump rate for each yeast => show(brewing, share(count(brewing), dumped), by(yeast))
  what does a run of Frostbite usually cost me => show(brewing[recipe == "Frostbite Lager"], mean(cost))
  cheapest batch per litre => show(bottom(brewing, cost / vol_l))
  did I ever throw out a Copper Kettle => whether(brewing[dumped, recipe == "Copper Kettle Bitter"])
  ferments that went above 25 degrees => show(brewing[temp_max > 25])
  mash temperature for the stout => lacks("mash temperature")
  grams of saaz I've got through => show(brewing[hop_main == "saaz"], sum(hops_g))
  how many different beers do I make => show(brewing, count(recipe))
  which had the widest temperature swing => show(top(brewing, temp_max - temp_min))
  weekend brew days in 2023, how many => show(brewing[brew_date == "weekend", brew_date == 2023], count(brewing))
  litres wasted on dumped batches => show(brewing[dumped], sum(vol_l))
  who helped with B-1020 => lacks("who helped")
  which yeast went in B-1020 => show(brewing[batch_no == "B-1020"], yeast)
  best scoring batch of each beer => show(top(brewing, taste), by(recipe))
  average bitterness by hop, highest first => show(brewing, mean(ibu), by(hop_main), desc(mean(ibu)))
  session strength stuff, 4% or less => show(brewing[abv <= 4])
  most malt in a single batch => show(brewing, max(grain_kg))
  which year did I produce the most litres => show(top(year(brew_date), sum(vol_l)))
  how many bottles are left => lacks("bottles are left")
  is dry ale yeast rated better than kveik on average => whether(brewing, mean(taste, yeast == "dry_ale") > mean(taste, yeast == "kveik"))
  my latest brew => show(top(brewing, brew_date))
  recipes I've made with fuggles => show(recipe[hop_main == "fuggles"])
  biggest batch size so far => show(brewing, max(vol_l))
  30 litres or more, under $40, scored at least 7 => show(brewing[vol_l >= 30, cost < 40, taste >= 7])
  which batches won a ribbon => lacks("won a ribbon")
  took over 30 days to reach the bottle => show(brewing[days(brew_date, bottle_date) > 30])
  monthly volume brewed since January 2025 => show(brewing[brew_date >= "January 2025"], sum(vol_l), by(year_month(brew_date)))
  worst mark I ever gave, skip blanks => show(brewing, min(taste))
  full notes for B-1033 => show(brewing[batch_no == "B-1033"], everything)
  beers brewed fewer than 10 times => show(recipe[count(brewing) < 10])
  what share of my volume is the pale => show(brewing, share(sum(vol_l), recipe == "Shed Door Pale"))
  average colour by recipe => lacks("colour")
  cascade brews in date order => show(brewing[hop_main == "cascade"], asc(brew_date))
  how many more stouts than wheats => show(brewing, excess(count(brewing), recipe == "Black Dog Stout", recipe == "Hayloft Wheat"))
  anything above 8 percent? => whether(brewing[abv > 8])
  mean low and high per yeast => show(brewing, mean(temp_min), mean(temp_max), by(yeast))
  batches that cost more than usual => show(brewing[cost > mean(cost)])
  when was B-1007 packaged => show(brewing[batch_no == "B-1007"], bottle_date)
