tables:
  deliveries:
    rows: 220
    tracking_no: id FL-
    dispatched_at: 2024-01-02..2025-06-17 time
    driver: [Marek, Shona, Abdi, Paloma, Gus]
    from_shop: [Harbour, Old Town, Station Road]
    to_suburb: [Elmwood, Kingsmead, Northcote, Bayview, Redhill]
    service: [same day, next day, standard]
    size: [S, M, L]
    dist_km: 0.5..38.0
    drive_min: 5..95
    n_parcels: 1..6
    fee: $5.00..45.00
    late: [Y, N]
    outcome: [delivered, left with neighbour, returned, damaged]
    stars: 1..5 ?
headings:
  dispatched_at: [sent out, disp_ts]
  driver: [courier, drv]
  from_shop: [origin, orig]
  to_suburb: [destination, dest]
  service: [shipping speed, svc_lvl]
  dist_km: [Distance (km), km]
  drive_min: [Travel Time (min), dur_min]
  n_parcels: [packages, pcs]
  fee: [delivery charge, chg]
  outcome: [result, stat]
  stars: [customer rating, rtg]
questions: |
  how many drops did we do last week => show(delivery[dispatched_at == "last week"], count(delivery))
  how many parcels have we sent in total => show(delivery, sum(n_parcels))
  which deliveries ran late => show(delivery[late])
  on-time rate => show(delivery, share(count(delivery), not late))
  which courier is late most often => show(top(driver[late], count(delivery)))
  late percentage by destination => show(delivery, share(count(delivery), late), by(to_suburb))
  who took FL-1042 => show(delivery[tracking_no == "FL-1042"], driver)
  what happened to FL-1108 => show(delivery[tracking_no == "FL-1108"], outcome)
  where was FL-1009 going and how far is it => show(delivery[tracking_no == "FL-1009"], to_suburb, dist_km)
  how far has Marek driven this year => show(delivery[driver == "Marek", dispatched_at == "this year"], sum(dist_km))
  total distance in miles => show(delivery, convert(sum(dist_km), "miles"))
  furthest delivery => show(top(delivery, dist_km))
  how long does it take to get to Bayview => show(delivery[to_suburb == "Bayview"], mean(drive_min))
  runs longer than an hour => show(delivery[drive_min > "1 hour"])
  hardest working driver by number of jobs => show(top(driver, count(delivery)))
  what did we collect in delivery charges in February 2025 => show(delivery[dispatched_at == "February 2025"], sum(fee))
  what do we charge for same day, on average => show(delivery[service == "same day"], mean(fee))
  fee per km by service level => show(delivery, sum(fee) / sum(dist_km), by(service))
  how many large ones left from Harbour => show(delivery[size == "L", from_shop == "Harbour"], count(delivery))
  avg fee small vs medium => show(delivery[size in ["S", "M"]], mean(fee), by(size))
  orders from Old Town to Kingsmead => show(delivery[from_shop == "Old Town", to_suburb == "Kingsmead"])
  which area do we deliver to most => show(top(to_suburb, count(delivery)))
  which shop sends out the fewest packages => show(bottom(from_shop, sum(n_parcels)))
  how many arrived damaged or got returned => show(delivery[outcome in ["damaged", "returned"]], count(delivery))
  best rated driver => show(top(driver, mean(stars)))
  one star deliveries with the driver => show(delivery[stars == 1], label, driver)
  how many weren't rated => show(delivery[missing(stars)], count(delivery))
  do late deliveries get lower ratings than on-time ones => whether(delivery, mean(stars, late) < mean(stars, not late))
  Shona or Abdi, who has the shorter average trip time => show(bottom(driver[driver in ["Shona", "Abdi"]], mean(drive_min)))
  dispatches by hour => show(delivery, count(delivery), by(hour(dispatched_at)))
  jobs sent out before 9am => show(delivery[hour(dispatched_at) < 9])
  average deliveries per day => show(delivery, per(mean(count(delivery)), date(dispatched_at)))
  how did volume change from Q1 2024 to Q1 2025 in percent => show(delivery, growth(count(delivery), dispatched_at == "Q1 2024", dispatched_at == "Q1 2025"))
  breakdown of outcomes as percentages => show(delivery, part(count(delivery)), by(outcome))
  drivers averaging under 3 stars => show(driver[mean(stars) < 3])
  has Gus ever left one with a neighbour => whether(delivery[driver == "Gus", outcome == "left with neighbour"])
  who has driven to every suburb => show(driver[every(to_suburb)])
  under 5 km but still late => show(delivery[dist_km < 5, late])
  the most common destination for each shop => show(top(to_suburb, count(delivery)), by(from_shop))
  trips, kilometres and fees for each driver => show(delivery, count(delivery), sum(dist_km), sum(fee), by(driver))
  Paloma's 3 quickest runs => show(bottom(delivery[driver == "Paloma"], drive_min, 3))
  how many drivers worked in May 2025 => show(delivery[dispatched_at == "May 2025"], count(driver))
  what shipping speeds do we offer => show(service)
  how many more next day than standard jobs were there => show(delivery, excess(count(delivery), service == "next day", service == "standard"))
  Sunday deliveries to Redhill => show(delivery[dispatched_at == "Sunday", to_suburb == "Redhill"])
  same day jobs over 10 km in 2024: which driver had the highest late rate? => show(top(driver[service == "same day", dist_km > 10, dispatched_at == 2024], share(count(delivery), late)))
  monthly fee income => show(delivery, sum(fee), by(year_month(dispatched_at)))
  hours on the road for Abdi => show(delivery[driver == "Abdi"], convert(sum(drive_min), "hours"))
  drops with more than 4 boxes => show(delivery[n_parcels > 4])
  our peak month for deliveries => show(top(year_month(dispatched_at), count(delivery)))
  was FL-1077 late => whether(delivery[tracking_no == "FL-1077", late])
  most we ever charged for a delivery => show(delivery, max(fee))
  suburbs with more than 20 late drops => show(to_suburb[count(delivery[late]) > 20])
  who signed for FL-1042 => lacks("signed")
  fuel cost per driver => lacks("fuel cost")
  how many deliveries were roses => lacks("roses")
  late deliveries to Northcote on rainy days => lacks("on rainy days")
  which van does Shona use => lacks("van")
  average rating for Declan => lacks("Declan")
  how many times did Marek go to Elmwood => show(delivery[driver == "Marek", to_suburb == "Elmwood"], count(delivery))
