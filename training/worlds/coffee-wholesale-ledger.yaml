tables:
  Sheet1:
    rows: 260
    inv_num: [R-201, R-202, R-203, R-204, R-205, R-206, R-207, R-208, R-209, R-210, R-211, R-212, R-213, R-214, R-215, R-216, R-217, R-218, R-219, R-220, R-221, R-222, R-223, R-224, R-225, R-226]
    inv_date: {by: inv_num, values: 2023-01-01..2025-06-15}
    cust: {by: inv_num, values: [Magpie Cafe, Hotel Aurel, Tinderbox, Green Grocer Co, Studio Nine, Pier Kiosk]}
    territory: {by: cust, values: [North, South, East, West]}
    bean_origin: [Ethiopia, Colombia, Kenya, Guatemala, Peru]
    roast: [light, medium, dark]
    bags: 1..40
    price_per_bag: 14.00..38.00
    line_total: 20.00..1400.00
    cogs: 10.00..800.00
    disc_amt: 0.00..60.00
    decaf: [no, yes]
headings:
  inv_date: [billed on, dt]
  cust: [customer, acct]
  territory: [sales region, terr]
  bean_origin: [country of origin, orig]
  bags: [quantity, qty]
  price_per_bag: [unit price, ppb]
  line_total: [sales amount, ext_amt]
  cogs: [cost of goods, cst]
  disc_amt: [discount, dsc]
questions: |
  total sales => show(sheet_1, sum(line_total))
  how many invoices have we issued => show(sheet_1, count(inv_num))
  how many bags went out in 2024 => show(sheet_1[inv_date == 2024], sum(bags))
  what's the total on R-214 => show(sheet_1[inv_num == "R-214"], sum(line_total))
  how many lines does invoice R-203 have => show(sheet_1[inv_num == "R-203"], count(sheet_1))
  who was R-220 billed to => show(cust[inv_num == "R-220"])
  largest invoice => show(top(inv_num, sum(line_total)))
  what's the average invoice worth => show(sheet_1, per(mean(sum(line_total)), inv_num))
  average line amount => show(sheet_1, mean(line_total))
  bags per invoice on average => show(sheet_1, per(mean(sum(bags)), inv_num))
  invoices above 8k => show(inv_num[sum(line_total) > 8000])
  number of invoices per account => show(sheet_1, count(inv_num), by(cust))
  who buys the most coffee by volume => show(top(cust, sum(bags)))
  best customer by revenue this year => show(top(cust[inv_date == "this year"], sum(line_total)))
  how much business do we do with Hotel Aurel => show(sheet_1[cust == "Hotel Aurel"], sum(line_total))
  gross profit => show(sheet_1, sum(line_total - cogs))
  profit by origin => show(sheet_1, sum(line_total - cogs), by(bean_origin))
  which client do we make the least profit on => show(bottom(cust, sum(line_total - cogs)))
  cost of goods as a percent of sales => show(sheet_1, percent(sum(cogs), sum(line_total)))
  lines sold at a loss => show(sheet_1[line_total < cogs])
  how much have we given away in discounts => show(sheet_1, sum(disc_amt))
  who's had the most money knocked off => show(top(cust, sum(disc_amt)))
  sales less discounts for Q2 2024 => show(sheet_1[inv_date == "Q2 2024"], sum(line_total - disc_amt))
  what does a bag of Ethiopian go for => show(sheet_1[bean_origin == "Ethiopia"], mean(price_per_bag))
  which origin is dearest per bag on average => show(top(bean_origin, mean(price_per_bag)))
  how many bags of Kenyan dark roast did we sell => show(sheet_1[bean_origin == "Kenya", roast == "dark"], sum(bags))
  most popular roast by bags => show(top(roast, sum(bags)))
  decaf's share of volume => show(sheet_1, share(sum(bags), decaf))
  who orders decaf => show(cust[decaf])
  revenue from regular, non-decaf coffee => show(sheet_1[not decaf], sum(line_total))
  sales by region and year => show(sheet_1, sum(line_total), by(territory), by(year(inv_date)))
  what territory is Tinderbox in => show(territory[cust == "Tinderbox"])
  Colombia or Peru, which earns more => show(top(bean_origin[bean_origin in ["Colombia", "Peru"]], sum(line_total)))
  how many times more light roast than dark do we sell, in bags => show(sheet_1, ratio(sum(bags), roast == "light", roast == "dark"))
  did Magpie Cafe buy more bags in 2024 than 2023 => whether(sheet_1[cust == "Magpie Cafe"], sum(bags, inv_date == 2024) > sum(bags, inv_date == 2023))
  % change in average bag price from 2023 to 2025 => show(sheet_1, growth(mean(price_per_bag), inv_date == 2023, inv_date == 2025))
  year on year sales growth 2023-2024 for each origin => show(sheet_1, growth(sum(line_total), inv_date == 2023, inv_date == 2024), by(bean_origin))
  what percent of revenue does each customer make up => show(sheet_1, part(sum(line_total)), by(cust))
  favourite origin of every customer, by bags => show(top(bean_origin, sum(bags)), by(cust))
  where do our beans come from => show(bean_origin)
  when was Pier Kiosk last invoiced => show(sheet_1[cust == "Pier Kiosk"], max(inv_date))
  list Studio Nine's invoices => show(inv_num[cust == "Studio Nine"])
  invoices containing both Guatemalan and Kenyan => show(inv_num[bean_origin == "Guatemala", also(bean_origin == "Kenya")])
  invoices with no decaf on them => show(inv_num[not sheet_1[decaf]])
  rows with 35+ bags => show(sheet_1[bags >= 35])
  have we ever sold below 15 a bag => whether(sheet_1[price_per_bag < 15])
  top 2 months by bags sold => show(top(year_month(inv_date), sum(bags), 2))
  bags times price, summed, for Green Grocer Co => show(sheet_1[cust == "Green Grocer Co"], sum(bags * price_per_bag))
  what did the medium roast cost us last year => show(sheet_1[roast == "medium", inv_date == "last year"], sum(cogs))
  how many accounts bought in 2025 => show(sheet_1[inv_date == 2025], count(cust))
  second best origin by sales => show(bottom(top(bean_origin, sum(line_total), 2), sum(line_total)))
  leaving out decaf, which 3 customers were most profitable in 2024 => show(top(cust[not decaf, inv_date == 2024], sum(line_total - cogs), 3))
  price range per roast, min and max => show(sheet_1, min(price_per_bag), max(price_per_bag), by(roast))
  first ten rows please => show(first(sheet_1, 10))
  which invoices are unpaid => lacks("unpaid")
  bags of Brazilian sold in 2024 => lacks("Brazilian")
  sales per rep => lacks("rep")
  how much organic Peru did Tinderbox buy => lacks("organic")
  freight charged on R-210 => lacks("freight")
  which farm supplies the Kenyan => lacks("farm")
