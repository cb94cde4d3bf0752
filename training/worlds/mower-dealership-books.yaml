tables:
  Salesperson:
    rows: 5
    SalespersonId: id
    FirstName: {by: SalespersonId, keys: [1, 2, 3, 4, 5], values: [Greta, Colm, Priya, Walt, Imogen]}
    LastName: {by: SalespersonId, keys: [1, 2, 3, 4, 5], values: [Halloran, Besk, Raman, Tully, Strand]}
    JobTitle: [Sales Lead, Showroom Adviser, Field Rep]
    StartDate: 2012-01-01..2022-06-30
    BaseSalary: 28000..62000
  Customer:
    CustomerId: id
    FirstName: {each: [Arlo, Bettina, Cyrus, Delphine, Emmett, Freya, Gideon, Hattie, Ivo, Jolene]}
    LastName: {by: FirstName, keys: [Arlo, Bettina, Cyrus, Delphine, Emmett, Freya, Gideon, Hattie, Ivo, Jolene], values: [Penhale, Kroll, Vance, Aubry, Sloat, Nygard, Marsh, Quill, Danek, Purdy]}
    Business: [Greenway Lawns, Oakmoor Golf, Tidy Acres, "", ""]
    City: [Dayton, Toledo, Lansing, Flint, Gary]
    State: {by: City, keys: [Dayton, Toledo, Lansing, Flint, Gary], values: [OH, OH, MI, MI, IN]}
    SalespersonId: -> Salesperson
  Category:
    CategoryId: id
    CategoryName: {each: [Mowers, Chainsaws, Trimmers, Snow Blowers]}
  Product:
    ProductId: id
    ProductName: {each: [TurfKing 42, Lumberjack 18, EdgePro, Blizzard 24, RoboCut, Sapling Mini, HedgeHog, Prairie Rider]}
    CategoryId: -> Category
    Brand: [Norvik, Tamarack, Redfield]
    ListPrice: 90.00..4200.00
    UnitsInStock: 0..40
    Discontinued: [1, 0]
  Invoice:
    rows: 150
    InvoiceId: id
    CustomerId: -> Customer
    InvoiceDate: 2021-01-01..2025-06-15
    PaymentMethod: [Cash, Card, Check]
    InvoiceTotal: 90.00..9000.00
  InvoiceItem:
    rows: 300
    InvoiceItemId: id
    InvoiceId: -> Invoice
    ProductId: -> Product
    Quantity: 1..5
    SalePrice: 80.00..4000.00
headings:
  JobTitle: [Position, Ttl]
  StartDate: [HireDate, StartDt]
  BaseSalary: [AnnualPay, Sal]
  Business: [Company, Org]
  Brand: [Manufacturer, Mfr]
  ListPrice: [RetailPrice, MSRP]
  UnitsInStock: [OnHand, QOH]
  InvoiceDate: [BilledOn, InvDt]
  InvoiceTotal: [Total, InvAmt]
  Quantity: [Units, Qty]
  PaymentMethod: [Tender, PayMeth]
