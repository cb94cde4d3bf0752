tables:
  milex:
    country: {each: [Poland, Norway, Greece, Japan, India, Brazil, Chile, Egypt, Kenya, Vietnam]}
    year: {each: [2000, 2005, 2010, 2015, 2020, 2021, 2022, 2023]}
    world_region: {by: country, keys: [Poland, Norway, Greece, Japan, India, Brazil, Chile, Egypt, Kenya, Vietnam], values: [Europe, Europe, Europe, Asia, Asia, South America, South America, Africa, Africa, Asia]}
    spending_usd: 500000000..70000000000
    pct_gdp: 0.6..4.8
    active_personnel: 20000..900000
    reservists: 0..600000 ?
    tanks: 30..3500
    combat_aircraft: 10..700
    warships: 2..150
    arms_imports: 10..4000
    arms_exports: 0..900 ?
    conscription: [1, 0]
headings:
  spending_usd: [defence budget (USD), milex_usd]
  pct_gdp: [share of GDP (%), gdp_shr]
  active_personnel: [troops, act_pers]
  combat_aircraft: [fighter jets, cbt_ac]
  warships: [naval vessels, navy_n]
  conscription: [compulsory service, consc]
  world_region: [continent, reg]
questions: |
  how much does Poland spend on its military now => show(milex[country == "Poland", latest(year)], spending_usd)
  who has the biggest army at the moment => show(top(country[latest(year)], sum(active_personnel)))
  how many soldiers did India have in 2010 => show(milex[country == "India", year == 2010], active_personnel)
  total defence spending 2022 => show(milex[year == 2022], sum(spending_usd))
  which nations currently have the draft => show(country[latest(year), conscription])
  how many tanks does Egypt have these days => show(milex[country == "Egypt", latest(year)], tanks)
  largest navy in 2020 => show(top(country[year == 2020], sum(warships)))
  Who spent at least 2% of GDP in 2023? => show(country[pct_gdp >= 2, year == 2023])
  how many countries does it cover => show(milex, count(country))
  Japan's military budget over time => show(milex[country == "Japan"], sum(spending_usd), by(year))
  top 5 spenders in 2021 => show(top(country[year == 2021], sum(spending_usd), 5))
  how many fighter jets were there in Europe in 2015 => show(milex[world_region == "Europe", year == 2015], sum(combat_aircraft))
  who has sold the most weapons abroad => show(top(country, sum(arms_exports)))
  biggest weapons buyer in Asia => show(top(country[world_region == "Asia"], sum(arms_imports)))
  by what percent did Norway's budget grow from 2000 to 2020 => show(milex[country == "Norway"], growth(sum(spending_usd), year == 2000, year == 2020))
  what slice of its economy did Greece put into defence in 2005 => show(milex[country == "Greece", year == 2005], pct_gdp)
  troops by continent, most recent year => show(milex[latest(year)], sum(active_personnel), by(world_region))
  did Chile have compulsory service in 2010 => whether(milex[country == "Chile", conscription, year == 2010])
  when did Brazil spend the most => show(top(year[country == "Brazil"], sum(spending_usd)))
  smallest air force in 2022 => show(bottom(country[year == 2022], sum(combat_aircraft)))
  regulars plus reserves for Vietnam in 2023 => show(milex[country == "Vietnam", year == 2023], active_personnel + reservists)
  spending per soldier in Kenya, 2021 => show(milex[country == "Kenya", year == 2021], spending_usd / active_personnel)
  which African countries are included => show(country[world_region == "Africa"])
  average share of GDP each year => show(milex, mean(pct_gdp), by(year))
  what's Asia's share of current spending => show(milex[latest(year)], share(sum(spending_usd), world_region == "Asia"))
  who boosted their budget most between 2015 and 2023 => show(top(country, rise(sum(spending_usd), year == 2015, year == 2023)))
  did Poland have more tanks than Greece in 2020 => whether(milex[year == 2020], sum(tanks, country == "Poland") > sum(tanks, country == "Greece"))
  countries spending over 30 billion in 2022 => show(country[spending_usd > 30000000000, year == 2022])
  how many countries had conscription in 2000 => show(milex[conscription, year == 2000], count(country))
  ships, planes and tanks for Japan in 2021 => show(milex[country == "Japan", year == 2021], warships, combat_aircraft, tanks)
  how many people are serving in total right now => show(milex[latest(year)], sum(active_personnel))
  who had more reservists than active troops in 2015 => show(country[reservists > active_personnel, year == 2015])
  order the countries by 2023 tank numbers, most first => show(milex[year == 2023], sum(tanks), by(country), desc(sum(tanks)))
  top spender on each continent in 2020 => show(top(country[year == 2020], sum(spending_usd)), by(world_region))
  what's the highest GDP share anyone ever hit => show(milex, max(pct_gdp))
  how much has Egypt imported in arms since 2020 => show(milex[country == "Egypt", year >= 2020], sum(arms_imports))
  give me the newest full record for Norway => show(milex[latest(year), country == "Norway"], everything)
  how many more troops did India have than Brazil in 2022 => show(milex[year == 2022], excess(sum(active_personnel), country == "India", country == "Brazil"))
  in what years did Greece go above 3 percent of gdp => show(year[country == "Greece", pct_gdp > 3])
  median defense budget in 2010 => show(milex[year == 2010], median(spending_usd))
  which years are there figures for => show(year)
  who doesn't report reserves for 2023 => show(country[missing(reservists), year == 2023])
  European countries with no draft in 2021 and over 500 tanks => show(country[world_region == "Europe", not conscription, year == 2021, tanks > 500])
  how big is Chile's fleet today => show(milex[country == "Chile", latest(year)], warships)
  which region has poured the most money into its forces => show(top(world_region, sum(spending_usd)))
  who exported more arms than they imported in 2020 => show(country[arms_exports > arms_imports, year == 2020])
  Kenya avg troop strength => show(milex[country == "Kenya"], mean(active_personnel))
  lowest share of GDP in the latest year, which country => show(bottom(country[latest(year)], mean(pct_gdp)))
  world spending year on year => show(milex, sum(spending_usd), by(year))
  change in Vietnam's warplanes from 2005 to 2022 => show(milex[country == "Vietnam"], rise(sum(combat_aircraft), year == 2005, year == 2022))
  compare Poland and Norway's budgets in 2023 => show(milex[country in ["Poland", "Norway"], year == 2023], sum(spending_usd), by(country))
  does anyone have over 800k soldiers now => whether(milex[active_personnel > 800000, latest(year)])
  when did Japan last have conscription => show(milex[country == "Japan", conscription], max(year))
  South American arms purchases by country => show(milex[world_region == "South America"], sum(arms_imports), by(country))
  how many nukes does India have => lacks("nukes")
  how much does Russia spend now => lacks("Russia")
  NATO members spending over 2% of GDP => lacks("NATO members")
  soldiers killed in 2022 by country => lacks("killed")
  who is Poland's defence minister => lacks("defence minister")
  Brazil's education budget in 2020 => lacks("education")
