tables:
  scoville:
    rows: 60
    product: {each: [Ember Drip, Gator Tears, Mango Riot, Black Lantern, Green Mule, Widow Kiss, Sunday Smoke, Red Comet, Lazy Wasp, Tin Devil, Peach Panic, Old Cinder, Yellow Jacket, Night Shift]}
    mfr: [Brask Pepper Works, Tolu Sauces Ltd, Quimby Farm Kitchen]
    heat_rank: 1..60
    shu_min: 500..9000
    shu_max: 10000..900000
    main_pepper: [habanero_red, ghost_bhut, jalapeno, scotch_bonnet]
    base: [vngr, fruit, tomato]
    btl_ml: 50..350
    price_usd: 3.00..24.00
    sodium_mg: 10..220 ?
    avgrating: 2.0..5.0
    numreviews: 3..4000
    fermented: [Y, N]
    origin: [Mexico, Jamaica, Belize, USA]
headings:
  mfr: [producer, mkr]
  heat_rank: [Heat Position, rnk]
  shu_min: [Scoville Low, shu_lo]
  shu_max: [Scoville High, shu_hi]
  main_pepper: [chilli, pep]
  btl_ml: [Bottle Size (ml), vol]
  price_usd: [Retail Price, rrp]
  sodium_mg: [Sodium (mg), na_mg]
  avgrating: [stars, rtg]
  numreviews: [Review Count, n_rev]
  origin: [made in, ctry]
questions: |
  how many sauces are on the chart => show(scoville, count(scoville))
  who makes Gator Tears => show(scoville[product == "Gator Tears"], mfr)
  what's the cheapest bottle I can buy, by name => show(bottom(scoville, price_usd))
  lowest price for a habanero sauce => show(scoville[main_pepper == "habanero_red"], min(price_usd))
  which one is the saltiest => show(top(scoville, sodium_mg))
  top 5 in the heat ranking => show(bottom(scoville, heat_rank, 5))
  where does Tin Devil place => show(scoville[product == "Tin Devil"], heat_rank)
  vinegar based ones under $10 => show(scoville[base == "vngr", price_usd < 10])
  jamaican fermented fruit sauces with 4+ stars => show(scoville[origin == "Jamaica", fermented, base == "fruit", avgrating >= 4])
  number of sauces for each chilli and country => show(scoville, count(scoville), by(main_pepper), by(origin))
  how big is a bottle of Red Comet => show(scoville[product == "Red Comet"], btl_ml)
  what does Brask charge on average => show(scoville[mfr == "Brask Pepper Works"], mean(price_usd))
  which company has the biggest range of products => show(top(mfr, count(scoville)))
  best selling sauce => lacks("best selling")
  how much sugar is in Mango Riot => lacks("sugar")
  give me the low and high scoville for Widow Kiss => show(scoville[product == "Widow Kiss"], shu_min, shu_max)
  which do reviewers like best => show(top(scoville, avgrating))
  most reviewed three, with the counts => show(top(scoville, numreviews, 3), label, numreviews)
  how many reviews in all for Tolu => show(scoville[mfr == "Tolu Sauces Ltd"], sum(numreviews))
  is Old Cinder fermented => whether(scoville[product == "Old Cinder", fermented])
  anything from Belize made with ghost peppers? => whether(scoville[origin == "Belize", main_pepper == "ghost_bhut"])
  what chillies turn up in here => show(main_pepper)
  how many brands => show(scoville, count(mfr))
  typical salt level by base, ignore blanks => show(scoville, mean(sodium_mg), by(base))
  which have no sodium figure => show(scoville[missing(sodium_mg)])
  mexican sauces, cheapest first => show(scoville[origin == "Mexico"], asc(price_usd))
  how many use cayenne => lacks("cayenne")
  price per ml for each sauce => show(scoville, label, price_usd / btl_ml)
  the hottest at the top of its range => show(top(scoville, shu_max))
  highest max SHU among the jalapeno ones => show(scoville[main_pepper == "jalapeno"], max(shu_max))
  what share are fermented => show(scoville, share(count(scoville), fermented))
  which costs more, Lazy Wasp or Green Mule => show(top(scoville[product in ["Lazy Wasp", "Green Mule"]], price_usd))
  favourite sauce from each country going by stars => show(top(scoville, avgrating), by(origin))
  organic sauces from Mexico under 8 dollars => lacks("organic")
  bottles between 100 and 200 ml => show(scoville[between(btl_ml, 100, 200)])
  count the condiments that aren't tomato based => show(scoville[base != "tomato"], count(scoville))
  what would one of everything from Quimby set me back => show(scoville[mfr == "Quimby Farm Kitchen"], sum(price_usd))
  where is Peach Panic from => show(scoville[product == "Peach Panic"], origin)
  sauces dearer than average => show(scoville[price_usd > mean(price_usd)])
  profit per bottle by maker => lacks("profit")
  which pepper gets the worst ratings on average => show(bottom(main_pepper, mean(avgrating)))
  makers with more than 4 sauces => show(mfr[count(scoville) > 4])
  tell me all about Night Shift => show(scoville[product == "Night Shift"], everything)
  what else comes from the maker of Ember Drip => show(scoville[same(mfr, "Ember Drip")])
  median bottle size => show(scoville, median(btl_ml))
  when was Black Lantern launched => lacks("launched")
  hey, how many scotch bonnet sauces have fewer than 100 reviews => show(scoville[main_pepper == "scotch_bonnet", numreviews < 100], count(scoville))
  widest spread between min and max heat, which sauce => show(top(scoville, shu_max - shu_min))
  unfermented american ones, names and prices => show(scoville[not fermented, origin == "USA"], label, price_usd)
  anything with smoke in its name => show(scoville[contains(product, "smoke")])
  are fruit sauces rated higher than tomato ones on average => whether(scoville, mean(avgrating, base == "fruit") > mean(avgrating, base == "tomato"))
  how many bottles are in stock => lacks("in stock")
  what's ranked number 1 => show(scoville[heat_rank == 1])
  cheapest and dearest price per country => show(scoville, min(price_usd), max(price_usd), by(origin))
  which country contributes the fewest entries => show(bottom(origin, count(scoville)))
  saltier than Yellow Jacket => show(scoville[sodium_mg > of(sodium_mg, "Yellow Jacket")])
  ghost or habanero, at least 150 ml, below $15 => show(scoville[main_pepper in ["ghost_bhut", "habanero_red"], btl_ml >= 150, price_usd < 15])
  who reviewed Sunday Smoke => lacks("who reviewed")
  order the producers by mean stars, best first => show(scoville, mean(avgrating), by(mfr), desc(mean(avgrating)))
  what pepper goes into Sunday Smoke => show(scoville[product == "Sunday Smoke"], main_pepper)
