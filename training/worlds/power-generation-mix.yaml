tables:
  data:
    GEO: {each: [Denmark, France, Germany, Portugal, Finland]}
    FUEL: {each: [Wind, Solar, Hydro, Nuclear, Coal, Natural gas]}
    YEAR: {each: [2012, 2016, 2020, 2022, 2023, 2024]}
    RENEWABLE: {by: FUEL, keys: [Wind, Solar, Hydro, Nuclear, Coal, Natural gas], values: [Y, Y, Y, N, N, N]}
    GENERATION_GWH: 0..300000
    CAPACITY_MW: 10..70000
    N_PLANTS: 1..400
    STATUS: [final, provisional, revised]
headings:
  GEO: [Country, ctry]
  FUEL: [Energy source, src]
  GENERATION_GWH: [Electricity produced (GWh), value]
  CAPACITY_MW: [Installed capacity (MW), cap_mw]
  N_PLANTS: [Power stations, plants]
  STATUS: [Data quality, obs_status]
questions: |
  how much electricity did Denmark get from wind in 2023 => show(data[geo == "Denmark", fuel == "Wind", year == 2023], sum(generation_gwh))
  total French output 2022 => show(data[geo == "France", year == 2022], sum(generation_gwh))
  How much solar was installed in Germany as of 2024? => show(data[fuel == "Solar", geo == "Germany", year == 2024], sum(capacity_mw))
  how many nuclear stations did Finland have in 2020 => show(data[fuel == "Nuclear", geo == "Finland", year == 2020], sum(n_plants))
  how many coal plants in 2012 => show(data[fuel == "Coal", year == 2012], sum(n_plants))
  green power generated in 2024 => show(data[renewable, year == 2024], sum(generation_gwh))
  which sources count as renewable => show(fuel[renewable])
  what countries have you got => show(geo)
  who produced the most hydropower in 2016 => show(top(geo[fuel == "Hydro", year == 2016], sum(generation_gwh)))
  Portugal's main source of electricity in 2023 => show(top(fuel[geo == "Portugal", year == 2023], sum(generation_gwh)))
  when did German coal generation peak => show(top(year[geo == "Germany", fuel == "Coal"], sum(generation_gwh)))
  which technology had the least capacity in 2020 => show(bottom(fuel[year == 2020], sum(capacity_mw)))
  Finland's 2024 generation by source => show(data[geo == "Finland", year == 2024], sum(generation_gwh), by(fuel))
  energy mix of France in 2023 in percent => show(data[geo == "France", year == 2023], part(sum(generation_gwh)), by(fuel))
  what share of Danish power was renewable in 2022 => show(data[geo == "Denmark", year == 2022], share(sum(generation_gwh), renewable))
  renewable share over the years => show(data, share(sum(generation_gwh), renewable), by(year))
  greenest country in 2024 by share of renewables => show(top(geo[year == 2024], share(sum(generation_gwh), renewable)))
  who relies most on gas, as a proportion of output => show(top(geo, share(sum(generation_gwh), fuel == "Natural gas")))
  countries getting over 20% of their electricity from nuclear in 2023 => show(geo[year == 2023, share(sum(generation_gwh), fuel == "Nuclear") > 20])
  solar output per year => show(data[fuel == "Solar"], sum(generation_gwh), by(year))
  by what percent has wind generation grown from 2012 to 2024 => show(data[fuel == "Wind"], growth(sum(generation_gwh), year == 2012, year == 2024))
  how many megawatts of solar did Portugal add between 2020 and 2024 => show(data[fuel == "Solar", geo == "Portugal"], rise(sum(capacity_mw), year == 2020, year == 2024))
  fastest growing source by output 2016 to 2023 => show(top(fuel, growth(sum(generation_gwh), year == 2016, year == 2023)))
  who closed the most coal plants between 2012 and 2022 => show(bottom(geo[fuel == "Coal"], rise(sum(n_plants), year == 2012, year == 2022)))
  sources that produced less in 2024 than in 2020 in France => show(fuel[geo == "France", sum(generation_gwh, year == 2024) < sum(generation_gwh, year == 2020)])
  did wind beat coal in Germany in 2023 => whether(data[geo == "Germany", year == 2023], sum(generation_gwh, fuel == "Wind") > sum(generation_gwh, fuel == "Coal"))
  did renewables outproduce non-renewables in 2024 => whether(data[year == 2024], sum(generation_gwh, renewable) > sum(generation_gwh, not renewable))
  years in which solar generated more than hydro => show(year[sum(generation_gwh, fuel == "Solar") > sum(generation_gwh, fuel == "Hydro")])
  how many times more nuclear power did France make than Finland in 2022 => show(data[fuel == "Nuclear", year == 2022], ratio(sum(generation_gwh), geo == "France", geo == "Finland"))
  Denmark or Portugal: more wind farms in 2024? => show(top(geo[geo in ["Denmark", "Portugal"], fuel == "Wind", year == 2024], sum(n_plants)))
  wind and solar combined, by country, 2023 => show(data[fuel in ["Wind", "Solar"], year == 2023], sum(generation_gwh), by(geo))
  GWh per MW installed for each fuel => show(data, sum(generation_gwh) / sum(capacity_mw), by(fuel))
  capacity per plant for hydro in 2024 => show(data[fuel == "Hydro", year == 2024], sum(capacity_mw) / sum(n_plants))
  how many figures are still provisional => show(data[status == "provisional"], count(data))
  is the 2024 number for Danish solar final => whether(data[year == 2024, geo == "Denmark", fuel == "Solar", status == "final"])
  show revised entries for Finland => show(data[status == "revised", geo == "Finland"])
  top source in every country in 2024 => show(top(fuel[year == 2024], sum(generation_gwh)), by(geo))
  order countries by non-renewable generation in 2022, dirtiest first => show(data[not renewable, year == 2022], sum(generation_gwh), by(geo), desc(sum(generation_gwh)))
  who had more than 30,000 MW of wind in 2023 => show(geo[capacity_mw > 30000, fuel == "Wind", year == 2023])
  average yearly production in Portugal => show(data[geo == "Portugal"], per(mean(sum(generation_gwh)), year))
  two biggest producers in the latest year => show(top(geo[latest(year)], sum(generation_gwh), 2))
  the largest generation figure anywhere, with country, fuel and year => show(top(data, generation_gwh), generation_gwh, geo, fuel, year)
  does Denmark burn any coal in 2024 => whether(data[geo == "Denmark", fuel == "Coal", year == 2024, generation_gwh > 0])
  everything but nuclear, France 2016 total => show(data[fuel != "Nuclear", geo == "France", year == 2016], sum(generation_gwh))
  gap between German and French gas output in 2020 => show(data[fuel == "Natural gas", year == 2020], gap(sum(generation_gwh), geo == "Germany", geo == "France"))
  how many energy sources are tracked => show(data, count(fuel))
  number of power stations per country 2022 => show(data[year == 2022], sum(n_plants), by(geo))
  capacity and output of Finnish hydro in 2012 => show(data[geo == "Finland", fuel == "Hydro", year == 2012], capacity_mw, generation_gwh)
  % growth in renewable capacity per country, 2016 to 2024 => show(data[renewable], growth(sum(capacity_mw), year == 2016, year == 2024), by(geo))
  weakest year for hydro => show(bottom(year[fuel == "Hydro"], sum(generation_gwh)))
  whose renewable share rose the most from 2012 to 2024 => show(top(geo, rise(share(sum(generation_gwh), renewable), year == 2012, year == 2024)))
  coal generation after 2020 => show(data[fuel == "Coal", year > 2020], sum(generation_gwh))
  rows per data status => show(data, count(data), by(status))
  earliest year available => show(data, min(year))
  geothermal output in Portugal 2023 => lacks("geothermal")
  offshore wind capacity in Denmark => lacks("offshore")
  electricity prices in Germany in 2022 => lacks("prices")
  how much did France import in 2020 => lacks("import")
  solar generation per capita in Finland => lacks("per capita")
  Italy's gas generation 2024 => lacks("Italy")
