tables:
  wq_2020_25:
    SAMPLE_ID: id W
    DISTRICT: [Kalomba, Nereti, Osiwa, Tambu, Varuna]
    SRC_TYPE: [borehole, dug well, spring, tap]
    SEASON: [wet, dry]
    COLL_DT: 2020-01-05..2025-06-01
    LAB_DT: COLL_DT + 0..9
    NO3_MGL: 0.1..95.0 ?
    ARSENIC: 0.0..60.0 ?
    TURB_NTU: 0.2..40.0
    ECOLI_CFU: 0..240
    CHLOR: [Y, N]
    SAFE: [1, 0]
    N_USERS: 10..900
headings:
  DISTRICT: [area, DIST]
  SRC_TYPE: [water source, SRC]
  SEASON: [time of year, SEAS]
  COLL_DT: [date collected, sampled]
  LAB_DT: [date analysed, tested]
  NO3_MGL: [nitrate, NO3]
  ARSENIC: [arsenic level, ARS]
  TURB_NTU: [turbidity, TURB]
  ECOLI_CFU: [E. coli count, ECOL]
  CHLOR: [chlorinated, treated]
  SAFE: [potable, ok_to_drink]
  N_USERS: [people served, POP]
questions: |
  how many water samples do we have => show(wq_2020_25, count(wq_2020_25))
  how many were fit to drink => show(wq_2020_25[safe], count(wq_2020_25))
  what percent are unsafe => show(wq_2020_25, share(count(wq_2020_25), not safe))
  average nitrate => show(wq_2020_25, mean(no_3_mgl))
  worst arsenic reading => show(wq_2020_25, max(arsenic))
  which sample was the cloudiest => show(top(wq_2020_25, turb_ntu))
  tests per district => show(wq_2020_25, count(wq_2020_25), by(district))
  where did W1052 come from, which district => show(wq_2020_25[sample_id == "W1052"], district)
  when did the lab analyse W1009 => show(wq_2020_25[sample_id == "W1009"], lab_dt)
  median E. coli count => show(wq_2020_25, median(ecoli_cfu))
  borehole samples in Tambu => show(wq_2020_25[src_type == "borehole", district == "Tambu"])
  how many are missing an arsenic result => show(wq_2020_25[missing(arsenic)], count(wq_2020_25))
  kinds of water source => show(src_type)
  how many did we collect this year => show(wq_2020_25[coll_dt == "this year"], count(wq_2020_25))
  number treated with chlorine => show(wq_2020_25[chlor], count(wq_2020_25))
  how many people does a spring serve on average => show(wq_2020_25[src_type == "spring"], mean(n_users))
  mean turbidity wet vs dry season => show(wq_2020_25, mean(turb_ntu), by(season))
  samples with nitrate above 50 => show(wq_2020_25[no_3_mgl > 50])
  is W1100 potable => whether(wq_2020_25[sample_id == "W1100", safe])
  most recent sampling date in Osiwa => show(wq_2020_25[district == "Osiwa"], max(coll_dt))
  what share of dug wells go over 10 for arsenic => show(wq_2020_25[src_type == "dug well"], share(count(wq_2020_25), arsenic > 10))
  what share of the unsafe samples were from dug wells => show(wq_2020_25[not safe], share(count(wq_2020_25), src_type == "dug well"))
  percent safe by source type => show(wq_2020_25, share(count(wq_2020_25), safe), by(src_type))
  which area has the lowest chlorination coverage, as a share of its samples => show(bottom(district, share(count(wq_2020_25), chlor)))
  how many people rely on water that isn't safe => show(wq_2020_25[not safe], sum(n_users))
  what percentage of users are drinking untreated water => show(wq_2020_25, share(sum(n_users), not chlor))
  typical delay from collection to analysis => show(wq_2020_25, mean(days(coll_dt, lab_dt)))
  how many took more than 2 days to reach the lab => show(wq_2020_25[days(coll_dt, lab_dt) > 2], count(wq_2020_25))
  Is E. coli higher in the rainy season than in the dry season, going by the median? => whether(wq_2020_25, median(ecoli_cfu, season == "wet") > median(ecoli_cfu, season == "dry"))
  yearly mean nitrate by date collected => show(wq_2020_25, mean(no_3_mgl), by(year(coll_dt)))
  chlorinated samples that still had any E. coli => show(wq_2020_25[chlor, ecoli_cfu > 0])
  difference in average nitrate between Kalomba and Nereti => show(wq_2020_25, gap(mean(no_3_mgl), district == "Kalomba", district == "Nereti"))
  3 districts with the highest mean arsenic => show(top(district, mean(arsenic), 3))
  which has clearer water on average, taps or springs => show(bottom(src_type[src_type in ["tap", "spring"]], mean(turb_ntu)))
  missing nitrate values per district => show(wq_2020_25[missing(no_3_mgl)], count(wq_2020_25), by(district))
  were any tap samples in Varuna unsafe => whether(wq_2020_25[src_type == "tap", district == "Varuna", not safe])
  how many have both nitrate and arsenic results => show(wq_2020_25[not missing(no_3_mgl), not missing(arsenic)], count(wq_2020_25))
  max E. coli by source and season => show(wq_2020_25, max(ecoli_cfu), by(src_type), by(season))
  samples analysed in Q1 2024 => show(wq_2020_25[lab_dt == "Q1 2024"])
  most turbid sample in each district => show(top(wq_2020_25, turb_ntu), by(district))
  turbidity below 5 - what proportion meet that => show(wq_2020_25, share(count(wq_2020_25), turb_ntu < 5))
  districts where average nitrate is over 45 => show(district[mean(no_3_mgl) > 45])
  how did the share of safe samples change between those collected in 2021 and 2024 => show(wq_2020_25, rise(share(count(wq_2020_25), safe), coll_dt == 2021, coll_dt == 2024))
  Unsafe, unchlorinated sources serving over 500 people: list them, biggest first => show(wq_2020_25[not safe, not chlor, n_users > 500], desc(n_users))
  in the wet season, rank districts by percent of samples with E. coli above 100 => show(wq_2020_25[season == "wet"], share(count(wq_2020_25), ecoli_cfu > 100), by(district), desc(share(count(wq_2020_25), ecoli_cfu > 100)))
  for boreholes, how much lower is mean E. coli with chlorine than without => show(wq_2020_25[src_type == "borehole"], excess(mean(ecoli_cfu), not chlor, chlor))
  how many samples do we collect per year on average => show(wq_2020_25, per(mean(count(wq_2020_25)), year(coll_dt)))
  which source type has the highest median arsenic in each district => show(top(src_type, median(arsenic)), by(district))
  districts sampled in both 2020 and 2025 => show(district[coll_dt == 2020, also(coll_dt == 2025)])
  among samples with an arsenic result, what percent are under 10 => show(wq_2020_25[not missing(arsenic)], share(count(wq_2020_25), arsenic < 10))
  how many districts were covered => show(wq_2020_25, count(district))
  give me all the results for W1021 => show(wq_2020_25[sample_id == "W1021"], everything)
  sd nitrate springs => show(wq_2020_25[src_type == "spring"], stdev(no_3_mgl))
  which type of source did we test least => show(bottom(src_type, count(wq_2020_25)))
  mean fluoride by district => lacks("fluoride")
  how deep are the boreholes => lacks("how deep")
  what percent of river samples are safe => lacks("river")
  unsafe springs within 100 m of a latrine => lacks("within 100 m of a latrine")
  who collected W1030 => lacks("who collected")
  average pH of tap water in Tambu => lacks("pH")
