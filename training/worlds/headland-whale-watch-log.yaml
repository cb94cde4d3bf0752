tables:
  codes:
    spp: {each: [HUWH, MIWH, ORCA, HAPO, BODO, FIWH]}
    common.name: {by: spp, keys: [HUWH, MIWH, ORCA, HAPO, BODO, FIWH], values: [Humpback Whale, Northern Minke Whale, Orca, Harbour Porpoise, Common Bottlenose Dolphin, Fin Whale]}
    suborder: {by: spp, keys: [HUWH, MIWH, ORCA, HAPO, BODO, FIWH], values: [baleen, baleen, toothed, toothed, toothed, baleen]}
  seawatch:
    rows: 240
    rec: id
    obs.date: 2020-03-01..2025-06-12
    spp: -> codes
    lookout: [Gannet Point, Skerry Head Light, Old Battery, Marram Dunes]
    observer: [Isla Renwick, Tomas Oyen, Priya Nadar, Colm Feeney]
    n.adults: 1..14
    n.calves: 0..3
    dist.km: 0.1..9.0
    dur.min: 1..90
    behav: [FEED, TRAVEL, BREACH, REST]
    heading: [north, south, east, west]
    seastate: 0..6
    sst.c: 6.0..18.0 ?
    airtemp.c: -3.0..26.0
    photo: [1, 0]
headings:
  lookout: [watch site, stn]
  observer: [recorder, obs_by]
  n.adults: [adult count, ad]
  n.calves: [young, juv]
  dist.km: [distance offshore (km), range_km]
  dur.min: [minutes in view, mins]
  behav: [behaviour, activity]
  sst.c: [water temperature, sea_temp]
  photo: [photographed, has_pic]
questions: |
  how many sightings are logged => show(seawatch, count(seawatch))
  how many times have we seen humpbacks => show(seawatch[common_name == "Humpback Whale"], count(seawatch))
  which species turns up most often => show(top(code, count(seawatch)))
  total calves seen in 2024 => show(seawatch[obs_date == 2024], sum(n_calves))
  most adults in a single encounter => show(seawatch, max(n_adults))
  who's spotted the most orcas, by number of sightings => show(top(observer[common_name == "Orca"], count(seawatch)))
  when was a minke last seen => show(seawatch[common_name == "Northern Minke Whale"], max(obs_date))
  how close to shore has a fin whale come => show(seawatch[common_name == "Fin Whale"], min(dist_km))
  how many seals did we record => lacks("seals")
  encounters per watch point => show(seawatch, count(seawatch), by(lookout))
  average water temperature when porpoises are around => show(seawatch[common_name == "Harbour Porpoise"], mean(sst_c))
  coldest air we've been out in => show(seawatch, min(airtemp_c))
  what was the wind speed on record 40 => lacks("wind speed")
  breaching humpbacks with a photo at Skerry => show(seawatch[behav == "BREACH", common_name == "Humpback Whale", photo, lookout == "Skerry Head Light"])
  what does BODO stand for => show(code[spp == "BODO"], common_name)
  which species are baleen => show(code[suborder == "baleen"])
  how many observations had calves => show(seawatch[n_calves > 0], count(seawatch))
  number of records for each species in each year => show(seawatch, count(seawatch), by(code), by(year(obs_date)))
  best month for dolphins => show(top(month(obs_date)[common_name == "Common Bottlenose Dolphin"], count(seawatch)))
  how long do they usually stay in view => show(seawatch, mean(dur_min))
  the longest encounter, who logged it and where => show(top(seawatch, dur_min), observer, lookout)
  how long was the biggest whale in metres => lacks("how long was the biggest whale")
  what fraction got photographed => show(seawatch, share(count(seawatch), photo))
  Priya's entries from last year => show(seawatch[observer == "Priya Nadar", obs_date == "last year"])
  adults plus calves, total by species => show(seawatch, sum(n_adults + n_calves), by(code))
  how many were feeding => show(seawatch[behav == "FEED"], count(seawatch))
  northbound travelling groups within 2 km => show(seawatch[heading == "north", behav == "TRAVEL", dist_km <= "2 km"])
  has Colm ever seen an orca => whether(seawatch[observer == "Colm Feeney", common_name == "Orca"])
  how many different species has Isla recorded => show(seawatch[observer == "Isla Renwick"], count(code))
  how many of the adults were female => lacks("female")
  average distance out in miles => show(seawatch, convert(mean(dist_km), "miles"))
  records where sea temp wasn't taken => show(seawatch[missing(sst_c)])
  sightings in sea state 5 or worse => show(seawatch[seastate >= 5])
  what are minkes most often doing => show(top(behav[common_name == "Northern Minke Whale"], count(seawatch)))
  where should I stand for the most humpback sightings => show(top(lookout[common_name == "Humpback Whale"], count(seawatch)))
  sightings on a falling tide at Gannet Point => lacks("falling tide")
  how many days were below freezing, counting different dates with air under 0 => show(seawatch[airtemp_c < 0], count(obs_date))
  league table of watchers by entries => show(seawatch, count(seawatch), by(observer), desc(count(seawatch)))
  toothed vs baleen, number of encounters => show(seawatch, count(seawatch), by(suborder))
  warmest sea in 2023 => show(seawatch[obs_date == 2023], max(sst_c))
  who saw record 17 => show(seawatch[rec == 17], observer)
  which species are endangered => lacks("endangered")
  groups of more than 10 adults, biggest first => show(seawatch[n_adults > 10], desc(n_adults))
  how often was the sea warmer than the air => show(seawatch[sst_c > airtemp_c], count(seawatch))
  the 2 rarest species with counts => show(bottom(code, count(seawatch), 2), count(seawatch))
  which way are orcas usually going => show(top(heading[common_name == "Orca"], count(seawatch)))
  photo rate by observer => show(seawatch, share(count(seawatch), photo), by(observer))
  first ever sighting date at the Battery => show(seawatch[lookout == "Old Battery"], min(obs_date))
  species seen at both Marram and Gannet => show(code[lookout == "Marram Dunes", also(lookout == "Gannet Point")])
  how deep was the water for the fin whales => lacks("deep")
  avg sightings a year => show(seawatch, per(mean(count(seawatch)), year(obs_date)))
  resting, no photo, over 30 minutes, Tomas => show(seawatch[behav == "REST", not photo, dur_min > 30, observer == "Tomas Oyen"])
  name the vantage points => show(lookout)
  percentage growth in reports 2021 to 2024 => show(seawatch, growth(count(seawatch), obs_date == 2021, obs_date == 2024))
  anything seen last week? => whether(seawatch[obs_date == "last week"])
  furthest sighting from each lookout => show(top(seawatch, dist_km), by(lookout))
  how many young did Isla count => show(seawatch[observer == "Isla Renwick"], sum(n_calves))
  blue whale sightings by year => lacks("blue whale")
  median number of adults for dolphins => show(seawatch[common_name == "Common Bottlenose Dolphin"], median(n_adults))
  latest 5 spots with the species => show(top(seawatch, obs_date, 5), common_name)
