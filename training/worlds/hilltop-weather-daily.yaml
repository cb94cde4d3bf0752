tables:
  daily_obs:
    rows: 400
    DATE: 2021-01-01..2025-06-17
    tmax_c: 8.0..37.0
    tmin_c: -12.0..8.0
    precip_mm: 0.0..48.0
    snow_cm: 0..20 ?
    gust_kmh: 5..115
    sun_hrs: 0.0..14.5
    rh_pct: 30..100
    wind_dir: [North, South, East, West]
    sky: [clear, cloudy, fog, overcast]
    thunder: [1, 0]
headings:
  tmax_c: [Maximum temperature (°C), TX]
  tmin_c: [Minimum temperature (°C), TN]
  precip_mm: [Rainfall (mm), prcp]
  snow_cm: [Snowfall (cm), snow]
  gust_kmh: [Wind speed (km/h), wind_max]
  sun_hrs: [Sunshine hours, sun]
  rh_pct: [Humidity (%), hum]
  sky: [Conditions, wx]
questions: |
  what was the hottest day => show(top(daily_ob, tmax_c))
  how cold has it ever got => show(daily_ob, min(tmin_c))
  How much rain fell in 2023? => show(daily_ob[date == 2023], sum(precip_mm))
  when was the wettest day of 2024 => show(top(daily_ob[date == 2024], precip_mm), date)
  strongest wind last year => show(daily_ob[date == "last year"], max(gust_kmh))
  how many days did it get above 30 degrees => show(daily_ob[tmax_c > 30], count(daily_ob))
  number of nights below freezing in 2022 => show(daily_ob[tmin_c < 0, date == 2022], count(daily_ob))
  how many foggy days have we had this year => show(daily_ob[sky == "fog", date == "this year"], count(daily_ob))
  average high in July => show(daily_ob[date == "July"], mean(tmax_c))
  typical overnight low in January 2024 => show(daily_ob[date == "January 2024"], mean(tmin_c))
  hours of sunshine last month => show(daily_ob[date == "last month"], sum(sun_hrs))
  what was the weather like on 14 March 2023 => show(daily_ob[date == "14 March 2023"], sky)
  how warm did it get on 2 August 2022 => show(daily_ob[date == "2 August 2022"], tmax_c)
  rainfall by month for 2024 => show(daily_ob[date == 2024], sum(precip_mm), by(year_month(date)))
  which year was the rainiest => show(top(year(date), sum(precip_mm)))
  which month of the year is sunniest on average => show(top(month(date), mean(sun_hrs)))
  driest month of 2023 => show(bottom(year_month(date)[date == 2023], sum(precip_mm)))
  snowiest year => show(top(year(date), sum(snow_cm)))
  ten coldest nights => show(bottom(daily_ob, tmin_c, 10))
  5 windiest days with their speeds => show(top(daily_ob, gust_kmh, 5), date, gust_kmh)
  where does the wind usually come from => show(top(wind_dir, count(daily_ob)))
  when did it last thunder => show(daily_ob[thunder], max(date))
  first day over 35 in 2023 => show(daily_ob[tmax_c > 35, date == 2023], min(date))
  did it snow in April 2022 => whether(daily_ob[snow_cm > 0, date == "April 2022"])
  has there ever been a gust above 110 km/h => whether(daily_ob[gust_kmh > 110])
  thunderstorms per year => show(daily_ob[thunder], count(daily_ob), by(year(date)))
  what percentage of days are clear => show(daily_ob, share(count(daily_ob), sky == "clear"))
  was 2024 wetter than 2023 => whether(daily_ob, sum(precip_mm, date == 2024) > sum(precip_mm, date == 2023))
  how much warmer were the highs in 2024 than 2021 on average => show(daily_ob, excess(mean(tmax_c), date == 2024, date == 2021))
  percent change in sunshine from 2022 to 2023 => show(daily_ob, growth(sum(sun_hrs), date == 2022, date == 2023))
  does it really rain more on an average weekend day than on a weekday => whether(daily_ob, mean(precip_mm, date == "weekend") > mean(precip_mm, date == "weekday"))
  day with the biggest swing between high and low => show(top(daily_ob, tmax_c - tmin_c))
  mean daily temperature range in June => show(daily_ob[date == "June"], mean(tmax_c - tmin_c))
  average annual rainfall => show(daily_ob, per(mean(sum(precip_mm)), year(date)))
  total rain in inches for 2022 => show(daily_ob[date == 2022], convert(sum(precip_mm), "inches"))
  how humid is it on overcast days => show(daily_ob[sky == "overcast"], mean(rh_pct))
  avg max temp by wind direction => show(daily_ob, mean(tmax_c), by(wind_dir))
  hottest day of each year => show(top(daily_ob, tmax_c), by(year(date)))
  highest and lowest temperature in 2023 => show(daily_ob[date == 2023], max(tmax_c), min(tmin_c))
  muggy days: over 28 degrees and humidity above 85 => show(daily_ob[tmax_c > 28, rh_pct > 85])
  days with more than 40 mm of rain, wettest first => show(daily_ob[precip_mm > "40 mm"], desc(precip_mm))
  how many days had no rain => show(daily_ob[precip_mm == 0], count(daily_ob))
  which year had the most days of 32 or hotter => show(top(year(date)[tmax_c >= 32], count(daily_ob)))
  months with over 250 mm of rain => show(year_month(date)[sum(precip_mm) > 250])
  how many days is the snow reading blank => show(daily_ob[missing(snow_cm)], count(daily_ob))
  how windy was it on the wettest day => show(top(daily_ob, precip_mm), gust_kmh)
  show the latest observation => show(daily_ob[latest(date)])
  what period does the record span => show(daily_ob, min(date), max(date))
  days warmer than average with a northerly wind => show(daily_ob[tmax_c > mean(tmax_c), wind_dir == "North"])
  how much of the rain comes on thundery days, in % => show(daily_ob, share(sum(precip_mm), thunder))
  break the days down by conditions => show(daily_ob, count(daily_ob), by(sky))
  snowfall since November 2024 => show(daily_ob[date >= "November 2024"], sum(snow_cm))
  cloudy or foggy Sundays in 2024 => show(daily_ob[sky in ["cloudy", "fog"], date == "Sunday", date == 2024])
  second hottest day on record => show(bottom(top(daily_ob, tmax_c, 2), tmax_c))
  what was the air pressure on 3 May 2023 => lacks("air pressure")
  how many days of hail in 2024 => lacks("hail")
  highest UV index in July => lacks("UV index")
  how much rain fell in Manchester in 2023 => lacks("Manchester")
  average sea temperature in August => lacks("sea")
  clear days with a high pollen count => lacks("pollen count")
