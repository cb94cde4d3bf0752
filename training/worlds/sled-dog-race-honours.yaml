tables:
  past_results:
    year: {each: [1988, 1990, 1992, 1994, 1996, 1998, 2000, 2002, 2004, 2006, 2008, 2010, 2012, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025]}
    musher: [Sigrid Halvorsen, Tom Akiak, Lena Varga, Pekka Rautio, Joelle Marchand, Duncan Frey, Anders Moe]
    nationality: {by: musher, keys: [Sigrid Halvorsen, Tom Akiak, Lena Varga, Pekka Rautio, Joelle Marchand, Duncan Frey, Anders Moe], values: [Norway, Canada, Sweden, Finland, France, Canada, Norway]}
    sex: {by: musher, keys: [Sigrid Halvorsen, Tom Akiak, Lena Varga, Pekka Rautio, Joelle Marchand, Duncan Frey, Anders Moe], values: [F, M, F, M, F, M, M]}
    age: 22..58
    lead_dog: [Juno, Blizzard, Koda, Tundra, Pilot, Maple, Sisu]
    time_hrs: 190.0..310.0
    route: [northern, southern]
    distance_km: 1180..1420
    starters: 28..90
    finishers: 12..28
    purse: $20000..75000
    min_temp_c: -52..-18 ?
    rookie: [1, 0]
headings:
  musher: [champion, wnr]
  time_hrs: [winning time (hours), elapsed_h]
  starters: [teams entered, n_start]
  finishers: [teams finished, n_fin]
  purse: [prize, prz_usd]
  route: [course, rte]
  nationality: [country, nat]
  min_temp_c: [lowest temperature, tmin]
questions: |
  who is the reigning champ => show(past_result[latest(year)], musher)
  2016 winner => show(past_result[year == 2016], musher)
  what's the fastest anyone has finished => show(past_result, min(time_hrs))
  who holds the course record => show(bottom(past_result, time_hrs), musher)
  how many times has a woman won => show(past_result[sex == "F"], count(past_result))
  Who was the youngest ever winner? => show(bottom(past_result, age), musher)
  how many wins for Norwegians => show(past_result[nationality == "Norway"], count(past_result))
  most successful driver => show(top(musher, count(past_result)))
  how long did it take the winner in 2020 => show(past_result[year == 2020], time_hrs)
  which dog led the team in 2010 => show(past_result[year == 2010], lead_dog)
  coldest year of the race => show(bottom(past_result, min_temp_c), year)
  how many teams set off in the most recent race => show(past_result[latest(year)], starters)
  how many dropped out in 2018 => show(past_result[year == 2018], starters - finishers)
  has a first-timer ever won => whether(past_result[rookie])
  when did Halvorsen get her first win => show(past_result[musher == "Sigrid Halvorsen"], min(year))
  titles by country => show(past_result, count(past_result), by(nationality))
  average winning time on each route => show(past_result, mean(time_hrs), by(route))
  career earnings of Pekka => show(past_result[musher == "Pekka Rautio"], sum(purse))
  how old was the 2022 champion => show(past_result[year == 2022], age)
  which women have won => show(musher[sex == "F"])
  when's the last time a Canadian won => show(past_result[nationality == "Canada"], max(year))
  how long is the trail now => show(past_result[latest(year)], distance_km)
  the 2024 distance in miles => show(past_result[year == 2024], convert(distance_km, "miles"))
  winners in the 90s => show(past_result[year == "90s"], musher)
  which husky has led the most winning teams => show(top(lead_dog, count(past_result)))
  years won in under 220 hours => show(past_result[time_hrs < 220], year)
  is the northern course quicker than the southern on average => whether(past_result, mean(time_hrs, route == "northern") < mean(time_hrs, route == "southern"))
  what percent of races were won by men => show(past_result, share(count(past_result), sex == "M"))
  who's won just once => show(musher[count(past_result) == 1])
  three slowest winning runs => show(top(past_result, time_hrs, 3))
  what percentage of teams made it to the end in 2015 => show(past_result[year == 2015], percent(finishers, starters))
  how much did the prize grow from 1990 to 2025 => show(past_result, rise(sum(purse), year == 1990, year == 2025))
  what country does Lena Varga race for => show(nationality[musher == "Lena Varga"])
  oldest winning age => show(past_result, max(age))
  list Akiak's wins, newest first => show(past_result[musher == "Tom Akiak"], desc(year))
  best time for each musher => show(past_result, min(time_hrs), by(musher))
  how many countries have produced a champion => show(past_result, count(nationality))
  who won with Juno up front => show(musher[lead_dog == "Juno"])
  how cold did it get in 2019 => show(past_result[year == 2019], min_temp_c)
  which nation has dominated since 2010 => show(top(nationality[year >= 2010], count(past_result)))
  who has won on both the northern and southern routes => show(musher[route == "northern", also(route == "southern")])
  average age of the winners => show(past_result, mean(age))
  winner and time for 2023 => show(past_result[year == 2023], musher, time_hrs)
  what year had the most dropouts => show(top(past_result, starters - finishers), year)
  how many over-40s have won => show(past_result[age > 40], count(musher))
  when was the race first run => show(past_result, min(year))
  biggest payday => show(past_result, max(purse))
  fastest win by a woman on the southern trail => show(bottom(past_result[sex == "F", route == "southern"], time_hrs))
  has Duncan Frey won since 2020 => whether(past_result[musher == "Duncan Frey", year >= 2020])
  how many more wins does Norway have than Finland => show(past_result, excess(count(past_result), nationality == "Norway", nationality == "Finland"))
  total teams that have ever started => show(past_result, sum(starters))
  winner's average speed in km per hour in 2021 => show(past_result[year == 2021], distance_km / time_hrs)
  which way did the 2017 race go => show(past_result[year == 2017], route)
  rookie champions and their years => show(past_result[rookie], musher, year)
  who was runner-up in 2018 => lacks("runner-up")
  what breed is Koda => lacks("breed")
  how many dogs were hurt in 2022 => lacks("dogs were hurt")
  who sponsors Anders Moe => lacks("sponsors")
  how many times has a Russian won => lacks("Russian")
  snowfall in the 2020 race => lacks("snowfall")
