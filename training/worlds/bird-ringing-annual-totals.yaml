tables:
  ringing:
    year: {each: [2018, 2019, 2020, 2021, 2022, 2023, 2024]}
    common_name: {each: [Sedge Warbler, Eurasian Wren, Barn Swallow, European Goldfinch, Reed Bunting, Common Chiffchaff]}
    age_class: {each: [adult, juv]}
    migr_status: {by: common_name, values: [Long_Distance, Resident, Partial_Migrant]}
    redlist: {by: common_name, values: [1, 0]}
    n: 3..900
    n_retrap: 0..90
    prop: 0.001..0.200
    wing_mean_mm: 45.0..125.0
    mass_mean_g: 7.0..22.0 ?
headings:
  common_name: [species, spp]
  n: [number ringed, count]
  n_retrap: [recaptures, recap]
  prop: [proportion, frac]
  age_class: [life stage, age]
questions: |
  how many birds were ringed in 2023 => show(ringing[year == 2023], sum(n))
  commonest bird overall => show(top(common_name, sum(n)))
  how many wrens have we ringed => show(ringing[common_name == "Eurasian Wren"], sum(n))
  swallows per year => show(ringing[common_name == "Barn Swallow"], sum(n), by(year))
  top 3 species in 2021 => show(top(common_name[year == 2021], sum(n), 3))
  how many kinds of bird are there => show(common_name, count(common_name))
  how many rows in the file => show(ringing, count(ringing))
  young goldfinches ringed in 2022 => show(ringing[age_class == "juv", common_name == "European Goldfinch", year == 2022], sum(n))
  adults and juveniles ringed each year => show(ringing, sum(n), by(age_class), by(year))
  what was our best year for numbers => show(top(year, sum(n)))
  in which year did chiffchaff numbers peak => show(top(year[common_name == "Common Chiffchaff"], sum(n)))
  which species are red listed => show(common_name[redlist])
  how many were caught again in 2024 => show(ringing[year == 2024], sum(n_retrap))
  which species gets recaptured most => show(top(common_name, sum(n_retrap)))
  average wing length by species => show(ringing, mean(wing_mean_mm), by(common_name))
  what do adult buntings weigh on average => show(ringing[age_class == "adult", common_name == "Reed Bunting"], mean(mass_mean_g))
  heaviest species on average => show(top(common_name, mean(mass_mean_g)))
  longest wing figure recorded => show(ringing, max(wing_mean_mm))
  what percent of birds ringed were juveniles => show(ringing, share(sum(n), age_class == "juv"))
  change in warbler numbers from 2018 to 2024 => show(ringing[common_name == "Sedge Warbler"], rise(sum(n), year == 2018, year == 2024))
  did we ring more wrens than swallows => whether(ringing, sum(n, common_name == "Eurasian Wren") > sum(n, common_name == "Barn Swallow"))
  rarest bird in 2020 => show(bottom(common_name[year == 2020], sum(n)))
  long distance migrants ringed since 2021 => show(ringing[migr_status == "Long_Distance", year >= 2021], sum(n))
  list the residents => show(common_name[migr_status == "Resident"])
  species with over 6000 birds in total => show(common_name[sum(n) > 6000])
  records without a weight => show(ringing[missing(mass_mean_g)])
  most ringed species each year => show(top(common_name, sum(n)), by(year))
  when do the records start => show(ringing, min(year))
  grand total ringed => show(ringing, sum(n))
  each species' share of the 2024 catch => show(ringing[year == 2024], part(sum(n)), by(common_name))
  average yearly total => show(ringing, per(mean(sum(n)), year))
  what proportion is given for adult swallows in 2019 => show(ringing[age_class == "adult", common_name == "Barn Swallow", year == 2019], prop)
  league table of species by birds ringed => show(ringing, sum(n), by(common_name), desc(sum(n)))
  goldfinch or chiffchaff, which was more numerous in 2023 => show(top(common_name[common_name in ["European Goldfinch", "Common Chiffchaff"], year == 2023], sum(n)))
  ratio of juveniles to adults for wrens => show(ringing[common_name == "Eurasian Wren"], ratio(sum(n), age_class == "juv", age_class == "adult"))
  retraps by age => show(ringing, sum(n_retrap), by(age_class))
  red list juveniles 2022, how many birds => show(ringing[redlist, age_class == "juv", year == 2022], sum(n))
  entries with fewer than 50 ringed => show(ringing[n < 50])
  lowest mean weight for a warbler => show(ringing[common_name == "Sedge Warbler"], min(mass_mean_g))
  how many birds before 2020 => show(ringing[year < 2020], sum(n))
  poorest 2 years, with totals => show(bottom(year, sum(n), 2), sum(n))
  is the bunting on the red list => whether(ringing[common_name == "Reed Bunting", redlist])
  numbers ringed by migration type => show(ringing, sum(n), by(migr_status))
  by what percent did the total move between 2022 and 2023 => show(ringing, growth(sum(n), year == 2022, year == 2023))
  everything but swallows, total for 2021 => show(ringing[common_name != "Barn Swallow", year == 2021], sum(n))
  years when we ringed more than 5000 => show(year[sum(n) > 5000])
  shortest winged species on average => show(bottom(common_name, mean(wing_mean_mm)))
  totals per species in the latest year => show(ringing[latest(year)], sum(n), by(common_name))
  how many species are partial migrants => show(ringing[migr_status == "Partial_Migrant"], count(common_name))
  ringed and retrapped totals for goldfinches => show(ringing[common_name == "European Goldfinch"], sum(n), sum(n_retrap))
  mean mass of youngsters, skip the blanks => show(ringing[age_class == "juv"], mean(mass_mean_g))
  show me all the wren data for 2020 => show(ringing[common_name == "Eurasian Wren", year == 2020], everything)
  how many female swallows in 2022 => lacks("female")
  owls ringed per year => lacks("owls")
  average tail length by species => lacks("tail length")
  which site ringed the most => lacks("site")
  how many wrens were found dead => lacks("found dead")
  busiest month for ringing => lacks("month")
  eggs laid by buntings in 2021 => lacks("eggs laid")
  which ringer caught most warblers => lacks("ringer")
