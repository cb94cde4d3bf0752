tables:
  consumption:
    rows: 140
    mfr: [Norvik, Castellan, Daimo, Brennan Motors, Oksa]
    model: [Hauler 250, Porter LWB, Cargomax, Metro City Van, Tradesman, Nimbo, Atlas Crew]
    yr: [2016, 2019, 2022]
    eng_l: 1.2..3.5
    n_cyl: [3, 4, 6]
    gearbox: [auto_8, manual_6, cvt]
    axle: [fwd, rwd, awd]
    fuel: [dsl, petrol, lpg]
    urban: 18..42
    x_urban: 28..60
    co2: 110..290
    payload_kg: 500..1800 ?
    listprice: 17000..52000
    body: [panel_van, pick_up, minibus, Tipper_Truck]
headings:
  mfr: [make, manuf]
  eng_l: [engine litres, disp]
  urban: [city mpg, mpg_urb]
  x_urban: [motorway mpg, mpg_xurb]
  listprice: [price, rrp]
  gearbox: [transmission, trns]
questions: |
  how many vehicles are in this file => show(consumption, count(consumption))
  how many vans run on diesel => show(consumption[fuel == "dsl"], count(consumption))
  what's the best mileage around town => show(consumption, max(urban))
  which one does best on the open road => show(top(consumption, x_urban))
  average engine size by make => show(consumption, mean(eng_l), by(mfr))
  highest price for a tipper => show(consumption[body == "Tipper_Truck"], max(listprice))
  cheapest pickup => show(bottom(consumption[body == "pick_up"], listprice))
  how many six cylinder ones => show(consumption[n_cyl == 6], count(consumption))
  number of automatics and manuals for each maker => show(consumption, count(consumption), by(mfr), by(gearbox))
  rear wheel drive diesel manuals under 30k => show(consumption[axle == "rwd", fuel == "dsl", gearbox == "manual_6", listprice < 30000])
  which manufacturer is the dirtiest on average => show(top(mfr, mean(co_2)))
  how much can a Hauler carry on average, ignore blanks => show(consumption[model == "Hauler 250"], mean(payload_kg))
  typical town and motorway economy per fuel => show(consumption, mean(urban), mean(x_urban), by(fuel))
  what makes are covered => show(mfr)
  does Brennan do a minibus => whether(consumption[mfr == "Brennan Motors", body == "minibus"])
  5 thirstiest in city driving => show(bottom(consumption, urban, 5))
  biggest engine Oksa offers, in litres => show(consumption[mfr == "Oksa"], max(eng_l))
  share of trucks with all wheel drive => show(consumption, share(count(consumption), axle == "awd"))
  how many different models does Daimo have => show(consumption[mfr == "Daimo"], count(model))
  emissions by year, averaged => show(consumption, mean(co_2), by(yr))
  anything that hauls more than 1500 kg for less than 25000? => whether(consumption[payload_kg > "1500 kg", listprice < 25000])
  are petrols cheaper than diesels on average => whether(consumption, mean(listprice, fuel == "petrol") < mean(listprice, fuel == "dsl"))
  most common transmission => show(top(gearbox, count(consumption)))
  top 3 models by average highway mpg => show(top(model, mean(x_urban), 3))
  which 2022 van emits least => show(bottom(consumption[yr == 2022], co_2))
  lowest carbon figure of any Norvik => show(consumption[mfr == "Norvik"], min(co_2))
  count of front-drive vehicles with engines over 2 litres => show(consumption[axle == "fwd", eng_l > 2], count(consumption))
  entries with no load capacity given => show(consumption[missing(payload_kg)])
  median sticker price => show(consumption, median(listprice))
  what does each body style cost on average, dearest first => show(consumption, mean(listprice), by(body), desc(mean(listprice)))
  best load carrier from each brand => show(top(consumption, payload_kg), by(mfr))
  how much better is highway than city on average => show(consumption, mean(x_urban - urban))
  list Castellan's LPG versions with their prices => show(consumption[mfr == "Castellan", fuel == "lpg"], label, listprice)
  how many get over 50 out of town => show(consumption[x_urban > 50], count(consumption))
  cylinders breakdown with the counts => show(consumption, count(consumption), by(n_cyl))
  percent change in mean price between 2016 and 2022 => show(consumption, growth(mean(listprice), yr == 2016, yr == 2022))
  brands with over 25 entries => show(mfr[count(consumption) > 25])
  how many pollute more than average => show(consumption[co_2 > mean(co_2)], count(consumption))
  panel vans priced 20000 to 28000, cheapest at the top => show(consumption[body == "panel_van", between(listprice, 20000, 28000)], asc(listprice))
  what gearboxes can you get in the Nimbo => show(gearbox[model == "Nimbo"])
  min and max price of minibuses => show(consumption[body == "minibus"], min(listprice), max(listprice))
  how many 4 cyl cvt 2019 => show(consumption[n_cyl == 4, gearbox == "cvt", yr == 2019], count(consumption))
  who builds the priciest one => show(top(consumption, listprice), mfr)
  non-diesel count per make => show(consumption[fuel != "dsl"], count(consumption), by(mfr))
  worst motorway economy for a pickup? just the number => show(consumption[body == "pick_up"], min(x_urban))
  Is a Porter more expensive than a Cargomax on average => whether(consumption, mean(listprice, model == "Porter LWB") > mean(listprice, model == "Cargomax"))
  newest model year in here => show(consumption, max(yr))
  how many of each drivetrain by fuel => show(consumption, count(consumption), by(axle), by(fuel))
  which drive layout has the best avg city figure => show(top(axle, mean(urban)))
  show me all the specs of the cleanest one => show(bottom(consumption, co_2), everything)
  how many more automatics than manuals => show(consumption, excess(count(consumption), gearbox == "auto_8", gearbox == "manual_6"))
  Norvik or Oksa tippers, how many => show(consumption[mfr in ["Norvik", "Oksa"], body == "Tipper_Truck"], count(consumption))
  how many vans did Norvik sell in 2019 => lacks("sell")
  average horsepower by make => lacks("horsepower")
  how many electric vans are there => lacks("electric")
  which pickup can tow the most => lacks("tow")
  cheapest convertible => lacks("convertible")
  biggest fuel tank => lacks("tank")
  white diesel vans under 25000 => lacks("white")
  avg resale value of a Cargomax => lacks("resale value")