questions: |
  how many customers have we got => show(customer, count(customer))
  who's our biggest customer => show(top(customer, sum(invoice_total)))
  what did we take in 2024 => show(invoice[invoice_date == 2024], sum(invoice_total))
  how much has Hattie Quill spent with us => show(invoice[customer.full_name == "Hattie Quill"], sum(invoice_total))
  best-selling machine => show(top(product, sum(quantity)))
  how many chainsaws did we sell last year => show(invoice_item[category_name == "Chainsaws", invoice_date == "last year"], sum(quantity))
  sales by year pls => show(invoice, sum(invoice_total), by(year(invoice_date)))
  who looks after Ivo Danek => show(salesperson[customer.full_name == "Ivo Danek"])
  which of our customers are in Ohio => show(customer[state == "OH"])
  who bought a RoboCut => show(customer[product_name == "RoboCut"])
  what have we run out of => show(product[units_in_stock == 0])
  priciest thing we carry => show(top(product, list_price))
  what do we charge for the Blizzard 24 => show(product[product_name == "Blizzard 24"], list_price)
  who has worked here the longest => show(bottom(salesperson, start_date))
  what do we pay Colm => show(salesperson[salesperson.first_name == "Colm"], base_salary)
  Give me the monthly takings for this year. => show(invoice[invoice_date == "this year"], sum(invoice_total), by(year_month(invoice_date)))
  top 3 spenders in 2023 => show(top(customer, sum(invoice_total, invoice_date == 2023), 3))
  how many customers does each salesperson handle => show(customer, count(customer), by(salesperson))
  which rep brought in the most money last quarter => show(top(salesperson, sum(invoice_total, invoice_date == "last quarter")))
  average bill => show(invoice, mean(invoice_total))
  how do people pay us, count for each => show(invoice, count(invoice), by(payment_method))
  what was our best year => show(top(year(invoice_date), sum(invoice_total)))
  customers who haven't bought anything this year => show(customer[not invoice[invoice_date == "this year"]])
  units shifted per category => show(invoice_item, sum(quantity), by(category))
  how much did we make on snow blowers => show(invoice_item[category_name == "Snow Blowers"], sum(quantity * sale_price))
  revenue by brand, biggest first => show(invoice_item, sum(quantity * sale_price), by(brand), desc(sum(quantity * sale_price)))
  when did Cyrus Vance last buy from us => show(invoice[customer.full_name == "Cyrus Vance"], max(invoice_date))
  are we up on last year? => whether(invoice, sum(invoice_total, invoice_date == "this year") > sum(invoice_total, invoice_date == "last year"))
  percent change in sales 2022 to 2024 => show(invoice, growth(sum(invoice_total), invoice_date == 2022, invoice_date == 2024))
  any bills over $8,000 in the last 6 months => whether(invoice[invoice_total > 8000, invoice_date == "last 6 months"])
  which models have we stopped selling => show(product[discontinued])
  what's our stock worth at list => show(product, sum(list_price * units_in_stock))
  what share of our takings is cash => show(invoice, share(sum(invoice_total), payment_method == "Cash"))
  which town spends the most with us => show(top(city, sum(invoice_total)))
  Priya Raman's customers => show(customer[salesperson.full_name == "Priya Raman"])
  people with no business name on file => show(customer[missing(business)])
  who has bought both mowers and trimmers => show(customer[category_name == "Mowers", also(category_name == "Trimmers")])
  in which month of the year do we sell the most mowers => show(top(month(invoice_date)[category_name == "Mowers"], sum(quantity)))
  top seller in each category => show(top(product, sum(quantity)), by(category))
  how many different people bought from us in Q1 2025 => show(invoice[invoice_date == "Q1 2025"], count(customer))
  on average what does a customer spend with us in total => show(invoice, per(mean(sum(invoice_total)), customer))
  five most recent invoices => show(top(invoice, invoice_date, 5))
  Norvik stuff under 1000 => show(product[brand == "Norvik", list_price < 1000])
  staff taken on since 2018 => show(salesperson[start_date >= 2018])
  total wage bill => show(salesperson, sum(base_salary))
  Michigan sales by quarter for 2024 => show(invoice[state == "MI", invoice_date == 2024], sum(invoice_total), by(year_quarter(invoice_date)))
  what has Freya Nygard bought => show(product[customer.full_name == "Freya Nygard"])
  who's spent more than 60k => show(customer[sum(invoice_total) > 60000])
  where is Mr Kroll based => show(customer[customer.last_name == "Kroll"], city)
  who makes the EdgePro => show(product[product_name == "EdgePro"], brand)
  anything we've never sold? => whether(product[not invoice_item])
  which Indiana customer came in most often in 2022 => show(top(customer[state == "IN"], count(invoice[invoice_date == 2022])))
  how many sales did we ring up on Saturdays => show(invoice[invoice_date == "Saturday"], count(invoice))
  list the field reps and their pay => show(salesperson[job_title == "Field Rep"], label, base_salary)
  how much profit did we make on mowers => lacks("profit")
  how many leaf vacuums did we sell in 2024 => lacks("leaf vacuums")
  which machines are still under warranty => lacks("under warranty")
  what's Arlo Penhale's phone number => lacks("phone number")
  who does Walt report to => lacks("report to")
  card sales in Toledo that were refunded => lacks("refunded")
