tables:
  appendix:
    rows: 60
    spec_no: id MT-
    grp: [ordinary_chondrite, carbonaceous, iron_IIIAB, pallasite, lunar_breccia]
    recov: [Fell, Found]
    ctry: [Morocco, Oman, Chile, Australia, Libya]
    yr_recov: 1890..2023
    yr_acq: 2023..2025
    mass_g: 2.0..9000.0
    n_frag: 1..40
    dens: 2.10..7.90
    fe_pct: 5.0..92.0
    ni_pct: 0.1..16.0
    mg_pct: 0.0..24.0
    age_myr: 900..4560 ?
    crust: [Y, N]
    paid_usd: $40..25000
    insured_usd: $100..60000
headings:
  grp: [classification, cls]
  ctry: [country, cntry]
  yr_recov: [year recovered, recyear]
  yr_acq: [year acquired, acqyear]
  mass_g: [Weight (g), wt_g]
  n_frag: [fragments, pcs]
  dens: [density, rho]
  fe_pct: [iron content, fe]
  ni_pct: [nickel content, ni]
  mg_pct: [magnesium content, mg]
  crust: [fusion crust, fcrust]
  paid_usd: [purchase price, cost]
  insured_usd: [insured value, ins_val]
questions: |
  how many meteorites have we got => show(appendix, count(appendix))
  heaviest rock => show(top(appendix, mass_g))
  what's the most we ever spent on one => show(appendix, max(paid_usd))
  how many stones came from Oman => show(appendix[ctry == "Oman"], count(appendix))
  average nickel in the pallasites => show(appendix[grp == "pallasite"], mean(ni_pct))
  which sample is richest in iron => show(top(appendix, fe_pct))
  how many irons are there => show(appendix[grp == "iron_IIIAB"], count(appendix))
  moon rocks please => show(appendix[grp == "lunar_breccia"])
  total pieces in the collection => show(appendix, sum(n_frag))
  what is the whole lot insured for => show(appendix, sum(insured_usd))
  falls and finds in each country => show(appendix, count(appendix), by(recov), by(ctry))
  Moroccan carbonaceous with crust under 500 g => show(appendix[ctry == "Morocco", grp == "carbonaceous", crust, mass_g < "500 g"])
  how dense is MT-1015 => show(appendix[spec_no == "MT-1015"], dens)
  when was MT-1040 picked up in the field => show(appendix[spec_no == "MT-1040"], yr_recov)
  what did we buy in 2024 => show(appendix[yr_acq == 2024])
  spend per year of purchase => show(appendix, sum(paid_usd), by(yr_acq))
  most ancient specimen => show(top(appendix, age_myr))
  undated ones, how many => show(appendix[missing(age_myr)], count(appendix))
  which class is densest on average => show(top(grp, mean(dens)))
  total weight in kilos => show(appendix, convert(sum(mass_g), "kg"))
  insured for less than they cost => show(appendix[insured_usd < paid_usd])
  three cheapest Chilean ones => show(bottom(appendix[ctry == "Chile"], paid_usd, 3))
  where do most of them come from => show(top(ctry, count(appendix)))
  percent that were seen to fall => show(appendix, share(count(appendix), recov == "Fell"))
  recovered before 1950 => show(appendix[yr_recov < 1950])
  price per gram of each => show(appendix, label, paid_usd / mass_g)
  mean iron, nickel and magnesium by class => show(appendix, mean(fe_pct), mean(ni_pct), mean(mg_pct), by(grp))
  anything Libyan over 5 kg => whether(appendix[ctry == "Libya", mass_g > "5 kg"])
  ones that are in a single piece => show(appendix[n_frag == 1])
  weight of the smallest ordinary chondrite => show(appendix[grp == "ordinary_chondrite"], min(mass_g))
  biggest from each country => show(top(appendix, mass_g), by(ctry))
  median price tag => show(appendix, median(paid_usd))
  count without a fusion crust => show(appendix[not crust], count(appendix))
  what type is the priciest => show(top(appendix, paid_usd), grp)
  Australian finds by weight, heaviest at the top => show(appendix[ctry == "Australia", recov == "Found"], desc(mass_g))
  how many countries are represented => show(appendix, count(ctry))
  nickel between 5 and 10 percent => show(appendix[between(ni_pct, 5, 10)])
  same class as MT-1003 => show(appendix[same(grp, "MT-1003")])
  each class's portion of the total mass => show(appendix, part(sum(mass_g)), by(grp))
  do falls cost more than finds on average => whether(appendix, mean(paid_usd, recov == "Fell") > mean(paid_usd, recov == "Found"))
  which one broke into the most bits => show(top(appendix, n_frag))
  earliest recovery year => show(appendix, min(yr_recov))
  countries with more than 10 specimens => show(ctry[count(appendix) > 10])
  avg age of lunar samples, ignoring blanks => show(appendix[grp == "lunar_breccia"], mean(age_myr))
  does MT-1022 have a crust => whether(appendix[spec_no == "MT-1022", crust])
  heavy for their class => show(appendix[mass_g > peers(mean(mass_g), grp)])
  types with counts, commonest first => show(appendix, count(appendix), by(grp), desc(count(appendix)))
  which weighs more, MT-1005 or MT-1009 => show(top(appendix[spec_no in ["MT-1005", "MT-1009"]], mass_g))
  lowest magnesium level among Omani rocks => show(appendix[ctry == "Oman"], min(mg_pct))
  cost and cover for every pallasite => show(appendix[grp == "pallasite"], paid_usd, insured_usd)
  more magnesium than iron, how many => show(appendix[mg_pct > fe_pct], count(appendix))
  which countries gave us carbonaceous material => show(ctry[grp == "carbonaceous"])
  how many are martian => lacks("martian")
  average cobalt content => lacks("cobalt")
  who found MT-1040 => lacks("who found")
  how many did we sell in 2024 => lacks("sell")
  widest crater => lacks("crater")
  Chilean pallasites on display => lacks("on display")
  total mass from Antarctica => lacks("Antarctica")
  how long is MT-1015 in cm => lacks("how long")
