tables:
  mkt.net:
    obs: id
    goods: [fruit_veg, hot_food, 2nd_hand_books, crafts, cut_flowers]
    site: [square, quay, car.park]
    wthr: [sun, cloud, rain]
    own.sex: [m, f]
    yrs: 0..30
    staff: 1..5
    front.m: 2..9
    rent: 15..90
    sales: 60..1900
    net: -150..600
    cust: 8..300
    card: [1, 0]
headings:
  goods: [trade, line]
  site: [location, loc]
  wthr: [weather, wx]
  yrs: [experience, exper]
  sales: [takings, rev]
  net: [profit, pnl]
  cust: [customers, n.cust]
questions: |
  how many stalls were surveyed => show(mkt_net, count(mkt_net))
  how many traders lost money => show(mkt_net[net < 0], count(mkt_net))
  what was the biggest loss => show(mkt_net, min(net))
  which stall made the most profit => show(top(mkt_net, net))
  average takings => show(mkt_net, mean(sales))
  what sorts of things do they sell => show(goods)
  how many sell flowers => show(mkt_net[goods == "cut_flowers"], count(mkt_net))
  which line of business is most profitable on average => show(top(goods, mean(net)))
  average turnover when it rains => show(mkt_net[wthr == "rain"], mean(sales))
  how many are run by women => show(mkt_net[own_sex == "f"], count(mkt_net))
  what percentage accept cards => show(mkt_net, share(count(mkt_net), card))
  total rent collected at each location => show(mkt_net, sum(rent), by(site))
  book stalls on the quay => show(mkt_net[goods == "2nd_hand_books", site == "quay"])
  longest anyone's been trading => show(mkt_net, max(yrs))
  which vendor served the most shoppers => show(top(mkt_net, cust))
  do sunny days bring more customers than rainy ones on average => whether(mkt_net, mean(cust, wthr == "sun") > mean(cust, wthr == "rain"))
  how many people work on the stalls in total => show(mkt_net, sum(staff))
  number of male and female owners in each trade => show(mkt_net, count(mkt_net), by(own_sex), by(goods))
  cheapest rent in the square => show(mkt_net[site == "square"], min(rent))
  widest stall => show(top(mkt_net, front_m))
  top 10 by revenue => show(top(mkt_net, sales, 10))
  how much did the fruit and veg sellers take altogether => show(mkt_net[goods == "fruit_veg"], sum(sales))
  cash only stalls, how many => show(mkt_net[not card], count(mkt_net))
  which spot has the most pitches => show(top(site, count(mkt_net)))
  median profit => show(mkt_net, median(net))
  hot food in the car park that made a loss => show(mkt_net[goods == "hot_food", site == "car.park", net < 0])
  mean sales by weather => show(mkt_net, mean(sales), by(wthr))
  overall profit as a percent of takings => show(mkt_net, percent(sum(net), sum(sales)))
  one-person businesses => show(mkt_net[staff == 1])
  did any craft seller take over 1500 => whether(mkt_net[goods == "crafts", sales > 1500])
  who lost the most money => show(bottom(mkt_net, net))
  what does stall 30 sell => show(mkt_net[obs == 30], goods)
  how many stallholders have under 5 years' experience => show(mkt_net[yrs < 5], count(mkt_net))
  share of total sales from each kind of goods => show(mkt_net, part(sum(sales)), by(goods))
  average footfall per site, busiest first => show(mkt_net, mean(cust), by(site), desc(mean(cust)))
  what share ended up in the red => show(mkt_net, share(count(mkt_net), net < 0))
  average earnings after costs, card takers versus not => show(mkt_net, mean(net), by(card))
  female owners, over 10 years trading, take cards => show(mkt_net[own_sex == "f", yrs > 10, card])
  what does a pitch cost on average => show(mkt_net, mean(rent))
  how many customers were there all told => show(mkt_net, sum(cust))
  rarest type of stall => show(bottom(goods, count(mkt_net)))
  sales and profit of the three with the highest rent => show(top(mkt_net, rent, 3), sales, net)
  how many turned a profit on cloudy days => show(mkt_net[net > 0, wthr == "cloud"], count(mkt_net))
  best takings for a flower stall => show(mkt_net[goods == "cut_flowers"], max(sales))
  which stall takes the most per customer => show(top(mkt_net, sales / cust))
  stalls paying between 20 and 40 rent => show(mkt_net[between(rent, 20, 40)])
  most profitable stall at each site => show(top(mkt_net, net), by(site))
  average frontage for food stalls that sell it hot => show(mkt_net[goods == "hot_food"], mean(front_m))
  how many sellers beat the average takings => show(mkt_net[sales > mean(sales)], count(mkt_net))
  difference in average profit between men and women => show(mkt_net, gap(mean(net), own_sex == "m", own_sex == "f"))
  where are the markets held => show(site)
  add up the losses of the loss-making stalls => show(mkt_net[net < 0], sum(net))
  how many fish stalls are there => lacks("fish")
  average age of the owners => lacks("age")
  total wages paid to staff => lacks("wages")
  takings on Saturdays => lacks("Saturdays")
  how much tax did the craft stalls pay => lacks("tax")
  average sales when it snowed => lacks("snowed")
  how many licensed traders are on the quay => lacks("licensed")
  what was the temperature on the best day => lacks("temperature")
