tables:
  snow_valdren:
    rows: 260
    Date: 2022-11-01..2025-04-20
    NewSnow (cm): 0..55
    BaseDepth (cm): 10..140
    SummitDepth (cm): 60..340
    TempHi: -6..9
    TempLo: -24..-6
    GustKph: 5..130
    LiftsOpen: 0..14
    RunsOpen: 0..42
    Skiers: 0..6200
    PassRevenue: $0..310000
    Surface: [pwdr, packed_groomed, icy, spring_slush]
    SchoolHoliday: [Y, N]
    Injuries: 0..12
headings:
  TempHi: [max temp, tmax]
  TempLo: [min temp, tmin]
  Skiers: [visitors, skier_visits]
  PassRevenue: [ticket income, rev]
  Surface: [piste condition, cond]
  Injuries: [accidents, n_inj]
questions: |
  how many days are logged => show(snow_valdren, count(snow_valdren))
  biggest dump in one day => show(snow_valdren, max(new_snow_cm))
  which day had the most fresh snow => show(top(snow_valdren, new_snow_cm))
  how much snow fell in January 2024 => show(snow_valdren[date == "January 2024"], sum(new_snow_cm))
  deepest it's been at the top => show(snow_valdren, max(summit_depth_cm))
  average cover at the bottom in March => show(snow_valdren[date == "March"], mean(base_depth_cm))
  coldest it ever got => show(snow_valdren, min(temp_lo))
  average high in February => show(snow_valdren[date == "February"], mean(temp_hi))
  5 busiest days => show(top(snow_valdren, skiers, 5))
  how many people came in 2023 => show(snow_valdren[date == 2023], sum(skiers))
  how many powder days => show(snow_valdren[surface == "pwdr"], count(snow_valdren))
  what did we take on passes last year => show(snow_valdren[date == "last year"], sum(pass_revenue))
  typical crowd on weekends => show(snow_valdren[date == "weekend"], mean(skiers))
  are school holidays busier on average => whether(snow_valdren, mean(skiers, school_holiday) > mean(skiers, not school_holiday))
  days no lifts ran => show(snow_valdren[lifts_open == 0])
  how many got hurt on icy days => show(snow_valdren[surface == "icy"], sum(injuries))
  average accidents by snow condition => show(snow_valdren, mean(injuries), by(surface))
  windiest day => show(top(snow_valdren, gust_kph))
  strongest gust in mph => show(snow_valdren, convert(max(gust_kph), "mph"))
  snowfall month by month => show(snow_valdren, sum(new_snow_cm), by(year_month(date)))
  snowiest year => show(top(year(date), sum(new_snow_cm)))
  which day of the week draws the most people => show(top(weekday(date), sum(skiers)))
  weekend powder days with over 30 cm new and gusts under 40 => show(snow_valdren[date == "weekend", surface == "pwdr", new_snow_cm > "30 cm", gust_kph < 40])
  how many days stayed below zero all day => show(snow_valdren[temp_hi < 0], count(snow_valdren))
  did it ever drop below -20 => whether(snow_valdren[temp_lo < -20])
  most trails open at once => show(snow_valdren, max(runs_open))
  best day's takings => show(snow_valdren, max(pass_revenue))
  when did we earn the most => show(top(snow_valdren, pass_revenue), date)
  share of days that were groomed => show(snow_valdren, share(count(snow_valdren), surface == "packed_groomed"))
  highs and lows for December 2023 => show(snow_valdren[date == "December 2023"], temp_hi, temp_lo)
  revenue per skier overall => show(snow_valdren, sum(pass_revenue) / sum(skiers))
  visitor growth 2023 to 2024 in % => show(snow_valdren, growth(sum(skiers), date == 2023, date == 2024))
  count of days by surface and holiday => show(snow_valdren, count(snow_valdren), by(surface), by(school_holiday))
  last time it was slushy => show(snow_valdren[surface == "spring_slush"], max(date))
  total snow in inches => show(snow_valdren, convert(sum(new_snow_cm), "inches"))
  how many reports show no injuries => show(snow_valdren[injuries == 0], count(snow_valdren))
  usual piste condition => show(top(surface, count(snow_valdren)))
  average lifts running when gusts top 90 => show(snow_valdren[gust_kph > 90], mean(lifts_open))
  quietest day in the school holidays => show(bottom(snow_valdren[school_holiday], skiers))
  biggest swing between high and low => show(snow_valdren, max(temp_hi - temp_lo))
  yearly income and visitors => show(snow_valdren, sum(pass_revenue), sum(skiers), by(year(date)))
  most recent report, all of it => show(top(snow_valdren, date), everything)
  days with between 2000 and 3000 guests => show(snow_valdren[between(skiers, 2000, 3000)])
  worst day for casualties each year => show(top(snow_valdren, injuries), by(year(date)))
  thinnest base this year => show(snow_valdren[date == "this year"], min(base_depth_cm))
  average monthly snowfall => show(snow_valdren, per(mean(sum(new_snow_cm)), year_month(date)))
  term time turnout, median => show(snow_valdren[not school_holiday], median(skiers))
  3 mildest days with their highs => show(top(snow_valdren, temp_hi, 3), label, temp_hi)
  how often did it snow => show(snow_valdren[new_snow_cm > 0], count(snow_valdren))
  Q1 2025 sorted by crowd, biggest first => show(snow_valdren[date == "Q1 2025"], desc(skiers))
  any icy days with more than 10 injuries => whether(snow_valdren[surface == "icy", injuries > 10])
  how much deeper is the summit than the base on average => show(snow_valdren, mean(summit_depth_cm - base_depth_cm))
  how many snowboarders in 2024 => lacks("snowboarders")
  profit by month => lacks("profit")
  avalanche risk on powder days => lacks("avalanche risk")
  average lift queue on weekends => lacks("lift queue")
  rental income last year => lacks("rental")
  how many sunny days in March => lacks("sunny")
  wind direction on the windiest day => lacks("wind direction")
  total rain in April => lacks("rain")
