tables:
  collection:
    pen: {each: [Regent Classic, Aurora Mist, Pocket Scribe, Diplomat 88, Ink Baron, Heron Slim, Traveller Brass, Midnight Flex, Scholar Junior, Regent Deluxe, Coral Demonstrator, Old Faithful]}
    maker: [Penhallow, Kurosawa, Lindt & Faber, Stilo]
    made_in: [Japan, Germany, Italy, Taiwan]
    nib_size: [extra fine, fine, medium, broad]
    nib_material: [gold, steel]
    filler: [piston, cartridge, vacuum]
    weight_g: 12..58
    length_mm: 105..155
    ink_cap_ml: 0.5..2.5
    list_price: $25..700
    amt_paid: $15..500
    date_acq: 2016-01-01..2025-06-01
    inked: [yes, no]
    smoothness: 1..10 ?
headings:
  maker: [brand, mfr]
  made_in: [Country of Origin, ctry]
  filler: [Filling System, fill]
  weight_g: [Weight (g), wt_g]
  ink_cap_ml: [Ink Capacity (ml), cap_ml]
  list_price: [Retail Price, msrp]
  amt_paid: [Purchase Price, cost]
  date_acq: [Bought, acq_dt]
questions: |
  whats inked right now => show(collection[inked])
  how many pens am i up to => show(collection, count(collection))
  smoothest writer => show(top(collection, smoothness))
  heftiest pen => show(top(collection, weight_g))
  which holds the most ink => show(top(collection, ink_cap_ml))
  what did I pay for the Ink Baron => show(collection[pen == "Ink Baron"], amt_paid)
  what does Aurora Mist retail for => show(collection[pen == "Aurora Mist"], list_price)
  how wide is the nib on the heron => show(collection[pen == "Heron Slim"], nib_size)
  how does Old Faithful fill => show(collection[pen == "Old Faithful"], filler)
  is the diplomat's nib gold => whether(collection[pen == "Diplomat 88", nib_material == "gold"])
  japanese pens => show(collection[made_in == "Japan"])
  both Regents, with length and weight => show(collection[contains(pen, "Regent")], label, length_mm, weight_g)
  piston fillers with a fine steel nib => show(collection[filler == "piston", nib_size == "fine", nib_material == "steel"])
  shorter than 5 inches => show(collection[length_mm < "5 inches"])
  lighter than 1 oz => show(collection[weight_g < "1 oz"])
  pocket scribe length in cm => show(collection[pen == "Pocket Scribe"], convert(length_mm, "cm"))
  be honest, how much has this hobby cost me => show(collection, sum(amt_paid))
  total saved vs list price => show(collection, sum(list_price - amt_paid))
  best bargain, biggest saving off retail => show(top(collection, list_price - amt_paid))
  did I ever pay over list => whether(collection[amt_paid > list_price])
  first pen I ever bought => show(bottom(collection, date_acq))
  when did midnight flex arrive => show(collection[pen == "Midnight Flex"], date_acq)
  pens added each year => show(collection, count(collection), by(year(date_acq)))
  which brand do i have most of => show(top(maker, count(collection)))
  Regent Classic or Regent Deluxe, which is longer => show(top(collection[pen in ["Regent Classic", "Regent Deluxe"]], length_mm))
  is the Traveller heavier than the Scholar => whether(collection[pen == "Traveller Brass", weight_g > of(weight_g, "Scholar Junior")])
  are gold nibs smoother than steel on average => whether(collection, mean(smoothness, nib_material == "gold") > mean(smoothness, nib_material == "steel"))
  Kurosawas from lightest to heaviest => show(collection[maker == "Kurosawa"], asc(weight_g))
  maker, country and nib size for Coral Demonstrator => show(collection[pen == "Coral Demonstrator"], maker, made_in, nib_size)
  empty pens with a broad or medium nib => show(collection[not inked, nib_size in ["broad", "medium"]])
  not yet rated for smoothness => show(collection[missing(smoothness)])
  avg capacity by filling system => show(collection, mean(ink_cap_ml), by(filler))
  3 dearest by what I paid => show(top(collection, amt_paid, 3))
  got since 2022 for under $100 => show(collection[date_acq >= 2022, amt_paid < 100])
  how many EF nibs => show(collection[nib_size == "extra fine"], count(collection))
  percent made in Germany => show(collection, share(count(collection), made_in == "Germany"))
  spend per maker, biggest first => show(collection, sum(amt_paid), by(maker), desc(sum(amt_paid)))
  longest from each country => show(top(collection, length_mm), by(made_in))
  same nib size as Ink Baron => show(collection[same(nib_size, "Ink Baron")])
  do i have an italian vac filler => whether(collection[made_in == "Italy", filler == "vacuum"])
  holds more than 1.5 ml and weighs under 30 g => show(collection[ink_cap_ml > 1.5, weight_g < "30 g"])
  what percent of retail did I pay for each => show(collection, label, percent(amt_paid, list_price))
  makers I own just one pen from => show(maker[count(collection) == 1])
  where was the aurora manufactured => show(collection[pen == "Aurora Mist"], made_in)
  scratchiest of the ones currently inked => show(bottom(collection[inked], smoothness))
  pens that cost me more than my average => show(collection[amt_paid > mean(amt_paid)])
  my most expensive year => show(top(year(date_acq), sum(amt_paid)))
  show the whole table => show(collection, everything)
  what's listed just before Heron Slim => show(before("Heron Slim"))
  have I spent over 2000 in total => whether(collection, sum(amt_paid) > 2000)
  everything that isn't a cartridge pen => show(collection[filler != "cartridge"])
  weight difference between Diplomat 88 and Pocket Scribe => show(collection, gap(sum(weight_g), pen == "Diplomat 88", pen == "Pocket Scribe"))
  how many countries do my pens come from => show(collection, count(made_in))
  latest Stilo I picked up and what I paid => show(top(collection[maker == "Stilo"], date_acq), label, amt_paid)
  what colour ink is in Old Faithful => lacks("colour ink")
  when did I last clean the Regent Classic => lacks("clean")
  limited editions with gold nibs => lacks("limited editions")
  who sold me the Ink Baron => lacks("who sold me")
  pens with a titanium nib => lacks("titanium")
  barrel diameter of Heron Slim => lacks("barrel diameter")
