tables:
  aisle 7:
    Cereal: {each: [Honey Hoops, Bran Boulders, Choco Pillows, Maple Oat Crunch, Berry Puffs, Golden Flakes, Nutty Granola, Cinnamon Swirls, Alpine Muesli, Frosty Stars, Choco Rockets, Plain Porridge]}
    Brand: [Sunmill, Harvest Lane, Goodgrain, Store Own]
    Main Grain: [oats, wheat, corn, rice]
    Box Size (g): 250..1000
    Shelf Price: $1.20..7.50
    Sugars g/100g: 0.5..38.0
    Fibre g/100g: 1.0..24.0
    Protein g/100g: 4.0..16.0
    Salt (mg): 0..1200
    Energy (kcal): 320..480
    Gluten Free?: [Y, N]
    Taste Score: 1..10 ?
    Mins Until Soggy: 1..12
headings:
  Brand: [Made By, mfr]
  Main Grain: [Base, grn]
  Box Size (g): [Pack Weight (g), net_wt_g]
  Shelf Price: [Cost, prc]
  Energy (kcal): [Calories, kcal]
  Gluten Free?: [No Gluten, gf]
  Taste Score: [My Rating, taste]
questions: |
  most sugary cereal => show(top(aisle_7, sugars_g_100g))
  saltiest => show(top(aisle_7, salt_mg))
  which tastes best => show(top(aisle_7, taste_score))
  what stays crunchy longest => show(top(aisle_7, mins_until_soggy))
  how much sugar in honey hoops => show(aisle_7[cereal == "Honey Hoops"], sugars_g_100g)
  price of the muesli => show(aisle_7[cereal == "Alpine Muesli"], shelf_price)
  who makes Berry Puffs => show(aisle_7[cereal == "Berry Puffs"], brand)
  what are golden flakes made of => show(aisle_7[cereal == "Golden Flakes"], main_grain)
  is the granola gluten free => whether(aisle_7[cereal == "Nutty Granola", gluten_free])
  GF options => show(aisle_7[gluten_free])
  oat based ones => show(aisle_7[main_grain == "oats"])
  anything called choco something => show(aisle_7[starts_with(cereal, "choco")])
  less than 10g sugar and more than 6g fibre => show(aisle_7[sugars_g_100g < 10, fibre_g_100g > 6])
  top three for protein => show(top(aisle_7, protein_g_100g, 3))
  best value by price per gram => show(bottom(aisle_7, shelf_price / box_size_g))
  boxes of 500 g and up => show(aisle_7[box_size_g >= "500 g"])
  how many ounces in a box of frosty stars => show(aisle_7[cereal == "Frosty Stars"], convert(box_size_g, "ounces"))
  sugar, fiber and calories for Bran Boulders => show(aisle_7[cereal == "Bran Boulders"], sugars_g_100g, fibre_g_100g, energy_kcal)
  are Choco Pillows sweeter than Choco Rockets => whether(aisle_7[cereal == "Choco Pillows", sugars_g_100g > of(sugars_g_100g, "Choco Rockets")])
  porridge or muesli for more fibre => show(top(aisle_7[cereal in ["Plain Porridge", "Alpine Muesli"]], fibre_g_100g))
  rank by calories lowest first => show(aisle_7, asc(energy_kcal))
  average sugar per brand => show(aisle_7, mean(sugars_g_100g), by(brand))
  how many does Sunmill do => show(aisle_7[brand == "Sunmill"], count(aisle_7))
  which haven't i scored yet => show(aisle_7[missing(taste_score)])
  cheapest one that scored at least 7 => show(bottom(aisle_7[taste_score >= 7], shelf_price))
  is store own cheaper than Goodgrain on average => whether(aisle_7, mean(shelf_price, brand == "Store Own") < mean(shelf_price, brand == "Goodgrain"))
  more protein than sugar => show(aisle_7[protein_g_100g > sugars_g_100g])
  over 500 mg of salt => show(aisle_7[salt_mg > 500])
  one box of everything would cost what => show(aisle_7, sum(shelf_price))
  tastiest from each brand => show(top(aisle_7, taste_score), by(brand))
  no wheat, under $4 => show(aisle_7[main_grain != "wheat", shelf_price < 4])
  does harvest lane make a rice cereal => whether(aisle_7[brand == "Harvest Lane", main_grain == "rice"])
  biggest box => show(top(aisle_7, box_size_g))
  which grain has the most protein on average => show(top(main_grain, mean(protein_g_100g)))
  less sweet alternatives to Cinnamon Swirls => show(aisle_7[sugars_g_100g < of(sugars_g_100g, "Cinnamon Swirls")])
  how quickly does maple oat crunch go soggy => show(aisle_7[cereal == "Maple Oat Crunch"], mins_until_soggy)
  count of cereals => show(aisle_7, count(aisle_7))
  which brands have a gluten free product => show(brand[gluten_free])
  what percent have over 20g sugar => show(aisle_7, share(count(aisle_7), sugars_g_100g > 20))
  corn cereals with brand and price, dearest at the top => show(aisle_7[main_grain == "corn"], label, brand, shelf_price, desc(shelf_price))
  calorie gap between granola and porridge => show(aisle_7, gap(sum(energy_kcal), cereal == "Nutty Granola", cereal == "Plain Porridge"))
  above average fibre and below average salt => show(aisle_7[fibre_g_100g > mean(fibre_g_100g), salt_mg < mean(salt_mg)])
  350-400 kcal => show(aisle_7[between(energy_kcal, 350, 400)])
  median price => show(aisle_7, median(shelf_price))
  what would 3 boxes of Honey Hoops cost => show(aisle_7[cereal == "Honey Hoops"], shelf_price * 3)
  the whole row for berry puffs => show(aisle_7[cereal == "Berry Puffs"], everything)
  how sugary is the worst tasting one => show(bottom(aisle_7, taste_score), sugars_g_100g)
  did anything get a 10 for taste => whether(aisle_7[taste_score == 10])
  brands with 3 or more cereals => show(brand[count(aisle_7) >= 3])
  lowest and highest salt by grain => show(aisle_7, min(salt_mg), max(salt_mg), by(main_grain))
  last 2 on the list => show(last(aisle_7, 2))
  my daughter is coeliac, whats the cheapest gluten free one with under 15g sugar => show(bottom(aisle_7[gluten_free, sugars_g_100g < 15], shelf_price))
  number of cereals for each grain => show(aisle_7, count(aisle_7), by(main_grain))
  names and taste scores => show(aisle_7, label, taste_score)
  how much fat in Nutty Granola => lacks("fat")
  which has the most iron => lacks("iron")
  organic oat cereals under $5 => lacks("organic")
  best before date on the muesli => lacks("best before date")
  any barley ones => lacks("barley")
  which brand sells the most boxes => lacks("sells the most boxes")
