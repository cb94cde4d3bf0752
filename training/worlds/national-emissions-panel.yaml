tables:
  ghg_inventory:
    country: {each: [Poland, Spain, Norway, Brazil, India, Kenya, Japan, Canada]}
    year: {each: [2000, 2005, 2010, 2015, 2018, 2019, 2020, 2021, 2022]}
    bloc: {by: country, keys: [Poland, Spain, Norway, Brazil, India, Kenya, Japan, Canada], values: [EU, EU, EFTA, BRICS, BRICS, African Union, G7, G7]}
    co2_mt: 10.0..2600.0
    methane_mt: 2.0..600.0 ?
    co2_per_capita: 0.30..18.00
    coal_share_pct: 0.0..80.0
    forest_km2: 30000..4900000
    net_zero_pledge: [1, 0]
headings:
  bloc: [country group, grp]
  co2_mt: [Carbon dioxide emissions (Mt), CO2]
  methane_mt: [Methane emissions, ch4]
  co2_per_capita: [CO2 per person (t), co2_pc]
  coal_share_pct: [Coal (% of energy), pct_coal]
  forest_km2: [Forest area (km2), forest]
questions: |
  How much carbon dioxide did Poland emit in 2019? => show(ghg_inventory[country == "Poland", year == 2019], co_2_mt)
  kenya methane 2010 => show(ghg_inventory[country == "Kenya", year == 2010], methane_mt)
  what was the carbon footprint per head in Canada back in 2005 => show(ghg_inventory[country == "Canada", year == 2005], co_2_per_capita)
  In 2021, how reliant on coal was India? => show(ghg_inventory[year == 2021, country == "India"], coal_share_pct)
  how big were Brazil's forests in 2000 => show(ghg_inventory[country == "Brazil", year == 2000], forest_km_2)
  which nations are covered here => show(country)
  how many years of data is there => show(ghg_inventory, count(year))
  what's the most recent year in the file => show(ghg_inventory, max(year))
  who was the biggest carbon polluter in 2022 => show(top(country[year == 2022], sum(co_2_mt)))
  lowest CO2 per person in 2020, which country => show(bottom(country[year == 2020], mean(co_2_per_capita)))
  three largest methane emitters of 2018 => show(top(country[year == 2018], sum(methane_mt), 3))
  When did Japanese CO2 emissions peak? => show(top(year[country == "Japan"], sum(co_2_mt)))
  in which year did Spain depend least on coal => show(bottom(year[country == "Spain"], mean(coal_share_pct)))
  total CO2 by year => show(ghg_inventory, sum(co_2_mt), by(year))
  show me Norway's carbon emissions over time => show(ghg_inventory[country == "Norway"], sum(co_2_mt), by(year))
  combined EU carbon output in 2015 => show(ghg_inventory[bloc == "EU", year == 2015], sum(co_2_mt))
  which countries belong to BRICS => show(country[bloc == "BRICS"])
  who had promised net zero in 2021 => show(country[net_zero_pledge, year == 2021])
  how many countries had no net zero target in 2022 => show(ghg_inventory[not net_zero_pledge, year == 2022], count(country))
  By what percentage did India's CO2 rise between 2000 and 2020? => show(ghg_inventory[country == "India"], growth(sum(co_2_mt), year == 2000, year == 2020))
  how many square km of forest did Brazil gain from 2005 to 2022 => show(ghg_inventory[country == "Brazil"], rise(sum(forest_km_2), year == 2005, year == 2022))
  whose CO2 grew fastest from 2010 to 2019 => show(top(country, growth(sum(co_2_mt), year == 2010, year == 2019)))
  who cut the most tonnes of methane between 2015 and 2021 => show(bottom(country, rise(sum(methane_mt), year == 2015, year == 2021)))
  countries where CO2 was lower in 2020 than in 2019 => show(country[sum(co_2_mt, year == 2020) < sum(co_2_mt, year == 2019)])
  Did Poland emit more CO2 than Spain in 2018? => whether(ghg_inventory[year == 2018], sum(co_2_mt, country == "Poland") > sum(co_2_mt, country == "Spain"))
  Canada or Norway, who had higher per capita emissions in 2022 => show(top(country[country in ["Canada", "Norway"], year == 2022], mean(co_2_per_capita)))
  how many times bigger was India's CO2 than Kenya's in 2021 => show(ghg_inventory[year == 2021], ratio(sum(co_2_mt), country == "India", country == "Kenya"))
  compare Japan and Canada on methane in 2019 => show(ghg_inventory[country in ["Japan", "Canada"], year == 2019], sum(methane_mt), by(country))
  what share of 2022 carbon emissions came from the G7 => show(ghg_inventory[year == 2022], share(sum(co_2_mt), bloc == "G7"))
  each country's slice of total methane, 2020 => show(ghg_inventory[year == 2020], part(sum(methane_mt)), by(country))
  avg coal share per bloc => show(ghg_inventory, mean(coal_share_pct), by(bloc))
  rank everyone by 2021 CO2 per capita, worst first => show(ghg_inventory[year == 2021], mean(co_2_per_capita), by(country), desc(mean(co_2_per_capita)))
  where was coal more than 50% of energy in 2010 => show(country[coal_share_pct > 50, year == 2010])
  in what years did Canadians emit above 10 tonnes per person => show(year[country == "Canada", co_2_per_capita > 10])
  has Kenya ever gone over 1000 Mt of CO2 => whether(ghg_inventory[country == "Kenya", co_2_mt > 1000])
  which rows have no methane figure => show(ghg_inventory[missing(methane_mt)])
  latest forest area for Norway => show(ghg_inventory[country == "Norway", latest(year)], forest_km_2)
  highest per capita figure ever recorded, and where and when was it => show(top(ghg_inventory, co_2_per_capita), co_2_per_capita, country, year)
  top carbon emitter for each year => show(top(country, sum(co_2_mt)), by(year))
  for every country give the year its methane peaked => show(top(year, sum(methane_mt)), by(country))
  second most forested country in 2020 => show(bottom(top(country[year == 2020], sum(forest_km_2), 2), sum(forest_km_2)))
  CO2 plus methane for Spain in 2022 => show(ghg_inventory[country == "Spain", year == 2022], co_2_mt + methane_mt)
  cumulative Polish CO2 since 2018 => show(ghg_inventory[country == "Poland", year >= 2018], sum(co_2_mt))
  median emissions per person in 2015 => show(ghg_inventory[year == 2015], median(co_2_per_capita))
  all the figures for Brazil 2019 please => show(ghg_inventory[country == "Brazil", year == 2019], everything)
  what's the first year Japan had a net zero pledge => show(ghg_inventory[country == "Japan", net_zero_pledge], min(year))
  methane for 2021 leaving out India => show(ghg_inventory[year == 2021, country != "India"], sum(methane_mt))
  percent change in CO2 2000 to 2022 for each bloc => show(ghg_inventory, growth(sum(co_2_mt), year == 2000, year == 2022), by(bloc))
  Among EU members, who reduced its coal share the most from 2005 to 2020? => show(bottom(country[bloc == "EU"], rise(mean(coal_share_pct), year == 2005, year == 2020)))
  do pledgers emit less per head on average than those without a pledge => whether(ghg_inventory, mean(co_2_per_capita, net_zero_pledge) < mean(co_2_per_capita, not net_zero_pledge))
  years when total CO2 topped 10,000 => show(year[sum(co_2_mt) > 10000])
  what's the gap in coal share between Poland and Norway in 2022 => show(ghg_inventory[year == 2022], gap(mean(coal_share_pct), country == "Poland", country == "Norway"))
  min and max CO2 for Spain => show(ghg_inventory[country == "Spain"], min(co_2_mt), max(co_2_mt))
  which group is Kenya in => show(bloc[country == "Kenya"])
  How much CO2 did Australia emit in 2019? => lacks("Australia")
  nitrous oxide emissions in Poland 2020 => lacks("nitrous oxide")
  which country had the highest GDP in 2021 => lacks("GDP")
  Japan's CO2 from aviation in 2018 => lacks("from aviation")
  what was the carbon tax in Norway in 2022 => lacks("carbon tax")
  biggest methane emitter among landlocked countries => lacks("landlocked")
