tables:
  transactions:
    rows: 320
    Txn ID: id T
    Sale Date: 2021-01-01..2025-06-14
    Ship Date: Sale Date + 1..7
    Stockist: [Glow Room, Maison Belle, Urban Apothecary, Lotus Retreat, Dewy, Carewell, The Powder Box, Serene Day]
    Store Format: {by: Stockist, values: [Pharmacy, Salon, Spa, Department Store]}
    City: [Auckland, Wellington, Cape Town, Durban, Dubai]
    Country: {by: City, keys: [Auckland, Wellington, Cape Town, Durban, Dubai], values: [New Zealand, New Zealand, South Africa, South Africa, UAE]}
    Brand: [Petal, Nordlys, Kaya]
    Sub-Category: [Serum, Moisturiser, Cleanser, Shampoo, Conditioner, Sunscreen, Scrub]
    Category: {by: Sub-Category, keys: [Serum, Moisturiser, Cleanser, Shampoo, Conditioner, Sunscreen, Scrub], values: [Face, Face, Face, Hair, Hair, Body, Body]}
    Vegan: [Yes, No]
    Units Sold: 6..400
    Units Returned: 0..6
    Sales Amt: 50.00..8000.00
    Target Amt: 100.00..7000.00
    Margin Amt: -500.00..3000.00
    Account Exec: [Zadie Cole, Marco Ruiz, Thandi Moyo, Ben Arkwright]
headings:
  Sale Date: [Order Date, Txn Dt]
  Ship Date: [Dispatched, Shp Dt]
  Stockist: [Customer, Cust Nm]
  Store Format: [Segment, Fmt]
  Sub-Category: [Product Type, Subcat]
  Category: [Department, Cat]
  Units Sold: [Quantity, Qty]
  Sales Amt: [Revenue, Net Sls]
  Target Amt: [Budget, Tgt]
  Margin Amt: [Profit, GM]
  Account Exec: [Sales Rep, AE]
