tables:
  annual_returns:
    establishment: {each: [Blackmoor, Castle Fen, Dunridge, Eastwold, Harker Point, Kingsmere, Long Aston, Stonehaven Gate, Thornby]}
    year: {each: [2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024]}
    region: {by: establishment, values: [North, Midlands, South West, South East]}
    security_level: {by: establishment, values: [High, Medium, Open]}
    privately_run: {by: establishment, values: [1, 0]}
    n_prisoners: 300..1600
    capacity: 350..1400
    on_remand: 0..280
    officers_fte: 90..520
    assaults: 5..400
    deaths: 0..9
    escapes: 0..3
    cost_per_place: 28000..71000 ?
headings:
  n_prisoners: [inmate population, pop]
  capacity: [certified places, cna]
  on_remand: [awaiting trial, rmd]
  officers_fte: [guards, off_fte]
  assaults: [violent incidents, aslt]
  deaths: [deaths in custody, dic]
  security_level: [category, sec_cat]
  cost_per_place: [annual cost per inmate, cpp]
questions: |
  how many people were locked up in 2019 => show(annual_return[year == 2019], sum(n_prisoners))
  how many inmates does Blackmoor have now => show(annual_return[establishment == "Blackmoor", latest(year)], n_prisoners)
  how many people are currently behind bars? => show(annual_return[latest(year)], sum(n_prisoners))
  How many prisons are covered here? => show(annual_return, count(establishment))
  which jail holds the most people at the moment => show(top(establishment[latest(year)], sum(n_prisoners)))
  prison population by year => show(annual_return, sum(n_prisoners), by(year))
  how many guards worked at Thornby in 2021 => show(annual_return[establishment == "Thornby", year == 2021], officers_fte)
  did anyone break out of Harker in 2022 => whether(annual_return[escapes > 0, establishment == "Harker Point", year == 2022])
  how many people have died in custody altogether => show(annual_return, sum(deaths))
  most violent prison in 2023 => show(top(establishment[year == 2023], sum(assaults)))
  what was the worst year for deaths => show(top(year, sum(deaths)))
  list the private jails => show(establishment[privately_run])
  which ones are overcrowded right now, more inmates than places => show(establishment[latest(year), n_prisoners > capacity])
  how many beds did Kingsmere have in 2018 => show(annual_return[establishment == "Kingsmere", year == 2018], capacity)
  attacks at Dunridge year by year => show(annual_return[establishment == "Dunridge"], sum(assaults), by(year))
  what does a place at Eastwold cost these days => show(annual_return[establishment == "Eastwold", latest(year)], cost_per_place)
  what's the most recent year we have => show(annual_return, max(year))
  people awaiting trial in the Midlands, 2020 => show(annual_return[region == "Midlands", year == 2020], sum(on_remand))
  by what percentage did the number of inmates rise between 2016 and 2024 => show(annual_return, growth(sum(n_prisoners), year == 2016, year == 2024))
  which prison added the most inmates from 2019 to 2023 => show(top(establishment, rise(sum(n_prisoners), year == 2019, year == 2023)))
  what share of prisoners are held in privately run jails today => show(annual_return[latest(year)], share(sum(n_prisoners), privately_run))
  breakouts since 2020 => show(annual_return[year >= 2020], sum(escapes))
  three priciest prisons per place in 2022 => show(top(establishment[year == 2022], mean(cost_per_place), 3))
  inmates per guard at Long Aston in 2024 => show(annual_return[establishment == "Long Aston", year == 2024], n_prisoners / officers_fte)
  when was Castle Fen at its fullest => show(top(year[establishment == "Castle Fen"], sum(n_prisoners)))
  name the maximum security prisons => show(establishment[security_level == "High"])
  For 2017, give me the headcount of prisoners in each region. => show(annual_return[year == 2017], sum(n_prisoners), by(region))
  are private prisons cheaper per place than the rest on average => whether(annual_return, mean(cost_per_place, privately_run) < mean(cost_per_place, not privately_run))
  how many more assaults were there in 2023 than in 2020 => show(annual_return, excess(sum(assaults), year == 2023, year == 2020))
  smallest jail by capacity, latest figures => show(bottom(establishment[latest(year)], sum(capacity)))
  in which years did nobody die at Stonehaven => show(year[deaths == 0, establishment == "Stonehaven Gate"])
  prisons that had over 1,000 inmates in 2021 => show(establishment[n_prisoners > 1000, year == 2021])
  how many jails had an escape in 2018 => show(annual_return[escapes > 0, year == 2018], count(establishment))
  rank the regions by total deaths => show(annual_return, sum(deaths), by(region), desc(sum(deaths)))
  average size of an open prison, in inmates => show(annual_return[security_level == "Open"], mean(n_prisoners))
  what part of the country is Thornby in => show(region[establishment == "Thornby"])
  all the 2024 numbers for blackmoor pls => show(annual_return[year == 2024, establishment == "Blackmoor"], everything)
  staff and inmates at Kingsmere in 2020 => show(annual_return[establishment == "Kingsmere", year == 2020], officers_fte, n_prisoners)
  what percent of the 2022 prison population was on remand => show(annual_return[year == 2022], percent(sum(on_remand), sum(n_prisoners)))
  which had more attacks in 2019, Dunridge or Eastwold => show(top(establishment[year == 2019, establishment in ["Dunridge", "Eastwold"]], sum(assaults)))
  total staffing over time => show(annual_return, sum(officers_fte), by(year))
  I'm writing about the North. How many inmates died there between 2018 and 2021? => show(annual_return[region == "North", between(year, 2018, 2021)], sum(deaths))
  the most people any one prison has ever held => show(annual_return, max(n_prisoners))
  deadliest prison in each region => show(top(establishment, sum(deaths)), by(region))
  which prisons have had more than 40 deaths all told => show(establishment[sum(deaths) > 40])
  how far back does this go => show(annual_return, min(year))
  current capacity by security category => show(annual_return[latest(year)], sum(capacity), by(security_level))
  is Harker Point run by a private company => whether(annual_return[establishment == "Harker Point", privately_run])
  how many spare places did Thornby have in 2016 => show(annual_return[establishment == "Thornby", year == 2016], capacity - n_prisoners)
  year with the fewest getaways => show(bottom(year, sum(escapes)))
  how many officers do state-run prisons, not the private ones, employ now => show(annual_return[not privately_run, latest(year)], sum(officers_fte))
  which jails are missing a cost figure for 2020 => show(establishment[missing(cost_per_place), year == 2020])
  avg assaults per year at Long Aston => show(annual_return[establishment == "Long Aston"], mean(assaults))
  were there more prisoners in 2024 than 2016 => whether(annual_return, sum(n_prisoners, year == 2024) > sum(n_prisoners, year == 2016))
  how many women were in prison in 2020 => lacks("women")
  who is the governor of Blackmoor => lacks("governor")
  reoffending rate by region => lacks("reoffending rate")
  how many inmates does Wormley Scrubs have now => lacks("Wormley Scrubs")
  average sentence length at Thornby in 2022 => lacks("sentence length")
  assaults involving weapons in the North in 2021 => lacks("involving weapons")
