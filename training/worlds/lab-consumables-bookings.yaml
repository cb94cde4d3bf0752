tables:
  Sheet1:
    rows: 280
    soNumber: id SO
    bookedDate: 2022-01-01..2025-06-10
    fulfilledDate: bookedDate + 1..30
    institution: [Helion Pharma, Marlow Institute, Genvia, St Brigid Hospital, Aquatest, Corvus Biotech, Delta Forensics, Polymer Works]
    vertical: {by: institution, values: [Academic, Clinical, Commercial]}
    country: [Switzerland, Belgium, India, Singapore, Brazil, USA]
    salesRegion: {by: country, keys: [Switzerland, Belgium, India, Singapore, Brazil, USA], values: [EMEA, EMEA, APAC, APAC, LATAM, North America]}
    accountOwner: [Lena Frisch, Ravi Kolhe, Tomas Prado, June Whitlock]
    skuName: [Pipette Tips, Petri Dishes, Beakers, Flasks, Ethanol, Agar, Buffer]
    productFamily: {by: skuName, keys: [Pipette Tips, Petri Dishes, Beakers, Flasks, Ethanol, Agar, Buffer], values: [Plastics, Plastics, Glassware, Glassware, Reagents, Reagents, Reagents]}
    packs: 1..300
    grossSales: 60.00..15000.00
    discountRate: 0..35%
    totalCost: 40.00..9000.00
    coldChain: [true, false]
    orderStatus: [Closed, On Hold, Cancelled]
headings:
  bookedDate: [orderDate, bkDt]
  fulfilledDate: [shipDate, ffDt]
  institution: [customerName, acct]
  vertical: [segment, vert]
  accountOwner: [salesRep, ae]
  skuName: [product, sku]
  productFamily: [category, pf]
  packs: [quantity, qty]
  grossSales: [revenue, gsv]
  totalCost: [costOfGoods, cogs]
