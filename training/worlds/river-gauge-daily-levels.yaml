tables:
  hydrometry:
    rows: 300
    obs_date: 2022-01-01..2025-06-17
    gauge: [Ketter Bridge, Ansley Weir, Lower Stow Mill, Harrop Lock]
    level_min_m: 0.10..1.20
    level_max_m: 1.20..4.80
    flow_cumecs: 0.5..140.0
    rain_24h_mm: 0.0..60.0
    rain_7day_mm: 0.0..160.0
    watertemp: 1.0..22.0 ?
    turb_ntu: 1..300
    level_change: -0.90..1.20
    alert_state: [No_Alert, Flood_Watch, Flood_Warning]
    qual: [good, suspect, est]
    sluice_open: [1, 0]
headings:
  gauge: [station, stn]
  flow_cumecs: [discharge, q_cms]
  turb_ntu: [turbidity, turb]
  watertemp: [water temperature, wtemp]
  qual: [data quality, qc]
questions: |
  how many readings have we got => show(hydrometry, count(hydrometry))
  highest the river has ever been => show(hydrometry, max(level_max_m))
  how low did it get at Ansley in 2022 => show(hydrometry[gauge == "Ansley Weir", obs_date == 2022], min(level_min_m))
  when was the river at its highest => show(top(hydrometry, level_max_m), obs_date)
  most rain in a single day => show(hydrometry, max(rain_24h_mm))
  total rainfall at Ketter last year => show(hydrometry[gauge == "Ketter Bridge", obs_date == "last year"], sum(rain_24h_mm))
  biggest weekly rain total => show(hydrometry, max(rain_7day_mm))
  average discharge per site => show(hydrometry, mean(flow_cumecs), by(gauge))
  which station carries the most water on average => show(top(gauge, mean(flow_cumecs)))
  how many flood warnings in 2024 => show(hydrometry[alert_state == "Flood_Warning", obs_date == 2024], count(hydrometry))
  where are flood warnings most frequent => show(top(gauge[alert_state == "Flood_Warning"], count(hydrometry)))
  how warm does the water get => show(hydrometry, max(watertemp))
  mean water temp in July, ignoring gaps => show(hydrometry[obs_date == "July"], mean(watertemp))
  5 murkiest readings => show(top(hydrometry, turb_ntu, 5))
  how often was the river falling => show(hydrometry[level_change < 0], count(hydrometry))
  sharpest drop in level => show(hydrometry, min(level_change))
  biggest rise at Harrop => show(hydrometry[gauge == "Harrop Lock"], max(level_change))
  how many observations are suspect => show(hydrometry[qual == "suspect"], count(hydrometry))
  estimated readings this year => show(hydrometry[qual == "est", obs_date == "this year"])
  readings by station and alert => show(hydrometry, count(hydrometry), by(gauge), by(alert_state))
  monthly rain in 2023 => show(hydrometry[obs_date == 2023], sum(rain_24h_mm), by(year_month(obs_date)))
  wettest year => show(top(year(obs_date), sum(rain_24h_mm)))
  did it go over 4 m at Stow => whether(hydrometry[level_max_m > "4 m", gauge == "Lower Stow Mill"])
  Ketter 2024 sluice open flow over 100 => show(hydrometry[gauge == "Ketter Bridge", obs_date == 2024, sluice_open, flow_cumecs > 100])
  what percent of the time is the sluice shut => show(hydrometry, share(count(hydrometry), not sluice_open))
  latest reading from Harrop => show(top(hydrometry[gauge == "Harrop Lock"], obs_date))
  list the measuring sites => show(gauge)
  how many stations => show(gauge, count(gauge))
  peak level each year => show(hydrometry, max(level_max_m), by(year(obs_date)))
  average highs and lows per gauge => show(hydrometry, mean(level_max_m), mean(level_min_m), by(gauge))
  largest daily range in level => show(hydrometry, max(level_max_m - level_min_m))
  rain year to date => show(hydrometry[obs_date == "year to date"], sum(rain_24h_mm))
  logs with no temperature => show(hydrometry[missing(watertemp)])
  record high in feet => show(hydrometry, convert(max(level_max_m), "feet"))
  is Ansley cloudier than Ketter on average => whether(hydrometry, mean(turb_ntu, gauge == "Ansley Weir") > mean(turb_ntu, gauge == "Ketter Bridge"))
  when was the last flood watch => show(hydrometry[alert_state == "Flood_Watch"], max(obs_date))
  median flow when there's no alert => show(hydrometry[alert_state == "No_Alert"], median(flow_cumecs))
  which month of the year has the coldest water on average => show(bottom(month(obs_date), mean(watertemp)))
  how many times did more than 40 mm fall in a day => show(hydrometry[rain_24h_mm > "40 mm"], count(hydrometry))
  how variable is the flow, standard deviation by site => show(hydrometry, stdev(flow_cumecs), by(gauge))
  clearest site on average => show(bottom(gauge, mean(turb_ntu)))
  show last month's measurements newest first => show(hydrometry[obs_date == "last month"], desc(obs_date))
  good readings only: average peak level => show(hydrometry[qual == "good"], mean(level_max_m))
  strongest flow in Q1 2024 => show(hydrometry[obs_date == "Q1 2024"], max(flow_cumecs))
  how much more rain in 2024 than 2023 => show(hydrometry, excess(sum(rain_24h_mm), obs_date == 2024, obs_date == 2023))
  gauges with more than 20 warnings => show(gauge[count(hydrometry[alert_state == "Flood_Warning"]) > 20])
  dates when the water was below 3 degrees => show(hydrometry[watertemp < 3], obs_date)
  any dry days under a flood warning? => whether(hydrometry[rain_24h_mm == 0, alert_state == "Flood_Warning"])
  breakdown of data quality => show(hydrometry, count(hydrometry), by(qual))
  readings with above average flow, how many => show(hydrometry[flow_cumecs > mean(flow_cumecs)], count(hydrometry))
  when did records begin at Stow Mill => show(hydrometry[gauge == "Lower Stow Mill"], min(obs_date))
  where and when was the weakest flow => show(bottom(hydrometry, flow_cumecs), gauge, obs_date)
  average air temperature at Ansley => lacks("air temperature")
  dissolved oxygen by station => lacks("dissolved oxygen")
  how many homes flooded in 2024 => lacks("homes")
  highest pH recorded => lacks("pH")
  how wide is the river at Ketter => lacks("wide")
  total snowfall in January => lacks("snowfall")
  how many drought alerts in 2022 => lacks("drought")
  who took the suspect readings => lacks("who took")
