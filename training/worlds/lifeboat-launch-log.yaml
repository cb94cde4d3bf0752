tables:
  reasons:
    cause_code: {each: [MF, AG, TC, CP, MP, FA]}
    cause: {by: cause_code, keys: [MF, AG, TC, CP, MP, FA], values: [Engine failure, Ran aground, Cut off by tide, Capsize, Missing person, False alarm]}
  launches:
    rows: 260
    launch_id: id
    year: 2018..2024
    month: 1..12
    day: 1..28
    station: [Gull Point, Porthmellin, Saltby Sands, Craster Head, Inverlair, Wrack Bay]
    cause_code: -> reasons
    craft_type: [yacht, fishing boat, kayak, paddleboard, jet ski, ""]
    crew: 3..7
    people_rescued: 0..9
    lives_lost: 0..2
    response_min: 5..55
    distance_nm: 0.2..28.0
    wind_force: 1..10
    at_night: [1, 0]
headings:
  people_rescued: [persons saved, n_resc]
  lives_lost: [fatalities, n_dead]
  response_min: [minutes to reach scene, resp_min]
  crew: [volunteers aboard, n_crew]
  station: [lifeboat base, stn]
  craft_type: [casualty vessel, cas_typ]
  at_night: [after dark, night_flg]
questions: |
  how many call-outs were there in 2023 => show(launch[year == 2023], count(launch))
  how many people were saved in 2022 => show(launch[year == 2022], sum(people_rescued))
  busiest station => show(top(station, count(launch)))
  what's the most common reason for a shout => show(top(cause, count(launch)))
  how many people drowned => show(launch, sum(lives_lost))
  how many turned out to be false alarms => show(launch[cause == "False alarm"], count(launch))
  rescues in August 2021, how many => show(launch[date == "August 2021"], count(launch))
  which month is the busiest => show(top(month, count(launch)))
  how quickly does Gull Point get there on average => show(launch[station == "Gull Point"], mean(response_min))
  when was the most recent capsize => show(launch[cause == "Capsize"], max(date))
  call-outs per year => show(launch, count(launch), by(year))
  What does code TC mean? => show(reason[cause_code == "TC"], cause)
  what's the code for running aground => show(reason[cause == "Ran aground"], cause_code)
  what share happen after dark => show(launch, share(count(launch), at_night))
  how many kayakers were pulled out => show(launch[craft_type == "kayak"], sum(people_rescued))
  furthest they've ever gone out => show(launch, max(distance_nm))
  in the latest year, how many times did Porthmellin launch => show(launch[latest(year), station == "Porthmellin"], count(launch))
  show the fatal incidents in 2020 => show(launch[lives_lost > 0, year == 2020])
  did anything happen on 14 July 2019 => whether(launch[date == "14 July 2019"])
  which day of the week gets the most shouts => show(top(weekday(date), count(launch)))
  lives saved by station, highest first => show(launch, sum(people_rescued), by(station), desc(sum(people_rescued)))
  how often do people get stranded by the tide at Saltby => show(launch[cause == "Cut off by tide", station == "Saltby Sands"], count(launch))
  slowest station to respond => show(top(station, mean(response_min)))
  how did paddleboard call-outs change from 2018 to 2024, in percent => show(launch[craft_type == "paddleboard"], growth(count(launch), year == 2018, year == 2024))
  deadliest type of emergency => show(top(cause, sum(lives_lost)))
  number of launches in force 8 or above => show(launch[wind_force >= 8], count(launch))
  month by month for 2024 => show(launch[year == 2024], count(launch), by(month))
  how many volunteers usually go out => show(launch, mean(crew))
  what kind of boat gets into trouble most => show(top(craft_type, count(launch)))
  five most recent call-outs => show(top(launch, date, 5))
  why did Inverlair launch in March 2022 => show(launch[station == "Inverlair", date == "March 2022"], cause)
  weekend jet ski incidents => show(launch[date == "weekend", craft_type == "jet ski"])
  top cause at each base => show(top(cause, count(launch)), by(station))
  are they slower at night => whether(launch, mean(response_min, at_night) > mean(response_min, not at_night))
  how many broken-down engines last year => show(launch[cause == "Engine failure", date == "last year"], count(launch))
  stations with more than 45 launches => show(station[count(launch) > 45])
  how many trips came back without rescuing anybody => show(launch[people_rescued == 0], count(launch))
  average call-outs a year => show(launch, per(mean(count(launch)), year))
  which crew has saved the most people in the most recent year => show(top(station[latest(year)], sum(people_rescued)))
  breakdown by cause => show(launch, count(launch), by(cause))
  how many lifeboat stations are there => show(launch, count(station))
  when did Wrack Bay last lose someone => show(launch[station == "Wrack Bay", lives_lost > 0], max(date))
  December searches for missing people => show(launch[date == "December", cause == "Missing person"])
  false alarm rate per station => show(launch, share(count(launch), cause == "False alarm"), by(station))
  where and when was the longest response => show(top(launch, response_min), station, date)
  saved and lost, by year => show(launch, sum(people_rescued), sum(lives_lost), by(year))
  night launches to yachts more than 10 nautical miles out since 2021 => show(launch[at_night, craft_type == "yacht", distance_nm > 10, year >= 2021])
  how many have no vessel type logged => show(launch[missing(craft_type)], count(launch))
  quietest year for Craster => show(bottom(year[station == "Craster Head"], count(launch)))
  how many more shouts in July than in January => show(launch, excess(count(launch), date == "July", date == "January"))
  details of launch 57 => show(launch[launch_id == 57], everything)
  what percent were reached within 15 minutes => show(launch, share(count(launch), response_min <= 15))
  has Gull Point ever gone out to a capsized fishing boat => whether(launch[station == "Gull Point", cause == "Capsize", craft_type == "fishing boat"])
  list the possible causes => show(cause)
  who was the coxswain on launch 57 => lacks("coxswain")
  how many dogs were rescued in 2022 => lacks("dogs")
  what does a launch cost => lacks("cost")
  call-outs where a helicopter helped at Inverlair => lacks("helicopter helped")
  average wave height for capsizes => lacks("wave height")
  how many shark attacks in 2021 => lacks("shark attacks")