questions: |
  how much have we sold so far this year => show(transaction[sale_date == "this year"], sum(sales_amt))
  did we hit target in 2024 => whether(transaction[sale_date == 2024], sum(sales_amt) >= sum(target_amt))
  sales against plan by quarter => show(transaction, sum(sales_amt), sum(target_amt), by(year_quarter(sale_date)))
  what percent of target did each rep reach => show(transaction, percent(sum(sales_amt), sum(target_amt)), by(account_exec))
  which brands missed their goal last year => show(brand[sale_date == "last year", sum(sales_amt) < sum(target_amt)])
  how many sales beat the target => show(transaction[sales_amt > target_amt], count(transaction))
  what were we supposed to sell in Q1 2025 => show(transaction[sale_date == "Q1 2025"], sum(target_amt))
  who's our biggest retailer => show(top(stockist, sum(sales_amt)))
  what did Glow Room spend on serums => show(transaction[stockist == "Glow Room", sub_category == "Serum"], sum(sales_amt))
  what type of product do we sell most units of => show(top(sub_category, sum(units_sold)))
  how many bottles of shampoo did we move in 2023 => show(transaction[sub_category == "Shampoo", sale_date == 2023], sum(units_sold))
  how many came back last year => show(transaction[sale_date == "last year"], sum(units_returned))
  who sends back the most stock => show(top(stockist, sum(units_returned)))
  returns as a % of units sold per brand => show(transaction, percent(sum(units_returned), sum(units_sold)), by(brand))
  units net of returns for Kaya => show(transaction[brand == "Kaya"], sum(units_sold - units_returned))
  which label is the most profitable => show(top(brand, sum(margin_amt)))
  what did we earn in profit on haircare => show(transaction[category == "Hair"], sum(margin_amt))
  money-losing sales in Dubai => show(transaction[margin_amt < 0, city == "Dubai"])
  who has cost us the most on loss-making orders => show(bottom(stockist[margin_amt < 0], sum(margin_amt)))
  NZ sales by month in 2024 => show(transaction[country == "New Zealand", sale_date == 2024], sum(sales_amt), by(year_month(sale_date)))
  best city for sunscreen => show(top(city[sub_category == "Sunscreen"], sum(sales_amt)))
  South African customers => show(stockist[country == "South Africa"])
  how much do pharmacies bring in => show(transaction[store_format == "Pharmacy"], sum(sales_amt))
  average order by kind of store => show(transaction, mean(sales_amt), by(store_format))
  is vegan growing? its share of sales by year => show(transaction, share(sum(sales_amt), vegan), by(year(sale_date)))
  non vegan units sold in the UAE => show(transaction[not vegan, country == "UAE"], sum(units_sold))
  who sold the most last month => show(top(account_exec[sale_date == "last month"], sum(sales_amt)))
  Thandi's top 3 customers => show(top(stockist[account_exec == "Thandi Moyo"], sum(sales_amt), 3))
  how many deals did Marco do in 2022 => show(transaction[account_exec == "Marco Ruiz", sale_date == 2022], count(transaction))
  best rep per year => show(top(account_exec, sum(sales_amt)), by(year(sale_date)))
  has Zadie sold more than Ben => whether(transaction, sum(sales_amt, account_exec == "Zadie Cole") > sum(sales_amt, account_exec == "Ben Arkwright"))
  how is Nordlys doing year over year => show(transaction[brand == "Nordlys"], sum(sales_amt), by(year(sale_date)))
  face sales, this year minus last year => show(transaction[category == "Face"], excess(sum(sales_amt), sale_date == "this year", sale_date == "last year"))
  profit growth % 2021 to 2024 => show(transaction, growth(sum(margin_amt), sale_date == 2021, sale_date == 2024))
  customers that spent more in 2024 than 2022 => show(stockist[sum(sales_amt, sale_date == 2024) > sum(sales_amt, sale_date == 2022)])
  which month did we make the least profit => show(bottom(year_month(sale_date), sum(margin_amt)))
  how many days before we ship, by country => show(transaction, mean(days(sale_date, ship_date)), by(country))
  what got dispatched in the past 2 weeks => show(transaction[ship_date == "past 2 weeks"])
  when did Dewy last order => show(transaction[stockist == "Dewy"], max(sale_date))
  what's in the body range => show(sub_category[category == "Body"])
  how many stores carry Petal => show(transaction[brand == "Petal"], count(stockist))
  who has bought scrubs and cleansers both => show(stockist[sub_category == "Scrub", also(sub_category == "Cleanser")])
  average selling price of moisturizer => show(transaction[sub_category == "Moisturiser"], sum(sales_amt) / sum(units_sold))
  category share of revenue in Auckland => show(transaction[city == "Auckland"], part(sum(sales_amt)), by(category))
  seven largest sales with customer and date => show(top(transaction, sales_amt, 7), stockist, sale_date)
  how much was T1234 for => show(transaction[txn_id == "T1234"], sales_amt)
  any returns from Lotus Retreat in 2025 => whether(transaction[units_returned > 0, stockist == "Lotus Retreat", sale_date == 2025])
  spas and salons, combined sales last quarter => show(transaction[store_format in ["Spa", "Salon"], sale_date == "last quarter"], sum(sales_amt))
  cities over 250,000 in sales => show(city[sum(sales_amt) > 250000])
  what profit do we make in a typical quarter => show(transaction, per(mean(sum(margin_amt)), year_quarter(sale_date)))
  leading brand in each country => show(top(brand, sum(sales_amt)), by(country))
  which sale fell furthest short of its target => show(top(transaction, target_amt - sales_amt))
  sales by brand by year => show(transaction, sum(sales_amt), by(brand), by(year(sale_date)))
  Carewell orders under 50 units before 2023 => show(transaction[stockist == "Carewell", units_sold < 50, sale_date < 2023])
  how much lipstick did we sell => lacks("lipstick")
  which scent is most popular => lacks("scent")
  what did we spend on samples => lacks("samples")
  online sales of serum in 2024 => lacks("online")
  how much does Maison Belle owe us => lacks("owe")
  Sydney profit by brand => lacks("Sydney")
