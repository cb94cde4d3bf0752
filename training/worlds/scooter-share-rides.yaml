tables:
  usage_2024:
    rows: 260
    ref: id R
    started_at: 2024-01-01..2024-12-31 time
    from_hub: [Central Station Forecourt, University Library, Riverside Market, Stadium East Gate, General Hospital]
    to_hub: [Central Station Forecourt, University Library, Riverside Market, Stadium East Gate, General Hospital]
    ride_mins: 2..70
    dist_km: 0.3..14.0
    usertype: [Annual_Member, Casual, Day_Pass]
    sex: [M, F, ""]
    rider_age: 18..68 ?
    batt_start: 50..100
    batt_end: 3..49
    unlockfee: 0.00..1.50
    total_charge: 1.00..22.00
    topspeed_kmh: 12.0..27.0
    parked_ok: [1, 0]
    stars: 1..5 ?
headings:
  from_hub: [start station, orig]
  to_hub: [end station, dest]
  ride_mins: [duration (min), tripmins]
  dist_km: [distance (km), km]
  usertype: [rider plan, cust_cat]
  sex: [gender, gndr]
  total_charge: [fare, amt_billed]
  topspeed_kmh: [max speed (km/h), vmax_kmh]
  stars: [rating, score]
questions: |
  how many rides were there => show(usage_2024, count(usage_2024))
  trips from the station to the hospital, how many => show(usage_2024[from_hub == "Central Station Forecourt", to_hub == "General Hospital"], count(usage_2024))
  where do most people set off from => show(top(from_hub, count(usage_2024)))
  most popular destination => show(top(to_hub, count(usage_2024)))
  how far does a typical journey go => show(usage_2024, mean(dist_km))
  longest time anyone kept a scooter out => show(usage_2024, max(ride_mins))
  which hire cost the most => show(top(usage_2024, total_charge))
  number of men and women on each plan => show(usage_2024, count(usage_2024), by(sex), by(usertype))
  casual women under 25 who parked badly => show(usage_2024[usertype == "Casual", sex == "F", rider_age < 25, not parked_ok])
  which scooter was used most => lacks("scooter")
  income in July => show(usage_2024[started_at == "July"], sum(total_charge))
  fastest anyone went, in mph => show(usage_2024, convert(max(topspeed_kmh), "mph"))
  rentals by hour of day => show(usage_2024, count(usage_2024), by(hour(started_at)))
  how much battery does a ride use up on average => show(usage_2024, mean(batt_start - batt_end))
  journeys that finished with less than 10 battery => show(usage_2024[batt_end < 10])
  what share of trips are by members => show(usage_2024, share(count(usage_2024), usertype == "Annual_Member"))
  how many riders wore a helmet => lacks("helmet")
  how many round trips, same start and end => show(usage_2024[from_hub == to_hub], count(usage_2024))
  oldest rider's age => show(usage_2024, max(rider_age))
  avg rating by plan, ignore the unrated => show(usage_2024, mean(stars), by(usertype))
  how many 5 star rides => show(usage_2024[stars == 5], count(usage_2024))
  trip counts for every origin and destination pair => show(usage_2024, count(usage_2024), by(from_hub), by(to_hub))
  how long does it take from the library to the market => show(usage_2024[from_hub == "University Library", to_hub == "Riverside Market"], mean(ride_mins))
  rides that ended at the airport => lacks("airport")
  total collected in unlock fees => show(usage_2024, sum(unlockfee))
  do men ride further than women on average => whether(usage_2024, mean(dist_km, sex == "M") > mean(dist_km, sex == "F"))
  quietest weekday => show(bottom(weekday(started_at), count(usage_2024)))
  ten longest by distance, with where they began => show(top(usage_2024, dist_km, 10), from_hub)
  how many spins were on a day pass => show(usage_2024[usertype == "Day_Pass"], count(usage_2024))
  what's the name of the rider on R1044 => lacks("name of the rider")
  where did R1044 end up => show(usage_2024[ref == "R1044"], to_hub)
  anyone go over 25 km/h => whether(usage_2024[topspeed_kmh > "25 km/h"])
  kilometres ridden each month => show(usage_2024, sum(dist_km), by(year_month(started_at)))
  weekend arrivals at the stadium => show(usage_2024[started_at == "weekend", to_hub == "Stadium East Gate"], count(usage_2024))
  cheapest fare a casual user paid => show(usage_2024[usertype == "Casual"], min(total_charge))
  which drop-off point has the worst rate of bad parking => show(top(to_hub, share(count(usage_2024), not parked_ok)))
  how many trips happened in the rain => lacks("in the rain")
  rides with gender left blank => show(usage_2024[missing(sex)])
  hires lasting over an hour => show(usage_2024[ride_mins > "1 hour"])
  revenue split by user type in percent => show(usage_2024, part(sum(total_charge)), by(usertype))
  where do people leaving the hospital mostly go => show(top(to_hub[from_hub == "General Hospital"], count(usage_2024)))
  how old are members on average => show(usage_2024[usertype == "Annual_Member"], mean(rider_age))
  what did we spend on charging batteries => lacks("spend on charging batteries")
  male members over 50 starting at Riverside, count => show(usage_2024[sex == "M", usertype == "Annual_Member", rider_age > 50, from_hub == "Riverside Market"], count(usage_2024))
  the busiest single day => show(top(date(started_at), count(usage_2024)))
  how many outings were free to unlock => show(usage_2024[unlockfee == 0], count(usage_2024))
  trips starting or ending at the library => show(usage_2024[from_hub == "University Library" or to_hub == "University Library"])
  median duration for women => show(usage_2024[sex == "F"], median(ride_mins))
  elevation gain by route => lacks("elevation gain")
  start points with over 50 departures => show(from_hub[count(usage_2024) > 50])
  time and price of R1200 => show(usage_2024[ref == "R1200"], ride_mins, total_charge)
  rides pricier than average that got 1 star => show(usage_2024[total_charge > mean(total_charge), stars == 1])
  how many more journeys in August than in February => show(usage_2024, excess(count(usage_2024), started_at == "August", started_at == "February"))
  what plans do we offer => show(usertype)
  lowest charge level a scooter went out with => show(usage_2024, min(batt_start))
  student plan rides in October => lacks("student plan")
  Q4 trips and takings => show(usage_2024[started_at == "Q4"], count(usage_2024), sum(total_charge))
  shortest hop by distance for each plan => show(bottom(usage_2024, dist_km), by(usertype))
  riders aged 30 to 39: average top speed => show(usage_2024[between(rider_age, 30, 39)], mean(topspeed_kmh))
  ride count for each day of the week => show(usage_2024, count(usage_2024), by(weekday(started_at)))
