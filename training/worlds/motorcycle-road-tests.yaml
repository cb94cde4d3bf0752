tables:
  dyno:
    machine: {each: [Strada 900 RS, Kaze Ninefold, Bulldog Bobber, Trekker 1200 GS, Vespino 125, Hornisse 650, Outlaw Glide, Sirocco RR, Dune Raider, Cafe Royale, Pulsar Street, Monarch Tourer, Gecko 300, Ironside Classic, Falco Veloce]}
    marque: [Moretti, Kazuma, Albion, Steinbach]
    built_in: [Italy, Japan, UK, Germany]
    segment: [Sport_Bike, naked, cruiser, adv, scooter]
    cc: 125..1800
    bhp: 11..210
    torque_nm: 10..170
    wet_kg: 110..390
    seat_mm: 660..900
    tank_l: 6.0..30.0
    vmax_mph: 60..190
    accel_0_60: 2.6..12.0
    qtr_mile_s: 9.8..19.0
    mpg: 32..110
    otr: 2800..26000
    abs_fitted: [1, 0]
    final_drive: [chain, belt, shaft]
headings:
  cc: [displacement, cap_cc]
  bhp: [horsepower, pwr]
  otr: [price, otr_gbp]
  marque: [manufacturer, mk]
  vmax_mph: [top speed (mph), max_mph]
  segment: [style, seg]
questions: |
  how many bikes were tested => show(dyno, count(dyno))
  how many bikes are Italian => show(dyno[built_in == "Italy"], count(dyno))
  which goes fastest => show(top(dyno, vmax_mph))
  quickest off the line => show(bottom(dyno, accel_0_60))
  best quarter mile time => show(dyno, min(qtr_mile_s))
  what's the best mileage => show(dyno, max(mpg))
  which motorbike is the most frugal => show(top(dyno, mpg))
  engine size of the Bulldog => show(dyno[machine == "Bulldog Bobber"], cc)
  I'm short. saddle under 780 mm please => show(dyno[seat_mm < 780])
  average power by maker => show(dyno, mean(bhp), by(marque))
  Japanese nakeds with ABS under 10k => show(dyno[built_in == "Japan", segment == "naked", abs_fitted, otr < 10000])
  best power to weight => show(top(dyno, bhp / wet_kg))
  how much petrol does the Trekker hold => show(dyno[machine == "Trekker 1200 GS"], tank_l)
  Sirocco flat out in kph => show(dyno[machine == "Sirocco RR"], convert(vmax_mph, "kph"))
  highest price for a cruiser => show(dyno[segment == "cruiser"], max(otr))
  number of chain, belt and shaft bikes from each country => show(dyno, count(dyno), by(built_in), by(final_drive))
  three lightest => show(bottom(dyno, wet_kg, 3))
  torquiest adventure model => show(top(dyno[segment == "adv"], torque_nm))
  how many motorcycles exceed 1000cc => show(dyno[cc > 1000], count(dyno))
  who builds the Hornisse => show(dyno[machine == "Hornisse 650"], marque)
  does the Gecko have anti-lock brakes => whether(dyno[machine == "Gecko 300", abs_fitted])
  sportbikes ordered by horses, most first => show(dyno[segment == "Sport_Bike"], desc(bhp))
  what's a scooter cost on average => show(dyno[segment == "scooter"], mean(otr))
  heavier than the Monarch => show(dyno[wet_kg > of(wet_kg, "Monarch Tourer")])
  cheapest ride from each brand => show(bottom(dyno, otr), by(marque))
  percent that are shaft driven => show(dyno, share(count(dyno), final_drive == "shaft"))
  anything British that does over 150 mph => whether(dyno[built_in == "UK", vmax_mph > 150])
  hits sixty in less than 4 seconds => show(dyno[accel_0_60 < 4])
  which country makes the heaviest on average => show(top(built_in, mean(wet_kg)))
  power and torque of the Falco => show(dyno[machine == "Falco Veloce"], bhp, torque_nm)
  median displacement => show(dyno, median(cc))
  classes with the counts => show(dyno, count(dyno), by(segment))
  are German ones dearer than Japanese on average => whether(dyno, mean(otr, built_in == "Germany") > mean(otr, built_in == "Japan"))
  Outlaw vs Ironside which weighs more => show(top(dyno[machine in ["Outlaw Glide", "Ironside Classic"]], wet_kg))
  middleweights, 500 to 900 cc => show(dyno[between(cc, 500, 900)])
  tallest seat in inches => show(dyno, convert(max(seat_mm), "inches"))
  biggest gas guzzler Moretti makes => show(bottom(dyno[marque == "Moretti"], mpg))
  two-wheelers without abs => show(dyno[not abs_fitted])
  more powerful than average => show(dyno[bhp > mean(bhp)])
  top 5 by speed along with price => show(top(dyno, vmax_mph, 5), label, otr)
  how many manufacturers => show(dyno, count(marque))
  Kazuma's cheapest and dearest prices => show(dyno[marque == "Kazuma"], min(otr), max(otr))
  belt drive, over 60 mpg, below 250 kg => show(dyno[final_drive == "belt", mpg > 60, wet_kg < "250 kg"])
  spec sheet Vespino => show(dyno[machine == "Vespino 125"], everything)
  same class as the Dune Raider => show(dyno[same(segment, "Dune Raider")])
  brands with more than three models => show(marque[count(dyno) > 3])
  avg economy per style, best first => show(dyno, mean(mpg), by(segment), desc(mean(mpg)))
  where is the Pulsar made => show(dyno[machine == "Pulsar Street"], built_in)
  runner-up for horsepower => show(bottom(top(dyno, bhp, 2), bhp))
  smallest tank on an Albion => show(dyno[marque == "Albion"], min(tank_l))
  what would all the Steinbachs cost together => show(dyno[marque == "Steinbach"], sum(otr))
  how much more does the Strada cost than the Kaze => show(dyno, excess(sum(otr), machine == "Strada 900 RS", machine == "Kaze Ninefold"))
  shortest braking distance => lacks("braking distance")
  how many cylinders has the Strada got => lacks("cylinders")
  best selling scooter => lacks("best selling")
  American cruisers under 15000 => lacks("American")
  insurance cost for the Gecko => lacks("insurance")
  nakeds with traction control => lacks("traction control")
  longest wheelbase => lacks("wheelbase")
  fastest lap time => lacks("lap time")
