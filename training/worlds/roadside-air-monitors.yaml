tables:
  stations:
    station_id: id
    stn_name: {each: [Cobden Road Kerbside, Ferry Lane School, Highmoor Reservoir, Anvil Street Depot, Larkfield Park, Tolgate Roundabout]}
    env_type: [urb_traffic, urb_background, rural, industrial]
    elev_m: 4..420
    opened: 1995..2019
  aq:
    rows: 60
    station_id: -> stations
    day: 2023-01-01..2025-06-10
    no2_mean: 4.0..70.0
    no2_max: 70.0..210.0
    pm25: 2.0..55.0
    pm10: 8.0..95.0
    o3: 10.0..140.0 ?
    so2: 0.2..18.0
    ws_ms: 0.2..14.0
    wd: [north, east, south, west]
    t_c: -8.0..31.0
    ratified: [Y, N]
headings:
  env_type: [site type, envt]
  elev_m: [altitude (m), alt]
  opened: [year opened, start_yr]
  o3: [ozone, o3_ugm3]
  so2: [sulphur dioxide, so2_ugm3]
  ws_ms: [wind speed, wspd]
  wd: [wind direction, wdir]
  t_c: [temperature, temp]
  ratified: [verified, ratif]
questions: |
  how many monitors are there => show(station, count(station))
  how many readings in total => show(aq, count(aq))
  worst ozone level recorded => show(aq, max(o3))
  which site has the highest average pm2.5 => show(top(station, mean(pm_25)))
  mean pm10 at Cobden => show(aq[stn_name == "Cobden Road Kerbside"], mean(pm_10))
  when was it windiest => show(top(aq, ws_ms), day)
  how many measurements were taken below freezing => show(aq[t_c < 0], count(aq))
  highest peak of nitrogen dioxide in 2024 => show(aq[day == 2024], max(no_2_max))
  avg daily mean NO2 by type of site => show(aq, mean(no_2_mean), by(env_type))
  oldest monitor => show(bottom(station, opened))
  how high up is Highmoor => show(station[stn_name == "Highmoor Reservoir"], elev_m)
  list the countryside sites => show(station[env_type == "rural"])
  how often did pm10 go over 50 => show(aq[pm_10 > 50], count(aq))
  which way does the wind usually blow from => show(top(wd, count(aq)))
  sulphur by wind direction, averaged => show(aq, mean(so_2), by(wd))
  unverified Larkfield readings from 2025 => show(aq[not ratified, stn_name == "Larkfield Park", day == 2025])
  records per site per year => show(aq, count(aq), by(station), by(year(day)))
  how hot did it get at Anvil Street => show(aq[stn_name == "Anvil Street Depot"], max(t_c))
  what percent has been ratified => show(aq, share(count(aq), ratified))
  number of rows without ozone => show(aq[missing(o3)], count(aq))
  fine particles month by month in 2024, average => show(aq[day == 2024], mean(pm_25), by(year_month(day)))
  sites that never topped 50 for pm2.5 => show(station[not aq[pm_25 > 50]])
  when did Ferry Lane start operating => show(station[stn_name == "Ferry Lane School"], opened)
  easterly wind, under 5 degrees, pm10 above 40 => show(aq[wd == "east", t_c < 5, pm_10 > 40])
  three cleanest sites on average pm10 => show(bottom(station, mean(pm_10), 3))
  weekend average for ozone => show(aq[day == "weekend"], mean(o3))
  has Tolgate's NO2 peak ever passed 200 => whether(aq[stn_name == "Tolgate Roundabout", no_2_max > 200])
  last date with data for each monitor => show(aq, max(day), by(station))
  coldest reading, where and when => show(bottom(aq, t_c), station, day)
  monitors installed after 2005 => show(station[opened > 2005])
  median breeze => show(aq, median(ws_ms))
  is Cobden worse than Larkfield for average pm2.5 => whether(aq, mean(pm_25, stn_name == "Cobden Road Kerbside") > mean(pm_25, stn_name == "Larkfield Park"))
  how many sites of each kind => show(station, count(station), by(env_type))
  which weekday has the most sulphur dioxide on average => show(top(weekday(day), mean(so_2)))
  by what percent did mean pm10 move from 2023 to 2024 => show(aq, growth(mean(pm_10), day == 2023, day == 2024))
  order the monitors by height, highest first => show(station, desc(elev_m))
  lowest ozone at a traffic site => show(aq[env_type == "urb_traffic"], min(o3))
  which monitor has reported least => show(bottom(station, count(aq)))
  the 10 worst readings for pm10 => show(top(aq, pm_10, 10))
  average temp in July => show(aq[day == "July"], mean(t_c))
  dates when pm2.5 beat pm10 => show(aq[pm_25 > pm_10], day)
  what sort of site is Anvil => show(station[stn_name == "Anvil Street Depot"], env_type)
  calmest wind speed seen => show(aq, min(ws_ms))
  sites averaging above 40 for mean NO2 => show(station[mean(no_2_mean) > 40])
  readings from last month => show(aq[day == "last month"])
  min and max so2 for every station => show(aq, min(so_2), max(so_2), by(station))
  count of ratified and unratified by site => show(aq, count(aq), by(ratified), by(station))
  mean pm2.5 at sites higher than 200 m => show(aq[elev_m > "200 m"], mean(pm_25))
  how many westerly readings since March 2024 => show(aq[wd == "west", day >= "March 2024"], count(aq))
  what was the ozone on the hottest day => show(top(aq, t_c), o3)
  do we have any industrial monitors => whether(station[env_type == "industrial"])
  above-average sulphur readings at Tolgate => show(aq[so_2 > mean(so_2), stn_name == "Tolgate Roundabout"])
  average humidity at Cobden => lacks("humidity")
  highest carbon monoxide in 2024 => lacks("carbon monoxide")
  pm10 on rainy days => lacks("rainy")
  how many cars pass Tolgate => lacks("cars")
  when did Larkfield close => lacks("close")
  pollen by month => lacks("pollen")
  who maintains the rural sites => lacks("who maintains")
  lowest air pressure => lacks("air pressure")
