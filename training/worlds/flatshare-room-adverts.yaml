tables:
  rooms:
    rows: 260
    ad_id: id
    nbhd: [Old Docks, Fernhill, Canal Side, Northgate, Millbrook, The Lanes]
    rm_type: [single, double, ensuite, studio]
    rent_pcm: 320..1250
    dep: 0..1600 ?
    sqm: 7..32 ?
    n_mates: 0..7
    flr: 0..9
    stn_min: 1..35
    posted: 2024-06-01..2025-06-15
    views: 5..2400
    poster: [agent, landlord, tenant]
    furn: [1, 0]
    bills_inc: [1, 0]
    pets_ok: [0, 1]
headings:
  nbhd: [neighbourhood, area]
  rm_type: [kind of room, rtype]
  rent_pcm: [monthly rent, price]
  dep: [deposit, bond]
  sqm: [size, m2]
  n_mates: [flatmates, sharers]
  flr: [floor, storey]
  stn_min: [walk to station, metro_walk]
  posted: [date listed, ad_dt]
  views: [clicks, hits]
  poster: [advertiser, lister]
  furn: [furnished, is_furn]
  bills_inc: [utilities included, util]
  pets_ok: [pets allowed, pets]
questions: |
  how many rooms are going => show(room, count(room))
  what's the average rent => show(room, mean(rent_pcm))
  cheapest place => show(bottom(room, rent_pcm))
  how many come with furniture => show(room[furn], count(room))
  how many would let me bring a pet => show(room[pets_ok], count(room))
  how big is the biggest room => show(room, max(sqm))
  what parts of town are there => show(nbhd)
  how many places in Fernhill => show(room[nbhd == "Fernhill"], count(room))
  which ad got looked at the most => show(top(room, views))
  how many people would I be sharing with on average => show(room, mean(n_mates))
  number of studios => show(room[rm_type == "studio"], count(room))
  how many went up last month => show(room[posted == "last month"], count(room))
  how many don't say how big they are => show(room[missing(sqm)], count(room))
  which area has the most on offer => show(top(nbhd, count(room)))
  show me anything below 400 a month => show(room[rent_pcm < 400])
  how much do you have to put down up front, typically => show(room, mean(dep))
  how many are advertised by agents => show(room[poster == "agent"], count(room))
  5 closest to a station => show(bottom(room, stn_min, 5))
  how many on the ground floor => show(room[flr == 0], count(room))
  count them by kind of room => show(room, count(room), by(rm_type))
  newest advert => show(top(room, posted))
  how many are unfurnished => show(room[not furn], count(room))
  what's the highest anyone is asking per month => show(room, max(rent_pcm))
  where is it cheapest to live on average => show(bottom(nbhd, mean(rent_pcm)))
  what does a double in Northgate cost on average => show(room[rm_type == "double", nbhd == "Northgate"], mean(rent_pcm))
  what percent have the bills thrown in => show(room, share(count(room), bills_inc))
  do agents charge more than landlords on average => whether(room, mean(rent_pcm, poster == "agent") > mean(rent_pcm, poster == "landlord"))
  how many pet friendly places under 600 => show(room[pets_ok, rent_pcm < 600], count(room))
  which neighbourhood has the roomiest rooms on average => show(top(nbhd, mean(sqm)))
  three cheapest ensuites => show(bottom(room[rm_type == "ensuite"], rent_pcm, 3))
  average rent furnished vs unfurnished => show(room, mean(rent_pcm), by(furn))
  what share of Canal Side rooms take animals => show(room[nbhd == "Canal Side"], share(count(room), pets_ok))
  how many are within a 10 minute walk of the station => show(room[stn_min <= 10], count(room))
  is there a studio in Old Docks with bills included => whether(room[rm_type == "studio", nbhd == "Old Docks", bills_inc])
  where is the priciest room => show(top(room, rent_pcm), nbhd)
  ads per month => show(room, count(room), by(year_month(posted)))
  which is dearer on average, Millbrook or The Lanes => show(top(nbhd[nbhd in ["Millbrook", "The Lanes"]], mean(rent_pcm)))
  how many want a deposit bigger than the rent => show(room[dep > rent_pcm], count(room))
  median rent for singles => show(room[rm_type == "single"], median(rent_pcm))
  what kind of room gets the most clicks on average => show(top(rm_type, mean(views)))
  how many furnished places have fewer than 3 housemates => show(room[furn, n_mates < 3], count(room))
  percentage of listings over 1000 a month => show(room, share(count(room), rent_pcm > 1000))
  lowest rent in each area => show(room, min(rent_pcm), by(nbhd))
  how large are rooms costing 500 to 700 on average => show(room[between(rent_pcm, 500, 700)], mean(sqm))
  how many above the 5th floor were listed this year => show(room[flr > 5, posted == "this year"], count(room))
  how much extra is an ensuite over a single, on average => show(room, excess(mean(rent_pcm), rm_type == "ensuite", rm_type == "single"))
  which area has the best percentage of pet friendly ads => show(top(nbhd, share(count(room), pets_ok)))
  biggest furnished room under 700 that isn't from an agent => show(top(room[furn, rent_pcm < 700, poster != "agent"], sqm))
  rank areas by average rent for doubles, cheapest first => show(room[rm_type == "double"], mean(rent_pcm), by(nbhd), asc(mean(rent_pcm)))
  which rooms are cheap for their neighbourhood => show(room[rent_pcm < peers(mean(rent_pcm), nbhd)])
  average rent per square metre => show(room, mean(rent_pcm / sqm))
  areas with over 10 studios => show(nbhd[rm_type == "studio", count(room) > 10])
  how many ads by tenants leave the deposit blank => show(room[poster == "tenant", missing(dep)], count(room))
  how many views altogether => show(room, sum(views))
  how many have parking => lacks("parking")
  cheapest double with a balcony => lacks("balcony")
  what percent allow smoking => lacks("smoking")
  how far are they from the beach on average => lacks("beach")
  average rent in Kingsbury => lacks("Kingsbury")
  how many bathrooms do the Fernhill places have => lacks("bathrooms")
