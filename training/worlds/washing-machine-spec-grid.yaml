tables:
  laundry:
    rows: 60
    ModelName: {each: [AquaLine 7, EcoSpin 800, Whisper 9, Compact S, Family XL, SteamPro 10, Basic 600, Turbo 14, Slimfit 40, Nordic 8, PureCare, Daily 7]}
    Make: [Halvern, Dorsch Appliances, Miko Electric, Brandt & Lowe]
    LoadType: [front, top]
    Install: [freestanding, built_in]
    DrumKg: 5..13
    SpinRpm: 800..1600
    WashDb: 42..62
    SpinDb: 68..82
    KwhCycle: 0.40..1.30
    WaterLitres: 35..75
    EcoMins: 150..260
    QuickMins: 14..40 ?
    WidthCm: 40..62
    DepthCm: 42..68
    Wifi: [Y, N]
    Price: $220..1300
    WarrantyYrs: 1..10
headings:
  Make: [Brand, mfr]
  DrumKg: [Capacity (kg), cap_kg]
  SpinRpm: [Max Spin Speed, rpm]
  WashDb: [Noise Washing (dB), db_wash]
  SpinDb: [Noise Spinning (dB), db_spin]
  KwhCycle: [Energy per Cycle, kwh]
  WaterLitres: [Water Use (L), h2o_l]
  Price: [RRP, listprice]
  WarrantyYrs: [Guarantee, wty]
questions: |
  how many washers are compared here => show(laundry, count(laundry))
  which is quietest on the spin => show(bottom(laundry, spin_db))
  how much does the Family XL hold => show(laundry[model_name == "Family XL"], drum_kg)
  thirstiest machine => show(top(laundry, water_litres))
  least electricity any of them uses per wash => show(laundry, min(kwh_cycle))
  front loaders, wifi, 9 kg or more, under $700 => show(laundry[load_type == "front", wifi, drum_kg >= 9, price < 700])
  my gap is tight, what's narrower than 50 cm => show(laundry[width_cm < 50])
  how tall is the Slimfit 40 => lacks("tall")
  how deep is the Slimfit 40 => show(laundry[model_name == "Slimfit 40"], depth_cm)
  highest price for a top loader => show(laundry[load_type == "top"], max(price))
  number of front and top loaders from each brand => show(laundry, count(laundry), by(load_type), by(make))
  which brand guarantees longest on average => show(top(make, mean(warranty_yrs)))
  how long is the eco programme on the Nordic 8 => show(laundry[model_name == "Nordic 8"], eco_mins)
  integrated models => show(laundry[install == "built_in"])
  how many tumble dryers => lacks("tumble dryers")
  can I connect the PureCare to wifi => whether(laundry[model_name == "PureCare", wifi])
  three cheapest with prices => show(bottom(laundry, price, 3), label, price)
  who builds the Turbo 14 => show(laundry[model_name == "Turbo 14"], make)
  which spins fastest => show(top(laundry, spin_rpm))
  what does a Dorsch usually cost => show(laundry[make == "Dorsch Appliances"], mean(price))
  units sold by Miko => lacks("sold")
  how many units does Miko have in the table => show(laundry[make == "Miko Electric"], count(laundry))
  which don't list a quick wash time => show(laundry[missing(quick_mins)])
  both noise figures for Whisper 9 => show(laundry[model_name == "Whisper 9"], wash_db, spin_db)
  water per kilo of load for each => show(laundry, label, water_litres / drum_kg)
  roomiest drum from each maker => show(top(laundry, drum_kg), by(make))
  Halvern's range, dearest first => show(laundry[make == "Halvern"], desc(price))
  how much does Compact S weigh => lacks("weigh")
  what share are wifi enabled => show(laundry, share(count(laundry), wifi))
  anything covered for at least 5 years under 400 dollars? => whether(laundry[warranty_yrs >= 5, price < 400])
  average power use by loading style => show(laundry, mean(kwh_cycle), by(load_type))
  shortest quick cycle available => show(laundry, min(quick_mins))
  which is cheaper, Daily 7 or AquaLine 7 => show(bottom(laundry[model_name in ["Daily 7", "AquaLine 7"]], price))
  most reliable brand => lacks("reliable")
  appliances using less water than average => show(laundry[water_litres < mean(water_litres)])
  brands that offer a built in with wifi => show(make[install == "built_in", wifi])
  SteamPro 10 full specs => show(laundry[model_name == "SteamPro 10"], everything)
  1200 to 1400 rpm => show(laundry[between(spin_rpm, 1200, 1400)])
  how much extra do wifi ones cost on average over those without => show(laundry, excess(mean(price), wifi, not wifi))
  installation fee for the Basic 600 => lacks("installation fee")
  which manufacturer has the fewest products => show(bottom(make, count(laundry)))
  is the EcoSpin 800 wider than the Compact S => whether(laundry[model_name == "EcoSpin 800", width_cm > of(width_cm, "Compact S")])
  count by drum size => show(laundry, count(laundry), by(drum_kg))
  loudest while washing, name only => show(top(laundry, wash_db))
  freestanding, not Halvern, below 50 dB washing => show(laundry[install == "freestanding", make != "Halvern", wash_db < 50])
  median asking price => show(laundry, median(price))
  silver front loaders under $500 => lacks("silver")
  width of the Nordic 8 in inches => show(laundry[model_name == "Nordic 8"], convert(width_cm, "inches"))
  list the manufacturers => show(make)
  how many finish eco in under 180 minutes => show(laundry[eco_mins < 180], count(laundry))
  cheapest one that takes 10 kg or more => show(bottom(laundry[drum_kg >= 10], price))
  price range for each brand => show(laundry, min(price), max(price), by(make))
  what year did the Turbo 14 come out => lacks("year")
  others from the firm that makes Daily 7 => show(laundry[same(make, "Daily 7")])
  longest cover Brandt offers => show(laundry[make == "Brandt & Lowe"], max(warranty_yrs))
  makes that average under $750 => show(make[mean(price) < 750])
  5 most energy hungry => show(top(laundry, kwh_cycle, 5))
  how many litres does the Basic 600 get through => show(laundry[model_name == "Basic 600"], water_litres)
  dimensions of the top loaders, width and depth => show(laundry[load_type == "top"], width_cm, depth_cm)
  holds more than the Whisper 9 => show(laundry[drum_kg > of(drum_kg, "Whisper 9")])
