tables:
  orders:
    rows: 300
    order.number: id L-
    date.ordered: 2020-01-01..2025-06-12
    date.shipped: date.ordered + 0..20
    buyer: [Alma Reyes, Boris Tchen, Clara Voigt, Dmitri Hale, Eve Santoro, Felix Amadi, Gwen Porter, Hiro Maeda, Isla Munro]
    buyer.type: {by: buyer, values: [Architect, Electrician, Homeowner]}
    country: [Italy, France, Japan, Korea, Canada, Mexico]
    market: {by: country, keys: [Italy, France, Japan, Korea, Canada, Mexico], values: [Europe, Europe, Asia, Asia, Americas, Americas]}
    model: [Orb, Heron, Lantern Mini, Cascade, Stilt, Beacon, Firefly]
    fixture: {by: model, keys: [Orb, Heron, Lantern Mini, Cascade, Stilt, Beacon, Firefly], values: [Pendant, Floor Lamp, Table Lamp, Pendant, Floor Lamp, Bollard, Spotlight]}
    department: {by: fixture, keys: [Pendant, Floor Lamp, Table Lamp, Bollard, Spotlight], values: [Indoor, Indoor, Indoor, Outdoor, Outdoor]}
    finish: [brass, chrome, black]
    units: 1..30
    order.value: $80.00..9000.00
    shipping.cost: $5.00..400.00
    net.profit: -700.00..2500.00
    priority: [standard, express, economy]
    channel: [web, showroom, trade fair]
headings:
  date.ordered: [purchase.date, dt.ord]
  date.shipped: [sent.on, dt.shp]
  buyer: [customer.name, cust]
  buyer.type: [segment, seg]
  market: [region, mkt]
  fixture: [subcategory, fx.type]
  units: [quantity, n.items]
  order.value: [sales, val]
  shipping.cost: [freight, frt]
  net.profit: [earnings, np]
questions: |
  how's this year going, total sales => show(order[date_ordered == "this year"], sum(order_value))
  what did we clear in 2024 after costs => show(order[date_ordered == 2024], sum(net_profit))
  best-selling design => show(top(model, sum(units)))
  who has spent the most => show(top(buyer, sum(order_value)))
  how many Herons did we sell => show(order[model == "Heron"], sum(units))
  how many times has Clara Voigt bought from us => show(order[buyer == "Clara Voigt"], count(order))
  revenue by region => show(order, sum(order_value), by(market))
  which part of the world is most profitable for us => show(top(market, sum(net_profit)))
  Japanese sales per year => show(order[country == "Japan"], sum(order_value), by(year(date_ordered)))
  what did we spend getting orders to Canada => show(order[country == "Canada"], sum(shipping_cost))
  freight as a percent of sales, by country => show(order, percent(sum(shipping_cost), sum(order_value)), by(country))
  orders where postage was more than the profit => show(order[shipping_cost > net_profit])
  is express really faster? avg days to ship by priority => show(order, mean(days(date_ordered, date_shipped)), by(priority))
  how many shipped the same day they were ordered => show(order[days(date_ordered, date_shipped) == 0], count(order))
  which order took longest to go out => show(top(order, days(date_ordered, date_shipped)))
  how many did we send out in February 2025 => show(order[date_shipped == "February 2025"], count(order))
  what percentage of orders were unprofitable => show(order, share(count(order), net_profit < 0))
  our 5 biggest losses => show(bottom(order, net_profit, 5))
  countries where we lost money in 2025 => show(country[date_ordered == 2025, sum(net_profit) < 0])
  what do architects spend per order on average => show(order[buyer_type == "Architect"], mean(order_value))
  how many customers of each kind => show(order, count(buyer), by(buyer_type))
  brass or chrome, which sells more units => show(top(finish[finish in ["brass", "chrome"]], sum(units)))
  outdoor sales by quarter since 2023 => show(order[department == "Outdoor", date_ordered >= 2023], sum(order_value), by(year_quarter(date_ordered)))
  how much have pendants made us in profit => show(order[fixture == "Pendant"], sum(net_profit))
  which floor lamps do we make => show(model[fixture == "Floor Lamp"])
  web share of sales over the years => show(order, share(sum(order_value), channel == "web"), by(year(date_ordered)))
  what did trade fairs bring in last year => show(order[channel == "trade fair", date_ordered == "last year"], sum(order_value))
  does the showroom outsell the web => whether(order, sum(order_value, channel == "showroom") > sum(order_value, channel == "web"))
  by what percent did Europe grow from 2020 to 2024 => show(order[market == "Europe"], growth(sum(order_value), date_ordered == 2020, date_ordered == 2024))
  our best year for profit => show(top(year(date_ordered), sum(net_profit)))
  years when we sold over 250k => show(year(date_ordered)[sum(order_value) > 250000])
  seasonality: sales by month of the year => show(order, sum(order_value), by(month(date_ordered)))
  last 6 months of profit, monthly => show(order[date_ordered == "last 6 months"], sum(net_profit), by(year_month(date_ordered)))
  the top model in each region by revenue => show(top(model, sum(order_value)), by(market))
  top 2 customers in Italy in 2023 => show(top(buyer[country == "Italy", date_ordered == 2023], sum(order_value), 2))
  who bought the black Orb => show(buyer[finish == "black", model == "Orb"])
  what did Hiro Maeda buy most recently => show(top(order[buyer == "Hiro Maeda"], date_ordered), model)
  Gwen Porter's orders, newest first => show(order[buyer == "Gwen Porter"], desc(date_ordered))
  where did L-1077 go => show(order[order_number == "L-1077"], country)
  did we make money on L-1150 => whether(order[order_number == "L-1150", net_profit > 0])
  customers who bought in 2020 and also in 2025 => show(buyer[date_ordered == 2020, also(date_ordered == 2025)])
  who's ordered fewer than 30 times => show(buyer[count(order) < 30])
  how many countries have we sold the Firefly in => show(order[model == "Firefly"], count(country))
  profit per lamp for each model => show(order, sum(net_profit) / sum(units), by(model))
  break down sales by department and fixture => show(order, sum(order_value), by(department), by(fixture))
  any orders from Mexico last month => whether(order[country == "Mexico", date_ordered == "last month"])
  bulk orders, over 20 units, in Asia => show(order[units > 20, market == "Asia"])
  what's the most we've paid for shipping on an order => show(order, max(shipping_cost))
  which channel brings the fewest orders => show(bottom(channel, count(order)))
  which model dropped the most in sales from 2023 to 2024 => show(bottom(model, rise(sum(order_value), date_ordered == 2023, date_ordered == 2024)))
  what do we sell in an average year => show(order, per(mean(sum(order_value)), year(date_ordered)))
  homeowner orders under $500 => show(order[buyer_type == "Homeowner", order_value < 500])
  lifetime sales, profit and units => show(order, sum(order_value), sum(net_profit), sum(units))
  how many orders landed on a weekend in 2024 => show(order[date_ordered == "weekend", date_ordered == 2024], count(order))
  what wattage is the Cascade => lacks("wattage")
  how many chandeliers did we sell => lacks("chandeliers")
  which city buys the most => lacks("city")
  who designed the Stilt => lacks("designed")
  express orders that arrived broken => lacks("arrived broken")
  profit in Africa for 2024 => lacks("Africa")
