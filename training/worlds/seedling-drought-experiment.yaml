tables:
  data:
    pot: id
    genotype: [wild type, dwarf, hybrid]
    water: [control, drought, flooded]
    block: [1, 2, 3, 4]
    N.dose: [0, 25, 50, 100]
    inoc: [yes, no]
    height.cm: 3.0..58.0 ?
    n.leaves: 2..26
    shoot.g: 0.20..9.00
    root.g: 0.10..5.00 ?
    days.to.germ: 3..21
    flowered: [1, 0]
    survived: ["TRUE", "FALSE"]
headings:
  genotype: [variety, geno]
  water: [watering treatment, trt]
  block: [bench, blk]
  N.dose: [nitrogen, fert]
  inoc: [inoculated, inocul]
  height.cm: [Plant Height (cm), ht_cm]
  n.leaves: [leaf count, lvs]
  shoot.g: [Shoot Dry Mass (g), sht_wt_g]
  root.g: [Root Dry Mass (g), rt_wt_g]
  days.to.germ: [germination time, germ_d]
  flowered: [in flower, flw]
  survived: [alive, surv]
questions: |
  how many plants were in the experiment => show(data, count(data))
  how many seedlings died => show(data[not survived], count(data))
  overall survival rate => show(data, share(count(data), survived))
  how tall did they get on average => show(data, mean(height_cm))
  tallest plant => show(top(data, height_cm))
  replicates per treatment => show(data, count(data), by(water))
  what nitrogen levels were used => show(n_dose)
  which genotype is in pot 37 => show(data[pot == 37], genotype)
  how many leaves does pot 8 have => show(data[pot == 8], n_leaves)
  median time to sprout => show(data, median(days_to_germ))
  pots with no root weight => show(data[missing(root_g)])
  how many bloomed => show(data[flowered], count(data))
  total shoot biomass => show(data, sum(shoot_g))
  mean height by variety => show(data, mean(height_cm), by(genotype))
  list the dwarfs in block 2 => show(data[genotype == "dwarf", block == 2])
  how many NAs in height => show(data[missing(height_cm)], count(data))
  quickest germination time => show(data, min(days_to_germ))
  avg leaf number for the controls => show(data[water == "control"], mean(n_leaves))
  number of uninoculated pots => show(data[not inoc], count(data))
  did pot 101 survive => whether(data[pot == 101, survived])
  what percent of droughted plants were still alive at the end => show(data[water == "drought"], share(count(data), survived))
  of the dead plants, what percent had been flooded => show(data[not survived], share(count(data), water == "flooded"))
  mortality by genotype => show(data, share(count(data), not survived), by(genotype))
  How much shorter are the drought plants than the controls, on average? => show(data, excess(mean(height_cm), water == "control", water == "drought"))
  mean root:shoot ratio per watering regime => show(data, mean(root_g / shoot_g), by(water))
  which nitrogen dose gave the heaviest shoots on average => show(top(n_dose, mean(shoot_g)))
  do inoculated plants have more root mass on average than the others => whether(data, mean(root_g, inoc) > mean(root_g, not inoc))
  cell means of height for genotype x water => show(data, mean(height_cm), by(genotype), by(water))
  flowering rate at 100 N => show(data[n_dose == 100], share(count(data), flowered))
  how many germinated within 7 days => show(data[days_to_germ <= 7], count(data))
  mean and SD of shoot weight in each block => show(data, mean(shoot_g), stdev(shoot_g), by(block))
  which variety sprouts fastest on average => show(bottom(genotype, mean(days_to_germ)))
  plants with more root than shoot => show(data[root_g > shoot_g])
  average total biomass (shoot plus root) of hybrids => show(data[genotype == "hybrid"], mean(shoot_g + root_g))
  median height of plants that got no nitrogen => show(data[n_dose == 0], median(height_cm))
  did any flooded wild type plant flower => whether(data[water == "flooded", genotype == "wild type", flowered])
  the 5 leafiest plants with their genotype and treatment => show(top(data, n_leaves, 5), label, genotype, water)
  what fraction grew past 40 cm => show(data, share(count(data), height_cm > "40 cm"))
  ignoring block 4, mean shoot mass => show(data[block != 4], mean(shoot_g))
  which bench had the most deaths => show(top(block, count(data[not survived])))
  how many are missing either height or root mass => show(data[missing(height_cm) or missing(root_g)], count(data))
  sort the surviving dwarfs from shortest to tallest => show(data[survived, genotype == "dwarf"], asc(height_cm))
  Under drought, which genotype has the best survival? => show(top(genotype[water == "drought"], share(count(data), survived)))
  percent change in mean shoot mass going from 0 to 50 nitrogen => show(data, growth(mean(shoot_g), n_dose == 0, n_dose == 50))
  for hybrids under drought, how much higher is survival with inoculation than without => show(data[genotype == "hybrid", water == "drought"], excess(share(count(data), survived), inoc, not inoc))
  best genotype by mean height within each watering treatment => show(top(genotype, mean(height_cm)), by(water))
  blocks in which fewer than 40% flowered => show(block[share(count(data), flowered) < 40])
  how many survivors are taller than their genotype's mean => show(data[survived, height_cm > peers(mean(height_cm), genotype)], count(data))
  mean root mass of flooded plants as a ratio of control => show(data, ratio(mean(root_g), water == "flooded", water == "control"))
  among survivors given at least 50 N, percent flowering by variety => show(data[survived, n_dose >= 50], share(count(data), flowered), by(genotype))
  average height in inches => show(data, convert(mean(height_cm), "inches"))
  all measurements for pot 12 => show(data[pot == 12], everything)
  max leaves on a dwarf => show(data[genotype == "dwarf"], max(n_leaves))
  how many blocks are there => show(data, count(block))
  mean leaf area under drought => lacks("leaf area")
  how many seeds did the hybrids produce => lacks("seeds")
  survival in the salt treatment => lacks("salt")
  what colour were the flowers => lacks("colour")
  average height of dwarf plants grown in shade => lacks("grown in shade")
  which phosphorus dose gave the tallest plants => lacks("phosphorus")
