tables:
  drivers:
    badge: id B
    driver name: {each: [Omar Teague, Lidia Voss, Ken Adebayo, Priya Lorne, Marek Sol, Dana Whitlock, Yusuf Crane]}
    rating: 3.0..5.0
    vehicle: [sedan, minivan, hybrid]
  zones:
    zone_id: id
    zone name: {each: [Harbourfront, Old Town, Stadium, Tech Park, Westside, Hillcrest]}
    district: [Central, Suburban]
  trips:
    trip_no: id
    badge: -> drivers
    zone_id: -> zones
    pickup_ts: 2023-06-01..2025-06-18 time
    riders: 1..6
    miles: 0.4..32.0
    duration_min: 3..95
    fare_amt: $4.00..120.00
    tip_amt: $0.00..25.00 ?
    pay_type: [cash, card, app]
    prebooked: [Y, N]
headings:
  riders: [passenger count, n_pax]
  miles: [Distance (miles), dist_mi]
  duration_min: [Ride Time (min), mins]
  fare_amt: [meter price, fr]
  tip_amt: [gratuity, tp]
  pay_type: [payment method, pmt]
  rating: [stars, rtg]
  pickup_ts: [start time, pu_dt]
questions: |
  rides today => show(trip[pickup_ts == "today"])
  total fares last week => show(trip[pickup_ts == "last week"], sum(fare_amt))
  avg tip => show(trip, mean(tip_amt))
  cash rides count => show(trip[pay_type == "cash"], count(trip))
  best rated cabbie => show(top(driver, rating))
  what does Omar drive => show(driver[driver_name == "Omar Teague"], vehicle)
  who has a minivan => show(driver[vehicle == "minivan"])
  Lidia's stars => show(driver[driver_name == "Lidia Voss"], rating)
  pickups per zone => show(trip, count(trip), by(zone))
  priciest ride => show(top(trip, fare_amt))
  how far did Ken drive in total => show(trip[driver_name == "Ken Adebayo"], sum(miles))
  ways ppl pay => show(pay_type)
  drivers under 4 stars => show(driver[rating < 4])
  suburban zones? => show(zone[district == "Suburban"])
  how long is a Stadium ride usually => show(trip[zone_name == "Stadium"], mean(duration_min))
  booked ahead, how many => show(trip[prebooked], count(trip))
  tips by payment type => show(trip, sum(tip_amt), by(pay_type))
  biggest tip Priya got => show(trip[driver_name == "Priya Lorne"], max(tip_amt))
  trip 42 details => show(trip[trip_no == 42], everything)
  any fare over $100 => whether(trip[fare_amt > 100])
  hybrids, how many drivers => show(driver[vehicle == "hybrid"], count(driver))
  drivers best to worst rated => show(driver, desc(rating))
  peak hour => show(top(hour(pickup_ts), count(trip)))
  who drove the most miles in May 2025 => show(top(driver, sum(miles, pickup_ts == "May 2025")))
  fare plus tip total per driver => show(trip, sum(fare_amt + tip_amt), by(driver))
  % paid by app => show(trip, share(count(trip), pay_type == "app"))
  rides over an hour => show(trip[duration_min > "1 hour"])
  solo rides from Old Town count => show(trip[riders == 1, zone_name == "Old Town"], count(trip))
  fare per mile each hybrid trip => show(trip[vehicle == "hybrid"], fare_amt / miles)
  takings by month 2024 => show(trip[pickup_ts == 2024], sum(fare_amt), by(year_month(pickup_ts)))
  drivers w no trips this month => show(driver[not trip[pickup_ts == "this month"]])
  3 zones lowest avg fare => show(bottom(zone, mean(fare_amt), 3))
  card trips tip missing => show(trip[pay_type == "card", missing(tip_amt)])
  tip bigger than fare ever? => whether(trip[tip_amt > fare_amt])
  who did 20+ rides => show(driver[count(trip) >= 20])
  avg distance by car type => show(trip, mean(miles), by(vehicle))
  non cash fares $20-50 count => show(trip[pay_type != "cash", between(fare_amt, 20, 50)], count(trip))
  Marek last pickup when => show(trip[driver_name == "Marek Sol"], max(pickup_ts))
  rated higher than Dana => show(driver[rating > of(rating, "Dana Whitlock")])
  median fare fridays => show(trip[pickup_ts == "Friday"], median(fare_amt))
  how many diff drivers picked up at Tech Park => show(trip[zone_name == "Tech Park"], count(driver))
  who drove the longest trip by distance => show(top(trip, miles), driver)
  rides + avg fare per district => show(trip, count(trip), mean(fare_amt), by(district))
  street hails vs prebooked avg fare => show(trip, mean(fare_amt), by(prebooked))
  top earner each year by fares => show(top(driver, sum(fare_amt)), by(year(pickup_ts)))
  2nd best rated driver => show(bottom(top(driver, rating, 2), rating))
  card tips higher than app tips on avg? => whether(trip, mean(tip_amt, pay_type == "card") > mean(tip_amt, pay_type == "app"))
  ratio cash to card trips 2024 => show(trip[pickup_ts == 2024], ratio(count(trip), pay_type == "cash", pay_type == "card"))
  avg trips per driver last year => show(trip[pickup_ts == "last year"], per(mean(count(trip)), driver))
  sedan drivers over 4.2 stars with a Westside pickup => show(driver[vehicle == "sedan", rating > 4.2, zone_name == "Westside"])
  weekend cash share of fares by zone => show(trip[pickup_ts == "weekend"], share(sum(fare_amt), pay_type == "cash"), by(zone))
  who's worked all zones => show(driver[every(zone)])
  fares diff Yusuf vs Omar => show(trip, gap(sum(fare_amt), driver_name == "Yusuf Crane", driver_name == "Omar Teague"))
  tolls paid last month => lacks("tolls")
  Ken's phone no => lacks("phone no")
  rides paid by voucher => lacks("voucher")
  avg fare with luggage => lacks("luggage")
  oldest driver => lacks("oldest")
  complaints per driver 2024 => lacks("complaints")
  tips for Gregor Paine => lacks("Gregor Paine")
