tables:
  captures:
    tag: id LZ
    spp: [wall lizard, sand lizard, green lizard]
    habitat: [dune, heath, quarry, scrub]
    sex: [M, F, ""]
    age_class: [adult, juvenile]
    cap_date: 2021-04-01..2024-09-30
    svl_mm: 30..125
    tail_mm: 20..210 ?
    mass_g: 1.5..42.0 ?
    body_temp_c: 19.0..37.0
    n_ticks: 0..14
    regrown: [Y, N]
    recap: [1, 0]
headings:
  spp: [species, taxon]
  habitat: [habitat type, hab]
  sex: [Sex, sx]
  age_class: [life stage, agecl]
  cap_date: [date caught, dt]
  svl_mm: [Body Length (mm), len_mm]
  tail_mm: [Tail Length (mm), tl_mm]
  mass_g: [Weight (g), wt_g]
  body_temp_c: [Body Temperature (C), tb_c]
  n_ticks: [tick count, ticks]
  regrown: [tail regrown, regen]
  recap: [recaptured, rc]
questions: |
  how many lizards did we catch => show(capture, count(capture))
  which species turned up => show(spp)
  catches per habitat => show(capture, count(capture), by(habitat))
  mean body mass => show(capture, mean(mass_g))
  heaviest animal => show(top(capture, mass_g))
  how long is the longest tail => show(capture, max(tail_mm))
  what does LZ1019 weigh => show(capture[tag == "LZ1019"], mass_g)
  where was LZ1064 found => show(capture[tag == "LZ1064"], habitat)
  number of juveniles => show(capture[age_class == "juvenile"], count(capture))
  how many couldn't be sexed => show(capture[missing(sex)], count(capture))
  median SVL of sand lizards => show(capture[spp == "sand lizard"], median(svl_mm))
  total ticks counted => show(capture, sum(n_ticks))
  commonest species => show(top(spp, count(capture)))
  individuals we didn't weigh => show(capture[missing(mass_g)])
  how many did we get in 2023 => show(capture[cap_date == 2023], count(capture))
  show the females from the quarry => show(capture[sex == "F", habitat == "quarry"])
  how warm were the animals on average => show(capture, mean(body_temp_c))
  recapture rate => show(capture, share(count(capture), recap))
  how many have regrown their tail => show(capture[regrown], count(capture))
  mean snout-vent length by species => show(capture, mean(svl_mm), by(spp))
  what proportion carry at least one tick => show(capture, share(count(capture), n_ticks >= 1))
  Among adult males, what percentage have a regenerated tail? => show(capture[age_class == "adult", sex == "M"], share(count(capture), regrown))
  sex ratio, males to females => show(capture, ratio(count(capture), sex == "M", sex == "F"))
  are males heavier than females on average => whether(capture, mean(mass_g, sex == "M") > mean(mass_g, sex == "F"))
  how much longer in the body are green lizards than wall lizards on average => show(capture, excess(mean(svl_mm), spp == "green lizard", spp == "wall lizard"))
  which habitat has the highest mean tick load => show(top(habitat, mean(n_ticks)))
  species composition of the dunes in % => show(capture[habitat == "dune"], part(count(capture)), by(spp))
  what month of the year do we catch the most => show(top(month(cap_date), count(capture)))
  average tail to body length ratio => show(capture, mean(tail_mm / svl_mm))
  any animal whose tail is shorter than its body? => whether(capture[tail_mm < svl_mm])
  mean weight for each species and sex => show(capture, mean(mass_g), by(spp), by(sex))
  specimens with a body longer than 10 cm => show(capture[svl_mm > "10 cm"])
  min, max and mean body temperature on the heath => show(capture[habitat == "heath"], min(body_temp_c), max(body_temp_c), mean(body_temp_c))
  how many tick-free adults => show(capture[n_ticks == 0, age_class == "adult"], count(capture))
  percent juveniles each year => show(capture, share(count(capture), age_class == "juvenile"), by(year(cap_date)))
  lightest individual of each species => show(bottom(capture, mass_g), by(spp))
  how many species were found in scrub => show(capture[habitat == "scrub"], count(spp))
  share of records missing a tail measurement => show(capture, share(count(capture), missing(tail_mm)))
  when did we first catch a green lizard => show(capture[spp == "green lizard"], min(cap_date))
  what species is the most infested animal => show(top(capture, n_ticks), spp)
  which kind varies most in weight (standard deviation) => show(top(spp, stdev(mass_g)))
  how many weigh between 5 and 15 grams => show(capture[between(mass_g, 5, 15)], count(capture))
  coldest body temp we measured => show(capture, min(body_temp_c))
  For adults with original tails only, mean tail length by species, longest first => show(capture[age_class == "adult", not regrown], mean(tail_mm), by(spp), desc(mean(tail_mm)))
  percent change in the number caught between 2022 and 2023 => show(capture, growth(count(capture), cap_date == 2022, cap_date == 2023))
  dominant species in each habitat => show(top(spp, count(capture)), by(habitat))
  females that are heavier than the average for their species => show(capture[sex == "F", mass_g > peers(mean(mass_g), spp)])
  habitats where we found both sand lizards and green lizards => show(habitat[spp == "sand lizard", also(spp == "green lizard")])
  difference in median mass between the sexes for adult wall lizards => show(capture[age_class == "adult", spp == "wall lizard"], gap(median(mass_g), sex == "M", sex == "F"))
  leaving out recaptures, what share of the 2024 animals had more than 5 ticks => show(capture[not recap, cap_date == 2024], share(count(capture), n_ticks > 5))
  top 3 by total length, body plus tail => show(top(capture, svl_mm + tail_mm, 3))
  is LZ1002 heavier than LZ1009 => whether(capture[tag == "LZ1002", mass_g > of(mass_g, "LZ1009")])
  average ticks per lizard in June => show(capture[cap_date == "June"], mean(n_ticks))
  latest 5 catches => show(top(capture, cap_date, 5))
  mean head width of males => lacks("head width")
  how many adders did we catch => lacks("adders")
  what share of adult females were gravid => lacks("gravid")
  air temperature when LZ1030 was caught => lacks("air temperature")
  which observer measured the most animals => lacks("observer")
  median mass of lizards from the marsh => lacks("marsh")
