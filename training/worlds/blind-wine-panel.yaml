tables:
  tastings:
    glass: id
    judge: [J1, J2, J3, J4, J5, J6]
    grape: [Merlot, Syrah, Riesling, Chardonnay, Malbec]
    colour: {by: grape, keys: [Merlot, Syrah, Riesling, Chardonnay, Malbec], values: [red, red, white, white, red]}
    origin: [France, Chile, Australia, Germany]
    vintage: 2012..2023
    abv: 9.5..15.5
    res.sugar: 0.5..35.0 ?
    price: 6.00..85.00 ?
    aroma: 1..9
    overall: 8.0..20.0
    oaked: [yes, no]
    faulty: [0, 1]
    flight: [1, 2, 3]
headings:
  judge: [taster, panelist]
  grape: [variety, var]
  colour: [wine color, col]
  origin: [country, ctry]
  vintage: [harvest year, yr]
  abv: [Alcohol (%), alc]
  res.sugar: [sweetness, rs]
  price: [bottle price, cost]
  aroma: [nose score, arom]
  overall: [score, pts]
  oaked: [barrel aged, oak]
  faulty: [has fault, flaw]
  flight: [round, flt]
questions: |
  how many wines were tasted => show(tasting, count(tasting))
  how many people were on the panel => show(tasting, count(judge))
  mean overall score => show(tasting, mean(overall))
  which glass scored best => show(top(tasting, overall))
  what grapes did we try => show(grape)
  how strong is glass 14 => show(tasting[glass == 14], abv)
  where's glass 60 from => show(tasting[glass == 60], origin)
  median bottle price => show(tasting, median(price))
  reds and whites, how many of each => show(tasting, count(tasting), by(colour))
  how many were flawed => show(tasting[faulty], count(tasting))
  sweetest wine => show(top(tasting, res_sugar))
  cheapest Chilean => show(bottom(tasting[origin == "Chile"], price))
  how many have no price listed => show(tasting[missing(price)], count(tasting))
  oldest vintage poured => show(tasting, min(vintage))
  average nose rating for Riesling => show(tasting[grape == "Riesling"], mean(aroma))
  everything poured in flight 2 => show(tasting[flight == 2])
  avg alcohol by country => show(tasting, mean(abv), by(origin))
  how many got 18 points or better => show(tasting[overall >= 18], count(tasting))
  unoaked Chardonnays => show(tasting[not oaked, grape == "Chardonnay"])
  how many glasses did J4 rate => show(tasting[judge == "J4"], count(tasting))
  who's the harshest judge on average => show(bottom(judge, mean(overall)))
  which taster is most consistent, lowest sd of scores => show(bottom(judge, stdev(overall)))
  what percent of the reds saw oak => show(tasting[colour == "red"], share(count(tasting), oaked))
  what percent of oaked wines are red => show(tasting[oaked], share(count(tasting), colour == "red"))
  fault rate by country of origin => show(tasting, share(count(tasting), faulty), by(origin))
  do French wines score higher than Australian ones on average => whether(tasting, mean(overall, origin == "France") > mean(overall, origin == "Australia"))
  how many points do faulty wines lose on average compared with sound ones => show(tasting, excess(mean(overall), not faulty, faulty))
  median score in each round => show(tasting, median(overall), by(flight))
  best vintage by mean rating => show(top(vintage, mean(overall)))
  wines under 15 a bottle that scored above 16 => show(tasting[price < 15, overall > 16])
  best value, points per unit price => show(top(tasting, overall / price))
  share of wines at 14% alcohol or more => show(tasting, share(count(tasting), abv >= 14))
  mean sugar for whites from 2018 onwards => show(tasting[colour == "white", vintage >= 2018], mean(res_sugar))
  each judge's favourite glass => show(top(tasting, overall), by(judge))
  rank the varieties by how good they smell on average => show(tasting, mean(aroma), by(grape), desc(mean(aroma)))
  was any German wine faulty => whether(tasting[origin == "Germany", faulty])
  price gap between Merlot and Malbec, medians => show(tasting, gap(median(price), grape == "Merlot", grape == "Malbec"))
  what did the priciest bottle score => show(top(tasting, price), overall)
  proportion with sugar not measured => show(tasting, share(count(tasting), missing(res_sugar)))
  mean score per judge per colour => show(tasting, mean(overall), by(judge), by(colour))
  how many cost more than the average bottle => show(tasting[price > mean(price)], count(tasting))
  grape, country and year of the three lowest scorers => show(bottom(tasting, overall, 3), grape, origin, vintage)
  dropping the faulty ones, which country's Syrah has the best mean score => show(top(origin[not faulty, grape == "Syrah"], mean(overall)))
  how did the average score shift from flight 1 to flight 3 for J2 => show(tasting[judge == "J2"], rise(mean(overall), flight == 1, flight == 3))
  judges who tasted every grape => show(judge[every(grape)])
  glasses scored above that judge's own average => show(tasting[overall > peers(mean(overall), judge)])
  varieties with at least 20 tastings averaging over 14 points => show(grape[count(tasting) >= 20, mean(overall) > 14])
  among reds costing 20 to 50, percent scoring over 15, oaked vs not => show(tasting[colour == "red", between(price, 20, 50)], share(count(tasting), overall > 15), by(oaked))
  median price of the 10 top-rated wines => show(top(tasting, overall, 10), median(price))
  on average how many glasses did each taster get => show(tasting, per(mean(count(tasting)), judge))
  who judged glass 33 => show(tasting[glass == 33], judge)
  number of 2015s => show(tasting[vintage == 2015], count(tasting))
  weakest and strongest abv => show(tasting, min(abv), max(abv))
  which country is best represented => show(top(origin, count(tasting)))
  average acidity of the whites => lacks("acidity")
  how did the Pinot Noirs score => lacks("Pinot Noirs")
  which winery did best => lacks("winery")
  mean price of organic French reds => lacks("organic")
  tannin rating by grape => lacks("tannin rating")
  how many years of experience does J1 have => lacks("years of experience")
