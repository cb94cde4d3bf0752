tables:
  landings:
    Port: {each: [Skerrow, Port Ennis, Whitlow, Marrhaven, Tolvik, St Brannock]}
    Species: {each: [Cod, Haddock, Mackerel, Herring, Lobster]}
    Year: {each: [2018, 2019, 2020, 2021, 2022, 2023]}
    Coast: {by: Port, values: [East, West, North]}
    Species Group: {by: Species, keys: [Cod, Haddock, Mackerel, Herring, Lobster], values: [Whitefish, Whitefish, Pelagic, Pelagic, Shellfish]}
    Landed Weight (tonnes): 10..4200
    Value (EUR): 20000..5000000
    Quota (tonnes): 100..4500 ?
    Vessels: 2..70
headings:
  Landed Weight (tonnes): [Catch (tonnes), lw_tonnes]
  Value (EUR): [First Sale Revenue (EUR), val_eur]
  Quota (tonnes): [Allowed Catch (tonnes), tac_tonnes]
  Vessels: [Active Boats, n_vsl]
  Coast: [Seaboard, cst]
questions: |
  how much cod was caught in 2021 => show(landing[species == "Cod", year == 2021], sum(landed_weight_tonnes))
  which harbour brings in the most fish => show(top(port, sum(landed_weight_tonnes)))
  what's the lobster catch worth now => show(landing[species == "Lobster", latest(year)], sum(value_eur))
  how many boats fished for herring out of Tolvik in 2019 => show(landing[species == "Herring", port == "Tolvik", year == 2019], vessels)
  what kinds of fish are in here => show(species)
  tonnage per year => show(landing, sum(landed_weight_tonnes), by(year))
  Which fish earns the most money? => show(top(species, sum(value_eur)))
  best year for mackerel by weight => show(top(year[species == "Mackerel"], sum(landed_weight_tonnes)))
  how much did Skerrow's fishermen make in 2022 => show(landing[port == "Skerrow", year == 2022], sum(value_eur))
  number of harbours on the west coast => show(landing[coast == "West"], count(port))
  how much haddock was Whitlow allowed to catch in 2020 => show(landing[species == "Haddock", port == "Whitlow", year == 2020], quota_tonnes)
  who went over quota on cod in 2023 => show(port[landed_weight_tonnes > quota_tonnes, species == "Cod", year == 2023])
  has the herring catch fallen from 2018 to 2023 => whether(landing[species == "Herring"], sum(landed_weight_tonnes, year == 2023) < sum(landed_weight_tonnes, year == 2018))
  percent change in earnings, 2019 to 2020 => show(landing, growth(sum(value_eur), year == 2019, year == 2020))
  break the most recent year's haul down by species => show(landing[latest(year)], sum(landed_weight_tonnes), by(species))
  what proportion of the money comes from shellfish => show(landing, share(sum(value_eur), species_group == "Shellfish"))
  price per tonne for each fish => show(landing, sum(value_eur) / sum(landed_weight_tonnes), by(species))
  top two ports for lobster by revenue => show(top(port[species == "Lobster"], sum(value_eur), 2))
  what does Marrhaven catch most of => show(top(species[port == "Marrhaven"], sum(landed_weight_tonnes)))
  main catch of every port, by weight => show(top(species, sum(landed_weight_tonnes)), by(port))
  how many boats are currently after cod => show(landing[latest(year), species == "Cod"], sum(vessels))
  which coast is Brannock on => show(coast[port == "St Brannock"])
  whitefish tonnes east coast 2022 => show(landing[species_group == "Whitefish", coast == "East", year == 2022], sum(landed_weight_tonnes))
  poorest year for takings at Ennis => show(bottom(year[port == "Port Ennis"], sum(value_eur)))
  each port's slice of the 2023 catch => show(landing[year == 2023], part(sum(landed_weight_tonnes)), by(port))
  so how much fish came ashore in total => show(landing, sum(landed_weight_tonnes))
  which species are pelagic => show(species[species_group == "Pelagic"])
  cod and haddock together, how many tonnes since 2021 => show(landing[species in ["Cod", "Haddock"], year >= 2021], sum(landed_weight_tonnes))
  how many times more mackerel than lobster was landed => show(landing, ratio(sum(landed_weight_tonnes), species == "Mackerel", species == "Lobster"))
  sort harbours from richest to poorest by what they landed in euros => show(landing, sum(value_eur), by(port), desc(sum(value_eur)))
  ports that took in more than 30 million euros overall => show(port[sum(value_eur) > 30000000])
  size of the lobster fleet each year => show(landing[species == "Lobster"], sum(vessels), by(year))
  what's the current total allowance for herring => show(landing[latest(year), species == "Herring"], sum(quota_tonnes))
  Tolvik vs Skerrow, tonnes landed in 2020 => show(landing[port in ["Tolvik", "Skerrow"], year == 2020], sum(landed_weight_tonnes), by(port))
  which fish saw the biggest jump in value between 2018 and 2022 => show(top(species, rise(sum(value_eur), year == 2018, year == 2022)))
  weight and value of Whitlow's cod in 2018 => show(landing[port == "Whitlow", species == "Cod", year == 2018], landed_weight_tonnes, value_eur)
  in an average year how many tonnes get landed => show(landing, per(mean(sum(landed_weight_tonnes)), year))
  what years are covered => show(year)
  how many records have no quota filled in => show(landing[missing(quota_tonnes)], count(landing))
  Leaving out mackerel, what was the 2021 catch worth? => show(landing[species != "Mackerel", year == 2021], sum(value_eur))
  where was the least haddock landed in 2019 => show(bottom(port[species == "Haddock", year == 2019], sum(landed_weight_tonnes)))
  income by coast and year => show(landing, sum(value_eur), by(coast), by(year))
  did any port land over 4000 tonnes of herring in a year => whether(landing[landed_weight_tonnes > 4000, species == "Herring"])
  biggest fishing port right now by tonnage => show(top(port[latest(year)], sum(landed_weight_tonnes)))
  largest single entry by value => show(top(landing, value_eur))
  what percentage of the cod quota was actually caught in 2022 => show(landing[species == "Cod", year == 2022], percent(sum(landed_weight_tonnes), sum(quota_tonnes)))
  which ports had fewer than 10 lobster boats in 2021 => show(port[vessels < 10, species == "Lobster", year == 2021])
  mackrel revenue before 2020 => show(landing[species == "Mackerel", year < 2020], sum(value_eur))
  how many different species do they track => show(landing, count(species))
  how much more did Marrhaven earn than Whitlow => show(landing, excess(sum(value_eur), port == "Marrhaven", port == "Whitlow"))
  chart the cod catch at Skerrow over the years => show(landing[species == "Cod", port == "Skerrow"], sum(landed_weight_tonnes), by(year))
  in the first year on record, how much lobster came in => show(landing[earliest(year), species == "Lobster"], sum(landed_weight_tonnes))
  typical number of boats per entry, by fish group => show(landing, mean(vessels), by(species_group))
  show me Tolvik's latest figures => show(landing[port == "Tolvik", latest(year)])
  how much tuna was caught in 2021 => lacks("tuna")
  how many fishermen drowned at Skerrow => lacks("drowned")
  cod exported to Spain in 2022 => lacks("exported to Spain")
  fuel costs per port => lacks("fuel costs")
  tonnes of herring caught by foreign boats => lacks("foreign")
  how deep is the harbour at Tolvik => lacks("deep")
