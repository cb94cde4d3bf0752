tables:
  storage:
    damname: {each: [Alder Gorge Dam, Lake Corrowin, Blackmere Upper, Tindale Weir, Mount Sefa Dam, Harlock Basin, Pennant Water, Little Oxbow, Greywell Dam, Kinross Narrows, Wirra Creek, Stanmoor Pool, Eastfold Lake, Dunnet Barrage]}
    basin: [Tamber, Ouren, Skelly]
    purpose: [hydro_power, irrig, town_supply, flood_ctrl]
    walltype: [earthfill, conc_arch, rockfill]
    yrbuilt: 1895..2015
    wallht_m: 8..160
    crestlen_m: 60..2200
    cap_ml: 50000..900000
    vol_now: 4000..50000
    vol_lastyr: 4000..50000
    chg_week: -900..700
    maxdepth_m: 5..120
    hazard: [low, significant, high]
    lastinsp: 2019-01-01..2025-06-01 ?
    boating: [Y, N]
headings:
  basin: [catchment, riv_sys]
  purpose: [main use, use]
  walltype: [construction, constr]
  yrbuilt: [year completed, yr_compl]
  wallht_m: [Wall height (m), ht_m]
  crestlen_m: [Crest length (m), len_m]
  cap_ml: [capacity, full_cap]
  vol_now: [current volume, cur_vol]
  vol_lastyr: [volume year ago, prev_vol]
  chg_week: [weekly change, wk_chg]
  lastinsp: [last inspected, insp_dt]
questions: |
  how many reservoirs are there => show(storage, count(storage))
  how many dams in the Tamber => show(storage[basin == "Tamber"], count(storage))
  which can hold the most => show(top(storage, cap_ml))
  how much water is in Corrowin right now => show(storage[damname == "Lake Corrowin"], vol_now)
  which ones dropped this week => show(storage[chg_week < 0])
  biggest weekly fall, how much => show(storage, min(chg_week))
  oldest dam => show(bottom(storage, yrbuilt))
  how deep does Pennant get => show(storage[damname == "Pennant Water"], maxdepth_m)
  tallest wall height => show(storage, max(wallht_m))
  where can I take a boat => show(storage[boating])
  total capacity per river system => show(storage, sum(cap_ml), by(basin))
  high hazard earthfill built before 1960 => show(storage[hazard == "high", walltype == "earthfill", yrbuilt < 1960])
  how many generate electricity => show(storage[purpose == "hydro_power"], count(storage))
  how full is each one in percent => show(storage, label, percent(vol_now, cap_ml))
  lower than a year ago => show(storage[vol_now < vol_lastyr])
  what is Tindale for => show(storage[damname == "Tindale Weir"], purpose)
  count by use and risk level => show(storage, count(storage), by(purpose), by(hazard))
  when was Greywell last checked => show(storage[damname == "Greywell Dam"], lastinsp)
  no inspection date on file => show(storage[missing(lastinsp)])
  three longest crests => show(top(storage, crestlen_m, 3))
  average height of the concrete ones => show(storage[walltype == "conc_arch"], mean(wallht_m))
  drinking water on hand in total => show(storage[purpose == "town_supply"], sum(vol_now))
  which catchment has the most lakes => show(top(basin, count(storage)))
  any irrigation dams on the Skelly => whether(storage[purpose == "irrig", basin == "Skelly"])
  newest to oldest => show(storage, desc(yrbuilt))
  what's Sefa made of => show(storage[damname == "Mount Sefa Dam"], walltype)
  which is deeper, Harlock or Wirra => show(top(storage[damname in ["Harlock Basin", "Wirra Creek"]], maxdepth_m))
  finished in the 1970s => show(storage[between(yrbuilt, 1970, 1979)])
  share that allow boats => show(storage, share(count(storage), boating))
  emptiest by current volume => show(bottom(storage, vol_now))
  net change for the week across everything => show(storage, sum(chg_week))
  deepest in each basin => show(top(storage, maxdepth_m), by(basin))
  structures higher than 100 m, name is fine => show(storage[wallht_m > "100 m"])
  inspected in 2024, how many => show(storage[lastinsp == 2024], count(storage))
  median capacity for flood control => show(storage[purpose == "flood_ctrl"], median(cap_ml))
  on the same river system as Oxbow => show(storage[same(basin, "Little Oxbow")])
  Eastfold now and a year back => show(storage[damname == "Eastfold Lake"], vol_now, vol_lastyr)
  who's gone longest without inspection => show(bottom(storage, lastinsp))
  most usual construction => show(top(walltype, count(storage)))
  older than Kinross => show(storage[yrbuilt < of(yrbuilt, "Kinross Narrows")])
  room left in Stanmoor => show(storage[damname == "Stanmoor Pool"], cap_ml - vol_now)
  is Dunnet high risk => whether(storage[damname == "Dunnet Barrage", hazard == "high"])
  mean depth by purpose => show(storage, mean(maxdepth_m), by(purpose))
  which rose the most this week => show(top(storage, chg_week))
  Ouren rockfill no boating => show(storage[basin == "Ouren", walltype == "rockfill", not boating])
  larger than average capacity => show(storage[cap_ml > mean(cap_ml)])
  what year did Alder Gorge open => show(storage[damname == "Alder Gorge Dam"], yrbuilt)
  basins having 5 or more dams => show(basin[count(storage) >= 5])
  give me the lot on Blackmere => show(storage[damname == "Blackmere Upper"], everything)
  each use's percentage of total capacity => show(storage, part(sum(cap_ml)), by(purpose))
  shortest crest on a low hazard dam, the length => show(storage[hazard == "low"], min(crestlen_m))
  how many different uses are there => show(storage, count(purpose))
  where is fishing allowed => lacks("fishing")
  megawatts from the hydro dams => lacks("megawatts")
  surface area of Corrowin => lacks("surface area")
  what did Greywell cost to build => lacks("cost")
  who inspected Tindale => lacks("who inspected")
  privately owned earthfill dams => lacks("privately owned")
  how thick is the wall at Sefa => lacks("thick")
  average water temperature by basin => lacks("water temperature")
