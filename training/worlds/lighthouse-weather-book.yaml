tables:
  skerry_head:
    rows: 320
    date: 2021-01-01..2025-06-17
    temp.max: 6.0..27.0
    temp.min: -7.0..6.0
    precip.mm: 0.0..48.0
    sun.hrs: 0.0..15.0
    wind.avg.mph: 2..40
    wind.gust.mph: 20..98
    wind.dir: [N, SW, W, NE, SE]
    pressure.hpa: 955..1042
    vis.km: 0.1..40.0
    wave.m: 0.2..9.0 ?
    fog: [0, 1, 0]
    thunder: [0, 0, 1]
    observer: [Isla Munro, Gregor Tait, Nessa Flett]
headings:
  temp.max: [high, tx]
  temp.min: [low, tn]
  precip.mm: [rainfall (mm), prcp_mm]
  sun.hrs: [sunshine hours, sun]
  pressure.hpa: [barometer, mslp]
  observer: [keeper, obs_by]
questions: |
  hottest day on record => show(top(skerry_head, temp_max))
  how hot has it ever got => show(skerry_head, max(temp_max))
  coldest night of 2023 => show(bottom(skerry_head[date == 2023], temp_min))
  average low in January => show(skerry_head[date == "January"], mean(temp_min))
  how much did it rain in 2022 => show(skerry_head[date == 2022], sum(precip_mm))
  heaviest one day downpour, in mm => show(skerry_head, max(precip_mm))
  five wettest days => show(top(skerry_head, precip_mm, 5))
  how many foggy days last year => show(skerry_head[fog, date == "last year"], count(skerry_head))
  how many nights dipped below freezing => show(skerry_head[temp_min < 0], count(skerry_head))
  sunniest month of 2024 => show(top(year_month(date)[date == 2024], sum(sun_hrs)))
  prevailing wind => show(top(wind_dir, count(skerry_head)))
  fiercest gust => show(skerry_head, max(wind_gust_mph))
  how windy is it normally => show(skerry_head, mean(wind_avg_mph))
  top gust in kph => show(skerry_head, convert(max(wind_gust_mph), "kph"))
  lowest the barometer has read => show(skerry_head, min(pressure_hpa))
  when were the seas roughest => show(top(skerry_head, wave_m), date)
  average swell in a southwesterly => show(skerry_head[wind_dir == "SW"], mean(wave_m))
  how far can you see on foggy days on average => show(skerry_head[fog], mean(vis_km))
  thunderstorms per year => show(skerry_head[thunder], count(skerry_head), by(year(date)))
  who wrote up the most entries => show(top(observer, count(skerry_head)))
  how many observations did Gregor make => show(skerry_head[observer == "Gregor Tait"], count(skerry_head))
  mean highs and lows by calendar month => show(skerry_head, mean(temp_max), mean(temp_min), by(month(date)))
  northerly days in 2024 with gusts over 60 and waves above 5 m => show(skerry_head[wind_dir == "N", date == 2024, wind_gust_mph > 60, wave_m > "5 m"])
  was there ever fog and thunder together => whether(skerry_head[fog, thunder])
  was 2023 wetter than 2022 => whether(skerry_head, sum(precip_mm, date == 2023) > sum(precip_mm, date == 2022))
  what percentage of days see fog => show(skerry_head, share(count(skerry_head), fog))
  number of dry days => show(skerry_head[precip_mm == 0], count(skerry_head))
  annual sunshine => show(skerry_head, sum(sun_hrs), by(year(date)))
  driest year => show(bottom(year(date), sum(precip_mm)))
  which wind brings the most rain on average => show(top(wind_dir, mean(precip_mm)))
  day with the widest temperature spread => show(top(skerry_head, temp_max - temp_min))
  how many entries lack a wave height => show(skerry_head[missing(wave_m)], count(skerry_head))
  last time it thundered => show(skerry_head[thunder], max(date))
  rainfall so far this year in inches => show(skerry_head[date == "this year"], convert(sum(precip_mm), "inches"))
  days visibility was under 1 km => show(skerry_head[vis_km < "1 km"])
  who are the keepers, first name is fine => show(observer)
  weather for March 2024, everything => show(skerry_head[date == "March 2024"], everything)
  warm sunny weekends, over 20 degrees and 10+ hours of sun => show(skerry_head[date == "weekend", temp_max > 20, sun_hrs >= 10])
  entries by keeper and year => show(skerry_head, count(skerry_head), by(observer), by(year(date)))
  mildest overnight low => show(skerry_head, max(temp_min))
  lowest daytime high in 2021 => show(skerry_head[date == 2021], min(temp_max))
  calmest day => show(bottom(skerry_head, wind_avg_mph))
  pressure on the gustiest day => show(top(skerry_head, wind_gust_mph), pressure_hpa)
  warmest day of each year => show(top(skerry_head, temp_max), by(year(date)))
  how much warmer are July highs than January highs on average => show(skerry_head, excess(mean(temp_max), date == "July", date == "January"))
  average yearly rainfall => show(skerry_head, per(mean(sum(precip_mm)), year(date)))
  how many days in the log => show(skerry_head, count(skerry_head))
  who was on watch for the biggest wave => show(top(skerry_head, wave_m), observer)
  mean gust when pressure is below 980 => show(skerry_head[pressure_hpa < 980], mean(wind_gust_mph))
  foggiest month of the year => show(top(month(date), count(skerry_head[fog])))
  Isla's thundery days => show(skerry_head[observer == "Isla Munro", thunder])
  months with over 200 mm of rain => show(year_month(date)[sum(precip_mm) > 200])
  average humidity in July => lacks("humidity")
  how many days did it snow => lacks("snow")
  warmest sea temperature => lacks("sea temperature")
  highest tide in 2023 => lacks("tide")
  cloud cover by month => lacks("cloud cover")
  days with hail and thunder => lacks("hail")
  peak UV index => lacks("UV index")
  how many ships passed on foggy days => lacks("ships")
