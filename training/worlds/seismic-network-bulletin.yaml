tables:
  query:
    rows: 60
    evid: id EV-
    origin_dt: 2020-01-01..2025-06-10 time
    zone: [Karvel Trench, Mount Issar Flank, Northern Oduma Rift, Gulf of Teska, Brannock Quarry District]
    etype: [tectonic, volcanic_tremor, mine_collapse, induced]
    mag: 1.0..7.2
    mag_err: 0.01..0.40
    depth_km: 1.0..220.0
    depth_err: 0.1..12.0
    lat: -20.00..15.00
    lon: 100.00..140.00
    nsta: 3..90
    dur_s: 2..140
    felt_n: 0..900 ?
    tsunami: [1, 0]
    status: [auto, reviewed]
headings:
  origin_dt: [event time, otime]
  zone: [area, src_zone]
  etype: [event type, typ]
  mag: [magnitude, ml]
  mag_err: [magnitude error, magerr]
  depth_km: [Depth (km), dep_km]
  depth_err: [depth error, deperr]
  nsta: [stations, n_stn]
  dur_s: [duration (s), dur]
  felt_n: [felt reports, felt]
questions: |
  how many quakes are listed => show(query, count(query))
  strongest shake => show(top(query, mag))
  what's the highest magnitude near Karvel => show(query[zone == "Karvel Trench"], max(mag))
  how deep was EV-1020 => show(query[evid == "EV-1020"], depth_km)
  earthquakes per year => show(query, count(query), by(year(origin_dt)))
  where does the ground shake most often => show(top(zone, count(query)))
  5 shallowest events => show(bottom(query, depth_km, 5))
  how long do the volcanic ones last on average => show(query[etype == "volcanic_tremor"], mean(dur_s))
  how many set off a tsunami => show(query[tsunami], count(query))
  which did the most people feel => show(top(query, felt_n))
  when was the biggest one => show(top(query, mag), origin_dt)
  reviewed tectonic above magnitude 5 in 2023 => show(query[status == "reviewed", etype == "tectonic", mag > 5, origin_dt == 2023])
  number of shocks by area and cause => show(query, count(query), by(zone), by(etype))
  how many seismometers picked up EV-1007 => show(query[evid == "EV-1007"], nsta)
  furthest north => show(top(query, lat))
  count those south of the equator => show(query[lat < 0], count(query))
  coordinates of the deepest => show(top(query, depth_km), lat, lon)
  avg strength by type => show(query, mean(mag), by(etype))
  anything in Teska this year? => whether(query[zone == "Gulf of Teska", origin_dt == "this year"])
  latest mine collapse => show(top(query[etype == "mine_collapse"], origin_dt))
  what share are still automatic => show(query, share(count(query), status == "auto"))
  total felt reports for Oduma => show(query[zone == "Northern Oduma Rift"], sum(felt_n))
  largest uncertainty on a depth => show(query, max(depth_err))
  whose magnitude is least certain => show(top(query, mag_err))
  quakes deeper than 100 km, strongest first => show(query[depth_km > "100 km"], desc(mag))
  median depth in each area => show(query, median(depth_km), by(zone))
  which hour of the day has the most => show(top(hour(origin_dt), count(query)))
  tremors with the felt count left blank => show(query[missing(felt_n)])
  how many were between magnitude 3 and 4 => show(query[between(mag, 3, 4)], count(query))
  longest shaking, in seconds => show(query, max(dur_s))
  the big one for each zone => show(top(query, mag), by(zone))
  quietest year => show(bottom(year(origin_dt), count(query)))
  events seen by fewer than 10 stations => show(query[nsta < 10])
  mean depth in miles => show(query, convert(mean(depth_km), "miles"))
  what kinds of event happen at Issar => show(etype[zone == "Mount Issar Flank"])
  was EV-1033 checked by a reviewer => whether(query[evid == "EV-1033", status == "reviewed"])
  weakest one that still made a tsunami => show(bottom(query[tsunami], mag))
  how many times did Brannock shake since 2022 => show(query[zone == "Brannock Quarry District", origin_dt >= 2022], count(query))
  areas with at least 12 quakes => show(zone[count(query) >= 12])
  are induced events shallower than tectonic on average => whether(query, mean(depth_km, etype == "induced") < mean(depth_km, etype == "tectonic"))
  stronger than EV-1002 => show(query[mag > of(mag, "EV-1002")])
  date of the first record => show(query, min(origin_dt))
  monthly counts for 2024 => show(query[origin_dt == 2024], count(query), by(year_month(origin_dt)))
  where and how strong was the most recent => show(top(query, origin_dt), zone, mag)
  average number of quakes a year => show(query, per(mean(count(query)), year(origin_dt)))
  tsunami percentage per region => show(query, share(count(query), tsunami), by(zone))
  non-tectonic events lasting over 60 seconds => show(query[etype != "tectonic", dur_s > 60])
  runner-up for magnitude => show(bottom(top(query, mag, 2), mag))
  change in the number of events from 2021 to 2024 => show(query, rise(count(query), origin_dt == 2021, origin_dt == 2024))
  top 3 most felt, with the numbers => show(top(query, felt_n, 3), label, felt_n)
  westernmost event => show(bottom(query, lon))
  typical station count for reviewed solutions => show(query[status == "reviewed"], mean(nsta))
  how many people died in the biggest one => lacks("died")
  tallest tsunami wave => lacks("tallest tsunami wave")
  number of landslides in 2023 => lacks("landslides")
  cost of damage by zone => lacks("cost of damage")
  who reviewed EV-1033 => lacks("who reviewed")
  quakes in Chile above magnitude 5 => lacks("Chile")
  how many aftershocks did EV-1020 have => lacks("aftershocks")
  nearest town to the deepest one => lacks("nearest town")
