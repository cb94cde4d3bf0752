tables:
  metocean:
    rows: 60
    buoy: [Outer Skerry Bank, Cape Morran, Halfway Shoal, Tern Deep]
    obs_dt: 2023-01-01..2025-06-10 time
    wvht: 0.2..9.5
    wvper: 3.0..18.0
    wspd: 0.0..22.0
    gst: 22.0..38.0
    pres: 965..1040
    atmp: -6.0..26.0
    wtmp: 3.0..21.0 ?
    vis_km: 0.1..30.0
    swell_dir: [north, south, west]
    qc: [good, suspect, bad]
headings:
  wvht: [wave height, hs_m]
  wvper: [wave period, tp_s]
  wspd: [wind speed, wind]
  gst: [gust, wind_gust]
  pres: [pressure, baro]
  atmp: [air temperature, temp_air]
  wtmp: [sea temperature, sst]
  qc: [quality, qflag]
questions: |
  how many observations => show(metocean, count(metocean))
  how big did the waves get => show(metocean, max(wvht))
  when was the sea roughest => show(top(metocean, wvht), obs_dt)
  windiest mooring on average => show(top(buoy, mean(wspd)))
  average sea temp off Morran => show(metocean[buoy == "Cape Morran"], mean(wtmp))
  strongest gust in 2024 => show(metocean[obs_dt == 2024], max(gst))
  lowest the barometer fell => show(metocean, min(pres))
  reports per buoy => show(metocean, count(metocean), by(buoy))
  how often was the air below zero => show(metocean[atmp < 0], count(metocean))
  good Skerry readings, westerly swell, waves over 4 => show(metocean[qc == "good", buoy == "Outer Skerry Bank", swell_dir == "west", wvht > 4])
  where does the swell mostly come from => show(top(swell_dir, count(metocean)))
  percent flagged suspect => show(metocean, share(count(metocean), qc == "suspect"))
  counts by station and quality => show(metocean, count(metocean), by(buoy), by(qc))
  mean time between waves at Tern => show(metocean[buoy == "Tern Deep"], mean(wvper))
  foggiest record => show(bottom(metocean, vis_km))
  how far could you see on average in January => show(metocean[obs_dt == "January"], mean(vis_km))
  gaps in water temp, how many => show(metocean[missing(wtmp)], count(metocean))
  latest from Halfway => show(top(metocean[buoy == "Halfway Shoal"], obs_dt))
  sea warmer than air => show(metocean[wtmp > atmp])
  how many buoys => show(metocean, count(buoy))
  avg wave height by year => show(metocean, mean(wvht), by(year(obs_dt)))
  did pressure ever dip under 970 => whether(metocean[pres < 970])
  five calmest readings by wind => show(bottom(metocean, wspd, 5))
  peak gust at each site => show(metocean, max(gst), by(buoy))
  which one sends the most bad data => show(top(buoy[qc == "bad"], count(metocean)))
  median pressure => show(metocean, median(pres))
  coldest and warmest water => show(metocean, min(wtmp), max(wtmp))
  last month's logs => show(metocean[obs_dt == "last month"])
  Morran by wave size, biggest first => show(metocean[buoy == "Cape Morran"], desc(wvht))
  is Tern windier than Skerry on average => whether(metocean, mean(wspd, buoy == "Tern Deep") > mean(wspd, buoy == "Outer Skerry Bank"))
  list the stations => show(buoy)
  wind speed when the pressure was lowest => show(bottom(metocean, pres), wspd)
  waves of 2 to 3 metres, count => show(metocean[between(wvht, 2, 3)], count(metocean))
  month of the year with the mildest air on average => show(top(month(obs_dt), mean(atmp)))
  buoys whose waves average above 5 => show(buoy[mean(wvht) > 5])
  mean period by swell direction => show(metocean, mean(wvper), by(swell_dir))
  when did logging begin => show(metocean, min(obs_dt))
  visibility under 1 km => show(metocean[vis_km < "1 km"])
  average wind leaving out the bad rows => show(metocean[qc != "bad"], mean(wspd))
  where was the hardest gust => show(top(metocean, gst), buoy)
  std dev of air temp => show(metocean, stdev(atmp))
  northerly swells since 2024, how many => show(metocean[swell_dir == "north", obs_dt >= 2024], count(metocean))
  the roughest reading at every buoy => show(top(metocean, wvht), by(buoy))
  how much do gusts exceed the wind on average => show(metocean, mean(gst - wspd))
  higher pressure than average => show(metocean[pres > mean(pres)])
  any suspect data from Halfway this year => whether(metocean[qc == "suspect", buoy == "Halfway Shoal", obs_dt == "this year"])
  change in mean sea temp 2023 to 2024 => show(metocean, rise(mean(wtmp), obs_dt == 2023, obs_dt == 2024))
  time and wave height for Tern => show(metocean[buoy == "Tern Deep"], obs_dt, wvht)
  which station reported least => show(bottom(buoy, count(metocean)))
  best visibility at Skerry => show(metocean[buoy == "Outer Skerry Bank"], max(vis_km))
  good-data rate per buoy => show(metocean, share(count(metocean), qc == "good"), by(buoy))
  longest wave period => show(metocean, max(wvper))
  how salty is it off Morran => lacks("salty")
  average current speed => lacks("current speed")
  when is high tide at Tern => lacks("high tide")
  total rainfall in 2024 => lacks("rainfall")
  ships passing Skerry => lacks("ships")
  waves over 4 during thunderstorms => lacks("thunderstorms")
  dew point by buoy => lacks("dew point")
  lowest battery level => lacks("battery level")
