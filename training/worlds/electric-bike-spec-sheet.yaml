tables:
  ebikes:
    Name: {each: [Breeze, Mule, Sprite, Ranger, Metro, Dune, Pixie, Tourer, Comet, Ox, Swift, Alpine, Dart, Porter, Glide, Boulder, Wren, Nomad, Tempo, Harbour, Zephyr, Badger]}
    Mfr: [Voltra, Pedalo, Hessel, Brisa, Kinetix]
    Cat: [city, mountain, cargo, road]
    MSRP: 700..6500
    Range (km): 30..170
    Wt (kg): 13.0..39.0
    Motor W: 250..750
    Chg Hrs: 2.0..8.0 ?
    Gears: 1..12
    Frame: [alu, steel, carbon]
    Warr: 1..5 ?
    Folds: [0, 1]
    Lights: [1, 0]
    In Stock: [1, 0]
headings:
  Mfr: [Brand, Mk]
  Cat: [Type, Cls]
  MSRP: [Price, Cost]
  Range (km): [Distance per charge (km), rng_km]
  Wt (kg): [Weight (kg), kg]
  Motor W: [Power, Watts]
  Chg Hrs: [Charging Time, t_chg]
  Gears: [Speeds, n_gear]
  Frame: [Material, Matl]
  Warr: [Warranty Years, Gtee]
  Folds: [Foldable, Fld]
  Lights: [Has Lights, Lts]
  In Stock: [Available, Avail]
questions: |
  how many bikes are on this sheet => show(ebikes, count(ebikes))
  which bike goes furthest => show(top(ebikes, range_km))
  what would the Mule set me back => show(ebikes[name == "Mule"], msrp)
  which ones fold up => show(ebikes[folds])
  how heavy are they on average => show(ebikes, mean(wt_kg))
  most powerful bike => show(top(ebikes, motor_w))
  which charges quickest => show(bottom(ebikes, chg_hrs))
  how many are sold out => show(ebikes[not in_stock], count(ebikes))
  how many mountain bikes => show(ebikes[cat == "mountain"], count(ebikes))
  what's the Comet made of => show(ebikes[name == "Comet"], frame)
  five dearest bikes => show(top(ebikes, msrp, 5))
  how many of each kind of bike => show(ebikes, count(ebikes), by(cat))
  what does Voltra make => show(ebikes[mfr == "Voltra"])
  how long is the guarantee on the Wren => show(ebikes[name == "Wren"], warr)
  does the Dart come with lights => whether(ebikes[name == "Dart", lights])
  how many single speeds are there => show(ebikes[gears == 1], count(ebikes))
  anything under 1000? => whether(ebikes[msrp < 1000])
  how many brands are there => show(ebikes, count(mfr))
  how far can the Nomad go => show(ebikes[name == "Nomad"], range_km)
  bikes lighter than 18 kilos => show(ebikes[wt_kg < "18 kg"])
  how long do they take to charge on average => show(ebikes, mean(chg_hrs))
  commonest frame material => show(top(frame, count(ebikes)))
  which don't list a warranty => show(ebikes[missing(warr)])
  what's a cargo bike cost on average => show(ebikes[cat == "cargo"], mean(msrp))
  lightest folding bike => show(bottom(ebikes[folds], wt_kg))
  what percent are available right now => show(ebikes, share(count(ebikes), in_stock))
  are carbon bikes lighter than steel ones on average => whether(ebikes, mean(wt_kg, frame == "carbon") < mean(wt_kg, frame == "steel"))
  which company is cheapest on average => show(bottom(mfr, mean(msrp)))
  how many aluminium bikes have lights => show(ebikes[frame == "alu", lights], count(ebikes))
  what type of bike goes the longest distance on average => show(top(cat, mean(range_km)))
  how far does the Alpine go in miles => show(ebikes[name == "Alpine"], convert(range_km, "miles"))
  Swift or Glide, which is cheaper => show(bottom(ebikes[name in ["Swift", "Glide"]], msrp))
  what share of the city bikes fold => show(ebikes[cat == "city"], share(count(ebikes), folds))
  how many go over 100 km and cost less than 3000 => show(ebikes[range_km > "100 km", msrp < 3000], count(ebikes))
  who builds the heaviest bike => show(top(ebikes, wt_kg), mfr)
  average power by type => show(ebikes, mean(motor_w), by(cat))
  price and weight of the Hessel bikes => show(ebikes[mfr == "Hessel"], msrp, wt_kg)
  road bikes in stock, cheapest first => show(ebikes[cat == "road", in_stock], asc(msrp))
  how many are covered for 3 years or more => show(ebikes[warr >= 3], count(ebikes))
  median price of bikes that don't fold => show(ebikes[not folds], median(msrp))
  which maker has most bikes in stock => show(top(mfr[in_stock], count(ebikes)))
  compare Pedalo and Brisa on average price => show(ebikes[mfr in ["Pedalo", "Brisa"]], mean(msrp), by(mfr))
  how many gears do mountain bikes have on average => show(ebikes[cat == "mountain"], mean(gears))
  what percentage weigh more than 25 kg => show(ebikes, share(count(ebikes), wt_kg > "25 kg"))
  how many aren't steel => show(ebikes[frame != "steel"], count(ebikes))
  longest range bike in each category => show(top(ebikes, range_km), by(cat))
  is the Ox heavier than the Badger => whether(ebikes[name == "Ox", wt_kg > of(wt_kg, "Badger")])
  how much heavier are cargo bikes than road bikes on average => show(ebikes, excess(mean(wt_kg), cat == "cargo", cat == "road"))
  of the available ones with lights under 2500, which goes furthest => show(top(ebikes[in_stock, lights, msrp < 2500], range_km))
  which bike has the lowest price per km of range => show(bottom(ebikes, msrp / range_km))
  brands whose bikes average more than 100 km => show(mfr[mean(range_km) > "100 km"])
  second most expensive bike => show(bottom(top(ebikes, msrp, 2), msrp))
  how many folders are pricier than average => show(ebikes[folds, msrp > mean(msrp)], count(ebikes))
  what's the slowest charge time among the Kinetix bikes => show(ebikes[mfr == "Kinetix"], max(chg_hrs))
  what's the top speed of the Sprite => lacks("top speed")
  how many have disc brakes => lacks("disc brakes")
  which bike has the comfiest saddle => lacks("comfiest saddle")
  average price of titanium bikes => lacks("titanium")
  city bikes under 2000 with a basket => lacks("basket")
  how big are the wheels on the Metro => lacks("wheels")
