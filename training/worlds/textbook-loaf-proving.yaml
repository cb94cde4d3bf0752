tables:
  dough.rcb:
    run: id
    flour: [white, whl_wheat, rye, spelt]
    yeast: [dry, fresh, sourdgh]
    oven: [gas, elec, wood]
    baker: [Anouk, Bram, Ciro, Dilys]
    hydr: 55..85
    knead: 2..20
    proof: 30..240
    temp: 180..260
    bake: 20..55
    ht: 5.0..15.0
    vol: 900..2600
    taste: 1..10 ?
    burnt: [1, 0]
headings:
  flour: [grain, flr]
  yeast: [leaven, yst]
  hydr: [water.pct, h2o]
  proof: [rise.min, prf]
  ht: [height, hgt]
  vol: [volume, cc]
  taste: [flavour, score]
questions: |
  how many loaves were baked => show(dough_rcb, count(dough_rcb))
  which flour makes the tallest bread on average => show(top(flour, mean(ht)))
  how many got burnt => show(dough_rcb[burnt], count(dough_rcb))
  average taste score for sourdough => show(dough_rcb[yeast == "sourdgh"], mean(taste))
  how many wholewheat loaves => show(dough_rcb[flour == "whl_wheat"], count(dough_rcb))
  who did the baking => show(baker)
  who made the most batches => show(top(baker, count(dough_rcb)))
  hottest oven setting used => show(dough_rcb, max(temp))
  how long was the dough left to rise on average => show(dough_rcb, mean(proof))
  which loaf was the biggest by volume => show(top(dough_rcb, vol))
  whose bread tastes best on average => show(top(baker, mean(taste)))
  how many bakes used the electric oven => show(dough_rcb[oven == "elec"], count(dough_rcb))
  avg height by yeast => show(dough_rcb, mean(ht), by(yeast))
  loaves kneaded for over 15 minutes => show(dough_rcb[knead > 15])
  what percent of the wood fired ones burned => show(dough_rcb[oven == "wood"], share(count(dough_rcb), burnt))
  how many runs in the experiment => show(dough_rcb, count(dough_rcb))
  what flour went into run 9 => show(dough_rcb[run == 9], flour)
  shortest baking time => show(dough_rcb, min(bake))
  the flattest loaf => show(bottom(dough_rcb, ht))
  did any rye get a 10 for taste => whether(dough_rcb[flour == "rye", taste == 10])
  how many of each flour and yeast combination => show(dough_rcb, count(dough_rcb), by(flour), by(yeast))
  how wet is the spelt dough on average => show(dough_rcb[flour == "spelt"], mean(hydr))
  who burns the most loaves => show(top(baker, count(dough_rcb[burnt])))
  Bram's loaves => show(dough_rcb[baker == "Bram"])
  how many weren't tasted => show(dough_rcb[missing(taste)], count(dough_rcb))
  is fresh yeast better than dried for average volume => whether(dough_rcb, mean(vol, yeast == "fresh") > mean(vol, yeast == "dry"))
  top 5 tastiest, with the flour => show(top(dough_rcb, taste, 5), label, flour)
  white, gas oven, not burnt, taste 8 or more => show(dough_rcb[flour == "white", oven == "gas", not burnt, taste >= 8])
  median loaf volume => show(dough_rcb, median(vol))
  what types of oven were there => show(oven)
  total time Dilys spent kneading => show(dough_rcb[baker == "Dilys"], sum(knead))
  how many trials were baked at 200 to 220 degrees => show(dough_rcb[between(temp, 200, 220)], count(dough_rcb))
  average temperature for burnt vs not burnt => show(dough_rcb, mean(temp), by(burnt))
  how high did the tallest sourdough get => show(dough_rcb[yeast == "sourdgh"], max(ht))
  which oven has the highest burn rate => show(top(oven, share(count(dough_rcb), burnt)))
  order the flours by average flavour, best first => show(dough_rcb, mean(taste), by(flour), desc(mean(taste)))
  least used kind of yeast => show(bottom(yeast, count(dough_rcb)))
  breads with hydration above 75 => show(dough_rcb[hydr > 75])
  how many times did Ciro use rye => show(dough_rcb[baker == "Ciro", flour == "rye"], count(dough_rcb))
  details of the last run => show(last(dough_rcb), everything)
  average of kneading, proving and baking time added together => show(dough_rcb, mean(knead + proof + bake))
  each baker's tallest loaf => show(top(dough_rcb, ht), by(baker))
  how many different flours were tried => show(dough_rcb, count(flour))
  min and max proving time per yeast => show(dough_rcb, min(proof), max(proof), by(yeast))
  how long do loaves stay in the gas oven on average => show(dough_rcb[oven == "gas"], mean(bake))
  who baked the one with the smallest volume => show(bottom(dough_rcb, vol), baker)
  count the loaves that aren't white => show(dough_rcb[flour != "white"], count(dough_rcb))
  how much taller is white than rye on average => show(dough_rcb, excess(mean(ht), flour == "white", flour == "rye"))
  Anouk's worst taste mark => show(dough_rcb[baker == "Anouk"], min(taste))
  rye or spelt loaves over 12 high => show(dough_rcb[flour in ["rye", "spelt"], ht > 12])
  flours averaging more than 5 on taste => show(flour[mean(taste) > 5])
  loaves per baker => show(dough_rcb, count(dough_rcb), by(baker))
  how much salt was used on average => lacks("salt")
  heaviest loaf => lacks("heaviest")
  how many were made with buckwheat => lacks("buckwheat")
  average crust colour by oven => lacks("crust colour")
  how many loaves did Bram sell => lacks("sell")
  which flour costs most => lacks("costs")
  sourdough loaves that went mouldy => lacks("mouldy")
  how many were baked last week => lacks("last week")
