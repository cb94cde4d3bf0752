tables:
  log:
    rows: 250
    ts: 2024-09-01..2025-06-17 time
    node: [N01, N02, N03, N04, N05]
    room: {by: node, keys: [N01, N02, N03, N04, N05], values: [library, canteen, chem lab, auditorium, gym]}
    temp_c: 15.0..30.0
    rh_pct: 22..78 ?
    co2_ppm: 400..2300 ?
    noise_db: 28..88
    lux: 0..900
    batt_v: 2.40..3.60
    occ: [1, 0]
    win_open: ["true", "false"]
    fan_lvl: [0, 1, 2, 3]
headings:
  ts: [timestamp, logged_at]
  room: [location, loc]
  temp_c: [Temperature (C), t_air_c]
  rh_pct: [Humidity (%), hum]
  co2_ppm: [carbon dioxide, CO2]
  noise_db: [sound level, snd]
  lux: [light, illum]
  batt_v: [battery voltage, vbat]
  occ: [occupied, presence]
  win_open: [window open, wnd]
  fan_lvl: [fan speed, fan]
questions: |
  how many readings are in the log => show(log, count(log))
  how many sensors are there => show(log, count(node))
  average temperature => show(log, mean(temp_c))
  how hot did it get in the gym => show(log[room == "gym"], max(temp_c))
  peak CO2 => show(log, max(co_2_ppm))
  when was it loudest => show(top(log, noise_db), ts)
  which rooms are monitored => show(room)
  where is N03 installed => show(room[node == "N03"])
  median humidity in the library => show(log[room == "library"], median(rh_pct))
  records per device => show(log, count(log), by(node))
  how many rows have no CO2 value => show(log[missing(co_2_ppm)], count(log))
  lowest battery voltage seen => show(log, min(batt_v))
  timestamp of the latest reading => show(log, max(ts))
  how noisy is the canteen on average => show(log[room == "canteen"], mean(noise_db))
  how many measurements were taken with the fan off => show(log[fan_lvl == 0], count(log))
  mean light level by room => show(log, mean(lux), by(room))
  readings over 2000 ppm => show(log[co_2_ppm > 2000])
  how many data points last month => show(log[ts == "last month"], count(log))
  did it ever drop below 16 degrees => whether(log[temp_c < 16])
  which room is coldest on average => show(bottom(room, mean(temp_c)))
  what percent of the time is the auditorium in use => show(log[room == "auditorium"], share(count(log), occ))
  occupancy rate per room => show(log, share(count(log), occ), by(room))
  when somebody's in the room, how often is a window open, as a percentage => show(log[occ], share(count(log), win_open))
  how much lower is mean CO2 with the windows open than shut => show(log, excess(mean(co_2_ppm), not win_open, win_open))
  average CO2 at each fan speed => show(log, mean(co_2_ppm), by(fan_lvl))
  hourly profile of mean noise => show(log, mean(noise_db), by(hour(ts)))
  daily max temperature in March 2025 => show(log[ts == "March 2025"], max(temp_c), by(date(ts)))
  which sensor has the highest share of missing humidity => show(top(node, share(count(log), missing(rh_pct))))
  is it quieter on average when rooms are empty than when occupied => whether(log, mean(noise_db, not occ) < mean(noise_db, occ))
  fraction of readings between 20 and 24 C => show(log, share(count(log), between(temp_c, 20, 24)))
  sensors whose battery has gone under 2.5 volts => show(node[batt_v < 2.5])
  how many times were the lights above 300 lux with nobody there => show(log[lux > 300, not occ], count(log))
  mean temp at weekends => show(log[ts == "weekend"], mean(temp_c))
  which day of the week is the most humid on average => show(top(weekday(ts), mean(rh_pct)))
  month by month average CO2 for the chem lab => show(log[room == "chem lab"], mean(co_2_ppm), by(year_month(ts)))
  which room has the steadiest temperature, by standard deviation => show(bottom(room, stdev(temp_c)))
  latest temperature from N02 => show(top(log[node == "N02"], ts), temp_c)
  temperature range (max minus min) per room => show(log, max(temp_c) - min(temp_c), by(room))
  time and room of the 3 highest CO2 readings => show(top(log, co_2_ppm, 3), ts, room)
  what percentage of readings is at each fan level => show(log, part(count(log)), by(fan_lvl))
  how warm does the library tend to be => show(log[room == "library"], mean(temp_c))
  which is brighter on average, gym or canteen => show(top(room[room in ["gym", "canteen"]], mean(lux)))
  While occupied, what share of readings exceed 1000 ppm in each room? Worst first. => show(log[occ], share(count(log), co_2_ppm > 1000), by(room), desc(share(count(log), co_2_ppm > 1000)))
  change in mean temperature from January 2025 to May 2025 in the auditorium => show(log[room == "auditorium"], rise(mean(temp_c), ts == "January 2025", ts == "May 2025"))
  average of the daily maximum noise => show(log, per(mean(max(noise_db)), date(ts)))
  rooms with more than 5 readings above 85 dB => show(room[count(log[noise_db > 85]) > 5])
  median CO2 with windows closed, fan at 2 or more and people present => show(log[not win_open, fan_lvl >= 2, occ], median(co_2_ppm))
  for each room, the hour of day with the highest average CO2 => show(top(hour(ts), mean(co_2_ppm)), by(room))
  how many readings are warmer than that room's own average => show(log[temp_c > peers(mean(temp_c), room)], count(log))
  on how many different days did humidity go over 70% => show(log[rh_pct > 70], count(date(ts)))
  avg battery by node => show(log, mean(batt_v), by(node))
  show the last 5 lines => show(last(log, 5), everything)
  which device logged the fewest entries => show(bottom(node, count(log)))
  top humidity N04 2024 => show(log[node == "N04", ts == 2024], max(rh_pct))
  average air pressure in the gym => lacks("air pressure")
  how many people were in the library yesterday => lacks("how many people")
  PM2.5 by room => lacks("PM2.5")
  mean temperature in the staff kitchen => lacks("staff kitchen")
  CO2 in the canteen when the heating is on => lacks("heating is on")
  who makes sensor N01 => lacks("who makes")
