tables:
  despatches:
    rows: 300
    Order No: id SO-
    Order Date: 2021-01-01..2025-06-10
    Despatch Date: Order Date + 1..9
    Customer: [Hallam Decor, Brush Brothers, Keel Marine, Fixit Barn, Stucco Works, Prime Homes, Dunmore Joinery, Vista Interiors]
    Trade Class: {by: Customer, values: [Contractor, Stockist, Industrial]}
    Town: [Cork, Galway, Leeds, York, Swansea, Dundee]
    Country: {by: Town, keys: [Cork, Galway, Leeds, York, Swansea, Dundee], values: [Ireland, Ireland, England, England, Wales, Scotland]}
    Product Line: [Emulsion, Gloss, Masonry, Varnish, Wood Stain, Primer]
    Division: {by: Product Line, keys: [Emulsion, Gloss, Masonry, Varnish, Wood Stain, Primer], values: [Interior, Interior, Exterior, Woodcare, Woodcare, Exterior]}
    Colour: [White, Grey, Blue, Green, Clear]
    Tins: 1..200
    Net Sales (£): 20.00..6000.00
    Discount %: 0..30
    Gross Profit (£): -400.00..1800.00
    Carrier: [Own Van, Palletline, Collected]
    Tinted: [1, 0]
headings:
  Order Date: [Date Placed, ORD_DT]
  Despatch Date: [Shipped On, DSP_DT]
  Customer: [Account Name, CUST]
  Trade Class: [Segment, TRD_CLS]
  Product Line: [Sub Group, PLINE]
  Division: [Category, DIV]
  Tins: [Quantity, QTY]
  Net Sales (£): [Turnover, NET_AMT]
  Gross Profit (£): [Margin, GP]
  Carrier: [Haulier, CARR]
questions: |
  what did we sell in 2024 => show(despatch[order_date == 2024], sum(net_sales))
  how much did we make in profit last year => show(despatch[order_date == "last year"], sum(gross_profit))
  biggest customer => show(top(customer, sum(net_sales)))
  what's our best-selling paint by tins => show(top(product_line, sum(tins)))
  which orders lost money => show(despatch[gross_profit < 0])
  how many orders did we lose money on in Scotland => show(despatch[gross_profit < 0, country == "Scotland"], count(despatch))
  how much gloss did Fixit Barn buy, in tins => show(despatch[product_line == "Gloss", customer == "Fixit Barn"], sum(tins))
  turnover by country and year => show(despatch, sum(net_sales), by(country), by(year(order_date)))
  Irish sales, monthly, this year => show(despatch[country == "Ireland", order_date == "this year"], sum(net_sales), by(year_month(order_date)))
  how quickly do we get orders out => show(despatch, mean(days(order_date, despatch_date)))
  what left the factory last week => show(despatch[despatch_date == "last week"])
  how many customers do we have => show(despatch, count(customer))
  which shade sells the most tins => show(top(colour, sum(tins)))
  what do contractors spend with us => show(despatch[trade_class == "Contractor"], sum(net_sales))
  which type of customer is most profitable => show(top(trade_class, sum(gross_profit)))
  who are we giving the deepest discounts to on average => show(top(customer, mean(discount)))
  orders with 25% or more knocked off => show(despatch[discount >= 25])
  what's our margin percentage overall => show(despatch, percent(sum(gross_profit), sum(net_sales)))
  exterior sales by quarter => show(despatch[division == "Exterior"], sum(net_sales), by(year_quarter(order_date)))
  which month of the year is best for masonry sales => show(top(month(order_date)[product_line == "Masonry"], sum(net_sales)))
  how much did sales grow last year vs 2023, in percent => show(despatch, growth(sum(net_sales), order_date == 2023, order_date == "last year"))
  top 3 towns for us => show(top(town, sum(net_sales), 3))
  our five best customers of 2022 => show(top(customer[order_date == 2022], sum(net_sales), 5))
  who bought varnish in Wales => show(customer[product_line == "Varnish", country == "Wales"])
  how many loads went by Palletline => show(despatch[carrier == "Palletline"], count(despatch))
  what fraction of orders go on our own van => show(despatch, share(count(despatch), carrier == "Own Van"))
  who was SO-1044 for => show(despatch[order_no == "SO-1044"], customer)
  when did SO-1100 go out => show(despatch[order_no == "SO-1100"], despatch_date)
  largest order Keel Marine ever placed => show(top(despatch[customer == "Keel Marine"], net_sales))
  last time Prime Homes ordered => show(despatch[customer == "Prime Homes"], max(order_date))
  avg order size in £ per trade class => show(despatch, mean(net_sales), by(trade_class))
  did we make more profit in England than Ireland => whether(despatch, sum(gross_profit, country == "England") > sum(gross_profit, country == "Ireland"))
  product lines that lost money overall in Q1 2025 => show(product_line[order_date == "Q1 2025", sum(gross_profit) < 0])
  how many tinted tins did we do => show(despatch[tinted], sum(tins))
  each division's contribution to profit in % => show(despatch, part(sum(gross_profit)), by(division))
  best selling line in every country by value => show(top(product_line, sum(net_sales)), by(country))
  what falls under woodcare => show(product_line[division == "Woodcare"])
  customers who ordered over 40 times => show(customer[count(despatch) > 40])
  weakest year for profit => show(bottom(year(order_date), sum(gross_profit)))
  what do we get per tin on primer => show(despatch[product_line == "Primer"], sum(net_sales) / sum(tins))
  average monthly turnover in 2023 => show(despatch[order_date == 2023], per(mean(sum(net_sales)), year_month(order_date)))
  orders over £5k since June 2024, biggest first => show(despatch[net_sales > 5000, order_date >= "June 2024"], desc(net_sales))
  our worst order for profit => show(bottom(despatch, gross_profit))
  has Stucco Works bought anything this quarter => whether(despatch[customer == "Stucco Works", order_date == "this quarter"])
  how many more tins of white than grey => show(despatch, excess(sum(tins), colour == "White", colour == "Grey"))
  whose spend fell between 2023 and 2024 => show(customer[sum(net_sales, order_date == 2024) < sum(net_sales, order_date == 2023)])
  number of orders each year => show(despatch, count(despatch), by(year(order_date)))
  sales and profit for Leeds => show(despatch[town == "Leeds"], sum(net_sales), sum(gross_profit))
  which haulier has the longest wait from order to despatch => show(top(carrier, mean(days(order_date, despatch_date))))
  how many orders in total => show(despatch, count(despatch))
  rank customers by what we made off them in profit => show(despatch, sum(gross_profit), by(customer), desc(sum(gross_profit)))
  where do we sell, which countries => show(country)
  blue emulsion takings in the last 2 years => show(despatch[colour == "Blue", product_line == "Emulsion", order_date == "last 2 years"], sum(net_sales))
  share of loss-making orders by year => show(despatch, share(count(despatch), gross_profit < 0), by(year(order_date)))
  which rep sold the most => lacks("rep")
  how much wallpaper did we sell => lacks("wallpaper")
  how many tins came back as returns => lacks("returns")
  what did haulage cost us in 2024 => lacks("haulage cost")
  sales of yellow gloss in Cork => lacks("yellow")
  are we ahead of budget => lacks("budget")
