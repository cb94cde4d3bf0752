tables:
  ERP_EXPORT:
    rows: 320
    DOC_NO: id D
    POSTING_DATE: 2022-01-01..2025-06-16
    EXPIRY_DATE: POSTING_DATE + 90..400
    SOLD_TO: [Freshway, Penny Pantry, Campus Canteens, Luigi Group, Northstar Cruises, Daily Mart, Sunny Diners]
    CHANNEL: {by: SOLD_TO, values: [Supermarket, Foodservice, Convenience]}
    DEPOT: [Gdansk, Krakow, Brno, Prague, Vienna]
    COUNTRY: {by: DEPOT, keys: [Gdansk, Krakow, Brno, Prague, Vienna], values: [Poland, Poland, Czechia, Czechia, Austria]}
    ITEM_DESC: [Garden Peas, Spinach, Vanilla Tub, Mango Sorbet, Lasagne, Dumplings, Croissants]
    ITEM_CLASS: {by: ITEM_DESC, keys: [Garden Peas, Spinach, Vanilla Tub, Mango Sorbet, Lasagne, Dumplings, Croissants], values: [Vegetables, Vegetables, Desserts, Desserts, Ready Meals, Ready Meals, Bakery]}
    OWN_LABEL: [1, 0]
    CARTONS: 5..900
    WEIGHT_KG: 20..7000
    NET_REV: 100.00..25000.00
    REBATE_AMT: 0.00..900.00
    MARGIN_PCT: -12.0..38.0
headings:
  POSTING_DATE: [SALE_DATE, PST_DT]
  EXPIRY_DATE: [BEST_BEFORE, EXP_DT]
  SOLD_TO: [CUSTOMER, CUST_NM]
  CHANNEL: [SEGMENT, CHNL]
  DEPOT: [WAREHOUSE, WHS]
  ITEM_DESC: [PRODUCT, MAT_TXT]
  ITEM_CLASS: [CATEGORY, MAT_GRP]
  CARTONS: [QUANTITY, QTY_CTN]
  NET_REV: [SALES_VALUE, NET_VAL]
  MARGIN_PCT: [PROFIT_PERCENT, GM_PCT]
