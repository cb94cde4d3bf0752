tables:
  listings:
    ad_id: id AD-
    Model: [Corvo Estate, Lumen GT, Pika, Tundrix, Solace, Brio Sport]
    Make: {by: Model, keys: [Corvo Estate, Lumen GT, Pika, Tundrix, Solace, Brio Sport], values: [Halden, Veltra, Okuma, Halden, Okuma, Veltra]}
    RegYear: 2005..2023
    AskingPrice: $1500..32000
    Odometer (mi): 4000..190000
    FuelType: [Petrol, Diesel, Hybrid, Electric]
    Gearbox: [Manual, Auto]
    Colour: [red, black, silver, blue, white]
    PrevOwners: 1..6
    MPG: 22.0..68.0 ?
    BHP: 65..340
    SellerState: [OH, PA, NY, MI]
    AccidentFree: [Y, N]
    Posted: 2024-09-01..2025-06-17
headings:
  Make: [Manufacturer, mfr]
  RegYear: [Model Year, yr]
  AskingPrice: [Price, ask_amt]
  Odometer (mi): [Mileage (miles), odo_mi]
  Gearbox: [Transmission, trans]
  MPG: [Fuel Economy, comb_mpg]
  BHP: [Horsepower, hp]
  Posted: [Date Listed, post_dt]
questions: |
  cheapest car => show(bottom(listing, asking_price))
  how many diesels are for sale => show(listing[fuel_type == "Diesel"], count(listing))
  what are they asking for AD-1012 => show(listing[ad_id == "AD-1012"], asking_price)
  show me the red ones => show(listing[colour == "red"])
  whats a Pika go for on average => show(listing[model == "Pika"], mean(asking_price))
  lowest mileage hybrid => show(bottom(listing[fuel_type == "Hybrid"], odometer_mi))
  most powerful motor on the list => show(top(listing, bhp))
  5 most economical => show(top(listing, mpg, 5))
  automatics under 10k => show(listing[gearbox == "Auto", asking_price < 10000])
  2018 or newer, less than 60,000 miles, no accidents => show(listing[reg_year >= 2018, odometer_mi < 60000, accident_free])
  one owner cars in Ohio => show(listing[prev_owners == 1, seller_state == "OH"])
  is AD-1030 a manual => whether(listing[ad_id == "AD-1030", gearbox == "Manual"])
  has AD-1007 been in a crash => whether(listing[ad_id == "AD-1007", not accident_free])
  is there an electric Veltra below $15000 => whether(listing[fuel_type == "Electric", make == "Veltra", asking_price < 15000])
  who makes the Tundrix => show(make[model == "Tundrix"])
  which models does Okuma have => show(model[make == "Okuma"])
  year, miles and price of every Solace => show(listing[model == "Solace"], reg_year, odometer_mi, asking_price)
  Haldens cheapest to dearest => show(listing[make == "Halden"], asc(asking_price))
  ads put up this month => show(listing[posted == "this month"])
  which advert has been up the longest => show(bottom(listing, posted))
  newest car in silver => show(top(listing[colour == "silver"], reg_year))
  avg price by make => show(listing, mean(asking_price), by(make))
  commonest colour => show(top(colour, count(listing)))
  how many km has AD-1044 done => show(listing[ad_id == "AD-1044"], convert(odometer_mi, "km"))
  cars with under 100000 km on the clock => show(listing[odometer_mi < "100000 km"])
  are autos pricier than manuals on average => whether(listing, mean(asking_price, gearbox == "Auto") > mean(asking_price, gearbox == "Manual"))
  how much more does the average hybrid cost than the average petrol => show(listing, excess(mean(asking_price), fuel_type == "Hybrid", fuel_type == "Petrol"))
  AD-1003 vs AD-1009, which has done fewer miles => show(bottom(listing[ad_id in ["AD-1003", "AD-1009"]], odometer_mi))
  bargains, i mean priced below the average for that model => show(listing[asking_price < peers(mean(asking_price), model)])
  best price for each model => show(listing, min(asking_price), by(model))
  how many ads dont give mpg => show(listing[missing(mpg)], count(listing))
  % accident free by state => show(listing, share(count(listing), accident_free), by(seller_state))
  my budget is 5000 to 8000. what can I get in blue or black => show(listing[between(asking_price, 5000, 8000), colour in ["blue", "black"]])
  thirstiest petrol => show(bottom(listing[fuel_type == "Petrol"], mpg))
  how many people have owned AD-1021 => show(listing[ad_id == "AD-1021"], prev_owners)
  number of cars in New York or Pennsylvania => show(listing[seller_state in ["NY", "PA"]], count(listing))
  price range for the Lumen, low and high => show(listing[model == "Lumen GT"], min(asking_price), max(asking_price))
  what colours does the Brio come in => show(colour[model == "Brio Sport"])
  which state is cheapest on average => show(bottom(seller_state, mean(asking_price)))
  new listings month by month => show(listing, count(listing), by(year_month(posted)))
  over 200 horsepower and not diesel => show(listing[bhp > 200, fuel_type != "Diesel"])
  what model is the most expensive one => show(top(listing, asking_price), model)
  three cheapest accident-free automatics with their mileage and year => show(bottom(listing[accident_free, gearbox == "Auto"], asking_price, 3), label, odometer_mi, reg_year)
  anything cheaper than AD-1015 with the same gearbox => show(listing[asking_price < of(asking_price, "AD-1015"), same(gearbox, "AD-1015")])
  pull up AD-1050 => show(listing[ad_id == "AD-1050"], everything)
  median mileage of 2015 cars => show(listing[reg_year == 2015], median(odometer_mi))
  models with more than 20 ads => show(model[count(listing) > 20])
  most bhp per dollar => show(top(listing, bhp / asking_price))
  fuel type split in percent => show(listing, part(count(listing)), by(fuel_type))
  how many stick shifts from before 2010 => show(listing[gearbox == "Manual", reg_year < 2010], count(listing))
  when was AD-1002 listed => show(listing[ad_id == "AD-1002"], posted)
  per make, count and avg miles => show(listing, count(listing), mean(odometer_mi), by(make))
  the oldest car of each make => show(bottom(listing, reg_year), by(make))
  total cars im looking at => show(listing, count(listing))
  how many doors does the Pika have => lacks("doors")
  automatics under 9000 with a sunroof => lacks("with a sunroof")
  seller's phone number for AD-1004 => lacks("phone number")
  cheapest to insure => lacks("insure")
  what did AD-1010 cost new => lacks("cost new")
  green hybrids => lacks("green")
