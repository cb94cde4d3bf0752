tables:
  my plants:
    Common Name: {each: [Snake Plant, Boston Fern, Golden Pothos, Fiddle Leaf Fig, Peace Lily, Jade Plant, Spider Plant, Moth Orchid, Aloe Vera, Maidenhair Fern, Rubber Tree, String of Pearls, Parlour Palm]}
    Room: [Kitchen, Bedroom, Bathroom, Lounge, Office]
    Light: [low, indirect, full sun]
    Height (cm): 8..190
    Pot Diameter (cm): 7..40
    Water Every (days): 2..28
    Min Temp C: 4..16
    Max Temp C: 24..38
    Toxic to Pets: [Y, N]
    Acquired: 2019-01-01..2024-12-01
    Last Watered: 2025-05-20..2025-06-18
    Cost: $3.00..85.00 ?
    Notes: [yellow leaves, gift from mum, needs repotting, new growth, brown tips on leaves, ""]
headings:
  Room: [Location, loc]
  Light: [Light Needs, lux_req]
  Height (cm): [Size (cm), ht_cm]
  Water Every (days): [Watering Interval (days), water_int_days]
  Toxic to Pets: [Poisonous, tox]
  Acquired: [Date Bought, acq_dt]
  Cost: [Price Paid, amt]
  Notes: [Comments, rmks]
questions: |
  whats in the bathroom => show(my_plant[room == "Bathroom"])
  how often do i water the pothos => show(my_plant[common_name == "Golden Pothos"], water_every_days)
  when did the peace lily last get a drink => show(my_plant[common_name == "Peace Lily"], last_watered)
  is aloe poisonous to my cat => whether(my_plant[common_name == "Aloe Vera", toxic_to_pets])
  pet safe plants => show(my_plant[not toxic_to_pets])
  tallest plant => show(top(my_plant, height_cm))
  where did I put the orchid => show(my_plant[common_name == "Moth Orchid"], room)
  how much sun does the jade want => show(my_plant[common_name == "Jade Plant"], light)
  my ferns => show(my_plant[contains(common_name, "fern")])
  which one needs watering most often => show(bottom(my_plant, water_every_days))
  which have I had the longest => show(bottom(my_plant, acquired))
  newest addition => show(top(my_plant, acquired))
  how much have I blown on plants => show(my_plant, sum(cost))
  plants per room => show(my_plant, count(my_plant), by(room))
  ok so how many have i got now => show(my_plant, count(my_plant))
  low light and non toxic and under 50cm => show(my_plant[light == "low", not toxic_to_pets, height_cm < "50 cm"])
  anything taller than 3 feet => show(my_plant[height_cm > "3 feet"])
  fiddle leaf height in inches => show(my_plant[common_name == "Fiddle Leaf Fig"], convert(height_cm, "inches"))
  who's gone longest without water => show(bottom(my_plant, last_watered))
  what did I water yesterday => show(my_plant[last_watered == "yesterday"])
  not watered since before June 2025 => show(my_plant[last_watered < "June 2025"])
  notes mentioning leaves => show(my_plant[contains(notes, "leaves")])
  which need repotting => show(my_plant[notes == "needs repotting"])
  what did i write about the rubber tree => show(my_plant[common_name == "Rubber Tree"], notes)
  coldest the snake plant can take => show(my_plant[common_name == "Snake Plant"], min_temp_c)
  min and max temp for string of pearls => show(my_plant[common_name == "String of Pearls"], min_temp_c, max_temp_c)
  most heat tolerant => show(top(my_plant, max_temp_c))
  widest temperature range => show(top(my_plant, max_temp_c - min_temp_c))
  what would survive at 8 degrees => show(my_plant[min_temp_c <= 8])
  is the palm taller than the rubber tree => whether(my_plant[common_name == "Parlour Palm", height_cm > of(height_cm, "Rubber Tree")])
  which cost more, boston fern or maidenhair => show(top(my_plant[common_name in ["Boston Fern", "Maidenhair Fern"]], cost))
  watering schedule: name, room, interval => show(my_plant, label, room, water_every_days)
  lounge plants by height, biggest first => show(my_plant[room == "Lounge"], desc(height_cm))
  any toxic ones in the bedroom => whether(my_plant[toxic_to_pets, room == "Bedroom"])
  what size pot is the spider plant in => show(my_plant[common_name == "Spider Plant"], pot_diameter_cm)
  pots between 12 and 20 cm => show(my_plant[between(pot_diameter_cm, 12, 20)])
  bought in 2023 => show(my_plant[acquired == 2023])
  spending per year => show(my_plant, sum(cost), by(year(acquired)))
  no price recorded => show(my_plant[missing(cost)])
  room with the fewest plants => show(bottom(room, count(my_plant)))
  smallest in every room => show(bottom(my_plant, height_cm), by(room))
  what shares a room with the aloe => show(my_plant[same(room, "Aloe Vera")])
  I'm away for 14 days. which get watered more often than that => show(my_plant[water_every_days < 14])
  average days between waterings by light level => show(my_plant, mean(water_every_days), by(light))
  how many full sun plants are outside the kitchen => show(my_plant[light == "full sun", room != "Kitchen"], count(my_plant))
  what proportion is dangerous for pets => show(my_plant, share(count(my_plant), toxic_to_pets))
  rooms with more than 2 toxic plants => show(room[count(my_plant[toxic_to_pets]) > 2])
  4 most expensive, w/ cost and date bought => show(top(my_plant, cost, 4), label, cost, acquired)
  plants I got after the snake plant => show(my_plant[acquired > of(acquired, "Snake Plant")])
  care card for Peace Lily, all fields => show(my_plant[common_name == "Peace Lily"], everything)
  begins with S => show(my_plant[starts_with(common_name, "S")])
  office vs kitchen, where did i spend more => show(top(room[room in ["Office", "Kitchen"]], sum(cost)))
  was the orchid over $25 => whether(my_plant[common_name == "Moth Orchid", cost > 25])
  alphabetical list pls => show(my_plant, asc(common_name))
  latin name of the snake plant => lacks("latin name")
  when did I last fertilise the pothos => lacks("fertilise")
  how tall is my monstera => lacks("monstera")
  bedroom plants that like high humidity => lacks("high humidity")
  fastest growing => lacks("fastest growing")
  whats on the balcony => lacks("balcony")
