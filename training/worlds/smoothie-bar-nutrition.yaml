tables:
  nutrition:
    item: {each: [Mango Sunrise Cooler, Green Goddess Detox, Peanut Power Shake, Very Berry Blast, Iced Matcha Cloud, Cocoa Dream Shake, Ginger Zing Tonic, Tropical Colada Whirl, Beetroot Booster, Vanilla Chai Frost]}
    size: {each: [S, M, L]}
    line: {by: item, values: [Juice_Drinks, Protein_Blend, Frozen_Tea, kids]}
    base: [oat_mlk, whole_mlk, coconut_wtr, soy]
    serv_ml: 250..700
    kcal: 80..720
    tot_fat_g: 0.0..24.0
    sat_fat_g: 0.0..9.0
    carb_g: 10..110
    sugar_g: 5..85
    fibre_g: 0..12
    prot_g: 0..38
    sodium_mg: 5..420
    caff_mg: 0..160 ?
    vegan: [1, 0]
    price: $3.00..9.50
headings:
  kcal: [calories, energy]
  line: [menu section, cat]
  prot_g: [protein (g), pro]
  caff_mg: [caffeine (mg), caf]
  sugar_g: [sugars (g), sug]
questions: |
  how many calories in a large Mango Sunrise => show(nutrition[size == "L", item == "Mango Sunrise Cooler"], kcal)
  which drink is the sweetest => show(top(nutrition, sugar_g))
  most sugar in a single cup => show(nutrition, max(sugar_g))
  how many different smoothies are on the menu => show(nutrition, count(item))
  plant based options under 300 cal => show(nutrition[vegan, kcal < 300])
  what's the saltiest thing you serve => show(top(nutrition, sodium_mg))
  avg protein by menu section => show(nutrition, mean(prot_g), by(line))
  how much is a small Beetroot => show(nutrition[size == "S", item == "Beetroot Booster"], price)
  beverages made with oat milk => show(nutrition[base == "oat_mlk"])
  I need a kick. what has the most caffeine? => show(top(nutrition, caff_mg))
  three lightest mediums calorie-wise => show(bottom(nutrition[size == "M"], kcal, 3))
  how many servings have over 5 g saturated fat => show(nutrition[sat_fat_g > 5], count(nutrition))
  fattiest large => show(top(nutrition[size == "L"], tot_fat_g))
  what do we charge on average for each cup size => show(nutrition, mean(price), by(size))
  small vegan soy under $6 => show(nutrition[size == "S", vegan, base == "soy", price < 6])
  number of smalls, mediums and larges for each base => show(nutrition, count(nutrition), by(base), by(size))
  lowest price for a juice => show(nutrition[line == "Juice_Drinks"], min(price))
  which recipe averages the most carbs across sizes => show(top(item, mean(carb_g)))
  is the medium Matcha vegan => whether(nutrition[size == "M", item == "Iced Matcha Cloud", vegan])
  fat, carbs and protein for the large Peanut shake => show(nutrition[size == "L", item == "Peanut Power Shake"], tot_fat_g, carb_g, prot_g)
  how big is the biggest pour => show(nutrition, max(serv_ml))
  best protein per dollar => show(top(nutrition, prot_g / price))
  what portion of the drinks is vegan => show(nutrition, share(count(nutrition), vegan))
  anything for kids with more than 40g of sugar? => whether(nutrition[line == "kids", sugar_g > 40])
  sort the larges by fiber, highest first => show(nutrition[size == "L"], desc(fibre_g))
  where's the caffeine left blank => show(nutrition[missing(caff_mg)])
  mean caffeine in frozen teas, skip the empty ones => show(nutrition[line == "Frozen_Tea"], mean(caff_mg))
  how many more calories does a large have than a small on average => show(nutrition, excess(mean(kcal), size == "L", size == "S"))
  which liquids do we use as a base => show(base)
  cheapest choice in each category => show(bottom(nutrition, price), by(line))
  count of coconut water drinks => show(nutrition[base == "coconut_wtr"], count(nutrition))
  at least 20g protein and no more than 400 calories, names are enough => show(nutrition[prot_g >= 20, kcal <= 400])
  median sodium => show(nutrition, median(sodium_mg))
  full label for the small Ginger Zing => show(nutrition[size == "S", item == "Ginger Zing Tonic"], everything)
  which ones have shake in the name => show(nutrition[contains(item, "shake")])
  do whole milk drinks have more fat than soy ones on avg => whether(nutrition, mean(tot_fat_g, base == "whole_mlk") > mean(tot_fat_g, base == "soy"))
  how many products are more sugary than average => show(nutrition[sugar_g > mean(sugar_g)], count(nutrition))
  priciest non vegan => show(top(nutrition[not vegan], price))
  Berry Blast, each size and its price => show(nutrition[item == "Very Berry Blast"], size, price)
  low carb, say below 25 grams => show(nutrition[carb_g < 25])
  which section is most fattening by average calories => show(top(line, mean(kcal)))
  how many between 4 and 7 dollars => show(nutrition[between(price, 4, 7)], count(nutrition))
  calorie range of the smalls, lowest and highest => show(nutrition[size == "S"], min(kcal), max(kcal))
  what would one of everything cost => show(nutrition, sum(price))
  top five for protein with the grams => show(top(nutrition, prot_g, 5), label, prot_g)
  vegan count per section => show(nutrition[vegan], count(nutrition), by(line))
  volume of the medium Colada in litres => show(nutrition[size == "M", item == "Tropical Colada Whirl"], convert(serv_ml, "litres"))
  most used base => show(top(base, count(nutrition)))
  drinks with zero fibre => show(nutrition[fibre_g == 0])
  least salt you can get in a large => show(nutrition[size == "L"], min(sodium_mg))
  average sugar for each smoothie, worst first => show(nutrition, mean(sugar_g), by(item), desc(mean(sugar_g)))
  how many oat or soy drinks are over 500 ml => show(nutrition[base in ["oat_mlk", "soy"], serv_ml > 500], count(nutrition))
  best selling smoothie => lacks("best selling")
  which has the most trans fat => lacks("trans fat")
  how much cholesterol in the Cocoa Dream => lacks("cholesterol")
  gluten free drinks under 300 calories => lacks("gluten free")
  what's made with almond milk => lacks("almond milk")
  profit on a large Matcha => lacks("profit")
  average calories of the sandwiches => lacks("sandwiches")
  vitamin C by size => lacks("vitamin C")