questions: |
  what were our sales in May 2025 => show(erp_export[posting_date == "May 2025"], sum(net_rev))
  how many boxes of peas did we ship last year => show(erp_export[item_desc == "Garden Peas", posting_date == "last year"], sum(cartons))
  tonnage sold in 2024 => show(erp_export[posting_date == 2024], convert(sum(weight_kg), "tonnes"))
  who is our largest customer => show(top(sold_to, sum(net_rev)))
  who takes the most by weight => show(top(sold_to, sum(weight_kg)))
  what did Penny Pantry spend in Q2 2024 => show(erp_export[sold_to == "Penny Pantry", posting_date == "Q2 2024"], sum(net_rev))
  our top product by value => show(top(item_desc, sum(net_rev)))
  which range has the fattest margins on average => show(top(item_class, mean(margin_pct)))
  what margin do we usually get on lasagne => show(erp_export[item_desc == "Lasagne"], mean(margin_pct))
  how many sales were below cost => show(erp_export[margin_pct < 0], count(erp_export))
  who did we lose money on last month => show(sold_to[margin_pct < 0, posting_date == "last month"])
  deals with margin over 35% => show(erp_export[margin_pct > 35])
  is our margin improving? average by year => show(erp_export, mean(margin_pct), by(year(posting_date)))
  how much did we pay out in rebates in 2023 => show(erp_export[posting_date == 2023], sum(rebate_amt))
  who gets the most money back from us in rebates => show(top(sold_to, sum(rebate_amt)))
  revenue after rebates by customer => show(erp_export, sum(net_rev - rebate_amt), by(sold_to))
  busiest warehouse => show(top(depot, count(erp_export)))
  Polish sales by warehouse => show(erp_export[country == "Poland"], sum(net_rev), by(depot))
  what did Vienna ship this year in cartons => show(erp_export[depot == "Vienna", posting_date == "this year"], sum(cartons))
  Czech revenue trend, quarterly => show(erp_export[country == "Czechia"], sum(net_rev), by(year_quarter(posting_date)))
  in what month of the year do desserts peak by cartons => show(top(month(posting_date)[item_class == "Desserts"], sum(cartons)))
  July sorbet sales each year => show(erp_export[posting_date == "July", item_desc == "Mango Sorbet"], sum(net_rev), by(year(posting_date)))
  what goes out of date next month => show(erp_export[expiry_date == "next month"])
  how many cartons expire in 2026 => show(erp_export[expiry_date == 2026], sum(cartons))
  average shelf life left when we sell, by product => show(erp_export, mean(days(posting_date, expiry_date)), by(item_desc))
  how much of our turnover is private label, in % => show(erp_export, share(sum(net_rev), own_label))
  is own label lower margin than the rest on average => whether(erp_export, mean(margin_pct, own_label) < mean(margin_pct, not own_label))
  supermarkets: sales per year => show(erp_export[channel == "Supermarket"], sum(net_rev), by(year(posting_date)))
  channel mix by revenue share, 2024 => show(erp_export[posting_date == 2024], part(sum(net_rev)), by(channel))
  who are our foodservice customers => show(sold_to[channel == "Foodservice"])
  what ready meals do we do => show(item_desc[item_class == "Ready Meals"])
  how much more did Freshway spend than Daily Mart => show(erp_export, excess(sum(net_rev), sold_to == "Freshway", sold_to == "Daily Mart"))
  volume growth in kg, 2022 to 2023, percent => show(erp_export, growth(sum(weight_kg), posting_date == 2022, posting_date == 2023))
  fastest growing category by sales between 2023 and 2024 => show(top(item_class, growth(sum(net_rev), posting_date == 2023, posting_date == 2024)))
  heaviest shipment => show(top(erp_export, weight_kg))
  loads over 5 tonnes out of Gdansk => show(erp_export[weight_kg > "5 tonnes", depot == "Gdansk"])
  what do we get per kilo for dumplings => show(erp_export[item_desc == "Dumplings"], sum(net_rev) / sum(weight_kg))
  each customer's favourite product by cartons => show(top(item_desc, sum(cartons)), by(sold_to))
  three best months ever => show(top(year_month(posting_date), sum(net_rev), 3))
  customers averaging under 12% margin => show(sold_to[mean(margin_pct) < 12])
  when did we last sell to Northstar Cruises => show(erp_export[sold_to == "Northstar Cruises"], max(posting_date))
  what was on D1099 => show(erp_export[doc_no == "D1099"], item_desc)
  did we sell any croissants in Austria this year => whether(erp_export[item_desc == "Croissants", country == "Austria", posting_date == "this year"])
  how many transactions are in here => show(erp_export, count(erp_export))
  how many warehouses per country => show(erp_export, count(depot), by(country))
  monthly run rate of sales in 2025, on average => show(erp_export[posting_date == 2025], per(mean(sum(net_rev)), year_month(posting_date)))
  products from best to worst by revenue => show(erp_export, sum(net_rev), by(item_desc), desc(sum(net_rev)))
  veg sales excluding Luigi Group => show(erp_export[item_class == "Vegetables", sold_to != "Luigi Group"], sum(net_rev))
  which depot sold least in the last 90 days => show(bottom(depot[posting_date == "last 90 days"], sum(net_rev)))
  thinnest margin deal of 2024, with the customer => show(bottom(erp_export[posting_date == 2024], margin_pct), label, sold_to)
  typical drop size in cartons for Sunny Diners => show(erp_export[sold_to == "Sunny Diners"], mean(cartons))
  did we pass 1 million in sales in 2024 => whether(erp_export[posting_date == 2024], sum(net_rev) > 1000000)
  who took spinach from Brno before 2024 => show(sold_to[item_desc == "Spinach", depot == "Brno", posting_date < 2024])
  what date is the latest sale => show(erp_export, max(posting_date))
  how much pizza did we sell => lacks("pizza")
  what temperature is the Krakow depot kept at => lacks("temperature")
  how many calories in the lasagne => lacks("calories")
  Hungary sales by quarter => lacks("Hungary")
  which driver delivered most to Freshway => lacks("driver")
  organic vegetable sales in 2024 => lacks("organic")
