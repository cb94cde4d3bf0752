tables:
  bwq:
    rows: 60
    SampleRef: id BW-
    Site: [Polgarth Sands, Merrow Cove, Saltby North Beach, Lake Ennis Lido, Tarn Hollow, Whitlow Harbour Steps]
    WaterType: {by: Site, keys: [Polgarth Sands, Merrow Cove, Saltby North Beach, Lake Ennis Lido, Tarn Hollow, Whitlow Harbour Steps], values: [coastal, coastal, coastal, inland, inland, estuarine]}
    Taken: 2022-05-01..2025-06-10
    Reported: Taken + 1..8
    EColi: 5..2400
    IntEntero: 2..900
    WTemp: 8.0..23.0
    ATemp: 9.0..31.0
    Sal: 0.1..35.0
    Rain24: 0.0..40.0
    Rain72: 0.0..90.0 ?
    nBathers: 0..180
    Tide: [ebb, flood, slack]
    Algae: [Y, N]
    Class: [Excellent, Good, Sufficient, Poor]
headings:
  Taken: [sample date, smp_dt]
  Reported: [result date, rep_dt]
  EColi: [E. coli count, ecoli_cfu]
  IntEntero: [enterococci, entero_cfu]
  WTemp: [water temperature, temp_water]
  ATemp: [air temperature, temp_air]
  Sal: [salinity, sal_ppt]
  Rain24: [rainfall 24h, rain_24h]
  Rain72: [rainfall 72h, rain_72h]
  nBathers: [bathers, bath_n]
  Class: [rating, cls]
questions: |
  how many tests were done => show(bwq, count(bwq))
  how many beaches do they monitor => show(bwq, count(site))
  warmest the water has been => show(bwq, max(w_temp))
  which spot has the coldest water on average => show(bottom(site, mean(w_temp)))
  highest e coli reading at Merrow => show(bwq[site == "Merrow Cove"], max(e_coli))
  which sample had the most e. coli => show(top(bwq, e_coli))
  how salty is Whitlow usually => show(bwq[site == "Whitlow Harbour Steps"], mean(sal))
  number of poor results per beach => show(bwq[class_ == "Poor"], count(bwq), by(site))
  how many times was algae seen => show(bwq[algae], count(bwq))
  biggest crowd of swimmers => show(bwq, max(n_bathers))
  total swimmers counted in 2024 => show(bwq[taken == 2024], sum(n_bathers))
  how long does the lab take to report, on average => show(bwq, mean(days(taken, reported)))
  when was Polgarth last tested => show(bwq[site == "Polgarth Sands"], max(taken))
  coastal ebb tide samples rated poor with algae => show(bwq[water_type == "coastal", tide == "ebb", class_ == "Poor", algae])
  avg enterococci by state of the tide => show(bwq, mean(int_entero), by(tide))
  checks where the water was warmer than the air => show(bwq[w_temp > a_temp])
  most rain in the 24 hours before a test => show(bwq, max(rain_24))
  average 72 hour rainfall for the poor ones, skip blanks => show(bwq[class_ == "Poor"], mean(rain_72))
  break the results down by site and grade => show(bwq, count(bwq), by(site), by(class_))
  what percentage came back excellent => show(bwq, share(count(bwq), class_ == "Excellent"))
  which places are inland => show(site[water_type == "inland"])
  any algae at Tarn Hollow in 2023? => whether(bwq[algae, site == "Tarn Hollow", taken == 2023])
  tests per year => show(bwq, count(bwq), by(year(taken)))
  three most popular places by total swimmers => show(top(site, sum(n_bathers), 3))
  how hot was it outside for BW-1012 => show(bwq[sample_ref == "BW-1012"], a_temp)
  where was BW-1030 collected => show(bwq[sample_ref == "BW-1030"], site)
  list readings with ecoli above 1000, worst first => show(bwq[e_coli > 1000], desc(e_coli))
  median e coli for the estuary => show(bwq[water_type == "estuarine"], median(e_coli))
  typical water temp in August => show(bwq[taken == "August"], mean(w_temp))
  how many visits found nobody swimming => show(bwq[n_bathers == 0], count(bwq))
  which beach gets tested most often => show(top(site, count(bwq)))
  the 5 most recent tests => show(top(bwq, taken, 5))
  results that came out last month => show(bwq[reported == "last month"])
  mean number of swimmers at weekends => show(bwq[taken == "weekend"], mean(n_bathers))
  count the good or excellent ones at Saltby => show(bwq[class_ in ["Good", "Excellent"], site == "Saltby North Beach"], count(bwq))
  lowest and highest salt level => show(bwq, min(sal), max(sal))
  which rows lack the 72h rain => show(bwq[missing(rain_72)])
  commonest grade => show(top(class_, count(bwq)))
  algae rate for each kind of water => show(bwq, share(count(bwq), algae), by(water_type))
  sites with more than 2 poor results => show(site[class_ == "Poor", count(bwq) > 2])
  is e coli higher inland than on the coast on average => whether(bwq, mean(e_coli, water_type == "inland") > mean(e_coli, water_type == "coastal"))
  on what day did Ennis have its warmest water => show(top(bwq[site == "Lake Ennis Lido"], w_temp), taken)
  water between 15 and 20 degrees and under 50 swimmers, how many => show(bwq[between(w_temp, 15, 20), n_bathers < 50], count(bwq))
  rank beaches by mean enterococci, lowest first => show(bwq, mean(int_entero), by(site), asc(mean(int_entero)))
  which samples took over 5 days to report => show(bwq[days(taken, reported) > 5])
  spread of e coli (std dev) per site => show(bwq, stdev(e_coli), by(site))
  what grade did the latest Merrow test get => show(top(bwq[site == "Merrow Cove"], taken), class_)
  saltier than average samples => show(bwq[sal > mean(sal)])
  coldest air on a sampling day in 2023 => show(bwq[taken == 2023], min(a_temp))
  how many more ebb than flood samples => show(bwq, excess(count(bwq), tide == "ebb", tide == "flood"))
  show me date and both bacteria counts, e coli and enterococci, for Polgarth => show(bwq[site == "Polgarth Sands"], taken, e_coli, int_entero)
  month of the year with the warmest water on average => show(top(month(taken), mean(w_temp)))
  average pH at Merrow => lacks("pH")
  how windy was it for BW-1012 => lacks("windy")
  who collected the most samples => lacks("who collected")
  coastal sites with a lifeguard => lacks("lifeguard")
  highest salmonella count => lacks("salmonella")
  how many swimmers fell ill in 2024 => lacks("fell ill")
  how deep is Tarn Hollow => lacks("deep")
  poor results with jellyfish present => lacks("jellyfish")