questions: |
  how much business did we book last quarter => show(sheet_1[booked_date == "last quarter"], sum(gross_sales))
  what did we ship in April 2025, by value => show(sheet_1[fulfilled_date == "April 2025"], sum(gross_sales))
  our biggest account => show(top(institution, sum(gross_sales)))
  what has Genvia bought from us => show(sku_name[institution == "Genvia"])
  what did Helion spend in 2024 => show(sheet_1[institution == "Helion Pharma", booked_date == 2024], sum(gross_sales))
  how much did we make after costs => show(sheet_1, sum(gross_sales - total_cost))
  profit by region => show(sheet_1, sum(gross_sales - total_cost), by(sales_region))
  which deals lost money => show(sheet_1[gross_sales < total_cost])
  how many orders cost us more than they brought in last year => show(sheet_1[total_cost > gross_sales, booked_date == "last year"], count(sheet_1))
  most profitable product => show(top(sku_name, sum(gross_sales - total_cost)))
  what did reagents cost us in 2023 => show(sheet_1[product_family == "Reagents", booked_date == 2023], sum(total_cost))
  which rep closed the most revenue this year => show(top(account_owner[booked_date == "this year"], sum(gross_sales)))
  Ravi's numbers by quarter => show(sheet_1[account_owner == "Ravi Kolhe"], sum(gross_sales), by(year_quarter(booked_date)))
  who on the team discounts hardest => show(top(account_owner, mean(discount_rate)))
  average discount we give academics => show(sheet_1[vertical == "Academic"], mean(discount_rate))
  deals above 30% off in APAC => show(sheet_1[discount_rate > 30, sales_region == "APAC"])
  how many customers does June Whitlock sell to => show(sheet_1[account_owner == "June Whitlock"], count(institution))
  what's stuck on hold => show(sheet_1[order_status == "On Hold"])
  how much revenue did we lose to cancellations => show(sheet_1[order_status == "Cancelled"], sum(gross_sales))
  who cancels the most => show(top(institution[order_status == "Cancelled"], count(sheet_1)))
  cancellation rate over time, yearly => show(sheet_1, share(count(sheet_1), order_status == "Cancelled"), by(year(booked_date)))
  our lead time => show(sheet_1, mean(days(booked_date, fulfilled_date)))
  which country waits longest on average => show(top(country, mean(days(booked_date, fulfilled_date))))
  cold chain orders that took over 20 days => show(sheet_1[cold_chain, days(booked_date, fulfilled_date) > 20])
  how many refrigerated orders went to Brazil => show(sheet_1[cold_chain, country == "Brazil"], count(sheet_1))
  how many packs of tips have we sold => show(sheet_1[sku_name == "Pipette Tips"], sum(packs))
  best selling glassware => show(top(sku_name[product_family == "Glassware"], sum(packs)))
  Swiss sales year by year => show(sheet_1[country == "Switzerland"], sum(gross_sales), by(year(booked_date)))
  US revenue in the last 30 days => show(sheet_1[country == "USA", booked_date == "last 30 days"], sum(gross_sales))
  which countries make up EMEA => show(country[sales_region == "EMEA"])
  how is revenue split between segments, percentages => show(sheet_1, part(sum(gross_sales)), by(vertical))
  is India bigger than Singapore for us => whether(sheet_1, sum(gross_sales, country == "India") > sum(gross_sales, country == "Singapore"))
  growth rate for each product family, 2023 to 2024 => show(sheet_1, growth(sum(gross_sales), booked_date == 2023, booked_date == 2024), by(product_family))
  which rep added the most sales from 2022 to 2023 => show(top(account_owner, rise(sum(gross_sales), booked_date == 2022, booked_date == 2023)))
  monthly sales and costs for this year => show(sheet_1[booked_date == "this year"], sum(gross_sales), sum(total_cost), by(year_month(booked_date)))
  slowest quarter for new orders => show(bottom(year_quarter(booked_date), count(sheet_1)))
  quarters when we booked under 150k => show(year_quarter(booked_date)[sum(gross_sales) < 150000])
  top 3 closed deals of 2024 => show(top(sheet_1[order_status == "Closed", booked_date == 2024], gross_sales, 3))
  largest customer in every region => show(top(institution, sum(gross_sales)), by(sales_region))
  status of SO1066 => show(sheet_1[so_number == "SO1066"], order_status)
  who sold SO1180 and for how much => show(sheet_1[so_number == "SO1180"], account_owner, gross_sales)
  does Aquatest have anything on hold => whether(sheet_1[institution == "Aquatest", order_status == "On Hold"])
  average deal size per rep => show(sheet_1, mean(gross_sales), by(account_owner))
  sales per rep on average in 2024 => show(sheet_1[booked_date == 2024], per(mean(sum(gross_sales)), account_owner))
  which labs buy ethanol or agar => show(institution[sku_name in ["Ethanol", "Agar"]])
  when did Corvus Biotech become a customer, first order date => show(sheet_1[institution == "Corvus Biotech"], min(booked_date))
  accounts that bought at least 6 different products => show(institution[count(sku_name) >= 6])
  not counting cancelled, LATAM sales since 2024 => show(sheet_1[order_status != "Cancelled", sales_region == "LATAM", booked_date >= 2024], sum(gross_sales))
  what does a pack of petri dishes cost us => show(sheet_1[sku_name == "Petri Dishes"], sum(total_cost) / sum(packs))
  order counts by status and region => show(sheet_1, count(sheet_1), by(order_status), by(sales_region))
  who's on the sales team => show(account_owner)
  oldest order still on hold => show(bottom(sheet_1[order_status == "On Hold"], booked_date))
  how many orders above 10k did Lena land => show(sheet_1[gross_sales > 10000, account_owner == "Lena Frisch"], count(sheet_1))
  smallest sale we've had, amount => show(sheet_1, min(gross_sales))
  did Tomas hit quota => lacks("quota")
  microscope sales in EMEA => lacks("microscope")
  which competitor do we lose to most => lacks("competitor")
  when does the buffer expire => lacks("expire")
  revenue from China in 2024 => lacks("China")
  hazardous orders shipped to India => lacks("hazardous")
