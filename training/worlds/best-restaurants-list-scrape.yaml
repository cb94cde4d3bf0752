tables:
  guide:
    rows: 60
    Name: {each: [Ember & Ash, Casa Lume, Nori House, The Salt Barn, Petit Four Vents, Juniper Table, Osteria Bruma, Koji Room, Marigold, Harbour Nine, Dos Hornos, Fennel, Tamarind Court, Black Plum]}
    rank_now: 1..100
    rank_prior: 1..100 ?
    city: [Lyon, Lima, Kyoto, Porto, Copenhagen]
    cuisine: [Modern_European, Seafood_Restaurants, Japanese, Plant_Based, Grill_BBQ]
    stars: 0..3
    lunchprice: $30..140 ?
    dinnerprice: $90..420
    n_courses: 4..20
    covers: 12..110
    wait_wks: 0..26
    opened: 1975..2023
    food_pts: 70..100
    service_pts: 60..100
    terrace: [yes, no]
headings:
  rank_now: [Rank, pos]
  rank_prior: [Previous Rank, pos_ly]
  cuisine: [Food Type, cat]
  lunchprice: [Lunch Menu ($), lunch]
  dinnerprice: [Dinner Menu ($), dinner]
  covers: [Seats, cap]
  wait_wks: [Waiting List (weeks), lead_wks]
  opened: [Established, est]
  terrace: [Outdoor Seating, outdoor]
questions: |
  how many restaurants made the list => show(guide, count(guide))
  best ranked place in Lima => show(bottom(guide[city == "Lima"], rank_now))
  what's an evening meal at Casa Lume cost => show(guide[name == "Casa Lume"], dinnerprice)
  cheapest midday menu, just the price => show(guide, min(lunchprice))
  hardest table to get => show(top(guide, wait_wks))
  who is the chef at Fennel => lacks("chef")
  which ones slipped down the ranking => show(guide[rank_now > rank_prior])
  biggest climber => show(top(guide, rank_prior - rank_now))
  seafood in Porto with a terrace, dinner under 200 => show(guide[cuisine == "Seafood_Restaurants", city == "Porto", terrace, dinnerprice < 200])
  number of eateries by town and food type => show(guide, count(guide), by(city), by(cuisine))
  how long has Marigold been around, opening year is fine => show(guide[name == "Marigold"], opened)
  tiniest dining room => show(bottom(guide, covers))
  which city has the most stars between its places => show(top(city, sum(stars)))
  wine pairing price at Koji Room => lacks("wine pairing")
  vegan spots => show(guide[cuisine == "Plant_Based"])
  the top ten => show(bottom(guide, rank_now, 10))
  can you sit outside at Harbour Nine => whether(guide[name == "Harbour Nine", terrace])
  average dinner by number of stars => show(guide, mean(dinnerprice), by(stars))
  where are the staff rated highest => show(top(guide, service_pts))
  how many indian places => lacks("indian")
  newcomers without a previous rank => show(guide[missing(rank_prior)])
  longest tasting menu in Kyoto, how many courses => show(guide[city == "Kyoto"], max(n_courses))
  how many have 3 stars => show(guide[stars == 3], count(guide))
  where is Black Plum => show(guide[name == "Black Plum"], city)
  Lyon's entries in rank order => show(guide[city == "Lyon"], asc(rank_now))
  decor score for Nori House => lacks("decor score")
  food and service marks for Nori House => show(guide[name == "Nori House"], food_pts, service_pts)
  what percent are unstarred => show(guide, share(count(guide), stars == 0))
  oldest establishment => show(bottom(guide, opened))
  most common style of cooking => show(top(cuisine, count(guide)))
  how much more is dinner than lunch at Dos Hornos => show(guide[name == "Dos Hornos"], dinnerprice - lunchprice)
  which are open on Mondays => lacks("open on Mondays")
  which opened in the 90s => show(guide[opened == "90s"])
  best kitchen in each city by food points => show(top(guide, food_pts), by(city))
  starred barbecue joints I can book within 4 weeks => show(guide[stars > 0, cuisine == "Grill_BBQ", wait_wks <= 4])
  total seats in Copenhagen => show(guide[city == "Copenhagen"], sum(covers))
  which ranks better, Fennel or Marigold => show(bottom(guide[name in ["Fennel", "Marigold"]], rank_now))
  annual turnover of The Salt Barn => lacks("turnover")
  five priciest dinners, with the city => show(top(guide, dinnerprice, 5), label, city)
  where did Juniper Table rank before => show(guide[name == "Juniper Table"], rank_prior)
  any japanese in Lyon => whether(guide[cuisine == "Japanese", city == "Lyon"])
  cities with 3 or more entries => show(city[count(guide) >= 3])
  service rated above the food => show(guide[service_pts > food_pts])
  typical wait for a booking by cuisine => show(guide, mean(wait_wks), by(cuisine))
  dog friendly with a terrace in Porto => lacks("dog friendly")
  what else is in the same city as Osteria Bruma => show(guide[same(city, "Osteria Bruma")])
  how many cities feature => show(guide, count(city))
  dinner cost per course at each => show(guide, label, dinnerprice / n_courses)
  which town is cheapest for lunch on average, ignore blanks => show(bottom(city, mean(lunchprice)))
  what do you know about Tamarind Court => show(guide[name == "Tamarind Court"], everything)
  ranked between 20 and 50 => show(guide[between(rank_now, 20, 50)])
  phone number for Petit Four Vents => lacks("phone number")
  best position reached by a seafood place now => show(guide[cuisine == "Seafood_Restaurants"], min(rank_now))
  venues seating over 60, not in Lima => show(guide[covers > 60, city != "Lima"])
  is Kyoto dearer than Porto for dinner on average => whether(guide, mean(dinnerprice, city == "Kyoto") > mean(dinnerprice, city == "Porto"))
  openings per decade => show(guide, count(guide), by(decade(opened)))
  what sort of food does Ember & Ash do => show(guide[name == "Ember & Ash"], cuisine)
  dinner below the average price and 2+ stars => show(guide[dinnerprice < mean(dinnerprice), stars >= 2])
  median number of courses => show(guide, median(n_courses))
  how many don't give a lunch price => show(guide[missing(lunchprice)], count(guide))
