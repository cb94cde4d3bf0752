tables:
  pools:
    rows: 220
    Pool: id P
    Beach: [Seal Cove, Black Point, Penny Bay, Skerry, Lantern Rocks]
    Shore: [upper, mid, lower]
    Rock: [granite, slate, sandstone, ""]
    Season: [spring, summer, autumn, winter]
    Depth_cm: 3..95
    Area_m2: 0.2..9.0
    Sal: 24.0..41.0 ?
    TempC: 5.0..26.0 ?
    Weed_pct: 0..100
    Crabs: 0..14
    Limpets: 0..120
    Anem: 0..30
    Fish: 0..8
    Shaded: [0, 1]
    Litter: [0, 1]
    Protected: [1, 0]
headings:
  Beach: [Site, Loc]
  Shore: [Tidal Zone, Zn]
  Rock: [Substrate, Geol]
  Season: [Time of Year, Ssn]
  Depth_cm: [Depth (cm), D_cm]
  Area_m2: [Surface Area, Size]
  Sal: [Salinity, PSU]
  TempC: [Water Temperature, Tw]
  Weed_pct: [Seaweed Cover, Algae]
  Crabs: [Crab Count, nCrab]
  Limpets: [Limpet Count, nLimp]
  Anem: [Anemones, nAnem]
  Fish: [Fish Count, nFish]
  Shaded: [In Shade, Shd]
  Litter: [Rubbish Found, Trash]
  Protected: [In Reserve, MPA]
questions: |
  how many rock pools did they look in => show(pool, count(pool))
  how many crabs were found => show(pool, sum(crabs))
  which pool is deepest => show(top(pool, depth_cm))
  how many had rubbish in them => show(pool[litter], count(pool))
  how salty is the water on average => show(pool, mean(sal))
  how many limpets does a pool have on average => show(pool, mean(limpets))
  how many pools had no fish => show(pool[fish == 0], count(pool))
  which beaches did they visit => show(beach)
  how cold was the coldest one => show(pool, min(temp_c))
  five biggest pools => show(top(pool, area_m2, 5))
  how many at Seal Cove => show(pool[beach == "Seal Cove"], count(pool))
  total sea anemones => show(pool, sum(anem))
  how many are in the shade => show(pool[shaded], count(pool))
  what's the commonest type of stone => show(top(rock, count(pool)))
  how many crabs in P1021 => show(pool[pool == "P1021"], crabs)
  weediest pool => show(top(pool, weed_pct))
  how many were checked in winter => show(pool[season == "winter"], count(pool))
  how many have no rock type filled in => show(pool[missing(rock)], count(pool))
  number of pools in each tidal zone => show(pool, count(pool), by(shore))
  most fish in a single pool => show(pool, max(fish))
  pools shallower than 10 cm => show(pool[depth_cm < "10 cm"])
  how many aren't protected => show(pool[not protected], count(pool))
  where is P1100 => show(pool[pool == "P1100"], beach)
  which beach has the most crabs => show(top(beach, sum(crabs)))
  what percent of pools have fish in => show(pool, share(count(pool), fish > 0))
  are shady pools colder than the others on average => whether(pool, mean(temp_c, shaded) < mean(temp_c, not shaded))
  how warm is the water in summer on average => show(pool[season == "summer"], mean(temp_c))
  how many limpets were counted on granite => show(pool[rock == "granite"], sum(limpets))
  what share of Penny Bay pools had trash => show(pool[beach == "Penny Bay"], share(count(pool), litter))
  what time of year do you find the most anemones on average => show(top(season, mean(anem)))
  average fish, protected versus not => show(pool, mean(fish), by(protected))
  how many lower shore pools have more than 5 crabs => show(pool[shore == "lower", crabs > 5], count(pool))
  how deep is the pool with the most limpets => show(top(pool, limpets), depth_cm)
  Skerry or Black Point, which has more fish => show(top(beach[beach in ["Skerry", "Black Point"]], sum(fish)))
  is any pool over 90 percent covered in seaweed => whether(pool[weed_pct > 90])
  crabs and fish found at each beach => show(pool, sum(crabs), sum(fish), by(beach))
  3 saltiest pools on the upper shore => show(top(pool[shore == "upper"], sal, 3))
  median depth of the slate ones => show(pool[rock == "slate"], median(depth_cm))
  how many have more fish than crabs => show(pool[fish > crabs], count(pool))
  where are the pools smallest on average => show(bottom(beach, mean(area_m2)))
  how many protected pools still had litter => show(pool[protected, litter], count(pool))
  average depth in inches => show(pool, convert(mean(depth_cm), "inches"))
  how much seaweed is there on average in each season => show(pool, mean(weed_pct), by(season))
  how many are between 20 and 40 cm deep => show(pool[between(depth_cm, "20 cm", "40 cm")], count(pool))
  how many crabs turned up in spring or autumn => show(pool[season in ["spring", "autumn"]], sum(crabs))
  which beach has the highest percentage of littered pools => show(top(beach, share(count(pool), litter)))
  on average how many more limpets are there on the lower shore than the upper => show(pool, excess(mean(limpets), shore == "lower", shore == "upper"))
  deepest pool on each beach => show(top(pool, depth_cm), by(beach))
  what percent of all crabs came from protected pools => show(pool, share(sum(crabs), protected))
  average anemones in unshaded sandstone pools deeper than 30 cm => show(pool[not shaded, rock == "sandstone", depth_cm > "30 cm"], mean(anem))
  which pool has the most limpets per square metre => show(top(pool, limpets / area_m2))
  how many bigger than average pools have no crabs => show(pool[area_m2 > mean(area_m2), crabs == 0], count(pool))
  beaches with over 300 crabs altogether => show(beach[sum(crabs) > 300])
  how many fish did they find at Lantern Rocks => show(pool[beach == "Lantern Rocks"], sum(fish))
  how many starfish were found => lacks("starfish")
  what's the average pH => lacks("pH")
  how many limestone pools have crabs => lacks("limestone")
  who counted the most limpets => lacks("who counted")
  which beach has the most mussels => lacks("mussels")
  how many shaded pools had oil in them => lacks("oil")
