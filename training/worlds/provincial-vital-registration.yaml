tables:
  demog:
    geo: {each: [Upper Varenne, Costa Lumera, Tessaly Plains, Norhaven Capital Territory, Isle of Brisk, Montavia, Sarn Delta, Okrand Highlands, Pellwater, Great Ardun]}
    ref_yr: {each: [2000, 2005, 2010, 2015, 2020, 2024]}
    macro: {by: geo, values: [northern, central, southern]}
    pop_tot: 90000..2400000
    livebirths: 900..26000
    deaths: 800..24000
    inf_deaths: 1..140
    marriages: 300..11000
    divorces: 100..5000 ?
    netmig: -9000..14000
    tfr: 1.10..2.90
    e0_m: 68.0..82.0
    e0_f: 74.0..87.0
    mother_age: 25.0..33.0
    pct65plus: 8.0..27.0
headings:
  geo: [province, area_nm]
  ref_yr: [year, yr]
  macro: [zone, macroreg]
  pop_tot: [population, pop]
  livebirths: [births, n_born]
  inf_deaths: [infant deaths, d_under1]
  netmig: [net migration, mig_net]
  tfr: [fertility rate, fert]
  e0_m: [male life expectancy, le_male]
  e0_f: [female life expectancy, le_female]
  mother_age: [mean age of mother, mage]
  pct65plus: [percent aged 65+, p65]
questions: |
  how many babies were born in Montavia in 2015 => show(demog[geo == "Montavia", ref_yr == 2015], livebirths)
  where did women live longest in 2020 => show(top(demog[ref_yr == 2020], e0_f))
  total weddings each year => show(demog, sum(marriages), by(ref_yr))
  how many people died in 2010 altogether => show(demog[ref_yr == 2010], sum(deaths))
  number of provinces => show(demog, count(geo))
  top 3 provinces by total births => show(top(geo, sum(livebirths), 3))
  which places lost people to migration in 2024 => show(demog[netmig < 0, ref_yr == 2024])
  biggest net outflow ever, the figure => show(demog, min(netmig))
  most populous in 2000 => show(top(demog[ref_yr == 2000], pop_tot))
  children per woman in Sarn over time => show(demog[geo == "Sarn Delta"], ref_yr, tfr)
  best life expectancy for men => show(demog, max(e0_m))
  where did deaths outnumber births in 2020 => show(demog[deaths > livebirths, ref_yr == 2020])
  how many live on Brisk as of the latest year => show(demog[geo == "Isle of Brisk", latest(ref_yr)], pop_tot)
  greyest province in 2024 => show(top(demog[ref_yr == 2024], pct_65plus))
  how old are mums on average in the south => show(demog[macro == "southern"], mean(mother_age))
  couples splitting up by zone, total => show(demog, sum(divorces), by(macro))
  which year had the most weddings overall => show(top(ref_yr, sum(marriages)))
  when did Pellwater have its fewest newborns => show(bottom(demog[geo == "Pellwater"], livebirths), ref_yr)
  northern 2015 fertility under 2 positive migration => show(demog[macro == "northern", ref_yr == 2015, tfr < 2, netmig > 0])
  how many infants died in Okrand across all years => show(demog[geo == "Okrand Highlands"], sum(inf_deaths))
  population growth in percent from 2000 to 2024 => show(demog, growth(sum(pop_tot), ref_yr == 2000, ref_yr == 2024))
  by how much do women outlive men on average => show(demog, mean(e0_f - e0_m))
  list the central provinces => show(geo[macro == "central"])
  which years are covered => show(ref_yr)
  records with no divorce number => show(demog[missing(divorces)])
  over a million inhabitants in 2010, how many places => show(demog[pop_tot > 1000000, ref_yr == 2010], count(demog))
  births minus deaths for each province in 2024 => show(demog[ref_yr == 2024], label, livebirths - deaths)
  did Lumera's fertility ever exceed 2.5 => whether(demog[geo == "Costa Lumera", tfr > 2.5])
  avg fertility by zone and year => show(demog, mean(tfr), by(macro), by(ref_yr))
  smallest province each year => show(bottom(demog, pop_tot), by(ref_yr))
  sort 2020 by male lifespan, longest first => show(demog[ref_yr == 2020], desc(e0_m))
  who had more weddings in 2005, Tessaly or Ardun => show(top(demog[ref_yr == 2005, geo in ["Tessaly Plains", "Great Ardun"]], marriages))
  Norhaven 2010, all the numbers => show(demog[geo == "Norhaven Capital Territory", ref_yr == 2010], everything)
  what share of 2024's births were in the north => show(demog[ref_yr == 2024], share(sum(livebirths), macro == "northern"))
  most divorces in a single province and year => show(demog, max(divorces))
  which province has attracted the most migrants net, all years together => show(top(geo, sum(netmig)))
  median share of seniors in 2015 => show(demog[ref_yr == 2015], median(pct_65plus))
  five places with the youngest mothers in 2000 => show(bottom(demog[ref_yr == 2000], mother_age, 5))
  provinces where men average over 75 years of life => show(geo[mean(e0_m) > 75])
  how many times did Varenne have negative migration => show(demog[geo == "Upper Varenne", netmig < 0], count(demog))
  provinces per zone => show(demog, count(geo), by(macro))
  births and deaths totals since 2015 => show(demog[ref_yr >= 2015], sum(livebirths), sum(deaths))
  divorces per marriage in Montavia in 2020 => show(demog[geo == "Montavia", ref_yr == 2020], divorces / marriages)
  lowest fertility on file => show(demog, min(tfr))
  where and when was fertility highest => show(top(demog, tfr), geo, ref_yr)
  more than 20% elderly in 2020 => show(demog[pct_65plus > 20, ref_yr == 2020])
  how many more funerals in 2020 than 2015, going by deaths => show(demog, excess(sum(deaths), ref_yr == 2020, ref_yr == 2015))
  the country's total headcount in 2005 => show(demog[ref_yr == 2005], sum(pop_tot))
  which zone has the fewest baby deaths in total => show(bottom(macro, sum(inf_deaths)))
  Pellwater's male and female life expectancy in 2024 => show(demog[geo == "Pellwater", ref_yr == 2024], e0_m, e0_f)
  rank provinces by total marriages => show(demog, sum(marriages), by(geo), desc(sum(marriages)))
  is Sarn in the southern zone => whether(demog[geo == "Sarn Delta", macro == "southern"])
  average age of fathers => lacks("fathers")
  how many twins were born in 2020 => lacks("twins")
  cancer deaths in Montavia => lacks("cancer")
  population density of Brisk => lacks("density")
  share under 15 in 2024 => lacks("under 15")
  church weddings per year => lacks("church")
  adoptions by province => lacks("adoptions")
  births in Bavaria in 2010 => lacks("Bavaria")
