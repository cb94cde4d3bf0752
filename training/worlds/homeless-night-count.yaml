tables:
  point in time:
    city: {each: [Toronto, Ottawa, Calgary, Halifax, Winnipeg]}
    year: {each: [2020, 2021, 2022, 2023, 2024]}
    age.group: {each: [Children, Youth, Adults, Seniors]}
    sleeping.place: {each: [Street, Shelter, Vehicle]}
    province: {by: city, keys: [Toronto, Ottawa, Calgary, Halifax, Winnipeg], values: [Ontario, Ontario, Alberta, Nova Scotia, Manitoba]}
    persons: 3..900
    estimated: [1, 0]
headings:
  persons: [count, n]
  age.group: [age band, age_grp]
  sleeping.place: [accommodation, loc_type]
  estimated: [is estimate, est_flag]
questions: |
  how many people are homeless in Toronto now => show(point_in_time[city == "Toronto", latest(year)], sum(persons))
  how many homeless people were counted in 2022 => show(point_in_time[year == 2022], sum(persons))
  how many kids were sleeping in cars in 2023 => show(point_in_time[age_group == "Children", sleeping_place == "Vehicle", year == 2023], sum(persons))
  which city has the biggest homeless population currently => show(top(city[latest(year)], sum(persons)))
  homelessness by year => show(point_in_time, sum(persons), by(year))
  how many seniors were in Ottawa shelters in 2021 => show(point_in_time[age_group == "Seniors", city == "Ottawa", sleeping_place == "Shelter", year == 2021], persons)
  rough sleepers on the street in Calgary, 2024 => show(point_in_time[sleeping_place == "Street", city == "Calgary", year == 2024], sum(persons))
  what share of the homeless are children => show(point_in_time, share(sum(persons), age_group == "Children"))
  Which cities took part? => show(city)
  how many cities are in the count => show(point_in_time, count(city))
  how many rows are in the file => show(point_in_time, count(point_in_time))
  age breakdown for Halifax in the latest count => show(point_in_time[city == "Halifax", latest(year)], sum(persons), by(age_group))
  where do most young people sleep => show(top(sleeping_place[age_group == "Youth"], sum(persons)))
  how much did homelessness go up from 2020 to 2024 => show(point_in_time, rise(sum(persons), year == 2020, year == 2024))
  percentage increase in Winnipeg between 2021 and 2023 => show(point_in_time[city == "Winnipeg"], growth(sum(persons), year == 2021, year == 2023))
  what was the worst year => show(top(year, sum(persons)))
  city with the fewest people on the streets in 2022 => show(bottom(city[sleeping_place == "Street", year == 2022], sum(persons)))
  Ontario total 2023 => show(point_in_time[province == "Ontario", year == 2023], sum(persons))
  are there more people in shelters than on the street => whether(point_in_time, sum(persons, sleeping_place == "Shelter") > sum(persons, sleeping_place == "Street"))
  how many elderly people are homeless these days => show(point_in_time[age_group == "Seniors", latest(year)], sum(persons))
  how many of the figures are only estimates => show(point_in_time[estimated], count(point_in_time))
  people living in vehicles, by city => show(point_in_time[sleeping_place == "Vehicle"], sum(persons), by(city))
  which age group is hit hardest => show(top(age_group, sum(persons)))
  rank cities by their 2024 numbers => show(point_in_time[year == 2024], sum(persons), by(city), desc(sum(persons)))
  what percent had a shelter bed in 2020 => show(point_in_time[year == 2020], share(sum(persons), sleeping_place == "Shelter"))
  how many weren't in a shelter in Toronto in 2021 => show(point_in_time[sleeping_place != "Shelter", city == "Toronto", year == 2021], sum(persons))
  children and youth combined, most recent year => show(point_in_time[age_group in ["Children", "Youth"], latest(year)], sum(persons))
  where did numbers grow fastest, in percent, from 2020 to 2023 => show(top(city, growth(sum(persons), year == 2020, year == 2023)))
  how many more homeless did Toronto have than Ottawa in 2022 => show(point_in_time[year == 2022], excess(sum(persons), city == "Toronto", city == "Ottawa"))
  what province is Winnipeg in => show(province[city == "Winnipeg"])
  trend in homeless kids in Alberta => show(point_in_time[age_group == "Children", province == "Alberta"], sum(persons), by(year))
  when was the first count done => show(point_in_time, min(year))
  average yearly total => show(point_in_time, per(mean(sum(persons)), year))
  cities that counted over 5000 people in 2023 => show(city[year == 2023, sum(persons) > 5000])
  give me each province's share of the current total => show(point_in_time[latest(year)], part(sum(persons)), by(province))
  were any children found on the street in Halifax in 2024 => whether(point_in_time[age_group == "Children", sleeping_place == "Street", city == "Halifax", year == 2024, persons > 0])
  right now how many adults are sleeping on the street in Winnipeg => show(point_in_time[latest(year), age_group == "Adults", sleeping_place == "Street", city == "Winnipeg"], persons)
  largest age group in each city => show(top(age_group, sum(persons)), by(city))
  top 2 cities for homeless seniors => show(top(city[age_group == "Seniors"], sum(persons), 2))
  Ignoring the estimates, how many people were counted in 2021? => show(point_in_time[not estimated, year == 2021], sum(persons))
  when did shelter use peak in Calgary => show(top(year[sleeping_place == "Shelter", city == "Calgary"], sum(persons)))
  what age bands do they use => show(age_group)
  table of people by city and year => show(point_in_time, sum(persons), by(city), by(year))
  percent sleeping in their cars for each city => show(point_in_time, share(sum(persons), sleeping_place == "Vehicle"), by(city))
  Halifax or Calgary - who had more in 2020 => show(top(city[city in ["Halifax", "Calgary"], year == 2020], sum(persons)))
  ratio of adults to children => show(point_in_time, ratio(sum(persons), age_group == "Adults", age_group == "Children"))
  did Ottawa have fewer in 2024 than in 2023 => whether(point_in_time[city == "Ottawa"], sum(persons, year == 2024) < sum(persons, year == 2023))
  number of youths outside Ontario in 2022 => show(point_in_time[age_group == "Youth", province != "Ontario", year == 2022], sum(persons))
  where were people spending the night in 2024, with numbers => show(point_in_time[year == 2024], sum(persons), by(sleeping_place))
  how many were there in the very first year => show(point_in_time[earliest(year)], sum(persons))
  show Nova Scotia's estimated entries => show(point_in_time[province == "Nova Scotia", estimated])
  lowest year for toronto => show(bottom(year[city == "Toronto"], sum(persons)))
  which of the cities are in Ontario => show(city[province == "Ontario"])
  I need a number for a story: folks in Manitoba shelters, newest data => show(point_in_time[province == "Manitoba", sleeping_place == "Shelter", latest(year)], sum(persons))
  how many homeless veterans are there => lacks("veterans")
  how many people are homeless in Vancouver now => lacks("Vancouver")
  men vs women in shelters => lacks("men vs women")
  how much does Calgary spend on shelters => lacks("spend")
  youth on the street with an addiction in 2023 => lacks("with an addiction")
  how long have people been homeless on average => lacks("how long")
