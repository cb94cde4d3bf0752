tables:
  listings:
    rows: 200
    listingId: id L
    host: [Marta Quill, Dev Anand, Oona Pike, Jonas Reed, Tess Amadi, Luc Ferro, Ivy Chan]
    city: [Lisbon, Porto, Faro, Seville, Malaga, Bilbao]
    vehType: [van, motorhome, caravan]
    berths: 2..7
    nightRate: 45..240
    cleanFee: 0..90 ?
    minNights: 1..7
    built: 1995..2024
    trans: [manual, auto]
    nRev: 0..180
    avgScore: 3.0..5.0 ?
    shower: [1, 0]
    solar: [0, 1]
    instantBook: [1, 0]
headings:
  host: [owner, hostNm]
  city: [pickup location, loc]
  vehType: [vehicle, cls]
  berths: [sleeps, pax]
  nightRate: [price per night, ppn]
  cleanFee: [cleaning charge, clnAmt]
  minNights: [minimum stay, minStay]
  built: [model year, yr]
  trans: [gearbox, gbx]
  nRev: [number of reviews, revCnt]
  avgScore: [rating, stars]
  shower: [hasShower, shwr]
  solar: [solar panels, pv]
  instantBook: [instant booking, instBk]
questions: |
  how many campers can I choose from => show(listing, count(listing))
  how much is a night on average => show(listing, mean(night_rate))
  which one sleeps the most people => show(top(listing, berths))
  how many are automatics => show(listing[trans == "auto"], count(listing))
  how many can you shower in => show(listing[shower], count(listing))
  where can I pick one up => show(city)
  who rents out the most vehicles => show(top(host, count(listing)))
  oldest camper => show(bottom(listing, built))
  how many in Porto => show(listing[city == "Porto"], count(listing))
  the ten best rated => show(top(listing, avg_score, 10))
  how many have never been reviewed => show(listing[n_rev == 0], count(listing))
  what do they charge for cleaning on average => show(listing, mean(clean_fee))
  who owns L1033 => show(listing[listing_id == "L1033"], host)
  how many motorhomes => show(listing[veh_type == "motorhome"], count(listing))
  lowest nightly price => show(listing, min(night_rate))
  how many can be booked straight away => show(listing[instant_book], count(listing))
  rentals per town => show(listing, count(listing), by(city))
  what has Oona Pike got => show(listing[host == "Oona Pike"])
  how many have no stars yet => show(listing[missing(avg_score)], count(listing))
  how many owners are there => show(listing, count(host))
  total number of reviews => show(listing, sum(n_rev))
  which ones fit at least 6 people => show(listing[berths >= 6])
  what's the longest minimum stay => show(listing, max(min_nights))
  which town is most expensive on average => show(top(city, mean(night_rate)))
  what percent have solar panels => show(listing, share(count(listing), solar))
  cheapest one in Faro with a shower => show(bottom(listing[city == "Faro", shower], night_rate))
  are automatics pricier than manuals on average => whether(listing, mean(night_rate, trans == "auto") > mean(night_rate, trans == "manual"))
  which owner do guests rate highest on average => show(top(host, mean(avg_score)))
  how many caravans were made before 2005 => show(listing[veh_type == "caravan", built < 2005], count(listing))
  how many people does each type of vehicle sleep on average => show(listing, mean(berths), by(veh_type))
  what share of the Seville ones are stick shift => show(listing[city == "Seville"], share(count(listing), trans == "manual"))
  how many go for less than 80 a night in Lisbon => show(listing[night_rate < 80, city == "Lisbon"], count(listing))
  does Dev Anand have anything in Bilbao => whether(listing[host == "Dev Anand", city == "Bilbao"])
  what does the most reviewed one cost per night => show(top(listing, n_rev), night_rate)
  is it cheaper in Malaga or Seville on average => show(bottom(city[city in ["Malaga", "Seville"]], mean(night_rate)))
  avg price with and without a shower => show(listing, mean(night_rate), by(shower))
  how many can I take for just 1 night => show(listing[min_nights == 1], count(listing))
  3 newest motorhomes => show(top(listing[veh_type == "motorhome"], built, 3))
  what percentage score above 4.5 => show(listing, share(count(listing), avg_score > 4.5))
  how many have neither a shower nor solar => show(listing[not shower, not solar], count(listing))
  what does Tess charge a night on average => show(listing[host == "Tess Amadi"], mean(night_rate))
  which city has the fewest vans => show(bottom(city[veh_type == "van"], count(listing)))
  median rate for ones that sleep 4 => show(listing[berths == 4], median(night_rate))
  how are the ones built since 2020 rated on average => show(listing[built >= 2020], mean(avg_score))
  cheapest and dearest nightly price by vehicle type => show(listing, min(night_rate), max(night_rate), by(veh_type))
  we're 5 people and need an automatic in Porto, what are the 3 cheapest => show(bottom(listing[berths >= 5, trans == "auto", city == "Porto"], night_rate, 3))
  best rated camper in every city => show(top(listing, avg_score), by(city))
  how much more is a motorhome than a van per night on average => show(listing, excess(mean(night_rate), veh_type == "motorhome", veh_type == "van"))
  owners with at least 30 listings => show(host[count(listing) >= 30])
  which town has the highest share of instant booking => show(top(city, share(count(listing), instant_book)))
  how many are below average price and have over 100 reviews => show(listing[night_rate < mean(night_rate), n_rev > 100], count(listing))
  what percent of all the campers does each town have => show(listing, part(count(listing)), by(city))
  how many campers does an owner have on average => show(listing, per(mean(count(listing)), host))
  how many solar ones charge more than 50 for cleaning => show(listing[solar, clean_fee > 50], count(listing))
  how many run on diesel => lacks("diesel")
  what's the average mileage => lacks("mileage")
  cheapest van in Madrid => lacks("Madrid")
  how many automatics allow dogs => lacks("allow dogs")
  which owner replies fastest => lacks("replies fastest")
  how much is the insurance => lacks("insurance")
