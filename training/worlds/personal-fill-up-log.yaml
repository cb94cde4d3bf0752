tables:
  fuel:
    rows: 60
    filled_on: 2023-01-01..2025-06-15
    vehicle: [Blue Estate, Work Van, Old Hatchback]
    station: [Norgas Ring Road, Petrox Harbour Street, Valumart Superstore, Quikfill Motorway Services]
    grade: [reg_95, prem_98, dsl]
    litres: 12.0..62.0
    unitprice: 1.30..2.05
    totalcost: 20.00..120.00
    trip_km: 150..850
    kmpl: 8.0..22.0 ?
    city_pct: 0..100
    fulltank: [Y, N]
    paid_by: [cash, debit_crd, fleet_crd]
headings:
  filled_on: [Date, dt]
  station: [Garage, stn]
  grade: [Fuel Type, ftype]
  litres: [Volume (L), qty_l]
  unitprice: [Price per Litre, ppl]
  totalcost: [Amount Paid, amt]
  trip_km: [Distance (km), dist_km]
  kmpl: [Economy, km_per_l]
  paid_by: [Payment Method, pmt]
questions: |
  how many fill-ups have I recorded => show(fuel, count(fuel))
  how much have I spent at the pump => show(fuel, sum(totalcost))
  best mileage I've had => show(fuel, max(kmpl))
  which car is most economical on average => show(top(vehicle, mean(kmpl)))
  cheapest I ever paid a litre => show(fuel, min(unitprice))
  where is it cheapest per litre on average => show(bottom(station, mean(unitprice)))
  how far did I drive in 2024 => show(fuel[filled_on == 2024], sum(trip_km))
  how many litres has the van drunk => show(fuel[vehicle == "Work Van"], sum(litres))
  how many times did I stop at Petrox => show(fuel[station == "Petrox Harbour Street"], count(fuel))
  when did I last fill the hatchback => show(fuel[vehicle == "Old Hatchback"], max(filled_on))
  spend per month => show(fuel, sum(totalcost), by(year_month(filled_on)))
  biggest bill for the estate => show(fuel[vehicle == "Blue Estate"], max(totalcost))
  when and where was my dearest receipt => show(top(fuel, totalcost), filled_on, station)
  diesel stops last year => show(fuel[grade == "dsl", filled_on == "last year"])
  how many were only partial top ups => show(fuel[not fulltank], count(fuel))
  what does premium cost me per litre on average => show(fuel[grade == "prem_98"], mean(unitprice))
  which forecourt do I use most => show(top(station, count(fuel)))
  visits by car and garage => show(fuel, count(fuel), by(vehicle), by(station))
  how much went on the fleet card => show(fuel[paid_by == "fleet_crd"], sum(totalcost))
  furthest I've gone between fills => show(fuel, max(trip_km))
  total distance in miles => show(fuel, convert(sum(trip_km), "miles"))
  average economy when over 70% was town driving => show(fuel[city_pct > 70], mean(kmpl))
  cash van full tanks over 40 litres => show(fuel[paid_by == "cash", vehicle == "Work Van", fulltank, litres > 40])
  did I ever pay more than 2 a litre => whether(fuel[unitprice > 2])
  my last 3 refuels by date => show(top(fuel, filled_on, 3))
  which vehicles are in the log => show(vehicle)
  how much do I usually put in => show(fuel, mean(litres))
  pump price by year, averaged => show(fuel, mean(unitprice), by(year(filled_on)))
  by what percent did my spending change from 2023 to 2024 => show(fuel, growth(sum(totalcost), filled_on == 2023, filled_on == 2024))
  average monthly outlay => show(fuel, per(mean(sum(totalcost)), year_month(filled_on)))
  which month cost me most => show(top(year_month(filled_on), sum(totalcost)))
  entries missing the economy figure => show(fuel[missing(kmpl)])
  what share of stops were on the motorway => show(fuel, share(count(fuel), station == "Quikfill Motorway Services"))
  do I get better economy on premium than regular on average => whether(fuel, mean(kmpl, grade == "prem_98") > mean(kmpl, grade == "reg_95"))
  worst mileage for each car => show(fuel, min(kmpl), by(vehicle))
  how do I usually pay => show(top(paid_by, count(fuel)))
  receipts over 100, with dates => show(fuel[totalcost > 100], filled_on)
  which motor have I driven furthest overall => show(top(vehicle, sum(trip_km)))
  how many different garages has the van been to => show(fuel[vehicle == "Work Van"], count(station))
  Norgas purchases cheapest per litre first => show(fuel[station == "Norgas Ring Road"], asc(unitprice))
  how many weekend fills => show(fuel[filled_on == "weekend"], count(fuel))
  median bill at Valumart => show(fuel[station == "Valumart Superstore"], median(totalcost))
  garages I've used fewer than 15 times => show(station[count(fuel) < 15])
  how much more has the van cost than the estate => show(fuel, excess(sum(totalcost), vehicle == "Work Van", vehicle == "Blue Estate"))
  favourite garage for each car by visits => show(top(station, count(fuel)), by(vehicle))
  litres of each type since March 2024 => show(fuel[filled_on >= "March 2024"], sum(litres), by(grade))
  what day of the week do I tend to fill up => show(top(weekday(filled_on), count(fuel)))
  how much of the hatchback's driving is urban on average => show(fuel[vehicle == "Old Hatchback"], mean(city_pct))
  stints of 300 to 500 km => show(fuel[between(trip_km, 300, 500)])
  smallest top up in litres => show(fuel, min(litres))
  has the estate ever had diesel put in it => whether(fuel[vehicle == "Blue Estate", grade == "dsl"])
  debit card regular fills in 2025 under 50 total, count => show(fuel[paid_by == "debit_crd", grade == "reg_95", filled_on == 2025, totalcost < 50], count(fuel))
  how much did I spend on tolls => lacks("tolls")
  average speed in the van => lacks("speed")
  litres for the motorbike => lacks("motorbike")
  who was driving last month => lacks("who was driving")
  engine size of the estate => lacks("engine size")
  loyalty points earned at Norgas => lacks("loyalty points")
  mileage when towing => lacks("towing")
  when was the hatchback last serviced => lacks("serviced")
