tables:
  handsets:
    model: {each: [Pico 3, Pico 4, Aero Lite, Aero Max, Juno S, Juno X, Flint 7, Flint 8, Orbit Mini, Orbit Pro, Kite One, Kite Two, Slate Go, Slate Ultra, Nimbus 5, Vega Fold, Ridge 2, Tern Plus, Echo Neo, Halo 9]}
    make: [Zentel, Okiro, Marlo, Quanta]
    price: $79..950
    ram_gb: 2..16
    rom_gb: 32..512
    batt: 2800..6500
    scr_in: 5.0..7.2
    cam_mp: 8..108 ?
    wt_g: 135..260
    panel: [LCD, OLED]
    yr: 2020..2025
    stars: 2.5..5.0 ?
    nfc: [1, 0]
    jack: [1, 0]
    waterproof: [1, 0]
    dual_sim: [1, 0]
headings:
  make: [brand, mfr]
  price: [retail price, rrp]
  ram_gb: [memory, ram]
  rom_gb: [storage, int_stor]
  batt: [battery capacity, mah]
  scr_in: [screen size, disp]
  cam_mp: [camera, mpix]
  wt_g: [weight (g), mass_g]
  panel: [display type, scr_tech]
  yr: [release year, launched]
  stars: [user rating, rtg]
  nfc: [contactless, has_nfc]
  jack: [headphone socket, aux]
  waterproof: [water resistant, ip68]
  dual_sim: [two sims, dsim]
questions: |
  how many phones are listed => show(handset, count(handset))
  what's the cheapest phone => show(bottom(handset, price))
  how much is the Juno X => show(handset[model == "Juno X"], price)
  which one has the biggest battery => show(top(handset, batt))
  what does a phone cost on average => show(handset, mean(price))
  how many can get wet => show(handset[waterproof], count(handset))
  which ones can I plug headphones into => show(handset[jack])
  who makes the Kite Two => show(handset[model == "Kite Two"], make)
  lightest 3 mobiles => show(bottom(handset, wt_g, 3))
  which brand has the most phones => show(top(make, count(handset)))
  phones under $200 => show(handset[price < 200])
  how many came out in 2023 => show(handset[yr == 2023], count(handset))
  what companies are in here => show(make)
  best rated phone => show(top(handset, stars))
  how big is the screen on the Aero Max => show(handset[model == "Aero Max"], scr_in)
  how many are oled => show(handset[panel == "OLED"], count(handset))
  whats the most storage you can get => show(handset, max(rom_gb))
  how heavy is the orbit mini => show(handset[model == "Orbit Mini"], wt_g)
  does the Flint 8 take two sims => whether(handset[model == "Flint 8", dual_sim])
  which phones have no rating => show(handset[missing(stars)])
  what's the newest phone => show(top(handset, yr))
  sort them cheapest to dearest => show(handset, asc(price))
  full specs of the Vega Fold => show(handset[model == "Vega Fold"], everything)
  what percent do contactless => show(handset, share(count(handset), nfc))
  which brand is priciest on average => show(top(make, mean(price)))
  cheapest waterproof one => show(bottom(handset[waterproof], price))
  are oled phones dearer than lcd ones on average => whether(handset, mean(price, panel == "OLED") > mean(price, panel == "LCD"))
  how many Zentel phones have at least 8 gigs of ram => show(handset[make == "Zentel", ram_gb >= 8], count(handset))
  best camera for under 400 => show(top(handset[price < 400], cam_mp))
  average battery size per maker => show(handset, mean(batt), by(make))
  which is lighter, the Pico 3 or the Pico 4 => show(bottom(handset[model in ["Pico 3", "Pico 4"]], wt_g))
  what share of Okiros lack a headphone jack => show(handset[make == "Okiro"], share(count(handset), not jack))
  how much do the dual sim ones go for on average => show(handset[dual_sim], mean(price))
  whose phones do people like most on average => show(top(make, mean(stars)))
  how many smartphones have a screen bigger than 6.5 => show(handset[scr_in > 6.5], count(handset))
  average price year by year => show(handset, mean(price), by(yr))
  does Marlo sell anything below 150 dollars => whether(handset[make == "Marlo", price < 150])
  what does the heaviest phone cost => show(top(handset, wt_g), price)
  devices between 300 and 500 dollars with nfc => show(handset[between(price, 300, 500), nfc])
  Quanta's two most expensive models => show(top(handset[make == "Quanta"], price, 2))
  how many have Pro in the name => show(handset[contains(model, "Pro")], count(handset))
  typical weight of phones with a battery over 5000 => show(handset[batt > 5000], mean(wt_g))
  avg price waterproof or not => show(handset, mean(price), by(waterproof))
  percentage with 4 stars or more => show(handset, share(count(handset), stars >= 4))
  how many non-waterproof phones came out after 2022 => show(handset[not waterproof, yr > 2022], count(handset))
  each brand's cheapest phone => show(bottom(handset, price), by(make))
  which phones cost less than the Slate Go => show(handset[price < of(price, "Slate Go")])
  cheaper than average but rated above 4, which are those => show(handset[price < mean(price), stars > 4])
  I want oled, nfc and at least 128 gb of storage. what are the 3 cheapest => show(bottom(handset[panel == "OLED", nfc, rom_gb >= 128], price, 3))
  which maker has the highest percentage of waterproof models => show(top(make, share(count(handset), waterproof)))
  how much more does an average Zentel cost than an average Marlo => show(handset, excess(mean(price), make == "Zentel", make == "Marlo"))
  brands with more than 4 phones => show(make[count(handset) > 4])
  what else is made by the same firm as the Halo 9 => show(handset[same(make, "Halo 9")])
  how much memory do they have on average => show(handset, mean(ram_gb))
  how many phones support 5G => lacks("5G")
  which phone has the fastest processor => lacks("fastest processor")
  what colours does the Juno S come in => lacks("colours")
  cheapest waterproof phone with wireless charging => lacks("wireless charging")
  how many Samsung phones are there => lacks("Samsung")
  which is the thinnest => lacks("thinnest")
